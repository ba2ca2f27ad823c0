//! A program that is built from its source.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ilbox_dotnet::{BuildError, Built};

use super::{Loaded, unreadable};
use crate::{Error, ErrorKind, Options};

impl Loaded {
    /// Whether a path is for [`Self::build`].
    pub fn is_source(path: &Path) -> bool {
        ilbox_dotnet::is_source(path)
    }

    /// Builds source, unless it is unchanged, and puts the program on .NET's library.
    pub fn build(path: &Path) -> Result<Self, Error> {
        let built = Built::of(path)?;
        let assembly = built.assembly();
        let file =
            File::open(&assembly).map_err(|error| unreadable(&assembly.display().to_string(), &error))?;
        let program = Self::read(&path.display().to_string(), Some(&assembly), file)?;
        Self { built: Some(Arc::new(built)), ..program }.on_library(&Options::default())
    }

    /// The user's files that it was built from.
    pub fn built_from(&self) -> Vec<PathBuf> {
        self.built.as_ref().map_or_else(Vec::new, |built| built.files())
    }

    /// Where a project's build has put it.
    pub(crate) fn project_output(&self) -> Option<PathBuf> {
        self.built.as_ref()?.project_output()
    }

    /// What its build warned of.
    pub fn build_warnings(&self) -> &[String] {
        self.built.as_ref().map_or(&[], |built| built.warnings())
    }
}

/// Why a path could not be opened. For source, its mistakes as IL would not help.
pub(super) fn explain(path: &Path, error: Error) -> Error {
    let what = match error.kind {
        _ if path.is_dir() => "a folder",
        ErrorKind::Refused if Loaded::is_source(path) => "source",
        _ => return error,
    };
    let message = format!(
        "{} is {what}, and not IL text or an assembly. `Program::build` builds a .cs file, a project or a project's \
        folder, and trusts it.",
        path.display()
    );
    Error::new(error.kind, message)
}

impl From<BuildError> for Error {
    fn from(error: BuildError) -> Self {
        let kind = match &error {
            BuildError::Unreadable { cause, .. }
            | BuildError::NotStarted { cause, .. }
            | BuildError::Cache { cause, .. } => ErrorKind::Io(cause.kind()),
            _ => ErrorKind::Refused,
        };
        Self::new(kind, error.to_string())
    }
}
