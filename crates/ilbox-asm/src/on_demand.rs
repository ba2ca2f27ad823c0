//! A library that is kept as text, one top-level type to a piece.

use std::sync::Arc;

use ilbox_il::{Name, TypeDef, outermost_path};
use rustc_hash::FxHashMap;

/// Assembles each piece when one of its types is first asked for, so that start-up does not grow with the library.
pub struct OnDemand {
    source_of: fn(&str) -> Option<&'static str>,
    assembled: FxHashMap<Name, Arc<TypeDef>>,
}

impl OnDemand {
    /// `source_of` gives the text of a top-level type, with those nested in it.
    pub fn new(source_of: fn(&str) -> Option<&'static str>) -> Self {
        Self { source_of, assembled: FxHashMap::default() }
    }

    /// Whether there is such a type. A nested one is taken on trust, so that nothing is assembled.
    pub fn contains(&self, path: &str) -> bool {
        (self.source_of)(outermost_path(path)).is_some()
    }

    /// The definition of a top-level or a nested type.
    ///
    /// # Errors
    /// With the first mistake in its text.
    pub fn find(&mut self, path: &str) -> Result<Option<Arc<TypeDef>>, String> {
        if !self.assembled.contains_key(outermost_path(path))
            && let Some(source) = (self.source_of)(outermost_path(path))
        {
            let module = crate::assemble(source).map_err(|errors| errors[0].to_string())?;
            self.assembled.extend(module.types.into_iter().map(|def| (def.path.clone(), def)));
        }
        Ok(self.assembled.get(path).cloned())
    }
}
