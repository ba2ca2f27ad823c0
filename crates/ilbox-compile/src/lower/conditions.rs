//! Finds the branch that a comparison is made for, so that the two can be one op.
//!
//! C# negates a condition with `ldc.i4.0; ceq`. A Debug build also passes each one through a `bool` local, for
//! the debugger's sake. If nothing else reads that local, the store can go too.

use ilbox_il::block::Captured;
use ilbox_il::{Action, Comparison, Operand, Primitive, Relation};
use ilbox_types::Storage;

use super::Lowering;

impl Lowering<'_> {
    /// For each local, whether it is a `bool` that is only ever read straight after it is written.
    pub(super) fn find_passing_locals(&mut self) -> Vec<bool> {
        let mut is_bool = |ty| self.types.storage(ty) == Storage::Primitive(Primitive::Bool);
        let mut passing: Vec<bool> =
            self.frame.locals.iter().map(|local| !local.is_exposed && is_bool(local.declared.ty)).collect();
        let mut note_read = |number: u16| {
            if let Some(is_passing) = passing.get_mut(usize::from(number)) {
                *is_passing = false;
            }
        };
        let mut just_stored = None;
        for (instruction, label) in self.body.instructions.iter().zip(&self.basic_blocks) {
            let stored = just_stored.take().filter(|_| label.is_none());
            match (instruction.opcode.action(), &instruction.operand) {
                (Action::StoreLocal, &Operand::Variable(number)) => just_stored = Some(number),
                (Action::LoadLocal, &Operand::Variable(number)) if stored != Some(number) => {
                    note_read(number)
                }
                (_, Operand::NewBlock(block)) => {
                    for captured in &block.captured {
                        if let &Captured::Local(number) = captured {
                            note_read(number);
                        }
                    }
                }
                _ => {}
            }
        }
        passing
    }

    /// How far ahead a branch tests the result of this comparison and nothing else uses it, and the result
    /// that the branch is taken on.
    pub(super) fn branch_on_result(&self) -> Option<(u32, bool)> {
        let (mut distance, mut is_negated) = (1, false);
        loop {
            let first = self.peek(distance)?;
            if let Action::BranchIf(wanted) = first.opcode.action() {
                return Some((distance, wanted != is_negated));
            }
            // Looking further would make a long run of negations take quadratic time.
            let second = self.peek(distance + 1).filter(|_| distance < 8)?;
            match (first.opcode.action(), &first.operand, second.opcode.action()) {
                (
                    Action::LoadInt32,
                    Operand::Int(0),
                    Action::Compare(Comparison { relation: Relation::Equal, .. }),
                ) => is_negated = !is_negated,
                (Action::StoreLocal, &Operand::Variable(number), Action::LoadLocal)
                    if second.operand == first.operand
                        && self.passing_locals.get(usize::from(number)) == Some(&true) => {}
                _ => return None,
            }
            distance += 2;
        }
    }
}
