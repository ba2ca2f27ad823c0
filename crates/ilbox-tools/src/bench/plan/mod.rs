//! Makes a case of each method, set of parameters and size of gen 0, and groups the cases that compare.
//!
//! What can be refused is refused here, before any time is spent measuring. The rules are BenchmarkDotNet's.

mod attributes;
mod classes;
mod ignored;
mod marks;
mod parameters;
mod select;

use std::rc::Rc;

use ilbox_types::TypeSystem;
use rustc_hash::FxHashMap;

use super::case::{Case, Hooks};
use super::harness::{Fault, Harnessed};
use super::names::{Name, Pattern, has_values, name_and_values};
use super::{Failure, MAX_MEASUREMENTS, Measurement, Settings};
use crate::diagnostic::{Refusal, one_of};
use crate::{Loaded, Options};
use classes::{Class, Definitions};
use ignored::Notes;
pub use ignored::is_for_benchmarks;
use marks::ClassHooks;
use parameters::Choice;
use select::Target;

#[derive(Default)]
pub(super) struct Plan {
    pub groups: Vec<Vec<Case>>,
    /// The methods that have no cases.
    pub failures: Vec<Failure>,
    pub notes: Vec<String>,
}

/// What all the methods of a class share.
type Shared = Result<(ClassHooks, Vec<Choice>), Fault>;

struct Planner<'a> {
    program: &'a Loaded,
    definitions: Definitions<'a>,
    harnessed: &'a mut Harnessed,
    options: &'a Options,
    types: TypeSystem,
    last_class: Option<(Rc<Class>, Rc<Shared>)>,
    notes: Notes,
}

/// The cases of one method that have been chosen, and what it may be compared with.
struct Chosen {
    family: Option<(String, Vec<String>)>,
    cases: Vec<Case>,
}

pub(super) fn plan(
    program: &Loaded,
    harnessed: &mut Harnessed,
    options: &Options,
    settings: &Settings,
) -> Result<Plan, Refusal> {
    let (definitions, types, notes) = (Definitions::of(&program.module), program.types(), Notes::default());
    let mut planner = Planner { program, definitions, harnessed, options, types, last_class: None, notes };
    let sizes = if settings.gen0_sizes.is_empty() { &[options.gen0_size][..] } else { &settings.gen0_sizes };
    let (targets, values): (Vec<_>, Vec<_>) = planner.targets(&settings.methods)?.into_iter().unzip();
    let names: Vec<_> = targets.iter().map(|target| target.with_values(&[])).collect();
    let patterns: Vec<_> = settings.filters.iter().map(|text| Pattern::new(text, &names)).collect();
    let (mut plan, mut chosen, mut total, mut passed_over) = (Plan::default(), Vec::new(), 0, Vec::new());
    for (target, values) in targets.iter().zip(values) {
        let (method, class) = (target.name().into(), target.class.name.clone());
        let mut label =
            Measurement { method, class, gen0_size: sizes[0], operations: 1, ..Measurement::default() };
        let described = planner.describe(target, &mut label);
        let is_wanted = |category: &String| label.has_category(category);
        if !settings.categories.is_empty() && !settings.categories.iter().any(is_wanted) {
            passed_over.extend(label.categories);
            continue;
        }
        if let Some(filter) = planner.left_out_by(target, &label).filter(|_| settings.methods.is_empty()) {
            planner.notes.add(&format!("Left out by [{filter}]"), target.with_values(&[]).full());
            continue;
        }
        let matches = |choice: &[_]| {
            patterns.is_empty() || patterns.iter().any(|it| it.matches(&target.with_values(choice)))
        };
        let mut cases = match described.map_err(Fault::from).and_then(|()| planner.cases(target, &label)) {
            Ok(cases) => cases,
            Err(fault) => {
                plan.failures.extend(matches(&[]).then(|| Failure::of(label, fault, program)));
                continue;
            }
        };
        check_values(target, &cases, values)?;
        cases.retain(|case| matches(&case.label.parameters) && has_values(&case.label.parameters, values));
        total += cases.len() * sizes.len();
        check_count(total)?;
        if let Some(Case { hooks, .. }) = cases.first() {
            planner.note_ignored(target, hooks);
            // Each BenchmarkDotNet class is a comparison of its own, unless its methods were chosen by name.
            let class = label.class.filter(|_| settings.methods.is_empty() && target.mark.is_some());
            let categories =
                if planner.is_grouped_by_category(target) { label.categories } else { Vec::new() };
            chosen.push(Chosen { family: class.map(|class| (class, categories)), cases });
        }
    }
    plan.groups = groups(&chosen, sizes);
    if !plan.groups.is_empty() {
        planner.note_config();
        note_idle_choices(&mut planner.notes, settings, &patterns, &plan);
    }
    plan.notes = planner.notes.sentences();
    if plan.groups.is_empty() && plan.failures.is_empty() {
        return Err(nothing_chosen(settings, &targets, passed_over).with_more_help(plan.notes));
    }
    Ok(plan)
}

