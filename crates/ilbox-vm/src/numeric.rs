//! The arithmetic and conversions that are too rare to have ops of their own, on the bits of slots.

use ilbox_compile::Number;
use ilbox_il::{Arithmetic, Conversion, Primitive};

use crate::fault::Trap;

pub(crate) fn float_from_bits(bits: i64, number: Number) -> f64 {
    if number == Number::Float32 { f32::from_bits(bits as u32).into() } else { f64::from_bits(bits as u64) }
}

pub(crate) fn float_to_bits(value: f64, number: Number) -> i64 {
    if number == Number::Float32 { (value as f32).to_bits().into() } else { value.to_bits() as i64 }
}

/// The value of an integer in a slot.
fn integer(bits: i64, number: Number, unsigned: bool) -> i128 {
    match (number, unsigned) {
        (_, false) => bits.into(),
        (Number::Int32, true) => (bits as u32).into(),
        (_, true) => (bits as u64).into(),
    }
}

fn range(primitive: Primitive) -> std::ops::RangeInclusive<i128> {
    let bits = primitive.size() * 8;
    if primitive.is_signed() { -(1 << (bits - 1))..=(1 << (bits - 1)) - 1 } else { 0..=(1 << bits) - 1 }
}

/// Cuts an integer down to a primitive, as it lies in a slot.
pub(crate) fn wrap(value: i128, to: Primitive) -> i64 {
    match (to.size(), to.is_signed()) {
        (1, true) => (value as i8).into(),
        (1, false) => (value as u8).into(),
        (2, true) => (value as i16).into(),
        (2, false) => (value as u16).into(),
        (4, _) => (value as i32).into(),
        _ => value as i64,
    }
}

#[inline(always)]
pub(crate) fn calculate(operation: Arithmetic, number: Number, a: i64, b: i64) -> Result<i64, Trap> {
    use Arithmetic as A;
    let unsigned = matches!(
        operation,
        A::AddCheckedUnsigned
            | A::SubtractCheckedUnsigned
            | A::MultiplyCheckedUnsigned
            | A::DivideUnsigned
            | A::RemainderUnsigned
            | A::ShiftRightUnsigned
    );
    let ty = match (number, unsigned) {
        (Number::Int32, false) => Primitive::Int32,
        (Number::Int32, true) => Primitive::UInt32,
        (Number::Int64, false) => Primitive::Int64,
        (Number::Int64, true) => Primitive::UInt64,
        // The other float operations have their own ops.
        _ => return Ok(float_to_bits(float_from_bits(a, number) % float_from_bits(b, number), number)),
    };
    let shift = b as u32 & (ty.size() * 8 - 1);
    let (a, b) = (integer(a, number, unsigned), integer(b, number, unsigned));
    let checked = |exact: Option<i128>| exact.filter(|exact| range(ty).contains(exact)).ok_or(Trap::Overflow);
    // The remainder overflows whenever the quotient does, as on x64.
    let quotient = || if b == 0 { Err(Trap::DivideByZero) } else { checked(Some(a / b)) };
    let exact = match operation {
        A::Add => a + b,
        A::Subtract => a - b,
        A::Multiply => a * b,
        A::AddChecked | A::AddCheckedUnsigned => checked(Some(a + b))?,
        A::SubtractChecked | A::SubtractCheckedUnsigned => checked(Some(a - b))?,
        A::MultiplyChecked | A::MultiplyCheckedUnsigned => checked(a.checked_mul(b))?,
        A::Divide | A::DivideUnsigned => quotient()?,
        A::Remainder | A::RemainderUnsigned => a - quotient()? * b,
        A::And => a & b,
        A::Or => a | b,
        A::Xor => a ^ b,
        A::ShiftLeft => a << shift,
        A::ShiftRight | A::ShiftRightUnsigned => a >> shift,
    };
    Ok(wrap(exact, ty))
}

#[inline(always)]
pub(crate) fn convert(bits: i64, from: Number, conversion: Conversion) -> Result<i64, Trap> {
    let Conversion { to, checked, from_unsigned } = conversion;
    let exact = if matches!(from, Number::Float32 | Number::Float64) {
        let value = float_from_bits(bits, from);
        match to {
            Primitive::Float32 => return Ok(float_to_bits(value, Number::Float32)),
            Primitive::Float64 => return Ok(float_to_bits(value, Number::Float64)),
            _ if checked && value.is_nan() => return Err(Trap::Overflow),
            _ if checked => value as i128,
            // .NET saturates, but to a small type it goes by way of an int32.
            _ => {
                let limits = range(if to.size() < 4 { Primitive::Int32 } else { to });
                (value as i128).clamp(*limits.start(), *limits.end())
            }
        }
    } else {
        let widens_unsigned = !checked && !to.is_signed() && !to.is_float();
        integer(bits, from, from_unsigned || widens_unsigned)
    };
    match to {
        Primitive::Float32 => Ok((exact as f32).to_bits().into()),
        Primitive::Float64 => Ok((exact as f64).to_bits() as i64),
        _ if checked && !range(to).contains(&exact) => Err(Trap::Overflow),
        _ => Ok(wrap(exact, to)),
    }
}
