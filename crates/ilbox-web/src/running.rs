//! The jobs that give results: a profiled run, a layout, and the explorer's page.

use std::cell::RefCell;
use std::fmt::Write;
use std::rc::Rc;

use ilbox::layout::Layouts;
use ilbox::profile::{Grouping, Outcome, Profile, Profiled, Request};
use ilbox::{Program, Streams};
use ilbox_tools::text::counted;

use crate::console::{Console, Writer};
use crate::protocol::{Cost, Ran, Stream, Tables};
use crate::settings::Settings;
use crate::{Failure, Reply};

const COLLECTIONS_LOGGED: u64 = 200;
const PROFILE_ROWS: usize = 100;
const LIBRARY_TYPES_DRAWN: usize = 8;
const NO_LINES: &str = "The assembly has no source lines in it, and the playground reads no PDB beside it. To see \
    them, build with:\ndotnet build -c Release -p:DebugType=embedded -p:EmbedAllSources=true";

pub(crate) fn run(program: &Program, settings: &Settings, send: &dyn Fn(Reply)) -> Result<Reply, Failure> {
    let options = settings.options()?;
    let (console, gc_log) = (RefCell::new(Console::new(send)), Rc::new(RefCell::new(String::new())));
    let (mut output, mut errors) = (Writer(&console, Stream::Out), Writer(&console, Stream::Error));
    let (mut input, log) = (settings.input.as_bytes(), gc_log.clone());
    let mut streams = Streams::new(&mut input, &mut output, &mut errors);
    streams.on_collection = Some(Box::new(move |collection| {
        if collection.number <= COLLECTIONS_LOGGED {
            let _ = writeln!(log.borrow_mut(), "{collection}");
        }
    }));
    let Profiled { run, profile, .. } = program.profile_with(&options, &Request::default(), streams);
    console.into_inner().finish();
    if profile.outcome == Outcome::Refused && profile.total_objects == 0 {
        run.outcome.clone()?;
    }

    let (totals, mut gc_log) = (&run.statistics, gc_log.take());
    if let Some(more @ 1..) = totals.collections[0].checked_sub(COLLECTIONS_LOGGED) {
        let _ = writeln!(gc_log, "and {}", counted(more, "more collection", "more collections"));
    }
    let [line, method, r#type, site] = [Grouping::Line, Grouping::Method, Grouping::Type, Grouping::Site]
        .map(|grouping| profile.table_by(grouping, PROFILE_ROWS));
    let warnings = program.warnings().into_iter().map(|warning| warning.to_string());
    let layouts = program.layouts();
    let failures = layouts.failures.iter().map(|failure| format!("{failure}\n"));
    Ok(Reply::Ran(Box::new(Ran {
        exit_code: profile.exit_code,
        failure: run.outcome.err().map(|error| error.to_string()),
        notes: warnings.chain(program.why_no_lines().map(|_| NO_LINES.into())).chain(run.notes).collect(),
        all: Cost { objects: totals.objects, bytes: totals.bytes },
        boxes: Cost { objects: totals.boxes, bytes: totals.box_bytes },
        collections: totals.collections[0],
        statistics: totals.to_string(),
        gc_log,
        profile: Tables { line, method, r#type, site },
        lines: cost_of_lines(&profile),
        own_layouts: std::iter::once(layouts.to_string()).chain(failures).collect(),
        library_layouts: library_layouts(program, &profile, &layouts),
    })))
}

fn cost_of_lines(profile: &Profile) -> Vec<(String, u32, Cost)> {
    let lines = profile.lines().into_iter().filter_map(|group| {
        let (file, line) = group.sites.first()?.place.clone()?;
        Some((file, line, Cost { objects: group.count, bytes: group.bytes }))
    });
    lines.collect()
}

/// Those of the heaviest types that the run made and the program does not define, such as a boxed `int`.
fn library_layouts(program: &Program, profile: &Profile, own: &Layouts) -> String {
    let names = profile.types.iter().map(|total| &total.type_name);
    let others: Vec<_> = names.filter(|&name| own.types.iter().all(|layout| layout.name != *name)).collect();
    let mut drawn: Vec<_> = (others.iter().take(LIBRARY_TYPES_DRAWN))
        .map(|name| program.layout(name).map_or_else(|error| format!("{error}\n"), |it| it.to_string()))
        .collect();
    if let Some(more @ 1..) = others.len().checked_sub(LIBRARY_TYPES_DRAWN) {
        drawn.push(format!("and {}", counted(more as u64, "more type", "more types")));
    }
    drawn.join("\n")
}

pub(crate) fn layout(program: &Program, type_name: &str) -> Result<Reply, Failure> {
    Ok(Reply::Drawn { layout: program.layout(type_name)?.to_string() })
}

pub(crate) fn explore(program: &Program, settings: &Settings) -> Result<Reply, Failure> {
    let page =
        program.explore(&settings.options()?, &settings.selection()?, &mut settings.input.as_bytes())?;
    Ok(Reply::Explored { html: page.html })
}
