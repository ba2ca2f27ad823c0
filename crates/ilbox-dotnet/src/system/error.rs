//! Why an allowed function could not be called.

/// Why [`System::call`](super::System::call) made no call. A call that fails in the operating system is
/// no error: the program learns of it from the result and errno.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum SystemError {
    #[error("native functions can be called only on 64-bit Linux, macOS and Windows")]
    Unsupported,
    #[error("cannot load the native library {file}: {reason}")]
    Library { file: String, reason: String },
    #[error("the native library {file} has no function {function}")]
    Missing { file: String, function: &'static str },
    #[error("{function} takes {expected} arguments, but was given {given}")]
    Arguments { function: &'static str, expected: usize, given: usize },
    #[error("{function} was given a callback, but native code cannot call the program")]
    Callback { function: &'static str },
    #[error("this run called {called} where the recorded run called {recorded}, so it cannot be replayed")]
    OtherFunction { recorded: &'static str, called: &'static str },
    #[error(
        "this run gave {function} other arguments than the recorded run did, so it cannot be replayed. \
        What the program does may depend on an address"
    )]
    OtherArguments { function: &'static str },
    #[error("a run that uses a memory-mapped file cannot be replayed")]
    Mapping,
    #[error("the record of what the system told the program has reached its limit of {limit} bytes")]
    JournalFull { limit: usize },
}
