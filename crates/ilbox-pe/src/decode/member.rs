//! The definitions of fields and methods, with their parameters and constants.

use ilbox_il::{
    Constant, FieldDef, FieldFlags, ImplFlags, Import, MethodDef, MethodFlags, Name, Param, ParamFlags,
    Position, Primitive,
};

use super::signature::{CLASS, STRING};
use super::{Decoder, data};
use crate::error::{Result, damaged};
use crate::metadata::utf16;
use crate::schema::{Table, Token};

/// `HasFieldRVA`
const HAS_DATA: u32 = 0x100;

impl Decoder<'_> {
    pub(super) fn field(&self, token: Token) -> Result<FieldDef> {
        let [flags, name, blob] = self.metadata.row(Table::Field, token)?;
        let data = self.detail(Table::FieldRva, token)?.map(|[address]| data::label(address));
        if flags & HAS_DATA != 0 && data.is_none() {
            return Err(damaged("a field's data is missing"));
        }
        let flags = FieldFlags::from_bits_truncate(flags as u16);
        // Only an attribute says that each thread has its own.
        let may_be_per_thread = flags.contains(FieldFlags::STATIC) && !flags.contains(FieldFlags::LITERAL);
        Ok(FieldDef {
            name: self.metadata.name(name)?,
            flags,
            ty: self.field_type(blob)?,
            offset: self.detail(Table::FieldLayout, token)?.map(|[offset]| offset),
            constant: self.constant(token)?,
            data,
            attributes: if self.keeps_attributes || may_be_per_thread {
                self.attributes(token)?
            } else {
                Vec::new()
            },
            position: Position::default(),
            type_position: Position::default(),
        })
    }

    fn constant(&self, owner: Token) -> Result<Option<Constant>> {
        let Some([element, _, blob]) = self.detail(Table::Constant, owner)? else { return Ok(None) };
        let mut value = self.metadata.blob(blob, "a constant")?;
        Ok(Some(match (element as u8, Primitive::of_element_type(element as u8)) {
            (_, Some(primitive)) => Constant::Bits(primitive, value.number(primitive.size() as usize)?),
            (STRING, _) => Constant::String(utf16(value.rest)),
            (CLASS, _) => Constant::Null,
            _ => return Err(damaged("a constant has an unknown type")),
        }))
    }

    pub(super) fn method(&self, token: Token, name: Name) -> Result<MethodDef> {
        let [address, impl_flags, flags, _, blob] = self.metadata.row(Table::MethodDef, token)?;
        let flags = MethodFlags::from_bits_truncate(flags as u16);
        let impl_flags = ImplFlags::from_bits_truncate(impl_flags as u16);
        let (sig, generics) = (self.method_sig(blob)?, self.generics(token)?);
        if sig.has_this == flags.contains(MethodFlags::STATIC) || generics.len() != sig.generic_arity.into() {
            return Err(damaged("the signature contradicts the definition"));
        }
        let has_il = address != 0
            && !flags.intersects(MethodFlags::ABSTRACT | MethodFlags::PINVOKE)
            && !impl_flags.intersects(ImplFlags::CODE_TYPE_MASK | ImplFlags::INTERNAL_CALL);
        let body = || match self.defer {
            Some(defer) => Ok(defer(token, address)),
            None => self.body(token, address).map(Into::into),
        };
        let is_referenced = self.defer.is_some();
        Ok(MethodDef {
            name,
            flags,
            impl_flags,
            generics,
            params: self.params(token, sig.params.len())?,
            sig,
            body: has_il.then(body).transpose()?,
            import: if is_referenced && flags.contains(MethodFlags::PINVOKE) {
                self.import(token)?
            } else {
                None
            },
            is_entry_point: !is_referenced && token == Token(self.catalog.image.entry_point()),
            attributes: if self.keeps_attributes || !has_il { self.attributes(token)? } else { Vec::new() },
            position: Position::default(),
            returns_position: Position::default(),
        })
    }

    fn import(&self, method: Token) -> Result<Option<Import>> {
        let Some([_, _, function, library]) = self.detail(Table::ImplMap, method)? else { return Ok(None) };
        let [library] = self.metadata.row(Table::ModuleRef, Token(library))?;
        Ok(Some(Import { library: self.metadata.name(library)?, function: self.metadata.name(function)? }))
    }

    fn params(&self, method: Token, count: usize) -> Result<Vec<Param>> {
        self.metadata.budget.spend_on::<Param>(count)?;
        let mut params = vec![Param::default(); count];
        for token in self.metadata.list::<6>(method)? {
            let [flags, number, name] = self.metadata.row(Table::Param, token)?;
            // Number 0 describes the return value.
            if let Some(param) = params.get_mut((number as usize).wrapping_sub(1)) {
                *param = Param {
                    name: Some(self.metadata.name(name)?).filter(|name| !name.is_empty()),
                    flags: ParamFlags::from_bits_truncate(flags as u16),
                    default: self.constant(token)?,
                    ..Param::default()
                };
            }
        }
        Ok(params)
    }
}
