//! What the command needs in order to run two programs alike.

use std::io::BufRead;

use crate::run::{MAX_INPUT_BYTES, Rereadable};

/// Input that each program reads from its start.
pub struct SharedInput<'a>(Rereadable<'a>);

impl<'a> SharedInput<'a> {
    /// Reads no more of `source` than a program asks for.
    pub fn new(source: &'a mut dyn BufRead) -> Self {
        Self(Rereadable::new(source))
    }

    /// The input for the next run.
    pub fn rewound(&mut self) -> &mut dyn BufRead {
        self.0.rewound()
    }

    /// A sentence that says so, if a program has found an end where there is more.
    pub fn note(&self) -> Option<String> {
        let most = MAX_INPUT_BYTES >> 20;
        self.0
            .was_cut_short()
            .then(|| format!("The programs were given only the first {most} MiB of the input."))
    }
}
