//! The streams of metadata (ECMA-335 II.24): rows of numbers, and the heaps that they point into.
//!
//! A portable PDB has the same form, with one more stream and other tables.

use std::collections::hash_map::Entry;
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use ilbox_il::Name;
use rustc_hash::FxHashMap;

use crate::bytes::{Bytes, little_endian};
use crate::error::{Result, damaged};
use crate::limits::Budget;
use crate::rows::{NO_ROWS, Rows};
use crate::schema::{Column, TABLE_LIMIT, TABLES, Table, Token};
use crate::{MAX_NAME_BYTES, ReadError};

pub(crate) const SIGNATURE: &[u8] = b"BSJB";

/// The GUID and the stamp at the start of the `#Pdb` stream.
pub(crate) const PDB_ID_BYTES: usize = 20;

/// The number of rows in each table, by its number.
type RowCounts = FxHashMap<u32, u32>;

/// The members of one owner: rows that follow one another, or those that such rows point to.
pub(crate) struct Run<'a> {
    tokens: Range<u32>,
    pointers: &'a Rows<'a>,
}

impl Run<'_> {
    pub fn empty() -> Self {
        Self { tokens: 0..0, pointers: &NO_ROWS }
    }
}

impl Iterator for Run<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        self.nth(0)
    }

    fn nth(&mut self, skipped: usize) -> Option<Token> {
        let token = Token(self.tokens.nth(skipped)?);
        Some(self.pointers.cell(token.row(), 0).map_or(token, Token))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.tokens.size_hint()
    }
}

impl ExactSizeIterator for Run<'_> {}

/// The tables and heaps of one file.
pub(crate) struct Streams<'a> {
    /// By number.
    tables: Vec<Rows<'a>>,
    strings: &'a [u8],
    user_strings: &'a [u8],
    blobs: &'a [u8],
    guids: &'a [u8],
    names: Mutex<FxHashMap<u32, Name>>,
}

/// One job of reading from the streams, with a budget of its own.
pub(crate) struct Metadata<'a> {
    pub budget: Budget,
    streams: &'a Streams<'a>,
}

/// Where each stream lies in the metadata, by name.
pub(crate) fn streams(metadata: &[u8]) -> Result<FxHashMap<&[u8], Range<usize>>> {
    let mut header = Bytes::new(metadata, "the metadata's header");
    if header.take(SIGNATURE.len())? != SIGNATURE {
        return Err(damaged("its metadata does not start with the signature `BSJB`"));
    }
    header = header.skip(8)?;
    let version_length = header.u32()?;
    header = header.skip(version_length as usize)?.skip(2)?;
    let count = header.u16()?;
    let stream = |_| {
        let (start, size, name) = (header.u32()? as usize, header.u32()? as usize, header.until_zero()?);
        header = header.skip(3 - name.len() % 4)?;
        Bytes::new(metadata, "the metadata").skip(start)?.take(size)?;
        Ok((name, start..start + size))
    };
    (0..count).map(stream).collect()
}

fn row_counts(stream: &mut Bytes, present: u64) -> Result<RowCounts> {
    let count = |number: u32| match stream.u32()? {
        _ if Token(number << 24).table() == Table::Unused => {
            Err(damaged(format!("it has an unknown metadata table, {number:#04x}")))
        }
        Token::ROW_LIMIT.. => Err(damaged("a metadata table has more rows than a token can name")),
        rows => Ok((number, rows)),
    };
    (0..u64::BITS).filter(|number| present >> number & 1 != 0).map(count).collect()
}

