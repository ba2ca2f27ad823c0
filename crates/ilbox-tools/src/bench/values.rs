//! Turns an attribute's value into text for the table, and into IL that loads it.

use ilbox_il::{Constant, Instruction, MethodRef, MethodSig, Operand, Primitive, TypeSig};
use ilbox_types::{Context, Storage, TypeId, TypeSystem};

use super::attributes::Value;
use super::harness::op;

enum Number {
    Integer(i128),
    Float(f64),
}

impl Number {
    fn of(primitive: Primitive, bits: u64) -> Self {
        let unused = 64 - 8 * primitive.size();
        match primitive {
            Primitive::Float32 => Self::Float(f32::from_bits(bits as u32).into()),
            Primitive::Float64 => Self::Float(f64::from_bits(bits)),
            _ if primitive.is_signed() => Self::Integer(((bits << unused) as i64 >> unused).into()),
            _ => Self::Integer(bits.into()),
        }
    }

    /// Widens as C# does. `None` if the number would change.
    fn load(self, target: Primitive) -> Option<Vec<Instruction>> {
        let integer = match self {
            Self::Integer(integer) if target.is_float() => return Self::Float(integer as f64).load(target),
            Self::Float(float) if target == Primitive::Float32 => {
                return Some(vec![op("ldc.r4", Operand::Float32((float as f32).to_bits()))]);
            }
            Self::Float(float) => {
                return target.is_float().then(|| vec![op("ldc.r8", Operand::Float64(float.to_bits()))]);
            }
            Self::Integer(integer) => integer,
        };
        let bits = 8 * target.size();
        let least = if target.is_signed() { -(1 << (bits - 1)) } else { 0 };
        (least..least + (1 << bits)).contains(&integer).then(|| match target {
            Primitive::Int64 | Primitive::UInt64 => vec![op("ldc.i8", Operand::Int(integer as i64))],
            Primitive::NativeInt | Primitive::NativeUInt => {
                vec![op("ldc.i8", Operand::Int(integer as i64)), op("conv.i", Operand::None)]
            }
            _ => vec![op("ldc.i4", Operand::Int((integer as i32).into()))],
        })
    }
}

pub(super) trait Argument {
    /// An attribute leaves out the assembly of an enum that lies in its own, which need not be the program.
    fn meant_for(self, recipient: &TypeSig) -> Self;

    fn text(&self, types: &mut TypeSystem) -> String;

    /// Instructions that push this as a value of the type `written`. `None` if it cannot be one.
    fn load(&self, written: &TypeSig, types: &mut TypeSystem) -> Option<Vec<Instruction>>;
}

impl Argument for Value {
    fn meant_for(mut self, recipient: &TypeSig) -> Self {
        if let Self::Number(_, _, TypeSig::Named(own)) = &mut self
            && own.assembly.is_none()
        {
            own.assembly = recipient.parts().find_map(|part| match part {
                TypeSig::Named(name) if name.path == own.path => name.assembly.clone(),
                _ => None,
            });
        }
        self
    }

    fn text(&self, types: &mut TypeSystem) -> String {
        match self {
            Self::Null => "null".into(),
            Self::Text(text) | Self::Type(text) => text.clone(),
            Self::Array(items) => format!("an array of {}", items.len()),
            &Self::Number(primitive, bits, ref written) => {
                enum_member(types, written, bits).unwrap_or_else(|| {
                    match (primitive, Number::of(primitive, bits)) {
                        (Primitive::Bool, _) => (bits != 0).to_string(),
                        (Primitive::Char, _) => String::from_utf16_lossy(&[bits as u16]),
                        (Primitive::Float32, Number::Float(float)) => (float as f32).to_string(),
                        (_, Number::Float(float)) => float.to_string(),
                        (_, Number::Integer(integer)) => integer.to_string(),
                    }
                })
            }
        }
    }

    fn load(&self, written: &TypeSig, types: &mut TypeSystem) -> Option<Vec<Instruction>> {
        let target = types.resolve_type(written, &Context::program()).ok()?;
        let with_type = |name, ty: &TypeSig| op(name, Operand::Type(ty.clone().into()));
        let null = op("ldnull", Operand::None);
        match (self, types.storage(target)) {
            (Self::Null, Storage::Reference) => Some(vec![null]),
            (Self::Null, _) => types.nullable_of(target).map(|_| vec![null, with_type("unbox.any", written)]),
            (Self::Text(text), _) if [TypeId::STRING, TypeId::OBJECT].contains(&target) => {
                Some(vec![op("ldstr", Operand::String(text.encode_utf16().collect()))])
            }
            (&Self::Number(own, bits, _), Storage::Primitive(wanted)) => Number::of(own, bits).load(wanted),
            (Self::Number(_, _, own), _) if target == TypeId::OBJECT => {
                Some([self.load(own, types)?, vec![with_type("box", own)]].concat())
            }
            (Self::Number(..), _) => {
                let (Some(_), TypeSig::Instance(_, inner)) = (types.nullable_of(target), written) else {
                    return None;
                };
                let sig =
                    MethodSig { has_this: true, params: vec![TypeSig::TypeParam(0)], ..Default::default() };
                let wrap = MethodRef {
                    owner: Some(written.clone()),
                    name: ".ctor".into(),
                    sig,
                    ..Default::default()
                };
                let construct = op("newobj", Operand::Method(wrap.into()));
                Some([self.load(inner.first()?, types)?, vec![construct]].concat())
            }
            _ => None,
        }
    }
}

fn enum_member(types: &mut TypeSystem, written: &TypeSig, bits: u64) -> Option<String> {
    let TypeSig::Named(_) = written else { return None };
    let ty = types.resolve_type(written, &Context::program()).ok()?;
    let def = types.definition(ty)?;
    let member =
        def.fields.iter().find(|field| matches!(field.constant, Some(Constant::Bits(_, own)) if own == bits));
    member.map(|field| field.name.to_string())
}
