//! Serves the class library's leaves: text, maths and the console.

use std::borrow::Cow;

use ilbox_compile::{Kind, Number, Slot};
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

    /// The start and length of the span that an argument and the next one give, unless it is empty.
    fn span_parts(&self, argument: usize) -> Option<(*mut u16, usize)> {
        let is_span = self.native.parameters.get(argument..argument + 2)?
            == [Kind::Pointer(TypeId::of(Primitive::Char)), Kind::Int32];
        let length = usize::try_from(self.int(argument + 1)).ok().filter(|&length| is_span && length > 0)?;
        // SAFETY: the verifier has made the argument a pointer.
        let start = unsafe { self.args.pointer(Slot(argument as u16)) };
        (!start.is_null()).then_some((start.cast(), length))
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
            LeafFault::Host => self.fault.take().unwrap_or(Fault::OutOfMemory(None)),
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

    fn span(&self, argument: usize) -> Cow<'_, [u16]> {
        let Some((start, length)) = self.span_parts(argument) else { return Cow::Borrowed(&[]) };
        // SAFETY: a leaf that takes a span is internal to the class library, which passes only runs that it
        // has checked. They cannot move or change while `self` is borrowed.
        unsafe {
            if start.is_aligned() {
                std::slice::from_raw_parts(start, length).into()
            } else {
                // A field of a packed struct.
                (0..length).map(|index| start.add(index).read_unaligned()).collect()
            }
        }
    }

    fn fill_span(&mut self, argument: usize, text: &[u16]) {
        if let Some((start, length)) = self.span_parts(argument) {
            let text = &text[..length.min(text.len())];
            // SAFETY: the run is checked, as in `span`, and is no shorter than `text`.
            unsafe { start.cast::<u8>().copy_from(text.as_ptr().cast(), size_of_val(text)) };
        }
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
