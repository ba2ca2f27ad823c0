//! Finds the definition that a name means, in the program, the class library or another assembly.
//!
//! Finding a library type does not parse it. That waits until its contents are asked for.

use std::rc::Rc;
use std::sync::Arc;

use ilbox_il::{Module, Name, TypeDef, TypeName, outermost_path};
use rustc_hash::FxHashMap;

use crate::ids::{DefId, built_in_paths};
use crate::scopes::Scopes;
use crate::{Library, References, Scope, Standing, TypeKind};

/// The indices of a type's methods or fields, in the order of declaration.
type ByName = FxHashMap<Name, Rc<[usize]>>;

fn by_name<'a>(names: impl Iterator<Item = &'a Name>) -> ByName {
    let mut groups = FxHashMap::<&Name, Vec<usize>>::default();
    for (index, name) in names.enumerate() {
        groups.entry(name).or_default().push(index);
    }
    groups.into_iter().map(|(name, indices)| (name.clone(), indices.into())).collect()
}

struct Definition {
    path: Name,
    scope: Scope,
    contents: Option<Arc<TypeDef>>,
    /// Why its assembly cannot give its contents.
    damage: Option<String>,
    kind: Option<TypeKind>,
    methods_by_name: Option<ByName>,
    fields_by_name: Option<ByName>,
}

pub(crate) struct Definitions {
    pub scopes: Scopes,
    pub is_dotnet: bool,
    all: Vec<Definition>,
}

/// Between them, these forward nearly all of .NET's public types.
const FACADES: [&str; 3] = ["System.Runtime", "mscorlib", "netstandard"];

/// Whether an assembly or a type is named like a part of .NET.
pub fn is_framework_name(name: &str) -> bool {
    let head = name.split_once('.').map_or(name, |(head, _)| head);
    ["mscorlib", "netstandard", "System"].iter().any(|known| head.eq_ignore_ascii_case(known))
}

impl Definitions {
    pub fn new(module: &Module, library: Box<dyn Library>, references: Option<Box<dyn References>>) -> Self {
        let is_dotnet = library.standing() == Standing::Framework;
        let scopes = Scopes::new(module.assembly.clone(), library, references);
        let mut definitions = Self { scopes, is_dotnet, all: Vec::new() };
        for path in built_in_paths() {
            definitions.add(path.into(), Scope::Library, None);
        }
        for def in &module.types {
            definitions.add(def.path.clone(), Scope::Program, Some(def.clone()));
        }
        definitions
    }

    fn add(&mut self, path: Name, scope: Scope, contents: Option<Arc<TypeDef>>) -> DefId {
        *self.scopes.get_mut(scope).ids.entry(path.clone()).or_insert_with(|| {
            self.all.push(Definition {
                path,
                scope,
                contents,
                damage: None,
                kind: None,
                methods_by_name: None,
                fields_by_name: None,
            });
            DefId(self.all.len() as u32 - 1)
        })
    }

    pub fn path(&self, id: DefId) -> &Name {
        &self.all[id.index()].path
    }

    pub fn scope(&self, id: DefId) -> Scope {
        self.all[id.index()].scope
    }

    /// Where its kind is remembered.
    pub fn kind(&mut self, id: DefId) -> &mut Option<TypeKind> {
        &mut self.all[id.index()].kind
    }

    /// The definition, if getting it takes no parsing.
    pub fn parsed(&self, id: DefId) -> Option<&Arc<TypeDef>> {
        self.all[id.index()].contents.as_ref()
    }

    pub fn contents(&mut self, id: DefId) -> Option<Arc<TypeDef>> {
        let definition = &mut self.all[id.index()];
        if definition.contents.is_none() && definition.damage.is_none() {
            match self.scopes.get_mut(definition.scope).library.as_mut()?.find(&definition.path) {
                Ok(contents) => definition.contents = contents,
                Err(damage) => definition.damage = Some(damage),
            }
        }
        definition.contents.clone()
    }

    pub fn damage(&self, id: DefId) -> Option<&str> {
        self.all[id.index()].damage.as_deref()
    }

    /// The indices of the methods with this name, in the order of declaration.
    pub fn methods_named(&mut self, id: DefId, name: &str) -> Option<Rc<[usize]>> {
        let def = self.contents(id)?;
        let index = &mut self.all[id.index()].methods_by_name;
        index.get_or_insert_with(|| by_name(def.methods.iter().map(|method| &method.name))).get(name).cloned()
    }

