//! The program's classes as reflection shows them to BenchmarkDotNet: with what they inherit, and with each generic one
//! given the arguments that it asks for.

use std::sync::Arc;

use ilbox_il::{GLOBAL_TYPE, MethodDef, MethodFlags, Module, Name, TypeDef, TypeFlags, TypeName, TypeSig};
use ilbox_types::{Context, TypeId, TypeSystem, type_from_reflection_name};
use rustc_hash::{FxHashMap, FxHashSet};

use super::attributes::{self, Bearer, Constant};
use crate::bench::case::MemberAt;
use crate::diagnostic::Refusal;
use crate::profile::short_name;

const TYPE_ARGUMENTS: &str = "GenericTypeArguments";

pub(super) struct Class {
    pub sig: TypeSig,
    /// With its namespace: `Lab.Arrays<int>`. The owner of global methods has none.
    pub name: Option<String>,
    /// Why there is no such type, if its generic arguments are at fault.
    pub ty: Result<TypeId, Refusal>,
    /// The class itself, and then those of its bases that are not the class library's.
    pub lineage: Vec<(Arc<TypeDef>, Context)>,
}

/// A method with all that it overrides or hides, the most derived first.
#[derive(Clone)]
pub(super) struct Method(pub Vec<MemberAt>);

impl Method {
    /// The one that is called.
    pub fn at(&self) -> MemberAt {
        self.0[0]
    }
}

impl Class {
    pub fn def(&self) -> &TypeDef {
        &self.lineage[0].0
    }

    pub fn is_abstract(&self) -> bool {
        self.def().flags.contains(TypeFlags::ABSTRACT)
    }

    pub fn method(&self, at: MemberAt) -> &MethodDef {
        &self.lineage[at.depth].0.methods[at.index]
    }

    pub fn bearer(&self, at: MemberAt) -> Bearer<'_> {
        let (method, context) = (self.method(at), self.lineage[at.depth].1.clone());
        Bearer { attributes: &method.attributes, name: &method.name, position: method.position, context }
    }

    /// The class and each of its bases.
    pub fn bearers(&self) -> impl Iterator<Item = Bearer<'_>> {
        self.lineage.iter().map(|(def, context)| bearer_of(def, context.clone()))
    }

    /// The most derived declaration that has this attribute.
    pub fn marked_in(&self, method: &Method, attribute: &str) -> Option<MemberAt> {
        method.0.iter().copied().find(|&at| attributes::has(attribute, &self.method(at).attributes))
    }

    /// The declarations whose attributes a method has: its own, and those that it overrides.
    pub fn overridden<'a>(&self, method: &'a Method) -> &'a [MemberAt] {
        let starts_a_slot = |&at: &MemberAt| {
            let flags = self.method(at).flags;
            !flags.contains(MethodFlags::VIRTUAL) || flags.contains(MethodFlags::NEW_SLOT)
        };
        method.0.iter().position(starts_a_slot).map_or(&method.0, |last| &method.0[..=last])
    }

    fn members(&self) -> impl Iterator<Item = MemberAt> {
        let of_each = self.lineage.iter().enumerate().rev();
        of_each
            .flat_map(|(depth, (def, _))| (0..def.methods.len()).map(move |index| MemberAt { depth, index }))
    }

    /// The methods that have this attribute, those of a base first. An override does not count again.
    pub fn marked(&self, types: &mut TypeSystem, attribute: &str) -> Vec<Method> {
        let (mut found, mut seen) = (Vec::new(), FxHashSet::default());
        for at in self.members().filter(|&at| attributes::has(attribute, &self.method(at).attributes)) {
            if seen.insert(at) {
                let mut all: Vec<_> =
                    self.members().filter(|&other| self.are_one(types, at, other)).collect();
                seen.extend(all.iter().copied());
                all.reverse();
                found.push(Method(all));
            }
        }
        found
    }

    /// Whether one is the other, or overrides or hides it. A base may be generic, or lie in another assembly.
    fn are_one(&self, types: &mut TypeSystem, first: MemberAt, second: MemberAt) -> bool {
        let mut takes = |at: MemberAt| {
            let (method, context) = (self.method(at), &self.lineage[at.depth].1);
            let params = method.sig.params.iter().map(|ty| types.resolve_type(ty, context).ok());
            (method.generics.len(), params.collect::<Vec<_>>())
        };
        first == second
            || first.depth != second.depth
                && self.method(first).name == self.method(second).name
                && takes(first) == takes(second)
    }
}

