//! Comparisons and branches, and how likely each path is.

use cranelift_codegen::ir::condcodes::{FloatCC, IntCC};
use cranelift_codegen::ir::types::{F64, I32, I64};
use cranelift_codegen::ir::{InstBuilder, JumpTableData, Value};
use ilbox_compile::{Binary, Branch, BranchOnConstant, Jump, Note, NoteId, Op, Orderings, Slot};

use super::facts::Fact;
use super::slots::Held;
use super::{Edge, Ended, Step, Translator};
use crate::Reason;
use crate::analysis::Analysis;

/// What has run less often than this says too little about what will.
const MIN_EVIDENCE: u32 = 8;

/// A path that weighs less is put out of line.
const COLD: f32 = 0.005;

/// A condition, if its outcome is not known.
pub enum Outcome {
    Known(bool),
    Depends(Value),
}

impl Translator<'_, '_> {
    /// How often a method has been at the op where a level starts, if any of it has run often enough to go by.
    pub(super) fn runs_of(&self, analysis: &Analysis, start: u32) -> Option<u32> {
        let count = |op: &Op| if let Op::Warm { note } = *op { self.job.runtime.note(note).count } else { 0 };
        let ops = &analysis.code.ops;
        ops.iter().any(|op| count(op) >= MIN_EVIDENCE).then(|| count(&ops[start as usize]).max(1))
    }

    /// That of the basic block that starts at an op, if it is known.
    pub(super) fn weight_at(&self, op: u32) -> Option<f32> {
        let (Op::Warm { note } | Op::Count { note }) = self.level().analysis.code.ops[op as usize] else {
            return None;
        };
        Some(self.job.runtime.note(note).count as f32 * self.level().scale?)
    }

    /// Comes at the start of a basic block, and leaves it out if it has never run.
    pub(super) fn weigh(&mut self, note: NoteId) -> Step {
        let Some(scale) = self.level().scale else { return Ok(()) };
        let count = self.job.runtime.note(note).count;
        if count == 0 && self.job.request.may_guess {
            return Err(self.exit(Reason::WrongGuess));
        }
        self.state.weight = count as f32 * scale;
        self.e.turn_cold(self.state.weight < COLD);
        Ok(())
    }

    /// What the op before this one has sampled, if that is enough to go by.
    pub(super) fn samples(&self) -> Option<Note> {
        let level = self.level();
        let note = level.analysis.code.ops[level.op.checked_sub(1)? as usize].sample()?;
        Some(self.job.runtime.note(note)).filter(|note| note.count >= MIN_EVIDENCE)
    }

    fn outcome(&mut self, a: Held, condition: IntCC, b: Held) -> Outcome {
        let known = match (a, b, condition) {
            (Held::Constant(a), Held::Constant(b), _) => Some(match condition {
                IntCC::Equal => a == b,
                IntCC::NotEqual => a != b,
                IntCC::SignedLessThan => a < b,
                IntCC::SignedLessThanOrEqual => a <= b,
                IntCC::SignedGreaterThan => a > b,
                IntCC::SignedGreaterThanOrEqual => a >= b,
                IntCC::UnsignedLessThan => (a as u64) < b as u64,
                IntCC::UnsignedLessThanOrEqual => a as u64 <= b as u64,
                IntCC::UnsignedGreaterThan => a as u64 > b as u64,
                IntCC::UnsignedGreaterThanOrEqual => a as u64 >= b as u64,
            }),
            (_, Held::Constant(0), IntCC::Equal) => self.is_zero(a),
            (_, Held::Constant(0), IntCC::NotEqual) | (Held::Constant(0), _, IntCC::UnsignedLessThan) => {
                self.is_zero(if b == Held::Constant(0) { a } else { b }).map(|is_zero| !is_zero)
            }
            (_, Held::Value(b), IntCC::UnsignedLessThan) => self.state.facts.is_below(a, b).then_some(true),
            (Held::Value(a), _, IntCC::UnsignedLessThanOrEqual) => {
                self.state.facts.is_below(b, a).then_some(false)
            }
            _ => None,
        };
        known.map(Outcome::Known).unwrap_or_else(|| {
            let (a, b) = (self.without_escape(a), self.without_escape(b));
            let (a, b) = self.same_width(a, b);
            Outcome::Depends(self.e.ins().icmp(condition, a, b))
        })
    }

