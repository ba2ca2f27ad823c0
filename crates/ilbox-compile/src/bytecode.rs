//! The register bytecode.
//!
//! A frame is a row of 8-byte slots: arguments, locals, then the evaluation stack. Values carry no tags.
//! An integer narrower than 64 bits is kept sign-extended from its 32-bit stack value, so that moves,
//! comparisons and bitwise operations need one op for every width. A `float32` lies in the low
//! half of its slot, and a struct fills as many slots as it needs.
//!
//! A call's arguments are the top of the caller's stack and become the start of the callee's frame.
#![allow(missing_docs, reason = "operands are named for what they are")]

use std::fmt;

use ilbox_il::{Arithmetic, Comparison, Conversion, Relation};
use ilbox_types::TypeId;
use strum::{EnumCount, EnumDiscriminants};

use crate::{
    BindingId, BlockSiteId, CalleeId, CastId, ClassId, FailureId, IndirectId, LiteralId, NoteId, SelectorId,
    SiteId,
};

/// The number of an 8-byte slot in the frame.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slot(pub u16);

impl Slot {
    pub const BYTES: u32 = 8;

    /// Its distance from the start of the frame.
    pub fn byte_offset(self) -> u32 {
        u32::from(self.0) * Self::BYTES
    }

    /// The slot `count` further on. The frame's limit leaves room for it.
    pub(crate) fn after(self, count: u16) -> Self {
        Self(self.0.saturating_add(count))
    }
}

impl fmt::Debug for Slot {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "r{}", self.0)
    }
}

/// The distance to a target in bytes, from the op after the one that jumps: all that is left is to add it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Jump(pub i32);

impl Jump {
    const OP_BYTES: i32 = size_of::<Op>() as i32;

    /// The op that it leads to, when the one that jumps is at `from`.
    pub fn target(self, from: u32) -> u32 {
        (from + 1).wrapping_add_signed(self.0 / Self::OP_BYTES)
    }

    pub(crate) fn between(from: u32, to: u32) -> Self {
        Self((to as i32 - from as i32 - 1) * Self::OP_BYTES)
    }
}

impl fmt::Debug for Jump {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:+}", self.0 / Self::OP_BYTES + 1)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Unary {
    pub dst: Slot,
    pub src: Slot,
}

#[derive(Clone, Copy, Debug)]
pub struct Binary {
    pub dst: Slot,
    pub a: Slot,
    pub b: Slot,
}

#[derive(Clone, Copy, Debug)]
pub struct WithConstant {
    pub dst: Slot,
    pub a: Slot,
    pub constant: i32,
}

#[derive(Clone, Copy, Debug)]
pub struct Branch {
    pub a: Slot,
    pub b: Slot,
    pub to: Jump,
}

#[derive(Clone, Copy, Debug)]
pub struct BranchOnConstant {
    pub a: Slot,
    pub constant: i32,
    pub to: Jump,
}

/// `value` and the location `offset` bytes past the object or pointer in `base`, which may be null.
#[derive(Clone, Copy, Debug)]
pub struct AtOffset {
    pub value: Slot,
    pub base: Slot,
    pub offset: u32,
}

/// How the bits of a number in a slot are to be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    Int32,
    Int64,
    Float32,
    Float64,
}

/// The outcomes of comparing two floats for which a test holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Orderings(u8);

impl Orderings {
    const UNORDERED: u8 = 1;
    const LESS: u8 = 2;
    const GREATER: u8 = 4;
    const EQUAL: u8 = 8;

    pub(crate) fn of(comparison: Comparison) -> Self {
        let ordered = match comparison.relation {
            Relation::Equal => Self::EQUAL,
            Relation::NotEqual => Self::LESS | Self::GREATER,
            Relation::Less => Self::LESS,
            Relation::LessOrEqual => Self::LESS | Self::EQUAL,
            Relation::Greater => Self::GREATER,
            Relation::GreaterOrEqual => Self::GREATER | Self::EQUAL,
        };
        Self(ordered | if comparison.unsigned { Self::UNORDERED } else { 0 })
    }

    #[inline]
    pub fn hold(self, a: f64, b: f64) -> bool {
        let outcome = u8::from(a <= b) | u8::from(a >= b) << 1;
        self.0 >> outcome & 1 != 0
    }
}

