//! Makes a value fit the location that it is about to enter (ECMA-335 III.1.6).

use ilbox_il::Primitive;
use ilbox_types::{Storage, TypeId};

use super::Lowering;
use super::stack::{Held, Value};
use crate::bytecode::OpFor;
use crate::error::Checked;
use crate::{Fit, Kind, Op, Unary};

/// The op that cuts an integer down to a primitive's range, and the same for a constant.
pub(super) fn truncation(to: Primitive, bits: i64) -> Option<(OpFor<Unary>, i64)> {
    Some(match to {
        Primitive::Int8 => (Op::ExtendSigned8, (bits as i8).into()),
        Primitive::UInt8 | Primitive::Bool => (Op::ExtendUnsigned8, (bits as u8).into()),
        Primitive::Int16 => (Op::ExtendSigned16, (bits as i16).into()),
        Primitive::UInt16 | Primitive::Char => (Op::ExtendUnsigned16, (bits as u16).into()),
        Primitive::Int32 | Primitive::UInt32 => (Op::ExtendSigned32, (bits as i32).into()),
        _ => return None,
    })
}

/// Whether a value that is known to lie in `range` has been cut down for `to` already.
pub(super) fn is_truncated(range: Option<Primitive>, to: Primitive) -> bool {
    // IL loads a `bool` or a `char` as the integer of its size.
    let as_integer = |primitive| match primitive {
        Primitive::Bool => Primitive::UInt8,
        Primitive::Char => Primitive::UInt16,
        integer => integer,
    };
    range.map(as_integer) == Some(as_integer(to))
}

impl Lowering<'_> {
    /// For a variable, an argument or a result, where a small integer must fill its whole slot.
    pub(super) fn coerce(&mut self, value: Value, ty: TypeId) -> Checked<Value> {
        let value = match self.types.storage(ty) {
            Storage::Primitive(to) if value.kind.is_integer() => self.truncate(value, to),
            _ => value,
        };
        self.coerce_for_memory(value, ty)
    }

    /// For a store that writes only as many bytes as the type has.
    pub(super) fn coerce_for_memory(&mut self, value: Value, ty: TypeId) -> Checked<Value> {
        let wanted = self.kind_of(ty)?;
        self.coerce_to_kind(value, wanted)
    }

    pub(super) fn coerce_to_kind(&mut self, value: Value, wanted: Kind) -> Checked<Value> {
        if value.kind.is_float() && wanted.is_float() {
            return Ok(self.change_width(value, wanted));
        }
        match self.fit(value.kind, wanted) {
            Fit::Yes => {}
            Fit::IfInstanceOf(class) => {
                let (object, to) = (self.read(value), self.symbols.casts.intern(class));
                self.emit(Op::Prove { object, to });
            }
            Fit::No if wanted == Kind::Int32 && value.kind.is_integer() => {}
            Fit::No => return self.mismatch(wanted, value),
        }
        Ok(Value { kind: wanted, ..value })
    }

    pub(super) fn truncate(&mut self, value: Value, to: Primitive) -> Value {
        let bits = if let Held::Constant(bits) = value.held { bits } else { 0 };
        let Some((op, bits)) = truncation(to, bits) else { return value };
        let value = match value.held {
            Held::Constant(_) => Value { held: Held::Constant(bits), ..value },
            _ if value.kind == Kind::Int32 && (to.size() == 4 || is_truncated(value.range, to)) => value,
            _ => self.apply(value, op),
        };
        Value { kind: Kind::Int32, range: Some(to), ..value }
    }

    /// Converts a float to the width of `kind`.
    pub(super) fn change_width(&mut self, value: Value, kind: Kind) -> Value {
        let value = match (value.kind, kind) {
            (Kind::Float32, Kind::Float64) => self.apply(value, Op::Float32To64),
            (Kind::Float64, Kind::Float32) => self.apply(value, Op::Float64To32),
            _ => value,
        };
        Value { kind, ..value }
    }

    /// Runs an op on a popped value, and leaves the result in its home.
    pub(super) fn apply(&mut self, value: Value, op: OpFor<Unary>) -> Value {
        let src = self.read(value);
        self.emit(op(Unary { dst: value.home, src }));
        Value { held: Held::Home, ..value }
    }
}
