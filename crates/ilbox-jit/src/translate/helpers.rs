//! Calls of the VM's helpers, and the checks that let a unit be stopped.

use std::mem::offset_of;

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{I8, I64};
use cranelift_codegen::ir::{InstBuilder, Value};
use cranelift_codegen::isa::CallConv;

use super::slots::offset_of as byte_of;
use super::{Level, Translator};
use crate::analysis::effects;
use crate::{Helper, Lookups, Question, Reason, Records, SMALL_UNIT_SLOTS, Shared};

impl Translator<'_, '_> {
    pub(super) fn call_helper(&mut self, helper: Helper, arguments: &[Value]) -> Value {
        let (code, machine) =
            (self.e.word((self.job.layout.helpers)(helper)), self.e.word(self.job.layout.machine));
        self.e.call(self.job.host, code, &[&[machine], arguments].concat(), 1)[0]
    }

    /// The same, for a call that is seldom made. It takes longer, and changes no register.
    pub(super) fn call_gently(&mut self, helper: Helper, arguments: &[Value]) -> Value {
        let (stub, code) =
            (self.e.word(self.job.stubs.call_gently), self.e.word((self.job.layout.helpers)(helper)));
        self.e.call(CallConv::PreserveAll, stub, &[&[code], arguments].concat(), 0);
        self.load_shared(offset_of!(Shared, answer))
    }

    pub(super) fn load_shared(&mut self, offset: usize) -> Value {
        self.e.load_at(I64, self.job.layout.shared + offset as u64)
    }

    /// The innermost level's.
    pub(super) fn running_frame(&mut self) -> Value {
        self.e.add(self.frame, byte_of(self.level().start).into())
    }

    /// If records are kept, writes one for each inlined level. A call gets one more, which the callee completes.
    pub(super) fn write_records(&mut self, is_calling: bool) {
        let (Some(first), Some(Records { top, .. })) = (self.records, self.job.layout.records) else {
            return;
        };
        let count = self.levels.len() - usize::from(!is_calling);
        for depth in 0..count {
            let Level { callee, op, start, dst, .. } = self.levels[depth];
            let (offset, called) =
                (depth as i32 * Records::BYTES, self.levels.get(depth + 1).map_or(0, |it| it.callee.0));
            let frame = self.e.add(self.frame, byte_of(start).into());
            self.e.store_int(I64, self.job.runtime.cursor(callee, op + 1) as i64, first, offset);
            self.e.store(frame, first, offset + 8);
            self.e.store_int(I64, i64::from(called) | i64::from(dst.0) << 32, first, offset + 16);
        }
        let end = self.e.add(first, count as i64 * i64::from(Records::BYTES));
        self.e.store_at(end, top);
    }

    /// Has the VM run the op, with its operands and its result in the frame.
    pub(super) fn run_in_place(&mut self) {
        let Level { callee, op, start, .. } = *self.level();
        let effects = effects(&self.level().analysis.code, op);
        let absolute = |slots: std::ops::Range<usize>| start + slots.start..start + slots.end;
        effects.reads.into_iter().for_each(|slots| self.flush(absolute(slots)));
        self.write_records(false);
        let cursor = self.job.runtime.cursor(callee, op + 1);
        let arguments = [self.running_frame(), self.e.word(cursor), self.e.word(callee.0.into())];
        let has_run = self.call_helper(Helper::RunOp, &arguments);
        self.exit_unless(has_run, Reason::Slow);
        self.state.facts.forget_loads();
        self.note_stored(absolute(effects.writes));
    }

    /// Gives the answer to a question about a subject of 32 bits, or leaves if there is none.
    pub(super) fn look_up(&mut self, question: Question, subject: Value) -> Value {
        let number = self.e.word(question.number().into());
        self.look_up_numbered(number, subject)
    }

    pub(super) fn look_up_numbered(&mut self, question: Value, subject: Value) -> Value {
        let (subject, upper) = (self.e.ins().uextend(I64, subject), self.e.ins().ishl_imm_u(question, 32));
        let (key, spread) =
            (self.e.ins().bor(subject, upper), self.e.ins().imul_imm_u(question, i64::from(Lookups::SPREAD)));
        let sum = self.e.ins().iadd(subject, spread);
        let place = self.e.ins().band_imm_u(sum, Lookups::CELLS as i64 - 1);
        let offset = self.e.ins().imul_imm_u(place, Lookups::CELL_BYTES);
        let cells = self.e.word(self.job.layout.shared + offset_of!(Shared, lookups) as u64);
        let cell = self.e.ins().iadd(cells, offset);
        let (found, remembered) = (self.e.load(I64, cell, 0), self.e.load(I64, cell, 8));
        let (is_hit, done, miss) =
            (self.e.ins().icmp(IntCC::Equal, found, key), self.e.block(), self.e.block_that(true));
        self.e.jump_unless(is_hit, miss);
        self.e.jump(done, &[remembered]);

        self.e.go_to(miss);
        let answer = self.call_gently(Helper::LookUp, &[key]);
        self.exit_unless(answer, Reason::Slow);
        self.e.join(done, &[answer]);
        self.e.parameter(done, I64)
    }

    /// Comes in each loop and before each call, so that no run is deaf to its interrupt.
    pub(super) fn poll(&mut self) {
        if let Some(interrupt) = self.job.layout.interrupt {
            let flag = self.e.word(interrupt);
            // An atomic load is never merged with an earlier one.
            let is_set = self.e.ins().atomic_load(I8, cranelift_codegen::ir::MemFlagsData::trusted(), flag);
            self.exit_if(is_set, Reason::Slow);
        }
    }

    /// Comes first in a unit. The VM leaves margins that let one or two comparisons stand for all of its own.
    pub(super) fn check_room(&mut self) {
        if self.tally.calls == 0 {
            return;
        }
        self.poll();
        let (top, floor) =
            (self.e.ins().get_stack_pointer(I64), self.load_shared(offset_of!(Shared, host_floor)));
        let has_room = self.e.ins().icmp(IntCC::UnsignedGreaterThan, top, floor);
        self.exit_unless(has_room, Reason::Slow);
        if self.highest_slot > SMALL_UNIT_SLOTS {
            let end = self.e.add(self.frame, byte_of(self.highest_slot).into());
            let ceiling = self.load_shared(offset_of!(Shared, slots_ceiling));
            let has_room = self.e.ins().icmp(IntCC::UnsignedLessThan, end, ceiling);
            self.exit_unless(has_room, Reason::Slow);
        }
    }
}
