//! Records a run one instruction at a time, to be printed here or replayed by `explore`.

mod blocks;
mod census;
mod collections;
pub(crate) mod console;
mod display;
mod drawing;
pub(crate) mod flat;
mod follow;
mod identities;
pub(crate) mod listings;
mod objects;
mod paths;
mod pictures;
pub(crate) mod recorder;
pub(crate) mod records;
mod values;
mod wording;
mod words;

use std::io::{BufRead, Write};
use std::ops::{ControlFlow, RangeInclusive};

use crate::{Error, Loaded, Options};
use listings::Listings;
use recorder::{Plan, record};
use records::{Event, Step};
use wording::Wording;

/// Which steps a trace shows, and what of them. Start from the default, which is all of the program's own.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Selection {
    /// The first instruction is step 1. The program is stopped after the last.
    pub steps: RangeInclusive<u64>,
    /// Only the steps of this method, such as `Add` or `Basket::Add`. What it calls is stepped over.
    pub method: Option<String>,
    /// Only the steps that allocate, collect, change an object or store one in a variable.
    pub heap_only: bool,
    /// The class library's instructions count as steps too.
    pub library: bool,
    /// Each step also draws the bytes of its arguments and locals, and of the stack blocks that they hold.
    pub bytes: bool,
}

impl Default for Selection {
    fn default() -> Self {
        Self { steps: 1..=u64::MAX, method: None, heap_only: false, library: false, bytes: false }
    }
}

/// Runs the program on `input`, and writes each selected step to `output` as it happens.
pub fn print(
    program: &Loaded,
    options: &Options,
    selection: &Selection,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> Result<(), Error> {
    let program = &program.on_library(options)?;
    let plan = Plan {
        first_step: *selection.steps.start(),
        last_step: *selection.steps.end(),
        method: selection.method.as_deref(),
        shows_library: selection.library,
        frames: 1,
        keeps_roots: false,
        draws_variables: selection.bytes,
        draws_new_blocks: true,
    };
    let wording = Wording::of(options);
    let (mut written, mut has_opened, mut last_line) = (Ok(()), false, None);
    let mut print = |step: &Step| {
        has_opened = true;
        written = match &step.instruction {
            None => display::opening(output, wording, step.sizes),
            Some(_) if selection.heap_only && !step.events.iter().any(Event::touches_heap) => Ok(()),
            Some(instruction) => {
                let quotes_source = last_line != instruction.line_name;
                last_line.clone_from(&instruction.line_name);
                display::step(output, wording, step, quotes_source)
            }
        };
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let ending =
        record(program, options, &plan, input, &mut Listings::new(program.source.clone()), &mut print);
    let mut notes = ending.iter().flat_map(|ending| &ending.notes);
    written
        .and_then(|()| notes.try_for_each(|note| display::note(output, note)))
        .and_then(|()| output.flush())?;
    ending?.outcome.transpose()?;
    if has_opened { Ok(()) } else { Err(plan.never_reached(&program.module)) }
}
