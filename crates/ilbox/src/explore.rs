//! A run as one HTML page: a replay of its steps, a chart of its heap, and its allocations by line.
//!
//! The program runs more than once, on the same input: at full speed for the chart and the totals, and under
//! observation for the replay. Runs repeat, so they agree. With [`Options::dotnet`], later runs replay what the system
//! told the earlier ones, so a file is written once.
//!
//! ```
//! let program = ilbox::Program::assemble(".method static void Main() { .entrypoint ret }")?;
//! let (options, window) = Default::default();
//! let page = program.explore(&options, &window, &mut std::io::empty())?;
//!
//! assert!(page.html.starts_with("<!doctype html>"));
//! assert_eq!((page.steps, page.is_whole_run), (1..=1, true));
//! # Ok::<(), ilbox::Error>(())
//! ```

use std::io::BufRead;

pub use ilbox_tools::explore::{EarlyEnd, MAX_INPUT_BYTES, MAX_STEPS, Page, Selection, Window};

use crate::{Error, Options, Program};

impl Program {
    /// Runs the program on `input`, and makes its page.
    ///
    /// # Errors
    /// If the program cannot start, or its run does not reach the window.
    pub fn explore(
        &self,
        options: &Options,
        selection: &Selection,
        input: &mut dyn BufRead,
    ) -> Result<Page, Error> {
        ilbox_tools::explore::page(&self.loaded, options, selection, input)
    }
}
