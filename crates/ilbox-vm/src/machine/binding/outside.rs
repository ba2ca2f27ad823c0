//! How .NET's own class library reaches the outside: the console's bytes, the operating system, and time.
//!
//! It passes memory by its address, and is relied on for that as by .NET's runtime. No other library may pass any.

use std::time::Duration;

use ilbox_compile::Slot;
use ilbox_dotnet::system::Leaf;
use ilbox_dotnet::{Assemblies, PLUG_NAMESPACE};
use ilbox_types::MethodId;

use super::BindingCall;
use crate::fault::{Fault, Faulty};
use crate::{Cause, Options};

impl BindingCall<'_, '_> {
    pub fn options(&self) -> &Options {
        &self.vm.host.options
    }

    pub fn assemblies(&self) -> &Assemblies {
        &self.options().assemblies
    }

    /// The method of the library's whose plug makes this call, perhaps through others.
    pub fn plugged_method(&self) -> MethodId {
        let (image, stack) = (&self.vm.image, &self.vm.thread.stack);
        let is_plug = |method| image.types.namespace(image.types.method(method).owner) == PLUG_NAMESPACE;
        let frame = stack.activations().find(|&frame| !is_plug(image.instruction(frame).0));
        image.instruction(frame.unwrap_or(stack.running())).0
    }

    /// The bytes that a pointer leads to.
    fn raw_bytes<'memory>(&self, argument: usize, count: usize) -> Faulty<&'memory mut [u8]> {
        if !self.vm.image.types.is_dotnet() {
            return Err(Fault::invalid("only .NET's own class library may pass an address"));
        }
        if count == 0 {
            return Ok(&mut []);
        }
        // SAFETY: the library vouches for the bytes, and each caller is done with them before anything collects.
        Ok(unsafe { std::slice::from_raw_parts_mut(self.args.pointer(Slot(argument as u16)), count) })
    }

    /// The `count` numbers of `SIZE` bytes that a pointer leads to.
    pub fn numbers_at<const SIZE: usize>(&self, argument: usize, count: usize) -> Faulty<Vec<[u8; SIZE]>> {
        Ok(self.raw_bytes(argument, count * SIZE)?.as_chunks().0.to_vec())
    }

    /// Writes the bytes that the first two arguments give, a pointer and a count.
    pub fn write_to_console(&mut self, is_error: bool) -> Faulty {
        let bytes = self.raw_bytes(0, self.index(1)?)?;
        Ok(self.console().write(is_error, bytes).map_err(Cause::Io)?)
    }

    /// Reads into such bytes, and returns how many.
    pub fn read_from_console(&mut self) -> Faulty {
        let room = self.raw_bytes(0, self.index(1)?)?;
        let bytes = self.console().read(room.len()).map_err(Cause::Io)?;
        room[..bytes.len()].copy_from_slice(&bytes);
        self.return_int(bytes.len() as i64)
    }

    pub(super) fn call_system(&mut self, leaf: Leaf) -> Faulty {
        let arguments: Vec<_> = (0..self.bound.parameters.len()).map(|argument| self.int(argument)).collect();
        // SAFETY: the system is an installed runtime's, whose library passes what its own native code expects.
        let result = unsafe { self.vm.host.system()?.call(leaf, &arguments) };
        self.return_int(result?)
    }

    /// Returns a time in .NET's ticks. A run that replays another is told that run's.
    pub fn return_duration(&mut self, name: &'static str, duration: Duration) -> Faulty {
        let ticks = self.vm.host.repeat(name, (duration.as_nanos() / 100) as i64)?;
        self.return_int(ticks)
    }
}
