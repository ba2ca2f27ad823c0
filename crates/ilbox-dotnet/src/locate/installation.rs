//! Finding an installed .NET, as the `dotnet` host does.

use std::path::{Path, PathBuf};

use semver::Version;

use super::platform::{Surroundings, architecture};
use super::{files, listed};

/// The only major version whose class library the plugs fit.
const MAJOR: u64 = 10;
const RUNTIME: &str = "Microsoft.NETCore.App";
const MAX_REGISTRATION_BYTES: usize = 1 << 20;

/// An installed .NET 10.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Installation {
    shared: PathBuf,
    runtime_folder: PathBuf,
    version: String,
}

/// Why there is no .NET to run on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoRuntime {
    /// A variable names a folder without .NET 10. No other folder is tried, since the user chose this one.
    #[error(
        "{variable} is {}, which holds {}. Set it to the folder of a .NET {MAJOR}, which has `shared/{RUNTIME}` in it, or unset it.",
        folder.display(),
        if versions.is_empty() { "no .NET runtime".into() } else { format!(".NET {} but not .NET {MAJOR}", listed(versions)) }
    )]
    WrongRoot {
        /// `DOTNET_ROOT`, or its form for this processor.
        variable: String,
        /// Its value.
        folder: PathBuf,
        /// The runtimes that are there.
        versions: Vec<String>,
    },
    /// Only other versions are installed.
    #[error(
        "ilbox needs .NET {MAJOR}, and found only {}. {}",
        listed(found.iter().map(|(folder, versions)| format!("{} in {}", listed(versions), folder.display()))),
        advice()
    )]
    OtherVersions {
        /// Each installation, with its runtimes.
        found: Vec<(PathBuf, Vec<String>)>,
    },
    /// None is installed.
    #[error(
        "ilbox found no .NET runtime. DOTNET_ROOT is not set, and it looked for `dotnet` on PATH and in {}. {}",
        listed(looked.iter().map(|folder| folder.display())),
        advice()
    )]
    NotInstalled {
        /// The folders that were tried.
        looked: Vec<PathBuf>,
    },
}

fn advice() -> String {
    format!("Install .NET {MAJOR} from https://dot.net, or set DOTNET_ROOT to the folder that holds it.")
}

impl Installation {
    /// Looks where `DOTNET_ROOT_<ARCH>` or `DOTNET_ROOT` says. If neither is set, it takes the first .NET 10 among:
    /// `dotnet` on `PATH`, `/etc/dotnet/install_location`, the system's usual folders, and `~/.dotnet`.
    ///
    /// # Errors
    /// If there is no .NET 10 there.
    pub fn find() -> Result<Self, NoRuntime> {
        Self::find_in(&Surroundings::of_process())
    }

    pub(super) fn find_in(surroundings: &Surroundings) -> Result<Self, NoRuntime> {
        let installed = |root: &Path| -> Vec<_> {
            versions(&root.join("shared").join(RUNTIME)).iter().map(Version::to_string).collect()
        };
        for variable in [format!("DOTNET_ROOT_{}", architecture().to_uppercase()), "DOTNET_ROOT".into()] {
            if let Some(folder) = surroundings.path_in(&variable) {
                return Self::at(&folder).ok_or_else(|| NoRuntime::WrongRoot {
                    variable,
                    versions: installed(&folder),
                    folder,
                });
            }
        }
        let registered = surroundings.registrations().into_iter().filter_map(|file| registered_root(&file));
        let mut looked = Vec::new();
        for root in surroundings.hosts().chain(registered).chain(surroundings.usual_folders()) {
            if let Some(installation) = Self::at(&root) {
                return Ok(installation);
            }
            if !looked.contains(&root) {
                looked.push(root);
            }
        }
        let found = looked.iter().map(|root| (root.clone(), installed(root)));
        let found: Vec<_> = found.filter(|(_, versions)| !versions.is_empty()).collect();
        Err(if found.is_empty() {
            NoRuntime::NotInstalled { looked }
        } else {
            NoRuntime::OtherVersions { found }
        })
    }

    /// The highest .NET 10 under a folder such as `DOTNET_ROOT` names. Any release comes before a preview.
    pub fn at(root: &Path) -> Option<Self> {
        // The program may change the current folder.
        let shared = std::path::absolute(root).ok()?.join("shared");
        let version = best_version(&shared.join(RUNTIME), MAJOR)?;
        Some(Self { runtime_folder: shared.join(RUNTIME).join(&version), shared, version })
    }

    /// The folder of the `dotnet` command.
    pub(crate) fn root(&self) -> &Path {
        self.shared.parent().unwrap_or(&self.shared)
    }

    /// The folder of `System.Private.CoreLib.dll`.
    pub fn runtime_folder(&self) -> &Path {
        &self.runtime_folder
    }

    /// As in `10.0.1`.
    pub fn version(&self) -> &str {
        &self.version
    }

    /// The folder of each shared framework: the runtime, those that a program names with a version, and the rest.
    /// Beside each is whether the program refers to it.
    pub(super) fn frameworks<'a>(
        &self,
        named: impl Iterator<Item = (&'a str, &'a str)>,
    ) -> Vec<(PathBuf, bool)> {
        let installed = files::entries(&self.shared);
        let named = named.filter_map(|(name, version)| {
            let name = installed.iter().find(|each| each.eq_ignore_ascii_case(name))?;
            Some((name, Version::parse(version).map_or(MAJOR, |version| version.major)))
        });
        // One that is older than the runtime is used only if it cannot roll forward.
        let named = named.flat_map(|(name, major)| [(name, major.max(MAJOR), true), (name, major, true)]);
        let (mut folders, mut taken) =
            (vec![(self.runtime_folder.clone(), true)], vec![self.shared.join(RUNTIME)]);
        for (name, major, is_named) in named.chain(installed.iter().map(|name| (name, MAJOR, false))) {
            let framework = self.shared.join(name);
            if !taken.contains(&framework)
                && let Some(version) = best_version(&framework, major)
            {
                folders.push((framework.join(version), is_named));
                taken.push(framework);
            }
        }
        folders
    }
}

fn registered_root(file: &Path) -> Option<PathBuf> {
    let text = String::from_utf8(files::read(file, MAX_REGISTRATION_BYTES).ok()?).ok()?;
    text.lines().next().map(str::trim).filter(|line| !line.is_empty()).map(PathBuf::from)
}

/// The installed versions of a framework, lowest first. Uninstalling one can leave an empty folder.
fn versions(framework: &Path) -> Vec<Version> {
    let version = |name: &std::ffi::OsString| {
        let version = Version::parse(name.to_str()?).ok()?;
        framework.join(name).read_dir().ok()?.next().map(|_| version)
    };
    let mut versions: Vec<_> = files::entries(framework).iter().filter_map(version).collect();
    versions.sort();
    versions
}

fn best_version(framework: &Path, major: u64) -> Option<String> {
    let suitable = versions(framework).into_iter().filter(|version| version.major == major);
    // Of equals, the last is taken.
    suitable.max_by_key(|version| version.pre.is_empty()).map(|version| version.to_string())
}
