//! Telling whether two names lead to one file.

use std::path::{Path, PathBuf};

/// A file or a pipe, whatever it is called. A terminal or `/dev/null` has none, as it can take any number of results.
#[derive(PartialEq, Eq)]
pub enum Identity {
    #[cfg(unix)]
    Numbered { device: u64, inode: u64 },
    /// For a file that has yet to be made, and where files have no numbers.
    Named(PathBuf),
}

impl Identity {
    pub fn of_path(path: &Path) -> Option<Self> {
        #[cfg(unix)]
        if let Ok(existing) = path.metadata() {
            return Self::of_existing(&existing);
        }
        let path = std::path::absolute(link_target(path)).ok()?;
        let in_real_folder = || Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?));
        path.canonicalize().ok().or_else(in_real_folder).map(Self::Named)
    }

    #[cfg(unix)]
    pub fn of_stream(stream: impl std::os::fd::AsFd) -> Option<Self> {
        Self::of_existing(&std::fs::File::from(stream.as_fd().try_clone_to_owned().ok()?).metadata().ok()?)
    }

    #[cfg(not(unix))]
    pub fn of_stream<Stream>(_stream: Stream) -> Option<Self> {
        None
    }

    #[cfg(unix)]
    fn of_existing(file: &std::fs::Metadata) -> Option<Self> {
        use std::os::unix::fs::{FileTypeExt, MetadataExt};

        let holds_one_result = file.is_file() || file.file_type().is_fifo();
        holds_one_result.then(|| Self::Numbered { device: file.dev(), inode: file.ino() })
    }
}

/// Where a chain of symbolic links ends, whether or not there is a file.
pub fn link_target(path: &Path) -> PathBuf {
    /// More than any system follows.
    const LONGEST_CHAIN: usize = 64;

    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(LONGEST_CHAIN).last().unwrap_or_default()
}
