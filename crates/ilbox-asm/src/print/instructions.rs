//! Prints many instructions of one method, one at a time.

use std::sync::Arc;

use ilbox_il::MethodDef;

use super::body::{self, NameOwners};

/// Prints a method's instructions as [`disassemble`](super::disassemble) does, without their labels.
pub struct InstructionPrinter {
    method: Arc<MethodDef>,
    owners: NameOwners,
}

impl InstructionPrinter {
    /// Looks through the method's variables.
    pub fn new(method: Arc<MethodDef>) -> Self {
        Self { owners: NameOwners::of(&method), method }
    }

    /// The instruction at `index`. It is empty if there is none.
    pub fn text(&self, index: usize) -> String {
        let instruction = self.method.body.as_ref().and_then(|body| body.instructions.get(index));
        instruction.map_or_else(String::new, |it| body::instruction(&self.method, it, &self.owners))
    }
}
