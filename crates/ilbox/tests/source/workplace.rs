//! A user's tree, with a cache, a home and a .NET of its own.

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use tempfile::TempDir;

pub const EXE: &str = "<OutputType>Exe</OutputType>";

pub struct Workplace {
    root: PathBuf,
    pub tree: PathBuf,
    _folder: TempDir,
}

impl Workplace {
    /// It has no .NET, and no feed of packages.
    pub fn bare() -> Self {
        let folder = TempDir::new().unwrap();
        let root = folder.path().canonicalize().unwrap();
        fs::create_dir(root.join("home")).unwrap();
        let place = Self { tree: root.join("a tree, é; 木"), root, _folder: folder };
        place.feeds("");
        place
    }

    /// Its `dotnet` counts how often it is started, and then starts the one in `DOTNET_ROOT`, unless `BROKEN` is set.
    pub fn new() -> Self {
        let (place, real) =
            (Self::bare(), std::env::var("DOTNET_ROOT").expect("DOTNET_ROOT names a .NET 10 SDK"));
        let (host, starts) = (place.outside("dotnet/dotnet"), place.outside("starts"));
        fs::create_dir_all(place.outside("dotnet/sdk")).unwrap();
        symlink(Path::new(&real).join("shared"), place.outside("dotnet/shared")).unwrap();
        for sdk in fs::read_dir(Path::new(&real).join("sdk")).unwrap().flatten() {
            symlink(sdk.path(), place.outside("dotnet/sdk").join(sdk.file_name())).unwrap();
        }
        let script =
            format!("#!/bin/sh\necho >> {starts:?}\n[ -z \"$BROKEN\" ] && exec {real:?}/dotnet \"$@\"\n");
        fs::write(&host, script).unwrap();
        fs::set_permissions(host, fs::Permissions::from_mode(0o755)).unwrap();
        place
    }

    pub fn outside(&self, path: &str) -> PathBuf {
        self.root.join(path)
    }

    pub fn sdk_starts(&self) -> usize {
        fs::read(self.outside("starts")).map_or(0, |lines| lines.len())
    }

    pub fn write(&self, path: &str, text: &str) {
        let path = self.tree.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn feeds(&self, feeds: &str) {
        let sources =
            format!("<configuration><packageSources><clear />{feeds}</packageSources></configuration>");
        // NuGet cannot read it from a folder with a semicolon.
        self.write("../nuget.config", &sources);
    }

    pub fn project(&self, path: &str, properties: &str, items: &str) {
        let usual = "<TargetFramework>net10.0</TargetFramework><ImplicitUsings>enable</ImplicitUsings>";
        let body =
            format!("<PropertyGroup>{usual}{properties}</PropertyGroup><ItemGroup>{items}</ItemGroup>");
        self.write(path, &format!(r#"<Project Sdk="Microsoft.NET.Sdk">{body}</Project>"#));
    }

    /// Every file and folder of the tree, with its contents.
    pub fn contents(&self) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
        let (mut all, mut folders) = (BTreeMap::new(), vec![self.tree.clone()]);
        while let Some(folder) = folders.pop() {
            for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
                folders.extend(path.is_dir().then(|| path.clone()));
                all.insert(path.clone(), fs::read(path).ok());
            }
        }
        all
    }

    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(&self.tree).stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command.env_clear().env("PATH", "/usr/bin:/bin").env("HOME", self.outside("home"));
        command.env("DOTNET_ROOT", self.outside("dotnet"));
        command
    }

    pub fn ilbox(&self, arguments: &[&str]) -> Command {
        let mut ilbox = self.command(env!("CARGO_BIN_EXE_ilbox"));
        ilbox.args(arguments);
        ilbox
    }

    /// The standard output of a command that must succeed.
    pub fn prints(&self, arguments: &[&str]) -> String {
        succeeded(self.ilbox(arguments).output().unwrap()).0
    }

    /// The standard error of a command that must be refused.
    pub fn refuses(&self, arguments: &[&str]) -> String {
        refused(self.ilbox(arguments).output().unwrap())
    }
}

/// Standard output and standard error.
pub fn succeeded(output: Output) -> (String, String) {
    let texts = (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap());
    assert!(output.status.success(), "{}{}", texts.0, texts.1);
    texts
}

pub fn refused(output: Output) -> String {
    let errors = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), &*output.stdout), (Some(2), &b""[..]), "{errors}");
    errors
}

#[track_caller]
pub fn assert_says(text: &str, words: &str) {
    assert!(text.contains(words), "no {words:?} in:\n{text}");
}
