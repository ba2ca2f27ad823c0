//! Makes a run's page. `locate` finds where the replay starts, `trace`'s recorder makes its steps, and `survey`
//! runs the whole program for the chart and the totals.

mod chart;
mod document;
mod early_end;
mod heaviest;
mod locate;
mod replay;
mod survey;

use std::io::BufRead;
use std::ops::{ControlFlow, RangeInclusive};
use std::path::Path;

pub use crate::run::MAX_INPUT_BYTES;
use crate::run::Rereadable;
use crate::trace::flat::Flat;
use crate::trace::listings::Listings;
use crate::trace::recorder::{Ending, Plan, record};
use crate::trace::records::{Effort, Step};
use crate::{Error, ErrorKind, Loaded, Options};
pub use early_end::EarlyEnd;
use replay::Replay;

/// The most steps in a replay. It has fewer if they would make the page too large.
pub const MAX_STEPS: u64 = 5_000;
/// How many of the innermost frames the page draws.
const FRAMES_SHOWN: usize = 8;

/// The part of a run that a page replays.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Window {
    /// These steps, numbered as a trace numbers them.
    Steps(RangeInclusive<u64>),
    /// From shortly before the collection with this number, counting from 1.
    Collection(u64),
    /// From the first step of this method, such as `Add` or `Basket::Add`.
    Method(String),
}

/// What a page replays. Start from the default, which is the program's own code from its first step.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Selection {
    /// Where the replay starts.
    pub window: Window,
    /// The class library's instructions count as steps too.
    pub library: bool,
}

impl Default for Selection {
    fn default() -> Self {
        Self { window: Window::Steps(1..=u64::MAX), library: false }
    }
}

/// A page, and what it covers.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Page {
    /// The whole document, which refers to no other file.
    pub html: String,
    /// The steps that it replays.
    pub steps: RangeInclusive<u64>,
    /// Whether those are all that there were.
    pub is_whole_run: bool,
    /// Why they are fewer than were asked for, if a limit other than [`MAX_STEPS`] is the cause.
    pub early_end: Option<EarlyEnd>,
    /// The program's exit code, or why there is none. A program that fails has a page too.
    pub outcome: Result<i32, Error>,
    /// As in [`Run::notes`](crate::Run::notes).
    pub notes: Vec<String>,
}

/// Runs the program on `input`, and makes its page.
pub fn page(
    program: &Loaded,
    options: &Options,
    selection: &Selection,
    input: &mut dyn BufRead,
) -> Result<Page, Error> {
    let program = &program.on_library(options)?.replaying();
    let (mut input, mut listings) = (Rereadable::new(input), Listings::new(program.source.clone()));
    let steps = locate::window(program, options, selection, input.rewound())?;
    let first_step = (*steps.start()).max(1);
    let plan = Plan {
        first_step,
        last_step: (*steps.end()).min(first_step.saturating_add(MAX_STEPS - 1)),
        method: None,
        shows_library: selection.library,
        frames: FRAMES_SHOWN,
        keeps_roots: true,
        draws_variables: false,
        draws_new_blocks: false,
    };
    let flat = Flat::of(options);
    let (mut replay, mut last_step, mut early_end) = (Replay::new(flat.is_some()), 0, None);
    let mut effort = Effort::default();
    let mut keep = |step: &Step| {
        early_end = EarlyEnd::after(effort).or_else(|| (!replay.add(step)).then_some(EarlyEnd::FullPage));
        effort = step.effort;
        if early_end.is_some() {
            return ControlFlow::Break(());
        }
        last_step = step.number;
        ControlFlow::Continue(())
    };
    let Ending { outcome: ending, earlier_output, .. } =
        record(program, options, &plan, input.rewound(), &mut listings, &mut keep)?;
    let reaches_end = ending.is_some() && early_end.is_none();
    if replay.is_empty() {
        ending.transpose()?;
        let too_large =
            || Error::new(ErrorKind::Limit, format!("the heap at step {first_step} is too much for a page"));
        return Err(if early_end.is_some() { too_large() } else { plan.never_reached(&program.module) });
    }

    let survey = survey::run(program, options, input.rewound(), &mut listings)?;
    listings.add_other_files(&program.module);
    let title = Path::new(&program.source.name).file_name().unwrap_or_default().to_string_lossy();
    let end = document::End { is_that_of_run: reaches_end, early: early_end };
    let html = document::html(&title, flat, &listings, &earlier_output, &replay, end, &survey);
    let is_whole_run = first_step == 1 && reaches_end;
    Ok(Page {
        html,
        steps: first_step..=last_step,
        is_whole_run,
        early_end,
        outcome: survey.outcome,
        notes: survey.notes,
    })
}
