//! Rows and blobs to a module.
//!
//! Metadata shares everything by token, and a module spells each mention out. So a type or a member is decoded
//! afresh wherever it is used, and paid for each time.

mod body;
mod catalog;
mod class;
mod code;
mod data;
mod manifest;
mod member;
mod reference;
pub(crate) mod signature;

use std::sync::Arc;

use ilbox_il::{GLOBAL_TYPE, LazyBody, Module};

pub(crate) use self::catalog::Catalog;
pub use self::code::{Code, Mentions};
pub(crate) use self::data::{Blocks, address_of};
use crate::error::Result;
use crate::metadata::Metadata;
use crate::schema::{Table, Token};

/// For a table whose rows say more about a row elsewhere, the column that names it.
fn subject_column(table: Table) -> usize {
    match table {
        Table::Constant | Table::FieldLayout | Table::FieldRva | Table::ImplMap => 1,
        Table::ClassLayout | Table::MethodSemantics | Table::GenericParam => 2,
        _ => 0,
    }
}

/// What a method does for a property or an event: its bit in the MethodSemantics table, and its directive.
pub(crate) const ROLES: [(u32, &str); 6] =
    [(0x01, "set"), (0x02, "get"), (0x04, "other"), (0x08, "addon"), (0x10, "removeon"), (0x20, "fire")];

/// The first type holds the global methods and fields.
const GLOBALS: Token = Token((Table::TypeDef as u32) << 24 | 1);

/// Makes the body of a method at an address, to be decoded later.
type Defer<'a> = &'a dyn Fn(Token, u32) -> LazyBody;

/// Decodes one piece of an assembly, or all of it, within one budget.
pub(crate) struct Decoder<'a> {
    catalog: &'a Catalog<'a>,
    pub metadata: Metadata<'a>,
    /// Set for the types of a referenced assembly.
    defer: Option<Defer<'a>>,
    /// Whether fields, and methods that have IL, get their attributes.
    keeps_attributes: bool,
}

impl<'a> Decoder<'a> {
    pub fn new(catalog: &'a Catalog<'a>) -> Self {
        Self { catalog, metadata: Metadata::new(&catalog.streams), defer: None, keeps_attributes: true }
    }

    /// For the types of a referenced assembly, whose bodies wait and whose P/Invokes are kept.
    pub fn deferring(catalog: &'a Catalog<'a>, defer: Defer<'a>, keeps_attributes: bool) -> Self {
        Self { defer: Some(defer), keeps_attributes, ..Self::new(catalog) }
    }

    /// Decodes each of some items, paying for all of them first. Unlike `collect`, it leaves no room to spare, which
    /// would be much of a module's memory.
    fn each<Item, T>(
        &self,
        items: impl ExactSizeIterator<Item = Item>,
        mut decode: impl FnMut(Item) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.metadata.budget.spend_on::<T>(items.len())?;
        let mut all = Vec::with_capacity(items.len());
        for item in items {
            all.push(decode(item)?);
        }
        Ok(all)
    }

    /// The rows of `table` that are about `subject`, in their order.
    pub fn details(&self, table: Table, subject: Token) -> impl ExactSizeIterator<Item = Token> + use<'a> {
        self.metadata.naming(table, subject_column(table), subject)
    }

    /// The type that declares a field or a method.
    fn declarer(&self, member: Token) -> Option<Token> {
        matches!(member.table(), Table::Field | Table::MethodDef).then(|| self.metadata.lister(member))?
    }

    /// The columns of the one row of `table` that is about `subject`, if there is one.
    fn detail<const N: usize>(&self, table: Table, subject: Token) -> Result<Option<[u32; N]>> {
        self.details(table, subject).next().map(|token| self.metadata.row(table, token)).transpose()
    }

    pub fn module(&self) -> Result<Module> {
        let metadata = &self.metadata;
        // The type of the globals is left out when it has no members, but damage in it still counts.
        if self.catalog.path_of(GLOBALS).is_some() && self.catalog.find(GLOBAL_TYPE).is_none() {
            self.class(GLOBALS)?;
        }
        let classes = self.catalog.types().map(|(class, _)| self.class(class).map(Arc::new));
        let types = classes.collect::<Result<_>>()?;
        if Token(self.catalog.image.entry_point()).present().is_some_and(|entry| entry.table() != Table::File)
        {
            metadata
                .row::<0>(Table::MethodDef, Token(self.catalog.image.entry_point()))
                .map_err(|error| error.within("its entry point"))?;
        }
        Ok(Module {
            attributes: self.assembly_attributes(),
            assembly: self.own_name()?,
            references: metadata
                .tokens(Table::AssemblyRef)
                .map(|token| self.assembly_name(token))
                .collect::<Result<_>>()?,
            types,
            data: self.data()?,
            warnings: Vec::new(),
        })
    }
}
