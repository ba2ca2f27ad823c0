//! The bytes that static fields are mapped onto. A file says where they start, and only the field's type says
//! how many there are.

use std::collections::BTreeMap;
use std::sync::Arc;

use ilbox_il::{DataDef, Name, TypeSig};

use super::Decoder;
use crate::error::{Result, damaged};
use crate::schema::{Table, Token};

pub(super) fn label(address: u32) -> Name {
    format!("D_{address:08X}").into()
}

/// The inverse of [`label`].
pub(crate) fn address_of(text: &str) -> Option<u32> {
    u32::from_str_radix(text.strip_prefix("D_")?, 16).ok().filter(|&address| *label(address) == *text)
}

/// The address of each block, and its size if the fields on it state one.
pub(crate) type Blocks = BTreeMap<u32, Option<u32>>;

impl Decoder<'_> {
    pub(super) fn data(&self) -> Result<Vec<DataDef>> {
        let blocks = self.blocks()?;
        let block = |&address| Ok(DataDef { label: label(address), bytes: self.block(&blocks, address)? });
        blocks.keys().map(block).collect()
    }

    pub fn blocks(&self) -> Result<Blocks> {
        let mut sizes = Blocks::new();
        for token in self.metadata.tokens(Table::FieldRva) {
            self.metadata.budget.spend_on::<DataDef>(1)?;
            let [address, field] = self.metadata.row(Table::FieldRva, token)?;
            let size = self.stated_size(Token(field))?;
            sizes
                .entry(address)
                .and_modify(|all| *all = all.zip(size).map(|(a, b)| a.max(b)))
                .or_insert(size);
        }
        Ok(sizes)
    }

    pub fn block(&self, blocks: &Blocks, address: u32) -> Result<Arc<[u8]>> {
        let size = blocks.get(&address).ok_or_else(|| damaged("no static field has its data there"))?;
        let mut stored = self.catalog.image.at(address, "a static field's data")?;
        // The size of any other type depends on its layout, so it gets all that could be its own.
        let room = blocks.range(address..).nth(1).map_or(usize::MAX, |(next, _)| (next - address) as usize);
        let bytes = stored.take(size.map_or(room.min(stored.rest.len()), |size| size as usize))?;
        self.metadata.budget.spend(bytes.len())?;
        Ok(bytes.into())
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
