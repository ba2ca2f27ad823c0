//! Finds the definition that a name means, in the program or in the class library.
//!
//! Finding a library type does not parse it. That waits until its contents are asked for.

use std::rc::Rc;
use std::sync::Arc;

use ilbox_il::{Module, Name, TypeDef, TypeName};
use rustc_hash::FxHashMap;

use crate::ids::{DefId, built_in_paths};
use crate::{Library, Scope, TypeKind};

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
    kind: Option<TypeKind>,
    methods_by_name: Option<ByName>,
    fields_by_name: Option<ByName>,
}

pub(crate) struct Definitions {
    pub library: Box<dyn Library>,
    assembly: Option<Name>,
    all: Vec<Definition>,
    program_ids: FxHashMap<Name, DefId>,
    library_ids: FxHashMap<Name, DefId>,
}

fn is_library_assembly(name: &str) -> bool {
    let head = name.split_once('.').map_or(name, |(head, _)| head);
    ["mscorlib", "netstandard", "System"].iter().any(|known| head.eq_ignore_ascii_case(known))
}

impl Definitions {
    pub fn new(module: &Module, library: Box<dyn Library>) -> Self {
        let mut definitions = Self {
            library,
            assembly: module.assembly.clone(),
            all: Vec::new(),
            program_ids: FxHashMap::default(),
            library_ids: FxHashMap::default(),
        };
        for path in built_in_paths() {
            definitions.add(path.into(), Scope::Library, None);
        }
        for def in &module.types {
            definitions.add(def.path.clone(), Scope::Program, Some(def.clone()));
        }
        definitions
    }

    fn add(&mut self, path: Name, scope: Scope, contents: Option<Arc<TypeDef>>) -> DefId {
        let ids = match scope {
            Scope::Program => &mut self.program_ids,
            Scope::Library => &mut self.library_ids,
        };
        *ids.entry(path.clone()).or_insert_with(|| {
            self.all.push(Definition {
                path,
                scope,
                contents,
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
        if definition.contents.is_none() {
            definition.contents = self.library.find(&definition.path);
        }
        definition.contents.clone()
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
        self.program_ids.get(path).copied()
    }

    /// A nested type is taken on trust if its outermost type exists.
    pub fn in_library(&mut self, path: &str) -> Option<DefId> {
        if let Some(&id) = self.library_ids.get(path) {
            return Some(id);
        }
        let outermost = path.split_once('/').map_or(path, |(outermost, _)| outermost);
        self.library.contains(outermost).then(|| self.add(path.into(), Scope::Library, None))
    }

    /// Whether the assembly in brackets is the program or the library.
    pub fn knows_assembly(&self, assembly: &str) -> bool {
        self.is_own_assembly(assembly) || is_library_assembly(assembly)
    }

    pub fn is_own_assembly(&self, assembly: &str) -> bool {
        self.assembly.as_deref() == Some(assembly)
    }

    /// What `name` means in `scope`, when it is written with `arity` generic arguments.
    pub fn find(&mut self, name: &TypeName, arity: usize, scope: Scope) -> Option<DefId> {
        let counted = (arity > 0 && !name.path.contains('`')).then(|| format!("{}`{arity}", name.path));
        let counted = counted.as_deref();
        if scope == Scope::Program && (name.assembly.is_none() || name.assembly == self.assembly) {
            let exact = self.in_program(&name.path);
            let fitting = exact.filter(|&id| self.parsed(id).is_some_and(|def| def.generics.len() == arity));
            if let Some(id) = fitting.or_else(|| self.in_program(counted?)).or(exact) {
                return Some(id);
            }
        }
        if scope == Scope::Program && !name.assembly.as_deref().is_none_or(is_library_assembly) {
            return None;
        }
        counted.and_then(|path| self.in_library(path)).or_else(|| self.in_library(&name.path))
    }

    /// Whether the program may name the type.
    pub fn is_visible_to_program(&mut self, id: DefId) -> bool {
        if id.built_in().is_some() || self.scope(id) == Scope::Program {
            return true;
        }
        let path = self.path(id).clone();
        path.match_indices('/').map(|(end, _)| &path[..end]).chain([&*path]).all(|path| {
            self.in_library(path).and_then(|id| self.contents(id)).is_some_and(|def| def.flags.is_exported())
        })
    }
}
