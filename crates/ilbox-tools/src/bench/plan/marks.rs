//! What BenchmarkDotNet's attributes say of one method, apart from its parameters.

use ilbox_il::Position;
use ilbox_types::{Context, TypeSystem};

use super::Planner;
use super::attributes::{Bearer, Constant, texts};
use super::classes::{Class, Method};
use super::select::Target;
use crate::bench::Measurement;
use crate::bench::case::{Hooks, MemberAt};
use crate::diagnostic::Refusal;

/// In `BenchmarkLogicalGroupRule`.
pub(super) const BY_PARAMS: u64 = 2;
pub(super) const BY_CATEGORY: u64 = 3;

/// A class's setups and cleanups of one kind, each with the names of the benchmarks that it is aimed at.
type Aimed = Vec<(MemberAt, Vec<String>)>;

/// Those of each kind, in the order of [`Hooks`].
pub(super) struct ClassHooks([Aimed; 4]);

impl ClassHooks {
    pub fn of(types: &mut TypeSystem, class: &Class) -> Result<Self, Refusal> {
        let mut kinds: [Aimed; 4] = Default::default();
        let names = ["GlobalSetup", "IterationSetup", "IterationCleanup", "GlobalCleanup"];
        for (kind, name) in kinds.iter_mut().zip(names) {
            for method in class.marked(types, name) {
                kind.push((method.at(), aims(types, class, &method, name)?));
            }
        }
        Ok(Self(kinds))
    }

    /// Of each kind, those that name the benchmark, or else those that name none.
    pub fn around(&self, benchmark: &str) -> Hooks {
        let [setup, before_call, after_call, cleanup] = self.0.each_ref().map(|kind| {
            let is_aimed = |aims: &[String]| aims.iter().any(|aim| aim == benchmark);
            let has_own = kind.iter().any(|(_, aims)| is_aimed(aims));
            let chosen =
                kind.iter().filter(|(_, aims)| if has_own { is_aimed(aims) } else { aims.is_empty() });
            chosen.map(|&(method, _)| method).collect()
        });
        Hooks { setup, before_call, after_call, cleanup }
    }
}

fn aims(types: &mut TypeSystem, class: &Class, hook: &Method, name: &str) -> Result<Vec<String>, Refusal> {
    let at = class.marked_in(hook, name).unwrap_or(hook.at());
    let (method, bearer, mut aims) = (class.method(at), class.bearer(at), Vec::new());
    if !method.sig.params.is_empty() || !method.generics.is_empty() {
        return Err(bearer.refusal(&format!("has [{name}], so it cannot take parameters")));
    }
    for mark in bearer.read(types, name)? {
        match (mark.named("Targets"), mark.named("Target")) {
            (Some(Constant::Array(_, names)), _) => aims.extend(texts(names)),
            (_, Some(Constant::Text(names))) if !names.is_empty() => {
                aims.extend(names.split(',').map(Into::into))
            }
            _ => {}
        }
    }
    Ok(aims)
}

/// The numbers in each `[GroupBenchmarksBy]`.
pub(super) fn group_rules(types: &mut TypeSystem, bearer: &Bearer<'_>) -> Vec<u64> {
    let lists = bearer.read(types, "GroupBenchmarksBy").unwrap_or_default();
    let rule = |value| if let Constant::Number(_, rule, _) = value { Some(rule) } else { None };
    lists.into_iter().flat_map(|it| it.list()).filter_map(rule).collect()
}

impl Measurement {
    pub(super) fn has_category(&self, wanted: &str) -> bool {
        self.categories.iter().any(|own| own.to_lowercase() == wanted.to_lowercase())
    }
}

impl<'a> Planner<'a> {
    /// The method with those that it overrides, its class with its bases, and the assembly.
    pub(super) fn bearers<'b>(&self, target: &'b Target) -> Vec<Bearer<'b>>
    where
        'a: 'b,
    {
        let (attributes, position) = (&self.program.module.attributes, Position::default());
        let assembly = Bearer { attributes, name: "the assembly", position, context: Context::program() };
        let methods = target.class.overridden(&target.method).iter().map(|&at| target.class.bearer(at));
        methods.chain(target.class.bearers()).chain([assembly]).collect()
    }

    /// Fills in what `[Benchmark]` and `[BenchmarkCategory]` say.
    pub(super) fn describe(&mut self, target: &Target, label: &mut Measurement) -> Result<(), Refusal> {
        for bearer in self.bearers(target) {
            for category in bearer.lists(&mut self.types, "BenchmarkCategory")?.concat() {
                label.categories.extend((!label.has_category(&category)).then_some(category));
            }
        }
        let Some(bearer) = target.mark.map(|at| target.class.bearer(at)) else { return Ok(()) };
        for mark in bearer.read(&mut self.types, "Benchmark")? {
            label.baseline |= matches!(mark.named("Baseline"), Some(Constant::Number(_, 1.., _)));
            if let Some(Constant::Text(description)) = mark.named("Description") {
                label.description = Some(description.clone());
            }
            if let Some(&Constant::Number(_, bits, _)) = mark.named("OperationsPerInvoke") {
                let operations = u32::try_from(bits as i32).ok().filter(|&it| it > 0);
                label.operations =
                    operations.ok_or_else(|| bearer.refusal("has OperationsPerInvoke below 1"))?;
            }
        }
        Ok(())
    }

    /// The attribute that leaves the method out, for its categories.
    pub(super) fn left_out_by(&mut self, target: &Target, label: &Measurement) -> Option<&'static str> {
        let (bearers, has) = (self.bearers(target), |wanted: &String| label.has_category(wanted));
        let mut lists = |name| -> Vec<_> {
            bearers.iter().flat_map(|it| it.lists(&mut self.types, name).unwrap_or_default()).collect()
        };
        let (any, all) = ("AnyCategoriesFilter", "AllCategoriesFilter");
        let lacks_any = lists(any).iter().any(|list| !list.iter().any(has));
        lacks_any.then_some(any).or_else(|| (!lists(all).concat().iter().all(has)).then_some(all))
    }

    pub(super) fn is_grouped_by_category(&mut self, target: &Target) -> bool {
        self.bearers(target).iter().any(|it| group_rules(&mut self.types, it).contains(&BY_CATEGORY))
    }
}
