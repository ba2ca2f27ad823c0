//! Follows a value along the evaluation stack, to the instruction that uses it.

use ilbox_il::{Action, Instruction, MethodSig, Operand, TypeSig};
use ilbox_types::{Method, MethodId, TypeId, TypeSystem};
use rustc_hash::{FxHashMap, FxHashSet};

/// A value is followed for this many instructions at most.
const FARTHEST: usize = 500;

/// A method's instructions, and what a glance at one of them does not tell.
pub(super) struct Flow {
    pub method: Method,
    /// The instructions that a branch leads to.
    labels: FxHashSet<usize>,
    /// For each instruction, whether it lies between a backward branch and its target.
    in_loop: Vec<bool>,
    /// How many instructions name each local.
    mentions: FxHashMap<u16, u32>,
}

/// The instruction that takes a value off the stack. Casts on the way do not count.
#[derive(Clone, Copy)]
pub(super) struct Use {
    pub index: usize,
    pub action: Action,
    /// How many of its operands come after this one.
    pub operands_above: usize,
    /// The value has been through `isinst`.
    pub is_tested: bool,
    /// The value was not duplicated, and no branch or label lies on its way.
    pub is_direct: bool,
}

impl Flow {
    pub fn of(method: &Method) -> Self {
        let (labels, mentions) = Default::default();
        let mut flow = Self { method: method.clone(), labels, in_loop: Vec::new(), mentions };
        let instructions = method.def.body.as_ref().map_or(&[][..], |body| &body.instructions);
        let mut loop_start = usize::MAX;
        flow.in_loop.resize(instructions.len(), false);
        for (index, instruction) in instructions.iter().enumerate().rev() {
            if let (Operand::Variable(local), Action::LoadLocal | Action::StoreLocal | Action::LocalAddress) =
                (&instruction.operand, instruction.opcode.action())
            {
                *flow.mentions.entry(*local).or_default() += 1;
            }
            for &target in instruction.operand.targets() {
                flow.labels.insert(target as usize);
                loop_start = loop_start.min(target as usize);
            }
            flow.in_loop[index] = loop_start <= index;
        }
        flow
    }

    pub fn instruction(&self, index: usize) -> Option<&Instruction> {
        self.method.def.body.as_ref()?.instructions.get(index)
    }

    pub fn action(&self, index: usize) -> Option<Action> {
        Some(self.instruction(index)?.opcode.action())
    }

    /// The action of an instruction that can be reached only from the one before it.
    pub fn following_action(&self, index: usize) -> Option<Action> {
        self.action(index).filter(|_| !self.labels.contains(&index))
    }

    pub fn is_in_loop(&self, index: usize) -> bool {
        self.in_loop[index]
    }

    pub fn mentions_of(&self, local: u16) -> u32 {
        self.mentions.get(&local).copied().unwrap_or(0)
    }

    pub fn variable(&self, index: usize) -> Option<u16> {
        if let Operand::Variable(number) = self.instruction(index)?.operand { Some(number) } else { None }
    }

    pub fn type_operand(&self, types: &mut TypeSystem, index: usize) -> Option<TypeId> {
        let Operand::Type(ty) = &self.instruction(index)?.operand else { return None };
        types.resolve_type(ty, &self.method.context).ok()
    }

    pub fn method_operand(&self, types: &mut TypeSystem, index: usize) -> Option<MethodId> {
        let Operand::Method(method) = &self.instruction(index)?.operand else { return None };
        types.resolve_method(method, &self.method.context).ok()
    }

    /// Whether a store is followed by a jump to where the local is returned, as `return` is in a Debug build.
    pub fn returns_stored_local(&self, store: usize) -> bool {
        let Some(&Operand::Target(target)) = self.instruction(store + 1).map(|next| &next.operand) else {
            return false;
        };
        let target = target as usize;
        matches!(self.action(store + 1), Some(Action::Branch | Action::Leave))
            && (self.action(target), self.action(target + 1))
                == (Some(Action::LoadLocal), Some(Action::Return))
            && self.variable(target) == self.variable(store)
    }

    /// Where the value that `producer` pushes is used. Of two ways on, this takes the one that falls through.
    pub fn use_of(&self, producer: usize) -> Option<Use> {
        let (mut index, mut above, mut is_tested, mut is_direct) = (producer + 1, 0, false, true);
        for _ in 0..FARTHEST {
            let instruction = self.instruction(index)?;
            let (action, (pops, pushes)) = (instruction.opcode.action(), stack_effect(instruction)?);
            is_direct &= !self.labels.contains(&index);
            match action {
                _ if pops <= above => above = above - pops + pushes,
                Action::CastClass => {}
                Action::IsInstance => is_tested = true,
                // In `?.` and `??`, the upper copy is only tested, and the lower one is used.
                Action::Duplicate => {
                    is_direct = false;
                    above = usize::from(matches!(self.action(index + 1), Some(Action::BranchIf(_))));
                }
                _ => return Some(Use { index, action, operands_above: above, is_tested, is_direct }),
            }
            index = match (action, &instruction.operand) {
                (Action::Branch, &Operand::Target(target)) => target as usize,
                // With `?.` and `??`, a value that is not null goes the way of the branch.
                (Action::BranchIf(true), &Operand::Target(target))
                    if above == 0 && self.action(index - 1) == Some(Action::Duplicate) =>
                {
                    target as usize
                }
                (Action::Return | Action::Throw, _) => return None,
                _ => index + 1,
            };
        }
        None
    }
}

/// How many values an instruction pops and pushes, unless no value is followed past it.
fn stack_effect(instruction: &Instruction) -> Option<(usize, usize)> {
    use Action::*;
    Some(match (instruction.opcode.action(), &instruction.operand) {
        (NewObject, Operand::Method(method)) => (method.sig.params.len(), 1),
        (Call | CallVirtual, Operand::Method(method)) => call_effect(&method.sig, 0),
        (CallIndirect, Operand::Signature(signature)) => call_effect(signature, 1),
        (action, _) => match action {
            Nothing | Prefix(_) | Branch => (0, 0),
            LoadInt32 | LoadInt64 | LoadFloat | LoadNull | LoadString | LoadToken | SizeOf | LoadFunction => {
                (0, 1)
            }
            LoadArgument | ArgumentAddress | LoadLocal | LocalAddress | LoadStatic | StaticAddress => (0, 1),
            Pop | StoreArgument | StoreLocal | StoreStatic | InitObject => (1, 0),
            BranchIf(_) | Switch | Return | Throw => (1, 0),
            Negate | Not | Convert(_) | CheckFinite | LoadVirtualFunction | LoadIndirect(_) => (1, 1),
            LoadField | FieldAddress | CastClass | IsInstance | Box | Unbox | UnboxAny => (1, 1),
            NewArray | LoadLength => (1, 1),
            Duplicate => (1, 2),
            BranchCompare(_) | StoreIndirect(_) | CopyObject | StoreField => (2, 0),
            Arithmetic(_) | Compare(_) | LoadElement(_) | ElementAddress => (2, 1),
            StoreElement(_) => (3, 0),
            NewObject | Call | CallVirtual | CallIndirect => return None,
            Jump | Rethrow | Leave | EndFinally | EndFilter | Unsafe(_) | Block(_) => return None,
        },
    })
}

fn call_effect(signature: &MethodSig, function_pointers: usize) -> (usize, usize) {
    let mut returns = &signature.returns;
    while let TypeSig::Modified { inner, .. } = returns {
        returns = inner;
    }
    let this = usize::from(signature.has_this && !signature.explicit_this);
    (this + signature.params.len() + function_pointers, usize::from(*returns != TypeSig::Void))
}
