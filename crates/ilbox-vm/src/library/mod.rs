//! The class library, as the VM sees it: its types, and the bindings of the methods that have no IL.
//!
//! `bindings.rs` is the one table. The files beside it hold the longer bodies, all in safe Rust. `dotnet/` has
//! those that only .NET's own library needs, and a reader can skip it.

mod arrays;
mod bindings;
mod collector;
mod console;
mod dotnet;
mod enums;
mod maths;
mod numbers;
mod plain;
mod scratch;
#[cfg(test)]
mod tests;
mod text;
mod type_facts;
mod value_types;
mod wide;

use std::sync::Arc;

use ilbox_asm::OnDemand;
use ilbox_dotnet::Assemblies;
use ilbox_il::{KnownType, MethodDef, Module, TypeDef, block};
use ilbox_library::{Input, Locks, Scratch, text::Encoder};
use ilbox_types::{Inline, Library, Standing, TypeId, TypeSystem};
use rustc_hash::FxHashMap;

pub(crate) use bindings::{Binding, Body, binding};
pub(crate) use dotnet::leaf;
pub(crate) use plain::is_plain;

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
    variables: Option<dotnet::Variables>,
    pub reflection: dotnet::Reflection,
}

/// The types of a program, of the class library, and of the other assemblies that it refers to.
pub fn type_system(module: Arc<Module>, assemblies: &Assemblies) -> TypeSystem {
    let (module, library): (_, Box<dyn Library>) = match assemblies.core_library() {
        Some(core) => (ilbox_dotnet::with_locks(module), core),
        None => (module, Box::new(BuiltInLibrary(OnDemand::new(source_of)))),
    };
    TypeSystem::new(module, library, Some(Box::new(assemblies.clone())))
}

fn source_of(path: &str) -> Option<&'static str> {
    if path == KnownType::BlockCell.path() {
        Some(block::CELL_SOURCE)
    } else {
        ilbox_library::source_of(path)
    }
}

struct BuiltInLibrary(OnDemand);

impl Library for BuiltInLibrary {
    fn standing(&self) -> Standing {
        Standing::BuiltIn
    }

    fn contains(&self, path: &str) -> bool {
        self.0.contains(path)
    }

    fn find(&mut self, path: &str) -> Result<Option<Arc<TypeDef>>, String> {
        self.0.find(path)
    }

    fn paths(&self) -> Vec<String> {
        ilbox_library::type_paths().map(str::to_owned).collect()
    }

    fn inline(&self, path: &str, method: &MethodDef) -> Option<Inline> {
        if let Binding::Inline(inline) = binding(path, &method.name)? { Some(inline) } else { None }
    }
}
