//! From an assembly's name to its file, by the rules of the `dotnet` host.
//!
//! The copy in a shared framework that the program refers to is taken first, unless its `.deps.json` lists a higher
//! version. Then come the files that the `.deps.json` lists, whatever lies beside the program, and the other frameworks.
//!
//! Names and paths come from files that are not trusted. None can lead out of the folder that is being searched,
//! and only regular files count.

mod app;
mod config;
mod deps;
mod files;
mod installation;
mod json;
mod located;
mod platform;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::fmt::{self, Display};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use app::App;
use files::Folder;
pub(crate) use files::entries;
pub use files::file_name;
pub use installation::{Installation, NoRuntime};
pub use located::{Located, MAX_ASSEMBLY_BYTES, pdbs_beside, read_recorded};
use platform::Surroundings;

/// Finds the assemblies that one program refers to. It touches no file until it is asked for one.
#[derive(Debug)]
pub struct Locator {
    program: Option<PathBuf>,
    installation: Option<Installation>,
    package_folders: Vec<PathBuf>,
    app: OnceLock<App>,
    frameworks: OnceLock<Vec<(Folder, bool)>>,
}

/// An assembly that was not found. It displays as whole sentences.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Missing {
    assembly: String,
    looked: Vec<PathBuf>,
    /// What stood in the way.
    causes: Vec<String>,
}

impl Locator {
    /// `program` is the file of the main assembly, if it has one. Without an installation, no framework is searched.
    pub fn new(program: Option<&Path>, installation: Option<Installation>) -> Self {
        Self {
            program: program.map(Path::to_owned),
            installation,
            package_folders: Surroundings::of_process().package_folders(),
            app: OnceLock::new(),
            frameworks: OnceLock::new(),
        }
    }

    /// Finds an assembly by its simple name, without regard to case.
    ///
    /// # Errors
    /// If there is no such file, or a damaged `.deps.json` leaves it unknown which is meant.
    pub fn locate(&self, assembly: &str) -> Result<Located, Missing> {
        let mut missing = Missing { assembly: assembly.into(), looked: Vec::new(), causes: Vec::new() };
        if !files::is_plain_name(assembly) {
            missing.causes.push("its name is not that of a file".into());
            return Err(missing);
        }
        let mut comes_first = false;
        let shared = self.frameworks().iter().find_map(|(folder, is_named)| {
            comes_first = *is_named;
            missing.looked.push(folder.path.clone());
            Some(Located { path: folder.file(&format!("{assembly}.dll"))?, is_framework: true })
        });
        let Some(app) = self.app() else { return shared.ok_or(missing) };
        if app.is_runtime_file(assembly) {
            missing
                .causes
                .push("it is part of the runtime, which ilbox takes only from an installed .NET".into());
            return shared.ok_or(missing);
        }
        let mut own =
            || app.find(assembly, &mut missing.looked).map(|path| Located { path, is_framework: false });
        let found = match (&app.dependencies, shared) {
            (Ok(_), None) => own(),
            (Ok(_), shared) if !comes_first => own().or(shared),
            (Ok(_), Some(shared)) => {
                let listed = app.asset(assembly).and_then(|asset| asset.version);
                let is_newer =
                    listed.is_some_and(|listed| shared.open().is_ok_and(|it| listed > it.version()));
                is_newer.then(own).flatten().or(Some(shared))
            }
            // The host would not start at all. But where the program has no copy, there is nothing to choose.
            (Err(_), Some(shared)) => own().is_none().then_some(shared),
            (Err(_), None) => None,
        };
        found.ok_or_else(|| {
            missing
                .causes
                .extend(app.dependencies.as_ref().err().into_iter().chain(&app.config.faults).cloned());
            missing
        })
    }

    /// The names of the frameworks' assemblies. A few of them may be native libraries.
    pub fn framework_names(&self) -> Vec<String> {
        self.frameworks().iter().flat_map(|(folder, _)| folder.assemblies()).collect()
    }

    /// The names of the assemblies that the program's `.deps.json` lists, or that lie beside it.
    pub fn own_names(&self) -> Vec<String> {
        self.app().map(App::names).unwrap_or_default()
    }

    /// What the host would tell `AppContext` under a name.
    pub fn property(&self, name: &str) -> Option<String> {
        match name {
            "RUNTIME_IDENTIFIER" => platform::runtime_identifiers().into_iter().next(),
            "TRUSTED_PLATFORM_ASSEMBLIES" => {
                let names = self.framework_names().into_iter().chain(self.own_names());
                let found = names.filter_map(|name| self.locate(&name).ok());
                let paths = found.filter(|found| found.open().is_ok()).map(|found| found.path);
                std::env::join_paths(paths.collect::<BTreeSet<_>>()).ok()?.into_string().ok()
            }
            _ => self.app()?.config.properties.get(name).cloned(),
        }
    }

    fn app(&self) -> Option<&App> {
        self.program
            .as_ref()
            .map(|program| self.app.get_or_init(|| App::read(program, &self.package_folders)))
    }

    fn frameworks(&self) -> &[(Folder, bool)] {
        let Some(installation) = &self.installation else { return &[] };
        self.frameworks.get_or_init(|| {
            let named = self.app().into_iter().flat_map(|app| &app.config.frameworks);
            let folders = installation.frameworks(named.map(|it| (&*it.name, &*it.version)));
            folders.into_iter().map(|(path, is_named)| (Folder::new(path), is_named)).collect()
        })
    }
}

impl Display for Missing {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "The assembly {} was not found", self.assembly.escape_debug())?;
        if !self.looked.is_empty() {
            write!(formatter, " in {}", joined(self.looked.iter().map(|folder| folder.display()), "or"))?;
        }
        match (&*self.causes, &*self.looked) {
            ([], []) => write!(formatter, ": the program has no folder to look in."),
            ([], _) => write!(formatter, "."),
            (causes, _) => write!(formatter, ": {}.", causes.join("; ")),
        }
    }
}

/// As in `a, b and c`.
pub(crate) fn listed(items: impl IntoIterator<Item: Display>) -> String {
    joined(items, "and")
}

pub(crate) fn joined(items: impl IntoIterator<Item: Display>, word: &str) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {word} {last}", items.join(", ")) }
}
