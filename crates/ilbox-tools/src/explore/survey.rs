//! The run at full speed, for what the page says about all of it.

use std::cell::{Cell, RefCell};
use std::io::{self, BufRead};
use std::rc::Rc;

use ilbox_heap::{CollectionRecord, Observer};
use ilbox_vm::{Attribution, Console, Inspector, Watcher};

use super::chart::Chart;
use crate::run::Ended;
use crate::trace::listings::Listings;
use crate::{Error, Loaded, Options, Statistics};

pub(super) struct Survey {
    pub outcome: Result<i32, Error>,
    pub statistics: Statistics,
    pub chart: Chart,
}

struct Surveyor(Rc<RefCell<Chart>>);

impl Observer for Surveyor {
    fn finished(&mut self, record: &CollectionRecord) {
        self.0.borrow_mut().add(record.before, record.after);
    }
}

/// The bytes in each space as the program ends. One that is stopped at a limit gives none.
#[derive(Default)]
struct LastSizes(Rc<Cell<Option<[u64; 4]>>>);

impl Watcher for LastSizes {
    fn at_return(&mut self, program: &mut Inspector<'_, '_>) {
        self.0.set(Some(program.heap().generation_sizes()));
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
    let mut watcher = LastSizes::default();
    let last_sizes = watcher.0.clone();
    let console = Console { input, output: &mut io::sink(), errors: &mut io::sink() };
    let chart = Rc::new(RefCell::new(Chart::default()));
    let Ended { mut vm, outcome, .. } = program.run_main(options, console, |vm| {
        vm.observe_collections(Box::new(Surveyor(chart.clone())));
        vm.watch(&mut watcher);
    })?;

    listings.begin_run();
    for count in vm.sites().filter(|count| count.objects > 0).collect::<Vec<_>>() {
        if let Some((listing, line)) = listings.of_site(vm.types_mut(), &count).listed_at {
            let total = listings.all[listing].allocations.entry(line).or_default();
            total.objects += count.objects;
            total.bytes += count.bytes;
        }
    }
    let mut chart = chart.take();
    match last_sizes.get() {
        Some(sizes) => chart.add(sizes, sizes),
        None => chart.end(vm.allocated_bytes()),
    }
    Ok(Survey { outcome, statistics: Statistics::of(&vm), chart })
}
