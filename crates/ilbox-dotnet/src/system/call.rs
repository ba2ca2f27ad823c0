//! Serves one call: here, from the journal, or by the native function.
#![allow(unsafe_code)]

use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use super::hashing::Hashes;
use super::held::{self, Held};
use super::journal::{Entry, Journal};
use super::native::Function;
use super::outputs::{self, Footprint, Lent};
use super::random::Random;
use super::row::{Effect, Param, Resource, Returns, Service};
use super::{Leaf, SystemError, table};

/// The operating system, as one run of a program sees it.
///
/// Dropping it frees the native memory that the run kept. Open files and the current folder are put back
/// then too, unless a journal keeps them for later runs.
#[derive(Debug)]
pub struct System {
    runtime_folder: PathBuf,
    functions: FxHashMap<&'static str, Function>,
    releasers: FxHashMap<Resource, Function>,
    /// The thread's own would not survive the interpreter's work between a call and the question about it.
    errno: i32,
    random: Random,
    hashes: Hashes,
    held: Held,
    journal: Option<Journal>,
    /// How many of the journal's calls this run has passed.
    position: usize,
    lent: Lent,
}

impl System {
    /// Starts a run on the runtime in `runtime_folder`, whose libraries are loaded when first needed.
    pub fn new(runtime_folder: &Path, journal: Option<Journal>) -> System {
        System {
            // The program may have changed the current folder by then.
            runtime_folder: std::path::absolute(runtime_folder).unwrap_or_else(|_| runtime_folder.into()),
            functions: FxHashMap::default(),
            releasers: FxHashMap::default(),
            errno: 0,
            random: Random::default(),
            hashes: Hashes::default(),
            held: Held::default(),
            journal,
            position: 0,
            lent: Lent::default(),
        }
    }

    /// Calls `leaf`, or replays it. Only the bits of the function's declared type count in the result.
    ///
    /// # Errors
    /// The function cannot be loaded, the arguments do not suit it, the run differs from the recorded one,
    /// or the journal is full. The function has then not been called.
    ///
    /// # Safety
    /// The runtime folder holds an installed .NET 10. The arguments are valid for the C function: each
    /// pointer is the address of pinned or native memory of the size that it needs. What the run acquires
    /// here it releases only here, and does not use after this `System` is dropped.
    pub unsafe fn call(&mut self, leaf: Leaf, arguments: &[i64]) -> Result<i64, SystemError> {
        check(leaf, arguments)?;
        match leaf.row.service {
            Service::Zero => {}
            Service::GetErrno => return Ok(self.errno.into()),
            Service::SetErrno => self.errno = arguments[0] as i32,
            Service::Random { buffer, success } => {
                let bytes = self.random.bytes(outputs::length(arguments[buffer + 1] as i32));
                // SAFETY: the buffer is as long as its caller says.
                unsafe { outputs::write(arguments[buffer], &bytes) };
                return Ok(success.into());
            }
            // SAFETY: the caller's promise.
            Service::Hash(step) => return Ok(unsafe { self.hashes.serve(step, arguments) }.unwrap_or(0)),
            // SAFETY: the argument points at a GUID.
            Service::Guid => unsafe { outputs::write(arguments[0], &self.random.guid()) },
            Service::Outside if self.journal.is_some() => {
                // SAFETY: the caller's promise.
                return unsafe { self.call_once(leaf, arguments) };
            }
            Service::Mapping if self.journal.is_some() => return Err(SystemError::Mapping),
            Service::Outside | Service::Pure | Service::Mapping => {
                // SAFETY: the caller's promise.
                return unsafe { self.call_native(leaf, arguments, None) };
            }
        }
        Ok(0)
    }

    /// Gives back a number that differs from run to run, or what an earlier run had in its place.
    ///
    /// # Errors
    /// The run differs from the recorded one, or the journal is full.
    pub fn repeat(&mut self, name: &'static str, number: i64) -> Result<i64, SystemError> {
        let Some(journal) = &self.journal else { return Ok(number) };
        let mut record = journal.lock();
        let recorded = record.answer(self.position, name, &[])?.map(|entry| entry.result);
        if recorded.is_none() {
            let (inputs, outputs) = Default::default();
            record.append(Entry { function: name, inputs, result: number, errno: self.errno, outputs });
        }
        self.position += 1;
        Ok(recorded.unwrap_or(number))
    }

    /// Replays the call if an earlier run got this far, and else makes and records it.
    ///
    /// # Safety
    /// As for [`System::call`].
    unsafe fn call_once(&mut self, leaf: Leaf, arguments: &[i64]) -> Result<i64, SystemError> {
        let journal = self.journal.clone().expect("only a run with a journal records");
        let mut record = journal.lock();
        // SAFETY: the arguments are valid throughout this call.
        let footprint = unsafe { Footprint::of(leaf.row, arguments) };
        let result = if let Some(entry) = record.answer(self.position, leaf.name(), &footprint.inputs)? {
            // SAFETY: `answer` has compared the function and the inputs.
            unsafe { self.replay(leaf, arguments, &footprint, entry) }?
        } else {
            // SAFETY: the caller's promise.
            let result = unsafe { self.call_native(leaf, arguments, Some(&mut record.held)) }?;
            // SAFETY: that was the call.
            let outputs = unsafe { footprint.capture(leaf.row.returns, result) };
            let inputs = footprint.inputs.into();
            record.append(Entry { function: leaf.name(), inputs, result, errno: self.errno, outputs });
            result
        };
        self.position += 1;
        Ok(result)
    }

