//! What a build's detailed log tells: its errors, and what it read.
//!
//! `msbuild/ilbox.targets` writes the lines that start with `ilbox`. No target can list a project's imports, so those come
//! from MSBuild's own messages.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;

/// So much of the log's end is shown for a failure that names no error.
const LAST_LINES: usize = 30;

/// F# keeps a message on one line with this.
const FSHARP_LINE_END: char = '\u{1d}';

#[derive(Debug, Default)]
pub(super) struct Log {
    pub errors: Vec<String>,
    pub warnings: Vec<String>,
    /// The name of the assembly's file.
    pub program: Option<String>,
    /// A file-based app's is not on the disk.
    pub projects: BTreeSet<PathBuf>,
    pub imports: BTreeSet<PathBuf>,
    pub read: BTreeSet<PathBuf>,
    /// Files that count if they exist.
    pub sought: BTreeSet<PathBuf>,
    /// Each is a folder and an extension, as in `app/.cs`. All such files under it are taken.
    pub gathered: BTreeSet<PathBuf>,
    /// Those of the packages, and of the SDK that was chosen, which a link or `global.json` may put anywhere.
    pub fixed_folders: BTreeSet<PathBuf>,
}

impl Log {
    pub fn parse(text: &str) -> Self {
        let (mut log, mut said) = (Self::default(), BTreeSet::new());
        for line in text.lines().map(without_margin) {
            if let Some((what, path)) = line.strip_prefix("ilbox ").and_then(|rest| rest.split_once(": ")) {
                log.note(what, path);
            } else if let Some(path) = between(line, "Importing project \"", "\" into project \"") {
                log.imports.insert(path.into());
            } else if let Some(importer) = between(line, "\" was not imported by \"", "\" at (") {
                log.sought.extend(tested_paths(line, Path::new(importer)));
            } else if let Some(is_error) = severity(line)
                && said.insert(without_project(line))
            {
                let text = without_project(line).replace(FSHARP_LINE_END, "\n");
                if is_error { log.errors.push(text) } else { log.warnings.push(text) }
            }
        }
        log
    }

    fn note(&mut self, what: &str, path: &str) {
        let paths = match what {
            _ if path.is_empty() => return,
            "program" => return self.program = Some(path.into()),
            "project" => &mut self.projects,
            "fixed" => &mut self.fixed_folders,
            "read" => &mut self.read,
            "sought" => &mut self.sought,
            "gathered" => &mut self.gathered,
            _ => return,
        };
        paths.insert(path.into());
    }

    /// Why the build failed. What stops it before MSBuild starts has no fixed form.
    pub fn explain(self, output: &str, status: ExitStatus) -> Vec<String> {
        if !self.errors.is_empty() {
            return self.errors;
        }
        let is_news = |line: &&str| !line.trim().is_empty() && !line.starts_with("   at ");
        let mut lines: Vec<_> =
            output.lines().filter(is_news).rev().take(LAST_LINES).map(String::from).collect();
        lines.reverse();
        lines.push(format!("The SDK ended with {status}."));
        lines
    }
}

fn between<'a>(line: &'a str, before: &str, after: &str) -> Option<&'a str> {
    Some(line.split_once(before)?.1.split_once(after)?.0)
}

/// Where several projects are built at once, a line may start with its project's number, as in `2:4>`.
fn without_margin(line: &str) -> &str {
    let line = line.trim_start();
    let numbered = line.trim_start_matches(|c: char| c.is_ascii_digit() || c == ':').strip_prefix('>');
    numbered.unwrap_or(line).trim_start()
}

/// Whether the line is an error or a warning, if it is either. The first mark counts, as the text may quote another.
fn severity(line: &str) -> Option<bool> {
    let marks = [
        (": error ", Some(true)),
        (": error: ", Some(true)),
        (": fatal error ", Some(true)),
        (": warning ", Some(false)),
        (": message ", None),
    ];
    marks.into_iter().filter_map(|(mark, is_error)| Some((line.find(mark)?, is_error))).min()?.1
}

/// MSBuild adds `[app.csproj]` or `[app.csproj::TargetFramework=net10.0]` to what the compiler says.
fn without_project(line: &str) -> &str {
    let starts_project = |&(at, mark): &(usize, &str)| {
        let rest = &line[at + mark.len()..];
        Path::new(rest).is_absolute() && (rest.ends_with("proj]") || rest.contains("proj::"))
    };
    line.rmatch_indices(" [").find(starts_project).map_or(line, |(at, _)| &line[..at])
}

/// What a false condition on an import has tested with `Exists`.
fn tested_paths(line: &str, importer: &Path) -> Vec<PathBuf> {
    let condition = line.split_once(") was evaluated as (").map_or("", |(_, evaluated)| evaluated);
    let lower_case = condition.to_ascii_lowercase();
    let tests = lower_case.match_indices("exists(").map(|(at, _)| &condition[at..]);
    let paths = tests.filter_map(|test| between(test, "'", "')")).filter(|path| !path.is_empty());
    paths.filter_map(|path| Some(importer.parent()?.join(path.replace('\\', "/")))).collect()
}
