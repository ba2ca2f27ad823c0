//! The interpreter's core: the only code outside the heap that touches raw memory.
//!
//! `interpret.rs` is the loop, and handles what is common. For anything else it steps out to `slow_path.rs`,
//! which may compile, collect or throw, and then it is entered again.
//!
//! # What the `unsafe` code here relies on
//!
//! - *Verified*: the op that is running comes from `ilbox-compile`, whose promises are listed there. So its
//!   slots lie in the frame and hold the kinds that it expects.
//! - *Linked*: each id in an op has a record in [`Links`], since linking follows every compilation.
//! - *Current*: the collector runs only inside `allocate.rs`, and updates every slot in the stack maps. A
//!   reference that was read from a slot since then is good.

mod allocate;
mod arrays;
mod binding_call;
mod binding_text;
mod binding_values;
mod blocks;
mod calls;
mod casts;
mod delegates;
mod immortal;
mod inspect;
mod interpret;
mod joins;
mod link;
mod method_table;
mod raise;
mod registers;
mod roots;
mod sites;
mod slots;
mod slow_path;
mod stack;
mod statics;
mod unwind;

use std::ops::ControlFlow;
use std::sync::Arc;

use ilbox_compile::{Compiler, Symbols};
use ilbox_heap::{Heap, HeapStats};
use ilbox_il::{KnownMethod, Module};
use ilbox_types::{MethodId, TypeId, TypeSystem};

use crate::entry::{check_signature, entry_point};
use crate::fault::{Fault, Faulty};
use crate::library::LibraryState;
use crate::{Cause, Console, Options, Stop, type_system};
use blocks::Blocks;
use link::Links;
use method_table::MethodTables;
use raise::InFlight;
use registers::Handover;
use stack::Stack;
use statics::Statics;

pub(crate) use arrays::Dimension;
pub(crate) use binding_call::BindingCall;
pub(crate) use binding_values::Values;
pub use blocks::{BlockClass, MAX_BLOCKS_PER_COPY};
pub use inspect::{BlockView, FrameView, Holder, Inspector, ObjectView, Observer, RootView, ValueView};
pub use sites::{Callers, MAX_CALL_PATHS, MAX_CALLERS, SiteCount};
pub use stack::{MAX_CALL_DEPTH, STACK_BYTES};

/// One program, with its own heap.
pub struct Vm<'io> {
    stack: Stack,
    // The heap points at method tables, so it is dropped before them.
    heap: Heap,
    links: Links,
    statics: Statics,
    tables: MethodTables,
    steps_left: u64,
    instructions_unobserved: u64,
    observer: Option<&'io mut dyn Observer>,
    types: TypeSystem,
    symbols: Symbols,
    compiler: Compiler,
    in_flight: InFlight,
    blocks: Blocks,
    process: LibraryState,
    console: Console<'io>,
    options: Options,
}

impl<'io> Vm<'io> {
    /// Gets ready to run a module.
    ///
    /// # Errors
    /// If the system has no room for the VM's stack.
    pub fn new(module: Arc<Module>, options: Options, console: Console<'io>) -> Result<Self, Stop> {
        let mut lowering = options.lowering;
        lowering.count_steps = options.max_steps.is_some();
        lowering.fuse &= !lowering.observe;
        lowering.join &= !lowering.observe;
        Ok(Self {
            stack: Stack::new().map_err(Cause::Io)?,
            heap: Heap::new(options.heap),
            links: Links::default(),
            statics: Statics::new().map_err(Cause::Io)?,
            tables: MethodTables::default(),
            steps_left: options.max_steps.unwrap_or(u64::MAX),
            instructions_unobserved: 0,
            observer: None,
            types: type_system(module),
            symbols: Symbols::default(),
            compiler: Compiler::new(lowering),
            in_flight: InFlight::default(),
            blocks: Blocks::default(),
            process: LibraryState::default(),
            console,
            options,
        })
    }

