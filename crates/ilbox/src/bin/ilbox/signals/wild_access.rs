//! The end of a command whose trusted program has followed a wild pointer.

use std::ffi::c_int;
use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use nix::sys::signal::{SaFlags, SigAction, SigHandler, SigSet, Signal, sigaction};
use nix::unistd;

use crate::terminal;

const MESSAGE: &[u8] =
    b"error: the program's unsafe code touched memory that is not its own (an AccessViolationException on .NET). \
    If it has none, the fault is ilbox's.\n";

/// As with `dotnet`.
const STATUS: c_int = 134;

#[allow(unsafe_code)]
pub fn explain() {
    // The program may have damaged the output's buffer too, so the handler must be able to interrupt itself.
    let flags = SaFlags::SA_ONSTACK | SaFlags::SA_NODEFER;
    let action = SigAction::new(SigHandler::Handler(end), flags, SigSet::empty());
    for signal in [Signal::SIGSEGV, Signal::SIGBUS] {
        // SAFETY: the handler never returns, allocates nothing, and leaves alone a buffer that is in use. The
        // handler that it replaces is not looked at.
        let _ = unsafe { sigaction(signal, &action) };
    }
}

extern "C" fn end(_: c_int) {
    static HAS_TRIED_TO_FLUSH: AtomicBool = AtomicBool::new(false);
    if !HAS_TRIED_TO_FLUSH.swap(true, Ordering::Relaxed) {
        terminal::flush_unless_busy();
    }
    let _ = unistd::write(io::stderr(), MESSAGE);
    signal_hook::low_level::exit(STATUS)
}
