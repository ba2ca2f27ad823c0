//! The manual shows what ilbox prints, and its links lead somewhere.
//!
//! In a `console` block each `$` line is run, and the lines below it are its output and its errors. A command
//! is `ilbox ...`, `cat FILE`, or `echo $?`, which must follow one that fails. It can read `programs/`, and
//! the page's earlier blocks that are marked as in `text file=types.il`. A block that is marked
//! `console needs=dotnet` is run only with the tests that need .NET.

use std::fs;
use std::path::{Path, PathBuf};

use snapbox::cmd::Command;
use snapbox::{IntoData, assert_data_eq};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

fn pages() -> impl Iterator<Item = PathBuf> {
    let files = ["docs", "docs/contributing"].into_iter().flat_map(|folder| entries(&root().join(folder)));
    let manual = files.filter(|path| path.extension().is_some_and(|it| it == "md"));
    [root().join("README.md")].into_iter().chain(manual)
}

/// A page, split at its fences.
#[derive(Default)]
struct Page {
    prose: String,
    /// What follows each opening fence, and the text within.
    blocks: Vec<(String, String)>,
}

impl Page {
    fn read(path: &Path) -> Self {
        let (mut page, mut open) = (Self::default(), None);
        for line in fs::read_to_string(path).unwrap().lines() {
            match (line.strip_prefix("```"), &mut open) {
                (Some(kind), None) => open = Some((kind.to_owned(), String::new())),
                (Some(_), Some(_)) => page.blocks.extend(open.take()),
                (None, Some((_, text))) => text.extend([line, "\n"]),
                (None, None) => page.prose.extend([line, "\n"]),
            }
        }
        assert!(open.is_none(), "{} has a block that is never closed", path.display());
        page
    }

    fn links(&self) -> Vec<String> {
        let outside_code: String = self.prose.split('`').step_by(2).collect();
        outside_code.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0.to_owned())).collect()
    }

    fn has_anchor(&self, anchor: &str) -> bool {
        self.prose.lines().filter(|line| line.starts_with('#')).any(|heading| {
            let mut name = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
            name.retain(|c| c.is_alphanumeric() || "-_".contains(c));
            name == anchor
        })
    }
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir(to).unwrap();
    for path in entries(from) {
        let target = to.join(path.file_name().unwrap());
        if path.is_dir() {
            copy_folder(&path, &target);
        } else {
            fs::copy(&path, &target).unwrap();
        }
    }
}

/// Splits at the spaces that are outside single quotes.
fn words(command: &str) -> Vec<&str> {
    let parts = command.split('\'').zip([false, true].into_iter().cycle());
    parts
        .flat_map(|(part, quoted)| if quoted { vec![part] } else { part.split_whitespace().collect() })
        .collect()
}

