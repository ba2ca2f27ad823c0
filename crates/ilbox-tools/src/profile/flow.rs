//! What surrounds a box: its method's instructions, labels and loops.

use std::ops::Range;

use ilbox_compile::{Use, Verified};
use ilbox_il::{Action, Instruction, Operand, Prefix};
use ilbox_types::{Method, MethodId, TypeId, TypeSystem};
use rustc_hash::{FxHashMap, FxHashSet};

/// A method's instructions, and what a glance at one of them does not tell.
pub(super) struct Flow {
    pub method: Method,
    /// A method that is written in Rust has none.
    code: Option<Verified>,
    /// The instructions that a branch leads to.
    labels: FxHashSet<usize>,
    /// How many targets the branches name, with one for each handler.
    pub branches: usize,
    /// For each instruction, whether it lies between a backward branch and its target.
    in_loop: Vec<bool>,
    /// For each instruction, whether it belongs to a handler.
    in_handler: Vec<bool>,
    last_throw: Option<usize>,
    /// How many instructions name each local.
    mentions: FxHashMap<u16, u32>,
}

impl Flow {
    pub fn of(method: &Method, code: Option<Verified>) -> Self {
        let (instructions, handlers) =
            method.def.body.as_ref().map_or((&[][..], &[][..]), |body| (&body.instructions, &body.handlers));
        let (mut labels, mut mentions) = (FxHashSet::default(), FxHashMap::default());
        let (mut in_loop, mut loop_start, mut branches) =
            (vec![false; instructions.len()], usize::MAX, handlers.len());
        for (index, instruction) in instructions.iter().enumerate().rev() {
            if let (Operand::Variable(local), Action::LoadLocal | Action::StoreLocal | Action::LocalAddress) =
                (&instruction.operand, instruction.opcode.action())
            {
                *mentions.entry(*local).or_default() += 1;
            }
            for &target in instruction.operand.targets() {
                branches += 1;
                labels.insert(target as usize);
                loop_start = loop_start.min(target as usize);
            }
            in_loop[index] = loop_start <= index;
        }
        let mut in_handler = vec![false; instructions.len()];
        for Range { start, end } in handlers.iter().map(|handler| &handler.code) {
            in_handler.get_mut(*start as usize..*end as usize).unwrap_or_default().fill(true);
        }
        let last_throw = instructions.iter().rposition(|it| it.opcode.action() == Action::Throw);
        Self { method: method.clone(), code, labels, branches, in_loop, in_handler, last_throw, mentions }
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

    /// The action of the one instruction that leads to this one.
    pub fn action_before(&self, index: usize) -> Option<Action> {
        self.following_action(index).and(self.action(index.checked_sub(1)?))
    }

    pub fn has_prefix(&self, index: usize, prefix: Prefix) -> bool {
        let before = (0..index).rev().map_while(|index| self.action(index));
        before.take_while(|it| matches!(it, Action::Prefix(_))).any(|it| it == Action::Prefix(prefix))
    }

    pub fn is_in_handler(&self, index: usize) -> bool {
        self.in_handler[index]
    }

    /// Whether an instruction runs only after an exception, or perhaps only on the way to one.
    pub fn may_be_rare(&self, index: usize) -> bool {
        Some(index) < self.last_throw || self.is_in_handler(index)
    }

    /// The same method, as if it had been inlined into a loop.
    pub fn within_loop(mut self) -> Self {
        self.in_loop.fill(true);
        self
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

    /// Whether no branch leads to the instructions after `first`, up to `last`.
    pub fn is_straight(&self, first: usize, last: usize) -> bool {
        first < last && (first + 1..=last).all(|index| !self.labels.contains(&index))
    }

    pub fn use_of(&self, producer: usize) -> Option<Use> {
        self.code.as_ref()?.use_of(&self.method.def.body.as_ref()?.instructions, producer)
    }

    /// The use of a value that is not duplicated, and has no label on its way.
    pub fn direct_use_of(&self, producer: usize) -> Option<Use> {
        self.use_of(producer).filter(|used| !used.is_copied && self.is_straight(producer, used.index))
    }
}
