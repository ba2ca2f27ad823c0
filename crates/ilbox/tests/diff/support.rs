//! Records written out in a few words, and a folder in which to run the command.

use std::path::{Path, PathBuf};

use ilbox::diff::{Diff, Record};
use serde_json::{Value, json};
use snapbox::cmd::Command;

/// A site of so many objects of 24 bytes, written as `file:line | method | type | count | source`. The place and the
/// source may be empty, and `System.Int32` is a box.
pub fn site(row: &str) -> Value {
    let [place, method, ty, count, source] = row.splitn(5, '|').map(str::trim).collect::<Vec<_>>()[..] else {
        panic!("a site has five cells: {row}")
    };
    let (file, line) = place.split_once(':').map(|(file, line)| (file, line.parse::<u32>().unwrap())).unzip();
    let count: u64 = count.parse().unwrap();
    json!({
        "method": method, "file": file, "line": line, "source": (!source.is_empty()).then_some(source),
        "type": ty, "count": count, "bytes": count * 24, "box": (ty == "System.Int32").then_some(json!({})),
    })
}

/// The JSON of a profile with a [`site`] for each line.
pub fn profile_json(rows: &str) -> Value {
    let sites: Vec<_> = rows.lines().filter(|row| !row.trim().is_empty()).map(site).collect();
    let count = |site: &Value| site["count"].as_u64().unwrap();
    let objects: u64 = sites.iter().map(count).sum();
    let boxes: u64 = sites.iter().filter(|site| !site["box"].is_null()).map(count).sum();
    json!({
        "schema": 1, "outcome": "completed", "exit_code": 0,
        "total_bytes": objects * 24, "total_objects": objects, "total_boxes": boxes, "sites": sites,
    })
}

pub fn profile(rows: &str) -> Record {
    record(&profile_json(rows))
}

/// An exact measurement of one object.
pub fn benchmark(method: &str, bytes: f64) -> Value {
    json!({
        "method": method, "class": "N.C", "parameters": [], "gen0_size": 4 << 20,
        "bytes": bytes, "objects": 1, "boxes": 0, "exact": true, "calls": 100,
    })
}

pub fn bench_json(benchmarks: impl IntoIterator<Item = Value>) -> Value {
    let (failures, measured): (Vec<_>, Vec<_>) =
        benchmarks.into_iter().partition(|it| it["error"].is_string());
    json!({ "schema": 1, "benchmarks": measured, "failures": failures, "boxes_folded": false })
}

pub fn bench(benchmarks: impl IntoIterator<Item = Value>) -> Record {
    record(&bench_json(benchmarks))
}

/// `object` with the members of `changes`.
pub fn with(mut object: Value, changes: Value) -> Value {
    changes.as_object().unwrap().iter().for_each(|(key, value)| object[key] = value.clone());
    object
}

pub fn record(json: &Value) -> Record {
    Record::read("saved.json", json.to_string().as_bytes()).unwrap()
}

/// Each change as `name: old -> new`, in bytes.
pub fn changes(old: &Record, new: &Record) -> Vec<String> {
    let bytes = |side: Option<ilbox::diff::Counts>| side.map_or("none".into(), |it| it.bytes.to_string());
    let diff = Diff::between(old, new).unwrap();
    diff.changes.iter().map(|it| format!("{}: {} -> {}", it.name, bytes(it.old), bytes(it.new))).collect()
}

/// A `Main` of IL with an instruction on each line.
pub fn program(instructions: &[&str]) -> String {
    format!(".method static void Main() {{\n.entrypoint\n{}\nret\n}}\n", instructions.join("\n"))
}

pub const ONE_BOX: &str = "ldc.i4 1 box int32 pop";

/// A folder for each release, with the JSON that it wrote and the programs that it wrote it of.
pub fn releases() -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/diff/released");
    let releases: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!releases.is_empty());
    releases
}

pub struct Folder(pub tempfile::TempDir);

pub struct Ran {
    pub status: i32,
    pub output: String,
    pub errors: String,
}

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.0.path().join(name), contents).unwrap();
    }

    pub fn ilbox(&self, arguments: &str) -> Ran {
        self.ilbox_reading("", arguments)
    }

    pub fn ilbox_reading(&self, input: &str, arguments: &str) -> Ran {
        let ilbox = Command::new(env!("CARGO_BIN_EXE_ilbox")).current_dir(self.0.path());
        let ran = ilbox.args(arguments.split(' ')).stdin(input.to_owned()).output().unwrap();
        let [output, errors] = [ran.stdout, ran.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { status: ran.status.code().unwrap(), output, errors }
    }
}

impl Ran {
    #[track_caller]
    pub fn json(&self) -> Value {
        assert_eq!(self.status, 0, "{}", self.errors);
        serde_json::from_str(&self.output).unwrap()
    }

    #[track_caller]
    pub fn assert_fails(&self, status: i32, phrase: &str) {
        assert_eq!((self.status, &*self.output), (status, ""), "{}", self.errors);
        assert!(self.errors.contains(phrase), "no {phrase:?} in {}", self.errors);
    }
}
