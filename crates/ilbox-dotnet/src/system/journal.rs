//! The record of what the outside told a program, so that it can run again without acting twice.
//!
//! Invariant: the outside is as the last entry left it. So a run that reaches the end can go on for real,
//! with the handles that it was replayed.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::SystemError;
use super::held::Held;

/// What the runs of one program have in common. A clone is a handle to the same journal.
///
/// Each [`System`](super::System) starts at its beginning. When the last handle is dropped, the files that
/// the program left open are closed, and the process is back in the folder where it was.
#[derive(Clone)]
pub struct Journal(Arc<Mutex<Record>>);

impl Journal {
    /// The bytes that a journal holds by default: 1 GiB.
    pub const LIMIT: usize = 1 << 30;

    /// A journal that allows no new call once it holds `limit` bytes. The call that crosses the limit is
    /// kept whole: it has been made, and must not be made again.
    pub fn with_limit(limit: usize) -> Journal {
        Journal(Arc::new(Mutex::new(Record { entries: Vec::new(), size: 0, limit, held: Held::default() })))
    }

    pub(super) fn lock(&self) -> MutexGuard<'_, Record> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Default for Journal {
    fn default() -> Journal {
        Journal::with_limit(Journal::LIMIT)
    }
}

impl std::fmt::Debug for Journal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let record = self.lock();
        f.debug_struct("Journal").field("calls", &record.entries.len()).field("bytes", &record.size).finish()
    }
}

pub(super) struct Record {
    entries: Vec<Entry>,
    size: usize,
    limit: usize,
    pub held: Held,
}

/// One call that was really made.
pub(super) struct Entry {
    pub function: &'static str,
    /// What a replayed call must agree with.
    pub inputs: Box<[u8]>,
    pub result: i64,
    pub errno: i32,
    pub outputs: Box<[Box<[u8]>]>,
}

impl Record {
    /// The entry that answers the call at `position`, or none if that call is to be made and appended.
    pub fn answer(
        &self,
        position: usize,
        function: &'static str,
        inputs: &[u8],
    ) -> Result<Option<&Entry>, SystemError> {
        match self.entries.get(position) {
            None if self.size >= self.limit => Err(SystemError::JournalFull { limit: self.limit }),
            Some(entry) if entry.function != function => {
                Err(SystemError::OtherFunction { recorded: entry.function, called: function })
            }
            Some(entry) if *entry.inputs != *inputs => Err(SystemError::OtherArguments { function }),
            entry => Ok(entry),
        }
    }

    pub fn append(&mut self, entry: Entry) {
        let outputs: usize = entry.outputs.iter().map(|piece| size_of_val(piece) + piece.len()).sum();
        self.size += size_of::<Entry>() + entry.inputs.len() + outputs;
        self.entries.push(entry);
    }
}