/// Hides the number before each `ms`.
fn without_pauses(output: &str) -> String {
    let hide = |part: &str| match part.strip_suffix(" ms") {
        Some(before) => format!("{}_ ms", before.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.')),
        None => part.to_owned(),
    };
    output.replace(" ms", " ms\0").split('\0').map(hide).collect()
}

/// Keeps the method, bytes and boxes of each row that `bench` prints. The other columns follow the clock.
fn without_timed_columns(output: &str) -> String {
    let keep = |line: &str| {
        let cells: Vec<_> = line.split("  ").map(str::trim).filter(|cell| !cell.is_empty()).collect();
        match cells[..] {
            [method, _time, _spread, _ratio, bytes, boxes, ..] => format!("{method} | {bytes} | {boxes}\n"),
            _ => format!("{line}\n"),
        }
    };
    output.lines().map(keep).collect()
}

/// Keeps all but the times of each row that `study` prints, and none of its lines of progress.
fn without_study_times(output: &str) -> String {
    let keep = |line: &str| {
        let cells: Vec<_> = line.split("  ").map(str::trim).filter(|cell| !cell.is_empty()).collect();
        cells[..cells.len() - if cells.len() > 7 { 2 } else { 0 }].join(" | ") + "\n"
    };
    output.lines().skip_while(|line| !line.starts_with("allocated")).map(keep).collect()
}

fn check_session(session: &str, folder: &Path) {
    assert!(session.starts_with("$ "), "a console block starts with a command:\n{session}");
    let mut status = 0;
    for step in format!("\n{}", session.trim_end()).split("\n$ ").skip(1) {
        let (command, shown) = step.split_once('\n').unwrap_or((step, ""));
        println!("$ {command}");
        assert!(status == 0 || command == "echo $?", "the command before this one exited with {status}");
        let mask = match words(command)[..] {
            ["ilbox", "bench", ..] if !command.contains("--time 0 ") => without_timed_columns,
            ["ilbox", "study", ..] => without_study_times,
            _ => without_pauses,
        };
        let printed = match &words(command)[..] {
            ["echo", "$?"] => std::mem::take(&mut status).to_string(),
            ["cat", file] => fs::read_to_string(folder.join(file)).unwrap(),
            ["ilbox", arguments @ ..] | ["cargo", "run", "--release", "--", arguments @ ..] => {
                let ilbox =
                    Command::new(env!("CARGO_BIN_EXE_ilbox")).current_dir(folder).env("NO_COLOR", "1");
                let ilbox = ilbox.env("ILBOX_CACHE", folder.join("cache"));
                let run = ilbox.args(arguments).stdin("").stderr_to_stdout().output().unwrap();
                status = run.status.code().unwrap();
                String::from_utf8(run.stdout).unwrap()
            }
            _ => panic!("this command cannot be checked, so it belongs in an `sh` block"),
        };
        let printed = printed.replace("\r\n", "\n");
        assert_eq!(
            mask(shown.trim_end()).is_empty(),
            shown.trim_end().is_empty(),
            "nothing is left to compare"
        );
        assert_data_eq!(mask(printed.trim_end()), mask(shown.trim_end()).raw());
    }
    assert_eq!(status, 0, "the last command failed, and no `echo $?` shows it");
}

#[test]
fn commands_print_what_the_pages_show() {
    check_sessions("console");
}

#[test]
#[ignore = "needs .NET 10"]
fn commands_that_build_source_print_what_the_pages_show() {
    check_sessions("console needs=dotnet");
}

fn check_sessions(wanted: &str) {
    let mut sessions = 0;
    for path in pages() {
        println!("in {}", path.display());
        let folder = tempfile::tempdir().unwrap();
        copy_folder(&root().join("programs"), &folder.path().join("programs"));
        for (kind, text) in Page::read(&path).blocks {
            if let Some((_, name)) = kind.split_once(" file=") {
                fs::write(folder.path().join(name), text).unwrap();
            } else if kind == wanted {
                check_session(&text, folder.path());
                sessions += 1;
            }
        }
    }
    assert!(sessions > 0);
}

#[test]
fn the_readme_shows_this_use_of_the_library() -> Result<(), ilbox::Error> {
    let program = ilbox::Program::open(root().join("programs/boxing/snapshot.il"))?;
    let run = program.run(&ilbox::Options::default());
    assert_eq!(run.output, "100\n42\n");
    assert_eq!((run.statistics.boxes, run.statistics.box_bytes), (1, 24));

    let this_file = include_str!("docs.rs").replace("root().join(", "").replace(".il\"))", ".il\")");
    let readme = Page::read(&root().join("README.md"));
    let (_, example) = readme.blocks.iter().find(|(kind, _)| kind == "rust").unwrap();
    for line in example.lines() {
        assert!(this_file.contains(line), "the README's example has a line that is not run here: {line}");
    }
    Ok(())
}

#[test]
fn relative_links_lead_to_a_file_and_a_heading() {
    let (mut links, mut broken) = (0, Vec::new());
    for path in pages() {
        for link in Page::read(&path).links().into_iter().filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((&link, ""));
            let target = if file.is_empty() { path.clone() } else { path.parent().unwrap().join(file) };
            if !target.exists() || !anchor.is_empty() && !Page::read(&target).has_anchor(anchor) {
                broken.push(format!("{}: {link}", path.strip_prefix(root()).unwrap().display()));
            }
            links += 1;
        }
    }
    assert!(links > 0 && broken.is_empty(), "broken links: {broken:#?}");
}
