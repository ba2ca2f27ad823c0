//! A profile as JSON. Keys may be added under the same `schema`, but none is renamed or removed.

use serde::Serialize;
use serde_json::{Value, json};

use super::{
    Amount, Boxing, LibraryPath, Lifetime, Outcome, Profile, Retention, RootPath, Site, Step, Tier, Why,
};

const SCHEMA: u32 = 1;

#[derive(Serialize)]
struct Document<'a> {
    method: Option<&'a str>,
    calls: Option<u64>,
    outcome: &'static str,
    interrupted: bool,
    exit_code: i32,
    total_bytes: u64,
    total_objects: u64,
    total_boxes: u64,
    peak_bytes: u64,
    promoted_bytes: u64,
    retained_bytes: Option<u64>,
    collector: &'static str,
    collections: [u64; 3],
    #[serde(flatten)]
    lifetimes: Option<RunLifetimes>,
    sites: Vec<SiteRow<'a>>,
    types: Vec<TypeRow<'a>>,
    why: Option<Value>,
    dominators: Option<Value>,
}

#[derive(Serialize)]
struct SiteRow<'a> {
    method: &'a str,
    assembly: Option<&'a str>,
    file: Option<&'a str>,
    line: Option<u32>,
    source: Option<&'a str>,
    opcode: &'a str,
    library_method: Option<&'a str>,
    library_call: Option<&'a str>,
    library_paths: Vec<PathRow<'a>>,
    in_linq: bool,
    #[serde(flatten)]
    amounts: TypeRow<'a>,
    #[serde(flatten)]
    lifetime: Option<LifetimeKeys>,
    r#box: Option<BoxRow<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    explanation: Option<&'a str>,
}

#[derive(Serialize)]
struct RunLifetimes {
    #[serde(flatten)]
    all: LifetimeKeys,
    lifetimes_rounded: bool,
}

#[derive(Serialize)]
pub(crate) struct LifetimeKeys {
    lifetime: LifetimeRow,
    promoted_dead_bytes: u64,
    survival: Vec<SurvivalRow>,
}

#[derive(Serialize)]
struct LifetimeRow {
    median: Option<u64>,
    p90: Option<u64>,
    max: Option<u64>,
    never_died: u64,
}

#[derive(Serialize)]
struct SurvivalRow {
    age: u64,
    count: u64,
    bytes: u64,
}

impl LifetimeKeys {
    pub fn of(it: &Lifetime) -> Self {
        let &Lifetime { median, p90, max, never_died, promoted_dead_bytes, ref survival } = it;
        let survival =
            survival.iter().map(|&(age, Amount { count, bytes })| SurvivalRow { age, count, bytes });
        Self {
            lifetime: LifetimeRow { median, p90, max, never_died },
            promoted_dead_bytes,
            survival: survival.collect(),
        }
    }
}

#[derive(Serialize)]
struct PathRow<'a> {
    calls: &'a [String],
    count: u64,
    bytes: u64,
}

#[derive(Serialize)]
struct BoxRow<'a> {
    payload: u64,
    overhead: u64,
    cause: &'a str,
    removed_by: Option<&'static str>,
}

#[derive(Serialize)]
struct TypeRow<'a> {
    r#type: &'a str,
    type_assembly: Option<&'a str>,
    count: u64,
    bytes: u64,
    promoted_bytes: u64,
    alive_count: Option<u64>,
    alive_bytes: Option<u64>,
}

impl Profile {
    /// All but the call stacks, as `ilbox profile --json` writes it.
    pub fn json(&self) -> String {
        let types = self.types.iter().map(|ty| {
            type_row(
                (&ty.type_name, ty.type_assembly.as_deref()),
                ty.count,
                ty.bytes,
                ty.promoted_bytes,
                ty.alive,
            )
        });
        let document = Document {
            method: self.method.as_deref(),
            calls: self.calls,
            outcome: self.outcome.name(),
            interrupted: self.outcome == Outcome::Interrupted,
            exit_code: self.exit_code,
            total_bytes: self.total_bytes,
            total_objects: self.total_objects,
            total_boxes: self.boxes().count,
            peak_bytes: self.peak_bytes,
            promoted_bytes: self.promoted_bytes,
            retained_bytes: self.retained.map(|retained| retained.bytes),
            collector: self.collector.name(),
            collections: self.collections,
            lifetimes: self
                .lifetimes
                .as_ref()
                .map(|it| RunLifetimes { all: LifetimeKeys::of(&it.all), lifetimes_rounded: it.is_rounded }),
            sites: self.sites.iter().map(site_row).collect(),
            types: types.collect(),
            why: self.why.as_ref().map(why_row),
            dominators: self.retention.as_ref().map(dominators),
        };
        crate::text::json(SCHEMA, document)
    }
}

