//! A parameter's value that is a number, a `bool`, a `char` or an enum.

use ilbox_il::{Constant, Operand, Primitive};
use ilbox_types::{Storage, TypeId, TypeKind, TypeSystem};

use super::code::Op;

#[derive(Clone, Copy)]
pub(super) enum Number {
    Integer(i128),
    Float(f64),
}

impl Number {
    pub fn of(primitive: Primitive, bits: u64) -> Self {
        let unused = 64 - 8 * primitive.size();
        match primitive {
            Primitive::Float32 => Self::Float(f32::from_bits(bits as u32).into()),
            Primitive::Float64 => Self::Float(f64::from_bits(bits)),
            _ if primitive.is_signed() => Self::Integer(((bits << unused) as i64 >> unused).into()),
            _ => Self::Integer(bits.into()),
        }
    }

    /// Widens as C# does. `None` if the number would change.
    pub fn load(self, target: Primitive) -> Option<Vec<Op>> {
        let integer = match self {
            Self::Integer(integer) if target.is_float() => return Self::Float(integer as f64).load(target),
            Self::Float(float) if target == Primitive::Float32 => {
                return Some(vec![Op::Constant("ldc.r4", Operand::Float32((float as f32).to_bits()))]);
            }
            Self::Float(float) => {
                return target
                    .is_float()
                    .then(|| vec![Op::Constant("ldc.r8", Operand::Float64(float.to_bits()))]);
            }
            Self::Integer(integer) => integer,
        };
        let bits = 8 * target.size();
        let least = if target.is_signed() { -(1 << (bits - 1)) } else { 0 };
        (least..least + (1 << bits)).contains(&integer).then(|| match target {
            Primitive::Int64 | Primitive::UInt64 => {
                vec![Op::Constant("ldc.i8", Operand::Int(integer as i64))]
            }
            Primitive::NativeInt | Primitive::NativeUInt => {
                vec![Op::Constant("ldc.i8", Operand::Int(integer as i64)), Op::Plain("conv.i")]
            }
            _ => vec![Op::Constant("ldc.i4", Operand::Int((integer as i32).into()))],
        })
    }
}

/// The names and the bits of an enum's members, in the order of their bits. Any other type has none.
pub(in crate::bench) fn enum_members(types: &mut TypeSystem, ty: TypeId) -> Vec<(u64, String)> {
    let def = matches!(types.kind(ty), TypeKind::Enum(_)).then(|| types.definition(ty)).flatten();
    let members = def.iter().flat_map(|def| &def.fields).filter_map(|field| match field.constant {
        Some(Constant::Bits(_, bits)) => Some((bits, field.name.to_string())),
        _ => None,
    });
    let mut members: Vec<_> = members.collect();
    members.sort_by_key(|&(bits, _)| bits);
    members.dedup_by_key(|&mut (bits, _)| bits);
    members
}

/// `None` unless the type is a primitive or an enum.
pub(super) fn text(types: &mut TypeSystem, ty: TypeId, bits: u64) -> Option<String> {
    let Storage::Primitive(primitive) = types.storage(ty) else { return None };
    let member = enum_members(types, ty).into_iter().find(|&(own, _)| own == bits);
    Some(match (member, primitive, Number::of(primitive, bits)) {
        (Some((_, name)), ..) => name,
        (_, Primitive::Bool, _) => (bits != 0).to_string(),
        (_, Primitive::Char, _) => String::from_utf16_lossy(&[bits as u16]),
        (_, Primitive::Float32, Number::Float(float)) => (float as f32).to_string(),
        (.., Number::Float(float)) => float.to_string(),
        (.., Number::Integer(integer)) => integer.to_string(),
    })
}
