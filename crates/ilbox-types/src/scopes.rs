//! The assemblies of a run: the program, the class library's core, and those that references have led to.
//!
//! An assembly is opened when a name first leads to it, and never again if that fails.

use std::any::Any;

use ilbox_il::Name;
use rustc_hash::FxHashMap;

use crate::ids::DefId;
use crate::{Library, References, Scope, Standing, TypeId, TypeSystem};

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

    fn add(&mut self, library: Box<dyn Library>) -> Scope {
        let assembly = Assembly::of(library);
        let free_name = assembly.name.clone().filter(|name| self.named(name).is_err());
        let scope = Scope::numbered(self.all.len());
        self.by_name.extend(free_name.into_iter().chain([alias(scope)]).map(|name| (name, Ok(scope))));
        self.all.push(assembly);
        scope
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

/// A name for an added assembly that no file can have.
fn alias(scope: Scope) -> Name {
    format!("/{}", scope.index()).into()
}

/// What reflection asks about assemblies.
impl TypeSystem {
    /// The assembly with this [`Scope::index`], if so many have been opened.
    pub fn scope_at(&self, index: usize) -> Option<Scope> {
        (index < self.definitions.scopes.count()).then(|| Scope::numbered(index))
    }

    /// The assembly that a name leads to.
    pub fn scope_named(&mut self, name: &str) -> Option<Scope> {
        self.definitions.scopes.named(name).ok()
    }

    /// A name that leads to the assembly: its own, unless another has taken that.
    pub fn name_for(&mut self, scope: Scope) -> Option<Name> {
        let own = self.definitions.scopes.get(scope).name.clone()?;
        Some(if self.scope_named(&own) == Some(scope) { own } else { alias(scope) })
    }

    /// Adds an assembly that the program has loaded or is emitting. It takes its name, unless that leads to another.
    pub fn add_scope(&mut self, library: Box<dyn Library>) -> Scope {
        self.definitions.scopes.add(library)
    }

    /// What an assembly is read from, if that is a `T`.
    pub fn library_as<T: Library>(&mut self, scope: Scope) -> Option<&mut T> {
        let library: &mut dyn Any = self.definitions.scopes.get_mut(scope).library.as_deref_mut()?;
        library.downcast_mut()
    }

    /// The type that an assembly defines or forwards at a path. A generic one has its own parameters.
    pub fn type_in(&mut self, scope: Scope, path: &str) -> crate::error::Result<Option<TypeId>> {
        self.definitions.in_scope(scope, path).map(|def| self.as_defined(def)).transpose()
    }
}
