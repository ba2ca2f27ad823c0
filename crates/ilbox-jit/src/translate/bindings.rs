//! Calls of methods that are written in Rust.

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{F32, F64, I32, I64};
use cranelift_codegen::ir::{InstBuilder, Opcode};
use ilbox_compile::{BindingId, SiteId, Slot, Unary};
use ilbox_heap::MAX_STRING_LENGTH;

use super::slots::Held;
use super::{Ended, Level, Step, Translator};
use crate::{Bound, Helper, Intrinsic, Reason};

impl Translator<'_, '_> {
    pub(super) fn call_binding(&mut self, dst: Slot, args: Slot, binding: BindingId) -> Step {
        let first = self.state.cells.get(self.slot(args)).and_then(|cell| match cell.held {
            Some(Held::Constant(bits)) => Some(bits),
            _ => None,
        });
        match self.job.runtime.binding(binding, self.level().callee, self.level().op, first) {
            Bound::Constant(bits) => self.set(dst, Held::Constant(bits as i64)),
            Bound::ByInterpreter => return Err(self.exit(Reason::Slow)),
            Bound::InPlace(bound) => self.call_in_place(dst, args, bound),
            Bound::Intrinsic(intrinsic) => self.intrinsic(Unary { dst, src: args }, intrinsic),
            Bound::NewString(site, bound) => return Err(self.new_string(dst, args, site, bound)),
        }
        Ok(())
    }

    fn call_in_place(&mut self, dst: Slot, args: Slot, bound: u64) {
        let Level { callee, op, .. } = *self.level();
        let (arity, first) = (self.level().analysis.code.arity(op), self.slot(args));
        self.flush(first..first + usize::from(arity.arguments));
        self.write_records(false);
        let (arguments, cursor) =
            (self.address_of(self.place_of(args)), self.job.runtime.cursor(callee, op + 1));
        let arguments = [self.e.word(bound), arguments, self.e.word(cursor), self.e.word(callee.0.into())];
        let has_run = self.call_helper(Helper::CallBinding, &arguments);
        self.exit_unless(has_run, Reason::Slow);
        self.state.facts.forget_loads();
        if arity.results > 0 {
            self.note_stored(first..first + 1);
            let result = self.get(args);
            self.set(dst, result);
        }
    }

    fn intrinsic(&mut self, op: Unary, intrinsic: Intrinsic) {
        let (opcode, is_narrow) = match intrinsic {
            Intrinsic::Abs { is_narrow } => (Opcode::Fabs, is_narrow),
            Intrinsic::Ceiling { is_narrow } => (Opcode::Ceil, is_narrow),
            Intrinsic::Floor { is_narrow } => (Opcode::Floor, is_narrow),
            Intrinsic::Round { is_narrow } => (Opcode::Nearest, is_narrow),
            Intrinsic::Sqrt { is_narrow } => (Opcode::Sqrt, is_narrow),
            Intrinsic::Truncate { is_narrow } => (Opcode::Trunc, is_narrow),
            Intrinsic::LeadingZeroCount => return self.unary(op, Opcode::Clz, I64, I64),
            Intrinsic::PopCount => return self.unary(op, Opcode::Popcnt, I64, I64),
            Intrinsic::TrailingZeroCount => return self.unary(op, Opcode::Ctz, I64, I64),
            Intrinsic::Copy { size, are_traced } => return self.copy_values(op.src, size, are_traced),
        };
        let ty = if is_narrow { F32 } else { F64 };
        self.unary(op, opcode, ty, ty);
    }

    fn copy_values(&mut self, args: Slot, size: u32, are_traced: bool) {
        let [from, to, count] = [0, 1, 2].map(|index| self.operand(Slot(args.0 + index), I64));
        let is_negative = self.e.test(count, IntCC::SignedLessThan, 0);
        self.exit_if(is_negative, Reason::Slow);
        let bytes = self.e.ins().imul_imm_u(count, i64::from(size));
        self.copy_bytes([to, from, bytes], are_traced);
    }

    /// The binding itself gives the empty string, which is no allocation, and refuses one that is too long.
    fn new_string(&mut self, dst: Slot, args: Slot, site: SiteId, bound: u64) -> Ended {
        let length = self.get(args);
        let narrow = self.value(length, I32);
        let less_one = self.e.add(narrow, -1);
        let is_common = self.e.test(less_one, IntCC::UnsignedLessThan, MAX_STRING_LENGTH.into());
        let otherwise = self.fork(is_common, true);
        let string = self.allocate(site, Some(length));
        self.set_value(dst, string);
        self.proceed();

        self.resume(otherwise);
        self.e.turn_cold(true);
        self.call_in_place(dst, args, bound);
        self.proceed()
    }
}
