//! What the search for .NET must know about the operating system.
//!
//! Every branch is compiled everywhere, so that one system checks them all.

use std::env::consts::{ARCH, EXE_SUFFIX};
use std::ffi::OsString;
use std::path::PathBuf;

/// What a search reads from outside, so that a test can supply its own.
pub(super) struct Surroundings<'a> {
    pub variables: &'a dyn Fn(&str) -> Option<OsString>,
    /// The folder that holds `etc` and `usr`.
    pub root: PathBuf,
}

/// The processor, as .NET names it.
pub(super) fn architecture() -> &'static str {
    match ARCH {
        "x86_64" => "x64",
        "aarch64" => "arm64",
        "powerpc64" => "ppc64le",
        other => other,
    }
}

/// The runtime identifiers whose assets suit this system, best first.
pub(super) fn runtime_identifiers() -> Vec<String> {
    let systems: &[&str] = if cfg!(windows) {
        &["win"]
    } else if cfg!(target_os = "macos") {
        &["osx", "unix"]
    } else if cfg!(target_os = "freebsd") {
        &["freebsd", "unix"]
    } else if cfg!(target_env = "musl") {
        &["linux-musl", "linux", "unix"]
    } else {
        &["linux", "unix"]
    };
    let with_processor = |&system| [format!("{system}-{}", architecture()), String::from(system)];
    systems.iter().flat_map(with_processor).chain(["any".into()]).collect()
}

impl Surroundings<'_> {
    pub fn of_process() -> Self {
        Self { variables: &|name| std::env::var_os(name), root: "/".into() }
    }

    /// As for the host, an empty variable is not set.
    pub fn path_in(&self, variable: &str) -> Option<PathBuf> {
        (self.variables)(variable).filter(|value| !value.is_empty()).map(PathBuf::from)
    }

    fn in_home(&self, path: &str) -> Option<PathBuf> {
        Some(self.path_in(if cfg!(windows) { "USERPROFILE" } else { "HOME" })?.join(path))
    }

    /// The folder of each `dotnet` on `PATH`, once links are followed.
    pub fn hosts(&self) -> impl Iterator<Item = PathBuf> {
        let folders: Vec<_> = self.path_in("PATH").iter().flat_map(std::env::split_paths).collect();
        folders.into_iter().filter_map(|folder| {
            let host = Some(folder.join(format!("dotnet{EXE_SUFFIX}"))).filter(|host| host.is_file())?;
            Some(host.canonicalize().ok()?.parent()?.to_owned())
        })
    }

    /// The files in which an installer records where it put .NET.
    pub fn registrations(&self) -> Vec<PathBuf> {
        let names = [format!("install_location_{}", architecture()), "install_location".into()];
        if cfg!(windows) {
            Vec::new()
        } else {
            names.map(|name| self.root.join("etc/dotnet").join(name)).into()
        }
    }

    /// Where installers and package managers put .NET.
    pub fn usual_folders(&self) -> Vec<PathBuf> {
        let under_root = |folders: &[&str]| folders.iter().map(|folder| self.root.join(folder)).collect();
        let mut folders: Vec<_> = if cfg!(windows) {
            let program_files = self.path_in("ProgramFiles").map(|folder| folder.join("dotnet"));
            let own = self.path_in("LOCALAPPDATA").map(|folder| folder.join(r"Microsoft\dotnet"));
            program_files.into_iter().chain(own).collect()
        } else if cfg!(target_os = "macos") {
            under_root(&[
                "usr/local/share/dotnet",
                "opt/homebrew/opt/dotnet/libexec",
                "usr/local/opt/dotnet/libexec",
            ])
        } else {
            under_root(&[
                "usr/share/dotnet",
                "usr/lib/dotnet",
                "usr/lib64/dotnet",
                "usr/local/share/dotnet",
                "opt/dotnet",
                "snap/dotnet-sdk/current",
            ])
        };
        folders.extend(self.in_home(".dotnet"));
        folders
    }

    /// Where NuGet unpacks packages.
    pub fn package_folders(&self) -> Vec<PathBuf> {
        self.path_in("NUGET_PACKAGES").into_iter().chain(self.in_home(".nuget/packages")).collect()
    }
}
