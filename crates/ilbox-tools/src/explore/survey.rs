//! The run at full speed, for what the page says about all of it.

use std::io::BufRead;

use ilbox_heap::{CollectionEvent, SpaceSizes};
use ilbox_vm::{Attribution, Console, Inspector, Observer};

use super::chart::Chart;
use super::heaviest::{self, Heaviest};
use crate::run::Ended;
use crate::trace::console::{Screen, Tail};
use crate::trace::listings::Listings;
use crate::{Error, Loaded, Options, Statistics};

pub(super) struct Survey {
    pub outcome: Result<i32, Error>,
    pub statistics: Statistics,
    pub notes: Vec<String>,
    pub chart: Chart,
    pub heaviest: Heaviest,
    pub output: Tail,
}

#[derive(Default)]
struct Surveyor {
    chart: Chart,
    /// As the program ends. One that is stopped at a limit gives none.
    last_sizes: Option<SpaceSizes>,
}

impl Observer for Surveyor {
    fn during_collection(&mut self, event: CollectionEvent<'_>) {
        if let CollectionEvent::Finished(record) = event {
            self.chart.add(record.before.to_array(), record.after.to_array());
        }
    }

    fn at_return(&mut self, program: &mut Inspector<'_, '_>) {
        self.last_sizes = Some(program.heap().space_sizes());
    }
}

/// Also notes in the listings what each line allocated.
pub(super) fn run(
    program: &Loaded,
    options: &Options,
    input: &mut dyn BufRead,
    listings: &mut Listings,
) -> Result<Survey, Error> {
    let options = ilbox_vm::Options { attribution: Attribution::UserLine, ..options.for_vm() };
    let screen = &Screen::default();
    let console = Console { input, output: &mut { screen }, errors: &mut { screen } };
    let mut surveyor = Surveyor::default();
    let Ended { statistics, notes, sites, mut types, outcome, .. } =
        program.run_main(options, console, &mut surveyor)?;

    let heaviest = heaviest::lines(&sites, &mut types, listings);
    let Surveyor { mut chart, last_sizes } = surveyor;
    match last_sizes.map(SpaceSizes::to_array) {
        Some(sizes) => chart.add(sizes, sizes),
        None => chart.end(statistics.bytes),
    }
    Ok(Survey { outcome, statistics, notes, chart, heaviest, output: screen.take_earlier() })
}
