//! Tokens to a module, by recursive descent. Each file here adds one part of the grammar to [`Parser`].
//!
//! A rule that fails records its error and returns [`Reported`]. The loop over declarations or
//! statements that called it skips to the next one and carries on.

mod advice;
mod alias;
mod attribute;
mod block;
mod body;
mod class;
mod code;
mod cursor;
mod data;
mod directive;
mod file;
mod instruction;
mod literal;
mod member;
mod method;
mod monodis;
mod name;
mod number;
mod owned_attribute;
mod signature;
mod types;

use std::collections::BTreeSet;
use std::ops::Range;

use ilbox_il::{Module, Name, TypeDef, TypeSig, Warning};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::lexer::{Kind, Token};
use crate::{AsmError, MAX_ERRORS};

/// Proof that an error has been recorded.
struct Reported;

type Parsed<T> = Result<T, Reported>;

/// The numbers of the generic parameters that can be written by name.
type GenericScope = FxHashMap<Name, u16>;

#[derive(Default)]
struct Parser<'a> {
    source: &'a str,
    tokens: Vec<Token>,
    /// The index of the next token.
    at: usize,
    errors: Vec<AsmError>,
    /// A set, since a header or an alias is read more than once.
    warnings: BTreeSet<Warning>,
    /// Set when reading on would be useless or unbounded.
    halted: bool,
    depth: usize,
    /// The depth of the deepest part of the type being read. A suffix such as `[]` pushes it down.
    deepest: usize,
    expanded_bytes: usize,
    names: FxHashSet<Name>,
    /// Found when advice first needs them.
    class_header_words: Option<FxHashSet<&'a str>>,

    aliases: FxHashMap<Name, alias::Alias>,
    /// The assembly that each name after `as` stands for.
    assembly_aliases: FxHashMap<Name, Name>,
    /// The names after `.module extern`.
    other_modules: FxHashSet<Name>,
    /// The tokens after `extends`, which `.base` stands for, by the index of the class.
    bases: FxHashMap<usize, Range<usize>>,
    namespace: String,
    /// The indices in `types` of the classes that are open, outermost first.
    open_classes: Vec<usize>,
    type_generics: GenericScope,
    method_generics: GenericScope,
    /// While a header is first read, counts the generic parameters that it names before declaring them.
    early_generics: Option<usize>,
    /// The accessors of a property or event are being read. Nothing is called by their signatures.
    in_accessors: bool,
    /// The captures of the `.block` that is being read.
    captures: Option<FxHashSet<Name>>,
    /// From the last `.line`.
    source_file: Name,
    source_line: Option<directive::LineMark>,

    assembly: Option<Name>,
    references: Vec<Name>,
    types: Vec<TypeDef>,
    type_indices: FxHashMap<Name, usize>,
    data: Vec<data::Datum>,
    /// The index of the latest datum in each section.
    last_data: [Option<usize>; 3],
    owned_attributes: Vec<owned_attribute::OwnedAttribute>,
    has_entry_point: bool,
}

pub(crate) fn module(source: &str, tokens: Vec<Token>) -> Result<Module, Vec<AsmError>> {
    let mut parser = Parser { source, tokens, ..Parser::default() };
    parser.file();
    let module = parser.finish();
    if parser.errors.is_empty() {
        return Ok(module);
    }
    parser.errors.truncate(MAX_ERRORS);
    parser.errors.sort_by_key(|error| error.position);
    parser.errors.dedup();
    Err(parser.errors)
}

pub(crate) fn lone_type(source: &str, tokens: Vec<Token>) -> Result<TypeSig, AsmError> {
    let mut parser = Parser { source, tokens, ..Parser::default() };
    match parser.ty().and_then(|ty| parser.expect(Kind::End, "the end of the type").map(|()| ty)) {
        Ok(ty) if parser.errors.is_empty() => Ok(ty),
        _ => Err(parser.errors.swap_remove(0)),
    }
}
