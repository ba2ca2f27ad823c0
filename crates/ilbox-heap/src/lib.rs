//! The object heap and garbage collectors of ilbox.
//!
//! Objects are real bytes, laid out as on 64-bit .NET. The heap knows a type only as a [`Shape`], and the
//! program only as a [`Mutator`].
//!
//! To read the source, start with `heap.rs` (allocation) and `collect/mod.rs` (what every collection does).
//! `space/` holds the memory that both work on, and `collectors/` the policy: when to collect, and what moves.
//!
//! # The contract
//!
//! Every `unsafe` function here shares these duties, and its own docs name only the others.
//!
//! - An [`ObjectRef`] is *current*: it came from this heap, and since the last collection, unless a root
//!   carried it across or the object is immortal.
//! - A [`Shape`] outlives the objects that point at it, and does not move.
//! - Each reference field holds null, a current reference or a foreign [`Word`]. Each store to one goes through
//!   [`Heap::store_reference`] or is followed by [`Heap::record_write`]. An object just returned by
//!   [`Heap::try_bump`] is in gen 0 and needs neither.
//!
//! # Example
//!
//! ```
//! use ilbox_heap::*;
//!
//! let boxed_int = Shape::instance(4, &[]);
//! let mut heap = Heap::new(HeapOptions::default());
//! let (mut roots, detail, report) = (vec![Word::NULL], Detail::default(), &mut |_: CollectionEvent| {});
//! // SAFETY: the shape outlives the heap, and the box is read back from its root after the collection.
//! unsafe {
//!     let boxed = heap.allocate((&boxed_int).into(), 0, 0, Mutator { roots: &mut roots, detail, report })?;
//!     boxed.as_ptr().add(PAYLOAD_OFFSET).cast::<i32>().write(42);
//!     roots[0] = boxed.into();
//!
//!     heap.collect(Generation::Gen0, Mutator { roots: &mut roots, detail, report })?;
//!
//!     let moved = roots[0].reference().unwrap();
//!     assert_eq!(heap.generation_of(moved), Some(Generation::Gen1));
//!     assert_eq!(moved.as_ptr().add(PAYLOAD_OFFSET).cast::<i32>().read(), 42);
//! }
//! assert_eq!(heap.allocated_bytes(), 24);
//! # Ok::<(), ilbox_heap::HeapError>(())
//! ```

mod address;
mod barrier;
mod collect;
mod collectors;
mod context;
mod descriptor;
mod events;
mod fast_paths;
mod finalization;
mod generation;
mod handles;
mod headroom;
mod heap;
mod inspect;
mod last_resort;
mod lifetimes;
mod object;
mod options;
mod pages;
mod roots;
mod shape;
mod shortage;
mod space;
mod summary;
mod verify;
mod watch;

pub use address::{Address, NULL_AREA, Word};
pub use barrier::CARD_SIZE;
pub use collectors::{
    Algorithm, BLOCK, Collector, Custom, LINE, LostObject, Mistake, Object, Snapshot, half_size,
};
pub use descriptor::{GcDescriptor, Run, Series};
pub use events::{CollectionEvent, CollectionRecord, Detail, ObjectRecord, Reason};
pub use fast_paths::FastPaths;
pub use finalization::MAX_REREGISTRATIONS;
pub use generation::{Generation, Space, SpaceSizes};
pub use handles::{HandleKind, MAX_HANDLES};
pub use headroom::{Claimant, Growable, NoRoom};
pub use heap::{Heap, HeapError};
pub use inspect::HeapStats;
pub use last_resort::LastResort;
pub use lifetimes::Life;
pub use object::{ObjectRef, POISON};
pub use options::{Clock, DEFAULT_GEN0_SIZE, DEFAULT_HEAP_LIMIT, HeapOptions, lend_clock};
pub use pages::Pages;
pub use roots::{Mutator, RootCounts, RootKind, RootVisitor, Roots};
pub use shape::*;
pub use shortage::Shortage;
pub use space::flat_size;
pub use summary::CollectionSummary;
pub use watch::StoreCounts;
