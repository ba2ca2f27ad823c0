//! Stopping a run from outside.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Stops runs from another thread. Put a clone in [`Options::interrupt`](crate::Options::interrupt).
///
/// A run stops at its next jump or call, with [`ErrorKind::Interrupted`](crate::ErrorKind::Interrupted), and keeps
/// its output and its counts. One that is waiting in a stream of the caller's stops when that stream returns.
#[derive(Clone, Debug, Default)]
pub struct Interrupt(pub(super) Arc<AtomicBool>);

impl Interrupt {
    /// Stops every run that has this interrupt, and any that is given it later.
    pub fn trigger(&self) {
        self.0.store(true, Ordering::SeqCst);
    }
}

/// An interrupt equals only its clones.
impl PartialEq for Interrupt {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Interrupt {}
