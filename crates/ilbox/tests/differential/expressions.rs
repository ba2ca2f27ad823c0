//! Code that pushes one value. `depth` bounds how far it nests.

use crate::generator::{Form, Generator, emit};
use crate::types::{ALL, FLOAT32, FLOAT64, INT32, Kind, NODE, OBJECT, STRUCTS, Ty};

impl Generator {
    /// Pushes a value of the kind of `ty`. An `int32` may lie outside the range of a smaller `ty`.
    pub fn expression(&mut self, ty: Ty, depth: u32) {
        let ty = if self.one_in(2) { ty } else { self.type_where(|other| other.kind == ty.kind) };
        match depth.checked_sub(1) {
            None if self.one_in(3) => self.constant(ty),
            None => emit!(self, "{}", self.place(ty, 0).load),
            Some(inner) => self.compound(ty, inner),
        }
        self.maybe_interfere(ty, depth);
    }

    /// Pushes what may be stored in a `ty`, which for numbers is more than values of its own kind.
    pub fn storable(&mut self, ty: Ty, depth: u32) {
        let ty = if ty == FLOAT32 && self.one_in(5) { FLOAT64 } else { self.same_or_narrower(ty) };
        self.expression(ty, depth);
    }

    /// Runs a statement while a value waits on the stack, most often one that could change its source.
    pub fn maybe_interfere(&mut self, ty: Ty, depth: u32) {
        if self.one_in(if depth == 0 { 12 } else { 6 }) {
            let ty = if self.one_in(3) { self.any_type() } else { ty };
            self.effect(ty, depth.saturating_sub(1));
        }
    }

    pub fn constant(&mut self, ty: Ty) {
        match ty.kind {
            Kind::Object if self.one_in(4) => emit!(self, "ldnull"),
            Kind::Object if self.one_in(2) => emit!(self, "ldstr \"text {}\"", self.below(3)),
            Kind::Nullable(_) if self.one_in(3) => {
                let empty = self.reserve(ty);
                emit!(self, "{}; initobj {}; {}", empty.address(), ty.name, empty.load());
            }
            _ if ty.is_number() => self.number_constant(ty),
            _ => self.construct(ty, &mut Self::constant),
        }
    }

    /// Makes a struct or an object of the parts that `part` pushes.
    fn construct(&mut self, ty: Ty, part: &mut dyn FnMut(&mut Self, Ty)) {
        match ty.kind {
            Kind::Struct(fields) => {
                fields.iter().for_each(|field| part(self, field));
                let parameters: Vec<_> = fields.iter().map(|field| field.name).collect();
                emit!(self, "newobj instance void {}::.ctor({})", ty.name, parameters.join(", "));
            }
            Kind::Nullable(value) => {
                part(self, value);
                emit!(self, "newobj instance void {}::.ctor(!0)", ty.name);
            }
            Kind::Node => {
                part(self, INT32);
                emit!(self, "newobj instance void {}::.ctor(int32)", self.word("Node Leaf"));
            }
            _ => {
                let boxed = self.type_where(|ty| ty.is_number());
                part(self, boxed);
                emit!(self, "box {}", boxed.name);
            }
        }
    }

    fn compound(&mut self, ty: Ty, depth: u32) {
        let name = ty.name;
        match self.below(28) {
            0..2 => self.expression(ty, 0),
            2 | 3 => self.overwritten(ty, depth),
            4..8 => emit!(self, "{}", self.place(ty, depth + 1).load),
            8 | 9 => self.assignment(ty, depth),
            10 => self.either(depth, |this, is_first| {
                let ty = if is_first { ty } else { this.same_or_narrower(ty) };
                this.expression(ty, depth);
            }),
            11 if self.one_in(2) => self.switch(depth, |this| this.expression(ty, depth.min(1))),
            11 => {
                self.storable(ty, depth);
                emit!(self, "call !!0 Help::Rebox<{name}>(!!0)");
            }
            12 => {
                self.address(ty, depth);
                self.storable(ty, depth);
                emit!(self, "call !!0 Help::Exchange<{name}>(!!0&, !!0)");
            }
            13 => self.unboxed(ty, depth),
            14 | 15 => {
                match self.pick_where(&self.callable.clone(), |method| method.result.kind == ty.kind) {
                    Some(method) => self.call(&method, depth),
                    None => self.part_of_value(ty, depth),
                }
            }
            16 => self.part_of_value(ty, depth),
            17 | 18 if ty.kind == Kind::Int32 => self.question(depth),
            _ if ty.is_number() => self.calculation(ty, depth),
            17..24 if ty == OBJECT => {
                let boxed = self.any_type();
                self.expression(boxed, depth);
                emit!(self, "box {}", boxed.name);
                if self.one_in(4) {
                    emit!(self, "isinst {}", self.any_type().name);
                }
            }
            _ => self.construct(ty, &mut |this, part| this.storable(part, depth.saturating_sub(1))),
        }
    }

    /// `c ? a : b`. `arm` is told whether it writes the first one.
    pub fn either(&mut self, depth: u32, mut arm: impl FnMut(&mut Self, bool)) {
        let (otherwise, done, is_swapped) = (self.label(), self.label(), self.one_in(2));
        self.branch(&otherwise, depth);
        arm(self, !is_swapped);
        emit!(self, "br {done}; {otherwise}:");
        arm(self, is_swapped);
        emit!(self, "{done}:");
    }

