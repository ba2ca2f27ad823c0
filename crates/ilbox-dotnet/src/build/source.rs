//! From the path that the user gave to the one file that the SDK is to build.

use std::fs::File;
use std::path::{Path, PathBuf};

use super::BuildError;
use crate::locate::entries;

const PROJECTS: [&str; 3] = ["csproj", "fsproj", "vbproj"];
const SOLUTIONS: [&str; 2] = ["sln", "slnx"];
/// Of the programs that a folder without a project has.
const MOST_OFFERED: usize = 3;

/// Whether a path is a folder, or is named as a C# file, a project or a solution is. No file is read.
pub fn is_source(path: &Path) -> bool {
    path.is_dir() || has_extension(path, &["cs"]) || is_project(path) || has_extension(path, &SOLUTIONS)
}

pub(super) fn is_project(path: &Path) -> bool {
    has_extension(path, &PROJECTS)
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|each| own.eq_ignore_ascii_case(each)))
}

#[derive(Debug)]
pub(super) struct Source {
    /// As the user wrote it.
    pub given: PathBuf,
    /// A project or a C# file, in `folder`.
    pub file: PathBuf,
    /// It is absolute, and has no links.
    pub folder: PathBuf,
}

impl Source {
    pub fn at(given: &Path) -> Result<Self, BuildError> {
        let unreadable = |cause| BuildError::Unreadable { path: given.into(), cause };
        let kind = given.metadata().map_err(unreadable)?;
        let file = match given {
            _ if kind.is_dir() => given.read_dir().map_err(unreadable).and_then(|_| only_project(given))?,
            _ if has_extension(given, &SOLUTIONS) => return Err(BuildError::Solution(given.into())),
            _ if kind.is_file() && is_source(given) => given.into(),
            _ => return Err(BuildError::NotSource(given.into())),
        };
        File::open(&file).map_err(unreadable)?;
        let file = std::path::absolute(file).map_err(unreadable)?;
        let (Some(folder), Some(name)) = (file.parent(), file.file_name()) else {
            return Err(BuildError::NotSource(given.into()));
        };
        let folder = real_folder(folder).map_err(unreadable)?;
        let file = folder.join(name);
        check_usable(&file)?;
        Ok(Self { given: given.into(), file, folder })
    }

    /// Whether it is a C# file that seems to hold only benchmarks. A wrong guess costs a second build.
    pub fn seems_a_library(&self) -> bool {
        let text = text_of(&self.file);
        let may_start = ["Main", "BenchmarkRunner", "BenchmarkSwitcher", "#:include"];
        !is_project(&self.file)
            && text.contains("[Benchmark")
            && !may_start.iter().any(|it| text.contains(it))
    }
}

pub(super) fn text_of(file: &Path) -> String {
    ilbox_asm::decode(&crate::read_recorded(file).unwrap_or_default())
}

/// As a process that starts there sees it. On Windows the canonical form is one that MSBuild does not take.
pub(super) fn real_folder(folder: &Path) -> std::io::Result<PathBuf> {
    if cfg!(windows) { std::path::absolute(folder) } else { folder.canonicalize() }
}

/// MSBuild takes a backslash for a separator on any system, `%41` for an `A`, and the others for wildcards, quotes and
/// ends of lines. It would read and write other files than were meant.
pub(super) fn check_usable(path: &Path) -> Result<(), BuildError> {
    let unusable = |why| Err(BuildError::UnusablePath { path: path.into(), why });
    let Some(text) = path.to_str() else { return unusable("is not UTF-8".into()) };
    let is_misread = |c: char| matches!(c, '*' | '?' | '"' | '\n' | '\r') || c == '\\' && !cfg!(windows);
    let escapes = text.match_indices('%').filter_map(|(at, _)| text.get(at..at + 3));
    let escapes = escapes.filter(|escape| escape[1..].bytes().all(|digit| digit.is_ascii_hexdigit()));
    let misread = text.matches(is_misread).chain(escapes).next();
    misread.map_or(Ok(()), |part| unusable(format!("has {part:?} in it")))
}

fn files_in(folder: &Path, is_wanted: fn(&Path) -> bool) -> impl Iterator<Item = PathBuf> + use<> {
    let folder = folder.to_owned();
    let visible = entries(&folder).into_iter().filter(|name| !name.as_encoded_bytes().starts_with(b"."));
    visible.map(move |name| folder.join(name)).filter(move |path| is_wanted(path))
}

fn only_project(folder: &Path) -> Result<PathBuf, BuildError> {
    let projects_in = |folder: &Path| files_in(folder, |path| is_project(path) && path.is_file());
    match &*projects_in(folder).collect::<Vec<_>>() {
        [project] => Ok(project.clone()),
        [] => {
            let below = files_in(folder, Path::is_dir).flat_map(|folder| projects_in(&folder));
            let near = below.chain(files_in(folder, |path| has_extension(path, &["cs"])));
            Err(BuildError::NoProject { folder: folder.into(), near: near.take(MOST_OFFERED).collect() })
        }
        several => {
            let names = several.iter().filter_map(|path| Some(path.file_name()?.display().to_string()));
            Err(BuildError::SeveralProjects { folder: folder.into(), names: names.collect() })
        }
    }
}