impl Planner<'_> {
    /// Each with the values that were typed after its name.
    fn targets<'n>(&mut self, names: &'n [String]) -> Result<Vec<(Target, &'n str)>, Refusal> {
        let (classes, open) = classes::all(&mut self.types, &self.definitions)?;
        let all = select::candidates(&mut self.types, classes)?;
        if names.is_empty() {
            let lead = "Left out, being generic without [GenericTypeArguments]";
            open.into_iter().for_each(|path| self.notes.add(lead, path.replace('/', "+")));
            self.note_other_assemblies(&all);
            let targets = select::by_default(&all);
            let targets =
                targets.map_err(|it| it.with_more_help(std::mem::take(&mut self.notes).sentences()))?;
            return Ok(targets.into_iter().map(|target| (target, "")).collect());
        }
        let mut targets = Vec::new();
        for (name, values) in names.iter().map(|typed| name_and_values(typed)) {
            targets.extend(select::named(&all, name)?.into_iter().map(|target| (target, values)));
        }
        Ok(targets)
    }

    /// A class's sources run once for all of its methods.
    fn shared(&mut self, class: &Rc<Class>) -> Rc<Shared> {
        if let Some((_, shared)) = self.last_class.as_ref().filter(|(last, _)| Rc::ptr_eq(last, class)) {
            return shared.clone();
        }
        let hooks = ClassHooks::of(&mut self.types, class).map_err(Fault::from);
        let shared = Rc::new(hooks.and_then(|hooks| Ok((hooks, self.members(class)?))));
        self.last_class.insert((class.clone(), shared)).1.clone()
    }

    /// One for each combination of the class's parameters and the method's.
    fn cases(&mut self, target: &Target, label: &Measurement) -> Result<Vec<Case>, Fault> {
        let shared = self.shared(&target.class);
        let (hooks, members) = shared.as_ref().as_ref().map_err(Fault::clone)?;
        let (hooks, mut seen): (Hooks, _) = (hooks.around(target.name()), FxHashMap::default());
        let case = |assignments: Choice| {
            let mut parameters: Vec<_> = assignments.iter().map(|it| it.parameter.clone()).collect();
            // Two arrays of one length read alike, and a baseline must tell their rows apart.
            let times =
                seen.entry(parameters.iter().map(|it| it.value.clone()).collect::<Vec<_>>()).or_insert(0);
            *times += 1;
            if let Some(last) = parameters.last_mut().filter(|_| *times > 1) {
                last.value += &format!(" #{times}");
            }
            let (label, class) = (Measurement { parameters, ..label.clone() }, target.class.sig.clone());
            Case {
                label,
                class,
                method: target.method.at(),
                is_marked: target.mark.is_some(),
                hooks: hooks.clone(),
                assignments,
            }
        };
        Ok(parameters::product(members, &self.arguments(target)?)?.into_iter().map(case).collect())
    }
}

fn groups(chosen: &[Chosen], sizes: &[u64]) -> Vec<Vec<Case>> {
    let mut groups = Vec::<(_, Vec<Case>)>::new();
    for Chosen { family, cases } in chosen {
        // A method with no other to be compared with is compared with itself, across parameters and sizes.
        let has_rivals = chosen.iter().filter(|other| other.family == *family).nth(1).is_some();
        for (case, &gen0_size) in cases.iter().flat_map(|case| sizes.iter().map(move |size| (case, size))) {
            let key = (family, has_rivals.then_some((&case.label.parameters, gen0_size)));
            let case = Case { label: Measurement { gen0_size, ..case.label.clone() }, ..case.clone() };
            match groups.iter_mut().find(|(own, _)| *own == key) {
                Some((_, group)) => group.push(case),
                None => groups.push((key, vec![case])),
            }
        }
    }
    groups.into_iter().map(|(_, group)| group).collect()
}

/// One pattern of several may match nothing since a benchmark was renamed, which would leave it unguarded.
fn note_idle_choices(notes: &mut Notes, settings: &Settings, patterns: &[Pattern], plan: &Plan) {
    let labels = || plan.groups.iter().flatten().map(|case| &case.label);
    let measured = labels().map(|it| Name::of(it.class.as_deref(), &it.method, &it.parameters));
    let failed = plan.failures.iter().map(|it| Name::of(it.class.as_deref(), &it.method, &[]));
    let names: Vec<_> = measured.chain(failed).collect();
    for (text, pattern) in settings.filters.iter().zip(patterns) {
        if !names.iter().any(|name| pattern.matches(name)) {
            notes.add("No benchmark matches", text.clone());
        }
    }
    for category in settings.categories.iter().filter(|it| !labels().any(|label| label.has_category(it))) {
        notes.add("Nothing was measured in the category", category.clone());
    }
}

fn check_count(count: usize) -> Result<(), Refusal> {
    if count > MAX_MEASUREMENTS {
        let message =
            format!("the methods, parameters and sizes make more than {MAX_MEASUREMENTS} measurements");
        return Err(Refusal::new(message).with_help("choose fewer"));
    }
    Ok(())
}

fn check_values(target: &Target, cases: &[Case], values: &str) -> Result<(), Refusal> {
    if cases.iter().any(|case| has_values(&case.label.parameters, values)) {
        return Ok(());
    }
    let names = one_of(cases.iter().map(|case| case.label.name())).unwrap_or_default();
    let message = format!("`{}` is never given `{values}`", target.full_name());
    Err(Refusal::new(message).with_help(format!("write {names}")))
}

fn nothing_chosen(settings: &Settings, targets: &[Target], mut other_categories: Vec<String>) -> Refusal {
    let mut asked = Vec::new();
    asked.extend(one_of(&settings.filters).map(|patterns| format!(" matches {patterns}")));
    asked.extend(one_of(&settings.categories).map(|names| format!(" has the category {names}")));
    let asked = if asked.is_empty() { " is left".into() } else { asked.join(" and") };
    other_categories.sort();
    other_categories.dedup();
    let names =
        targets.iter().map(|it| it.full_name().replace("::", ".")).filter(|_| !settings.filters.is_empty());
    let help = [
        one_of(names)
            .map(|names| format!("a pattern matches a whole name, such as {names}, and * is any text")),
        one_of(other_categories).map(|names| format!("there is {names}")),
    ];
    Refusal::new(format!("nothing to measure: no benchmark{asked}"))
        .with_more_help(help.into_iter().flatten())
}
