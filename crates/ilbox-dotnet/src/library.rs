//! A compiled assembly as the type system sees it. One that is part of .NET gets its plugs here.

use std::fmt;
use std::sync::{Arc, MutexGuard, PoisonError};

use ilbox_asm::OnDemand;
use ilbox_il::{MethodDef, Name, TypeDef};
use ilbox_types::{Inline, Library, Standing};
use rustc_hash::FxHashMap;

use crate::Opened;
use crate::{plugs, synchronized};

/// What has been read of an assembly so far. Every run of the program is given the same.
pub(crate) struct Contents {
    types: FxHashMap<Name, Arc<TypeDef>>,
    data: FxHashMap<Name, Option<Arc<[u8]>>>,
    classes: OnDemand,
}

impl Default for Contents {
    fn default() -> Self {
        Self { types: FxHashMap::default(), data: FxHashMap::default(), classes: plugs::classes() }
    }
}

impl fmt::Debug for Contents {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Contents").finish_non_exhaustive()
    }
}

pub(crate) struct ReadLibrary {
    pub opened: Opened,
    /// The core also holds the classes that the plugs are written in.
    pub is_core: bool,
    /// The run is on .NET's own library.
    pub has_threads: bool,
}

impl ReadLibrary {
    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.opened.contents.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Library for ReadLibrary {
    fn standing(&self) -> Standing {
        match self.opened.reader.documents() {
            _ if self.opened.located.is_framework => Standing::Framework,
            // F#'s part of the class library has its PDB inside.
            _ if self.opened.reader.name().is_some_and(|name| &*name == "FSharp.Core") => {
                Standing::Dependency
            }
            Ok(_) => Standing::Users,
            Err(_) => Standing::Dependency,
        }
    }

    fn contains(&self, path: &str) -> bool {
        self.opened.reader.contains(path) || self.is_core && self.contents().classes.contains(path)
    }

    fn find(&mut self, path: &str) -> Result<Option<Arc<TypeDef>>, String> {
        let (Opened { located, reader, .. }, mut contents) = (&self.opened, self.contents());
        if let Some(known) = contents.types.get(path) {
            return Ok(Some(known.clone()));
        }
        let read =
            if located.is_framework { reader.definition_to_run(path) } else { reader.definition(path) };
        let Some(mut def) = read.map_err(|error| format!("{} {error}", located.path.display()))? else {
            return if self.is_core { contents.classes.find(path) } else { Ok(None) };
        };
        if located.is_framework {
            plugs::apply(&mut def, &mut contents.classes);
        }
        if self.has_threads {
            synchronized::add_locks(&mut def);
        }
        Ok(Some(contents.types.entry(def.path.clone()).or_insert(def.into()).clone()))
    }

    fn paths(&self) -> Vec<String> {
        self.opened.reader.paths().iter().filter(|path| !path.contains('/')).map(Name::to_string).collect()
    }

    fn inline(&self, path: &str, method: &MethodDef) -> Option<Inline> {
        self.opened.located.is_framework.then(|| plugs::inline(path, method))?
    }

    fn name(&self) -> Option<Name> {
        self.opened.reader.name()
    }

    fn origin(&self) -> Option<String> {
        let version = self.opened.reader.version().map(|part| part.to_string()).join(".");
        Some(format!("{}, version {version}", self.opened.located.path.display()))
    }

    fn is_precompiled(&self) -> bool {
        self.opened.reader.is_precompiled()
    }

    fn forwarded(&self, path: &str) -> Option<Name> {
        self.opened.reader.forwarded(path)
    }

    fn data(&self, label: &str) -> Option<Arc<[u8]>> {
        self.contents().data.entry(label.into()).or_insert_with(|| self.opened.reader.data(label)).clone()
    }
}
