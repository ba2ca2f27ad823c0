//! Finds all that would stop a method, where verifying it finds only the first on each path.
//!
//! Each instruction is lowered in the order of the text, and the code is thrown away. After one that fails,
//! the stack counts as empty. So the kinds on it are always real, and running short of them is no fault.

use ilbox_il::{Action, Body, Operand, TypeSig};
use ilbox_types::{Context, MethodId, TypeId};

use super::basic_blocks::Emitted;
use super::instruction::{Flow, Prefixes};
use super::{Compiler, Linkage, Lowering};
use crate::frame::{FrameLayout, VariableId};
use crate::kind::{this_type, value_kind};
use crate::zones::Zones;
use crate::{CompileError, Kind, Problem};

impl Compiler {
    /// Every instruction of the method that names what cannot be loaded, or could break memory safety.
    pub fn survey(&mut self, mut linkage: Linkage<'_>, method: MethodId) -> Vec<CompileError> {
        let def = linkage.types.method(method).def.clone();
        let Some(mut body) = def.body.as_deref().cloned() else { return Vec::new() };
        let context = linkage.types.method(method).context.clone();
        let parameters = replace_bad_variables(&mut linkage, method, &context, &mut body);
        // Handlers play no part, and one that catches a missing type would end the survey.
        body.handlers.clear();
        let Ok(zones) = Zones::new(&body.handlers, body.instructions.len()) else { return Vec::new() };
        let Ok(frame) = FrameLayout::new(linkage.types, method.into(), parameters, &body, &zones) else {
            return Vec::new();
        };
        Lowering::new(self, &mut linkage, method, &def, context, &body, zones, frame).sweep()
    }
}

/// Lets `object` stand for each variable's type that cannot be loaded, and makes every use of such a variable
/// invalid. Gives the types of the arguments.
fn replace_bad_variables(
    Linkage { types, .. }: &mut Linkage<'_>,
    method: MethodId,
    context: &Context,
    body: &mut Body,
) -> Vec<TypeId> {
    let (def, owner) = (types.method(method).def.clone(), types.method(method).owner);
    let is_block_body = types.is_block_literal(owner);
    let this = (def.sig.has_this || is_block_body).then(|| this_type(types, method).ok());
    let mut usable = |sig: &TypeSig| {
        let ty = types.resolve_type(sig, context).ok()?;
        value_kind(types, ty).ok()?.slots(types).ok().map(|_| ty)
    };
    let written = def.sig.params.iter().skip(def.sig.explicit_this.into());
    let arguments: Vec<_> = this.into_iter().chain(written.map(&mut usable)).collect();
    let locals: Vec<_> = body.locals.iter().map(|local| usable(&local.ty)).collect();

    for (local, _) in body.locals.iter_mut().zip(&locals).filter(|(_, ty)| ty.is_none()) {
        local.ty = TypeSig::Object;
    }
    for instruction in &mut body.instructions {
        let ty = match VariableId::used_by(instruction, is_block_body) {
            Some(VariableId::Argument(number)) => arguments.get(usize::from(number)),
            Some(VariableId::Local(number)) => locals.get(usize::from(number)),
            None => None,
        };
        if ty == Some(&None) {
            instruction.operand = Operand::None;
        }
    }
    arguments.into_iter().map(|ty| ty.unwrap_or(TypeId::OBJECT)).collect()
}

impl Lowering<'_> {
    fn sweep(mut self) -> Vec<CompileError> {
        let mut found = Vec::new();
        if self.prepare().is_err() {
            return found;
        }
        while (self.index as usize) < self.body.instructions.len() && self.charge_for_instruction().is_ok() {
            self.emitted = Emitted::default();
            match self.lower_instruction() {
                // `object` may stand for a type parameter, whose values could be numbers.
                Ok(Flow::Continues) => {
                    if self.stack.last().is_some_and(|value| value.kind == Kind::Reference(TypeId::OBJECT)) {
                        self.stack.clear();
                    }
                }
                ended => {
                    // What `ret` cannot load is in the signature, and has a better place there.
                    let is_return = self.instruction().opcode.action() == Action::Return;
                    let is_new = |problem: &Problem| !(is_return && matches!(problem, Problem::Load(_)));
                    let problem = ended.err().filter(Problem::waits_until_reached).filter(is_new);
                    found.extend(problem.map(|problem| self.error(problem, Some(self.index))));
                    self.stack.clear();
                    self.prefixes = Prefixes::default();
                }
            }
            self.index += 1;
        }
        found
    }
}
