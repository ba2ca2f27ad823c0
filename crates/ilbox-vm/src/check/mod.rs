//! Verifies a whole program without running it.

mod reach;
mod walk;
mod warnings;

use std::io;

use ilbox_asm::InstructionPrinter;
use ilbox_compile::{Options, listing};
use ilbox_types::{MethodId, TypeSystem};
use rustc_hash::FxHashSet;

use crate::{Console, Finding, Vm};
use reach::Reach;
use walk::Walk;
pub use warnings::warnings;

/// Everything that is wrong with the program's types and methods, and every gap that they meet, in source order.
///
/// Generic code is verified for the type arguments that the program gives it. What has none is only
/// checked for the names that it uses, and for gaps.
pub fn check(types: TypeSystem) -> Vec<Finding> {
    // Joins only matter to code that runs.
    let Walk { mut types, findings, .. } =
        Walk::over(types, Options { join: false, ..Options::default() }, &mut |_, _, _| {});
    let reach = if findings.is_empty() { None } else { Reach::from_entry_point(&mut types) };
    let marked = findings.into_iter().map(|(finding, part)| Finding {
        is_unreachable: reach.as_ref().is_some_and(|reach| !reach.includes(part)),
        ..finding
    });
    without_repeats(marked.collect())
}

/// Keeps one finding for each fault. It is reachable if any of its repeats is.
fn without_repeats(mut findings: Vec<Finding>) -> Vec<Finding> {
    // A compiler's own code repeats the faults of the code that it was made for, and has no line to show.
    let has_place = |finding: &Finding| finding.position.line > 0 || finding.source.is_some();
    let placed: FxHashSet<_> = findings
        .iter()
        .filter(|it| has_place(it))
        .map(|it| (it.message.clone(), it.is_unreachable))
        .collect();
    findings.retain(|it| {
        let is_placed = |is_unreachable| placed.contains(&(it.message.clone(), is_unreachable));
        has_place(it) || !(is_placed(false) || is_placed(it.is_unreachable))
    });
    let identity = |finding: &Finding| {
        let line = finding.source.as_ref().filter(|_| finding.position.line == 0);
        let method = finding.method.clone().filter(|_| !has_place(finding));
        (finding.position, line.map(|line| (line.file.clone(), line.line)), method, finding.message.clone())
    };
    findings
        .sort_by_cached_key(|finding| (identity(finding), finding.is_unreachable, finding.help.is_none()));
    findings.dedup_by_key(|finding| identity(finding));
    findings
}

/// Each of the program's methods that verifies, with the type arguments that the program gives it.
fn verified_methods(types: TypeSystem) -> (TypeSystem, Vec<MethodId>) {
    let mut methods = Vec::new();
    let walk = Walk::over(types, Options::default(), &mut |code, _, _| methods.push(code.method));
    (walk.types, methods)
}

/// The machine code of each of the program's methods that verifies, as it is compiled before anything has run.
///
/// # Errors
/// With the reason, if ilbox makes no machine code here.
pub fn machine_code_listing(types: TypeSystem, options: crate::Options) -> Result<String, String> {
    let (types, methods) = verified_methods(types);
    let (mut input, mut output, mut errors) = (io::empty(), io::sink(), io::sink());
    let console = Console { input: &mut input, output: &mut output, errors: &mut errors };
    let options = crate::Options { hot_after: Some(0), ..options };
    Vm::with_types(types, options, console)
        .map_err(|_| "the system gives ilbox too little memory")?
        .list_machine_code(&methods)
}

/// The bytecode of each of the program's methods that verifies.
pub fn bytecode_listing(types: TypeSystem, options: Options) -> String {
    let mut listings = Vec::new();
    Walk::over(types, options, &mut |code, types, symbols| {
        let printer = InstructionPrinter::new(types.method(code.method).def.clone());
        listings.push(listing(code, types, symbols, &|index| printer.text(index as usize)));
    });
    listings.join("\n")
}