    pub fn switch(&mut self, depth: u32, mut arm: impl FnMut(&mut Self)) {
        let (cases, done) = ([self.label(), self.label()], self.label());
        self.expression(INT32, depth);
        if !self.one_in(4) {
            emit!(self, "ldc.i4.3; and");
        }
        emit!(self, "switch ({0}, {1}, {0})", cases[0], cases[1]);
        for case in cases {
            arm(self);
            emit!(self, "br {done}; {case}:");
        }
        arm(self);
        emit!(self, "{done}:");
    }

    /// `x = a`, `x++` and their kin, whose value stays on the stack.
    fn assignment(&mut self, ty: Ty, depth: u32) {
        let place = self.place(ty, depth);
        if place.has_operands {
            let copy = self.reserve(ty);
            self.expression(ty, depth);
            emit!(self, "dup; {}; {}; {}", copy.store(), place.store, copy.load());
        } else if ty.is_number() && self.one_in(2) {
            emit!(self, "{}; dup", place.load);
            self.expression(ty, 0);
            emit!(self, "{}; {}", self.binary_operator(ty), place.store);
        } else {
            self.expression(ty, depth);
            emit!(self, "dup; {}", place.store);
        }
    }

    /// A value that waits on the stack while its variable comes to hold another.
    fn overwritten(&mut self, ty: Ty, depth: u32) {
        let (variable, name) = (self.variable(ty, Form::Value), ty.name);
        if ty.is_number() && self.one_in(3) {
            // A small variable keeps only a part of it.
            self.calculation(ty, 0);
            return emit!(self, "dup; {}", variable.store());
        }
        emit!(self, "{}", variable.load());
        if !variable.is_exposed {
            self.storable(ty, depth);
            return emit!(self, "{}", variable.store());
        }
        let pointer = self.variable(ty, Form::Pointer);
        emit!(self, "{}; {}; {}", variable.address(), pointer.store(), pointer.load());
        self.storable(ty, depth);
        if self.one_in(2) {
            emit!(self, "{}", self.indirect(ty).store);
        } else {
            emit!(self, "call !!0 Help::Exchange<{name}>(!!0&, !!0); pop");
        }
    }

    fn unboxed(&mut self, ty: Ty, depth: u32) {
        let boxed = match (ty.kind, self.below(8)) {
            (_, 0) => OBJECT,
            (Kind::Nullable(value), 1..4) => value,
            _ => ty,
        };
        self.expression(boxed, depth);
        emit!(self, "box {}", boxed.name);
        self.maybe_interfere(OBJECT, depth);
        if ty.is_reference() {
            emit!(self, "{} {}", self.word("unbox.any castclass isinst"), ty.name);
        } else if self.one_in(3) {
            emit!(self, "unbox {}; {}", ty.name, self.indirect(ty).load);
        } else {
            emit!(self, "unbox.any {}", ty.name);
        }
    }

    /// A field of a struct that is on the stack, or the value of a `Nullable`.
    fn part_of_value(&mut self, ty: Ty, depth: u32) {
        let holds = |owner: &Ty| owner.fields().contains(&ty) || owner.kind == Kind::Nullable(ty);
        match self.pick_where(ALL, holds) {
            Some(owner) if owner.kind == Kind::Nullable(ty) => {
                self.address(owner, depth);
                let getter = self.word("GetValueOrDefault GetValueOrDefault get_Value");
                emit!(self, "call instance !0 {}::{getter}()", owner.name);
            }
            Some(owner) => {
                self.expression(owner, depth);
                emit!(self, "ldfld {}", ty.field_of(owner.name));
            }
            None => self.expression(ty, depth),
        }
    }

    /// An `int32` that an object or a struct gives, by one of the ways to call it.
    fn question(&mut self, depth: u32) {
        const POKE: &str = "instance int32 IThing::Poke(int32)";
        let thing = if self.one_in(3) { NODE } else { self.pick(STRUCTS) };
        let name = thing.name;
        match self.below(7) {
            0 => {
                let ty = self.any_type();
                self.array(ty, depth);
                emit!(self, "ldlen; conv.i4");
            }
            1 => {
                let ty = self.type_where(|ty| ty.is_number() && ty.name != "bool" || ty == NODE);
                self.address(ty, depth);
                self.expression(ty, depth);
                let equals = "instance bool [System.Runtime]System.Object::Equals(object)";
                emit!(self, "box {0}; constrained. {0}; callvirt {equals}", ty.name);
            }
            2 => {
                self.expression(thing, depth);
                emit!(self, "box {name}; dup; ldvirtftn {POKE}");
                let function = "class [System.Runtime]System.Func`2<int32, int32>";
                emit!(self, "newobj instance void {function}::.ctor(object, native int)");
                self.expression(INT32, depth);
                emit!(self, "callvirt instance !1 {function}::Invoke(!0)");
            }
            3 => {
                self.expression(thing, depth);
                emit!(self, "box {name}");
                self.expression(INT32, depth);
                emit!(self, "callvirt {POKE}");
            }
            choice => {
                self.address(thing, depth);
                self.expression(INT32, depth);
                match choice {
                    4 => emit!(self, "call int32 Help::Poke<{name}>(!!0&, int32)"),
                    5 if thing != NODE => emit!(self, "call instance int32 {name}::Poke(int32)"),
                    _ => emit!(self, "constrained. {name}; callvirt {POKE}"),
                }
            }
        }
    }
}