/// An op of the Blocks extension.
#[derive(Clone, Copy, Debug)]
#[rustfmt::skip]
pub enum BlockOp {
    Global { dst: Slot, literal: TypeId },
    /// Completes a stack literal whose captures have been stored.
    New { dst: Slot, site: BlockSiteId },
    /// Replaces a stack block with a heap copy.
    Copy { block: Slot },
    Call { dst: Slot, args: Slot },
    Class(Unary),
    InitializeCell { cell: Slot, ty: TypeId },
}

/// A variant of [`Op`] that still needs its operands.
pub(crate) type OpFor<Operands> = fn(Operands) -> Op;

/// One op to a row. A number in a name is a width in bits; `K` marks a constant operand.
#[derive(Clone, Copy, Debug, EnumDiscriminants)]
#[strum_discriminants(name(OpKind), derive(EnumCount), doc = "An [`Op`] without its operands.")]
#[repr(u16)]
#[rustfmt::skip]
pub enum Op {
    // The frame and the statics.
    Move(Unary),
    MoveSlots { dst: Slot, src: Slot, count: u16 },
    ZeroSlots { dst: Slot, count: u16 },
    Constant { dst: Slot, value: i64 },
    Literal { dst: Slot, literal: LiteralId },
    /// `typeof`, with .NET's own library.
    TypeLiteral { dst: Slot, ty: TypeId },
    FrameAddress { dst: Slot, offset: u32 },
    LoadFrame32 { dst: Slot, offset: u32 },
    StoreFrame32 { src: Slot, offset: u32 },
    StaticAddress { dst: Slot, offset: u32 },
    LoadStatic32 { dst: Slot, offset: u32 },
    LoadStatic64 { dst: Slot, offset: u32 },
    StoreStatic32 { src: Slot, offset: u32 },
    StoreStatic64 { src: Slot, offset: u32 },

    // Arithmetic.
    Add32(Binary),
    Add64(Binary),
    Subtract32(Binary),
    Subtract64(Binary),
    Multiply32(Binary),
    Multiply64(Binary),
    Divide32(Binary),
    Remainder32(Binary),
    RemainderUnsigned32(Binary),
    And(Binary),
    Or(Binary),
    Xor(Binary),
    ShiftLeft32(Binary),
    ShiftLeft64(Binary),
    ShiftRight32(Binary),
    ShiftRight64(Binary),
    Add32K(WithConstant),
    Add64K(WithConstant),
    Multiply32K(WithConstant),
    Multiply64K(WithConstant),
    /// The constant is positive, here and in the three that follow, so they cannot throw.
    Divide32K(WithConstant),
    Divide64K(WithConstant),
    Remainder32K(WithConstant),
    Remainder64K(WithConstant),
    AndK(WithConstant),
    OrK(WithConstant),
    XorK(WithConstant),
    ShiftLeft32K(WithConstant),
    ShiftLeft64K(WithConstant),
    ShiftRightK(WithConstant),
    ShiftRightUnsigned32K(WithConstant),
    ShiftRightUnsigned64K(WithConstant),
    AddFloat32(Binary),
    AddFloat64(Binary),
    SubtractFloat32(Binary),
    SubtractFloat64(Binary),
    MultiplyFloat32(Binary),
    MultiplyFloat64(Binary),
    DivideFloat32(Binary),
    DivideFloat64(Binary),
    NegateFloat32(Unary),
    NegateFloat64(Unary),
    SquareRoot(Unary),
    CheckFinite { src: Slot, number: Number },
    /// Any operation that is too rare to have an op of its own.
    Calculate { operands: Binary, operation: Arithmetic, number: Number },

    // Conversions.
    ExtendSigned8(Unary),
    ExtendUnsigned8(Unary),
    ExtendSigned16(Unary),
    ExtendUnsigned16(Unary),
    ExtendSigned32(Unary),
    ExtendUnsigned32(Unary),
    IntToFloat64(Unary),
    Float32To64(Unary),
    Float64To32(Unary),
    Float64ToInt32(Unary),
    /// Any other conversion.
    Convert { operands: Unary, from: Number, conversion: Conversion },

    // Comparisons and branches.
    Equal(Binary),
    EqualK(WithConstant),
    Less(Binary),
    LessUnsigned(Binary),
    CompareFloat64 { operands: Binary, orderings: Orderings },
    Jump(Jump),
    IfEqual(Branch),
    IfNotEqual(Branch),
    IfLess(Branch),
    IfLessOrEqual(Branch),
    IfLessUnsigned(Branch),
    IfLessOrEqualUnsigned(Branch),
    IfEqualK(BranchOnConstant),
    IfNotEqualK(BranchOnConstant),
    IfLessK(BranchOnConstant),
    IfGreaterK(BranchOnConstant),
    IfFloat64 { orderings: Orderings, branch: Branch },
    /// Followed by `cases` jumps, and then by what runs when `index` is out of range.
    Switch { index: Slot, cases: u32 },

