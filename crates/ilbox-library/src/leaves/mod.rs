//! The one table that binds `internalcall` methods to Rust. A leaf's arguments are those of its
//! declaration under `csharp/`.

mod chars;
mod console;
mod numbers;
mod scratch;
mod strings;
mod wide;

pub use scratch::MAX_SCRATCH_CHARS;

use std::time::Instant;

use crate::{Fault, Host, Leaf};

/// How many objects a program may hold locked at once.
pub const MAX_HELD_LOCKS: usize = 1 << 20;

/// `Math` or `MathF`, computed at the width of `$float`.
macro_rules! maths {
    ($method:expr, $float:ty) => {
        maths! { $method, $float:
            "Abs" abs(), "Acos" acos(), "Acosh" acosh(), "Asin" asin(), "Asinh" asinh(), "Atan" atan(),
            "Atan2" atan2(1), "Atanh" atanh(), "Cbrt" cbrt(), "Ceiling" ceil(), "CopySign" copysign(1),
            "Cos" cos(), "Cosh" cosh(), "Exp" exp(), "Floor" floor(), "FusedMultiplyAdd" mul_add(1, 2),
            "Hypot" hypot(1), "Log" ln(), "Log2" log2(), "Log10" log10(), "Pow" powf(1),
            "Round" round_ties_even(), "RoundAwayFromZero" round(), "Sin" sin(), "Sinh" sinh(), "Tan" tan(),
            "Tanh" tanh(), "Truncate" trunc(), "BitDecrement" next_down(), "BitIncrement" next_up()
        }
    };
    ($method:expr, $float:ty: $($name:literal $function:ident($($argument:literal),*)),*) => {
        match $method {
            $($name => |host| {
                let result = (host.float(0) as $float).$function($(host.float($argument) as $float),*);
                host.return_float(result.into());
                Ok(())
            },)*
            _ => return None,
        }
    };
}

/// The Rust body of a library method, if it has one.
pub fn leaf(type_path: &str, method_name: &str) -> Option<Leaf> {
    const BITS: &str = "System.Numerics.BitOperations";
    Some(match (type_path, method_name) {
        ("System.Math", _) => maths!(method_name, f64),
        ("System.MathF", _) => maths!(method_name, f32),
        ("System.Numerics.Decimals", _) => wide::decimal_leaf(method_name)?,
        ("System.Numerics.Wide", _) => wide::integer_leaf(method_name)?,

        (BITS, "LeadingZeroCount") => |host| give(host.int(0).leading_zeros(), host),
        (BITS, "PopCount") => |host| give(host.int(0).count_ones(), host),
        (BITS, "TrailingZeroCount") => |host| give(host.int(0).trailing_zeros(), host),

        ("System.Char", "GetUnicodeCategory") | ("System.Text.Chars", "Category") => chars::get_category,
        ("System.Char", "IsWhiteSpace") => chars::is_white_space,
        ("System.Char", "ToLower") => chars::to_lower,
        ("System.Char", "ToUpper") => chars::to_upper,

        ("System.String", "Equals") => strings::equals,
        ("System.Text.Chars", "Compare") => strings::compare,
        ("System.Text.Chars", "Find") => strings::find,
        ("System.Text.Chars", "FindBrace") => strings::find_brace,
        ("System.Text.Chars", "FindChar") => strings::find_char,
        ("System.Text.Chars", "FindLast") => strings::find_last,
        ("System.Text.Chars", "Hash") => strings::hash,
        ("System.Text.CharSpans", "AppendCased") => strings::append_cased,
        ("System.Text.CharSpans", "Compare") => strings::compare_spans,
        ("System.Text.CharSpans", "Find") => strings::find_in_span,
        ("System.Text.CharSpans", "FindChar") => strings::find_char_in_span,
        ("System.Text.CharSpans", "Hash") => strings::hash_span,

        ("System.Text.Number", "FormatFloat" | "FormatInteger") => numbers::format,
        ("System.Text.Number", "Parse") => numbers::parse,
        ("System.Text.Number", "Parsed") => numbers::parsed,

        ("System.Text.Scratch", "Align") => scratch::align,
        ("System.Text.Scratch", "Append") => scratch::append,
        ("System.Text.Scratch", "AppendChar") => scratch::append_char,
        ("System.Text.Scratch", "AppendChars") => scratch::append_chars,
        ("System.Text.Scratch", "AppendFloat" | "AppendInteger") => numbers::append,
        ("System.Text.Scratch", "AppendFloatAs" | "AppendIntegerAs") => numbers::append_as,
        ("System.Text.Scratch", "AppendRange") => scratch::append_range,
        ("System.Text.Scratch", "AppendSpan") => scratch::append_span,
        ("System.Text.Scratch", "CharAt") => scratch::char_at,
        ("System.Text.Scratch", "CopyTo") => scratch::copy_to,
        ("System.Text.Scratch", "Mark") => scratch::mark,
        ("System.Text.Scratch", "Release") => scratch::release,
        ("System.Text.Scratch", "Take") => scratch::take,
        ("System.Text.Scratch", "Text") => scratch::text,

        ("System.Terminal", "AppendLine") => console::append_line,
        ("System.Terminal", "Print") => console::print,
        ("System.Terminal", "PrintChar") => console::print_char,
        ("System.Terminal", "PrintFloat" | "PrintInteger") => console::print_number,
        ("System.Terminal", "PrintScratch") => console::print_scratch,

        ("System.Threading.Monitor", "CountEntries") => count_entries,
        ("System.Diagnostics.Stopwatch", "GetTimestamp") => timestamp,
        _ => return None,
    })
}

type Outcome = Result<(), Fault>;

/// Returns an integer. The host comes last so that the value may read it.
fn give(value: impl Into<i64>, host: &mut dyn Host) -> Outcome {
    host.return_int(value.into());
    Ok(())
}

fn flag(host: &dyn Host, argument: usize) -> bool {
    host.int(argument) != 0
}

fn out_of_range() -> Fault {
    Fault::Throw { exception: "System.ArgumentOutOfRangeException", message: None }
}

fn index(host: &dyn Host, argument: usize) -> Result<usize, Fault> {
    usize::try_from(host.int(argument)).map_err(|_| out_of_range())
}

/// The part of `text` whose start and count are arguments 1 and 2. Null is empty.
fn range<'a>(host: &dyn Host, text: Option<&'a [u16]>) -> Result<&'a [u16], Fault> {
    let (start, count) = (index(host, 1)?, index(host, 2)?);
    text.unwrap_or_default().get(start..start + count).ok_or_else(out_of_range)
}

fn count_entries(host: &mut dyn Host) -> Outcome {
    let (key, change) = (host.int(0), host.int(1));
    let locks = &mut host.state().locks;
    let before = locks.remove(&key).unwrap_or(0);
    if before + change > 0 {
        if locks.len() >= MAX_HELD_LOCKS {
            let message = format!("A program may hold {MAX_HELD_LOCKS} locks at once.");
            return Err(Fault::throw("System.OutOfMemoryException", message));
        }
        locks.insert(key, before + change);
    }
    give(before, host)
}

/// Nanoseconds since the first call. This is the only leaf whose answer does not repeat.
fn timestamp(host: &mut dyn Host) -> Outcome {
    let elapsed = host.state().epoch.get_or_insert_with(Instant::now).elapsed();
    give(elapsed.as_nanos() as i64, host)
}
