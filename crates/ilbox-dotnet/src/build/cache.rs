//! The folder that keeps builds, which any number of processes share.
//!
//! Each source has a *shelf* of numbered *slots*, and a slot holds one build. There is a second slot only when the source
//! changes while a program still runs from the first. So a program's path is nearly always the same, and its length
//! always is, which a program that asks for it would show in its counts.
//!
//! Invariant: a slot is looked at, filled or removed only under its shelf's lock, and is filled or removed only under its
//! own exclusive lock too. Whoever runs from it holds that lock shared.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use sha2::{Digest, Sha256};

use super::BuildError;
use super::source::{check_usable, real_folder};
use crate::locate::entries;

/// Names the folder, in place of `ilbox` in the user's cache folder.
pub(super) const VARIABLE: &str = "ILBOX_CACHE";

pub(super) const MOST_BUILDS: usize = 100;
const MOST_BYTES: u64 = 1 << 30;
const LONGEST_UNUSED: Duration = Duration::from_secs(30 * 24 * 60 * 60);

const KEY_DIGITS: usize = 16;
/// A lock's file can never be safely removed, so shelves share 256 of them by the start of their keys.
const LOCK_DIGITS: usize = 2;
const SLOT_DIGITS: usize = 2;
/// A slot's lock. Its time is that of the slot's last use.
const IN_USE: &str = "in-use";

pub(super) struct Cache {
    folder: PathBuf,
}

/// The slots of one source, which no other process can touch while this lives.
pub(super) struct Shelf<'a> {
    cache: &'a Cache,
    key: String,
    _lock: File,
}

#[derive(Debug)]
pub(super) struct Slot {
    folder: PathBuf,
    lock: File,
}

impl Cache {
    pub fn open() -> Result<Self, BuildError> {
        let chosen = std::env::var_os(VARIABLE).filter(|it| !it.is_empty()).map(PathBuf::from);
        Self::at(&chosen.or_else(usual_folder).ok_or(BuildError::NoCache)?)
    }

    pub fn at(root: &Path) -> Result<Self, BuildError> {
        let folder = root.join("builds");
        let made = fs::create_dir_all(folder.join("locks")).and_then(|()| real_folder(&folder));
        let folder = made.map_err(|cause| BuildError::Cache { folder: root.into(), cause })?;
        check_usable(&folder)?;
        Ok(Self { folder })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn failure(&self, cause: io::Error) -> BuildError {
        BuildError::Cache { folder: self.folder.clone(), cause }
    }

    /// Waits for any process that is building the same source.
    pub fn shelf(&self, source: &Path) -> Result<Shelf<'_>, BuildError> {
        let mut key = format!("{:x}", Sha256::digest(source.as_os_str().as_encoded_bytes()));
        key.truncate(KEY_DIGITS);
        let lock = self.shelf_lock(&key).and_then(|lock| lock.lock().map(|()| lock));
        Ok(Shelf { cache: self, key, _lock: lock.map_err(|error| self.failure(error))? })
    }

    fn shelf_lock(&self, key: &str) -> io::Result<File> {
        open_lock(&self.folder.join("locks").join(&key[..LOCK_DIGITS]))
    }

    /// The names of the slots. Nothing else in the folder is ever removed.
    fn names(&self) -> impl Iterator<Item = String> {
        let is_slot = |name: &String| {
            name.len() == KEY_DIGITS + SLOT_DIGITS && name.bytes().all(|digit| digit.is_ascii_hexdigit())
        };
        entries(&self.folder).into_iter().filter_map(|name| name.into_string().ok()).filter(is_slot)
    }