    fn float_outcome(&mut self, a: Slot, b: Slot, orderings: Orderings) -> Outcome {
        let [less, equal, greater, unordered] = [-1.0, 0.0, 1.0, f64::NAN].map(|a| orderings.hold(a, 0.0));
        let condition = match (less, equal, greater, unordered) {
            (true, true, true, true) | (false, false, false, false) => return Outcome::Known(less),
            (false, false, false, true) => FloatCC::Unordered,
            (true, true, true, false) => FloatCC::Ordered,
            (false, true, false, false) => FloatCC::Equal,
            (false, true, false, true) => FloatCC::UnorderedOrEqual,
            (true, false, true, false) => FloatCC::OrderedNotEqual,
            (true, false, true, true) => FloatCC::NotEqual,
            (true, false, false, false) => FloatCC::LessThan,
            (true, false, false, true) => FloatCC::UnorderedOrLessThan,
            (true, true, false, false) => FloatCC::LessThanOrEqual,
            (true, true, false, true) => FloatCC::UnorderedOrLessThanOrEqual,
            (false, false, true, false) => FloatCC::GreaterThan,
            (false, false, true, true) => FloatCC::UnorderedOrGreaterThan,
            (false, true, true, false) => FloatCC::GreaterThanOrEqual,
            (false, true, true, true) => FloatCC::UnorderedOrGreaterThanOrEqual,
        };
        let (a, b) = (self.operand(a, F64), self.operand(b, F64));
        Outcome::Depends(self.e.ins().fcmp(condition, a, b))
    }

    fn set_outcome(&mut self, dst: Slot, outcome: Outcome) {
        let held = match outcome {
            Outcome::Known(holds) => Held::Constant(holds.into()),
            Outcome::Depends(holds) => Held::Value(self.e.ins().uextend(I32, holds)),
        };
        self.set(dst, held);
    }

    pub(super) fn compare(&mut self, op: Binary, condition: IntCC) {
        let b = self.get(op.b);
        self.compare_with(op.dst, op.a, condition, b);
    }

    pub(super) fn compare_with(&mut self, dst: Slot, a: Slot, condition: IntCC, b: Held) {
        let a = self.get(a);
        let outcome = self.outcome(a, condition, b);
        self.set_outcome(dst, outcome);
    }

    pub(super) fn compare_floats(&mut self, op: Binary, orderings: Orderings) {
        let outcome = self.float_outcome(op.a, op.b, orderings);
        self.set_outcome(op.dst, outcome);
    }

    pub(super) fn jump(&mut self, to: Jump) -> Ended {
        self.go(to.target(self.level().op))
    }

    /// Translates a copy of the test at the end of a loop, so that the loop itself needs only that one branch.
    pub(super) fn enter_loop_at_test(&mut self, to: Jump) -> Ended {
        // The test's first op counts every round, and this copy runs only once.
        self.level_mut().op = to.target(self.level().op) + 1;
        while self.translate_op().is_ok() {
            self.level_mut().op += 1;
        }
        Ended
    }

    pub(super) fn branch(&mut self, op: Branch, condition: IntCC) -> Ended {
        let (a, b) = (self.get(op.a), self.get(op.b));
        self.branch_on(a, condition, b, op.to)
    }

    pub(super) fn branch_on_constant(&mut self, op: BranchOnConstant, condition: IntCC) -> Ended {
        let a = self.get(op.a);
        self.branch_on(a, condition, Held::Constant(op.constant.into()), op.to)
    }

    pub(super) fn branch_on_floats(&mut self, op: Branch, orderings: Orderings) -> Ended {
        let outcome = self.float_outcome(op.a, op.b, orderings);
        self.split(outcome, op.to, [None; 2])
    }

