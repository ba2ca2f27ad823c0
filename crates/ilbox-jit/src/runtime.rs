//! All that the JIT asks of the VM: what the program has done so far, where things lie, and whom to call.
//!
//! Every question only reads. If an answer would have to load a type or lower a method, there is none, since the order
//! of those shows in a program's type handles and in its sites.

use ilbox_compile::{
    BindingId, BlockSiteId, CalleeId, CastId, ClassId, IndirectId, LiteralId, Note, NoteId, SelectorId,
    SiteId, Verified,
};
use ilbox_heap::FastPaths;
use ilbox_il::ImplFlags;
use ilbox_types::TypeId;

/// The program as it has run so far. An address that it gives stays good for as long as the [`Layout`] does.
pub trait Runtime {
    /// A method's bytecode, if it has been called.
    fn code(&self, callee: CalleeId) -> Option<Verified>;
    /// What a method's `MethodImpl` says.
    fn flags(&self, callee: CalleeId) -> ImplFlags;
    /// What a frame holds to say that it goes on at one of the method's ops.
    fn cursor(&self, callee: CalleeId, op: u32) -> u64;
    /// What an op has noted.
    fn note(&self, note: NoteId) -> Note;
    /// Where the address of a method's machine code is kept.
    fn door(&mut self, callee: CalleeId) -> Door;
    /// How a site allocates.
    fn site(&self, site: SiteId) -> Allocation;
    /// The type with this index, if it can have objects yet.
    fn class(&self, index: u32) -> Option<Class>;
    /// Where a virtual call on a type has gone before.
    fn target(&self, class: TypeId, selector: SelectorId) -> Option<Target>;
    /// How a test of a type has come out before.
    fn passes(&self, class: TypeId, cast: CastId) -> Option<bool>;
    /// The type that passes a test, if no other does.
    fn only_passing(&mut self, cast: CastId) -> Option<Class>;
    /// Whether a static constructor has finished.
    fn is_initialized(&self, class: ClassId) -> bool;
    /// The address of a string literal.
    fn literal(&self, literal: LiteralId) -> u64;
    /// The address of a handle's `System.Type`, if that has been made.
    fn type_object(&self, handle: i64) -> Option<u64>;
    /// What a delegate of a site's type calls, if one has been made for this function and a target of this type.
    fn aim(&self, site: SiteId, function: i64, target: Option<TypeId>) -> Option<Aim>;
    /// The method that a `calli` of a function has reached, if it fits the signature whatever the arguments are.
    fn indirect_callee(&self, function: i64, signature: IndirectId) -> Option<CalleeId>;
    /// The type, the offset and the size of the value in a `Nullable<T>`, if one has been unboxed.
    fn nullable(&mut self, nullable: TypeId) -> Option<(Class, u32, u32)>;
    /// How to call a binding from one op of a method. Its first argument may be known.
    fn binding(&self, binding: BindingId, caller: CalleeId, op: u32, first: Option<i64>) -> Bound;
    /// The body of the blocks that have this literal, if one has been made.
    fn block_body(&self, literal: TypeId) -> Option<CalleeId>;
    /// The address of a block that captures nothing, if it has been made.
    fn global_block(&self, literal: TypeId) -> Option<u64>;
    /// What a `newblock` writes, if it has run.
    fn stack_block(&self, site: BlockSiteId) -> Option<StackBlock>;
    /// The words that follow the `isa` and the `__forwarding` of a new cell, if one has been made, after that `isa`.
    fn cell_words(&self, cell: TypeId) -> Option<(u64, Vec<u64>)>;
}

/// Where the address of a method's machine code is kept.
#[derive(Clone, Copy, Debug)]
pub struct Door {
    /// Of a word that is 0 until the method is first compiled. Each later version replaces it.
    pub address: u64,
    /// The word is no longer 0.
    pub is_open: bool,
}

/// A type that has a method table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Class {
    /// The type.
    pub ty: TypeId,
    /// The first word of its objects.
    pub table: u64,
    /// What a box of it unboxes as.
    pub unboxed: TypeId,
    /// An array's element type.
    pub element: TypeId,
    /// The test that an object must pass to be stored in such an array.
    pub element_cast: CastId,
}

/// How a site allocates.
#[derive(Clone, Copy, Debug)]
pub struct Allocation {
    /// What it makes.
    pub class: Class,
    /// The size of an instance, or that of an empty array or string before it is rounded.
    pub base_size: u64,
    /// 0 for an instance.
    pub element_size: u32,
    /// Objects that are shorter than this are born in gen 0, and have no finalizer.
    pub small_below: u32,
    /// Such objects may be taken from the allocation context.
    pub may_bump: bool,
    /// The size of the value in a box.
    pub value_size: u32,
    /// The address of its count of objects. That of its arrays' bytes follows.
    pub counts: u64,
}

/// Where a virtual call goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    /// The method.
    pub callee: CalleeId,
    /// What to add to `this`.
    pub this_offset: u32,
}

/// The two words of a delegate that say what it calls.
#[derive(Clone, Copy, Debug)]
pub struct Aim {
    /// The method.
    pub callee: CalleeId,
    /// What to add to the target. It is -1 if the method takes none.
    pub target_offset: i64,
}

