//! The one table that binds `internalcall` methods to Rust.

use crate::Leaf;

/// The Rust body of a library method, if it has one.
pub fn leaf(_type_path: &str, _method_name: &str) -> Option<Leaf> {
    None
}
