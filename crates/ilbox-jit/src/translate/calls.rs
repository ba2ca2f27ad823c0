//! Calls and returns.
//!
//! A unit is passed the address of its frame and the first few slots of its arguments. It gives back whether it has
//! left, and a result of one slot.

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{I32, I64};
use cranelift_codegen::ir::{InstBuilder, Value};
use ilbox_compile::{CalleeId, FunctionId, IndirectId, SelectorId, Slot};
use ilbox_heap::PAYLOAD_OFFSET;
use ilbox_il::Arithmetic;

use super::arithmetic::Width;
use super::facts::Fact;
use super::places::Place;
use super::slots::{Cell, Held, offset_of};
use super::{Ended, Translator};
use crate::analysis::{root_slots, slots};
use crate::emitter::UNIT_CALLS;
use crate::{Aim, Question, REGISTER_ARGUMENTS, Reason, Start, Target};

/// A receiver that is seen less often than this gets no test of its own.
const MIN_SHARE: f32 = 0.1;

/// What a callee gets in place of the first slot of a call's arguments.
#[derive(Clone, Copy)]
pub enum First {
    Same,
    Replaced(Held),
    /// Its frame starts at the second.
    Nothing,
}

impl Translator<'_, '_> {
    pub(super) fn call_directly(&mut self, dst: Slot, args: Slot, callee: CalleeId) -> Ended {
        self.call_known(dst, args, callee, First::Same)
    }

    pub(super) fn call_known(&mut self, dst: Slot, args: Slot, callee: CalleeId, first: First) -> Ended {
        let start = self.slot(args) + usize::from(matches!(first, First::Nothing));
        if let Some(analysis) = self.worth_inlining(callee, start) {
            self.begin_call(dst, args, first);
            return self.inline(callee, analysis, start);
        }
        let door = self.job.runtime.door(callee);
        let code = self.e.load_at(I64, door.address);
        if !door.is_open && (callee, Start::Call) != (self.job.request.callee, self.job.request.start) {
            self.exit_unless(code, Reason::Uncompiled(callee));
        }
        self.call_code(dst, args, code, first)
    }

    /// From here on, the call cannot be left undone.
    fn begin_call(&mut self, dst: Slot, args: Slot, first: First) {
        if let First::Replaced(held) = first {
            self.set(args, held);
        }
        let level = self.level_mut();
        (level.dst, level.across) = (dst, level.analysis.needed_across(level.op));
        level.across.extend(level.analysis.code.temporary_roots(level.op).iter().flat_map(root_slots));
        level.across.remove_range(usize::from(args.0)..);
    }

    pub(super) fn call_code(&mut self, dst: Slot, args: Slot, code: Value, first: First) -> Ended {
        self.begin_call(dst, args, first);
        let arity = self.level().analysis.code.arity(self.level().op);
        let mut passed = slots(Slot(self.slot(args) as u16), arity.arguments);
        passed.start += usize::from(matches!(first, First::Nothing));
        if self.is_tail_call() {
            return self.call_in_own_frame(code, passed);
        }
        let mut arguments = vec![self.e.add(self.frame, offset_of(passed.start).into())];
        for slot in passed.by_ref().take(REGISTER_ARGUMENTS) {
            let held = self.get_at(slot);
            arguments.push(self.value(held, I64));
        }
        self.flush(passed);
        self.write_records(true);
        self.tally.calls += 1;

        let results = self.e.call(UNIT_CALLS, code, &arguments, 2);
        let (has_left, result) = (results[0], results[1]);
        self.state.facts.forget_loads();
        self.state.ticks = None;
        let first_dead = self.slot(args);
        self.state.cells[first_dead..].fill(Cell::UNSET);
        self.exit_if(has_left, Reason::Callee);
        match arity.results {
            0 => {}
            1 => self.set_received(self.slot(dst), result),
            count => {
                let result = Place::Memory(arguments[0], 0);
                self.copy_to_slots(self.slot(dst), result, offset_of(count.into()));
                // Those bytes are no variable's, so later writes to them go unnoticed.
                self.state.facts.forget_loads();
            }
        }
        self.proceed()
    }

    pub(super) fn call_virtual(&mut self, dst: Slot, args: Slot, selector: SelectorId) -> Ended {
        let Ok(object) = self.object(args) else { return Ended };
        let call = |this: &mut Self, Target { callee, this_offset }| {
            let receiver = this.pointer_to(Place::Memory(object, this_offset as i32));
            this.call_known(dst, args, callee, First::Replaced(receiver))
        };
        if let Some(target) =
            self.class_of(object).and_then(|class| self.job.runtime.target(class.ty, selector))
        {
            return call(self, target);
        }
        let is_done = self.try_samples(true, |this, index| {
            let class = this.job.runtime.class(index)?;
            let target = this.job.runtime.target(class.ty, selector)?;
            let is_class = this.has_class(object, class);
            Some((is_class, move |this: &mut Self| {
                this.state.facts.add(Fact::Class(object, class.ty));
                call(this, target)
            }))
        });
        if is_done {
            return Ended;
        }
        let ty = self.table_field(object, self.job.layout.table.ty);
        let answer = self.look_up(Question::Target(selector), ty);
        let this_offset = self.e.ins().band_imm_u(answer, PAYLOAD_OFFSET as i64);
        let (receiver, code) =
            (self.e.ins().iadd(object, this_offset), self.e.ins().isub(answer, this_offset));
        self.call_code(dst, args, code, First::Replaced(Held::Value(receiver)))
    }

