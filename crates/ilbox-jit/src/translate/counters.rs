//! Steps and ticks, which a unit counts just where the interpreter does.
//!
//! Each tick is written to the VM at once. The count also stays in a register until the next call, since a loop that
//! read it back from memory would have to wait for that.

use cranelift_codegen::ir::Value;
use cranelift_codegen::ir::types::{I32, I64};

use super::Translator;
use crate::{Helper, Reason};

impl Translator<'_, '_> {
    pub(super) fn count_step(&mut self) {
        let left = self.e.load_at(I64, self.job.layout.steps_left);
        self.exit_unless(left, Reason::Slow);
        let fewer = self.e.add(left, -1);
        self.e.store_at(fewer, self.job.layout.steps_left);
    }

    pub(super) fn ticks_left(&mut self) -> Value {
        let left = self.state.ticks.unwrap_or_else(|| self.e.load_at(I32, self.job.layout.ticks_left));
        *self.state.ticks.insert(left)
    }

    pub(super) fn count_tick(&mut self) {
        let (left, spent, done) = (self.ticks_left(), self.e.block_that(true), self.e.block());
        self.e.jump_unless(left, spent);
        self.e.jump(done, &[left]);

        self.e.go_to(spent);
        let is_renewed = self.call_gently(Helper::Tick, &[]);
        self.exit_unless(is_renewed, Reason::Slow);
        let renewed = self.e.load_at(I32, self.job.layout.ticks_left);
        self.e.join(done, &[renewed]);
        let left = self.e.parameter(done, I32);
        let fewer = self.e.add(left, -1);
        self.e.store_at(fewer, self.job.layout.ticks_left);
        self.state.ticks = Some(fewer);
    }
}
