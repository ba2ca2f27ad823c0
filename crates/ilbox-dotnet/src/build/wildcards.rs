//! Where a new file would become part of a program.
//!
//! MSBuild tells what its wildcards matched, and not what they were, so they are taken from the projects' text. Each is
//! widened to a folder and an ending. To match too much costs a build, and to match too little runs a stale program.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

const WILD: [char; 2] = ['*', '?'];

#[derive(Debug, Deserialize, Serialize, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Wildcard {
    folder: PathBuf,
    /// In lower case.
    ending: String,
    is_deep: bool,
}

impl Wildcard {
    /// One of the SDK's own, from a path such as `app/.cs`.
    pub fn gathered(path: &Path) -> Option<Self> {
        Some(Self {
            folder: path.parent()?.into(),
            ending: path.file_name()?.to_str()?.into(),
            is_deep: true,
        })
    }

    /// Those in the text of `file`, which the projects in `folders` are made of. The build has `read` those files.
    pub fn in_project(
        text: &str,
        file: &Path,
        folders: &BTreeSet<&Path>,
        read: &BTreeSet<PathBuf>,
    ) -> Vec<Self> {
        let mut found = Vec::new();
        for pattern in values(text, "Include").chain(values(text, "Update")).chain(tested_paths(text)) {
            found.extend(folders.iter().flat_map(|folder| Self::of(pattern, file, folder, read)));
        }
        // An import starts from its own file, and an item from the project.
        for pattern in values(text, "Project") {
            found.extend(file.parent().into_iter().flat_map(|folder| Self::of(pattern, file, folder, read)));
        }
        found
    }

    /// Those in what follows a `#:`.
    pub fn in_directive(directive: &str, file: &Path, read: &BTreeSet<PathBuf>) -> Vec<Self> {
        let pattern = directive.strip_prefix("include").zip(file.parent());
        pattern.map_or_else(Vec::new, |(pattern, folder)| Self::of(pattern, file, folder, read))
    }

    fn of(pattern: &str, file: &Path, project_folder: &Path, read: &BTreeSet<PathBuf>) -> Vec<Self> {
        let pattern = pattern.trim().replace('\\', "/");
        // A plain name may be that of a file which does not exist yet.
        let fixed = pattern.split_once(WILD).map_or(&*pattern, |(fixed, _)| fixed);
        let last = pattern.rsplit_once(WILD).map_or(&*pattern, |(_, last)| last);
        let is_deep = pattern.contains("**") || pattern[fixed.len()..].contains('/');
        let ending = last.rsplit(['/', ')']).next().unwrap_or_default().to_lowercase();
        if ending.is_empty() && fixed == pattern {
            return Vec::new();
        }
        let fixed = fixed
            .replace("$(MSBuildThisFileDirectory)", &format!("{}/", file.parent().unwrap_or(file).display()))
            .replace("$(MSBuildProjectDirectory)", &project_folder.to_string_lossy());
        let wildcard = |folder| Self { folder, ending: ending.clone(), is_deep };
        if !fixed.contains("$(") && !fixed.contains("%(") {
            return vec![wildcard(project_folder.join(&fixed[..fixed.rfind('/').map_or(0, |at| at + 1)]))];
        }
        // Only MSBuild knows that folder, so those of the files that it may have matched stand in for it.
        let matched = read.iter().filter(|path| has_ending(path, &ending));
        matched.filter_map(|path| Some(wildcard(path.parent()?.into()))).collect()
    }

    /// In a fixed order. Like the SDK, it passes over hidden folders, `bin` and `obj`.
    #[cfg(any(unix, windows))]
    pub fn matches(&self, cache: &Path) -> Vec<PathBuf> {
        let is_passed_over = |entry: &walkdir::DirEntry| {
            let (name, depth) = (entry.file_name().as_encoded_bytes(), entry.depth());
            let is_output = depth == 1 && matches!(name, b"bin" | b"obj") || entry.path() == cache;
            entry.file_type().is_dir() && (is_output || depth > 0 && name.starts_with(b"."))
        };
        let walk = walkdir::WalkDir::new(&self.folder).follow_links(true).sort_by_file_name();
        let walk = walk.max_depth(if self.is_deep { usize::MAX } else { 1 }).into_iter();
        let files =
            walk.filter_entry(|it| !is_passed_over(it)).flatten().filter(|it| !it.file_type().is_dir());
        files.map(walkdir::DirEntry::into_path).filter(|path| has_ending(path, &self.ending)).collect()
    }

    /// Such a host has no folders.
    #[cfg(not(any(unix, windows)))]
    pub fn matches(&self, _cache: &Path) -> Vec<PathBuf> {
        Vec::new()
    }
}

fn has_ending(path: &Path, ending: &str) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().to_lowercase().ends_with(ending))
}

/// What the conditions test with `Exists`.
fn tested_paths(text: &str) -> impl Iterator<Item = &str> {
    text.split("Exists(").skip(1).filter_map(|rest| rest.trim_start().strip_prefix('\'')?.split('\'').next())
}

/// Each part of the list in each attribute of that name.
fn values<'a>(text: &'a str, attribute: &'a str) -> impl Iterator<Item = &'a str> {
    let lists = text.match_indices(attribute).filter_map(|(at, name)| {
        let quoted = text[at + name.len()..].trim_start().strip_prefix('=')?.trim_start();
        let quote = quoted.chars().next().filter(|c| matches!(c, '"' | '\''))?;
        quoted[1..].split(quote).next()
    });
    lists.flat_map(|list| list.split(';'))
}