    fn branch_on(&mut self, a: Held, condition: IntCC, b: Held, to: Jump) -> Ended {
        let facts = match (a, condition, b) {
            (Held::Value(a), IntCC::Equal, Held::Constant(0)) => [None, Some(Fact::NotZero(a))],
            (Held::Value(a), IntCC::NotEqual, Held::Constant(0)) => [Some(Fact::NotZero(a)), None],
            (_, IntCC::UnsignedLessThan, Held::Value(b)) => [Some(Fact::Below(a, b)), None],
            (Held::Value(a), IntCC::UnsignedLessThanOrEqual, _) => [None, Some(Fact::Below(b, a))],
            (_, IntCC::SignedLessThan, Held::Value(b)) if self.is_natural(a) && self.e.type_of(b) == I32 => {
                [Some(Fact::Index(a, b)), None]
            }
            _ => [None; 2],
        };
        let outcome = self.outcome(a, condition, b);
        self.split(outcome, to, facts)
    }

    /// `facts` are what follows from a jump, and from none.
    fn split(&mut self, outcome: Outcome, to: Jump, facts: [Option<Fact>; 2]) -> Ended {
        let (target, next) = (to.target(self.level().op), self.level().op + 1);
        let holds = match outcome {
            Outcome::Known(holds) => return self.go(if holds { target } else { next }),
            Outcome::Depends(holds) => holds,
        };
        let otherwise = self.fork(holds, target >= next && self.weight_at(target) > self.weight_at(next));
        for (edge, op, fact) in [(self.suspend(), target, facts[0]), (otherwise, next, facts[1])] {
            self.resume(edge);
            fact.into_iter().for_each(|fact| self.state.facts.add(fact));
            self.go(op);
        }
        Ended
    }

    /// Ends one of several paths through an op. If the next op branches on something that this path has decided, as
    /// after `MoveNext` or `is`, the path goes straight to where that leads.
    pub(super) fn proceed(&mut self) -> Ended {
        let next = self.level().op + 1;
        let is_decided = matches!(self.op_at(1), Op::IfEqualK(op) | Op::IfNotEqualK(op)
            if op.constant == 0 && self.state.cells[self.slot(op.a)].held.and_then(|it| self.is_zero(it)).is_some());
        if !is_decided || self.level().order.is_merge[next as usize] {
            return self.go(next);
        }
        self.level_mut().op = next;
        let _ = self.translate_op();
        self.level_mut().op = next - 1;
        Ended
    }

    pub(super) fn switch(&mut self, index: Slot, cases: u32) -> Ended {
        let (index, first) = (self.get(index), self.level().op + 1);
        let index = match index {
            Held::Constant(bits) => return self.go(first + (bits as u64).min(cases.into()) as u32),
            _ if self.is_narrow(index) => self.value(index, I32),
            _ => {
                let (wide, most) = (self.value(index, I64), self.e.word(cases.into()));
                let least = self.e.ins().umin(wide, most);
                self.e.ins().ireduce(I32, least)
            }
        };
        self.charge(cases as usize);
        if self.is_overworked() {
            return Ended;
        }
        let blocks: Vec<_> = (0..=cases).map(|_| self.e.block()).collect();
        let function = &mut *self.e.cursor.func;
        let calls: Vec<_> = blocks.iter().map(|&block| function.dfg.block_call(block, &[])).collect();
        let table =
            function.create_jump_table(JumpTableData::new(calls[cases as usize], &calls[..cases as usize]));
        self.e.ins().br_table(index, table);
        let state = std::mem::take(&mut self.state);
        for (block, op) in blocks.into_iter().zip(first..) {
            self.resume(Edge { block, state: state.clone() });
            self.go(op);
        }
        Ended
    }

    /// What a slot holds to say that the innermost level goes on at an op.
    pub(super) fn cursor_at(&self, op: u32) -> Held {
        Held::Constant(self.job.runtime.cursor(self.level().callee, op) as i64)
    }

    /// Goes back to the `leave` that entered a `finally`. If an exception did, the interpreter goes on with that.
    pub(super) fn end_finally(&mut self, state: Slot) -> Ended {
        let (state, analysis) = (self.get(state), self.level().analysis.clone());
        for &op in &analysis.successors[self.level().op as usize] {
            match self.outcome(state, IntCC::Equal, self.cursor_at(op)) {
                Outcome::Known(true) => return self.go(op),
                Outcome::Known(false) => {}
                Outcome::Depends(is_same) => {
                    let otherwise = self.fork(is_same, true);
                    self.go(op);
                    self.resume(otherwise);
                }
            }
        }
        self.exit(Reason::Slow)
    }
}
