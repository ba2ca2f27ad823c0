//! Why a type or a member cannot be used.

use ilbox_il::Position;

pub(crate) type Result<T> = std::result::Result<T, LoadError>;

/// The kind of a [`LoadError`], which decides the exception that the program sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoadErrorKind {
    /// A type breaks a rule.
    TypeLoad,
    /// The program has no such type.
    MissingType,
    /// A signature or a directive is malformed.
    BadImage,
    /// The program has no such method.
    MissingMethod,
    /// A virtual call finds no body.
    NoBody,
    /// An interface call finds several defaults, and none is the most specific.
    AmbiguousBody,
    /// The program has no such field.
    MissingField,
    /// .NET may well run it, and ilbox does not. The program never sees this as an exception.
    Gap,
    /// One of this crate's `MAX_` constants was passed.
    Limit,
}

/// A name that cannot be resolved, or a definition that cannot be loaded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct LoadError {
    /// What went wrong, broadly.
    pub kind: LoadErrorKind,
    /// What went wrong, naming the type or member.
    pub message: String,
    /// Near misses or other overloads.
    pub help: Option<String>,
    /// Of the program's definition at fault, if it is one.
    pub position: Option<Position>,
    /// It is a gap that .NET's own class library, or the trust that comes with it, would close.
    pub is_lifted_by_dotnet: bool,
    /// It is a gap because an assembly was not found, which the program may yet load.
    pub lacks_assembly: bool,
}

impl LoadError {
    pub(crate) fn new(kind: LoadErrorKind, message: impl Into<String>) -> Self {
        Self {
            kind,
            message: message.into(),
            help: None,
            position: None,
            is_lifted_by_dotnet: false,
            lacks_assembly: false,
        }
    }

    pub(crate) fn type_load(message: impl Into<String>) -> Self {
        Self::new(LoadErrorKind::TypeLoad, message)
    }

    /// A [`LoadErrorKind::Gap`].
    pub fn gap(message: impl Into<String>) -> Self {
        Self::new(LoadErrorKind::Gap, message)
    }

    /// A gap that only the built-in library has.
    pub fn library_gap(message: impl Into<String>) -> Self {
        Self { is_lifted_by_dotnet: true, ..Self::gap(message) }
    }

    /// What `--dotnet` would do about it.
    pub fn dotnet_remedy(&self) -> Option<&'static str> {
        self.is_lifted_by_dotnet
            .then_some("`--dotnet` runs the program on .NET's own class library, and trusts it as .NET does")
    }

    pub(crate) fn limit(message: impl Into<String>) -> Self {
        Self::new(LoadErrorKind::Limit, message)
    }

    pub(crate) fn with_kind(self, kind: LoadErrorKind) -> Self {
        Self { kind, ..self }
    }

    pub(crate) fn with_help(self, help: Option<String>) -> Self {
        Self { help, ..self }
    }

    /// Keeps a position that is already there, as the innermost is the most exact.
    pub(crate) fn at(self, position: Option<Position>) -> Self {
        Self { position: self.position.or(position), ..self }
    }
}
