//! A garbage collector of your own: one type that implements [`Algorithm`], in safe Rust.
//!
//! This one compacts. It marks what the roots reach, slides that to the start of the heap, and allocates from the rest.
//!
//! ```
//! use std::ops::Range;
//!
//! use ilbox::collector::{Algorithm, Snapshot};
//!
//! struct Slider {
//!     free: Option<Range<u64>>,
//! }
//!
//! impl Algorithm for Slider {
//!     fn name() -> &'static str {
//!         "slider"
//!     }
//!
//!     fn new(heap_size: u64) -> Self {
//!         Slider { free: Some(0..heap_size) }
//!     }
//!
//!     fn allocate(&mut self, size: u64, _unused: Range<u64>) -> Option<Range<u64>> {
//!         self.free.take().filter(|free| free.end - free.start >= size)
//!     }
//!
//!     fn collect(&mut self, heap: &Snapshot) {
//!         let mut grey: Vec<_> = heap.roots().collect();
//!         while let Some(object) = grey.pop() {
//!             if object.mark() {
//!                 grey.extend(object.references());
//!             }
//!         }
//!         let mut top = 0;
//!         for object in heap.objects().filter(|object| object.is_kept()) {
//!             top = if object.is_pinned() { object.offset() } else { top };
//!             object.move_to(top);
//!             top += object.size();
//!         }
//!         self.free = Some(top..heap.size());
//!     }
//! }
//!
//! let program = ilbox::Program::assemble("
//!     .method static void Main() {
//!         .locals (int32 i, object last)
//!         again: ldloc i  box int32  stloc last
//!         ldloc i  ldc.i4.1  add  dup  stloc i  ldc.i4 100  blt again
//!         ret
//!     }")?;
//! let mut options = ilbox::Options::default();
//! (options.collector, options.heap_limit) = (ilbox::Collector::custom::<Slider>(), 240);
//! let run = program.run(&options);
//!
//! assert_eq!((run.outcome?, run.statistics.collections[0], run.statistics.bytes_copied), (0, 10, 240));
//! # Ok::<(), ilbox::Error>(())
//! ```
//!
//! A mistake ends the run with [`ErrorKind::Collector`](crate::ErrorKind::Collector), and a message such as
//! ``#12 was freed, but `list` in Program::Main reaches it``. `examples/collector.rs` is a whole program to start from.

pub use ilbox_tools::{Algorithm, Custom, Object, Snapshot};
