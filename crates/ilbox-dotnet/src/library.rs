//! A compiled assembly as the type system sees it. One that is part of .NET gets its plugs here.

use std::cell::RefCell;
use std::sync::Arc;

use ilbox_asm::OnDemand;
use ilbox_il::{MethodDef, Name, TypeDef};
use ilbox_types::{Inline, Library, Standing};
use rustc_hash::FxHashMap;

use crate::Opened;
use crate::plugs;

pub(crate) struct ReadLibrary {
    opened: Opened,
    /// The core also holds the classes that the plugs are written in.
    is_core: bool,
    classes: OnDemand,
    /// The reader copies a block each time that it is asked.
    data: RefCell<FxHashMap<Name, Option<Arc<[u8]>>>>,
}

impl ReadLibrary {
    pub fn new(opened: Opened) -> Self {
        Self { opened, is_core: false, classes: plugs::classes(), data: RefCell::default() }
    }

    pub fn core(opened: Opened) -> Self {
        Self { is_core: true, ..Self::new(opened) }
    }
}

impl Library for ReadLibrary {
    fn standing(&self) -> Standing {
        match self.opened.reader.documents() {
            _ if self.opened.located.is_framework => Standing::Framework,
            Ok(_) => Standing::Users,
            Err(_) => Standing::Dependency,
        }
    }

    fn contains(&self, path: &str) -> bool {
        self.opened.reader.contains(path) || self.is_core && self.classes.contains(path)
    }

    fn find(&mut self, path: &str) -> Result<Option<Arc<TypeDef>>, String> {
        let Opened { located, reader } = &self.opened;
        match reader.definition(path).map_err(|error| format!("{} {error}", located.path.display()))? {
            Some(mut def) if located.is_framework => {
                plugs::apply(&mut def, &mut self.classes);
                Ok(Some(def.into()))
            }
            None if self.is_core => self.classes.find(path),
            def => Ok(def.map(Arc::new)),
        }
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

    fn forwarded(&self, path: &str) -> Option<Name> {
        self.opened.reader.forwarded(path)
    }

    fn data(&self, label: &str) -> Option<Arc<[u8]>> {
        self.data.borrow_mut().entry(label.into()).or_insert_with(|| self.opened.reader.data(label)).clone()
    }
}
