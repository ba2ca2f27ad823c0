//! Finds the methods to measure.

use std::rc::Rc;
use std::sync::Arc;

use ilbox_dotnet::Assemblies;
use ilbox_il::{GLOBAL_TYPE, MethodDef, MethodFlags, TypeDef, TypeFlags, near_misses};
use ilbox_types::{Scope, TypeId, TypeSystem};
use rustc_hash::FxHashSet;

use super::foreign::Foreign;
use super::{MAX_MEASUREMENTS, attributes};
use crate::diagnostic::{Refusal, one_of};

const PREFIX: &str = "Bench";

/// One of the program's types, with the members that it inherits.
pub(super) struct Class {
    pub is_value_type: bool,
    /// The type itself, and then those of its bases that are not the class library's.
    pub lineage: Vec<Arc<TypeDef>>,
}

impl Class {
    fn new(
        types: &mut TypeSystem,
        foreign: &mut Foreign<'_>,
        ty: TypeId,
        names: &[String],
    ) -> Result<Self, Refusal> {
        let may_be_measured = |method: &MethodDef| {
            attributes::called("Benchmark", &method.attributes).next().is_some()
                || names.iter().any(|name| name.ends_with(&*method.name))
        };
        let mut lineage = Vec::new();
        let mut next = Some(ty);
        while let Some(class) = next.filter(|&class| !types.is_trusted(class)) {
            lineage.extend(types.definition(class).map(|def| (class, def)));
            next = types.base(class);
        }
        // Most classes have nothing to measure, and their bases' assemblies are not read for them.
        let is_wanted =
            lineage.iter().flat_map(|(_, def)| &def.methods).any(|method| may_be_measured(method));
        lineage.retain(|&(class, _)| is_wanted || types.scope(class) == Scope::Program);
        let lineage = lineage.into_iter().map(|(class, def)| foreign.definition(types, class, def));
        let lineage = lineage.collect::<Result<_, _>>()?;
        Ok(Self { is_value_type: types.is_value_type(ty), lineage })
    }

    pub fn def(&self) -> &TypeDef {
        &self.lineage[0]
    }

    /// `None` for the owner of global methods.
    pub fn name(&self) -> Option<String> {
        (*self.def().path != *GLOBAL_TYPE).then(|| self.def().path.replace('/', "+"))
    }

    /// The methods that have this attribute, those of a base first. An override does not count again.
    pub fn marked(&self, attribute: &str) -> Vec<Arc<MethodDef>> {
        let mut seen = FxHashSet::default();
        let methods = self.lineage.iter().rev().flat_map(|def| &def.methods);
        let marked =
            methods.filter(|method| attributes::called(attribute, &method.attributes).next().is_some());
        marked.filter(|method| seen.insert((&method.name, &method.sig))).cloned().collect()
    }
}

#[derive(Clone)]
pub(super) struct Target {
    pub class: Rc<Class>,
    pub method: Arc<MethodDef>,
}

impl Target {
    /// As its author wrote it. C# compiles a local function `Sum` to something like `<Main>g__Sum|0_0`.
    pub fn name(&self) -> &str {
        let name = &*self.method.name;
        let local = name.strip_prefix('<').and_then(|name| name.split_once(">g__")?.1.split_once('|'));
        local.map_or(name, |(written, _)| written)
    }

    pub fn full_name(&self) -> String {
        self.class.name().map_or_else(|| self.name().into(), |class| format!("{class}::{}", self.name()))
    }

    pub fn is_marked(&self) -> bool {
        attributes::called("Benchmark", &self.method.attributes).next().is_some()
    }

    fn needs_nothing(&self) -> bool {
        self.method.sig.params.is_empty() && self.method.generics.is_empty()
    }

    fn is_plain_static(&self) -> bool {
        self.method.flags.contains(MethodFlags::STATIC) && self.needs_nothing() && self.name() != ".cctor"
    }

    /// Whether `typed` is the method's name, after as much of its class's as was wanted.
    fn answers_to(&self, typed: &str) -> bool {
        let Some(owner) = typed.strip_suffix(self.name()) else { return false };
        let Some(owner) = owner.strip_suffix("::").or(owner.strip_suffix('.')) else {
            return owner.is_empty();
        };
        let mut own = self.class.def().path.rsplit(['.', '/']);
        owner.rsplit(['.', '/', '+']).all(|segment| own.next() == Some(segment))
    }
}

