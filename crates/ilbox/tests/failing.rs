//! A program that is unsound, or past a limit, stops with the report in its `.stderr` file, in each tier.
//!
//! `SNAPSHOTS=overwrite cargo test` writes those files anew.
#![allow(missing_docs)]

use datatest_stable::Utf8Path;
use snapbox::Data;
use snapbox::cmd::Command;

fn stops_and_names_the_cause(path: &Utf8Path) -> datatest_stable::Result<()> {
    let (folder, name) = (path.parent().ok_or("no folder")?, path.file_name().ok_or("no name")?);
    for jit in ["hot", "off", "all"] {
        let command = Command::new(env!("CARGO_BIN_EXE_ilbox")).current_dir(folder);
        let expected = Data::read_from(path.with_extension("stderr").as_std_path(), None).raw();
        let run = command.args(["run", "--verify-heap", "--jit", jit, name]).assert().stderr_eq(expected);
        assert!(matches!(run.get_output().status.code(), Some(2 | 134)));
    }
    Ok(())
}

datatest_stable::harness! {
    { test = stops_and_names_the_cause, root = "tests/failing", pattern = r"\.il$" },
}
