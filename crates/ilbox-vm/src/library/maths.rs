//! The built-in library's `Math` and `MathF`.
//!
//! As on .NET, the system's C library computes them. A browser has none, and Rust's stand-in differs from glibc in the
//! last digit of up to a quarter of results. So where glibc nearly always rounds correctly, WebAssembly uses `pxfm`,
//! which always does.

use super::bindings::Binding::Rust;
use super::bindings::Row;

/// `$float`'s own method, or else the correctly rounded function, if one is named.
macro_rules! compute {
    ($call:ident, $float:ty, $method:ident($($argument:literal),*)) => {
        ($call.float(0) as $float).$method($($call.float($argument) as $float),*)
    };
    ($call:ident, $float:ty, $method:ident($($argument:literal),*) $rounded:ident) => {
        cfg_select! {
            target_family = "wasm" => { pxfm::$rounded($call.float(0) $(, $call.float($argument))*) as $float }
            _ => { compute!($call, $float, $method($($argument),*)) }
        }
    };
}

macro_rules! rows {
    ($float:ty) => {
        rows! { $float:
            "Abs" abs(), "Acos" acos() f_acos, "Acosh" acosh(), "Asin" asin() f_asin, "Asinh" asinh(),
            "Atan" atan() f_atan, "Atan2" atan2(1) f_atan2, "Atanh" atanh(), "Cbrt" cbrt(), "Ceiling" ceil(),
            "CopySign" copysign(1), "Cos" cos() f_cos, "Cosh" cosh(), "Exp" exp() f_exp, "Floor" floor(),
            "FusedMultiplyAdd" mul_add(1, 2), "Hypot" hypot(1), "Log" ln() f_log, "Log2" log2() f_log2,
            "Log10" log10(), "Pow" powf(1) f_pow, "Round" round_ties_even(), "RoundAwayFromZero" round(),
            "Sin" sin() f_sin, "Sinh" sinh(), "Tan" tan() f_tan, "Tanh" tanh(), "Truncate" trunc(),
            "BitDecrement" next_down(), "BitIncrement" next_up()
        }
    };
    ($float:ty: $($name:literal $method:ident $arguments:tt $($rounded:ident)?),*) => {
        &[$(($name, Rust(|call| {
            let result = compute!(call, $float, $method $arguments $($rounded)?);
            call.return_float(result.into())
        }))),*]
    };
}

pub(super) const DOUBLE: &[Row] = rows!(f64);
pub(super) const SINGLE: &[Row] = rows!(f32);
