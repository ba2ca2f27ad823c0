//! A slot's bits as a value of whatever type an op wants.

use cranelift_codegen::ir::immediates::{Ieee32, Ieee64};
use cranelift_codegen::ir::types::{F32, F64, I32, I64};
use cranelift_codegen::ir::{InstBuilder, Type, Value};
use ilbox_compile::Slot;

use super::Translator;
use super::facts::Origin;
use super::lessons::Lesson;
use super::slots::Held;

/// The registers that carry a slot to where paths meet. Each can hold whatever an earlier one can.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    Int32,
    Float32,
    Int64,
    Float64,
    /// Whether each is a float.
    Halves(bool, bool),
}

impl Shape {
    pub fn join(self, other: Self) -> Self {
        match (self, other) {
            (Self::Halves(a, b), Self::Halves(c, d)) => Self::Halves(a || c, b || d),
            _ => self.max(other),
        }
    }

    pub fn types(self) -> impl Iterator<Item = Type> {
        let half = |is_float| if is_float { F32 } else { I32 };
        let (first, second) = match self {
            Self::Int32 => (I32, None),
            Self::Float32 => (F32, None),
            Self::Int64 => (I64, None),
            Self::Float64 => (F64, None),
            Self::Halves(low, high) => (half(low), Some(half(high))),
        };
        std::iter::once(first).chain(second)
    }
}

impl Translator<'_, '_> {
    pub(super) fn shape_of(&self, held: Held) -> Shape {
        match held {
            Held::Constant(bits) if i32::try_from(bits).is_ok() => Shape::Int32,
            Held::Constant(_) | Held::Frame { .. } => Shape::Int64,
            Held::Halves(low, high) => Shape::Halves(self.e.type_of(low) == F32, self.e.type_of(high) == F32),
            Held::Value(value) => match self.e.type_of(value) {
                I32 => Shape::Int32,
                F32 => Shape::Float32,
                F64 => Shape::Float64,
                _ => Shape::Int64,
            },
        }
    }

    /// Whether its upper half is known to be only the sign of the lower.
    pub(super) fn is_narrow(&self, held: Held) -> bool {
        self.shape_of(held) <= Shape::Float32
    }

    /// What a slot holds, as an integer or a float of 32 or 64 bits.
    pub(super) fn operand(&mut self, slot: Slot, ty: Type) -> Value {
        let held = self.get(slot);
        self.value(held, ty)
    }

    /// A type of 32 bits takes the low half.
    pub(super) fn value(&mut self, held: Held, ty: Type) -> Value {
        let bits = match (held, ty.bits()) {
            (Held::Constant(bits), _) => {
                return match ty {
                    F32 => self.e.ins().f32const(Ieee32::with_bits(bits as u32)),
                    F64 => self.e.ins().f64const(Ieee64::with_bits(bits as u64)),
                    _ => self.e.int(ty, bits),
                };
            }
            (Held::Frame { .. }, _) => {
                self.let_escape(held);
                let address = self.without_escape(held);
                return self.value(address, ty);
            }
            (Held::Value(value), width) if self.e.type_of(value).bits() == width => value,
            (Held::Halves(low, _), 32) => low,
            (Held::Value(value), 32) => {
                if ty == F32 {
                    self.hint_halved(value);
                }
                let whole = self.e.reinterpret(I64, value);
                self.e.ins().ireduce(I32, whole)
            }
            (Held::Value(value), _) => {
                let low = self.e.reinterpret(I32, value);
                self.e.ins().sextend(I64, low)
            }
            (Held::Halves(low, high), _) => {
                let [low, high] = [low, high].map(|half| {
                    let half = self.e.reinterpret(I32, half);
                    self.e.ins().uextend(I64, half)
                });
                let high = self.e.ins().ishl_imm_u(high, 32);
                self.e.ins().bor(low, high)
            }
        };
        if ty.is_float() && self.e.type_of(bits).is_int() {
            self.hint_float(bits);
        }
        self.e.reinterpret(ty, bits)
    }

    /// Two integers of one type, which is 32 bits wide if that loses nothing.
    pub(super) fn same_width(&mut self, a: Held, b: Held) -> (Value, Value) {
        let ty = if self.is_narrow(a) && self.is_narrow(b) { I32 } else { I64 };
        (self.value(a, ty), self.value(b, ty))
    }

    /// The low or the high four bytes.
    pub(super) fn half(&mut self, held: Held, is_high: bool) -> Held {
        let half = match held {
            Held::Constant(bits) => {
                return Held::Constant(if is_high { bits >> 32 } else { (bits as i32).into() });
            }
            Held::Halves(low, high) => {
                if is_high {
                    high
                } else {
                    low
                }
            }
            _ if self.is_narrow(held) && !is_high => return held,
            _ => {
                if let Held::Value(value) = held {
                    self.hint_halved(value);
                }
                let whole = self.value(held, I64);
                let moved = if is_high { self.e.ins().ushr_imm_u(whole, 32) } else { whole };
                self.e.ins().ireduce(I32, moved)
            }
        };
        self.e.constant_in(half).map_or(Held::Value(half), Held::Constant)
    }

    /// Each gives its low four bytes.
    pub(super) fn halves(&mut self, low: Held, high: Held) -> Held {
        if let (Held::Constant(low), Held::Constant(high)) = (low, high) {
            return Held::Constant(i64::from(low as u32) | high << 32);
        }
        Held::Halves(self.own_value(low, 32), self.own_value(high, 32))
    }

    /// A value of some width, which stays a float if it is one.
    pub(super) fn own_value(&mut self, held: Held, bits: u32) -> Value {
        match held {
            Held::Value(value) if self.e.type_of(value).bits() == bits => value,
            Held::Halves(low, _) if bits == 32 => low,
            _ => self.value(held, if bits == 32 { I32 } else { I64 }),
        }
    }

    /// One for each of the shape's types.
    pub(super) fn in_shape(&mut self, held: Held, shape: Shape) -> Vec<Value> {
        let parts = match shape {
            Shape::Halves(..) => [self.half(held, false), self.half(held, true)],
            _ => [held; 2],
        };
        shape.types().zip(parts).map(|(ty, part)| self.value(part, ty)).collect()
    }

    /// A slot does not say what it holds, so a load learns from its uses which kind of register it should fill.
    fn hint_float(&mut self, value: Value) {
        let mut unseen = vec![value];
        while let Some(value) = unseen.pop() {
            match self.origins.get_mut(&value) {
                Some(&mut Origin::Loaded(key)) => self.lessons.learn(Lesson::Float(key)),
                Some(Origin::Merged(inputs)) => unseen.append(inputs),
                _ => {}
            }
        }
    }

    fn hint_halved(&mut self, value: Value) {
        if let (Some(&Origin::Loaded(key)), I64) = (self.origins.get(&value), self.e.type_of(value)) {
            self.lessons.learn(Lesson::Halved(key));
        }
    }
}
