//! The assemblies that a program brings with it, beside it or in packages.

use std::path::{Path, PathBuf};

use ilbox_il::CORE_LIBRARY;

use super::config::Config;
use super::deps::{Asset, Dependencies};
use super::files::{self, Folder};

/// The assemblies of the runtime, in lower case. A name counts with every longer one that goes on with a dot.
const RUNTIME_NAMES: [&str; 7] = [
    "system",
    "mscorlib",
    "netstandard",
    "windowsbase",
    "microsoft.csharp",
    "microsoft.visualbasic",
    "microsoft.win32",
];

#[derive(Debug)]
pub(super) struct App {
    folder: Folder,
    pub config: Config,
    /// Or why they cannot be read.
    pub dependencies: Result<Dependencies, String>,
    package_folders: Vec<PathBuf>,
}

impl App {
    pub fn read(program: &Path, package_folders: &[PathBuf]) -> Self {
        let program = &*files::behind_link(program);
        let folder = program.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(".".as_ref());
        let config = Config::of(program);
        Self {
            folder: Folder::new(folder.to_owned()),
            dependencies: Dependencies::of(program),
            package_folders: package_folders
                .iter()
                .chain(&config.probing_paths)
                .flat_map(std::path::absolute)
                .collect(),
            config,
        }
    }

    /// What the `.deps.json` says about an assembly.
    pub fn asset(&self, assembly: &str) -> Option<&Asset> {
        self.dependencies.as_ref().ok()?.assets.get(&assembly.to_lowercase())
    }

    /// Of the assemblies that it may have, sorted. One can be there in two spellings.
    pub fn names(&self) -> Vec<String> {
        let listed = self.dependencies.iter().flat_map(|it| it.assets.keys().cloned());
        let mut names: Vec<_> = listed.chain(self.folder.assemblies()).collect();
        names.sort();
        names
    }

    /// The program's own file of an assembly. Each folder that is tried is added to `looked`.
    pub fn find(&self, assembly: &str, looked: &mut Vec<PathBuf>) -> Option<PathBuf> {
        let listed = self.asset(assembly).into_iter().flat_map(|asset| {
            let packaged =
                self.package_folders.iter().filter_map(|it| Some(it.join(asset.packaged.as_ref()?)));
            [self.folder.path.join(&asset.local)].into_iter().chain(packaged)
        });
        let mut try_in = |folder: &Folder, name: &str| {
            if !looked.contains(&folder.path) {
                looked.push(folder.path.clone());
            }
            folder.file(name)
        };
        let mut listed = listed
            .filter_map(|path| try_in(&Folder::new(path.parent()?.into()), path.file_name()?.to_str()?));
        listed.next().or_else(|| {
            ["dll", "exe"]
                .iter()
                .find_map(|extension| try_in(&self.folder, &format!("{assembly}.{extension}")))
        })
    }

    /// Whether a file of this name would be the runtime's, which a self-contained program has a copy of.
    pub fn is_runtime_file(&self, assembly: &str) -> bool {
        let name = assembly.to_lowercase();
        let is_like =
            |stem| name.strip_prefix(stem).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'));
        assembly.eq_ignore_ascii_case(CORE_LIBRARY)
            || self.asset(assembly).is_none()
                && match &self.dependencies {
                    Ok(listed) if !listed.of_runtime.is_empty() => listed.of_runtime.contains(&name),
                    // With no list of them, only their names tell.
                    _ => {
                        RUNTIME_NAMES.into_iter().any(is_like)
                            && self.folder.file(&format!("{CORE_LIBRARY}.dll")).is_some()
                    }
                }
    }
}
