//! A run as one HTML [page](crate::page). `page/recording.d.ts` declares the shape of its data.

use ilbox_heap::{BLOCK, Collector, LINE};
use serde_json::json;

use super::replay::Replay;
use super::survey::Survey;
use crate::page::{Template, embeddable};
use crate::trace::flat::Flat;
use crate::trace::records::{Listing, MAX_LINKS, MAX_ROOTS};

const LONGEST_FAILURE: usize = 400;

const PAGE: Template = Template {
    markup: include_str!("page/page.html"),
    styles: include_str!("page/page.css"),
    scripts: &[
        include_str!("page/parts.js"),
        include_str!("page/collectors.js"),
        include_str!("page/timeline.js"),
        include_str!("page/story.js"),
        include_str!("page/source.js"),
        include_str!("page/frames.js"),
        include_str!("page/heap.js"),
        include_str!("page/scale.js"),
        include_str!("page/flat.js"),
        include_str!("page/arrows.js"),
        include_str!("page/object.js"),
        include_str!("page/chart.js"),
        include_str!("page/main.js"),
    ],
};

/// The whole document. `reaches_end` says whether the replay goes on to the end of the run.
pub(super) fn html(
    title: &str,
    flat: Option<Flat>,
    listings: &[Listing],
    replay: &Replay,
    reaches_end: bool,
    survey: &Survey,
) -> String {
    let failure: Option<String> = survey.outcome.as_ref().err().map(|error| {
        let headline = error.diagnostics.first().map_or("", |diagnostic| &diagnostic.message);
        error.message.lines().next().unwrap_or(headline).chars().take(LONGEST_FAILURE).collect()
    });
    let mut run = json!({
        "title": title,
        "listings": listings,
        "reachesEnd": reaches_end,
        "chart": survey.chart.spans,
        "objects": survey.statistics.objects,
        "bytes": survey.statistics.bytes,
        "collections": survey.statistics.collections[0],
        "failure": failure,
        "maxLinks": MAX_LINKS,
        "maxRoots": MAX_ROOTS,
    });
    if let Some(flat) = flat {
        run["flat"] = json!({
            "collector": flat.collector.name(),
            "isCustom": matches!(flat.collector, Collector::Custom(_)),
            "size": flat.size,
            "half": flat.half(),
            "line": LINE,
            "block": BLOCK,
        });
    }
    PAGE.filled(&format!(r#"{{"run":{},{}}}"#, embeddable(&run), replay.json_members()))
}