/// `others` counts the rows of the assembly that a PDB describes, since they decide how wide its indexes are.
fn tables<'a>(stream: &'a [u8], others: &RowCounts) -> Result<Vec<Rows<'a>>> {
    let mut stream = Bytes::new(stream, "the stream of tables").skip(6)?;
    let wide_heaps = stream.u8()?;
    stream = stream.skip(1)?;
    let (present, _sorted) = (stream.number(8)?, stream.number(8)?);
    let counts = row_counts(&mut stream, present)?;
    let rows = |table: Table| counts.get(&(table as u32)).or(others.get(&(table as u32))).map_or(0, |&n| n);
    let is_wide = |column: Column| column.is_wide(wide_heaps, rows);
    let mut tables = Vec::with_capacity(TABLE_LIMIT);
    for &(table, columns) in TABLES {
        let Some(&count) = counts.get(&(table as u32)) else { continue };
        tables.resize_with(table as usize, Rows::default);
        tables.push(Rows::take(&mut stream, count, columns, is_wide)?);
    }
    Ok(tables)
}

impl<'a> Streams<'a> {
    pub fn parse(metadata: &'a [u8]) -> Result<Self> {
        let streams = streams(metadata)?;
        let stream = |name: &str| streams.get(name.as_bytes()).and_then(|range| metadata.get(range.clone()));
        let mut others = RowCounts::default();
        if let Some(pdb) = stream("#Pdb") {
            let mut pdb = Bytes::new(pdb, "the PDB's header").skip(PDB_ID_BYTES + size_of::<Token>())?;
            let present = pdb.number(8)?;
            others = row_counts(&mut pdb, present)?;
        }
        let rows = stream("#~").or(stream("#-")).ok_or_else(|| damaged("its metadata has no tables"))?;
        let [strings, user_strings, blobs, guids] =
            ["#Strings", "#US", "#Blob", "#GUID"].map(|name| stream(name).unwrap_or_default());
        Ok(Self {
            tables: tables(rows, &others)?,
            strings,
            user_strings,
            blobs,
            guids,
            names: Mutex::default(),
        })
    }
}

impl<'a> Metadata<'a> {
    pub fn new(streams: &'a Streams<'a>) -> Self {
        Self { budget: Budget::default(), streams }
    }

    fn rows(&self, table: Table) -> &'a Rows<'a> {
        self.streams.tables.get(table as usize).unwrap_or(&NO_ROWS)
    }

    pub fn count(&self, table: Table) -> u32 {
        self.rows(table).count
    }

    pub fn tokens(&self, table: Table) -> impl Iterator<Item = Token> + use<> {
        (1..=self.count(table)).map(move |row| Token::new(table, row))
    }

    /// The first `N` columns of a row of `table`. One that names a row, coded or not, is given as a token.
    pub fn row<const N: usize>(&self, table: Table, token: Token) -> Result<[u32; N]> {
        let rows = Some(self.rows(table)).filter(|_| token.0 >> 24 == table as u32);
        rows.and_then(|rows| rows.row(token.row())).ok_or_else(|| no_row(table, token))
    }

