//! A .NET module as plain data: types, methods, instructions and where they were written.
//!
//! Nothing here is resolved. A type or a member is still a name, as it is in ECMA-335's metadata, so
//! a module can hold a mistake and only fail where the program reaches it.

mod action;
pub mod block;
mod body;
mod encoding;
mod flags;
mod known;
mod lazy;
mod module;
mod near_miss;
mod opcode;
mod position;
mod signature;

pub use action::{Access, Action, Arithmetic, Comparison, Conversion, Prefix, Relation};
pub use body::{Body, Handler, HandlerKind, Instruction, Local, Operand};
pub use encoding::{LONG_OPCODE, byte_offsets, operand_size};
pub use flags::{FieldFlags, GenericFlags, ImplFlags, LayoutKind, MethodFlags, ParamFlags, TypeFlags};
pub use known::{COMPILER_HELPERS, KnownField, KnownMethod, KnownType};
pub use lazy::LazyBody;
pub use module::{
    Accessor, Attribute, Constant, DataDef, EventDef, FieldDef, GLOBAL_TYPE, GenericParam, Import, MethodDef,
    Module, Override, Param, PropertyDef, TypeDef, Warning,
};
pub use near_miss::near_misses;
pub use opcode::{Opcode, OperandKind};
pub use position::{Position, SourceLine};
pub use signature::{
    CORE_LIBRARY, CallingConvention, Dimension, FieldRef, MethodRef, MethodSig, Primitive, TypeKeyword,
    TypeName, TypeSig, outermost_path,
};

/// An identifier, cheap to copy.
pub type Name = std::sync::Arc<str>;
