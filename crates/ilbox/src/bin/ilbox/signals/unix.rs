//! Signals on Unix. They are blocked and waited for, so what the parent chose to ignore is never overwritten.

use std::ffi::c_int;
use std::os::fd::AsFd;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, mpsc};
use std::time::Duration;
use std::{fs, io, thread};

use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::sys::pthread::{Pthread, pthread_kill, pthread_self};
use nix::sys::resource::{RLIM_INFINITY, Resource, getrlimit, setrlimit};
use nix::sys::signal::Signal::{self, *};
use nix::sys::signal::{SigSet, SigmaskHow};
use nix::unistd;

/// Those that come from outside, and end a process by default.
const ENDING: [Signal; 8] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU];

/// Makes a write past `ulimit -f` fail as any other does.
pub fn prepare() {
    let _ = SigSet::from(SIGXFSZ).thread_block();
}

/// Whether `ulimit -v` is set.
pub fn has_few_addresses() -> bool {
    getrlimit(Resource::RLIMIT_AS).is_ok_and(|(soft, _)| soft != RLIM_INFINITY)
}

pub struct Signals {
    held: SigSet,
    /// On some systems a `Pthread` is a pointer, which threads could not share.
    main_thread: usize,
}

impl Signals {
    /// Keeps the signals from this thread, and from those that it starts.
    pub fn hold() -> Self {
        let all: SigSet = ENDING.into_iter().collect();
        let before = all.thread_swap_mask(SigmaskHow::SIG_BLOCK).unwrap_or(all);
        let held = ENDING.into_iter().filter(|&signal| !before.contains(signal)).collect();
        Self { held, main_thread: pthread_self() as usize }
    }

    /// Lets them act on this thread, at once if one is waiting.
    pub fn release(&self) {
        let _ = self.held.thread_unblock();
    }

    pub fn wait(&self) -> c_int {
        loop {
            match self.held.wait() {
                Ok(signal) if !is_ignored(signal) => return signal as c_int,
                Ok(_) | Err(nix::Error::EINTR) => {}
                Err(_) => thread::park(),
            }
        }
    }

    /// Puts `/dev/null` in a stream's place, even if the main thread is waiting on it.
    pub fn abandon(&self, stream: Stream) {
        let Ok(null) = fs::File::options().read(true).write(true).open("/dev/null") else { return };
        let _ = match stream {
            Stream::Input => unistd::dup2_stdin(null),
            Stream::Output => unistd::dup2_stdout(null),
            Stream::Errors => unistd::dup2_stderr(null),
        };
        // Any signal that has a handler makes a waiting call start again, and it then finds the new file.
        if signal_hook::flag::register(SIGURG as c_int, Arc::new(AtomicBool::new(false))).is_ok() {
            let _ = pthread_kill(self.main_thread as Pthread, SIGURG);
        }
    }
}

/// Linux delivers an ignored signal to a thread that waits for it. Other systems drop it, and have no such file.
fn is_ignored(signal: Signal) -> bool {
    let status = fs::read("/proc/self/status").unwrap_or_default();
    let status = String::from_utf8_lossy(&status);
    let mask =
        status.lines().find_map(|line| u128::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    mask.is_some_and(|mask| mask >> (signal as c_int - 1) & 1 == 1)
}

/// Starts a thread that takes next to nothing from what `ulimit -v` leaves the program.
pub fn start_thread(work: impl FnOnce() + Send + 'static) -> io::Result<()> {
    const STACK_BYTES: usize = 256 << 10;
    /// glibc reserves 64 MiB for a new thread's allocations, but does without if it cannot have them.
    const TOO_FEW_ADDRESSES: nix::libc::rlim_t = 60 << 20;

    let builder = thread::Builder::new().stack_size(STACK_BYTES);
    if !has_few_addresses() || cfg!(not(target_env = "gnu")) {
        return builder.spawn(work).map(drop);
    }
    let (soft, hard) = getrlimit(Resource::RLIMIT_AS)?;
    setrlimit(Resource::RLIMIT_AS, soft.min(TOO_FEW_ADDRESSES), hard)?;
    let (starting, started) = mpsc::channel::<()>();
    let thread = builder.spawn(|| {
        drop(starting);
        work();
    });
    let _ = started.recv();
    let _ = setrlimit(Resource::RLIMIT_AS, soft, hard);
    thread.map(drop)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stream {
    Input,
    Output,
    Errors,
}

impl Stream {
    /// Whether a write would get on, now or within that time.
    pub fn has_room_within(self, time: Duration) -> bool {
        let (output, errors) = (io::stdout(), io::stderr());
        let file = if self == Self::Errors { errors.as_fd() } else { output.as_fd() };
        let time = PollTimeout::try_from(time).unwrap_or(PollTimeout::MAX);
        poll(&mut [PollFd::new(file, PollFlags::POLLOUT)], time) != Ok(0)
    }
}

/// Writes to standard error without waiting for its reader, or for the thread that has its lock.
pub fn warn(line: &str) {
    if Stream::Errors.has_room_within(Duration::ZERO) {
        let _ = unistd::write(io::stderr(), line.as_bytes());
    }
}
