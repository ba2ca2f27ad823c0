//! What the command does about Ctrl-C and its kind.
//!
//! A thread waits for the signal, so a running program need not look for it. By default, what has been printed is
//! then written out. A command that has more to say asks for an [`interrupt`], and comes to its own end. Either
//! way the process ends by that signal, as a shell expects, and never in the middle of replacing a file.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
#[cfg(unix)]
mod wild_access;

use std::ffi::c_int;
use std::sync::{Mutex, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use ilbox::Interrupt;

use crate::terminal;
use system::{Signals, Stream};

/// How long a full pipe is waited for, after a signal.
const TIME_TO_READ: Duration = Duration::from_secs(1);
/// How long a command may take to end. It cannot stop during a collection, and a full one can take seconds.
const TIME_TO_END: Duration = Duration::from_secs(10);
const BETWEEN_LOOKS: Duration = Duration::from_millis(20);

static SIGNALS: OnceLock<Signals> = OnceLock::new();
static IS_WATCHING: OnceLock<bool> = OnceLock::new();
static RECEIVED: OnceLock<c_int> = OnceLock::new();
static INTERRUPT: OnceLock<Interrupt> = OnceLock::new();
static MAY_END: Mutex<()> = Mutex::new(());

/// Readies the process. Until something calls [`watch`], a signal ends it at once, and nothing is lost by that.
pub fn prepare() {
    system::prepare();
    // Later there might be no room for a thread.
    if system::has_few_addresses() {
        watch();
    }
}

/// Takes over the signals, and says whether it could. It must be called before any other thread starts.
pub fn watch() -> bool {
    *IS_WATCHING.get_or_init(|| {
        let signals = SIGNALS.get_or_init(Signals::hold);
        system::start_thread(|| respond(signals)).map_err(|_| signals.release()).is_ok()
    })
}

/// Has the command say so, if a trusted program touches memory that is not its own. Windows reports that itself.
pub fn explain_wild_accesses() {
    #[cfg(unix)]
    wild_access::explain();
}

/// From now on a signal triggers this, and the command is left to report and to [`exit`].
pub fn interrupt() -> Interrupt {
    watch();
    INTERRUPT.get_or_init(Interrupt::default).clone()
}

/// The status that a shell will show for the signal that has come, if one has.
pub fn status() -> Option<i32> {
    RECEIVED.get().map(|signal| 128 + signal)
}

/// Does `work`, which no signal cuts short.
pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    watch();
    let _held = MAY_END.lock();
    work()
}

/// Ends the process with this status, or by the signal if one has come.
pub fn exit(status: i32) -> ! {
    // Ctrl-C also ends the rest of a pipeline, which can bring the command here before the signal has been read.
    SIGNALS.get().map(Signals::release);
    RECEIVED.get().map_or_else(|| std::process::exit(status), |&signal| end_by(signal))
}

fn end_by(signal: c_int) -> ! {
    let _held = MAY_END.lock();
    let _ = signal_hook::low_level::emulate_default_handler(signal);
    std::process::exit(128 + signal)
}

fn respond(signals: &Signals) {
    let signal = *RECEIVED.get_or_init(|| signals.wait());
    let interrupt = INTERRUPT.get();
    if let Some(interrupt) = interrupt {
        interrupt.trigger();
        signals.abandon(Stream::Input);
    } else {
        let finish = move || {
            terminal::close_output();
            end_by(signal)
        };
        // Writing may block, so this thread stays free to keep the time.
        if thread::Builder::new().spawn(finish).is_err() {
            finish();
        }
    }
    let began = Instant::now();
    while began.elapsed() < TIME_TO_END {
        thread::sleep(BETWEEN_LOOKS);
        if !Stream::Output.has_room_within(TIME_TO_READ) {
            system::warn("warning: standard output is not being read, so its end is lost\n");
            if interrupt.is_none() {
                end_by(signal);
            }
            signals.abandon(Stream::Output);
        }
        if !Stream::Errors.has_room_within(TIME_TO_READ) {
            signals.abandon(Stream::Errors);
        }
    }
    system::warn("warning: ilbox could not finish in time, so its output is cut short\n");
    end_by(signal)
}
