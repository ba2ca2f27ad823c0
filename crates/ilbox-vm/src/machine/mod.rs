//! The VM's core: the only code outside the heap that touches raw memory.
//!
//! A [`Vm`] has four parts, each with its folder. `interpret/` runs ops on them. `binding/` and `blocks/` are the
//! ways to the class library's Rust and to the Blocks extension, `turns/` lets several threads share the VM,
//! `watch/` serves the measuring of lifetimes, and `tier/` leads to machine code. A reader can skip all five.
//!
//! # What the `unsafe` code here relies on
//!
//! - *Verified*: a [`Cursor`](image::Cursor) is made only from [`Verified`] code, whose promises are
//!   listed in that crate. So the running op's slots lie in the frame and hold the kinds that it expects.
//! - *Linked*: each id in an op has a record in the [`Image`], which links a method before it gives out its entry.
//! - *Current*: the collector runs only inside `heap/allocate.rs`, and updates every slot in the stack maps. A
//!   reference that was read from a slot since then is good.

mod between_runs;
mod binding;
mod blocks;
mod heap;
mod host;
mod image;
mod interpret;
mod thread;
#[cfg_attr(not(has_jit), path = "no_tier.rs")]
mod tier;
mod turns;
mod watch;

use std::io;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use ilbox_compile::Verified;
use ilbox_heap::{Collector, Heap, HeapOptions, HeapStats};
use ilbox_il::{KnownMethod, Module, TypeSig};
use ilbox_types::{MethodId, TypeSystem};

use crate::entry_point::{check_signature, entry_point};
use crate::fault::{Fault, Faulty};
use crate::{Cause, Limit, Location, Options, Stop, ThreadId, type_system};
use host::Host;
use image::Image;
use interpret::Handover;
use thread::Thread;
use tier::Tier;
use turns::Turns;

pub(crate) use binding::{BindingCall, Values};
pub use blocks::{BlockClass, MAX_BLOCKS_PER_COPY};
pub(crate) use heap::Dimension;
pub use host::{
    BlockView, Console, FrameView, Held, Holder, Inspector, ObjectView, Observer, RootView, ValueView,
};
pub use image::{Callers, MAX_CALL_PATHS, MAX_CALLERS, SiteCount};
pub use thread::{MAX_CALL_DEPTH, STACK_BYTES};
#[cfg(test)]
pub(crate) use {heap::overlays, image::StandIn};

/// One running program.
pub struct Vm<'io> {
    // Objects point at the image's method tables, so the heap is dropped first.
    heap: Heap,
    image: Image,
    thread: Thread,
    host: Host<'io>,
    turns: Turns,
    tier: Tier,
    /// As [`Inspector::revivals`].
    revivals: u64,
}

impl<'io> Vm<'io> {
    /// Gets ready to run a module.
    ///
    /// # Errors
    /// If the system has no room for the VM's stack.
    pub fn new(module: Arc<Module>, options: Options, console: Console<'io>) -> Result<Self, Stop> {
        Self::with_types(type_system(module, &options.assemblies), options, console)
    }

    /// The same, with the types that an earlier VM has loaded. They hold nothing of its run.
    ///
    /// # Errors
    /// As for [`Self::new`].
    pub fn with_types(types: TypeSystem, options: Options, console: Console<'io>) -> Result<Self, Stop> {
        let no_room = |error: io::Error| {
            Cause::Io(io::Error::new(
                error.kind(),
                format!("the system gives ilbox too little memory to start: {error}"),
            ))
        };
        let heap = Heap::new(HeapOptions { stray_pointers: types.is_dotnet(), ..options.heap });
        let thread = if types.is_dotnet() { Thread::beside_others(ThreadId::MAIN) } else { Thread::new() };
        let mut thread = thread.map_err(no_room)?;
        thread.steps_left = options.max_steps.unwrap_or(u64::MAX);
        let mut image = Image::new(types, &options).map_err(no_room)?;
        image.use_thread_statics(&thread);
        let (turns, tier) = Default::default();
        Ok(Self { heap, image, thread, host: Host::new(options, console), turns, tier, revivals: 0 })
    }

