//! Finds what BenchmarkDotNet would heed and ilbox does not, so that the output can say so.

use std::collections::{BTreeMap, BTreeSet};

use ilbox_dotnet::Opened;
use ilbox_il::{Module, TypeFlags, TypeSig};

use super::Planner;
use super::attributes::{self, Bearer};
use super::classes::has_benchmarks;
use super::marks::{BY_CATEGORY, BY_PARAMS, group_rules};
use super::select::Target;
use crate::Loaded;
use crate::bench::case::Hooks;
use crate::text::grouped;

const NAMESPACE: &str = "BenchmarkDotNet.";

const HEEDED: [&str; 16] = [
    "AllCategoriesFilter",
    "AnyCategoriesFilter",
    "Arguments",
    "ArgumentsSource",
    "Benchmark",
    "BenchmarkCategory",
    "GenericTypeArguments",
    "GlobalCleanup",
    "GlobalSetup",
    "GroupBenchmarksBy",
    "IterationCleanup",
    "IterationSetup",
    "MemoryDiagnoser",
    "Params",
    "ParamsAllValues",
    "ParamsSource",
];

/// A result of these types does its work only when it is used.
const LAZY: [&str; 5] = [
    "System.Collections.IEnumerable",
    "System.Collections.Generic.IEnumerable`1",
    "System.Linq.IQueryable",
    "System.Linq.IQueryable`1",
    "System.Lazy`1",
];

/// Of a longer list, so many are named and the rest counted.
const MOST_NAMED: usize = 20;

/// Lists of names, each under the words that lead up to it.
#[derive(Default)]
pub(super) struct Notes(BTreeMap<String, BTreeSet<String>>);

impl Notes {
    pub fn add(&mut self, lead: &str, name: String) {
        self.0.entry(lead.into()).or_default().insert(name);
    }

    fn ignore(&mut self, what: String) {
        self.add("Ignored", what);
    }

    pub fn sentences(self) -> Vec<String> {
        let sentence = |(lead, names): (String, BTreeSet<String>)| {
            let more = (names.len() > MOST_NAMED)
                .then(|| format!("and {} more", grouped((names.len() - MOST_NAMED) as u64)));
            format!(
                "{lead}: {}.",
                names.into_iter().take(MOST_NAMED).chain(more).collect::<Vec<_>>().join(", ")
            )
        };
        self.0.into_iter().map(sentence).collect()
    }
}

fn path_of(ty: &TypeSig) -> &str {
    match ty {
        TypeSig::Named(name) | TypeSig::Instance(name, _) => &name.path,
        _ => "",
    }
}

impl Planner<'_> {
    /// For a method that is to be measured.
    pub(super) fn note_ignored(&mut self, target: &Target, hooks: &Hooks) {
        let class = &target.class;
        for bearer in
            self.bearers(target).iter().chain(&hooks.all().map(|at| class.bearer(at)).collect::<Vec<_>>())
        {
            self.note_attributes(bearer);
        }
        for (def, context) in &class.lineage {
            let fields = def.fields.iter().map(|it| &it.attributes);
            for attributes in fields.chain(def.properties.iter().map(|it| &it.attributes)) {
                self.note_attributes(&Bearer {
                    attributes,
                    name: "",
                    position: def.position,
                    context: context.clone(),
                });
            }
        }
        let method = target.def();
        if LAZY.contains(&path_of(&method.sig.returns)) {
            self.notes.add("What these return is lazy, and is not used", target.with_values(&[]).full());
        }
        if method.sig.returns == TypeSig::Void && attributes::has("AsyncStateMachine", &method.attributes) {
            self.notes.add("These are `async void`, so they are not awaited", target.with_values(&[]).full());
        }
    }

    fn note_attributes(&mut self, bearer: &Bearer<'_>) {
        for attribute in bearer.attributes {
            let name = attributes::name(attribute);
            if !HEEDED.contains(&name) {
                if self.is_of_benchmarkdotnet(attributes::path(attribute)) {
                    self.notes.ignore(format!("[{name}]"));
                }
            } else if bearer
                .read(&mut self.types, name)
                .iter()
                .flatten()
                .any(|it| it.named("Priority").is_some())
            {
                self.notes.ignore(format!("Priority in [{name}]"));
            }
        }
        if group_rules(&mut self.types, bearer).iter().any(|rule| ![BY_PARAMS, BY_CATEGORY].contains(rule)) {
            self.notes.ignore("ByMethod and ByJob in [GroupBenchmarksBy]".into());
        }
    }

    /// Whether the type is one of BenchmarkDotNet's, or the program has derived it from one.
    fn is_of_benchmarkdotnet(&self, path: &str) -> bool {
        let supertypes =
            self.definitions.lineage(path).flat_map(|def| def.extends.iter().chain(&def.implements));
        let mut paths = [path].into_iter().chain(supertypes.map(path_of));
        paths.any(|path| path.starts_with(NAMESPACE) && !path.contains(".CompilerServices."))
    }

    /// `Main` is not run, and may make a config.
    pub(super) fn note_config(&mut self) {
        if mentioned(&self.program.module).any(|path| path.starts_with("BenchmarkDotNet.Configs.")) {
            self.notes.ignore("the config that the program makes".into());
        }
    }

    /// A runner may keep its benchmarks in a project that it refers to.
    pub(super) fn note_other_assemblies(&mut self, targets: &[Target]) {
        let lineages = targets.iter().flat_map(|target| &target.class.lineage);
        let inherited: BTreeSet<_> = lineages.map(|(def, _)| &def.path).collect();
        for name in &self.program.module.references {
            let Ok(Opened { located, reader, .. }) = self.program.assemblies.named(name) else { continue };
            let paths = if located.is_framework { Vec::new() } else { reader.paths() };
            let own = paths.iter().filter(|path| !inherited.contains(path));
            let mut defs = own.filter_map(|path| reader.definition(path).ok().flatten());
            if defs.any(|def| has_benchmarks(&def) && !def.flags.contains(TypeFlags::ABSTRACT)) {
                self.notes.add(
                    "These assemblies have benchmarks too, and must be given by themselves",
                    name.to_string(),
                );
            }
        }
    }
}

/// The paths of the types whose members the program's code uses.
fn mentioned(module: &Module) -> impl Iterator<Item = &str> {
    let bodies = module.types.iter().flat_map(|def| &def.methods).flat_map(|method| &method.body);
    bodies.flat_map(|body| &body.instructions).flat_map(|it| it.operand.written_types()).map(path_of)
}

/// Whether there is nothing to run but benchmarks: it has no entry point, or hands over to BenchmarkDotNet.
pub fn is_for_benchmarks(program: &Loaded) -> bool {
    !program.module.types.iter().flat_map(|def| &def.methods).any(|method| method.is_entry_point)
        || mentioned(&program.module).any(|path| path.starts_with("BenchmarkDotNet.Running."))
}
