//! What keeps an instruction from completing.

use ilbox_compile::{CompileError, Problem};
use ilbox_dotnet::system::SystemError;
use ilbox_heap::HeapError;
use ilbox_il::KnownType;
use ilbox_library::Throw;
use ilbox_types::LoadError;

use crate::Cause;

#[derive(Debug)]
pub(crate) enum Fault {
    Throw(Throw),
    /// A problem of the instruction that is running.
    Problem(Box<Problem>),
    /// A problem that the compiler found somewhere.
    Compile(Box<CompileError>),
    OutOfMemory(Option<ilbox_heap::Shortage>),
    /// Machine code has asked for what only the interpreter may do, which will run the op again.
    Declined,
    /// End the run.
    Stop(Box<Cause>),
}

pub(crate) type Faulty<T = ()> = Result<T, Fault>;

impl Fault {
    pub fn throw(exception: KnownType, message: impl Into<String>) -> Self {
        Self::Throw(Throw::new(exception, message))
    }

    pub fn invalid(message: impl Into<String>) -> Self {
        Problem::Invalid(message.into()).into()
    }

    pub fn argument(message: &str) -> Self {
        Self::throw(KnownType::ArgumentException, message)
    }

    pub fn out_of_range() -> Self {
        Self::Throw(Throw::OUT_OF_RANGE)
    }
}

/// An exception that an instruction throws with its default message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trap {
    NullReference,
    IndexOutOfRange,
    DivideByZero,
    Overflow,
    ArrayTypeMismatch,
}

impl From<Trap> for Fault {
    fn from(trap: Trap) -> Self {
        let exception = match trap {
            Trap::NullReference => KnownType::NullReferenceException,
            Trap::IndexOutOfRange => KnownType::IndexOutOfRangeException,
            Trap::DivideByZero => KnownType::DivideByZeroException,
            Trap::Overflow => KnownType::OverflowException,
            Trap::ArrayTypeMismatch => KnownType::ArrayTypeMismatchException,
        };
        Self::Throw(Throw { exception, message: None })
    }
}

impl From<Throw> for Fault {
    fn from(throw: Throw) -> Self {
        Self::Throw(throw)
    }
}

impl From<Problem> for Fault {
    fn from(problem: Problem) -> Self {
        Self::Problem(Box::new(problem))
    }
}

impl From<LoadError> for Fault {
    fn from(error: LoadError) -> Self {
        Problem::Load(error).into()
    }
}

impl From<SystemError> for Fault {
    fn from(error: SystemError) -> Self {
        LoadError::gap(error.to_string()).into()
    }
}

impl From<Cause> for Fault {
    fn from(cause: Cause) -> Self {
        Self::Stop(Box::new(cause))
    }
}

impl From<HeapError> for Fault {
    fn from(error: HeapError) -> Self {
        match error {
            HeapError::Corrupt(what) => Cause::Corrupt(what).into(),
            HeapError::Mistake(_) => Cause::Corrupt(error.to_string()).into(),
            HeapError::OutOfMemory(shortage) => Self::OutOfMemory(Some(shortage)),
        }
    }
}
