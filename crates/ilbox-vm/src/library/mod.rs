//! The built-in class library, as the VM sees it: its types, and the bindings of the methods that have no IL.
//!
//! `bindings.rs` is the one table. The files beside it hold the longer bodies, all in safe Rust.

mod arrays;
mod bindings;
mod collector;
mod console;
mod enums;
mod numbers;
mod scratch;
#[cfg(test)]
mod tests;
mod text;
mod type_facts;
mod value_types;
mod wide;

use std::sync::Arc;

use ilbox_il::{KnownType, Module, Name, TypeDef};
use ilbox_library::{Input, Locks, Scratch, text::Encoder};
use ilbox_types::{Inline, Library, TypeId, TypeSystem};
use rustc_hash::FxHashMap;

pub(crate) use bindings::{Binding, Body, binding};

/// What the bindings keep between calls.
#[derive(Default)]
pub(crate) struct LibraryState {
    pub exit_code: i32,
    /// The heap's count of allocated bytes when the finalizers that are now running began.
    pub finalizers_began_at: Option<u64>,
    /// As .NET runs finalizers on another thread, these bytes are not the program's.
    pub bytes_allocated_by_finalizers: u64,
    /// The program's own allocated bytes when an op that had no room was last left to run after the finalizers.
    pub retried_at: Option<u64>,
    enum_members: FxHashMap<TypeId, enums::Members>,
    equalities: FxHashMap<TypeId, value_types::Equality>,
    scratch: Scratch,
    /// The bits of the number that was parsed last.
    parsed: i64,
    /// The high half of the last result that had 128 bits.
    high_half: i64,
    /// For standard output and standard error.
    encoders: [Encoder; 2],
    input: Input,
    locks: Locks,
}

/// The types of a program and of the class library.
pub fn type_system(module: Arc<Module>) -> TypeSystem {
    TypeSystem::new(module, Box::new(LazyLibrary::default()))
}

fn source_of(path: &str) -> Option<&'static str> {
    if path == KnownType::BlockCell.path() {
        Some(include_str!("block_cell.il"))
    } else {
        ilbox_library::source_of(path)
    }
}

/// Assembles one type at a time, so that start-up does not grow with the library.
#[derive(Default)]
struct LazyLibrary {
    assembled: FxHashMap<Name, Arc<TypeDef>>,
}

impl Library for LazyLibrary {
    fn contains(&self, path: &str) -> bool {
        source_of(path).is_some()
    }

    fn find(&mut self, path: &str) -> Option<Arc<TypeDef>> {
        let top_level = path.split('/').next()?;
        if !self.assembled.contains_key(top_level) {
            let module = ilbox_asm::assemble(source_of(top_level)?).ok()?;
            self.assembled.extend(module.types.into_iter().map(|def| (def.path.clone(), def)));
        }
        self.assembled.get(path).cloned()
    }

    fn paths(&self) -> Vec<String> {
        ilbox_library::type_paths().map(str::to_owned).collect()
    }

    fn inline(&self, path: &str, method: &str) -> Option<Inline> {
        if let Binding::Inline(inline) = binding(path, method)? { Some(inline) } else { None }
    }
}
