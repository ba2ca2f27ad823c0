//! A method's code. Branches and handlers point at instructions by index, not by byte offset.

use std::ops::Range;
use std::sync::Arc;

use crate::block::NewBlock;
use crate::{FieldRef, MethodRef, MethodSig, Name, Opcode, Position, SourceLine, TypeSig};

/// The locals, instructions and handlers of a method.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Body {
    /// In slot order. All start as zero, with or without `init`.
    pub locals: Vec<Local>,
    /// A prefix such as `tail.` is an instruction of its own.
    pub instructions: Vec<Instruction>,
    /// In the order that they are tried: inner before outer.
    pub handlers: Vec<Handler>,
}

/// A local variable.
#[derive(Clone, Debug, PartialEq)]
pub struct Local {
    /// Its name.
    pub name: Option<Name>,
    /// Its type.
    pub ty: TypeSig,
    /// Of its type.
    pub position: Position,
}

impl Local {
    /// A local that no text declares.
    pub fn unnamed(ty: TypeSig) -> Self {
        Self { name: None, ty, position: Position::default() }
    }
}

/// One IL instruction.
#[derive(Clone, Debug, PartialEq)]
pub struct Instruction {
    /// As it was written: `ldloc.0` stays `ldloc.0`.
    pub opcode: Opcode,
    /// Filled in even where the opcode implies it, so `ldloc.0` has `Variable(0)`.
    pub operand: Operand,
    /// Of the opcode and its operand.
    pub position: Position,
    /// What `.line` or a PDB says that it was compiled from.
    pub source: Option<SourceLine>,
}

impl Instruction {
    /// An instruction of ilbox's own making, which no text holds.
    ///
    /// # Panics
    /// If no opcode has the name, which is why that cannot come from input.
    pub fn generated(name: &'static str, operand: Operand) -> Self {
        let opcode = Opcode::named(name).expect("generated code uses real opcodes");
        Self { opcode, operand, position: Position::default(), source: None }
    }
}

/// What follows an opcode.
#[derive(Clone, Debug, PartialEq)]
pub enum Operand {
    /// Nothing.
    None,
    /// An integer. That of `ldc.i4` is sign-extended.
    Int(i64),
    /// The bits of a `float32`, which keep a NaN's payload.
    Float32(u32),
    /// The bits of a `float64`.
    Float64(u64),
    /// UTF-16 code units.
    String(Arc<[u16]>),
    /// The number of a local, or of an argument with `this` as 0.
    Variable(u16),
    /// The index of an instruction. It equals their count for a label at the very end.
    Target(u32),
    /// The targets of a `switch`.
    Targets(Box<[u32]>),
    /// A type.
    Type(Box<TypeSig>),
    /// A method.
    Method(Box<MethodRef>),
    /// A field.
    Field(Box<FieldRef>),
    /// The signature of a `calli` or a `callblock`.
    Signature(Box<MethodSig>),
    /// A block, and what it captures.
    NewBlock(Box<NewBlock>),
    /// The name of a capture.
    Capture(Name),
}

impl Operand {
    /// The instructions that it branches to.
    pub fn targets(&self) -> &[u32] {
        match self {
            Self::Target(target) => std::slice::from_ref(target),
            Self::Targets(targets) => targets,
            _ => &[],
        }
    }

    /// The types that say which type or member it means, without those of a member's own signature.
    pub fn written_types(&self) -> impl Iterator<Item = &TypeSig> {
        let (owner, arguments): (_, &[TypeSig]) = match self {
            Self::Method(method) => (method.owner.as_ref(), &method.generic_args),
            Self::Field(field) => (field.owner.as_ref(), &[]),
            Self::Type(ty) => (Some(&**ty), &[]),
            _ => (None, &[]),
        };
        owner.into_iter().chain(arguments)
    }
}

/// A protected range of instructions, and one handler for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Handler {
    /// The `.try` block.
    pub protected: Range<u32>,
    /// When the handler runs.
    pub kind: HandlerKind,
    /// The handler's instructions.
    pub code: Range<u32>,
    /// Of the type after `catch`, or of `filter`, `finally` or `fault`.
    pub position: Position,
}

/// When a handler runs.
#[derive(Clone, Debug, PartialEq)]
pub enum HandlerKind {
    /// For an exception of this type.
    Catch(TypeSig),
    /// When the filter, which runs from this instruction up to the handler, answers 1.
    Filter(u32),
    /// However the block is left.
    Finally,
    /// When an exception leaves the block.
    Fault,
}
