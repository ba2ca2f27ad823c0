//! Random well-typed programs do the same fused, unfused, in machine code, under GC stress and with another collector,
//! with and without a step limit.
//!
//! `ILBOX_SEEDS=0..5000` runs other programs than the usual few. One that fails is saved under `target/tmp`;
//! with `ILBOX_KEEP_PROGRAMS` set, all are.

mod expressions;
mod generator;
mod methods;
mod numbers;
mod places;
mod program;
mod statements;
mod types;

use std::ops::Range;
use std::path::PathBuf;

use ilbox::profile::Request;
use ilbox::{Collector, Error, ErrorKind, Jit, Options, Program};
use rayon::prelude::*;

const USUAL_SEEDS: Range<u64> = 0..100;

/// Calls within loops within calls can make a program long. Few reach this.
const MOST_STEPS: u64 = 100_000;

/// What no way of running a program may change.
#[derive(PartialEq)]
struct Behaviour {
    output: String,
    outcome: Result<i32, Error>,
    /// Objects, their bytes, and boxes.
    allocated: [u64; 3],
    /// The whole profile, with its sites and collections, if one was made.
    profile: Option<String>,
}

fn behaviour(program: &Program, max_steps: Option<u64>, configure: impl FnOnce(&mut Options)) -> Behaviour {
    let mut options = Options::default();
    (options.max_steps, options.jit) = (max_steps, Jit::Off);
    configure(&mut options);
    let run = program.run(&options);
    let allocated = [run.statistics.objects, run.statistics.bytes, run.statistics.boxes];
    Behaviour { output: run.output, outcome: run.outcome, allocated, profile: None }
}

/// In so small a gen 0 that there are collections to count.
fn profiled(program: &Program, max_steps: Option<u64>, configure: impl Fn(&mut Options)) -> Behaviour {
    let mut options = Options::default();
    (options.max_steps, options.jit, options.gen0_size) = (max_steps, Jit::Off, 1 << 10);
    configure(&mut options);
    let run = program.run(&options);
    let profile = program.profile(&options, &Request::default()).profile.json();
    let ilbox::Statistics { objects, bytes, boxes, collections, promoted_bytes, .. } = run.statistics;
    let profile = Some(format!("{collections:?} {promoted_bytes} {profile}"));
    Behaviour { output: run.output, outcome: run.outcome, allocated: [objects, bytes, boxes], profile }
}

fn compiled(options: &mut Options) {
    options.jit = Jit::All;
}

/// Loops are entered on their way, and guesses go wrong.
fn compiled_soon(options: &mut Options) {
    (options.jit, options.hot_after) = (Jit::Hot, 8);
}

fn fused(_: &mut Options) {}

fn unfused(options: &mut Options) {
    options.fuse = false;
}

fn stressed(options: &mut Options) {
    (options.gc_stress, options.verify_heap) = (true, true);
}

fn unfused_and_stressed(options: &mut Options) {
    (options.fuse, options.gc_stress) = (false, true);
}

fn compare(expected: &Behaviour, found: &Behaviour, how: &str) -> Result<(), String> {
    if expected == found {
        return Ok(());
    }
    let same = expected.output.lines().zip(found.output.lines()).take_while(|(a, b)| a == b).count();
    let describe = |Behaviour { output, outcome, allocated, .. }: &Behaviour| {
        let outcome = outcome.as_ref().map_err(Error::to_string);
        format!("prints {:?}, allocates {allocated:?} and ends with {outcome:?}", output.lines().nth(same))
    };
    Err(format!("after {same} lines, fused it {}\n{how} it {}", describe(expected), describe(found)))
}

/// Says whether the program ran to its end.
fn runs_alike(text: &str, seed: u64) -> Result<bool, String> {
    let program = Program::assemble(text).map_err(|error| error.to_string())?;
    program.check().map_err(|error| error.to_string())?;
    let whole = behaviour(&program, Some(MOST_STEPS), fused);
    if let Some(error) = whole.outcome.as_ref().err().filter(|error| error.kind != ErrorKind::Limit) {
        return Err(error.to_string());
    }
    // Code that counts no steps is lowered differently, so the limit goes once it is known to be idle.
    let limit = whole.outcome.is_err().then_some(MOST_STEPS);
    compare(&whole, &behaviour(&program, limit, fused), "with no step limit")?;
    compare(&whole, &behaviour(&program, limit, unfused), "unfused")?;
    compare(&whole, &behaviour(&program, limit, stressed), "under stress")?;
    compare(&whole, &behaviour(&program, limit, unfused_and_stressed), "unfused under stress")?;
    let interpreted = profiled(&program, limit, fused);
    compare(&interpreted, &profiled(&program, limit, compiled), "with --jit all, in a profile or here,")?;
    compare(&interpreted, &profiled(&program, limit, compiled_soon), "compiled soon, in a profile or here,")?;
    let compiled_otherwise = behaviour(&program, limit, |options| {
        compiled_soon(options);
        stressed(options);
        options.fuse = seed.is_multiple_of(2);
    });
    compare(&whole, &compiled_otherwise, "compiled soon under stress")?;
    let collector = Collector::BUILT_IN[1 + seed as usize % (Collector::BUILT_IN.len() - 1)];
    let with_another = behaviour(&program, limit, |options| {
        stressed(options);
        (options.collector, options.count_stores) = (collector, true);
    });
    compare(&whole, &with_another, &format!("with {collector}"))?;

    // Printing a line takes a call, so this stops the program on its way.
    let steps = 1 + seed.wrapping_mul(7919) % whole.output.lines().count().max(1) as u64;
    let cut = behaviour(&program, Some(steps), fused);
    if cut.outcome.is_ok() || !whole.output.starts_with(&cut.output) {
        return Err(format!("a limit of {steps} steps does not cut it short"));
    }
    compare(&cut, &behaviour(&program, Some(steps), unfused), &format!("unfused, within {steps} steps,"))?;
    compare(&cut, &behaviour(&program, Some(steps), compiled), &format!("compiled, within {steps} steps,"))?;
    Ok(whole.outcome.is_ok())
}

fn seeds() -> Range<u64> {
    let Ok(text) = std::env::var("ILBOX_SEEDS") else { return USUAL_SEEDS };
    let range = text.split_once("..").and_then(|(start, end)| Some(start.parse().ok()?..end.parse().ok()?));
    range.expect("ILBOX_SEEDS is a range such as 0..5000")
}

fn save(seed: u64, text: &str) -> PathBuf {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(format!("seed_{seed}.il"));
    std::fs::write(&path, text).expect("the target folder is writable");
    path
}

/// As [`runs_alike`], for the program of a seed. A failure is printed at once, as a later seed may crash.
fn try_seed(seed: u64) -> Result<bool, String> {
    let text = program::generate(seed);
    // Saved first, so that it is there even if the VM crashes.
    let path = save(seed, &text);
    let has_finished =
        runs_alike(&text, seed).inspect_err(|difference| eprintln!("{}: {difference}\n", path.display()))?;
    if std::env::var_os("ILBOX_KEEP_PROGRAMS").is_none() {
        std::fs::remove_file(path).expect("it was just written");
    }
    Ok(has_finished)
}

#[test]
fn random_programs_do_the_same_however_they_are_run() {
    let results: Vec<_> = seeds().into_par_iter().map(try_seed).collect();
    assert_eq!(results.iter().filter(|result| result.is_err()).count(), 0, "programs failed");
    let finished = results.iter().filter(|&result| *result == Ok(true)).count();
    assert!(finished >= results.len() * 9 / 10, "only {finished} programs ran to their end");
}
