//! An assembly that the running program is building with `System.Reflection.Emit`.
//!
//! It is written as metadata and read back, so its types are checked, run and reflected on like a file's.

use std::cell::OnceCell;
use std::sync::Arc;

use ilbox_il::{Body, MethodDef, Name, TypeDef};
use ilbox_pe::{ReadError, Reader, Writer};
use ilbox_types::{Inline, Library, Standing};
use rustc_hash::FxHashSet;

/// An assembly under construction.
pub struct Emitted {
    name: Name,
    writer: Writer,
    /// What has been written, as of the last change.
    written: OnceCell<Result<Reader, ReadError>>,
    /// Only a type that is finished can be used.
    finished: FxHashSet<Name>,
}

impl Emitted {
    /// One with no rows.
    pub fn new(name: Name) -> Self {
        Self { name, writer: Writer::default(), written: OnceCell::new(), finished: FxHashSet::default() }
    }

    /// For changing it.
    pub fn writer(&mut self) -> &mut Writer {
        self.written.take();
        &mut self.writer
    }

    /// For reading it.
    ///
    /// # Errors
    /// As for [`Writer::read`].
    pub fn reader(&self) -> Result<Reader, ReadError> {
        self.written.get_or_init(|| self.writer.read()).clone()
    }

    /// Lets names lead to a type, whose members must not change again.
    pub fn finish(&mut self, path: Name) {
        self.finished.insert(path);
    }
}

impl Library for Emitted {
    fn standing(&self) -> Standing {
        Standing::Dependency
    }

    fn contains(&self, path: &str) -> bool {
        self.finished.contains(path)
    }

    fn find(&mut self, path: &str) -> Result<Option<Arc<TypeDef>>, String> {
        let read = self.reader().and_then(|reader| reader.definition(path));
        let Some(mut def) = read.map_err(|error| format!("{} {error}", self.name))? else { return Ok(None) };
        // A body that waited would keep this whole reading of the assembly alive.
        for method in &mut def.methods {
            if let Some(body) = Arc::make_mut(method).body.as_mut().filter(|body| body.damage().is_none()) {
                *body = Body::clone(body).into();
            }
        }
        Ok(Some(def.into()))
    }

    fn paths(&self) -> Vec<String> {
        Vec::new()
    }

    fn inline(&self, _path: &str, _method: &MethodDef) -> Option<Inline> {
        None
    }

    fn name(&self) -> Option<Name> {
        Some(self.name.clone())
    }

    fn data(&self, label: &str) -> Option<Arc<[u8]>> {
        self.reader().ok()?.data(label)
    }
}