    /// Runs the entry point, and gives the exit code.
    ///
    /// # Errors
    /// If the program has no entry point, or stops for any reason but `Environment.Exit`.
    pub fn run_main(&mut self) -> Result<i32, Stop> {
        let types = &mut self.image.types;
        let main = entry_point(types, self.host.options.entry.as_deref()).map_err(Cause::Refused)?;
        let returns_code = types.method(main).def.sig.returns != TypeSig::Void;
        let outcome = self.run(main).and_then(|result| {
            if returns_code {
                self.host.library.exit_code = result as i32;
            }
            self.shut_down()
        });
        match outcome {
            Ok(()) => Ok(self.host.library.exit_code),
            Err(stop) => match *stop.cause {
                Cause::Exit(code) => Ok(code),
                _ => Err(stop),
            },
        }
    }

    /// Lets .NET's own library wait for the foreground threads, and then raise `ProcessExit`. For the observer, the
    /// program has ended between the two.
    fn shut_down(&mut self) -> Result<(), Stop> {
        if self.are_others_in_foreground() {
            self.run_upcall(KnownMethod::OutliveMain)?;
        }
        self.host.observer = None;
        self.run_upcall(KnownMethod::Shutdown)
    }

    fn run_upcall(&mut self, known: KnownMethod) -> Result<(), Stop> {
        let types = &mut self.image.types;
        let upcall = types.is_dotnet().then(|| types.upcall(known).ok()?).flatten();
        upcall.map_or(Ok(()), |method| self.run(method).map(drop))
    }

    fn are_others_in_foreground(&self) -> bool {
        let scheduler = &self.turns.scheduler;
        scheduler.foreground_threads() > usize::from(!scheduler.is_background(ThreadId::MAIN))
    }

    /// Runs a method that could be an entry point, and gives the bits of its result. The heap and the
    /// statics are as the last run left them, and so are the other threads, which get their turns meanwhile.
    ///
    /// # Errors
    /// If it cannot be an entry point, or stops for any reason.
    pub fn run(&mut self, method: MethodId) -> Result<i64, Stop> {
        check_signature(&mut self.image.types, method).map_err(Cause::Refused)?;
        // SAFETY: its signature has just been checked.
        let mut progress = unsafe {
            self.thread.start(method, &self.host.options.arguments, &mut self.image, &mut self.heap)
        };
        let (interrupt, is_watched) =
            (self.host.options.interrupt.clone(), self.host.options.heap.is_watched());
        loop {
            while let Err(fault) = progress {
                self.host.refusals += u64::from(matches!(fault, Fault::OutOfMemory(Some(_))));
                progress = match fault {
                    Fault::Stop(cause) => return Err(self.stop(*cause)),
                    fault => self.thread.raise(fault, method, &mut self.image, &mut self.heap),
                };
            }
            // SAFETY: whatever succeeded last left the stack at a verified op, with its frame in order.
            let handover = unsafe {
                match &interrupt {
                    _ if is_watched => self.interpret_watching(interrupt.as_deref()),
                    None => Some(self.interpret()),
                    Some(interrupt) => self.interpret_until(interrupt),
                }
            };
            progress = match handover {
                None => Err(Cause::Interrupted.into()),
                Some(Handover::Halt) if self.thread.id == ThreadId::MAIN => break,
                Some(Handover::Halt) => self.end_thread(),
                Some(Handover::Trap(trap)) => Err(trap.into()),
                // SAFETY: the loop stopped just after fetching the op, before changing anything.
                Some(Handover::Slow) => unsafe { self.run_slowly() },
            };
        }
        // SAFETY: the first frame has just returned.
        unsafe { self.thread.stack.restore_first(&self.image) };
        if !self.are_others_in_foreground() {
            self.show_end();
        }
        self.thread.stack.clear();
        Ok(self.thread.stack.result())
    }

