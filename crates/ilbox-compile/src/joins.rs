//! Joins: runs of ops that compiled C# often puts side by side, and that cost the interpreter one dispatch.
//!
//! A join only chooses how its first op is dispatched. The ops stay as they are, so each can still be jumped
//! to, and keeps its source position and its stack map. The interpreter makes a join's code from its row and
//! the code of its parts, and leaves it as soon as a part jumps or steps out. So any row is sound.

use std::cmp::Reverse;

use crate::{Op, OpKind};

/// The table of joins. It hands its rows to the macro `$user`, ahead of that macro's other input.
///
/// A row must save a dispatch in 0.4% of all the ops that run, beyond what the rows above it save. Its figure
/// is the mean of five samples, counted op by op: a parser, a ray tracer, a word count, a report in LINQ, and
/// the C# programs that test the class library. Pairs were taken best first, then triples that extend one.
#[macro_export]
macro_rules! with_joins {
    ($user:ident $($input:tt)*) => { $user! { [
        Move, Call;                              // 4.6%
        Move, Move;                              // 2.6%
        Load64, Return;                          // 1.4%
        FrameAddress, Call;                      // 1.3%
        Load64, Load32;                          // 1.3%
        Add32K, Store32;                         // 1.2%
        MultiplyFloat64, AddFloat64;             // 1.0%
        Load64, Length;                          // 0.8%
        Load64, CallVirtual;                     // 0.7%
        Constant, Return;                        // 0.7%
        LoadBytes, ReturnSlots;                  // 0.6%
        Length, IfLess;                          // 0.6%
        Load64, ElementAddress;                  // 0.5%
        Load64, Load64;                          // 0.5%
        Constant, Move;                          // 0.5%
        Load32, Load32;                          // 0.4%
        Load64, IfNotEqualK;                     // 0.4%
        Constant, IfFloat64;                     // 0.4%
        Move, CallVirtual;                       // 0.4%
        Move, Move, Call;                        // 0.9%
        Load32, Load64, Length;                  // 0.5%
        Add32K, Length, IfLess;                  // 0.4%
        MultiplyFloat64, Move, Call;             // 0.4%
        MultiplyFloat64, AddFloat64, Return;     // 0.4%
    ] $($input)* } };
}

macro_rules! as_kinds {
    ([$($($part:ident),+;)*]) => { &[$(&[$(OpKind::$part),+]),*] };
}

/// Every join, as the kinds of its parts.
pub const JOINS: &[&[OpKind]] = with_joins!(as_kinds);

/// For each op, the row of [`JOINS`] that starts there, if that leaves the fewest dispatches after it.
pub(crate) fn choose_joins(ops: &[Op]) -> Box<[Option<u16>]> {
    let kinds: Vec<OpKind> = ops.iter().map(OpKind::from).collect();
    let mut dispatches = vec![0_u32; ops.len() + 1];
    let mut choices = vec![None; ops.len()];
    for first in (0..ops.len()).rev() {
        let fitting = JOINS.iter().zip(0..).filter(|(parts, _)| kinds[first..].starts_with(parts));
        let (length, choice) = fitting
            .map(|(parts, row)| (parts.len(), Some(row)))
            .chain([(1, None)])
            .min_by_key(|&(length, _)| (dispatches[first + length], Reverse(length)))
            .unwrap_or((1, None));
        (dispatches[first], choices[first]) = (1 + dispatches[first + length], choice);
    }
    choices.into()
}
