//! A run as one HTML [page](crate::page). `page/recording.d.ts` declares the shape of its data.

use ilbox_heap::{BLOCK, Collector, LINE};
use serde_json::json;

use super::EarlyEnd;
use super::replay::Replay;
use super::survey::Survey;
use crate::Error;
use crate::page::{Template, embeddable};
use crate::text::counted;
use crate::trace::console::Tail;
use crate::trace::flat::Flat;
use crate::trace::listings::Listings;
use crate::trace::records::MAX_LINKS;

/// In characters, for the message of a failure, and as many again for its stack trace.
const LONGEST_FAILURE: usize = 20_000;

const PAGE: Template = Template {
    markup: include_str!("page/page.html"),
    styles: include_str!("page/page.css"),
    scripts: &[
        include_str!("page/parts.js"),
        include_str!("page/scrolling.js"),
        include_str!("page/collectors.js"),
        include_str!("page/paths.js"),
        include_str!("page/history.js"),
        include_str!("page/timeline.js"),
        include_str!("page/story.js"),
        include_str!("page/heaviest.js"),
        include_str!("page/source.js"),
        include_str!("page/console.js"),
        include_str!("page/frames.js"),
        include_str!("page/key.js"),
        include_str!("page/search.js"),
        include_str!("page/types.js"),
        include_str!("page/heap.js"),
        include_str!("page/scale.js"),
        include_str!("page/flat.js"),
        include_str!("page/arrows.js"),
        include_str!("page/object.js"),
        include_str!("page/chart.js"),
        include_str!("page/link.js"),
        include_str!("page/header.js"),
        include_str!("page/main.js"),
    ],
};

/// Where a replay ends.
#[derive(Clone, Copy)]
pub(super) struct End {
    pub is_that_of_run: bool,
    pub early: Option<EarlyEnd>,
}

/// The whole document.
pub(super) fn html(
    title: &str,
    flat: Option<Flat>,
    listings: &Listings,
    earlier_output: &Tail,
    replay: &Replay,
    end: End,
    survey: &Survey,
) -> String {
    let output = |tail: &Tail| json!({ "end": tail.text(), "length": tail.characters });
    let mut run = json!({
        "title": title,
        "listings": listings.all,
        "unlistedFiles": listings.unlisted_files(),
        "heaviest": survey.heaviest,
        "earlierOutput": output(earlier_output),
        "output": output(&survey.output),
        "reachesEnd": end.is_that_of_run,
        "earlyEnd": end.early.map(|it| it.to_string()),
        "chart": survey.chart.spans,
        "objects": survey.statistics.objects,
        "bytes": survey.statistics.bytes,
        "collections": survey.statistics.collections[0],
        "failure": survey.outcome.as_ref().err().map(report),
        "exitCode": survey.outcome.as_ref().map_or_else(Error::exit_code, |&code| code),
        "maxLinks": MAX_LINKS,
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

/// What the command prints, without the folders, so that a page does not depend on where the program lies.
fn report(error: &Error) -> String {
    let mut error = Error { message: shortened(&error.message, LONGEST_FAILURE), ..error.clone() };
    let in_frames = error.stack_trace.iter_mut().filter_map(|frame| Some(&mut frame.place.as_mut()?.0));
    for file in in_frames.chain(error.diagnostics.iter_mut().map(|diagnostic| &mut diagnostic.file)) {
        *file = ilbox_dotnet::file_name(file).to_owned();
    }
    shortened(&error.to_string(), 2 * LONGEST_FAILURE)
}

fn shortened(text: &str, longest: usize) -> String {
    let Some((end, _)) = text.char_indices().nth(longest) else { return text.to_owned() };
    let rest = counted(text[end..].chars().count() as u64, "more character is", "more characters are");
    format!("{}\n({rest} left out)", &text[..end])
}
