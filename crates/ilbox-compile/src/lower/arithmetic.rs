//! Arithmetic and conversions.

use ilbox_il::{Action, Arithmetic, Conversion, Primitive};

use super::Lowering;
use super::coerce::truncation;
use super::stack::{Held, Value};
use crate::bytecode::OpFor;
use crate::error::Checked;
use crate::{Binary, Kind, Number, Op, Problem, Unary, WithConstant};

fn dedicated_op(operation: Arithmetic, number: Number) -> Option<OpFor<Binary>> {
    use {Arithmetic as A, Number as N};
    Some(match (operation, number) {
        (A::Add, N::Int32) => Op::Add32,
        (A::Add, N::Int64) => Op::Add64,
        (A::Add, N::Float32) => Op::AddFloat32,
        (A::Add, N::Float64) => Op::AddFloat64,
        (A::Subtract, N::Int32) => Op::Subtract32,
        (A::Subtract, N::Int64) => Op::Subtract64,
        (A::Subtract, N::Float32) => Op::SubtractFloat32,
        (A::Subtract, N::Float64) => Op::SubtractFloat64,
        (A::Multiply, N::Int32) => Op::Multiply32,
        (A::Multiply, N::Int64) => Op::Multiply64,
        (A::Multiply, N::Float32) => Op::MultiplyFloat32,
        (A::Multiply, N::Float64) => Op::MultiplyFloat64,
        (A::Divide, N::Int32) => Op::Divide32,
        (A::Divide, N::Float32) => Op::DivideFloat32,
        (A::Divide, N::Float64) => Op::DivideFloat64,
        (A::Remainder, N::Int32) => Op::Remainder32,
        (A::RemainderUnsigned, N::Int32) => Op::RemainderUnsigned32,
        (A::And, _) => Op::And,
        (A::Or, _) => Op::Or,
        (A::Xor, _) => Op::Xor,
        (A::ShiftLeft, N::Int32) => Op::ShiftLeft32,
        (A::ShiftLeft, N::Int64) => Op::ShiftLeft64,
        (A::ShiftRight, N::Int32) => Op::ShiftRight32,
        (A::ShiftRight, N::Int64) => Op::ShiftRight64,
        _ => return None,
    })
}

/// The op for an integer operation whose second operand is `constant`, and the constant that it takes.
fn constant_op(operation: Arithmetic, is_wide: bool, constant: i32) -> Option<(OpFor<WithConstant>, i32)> {
    let by_width =
        |narrow: OpFor<WithConstant>, wide: OpFor<WithConstant>| if is_wide { wide } else { narrow };
    let shift = constant & if is_wide { 63 } else { 31 };
    Some(match operation {
        Arithmetic::Add => (by_width(Op::Add32K, Op::Add64K), constant),
        Arithmetic::Subtract => (by_width(Op::Add32K, Op::Add64K), constant.checked_neg()?),
        Arithmetic::Multiply => (by_width(Op::Multiply32K, Op::Multiply64K), constant),
        Arithmetic::Divide if constant > 0 => (by_width(Op::Divide32K, Op::Divide64K), constant),
        Arithmetic::Remainder if constant > 0 => (by_width(Op::Remainder32K, Op::Remainder64K), constant),
        Arithmetic::And => (Op::AndK, constant),
        Arithmetic::Or => (Op::OrK, constant),
        Arithmetic::Xor => (Op::XorK, constant),
        Arithmetic::ShiftLeft => (by_width(Op::ShiftLeft32K, Op::ShiftLeft64K), shift),
        Arithmetic::ShiftRight => (Op::ShiftRightK, shift),
        Arithmetic::ShiftRightUnsigned => {
            (by_width(Op::ShiftRightUnsigned32K, Op::ShiftRightUnsigned64K), shift)
        }
        _ => return None,
    })
}

