//! What a run is given.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use ilbox_dotnet::Assemblies;
use ilbox_dotnet::system::Journal;
use ilbox_heap::HeapOptions;

/// How finely allocations are told apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Attribution {
    /// By the instruction that allocates. This costs nothing.
    #[default]
    Instruction,
    /// Within the class library, also by the program's instruction that led there.
    UserLine,
    /// By the whole chain of calls.
    CallStack,
    /// The same, and by the instruction that makes each of the program's calls.
    CallLines,
}

impl Attribution {
    pub(crate) fn keeps_stacks(self) -> bool {
        matches!(self, Self::CallStack | Self::CallLines)
    }
}

/// The time that .NET's own library is told. The built-in library's is always real.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Clock {
    /// It starts at a fixed date, advances as the program runs, and jumps when every thread waits. So runs repeat,
    /// and waiting takes no time.
    #[default]
    Virtual,
    /// The machine's. Whatever depends on it may differ from run to run, the order of threads included.
    Real,
}

/// How to run a program.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Sizes and checks of the heap.
    pub heap: HeapOptions,
    /// How methods are lowered. Steps are counted if `max_steps` is set.
    pub lowering: ilbox_compile::Options,
    /// A method or a loop gets machine code once it has been interpreted so often. With `None` none does.
    pub hot_after: Option<u32>,
    /// How finely sites are split.
    pub attribution: Attribution,
    /// The most calls and backward branches.
    pub max_steps: Option<u64>,
    /// Ends the run once it is set. Nothing may clear it.
    pub interrupt: Option<Arc<AtomicBool>>,
    /// The method to start at, in place of `.entrypoint`: `Main` or `Program::Main`.
    pub entry: Option<String>,
    /// What `Main` receives.
    pub arguments: Vec<String>,
    /// Where the class library and the program's other assemblies come from.
    pub assemblies: Assemblies,
    /// The time that the program is told.
    pub clock: Clock,
    /// Records what the operating system says, or replays what it said to an earlier run.
    pub journal: Option<Journal>,
}

impl Options {
    pub(crate) fn effective_lowering(&self, has_threads: bool) -> ilbox_compile::Options {
        let ilbox_compile::Options { fuse, join, observe, .. } = self.lowering;
        let (fuse, join) = (fuse && !observe, join && !observe && !self.heap.is_watched());
        let (count_steps, count_ticks) = (self.max_steps.is_some(), has_threads);
        let take_notes = cfg!(has_jit) && self.hot_after.is_some() && !observe && !self.heap.is_watched();
        ilbox_compile::Options { take_notes, count_steps, count_ticks, fuse, join, ..self.lowering }
    }
}
