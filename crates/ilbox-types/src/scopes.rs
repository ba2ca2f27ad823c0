//! The assemblies of a run: the program, the class library's core, and those that references have led to.
//!
//! An assembly is opened when a name first leads to it, and never again if that fails. A load context has names of its
//! own, and shares the rest with the default one.

use std::any::Any;

use ilbox_il::Name;
use rustc_hash::FxHashMap;

use crate::ids::DefId;
use crate::{Library, References, Scope, Standing, TypeId, TypeSystem};

/// An `AssemblyLoadContext`, by the number that the class library has for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct LoadContext(pub i64);

pub(crate) struct Assembly {
    pub name: Option<Name>,
    /// Where the program has loaded or emitted it, if it has.
    pub added_to: Option<LoadContext>,
    pub standing: Standing,
    /// `None` for the program, which is whole from the start.
    pub library: Option<Box<dyn Library>>,
    /// What each path has meant here so far. A forwarded one leads to another assembly's definition.
    pub ids: FxHashMap<Name, DefId>,
}

impl Assembly {
    fn of(library: Box<dyn Library>) -> Self {
        let (name, standing) = (library.name(), library.standing());
        Self { name, added_to: None, standing, library: Some(library), ids: FxHashMap::default() }
    }
}

pub(crate) struct Scopes {
    all: Vec<Assembly>,
    by_name: FxHashMap<Name, Result<Scope, String>>,
    in_contexts: FxHashMap<LoadContext, Vec<(Name, Scope)>>,
    references: Option<Box<dyn References>>,
}

impl Scopes {
    pub fn new(
        program: Option<Name>,
        library: Box<dyn Library>,
        references: Option<Box<dyn References>>,
    ) -> Self {
        let program = Assembly {
            name: program,
            added_to: None,
            standing: Standing::Users,
            library: None,
            ids: FxHashMap::default(),
        };
        let all = vec![program, Assembly::of(library)];
        let named = all.iter().zip([Scope::Program, Scope::Library]);
        let by_name = named.filter_map(|(it, scope)| Some((it.name.clone()?, Ok(scope)))).collect();
        Self { all, by_name, in_contexts: FxHashMap::default(), references }
    }

    /// The assembly that a name means in another, or a sentence that says why there is none.
    pub fn named(&mut self, from: Scope, name: &str) -> Result<Scope, &str> {
        match self.get(from).added_to.and_then(|context| self.in_context(context, name)) {
            Some(own) => Ok(own),
            None => self.in_default(name),
        }
    }

    fn in_context(&self, context: LoadContext, name: &str) -> Option<Scope> {
        let bound = self.in_contexts.get(&context)?.iter().find(|(own, _)| own.eq_ignore_ascii_case(name));
        bound.map(|&(_, scope)| scope)
    }

    fn in_default(&mut self, name: &str) -> Result<Scope, &str> {
        if !self.by_name.contains_key(name) {
            let opened = self.open(name);
            self.by_name.insert(name.into(), opened);
        }
        self.by_name[name].as_ref().copied().map_err(String::as_str)
    }

    fn open(&mut self, name: &str) -> Result<Scope, String> {
        // Names differ in case at most, and an assembly must be opened only once.
        let same = self.by_name.iter().filter(|(own, _)| own.eq_ignore_ascii_case(name));
        if let Some(known) = same.filter_map(|(_, scope)| scope.as_ref().ok()).min_by_key(|it| it.index()) {
            return Ok(*known);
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

/// A name for an assembly that no file can have.
fn alias(scope: Scope) -> Name {
    format!("/{}", scope.index()).into()
}

/// What reflection asks about assemblies.
impl TypeSystem {
    /// The assembly with this [`Scope::index`], if so many have been opened.
    pub fn scope_at(&self, index: usize) -> Option<Scope> {
        (index < self.definitions.scopes.count()).then(|| Scope::numbered(index))
    }

    /// The assembly that a load context itself has under a name. The default one may open it now.
    pub fn scope_named(&mut self, context: LoadContext, name: &str) -> Option<Scope> {
        let scopes = &mut self.definitions.scopes;
        if context == LoadContext::default() {
            scopes.in_default(name).ok()
        } else {
            scopes.in_context(context, name)
        }
    }

    /// Makes a name lead to an assembly within a load context, unless it leads to one there already.
    pub fn bind_name(&mut self, context: LoadContext, name: &str, scope: Scope) {
        if self.scope_named(context, name).is_some() {
            return;
        }
        if context == LoadContext::default() {
            self.definitions.scopes.by_name.insert(name.into(), Ok(scope));
        } else {
            self.definitions.scopes.in_contexts.entry(context).or_default().push((name.into(), scope));
        }
    }

    /// The load context of an assembly that the program has loaded or emitted. All others are in the default one.
    pub fn added_to(&self, scope: Scope) -> Option<LoadContext> {
        self.definitions.scopes.get(scope).added_to
    }

    /// A name that leads from one assembly to another: the latter's own, unless that means something else there.
    pub fn name_for(&mut self, scope: Scope, from: Scope) -> Name {
        let scopes = &mut self.definitions.scopes;
        let own = scopes.get(scope).name.clone().filter(|own| scopes.get(from).name.as_ref() != Some(own));
        own.filter(|own| scopes.named(from, own) == Ok(scope)).unwrap_or_else(|| {
            scopes.by_name.insert(alias(scope), Ok(scope));
            alias(scope)
        })
    }

    /// Adds an assembly that the program has loaded or is emitting. No name leads to it yet.
    pub fn add_scope(&mut self, library: Box<dyn Library>, context: LoadContext) -> Scope {
        let all = &mut self.definitions.scopes.all;
        all.push(Assembly { added_to: Some(context), ..Assembly::of(library) });
        Scope::numbered(all.len() - 1)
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
