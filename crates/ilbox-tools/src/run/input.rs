//! Input that several runs can each read from its start.

use std::io::{self, BufRead, Read};

/// The most input that a program can read in `explore` or `study`. It then finds the end of its input.
pub const MAX_INPUT_BYTES: u64 = 64 << 20;

/// Keeps what has been read. It reads no further ahead than the program asks, so a terminal is not waited on.
pub(crate) struct Rereadable<'a> {
    source: io::Take<&'a mut dyn BufRead>,
    kept: Vec<u8>,
    position: usize,
}

impl<'a> Rereadable<'a> {
    pub fn new(source: &'a mut dyn BufRead) -> Self {
        Self { source: source.take(MAX_INPUT_BYTES), kept: Vec::new(), position: 0 }
    }

    pub fn was_cut_short(&self) -> bool {
        self.kept.len() as u64 == MAX_INPUT_BYTES
    }

    pub fn rewound(&mut self) -> &mut Self {
        self.position = 0;
        self
    }
}

impl Read for Rereadable<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}

impl BufRead for Rereadable<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.position == self.kept.len() {
            self.kept.extend_from_slice(self.source.fill_buf()?);
            match self.kept.len() - self.position {
                // A terminal can give more after its end, but the next run must find the same end.
                0 => self.source.set_limit(0),
                count => self.source.consume(count),
            }
        }
        Ok(&self.kept[self.position..])
    }

    fn consume(&mut self, count: usize) {
        self.position += count;
    }
}
