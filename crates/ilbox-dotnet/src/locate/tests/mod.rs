//! Searches in a temporary folder that stands for the whole system.

mod installation;
mod located;
mod locator;

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

const RUNTIME: &str = "shared/Microsoft.NETCore.App";

struct System(TempDir);

impl System {
    /// Has these files, all empty.
    fn with(files: &[&str]) -> Self {
        let system = Self(TempDir::new().unwrap());
        files.iter().for_each(|file| system.write(file, ""));
        system
    }

    fn path(&self, relative: &str) -> PathBuf {
        self.0.path().canonicalize().unwrap().join(relative)
    }

    fn write(&self, relative: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(relative).parent().unwrap()).unwrap();
        fs::write(self.path(relative), contents).unwrap();
    }

    fn install(&self, root: &str, version: &str) {
        self.write(&format!("{root}/{RUNTIME}/{version}/System.Private.CoreLib.dll"), "");
    }

    /// A message with this folder's own path left out.
    fn shown(&self, message: impl ToString) -> String {
        message.to_string().replace(self.path("").to_str().unwrap(), "").replace('\\', "/")
    }
}

fn compiled(name: &str) -> Vec<u8> {
    fs::read(format!("../ilbox/tests/assemblies/{name}")).unwrap()
}