    /// Runs the entry point, and gives the exit code.
    ///
    /// # Errors
    /// If the program has no entry point, or stops for any reason but `Environment.Exit`.
    pub fn run_main(&mut self) -> Result<i32, Stop> {
        let main = entry_point(&mut self.types, self.options.entry.as_deref()).map_err(Cause::Refused)?;
        let returns_code = self.types.method(main).def.sig.returns != ilbox_il::TypeSig::Void;
        match self.run(main) {
            Ok(result) => Ok(if returns_code { result as i32 } else { self.process.exit_code }),
            Err(stop) => match *stop.cause {
                Cause::Exit(code) => Ok(code),
                _ => Err(stop),
            },
        }
    }

    /// Runs a method that could be an entry point, and gives the bits of its result. The heap and the
    /// statics are as the last run left them.
    ///
    /// # Errors
    /// If it cannot be an entry point, or stops for any reason.
    pub fn run(&mut self, method: MethodId) -> Result<i64, Stop> {
        check_signature(&mut self.types, method).map_err(Cause::Refused)?;
        let mut progress = self.start(method);
        loop {
            while let Err(fault) = progress {
                progress = match fault {
                    Fault::Stop(cause) => {
                        // Both come from a call of the library's, where the stack maps hold.
                        if matches!(*cause, Cause::Exit(_)) || self.in_flight.is_described {
                            self.show_end();
                        }
                        return Err(self.stop(*cause));
                    }
                    fault => self.raise(fault, method),
                };
            }
            // SAFETY: whatever succeeded last left the stack at a verified op, with its frame in order.
            progress = match unsafe { self.interpret() } {
                Handover::Halt => return Ok(self.finish()),
                Handover::Trap(trap) => Err(trap.into()),
                // SAFETY: the loop stopped just after fetching the op, before changing anything.
                Handover::Slow => unsafe { self.run_slowly() },
            };
        }
    }

    fn start(&mut self, method: MethodId) -> Faulty {
        self.stack.clear();
        self.in_flight.is_described = false;
        self.types.load(self.types.method(method).owner)?;
        let entry = self.entry_of_method(method)?;
        let takes_arguments = !self.types.method(method).def.sig.params.is_empty();
        let arguments = takes_arguments.then(|| self.command_line()).transpose()?;
        // SAFETY: the method is static, and its one parameter, if it has one, is a `string[]`.
        unsafe { self.stack.start(entry, arguments) };
        Ok(())
    }

    fn finish(&mut self) -> i64 {
        // SAFETY: the first frame has just returned.
        unsafe { self.stack.restore_first(|callee| self.links.entries[usize::from(callee)]) };
        self.show_end();
        self.stack.clear();
        self.stack.result()
    }

    fn show_end(&mut self) {
        let _ = self.show(None, |observer, program| {
            observer.at_return(program);
            ControlFlow::Continue(())
        });
    }

    /// Shows the program to `observer` from now on.
    pub fn observe(&mut self, observer: &'io mut dyn Observer) {
        self.observer = Some(observer);
    }

    /// Renews the step limit, if the VM was made with one.
    pub fn allow_steps(&mut self, steps: u64) {
        self.steps_left = steps;
    }

    /// For finding methods and loading types.
    pub fn types_mut(&mut self) -> &mut TypeSystem {
        &mut self.types
    }

    /// Ends the program, and keeps the types that name what it did.
    pub fn into_types(self) -> TypeSystem {
        self.types
    }

    /// The heap's own count of the bytes that it has handed out.
    pub fn allocated_bytes(&self) -> u64 {
        self.heap.allocated_bytes()
    }

    /// The collector's totals.
    pub fn heap_stats(&self) -> HeapStats {
        self.heap.stats()
    }

    /// A method through which the VM runs managed code.
    fn runtime_method(&mut self, known: KnownMethod, generic_args: &[TypeId]) -> Faulty<MethodId> {
        let owner = self.types.known_type(known.owner(), &[])?;
        let method = self.types.known_method(owner, known);
        let method = method.ok_or_else(|| Fault::invalid(format!("the class library lacks {known:?}")))?;
        Ok(self.types.instantiate_method(method, generic_args)?)
    }
}
