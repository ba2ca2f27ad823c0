//! What an observer is shown of a paused program, as plain data.

use ilbox_compile::Kind;
use ilbox_heap::{Address, RootKind, Space};
use ilbox_il::Name;
use ilbox_types::{FieldId, MethodId, TypeId};

use crate::{BlockClass, ThreadId};

/// A value in a frame or a static.
#[derive(Clone, Debug)]
pub struct ValueView {
    /// A variable's name, if it has one.
    pub name: Option<Name>,
    /// A variable's declared type. A value on the evaluation stack has none.
    pub ty: Option<TypeId>,
    /// How to read the bytes.
    pub kind: Kind,
    /// Where it lies, which is what a managed pointer to it holds.
    pub address: Address,
    /// Its whole slots. A narrow value lies at their start.
    pub bytes: Vec<u8>,
}

/// One frame.
#[derive(Clone, Debug)]
pub struct FrameView {
    /// What is running.
    pub method: MethodId,
    /// The index of the IL instruction that it is at.
    pub instruction: u32,
    /// It runs a filter, whose variables are those of the method's own frame further down.
    pub is_filter: bool,
    /// With `this` first.
    pub arguments: Vec<ValueView>,
    /// In slot order.
    pub locals: Vec<ValueView>,
    /// Bottom first. It is known only in the innermost frame, before an instruction.
    pub stack: Vec<ValueView>,
}

/// One object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ObjectView {
    /// What a reference to it holds. Its header lies 8 bytes before.
    pub address: Address,
    /// Its exact type.
    pub ty: TypeId,
    /// In bytes, header included.
    pub size: usize,
    /// The elements of an array, or the code units of a string.
    pub length: Option<u32>,
    /// Where it lives.
    pub space: Space,
    /// As [`Heap::offset_of`](ilbox_heap::Heap::offset_of).
    pub offset: Option<u64>,
    /// Its index in [`Vm::sites`](crate::Vm::sites). An immortal object has none.
    pub site: Option<u32>,
}

/// A block, or the cell of a `__block` variable.
#[derive(Clone, Debug)]
pub struct BlockView {
    /// Where it lives. A cell is `Stack` or `Malloc`.
    pub class: BlockClass,
    /// The struct of its fields: a literal or a cell.
    pub ty: TypeId,
    /// Of its `isa`, as an object's address is. A stack block whose frame has ended has none.
    pub address: Option<Address>,
    /// Its fields, which start 8 bytes past `isa`.
    pub bytes: Vec<u8>,
}

/// What holds a root.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Holder {
    /// An argument, a local or a temporary.
    Frame {
        /// Whose frame it is.
        thread: ThreadId,
        /// How many frames lie below.
        level: usize,
        /// What is running there.
        method: MethodId,
        /// Its name, or `argument 1` or `local 0`; `None` for a temporary.
        variable: Option<String>,
        /// If that variable is the state of an async method, its type, and the offset of the root among its fields.
        state: Option<(TypeId, u32)>,
        /// It keeps its object from moving, as C#'s `fixed` does.
        is_pinned: bool,
    },
    /// A static field.
    Static(FieldId),
    /// One thread's copy of a `[ThreadStatic]` field.
    ThreadStatic(FieldId, ThreadId),
    /// A handle, the finalizer queue or an immortal object.
    Heap(RootKind),
}

/// A root that leads to an object, perhaps by pointing into it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RootView {
    /// What holds it.
    pub holder: Holder,
    /// The object's address.
    pub target: Address,
}
