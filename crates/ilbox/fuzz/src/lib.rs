//! What the fuzz targets share: a mutator that knows IL, and a way to run a program within limits.

mod mutate;

use std::io::{empty, sink};

use ilbox::{Error, ErrorKind, Options, Program, Streams};

pub use mutate::{cross_over, mutate};

/// Verifies a program and runs it, even if parts of it are invalid: a method fails only when it is called.
///
/// # Panics
/// If the heap was found corrupt.
pub fn exercise(program: &Program) {
    let verdict = program.check().inspect_err(report);
    let mut options = Options::default();
    (options.gen0_size, options.heap_limit) = (4 << 10, 4 << 20);
    (options.max_steps, options.verify_heap) = (Some(2000), true);
    // Code that counts no steps is lowered differently.
    if run(program, &options).is_ok() {
        options.max_steps = None;
        let _ = run(program, &options);
    }
    if verdict.is_ok() {
        (options.fuse, options.fold_boxes) = (false, true);
        (options.max_steps, options.gc_stress) = (Some(100), true);
        let _ = run(program, &options);
    }
}

fn run(program: &Program, options: &Options) -> Result<i32, Error> {
    let run = program.run_with(options, Streams::new(&mut empty(), &mut sink(), &mut sink()));
    run.outcome.inspect_err(|error| {
        assert_ne!(error.kind, ErrorKind::CorruptHeap, "{error}\nwith {options:?}");
        report(error);
    })
}

/// Renders an error, as that too handles text and positions from the input.
///
/// # Panics
/// If the error says nothing.
pub fn report(error: &Error) {
    assert!(!error.to_string().is_empty(), "{error:?}");
}
