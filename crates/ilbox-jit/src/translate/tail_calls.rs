//! `tail.`: the callee takes over the frame, and the host's too.

use std::ops::Range;

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::I64;
use cranelift_codegen::ir::{InstBuilder, Value};
use ilbox_compile::{Op, Slot};

use super::slots::{Held, offset_of};
use super::{Ended, Step, Translator};
use crate::analysis::slots;
use crate::emitter::{UNIT_CALLS, signature};
use crate::{REGISTER_ARGUMENTS, Reason, Start};

/// With more slots of arguments it is left to the interpreter.
const MAX_ARGUMENTS: u16 = 32;

impl Translator<'_, '_> {
    pub(super) fn is_tail_call(&self) -> bool {
        let level = self.level();
        matches!(level.analysis.code.ops[..level.op as usize], [.., Op::Tail { .. }])
    }

    /// Leaves if the frame cannot be given up, as when any argument looks like a pointer into it.
    pub(super) fn check_tail_call(&mut self, args: Slot, count: u16) -> Step {
        if self.levels.len() > 1 || self.job.request.start != Start::Call || count > MAX_ARGUMENTS {
            return Err(self.exit(Reason::Slow));
        }
        for slot in slots(args, count) {
            let held = self.get_at(slot);
            if let Held::Frame { .. } = held {
                return Err(self.exit(Reason::Slow));
            }
            let bits = self.value(held, I64);
            let distance = self.e.ins().isub(bits, self.frame);
            let points_here =
                self.e.test(distance, IntCC::UnsignedLessThanOrEqual, args.byte_offset().into());
            self.exit_if(points_here, Reason::Slow);
        }
        Ok(())
    }

    pub(super) fn call_in_own_frame(&mut self, code: Value, passed: Range<usize>) -> Ended {
        let (passed, mut arguments) =
            (passed.map(|slot| self.get_at(slot)).collect::<Vec<_>>(), vec![self.frame]);
        for (slot, held) in passed.into_iter().enumerate() {
            match slot {
                ..REGISTER_ARGUMENTS => arguments.push(self.value(held, I64)),
                _ => self.store(held, self.frame, offset_of(slot) as i32, 8),
            }
        }
        self.write_records(false);
        self.tally.calls += 1;
        let signature = self.e.import(signature(UNIT_CALLS, arguments.len(), 2));
        self.e.ins().return_call_indirect(signature, code, &arguments);
        Ended
    }
}
