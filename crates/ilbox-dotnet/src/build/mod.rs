//! Builds a program from its source with the installed SDK, outside the user's tree, and only when it has changed.
//!
//! `source` finds what to build, and `cache` a folder for it. `sdk` runs the build, which `msbuild/` steers into that
//! folder. `log` learns from the build what it read, and `inputs` makes one digest of that. The next time, the same
//! digest means the same program, and the SDK is not started.
//!
//! Every build starts from an empty folder, since MSBuild would judge what is up to date by the files' times.

mod cache;
mod error;
mod inputs;
mod log;
mod sdk;
mod source;
#[cfg(test)]
mod tests;
mod wildcards;

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use cache::{Cache, Slot};
pub use error::BuildError;
use inputs::Inputs;
use sdk::Sdk;
pub use source::is_source;
use source::{Source, is_project};

/// A program that has been built. Its files stay as they are for as long as this lives.
#[derive(Debug)]
pub struct Built {
    slot: Slot,
    record: Record,
    is_of_project: bool,
}

/// It is written last, so a build that was interrupted has none.
#[derive(Debug, Deserialize, Serialize)]
struct Record {
    assembly: String,
    warnings: Vec<String>,
    inputs: Inputs,
    /// `None` if an input changed during the build, which may then have seen either form.
    digest: Option<String>,
}

impl Built {
    /// Builds a `.cs` file, a project or a project's folder, unless the cache has it. That runs the project's code.
    ///
    /// # Errors
    /// If there is not one thing to build, no SDK or no room for the cache, or the build fails.
    pub fn of(path: &Path) -> Result<Self, BuildError> {
        let (source, sdk, cache) = (Source::at(path)?, Sdk::find()?, Cache::open()?);
        let (shelf, is_of_project) = (cache.shelf(&source.file)?, is_project(&source.file));
        let digest = |inputs: &Inputs| inputs.digest(&sdk.identity(), cache.folder());
        for slot in shelf.slots() {
            if let Some(record) = Record::read(&slot)
                && record.digest == Some(digest(&record.inputs))
            {
                return Ok(Self { slot, record, is_of_project });
            }
        }
        let slot = shelf.empty_slot()?;
        let log = sdk.build(&source, &slot, cache.folder());
        slot.clear_work();
        cache.trim();
        let log = log?;
        let assembly = log.program.clone().ok_or_else(|| BuildError::NoAssembly(path.into()))?;
        let inputs = Inputs::of(&source, &log, &[sdk.root(), cache.folder()]);
        let digest = Some(digest(&inputs)).filter(|_| inputs.are_older_than(slot.began(), cache.folder()));
        let record = Record { assembly, warnings: log.warnings, inputs, digest };
        record.write(&slot).and_then(|()| slot.share()).map_err(|error| cache.failure(error))?;
        Ok(Self { slot, record, is_of_project })
    }

    /// The program's assembly. Its PDB and all that it refers to lie beside it.
    pub fn assembly(&self) -> PathBuf {
        self.slot.output().join(&self.record.assembly)
    }

    /// The folder of that assembly, with the files that a project has had copied there. A single file has none.
    pub fn project_output(&self) -> Option<PathBuf> {
        self.is_of_project.then(|| self.slot.output())
    }

    /// The user's files that it was built from.
    pub fn files(&self) -> Vec<PathBuf> {
        self.record.inputs.files()
    }

    /// The build's warnings, as it gave them.
    pub fn warnings(&self) -> &[String] {
        &self.record.warnings
    }
}

impl Record {
    fn read(slot: &Slot) -> Option<Self> {
        let record: Self = serde_json::from_slice(&fs::read(slot.record()).ok()?).ok()?;
        slot.output().join(&record.assembly).is_file().then_some(record)
    }

    fn write(&self, slot: &Slot) -> std::io::Result<()> {
        fs::write(slot.record(), serde_json::to_vec(self)?)
    }
}
