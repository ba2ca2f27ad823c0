//! Gives the type system the class library, one type at a time.

use std::sync::Arc;

use ilbox_il::{Module, Name, TypeDef};
use ilbox_types::{BLOCK_CELL, Library, TypeSystem};
use rustc_hash::FxHashMap;

/// The types of a program and of the class library.
pub fn type_system(module: Arc<Module>) -> TypeSystem {
    TypeSystem::new(module, Box::new(LazyLibrary::default()))
}

fn source_of(path: &str) -> Option<&'static str> {
    if path == BLOCK_CELL { Some(include_str!("block_cell.il")) } else { ilbox_library::source_of(path) }
}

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
}