    /// # Safety
    /// As for [`System::call`], and `entry` is of the same function with the same inputs.
    unsafe fn replay(
        &mut self,
        leaf: Leaf,
        arguments: &[i64],
        footprint: &Footprint,
        entry: &Entry,
    ) -> Result<i64, SystemError> {
        // SAFETY: the caller's promise.
        let pieces = unsafe { footprint.deliver(&entry.outputs, entry.result, &mut self.lent) };
        let result = match leaf.row.returns {
            _ if entry.result == 0 => 0,
            Returns::Nothing | Returns::Small | Returns::Word => entry.result,
            Returns::FirstArgument => arguments[0],
            Returns::LentText | Returns::LentWideTexts => self.lent.text(&pieces[0]),
            Returns::LentTexts => self.lent.texts(pieces),
            // SAFETY: any size is valid, and the new memory has room for the text.
            Returns::OwnedText => unsafe {
                let copy = self.call_native(table::allocator(), &[pieces[0].len() as i64], None)?;
                if copy != 0 {
                    outputs::write(copy, &pieces[0]);
                }
                copy
            },
        };
        self.errno = entry.errno;
        Ok(result)
    }

    /// Really calls the function, and notes what it leaves to be undone. `shared` holds what outlives the run.
    ///
    /// # Safety
    /// As for [`System::call`].
    unsafe fn call_native(
        &mut self,
        leaf: Leaf,
        arguments: &[i64],
        shared: Option<&mut Held>,
    ) -> Result<i64, SystemError> {
        let row = leaf.row;
        // All that can fail comes first, so that no call is made and then lost.
        // SAFETY: the caller vouches for the runtime folder.
        let function = unsafe { self.function(leaf) }?;
        let acquired = match row.acquires() {
            // SAFETY: the same.
            Some(resource) => Some((resource, unsafe { self.releaser(resource) }?)),
            None => None,
        };
        let of_run = acquired.is_some_and(|(resource, _)| !resource.outlives_run());
        let held = shared.filter(|_| !of_run).unwrap_or(&mut self.held);
        match row.effect {
            Some(Effect::Releases(resource)) => {
                // SAFETY: the arguments are valid.
                held.forget(resource, unsafe { held::handle(resource, arguments, arguments[0]) });
            }
            Some(Effect::ChangesFolder) => held.keep_folder(),
            _ => {}
        }

        // SAFETY: the arguments are valid.
        let register = unsafe { function.call(arguments, &mut self.errno) };
        let result = match row.returns {
            Returns::Nothing => 0,
            Returns::Small => (register as i32).into(),
            _ => register,
        };

        if let Some((resource, release)) = acquired {
            // SAFETY: the arguments are still valid.
            let handle = unsafe { held::handle(resource, arguments, result) };
            if resource.is_valid(handle) {
                if row.effect == Some(Effect::Replaces(resource)) {
                    held.forget(resource, arguments[0]);
                }
                let length = if resource == Resource::Mapping { arguments[1] } else { 0 };
                // SAFETY: the handle is new, and the call that releases it forgets it.
                unsafe { held.hold(resource, handle, length, release) };
            }
        }
        Ok(result)
    }

    /// # Safety
    /// The runtime folder holds an installed .NET.
    unsafe fn function(&mut self, leaf: Leaf) -> Result<Function, SystemError> {
        if let Some(&function) = self.functions.get(leaf.name()) {
            return Ok(function);
        }
        // SAFETY: the caller's promise.
        let function = unsafe { Function::load(leaf, &self.runtime_folder) }?;
        Ok(*self.functions.entry(leaf.name()).or_insert(function))
    }

    /// # Safety
    /// The runtime folder holds an installed .NET.
    unsafe fn releaser(&mut self, resource: Resource) -> Result<Function, SystemError> {
        if let Some(&function) = self.releasers.get(&resource) {
            return Ok(function);
        }
        // SAFETY: the caller's promise.
        let function = unsafe { self.function(table::releaser(resource)) }?;
        Ok(*self.releasers.entry(resource).or_insert(function))
    }
}

fn check(leaf: Leaf, arguments: &[i64]) -> Result<(), SystemError> {
    let function = leaf.name();
    if arguments.len() != leaf.arity() {
        return Err(SystemError::Arguments { function, expected: leaf.arity(), given: arguments.len() });
    }
    let mut pairs = leaf.row.params.iter().zip(arguments);
    if pairs.any(|(&param, &argument)| param == Param::Callback && argument != 0) {
        return Err(SystemError::Callback { function });
    }
    Ok(())
}
