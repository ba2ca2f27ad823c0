//! Where values live: variables, statics, fields, elements, and whatever a pointer leads to.

use crate::generator::{Form, Generator, emit};
use crate::types::{INT32, NODE, OBJECT, STRUCTS, Ty};

/// A power of two, so that a mask keeps an index in range.
const ARRAY_LENGTH: usize = 4;

/// The instructions that use a place, once its operands are on the stack.
pub struct Place {
    pub load: String,
    pub store: String,
    /// `None` for a variable that is never exposed.
    address: Option<String>,
    pub has_operands: bool,
}

impl Place {
    fn field(prefix: &str, field: &str) -> Self {
        Self {
            load: format!("ld{prefix}fld {field}"),
            store: format!("st{prefix}fld {field}"),
            address: Some(format!("ld{prefix}flda {field}")),
            has_operands: prefix.is_empty(),
        }
    }
}

impl Generator {
    /// Picks a place and pushes its operands.
    pub fn place(&mut self, ty: Ty, depth: u32) -> Place {
        let (name, inner) = (ty.name, depth.saturating_sub(1));
        match self.below(if depth == 0 { 9 } else { 18 }) {
            0..7 => {
                let variable = self.variable(ty, Form::Value);
                let address = variable.is_exposed.then(|| variable.address());
                Place { load: variable.load(), store: variable.store(), address, has_operands: false }
            }
            7 => Place::field("s", &ty.field_of(self.word("Early Early Early Late"))),
            8 => {
                emit!(self, "{}", self.variable(ty, Form::Pointer).load());
                self.indirect(ty)
            }
            9 | 10 => {
                self.receiver(inner);
                Place::field("", &ty.field_of("Node"))
            }
            11 | 12 => {
                self.array(ty, inner);
                self.index(inner);
                let (load, store) = self.typed_access(ty, "elem", "elem");
                Place { load, store, address: Some(format!("ldelema {name}")), has_operands: true }
            }
            13 => {
                emit!(self, "ldsfld {name}[0...,0...] Early::{}Grid", ty.field);
                for _ in 0..2 {
                    self.expression(INT32, inner);
                    emit!(self, "ldc.i4.1; and");
                }
                let grid = format!("{name}[0...,0...]");
                Place {
                    load: format!("call instance {name} {grid}::Get(int32, int32)"),
                    store: format!("call instance void {grid}::Set(int32, int32, {name})"),
                    address: Some(format!("call instance {name}& {grid}::Address(int32, int32)")),
                    has_operands: true,
                }
            }
            choice => match self.pick_where(STRUCTS, |owner| choice < 16 && owner.fields().contains(&ty)) {
                Some(owner) => {
                    self.address(owner, inner);
                    Place::field("", &ty.field_of(owner.name))
                }
                None => {
                    self.address(ty, inner);
                    self.indirect(ty)
                }
            },
        }
    }

    /// The place that the pointer on the stack leads to.
    pub fn indirect(&mut self, ty: Ty) -> Place {
        let (load, store) = self.typed_access(ty, "ind", "obj");
        Place { load, store, address: Some(String::new()), has_operands: true }
    }

    fn typed_access(&mut self, ty: Ty, short: &str, long: &str) -> (String, String) {
        match ty.suffix.filter(|_| !self.one_in(3)) {
            Some(suffix) => {
                (format!("ld{short}.{suffix}"), format!("st{short}.{}", suffix.replace('u', "i")))
            }
            None => (format!("ld{long} {}", ty.name), format!("st{long} {}", ty.name)),
        }
    }

    /// Pushes a managed pointer.
    pub fn address(&mut self, ty: Ty, depth: u32) {
        let (name, inner) = (ty.name, depth.saturating_sub(1));
        match if depth == 0 { 3 } else { self.below(12) } {
            0 => self.either(inner, |this, _| this.address(ty, inner)),
            1 => {
                self.address(ty, inner);
                self.address(ty, inner);
                self.expression(INT32, inner);
                emit!(self, "call !!0& Help::Choose<{name}>(!!0&, !!0&, int32)");
            }
            2 if !ty.is_reference() => {
                self.expression(ty, inner);
                emit!(self, "box {name}; unbox {name}");
            }
            _ => match self.place(ty, depth).address {
                Some(address) => emit!(self, "{address}"),
                None => emit!(self, "ldsflda {}", ty.field_of("Early")),
            },
        }
        self.maybe_interfere(ty, depth);
    }

    /// Pushes a `Node` that is seldom null.
    pub fn receiver(&mut self, depth: u32) {
        self.expression(NODE, depth);
        if !self.one_in(8) {
            let done = self.label();
            emit!(self, "dup; brtrue {done}; pop; ldsfld class Node Early::Root; {done}:");
        }
    }

    pub fn array(&mut self, ty: Ty, depth: u32) {
        match self.below(12) {
            // Storing most objects in this one must throw.
            0 if ty == OBJECT => emit!(self, "ldsfld class Node[] Early::NextArray"),
            1 => emit!(self, "{}", new_array(ty)),
            2 | 3 => emit!(self, "ldsfld {}[] Early::{}Array", ty.name, ty.field),
            _ => emit!(self, "{}", self.variable(ty, Form::Array).load()),
        }
        self.maybe_interfere(ty, depth);
    }

    fn index(&mut self, depth: u32) {
        match (self.body.counters.last().copied(), self.below(16)) {
            (Some(counter), 0..8) => emit!(self, "{}", counter.load()),
            (_, 0..11) => emit!(self, "ldc.i4 {}", self.below(ARRAY_LENGTH)),
            (_, 11) => {
                let ty = self.type_where(|ty| ty.is_integer());
                self.expression(ty, depth);
                emit!(self, "conv.i");
            }
            _ => {
                self.expression(INT32, depth);
                emit!(self, "ldc.i4 {}; and", ARRAY_LENGTH - 1);
            }
        }
    }
}

pub fn new_array(ty: Ty) -> String {
    format!("ldc.i4 {ARRAY_LENGTH}; newarr {}", ty.name)
}