    fn stop(&mut self, cause: Cause) -> Stop {
        // Each of these comes where the stack maps hold.
        let is_deadlock = matches!(cause, Cause::Deadlock | Cause::PartialDeadlock);
        if is_deadlock || matches!(cause, Cause::Exit(_)) || self.thread.in_flight.is_described {
            self.show_end();
        }
        self.end_lifetimes(true);
        let stop = self.thread.stop(cause, &self.image);
        let is_main = self.thread.id == ThreadId::MAIN;
        // A program that hangs behind a timer runs out of steps in the pool's own code.
        let is_idle = !is_main && stop.trace.iter().all(|frame| frame.in_library);
        if is_deadlock || is_idle && matches!(*stop.cause, Cause::Limit(Limit::Steps(_))) {
            return Stop { waiting: Some(self.waiting().into()), ..Stop::from(*stop.cause) };
        }
        Stop { thread: (!is_main).then(|| self.turns.scheduler.name(self.thread.id)), ..stop }
    }

    /// Shows the program to the observer, if there is one. `observation` is the running op, if that is an `Observe`.
    fn show<T>(
        &mut self,
        observation: Option<u32>,
        to: impl FnOnce(&mut dyn Observer, &mut Inspector<'_, 'io>) -> ControlFlow<(), T>,
    ) -> Faulty<Option<T>> {
        let Some(observer) = self.host.observer.take() else { return Ok(None) };
        let answer = to(observer, &mut Inspector { vm: self, observation });
        self.host.observer = Some(observer);
        answer.continue_value().map(Some).ok_or_else(|| Cause::Observer.into())
    }

    fn show_end(&mut self) {
        // SAFETY: the end is shown only where the stack maps hold.
        unsafe { self.watch_frames() };
        self.end_lifetimes(false);
        self.show_return();
    }

    fn show_return(&mut self) {
        let _ = self.show(None, |observer, program| {
            observer.at_return(program);
            ControlFlow::Continue(())
        });
    }

    /// Shows the program to `observer` from now on.
    pub fn observe(&mut self, observer: &'io mut dyn Observer) {
        self.host.observer = Some(observer);
    }

    /// Where the user's own code first read a `Stopwatch` that shows virtual time.
    pub fn virtual_stopwatch_read_at(&self) -> Option<&Location> {
        self.turns.stopwatch_read_at.as_ref()
    }

    /// For finding methods and loading types.
    pub fn types_mut(&mut self) -> &mut TypeSystem {
        &mut self.image.types
    }

    /// Ends the program, and keeps the types that name what it did.
    pub fn into_types(self) -> TypeSystem {
        self.image.types
    }

    /// Every site so far, by its number in object headers. Many have allocated nothing.
    pub fn sites(&self) -> impl Iterator<Item = SiteCount> {
        self.image.site_counts()
    }

    /// The methods that have been compiled so far.
    pub fn code(&self) -> impl Iterator<Item = &Verified> {
        self.image.all_code()
    }

    /// The heap's own count of the bytes that it has handed out.
    pub fn allocated_bytes(&self) -> u64 {
        self.heap.allocated_bytes()
    }

    /// The collector's totals.
    pub fn heap_stats(&self) -> HeapStats {
        self.heap.stats()
    }

    /// What collects its heap.
    pub fn collector(&self) -> Collector {
        self.host.options.heap.collector
    }

    /// The time since the VM was made.
    pub fn age(&self) -> Duration {
        self.heap.age()
    }

    /// How many `OutOfMemoryException`s the heap has caused.
    pub fn refusals(&self) -> u64 {
        self.host.refusals
    }

    /// Whether the system had too little memory to measure every lifetime.
    pub fn has_lost_lifetimes(&self) -> bool {
        self.host.has_lost_lifetimes
    }
}
