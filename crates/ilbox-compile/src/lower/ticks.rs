//! Where a thread counts a *tick*: the unit of its slice and of virtual time, and the one place to preempt it.
//!
//! The places follow from the IL alone, so every way to lower or compile a method counts the same. They are the head of
//! each loop, and the start of each method that could recur for long without one.

use ilbox_il::{Action, Body, Prefix};

use super::Lowering;

/// The targets of backward branches.
pub(super) fn loop_heads(body: &Body) -> impl Iterator<Item = u32> {
    body.instructions.iter().zip(0..).flat_map(|(instruction, index)| {
        instruction.operand.targets().iter().copied().filter(move |&target| target <= index)
    })
}

impl Lowering<'_> {
    /// Each starts a basic block.
    pub(super) fn ticking_instructions(&self) -> Vec<u32> {
        if !self.compiler.options.count_ticks || self.is_plug() {
            return Vec::new();
        }
        // Only IL that was written by hand can go round by throwing.
        let handlers =
            self.body.handlers.iter().filter(|handler| handler.code.start < handler.protected.start);
        let early_handlers = handlers.map(|handler| handler.code.start);
        loop_heads(self.body).chain(early_handlers).chain(self.may_recur_for_long().then_some(0)).collect()
    }

    /// With one call in each frame, a recursion soon returns or overflows. .NET's own recursions end with their data.
    fn may_recur_for_long(&self) -> bool {
        let weight = |action| match action {
            Action::Call | Action::CallVirtual | Action::CallIndirect | Action::NewObject => 1,
            Action::Prefix(Prefix::Tail) | Action::Jump => 2,
            _ => 0,
        };
        let calls: usize = self.body.instructions.iter().map(|it| weight(it.opcode.action())).sum();
        !self.is_framework && calls > 1
    }

    /// Of the framework's code, only the plugs come from text. They share state that no lock guards.
    fn is_plug(&self) -> bool {
        self.is_framework && self.body.instructions.first().is_some_and(|first| first.position.line > 0)
    }
}
