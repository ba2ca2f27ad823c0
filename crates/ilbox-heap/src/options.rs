//! What the user of a heap may choose.

use std::sync::{LazyLock, OnceLock};
use std::time::{Duration, Instant};

use crate::Collector;

/// The gen 0 budget unless another is chosen. It is the same on every machine, so that runs repeat.
pub const DEFAULT_GEN0_SIZE: usize = 4 << 20;
/// The heap limit unless another is chosen: room for the longest `byte[]`, yet a stop for a runaway program.
pub const DEFAULT_HEAP_LIMIT: u64 = 4 << 30;

/// Tells the time since some fixed moment. It times pauses and the program's `Stopwatch`. No count depends on it.
pub type Clock = fn() -> Duration;

static LENT_CLOCK: OnceLock<Clock> = OnceLock::new();

/// Makes this the default clock for the rest of the process, unless another was lent first.
pub fn lend_clock(clock: Clock) {
    LENT_CLOCK.get_or_init(|| clock);
}

/// How a [`Heap`](crate::Heap) behaves.
#[derive(Clone, Copy, Debug)]
pub struct HeapOptions {
    /// What collects it.
    pub collector: Collector,
    /// The generational collector starts when an allocation would take gen 0 past this many bytes.
    pub gen0_size: usize,
    /// The most bytes that objects may take. `None` means [`DEFAULT_HEAP_LIMIT`].
    pub limit: Option<u64>,
    /// The limit also counts the generational collector's copy reserve and gaps, as it always does any other's.
    pub counts_reserve: bool,
    /// Reports each object's [`Life`](crate::Life). The program then owes the heap what `watch.rs` lists.
    pub measures_lifetimes: bool,
    /// Counts the stores that [`Heap::watch_write`](crate::Heap::watch_write) is told of.
    pub counts_stores: bool,
    /// Collects gen 0 at every allocation, gen 1 at every 8th and gen 2 at every 64th, and fills freed
    /// memory with [`POISON`](crate::POISON).
    pub stress: bool,
    /// Checks the heap before and after every collection.
    pub verify: bool,
    /// Whether a managed pointer may aim at the heap's free space, as unsafe code can make it. A collection ignores
    /// such a pointer either way, but without this, verification takes it for the sign of a missed root.
    pub stray_pointers: bool,
    /// By default the system's. A browser has none that Rust can read, so there it stands still until one is
    /// [lent](lend_clock).
    pub clock: Clock,
}

impl HeapOptions {
    /// Whether the heap must hear of writes before they happen.
    pub fn is_watched(&self) -> bool {
        self.measures_lifetimes || self.counts_stores
    }
}

impl Default for HeapOptions {
    fn default() -> HeapOptions {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        let clock: Clock = if cfg!(target_os = "unknown") { || Duration::ZERO } else { || START.elapsed() };
        HeapOptions {
            collector: Collector::Generational,
            gen0_size: DEFAULT_GEN0_SIZE,
            limit: None,
            counts_reserve: false,
            measures_lifetimes: false,
            counts_stores: false,
            stress: false,
            verify: false,
            stray_pointers: false,
            clock: LENT_CLOCK.get().copied().unwrap_or(clock),
        }
    }
}
