//! The leaves for numbers of 128 bits: `decimal`, `Int128` and `UInt128`.
//!
//! Such a number is two arguments, its high and low halves. The high half of a result waits in the state.

use super::{Outcome, flag, give, numbers::report_parse, scratch::push};
use crate::{
    Fault, Host,
    number::{self, Decimal, Number, ParseError},
};

fn bits(host: &dyn Host, argument: usize) -> u128 {
    let half = |index| u128::from(host.int(index).cast_unsigned());
    half(argument) << 64 | half(argument + 1)
}

fn decimal(host: &dyn Host, argument: usize) -> Decimal {
    Decimal::from_bits(bits(host, argument))
}

fn give_bits(value: u128, host: &mut dyn Host) -> Outcome {
    host.state().high_half = (value >> 64) as i64;
    give(value as i64, host)
}

fn give_decimal(value: Option<Decimal>, host: &mut dyn Host) -> Outcome {
    give_bits(value.ok_or_else(|| super::numbers::overflow("a Decimal"))?.to_bits(), host)
}

fn division_by_zero() -> Fault {
    Fault::Throw { exception: "System.DivideByZeroException", message: None }
}

fn append(number: Number, host: &mut dyn Host) -> Outcome {
    let text = number.format(&host.span(2))?;
    push(&mut host.state().scratch, &text)
}

fn parse(host: &mut dyn Host, phrase: &str, read: impl Fn(&str, i64) -> Result<u128, ParseError>) -> Outcome {
    let text = String::from_utf16_lossy(&host.span(0));
    let result = read(&text, host.int(2));
    host.state().high_half = (result.unwrap_or(0) >> 64) as i64;
    report_parse(result.map(|bits| bits as i64), &text, flag(host, 3), || phrase.to_owned(), host)
}

pub(super) fn integer_leaf(name: &str) -> Option<crate::Leaf> {
    Some(match name {
        "High" => |host| give(host.state().high_half, host),
        "Multiply" => |host| give_bits(bits(host, 0).wrapping_mul(bits(host, 2)), host),
        "Divide" => {
            |host| give_bits(bits(host, 0).checked_div(bits(host, 2)).ok_or_else(division_by_zero)?, host)
        }
        "FromFloat" => |host| {
            let value = host.float(0);
            give_bits(if flag(host, 1) { (value as i128).cast_unsigned() } else { value as u128 }, host)
        },
        "ToFloat" => |host| {
            let value = bits(host, 0);
            host.return_float(if flag(host, 2) { value.cast_signed() as f64 } else { value as f64 });
            Ok(())
        },
        "Append" => |host| append(Number::integer(bits(host, 0), 128, flag(host, 4)), host),
        "Parse" => |host| {
            let signed = flag(host, 4);
            let phrase = if signed { "an Int128" } else { "a UInt128" };
            parse(host, phrase, |text, styles| number::parse_integer(text, 128, signed, styles))
        },
        _ => return None,
    })
}

fn divide(host: &mut dyn Host, operation: fn(Decimal, Decimal) -> Option<Decimal>) -> Outcome {
    let divisor = decimal(host, 2);
    if divisor.is_zero() {
        Err(division_by_zero())
    } else {
        give_decimal(operation(decimal(host, 0), divisor), host)
    }
}

pub(super) fn decimal_leaf(name: &str) -> Option<crate::Leaf> {
    Some(match name {
        "Add" => |host| give_decimal(decimal(host, 0).add(decimal(host, 2)), host),
        "Multiply" => |host| give_decimal(decimal(host, 0).multiply(decimal(host, 2)), host),
        "Divide" => |host| divide(host, Decimal::divide),
        "Remainder" => |host| divide(host, Decimal::remainder),
        "Compare" => |host| give(decimal(host, 0).compare(decimal(host, 2)) as i64, host),
        "Round" => |host| give_bits(decimal(host, 0).round(host.int(2) as u32, host.int(3)).to_bits(), host),
        "Trim" => |host| give_bits(decimal(host, 0).trimmed().to_bits(), host),
        "FromFloat" => {
            |host| give_decimal(Decimal::from_float(host.float(0), host.int(1).clamp(1, 17) as u32), host)
        }
        "ToFloat" => |host| {
            host.return_float(decimal(host, 0).to_float());
            Ok(())
        },
        "Append" => |host| append(Number::Decimal(decimal(host, 0)), host),
        "Parse" => |host| {
            parse(host, "a Decimal", |text, styles| number::parse_decimal(text, styles).map(Decimal::to_bits))
        },
        _ => return None,
    })
}
