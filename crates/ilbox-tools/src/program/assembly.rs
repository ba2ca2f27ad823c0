//! Reading the program's compiled assembly, with its PDB.

use std::path::{Path, PathBuf};

use ilbox_dotnet::pdbs_beside;
use ilbox_pe::{Assembly, ReadError};

use crate::{Error, ErrorKind};

/// `path` is where the assembly lies, if it came from a file.
pub(crate) fn read(name: &str, path: Option<&Path>, bytes: &[u8]) -> Result<Assembly, Error> {
    let find_pdbs = |recorded: &str| path.map(|path| pdbs_beside(path, recorded)).into_iter().flatten();
    ilbox_pe::read(bytes, find_pdbs).map_err(|error| {
        let mut message = format!("{name} {error}");
        if matches!(error, ReadError::Native(_))
            && let Some(dll) = path.and_then(hosted_assembly)
        {
            message.push_str(&format!("\nIf it is an app host, the program is in {}.", dll.display()));
        }
        Error::new(ErrorKind::Refused, message)
    })
}

/// The `.dll` beside `app` or `app.exe`.
fn hosted_assembly(host: &Path) -> Option<PathBuf> {
    let name = host.file_name()?.to_str()?;
    let dll = host.with_file_name(format!("{}.dll", name.strip_suffix(".exe").unwrap_or(name)));
    dll.is_file().then_some(dll)
}
