//! One program under several collectors, in heaps of several sizes: space against time.
//!
//! ```
//! use ilbox::study::{Failure, HeapSize, Settings};
//!
//! let program = ilbox::Program::assemble("
//!     .method static void Main() {
//!         .locals (int32 i, int64[] kept)
//!         ldc.i4 997  newarr int64  stloc kept
//!         again: ldloc i  box int32  pop
//!         ldloc i  ldc.i4.1  add  dup  stloc i  ldc.i4 1000  blt again
//!         ret
//!     }")?;
//! let mut settings = Settings::default();
//! settings.collectors = vec![ilbox::Collector::Semispace];
//! settings.heap_sizes = [1.5, 3.0, 6.0].map(HeapSize::Times).into();
//! let study = program.study(&ilbox::Options::default(), &settings)?;
//!
//! assert_eq!(study.smallest_heap, 8024);
//! assert_eq!(study.runs[0].failure, Some(Failure::OutOfMemory));
//! assert_eq!((study.runs[1].work(), study.runs[2].work()), (40_000, 8000));
//! # Ok::<(), ilbox::Error>(())
//! ```

use std::io::BufRead;

pub use ilbox_tools::study::{Failure, HeapSize, MAX_RUNS, Progress, Settings, Stretch, Study, Trial};

use crate::{Error, Options, Program};

impl Program {
    /// Finds the smallest heap in which mark-compact finishes the program, and runs each collector at each size. The
    /// program has no input, and its output is thrown away. The options' own collector and limit are not used.
    ///
    /// # Errors
    /// If the program does not finish with room to spare, or allocates nothing.
    pub fn study(&self, options: &Options, settings: &Settings) -> Result<Study, Error> {
        self.study_with(options, settings, &mut std::io::empty(), |_| {})
    }

    /// As [`Self::study`]. Every run reads `input` from its start, and `on_progress` hears of each before it begins.
    ///
    /// # Errors
    /// As for [`Self::study`].
    pub fn study_with(
        &self,
        options: &Options,
        settings: &Settings,
        input: &mut dyn BufRead,
        on_progress: impl FnMut(Progress),
    ) -> Result<Study, Error> {
        ilbox_tools::study::run(&self.loaded, options, settings, input, on_progress)
    }
}
