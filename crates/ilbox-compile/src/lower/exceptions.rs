//! Throwing, and the ways out of protected blocks and handlers.

use ilbox_il::HandlerKind;

use super::Lowering;
use crate::error::{Checked, invalid};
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
        match self.regions.handler_around(self.index, catches) {
            Some(handler) if !self.regions.is_in_filter(self.index) => {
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
        self.regions.check_leave(from, target)?;

        let is_left = |range: &std::ops::Range<u32>| range.contains(&from) && !range.contains(&target);
        for (index, handler) in self.body.handlers.iter().enumerate() {
            let (exception, state) = self.frame.handler_slots[index];
            if is_left(&handler.code) {
                self.emit(Op::Constant { dst: exception, value: 0 });
            } else if handler.kind == HandlerKind::Finally && is_left(&handler.protected) {
                if self.regions.is_in_filter(from) {
                    return invalid("control cannot jump into or out of a filter");
                }
                self.emit(Op::EnterFinally { state, to: Jump(handler.code.start as i32) });
            }
        }
        self.emit(Op::Jump(to));
        Ok(())
    }

    pub(super) fn end_finally(&mut self) -> Checked {
        match self.regions.handler_around(self.index, |_| true) {
            Some(clause)
                if !catches(&self.body.handlers[clause].kind) && !self.regions.is_in_filter(self.index) =>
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
        if !self.regions.is_in_filter(self.index) {
            return invalid("`endfilter` belongs inside a filter");
        }
        let verdict = self.pop_integer()?;
        let verdict = self.read(verdict);
        self.emit(Op::EndFilter { verdict });
        Ok(())
    }
}
