//! Throwing, and the ways out of `.try` blocks and handlers.

use ilbox_il::HandlerKind;

use super::Lowering;
use crate::error::{Checked, invalid};
use crate::zones::Role;
use crate::{Jump, Op};

fn catches(kind: &HandlerKind) -> bool {
    matches!(kind, HandlerKind::Catch(_) | HandlerKind::Filter(_))
}

impl Lowering<'_> {
    pub(super) fn throw(&mut self) -> Checked {
        let thrown = self.pop_object()?;
        let exception = self.read(thrown);
        self.emit(Op::Throw { exception });
        Ok(())
    }

    pub(super) fn rethrow(&mut self) -> Checked {
        match self.zones.handler_around(self.index, catches) {
            Some(handler) if !self.zones.is_in_filter(self.index) => {
                self.emit(Op::Rethrow { exception: self.frame.handler_slots[handler].0 });
                Ok(())
            }
            _ => invalid("`rethrow` belongs inside a `catch`"),
        }
    }

    pub(super) fn leave(&mut self) -> Checked {
        let (from, target) = (self.index, self.target_operand()?);
        self.stack.clear();
        self.begin_branch();
        let to = self.arrive(target, &[])?;
        self.zones.check_leave(from, target)?;

        let mut ops = Vec::new();
        for role in self.zones.left(from, target) {
            match role {
                &Role::Handler(clause) => {
                    ops.push(Op::Constant { dst: self.frame.handler_slots[clause].0, value: 0 });
                }
                Role::Protected { finally_clauses } => {
                    ops.extend(finally_clauses.iter().map(|&clause| Op::EnterFinally {
                        state: self.frame.handler_slots[clause].1,
                        to: Jump(self.body.handlers[clause].code.start as i32),
                    }));
                }
                Role::Filter => {}
            }
        }
        ops.into_iter().for_each(|op| self.emit(op));
        self.emit(Op::Jump(to));
        Ok(())
    }

    pub(super) fn end_finally(&mut self) -> Checked {
        match self.zones.handler_around(self.index, |_| true) {
            Some(clause)
                if !catches(&self.body.handlers[clause].kind) && !self.zones.is_in_filter(self.index) =>
            {
                self.emit(Op::EndFinally {
                    clause: clause as u16,
                    state: self.frame.handler_slots[clause].1,
                });
                Ok(())
            }
            _ => invalid("`endfinally` belongs inside a `finally` or a `fault`"),
        }
    }

    pub(super) fn end_filter(&mut self) -> Checked {
        if !self.zones.is_in_filter(self.index) {
            return invalid("`endfilter` belongs inside a filter");
        }
        let verdict = self.pop_integer()?;
        let verdict = self.read(verdict);
        self.emit(Op::EndFilter { verdict });
        Ok(())
    }
}
