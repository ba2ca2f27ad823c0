//! Finding and reading files whose names come from other files, and so cannot be trusted.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// Whether joining this to a folder, on any system, names something directly inside it.
pub(super) fn is_plain_name(name: &str) -> bool {
    !matches!(name, "" | ".") && !name.contains("..") && !name.contains(['/', '\\', ':', '\0'])
}

/// A path from a manifest, unless it could leave the folder that it is joined to.
pub(super) fn relative(path: &str) -> Option<PathBuf> {
    path.split(['/', '\\']).map(|part| is_plain_name(part).then_some(part)).collect()
}

/// As for the host, a link to a program stands for the program in its own folder.
pub(super) fn behind_link(path: &Path) -> PathBuf {
    path.is_symlink().then(|| path.canonicalize().ok()).flatten().unwrap_or_else(|| path.to_owned())
}

/// The last part of a path that may have been written on another system.
pub fn file_name(recorded: &str) -> &str {
    recorded.rsplit(['/', '\\']).next().unwrap_or(recorded)
}

/// Opens only a regular file, since opening a pipe could wait for ever.
pub(super) fn open(path: &Path) -> io::Result<File> {
    if path.metadata()?.is_file() {
        File::open(path)
    } else {
        Err(io::Error::other("it is not a regular file"))
    }
}

/// Reads a regular file of at most `limit` bytes.
pub(super) fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let file = open(path)?;
    let length = file.metadata()?.len();
    if length > limit as u64 {
        return Err(io::Error::other(format!("it is past the limit of {} MiB", limit >> 20)));
    }
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(length as usize)?;
    file.take(length).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The names in a folder, sorted. One that cannot be read has none.
pub(crate) fn entries(folder: &Path) -> Vec<OsString> {
    let mut names: Vec<_> =
        folder.read_dir().into_iter().flatten().flatten().map(|it| it.file_name()).collect();
    names.sort();
    names
}

/// A folder whose files are found without regard to case.
#[derive(Debug)]
pub(super) struct Folder {
    pub path: PathBuf,
    /// By lower-case name. It is listed only when an exact name misses.
    files: OnceLock<BTreeMap<String, Vec<OsString>>>,
}

impl Folder {
    pub fn new(path: PathBuf) -> Self {
        Self { path, files: OnceLock::new() }
    }

    /// The regular file with this plain name.
    pub fn file(&self, name: &str) -> Option<PathBuf> {
        let regular = |name: &Path| Some(self.path.join(name)).filter(|path| path.is_file());
        regular(name.as_ref()).or_else(|| {
            let spellings = self.files.get_or_init(|| self.list()).get(&name.to_lowercase())?;
            spellings.iter().find_map(|name| regular(name.as_ref()))
        })
    }

    /// The names of its `.dll` files, without that.
    pub fn assemblies(&self) -> impl Iterator<Item = String> + use<> {
        entries(&self.path).into_iter().filter_map(|name| Some(name.to_str()?.strip_suffix(".dll")?.into()))
    }

    fn list(&self) -> BTreeMap<String, Vec<OsString>> {
        let mut files = BTreeMap::<_, Vec<_>>::new();
        for name in entries(&self.path) {
            files.entry(name.to_string_lossy().to_lowercase()).or_default().push(name);
        }
        files
    }
}
