//! The laboratory, as a student meets it: collectors, what each collection did, lifetimes and studies.

mod collectors;
mod lifetimes;
mod own_collector;
mod study;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use ilbox::{Collector, Options, Program};
use serde_json::Value;

fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn lesson(name: &str) -> Program {
    Program::open(repository().join("programs/lab").join(name)).unwrap()
}

fn with(collector: Collector, heap_limit: u64) -> Options {
    let mut options = Options::default();
    (options.collector, options.heap_limit) = (collector, heap_limit);
    options
}

/// The status, the output and the errors of a command line.
fn ilbox(line: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ilbox"));
    let ran = command.args(line.split(' ')).current_dir(repository()).stdin(Stdio::null()).output().unwrap();
    let [output, errors] = [ran.stdout, ran.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (ran.status.code().unwrap(), output, errors)
}

fn json(line: &str) -> Value {
    let (_, output, errors) = ilbox(&format!("{line} --json -"));
    serde_json::from_str(&output).unwrap_or_else(|_| panic!("{errors}"))
}
