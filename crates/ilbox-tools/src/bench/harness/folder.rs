//! A working directory for each trusted program, where several take turns in one process.

use std::env::{current_dir, set_current_dir};
use std::path::PathBuf;

/// Where a program's turn left the process. One that cannot change the folder needs none.
pub(super) struct Folder(Option<PathBuf>);

impl Folder {
    /// It starts in `start`, or else where the process is.
    pub fn new(is_trusted: bool, start: Option<PathBuf>) -> Self {
        Self(is_trusted.then(|| start.or_else(|| current_dir().ok())).flatten())
    }

    /// Takes a turn in this folder, and comes back. If it has been removed, the turn starts where the process is.
    pub fn within<T>(&mut self, turn: impl FnOnce() -> T) -> T {
        let Some((own, outside)) = self.0.as_ref().and_then(|own| Some((own, current_dir().ok()?))) else {
            return turn();
        };
        let _ = set_current_dir(own);
        let result = turn();
        self.0 = current_dir().ok().or(self.0.take());
        let _ = set_current_dir(outside);
        result
    }
}
