//! The bytes that static fields are mapped onto. A file says where they start, and only the field's type says
//! how many there are.

use std::collections::BTreeMap;

use ilbox_il::{DataDef, Name, TypeSig};

use super::Decoder;
use crate::error::Result;
use crate::schema::{Table, Token};

pub(super) fn label(address: u32) -> Name {
    format!("D_{address:08X}").into()
}

impl Decoder<'_> {
    pub(super) fn data(&self) -> Result<Vec<DataDef>> {
        let mut sizes = BTreeMap::<u32, Option<u32>>::new();
        for token in self.metadata.tokens(Table::FieldRva) {
            self.metadata.budget.spend_on::<DataDef>(1)?;
            let [address, field] = self.metadata.row(Table::FieldRva, token)?;
            let size = self.stated_size(Token(field))?;
            sizes
                .entry(address)
                .and_modify(|all| *all = all.zip(size).map(|(a, b)| a.max(b)))
                .or_insert(size);
        }
        let mut blocks = sizes.into_iter().peekable();
        let mut data = Vec::new();
        while let Some((address, size)) = blocks.next() {
            let mut stored = self.image.at(address, "a static field's data")?;
            // The size of any other type depends on its layout, so it gets all that could be its own.
            let room = blocks.peek().map_or(usize::MAX, |(next, _)| (next - address) as usize);
            let bytes = stored.take(size.map_or(room.min(stored.rest.len()), |size| size as usize))?;
            self.metadata.budget.spend(bytes.len())?;
            data.push(DataDef { label: label(address), bytes: bytes.into() });
        }
        Ok(data)
    }

    /// The size of a field that is a primitive, or a struct with a `.size` and no fields that could outgrow it.
    fn stated_size(&self, field: Token) -> Result<Option<u32>> {
        let [_, _, blob] = self.metadata.row(Table::Field, field)?;
        if let TypeSig::Primitive(primitive) = self.field_type(blob)? {
            return Ok(Some(primitive.size()));
        }
        match self.field_struct(blob)? {
            Some(class) if self.metadata.list::<5>(class)?.next().is_none() => {
                Ok(self.detail(Table::ClassLayout, class)?.map(|[_, size]| size.max(1)))
            }
            _ => Ok(None),
        }
    }
}
