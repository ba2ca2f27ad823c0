//! The evaluation stack, as the pass imagines it.
//!
//! Each value has a home: the slots that its depth gives it. A load of a variable or a constant emits
//! nothing, and only notes where the value can be found. It is copied home when that could stop being
//! true, or when a call or an edge needs it there.

use ilbox_il::{Action, Primitive};
use ilbox_types::{Storage, TypeId};

use super::Lowering;
use super::coerce::is_truncated;
use crate::error::{Checked, invalid};
use crate::frame::{MAX_FRAME_SLOTS, too_large};
use crate::{Fit, Kind, Op, Problem, Root, Slot, Unary};

/// The most values on the evaluation stack at once.
pub const MAX_STACK_DEPTH: usize = 2000;

/// Where a value is for now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Held {
    Home,
    /// In a variable, or in the home of a value further down.
    Elsewhere {
        slot: Slot,
        /// A store through a pointer, or a call, could change it.
        is_exposed: bool,
    },
    /// Nowhere: it has these bits.
    Constant(i64),
    /// Nowhere: it is the address of this byte of the frame.
    FrameAddress(u32),
    /// Nowhere: it is the `System.Type` of this type.
    Type(TypeId),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Value {
    pub kind: Kind,
    pub home: Slot,
    pub slots: u16,
    pub held: Held,
    /// A small integer type whose range it is known to lie in.
    pub range: Option<Primitive>,
    /// The instruction that pushed it, if that lies in this basic block. It is only for messages.
    pub producer: Option<u32>,
}

impl Value {
    /// The value, if it is an integer or null constant that fits in an op.
    pub fn small_constant(self) -> Option<i32> {
        match self.held {
            Held::Constant(bits) if !self.kind.is_float() => i32::try_from(bits).ok(),
            _ => None,
        }
    }

    fn lies_in(self, start: Slot, count: u16) -> bool {
        matches!(self.held, Held::Elsewhere { slot, .. } if slot < start.after(count) && start < slot.after(self.slots))
    }
}

