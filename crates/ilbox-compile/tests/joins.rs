//! Each row of the table of joins is chosen and run, in `joins.il`.

use std::collections::BTreeSet;
use std::io;
use std::sync::Arc;

use ilbox_compile::{Code, JOINS, Options};
use ilbox_vm::{Console, Vm};

/// What the comments in `joins.il` add up to.
const RESULT: i32 = 1449;

/// The joins that control meets when it runs straight through a method.
fn joins_of(code: &Code) -> Vec<usize> {
    let (mut op, mut rows) = (0, Vec::new());
    while op < code.ops.len() {
        let row = code.join_at(op as u32);
        rows.extend(row);
        op += row.map_or(1, |row| JOINS[row].len());
    }
    rows
}

/// Gives the program's result, and the joins in those of its own methods that were called.
fn run(lowering: Options) -> (i32, BTreeSet<usize>) {
    let module = Arc::new(ilbox_asm::assemble(include_str!("joins.il")).unwrap());
    let console = Console { input: &mut io::empty(), output: &mut io::sink(), errors: &mut io::sink() };
    let mut vm = Vm::new(module, ilbox_vm::Options { lowering, ..Default::default() }, console).unwrap();
    let result = vm.run_main().unwrap();
    (result, vm.code().flat_map(|code| joins_of(code)).collect())
}

#[test]
fn every_join_is_chosen_and_gives_the_right_result() {
    let (result, rows) = run(Options::default());
    let missing: Vec<_> = (0..JOINS.len()).filter(|row| !rows.contains(row)).map(|row| JOINS[row]).collect();
    assert!(missing.is_empty(), "joins.il has no code for {missing:?}");
    assert_eq!(result, RESULT);
}

#[test]
fn joining_and_fusing_are_turned_off_apart() {
    assert_eq!(run(Options { join: false, ..Options::default() }), (RESULT, BTreeSet::new()));

    let (result, rows) = run(Options { fuse: false, ..Options::default() });
    assert_eq!(result, RESULT);
    assert!(!rows.is_empty());
}

#[test]
fn an_observed_run_has_no_joins() {
    assert_eq!(run(Options { observe: true, ..Options::default() }), (RESULT, BTreeSet::new()));
}
