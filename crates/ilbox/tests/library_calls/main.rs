//! Whatever a program passes to the class library, the library verifies, and leaves the heap sound.
//!
//! `ILBOX_ROUNDS=200` writes more programs for each type than the usual few. One that fails, or that was
//! running when the VM crashed, stays under `target/tmp`.

mod catalog;
mod generator;

use std::path::PathBuf;

use ilbox::{ErrorKind, Options, Program};

use catalog::Catalog;
use generator::Generator;

const USUAL_ROUNDS: u64 = 2;

/// Says whether the program ran to its end.
fn runs_soundly(text: &str) -> Result<bool, String> {
    let mut options = Options::default();
    (options.gen0_size, options.heap_limit) = (1 << 10, 1 << 20);
    (options.max_steps, options.verify_heap) = (Some(20_000), true);
    match Program::assemble(text).and_then(|program| program.run(&options).outcome) {
        Ok(_) => Ok(true),
        Err(error) if error.kind == ErrorKind::Limit && !error.stack_trace.is_empty() => Ok(false),
        // Some members take a pointer only to refuse it.
        Err(error) if error.to_string().contains("because it could break memory safety") => Ok(false),
        Err(error) if error.to_string().contains("ilbox's class library lacks") => Ok(false),
        Err(error) if error.message.contains("No parameterless constructor") => Ok(false),
        Err(error) => Err(error.to_string()),
    }
}

#[test]
fn awkward_arguments_cannot_break_the_library() {
    let rounds = std::env::var("ILBOX_ROUNDS").map_or(USUAL_ROUNDS, |text| text.parse().unwrap());
    let (catalog, mut failures, mut finished, mut seed) = (Catalog::read(), Vec::new(), 0, 0);
    for _ in 0..rounds {
        for subject in catalog.0.values() {
            // A type with many members gets more programs.
            for _ in 0..subject.methods.len().div_ceil(20) {
                seed += 1;
                let Some(text) = Generator::new(&catalog, seed).program(subject) else { continue };
                let path =
                    PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(format!("library_calls_{seed}.il"));
                std::fs::write(&path, &text).unwrap();
                match runs_soundly(&text) {
                    Ok(has_finished) => {
                        finished += u64::from(has_finished);
                        std::fs::remove_file(path).unwrap();
                    }
                    Err(error) => failures.push(format!("{}: {error}", path.display())),
                }
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
    assert!(finished > seed / 2, "only {finished} of {seed} programs ran to their end");
}
