//! Numbers of 128 bits: `decimal`, `Int128` and `UInt128`.
//!
//! Such a number is two arguments, its high and low halves. The high half of a result waits in the state.

use ilbox_library::number::{self, Decimal, Number, ParseError};

use super::numbers::{append_as, overflow, report_parse};
use crate::fault::{Faulty, Trap};
use crate::machine::BindingCall;

type Operation = fn(Decimal, Decimal) -> Option<Decimal>;

fn bits(call: &BindingCall, argument: usize) -> u128 {
    let half = |index| u128::from(call.int(index).cast_unsigned());
    half(argument) << 64 | half(argument + 1)
}

fn return_bits(value: u128, call: &mut BindingCall) -> Faulty {
    call.state().high_half = (value >> 64) as i64;
    call.return_int(value as i64)
}

fn parse_as(
    call: &mut BindingCall,
    phrase: &str,
    read: impl Fn(&str, i64) -> Result<u128, ParseError>,
) -> Faulty {
    let text = String::from_utf16_lossy(&call.span(0));
    let result = read(&text, call.int(2));
    call.state().high_half = (result.unwrap_or(0) >> 64) as i64;
    report_parse(result.map(|bits| bits as i64), &text, call.flag(3), || phrase.to_owned(), call)
}

pub fn multiply(call: &mut BindingCall) -> Faulty {
    return_bits(bits(call, 0).wrapping_mul(bits(call, 2)), call)
}

pub fn divide(call: &mut BindingCall) -> Faulty {
    return_bits(bits(call, 0).checked_div(bits(call, 2)).ok_or(Trap::DivideByZero)?, call)
}

pub fn from_float(call: &mut BindingCall) -> Faulty {
    let value = call.float(0);
    return_bits(if call.flag(1) { (value as i128).cast_unsigned() } else { value as u128 }, call)
}

pub fn to_float(call: &mut BindingCall) -> Faulty {
    let value = bits(call, 0);
    call.return_float(if call.flag(2) { value.cast_signed() as f64 } else { value as f64 })
}

pub fn append(call: &mut BindingCall) -> Faulty {
    append_as(Number::integer(bits(call, 0), 128, call.flag(4)), call)
}

pub fn parse(call: &mut BindingCall) -> Faulty {
    number::check_styles(call.int(2), true)?;
    let signed = call.flag(4);
    let phrase = if signed { "an Int128" } else { "a UInt128" };
    parse_as(call, phrase, |text, styles| number::parse_integer(text, 128, signed, styles))
}

pub fn decimal(call: &BindingCall, argument: usize) -> Decimal {
    Decimal::from_bits(bits(call, argument))
}

pub fn return_decimal(value: Option<Decimal>, call: &mut BindingCall) -> Faulty {
    return_bits(value.ok_or_else(|| overflow("a Decimal"))?.to_bits(), call)
}

pub fn combine_decimals(call: &mut BindingCall, operation: Operation) -> Faulty {
    return_decimal(operation(decimal(call, 0), decimal(call, 2)), call)
}

pub fn divide_decimals(call: &mut BindingCall, operation: Operation) -> Faulty {
    if decimal(call, 2).is_zero() {
        Err(Trap::DivideByZero.into())
    } else {
        combine_decimals(call, operation)
    }
}

pub fn round_decimal(call: &mut BindingCall) -> Faulty {
    return_decimal(Some(decimal(call, 0).round(call.int(2) as u32, call.int(3))), call)
}

pub fn decimal_from_float(call: &mut BindingCall) -> Faulty {
    return_decimal(Decimal::from_float(call.float(0), call.int(1).clamp(1, 17) as u32), call)
}

pub fn parse_decimal(call: &mut BindingCall) -> Faulty {
    number::check_styles(call.int(2), false)?;
    parse_as(call, "a Decimal", |text, styles| number::parse_decimal(text, styles).map(Decimal::to_bits))
}
