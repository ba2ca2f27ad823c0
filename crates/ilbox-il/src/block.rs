//! Blocks, the one extension of standard IL: closures that start on the stack.
//!
//! A `.block` is held as what clang makes of one: a struct, the *literal*, with a fixed header and then a
//! field for each capture. Its bodies are that struct's static methods. `block<R(P)>` is a function type
//! with a calling convention of its own, and a qualifier such as `__assign` is an optional modifier.

use std::sync::Arc;

use crate::{
    CallingConvention, FieldDef, KnownType, MethodDef, MethodSig, Name, Position, Primitive, TypeDef,
    TypeFlags, TypeSig,
};

/// Starts the path of a literal's type. No name in IL text resolves to such a type.
const PREFIX: &str = "block ";

/// The fields that come between a literal's `isa` and its captures.
pub const HEADER: [(&str, Primitive); 4] = [
    ("flags", Primitive::Int32),
    ("reserved", Primitive::Int32),
    ("invoke", Primitive::NativeInt),
    ("descriptor", Primitive::NativeInt),
];

/// What the ABI calls the two helpers, in a descriptor and in a cell.
pub const HELPER_FIELDS: [&str; 2] = ["copy_helper", "dispose_helper"];

/// In the `flags` of a literal or a cell: it is on the heap.
pub const NEEDS_FREE: u32 = 1 << 24;
/// In the `flags` of a literal or a cell: it has both helpers.
pub const HAS_COPY_DISPOSE: u32 = 1 << 25;
/// In the `flags` of a literal: it captures nothing, and is static data.
pub const IS_GLOBAL: u32 = 1 << 28;

/// The name of the method that calling a block runs.
pub const INVOKE: &str = "invoke";
/// The name of the method that runs after a block is copied to the heap.
pub const COPY: &str = "copy";
/// The name of the method that runs after a heap block has died.
pub const DISPOSE: &str = "dispose";

/// The ILAsm text of [`KnownType::BlockCell`], which is added to either class library.
pub const CELL_SOURCE: &str = include_str!("block_cell.il");

/// What an instruction of the extension does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the table in `opcode.rs` pairs each variant with its opcode")]
pub enum BlockAction {
    New,
    Call,
    Copy,
    Class,
    LoadCapture,
    StoreCapture,
}

/// The operand of `newblock`.
#[derive(Clone, Debug, PartialEq)]
pub struct NewBlock {
    /// The name after `.block`.
    pub name: Name,
    /// Where each capture comes from.
    pub captured: Vec<Captured>,
}

/// A variable that `newblock` names.
#[derive(Clone, Debug, PartialEq)]
pub enum Captured {
    /// A local, by number.
    Local(u16),
    /// An argument, by number.
    Argument(u16),
    /// A capture of the block that is running.
    Capture(Name),
}

/// A word before the type of a variable or a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Qualifier {
    /// `__block`: the variable lives in a cell, which blocks share.
    Shared,
    /// `__strong`: a stack block is copied when it is stored. This is the default.
    Strong,
    /// `__copy`: the same.
    Copy,
    /// `__assign`: a stack block is stored as it is.
    Assign,
}

impl Qualifier {
    /// As it is written.
    pub fn word(self) -> &'static str {
        ["__block", "__strong", "__copy", "__assign"][self as usize]
    }

    /// The qualifier that is written so.
    pub fn named(word: &str) -> Option<Self> {
        [Self::Shared, Self::Strong, Self::Copy, Self::Assign]
            .into_iter()
            .find(|qualifier| qualifier.word() == word)
    }

    /// The type with this qualifier before it.
    pub fn on(self, ty: TypeSig) -> TypeSig {
        TypeSig::Modified {
            inner: Box::new(ty),
            modifier: Box::new(TypeSig::named(self.word())),
            required: false,
        }
    }

    /// A type's first qualifier, and what follows it.
    pub fn split(ty: &TypeSig) -> Option<(Self, &TypeSig)> {
        let TypeSig::Modified { inner, modifier, required: false } = ty else { return None };
        let TypeSig::Named(name) = &**modifier else { return None };
        Self::named(&name.path)
            .filter(|_| name.assembly.is_none() && name.keyword.is_none())
            .map(|qualifier| (qualifier, &**inner))
    }

    /// Whether the type has this qualifier.
    pub fn is_on(self, ty: &TypeSig) -> bool {
        std::iter::successors(Self::split(ty), |(_, rest)| Self::split(rest))
            .any(|(qualifier, _)| qualifier == self)
    }
}

/// The type `block<R(P, ...)>`.
pub fn block_type(sig: MethodSig) -> TypeSig {
    TypeSig::Function(Box::new(MethodSig { convention: CallingConvention::Block, ..sig }))
}

/// The path of the literal's type for a block of this name.
pub fn literal_path(name: &str) -> String {
    format!("{PREFIX}{name}")
}

/// The block's name, if this is the path of a literal's type.
pub fn block_name(path: &str) -> Option<&str> {
    path.strip_prefix(PREFIX)
}

/// A field of a literal.
pub fn literal_field(name: Name, ty: TypeSig, position: Position) -> FieldDef {
    FieldDef { name, ty, position, type_position: position, ..FieldDef::default() }
}

/// A literal's type, with its header and no captures or bodies yet.
pub fn empty_literal(path: Name, position: Position) -> TypeDef {
    let header =
        HEADER.map(|(name, primitive)| literal_field(name.into(), TypeSig::Primitive(primitive), position));
    let (flags, extends) = (TypeFlags::SEALED, Some(TypeSig::named(KnownType::ValueType.path())));
    TypeDef { path, flags, extends, fields: header.into(), position, ..TypeDef::default() }
}

/// A type that has the form of a literal.
#[derive(Clone, Copy, Debug)]
pub struct Literal<'a> {
    /// The name after `.block`.
    pub name: &'a str,
    /// Its fields after the header.
    pub captures: &'a [FieldDef],
    /// What calling it runs.
    pub invoke: &'a Arc<MethodDef>,
    /// Its `.copy` and `.dispose` bodies, as far as it has them.
    pub helpers: &'a [Arc<MethodDef>],
}

impl<'a> Literal<'a> {
    /// Reads a type as a literal. One that only has such a path, through a quoted name, is none.
    pub fn of(def: &'a TypeDef) -> Option<Self> {
        let (name, (header, captures)) = (block_name(&def.path)?, def.fields.split_at_checked(HEADER.len())?);
        let (invoke, helpers) = def.methods.split_first()?;
        let is_plain =
            |method: &MethodDef| !method.sig.has_this && method.generics.is_empty() && method.body.is_some();
        let is_helper = |method: &Arc<MethodDef>| {
            is_plain(method)
                && [COPY, DISPOSE].contains(&&*method.name)
                && method.sig.params.is_empty()
                && method.sig.returns == TypeSig::Void
        };
        let fields = [header, captures].concat();
        let bare =
            TypeDef { fields, methods: def.methods.clone(), ..empty_literal(def.path.clone(), def.position) };
        let is_literal = *def == bare
            && header
                .iter()
                .zip(HEADER)
                .all(|(field, (_, primitive))| field.ty == TypeSig::Primitive(primitive))
            && def.fields.iter().all(|field| field.flags.is_empty())
            && &*invoke.name == INVOKE
            && is_plain(invoke)
            && helpers.iter().all(is_helper);
        is_literal.then_some(Self { name, captures, invoke, helpers })
    }
}
