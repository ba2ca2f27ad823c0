//! Opening an assembly that has been found.

use std::io;
use std::path::{Path, PathBuf};

use ilbox_pe::{MAX_FILE_BYTES, Reader};
use memmap2::Mmap;

use super::files;

/// The largest assembly that is read into memory. A framework's files are mapped, and have no limit.
pub const MAX_ASSEMBLY_BYTES: usize = 512 << 20;

/// The file of an assembly.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Located {
    /// Where it is.
    pub path: PathBuf,
    /// Whether it belongs to a shared framework of the installed .NET.
    pub is_framework: bool,
}

impl Located {
    /// Maps a framework's file. Any other is read, since a build may rewrite it, and brings its PDB.
    ///
    /// # Errors
    /// If it cannot be read, is past [`MAX_ASSEMBLY_BYTES`], or is no assembly. The message names the file.
    pub fn open(&self) -> Result<Reader, String> {
        let name = self.path.display();
        let unreadable = |error| format!("{name} cannot be read: {error}");
        let reader = if self.is_framework {
            Reader::open(Box::new(map(&self.path).map_err(unreadable)?), |_| None)
        } else {
            let bytes = files::read(&self.path, MAX_ASSEMBLY_BYTES).map_err(unreadable)?;
            Reader::open(Box::new(bytes), |recorded| pdbs_beside(&self.path, recorded))
        };
        let reader = reader.map_err(|error| format!("{name} {error}"))?;
        if !self.is_framework && reader.is_reference_assembly() {
            return Err(format!("{name} is a reference assembly, which has no code to run"));
        }
        Ok(reader)
    }
}

#[allow(unsafe_code)]
fn map(path: &Path) -> io::Result<Mmap> {
    let file = files::open(path)?;
    // SAFETY: the file must not change while it is mapped. An installed framework's files are never rewritten: an
    // update goes into a new version's folder, and removing a file leaves its mappings intact. .NET itself maps
    // them on the same terms.
    unsafe { Mmap::map(&file) }
}

/// The contents of each file beside an assembly that could be its PDB, given the path that the compiler recorded.
/// This is the `find_pdbs` of [`ilbox_pe::read`] and [`Reader::open`].
pub fn pdbs_beside(assembly: &Path, recorded: &str) -> impl Iterator<Item = Vec<u8>> + use<> {
    let assembly = &files::behind_link(assembly);
    let same_name = assembly.with_extension("pdb");
    let recorded = Some(files::file_name(recorded)).filter(|name| files::is_plain_name(name));
    let recorded = recorded.map(|name| assembly.with_file_name(name)).filter(|path| *path != same_name);
    [same_name].into_iter().chain(recorded).filter_map(|path| read_recorded(&path))
}

/// A file that an assembly names. That can be any path, so only a regular file of bounded size is read.
pub fn read_recorded(path: &Path) -> Option<Vec<u8>> {
    files::read(path, MAX_FILE_BYTES).ok().filter(|bytes| !bytes.is_empty())
}
