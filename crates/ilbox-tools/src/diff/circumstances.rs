//! Notes where two sides were measured in different ways, as far as their JSON tells.

use super::Record;
use super::record::{Benchmark, Content, Run};
use crate::Collector;

const DOTNET: &str = "that of .NET (--dotnet)";
const BUILT_IN: &str = "the built-in one";

/// A sentence for each difference.
pub(super) fn differences(old: &Record, new: &Record) -> Vec<String> {
    let differing = facts(old).into_iter().zip(facts(new)).filter_map(|((topic, old), (_, new))| {
        let (old, new) = old.zip(new).filter(|(old, new)| old != new)?;
        Some(format!("{topic}: {old} before, and {new} now."))
    });
    differing.collect()
}

/// The same topics for every record of a kind, each with what is known of it.
fn facts(record: &Record) -> Vec<(&'static str, Option<String>)> {
    // The releases that do not name a collector had only one.
    let collector = |name: &Option<String>| {
        ("The collectors differ", Some(name.as_deref().unwrap_or(Collector::Generational.name()).to_owned()))
    };
    match &record.content {
        Content::Profile(run) => vec![
            ("Different things were profiled", Some(scope(run))),
            ("The class libraries differ", library(run).map(str::to_owned)),
            collector(&run.collector),
            ("The exit codes differ", Some(run.exit_code.to_string())),
        ],
        Content::Bench(all) => vec![
            ("The flag --fold-boxes differs", Some(if all.boxes_folded { "on" } else { "off" }.to_owned())),
            ("The class libraries differ", Some(if all.dotnet { DOTNET } else { BUILT_IN }.to_owned())),
            collector(&all.collector),
            (
                "Means are over other calls",
                all.benchmarks
                    .iter()
                    .any(Benchmark::is_mean)
                    .then(|| if all.only_counted { "counted" } else { "timed" }.into()),
            ),
        ],
    }
}

pub(super) fn scope(run: &Run) -> String {
    run.method.as_ref().map_or("the whole run".into(), |method| format!("one call of {method}"))
}

/// A profile does not name its class library, but the assemblies of its types give that away.
fn library(run: &Run) -> Option<&'static str> {
    let assemblies = || {
        let systems = run.sites.iter().filter(|site| site.type_name.starts_with("System."));
        systems.map(|site| site.type_assembly.as_deref())
    };
    match assemblies().any(|it| it == Some("System.Private.CoreLib")) {
        true => Some(DOTNET),
        false => assemblies().any(|it| it.is_none()).then_some(BUILT_IN),
    }
}
