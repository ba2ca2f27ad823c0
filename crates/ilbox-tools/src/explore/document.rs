//! A run as one HTML page that needs nothing else.
//!
//! The page's markup, styles and scripts are the files under `page/`, joined as they are. All that comes from
//! the program is in one piece of JSON, whose shape `page/recording.d.ts` declares, and the scripts put it
//! into the document only as text.

use ilbox_heap::Collector;
use serde_json::json;

use super::replay::Replay;
use super::survey::Survey;
use crate::trace::flat::{BLOCK, Flat, LINE};
use crate::trace::records::{Listing, MAX_LINKS, MAX_ROOTS};

const LONGEST_FAILURE: usize = 400;

const MARKUP: &str = include_str!("page/page.html");
const STYLES: &str = include_str!("page/page.css");
/// They share one scope, and only the last runs anything.
const SCRIPTS: [&str; 13] = [
    include_str!("page/dom.js"),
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
];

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
    let recording = format!(r#"{{"run":{},{}}}"#, embeddable(&run), replay.json_members());
    let shell = MARKUP.replacen("/* styles */", STYLES, 1).replacen("/* scripts */", &SCRIPTS.concat(), 1);
    // The recording goes in last, so that nothing in it is taken for a placeholder.
    shell.replacen("/* recording */", &recording, 1)
}

/// JSON that cannot end the `script` element that holds it, nor open a comment there.
pub(super) fn embeddable(value: &serde_json::Value) -> String {
    crate::text::printable_json(value.to_string()).replace('<', "\\u003c")
}