/// The methods called `names`, in that order, or else those that say they are benchmarks.
pub(super) fn targets(
    types: &mut TypeSystem,
    assemblies: &Assemblies,
    names: &[String],
) -> Result<Vec<Target>, Refusal> {
    let all = candidates(types, &mut Foreign::new(assemblies), names)?;
    if !names.is_empty() {
        return names.iter().map(|name| named(&all, name)).collect();
    }
    let is_chosen =
        |each: &&Target| each.is_marked() || each.name().starts_with(PREFIX) && each.is_plain_static();
    let chosen: Vec<_> = all.iter().filter(is_chosen).cloned().collect();
    if chosen.is_empty() {
        let message = format!(
            "nothing to measure: no method has [Benchmark], and no static one without parameters has a name \
             that starts with `{PREFIX}`"
        );
        return Err(Refusal::new(message).with_help(advice(&all)));
    }
    Ok(chosen)
}

/// Every method of a type that is not generic. `[Benchmark]` methods belong to each class that can have
/// instances, whether it declares them or inherits them.
fn candidates(
    types: &mut TypeSystem,
    foreign: &mut Foreign<'_>,
    names: &[String],
) -> Result<Vec<Target>, Refusal> {
    let (mut all, mut marked_count) = (Vec::new(), 0);
    for (def, ty) in types.program_types() {
        let Some(ty) = ty else { continue };
        let class = Rc::new(Class::new(types, foreign, ty, names)?);
        let target = |method| Target { class: class.clone(), method };
        let is_abstract = def.flags.contains(TypeFlags::ABSTRACT);
        let is_own = |method: &Arc<MethodDef>| def.methods.iter().any(|own| Arc::ptr_eq(own, method));
        let mut marked = class.marked("Benchmark");
        marked_count += marked.len();
        if marked_count > MAX_MEASUREMENTS {
            let message = format!("more than {MAX_MEASUREMENTS} methods have [Benchmark]");
            return Err(Refusal::at(def.position, message));
        }
        marked.retain(|method| if method.sig.has_this { !is_abstract } else { is_own(method) });
        let is_new = |own: &&Arc<MethodDef>| {
            !marked.iter().any(|each| (&each.name, &each.sig) == (&own.name, &own.sig))
        };
        let others = def.methods.iter().filter(|own| !(is_abstract && own.sig.has_this)).filter(is_new);
        all.extend(marked.iter().chain(others).cloned().map(target));
    }
    Ok(all)
}

fn named(all: &[Target], typed: &str) -> Result<Target, Refusal> {
    let called: Vec<_> = all.iter().filter(|each| each.answers_to(typed)).collect();
    let mut usable: Vec<_> = called.iter().filter(|each| each.is_marked() || each.needs_nothing()).collect();
    if usable.iter().any(|each| each.full_name() == typed) {
        usable.retain(|each| each.full_name() == typed);
    }
    match (&usable[..], called.first()) {
        ([only], _) => Ok((**only).clone()),
        // The plan says what it lacks.
        ([], Some(&unusable)) => Ok(unusable.clone()),
        ([], None) => {
            let simple = typed.rsplit(['.', ':']).next().unwrap_or(typed);
            let near = near_misses(simple, all.iter().map(Target::name));
            let near = all.iter().filter(|each| each.name() == simple || near.contains(&each.name()));
            let help = listed(near).map_or_else(|| advice(all), |near| format!("did you mean {near}?"));
            Err(Refusal::new(format!("the program has no method `{typed}`")).with_help(help))
        }
        (several, _) => {
            let names = listed(several.iter().map(|each| **each)).unwrap_or_default();
            Err(Refusal::new(format!("`{typed}` could mean {} methods", several.len()))
                .with_help(format!("write {names}")))
        }
    }
}

fn listed<'a>(targets: impl Iterator<Item = &'a Target>) -> Option<String> {
    one_of(targets.map(Target::full_name))
}

fn advice(all: &[Target]) -> String {
    match listed(all.iter().filter(|each| each.is_marked() || each.is_plain_static())) {
        Some(names) => format!("choose with --method, such as {names}"),
        None => format!("add a static method such as `{PREFIX}Sum()`, in a class that is not generic"),
    }
}
