//! How a run ended, in one word.

use crate::{Error, ErrorKind};

/// How a run ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// `Main` returned, or the program called `Environment.Exit`.
    #[default]
    Completed,
    /// Nothing caught an exception.
    Exception,
    /// The program reached a limit.
    Limit,
    /// The program needs something that ilbox does not do.
    Refused,
    /// A stream failed, or a collector of your own, or ilbox itself.
    Failed,
    /// It was stopped from outside, by a signal or an [`Interrupt`](crate::Interrupt).
    Interrupted,
    /// Its threads waited for what would never come.
    Deadlock,
}

impl Outcome {
    /// With the status that `ilbox run` would exit with.
    pub(crate) fn of(ending: &Result<i32, Error>) -> (Outcome, i32) {
        let error = match ending {
            Ok(code) => return (Outcome::Completed, *code),
            Err(error) => error,
        };
        let outcome = match error.kind {
            ErrorKind::UnhandledException => Outcome::Exception,
            ErrorKind::Deadlock => Outcome::Deadlock,
            ErrorKind::Limit => Outcome::Limit,
            ErrorKind::Refused => Outcome::Refused,
            ErrorKind::Io(_) | ErrorKind::CorruptHeap | ErrorKind::Collector => Outcome::Failed,
            ErrorKind::Interrupted => Outcome::Interrupted,
        };
        (outcome, error.exit_code())
    }

    /// As JSON has it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Outcome::Completed => "completed",
            Outcome::Exception => "exception",
            Outcome::Deadlock => "deadlock",
            Outcome::Limit => "limit",
            Outcome::Refused => "refused",
            Outcome::Failed => "failed",
            Outcome::Interrupted => "interrupted",
        }
    }
}
