//! Comparisons and branches.

use ilbox_il::{Comparison, Operand, Relation};

use super::Lowering;
use super::instruction::Flow;
use super::stack::{Held, Value};
use crate::bytecode::OpFor;
use crate::error::Checked;
use crate::{Binary, Branch, BranchOnConstant, Jump, Kind, Op, Orderings, Slot, WithConstant};

/// The relation that holds of `b` and `a` when this one holds of `a` and `b`.
fn mirrored(relation: Relation) -> Relation {
    match relation {
        Relation::Less => Relation::Greater,
        Relation::LessOrEqual => Relation::GreaterOrEqual,
        Relation::Greater => Relation::Less,
        Relation::GreaterOrEqual => Relation::LessOrEqual,
        same => same,
    }
}

/// The test that holds when this one does not. For floats, that includes the other answer for NaN.
fn negated(comparison: Comparison, is_float: bool) -> Comparison {
    let relation = match comparison.relation {
        Relation::Equal => Relation::NotEqual,
        Relation::NotEqual => Relation::Equal,
        Relation::Less => Relation::GreaterOrEqual,
        Relation::LessOrEqual => Relation::Greater,
        Relation::Greater => Relation::LessOrEqual,
        Relation::GreaterOrEqual => Relation::Less,
    };
    Comparison { relation, unsigned: comparison.unsigned != is_float }
}

fn constant_branch(comparison: Comparison, constant: i32) -> Option<(OpFor<BranchOnConstant>, i32)> {
    Some(match (comparison.relation, comparison.unsigned) {
        (Relation::Equal, _) => (Op::IfEqualK, constant),
        (Relation::NotEqual, _) => (Op::IfNotEqualK, constant),
        (Relation::Greater, true) if constant == 0 => (Op::IfNotEqualK, 0),
        (Relation::LessOrEqual, true) if constant == 0 => (Op::IfEqualK, 0),
        (_, true) => return None,
        (Relation::Less, _) => (Op::IfLessK, constant),
        (Relation::LessOrEqual, _) => (Op::IfLessK, constant.checked_add(1)?),
        (Relation::Greater, _) => (Op::IfGreaterK, constant),
        (Relation::GreaterOrEqual, _) => (Op::IfGreaterK, constant.checked_sub(1)?),
    })
}

fn integer_branch(comparison: Comparison, a: Slot, b: Slot, to: Jump) -> Op {
    let branch = Branch { a, b, to };
    match (comparison.relation, comparison.unsigned) {
        (Relation::Equal, _) => Op::IfEqual(branch),
        (Relation::NotEqual, _) => Op::IfNotEqual(branch),
        (Relation::Less, false) => Op::IfLess(branch),
        (Relation::Less, true) => Op::IfLessUnsigned(branch),
        (Relation::LessOrEqual, false) => Op::IfLessOrEqual(branch),
        (Relation::LessOrEqual, true) => Op::IfLessOrEqualUnsigned(branch),
        (relation, unsigned) => {
            integer_branch(Comparison { relation: mirrored(relation), unsigned }, b, a, to)
        }
    }
}

