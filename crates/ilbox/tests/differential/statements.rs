//! Code that leaves the stack as it found it.

use crate::generator::{Form, Generator, emit};
use crate::types::{INT32, Ty};

const EXCEPTIONS: &str = "ArithmeticException OverflowException InvalidOperationException \
    NullReferenceException IndexOutOfRangeException Exception";

pub const REPORT_EXCEPTION: &str = "call void Help::Caught(object)";

impl Generator {
    /// A statement that may run with values on the stack. It mostly writes a place of type `ty`.
    pub fn effect(&mut self, ty: Ty, depth: u32) {
        let inner = depth.saturating_sub(1);
        match self.below(if depth == 0 { 17 } else { 24 }) {
            0..3 if ty.is_number() => {
                self.address(ty, depth);
                let place = self.indirect(ty);
                emit!(self, "dup; {}", place.load);
                self.expression(ty, depth);
                emit!(self, "{}; {}", self.binary_operator(ty), place.store);
            }
            0..11 => {
                let place = self.place(ty, depth);
                self.storable(ty, depth);
                emit!(self, "{}", place.store);
            }
            11 => {
                self.address(ty, depth);
                if self.one_in(3) {
                    emit!(self, "initobj {}", ty.name);
                } else {
                    self.address(ty, depth);
                    emit!(self, "cpobj {}", ty.name);
                }
            }
            12 => {
                self.address(ty, depth.max(1));
                emit!(self, "{}", self.variable(ty, Form::Pointer).store());
            }
            13 => {
                self.array(ty, depth);
                emit!(self, "{}", self.variable(ty, Form::Array).store());
            }
            14 => emit!(self, "ldc.i4.0; box int32; pop"),
            15..19 => {
                self.expression(ty, depth);
                emit!(self, "{}", if self.one_in(6) { "pop".into() } else { ty.show() });
            }
            19 => self.either(inner, |this, _| this.effect(ty, inner)),
            20 => {
                let (counter, again) = (self.reserve(INT32), self.label());
                emit!(self, "ldc.i4.2; {}; {again}:", counter.store());
                self.effect(ty, inner);
                emit!(self, "{}; ldc.i4.1; sub; dup; {}; brtrue {again}", counter.load(), counter.store());
            }
            21 => self.maybe_leave(inner),
            _ => {
                let Some(method) = self.pick_where(&self.callable.clone(), |_| true) else { return };
                self.call(&method, inner);
                emit!(self, "{}", method.result.show());
            }
        }
    }

    /// `leave` and `throw` both drop whatever is on the stack.
    fn maybe_leave(&mut self, depth: u32) {
        let stay = self.label();
        self.branch(&stay, depth);
        match self.pick_where(&self.body.exits.clone(), |_| true).filter(|_| !self.one_in(3)) {
            Some(exit) => emit!(self, "leave {exit}"),
            None => {
                let exception = self.word(EXCEPTIONS);
                emit!(self, "newobj instance void [System.Runtime]System.{exception}::.ctor(); throw");
            }
        }
        emit!(self, "{stay}:");
    }

    /// A few statements, where the stack is empty.
    pub fn block(&mut self, depth: u32) {
        for _ in 0..=self.below(2) {
            let (ty, inner) = (self.any_type(), depth.saturating_sub(1));
            match if depth == 0 { 0 } else { self.below(10) } {
                0..4 => {
                    let depth = 1 + self.below(3) as u32;
                    self.effect(ty, depth);
                }
                4 => self.either(1, |this, _| this.block(inner)),
                5 => self.switch(1, |this| this.block(0)),
                6 | 7 => self.for_loop(ty, inner),
                _ => self.protected(inner),
            }
        }
    }

    /// With its test at the bottom, as C# compiles it.
    fn for_loop(&mut self, ty: Ty, depth: u32) {
        let (counter, top, test, exit) = (self.reserve(INT32), self.label(), self.label(), self.label());
        let (load, store) = (counter.load(), counter.store());
        emit!(self, "ldc.i4 {}; {store}; br {test}; {top}:", self.below(3));
        self.body.counters.push(counter);
        self.body.exits.push(exit.clone());
        self.block(depth);
        self.body.exits.pop();
        self.body.counters.pop();
        emit!(self, "{load}; ldc.i4.1; add; {store}; {test}:; {load}");
        match self.below(3) {
            0 => emit!(self, "{}; ldlen; conv.i4", self.variable(ty, Form::Array).load()),
            1 => emit!(self, "ldsfld int32[] Early::IntArray; ldlen; conv.i4"),
            _ => emit!(self, "ldc.i4.3"),
        }
        emit!(self, "{} {top}; {exit}: nop", self.word("blt blt blt.un bne.un"));
    }

    fn protected(&mut self, depth: u32) {
        let done = self.label();
        emit!(self, ".try {{");
        self.body.exits.push(done.clone());
        self.block(depth);
        self.maybe_leave(1);
        emit!(self, "leave {done}; }}");
        if self.one_in(3) {
            emit!(self, "{} {{", self.word("finally finally fault"));
            self.without_exits(|this| this.block(depth));
            emit!(self, "endfinally; }}");
        } else {
            // Mono's `ilasm` garbles a `.try` that has both a filter and a `catch`.
            let is_filtered = self.one_in(2);
            for _ in 0..=self.below(2) {
                self.handler(is_filtered, &done, depth);
            }
        }
        self.body.exits.pop();
        emit!(self, "{done}: nop");
    }

    fn handler(&mut self, is_filtered: bool, done: &str, depth: u32) {
        if is_filtered {
            emit!(self, "filter {{; pop");
            self.without_exits(|this| this.expression(INT32, 2));
            emit!(self, "ldc.i4.1; and; endfilter; }}; {{");
        } else {
            emit!(self, "catch [System.Runtime]System.{} {{", self.word(EXCEPTIONS));
        }
        self.maybe_interfere(INT32, 1);
        emit!(self, "{REPORT_EXCEPTION}");
        self.block(depth.saturating_sub(1));
        emit!(self, "{}; }}", if self.one_in(6) { "rethrow".into() } else { format!("leave {done}") });
    }

    fn without_exits(&mut self, write: impl FnOnce(&mut Self)) {
        let exits = std::mem::take(&mut self.body.exits);
        write(self);
        self.body.exits = exits;
    }

    /// Prints what `write`'s code throws, and goes on.
    pub fn guarded(&mut self, write: impl FnOnce(&mut Self)) {
        let done = self.label();
        emit!(self, ".try {{");
        write(self);
        emit!(self, "leave {done}; }}; catch [System.Runtime]System.Exception {{");
        emit!(self, "{REPORT_EXCEPTION}; leave {done}; }}; {done}: nop");
    }
}
