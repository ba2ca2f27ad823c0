//! Prints many instructions of one method, one at a time.

use std::sync::Arc;

use ilbox_il::MethodDef;

use super::body::{self, Variable, firsts};

/// Gives what [`instruction_text`](super::instruction_text) does, without searching the variables each time.
pub struct InstructionPrinter {
    method: Arc<MethodDef>,
    /// Whether each local, and each parameter, is the one that its name means.
    locals: Vec<bool>,
    params: Vec<bool>,
}

impl InstructionPrinter {
    /// Looks through the method's variables.
    pub fn new(method: Arc<MethodDef>) -> Self {
        let locals = firsts(method.body.iter().flat_map(|body| &body.locals).map(|local| &local.name));
        let params = firsts(method.params.iter().map(|param| &param.name));
        Self { method, locals, params }
    }

    /// The instruction at `index`. It is empty if there is none.
    pub fn text(&self, index: usize) -> String {
        let owns_name = |_: &MethodDef, variable| match variable {
            Variable::Local(index) => self.locals[index],
            Variable::Param(index) => self.params[index],
        };
        let instruction = self.method.body.as_ref().and_then(|body| body.instructions.get(index));
        instruction.map_or_else(String::new, |it| body::instruction(&self.method, it, &owns_name))
    }
}
