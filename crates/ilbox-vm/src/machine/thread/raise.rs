//! Turns faults into exceptions, and an exception that nothing catches into a report.

use ilbox_compile::{CompileError, Problem};
use ilbox_heap::{Heap, ObjectRef};
use ilbox_il::{KnownMethod, KnownType};
use ilbox_library::Throw;
use ilbox_types::MethodId;

use super::trace::{At, TRACE_LENGTH, as_written, located};
use super::{PushedFor, Thread};
use crate::fault::{Fault, Faulty};
use crate::machine::image::{Image, MethodTable};
use crate::{Cause, Finding, Limit, Location, Stop};

/// What is known about the exception that was thrown last, beyond its fields.
#[derive(Default)]
pub struct InFlight {
    /// For the exception that the library is making on the VM's behalf.
    pub pending_message: Option<String>,
    pending_finding: Option<Finding>,
    /// Its identity hash, which follows it when it moves.
    identity: i32,
    finding: Option<Finding>,
    /// The frames that it has left, which a `rethrow` keeps in its trace.
    unwound: Vec<At>,
    /// Where an unhandled exception had been before a task or the like kept it and threw it again.
    pub earlier: Vec<At>,
    /// Where the exception that is being described was thrown, with its type's name.
    unhandled: Option<(Stop, String)>,
    /// The library has finished describing it.
    pub is_described: bool,
    /// Why an `OutOfMemoryException` was last thrown, unless a table of the VM was full.
    shortage: Option<ilbox_heap::Shortage>,
}

impl InFlight {
    pub fn note_frame(&mut self, method: MethodId, instruction: u32, image: &Image) {
        if self.unwound.len() < TRACE_LENGTH && !image.types.is_async_plumbing(method) {
            self.unwound.push((method, instruction));
        }
    }
}

impl Thread {
    /// Starts to throw the exception for a fault of the running op, or of starting `first_method`.
    pub fn raise(
        &mut self,
        fault: Fault,
        first_method: MethodId,
        image: &mut Image,
        heap: &mut Heap,
    ) -> Faulty {
        match fault {
            Fault::Throw(Throw { exception, message }) => {
                let exception =
                    image.types.known_type(exception, &[]).map_err(|error| broken_library(&error))?;
                self.in_flight.pending_message = message;
                let raised = image.upcall(KnownMethod::Raise, &[exception], heap).and_then(|raise| {
                    // SAFETY: the method takes nothing.
                    unsafe { self.push_above(raise, &[], PushedFor::Failure, image) }.map(drop)
                });
                raised.map_err(|fault| match fault {
                    Fault::Problem(problem) => broken_library(&problem),
                    Fault::Compile(error) => broken_library(&error),
                    fault => fault,
                })
            }
            Fault::Problem(problem) => {
                let running = self.frames(image).next();
                let (method, instruction) =
                    running.map_or((first_method, None), |(method, index)| (method, Some(index)));
                let position = Location::of(&image.types, method, instruction).position;
                Err(self.fault_for(&CompileError { problem: *problem, method, instruction, position }, image))
            }
            Fault::Compile(error) => Err(self.fault_for(&error, image)),
            Fault::OutOfMemory(shortage) => {
                self.in_flight.shortage = shortage;
                let spare = image
                    .spare_out_of_memory(heap)
                    .map_err(|_| Cause::no_memory_to("throw an OutOfMemoryException"))?;
                // SAFETY: it is immortal.
                unsafe { self.throw(spare, false, image, heap) }
            }
            Fault::Declined => unreachable!("only a helper of machine code hears of it"),
            stop @ Fault::Stop(_) => Err(stop),
        }
    }

    fn fault_for(&mut self, error: &CompileError, image: &Image) -> Fault {
        let mut finding = Finding::of(&image.types, error);
        if finding.position == Default::default() && finding.source.is_none() {
            // It lies in the library or in a compiler's own code, so the user's line that led there says more.
            let has_place = |at: &Location| !at.in_library && (at.position.line > 0 || at.source.is_some());
            if let Some(user) = self.trace(image).0.into_iter().find(has_place) {
                (finding.position, finding.source) = (user.position, user.source);
            }
        }
        let expects_absence = || {
            let owner = image.types.method(error.method).owner;
            image.types.is_dotnet()
                && (image.types.library_path(owner).is_some()
                    || image.types.added_to(image.types.scope(owner)).is_some())
        };
        // Reflection, and code that the program has loaded itself, may do without an assembly. For the rest, a file
        // that was forgotten is the likelier cause, and no handler should hide that.
        let is_absent = matches!(&error.problem, Problem::Load(it) if it.lacks_assembly) && expects_absence();
        match error.problem.exception().or(is_absent.then_some(KnownType::FileNotFoundException)) {
            Some(exception) => {
                self.in_flight.pending_finding = Some(finding);
                Fault::throw(exception, error.to_string())
            }
            None if error.problem.is_limit() => Cause::Limit(Limit::Size(finding)).into(),
            None => Cause::Refused(finding).into(),
        }
    }

