//! A run as one HTML page that needs nothing else.
//!
//! The page's markup, styles and scripts are the files under `page/`, joined as they are. All that comes from
//! the program is in one piece of JSON, whose shape `page/recording.d.ts` declares, and the scripts put it
//! into the document only as text.

use serde_json::json;

use super::chart::Chart;
use super::replay::Replay;
use crate::Statistics;
use crate::trace::records::{Listing, MAX_LINKS, MAX_ROOTS};

const MARKUP: &str = include_str!("page/page.html");
const STYLES: &str = include_str!("page/page.css");
/// They share one scope, and only the last runs anything.
const SCRIPTS: [&str; 10] = [
    include_str!("page/dom.js"),
    include_str!("page/timeline.js"),
    include_str!("page/story.js"),
    include_str!("page/source.js"),
    include_str!("page/frames.js"),
    include_str!("page/heap.js"),
    include_str!("page/arrows.js"),
    include_str!("page/object.js"),
    include_str!("page/chart.js"),
    include_str!("page/main.js"),
];

/// All that a page shows.
pub(super) struct Document<'a> {
    /// The name of the program.
    pub title: &'a str,
    /// The listings that instructions refer to.
    pub listings: &'a [Listing],
    pub replay: &'a Replay,
    /// Whether its steps go on to the end of the run.
    pub reaches_end: bool,
    /// The sizes of the generations, over the whole run.
    pub chart: &'a Chart,
    /// The totals of the whole run.
    pub statistics: &'a Statistics,
    /// What stopped the program, if it did not end by itself.
    pub failure: Option<&'a str>,
}

impl Document<'_> {
    /// The whole document.
    pub fn html(&self) -> String {
        let run = json!({
            "title": self.title,
            "listings": self.listings,
            "reachesEnd": self.reaches_end,
            "chart": self.chart.spans(),
            "objects": self.statistics.objects,
            "bytes": self.statistics.bytes,
            "collections": self.statistics.collections[0],
            "failure": self.failure,
            "maxLinks": MAX_LINKS,
            "maxRoots": MAX_ROOTS,
        });
        let recording = format!(r#"{{"run":{},{}}}"#, embeddable(&run), self.replay.json_members());
        // The recording goes in last, so that nothing in it is taken for a placeholder.
        MARKUP.replacen("/* styles */", STYLES, 1).replacen("/* scripts */", &SCRIPTS.concat(), 1).replacen(
            "/* recording */",
            &recording,
            1,
        )
    }
}

/// JSON that cannot end the `script` element that holds it, nor open a comment there.
pub(super) fn embeddable(value: &serde_json::Value) -> String {
    value.to_string().replace('<', "\\u003c")
}
