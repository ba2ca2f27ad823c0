//! Finds the methods to measure.

use std::rc::Rc;

use ilbox_il::{MethodDef, MethodFlags, near_misses};
use ilbox_types::TypeSystem;
use rustc_hash::FxHashSet;

use super::classes::{Class, Method};
use crate::bench::case::MemberAt;
use crate::bench::names::without_keywords;
use crate::bench::{Name, Parameter};
use crate::diagnostic::{Refusal, one_of};

const PREFIX: &str = "Bench";

/// Before any are filtered out. A method counts once for each class that inherits it.
const MAX_MARKED: usize = 10_000;

#[derive(Clone)]
pub(super) struct Target {
    pub class: Rc<Class>,
    pub method: Method,
    /// The declaration that has `[Benchmark]`.
    pub mark: Option<MemberAt>,
}

impl Target {
    pub fn def(&self) -> &MethodDef {
        self.class.method(self.method.at())
    }

    /// As its author wrote it. C# compiles a local function `Sum` to something like `<Main>g__Sum|0_0`.
    pub fn name(&self) -> &str {
        let name = &*self.def().name;
        let local = name.strip_prefix('<').and_then(|name| name.split_once(">g__")?.1.split_once('|'));
        local.map_or(name, |(written, _)| written)
    }

    pub fn full_name(&self) -> String {
        self.class
            .name
            .as_ref()
            .map_or_else(|| self.name().into(), |class| format!("{class}::{}", self.name()))
    }

    pub fn with_values<'a>(&'a self, parameters: &'a [Parameter]) -> Name<'a> {
        Name::of(self.class.name.as_deref(), self.name(), parameters)
    }

    fn needs_nothing(&self) -> bool {
        self.def().sig.params.is_empty() && self.def().generics.is_empty()
    }

    fn is_plain_static(&self) -> bool {
        self.def().flags.contains(MethodFlags::STATIC) && self.needs_nothing() && self.name() != ".cctor"
    }

    /// Whether `typed` is the method's name, after as much of its class's as was wanted.
    fn answers_to(&self, typed: &str) -> bool {
        let Some(owner) = typed.strip_suffix(self.name()) else { return false };
        let Some(owner) = owner.strip_suffix("::").or(owner.strip_suffix('.')) else {
            return owner.is_empty();
        };
        let plain = |name: &str| name.replace(['/', '+'], ".").replace(' ', "");
        let names = self.class.name.iter().flat_map(|name| [plain(name), plain(&without_keywords(name))]);
        let owner = plain(owner);
        let is_generic = !self.class.def().generics.is_empty();
        let without_arguments = |name: &str| name.split('<').next().filter(|_| is_generic).map(str::to_owned);
        let mut names = names.flat_map(|name| [without_arguments(&name), Some(name)]).flatten();
        names.any(|name| name.strip_suffix(&owner).is_some_and(|rest| rest.is_empty() || rest.ends_with('.')))
    }

    /// Whether the two differ only in their classes' generic arguments.
    fn is_same_definition(&self, other: &Self) -> bool {
        self.class.def().path == other.class.def().path && self.method.at() == other.method.at()
    }
}

/// Every method that can be named. `[Benchmark]` methods belong to each class that can have instances, whether it
/// declares them or inherits them.
pub(super) fn candidates(types: &mut TypeSystem, classes: Vec<Class>) -> Result<Vec<Target>, Refusal> {
    let (mut all, mut marked_count) = (Vec::new(), 0);
    for class in classes.into_iter().map(Rc::new) {
        let mut methods = class.marked(types, "Benchmark");
        marked_count += methods.len();
        if marked_count > MAX_MARKED {
            return Err(Refusal::at(
                class.def().position,
                format!("more than {MAX_MARKED} methods have [Benchmark]"),
            ));
        }
        let marked: FxHashSet<_> = methods.iter().map(Method::at).collect();
        let own = (0..class.def().methods.len()).map(|index| MemberAt { depth: 0, index });
        methods.extend(own.filter(|at| !marked.contains(at)).map(|at| Method(vec![at])));
        methods.retain(|method| match class.method(method.at()).sig.has_this {
            true => !class.is_abstract(),
            false => method.at().depth == 0,
        });
        let target =
            |method| Target { mark: class.marked_in(&method, "Benchmark"), class: class.clone(), method };
        all.extend(methods.into_iter().map(target));
    }
    Ok(all)
}

/// Those that say they are benchmarks.
pub(super) fn by_default(all: &[Target]) -> Result<Vec<Target>, Refusal> {
    let is_chosen =
        |each: &&Target| each.mark.is_some() || each.name().starts_with(PREFIX) && each.is_plain_static();
    let chosen: Vec<_> = all.iter().filter(is_chosen).cloned().collect();
    if chosen.is_empty() {
        let message = format!(
            "nothing to measure: no method has [Benchmark], and no static one without parameters has a name \
             that starts with `{PREFIX}`"
        );
        return Err(Refusal::new(message).with_help(advice(all)));
    }
    Ok(chosen)
}

/// The method that is called `typed`, in each instantiation of its class. `[Benchmark]` overloads come together.
pub(super) fn named(all: &[Target], typed: &str) -> Result<Vec<Target>, Refusal> {
    let called: Vec<_> = all.iter().filter(|each| each.answers_to(typed)).collect();
    let mut usable = called.clone();
    usable.retain(|each| each.mark.is_some() || each.needs_nothing());
    if usable.iter().any(|each| each.full_name() == typed) {
        usable.retain(|each| each.full_name() == typed);
    }
    // A benchmark often has the name of the method that it calls.
    if usable.iter().any(|each| each.mark.is_some()) {
        usable.retain(|each| each.mark.is_some());
    }
    let goes_with = |first: &Target, other: &Target| {
        first.is_same_definition(other)
            || first.mark.is_some() && first.class.def().path == other.class.def().path
    };
    match (&usable[..], called.first()) {
        ([first, rest @ ..], _) if rest.iter().all(|other| goes_with(first, other)) => {
            Ok(usable.into_iter().cloned().collect())
        }
        // The plan says what it lacks.
        ([], Some(&unusable)) => Ok(vec![unusable.clone()]),
        ([], None) => {
            let simple = typed.rsplit(['.', ':']).next().unwrap_or(typed);
            let near = near_misses(simple, all.iter().map(Target::name));
            let near = all.iter().filter(|each| each.name() == simple || near.contains(&each.name()));
            let help = listed(near).map_or_else(|| advice(all), |near| format!("did you mean {near}?"));
            Err(Refusal::new(format!("the program has no method `{typed}`")).with_help(help))
        }
        (several, _) => {
            let names = listed(several.iter().copied()).unwrap_or_default();
            Err(Refusal::new(format!("`{typed}` could mean {} methods", several.len()))
                .with_help(format!("write {names}")))
        }
    }
}

fn listed<'a>(targets: impl Iterator<Item = &'a Target>) -> Option<String> {
    one_of(targets.map(Target::full_name))
}

fn advice(all: &[Target]) -> String {
    match listed(all.iter().filter(|each| each.mark.is_some() || each.is_plain_static())) {
        Some(names) => format!("choose with --method, such as {names}"),
        None => format!("add a static method such as `{PREFIX}Sum()`, in a class that is not generic"),
    }
}
