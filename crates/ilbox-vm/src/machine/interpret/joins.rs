//! How the loop runs the compiler's [`JOINS`]. It changes only the speed, so a reader may skip it.
//!
//! An op's first two bytes are the number that the loop dispatches on. The kinds of op take the lowest
//! numbers, and the joins those that follow. A join's code is the loop's own arms for its parts, one after
//! another. Both that code and the choice of where a join applies come from its row, so they agree.

use ilbox_compile::{JOINS, Op, OpKind, Verified};

const _: () = assert!(OpKind::COUNT + JOINS.len() <= u16::MAX as usize, "each needs a number");

/// An op as the loop reads it: where a join starts, the number of the join lies over that of the kind.
#[derive(Clone, Copy)]
#[repr(C)]
pub union LinkedOp {
    op: Op,
    number: u16,
}

impl LinkedOp {
    pub const HALT: Self = Self { op: Op::Halt };

    pub fn all_of(code: &Verified) -> Vec<Self> {
        let link = |(&op, index)| {
            let mut linked = Self { op };
            if let Some(row) = code.join_at(index) {
                linked.number = (OpKind::COUNT + row) as u16;
            }
            linked
        };
        code.ops.iter().zip(0..).map(link).collect()
    }

    #[inline(always)]
    pub fn number(&self) -> u16 {
        // SAFETY: `Op` is `repr(u16)`, so both fields start with a number.
        unsafe { self.number }
    }

    /// The op that it was made from.
    #[inline(always)]
    pub fn op(&self) -> Op {
        let join = JOINS.get(usize::from(self.number()).wrapping_sub(OpKind::COUNT));
        // SAFETY: only `all_of` changes a number, and a join starts at an op of its first kind.
        unsafe { join.map_or_else(|| self.op, |parts| self.op_of_kind(parts[0])) }
    }

    /// As [`Self::op`], but free.
    ///
    /// # Safety
    /// It was made from an op of this kind.
    #[inline(always)]
    pub unsafe fn op_of_kind(&self, kind: OpKind) -> Op {
        let mut plain = *self;
        plain.number = kind as u16;
        // SAFETY: its bytes are once more those of the op.
        unsafe { plain.op }
    }
}

/// The number of the join that has these parts.
pub(super) const fn join_number(parts: &[OpKind]) -> u16 {
    let (mut row, mut same) = (0, 0);
    while same < parts.len() {
        let matches = JOINS[row].len() == parts.len() && JOINS[row][same] as u16 == parts[same] as u16;
        (row, same) = if matches { (row, same + 1) } else { (row + 1, 0) };
    }
    (OpKind::COUNT + row) as u16
}

/// Lets a computed number be a pattern.
pub(super) struct Number<const N: u16>;

impl<const N: u16> Number<N> {
    pub const PATTERN: u16 = N;
}

/// Is the `match` that it is given, on a [`LinkedOp`] that has just been fetched, with an arm added for each
/// join. The `let` is run before each op. It all becomes one `match` on the number: one load and one jump.
///
/// Each arm must end in a comma, and name its kinds as `Op::Kind`. `rustfmt` does not look inside.
macro_rules! dispatch {
    ([$($($part:ident),+;)*] let $frame:ident = $r:ident.frame.get(); match $op:ident {
        $($(Op::$kind:ident $(($($tuple:tt)*))? $({$($fields:tt)*})?)|+ => $arm:expr,)*
    }) => {{
        use ilbox_compile::OpKind;
        use $crate::machine::interpret::joins::{Number, join_number};

        let _every_kind_has_an_arm = |kind| match kind { $($(OpKind::$kind)|+ => (),)* };
        $crate::machine::interpret::joins::arms_by_kind! { $frame $r
            $([$($kind)+] [$(Op::$kind $(($($tuple)*))? $({$($fields)*})?)|+] $arm;)*
        }
        match $op.number() {
            $($(Number::<{ OpKind::$kind as u16 }>::PATTERN => run!($kind, $op),)+)*
            $(Number::<{ join_number(&[$(OpKind::$part),+]) }>::PATTERN => 'join: {
                $r.next.set($r.next.get().moved(-1));
                $(
                    let (part, following) = ($r.fetch(), $r.next.get());
                    run!($part, part);
                    // Only a part that can jump pays for this test.
                    if $r.next.get() != following {
                        break 'join;
                    }
                )+
            })*
            // SAFETY: an op has the number of a kind or of a row, and each of those has its arm.
            _ => std::hint::unreachable_unchecked(),
        }
    }};
}

/// Defines `run!(Kind, op)` as the one arm for that kind, so a part costs no more than that in any build.
macro_rules! arms_by_kind {
    ($frame:ident $r:ident $([$($kind:ident)+] [$pattern:pat] $arm:expr;)*) => {
        macro_rules! run {
            $($(($kind, $linked:expr) => {{
                #[allow(unused_variables, reason = "some arms do not look at the frame")]
                let $frame = $r.frame.get();
                // SAFETY: the op has this kind's number, or the row of a join that leads to it says so.
                match $linked.op_of_kind(OpKind::$kind) {
                    $pattern => $arm,
                    _ => std::hint::unreachable_unchecked(),
                }
            }};)+)*
        }
    };
}
pub(super) use {arms_by_kind, dispatch};
