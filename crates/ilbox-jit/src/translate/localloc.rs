//! `localloc`. The VM finds out later which frames have ended, by their records. A unit has none, so it gives its bytes
//! back when it returns.

use std::mem::offset_of;

use cranelift_codegen::ir::InstBuilder;
use cranelift_codegen::ir::types::I64;
use ilbox_compile::{Slot, Unary};

use super::slots::Held;
use super::{Step, Translator};
use crate::{Helper, Reason, Shared};

impl Translator<'_, '_> {
    fn allocated_address(&self) -> u64 {
        self.job.layout.shared + offset_of!(Shared, stack_allocated) as u64
    }

    pub(super) fn stack_allocate(&mut self, op: Unary, has_allocated: Slot) -> Step {
        if self.is_in_adopted_frame() {
            return Err(self.exit(Reason::Slow));
        }
        let (size, earlier) = (self.operand(op.src, I64), self.operand(has_allocated, I64));
        let before = self.e.load_at(I64, self.allocated_address());
        let bytes = self.call_helper(Helper::StackAllocate, &[size]);
        self.exit_unless(bytes, Reason::Slow);
        self.state.facts.forget_loads();
        let first = self.e.add(before, Shared::FIRST_MARK as i64);
        let mark = self.e.ins().select(earlier, earlier, first);
        self.set_value(has_allocated, mark);
        self.set_value(op.dst, bytes);
        Ok(())
    }

    /// Comes when the innermost level returns.
    pub(super) fn give_back_stack(&mut self) {
        let Some(slot) = self.level().analysis.code.has_allocated else { return };
        let mark = self.get(slot);
        if mark != Held::Constant(0) {
            let (mark, now) = (self.value(mark, I64), self.e.load_at(I64, self.allocated_address()));
            let before = self.e.add(mark, -(Shared::FIRST_MARK as i64));
            let after = self.e.ins().select(mark, before, now);
            self.e.store_at(after, self.allocated_address());
        }
    }
}