    // Fields, and loads and stores through pointers.
    LoadSigned8(AtOffset),
    LoadUnsigned8(AtOffset),
    LoadSigned16(AtOffset),
    LoadUnsigned16(AtOffset),
    Load32(AtOffset),
    Load64(AtOffset),
    LoadBytes { memory: AtOffset, size: u32 },
    Store8(AtOffset),
    Store16(AtOffset),
    Store32(AtOffset),
    Store64(AtOffset),
    StoreBytes { memory: AtOffset, size: u32 },
    /// Into a field of an object, through the write barrier.
    StoreReference(AtOffset),
    /// A value that holds references, to wherever a pointer leads, through the write barrier.
    StoreTraced { memory: AtOffset, size: u32 },
    ZeroBytes { pointer: Slot, size: u32 },
    Address(AtOffset),
    /// Throws if `pointer` leads into a frame that ends before the one that `destination` leads into.
    CheckStoredPointer { pointer: Slot, destination: Slot },
    /// Throws if `pointer` leads into this frame.
    CheckReturnedPointer { pointer: Slot },

    // Unsafe code.
    /// `localloc`. `has_allocated` starts as zero, and tells the frame's first allocation from its later ones.
    StackAllocate { operands: Unary, has_allocated: Slot },
    /// The runs may overlap. If they hold references, the write barrier hears of it.
    CopyBlock { are_traced: bool, to: Slot, from: Slot, size: Slot },
    FillBlock { to: Slot, byte: Slot, size: Slot },

    // Arrays and strings. `a` is the array and `b` the index; a store takes its value from `dst`.
    NewVector { dst: Slot, length: Slot, site: SiteId },
    /// A length for each dimension starts at `args`, each after its lower bound if there are bounds.
    NewArray { with_bounds: bool, dst: Slot, args: Slot, site: SiteId },
    Length(Unary),
    LoadElementSigned8(Binary),
    LoadElementUnsigned8(Binary),
    LoadElementSigned16(Binary),
    LoadElementUnsigned16(Binary),
    LoadElement32(Binary),
    LoadElement64(Binary),
    StoreElement8(Binary),
    StoreElement16(Binary),
    StoreElement32(Binary),
    StoreElement64(Binary),
    StoreElementReference(Binary),
    ElementAddress { operands: Binary, size: u32 },
    /// As `ElementAddress`, for an array that may not be a vector.
    AnyElementAddress { must_be_plain: bool, operands: Binary, size: u32 },
    /// For an array of any rank, which lies at `args` with its indices after it.
    ArrayAddress { dst: Slot, args: Slot },
    /// As `ArrayAddress`, for an array `a` of two dimensions. `b` is the row.
    GridAddress { operands: Binary, column: Slot },
    /// Throws unless the array's elements have exactly this type.
    CheckElementType { array: Slot, element: TypeId },
    /// Throws unless the array may hold the value.
    CheckElement { array: Slot, value: Slot },
    StringChar(Binary),
    /// `a + b * size`, unchecked, for the class library and for trusted programs.
    Advance { operands: Binary, size: i32 },

    // Objects and boxes.
    /// Fills `dst` and the slot after it: one is the result, and one the constructor's `this`.
    New { dst: Slot, site: SiteId },
    /// The target lies at `args`, and the function pointer after it.
    NewDelegate { dst: Slot, args: Slot, site: SiteId },
    Box32 { operands: Unary, site: SiteId },
    Box64 { operands: Unary, site: SiteId },
    BoxBytes { operands: Unary, site: SiteId, size: u32 },
    /// Boxes the value that `src` points to.
    BoxThrough { operands: Unary, site: SiteId, size: u32 },
    /// `src` points to a `Nullable<T>` whose value lies at `value_offset`.
    BoxNullable { operands: Unary, site: SiteId, value_offset: u32 },
    /// Gives a pointer to the payload. `ty` is an enum's underlying type.
    Unbox { operands: Unary, ty: TypeId, written: TypeId },
    Unbox32 { operands: Unary, ty: TypeId, written: TypeId },
    Unbox64 { operands: Unary, ty: TypeId, written: TypeId },
    UnboxNullable { operands: Unary, nullable: TypeId },
    /// Throws `InvalidCastException` unless the object is null or of the type.
    Cast { object: Slot, to: CastId },
    /// As `Cast`, where the IL has none and needed one: it throws `InvalidProgramException`.
    Prove { object: Slot, to: CastId },
    /// As `Prove`, for a result. It lets the object pass to a caller that is about to cast it.
    ProveResult { object: Slot, to: CastId },
    IsInstance { operands: Unary, of: CastId },
    CheckNotNull { object: Slot },
    /// Gives the handle of an object's type.
    TypeOf(Unary),
    /// Gives the `System.Type` that a handle names, or null for the default handle.
    TypeObject(Unary),

