//! Reading a compiled assembly, with the files that lie around it: its PDB and its sources.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use ilbox_il::Module;
use ilbox_pe::{Document, MAX_FILE_BYTES, PdbError, ReadError};

use super::lines::Lines;
use crate::{Error, ErrorKind};

/// A file that an assembly was compiled from.
#[derive(Debug)]
pub(crate) struct SourceFile {
    pub document: Document,
    /// Where else it may be, if the assembly has been moved.
    beside: Option<PathBuf>,
    lines: OnceLock<Option<Lines>>,
}

impl SourceFile {
    /// Its text, if that is still what was compiled.
    pub fn lines(&self) -> Option<&Lines> {
        let find = || {
            let paths = [Some(Path::new(&*self.document.path)), self.beside.as_deref()];
            let on_disk =
                paths.into_iter().flatten().filter_map(contents).find(|bytes| self.document.matches(bytes));
            on_disk.or_else(|| self.document.embedded(MAX_FILE_BYTES)).map(|bytes| Lines::decode(&bytes))
        };
        self.lines.get_or_init(find).as_ref()
    }
}

/// The last part of a path that may have been written on another system.
pub(crate) fn file_name(recorded: &str) -> &str {
    recorded.rsplit(['/', '\\']).next().unwrap_or(recorded)
}

/// An assembly can name any path, so only an ordinary file of bounded size is read.
fn contents(path: &Path) -> Option<Vec<u8>> {
    path.metadata()
        .ok()
        .filter(|file| file.is_file() && (1..=MAX_FILE_BYTES as u64).contains(&file.len()))?;
    let mut bytes = Vec::new();
    File::open(path).ok()?.take(MAX_FILE_BYTES as u64).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}

/// `path` is where the assembly lies, if it came from a file.
pub(crate) fn read(
    name: &str,
    path: Option<&Path>,
    bytes: &[u8],
) -> Result<(Module, Result<Vec<SourceFile>, PdbError>), Error> {
    let beside = |recorded: &str| path.map(|path| path.with_file_name(file_name(recorded)));
    let find_pdbs = |recorded: &str| {
        let paths = [path.map(|path| path.with_extension("pdb")), beside(recorded)];
        paths.into_iter().flatten().filter_map(|path| contents(&path))
    };
    let assembly = ilbox_pe::read(bytes, find_pdbs).map_err(|error| {
        let mut message = format!("{name} {error}");
        if matches!(error, ReadError::Native(_))
            && let Some(dll) = path.and_then(hosted_assembly)
        {
            message.push_str(&format!("\nIf it is an app host, the program is in {}.", dll.display()));
        }
        Error::new(ErrorKind::Refused, message)
    })?;
    let file =
        |document: Document| SourceFile { beside: beside(&document.path), document, lines: OnceLock::new() };
    Ok((assembly.module, assembly.documents.map(|documents| documents.into_iter().map(file).collect())))
}

/// The `.dll` beside `app` or `app.exe`.
fn hosted_assembly(host: &Path) -> Option<PathBuf> {
    let name = host.file_name()?.to_str()?;
    let dll = host.with_file_name(format!("{}.dll", name.strip_suffix(".exe").unwrap_or(name)));
    dll.is_file().then_some(dll)
}
