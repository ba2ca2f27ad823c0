//! How a program is run.

use ilbox_heap::{DEFAULT_GEN0_SIZE, DEFAULT_HEAP_LIMIT, HeapOptions};
use ilbox_vm::{Attribution, Clock};

use super::Interrupt;

/// How to run a program. Start from the default, and set what should differ.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// What `Main` receives.
    pub arguments: Vec<String>,
    /// The method to start at, in place of the `.entrypoint`: `Main` or `Program::Main`.
    pub entry: Option<String>,
    /// The bytes that are allocated between collections.
    pub gen0_size: u64,
    /// The most bytes that objects may take. Past it, the program gets an `OutOfMemoryException`.
    pub heap_limit: u64,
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
    /// Lets another thread stop the run. Watching for that changes no count, and takes a little time.
    pub interrupt: Option<Interrupt>,
    /// Use the class library of the installed .NET 10, and trust the program as .NET does. Unsafe code then runs, and
    /// can corrupt the calling process. Files and the environment are real.
    pub dotnet: bool,
    /// The time that the program is told, if `dotnet` is set.
    pub clock: Clock,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            arguments: Vec::new(),
            entry: None,
            gen0_size: DEFAULT_GEN0_SIZE as u64,
            heap_limit: DEFAULT_HEAP_LIMIT,
            max_steps: None,
            gc_stress: false,
            verify_heap: false,
            fold_boxes: false,
            fuse: true,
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
