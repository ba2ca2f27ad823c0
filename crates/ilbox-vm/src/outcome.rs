//! How a run can end early, in terms that need no VM to read.

use ilbox_compile::{CompileError, Problem};
use ilbox_il::{Position, SourceLine};
use ilbox_types::{MethodId, TypeSystem};
use thiserror::Error;

use crate::ThreadName;

/// An instruction, or a method as a whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    /// As in `Program::Main`.
    pub method: String,
    /// The method belongs to the class library, so `position` is not in the program's text.
    pub in_library: bool,
    /// In the IL text.
    pub position: Position,
    /// In the source that the IL was compiled from.
    pub source: Option<SourceLine>,
    /// The instruction's opcode.
    pub opcode: Option<&'static str>,
}

impl Location {
    /// Describes an instruction of a method, or the method itself.
    pub fn of(types: &TypeSystem, method: MethodId, instruction: Option<u32>) -> Self {
        let (def, owner) = (&types.method(method).def, types.method(method).owner);
        let at = |index: u32| def.body.as_ref()?.instructions.get(index as usize);
        let instruction = instruction.and_then(at);
        Self {
            method: types.written_name(method),
            in_library: !types.is_user_type(owner),
            position: instruction.map_or(def.position, |instruction| instruction.position),
            source: instruction.or(at(0)).and_then(|instruction| instruction.source.clone()),
            opcode: instruction.map(|instruction| instruction.opcode.name()),
        }
    }
}

/// Something that the loader or the verifier found wrong with a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// What is wrong.
    pub message: String,
    /// A suggestion.
    pub help: Option<String>,
    /// In the program's IL text; the default if it lies elsewhere.
    pub position: Position,
    /// In the source that the IL was compiled from.
    pub source: Option<SourceLine>,
    /// The method or the type that has the fault, if one has.
    pub method: Option<String>,
    /// No run from the entry point can get there.
    pub is_unreachable: bool,
}

impl Finding {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            help: None,
            position: Position::default(),
            source: None,
            method: None,
            is_unreachable: false,
        }
    }

    pub(crate) fn of(types: &TypeSystem, error: &CompileError) -> Self {
        let location = Location::of(types, error.method, error.instruction);
        let definition = match &error.problem {
            Problem::Load(error) => error.position,
            _ => None,
        };
        Self {
            message: error.to_string(),
            help: help_for(&error.problem, error.position.line > 0 || definition.is_some()),
            position: definition.unwrap_or(if location.in_library {
                Position::default()
            } else {
                error.position
            }),
            source: location.source,
            method: Some(location.method),
            is_unreachable: false,
        }
    }
}

/// A compiler misspells nothing, so a program that is not IL text hears only of `--dotnet`.
pub(crate) fn help_for(problem: &Problem, is_written: bool) -> Option<String> {
    let advice: Vec<_> =
        problem.help().filter(|_| is_written).into_iter().chain(problem.dotnet_remedy()).collect();
    (!advice.is_empty()).then(|| advice.join("\n"))
}

/// A limit that a running program can reach.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum Limit {
    /// Calls nest too deeply.
    #[error("stack overflow: calls nest more than {0} deep")]
    CallDepth(usize),
    /// The frames are too large together.
    #[error("stack overflow: the frames need more than {0} bytes")]
    StackBytes(usize),
    /// The program ran for too long.
    #[error("the program took more than {0} steps, the limit set by --max-steps")]
    Steps(u64),
    /// A method or a type is too large.
    #[error("{}", .0.message)]
    Size(Finding),
}

/// One of the threads that are [`Waiting`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Waiter {
    /// Which.
    pub thread: ThreadName,
    /// What follows its name: `waits for a mutex, which thread 4 holds`.
    pub reason: String,
    /// The library's method that it waits in, and then the user's frames.
    pub trace: Vec<Location>,
    /// How many more of those there were.
    pub frames_omitted: usize,
}

/// Where the threads were when a run stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Waiting {
    /// By number.
    pub waiters: Vec<Waiter>,
    /// How many more background threads there are, which run none of the user's code and are in nobody's way.
    pub others: usize,
    /// Each `await` that the user's async methods are suspended at, with how many calls of them are.
    pub awaits: Vec<(Location, usize)>,
}

/// Why a run ended before `Main` returned.
#[derive(Debug, Error)]
pub enum Cause {
    /// The program called `Environment.Exit`.
    #[error("the program exited with {0}")]
    Exit(i32),
    /// The observer has seen enough.
    #[error("the run was stopped")]
    Observer,
    /// The interrupt in the options was set.
    #[error("the run was interrupted")]
    Interrupted,
    /// Nothing caught an exception.
    #[error("Unhandled exception. {description}")]
    Unhandled {
        /// Its type and message, and those of its inner exceptions.
        description: String,
        /// What the verifier or the loader said, if it was they who threw.
        finding: Option<Finding>,
        /// What the heap lacked, if the exception came of that.
        shortage: Option<ilbox_heap::Shortage>,
    },
    /// The program needs something that ilbox does not do.
    #[error("{}", .0.message)]
    Refused(Finding),
    /// The threads wait for what will never come.
    #[error("deadlock: the program waits for something that can never happen")]
    Deadlock,
    /// Some do, and the foreground has long been silent.
    #[error("deadlock: some threads can never go on, and only timers and background threads still run")]
    PartialDeadlock,
    /// A limit was reached.
    #[error(transparent)]
    Limit(Limit),
    /// Writing to the console, or reserving the VM's memory, failed.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// `--verify-heap` found a fault in the VM itself.
    #[error("the heap is corrupt: {0}")]
    Corrupt(String),
    /// A user's collector gave a wrong answer, which was not carried out.
    #[error("the collector `{collector}` made a mistake: {what}")]
    Mistake {
        /// Its name.
        collector: &'static str,
        /// What was wrong.
        what: String,
    },
}

impl Cause {
    /// For a refusal of the system's that cannot be thrown as an exception.
    pub(crate) fn no_memory_to(purpose: &str) -> Self {
        let message = format!("the system gives ilbox too little memory to {purpose}");
        Self::Io(std::io::Error::new(std::io::ErrorKind::OutOfMemory, message))
    }
}

/// The early end of a run.
#[derive(Debug, Error)]
#[error("{cause}")]
pub struct Stop {
    /// Why.
    pub cause: Box<Cause>,
    /// The innermost frames, innermost first.
    pub trace: Vec<Location>,
    /// How many more frames there were.
    pub frames_omitted: usize,
    /// Whose frames they are, unless the main thread's.
    pub thread: Option<ThreadName>,
    /// In place of the frames, where those of one thread would say nothing.
    pub waiting: Option<Box<Waiting>>,
}

impl From<Cause> for Stop {
    fn from(cause: Cause) -> Self {
        Self { cause: Box::new(cause), trace: Vec::new(), frames_omitted: 0, thread: None, waiting: None }
    }
}