impl Lowering<'_> {
    /// The first slot above the stack.
    pub(super) fn top(&self) -> Slot {
        self.stack.last().map_or(self.frame.stack_start, |value| value.home.after(value.slots))
    }

    pub(super) fn push(&mut self, kind: Kind, held: Held) -> Checked<Slot> {
        if self.stack.len() == MAX_STACK_DEPTH {
            return Err(Problem::Limit { what: "the depth of the evaluation stack", limit: MAX_STACK_DEPTH });
        }
        let (home, slots) = (self.top(), kind.slots(self.types)?);
        self.use_slots_below(home.after(slots))?;
        self.stack.push(Value { kind, home, slots, held, range: None, producer: Some(self.index) });
        Ok(home)
    }

    pub(super) fn use_slots_below(&mut self, end: Slot) -> Checked {
        self.highest_slot = self.highest_slot.max(end.0);
        if end.0 > MAX_FRAME_SLOTS { Err(too_large()) } else { Ok(()) }
    }

    pub(super) fn push_temporary(&mut self, kind: Kind) -> Checked<Slot> {
        self.push(kind, Held::Home)
    }

    /// Pushes a value that was just popped, as another kind with the same bits.
    pub(super) fn push_as(&mut self, value: Value, kind: Kind) {
        self.stack.push(Value { kind, producer: Some(self.index), ..value });
    }

    /// Pushes the result of the op that is emitted next, and says where that op should put it: straight
    /// into a variable, if the next instruction would store it there.
    pub(super) fn push_result(&mut self, kind: Kind) -> Checked<Slot> {
        self.push_result_in(kind, None)
    }

    /// As [`Self::push_result`], for an integer that is known to lie in `range`.
    pub(super) fn push_result_in(&mut self, kind: Kind, range: Option<Primitive>) -> Checked<Slot> {
        let held = self.next_store(kind, range).unwrap_or(Held::Home);
        let home = self.push(kind, held)?;
        self.set_range(range);
        Ok(if let Held::Elsewhere { slot, .. } = held { slot } else { home })
    }

    pub(super) fn set_range(&mut self, range: Option<Primitive>) {
        if let Some(value) = self.stack.last_mut() {
            value.range = range;
        }
    }

    fn next_store(&mut self, kind: Kind, range: Option<Primitive>) -> Option<Held> {
        let store = self.peek(if self.peek_action(1)? == Action::Duplicate { 2 } else { 1 })?;
        let action = store.opcode.action();
        if !matches!(action, Action::StoreLocal | Action::StoreArgument)
            // A block may have to be copied on its way.
            || matches!(kind, Kind::Block(_))
            || !self.compiler.options.fuse
            || self.zones.is_in_filter(self.index)
        {
            return None;
        }
        let variable = self.frame.variable_mut(self.frame.used_by(store)?)?;
        let (slot, ty, wanted, is_exposed) =
            (variable.declared.slot, variable.declared.ty, variable.kind, variable.is_exposed);
        let needs_truncating = matches!(self.types.storage(ty), Storage::Primitive(to) if to.size() < 4 && !is_truncated(range, to));
        let slots = kind.slots(self.types).ok()?;
        let is_free = !self.stack.iter().any(|value| value.lies_in(slot, slots));
        (is_free && !needs_truncating && self.fit(kind, wanted) == Fit::Yes)
            .then_some(Held::Elsewhere { slot, is_exposed })
    }

    /// Checks that the stack holds `count` values, notes them as operands, and gives the depth of the first.
    pub(super) fn depth_of_top(&mut self, count: usize) -> Checked<usize> {
        let held = self.stack.len();
        let Some(depth) = held.checked_sub(count) else {
            let (name, plural) = (self.opcode_name(), if count == 1 { "" } else { "s" });
            return invalid(format!("`{name}` needs {count} value{plural}, but the stack holds {held}"));
        };
        self.first_operand = self.first_operand.min(depth);
        Ok(depth)
    }

    pub(super) fn pop_many<const COUNT: usize>(&mut self) -> Checked<[Value; COUNT]> {
        let depth = self.depth_of_top(COUNT)?;
        let values = std::array::from_fn(|index| self.stack[depth + index]);
        self.stack.truncate(depth);
        Ok(values)
    }

    pub(super) fn pop(&mut self) -> Checked<Value> {
        self.pop_many().map(|[value]| value)
    }

    pub(super) fn peek_value(&mut self) -> Checked<Value> {
        self.depth_of_top(1).map(|depth| self.stack[depth])
    }

    pub(super) fn duplicate(&mut self) -> Checked {
        let value = self.peek_value()?;
        let held = match value.held {
            Held::Home => Held::Elsewhere { slot: value.home, is_exposed: false },
            held => held,
        };
        self.push(value.kind, held)?;
        self.set_range(value.range);
        Ok(())
    }

    /// A slot from which an op can read a value that has been popped.
    pub(super) fn read(&mut self, value: Value) -> Slot {
        match value.held {
            Held::Elsewhere { slot, .. } => slot,
            _ => {
                self.copy_to(value, value.home);
                value.home
            }
        }
    }

    pub(super) fn copy_to(&mut self, value: Value, dst: Slot) {
        let src = match value.held {
            Held::Constant(bits) => return self.emit(Op::Constant { dst, value: bits }),
            Held::FrameAddress(offset) => return self.emit(Op::FrameAddress { dst, offset }),
            Held::Type(ty) => return self.emit(Op::TypeLiteral { dst, ty }),
            Held::Elsewhere { slot, .. } => slot,
            Held::Home => value.home,
        };
        match value.slots {
            _ if src == dst => {}
            1 => self.emit(Op::Move(Unary { dst, src })),
            count => self.emit(Op::MoveSlots { dst, src, count }),
        }
    }

    /// Copies home the values that `wanted` picks.
    pub(super) fn materialize(&mut self, first: usize, wanted: impl Fn(Value) -> bool) {
        for depth in first..self.stack.len() {
            let value = self.stack[depth];
            if value.held != Held::Home && wanted(value) {
                self.copy_to(value, value.home);
                self.stack[depth].held = Held::Home;
            }
        }
    }

    pub(super) fn materialize_from(&mut self, depth: usize) {
        self.materialize(depth, |_| true);
    }

    /// Comes before anything that may write through a pointer, or run other code.
    pub(super) fn before_unknown_writes(&mut self) {
        self.materialize(0, |value| matches!(value.held, Held::Elsewhere { is_exposed: true, .. }));
    }

    pub(super) fn before_writing(&mut self, start: Slot, count: u16) {
        self.materialize(0, |value| value.lies_in(start, count));
    }

    /// The stack map for the values now on the stack, and for `operand` if it has been popped and read.
    pub(super) fn live_roots(&mut self, operand: Option<Value>) -> Checked<Box<[Root]>> {
        let operand = operand.filter(|value| !matches!(value.held, Held::Elsewhere { .. }));
        let at_home = self.stack.iter().filter(|value| value.held == Held::Home);
        let mut roots = Vec::new();
        for value in at_home.chain(&operand) {
            roots.extend(value.kind.root(self.types)?.map(|contents| Root { slot: value.home, contents }));
        }
        Ok(roots.into())
    }
}