    // Calls.
    Call { dst: Slot, args: Slot, callee: CalleeId },
    /// As `Call`, but throws if `this` is null.
    CallOnObject { dst: Slot, args: Slot, callee: CalleeId },
    CallVirtual { dst: Slot, args: Slot, selector: SelectorId },
    CallDelegate { dst: Slot, args: Slot },
    CallIndirect { dst: Slot, args: Slot, function: Slot, signature: IndirectId },
    CallBinding { dst: Slot, args: Slot, binding: BindingId },
    /// Makes the call that follows replace this frame, unless one of `count` slots points into it.
    Tail { args: Slot, count: u16 },
    VirtualFunction { operands: Unary, selector: SelectorId },
    Return { src: Slot },
    ReturnSlots { src: Slot, count: u16 },
    ReturnVoid,
    /// Runs a static constructor, unless it has started.
    Initialize { class: ClassId },
    /// Counts against the step limit.
    Step,
    /// Counts against the thread's slice, and so may let another run.
    Tick,
    /// Lets an observer look, before an IL instruction.
    Observe,
    /// Ends the run. It is where the first frame returns to.
    Halt,

    // Notes for the JIT.
    /// Counts a call or a round of a loop. Once that is hot, machine code goes on from here.
    Warm { note: NoteId },
    /// Counts a basic block.
    Count { note: NoteId },
    /// Notes the type of an object that is about to be called, cast or stored into.
    SampleType { object: Slot, note: NoteId },
    /// Notes which method a delegate is about to call.
    SampleCallee { delegate: Slot, note: NoteId },
    /// Notes which block is about to be called.
    SampleBlock { block: Slot, note: NoteId },

    // Exceptions.
    Throw { exception: Slot },
    Rethrow { exception: Slot },
    Fail { failure: FailureId },
    /// Enters a `finally` on the way out of its `.try`, noting in `state` to come back here.
    EnterFinally { state: Slot, to: Jump },
    EndFinally { clause: u16, state: Slot },
    EndFilter { verdict: Slot },

    // Blocks.
    Block(BlockOp),
    /// Loads a word that leads to a `__block` cell, and follows that cell's `__forwarding`.
    Forward(AtOffset),
}

const _: () = assert!(size_of::<Op>() == 16);

impl OpKind {
    /// How many there are. They are numbered from 0, as the variants of [`Op`] are.
    pub const COUNT: usize = <Self as EnumCount>::COUNT;
}

impl Op {
    /// Where it may jump to.
    pub fn jump(mut self) -> Option<Jump> {
        self.jump_mut().copied()
    }

    /// Its note, if it samples what the op after it is given.
    pub fn sample(mut self) -> Option<NoteId> {
        let is_count = matches!(self, Self::Warm { .. } | Self::Count { .. });
        self.note_mut().copied().filter(|_| !is_count)
    }

    pub(crate) fn note_mut(&mut self) -> Option<&mut NoteId> {
        match self {
            Self::Warm { note }
            | Self::Count { note }
            | Self::SampleType { note, .. }
            | Self::SampleCallee { note, .. }
            | Self::SampleBlock { note, .. } => Some(note),
            _ => None,
        }
    }

    pub(crate) fn jump_mut(&mut self) -> Option<&mut Jump> {
        match self {
            Self::Jump(to) | Self::EnterFinally { to, .. } => Some(to),
            Self::IfEqual(branch)
            | Self::IfNotEqual(branch)
            | Self::IfLess(branch)
            | Self::IfLessOrEqual(branch)
            | Self::IfLessUnsigned(branch)
            | Self::IfLessOrEqualUnsigned(branch)
            | Self::IfFloat64 { branch, .. } => Some(&mut branch.to),
            Self::IfEqualK(branch)
            | Self::IfNotEqualK(branch)
            | Self::IfLessK(branch)
            | Self::IfGreaterK(branch) => Some(&mut branch.to),
            _ => None,
        }
    }
}
