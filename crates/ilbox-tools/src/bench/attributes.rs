//! Reads BenchmarkDotNet's attributes (ECMA-335 II.23.3). They are known by their simple names, so the
//! assembly that defines them is never needed.

use ilbox_il::{Attribute, KnownType, Primitive, TypeName, TypeSig};
use ilbox_types::{Context, TypeKind, TypeSystem};

/// An array of objects may hold arrays. Real arguments go two deep.
const MAX_DEPTH: usize = 8;

/// The primitives, from the one whose code is 2.
const CODED_PRIMITIVES: [Primitive; 12] = {
    use Primitive::*;
    [Bool, Char, Int8, UInt8, Int16, UInt16, Int32, UInt32, Int64, UInt64, Float32, Float64]
};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Value {
    Null,
    /// Its bits, zero-extended, and the type that it was written as, which may be an enum.
    Number(Primitive, u64, TypeSig),
    Text(String),
    Type(String),
    Array(Vec<Value>),
}

pub(super) struct Arguments {
    fixed: Vec<Value>,
    named: Vec<(String, Value)>,
}

impl Arguments {
    /// `None` if the attribute's bytes are malformed.
    pub fn of(attribute: &Attribute, types: &mut TypeSystem) -> Option<Self> {
        let mut arguments = Self { fixed: Vec::new(), named: Vec::new() };
        let params = &attribute.constructor.sig.params;
        if attribute.blob.is_empty() && params.is_empty() {
            return Some(arguments);
        }
        let mut reader = Reader { rest: attribute.blob.strip_prefix(&[1, 0])?, types };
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
    pub fn list(self) -> Vec<Value> {
        match &self.fixed[..] {
            [Value::Array(items)] => items.clone(),
            _ => self.fixed,
        }
    }

    pub fn named(&self, name: &str) -> Option<&Value> {
        self.named.iter().find(|(own, _)| own == name).map(|(_, value)| value)
    }
}

/// The attributes that C# would write as `[name]`.
pub(super) fn called<'a>(name: &'a str, all: &'a [Attribute]) -> impl Iterator<Item = &'a Attribute> {
    all.iter().filter(move |attribute| match &attribute.constructor.owner {
        Some(TypeSig::Named(ty)) => {
            let simple = ty.path.rsplit(['.', '/']).next().unwrap_or_default();
            simple.strip_suffix("Attribute").unwrap_or(simple) == name
        }
        _ => false,
    })
}

struct Reader<'a> {
    rest: &'a [u8],
    types: &'a mut TypeSystem,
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
            code @ 0x02..=0x0D => TypeSig::Primitive(CODED_PRIMITIVES[code as usize - 2]),
            0x0E => TypeSig::String,
            0x50 => TypeSig::named(KnownType::Type.path()),
            0x51 => TypeSig::Object,
            0x55 => {
                let name = self.text()??;
                let mut parts = name.split(',').map(str::trim);
                let path = parts.next()?.replace('+', "/").into();
                TypeSig::Named(TypeName { path, assembly: parts.next().map(Into::into), keyword: None })
            }
            _ => return None,
        })
    }

    fn value(&mut self, ty: &TypeSig, depth: usize) -> Option<Value> {
        (depth < MAX_DEPTH).then_some(())?;
        let primitive = match ty {
            TypeSig::String => return Some(self.text()?.map_or(Value::Null, Value::Text)),
            TypeSig::Named(name) if *name.path == *KnownType::Type.path() => {
                return Some(self.text()?.map_or(Value::Null, Value::Type));
            }
            TypeSig::Object => return self.ty().and_then(|ty| self.value(&ty, depth + 1)),
            TypeSig::Vector(element) => {
                return match self.number(4)? {
                    0xFFFF_FFFF => Some(Value::Null),
                    length => (0..length)
                        .map(|_| self.value(element, depth + 1))
                        .collect::<Option<_>>()
                        .map(Value::Array),
                };
            }
            TypeSig::Primitive(primitive) => *primitive,
            _ => match self.types.resolve_type(ty, &Context::program()).map(|ty| self.types.kind(ty)) {
                Ok(TypeKind::Enum(underlying)) => underlying,
                // An enum of an assembly that is absent. Nearly all are of this size.
                _ => Primitive::Int32,
            },
        };
        Some(Value::Number(primitive, self.number(primitive.size())?, ty.clone()))
    }
}