impl Aim {
    /// Where a delegate has its target.
    pub const TARGET: i32 = 8;
    /// Where it has the first of these words.
    pub const CALLEE: i32 = 24;
    /// And the second.
    pub const TARGET_OFFSET: i32 = 32;
}

/// How machine code calls a binding.
#[derive(Clone, Copy, Debug)]
pub enum Bound {
    /// It does not: the binding looks at the frames, or at other threads.
    ByInterpreter,
    /// Through [`Helper::CallBinding`], which is to be given this word.
    InPlace(u64),
    /// It need not: this is always the result.
    Constant(u64),
    /// It does the same itself.
    Intrinsic(Intrinsic),
    /// The binding makes a string of zeros, and has done so at this site. The length is its argument. The word is as
    /// above.
    NewString(SiteId, u64),
}

/// What a binding does, if a few instructions do the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named after the method")]
pub enum Intrinsic {
    Abs {
        is_narrow: bool,
    },
    Ceiling {
        is_narrow: bool,
    },
    Floor {
        is_narrow: bool,
    },
    Round {
        is_narrow: bool,
    },
    Sqrt {
        is_narrow: bool,
    },
    Truncate {
        is_narrow: bool,
    },
    LeadingZeroCount,
    PopCount,
    TrailingZeroCount,
    /// From the first pointer to the second, so many values of this size.
    Copy {
        size: u32,
        are_traced: bool,
    },
}

/// What a `newblock` writes.
#[derive(Clone, Debug)]
pub struct StackBlock {
    /// The usual version of the method that it is in.
    pub maker: Option<CalleeId>,
    /// Where its ticket lies in the frame. `words` follow.
    pub header: ilbox_compile::Slot,
    /// Its ticket, but for the level and the serial number.
    pub ticket: u64,
    /// `isa`, and the fields before the captures.
    pub words: [u64; 4],
    /// The block's body.
    pub invoke: CalleeId,
}

impl StackBlock {
    /// A ticket's serial number lies in so many of its low bits.
    pub const SERIAL_BITS: u32 = 28;
    /// The level of its frame starts at this bit.
    pub const LEVEL_SHIFT: u32 = 44;
}

/// A function of the VM's. Each is `extern "C"`, takes [`Layout::machine`] and then a few words, and gives one. None
/// collects, and none runs managed code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Helper {
    /// `(words, frame)`: puts a unit's frames in order, by the [`Exit`](crate::Exit) whose number is the first word.
    Leave,
    /// `(site, length)`: gives a new object, or 0 if the interpreter must make it.
    Allocate,
    /// `(frame, cursor, callee)`: runs an op whose operands are in the frame. Gives 0 if it did not.
    RunOp,
    /// `(binding, arguments, cursor, callee)`: the same for a binding. It leaves the result in the first argument's
    /// slot.
    CallBinding,
    /// `(bytes)`: gives so many zeros from [`Shared::stack_allocated`](crate::Shared) on, or 0 if there is no room.
    StackAllocate,
    /// `(key)`: gives the answer for a [`Lookups`](crate::Lookups) cell, and remembers it. Gives 0 if there is none.
    LookUp,
    /// `(word, frame)`: gives the address of the `isa` of a block, or 0 if it has none.
    FindBlock,
    /// `()`: starts a new slice, if the thread is alone. Gives 0 if it is not.
    Tick,
    /// `(object, field)`: the write barrier for a reference that has been stored.
    RecordStore,
    /// `(start, bytes)`: the write barrier for any other write.
    RecordWrite,
    /// `(to, from, bytes)`: the runs may overlap.
    Copy,
    /// `(to, byte, bytes)`
    Fill,
}

/// Where the VM keeps what machine code reads and writes. A field is an address unless it says otherwise.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// The first argument of each helper.
    pub machine: u64,
    /// The address of each.
    pub helpers: fn(Helper) -> u64,
    /// The allocation context and the write barrier.
    pub heap: FastPaths,
    /// The start of the static area.
    pub statics: u64,
    /// 64 bits.
    pub steps_left: u64,
    /// 32 bits.
    pub ticks_left: u64,
    /// A byte that is set to end the run.
    pub interrupt: Option<u64>,
    /// A [`Shared`](crate::Shared).
    pub shared: u64,
    /// A word that holds where the running thread's slots start.
    pub slots_base: u64,
    /// The room for slots, in bytes.
    pub slots_bytes: u64,
    /// Present if helpers look at the callers, so that each frame needs its record while it runs.
    pub records: Option<Records>,
    /// 64 bits, which count the stack blocks that have been made.
    pub block_serial: u64,
    /// Where things lie in a method table.
    pub table: TableOffsets,
    /// A pointer may be any number, so one that is not null may still lead into the first page.
    pub has_stray_pointers: bool,
}

/// The stack of call records. Each is three words: the caller's cursor, the caller's frame, and then the callee in 32
/// bits, the slot for the result in 16, and zeros.
#[derive(Clone, Copy, Debug)]
pub struct Records {
    /// A word that holds where the first lies.
    pub base: u64,
    /// A word that holds where the running frame's ends.
    pub top: u64,
}

impl Records {
    /// The size of one.
    pub const BYTES: i32 = 24;
}

/// Each leads to 32 bits.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "they are those of `Class` and `Allocation`")]
pub struct TableOffsets {
    pub ty: i32,
    pub unboxed: i32,
    pub element: i32,
    pub element_cast: i32,
    pub element_size: i32,
}
