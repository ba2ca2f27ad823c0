//! What can be wrong with a text, and what to do about it.

use std::fmt;

use ilbox_il::Position;

use crate::{MAX_EXPANSION_BYTES, MAX_NAME_BYTES, MAX_NESTING, MAX_SOURCE_BYTES, MAX_TOKENS};

pub(crate) const PUT_IN_METHOD: &str =
    "instructions go inside a method: `.method static void Main() { ... }`";

/// One mistake. It displays as its message alone, so that the caller can place it on the source.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{kind}")]
pub struct AsmError {
    /// What is wrong.
    pub kind: AsmErrorKind,
    /// Where.
    pub position: Position,
    /// Help that depends on the text around the mistake.
    pub(crate) advice: Option<String>,
}

/// What a name was meant to name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named after what it names")]
pub enum NameKind {
    Opcode,
    Directive,
    Label,
    Local,
    Argument,
    GenericParameter,
    DataLabel,
    Field,
    Method,
    Block,
    Capture,
    Variable,
}

impl fmt::Display for NameKind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Opcode => "opcode",
            Self::Directive => "directive",
            Self::Label => "label",
            Self::Local => "local",
            Self::Argument => "argument",
            Self::GenericParameter => "generic parameter",
            Self::DataLabel => "data label",
            Self::Field => "field",
            Self::Method => "method",
            Self::Block => "block",
            Self::Capture => "capture",
            Self::Variable => "variable",
        })
    }
}

/// The kinds of mistake.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
#[non_exhaustive]
pub enum AsmErrorKind {
    #[error("expected {expected}, found {found}")]
    Expected { expected: &'static str, found: String },
    #[error("unknown {kind} `{name}`")]
    Unknown { kind: NameKind, name: String, near: Vec<String> },
    #[error("the {kind} `{name}` is defined twice")]
    Duplicate { kind: NameKind, name: String },
    #[error("`{word}` does not belong {place}")]
    Misplaced { word: String, place: &'static str },
    #[error("`{opcode}` needs {operand} after it")]
    MissingOperand { opcode: &'static str, operand: &'static str },
    #[error("`{opcode}` needs {operand}, and this is only part of that")]
    PartialOperand { opcode: &'static str, operand: &'static str },
    #[error("a member follows its type after `::`, not after a dot")]
    DotBeforeMember,
    #[error("`{0}` belongs to C#, and IL does not use it here")]
    CSharpWord(&'static str),
    #[error("{0} is not supported")]
    Unsupported(&'static str),
    #[error("`mdtoken` is not supported: text has no metadata rows for it to number")]
    MetadataToken,
    #[error("the disassembler failed here, and left out part of the program")]
    Undisassembled,
    #[error("a second method has `.entrypoint`")]
    SecondEntryPoint,
    #[error("`{0}` is not a number")]
    BadNumber(String),
    #[error("`{number}` does not fit in {room}")]
    OutOfRange { number: String, room: &'static str },
    #[error("expected {expected} bytes, found {found}")]
    ByteCount { expected: usize, found: usize },
    #[error("no instruction starts at byte offset {0}")]
    BadOffset(i64),
    #[error("the bytes of `.emitbyte` {0}")]
    BadEmittedBytes(&'static str),
    #[error("this {0} is never closed")]
    Unclosed(&'static str),
    #[error("`{0}` has no `#ifdef` before it")]
    UnmatchedConditional(String),
    #[error("`#include` is not supported")]
    Include,
    #[error("unexpected character {0:?} (U+{code:04X})", code = u32::from(*.0))]
    StrayCharacter(char),
    #[error("`{0}` is a curly quote")]
    CurlyQuote(char),
    #[error("these bytes are not valid UTF-8")]
    Undecodable,
    #[error("the text holds NUL bytes: it is UTF-16 without a byte order mark, or a binary file")]
    NulBytes,
    #[error("this looks like C# source, not IL")]
    CSharp,
    #[error("the text is longer than the limit of {} MiB", MAX_SOURCE_BYTES >> 20)]
    TooLong,
    #[error("the text has more than the limit of {MAX_TOKENS} tokens")]
    TooManyTokens,
    #[error("this name is longer than the limit of {MAX_NAME_BYTES} bytes")]
    NameTooLong,
    #[error("this nests deeper than the limit of {MAX_NESTING} levels")]
    TooDeep,
    #[error("the text expands past the limit of {} MiB", MAX_EXPANSION_BYTES >> 20)]
    ExpandsTooFar,
    #[error("more than the limit of {} {}", u16::MAX, .0)]
    TooMany(&'static str),
}

impl AsmError {
    pub(crate) fn new(kind: AsmErrorKind, position: Position) -> Self {
        Self { kind, position, advice: None }
    }

    /// What was probably meant, or how to mend it.
    pub fn help(&self) -> Option<String> {
        let advice = match &self.kind {
            _ if self.advice.is_some() => return self.advice.clone(),
            AsmErrorKind::Unknown { near, .. } => {
                let quoted: Vec<_> = near.iter().map(|name| format!("`{name}`")).collect();
                return (!near.is_empty()).then(|| format!("did you mean {}?", quoted.join(" or ")));
            }
            AsmErrorKind::Misplaced { word, .. } if !word.starts_with('.') => PUT_IN_METHOD,
            AsmErrorKind::Unclosed("`{`") => "add a `}` after the last line that belongs inside it",
            AsmErrorKind::Unclosed("string") => "end it with a double quote on the same line",
            AsmErrorKind::MetadataToken => "write the name of the type or member",
            AsmErrorKind::Undisassembled => {
                "give ilbox the assembly itself, or a listing from ikdasm or ILSpy"
            }
            AsmErrorKind::Misplaced { .. } => "check the braces before it",
            AsmErrorKind::Include => "paste the other file's text in its place",
            AsmErrorKind::CurlyQuote(_) => "use straight quotes: \" around a string, ' around a name",
            AsmErrorKind::Undecodable | AsmErrorKind::NulBytes => "save IL text as UTF-8",
            AsmErrorKind::CSharp => "compile it first, or paste the IL that ILSpy or SharpLab shows for it",
            _ => return None,
        };
        Some(advice.to_owned())
    }
}

impl AsmErrorKind {
    pub(crate) fn unknown<'a>(kind: NameKind, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        // Comparing two names costs the product of their lengths.
        const COMPARISON_BUDGET: usize = 1 << 20;
        let known = known.into_iter().take(COMPARISON_BUDGET / name.len().max(4).pow(2));
        let near = ilbox_il::near_misses(name, known).into_iter().map(str::to_owned).collect();
        Self::Unknown { kind, name: excerpt(name), near }
    }
}

/// As much of the user's text as a message should repeat.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 80;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}
