//! The functions of `Math` that .NET takes from the C library, and that Rust works out in a way of its own. The two
//! can differ in the last digit.
#![allow(unsafe_code)]

use std::sync::OnceLock;

/// One of them, at both widths.
#[derive(Clone, Copy)]
pub struct MathFunction {
    /// For `Math`.
    pub wide: extern "C" fn(f64) -> f64,
    /// For `MathF`.
    pub narrow: extern "C" fn(f32) -> f32,
}

/// In the order of `CFunction` in `Clr.cs`.
const NAMES: [&str; 4] = ["acosh", "asinh", "atanh", "cbrt"];

impl MathFunction {
    /// `None` if there is no such number, or the system has no C library to load.
    pub fn numbered(number: usize) -> Option<Self> {
        static LOADED: OnceLock<[Option<MathFunction>; NAMES.len()]> = OnceLock::new();
        *LOADED.get_or_init(|| NAMES.map(load)).get(number)?
    }
}

#[cfg(any(unix, windows))]
fn load(name: &str) -> Option<MathFunction> {
    let file = match std::env::consts::OS {
        "windows" => "ucrtbase.dll",
        "macos" => "libSystem.B.dylib",
        _ => "libm.so.6",
    };
    // SAFETY: any process may load the C library, which is never unloaded here. C declares the functions so.
    unsafe {
        let library = std::mem::ManuallyDrop::new(libloading::Library::new(file).ok()?);
        let (wide, narrow) = (library.get(name.as_bytes()), library.get(format!("{name}f").as_bytes()));
        Some(MathFunction { wide: *wide.ok()?, narrow: *narrow.ok()? })
    }
}

#[cfg(not(any(unix, windows)))]
fn load(_: &str) -> Option<MathFunction> {
    None
}
