//! Compiles bytecode to machine code, with Cranelift.
//!
//! A *unit* is the machine code for one method, from its start or from the head of a loop, with the methods that it has
//! inlined. It is a faster way to do what the interpreter's loop does, and like the loop it never collects or throws.
//!
//! While units run, a slot's value may be in a register, and a frame may have no record. When a unit meets anything
//! that it cannot do, it *leaves*: it has the VM put its frames in order, by an [`Exit`], and returns. So does each
//! unit that called it. The interpreter then finds every frame as it would have made it, and goes on. So the collector,
//! the unwinder and the scheduler know nothing of machine code, and a unit may *guess* that whatever has not happened
//! so far never will.
//!
//! `analysis/` finds what does not depend on the caller, such as which slots are live. `translate/` writes Cranelift's
//! instructions. All that either asks of the VM is in `runtime.rs`.

mod analysis;
mod emitter;
mod exit;
mod listing;
mod memory;
mod runtime;
mod shared;
mod stubs;
mod tidy;
mod translate;

use std::io;

use cranelift_codegen::Context;
use cranelift_codegen::control::ControlPlane;
use cranelift_codegen::isa::OwnedTargetIsa;
use cranelift_codegen::settings::{self, Configurable};
use ilbox_compile::CalleeId;

use analysis::Analyses;
use memory::{CodeMemory, Generated};
use stubs::Stubs;

pub use exit::{Exit, Position, Reason, Source, Trap};
pub use listing::{Instruction, Purpose};
pub use runtime::{
    Aim, Allocation, Bound, Class, Door, Helper, Intrinsic, Layout, Records, Runtime, StackBlock,
    TableOffsets, Target,
};
pub use shared::{Lookups, Question, Shared};

/// So many of a call's first slots are passed in registers. The rest lie in the callee's frame.
const REGISTER_ARGUMENTS: usize = 4;

/// The most frames in one unit.
pub const MAX_INLINE_DEPTH: usize = 10;

/// A unit whose frames have more slots than this looks at [`Shared::slots_ceiling`] before it calls.
pub const SMALL_UNIT_SLOTS: usize = 128;

/// Where a unit starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Start {
    /// At a call. It gives a result of one slot in a register, and a larger one at the start of its frame.
    Call,
    /// At an op of a frame that the interpreter has been running. It leaves the return to the interpreter.
    At(u32),
}

/// What to compile.
#[derive(Clone, Copy, Debug)]
pub struct Request {
    /// The method.
    pub callee: CalleeId,
    /// Where in it.
    pub start: Start,
    /// Leave out whatever has not happened so far.
    pub may_guess: bool,
    /// The number of the unit's first exit.
    pub first_exit: u32,
}

/// A compiled unit.
#[derive(Debug)]
pub struct Unit {
    /// The address of its machine code, whose four low bits are 0.
    pub code: u64,
    /// Its ways out, by number.
    pub exits: Vec<Exit>,
}

/// Why a method stays interpreted.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    /// Compiling it would take too long.
    #[error("it is too large to compile")]
    TooLarge,
    /// What one walk over it learns makes the next assume too much again, and so on.
    #[error("its loops are too intricate to compile")]
    Unsettled,
    /// Cranelift has no back end for this machine, or needs an instruction that it lacks.
    #[error("Cranelift cannot compile for this machine: {0}")]
    Machine(String),
    /// It is a fault of the JIT's.
    #[error("it could not be compiled: {0}")]
    Fault(String),
    /// The system refuses executable memory. No earlier unit may run either.
    #[error("the system gives no memory for machine code: {0}")]
    Memory(#[from] io::Error),
}

/// Compiles the units of one VM, and owns their machine code.
pub struct Jit {
    isa: OwnedTargetIsa,
    context: Context,
    layout: Layout,
    stubs: Stubs,
    analyses: Analyses,
    memory: CodeMemory,
}

