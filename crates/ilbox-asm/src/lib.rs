//! ILAsm text to a module and back.
//!
//! Text flows through `lexer` (characters to tokens), `preprocess` (`#define` and `#ifdef`) and `parse`,
//! a recursive descent that reports every mistake it can. `print` goes the other way. Labels, locals,
//! arguments and generic parameters become numbers here; types and members stay names.
//!
//! ```
//! let module = ilbox_asm::assemble(".method static void Main() { ldc.i4 42  box int32  pop  ret }").unwrap();
//! let main = &module.types[0].methods[0];
//! assert_eq!(main.body.as_ref().unwrap().instructions.len(), 4);
//! ```

mod error;
mod escape;
mod keywords;
mod lexer;
mod limits;
mod nesting;
mod on_demand;
mod parse;
mod preprocess;
mod print;

use ilbox_il::{Module, TypeSig};

pub use error::{AsmError, AsmErrorKind, NameKind};
pub use limits::{
    MAX_ERRORS, MAX_EXPANSION_BYTES, MAX_NAME_BYTES, MAX_NESTING, MAX_SOURCE_BYTES, MAX_TOKENS, MAX_WARNINGS,
};
pub use on_demand::OnDemand;
pub use print::{InstructionPrinter, disassemble, type_text};

/// Turns a file's bytes into text: UTF-8, or UTF-16 where a byte order mark says so.
///
/// Bytes that cannot be decoded become U+FFFD, which [`assemble`] accepts only in a comment.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// Assembles a whole file.
///
/// # Errors
/// The file's mistakes in the order that they were written: at least one, at most [`MAX_ERRORS`].
pub fn assemble(text: &str) -> Result<Module, Vec<AsmError>> {
    parse::module(text, preprocess::tokens(text).map_err(|error| vec![error])?)
}

/// Reads one type, such as ``List`1<int32>[]``.
///
/// # Errors
/// If the text is anything but one type.
pub fn parse_type(text: &str) -> Result<TypeSig, AsmError> {
    parse::lone_type(text, preprocess::tokens(text)?)
}
