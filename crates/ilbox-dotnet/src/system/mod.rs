//! The edge between .NET's class library and the operating system.
//!
//! The library reaches the outside through blittable P/Invokes, such as `SystemNative_Open`. One table
//! lists those that are allowed. [`leaf`] looks a function up in it, and [`System::call`] calls it in the
//! installed runtime's own native library. Whatever the table lacks is a [`Refusal`], and is never called.
//! Hashes are the exception: their functions are answered in Rust.
//!
//! Runs repeat as far as the outside lets them: random bytes are a fixed stream, and the processor is
//! always number 0. Files, the environment, ids and names, the names of temporary files and the
//! addresses of native memory come from outside. A [`Journal`] makes all but those addresses repeat too.
//!
//! Only Linux is tested. macOS has the same native library. The rows for Windows are untested, and lack
//! the listing of folders, whose functions take more than eight arguments.

mod call;
mod error;
mod hashing;
mod held;
mod journal;
mod maths;
mod native;
mod outputs;
mod random;
mod refusal;
mod row;
mod table;

pub use call::System;
pub use error::SystemError;
pub use journal::Journal;
pub use maths::MathFunction;
pub use refusal::Refusal;
pub use table::{Leaf, leaf, leaves};
