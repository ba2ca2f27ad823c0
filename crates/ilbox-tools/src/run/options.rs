//! How a program is run.

use ilbox_heap::{Collector, DEFAULT_GEN0_SIZE, DEFAULT_HEAP_LIMIT, HeapOptions};
use ilbox_vm::{Attribution, Clock};

use super::Interrupt;
use crate::{Error, ErrorKind};

/// Which code is compiled to machine code. It changes nothing but time.
///
/// Everything is interpreted where Cranelift has no back end, in a build without the feature `jit`, and in a run that
/// is stepped through, measures lifetimes or counts stores.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Jit {
    /// The methods and loops that have run [`Options::hot_after`] times.
    #[default]
    Hot,
    /// None.
    Off,
    /// Every method, at its first call.
    All,
}

/// By then, interpreting a method has taken about as long as compiling it will.
const DEFAULT_HOT_AFTER: u32 = 4000;

/// How to run a program. Start from the default, and set what should differ.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// What `Main` receives.
    pub arguments: Vec<String>,
    /// The method to start at, in place of the `.entrypoint`: `Main` or `Program::Main`.
    pub entry: Option<String>,
    /// What collects the garbage.
    pub collector: Collector,
    /// The bytes that are allocated between collections. Only the generational collector takes another than the
    /// default.
    pub gen0_size: u64,
    /// The most bytes that objects may take. Past it, the program gets an `OutOfMemoryException`. For any collector
    /// but the generational one it is the size of the heap, with its copy reserve and its fragmentation.
    pub heap_limit: u64,
    /// Count the generational collector's copy reserve and gaps towards the limit too.
    pub count_reserve: bool,
    /// Count the stores that pass through the write barrier. It changes no other count, and slows the run.
    pub count_stores: bool,
    /// Fill in [`Run::collections`](crate::Run::collections).
    pub keep_collections: bool,
    /// The most calls and backward branches that the program may take.
    pub max_steps: Option<u64>,
    /// Collect gen 0 at every allocation, gen 1 at every 8th and gen 2 at every 64th.
    pub gc_stress: bool,
    /// Check the heap around every collection.
    pub verify_heap: bool,
    /// Remove the boxes of named types that .NET removes, such as `box int32; unbox.any int32`.
    pub fold_boxes: bool,
    /// Let one bytecode instruction stand for several IL instructions. It changes nothing but speed.
    pub fuse: bool,
    /// Which code is compiled to machine code.
    pub jit: Jit,
    /// With [`Jit::Hot`], how many calls of a method, or rounds of a loop, are interpreted first.
    pub hot_after: u32,
    /// Lets another thread stop the run. Watching for that changes no count, and takes a little time.
    pub interrupt: Option<Interrupt>,
    /// Use the class library of the installed .NET 10, and trust the program as .NET does. Unsafe code then runs, and
    /// can corrupt the calling process. Files and the environment are real. A program that was built from source runs
    /// so whatever this says.
    pub dotnet: bool,
    /// The time that the program is told, on .NET's library.
    pub clock: Clock,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            arguments: Vec::new(),
            entry: None,
            collector: Collector::Generational,
            gen0_size: DEFAULT_GEN0_SIZE as u64,
            heap_limit: DEFAULT_HEAP_LIMIT,
            count_reserve: false,
            count_stores: false,
            keep_collections: false,
            max_steps: None,
            gc_stress: false,
            verify_heap: false,
            fold_boxes: false,
            fuse: true,
            jit: Jit::Hot,
            hot_after: DEFAULT_HOT_AFTER,
            interrupt: None,
            dotnet: false,
            clock: Clock::Virtual,
        }
    }
}

impl Options {
    pub(crate) fn for_vm(&self) -> ilbox_vm::Options {
        ilbox_vm::Options {
            heap: HeapOptions {
                collector: self.collector,
                counts_reserve: self.count_reserve,
                counts_stores: self.count_stores,
                gen0_size: self.gen0_size.try_into().unwrap_or(usize::MAX),
                limit: Some(self.heap_limit),
                stress: self.gc_stress,
                verify: self.verify_heap,
                ..HeapOptions::default()
            },
            lowering: ilbox_compile::Options {
                fuse: self.fuse,
                join: self.fuse,
                fold_boxes: self.fold_boxes,
                ..Default::default()
            },
            hot_after: match self.jit {
                Jit::Hot => Some(self.hot_after),
                Jit::Off => None,
                Jit::All => Some(0),
            },
            max_steps: self.max_steps,
            interrupt: self.interrupt.as_ref().map(|interrupt| interrupt.0.clone()),
            clock: self.clock,
            entry: self.entry.clone(),
            arguments: self.arguments.clone(),
            ..Default::default()
        }
    }

    /// For a run that pauses at each step.
    pub(crate) fn for_stepping(&self, shows_library: bool) -> ilbox_vm::Options {
        let mut options = ilbox_vm::Options { attribution: Attribution::UserLine, ..self.for_vm() };
        (options.lowering.observe, options.lowering.observe_library) = (true, shows_library);
        options
    }
}

/// Refuses a size for gen 0, if one has been chosen for a collector that has no generations.
pub fn check_gen0_size(collector: Collector, is_chosen: bool) -> Result<(), Error> {
    if is_chosen && collector != Collector::Generational {
        let message = format!(
            "the collector `{collector}` has no gen 0, so --gen0-size does not apply; --heap-limit sets the size of its heap"
        );
        return Err(Error::new(ErrorKind::Refused, message));
    }
    Ok(())
}
