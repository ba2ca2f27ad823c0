//! Signature blobs (ECMA-335 II.23.2).

use ilbox_il::{CallingConvention, Dimension, MethodSig, Primitive, TypeKeyword, TypeName, TypeSig};

use super::Decoder;
use crate::bytes::Bytes;
use crate::error::{Result, damaged};
use crate::schema::{TYPE_DEF_OR_REF, Table, Token};
use crate::{MAX_NESTING, ReadError};

pub(crate) const VOID: u8 = 0x01;
pub(crate) const STRING: u8 = 0x0E;
pub(crate) const POINTER: u8 = 0x0F;
pub(crate) const BY_REF: u8 = 0x10;
pub(crate) const VALUE_TYPE: u8 = 0x11;
pub(crate) const CLASS: u8 = 0x12;
pub(crate) const TYPE_PARAM: u8 = 0x13;
pub(crate) const ARRAY: u8 = 0x14;
pub(crate) const INSTANCE: u8 = 0x15;
pub(crate) const TYPED_REFERENCE: u8 = 0x16;
pub(crate) const FUNCTION: u8 = 0x1B;
pub(crate) const OBJECT: u8 = 0x1C;
pub(crate) const VECTOR: u8 = 0x1D;
pub(crate) const METHOD_PARAM: u8 = 0x1E;
pub(crate) const REQUIRED_MODIFIER: u8 = 0x1F;
pub(crate) const OPTIONAL_MODIFIER: u8 = 0x20;
const SENTINEL: u8 = 0x41;
pub(crate) const PINNED: u8 = 0x45;

// The first byte of a signature.
const KIND_MASK: u8 = 0x0F;
pub(crate) const VARARG: u8 = 0x05;
pub(crate) const FIELD: u8 = 0x06;
pub(crate) const LOCALS: u8 = 0x07;
pub(crate) const PROPERTY: u8 = 0x08;
pub(crate) const UNMANAGED: u8 = 0x09;
pub(crate) const GENERIC_ARGUMENTS: u8 = 0x0A;
pub(crate) const GENERIC: u8 = 0x10;
pub(crate) const HAS_THIS: u8 = 0x20;
pub(crate) const EXPLICIT_THIS: u8 = 0x40;

/// A count or a number of parameters, locals or dimensions.
fn small(blob: &mut Bytes) -> Result<u16> {
    u16::try_from(blob.compressed()?).map_err(|_| damaged("a signature counts past 65,535"))
}

/// Reads a list of types into a vector with no room to spare.
fn exactly(count: u16, blob: &mut Bytes, ty: impl Fn(&mut Bytes) -> Result<TypeSig>) -> Result<Vec<TypeSig>> {
    // A false count must not reserve much, as lists nest.
    let mut types = Vec::with_capacity(count.min(u8::MAX.into()).into());
    for _ in 0..count {
        types.push(ty(blob)?);
    }
    Ok(types)
}

fn type_token(blob: &mut Bytes) -> Result<Token> {
    Ok(Token::coded(TYPE_DEF_OR_REF, blob.compressed()?))
}