    /// Tests for each common thing that the op has seen, and makes the call that follows from it. Says whether that
    /// is all, since no other has been seen and `tests_are_exact`. If not, the path goes on.
    pub(super) fn try_samples<Call: FnOnce(&mut Self) -> Ended>(
        &mut self,
        tests_are_exact: bool,
        test_for: impl Fn(&mut Self, u32) -> Option<(Value, Call)>,
    ) -> bool {
        let Some(note) = self.samples() else { return false };
        // Where there have been several, there will probably be more.
        let is_settled = tests_are_exact && note.samples().len() == 1;
        let (mut is_complete, weight) =
            (note.is_complete() && is_settled && self.job.request.may_guess, self.state.weight);
        for (key, share) in note.samples() {
            let Some((is_it, call)) =
                Some(key).filter(|_| share >= MIN_SHARE).and_then(|key| test_for(self, key))
            else {
                is_complete = false;
                continue;
            };
            let mut otherwise = self.fork(is_it, true);
            self.state.weight = weight * share;
            otherwise.state.weight -= self.state.weight;
            call(self);
            self.resume(otherwise);
        }
        if is_complete {
            self.exit(Reason::WrongGuess);
        }
        is_complete
    }

    pub(super) fn call_delegate(&mut self, dst: Slot, args: Slot) -> Ended {
        let Ok(delegate) = self.owner(args) else { return Ended };
        let [target, callee, target_offset] = [Aim::TARGET, Aim::CALLEE, Aim::TARGET_OFFSET]
            .map(|offset| self.read(Place::Memory(delegate, offset), 8));
        let with_target = move |this: &mut Self| {
            this.integers(target, target_offset, Arithmetic::Add, Width::Wide)
                .map_or(First::Same, First::Replaced)
        };
        let given = self.level().analysis.code.arity(self.level().op).arguments;
        let call_for = |this: &mut Self, callee| {
            let takes_target = this.job.runtime.code(callee)?.locals_start.0 == given;
            Some(move |this: &mut Self| {
                let first = if takes_target { with_target(this) } else { First::Nothing };
                this.call_known(dst, args, callee, first)
            })
        };
        if let Held::Constant(callee) = callee
            && let Some(call) = call_for(self, CalleeId(callee as u32))
        {
            return call(self);
        }
        let callee = self.value(callee, I32);
        let is_done = self.try_samples(true, |this, key| {
            let call = call_for(this, CalleeId(key))?;
            Some((this.e.test(callee, IntCC::Equal, key.into()), call))
        });
        if is_done {
            return Ended;
        }
        let (code, offset) = (self.look_up(Question::Code, callee), self.value(target_offset, I64));
        let takes_target = self.e.test(offset, IntCC::SignedGreaterThanOrEqual, 0);
        let otherwise = self.fork(takes_target, true);
        let first = with_target(self);
        self.call_code(dst, args, code, first);
        self.resume(otherwise);
        self.call_code(dst, args, code, First::Nothing)
    }

    pub(super) fn call_indirect(
        &mut self,
        dst: Slot,
        args: Slot,
        function: Slot,
        signature: IndirectId,
    ) -> Ended {
        let function = self.get(function);
        if let Held::Constant(handle) = function
            && let Some(callee) = self.job.runtime.indirect_callee(handle, signature)
        {
            return self.call_directly(dst, args, callee);
        }
        let handle = self.value(function, I64);
        let number = self.e.add(handle, -FunctionId(0).handle());
        let is_function = self.e.test(number, IntCC::UnsignedLessThanOrEqual, u32::MAX.into());
        self.exit_unless(is_function, Reason::Slow);
        let number = self.e.ins().ireduce(I32, number);
        let code = self.look_up(Question::Indirect(signature), number);
        self.call_code(dst, args, code, First::Same)
    }

    pub(super) fn return_slots(&mut self, src: Slot, count: u16) -> Ended {
        if self.is_in_adopted_frame() {
            return self.exit(Reason::Slow);
        }
        self.give_back_stack();
        if self.levels.len() > 1 {
            return self.return_to_level(src, count);
        }
        let zero = self.e.word(0);
        let result = if count == 1 { self.operand(src, I64) } else { zero };
        if count > 1 {
            self.copy(Place::Memory(self.frame, 0), self.place_of(src), offset_of(count.into()));
        }
        self.e.ins().return_(&[zero, result]);
        Ended
    }
}
