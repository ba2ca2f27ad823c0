//! Reads a record from JSON, or says what is wrong with the file.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::error::Category;

use super::record::{Benchmarks, Content, Run};
use super::{Record, refusal};
use crate::Error;
use crate::bench::Comparison;
use crate::profile::Profile;
use crate::program::unreadable;

/// The largest file of JSON that is read.
pub const MAX_JSON_BYTES: u64 = 256 << 20;

/// The newest schema, of both commands, that this release can read.
const NEWEST_SCHEMA: u64 = 1;

/// A key that marks the JSON of each other command. The first that is present decides.
const OTHER_COMMANDS: [(&str, &str); 4] =
    [("changes", "diff"), ("smallest_heap", "study"), ("mutator_ns", "run"), ("types", "layout")];

/// Whether a file that starts with these bytes is meant as JSON, and so is no program.
pub fn starts_as_json(start: &[u8]) -> bool {
    start.is_empty() || ilbox_asm::decode(&start[..start.len().min(1024)]).trim_start().starts_with('{')
}

impl Record {
    /// Reads a file that `--json` of `ilbox profile` or `ilbox bench` wrote, in this release or an earlier one.
    ///
    /// # Errors
    /// If the file cannot be read, is damaged, or is from another command or a newer release. The message says which.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let name = path.as_ref().display().to_string();
        Self::read(&name, File::open(path).map_err(|error| unreadable(&name, &error))?)
    }

    /// Reads what such a file would hold. Messages and reports call it `name`.
    ///
    /// # Errors
    /// As for [`Self::open`].
    pub fn read(name: &str, contents: impl Read) -> Result<Self, Error> {
        let mut bytes = Vec::new();
        contents
            .take(MAX_JSON_BYTES + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| unreadable(name, &error))?;
        if bytes.len() as u64 > MAX_JSON_BYTES {
            return Err(refusal(format!(
                "{name} is past the limit of {} MiB for JSON",
                MAX_JSON_BYTES >> 20
            )));
        }
        Self::parse(name, &ilbox_asm::decode(&bytes))
    }

    /// A profile that has just been made. Reports call it `name`.
    ///
    /// # Errors
    /// If its fields have been changed so that they do not add up.
    pub fn of_profile(name: &str, profile: &Profile) -> Result<Self, Error> {
        Self::parse(name, &profile.json())
    }

    /// Benchmarks that have just been measured. Reports call them `name`.
    ///
    /// # Errors
    /// If a count has been changed to what no count can be.
    pub fn of_bench(name: &str, comparison: &Comparison) -> Result<Self, Error> {
        Self::parse(name, &comparison.to_json())
    }

    fn parse(name: &str, text: &str) -> Result<Self, Error> {
        let content = content(text).map_err(|fault| refusal(format!("{name} {fault}")))?;
        Ok(Self { name: name.to_owned(), content })
    }
}

/// An error goes on from the file's name.
fn content(text: &str) -> Result<Content, String> {
    #[derive(Deserialize)]
    struct Version {
        schema: u64,
    }
    const EXPECTED: &str = "the JSON of `ilbox profile` or `ilbox bench`";

    match text.trim_start().chars().next() {
        None => return Err("is empty".into()),
        Some('{') => {}
        Some(_) => return Err(format!("is not {EXPECTED}: it does not start with `{{`")),
    }
    let keys: BTreeMap<String, IgnoredAny> = serde_json::from_str(text).map_err(|error| {
        let is_conflict = text.lines().any(|line| line.starts_with("<<<<<<<"));
        if is_conflict { "is damaged: it holds the marks of a merge conflict".into() } else { damage(error) }
    })?;
    let has = |key| keys.contains_key(key);
    if !has("schema") {
        return Err(format!("is not {EXPECTED}: it has no `schema`"));
    }
    match serde_json::from_str::<Version>(text).map_err(damage)?.schema {
        0 => Err("is damaged: there is no schema 0".into()),
        schema if schema > NEWEST_SCHEMA => Err(format!(
            "is from a newer ilbox: it has schema {schema}, and this one reads up to {NEWEST_SCHEMA}. Update ilbox, \
            or save the file again with this one."
        )),
        _ if has("benchmarks") || has("boxes_folded") => {
            serde_json::from_str(text).map_err(damage).and_then(possible).map(Content::Bench)
        }
        _ if !has("runs") && (has("sites") || has("retained_bytes")) => {
            serde_json::from_str(text).map_err(damage).and_then(adding_up).map(Content::Profile)
        }
        _ => Err(match OTHER_COMMANDS.iter().find(|(key, _)| has(key)) {
            Some((_, command)) => {
                format!("is the JSON of `ilbox {command}`, not of `ilbox profile` or `ilbox bench`")
            }
            None => format!("is not {EXPECTED}: it has neither `sites` nor `benchmarks`"),
        }),
    }
}

fn damage(error: serde_json::Error) -> String {
    match error.classify() {
        Category::Eof => format!("is cut short: its JSON breaks off at line {}", error.line()),
        _ => format!("is damaged: {error}"),
    }
}

fn adding_up(run: Run) -> Result<Run, String> {
    let sum =
        |of: fn(&super::record::Site) -> u64| run.sites.iter().map(|it| u128::from(of(it))).sum::<u128>();
    let sums = [
        ("total_bytes", run.total_bytes, sum(|site| site.bytes)),
        ("total_objects", run.total_objects, sum(|site| site.count)),
        ("total_boxes", run.total_boxes, sum(|site| site.boxing.as_ref().map_or(0, |_| site.count))),
    ];
    match sums.into_iter().find(|&(_, total, sum)| u128::from(total) != sum) {
        // A run that did not finish is refused for that, which says more.
        Some((key, total, sum)) if run.outcome == "completed" => {
            Err(format!("is damaged: `{key}` is {total}, but its sites add up to {sum}"))
        }
        _ => Ok(run),
    }
}

fn possible(all: Benchmarks) -> Result<Benchmarks, String> {
    let is_count = |number: f64| (0.0..=u64::MAX as f64).contains(&number);
    match all.benchmarks.iter().find(|it| !it.counts().each().into_iter().all(is_count)) {
        Some(it) => Err(format!("is damaged: a count of `{}` is negative or too large", it.case.method)),
        None => Ok(all),
    }
}