    /// # Safety
    /// `exception` is current.
    pub unsafe fn note_throw(
        &mut self,
        exception: ObjectRef,
        is_rethrown: bool,
        image: &Image,
        heap: &mut Heap,
    ) {
        // SAFETY: a current object has a header.
        let identity = unsafe { heap.identity_hash(exception) };
        let thrower = self.frames(image).next().map(|(method, _)| method);
        let wraps_last = thrower
            .is_some_and(|method| image.types.is_known_method(method, KnownMethod::RunClassConstructor));
        let state = &mut self.in_flight;
        let is_same = std::mem::replace(&mut state.identity, identity) == identity;
        if !is_same && !wraps_last {
            state.finding = state.pending_finding.take();
        }
        if !(is_same && is_rethrown || wraps_last) {
            state.unwound.clear();
        }
    }

    /// Asks the library to describe an exception that has no handler. The run then ends in [`Self::unhandled`].
    ///
    /// # Safety
    /// `exception` is current.
    pub unsafe fn report_unhandled(
        &mut self,
        exception: ObjectRef,
        image: &mut Image,
        heap: &mut Heap,
    ) -> Faulty {
        if self.in_flight.unhandled.is_some() {
            // Describing it has thrown in turn.
            return Err(self.unhandled(None));
        }
        // SAFETY: a current object has a table.
        let name = image.types.type_name(unsafe { MethodTable::of(exception) }.ty);
        let is_spare = image.is_spare_out_of_memory(exception);
        let cause = Cause::Unhandled {
            description: String::new(),
            finding: self.in_flight.finding.take(),
            shortage: self.in_flight.shortage.filter(|_| is_spare),
        };
        let mut stop = self.stop_here(cause, image);
        let unwound = as_written(self.in_flight.unwound.iter().copied(), &image.types);
        stop.trace.splice(0..0, located(unwound, &image.types).0);
        self.in_flight.unhandled = Some((stop, name));

        let describe = image.upcall(KnownMethod::Describe, &[], heap).map_err(|_| self.unhandled(None))?;
        // SAFETY: the method takes one object, and compiling it does not collect.
        let started = unsafe { self.push_above(describe, &[exception.into()], PushedFor::Failure, image) };
        started.map(drop).map_err(|_| self.unhandled(None))
    }

    /// Ends the run, with the exception's description if there is one, and else its type's name.
    pub fn unhandled(&mut self, description: Option<String>) -> Fault {
        if let (Some((_, name)), Some(description)) = (&mut self.in_flight.unhandled, description) {
            *name = description;
            self.in_flight.is_described = true;
        }
        Cause::Unhandled { description: String::new(), finding: None, shortage: None }.into()
    }

    /// The end of the run. Once an exception is unhandled, it is the cause, whatever happens in describing it.
    pub fn stop(&mut self, cause: Cause, image: &Image) -> Stop {
        let Some((mut stop, text)) = self.in_flight.unhandled.take() else {
            return self.stop_here(cause, image);
        };
        if let Cause::Unhandled { description, .. } = &mut *stop.cause {
            *description = text;
        }
        let (earlier, omitted) =
            located(as_written(self.in_flight.earlier.drain(..), &image.types), &image.types);
        stop.trace.splice(0..0, earlier);
        stop.frames_omitted += omitted;
        stop
    }

    fn stop_here(&self, cause: Cause, image: &Image) -> Stop {
        let (trace, frames_omitted) = self.trace(image);
        Stop { trace, frames_omitted, ..cause.into() }
    }
}

/// With no way to make an exception, throwing another would never end.
fn broken_library(error: &dyn std::fmt::Display) -> Fault {
    let problem = Problem::Invalid(format!("the class library cannot make an exception: {error}"));
    Cause::Refused(Finding::new(problem.to_string())).into()
}
