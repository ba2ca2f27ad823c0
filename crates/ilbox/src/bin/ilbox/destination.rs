//! Where a command writes a result.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::terminal;

/// A file, or standard output for `-`.
#[derive(Clone)]
pub struct Destination(PathBuf);

impl From<std::ffi::OsString> for Destination {
    fn from(path: std::ffi::OsString) -> Self {
        Self(path.into())
    }
}

impl Destination {
    pub fn is_standard_output(&self) -> bool {
        self.0.as_os_str() == "-"
    }

    /// Whether writing here would replace the file at `other`, or the one that is about to be written there.
    pub fn is_same_file(&self, other: &Path) -> bool {
        let real = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
        let is_replaced = !self.is_standard_output() && self.0.metadata().map_or(true, |it| it.is_file());
        is_replaced && real(&self.0) == real(other)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Writes the whole text, or leaves an earlier file as it was.
    pub fn write(&self, text: &str) -> io::Result<()> {
        if self.is_standard_output() {
            return terminal::print(text);
        }
        let named = |error: io::Error| {
            io::Error::new(error.kind(), format!("cannot write {}: {error}", self.0.display()))
        };
        replace(&self.0, text).map_err(named)
    }
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    // A link stays a link, and a device or a pipe is written to as it is.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let existing = path.metadata().ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        return std::fs::write(path, text);
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut draft = tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
    draft.write_all(text.as_bytes())?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.persist(path).map(drop).map_err(|error| error.error)
}
