//! Why a method, or one instruction of it, cannot run.

use ilbox_il::{KnownType, Position};
use ilbox_types::{LoadError, LoadErrorKind, MethodId};
use thiserror::Error;

/// What is wrong, wherever it is.
#[derive(Clone, Debug, Error)]
pub enum Problem {
    /// The IL breaks a rule, so none of the method runs.
    #[error("{0}")]
    Invalid(String),
    /// As `Invalid`, but .NET has an exception of its own for the rule.
    #[error("{message}")]
    InvalidUse {
        /// The exception's type.
        exception: KnownType,
        /// What is wrong.
        message: String,
    },
    /// A type or a member cannot be loaded. The method runs until it gets there.
    #[error(transparent)]
    Load(#[from] LoadError),
    /// `newobj` names an abstract class. The method runs until it gets there.
    #[error("{0} is abstract, so it has no instances")]
    Abstract(String),
    /// Valid IL that could break memory safety, and that runs only in a trusted program.
    #[error("ilbox does not run {0}, because it could break memory safety")]
    Unsafe(String),
    /// The same, where trust does not help.
    #[error("ilbox does not run {0}, because it could break memory safety")]
    Forbidden(String),
    /// Valid IL that ilbox has no code for.
    #[error("ilbox does not run {0}")]
    Unsupported(String),
    /// Another problem, and what to write instead.
    #[error("{problem}")]
    Advised {
        /// What is wrong.
        problem: Box<Problem>,
        /// The suggestion.
        help: String,
    },
    /// The method is past one of the stated limits.
    #[error("{what} is past the limit of {limit}")]
    Limit {
        /// What there is too much of.
        what: &'static str,
        /// The most that is allowed.
        limit: usize,
    },
}

impl Problem {
    /// What ilbox never runs. To a program that is trusted, safety would be no reason.
    pub(crate) fn forbidden(types: &ilbox_types::TypeSystem, feature: impl Into<String>) -> Self {
        if types.is_dotnet() { Self::Unsupported(feature.into()) } else { Self::Forbidden(feature.into()) }
    }

    /// The exception that .NET throws for it, or `None` if ilbox refuses to go on.
    pub fn exception(&self) -> Option<KnownType> {
        match self {
            Self::Invalid(_) => Some(KnownType::InvalidProgramException),
            Self::InvalidUse { exception, .. } => Some(*exception),
            Self::Abstract(_) => Some(KnownType::InvalidOperationException),
            Self::Unsafe(_) | Self::Forbidden(_) | Self::Unsupported(_) | Self::Limit { .. } => None,
            Self::Advised { problem, .. } => problem.exception(),
            Self::Load(error) => match error.kind {
                LoadErrorKind::TypeLoad | LoadErrorKind::MissingType => Some(KnownType::TypeLoadException),
                LoadErrorKind::BadImage => Some(KnownType::BadImageFormatException),
                LoadErrorKind::MissingMethod => Some(KnownType::MissingMethodException),
                LoadErrorKind::NoBody => Some(KnownType::EntryPointNotFoundException),
                LoadErrorKind::AmbiguousBody => Some(KnownType::AmbiguousImplementationException),
                LoadErrorKind::MissingField => Some(KnownType::MissingFieldException),
                LoadErrorKind::Gap | LoadErrorKind::Limit => None,
            },
        }
    }

    /// Whether a stated limit is the cause.
    pub fn is_limit(&self) -> bool {
        matches!(self, Self::Limit { .. } | Self::Load(LoadError { kind: LoadErrorKind::Limit, .. }))
    }

    /// Whether .NET may well run what ilbox refuses.
    pub fn is_gap(&self) -> bool {
        self.exception().is_none() && !self.is_limit()
    }

    /// What .NET's own class library, or the trust that comes with it, would do about it.
    pub fn dotnet_remedy(&self) -> Option<&'static str> {
        match self {
            Self::Unsafe(_) => Some("`--dotnet` trusts the program as .NET does, and runs unsafe code"),
            Self::Load(error) => error.dotnet_remedy(),
            Self::Advised { problem, .. } => problem.dotnet_remedy(),
            _ => None,
        }
    }

    /// Whether the method runs until it gets to the instruction, where any other problem keeps it from starting.
    pub(crate) fn waits_until_reached(&self) -> bool {
        match self {
            Self::Load(_)
            | Self::Abstract(_)
            | Self::Unsafe(_)
            | Self::Forbidden(_)
            | Self::Unsupported(_) => true,
            Self::Advised { problem, .. } => problem.waits_until_reached(),
            Self::Invalid(_) | Self::InvalidUse { .. } | Self::Limit { .. } => false,
        }
    }

    pub(crate) fn with_help(self, help: Option<String>) -> Self {
        match help {
            Some(help) => Self::Advised { problem: Box::new(self), help },
            None => self,
        }
    }

    /// A suggestion, such as a near miss.
    pub fn help(&self) -> Option<&str> {
        match self {
            Self::Load(error) => error.help.as_deref(),
            Self::Advised { help, .. } => Some(help),
            _ => None,
        }
    }
}

/// A [`Problem`] and its place.
#[derive(Clone, Debug, Error)]
#[error("{problem}")]
pub struct CompileError {
    /// What is wrong.
    pub problem: Problem,
    /// The method that has it.
    pub method: MethodId,
    /// The instruction at fault, unless it is the method as a whole.
    pub instruction: Option<u32>,
    /// Of that instruction, or of the method's name.
    pub position: Position,
}

pub(crate) type Checked<T = ()> = Result<T, Problem>;

pub(crate) fn invalid<T>(message: impl Into<String>) -> Checked<T> {
    Err(Problem::Invalid(message.into()))
}
