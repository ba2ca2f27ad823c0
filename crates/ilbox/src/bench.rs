//! Methods side by side: time, bytes, boxes and collections.
//!
//! ```
//! let program = ilbox::Program::assemble("
//!     .method static int32 BenchPlain() { ldc.i4 42  ret }
//!     .method static object BenchBoxed() { ldc.i4 42  box int32  ret }")?;
//! let mut settings = ilbox::bench::Settings::default();
//! settings.time = std::time::Duration::from_millis(10);
//! let comparison = program.bench(&ilbox::Options::default(), &settings)?;
//!
//! let bytes: Vec<_> = comparison.benchmarks.iter().map(|each| each.bytes).collect();
//! assert_eq!(bytes, [0.0, 24.0]);
//! # Ok::<(), ilbox::Error>(())
//! ```

pub use ilbox_tools::bench::{
    Comparison, Failure, MAX_HEAPS, MAX_MEASUREMENTS, Measurement, Parameter, Settings,
};

use crate::{Error, Options, Program};

impl Program {
    /// Whether it has nothing to run but benchmarks: it has no entry point, or hands over to BenchmarkDotNet's runner.
    pub fn is_for_benchmarks(&self) -> bool {
        ilbox_tools::bench::is_for_benchmarks(&self.loaded)
    }

    /// Measures methods side by side, each on a fresh heap. The program needs no entry point, its input is
    /// empty and its output is thrown away. `options.max_steps` is an allowance for each call.
    ///
    /// # Errors
    /// If there is nothing to measure. Unless [`Settings::keep_going`] is set, also if a method cannot be called, or
    /// stops for any reason.
    pub fn bench(&self, options: &Options, settings: &Settings) -> Result<Comparison, Error> {
        self.bench_with(options, settings, |_, _| {})
    }

    /// As [`Self::bench`], and tells `on_progress` how many measurements are done, out of how many.
    ///
    /// # Errors
    /// As for [`Self::bench`].
    pub fn bench_with(
        &self,
        options: &Options,
        settings: &Settings,
        on_progress: impl FnMut(usize, usize),
    ) -> Result<Comparison, Error> {
        ilbox_tools::bench::compare(&self.loaded, options, settings, on_progress)
    }
}
