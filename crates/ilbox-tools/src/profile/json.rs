//! A profile as JSON. Keys may be added under the same `schema`, but none is renamed or removed.

use serde::Serialize;
use serde_json::{Value, json};

use super::{Boxing, Outcome, Profile, RootPath, Site, Step, Tier, TypeTotal, Why};

const SCHEMA: u32 = 1;

#[derive(Serialize)]
struct Document<'a> {
    schema: u32,
    outcome: &'static str,
    exit_code: i32,
    total_bytes: u64,
    total_objects: u64,
    total_boxes: u64,
    peak_bytes: u64,
    promoted_bytes: u64,
    retained_bytes: Option<u64>,
    collections: [u64; 3],
    sites: Vec<SiteRow<'a>>,
    types: Vec<TypeRow<'a>>,
    why: Option<Value>,
}

#[derive(Serialize)]
struct SiteRow<'a> {
    method: &'a str,
    file: Option<&'a str>,
    line: Option<u32>,
    source: Option<&'a str>,
    opcode: &'a str,
    library_method: Option<&'a str>,
    library_call: Option<&'a str>,
    in_linq: bool,
    r#type: &'a str,
    count: u64,
    bytes: u64,
    promoted_bytes: u64,
    alive_count: Option<u64>,
    alive_bytes: Option<u64>,
    r#box: Option<BoxRow<'a>>,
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
    count: u64,
    bytes: u64,
    promoted_bytes: u64,
    alive_count: Option<u64>,
    alive_bytes: Option<u64>,
}

impl Profile {
    /// All but the call stacks, as `ilbox profile --json` writes it.
    pub fn json(&self) -> String {
        let document = Document {
            schema: SCHEMA,
            outcome: match self.outcome {
                Outcome::Completed => "completed",
                Outcome::Exception => "exception",
                Outcome::Limit => "limit",
                Outcome::Refused => "refused",
                Outcome::Failed => "failed",
            },
            exit_code: self.exit_code,
            total_bytes: self.total_bytes,
            total_objects: self.total_objects,
            total_boxes: self.boxes().count,
            peak_bytes: self.peak_bytes,
            promoted_bytes: self.promoted_bytes,
            retained_bytes: self.retained.map(|retained| retained.bytes),
            collections: self.collections,
            sites: self.sites.iter().map(site_row).collect(),
            types: self.types.iter().map(type_row).collect(),
            why: self.why.as_ref().map(why_row),
        };
        crate::text::json(&document)
    }
}

fn site_row(site: &Site) -> SiteRow<'_> {
    SiteRow {
        method: &site.method,
        file: site.place.as_ref().map(|(file, _)| &**file),
        line: site.place.as_ref().map(|&(_, line)| line),
        source: site.source_line.as_deref(),
        opcode: site.opcode,
        library_method: site.library_method.as_deref(),
        library_call: site.library_call.as_deref(),
        in_linq: site.in_linq,
        r#type: &site.type_name,
        count: site.count,
        bytes: site.bytes,
        promoted_bytes: site.promoted_bytes,
        alive_count: site.alive.map(|alive| alive.count),
        alive_bytes: site.alive.map(|alive| alive.bytes),
        r#box: site.boxing.as_ref().map(box_row),
    }
}

fn box_row(boxing: &Boxing) -> BoxRow<'_> {
    let removed_by = boxing.removed_by.map(|tier| match tier {
        Tier::Unoptimised => "unoptimised",
        Tier::Optimised => "optimised",
    });
    BoxRow { payload: boxing.payload, overhead: boxing.overhead, cause: &boxing.cause, removed_by }
}

fn type_row(ty: &TypeTotal) -> TypeRow<'_> {
    TypeRow {
        r#type: &ty.type_name,
        count: ty.count,
        bytes: ty.bytes,
        promoted_bytes: ty.promoted_bytes,
        alive_count: ty.alive.map(|alive| alive.count),
        alive_bytes: ty.alive.map(|alive| alive.bytes),
    }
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
        "count": why.alive.count,
        "bytes": why.alive.bytes,
        "paths": why.paths.iter().map(path).collect::<Value>(),
    })
}
