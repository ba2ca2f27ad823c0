//! Layouts as JSON.

use serde::Serialize;

use super::{Layout, Layouts};

/// The version of the JSON. It changes only if a key is removed or changes its meaning.
const SCHEMA: u32 = 1;

#[derive(Serialize)]
struct Document<'a> {
    types: &'a [Layout],
    open_generics: &'a [String],
    failures: Vec<&'a str>,
}

impl Layouts {
    /// The document that `ilbox layout --json` writes.
    pub fn to_json(&self) -> String {
        let (types, open_generics) = (&self.types, &self.open_generics);
        let failures = self.failures.iter().map(|failure| &*failure.message).collect();
        crate::text::json(SCHEMA, Document { types, open_generics, failures })
    }
}
