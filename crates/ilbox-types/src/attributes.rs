//! Reads the arguments of a custom attribute (ECMA-335 II.23.3). The assembly that defines it is not needed.

use ilbox_il::{Attribute, KnownType, Primitive, TypeSig};

use crate::{Context, TypeKind, TypeSystem, type_from_reflection_name};

/// An array of objects may hold arrays. Real arguments go two deep.
const MAX_DEPTH: usize = 8;

/// One argument.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "each is named for what C# passes")]
pub enum AttributeValue {
    Null,
    /// Its bits, zero-extended, and the type that it was written as, which may be an enum.
    Number(Primitive, u64, TypeSig),
    Text(String),
    /// For [`type_from_reflection_name`].
    Type(String),
    /// The type of its elements, and those.
    Array(TypeSig, Vec<AttributeValue>),
}

/// What an attribute was given.
pub struct AttributeArguments {
    /// For its constructor.
    pub fixed: Vec<AttributeValue>,
    named: Vec<(String, AttributeValue)>,
}

impl AttributeArguments {
    /// `None` if the attribute's bytes are malformed.
    pub fn of(attribute: &Attribute, types: &mut TypeSystem, context: &Context) -> Option<Self> {
        let mut arguments = Self { fixed: Vec::new(), named: Vec::new() };
        let params = &attribute.constructor.sig.params;
        if attribute.blob.is_empty() && params.is_empty() {
            return Some(arguments);
        }
        let mut reader = Reader { rest: attribute.blob.strip_prefix(&[1, 0])?, types, context };
        for ty in params {
            arguments.fixed.push(reader.value(ty, 0)?);
        }
        for _ in 0..reader.number(2)? {
            let _field_or_property = reader.number(1)?;
            let ty = reader.ty()?;
            arguments.named.push((reader.text()??, reader.value(&ty, 0)?));
        }
        Some(arguments)
    }

    /// The arguments of a constructor that takes `params object[]`.
    pub fn list(self) -> Vec<AttributeValue> {
        match &self.fixed[..] {
            [AttributeValue::Array(_, items)] => items.clone(),
            _ => self.fixed,
        }
    }

    /// What a field or a property is set to.
    pub fn named(&self, name: &str) -> Option<&AttributeValue> {
        self.named.iter().find(|(own, _)| own == name).map(|(_, value)| value)
    }
}

struct Reader<'a> {
    rest: &'a [u8],
    types: &'a mut TypeSystem,
    context: &'a Context,
}

impl Reader<'_> {
    fn number(&mut self, size: u32) -> Option<u64> {
        let bytes = self.rest.split_off(..size as usize)?;
        Some(bytes.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte)))
    }

    /// The inner `None` is a null string.
    fn text(&mut self) -> Option<Option<String>> {
        let first = self.number(1)?;
        let (high_bits, more_bytes) = match first {
            0xFF => return Some(None),
            0xC0.. => (first & 0x1F, 3),
            0x80.. => (first & 0x3F, 1),
            _ => (first, 0),
        };
        let length = (0..more_bytes).try_fold(high_bits, |length, _| Some(length << 8 | self.number(1)?))?;
        Some(Some(String::from_utf8_lossy(self.rest.split_off(..length as usize)?).into_owned()))
    }

    fn ty(&mut self) -> Option<TypeSig> {
        match self.rest.strip_prefix(&[0x1D]) {
            Some(rest) => {
                self.rest = rest;
                Some(TypeSig::Vector(self.scalar_type()?.into()))
            }
            None => self.scalar_type(),
        }
    }

    fn scalar_type(&mut self) -> Option<TypeSig> {
        Some(match self.number(1)? {
            code @ 0x02..=0x0D => TypeSig::Primitive(Primitive::of_element_type(code as u8)?),
            0x0E => TypeSig::String,
            0x50 => TypeSig::named(KnownType::Type.path()),
            0x51 => TypeSig::Object,
            0x55 => type_from_reflection_name(&self.text()??)?,
            _ => return None,
        })
    }

    fn value(&mut self, ty: &TypeSig, depth: usize) -> Option<AttributeValue> {
        (depth < MAX_DEPTH).then_some(())?;
        let primitive = match ty {
            TypeSig::String => return Some(self.text()?.map_or(AttributeValue::Null, AttributeValue::Text)),
            TypeSig::Named(name) if *name.path == *KnownType::Type.path() => {
                return Some(self.text()?.map_or(AttributeValue::Null, AttributeValue::Type));
            }
            TypeSig::Object => return self.ty().and_then(|ty| self.value(&ty, depth + 1)),
            TypeSig::Vector(element) => {
                return match self.number(4)? {
                    0xFFFF_FFFF => Some(AttributeValue::Null),
                    length => (0..length)
                        .map(|_| self.value(element, depth + 1))
                        .collect::<Option<_>>()
                        .map(|items| AttributeValue::Array(TypeSig::clone(element), items)),
                };
            }
            TypeSig::Primitive(primitive) => *primitive,
            _ => match self.types.resolve_type(ty, self.context).map(|ty| self.types.kind(ty)) {
                Ok(TypeKind::Enum(underlying)) => underlying,
                // An enum of an assembly that is absent. Nearly all are of this size.
                _ => Primitive::Int32,
            },
        };
        Some(AttributeValue::Number(primitive, self.number(primitive.size())?, ty.clone()))
    }
}