fn site_row(site: &Site) -> SiteRow<'_> {
    SiteRow {
        method: &site.method,
        assembly: site.assembly.as_deref(),
        file: site.place.as_ref().map(|(file, _)| &**file),
        line: site.place.as_ref().map(|&(_, line)| line),
        source: site.source_line.as_deref(),
        opcode: site.opcode,
        library_method: site.library_method.as_deref(),
        library_call: site.library_call.as_deref(),
        library_paths: site.library_paths.iter().map(path_row).collect(),
        in_linq: site.in_linq,
        amounts: type_row(
            (&site.type_name, site.type_assembly.as_deref()),
            site.count,
            site.bytes,
            site.promoted_bytes,
            site.alive,
        ),
        lifetime: site.lifetime.as_ref().map(LifetimeKeys::of),
        r#box: site.boxing.as_ref().map(box_row),
        explanation: site.explanation.as_deref(),
    }
}

fn path_row(path: &LibraryPath) -> PathRow<'_> {
    PathRow { calls: &path.calls, count: path.amount.count, bytes: path.amount.bytes }
}

fn box_row(boxing: &Boxing) -> BoxRow<'_> {
    let removed_by = boxing.removed_by.map(|tier| match tier {
        Tier::Unoptimised => "unoptimised",
        Tier::Optimised => "optimised",
    });
    BoxRow { payload: boxing.payload, overhead: boxing.overhead, cause: &boxing.cause, removed_by }
}

fn type_row<'a>(
    (name, type_assembly): (&'a str, Option<&'a str>),
    count: u64,
    bytes: u64,
    promoted_bytes: u64,
    alive: Option<Amount>,
) -> TypeRow<'a> {
    let (alive_count, alive_bytes) = alive.map(|alive| (alive.count, alive.bytes)).unzip();
    TypeRow { r#type: name, type_assembly, count, bytes, promoted_bytes, alive_count, alive_bytes }
}

fn why_row(why: &Why) -> Value {
    let step = |step: &Step| json!({ "holder": step.holder, "type": step.type_name, "times": step.times });
    let path = |path: &RootPath| {
        json!({
            "count": path.amount.count,
            "bytes": path.amount.bytes,
            "steps": path.steps.iter().map(step).collect::<Value>(),
            "repeating_fields": path.repeating_fields,
            "further": path.further,
        })
    };
    json!({
        "types": why.type_names,
        "after_collection": why.after_collection,
        "collections_skipped": why.collections_skipped,
        "moments_without_room": why.moments_without_room,
        "count": why.alive.count,
        "bytes": why.alive.bytes,
        "dominated_count": why.retained.map(|it| it.count),
        "dominated_bytes": why.retained.map(|it| it.bytes),
        "paths": why.paths.iter().map(path).collect::<Value>(),
    })
}

/// The keys say `dominated`, since `retained_bytes` has always meant all that is alive.
fn dominators(retention: &Retention) -> Value {
    let types = retention.types.iter().map(|ty| {
        json!({
            "type": ty.type_name,
            "type_assembly": ty.type_assembly,
            "alive_count": ty.alive.count,
            "alive_bytes": ty.alive.bytes,
            "dominated_count": ty.retained.count,
            "dominated_bytes": ty.retained.bytes,
        })
    });
    let roots = retention.roots.iter().map(|it| {
        json!({ "root": it.root, "dominated_count": it.retained.count, "dominated_bytes": it.retained.bytes })
    });
    let shared = retention.shared.iter().map(|it| {
        json!({
            "roots": it.roots,
            "has_more_roots": it.has_more_roots,
            "count": it.amount.count,
            "bytes": it.amount.bytes,
        })
    });
    json!({ "types": Value::from_iter(types), "roots": Value::from_iter(roots), "shared": Value::from_iter(shared) })
}