    /// The rows of `table` that have `subject` in a column, in their order.
    pub fn naming(
        &self,
        table: Table,
        column: usize,
        subject: Token,
    ) -> impl DoubleEndedIterator<Item = Token> + ExactSizeIterator + use<'a> {
        self.rows(table).naming(column, subject).map(move |row| Token::new(table, row))
    }

    /// One column of any row.
    pub fn cell(&self, token: Token, column: usize) -> Result<u32> {
        self.rows(token.table()).cell(token.row(), column).ok_or_else(|| no_row(token.table(), token))
    }

    /// The row whose [`Self::list`] has `member`. Every list must have been found in order.
    pub fn lister(&self, member: Token) -> Option<Token> {
        let listing = member.table().listing().filter(|_| member.row() <= self.count(member.table()))?;
        let place = match self.count(listing.pointers) {
            0 => member,
            _ => self.naming(listing.pointers, 0, member).next()?,
        };
        Token::new(listing.owners, self.rows(listing.owners).listing(listing.column, place)).present()
    }

    /// The run of rows that the `N`th column of a row starts, and that of the next row ends.
    pub fn list<const N: usize>(&self, owner: Token) -> Result<Run<'a>> {
        self.list_at(owner, N - 1)
    }

    pub fn list_at(&self, owner: Token, column: usize) -> Result<Run<'a>> {
        let table = owner.table();
        let start = |token: Token| self.rows(table).cell(token.row(), column).map(Token);
        let first = start(owner).ok_or_else(|| no_row(table, owner))?;
        let limit = Token::new(first.table(), self.count(first.table()) + 1);
        let end = start(Token(owner.0 + 1)).unwrap_or(limit);
        if first > end || end > limit {
            return Err(damaged(format!("the {table:?} table lists its members out of order")));
        }
        self.budget.spend_on::<Token>((end.0 - first.0) as usize)?;
        let pointers = first.table().listing().map_or(&NO_ROWS, |listing| self.rows(listing.pointers));
        Ok(Run { tokens: first.0..end.0, pointers })
    }

    /// A name as it lies in the file.
    pub fn text(&self, index: u32) -> Result<&'a str> {
        let bytes =
            Bytes::new(self.streams.strings, "the heap of names").skip(index as usize)?.until_zero()?;
        let text = str::from_utf8(bytes).map_err(|_| damaged("a name is not UTF-8"))?;
        if text.len() > MAX_NAME_BYTES { Err(ReadError::NameTooLong) } else { Ok(text) }
    }

    pub fn name(&self, index: u32) -> Result<Name> {
        let mut names = self.streams.names.lock().unwrap_or_else(PoisonError::into_inner);
        let name = match names.entry(index) {
            Entry::Occupied(known) => known.get().clone(),
            Entry::Vacant(new) => new.insert(self.text(index)?.into()).clone(),
        };
        self.mention(&name)?;
        Ok(name)
    }

    /// Pays for one more use of a name. It is shared in memory, but whoever prints the module repeats it.
    pub fn mention(&self, name: &str) -> Result<()> {
        if name.len() > MAX_NAME_BYTES {
            return Err(ReadError::NameTooLong);
        }
        self.budget.spend(size_of::<Name>() + name.len())
    }

    fn counted(&self, heap: &'a [u8], index: u32, what: &'static str) -> Result<Bytes<'a>> {
        let mut heap = Bytes::new(heap, what).skip(index as usize)?;
        let length = if index == 0 { 0 } else { heap.compressed()? as usize };
        let contents = heap.take(length)?;
        self.budget.spend(length)?;
        Ok(Bytes::new(contents, what))
    }

    pub fn blob(&self, index: u32, what: &'static str) -> Result<Bytes<'a>> {
        self.counted(self.streams.blobs, index, what)
    }

    /// A literal for `ldstr`.
    pub fn user_string(&self, index: u32) -> Result<Arc<[u16]>> {
        Ok(utf16(self.counted(self.streams.user_strings, index, "a string literal")?.rest))
    }

    /// A GUID as it is stored.
    pub fn guid_bytes(&self, index: u32) -> Result<&'a [u8]> {
        let before = (index as usize).saturating_sub(1);
        Bytes::new(self.streams.guids, "the heap of GUIDs").skip(before.saturating_mul(16))?.take(16)
    }

    /// A GUID as the number that its usual text spells, or 0 for none.
    pub fn guid(&self, index: u32) -> Result<u128> {
        if index == 0 {
            return Ok(0);
        }
        let mut guid = Bytes::new(self.guid_bytes(index)?, "a GUID");
        let high = guid.number(4)? << 32 | guid.number(2)? << 16 | guid.number(2)?;
        Ok(u128::from(high) << 64 | u128::from(guid.number(8)?.swap_bytes()))
    }
}

#[cold]
fn no_row(table: Table, token: Token) -> ReadError {
    damaged(format!("{:#010x} is no row of the {table:?} table", token.0))
}

/// An odd byte at the end is a flag, not text.
pub(crate) fn utf16(bytes: &[u8]) -> Arc<[u16]> {
    bytes.chunks_exact(2).map(|unit| little_endian(unit) as u16).collect()
}
