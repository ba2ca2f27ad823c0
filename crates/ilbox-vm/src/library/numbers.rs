//! Writing and reading numbers.

use ilbox_il::KnownType;
use ilbox_library::number::{self, Number, NumberType, ParseError};

use crate::fault::{Fault, Faulty};
use crate::machine::BindingCall;

/// The number whose value and type code are arguments 0 and 1.
pub fn number(call: &BindingCall) -> Number {
    NumberType::from_code(call.int(1)).number(call.int(0), call.float(0))
}

pub fn format(call: &mut BindingCall) -> Faulty {
    let (number, format) = (number(call), call.text(2).unwrap_or_default());
    let (is_free, text) = (number.is_cached(format), number.format(format)?);
    if is_free { call.return_literal(&text) } else { call.return_string(&text) }
}

pub fn append(call: &mut BindingCall) -> Faulty {
    let text = number(call).format(call.text(2).unwrap_or_default())?;
    Ok(call.state().scratch.push(&text)?)
}

/// The format is the span at argument 2.
pub fn append_as(number: Number, call: &mut BindingCall) -> Faulty {
    let text = number.format(&call.span(2))?;
    Ok(call.state().scratch.push(&text)?)
}

pub fn parse(call: &mut BindingCall) -> Faulty {
    let text = String::from_utf16_lossy(&call.span(0));
    let number_type = NumberType::from_code(call.int(2));
    number::check_styles(call.int(3), matches!(number_type, NumberType::Integer { .. }))?;
    let result = number::parse(&text, number_type, call.int(3));
    report_parse(result, &text, call.flag(4), || phrase(number_type), call)
}

/// Keeps the bits for `Number.Parsed`, and returns whether the text was good, unless a bad one `throws`.
pub fn report_parse(
    result: Result<i64, ParseError>,
    text: &str,
    throws: bool,
    type_phrase: impl Fn() -> String,
    call: &mut BindingCall,
) -> Faulty {
    call.state().parsed = result.unwrap_or(0);
    match result {
        Err(ParseError::Format) if throws => {
            let message = format!("The input string '{text}' was not in a correct format.");
            Err(Fault::throw(KnownType::FormatException, message))
        }
        Err(ParseError::Overflow) if throws => Err(overflow(&type_phrase())),
        _ => call.return_int(result.is_ok()),
    }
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

pub fn overflow(phrase: &str) -> Fault {
    Fault::throw(
        KnownType::OverflowException,
        format!("Value was either too large or too small for {phrase}."),
    )
}
