//! What opcodes mean. Many opcodes share one action: `ldloc`, `ldloc.s` and `ldloc.0` differ only in
//! how they are encoded.
#![allow(missing_docs, reason = "the table in `opcode.rs` pairs each variant with its opcodes")]

use crate::Primitive;
use crate::block::BlockAction;

/// An operation on two numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arithmetic {
    Add,
    AddChecked,
    AddCheckedUnsigned,
    Subtract,
    SubtractChecked,
    SubtractCheckedUnsigned,
    Multiply,
    MultiplyChecked,
    MultiplyCheckedUnsigned,
    Divide,
    DivideUnsigned,
    Remainder,
    RemainderUnsigned,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
    ShiftRightUnsigned,
}

/// How two values are ordered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

/// A test of two values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comparison {
    pub relation: Relation,
    /// `.un`: integers are unsigned, and floats pass the test when either is NaN.
    pub unsigned: bool,
}

/// One of the `conv` family.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conversion {
    pub to: Primitive,
    /// `.ovf`
    pub checked: bool,
    /// `.un`
    pub from_unsigned: bool,
}

/// What a load or a store says that the location holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Primitive(Primitive),
    /// `.ref`
    Reference,
    /// The type in the operand.
    Operand,
}

/// An instruction that changes the next one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prefix {
    Constrained,
    ReadOnly,
    Tail,
    /// `volatile.`, `unaligned.` and `no.`, which change nothing that a single thread can see.
    Hint,
}

/// The meaning of an opcode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Nothing,
    Prefix(Prefix),
    Duplicate,
    Pop,

    LoadInt32,
    LoadInt64,
    LoadFloat,
    LoadNull,
    LoadString,
    LoadToken,
    SizeOf,

    LoadArgument,
    ArgumentAddress,
    StoreArgument,
    LoadLocal,
    LocalAddress,
    StoreLocal,

    Arithmetic(Arithmetic),
    Negate,
    Not,
    Convert(Conversion),
    CheckFinite,
    Compare(Comparison),

    Branch,
    BranchIf(bool),
    BranchCompare(Comparison),
    Switch,

    Call,
    CallVirtual,
    CallIndirect,
    Jump,
    Return,
    LoadFunction,
    LoadVirtualFunction,

    LoadIndirect(Access),
    StoreIndirect(Access),
    CopyObject,
    InitObject,
    /// `localloc`, `cpblk` and `initblk`, which only a trusted program may run.
    StackAllocate,
    CopyBlock,
    InitBlock,

    LoadField,
    FieldAddress,
    StoreField,
    LoadStatic,
    StaticAddress,
    StoreStatic,

    NewObject,
    CastClass,
    IsInstance,
    Box,
    Unbox,
    UnboxAny,

    NewArray,
    LoadLength,
    LoadElement(Access),
    ElementAddress,
    StoreElement(Access),

    Throw,
    Rethrow,
    Leave,
    EndFinally,
    EndFilter,

    /// `mkrefany`
    MakeTypedReference,
    /// `refanyval`
    TypedReferenceTarget,
    /// `refanytype`
    TypedReferenceType,

    /// An instruction of the Blocks extension.
    Block(BlockAction),

    /// Valid IL that could break memory safety, and that ilbox never runs. The text names the feature.
    Unsafe(&'static str),
}
