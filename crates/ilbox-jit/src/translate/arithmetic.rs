//! Arithmetic. Whatever would throw is left to the interpreter.

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{I32, I64};
use cranelift_codegen::ir::{InstBuilder, Opcode, Type, Value};
use ilbox_compile::{Binary, Number, Slot, Unary, WithConstant};
use ilbox_il::Arithmetic;

use super::facts::Origin;
use super::slots::Held;
use super::{Step, Translator};
use crate::Reason;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Width {
    Narrow,
    Wide,
    /// The result for sign-extended operands is the same at either.
    Any,
}

/// The result of an operation that cannot throw, in 64 bits.
fn fold(operation: Arithmetic, a: i64, b: i64, ty: Type) -> Option<i64> {
    let shift = b as u32 % ty.bits();
    Some(match operation {
        Arithmetic::Add => a.wrapping_add(b),
        Arithmetic::Subtract => a.wrapping_sub(b),
        Arithmetic::Multiply => a.wrapping_mul(b),
        Arithmetic::And => a & b,
        Arithmetic::Or => a | b,
        Arithmetic::Xor => a ^ b,
        Arithmetic::ShiftLeft => a << shift,
        _ => return None,
    })
}

impl Translator<'_, '_> {
    pub(super) fn binary(&mut self, op: Binary, operation: Arithmetic, width: Width) -> Step {
        let (a, b) = (self.get(op.a), self.get(op.b));
        self.integers(a, b, operation, width).map(|result| self.set(op.dst, result))
    }

    pub(super) fn with_constant(&mut self, op: WithConstant, operation: Arithmetic, width: Width) -> Step {
        let (a, b) = (self.get(op.a), Held::Constant(op.constant.into()));
        self.integers(a, b, operation, width).map(|result| self.set(op.dst, result))
    }

    pub(super) fn calculate(&mut self, op: Binary, operation: Arithmetic, number: Number) -> Step {
        match number {
            Number::Int32 => self.binary(op, operation, Width::Narrow)?,
            Number::Int64 => self.binary(op, operation, Width::Wide)?,
            Number::Float32 | Number::Float64 => self.run_in_place(),
        }
        Ok(())
    }

    pub(super) fn advance(&mut self, dst: Slot, pointer: Slot, count: Slot, size: i32) -> Step {
        let (pointer, count) = (self.get(pointer), self.get(count));
        let distance =
            self.integers(count, Held::Constant(size.into()), Arithmetic::Multiply, Width::Wide)?;
        self.integers(pointer, distance, Arithmetic::Add, Width::Wide).map(|sum| self.set(dst, sum))
    }

    pub(super) fn integers(&mut self, a: Held, b: Held, operation: Arithmetic, width: Width) -> Step<Held> {
        let is_narrow =
            width == Width::Narrow || width == Width::Any && self.is_narrow(a) && self.is_narrow(b);
        let ty = if is_narrow { I32 } else { I64 };
        match (a, b) {
            (Held::Constant(a), Held::Constant(b)) if let Some(bits) = fold(operation, a, b, ty) => {
                return Ok(Held::Constant(if is_narrow { (bits as i32).into() } else { bits }));
            }
            (_, Held::Constant(0)) if operation == Arithmetic::Add && !is_narrow => return Ok(a),
            (Held::Frame { .. }, Held::Constant(bytes))
                if operation == Arithmetic::Add
                    && !is_narrow
                    && let Some(moved) = self.within_variable(a, bytes, 1) =>
            {
                return Ok(moved);
            }
            _ => {}
        }
        let (a, b) = (self.value(a, ty), self.value(b, ty));
        let opcode = match operation {
            Arithmetic::Add => Opcode::Iadd,
            Arithmetic::Subtract => Opcode::Isub,
            Arithmetic::Multiply => Opcode::Imul,
            Arithmetic::And => Opcode::Band,
            Arithmetic::Or => Opcode::Bor,
            Arithmetic::Xor => Opcode::Bxor,
            Arithmetic::ShiftLeft => Opcode::Ishl,
            Arithmetic::ShiftRight => Opcode::Sshr,
            Arithmetic::ShiftRightUnsigned => Opcode::Ushr,
            Arithmetic::AddChecked => Opcode::SaddOverflow,
            Arithmetic::AddCheckedUnsigned => Opcode::UaddOverflow,
            Arithmetic::SubtractChecked => Opcode::SsubOverflow,
            Arithmetic::SubtractCheckedUnsigned => Opcode::UsubOverflow,
            Arithmetic::MultiplyChecked => Opcode::SmulOverflow,
            Arithmetic::MultiplyCheckedUnsigned => Opcode::UmulOverflow,
            Arithmetic::Divide => self.check_divisor(a, b, true).map(|()| Opcode::Sdiv)?,
            Arithmetic::Remainder => self.check_divisor(a, b, true).map(|()| Opcode::Srem)?,
            Arithmetic::DivideUnsigned => self.check_divisor(a, b, false).map(|()| Opcode::Udiv)?,
            Arithmetic::RemainderUnsigned => self.check_divisor(a, b, false).map(|()| Opcode::Urem)?,
        };
        let (instruction, dfg) = self.e.ins().Binary(opcode, ty, a, b);
        let (result, overflows) =
            (dfg.first_result(instruction), dfg.inst_results(instruction).get(1).copied());
        if let Some(overflows) = overflows {
            self.exit_if(overflows, Reason::Slow);
        }
        if opcode == Opcode::Iadd && is_narrow && self.e.constant_in(b) == Some(1) {
            self.origins.insert(result, Origin::Next(a));
        }
        Ok(Held::Value(result))
    }

    /// After this the processor cannot trap.
    fn check_divisor(&mut self, a: Value, b: Value, is_signed: bool) -> Step {
        match self.e.constant_in(b) {
            Some(0) => return Err(self.exit(Reason::Slow)),
            Some(divisor) if divisor != -1 || !is_signed => return Ok(()),
            _ => self.exit_unless(b, Reason::Slow),
        }
        if is_signed {
            let (is_minus_one, rare, done) =
                (self.e.test(b, IntCC::Equal, -1), self.e.block_that(true), self.e.block());
            self.e.branch(is_minus_one, rare, done);
            self.e.go_to(rare);
            let overflows = self.e.test(a, IntCC::Equal, i64::MIN >> (64 - self.e.type_of(a).bits()));
            self.exit_if(overflows, Reason::Slow);
            self.e.join(done, &[]);
        }
        Ok(())
    }

    pub(super) fn float_binary(&mut self, op: Binary, opcode: Opcode, ty: Type) {
        let (a, b) = (self.operand(op.a, ty), self.operand(op.b, ty));
        let (instruction, dfg) = self.e.ins().Binary(opcode, ty, a, b);
        let result = dfg.first_result(instruction);
        self.set_value(op.dst, result);
    }

    pub(super) fn unary(&mut self, op: Unary, opcode: Opcode, from: Type, to: Type) {
        let operand = self.operand(op.src, from);
        let result = self.apply(opcode, to, operand);
        self.set_value(op.dst, result);
    }

    pub(super) fn apply(&mut self, opcode: Opcode, to: Type, operand: Value) -> Value {
        let (instruction, dfg) = self.e.ins().Unary(opcode, to, operand);
        dfg.first_result(instruction)
    }
}
