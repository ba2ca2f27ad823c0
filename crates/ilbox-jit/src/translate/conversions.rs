//! Conversions between numbers.

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{F32, F64, I8, I16, I32, I64};
use cranelift_codegen::ir::{InstBuilder, Opcode, Value};
use ilbox_compile::{Number, Unary};
use ilbox_il::{Conversion, Primitive};

use super::Translator;
use super::pointers::Loaded;
use super::slots::Held;
use crate::Reason;

/// How a slot holds an integer of some type.
fn form_of(integer: Primitive) -> Loaded {
    let small = |ty| if integer.is_signed() { Loaded::Signed(ty) } else { Loaded::Unsigned(ty) };
    match integer.size() {
        1 => small(I8),
        2 => small(I16),
        4 => Loaded::Bits32,
        _ => Loaded::Bits64,
    }
}

impl Translator<'_, '_> {
    pub(super) fn extend(&mut self, op: Unary, form: Loaded) {
        let held = self.get(op.src);
        let extended = self.extended(held, form);
        self.set(op.dst, extended);
    }

    /// The first bytes of a slot, made to fill it.
    pub(super) fn extended(&mut self, held: Held, form: Loaded) -> Held {
        let unused = 64 - form.bytes() * 8;
        match (held, form) {
            (_, Loaded::Bits64) => held,
            (Held::Constant(bits), Loaded::Unsigned(_)) => {
                Held::Constant(((bits as u64) << unused >> unused) as i64)
            }
            (Held::Constant(bits), _) => Held::Constant(bits << unused >> unused),
            (_, Loaded::Bits32) => Held::Value(self.own_value(held, 32)),
            (_, Loaded::Unsigned(I32)) => {
                let narrow = self.value(held, I32);
                Held::Value(self.e.ins().uextend(I64, narrow))
            }
            (_, Loaded::Signed(ty) | Loaded::Unsigned(ty)) => {
                let narrow = self.value(held, I32);
                let small = self.e.ins().ireduce(ty, narrow);
                let opcode = if form == Loaded::Signed(ty) { Opcode::Sextend } else { Opcode::Uextend };
                Held::Value(self.apply(opcode, I32, small))
            }
        }
    }

    pub(super) fn convert(&mut self, op: Unary, from: Number, conversion: Conversion) {
        let Conversion { to, checked, from_unsigned } = conversion;
        let result = if let Number::Float32 | Number::Float64 = from {
            if checked || to.is_float() {
                return self.run_in_place();
            }
            let float = self.operand(op.src, if from == Number::Float32 { F32 } else { F64 });
            // .NET saturates, but to a small type it goes by way of an int32.
            let opcode =
                if to.is_signed() || to.size() < 4 { Opcode::FcvtToSintSat } else { Opcode::FcvtToUintSat };
            self.apply(opcode, if to.size() == 8 { I64 } else { I32 }, float)
        } else {
            let is_unsigned = from_unsigned || !checked && !to.is_signed() && !to.is_float();
            let form =
                if is_unsigned && from == Number::Int32 { Loaded::Unsigned(I32) } else { Loaded::Bits64 };
            let held = self.get(op.src);
            let widened = self.extended(held, form);
            let exact = self.value(widened, I64);
            if to.is_float() {
                let opcode = if is_unsigned && from == Number::Int64 {
                    Opcode::FcvtFromUint
                } else {
                    Opcode::FcvtFromSint
                };
                let float = self.apply(opcode, if to.size() == 4 { F32 } else { F64 }, exact);
                return self.set_value(op.dst, float);
            }
            if checked {
                self.check_range(exact, is_unsigned, to);
            }
            exact
        };
        let result = self.extended(Held::Value(result), form_of(to));
        self.set(op.dst, result);
    }

    fn check_range(&mut self, exact: Value, is_unsigned: bool, to: Primitive) {
        let greatest = u64::MAX >> (64 - to.size() * 8 + u32::from(to.is_signed()));
        let (biased, most) = match (is_unsigned, to.is_signed()) {
            (true, _) => (exact, greatest),
            (false, false) => (exact, greatest.min(i64::MAX as u64)),
            (false, true) => (self.e.add(exact, (greatest as i64).wrapping_add(1)), greatest * 2 + 1),
        };
        let fits = self.e.test(biased, IntCC::UnsignedLessThanOrEqual, most as i64);
        self.exit_unless(fits, Reason::Slow);
    }
}
