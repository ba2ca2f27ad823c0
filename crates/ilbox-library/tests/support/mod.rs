//! A host that stands in for the VM.

use std::borrow::Cow;

use ilbox_library::{Fault, Host, LeafState, Stream, leaf};

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    /// An integer, or the bits of a float.
    Bits(i64),
    Text(Vec<u16>),
    Literal(Vec<u16>),
}

pub fn text(text: &str) -> Value {
    Value::Text(text.encode_utf16().collect())
}

#[derive(Default)]
pub struct FakeVm {
    pub output: String,
    /// Those of the last call, as it left them.
    pub arguments: Vec<Value>,
    state: LeafState,
    result: Option<Value>,
}

impl FakeVm {
    /// Calls a leaf named as `Type::Method`, under `System`. An error is the exception's type.
    pub fn call(&mut self, name: &str, arguments: &[Value]) -> Result<Value, &'static str> {
        let (type_path, method) = name.split_once("::").unwrap();
        self.arguments = arguments.to_vec();
        match leaf(&format!("System.{type_path}"), method).unwrap()(self) {
            Ok(()) => Ok(self.result.take().unwrap_or(Value::Null)),
            Err(Fault::Throw { exception, .. }) => Err(exception),
            Err(Fault::Host) => unreachable!("this host never fails"),
        }
    }
}

impl Host for FakeVm {
    fn state(&mut self) -> &mut LeafState {
        &mut self.state
    }

    fn int(&self, argument: usize) -> i64 {
        let Value::Bits(bits) = self.arguments[argument] else { panic!("argument {argument} is no number") };
        bits
    }

    fn float(&self, argument: usize) -> f64 {
        f64::from_bits(self.int(argument).cast_unsigned())
    }

    fn string(&self, argument: usize) -> Option<&[u16]> {
        match &self.arguments[argument] {
            Value::Text(text) | Value::Literal(text) => Some(text),
            Value::Null => None,
            Value::Bits(_) => panic!("argument {argument} is no string"),
        }
    }

    fn chars(&self, argument: usize) -> Option<&[u16]> {
        self.string(argument)
    }

    fn span(&self, argument: usize) -> Cow<'_, [u16]> {
        self.string(argument).unwrap_or_default()[..self.int(argument + 1) as usize].into()
    }

    fn fill_span(&mut self, argument: usize, text: &[u16]) {
        let count = text.len().min(self.int(argument + 1) as usize);
        let Value::Text(span) = &mut self.arguments[argument] else {
            panic!("argument {argument} is no span")
        };
        span[..count].copy_from_slice(&text[..count]);
    }

    fn return_int(&mut self, value: i64) {
        self.result = Some(Value::Bits(value));
    }

    fn return_float(&mut self, value: f64) {
        self.return_int(value.to_bits().cast_signed());
    }

    fn return_string(&mut self, text: &[u16]) -> Result<(), Fault> {
        self.result = Some(Value::Text(text.to_vec()));
        Ok(())
    }

    fn return_literal(&mut self, text: &[u16]) -> Result<(), Fault> {
        self.result = Some(Value::Literal(text.to_vec()));
        Ok(())
    }

    fn write(&mut self, _: Stream, text: &str) -> Result<(), Fault> {
        self.output += text;
        Ok(())
    }

    fn read_line(&mut self) -> Option<String> {
        None
    }
}
