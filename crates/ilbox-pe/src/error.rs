//! Why a file cannot be read.

use crate::{MAX_MODULE_BYTES, MAX_NAME_BYTES, MAX_NESTING};

pub(crate) type Result<T> = std::result::Result<T, ReadError>;

/// Why a file is not an assembly that can be read. It displays as what follows the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// It holds machine code for this system, and no IL.
    #[error("is a native {0} binary, not a .NET assembly")]
    Native(&'static str),
    /// It is a PDB.
    #[error("is a PDB, which holds an assembly's line numbers but not its code")]
    Pdb,
    /// It ends before its headers say that it does.
    #[error("is cut short: it has {length} bytes, and its headers describe {expected}")]
    Truncated {
        /// Of the file.
        length: usize,
        /// Where its last section should end.
        expected: u64,
    },
    /// Something in it contradicts the format.
    #[error("is damaged: {0}")]
    Damaged(String),
    /// Past [`MAX_MODULE_BYTES`].
    #[error("is past the limit of {} MiB for a module in memory", MAX_MODULE_BYTES >> 20)]
    TooLarge,
    /// Past [`MAX_NESTING`].
    #[error("has a type that contains itself, or nests past the limit of {MAX_NESTING} levels")]
    TooDeep,
    /// Past [`MAX_NAME_BYTES`].
    #[error("has a name past the limit of {MAX_NAME_BYTES} bytes")]
    NameTooLong,
}

impl ReadError {
    /// Says where the damage is.
    pub(crate) fn within(self, place: impl std::fmt::Display) -> Self {
        match self {
            Self::Damaged(what) => Self::Damaged(format!("{what}, in {place}")),
            other => other,
        }
    }
}

pub(crate) fn damaged(what: impl Into<String>) -> ReadError {
    ReadError::Damaged(what.into())
}

/// Why an assembly's instructions have no source lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PdbError {
    /// It names no portable PDB, or gives no checksum for it.
    #[error("it was compiled without a portable PDB")]
    NotMade,
    /// There is no such file.
    #[error("its PDB is not beside it")]
    Missing,
    /// The PDB is not the one that the compiler wrote with it.
    #[error("its PDB is damaged or comes from another build")]
    Mismatched,
}
