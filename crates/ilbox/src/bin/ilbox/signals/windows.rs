//! Signals on Windows, which has only Ctrl-C. That ends a read of the console by itself, and a full pipe is
//! waited for until the command's time is up.

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{io, thread};

use signal_hook::consts::SIGINT;
use signal_hook::{SigId, flag, low_level};

pub fn prepare() {}

pub fn has_few_addresses() -> bool {
    false
}

pub struct Signals {
    has_come: Arc<AtomicBool>,
    handler: Option<SigId>,
}

impl Signals {
    pub fn hold() -> Self {
        let has_come = Arc::new(AtomicBool::new(false));
        Self { handler: flag::register(SIGINT, has_come.clone()).ok(), has_come }
    }

    /// Lets Ctrl-C end the process, at once if it has been pressed.
    pub fn release(&self) {
        self.handler.map(low_level::unregister);
        let _ = flag::register_conditional_default(SIGINT, Arc::new(AtomicBool::new(true)));
        if self.has_come.load(Ordering::SeqCst) {
            let _ = low_level::emulate_default_handler(SIGINT);
        }
    }

    pub fn wait(&self) -> c_int {
        while !self.has_come.load(Ordering::SeqCst) {
            thread::sleep(super::BETWEEN_LOOKS);
        }
        SIGINT
    }

    pub fn abandon(&self, _stream: Stream) {}
}

pub fn start_thread(work: impl FnOnce() + Send + 'static) -> io::Result<()> {
    thread::Builder::new().spawn(work).map(drop)
}

pub enum Stream {
    Input,
    Output,
    Errors,
}

impl Stream {
    pub fn has_room_within(self, _time: Duration) -> bool {
        true
    }
}

/// Writes to standard error, and waits only a moment for its reader.
pub fn warn(line: &'static str) {
    if start_thread(|| crate::terminal::note(line.trim_end())).is_ok() {
        thread::sleep(super::BETWEEN_LOOKS);
    }
}
