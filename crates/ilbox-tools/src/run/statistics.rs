//! The totals of a run.

use std::fmt;
use std::time::Duration;

use ilbox_compile::SiteKind;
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
    /// The time spent collecting.
    pub total_pause: Duration,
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
            total_pause: heap.total_pause,
            longest_pause: heap.longest_pause,
        }
    }
}

impl fmt::Display for Statistics {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [gen0, gen1, gen2] = self.collections.map(grouped);
        writeln!(out, "allocated    {}, {}", counted(self.objects, "object", "objects"), bytes(self.bytes))?;
        writeln!(out, "  of which   {}, {}", counted(self.boxes, "box", "boxes"), bytes(self.box_bytes))?;
        writeln!(out, "peak heap    {}", bytes(self.peak_bytes))?;
        writeln!(out, "collections  gen 0: {gen0}, gen 1: {gen1}, gen 2: {gen2}")?;
        write!(out, "promoted     {}", bytes(self.promoted_bytes))?;
        if self.collections[0] > 0 {
            let (total, longest) = (milliseconds(self.total_pause), milliseconds(self.longest_pause));
            write!(out, "\npauses       {total} in all, {longest} at most")?;
        }
        Ok(())
    }
}