impl Lowering<'_> {
    /// Brings two numbers to one kind. An `int32` beside a wider integer is extended as `unsigned` says.
    pub(super) fn balance(&mut self, a: Value, b: Value, unsigned: bool) -> Checked<(Value, Value)> {
        let mut widen = |value: Value, kind: Kind| match value.kind {
            Kind::Int32 if unsigned => Value { kind, ..self.apply(value, Op::ExtendUnsigned32) },
            _ => self.change_width(value, kind),
        };
        Ok(match (a.kind, b.kind) {
            (x, y) if x.number().is_some() && x.number() == y.number() => (a, b),
            (Kind::Int32, Kind::Int64 | Kind::NativeInt) | (Kind::Float32, Kind::Float64) => {
                (widen(a, b.kind), b)
            }
            (Kind::Int64 | Kind::NativeInt, Kind::Int32) | (Kind::Float64, Kind::Float32) => {
                (a, widen(b, a.kind))
            }
            _ => return self.cannot_combine(a, b),
        })
    }

    pub(super) fn arithmetic(&mut self, operation: Arithmetic) -> Checked {
        use Arithmetic as A;
        let [a, b] = self.pop_many()?;
        // A managed pointer that is moved stays one.
        let moved = match (operation, a.kind.pointee(), b.kind.pointee()) {
            (A::Add | A::Subtract | A::AddCheckedUnsigned | A::SubtractCheckedUnsigned, Some(_), None) => {
                Some(a.kind)
            }
            (A::Add | A::AddCheckedUnsigned, None, Some(_)) => Some(b.kind),
            _ => None,
        };
        let (a, b) = (self.as_address(a), self.as_address(b));
        if let Some(pointer) = [a, b].into_iter().find(|operand| operand.kind.pointee().is_some()) {
            let problem = Problem::Unsafe("arithmetic on a managed pointer".into());
            return Err(self.advised(problem, Kind::Int32, pointer));
        }
        let takes_floats = matches!(operation, A::Add | A::Subtract | A::Multiply | A::Divide | A::Remainder);
        if let Some(operand) = [a, b].iter().find(|operand| !takes_floats && !operand.kind.is_integer()) {
            return self.unexpected("integers", operand.kind);
        }
        let (mut a, mut b) = match operation {
            A::ShiftLeft | A::ShiftRight | A::ShiftRightUnsigned => (a, b),
            A::AddCheckedUnsigned | A::SubtractCheckedUnsigned | A::MultiplyCheckedUnsigned => {
                self.balance(a, b, true)?
            }
            _ => self.balance(a, b, false)?,
        };
        let Some(number) = a.kind.number() else { return self.unexpected("numbers", a.kind) };
        let kind = moved.unwrap_or(a.kind);
        if a.small_constant().is_some() && matches!(operation, A::Add | A::Multiply | A::And | A::Or | A::Xor)
        {
            (a, b) = (b, a);
        }
        let a = self.read(a);
        let with_constant =
            b.small_constant().and_then(|constant| constant_op(operation, number == Number::Int64, constant));
        let op = if let Some((op, constant)) = with_constant {
            op(WithConstant { dst: self.push_result(kind)?, a, constant })
        } else {
            let b = self.read(b);
            let operands = Binary { dst: self.push_result(kind)?, a, b };
            dedicated_op(operation, number)
                .map_or(Op::Calculate { operands, operation, number }, |op| op(operands))
        };
        self.emit(op);
        Ok(())
    }

    pub(super) fn negate(&mut self) -> Checked {
        let value = self.pop()?;
        let Some(number) = value.kind.number() else { return self.unexpected("a number", value.kind) };
        let (src, dst) = (self.read(value), self.push_result(value.kind)?);
        self.emit(match number {
            Number::Int32 => Op::Multiply32K(WithConstant { dst, a: src, constant: -1 }),
            Number::Int64 => Op::Multiply64K(WithConstant { dst, a: src, constant: -1 }),
            Number::Float32 => Op::NegateFloat32(Unary { dst, src }),
            Number::Float64 => Op::NegateFloat64(Unary { dst, src }),
        });
        Ok(())
    }

    pub(super) fn not(&mut self) -> Checked {
        let value = self.pop_integer()?;
        let (a, dst) = (self.read(value), self.push_result(value.kind)?);
        self.emit(Op::XorK(WithConstant { dst, a, constant: -1 }));
        Ok(())
    }

    pub(super) fn pop_integer(&mut self) -> Checked<Value> {
        let value = self.pop()?;
        if value.kind.is_integer() { Ok(value) } else { self.unexpected("an integer", value.kind) }
    }

    pub(super) fn check_finite(&mut self) -> Checked {
        let value = self.pop()?;
        let Some(number) = value.kind.number().filter(|_| value.kind.is_float()) else {
            return self.unexpected("a float", value.kind);
        };
        let src = self.read(value);
        self.emit(Op::CheckFinite { src, number });
        self.push_as(value, value.kind);
        Ok(())
    }

    /// IL has no `conv.r4.un`. As on .NET, `conv.r.un; conv.r4` stands for it, and so rounds only once.
    fn rounding_once(&self, conversion: Conversion) -> Conversion {
        let next = self.body.instructions.get(self.index as usize + 1).map(|next| next.opcode.action());
        match next {
            Some(Action::Convert(Conversion { to: to @ Primitive::Float32, .. }))
                if conversion.from_unsigned && conversion.to.is_float() =>
            {
                Conversion { to, ..conversion }
            }
            _ => conversion,
        }
    }

    pub(super) fn convert(&mut self, conversion: Conversion) -> Checked {
        let conversion = self.rounding_once(conversion);
        let mut value = self.pop()?;
        if self.types.is_dotnet() && (value.kind.is_object() || value.kind.pointee().is_some()) {
            value.kind = Kind::NativeInt;
        }
        let Some(from) = value.kind.number() else {
            if matches!(value.kind, Kind::Struct(_)) {
                return self.unexpected("a number", value.kind);
            }
            let problem = Problem::Unsafe("`unsafe` code that makes a number of an address".into());
            return Err(self.advised(problem, Kind::of_primitive(conversion.to), value));
        };
        let (to, kind) = (conversion.to, Kind::of_primitive(conversion.to));
        let is_plain = !conversion.checked && !conversion.from_unsigned;
        let keeps_bits = match (from, value.held) {
            _ if !is_plain || value.kind.is_float() != to.is_float() => false,
            (Number::Int32, Held::Constant(0..)) if to.size() == 8 => true,
            (Number::Int32, _) => {
                to.size() == 4 || to.size() == 8 && to.is_signed() || value.range == Some(to)
            }
            _ => kind.number() == Some(from),
        };
        if keeps_bits {
            self.push_as(value, kind);
            // A `dup` of another kind than its original must not see that one widened in place.
            let stack_start = self.frame.stack_start;
            let is_duplicate =
                |value: Value| matches!(value.held, Held::Elsewhere { slot, .. } if slot >= stack_start);
            self.materialize(self.stack.len() - 1, is_duplicate);
            return Ok(());
        }
        let src = self.read(value);
        let operands = Unary { dst: self.push_result_in(kind, Some(to))?, src };
        self.emit(match (from, to, truncation(to, 0)) {
            _ if !is_plain => Op::Convert { operands, from, conversion },
            (Number::Int32 | Number::Int64, _, Some((truncate, _))) => truncate(operands),
            (Number::Int32, Primitive::UInt64 | Primitive::NativeUInt, _) => Op::ExtendUnsigned32(operands),
            (Number::Int32 | Number::Int64, Primitive::Float64, _) => Op::IntToFloat64(operands),
            (Number::Float32, Primitive::Float64, _) => Op::Float32To64(operands),
            (Number::Float64, Primitive::Float32, _) => Op::Float64To32(operands),
            (Number::Float64, Primitive::Int32, _) => Op::Float64ToInt32(operands),
            _ => Op::Convert { operands, from, conversion },
        });
        Ok(())
    }
}