impl Lowering<'_> {
    /// Pops two values that can be compared. Floats come back as `float64`.
    fn pop_comparable(&mut self, comparison: Comparison, zero_extends: bool) -> Checked<(Value, Value)> {
        let [a, b] = self.pop_many()?;
        let is_block = |value: Value| matches!(value.kind, Kind::Block(_) | Kind::Null);
        if a.kind.is_object() && b.kind.is_object() || is_block(a) && is_block(b) {
            let is_identity = matches!(comparison.relation, Relation::Equal | Relation::NotEqual);
            // C# writes `a != b` for references as `cgt.un`, though only against null does that mean it.
            if !is_identity && a.kind != Kind::Null && b.kind != Kind::Null {
                self.require_trust("ordering two references by their addresses")?;
            }
            Ok((a, b))
        } else if a.kind.pointee().is_some() && b.kind.pointee().is_some() {
            Ok((a, b))
        } else if a.kind.is_float() && b.kind.is_float() {
            // The upper one first, as it may be a `dup` that still lies in the lower one's home.
            let b = self.change_width(b, Kind::Float64);
            Ok((self.change_width(a, Kind::Float64), b))
        } else {
            self.balance(self.as_address(a), self.as_address(b), zero_extends)
        }
    }

    pub(super) fn compare(&mut self, comparison: Comparison) -> Checked<Flow> {
        let (a, b) = self.pop_comparable(comparison, false)?;
        if let Some(outcome) = self.known_outcome(comparison, a, b) {
            return self.push(Kind::Int32, Held::Constant(outcome.into())).map(|_| Flow::Continues);
        }
        if let Some((distance, wanted)) = self.branch_on_result().filter(|_| self.compiler.options.fuse) {
            self.index += distance;
            let comparison = if wanted { comparison } else { negated(comparison, a.kind.is_float()) };
            return self.emit_branch(comparison, a, b).map(|()| Flow::Ends);
        }
        let is_float = a.kind.is_float();
        let constant = b.small_constant().filter(|_| comparison.relation == Relation::Equal);
        let (a, b) = (self.read(a), if constant.is_some() { b.home } else { self.read(b) });
        let dst = self.push_result_in(Kind::Int32, Some(ilbox_il::Primitive::Bool))?;
        let less = if comparison.unsigned { Op::LessUnsigned } else { Op::Less };
        self.emit(match (comparison.relation, constant) {
            _ if is_float => {
                Op::CompareFloat64 { operands: Binary { dst, a, b }, orderings: Orderings::of(comparison) }
            }
            (_, Some(constant)) => Op::EqualK(WithConstant { dst, a, constant }),
            (Relation::Less, _) => less(Binary { dst, a, b }),
            (Relation::Greater, _) => less(Binary { dst, a: b, b: a }),
            _ => Op::Equal(Binary { dst, a, b }),
        });
        Ok(Flow::Continues)
    }

    /// Settles the stack for a branch, whose operands have been popped and read.
    pub(super) fn begin_branch(&mut self) {
        self.settle();
        if self.instruction().operand.targets().iter().any(|&target| target <= self.index) {
            self.count_step();
        }
    }

    pub(super) fn branch(&mut self) -> Checked {
        let target = self.target_operand()?;
        self.begin_branch();
        let to = self.branch_to(target)?;
        if target != self.index + 1 {
            self.emit(Op::Jump(to));
        }
        Ok(())
    }

    pub(super) fn branch_if(&mut self, wanted: bool) -> Checked {
        let value = self.pop()?;
        if value.kind.is_float() || matches!(value.kind, Kind::Struct(_)) {
            return self.unexpected("an integer, a reference or a pointer", value.kind);
        }
        if let Held::Constant(bits) = value.held
            && !self.is_framework
        {
            self.begin_branch();
            let to = self.branch_to(self.target_operand()?)?;
            if (bits != 0) == wanted {
                self.emit(Op::Jump(to));
            }
            return self.fall_through();
        }
        let relation = if wanted { Relation::NotEqual } else { Relation::Equal };
        let zero = Value { held: Held::Constant(0), ..value };
        self.emit_branch(Comparison { relation, unsigned: false }, value, zero)
    }

    pub(super) fn branch_on(&mut self, comparison: Comparison) -> Checked {
        let (a, b) = self.pop_comparable(comparison, comparison.unsigned)?;
        self.emit_branch(comparison, a, b)
    }

    fn emit_branch(&mut self, mut comparison: Comparison, mut a: Value, mut b: Value) -> Checked {
        match self.known_outcome(comparison, a, b) {
            Some(true) => return self.branch(),
            Some(false) => {
                self.begin_branch();
                return self.fall_through();
            }
            None => {}
        }
        if a.small_constant().is_some() {
            (a, b, comparison.relation) = (b, a, mirrored(comparison.relation));
        }
        let is_float = a.kind.is_float();
        let with_constant = b.small_constant().and_then(|constant| constant_branch(comparison, constant));
        let (a, b) = (self.read(a), if with_constant.is_some() { b.home } else { self.read(b) });
        self.begin_branch();
        let to = self.branch_to(self.target_operand()?)?;
        self.emit(match with_constant {
            Some((op, constant)) => op(BranchOnConstant { a, constant, to }),
            None if is_float => {
                Op::IfFloat64 { orderings: Orderings::of(comparison), branch: Branch { a, b, to } }
            }
            None => integer_branch(comparison, a, b, to),
        });
        self.fall_through()
    }

    pub(super) fn switch(&mut self) -> Checked {
        let Operand::Targets(targets) = &self.instruction().operand else { return self.wrong_operand() };
        let value = self.pop_integer()?;
        let index = self.read(value);
        self.begin_branch();
        self.emit(Op::Switch { index, cases: targets.len() as u32 });
        for &target in targets {
            let to = self.branch_to(target)?;
            self.emit(Op::Jump(to));
        }
        self.fall_through()
    }
}