    /// Removes the builds that are past a limit, counting from the last used. One that is in use stays.
    pub fn trim(&self) {
        let last_use = |name: &str| self.folder.join(name).join(IN_USE).metadata()?.modified();
        let mut slots: Vec<_> =
            self.names().map(|name| (last_use(&name).unwrap_or(SystemTime::UNIX_EPOCH), name)).collect();
        slots.sort();
        let mut bytes = 0;
        for (newer, (used, name)) in slots.into_iter().rev().enumerate() {
            bytes += bytes_in(&self.folder.join(&name));
            let is_old = used.elapsed().is_ok_and(|unused| unused > LONGEST_UNUSED);
            if newer >= MOST_BUILDS || bytes > MOST_BYTES || is_old {
                // What cannot go now is tried again after the next build.
                let _ = self.remove(&name);
            }
        }
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        let (shelf, folder) = (self.shelf_lock(name)?, self.folder.join(name));
        shelf.try_lock()?;
        open_lock(&folder.join(IN_USE))?.try_lock()?;
        fs::remove_dir_all(folder)
    }
}

impl Shelf<'_> {
    /// Those that are not being written, each with a shared lock.
    pub fn slots(&self) -> impl Iterator<Item = Slot> {
        self.cache.names().filter(|name| name.starts_with(&self.key)).filter_map(|name| {
            let slot = Slot::open(self.cache.folder.join(name)).ok()?;
            slot.lock.try_lock_shared().ok()?;
            let _ = slot.lock.set_modified(SystemTime::now());
            Some(slot)
        })
    }

    /// The first that nobody uses, emptied, with an exclusive lock.
    pub fn empty_slot(&self) -> Result<Slot, BuildError> {
        let take = || {
            for number in 0..=u8::MAX {
                let folder = self.cache.folder.join(format!("{}{number:0SLOT_DIGITS$x}", self.key));
                match Slot::open(folder.clone())?.lock.try_lock() {
                    Err(TryLockError::WouldBlock) => continue,
                    locked => locked?,
                }
                fs::remove_dir_all(&folder)?;
                let slot = Slot::open(folder)?;
                slot.lock.lock()?;
                return fs::create_dir(slot.output()).map(|()| slot);
            }
            Err(io::Error::other("too many builds of this program are running"))
        };
        take().map_err(|error| self.cache.failure(error))
    }
}

impl Slot {
    fn open(folder: PathBuf) -> io::Result<Self> {
        fs::create_dir_all(&folder)?;
        Ok(Self { lock: open_lock(&folder.join(IN_USE))?, folder })
    }

    /// The folder of the program and its dependencies.
    pub fn output(&self) -> PathBuf {
        self.folder.join("app")
    }

    /// The folder of what only the build needs.
    pub fn work(&self) -> PathBuf {
        self.folder.join("work")
    }

    pub fn record(&self) -> PathBuf {
        self.folder.join("record.json")
    }

    pub fn clear_work(&self) {
        let _ = fs::remove_dir_all(self.work());
    }

    /// When it was emptied, by the clock that stamps files.
    pub fn began(&self) -> SystemTime {
        self.lock.metadata().and_then(|it| it.modified()).unwrap_or(SystemTime::UNIX_EPOCH)
    }

    /// An empty file that carries the lock. A build that has it for its input keeps the slot, even if it outlives ilbox.
    pub fn held_input(&self) -> io::Result<File> {
        self.lock.try_clone()
    }

    /// Lets others run from it too.
    pub fn share(&self) -> io::Result<()> {
        self.lock.unlock().and_then(|()| self.lock.lock_shared())
    }
}

fn open_lock(path: &Path) -> io::Result<File> {
    File::options().read(true).write(true).create(true).truncate(false).open(path)
}

#[cfg(any(unix, windows))]
fn usual_folder() -> Option<PathBuf> {
    use etcetera::BaseStrategy;

    Some(etcetera::choose_base_strategy().ok()?.cache_dir().join("ilbox"))
}

#[cfg(any(unix, windows))]
fn bytes_in(folder: &Path) -> u64 {
    walkdir::WalkDir::new(folder).into_iter().flatten().flat_map(|it| it.metadata()).map(|it| it.len()).sum()
}

#[cfg(not(any(unix, windows)))]
fn usual_folder() -> Option<PathBuf> {
    None
}

#[cfg(not(any(unix, windows)))]
fn bytes_in(_folder: &Path) -> u64 {
    0
}