impl Jit {
    /// # Errors
    /// If Cranelift has no back end for this machine, or the system has no executable memory.
    pub fn new(layout: Layout) -> Result<Self, Refusal> {
        let backend = |error: &dyn ToString| Refusal::Machine(error.to_string());
        let mut flags = settings::builder();
        let verifies = if cfg!(debug_assertions) { "true" } else { "false" };
        let chosen = [
            ("opt_level", "speed"),
            ("enable_verifier", verifies),
            ("machine_code_cfg_info", "true"),
            ("unwind_info", "false"),
            ("enable_probestack", "true"),
            ("probestack_strategy", "inline"),
            ("preserve_frame_pointers", "true"),
        ];
        chosen.into_iter().try_for_each(|(name, value)| flags.set(name, value)).map_err(|it| backend(&it))?;
        let isa = cranelift_native::builder().map_err(|it| backend(&it))?;
        let isa = isa.finish(settings::Flags::new(flags)).map_err(|it| backend(&it))?;
        if isa.pointer_bits() != 64 {
            return Err(backend(&"this machine's pointers do not have 64 bits"));
        }
        let host = isa.default_call_conv();
        let (analyses, memory) = Default::default();
        let mut jit =
            Self { isa, context: Context::new(), layout, stubs: Stubs::default(), analyses, memory };
        stubs::enter(&mut jit.context.func, host);
        jit.stubs.enter = jit.install()?;
        stubs::call_gently(&mut jit.context.func, host, &layout);
        jit.stubs.call_gently = jit.install()?;
        stubs::barrier(&mut jit.context.func, &layout, jit.stubs.call_gently);
        jit.stubs.barrier = jit.install()?;
        Ok(jit)
    }

    /// The address of an `extern "C" fn(code, frame, result: *mut u64) -> u64` that runs a unit on a frame. It gives 0
    /// if the method has returned, and otherwise every unit has left.
    pub fn entrance(&self) -> u64 {
        self.stubs.enter
    }

    /// Compiles a unit. None may be running.
    ///
    /// # Errors
    /// If the method must stay interpreted.
    pub fn compile(&mut self, runtime: &mut dyn Runtime, request: Request) -> Result<Unit, Refusal> {
        let exits = self.translate(runtime, request)?;
        Ok(Unit { code: self.install()?, exits })
    }

    /// Compiles a unit only to show it.
    ///
    /// # Errors
    /// As for [`Self::compile`].
    pub fn list(&mut self, runtime: &mut dyn Runtime, request: Request) -> Result<Vec<Instruction>, Refusal> {
        self.translate(runtime, request)?;
        self.generate()?;
        Ok(self.context.compiled_code().map(listing::instructions).unwrap_or_default())
    }

    fn translate(&mut self, runtime: &mut dyn Runtime, request: Request) -> Result<Vec<Exit>, Refusal> {
        self.context.clear();
        let (layout, stubs, host) = (&self.layout, self.stubs, self.isa.default_call_conv());
        let mut job = translate::Job { runtime, analyses: &mut self.analyses, layout, stubs, host, request };
        translate::translate(&mut job, &mut self.context.func)
    }

    fn generate(&mut self) -> Result<Generated, Refusal> {
        let compiled = self.context.compile(&*self.isa, &mut ControlPlane::default());
        let compiled = compiled.map_err(|error| Refusal::Fault(format!("{:?}", error.inner)))?;
        if !compiled.buffer.relocs().is_empty() {
            return Err(Refusal::Machine("the processor lacks an instruction".into()));
        }
        let (starts, edges) = compiled.get_code_bb_layout();
        let end_of = |block| starts.get(starts.partition_point(|&it| it <= block)).copied();
        let backwards = edges.iter().filter(|(from, to)| to <= from);
        let loops = backwards.filter_map(|&(from, to)| Some(to..end_of(from)?)).collect();
        Ok(Generated {
            bytes: compiled.code_buffer().to_vec(),
            alignment: compiled.buffer.alignment as usize,
            loops,
        })
    }

    fn install(&mut self) -> Result<u64, Refusal> {
        let code = self.generate()?;
        self.context.clear();
        Ok(self.memory.add(&code)?)
    }
}
