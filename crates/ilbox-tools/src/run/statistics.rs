//! The totals of a run.

use std::fmt;
use std::time::Duration;

use ilbox_compile::SiteKind;
use ilbox_heap::{Collector, StoreCounts};
use ilbox_vm::Vm;

use crate::text::{bytes, counted, grouped, milliseconds};

/// What a run allocated, and what collecting it took. All but the pauses are the same on every run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Statistics {
    /// Every object, boxes included. Literals and `Type` objects lie outside the heap and are not counted.
    pub objects: u64,
    /// Their sizes together, headers included.
    pub bytes: u64,
    /// How many of the objects were boxes.
    pub boxes: u64,
    /// The sizes of those together.
    pub box_bytes: u64,
    /// `GC.CollectionCount` of each generation. Every collection includes gen 0, so the first is the total.
    pub collections: [u64; 3],
    /// The bytes that moved up a generation. An object that reaches gen 2 counts twice.
    pub promoted_bytes: u64,
    /// The most bytes that were in use at once, garbage included.
    pub peak_bytes: u64,
    /// The most memory that the heap held, with its free bytes and its gaps.
    pub peak_committed_bytes: u64,
    /// What collected it.
    pub collector: Collector,
    /// [`Collection::bytes_marked`](crate::Collection::bytes_marked), over all collections.
    pub bytes_marked: u64,
    /// The same for the bytes copied. The two together are the collector's *work*.
    pub bytes_copied: u64,
    /// Present if [`Options::count_stores`](crate::Options::count_stores) is set.
    pub stores: Option<StoreCounts>,
    /// The time spent collecting.
    pub total_pause: Duration,
    /// Half of the collections took no longer. Like the next two, it is right to 1%.
    pub median_pause: Duration,
    /// Nine in ten took no longer.
    pub p90_pause: Duration,
    /// Ninety-nine in a hundred took no longer.
    pub p99_pause: Duration,
    /// The longest single collection.
    pub longest_pause: Duration,
}

impl Statistics {
    pub(crate) fn of(vm: &Vm<'_>) -> Self {
        let (heap, boxes) = (vm.heap_stats(), || vm.sites().filter(|count| count.site.kind == SiteKind::Box));
        Self {
            objects: vm.sites().map(|count| count.objects).sum(),
            bytes: vm.allocated_bytes(),
            boxes: boxes().map(|count| count.objects).sum(),
            box_bytes: boxes().map(|count| count.bytes).sum(),
            collections: heap.collections,
            promoted_bytes: heap.promoted_bytes,
            peak_bytes: heap.peak_bytes,
            peak_committed_bytes: heap.peak_committed_bytes,
            collector: vm.collector(),
            bytes_marked: heap.marked_bytes,
            bytes_copied: heap.copied_bytes,
            stores: heap.stores,
            total_pause: heap.total_pause,
            median_pause: heap.pause_at(0.5),
            p90_pause: heap.pause_at(0.9),
            p99_pause: heap.pause_at(0.99),
            longest_pause: heap.longest_pause,
        }
    }

    /// What has been added since then. Peaks, stores and the percentiles of pauses stay those of the whole run.
    pub(crate) fn since(&self, earlier: &Self) -> Self {
        Self {
            objects: self.objects - earlier.objects,
            bytes: self.bytes - earlier.bytes,
            boxes: self.boxes - earlier.boxes,
            box_bytes: self.box_bytes - earlier.box_bytes,
            collections: [0, 1, 2].map(|at| self.collections[at] - earlier.collections[at]),
            promoted_bytes: self.promoted_bytes - earlier.promoted_bytes,
            bytes_marked: self.bytes_marked - earlier.bytes_marked,
            bytes_copied: self.bytes_copied - earlier.bytes_copied,
            total_pause: self.total_pause - earlier.total_pause,
            ..self.clone()
        }
    }
}

impl fmt::Display for Statistics {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "allocated    {}, {}", counted(self.objects, "object", "objects"), bytes(self.bytes))?;
        writeln!(out, "  of which   {}, {}", counted(self.boxes, "box", "boxes"), bytes(self.box_bytes))?;
        writeln!(out, "peak heap    {}", bytes(self.peak_bytes))?;
        writeln!(out, "committed    {} at the peak", bytes(self.peak_committed_bytes))?;
        write!(out, "collections  {}", collections_in_words(self.collector, self.collections))?;
        if self.collector == Collector::Generational {
            write!(out, "\npromoted     {}", bytes(self.promoted_bytes))?;
        }
        if let Some(StoreCounts { all, into_old, old_to_young, .. }) = self.stores {
            write!(out, "\nstores       {} into objects", counted(all, "reference", "references"))?;
            match self.collector {
                Collector::Generational => write!(
                    out,
                    ", {} into old ones, {} from old to young",
                    grouped(into_old),
                    grouped(old_to_young)
                )?,
                _ => write!(out, ", with no barrier")?,
            }
        }
        if self.collections[0] > 0 {
            write!(
                out,
                "\nwork         {} marked, {} copied",
                bytes(self.bytes_marked),
                grouped(self.bytes_copied)
            )?;
            let [total, longest, median, p90, p99] =
                [self.total_pause, self.longest_pause, self.median_pause, self.p90_pause, self.p99_pause]
                    .map(milliseconds);
            write!(out, "\npauses       {total} in all, {longest} at most")?;
            write!(out, "\n  of which   50% within {median}, 90% within {p90}, 99% within {p99}")?;
        }
        Ok(())
    }
}

pub(crate) fn collections_in_words(collector: Collector, counts: [u64; 3]) -> String {
    let [gen0, gen1, gen2] = counts.map(grouped);
    match collector {
        Collector::Generational => format!("gen 0: {gen0}, gen 1: {gen1}, gen 2: {gen2}"),
        Collector::None => "none, as there is no collector".into(),
        _ => format!("{gen0}, by {collector}"),
    }
}
