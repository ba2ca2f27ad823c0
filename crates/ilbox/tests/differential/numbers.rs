//! Constants, arithmetic, conversions and comparisons.

use crate::generator::{Form, Generator, emit};
use crate::types::{BOOL, FLOAT32, FLOAT64, INT32, Kind, NATIVE, NODE, NUMBERS, OBJECT, Ty};

const FLOATS: &[f64] = &[0.0, -0.0, 0.1, 0.5, -0.9, 1e-40, 1e30, -1e300, f64::INFINITY, f64::NAN];

impl Generator {
    /// Mostly small, or beside a power of two, where widths and signs matter.
    fn integer(&mut self) -> i64 {
        match self.below(8) {
            0..4 => self.below(12) as i64 - 2,
            4..7 => {
                let power = 1i64 << self.pick(&[5, 6, 7, 8, 15, 16, 24, 31, 31, 32, 53, 63]);
                power.wrapping_add(self.below(3) as i64 - 1).wrapping_mul(self.pick(&[1, 1, -1]))
            }
            _ => self.bits() as i64 >> self.below(64),
        }
    }

    pub fn number_constant(&mut self, ty: Ty) {
        let integer = self.integer();
        let float = if self.one_in(3) { self.pick(FLOATS) } else { integer as f64 + self.pick(&[0.0, 0.75]) };
        let bytes = |bytes: &[u8]| bytes.iter().map(|byte| format!("{byte:02X} ")).collect::<String>();
        match ty.kind {
            Kind::Float32 => emit!(self, "ldc.r4 ({})", bytes(&(float as f32).to_le_bytes())),
            Kind::Float64 => emit!(self, "ldc.r8 ({})", bytes(&float.to_le_bytes())),
            Kind::Int32 => emit!(self, "ldc.i4 {}", integer as i32),
            Kind::Int64 if self.one_in(2) => emit!(self, "ldc.i8 {integer}"),
            Kind::Int64 => emit!(self, "ldc.i4 {}; {}", integer as i32, self.word("conv.i8 conv.u8")),
            _ if self.one_in(2) => emit!(self, "ldc.i8 {integer}; conv.i"),
            _ => emit!(self, "ldc.i4 {}; {}", integer as i32, self.word("conv.i conv.u")),
        }
    }

    /// Mostly `ty`, but sometimes the narrower type that IL widens to it without being told.
    pub fn same_or_narrower(&mut self, ty: Ty) -> Ty {
        match ty.kind {
            Kind::Native if self.one_in(5) => INT32,
            Kind::Float64 if self.one_in(5) => FLOAT32,
            _ => ty,
        }
    }

    /// Two operands that together are of type `ty`.
    fn operands(&mut self, ty: Ty, depth: u32) {
        let other = self.same_or_narrower(ty);
        match self.below(8) {
            0 => {
                self.expression(ty, depth);
                emit!(self, "dup");
                self.maybe_interfere(ty, depth);
                if ty.is_number() && self.one_in(2) {
                    self.convert(ty, other);
                }
            }
            1 | 2 if ty.is_number() => {
                self.expression(ty, depth);
                self.number_constant(other);
            }
            order => {
                for ty in if order % 2 == 0 { [ty, other] } else { [other, ty] } {
                    self.expression(ty, depth);
                }
            }
        }
    }

    pub fn binary_operator(&mut self, ty: Ty) -> &'static str {
        if ty.is_float() {
            self.word("add add sub mul mul div rem")
        } else if self.one_in(6) {
            self.word("div div.un rem rem.un add.ovf add.ovf.un sub.ovf sub.ovf.un mul.ovf mul.ovf.un")
        } else {
            self.word("add add add sub mul and or xor")
        }
    }

    /// Turns the number on the stack into one of the kind of `to`.
    pub fn convert(&mut self, from: Ty, to: Ty) {
        let target = self.word(match to.kind {
            Kind::Int32 => "i1 u1 i2 u2 i4 u4 i4 u4",
            Kind::Int64 => "i8 u8",
            Kind::Native => "i u",
            Kind::Float32 => "r4",
            _ => "r8",
        });
        match self.below(12) {
            0 if to.is_integer() => emit!(self, "conv.ovf.{target}"),
            1 if to.is_integer() => emit!(self, "conv.ovf.{target}.un"),
            0..4 if to.is_float() && from.is_integer() => emit!(self, "conv.r.un; conv.{target}"),
            _ => emit!(self, "conv.{target}"),
        }
    }

    pub fn calculation(&mut self, ty: Ty, depth: u32) {
        match self.below(12) {
            0..3 => {
                let from = self.pick(NUMBERS);
                self.expression(from, depth);
                self.convert(from, ty);
            }
            3 => {
                self.expression(ty, depth);
                emit!(self, "{}", self.word(if ty.is_float() { "neg neg neg ckfinite" } else { "neg not" }));
            }
            4 if ty.is_integer() => {
                self.expression(ty, depth);
                let count = self.pick(&[INT32, INT32, INT32, NATIVE]);
                self.expression(count, depth.min(1));
                emit!(self, "{}", self.word("shl shr shr.un"));
            }
            4 if ty == FLOAT64 => {
                self.expression(ty, depth);
                let function = self.word("Sqrt Abs Floor");
                emit!(self, "call float64 [System.Runtime]System.Math::{function}(float64)");
            }
            5 if ty.kind == Kind::Int32 => self.comparison(depth),
            _ => {
                self.operands(ty, depth);
                emit!(self, "{}", self.binary_operator(ty));
            }
        }
    }

    fn comparison(&mut self, depth: u32) {
        if self.one_in(6) {
            self.expression(OBJECT, depth);
            return emit!(self, "ldnull; {}", self.word("ceq cgt.un"));
        }
        let ty = self.pick(NUMBERS);
        self.operands(ty, depth);
        emit!(self, "{}", self.word("ceq clt clt.un cgt cgt.un"));
        if self.one_in(3) {
            emit!(self, "ldc.i4.0; ceq");
        }
    }

    /// Goes to `label` or falls through.
    pub fn branch(&mut self, label: &str, depth: u32) {
        let opcodes = match self.below(8) {
            0 | 1 => {
                self.comparison(depth);
                if self.one_in(2) {
                    // As in a Debug build, where the local may or may not have other readers.
                    let flag =
                        if self.one_in(2) { self.reserve(BOOL) } else { self.variable(BOOL, Form::Value) };
                    emit!(self, "{}; {}", flag.store(), flag.load());
                }
                "brtrue brfalse"
            }
            2 => {
                let ty = self.type_where(|ty| ty.is_integer() || ty.is_reference());
                self.expression(ty, depth);
                "brtrue brfalse"
            }
            3 => {
                self.operands(NODE, depth);
                "beq bne.un"
            }
            _ => {
                let ty = self.pick(NUMBERS);
                self.operands(ty, depth);
                "beq bne.un blt blt.un ble ble.un bgt bgt.un bge bge.un"
            }
        };
        emit!(self, "{} {label}", self.word(opcodes));
    }
}
