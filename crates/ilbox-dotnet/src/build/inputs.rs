//! All that a build depends on, and one digest of it. Contents count, and times and sizes do not.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{File, Metadata};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::log::Log;
use super::source::{Source, is_project, text_of};
use super::wildcards::Wildcard;

/// The SDK looks for these in a project's folder and in each above it.
const SETTINGS: [&str; 10] = [
    "Directory.Build.props",
    "Directory.Build.targets",
    "Directory.Build.rsp",
    "Directory.Packages.props",
    "global.json",
    "nuget.config",
    "NuGet.config",
    "NuGet.Config",
    ".editorconfig",
    ".globalconfig",
];

#[derive(Debug, Default, Deserialize, Serialize)]
pub(super) struct Inputs {
    read: BTreeSet<PathBuf>,
    /// Files that count if they exist.
    sought: BTreeSet<PathBuf>,
    wildcards: BTreeSet<Wildcard>,
    /// The properties that the projects and the SDK use, in upper case. The environment can give any of them a value.
    properties: BTreeSet<String>,
}

impl Inputs {
    /// What lies in a package, an SDK or one of `fixed` is left out: it changes only with a version that is counted.
    pub fn of(source: &Source, log: &Log, fixed: &[&Path]) -> Self {
        let fixed = fixed.iter().copied().chain(log.fixed_folders.iter().map(PathBuf::as_path));
        let fixed: Vec<_> = fixed.filter(|folder| !source.file.starts_with(folder)).collect();
        let own = |paths: &BTreeSet<PathBuf>| -> BTreeSet<_> {
            paths.iter().filter(|path| !fixed.iter().any(|it| path.starts_with(it))).cloned().collect()
        };
        let mut inputs = Self { read: own(&log.read), sought: own(&log.sought), ..Self::default() };
        let folders: BTreeSet<_> = log.projects.iter().filter_map(|project| project.parent()).collect();
        for folder in folders.iter().flat_map(|folder| folder.ancestors()) {
            inputs.sought.extend(SETTINGS.map(|name| folder.join(name)));
        }
        inputs.wildcards.extend(log.gathered.iter().filter_map(|it| Wildcard::gathered(it)));
        for project in log.projects.iter().filter(|project| project.is_file()).chain([&source.file]) {
            inputs.add_project(project, &project.parent().into_iter().collect());
        }
        for import in own(&log.imports) {
            inputs.add_project(&import, &folders);
        }
        log.imports.iter().for_each(|import| inputs.add_properties(&text_of(import)));
        if !is_project(&source.file) {
            // A file that is included may have directives of its own.
            for file in own(&log.read).iter().filter(|it| it.extension().is_some_and(|it| it == "cs")) {
                inputs.add_directives(file);
            }
        }
        inputs.properties.insert("NUGET_PACKAGES".into());
        inputs
    }

    /// A project, or a file that those in `folders` import.
    fn add_project(&mut self, file: &Path, folders: &BTreeSet<&Path>) {
        self.read.insert(file.into());
        if file.extension().is_some_and(|it| it.eq_ignore_ascii_case("cs")) {
            return self.add_directives(file);
        }
        let text = text_of(file);
        self.wildcards.extend(Wildcard::in_project(&text, file, folders, &self.read));
        self.add_properties(&text);
    }

    fn add_directives(&mut self, file: &Path) {
        for directive in text_of(file).lines().filter_map(|line| line.trim_start().strip_prefix("#:")) {
            self.wildcards.extend(Wildcard::in_directive(directive, file, &self.read));
            self.add_properties(directive);
        }
    }

    fn add_properties(&mut self, text: &str) {
        let names = text.split("$(").skip(1).filter_map(|rest| rest.split([')', '.']).next());
        let is_name = |name: &&str| name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        self.properties.extend(names.filter(is_name).map(str::to_uppercase));
    }

    /// Those that exist.
    pub fn files(&self) -> Vec<PathBuf> {
        self.read.union(&self.sought).filter(|path| path.is_file()).cloned().collect()
    }

    /// Of the inputs as they are now, and of the `tools` that build them. No wildcard looks in `cache`.
    pub fn digest(&self, tools: &str, cache: &Path) -> String {
        let mut digest = Sha256::new();
        let mut add = |bytes: &[u8]| {
            digest.update((bytes.len() as u64).to_le_bytes());
            digest.update(bytes);
        };
        add(tools.as_bytes());
        for path in self.read.union(&self.sought) {
            add(&contents_digest(path).unwrap_or_else(|| vec![u8::from(path.exists())]));
        }
        for path in self.wildcards.iter().flat_map(|wildcard| wildcard.matches(cache)) {
            add(path.as_os_str().as_encoded_bytes());
        }
        let variables =
            std::env::vars_os().filter_map(|(name, value)| Some((name.into_string().ok()?, value)));
        let used = variables.filter(|(name, _)| self.properties.contains(&name.to_uppercase()));
        for (name, value) in used.collect::<BTreeMap<_, _>>() {
            add(name.as_bytes());
            add(value.as_encoded_bytes());
        }
        format!("{:x}", digest.finalize())
    }

    /// Whether a build that began at `start` saw them as they are now.
    pub fn are_older_than(&self, start: SystemTime, cache: &Path) -> bool {
        let matched: Vec<_> = self.wildcards.iter().flat_map(|wildcard| wildcard.matches(cache)).collect();
        let files = self.read.iter().chain(&self.sought).chain(&matched).flat_map(|path| path.metadata());
        let mut changes = files.filter(Metadata::is_file).filter_map(|file| last_change(&file));
        // A time that is yet to come is another machine's, and says nothing.
        self.read.iter().all(|path| path.exists()) && !changes.any(|at| at > start && at <= SystemTime::now())
    }
}

fn contents_digest(path: &Path) -> Option<Vec<u8>> {
    // Opening a pipe could wait for ever.
    let mut file = path.is_file().then(|| File::open(path))?.ok()?;
    let mut digest = Sha256::new();
    io::copy(&mut file, &mut digest).ok()?;
    Some(digest.finalize().to_vec())
}

/// Unlike the time of modification, it is not carried along when a file is copied or moved.
#[cfg(unix)]
fn last_change(file: &Metadata) -> Option<SystemTime> {
    use std::os::unix::fs::MetadataExt;

    let since = std::time::Duration::new(file.ctime().try_into().ok()?, file.ctime_nsec().try_into().ok()?);
    SystemTime::UNIX_EPOCH.checked_add(since)
}

#[cfg(not(unix))]
fn last_change(file: &Metadata) -> Option<SystemTime> {
    file.modified().ok()
}
