//! A study as JSON, and as a page that draws the same document. Keys may be added under the same `schema`, but none is
//! renamed or removed. `page/study.d.ts` declares those that the page reads.

use serde::Serialize;

use super::{Stretch, Study, Trial};
use crate::page::Template;
use crate::profile::{LifetimeKeys, Site};
use crate::run::json::{Totals, nanoseconds};

const SCHEMA: u32 = 1;

/// Those with the most bytes have their survival curves.
const MOST_SITES: usize = 8;

const PAGE: Template = Template {
    markup: include_str!("page/page.html"),
    styles: include_str!("page/page.css"),
    scripts: &[
        include_str!("page/axes.js"),
        include_str!("page/plot.js"),
        include_str!("page/figures.js"),
        include_str!("page/main.js"),
    ],
};

#[derive(Serialize)]
struct Document<'a> {
    program: &'a str,
    total_bytes: u64,
    total_objects: u64,
    peak_alive_bytes: u64,
    smallest_heap: u64,
    notes: &'a [String],
    runs: Vec<Row>,
    alive: &'a [(u64, u64)],
    #[serde(flatten)]
    lifetimes: Option<LifetimeKeys>,
    sites: Vec<SiteRow<'a>>,
    sites_omitted: usize,
}

#[derive(Serialize)]
struct Row {
    collector: &'static str,
    heap_limit: u64,
    heap_multiple: f64,
    gen0_size: Option<u64>,
    outcome: &'static str,
    failure: Option<String>,
    collections: u64,
    #[serde(flatten)]
    totals: Totals,
    final_bytes: u64,
    stretches: Vec<[u64; 5]>,
    utilisation: Vec<(u64, f64)>,
}

#[derive(Serialize)]
struct SiteRow<'a> {
    r#type: &'a str,
    method: &'a str,
    library_method: Option<&'a str>,
    file: Option<&'a str>,
    line: Option<u32>,
    count: u64,
    bytes: u64,
    #[serde(flatten)]
    lifetime: Option<LifetimeKeys>,
}

fn site_row(site: &Site) -> SiteRow<'_> {
    let (file, line) = site.place.as_ref().map(|(file, line)| (&**file, *line)).unzip();
    let lifetime = site.lifetime.as_ref().map(LifetimeKeys::of);
    SiteRow {
        r#type: &site.type_name,
        method: &site.method,
        library_method: site.library_method.as_deref(),
        file,
        line,
        count: site.count,
        bytes: site.bytes,
        lifetime,
    }
}

impl Study {
    /// What `ilbox study --json` writes.
    pub fn json(&self) -> String {
        crate::text::json(SCHEMA, self.document())
    }

    /// What `ilbox study -o` writes: one HTML page of charts, which needs nothing else.
    pub fn html(&self) -> String {
        PAGE.filled(&crate::page::embeddable(&self.document()))
    }

    fn document(&self) -> Document<'_> {
        let (profile, lifetimes) = (&self.profile, self.profile.lifetimes.as_ref());
        Document {
            program: &self.program,
            total_bytes: profile.total_bytes,
            total_objects: profile.total_objects,
            peak_alive_bytes: self.peak_alive_bytes,
            smallest_heap: self.smallest_heap,
            notes: &self.notes,
            runs: self.runs.iter().map(|trial| self.row(trial)).collect(),
            alive: lifetimes.map_or(&[], |it| &it.alive),
            lifetimes: lifetimes.map(|it| LifetimeKeys::of(&it.all)),
            sites: profile.sites.iter().take(MOST_SITES).map(site_row).collect(),
            sites_omitted: profile.sites.len().saturating_sub(MOST_SITES),
        }
    }

    fn row(&self, trial: &Trial) -> Row {
        let stretch = |it: &Stretch| {
            [it.allocated_bytes, it.collections, it.most_bytes, it.least_bytes, nanoseconds(it.longest_pause)]
        };
        Row {
            collector: trial.collector.name(),
            heap_limit: trial.heap_limit,
            heap_multiple: trial.heap_limit as f64 / self.smallest_heap as f64,
            gen0_size: trial.gen0_size,
            outcome: trial.outcome.name(),
            failure: trial.failure.as_ref().map(ToString::to_string),
            collections: trial.statistics.collections[0],
            totals: Totals::of(&trial.statistics, trial.time),
            final_bytes: trial.final_bytes,
            stretches: trial.stretches.iter().map(stretch).collect(),
            utilisation: trial
                .utilisation
                .iter()
                .map(|&(window, share)| (nanoseconds(window), share))
                .collect(),
        }
    }
}