impl<'a> Decoder<'a> {
    pub(super) fn signature(&self, blob: u32) -> Result<Bytes<'a>> {
        self.metadata.blob(blob, "a signature")
    }

    fn signature_of_kind(&self, blob: u32, kind: u8) -> Result<Bytes<'a>> {
        let mut blob = self.signature(blob)?;
        if blob.eat(kind) { Ok(blob) } else { Err(damaged("a signature is of the wrong kind")) }
    }

    pub(super) fn field_type(&self, blob: u32) -> Result<TypeSig> {
        self.ty(&mut self.signature_of_kind(blob, FIELD)?, 0)
    }

    /// The definition of a field's type, if that is a struct or an enum of this assembly.
    pub(super) fn field_struct(&self, blob: u32) -> Result<Option<Token>> {
        let mut blob = self.signature_of_kind(blob, FIELD)?;
        let token = blob.eat(VALUE_TYPE).then(|| type_token(&mut blob)).transpose()?;
        Ok(token.filter(|token| token.table() == Table::TypeDef))
    }

    /// A list of [`LOCALS`] or [`GENERIC_ARGUMENTS`].
    pub(super) fn type_list(&self, blob: u32, kind: u8) -> Result<Vec<TypeSig>> {
        self.types(&mut self.signature_of_kind(blob, kind)?, 0)
    }

    /// The signature of a method, a property or a call site.
    pub(super) fn method_sig(&self, blob: u32) -> Result<MethodSig> {
        self.callable(&mut self.signature(blob)?, 0)
    }

    /// The type that a TypeDef, TypeRef or TypeSpec token stands for.
    pub(super) fn type_of(&self, token: Token) -> Result<TypeSig> {
        self.nested_type_of(token, None, 0)
    }

    fn nested_type_of(&self, token: Token, keyword: Option<TypeKeyword>, depth: usize) -> Result<TypeSig> {
        if token.table() == Table::TypeSpec {
            let [blob] = self.metadata.row(Table::TypeSpec, token)?;
            return self.ty(&mut self.signature(blob)?, depth);
        }
        self.metadata.budget.spend_on::<TypeSig>(1)?;
        Ok(TypeSig::Named(TypeName { keyword, ..self.type_name(token)? }))
    }

    fn callable(&self, blob: &mut Bytes, depth: usize) -> Result<MethodSig> {
        let first = blob.u8()?;
        let convention = match first & KIND_MASK {
            0 | PROPERTY => CallingConvention::Default,
            VARARG => CallingConvention::VarArg,
            1..VARARG | UNMANAGED => CallingConvention::Unmanaged,
            _ => return Err(damaged("a signature is of the wrong kind")),
        };
        let generic_arity = if first & GENERIC == 0 { 0 } else { small(blob)? };
        let count = small(blob)?;
        let returns = self.ty(blob, depth)?;
        let params = exactly(count, blob, |blob| {
            blob.eat(SENTINEL);
            self.ty(blob, depth)
        })?;
        Ok(MethodSig {
            has_this: first & HAS_THIS != 0,
            explicit_this: first & EXPLICIT_THIS != 0,
            convention,
            generic_arity,
            returns,
            params,
        })
    }

    fn types(&self, blob: &mut Bytes, depth: usize) -> Result<Vec<TypeSig>> {
        exactly(small(blob)?, blob, |blob| self.ty(blob, depth))
    }

    fn ty(&self, blob: &mut Bytes, outer_depth: usize) -> Result<TypeSig> {
        let depth = outer_depth + 1;
        if depth > MAX_NESTING {
            return Err(ReadError::TooDeep);
        }
        self.metadata.budget.spend_on::<TypeSig>(1)?;
        let inner = |blob: &mut Bytes| self.ty(blob, depth).map(Box::new);
        Ok(match blob.u8()? {
            VOID => TypeSig::Void,
            STRING => TypeSig::String,
            OBJECT => TypeSig::Object,
            TYPED_REFERENCE => TypeSig::TypedReference,
            CLASS => self.nested_type_of(type_token(blob)?, Some(TypeKeyword::Class), depth)?,
            VALUE_TYPE => self.nested_type_of(type_token(blob)?, Some(TypeKeyword::ValueType), depth)?,
            INSTANCE => match (self.ty(blob, depth)?, self.types(blob, depth)?) {
                (TypeSig::Named(name), arguments) if !arguments.is_empty() => {
                    TypeSig::Instance(name, arguments)
                }
                _ => return Err(damaged("a generic type lacks its name or its arguments")),
            },
            TYPE_PARAM => TypeSig::TypeParam(small(blob)?),
            METHOD_PARAM => TypeSig::MethodParam(small(blob)?),
            VECTOR => TypeSig::Vector(inner(blob)?),
            ARRAY => TypeSig::Array(inner(blob)?, self.dimensions(blob)?),
            BY_REF => TypeSig::ByRef(inner(blob)?),
            POINTER => TypeSig::Pointer(inner(blob)?),
            PINNED => TypeSig::Pinned(inner(blob)?),
            FUNCTION => TypeSig::Function(Box::new(self.callable(blob, depth)?)),
            element @ (REQUIRED_MODIFIER | OPTIONAL_MODIFIER) => {
                let modifier = Box::new(self.nested_type_of(type_token(blob)?, None, depth)?);
                TypeSig::Modified { inner: inner(blob)?, modifier, required: element == REQUIRED_MODIFIER }
            }
            element => {
                TypeSig::Primitive(Primitive::of_element_type(element).ok_or_else(|| {
                    damaged(format!("a signature has the unknown type code {element:#04x}"))
                })?)
            }
        })
    }

    fn dimensions(&self, blob: &mut Bytes) -> Result<Vec<Dimension>> {
        let rank = usize::from(small(blob)?);
        if rank == 0 {
            return Err(damaged("an array type has no dimensions"));
        }
        self.metadata.budget.spend_on::<Dimension>(rank)?;
        let lengths = (0..small(blob)?).map(|_| blob.compressed()).collect::<Result<Vec<_>>>()?;
        let bounds = (0..small(blob)?).map(|_| blob.compressed_signed()).collect::<Result<Vec<_>>>()?;
        let dimension = |index| {
            let length = lengths.get(index).copied();
            Dimension { lower_bound: bounds.get(index).copied().or(length.and(Some(0))), length }
        };
        Ok((0..rank).map(dimension).collect())
    }
}
