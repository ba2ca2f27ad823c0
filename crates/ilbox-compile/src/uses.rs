//! Which instruction uses a value, from what the verifier saw each one take off the evaluation stack.

use ilbox_il::{Action, Instruction};

use crate::Code;

/// A value is followed for this many instructions at most, as it may go round a loop for ever.
const FARTHEST: usize = 500;

/// The instruction that takes a value off the stack. Casts on the way do not count.
#[derive(Clone, Copy, Debug)]
pub struct Use {
    /// Its index.
    pub index: usize,
    /// What it does.
    pub action: Action,
    /// How many of its operands come after this one.
    pub operands_above: usize,
    /// The value has been through `isinst`.
    pub is_tested: bool,
    /// The value has been through `dup`.
    pub is_copied: bool,
}

impl Code {
    /// Where the result of `producer`, one of the method's `instructions`, is used. Of two ways on, this takes
    /// the one that falls through, unless that leads to an instruction that cannot run.
    pub fn use_of(&self, instructions: &[Instruction], producer: usize) -> Option<Use> {
        use Action::*;
        let (mut index, mut depth) = (producer + 1, self.operands.get(producer)?.as_ref()?.start);
        let (mut is_tested, mut is_copied, mut other_ways) = (false, false, Vec::new());
        let action_at = |index: usize| Some(instructions.get(index)?.opcode.action());
        let target_at = |index: usize| Some(*instructions[index].operand.targets().first()? as usize);
        for _ in 0..FARTHEST {
            let (action, Some(operands)) = (action_at(index)?, self.operands.get(index)?) else {
                (index, depth, is_tested, is_copied) = other_ways.pop()?;
                continue;
            };
            let is_operand = operands.contains(&depth);
            is_tested |= is_operand && action == IsInstance;
            is_copied |= is_operand && action == Duplicate;
            index = match action {
                // In `?.` and `??`, the upper copy is only tested, and the lower one is used if it is not null.
                Duplicate if is_operand && action_at(index + 1)? == BranchIf(true) => target_at(index + 1)?,
                Duplicate if is_operand && action_at(index + 1)? != BranchIf(false) => {
                    depth += 1;
                    index + 1
                }
                Duplicate | CastClass | IsInstance => index + 1,
                _ if is_operand => {
                    let operands_above = usize::from(operands.end - depth - 1);
                    return Some(Use { index, action, operands_above, is_tested, is_copied });
                }
                Branch => target_at(index)?,
                Return | Jump | Throw | Rethrow | Leave | EndFinally | EndFilter => return None,
                _ => {
                    other_ways.extend(target_at(index).map(|target| (target, depth, is_tested, is_copied)));
                    index + 1
                }
            };
        }
        None
    }
}
