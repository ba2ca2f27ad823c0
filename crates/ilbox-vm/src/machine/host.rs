//! Serves the class library's leaves: text, maths and the console.

use ilbox_compile::{Kind, Number};
use ilbox_il::Primitive;
use ilbox_library::{Fault as LeafFault, Host, LeafState, Stream};
use ilbox_types::{Storage, TypeId};

use super::NativeCall;
use super::method_table::MethodTable;
use crate::Cause;
use crate::fault::{Fault, Faulty};
use crate::numeric::{float_from_bits, float_to_bits};

impl NativeCall<'_, '_> {
    /// The code units of a string or a `char[]`.
    pub fn text(&self, argument: usize) -> Option<&[u16]> {
        let object = self.reference(argument)?;
        // SAFETY: it was just read from a root, and cannot move or change while `self` is borrowed. Both
        // kinds of object hold as many aligned code units as their length says.
        unsafe {
            let table = MethodTable::of(object);
            let is_text = table.ty == TypeId::STRING || table.shape.element_size() == 2;
            let units = || object.as_ptr().add(table.shape.data_offset()).cast();
            is_text.then(|| std::slice::from_raw_parts(units(), object.length() as usize))
        }
    }

    fn remember(&mut self, outcome: Faulty) -> Result<(), LeafFault> {
        outcome.map_err(|fault| {
            self.fault = Some(fault);
            LeafFault::Host
        })
    }

    pub(super) fn explain(&mut self, fault: LeafFault) -> Fault {
        match fault {
            LeafFault::Throw { exception, message } => Fault::Throw { exception, message },
            LeafFault::Host => self.fault.take().unwrap_or(Fault::OutOfMemory),
        }
    }
}

impl Host for NativeCall<'_, '_> {
    fn state(&mut self) -> &mut LeafState {
        &mut self.vm.process.leaves
    }

    fn int(&self, argument: usize) -> i64 {
        self.int(argument)
    }

    fn float(&self, argument: usize) -> f64 {
        let is_narrow = self.native.parameters.get(argument) == Some(&Kind::Float32);
        float_from_bits(self.int(argument), if is_narrow { Number::Float32 } else { Number::Float64 })
    }

    fn string(&self, argument: usize) -> Option<&[u16]> {
        self.text(argument)
    }

    fn chars(&self, argument: usize) -> Option<&[u16]> {
        self.text(argument)
    }

    fn return_int(&mut self, value: i64) {
        let _ = self.return_int(value);
    }

    fn return_float(&mut self, value: f64) {
        match self.native.result {
            Storage::Primitive(Primitive::Float32) => self.result = float_to_bits(value, Number::Float32),
            Storage::Primitive(Primitive::Float64) => self.result = float_to_bits(value, Number::Float64),
            _ => {}
        }
    }

    fn return_string(&mut self, text: &[u16]) -> Result<(), LeafFault> {
        let outcome = self.return_string(text);
        self.remember(outcome)
    }

    fn return_literal(&mut self, text: &[u16]) -> Result<(), LeafFault> {
        let outcome = self.return_literal(text);
        self.remember(outcome)
    }

    fn write(&mut self, stream: Stream, text: &str) -> Result<(), LeafFault> {
        let console = &mut self.vm.console;
        let written = match stream {
            Stream::Out => console.output.write_all(text.as_bytes()),
            Stream::Error => console.output.flush().and_then(|()| console.errors.write_all(text.as_bytes())),
        };
        self.remember(written.map_err(|error| Cause::Io(error).into()))
    }

    fn read_line(&mut self) -> Option<String> {
        /// Endless input with no line break must not fill the machine's memory.
        const LONGEST_LINE: u64 = 1 << 28;
        use std::io::{BufRead, Read};

        let console = &mut self.vm.console;
        console.output.flush().ok()?;
        let mut line = Vec::new();
        console.input.take(LONGEST_LINE).read_until(b'\n', &mut line).ok().filter(|&count| count > 0)?;
        let line = String::from_utf8_lossy(&line);
        let line = line.strip_suffix('\n').unwrap_or(&line);
        Some(line.strip_suffix('\r').unwrap_or(line).to_owned())
    }
}
