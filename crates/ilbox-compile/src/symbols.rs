//! The things that bytecode refers to by number.
//!
//! Bytecode holds no addresses, so it reads the same on every run. The VM keeps a run-time record for
//! each of them, at the same index.

use std::hash::Hash;
use std::marker::PhantomData;
use std::sync::Arc;

use ilbox_types::{FieldId, MethodId, TypeId};
use rustc_hash::FxHashMap;

use crate::error::Checked;
use crate::{CompileError, Kind, Problem, Slot};

/// The room for all static fields together.
pub const MAX_STATIC_BYTES: usize = 64 << 20;

/// The room for one thread's `[ThreadStatic]` fields.
pub const MAX_THREAD_STATIC_BYTES: usize = 1 << 20;

/// The offset of the word, just past the statics, that holds where the running thread's own start.
pub const THREAD_STATICS_POINTER: u32 = MAX_STATIC_BYTES as u32;

/// The most `newblock` instructions that capture something.
pub const MAX_BLOCK_SITES: usize = 1 << 16;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $name(pub u32);

        impl From<u32> for $name {
            fn from(index: u32) -> Self {
                Self(index)
            }
        }

        impl From<$name> for usize {
            fn from(id: $name) -> Self {
                id.0 as usize
            }
        }
    )*};
}

ids! {
    /// A method that can be entered.
    CalleeId,
    /// A virtual or interface method that some call dispatches on.
    SelectorId,
    /// A type that objects are tested against.
    CastId,
    /// A type with a static constructor.
    ClassId,
    /// An instruction that allocates one type.
    SiteId,
    /// A `newblock` that captures.
    BlockSiteId,
    /// A chain of calls.
    PathId,
    /// A string literal.
    LiteralId,
    /// A method written in Rust.
    BindingId,
    /// A method whose address was taken.
    FunctionId,
    /// The signature at a `calli`.
    IndirectId,
    /// An error that is thrown when its instruction is reached.
    FailureId,
    /// What one op has noted for the JIT.
    NoteId,
}

impl FunctionId {
    /// Far from the small numbers that a program might call by mistake.
    const FIRST_HANDLE: i64 = 0x7F00_0000_0000;

    /// What `ldftn` pushes. It is no address: a call looks it up.
    pub fn handle(self) -> i64 {
        Self::FIRST_HANDLE + i64::from(self.0)
    }

    /// The function that a handle would name, if it exists.
    pub fn from_handle(handle: i64) -> Option<Self> {
        u32::try_from(handle.checked_sub(Self::FIRST_HANDLE)?).ok().map(Self)
    }
}

/// Numbers distinct values in the order that they are first seen.
#[derive(Debug)]
pub struct Table<Id, Value> {
    values: Vec<Value>,
    indices: FxHashMap<Value, u32>,
    id: PhantomData<Id>,
}

impl<Id, Value> Default for Table<Id, Value> {
    fn default() -> Self {
        Self { values: Vec::new(), indices: FxHashMap::default(), id: PhantomData }
    }
}

impl<Id: From<u32> + Into<usize>, Value: Clone + Eq + Hash> Table<Id, Value> {
    /// The number of `value`, which is added if it is new.
    pub fn intern(&mut self, value: Value) -> Id {
        let index = *self.indices.entry(value).or_insert_with_key(|value| {
            self.values.push(value.clone());
            self.values.len() as u32 - 1
        });
        index.into()
    }

    /// The number of `value`, if it has one.
    pub fn find(&self, value: &Value) -> Option<Id> {
        self.indices.get(value).map(|&index| index.into())
    }

    /// Every value, by number.
    pub fn values(&self) -> &[Value] {
        &self.values
    }
}

impl<Id: Into<usize>, Value> std::ops::Index<Id> for Table<Id, Value> {
    type Output = Value;

    fn index(&self, id: Id) -> &Value {
        &self.values[id.into()]
    }
}

/// Which arguments a caller could not prove to have their declared types.
///
/// .NET lets IL pass any object as any class, which is harmless until it is used as one. Such a caller
/// gets its own version of the method, which checks where it uses the argument.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Doubt {
    /// A reference may be of any class.
    pub references: bool,
    /// A pointer to a reference may lead to a location of any class, so it can only be read.
    pub pointers: bool,
}

