//! The leaves that write and read numbers.

use super::{Outcome, flag, give, scratch::push};
use crate::{
    Fault, Host,
    number::{self, Number, NumberType, ParseError},
};

/// The number whose value and type code are arguments 0 and 1.
pub(super) fn number(host: &dyn Host) -> Number {
    match NumberType::from_code(host.int(1)) {
        NumberType::Integer { bits, signed } => Number::integer(host.int(0) as u128, bits, signed),
        float => Number::Float { value: host.float(0), single: float == NumberType::Single },
    }
}

pub(super) fn format(host: &mut dyn Host) -> Outcome {
    let (number, format) = (number(host), host.string(2).unwrap_or_default());
    let is_free = number.is_cached(format) || number.symbol().is_some();
    let text = number.format(format)?;
    if is_free { host.return_literal(&text) } else { host.return_string(&text) }
}

pub(super) fn append(host: &mut dyn Host) -> Outcome {
    let text = number(host).format(host.string(2).unwrap_or_default())?;
    push(&mut host.state().scratch, &text)
}

pub(super) fn append_as(host: &mut dyn Host) -> Outcome {
    let text = number(host).format(&host.span(2))?;
    push(&mut host.state().scratch, &text)
}

pub(super) fn parse(host: &mut dyn Host) -> Outcome {
    let text = String::from_utf16_lossy(&host.span(0));
    let number_type = NumberType::from_code(host.int(2));
    let result = number::parse(&text, number_type, host.int(3));
    report_parse(result, &text, flag(host, 4), || phrase(number_type), host)
}

/// Keeps the bits for `Number.Parsed`, and returns whether the text was good, unless a bad one `throws`.
pub(super) fn report_parse(
    result: Result<i64, ParseError>,
    text: &str,
    throws: bool,
    type_phrase: impl Fn() -> String,
    host: &mut dyn Host,
) -> Outcome {
    host.state().parsed = result.unwrap_or(0);
    match result {
        Err(ParseError::Format) if throws => {
            let message = format!("The input string '{text}' was not in a correct format.");
            Err(Fault::throw("System.FormatException", message))
        }
        Err(ParseError::Overflow) if throws => Err(overflow(&type_phrase())),
        _ => give(result.is_ok(), host),
    }
}

pub(super) fn parsed(host: &mut dyn Host) -> Outcome {
    let bits = host.state().parsed;
    give(bits, host)
}

fn phrase(number_type: NumberType) -> String {
    match number_type {
        NumberType::Integer { bits: 8, signed: true } => "a signed byte".to_owned(),
        NumberType::Integer { bits: 8, signed: false } => "an unsigned byte".to_owned(),
        NumberType::Integer { bits, signed: true } => format!("an Int{bits}"),
        NumberType::Integer { bits, signed: false } => format!("a UInt{bits}"),
        float => format!("a {float:?}"),
    }
}

pub(super) fn overflow(phrase: &str) -> Fault {
    Fault::throw("System.OverflowException", format!("Value was either too large or too small for {phrase}."))
}
