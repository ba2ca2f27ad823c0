//! An assembly's tables and heaps by token, as reflection asks for them. A table is named by its tokens' top byte.

use ilbox_il::{Name, Operand};

use crate::bytes::Bytes;
use crate::error::{Result, damaged};
use crate::metadata::Run;
use crate::schema::{Table, Token};
use crate::{Code, Reader};

/// What the file says outside its tables.
#[derive(Clone, Copy, Debug)]
pub struct Headers<'a> {
    /// The token of the method that starts the program, or 0.
    pub entry_point: u32,
    /// Those of the CLI header.
    pub flags: u32,
    /// The processor that the PE header names.
    pub machine: u16,
    /// Whether it is a PE32+ file.
    pub is_wide: bool,
    /// As in `v4.0.30319`.
    pub runtime_version: &'a [u8],
    /// All of the metadata.
    pub metadata: &'a [u8],
}

#[allow(
    clippy::missing_errors_doc,
    reason = "each fails if it is given a bad token, or the file is damaged there"
)]
impl Reader {
    /// How many rows a table has.
    pub fn count(&self, table: u32) -> u32 {
        self.decoder().metadata.count(Token(table).table())
    }

    /// One column of a row. One that names a row is given as a token.
    pub fn cell(&self, token: u32, column: usize) -> Result<u32> {
        self.decoder().metadata.cell(Token(token), column)
    }

    /// The rows of a table that have a token in a column.
    pub fn naming(&self, table: u32, column: usize, subject: u32) -> Vec<u32> {
        self.decoder().metadata.naming(Token(table).table(), column, Token(subject)).map(|it| it.0).collect()
    }

    /// A type's fields, methods, properties or events, or a method's parameters.
    pub fn members(&self, table: u32, owner: u32) -> Result<Vec<u32>> {
        Ok(self.run(Token(table).table(), Token(owner))?.map(|it| it.0).collect())
    }

    /// One of those.
    pub fn member(&self, table: u32, owner: u32, index: usize) -> Option<u32> {
        Some(self.run(Token(table).table(), Token(owner)).ok()?.nth(index)?.0)
    }

    fn run(&self, members: Table, owner: Token) -> Result<Run<'_>> {
        let listing = members.listing().ok_or_else(|| damaged("a table has no owners"))?;
        let decoder = self.decoder();
        let is_mapped = matches!(members, Table::Property | Table::Event);
        let lister = if is_mapped { decoder.details(listing.owners, owner).next() } else { Some(owner) };
        let lister = lister.filter(|it| it.table() == listing.owners).and_then(Token::present);
        lister.map_or(Ok(Run::empty()), |lister| decoder.metadata.list_at(lister, listing.column))
    }

    /// The type or the method that has a member, and its place among [`Self::members`].
    pub fn owner(&self, member: u32) -> Option<(u32, usize)> {
        let (member, metadata) = (Token(member), self.decoder().metadata);
        let lister = metadata.lister(member)?;
        let is_mapped = matches!(member.table(), Table::Property | Table::Event);
        let owner = if is_mapped { Token(metadata.cell(lister, 0).ok()?) } else { lister };
        Some((owner.0, self.run(member.table(), owner).ok()?.position(|it| it == member)?))
    }

    /// A name.
    pub fn text(&self, index: u32) -> Result<&str> {
        self.decoder().metadata.text(index)
    }

    /// A signature, a constant, an attribute's arguments or a key.
    pub fn blob(&self, index: u32) -> Result<&[u8]> {
        Ok(self.decoder().metadata.blob(index, "a blob")?.rest)
    }

    /// A literal for `ldstr`.
    pub fn user_string(&self, index: u32) -> Result<std::sync::Arc<[u16]>> {
        self.decoder().metadata.user_string(index)
    }

    /// The 16 bytes of a GUID.
    pub fn guid(&self, index: u32) -> Result<&[u8]> {
        self.decoder().metadata.guid_bytes(index)
    }

    /// The body at an address.
    pub fn code(&self, address: u32) -> Result<Code<'_>> {
        self.decoder().code(address)
    }

    /// The type, the method or the field that a token names.
    pub fn mention(&self, token: u32) -> Result<Operand> {
        self.decoder().token_operand(Token(token))
    }

    /// The token of a type that it [contains](Self::contains).
    pub fn token_of(&self, path: &str) -> Option<u32> {
        self.catalog().find(path).map(|token| token.0)
    }

    /// The path of a type that it defines.
    pub fn path_of(&self, token: u32) -> Option<Name> {
        self.catalog().path_of(Token(token)).cloned()
    }

    /// What the file says outside its tables.
    pub fn headers(&self) -> Result<Headers<'_>> {
        const VERSION_OFFSET: usize = 16;
        let image = &self.catalog().image;
        let ((flags, machine, is_wide), metadata) = (image.platform(), image.metadata()?);
        let runtime_version =
            Bytes::new(metadata, "the metadata's header").skip(VERSION_OFFSET)?.until_zero()?;
        Ok(Headers { entry_point: image.entry_point(), flags, machine, is_wide, runtime_version, metadata })
    }
}
