//! What the fuzz targets share: a mutator that knows IL, and a way to run a program within limits.

mod mutate;

use ilbox::{Error, ErrorKind, Jit, Options, Program, Run};

pub use mutate::{cross_over, mutate};

/// Verifies a program and runs it, even if parts of it are invalid: a method fails only when it is called.
///
/// # Panics
/// If the heap was found corrupt, or machine code did otherwise than the interpreter.
pub fn exercise(program: &Program) {
    let verdict = program.check().inspect_err(report);
    let mut options = Options::default();
    (options.gen0_size, options.heap_limit) = (4 << 10, 4 << 20);
    (options.max_steps, options.verify_heap) = (Some(2000), true);
    // Code that counts no steps is lowered differently.
    if run_both_ways(program, &options, Jit::Hot).is_ok() {
        options.max_steps = None;
        let _ = run_both_ways(program, &options, Jit::All);
    }
    if verdict.is_ok() {
        (options.fuse, options.fold_boxes) = (false, true);
        (options.max_steps, options.gc_stress) = (Some(100), true);
        let _ = run_both_ways(program, &options, Jit::All);
    }
}

fn run_both_ways(program: &Program, options: &Options, compiled: Jit) -> Result<i32, Error> {
    let behaviour = |jit| {
        let mut options = options.clone();
        (options.jit, options.hot_after) = (jit, 8);
        let Run { outcome, output, statistics, .. } = program.run(&options);
        if let Err(error) = &outcome {
            assert_ne!(error.kind, ErrorKind::CorruptHeap, "{error}\nwith {options:?}");
            report(error);
        }
        (
            outcome,
            output,
            statistics.objects,
            statistics.bytes,
            statistics.collections,
            statistics.promoted_bytes,
        )
    };
    let (interpreted, in_machine_code) = (behaviour(Jit::Off), behaviour(compiled));
    // A program that reads the clock, or prints an address, differs from itself.
    let is_alike = in_machine_code == interpreted || behaviour(Jit::Off) != interpreted;
    assert!(is_alike, "{in_machine_code:?}\n{interpreted:?}");
    interpreted.0
}

/// Renders an error, as that too handles text and positions from the input.
///
/// # Panics
/// If the error says nothing.
pub fn report(error: &Error) {
    assert!(!error.to_string().is_empty(), "{error:?}");
}
