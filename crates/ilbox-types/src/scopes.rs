//! The assemblies of a run: the program, the class library's core, and those that references have led to.
//!
//! An assembly is opened when a name first leads to it, and never again if that fails.

use ilbox_il::Name;
use rustc_hash::FxHashMap;

use crate::ids::DefId;
use crate::{Library, References, Scope, Standing};

pub(crate) struct Assembly {
    pub name: Option<Name>,
    pub standing: Standing,
    /// `None` for the program, which is whole from the start.
    pub library: Option<Box<dyn Library>>,
    /// What each path has meant here so far. A forwarded one leads to another assembly's definition.
    pub ids: FxHashMap<Name, DefId>,
}

impl Assembly {
    fn of(library: Box<dyn Library>) -> Self {
        let (name, standing) = (library.name(), library.standing());
        Self { name, standing, library: Some(library), ids: FxHashMap::default() }
    }
}

pub(crate) struct Scopes {
    all: Vec<Assembly>,
    by_name: FxHashMap<Name, Result<Scope, String>>,
    references: Option<Box<dyn References>>,
}

impl Scopes {
    pub fn new(
        program: Option<Name>,
        library: Box<dyn Library>,
        references: Option<Box<dyn References>>,
    ) -> Self {
        let program =
            Assembly { name: program, standing: Standing::Users, library: None, ids: FxHashMap::default() };
        let all = vec![program, Assembly::of(library)];
        let named = all.iter().zip([Scope::Program, Scope::Library]);
        let by_name = named.filter_map(|(it, scope)| Some((it.name.clone()?, Ok(scope)))).collect();
        Self { all, by_name, references }
    }

    /// The assembly with this name, or a sentence that says why there is none.
    pub fn named(&mut self, name: &str) -> Result<Scope, &str> {
        if !self.by_name.contains_key(name) {
            let opened = self.open(name);
            self.by_name.insert(name.into(), opened);
        }
        self.by_name[name].as_ref().copied().map_err(String::as_str)
    }

    fn open(&mut self, name: &str) -> Result<Scope, String> {
        // Names differ in case at most, and an assembly must be opened only once.
        let is_same = |it: &Assembly| it.name.as_ref().is_some_and(|own| own.eq_ignore_ascii_case(name));
        if let Some(known) = self.all.iter().position(is_same) {
            return Ok(Scope::numbered(known));
        }
        let references = self.references.as_ref().ok_or_else(|| format!("there is no assembly {name}"))?;
        self.all.push(Assembly::of(references.open(name)?));
        Ok(Scope::numbered(self.all.len() - 1))
    }

    pub fn get(&self, scope: Scope) -> &Assembly {
        &self.all[scope.index()]
    }

    pub fn get_mut(&mut self, scope: Scope) -> &mut Assembly {
        &mut self.all[scope.index()]
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }
}