/// One version of a method.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Callee {
    /// The method.
    pub method: MethodId,
    /// What this version may not assume.
    pub doubt: Doubt,
}

impl From<MethodId> for Callee {
    fn from(method: MethodId) -> Self {
        Self { method, doubt: Doubt::default() }
    }
}

/// What a site allocates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SiteKind {
    /// A class instance, an array or a string.
    Object,
    /// A copy of a value.
    Box,
}

/// An instruction that allocates, and one type that it allocates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Site {
    /// The method that holds the instruction.
    pub method: MethodId,
    /// Its index.
    pub instruction: u32,
    /// The type of the new object.
    pub ty: TypeId,
    /// Whether it is a box.
    pub kind: SiteKind,
    /// The calls that lead to it, where the VM counts each chain of them apart.
    pub path: Option<PathId>,
}

/// A `newblock`, and the stack literal that it fills.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BlockSite {
    /// The method that holds the instruction.
    pub method: MethodId,
    /// Its index.
    pub instruction: u32,
    /// The literal's type.
    pub literal: TypeId,
    /// Where an object's header would be. Its `isa` and its fields follow.
    pub header: Slot,
}

/// What a `calli` passes and expects, to be checked against the method that it reaches.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct IndirectCall {
    /// With `this` first.
    pub arguments: Vec<Kind>,
    /// `None` for `void`.
    pub returns: Option<Kind>,
    /// The framework makes it, and may pass a pointer as one to another type.
    pub is_trusted: bool,
}

/// A static field and its offset in the VM's static area, or in each thread's.
#[derive(Clone, Copy, Debug)]
pub struct StaticField {
    /// The field.
    pub field: FieldId,
    /// Its type.
    pub ty: TypeId,
    /// In bytes.
    pub offset: u32,
}

/// Everything that the bytecode compiled so far refers to. They are only ever added.
#[derive(Debug, Default)]
#[allow(missing_docs, reason = "each id type says what its table holds")]
pub struct Symbols {
    pub callees: Table<CalleeId, Callee>,
    pub selectors: Table<SelectorId, MethodId>,
    pub casts: Table<CastId, TypeId>,
    pub classes: Table<ClassId, TypeId>,
    pub sites: Table<SiteId, Site>,
    pub literals: Table<LiteralId, Arc<[u16]>>,
    pub bindings: Table<BindingId, MethodId>,
    pub functions: Table<FunctionId, MethodId>,
    pub indirect_calls: Table<IndirectId, IndirectCall>,
    pub block_sites: Table<BlockSiteId, BlockSite>,
    pub failures: Vec<CompileError>,
    /// How many there are.
    pub notes: u32,
    statics: StaticArea,
    thread_statics: StaticArea,
}

#[derive(Debug, Default)]
struct StaticArea {
    fields: Vec<StaticField>,
    offsets: FxHashMap<FieldId, u32>,
    bytes: usize,
}

impl StaticArea {
    fn offset(
        &mut self,
        field: FieldId,
        ty: TypeId,
        size: u32,
        what: &'static str,
        limit: usize,
    ) -> Checked<u32> {
        if let Some(&offset) = self.offsets.get(&field) {
            return Ok(offset);
        }
        let end = self.bytes + (size as usize).next_multiple_of(8);
        if end > limit {
            return Err(Problem::Limit { what, limit });
        }
        let offset = std::mem::replace(&mut self.bytes, end) as u32;
        self.fields.push(StaticField { field, ty, offset });
        self.offsets.insert(field, offset);
        Ok(offset)
    }
}

impl Symbols {
    /// The static fields that have an offset.
    pub fn statics(&self) -> &[StaticField] {
        &self.statics.fields
    }

    /// The same for those of which each thread has its own.
    pub fn thread_statics(&self) -> &[StaticField] {
        &self.thread_statics.fields
    }

    pub(crate) fn static_offset(&mut self, field: FieldId, ty: TypeId, size: u32) -> Checked<u32> {
        self.statics.offset(field, ty, size, "the size of all static fields in bytes", MAX_STATIC_BYTES)
    }

    pub(crate) fn thread_static_offset(&mut self, field: FieldId, ty: TypeId, size: u32) -> Checked<u32> {
        let what = "the size of all thread-static fields in bytes";
        self.thread_statics.offset(field, ty, size, what, MAX_THREAD_STATIC_BYTES)
    }
}
