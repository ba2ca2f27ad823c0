//! A collector of your own, to copy and change. This one is Edwards's *two-finger* compactor (1964).
//!
//! One finger looks for holes from the bottom of the heap, and the other for survivors from the top. Each survivor that
//! fits a hole below it moves there. Sliding moves nearly every survivor, and this moves only the highest, but it
//! mixes up their order, and leaves gaps where sizes differ.
//!
//!     cargo run --release --example collector -- programs/lab/server.il
//!
//! That compares it with the two built-in collectors that it lies between.

use std::collections::VecDeque;
use std::ops::Range;

use ilbox::collector::{Algorithm, Object, Snapshot};
use ilbox::study::{HeapSize, Settings};
use ilbox::{Collector, Options, Program};

/// All that it remembers between collections.
pub struct TwoFinger {
    /// Lowest first.
    holes: VecDeque<Range<u64>>,
}

impl Algorithm for TwoFinger {
    fn name() -> &'static str {
        "two-finger"
    }

    fn new(heap_size: u64) -> Self {
        TwoFinger { holes: holes_between([], heap_size) }
    }

    fn allocate(&mut self, size: u64, _unused: Range<u64>) -> Option<Range<u64>> {
        // Holes that are too short are passed over, and wait for the next collection.
        std::iter::from_fn(|| self.holes.pop_front()).find(|hole| hole.end - hole.start >= size)
    }

    fn collect(&mut self, heap: &Snapshot) {
        mark(heap);
        let survivors: Vec<Object> = heap.objects().filter(|object| object.is_kept()).collect();
        let mut places: Vec<_> = survivors.iter().map(|it| it.offset()..it.offset() + it.size()).collect();
        let mut holes = holes_between(places.clone(), heap.size());
        for (object, place) in survivors.iter().zip(&mut places).rev().filter(|(it, _)| !it.is_pinned()) {
            let is_below = |hole: &&Range<u64>| hole.start < object.offset();
            // Looking at only a few holes keeps one long object from costing a walk over them all.
            let fits = holes
                .iter()
                .take(8)
                .take_while(is_below)
                .position(|hole| hole.end - hole.start >= object.size());
            if let Some(index) = fits {
                holes.drain(..index);
                *place = holes[0].start..holes[0].start + object.size();
                holes[0].start = place.end;
                object.move_to(place.start);
            }
        }
        places.sort_by_key(|place| place.start);
        self.holes = holes_between(places, heap.size());
    }
}

/// Grey objects have been reached, and their references have yet to be followed.
fn mark(heap: &Snapshot) {
    let mut grey: Vec<Object> = heap.roots().collect();
    while let Some(object) = grey.pop() {
        if object.mark() {
            grey.extend(object.references());
        }
    }
}

/// The places come lowest first.
fn holes_between(places: impl IntoIterator<Item = Range<u64>>, heap_size: u64) -> VecDeque<Range<u64>> {
    let (mut holes, mut start) = (VecDeque::new(), 0);
    for place in places.into_iter().chain(std::iter::once(heap_size..heap_size)) {
        holes.extend((start < place.start).then_some(start..place.start));
        start = place.end;
    }
    holes
}

fn compare(path: &str) -> Result<(), ilbox::Error> {
    let (program, mine) = (Program::open(path)?, Collector::custom::<TwoFinger>());

    // One run first, so that a mistake is reported in full.
    let mut options = Options::default();
    options.collector = mine;
    program.run(&options).outcome?;

    let mut settings = Settings::default();
    settings.collectors = vec![Collector::MarkSweep, mine, Collector::MarkCompact];
    settings.heap_sizes = [1.25, 2.0, 4.0].map(HeapSize::Times).into();
    print!("{}", program.study(&options, &settings)?);
    Ok(())
}

fn main() {
    let Some(path) = std::env::args().nth(1) else {
        eprintln!("usage: collector FILE");
        std::process::exit(2);
    };
    if let Err(error) = compare(&path) {
        eprintln!("{error}");
        std::process::exit(error.exit_code());
    }
}
