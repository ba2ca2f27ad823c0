//! A way out of machine code: how to make frames that the interpreter can go on with.

use ilbox_compile::{CalleeId, Slot};

/// One place at which a unit may leave. It gives [`Helper::Leave`](crate::Helper::Leave) a few words, and this says
/// what they mean.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exit {
    /// The unit's own frame, and then those that it has inlined. Each but the last is in a call.
    pub frames: Box<[Position]>,
    /// What each slot that matters is to hold, unless it does already. They count from the unit's own frame.
    pub slots: Box<[(u16, Source)]>,
    /// What has become of the last frame's op.
    pub reason: Reason,
}

/// A frame, and the op that it is at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// Its method.
    pub callee: CalleeId,
    /// An index into that method's ops.
    pub op: u32,
    /// Where it starts, in the unit's own frame.
    pub start: Slot,
    /// Where it wants the result, if it is in a call.
    pub dst: Slot,
}

/// Where a slot's bits come from. A number in brackets is that of one of the exit's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// These bits, sign-extended.
    Small(i32),
    /// The address of this byte of the unit's own frame.
    Frame(u32),
    /// All of a word.
    Word(u16),
    /// Its first four bytes, sign-extended.
    Narrow(u16),
    /// The first four bytes of each of two.
    Halves(u16, u16),
}

impl Source {
    /// The slot's bits.
    pub fn bits(self, word: impl Fn(u16) -> u64, frame: u64) -> u64 {
        match self {
            Self::Small(bits) => bits as u64,
            Self::Frame(offset) => frame + u64::from(offset),
            Self::Word(number) => word(number),
            Self::Narrow(number) => word(number) as i32 as u64,
            Self::Halves(low, high) => u64::from(word(low) as u32) | word(high) << 32,
        }
    }
}

/// Why a unit has left. Unless it says otherwise, the op is undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The op is one for the interpreter, at least this time.
    Slow,
    /// Something has happened that had not when the unit was compiled.
    WrongGuess,
    /// The op calls this method, which has no machine code.
    Uncompiled(CalleeId),
    /// The op is a call, and the callee has left.
    Callee,
    /// The op has failed. Only what the collector and the handlers need is in the slots.
    Trap(Trap),
}

/// How an op has failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named after its exception")]
pub enum Trap {
    NullReference,
    IndexOutOfRange,
}
