//! Verifies a method's IL and lowers it to register bytecode, in one pass.
//!
//! An abstract interpretation gives every value on the evaluation stack a [`Kind`] and a slot in the
//! frame. Knowing the kinds is what proves the method safe, what picks typed ops, and what tells
//! the collector which slots hold references.
//!
//! The interpreter runs [`Verified`] code without checking it, so this crate promises:
//! - every slot lies inside the frame, and every jump lands on an op;
//! - a slot is read as the kind that was last written to it;
//! - an object is used as a class only after a proof or a run-time cast;
//! - a managed pointer leads to a location of its type, and a check precedes each way out of its frame.
//!
//! With .NET's own library the program is trusted, and the last two are its own duty wherever it is unsafe.

mod accessor;
mod bytecode;
mod code;
mod declarations;
mod error;
mod frame;
mod generated;
mod idiom;
mod joins;
mod kind;
mod listing;
mod lower;
mod note;
mod symbols;
mod uses;
mod zones;

pub use bytecode::{
    AtOffset, Binary, BlockOp, Branch, BranchOnConstant, Jump, Number, Op, OpKind, Orderings, Slot, Unary,
    WithConstant,
};
pub use code::{
    Arity, Clause, ClauseKind, Code, Contents, Extent, FilterSlots, Reach, Root, Variable, Verified,
};
pub use declarations::declaration_faults;
pub use error::{CompileError, Problem};
pub use idiom::BoxIdiom;
pub use joins::JOINS;
pub use kind::{Fit, Kind, parameter_kinds};
pub use listing::listing;
pub use lower::{
    Compiler, Linkage, MAX_CODE_SIZE, MAX_STACK_DEPTH, Options, inline_array_helper, runtime_body,
};
pub use note::Note;
pub use symbols::{
    BindingId, BlockSite, BlockSiteId, Callee, CalleeId, CastId, ClassId, Doubt, FailureId, FunctionId,
    IndirectCall, IndirectId, LiteralId, MAX_BLOCK_SITES, MAX_STATIC_BYTES, MAX_THREAD_STATIC_BYTES, NoteId,
    PathId, SelectorId, Site, SiteId, SiteKind, StaticField, Symbols, THREAD_STATICS_POINTER, Table,
};
pub use uses::Use;
pub use zones::{MAX_HANDLERS, MAX_ZONE_DEPTH};