fn bearer_of(def: &TypeDef, context: Context) -> Bearer<'_> {
    Bearer { attributes: &def.attributes, name: &def.path, position: def.position, context }
}

pub(super) fn has_benchmarks(def: &TypeDef) -> bool {
    def.methods.iter().any(|method| attributes::has("Benchmark", &method.attributes))
}

/// The definitions of the program's own types, by path.
pub(super) struct Definitions<'a>(FxHashMap<&'a str, &'a TypeDef>);

impl<'a> Definitions<'a> {
    pub fn of(module: &'a Module) -> Self {
        Self(module.types.iter().map(|def| (&*def.path, &**def)).collect())
    }

    /// The type with this path, and then its bases, as far as the program defines them.
    pub fn lineage(&self, path: &str) -> impl Iterator<Item = &'a TypeDef> {
        let base = |def: &&'a TypeDef| match def.extends.as_ref()? {
            TypeSig::Named(name) | TypeSig::Instance(name, _) => self.0.get(&*name.path).copied(),
            _ => None,
        };
        std::iter::successors(self.0.get(path).copied(), base).take(ilbox_types::MAX_INHERITANCE_DEPTH)
    }
}

/// Every class that is not generic, and every instantiation that is asked for. With them come the paths of the generic
/// classes whose benchmarks no class has.
pub(super) fn all(types: &mut TypeSystem, own: &Definitions<'_>) -> Result<(Vec<Class>, Vec<Name>), Refusal> {
    let (mut classes, mut open) = (Vec::new(), Vec::new());
    for (def, ty) in types.program_types() {
        if let Some(ty) = ty {
            let name = (*def.path != *GLOBAL_TYPE).then(|| def.path.replace('/', "+"));
            let (sig, lineage) = (TypeSig::named(&def.path), lineage(types, ty));
            classes.push(Class { sig, name, ty: Ok(ty), lineage });
            continue;
        }
        for marked in own.lineage(&def.path) {
            for arguments in bearer_of(marked, Context::program()).read(types, TYPE_ARGUMENTS)? {
                classes.push(instantiated(types, &def, &arguments.list())?);
            }
        }
        let is_base_only = def.flags.contains(TypeFlags::ABSTRACT) && !has_benchmarks(&def);
        open.extend((!is_base_only && own.lineage(&def.path).any(has_benchmarks)).then(|| def.path.clone()));
    }
    let concrete = classes.iter().filter(|class| !class.is_abstract());
    let used: FxHashSet<_> = concrete.flat_map(|class| &class.lineage).map(|(def, _)| &def.path).collect();
    open.retain(|path| !used.contains(path));
    Ok((classes, open))
}

fn instantiated(
    types: &mut TypeSystem,
    def: &Arc<TypeDef>,
    arguments: &[Constant],
) -> Result<Class, Refusal> {
    let named = |value: &Constant| match value {
        Constant::Type(name) => type_from_reflection_name(name),
        _ => None,
    };
    let malformed = || bearer_of(def, Context::program()).malformed(TYPE_ARGUMENTS);
    let arguments: Vec<_> = arguments.iter().map(named).collect::<Option<_>>().ok_or_else(malformed)?;
    let spelt = arguments.iter().map(|written| match types.resolve_type(written, &Context::program()) {
        Ok(ty) => short_name(types, ty),
        Err(_) => ilbox_asm::type_text(written),
    });
    let path: Vec<_> = def.path.split('/').map(|name| name.split('`').next().unwrap_or(name)).collect();
    let name = Some(format!("{}<{}>", path.join("+"), spelt.collect::<Vec<_>>().join(", ")));
    let sig =
        TypeSig::Instance(TypeName { assembly: None, path: def.path.clone(), keyword: None }, arguments);
    let ty = types.resolve_type(&sig, &Context::program());
    let lineage = match ty {
        Ok(ty) => lineage(types, ty),
        Err(_) => vec![(def.clone(), Context::program())],
    };
    let ty = ty.and_then(|ty| types.check_constraints(ty).map(|()| ty)).map_err(Refusal::from);
    Ok(Class { sig, name, ty, lineage })
}

fn lineage(types: &mut TypeSystem, ty: TypeId) -> Vec<(Arc<TypeDef>, Context)> {
    // A class whose base cannot be found is refused when it is loaded.
    let ancestors = types.ancestors(ty).unwrap_or_else(|_| [ty].into());
    let own = |&class| {
        Some((types.definition(class).filter(|_| !types.is_trusted(class))?, types.context_of(class)))
    };
    ancestors.iter().map_while(own).collect()
}