    /// The same for fields.
    pub fn fields_named(&mut self, id: DefId, name: &str) -> Option<Rc<[usize]>> {
        let def = self.contents(id)?;
        let index = &mut self.all[id.index()].fields_by_name;
        index.get_or_insert_with(|| by_name(def.fields.iter().map(|field| &field.name))).get(name).cloned()
    }

    pub fn in_program(&self, path: &str) -> Option<DefId> {
        self.scopes.get(Scope::Program).ids.get(path).copied()
    }

    pub fn in_library(&mut self, path: &str) -> Option<DefId> {
        self.in_scope(Scope::Library, path)
    }

    /// The type that an assembly defines, or forwards to another.
    pub fn in_scope(&mut self, asked: Scope, path: &str) -> Option<DefId> {
        if let Some(&id) = self.scopes.get(asked).ids.get(path) {
            return Some(id);
        }
        let scope = self.home_of(asked, path).ok()?;
        let id = match &self.scopes.get(scope).library {
            Some(library) => library.contains(path).then(|| self.add(path.into(), scope, None))?,
            None => self.in_program(path)?,
        };
        Some(*self.scopes.get_mut(asked).ids.entry(path.into()).or_insert(id))
    }

    /// Where the forwarders of a type lead, or why one leads nowhere.
    pub fn home_of(&mut self, mut scope: Scope, path: &str) -> Result<Scope, String> {
        let outermost = outermost_path(path);
        // A chain that is longer than the list of assemblies is a ring.
        let mut hops = 0;
        while hops <= self.scopes.count() {
            let library = self.scopes.get(scope).library.as_ref().filter(|it| !it.contains(outermost));
            let Some(next) = library.and_then(|library| library.forwarded(outermost)) else { break };
            let is_built_in = !self.is_dotnet && is_framework_name(&next);
            scope = if is_built_in { Scope::Library } else { self.scopes.named(scope, &next)? };
            hops += 1;
        }
        Ok(scope)
    }

    pub fn is_own_assembly(&self, assembly: &str) -> bool {
        self.scopes.get(Scope::Program).name.as_deref() == Some(assembly)
    }

    /// What `name` means in `scope`, when it is written with `arity` generic arguments.
    pub fn find(&mut self, name: &TypeName, arity: usize, scope: Scope) -> Option<DefId> {
        let counted = (arity > 0 && !name.path.contains('`')).then(|| format!("{}`{arity}", name.path));
        let within = |this: &mut Self, scope| {
            if scope != Scope::Program {
                let counted = counted.as_deref().and_then(|path| this.in_scope(scope, path));
                return counted.or_else(|| this.in_scope(scope, &name.path));
            }
            let exact = this.in_program(&name.path);
            let fitting = exact.filter(|&id| this.parsed(id).is_some_and(|def| def.generics.len() == arity));
            fitting.or_else(|| this.in_program(counted.as_deref()?)).or(exact)
        };
        let within_named = |this: &mut Self, assembly: &str| {
            let named = this.scopes.named(scope, assembly).ok()?;
            within(this, named)
        };
        let assembly = name.assembly.as_deref();
        let is_own = assembly.is_none() || name.assembly == self.scopes.get(scope).name;
        let may_be_library = assembly.is_none_or(is_framework_name);
        if is_own && let Some(id) = within(self, scope) {
            return Some(id);
        }
        if may_be_library
            && (assembly.is_none() || !self.is_dotnet)
            && let Some(id) = within(self, Scope::Library)
        {
            return Some(id);
        }
        if self.scopes.get(scope).standing == Standing::BuiltIn {
            return None;
        }
        // IL text need not know which part of the class library has a type.
        let is_vague = self.is_dotnet && may_be_library && scope == Scope::Program;
        let facades = FACADES.into_iter().filter(|_| is_vague);
        assembly.into_iter().chain(facades).find_map(|assembly| within_named(self, assembly))
    }

    /// Whether code outside the class library may name the type.
    pub fn is_visible_to_program(&mut self, id: DefId) -> bool {
        if id.built_in().is_some() || self.scopes.get(self.scope(id)).standing != Standing::BuiltIn {
            return true;
        }
        let path = self.path(id).clone();
        path.match_indices('/').map(|(end, _)| &path[..end]).chain([&*path]).all(|path| {
            self.in_library(path).and_then(|id| self.contents(id)).is_some_and(|def| def.flags.is_exported())
        })
    }
}
