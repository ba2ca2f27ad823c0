//! The streams of metadata (ECMA-335 II.24): rows of numbers, and the heaps that they point into.
//!
//! A portable PDB has the same form, with one more stream and other tables.

use std::cell::RefCell;
use std::ops::Range;
use std::sync::Arc;

use ilbox_il::Name;
use rustc_hash::FxHashMap;

use crate::bytes::{Bytes, little_endian};
use crate::error::{Result, damaged};
use crate::limits::Budget;
use crate::schema::{Column, INDIRECTIONS, TABLES, Table, Token, tag_bits};
use crate::{MAX_NAME_BYTES, ReadError};

pub(crate) const SIGNATURE: &[u8] = b"BSJB";

/// The GUID and the stamp at the start of the `#Pdb` stream.
pub(crate) const PDB_ID_BYTES: usize = 20;

/// The number of rows in each table, by its number.
type RowCounts = FxHashMap<u32, u32>;

struct Rows<'a> {
    columns: Vec<(Column, usize)>,
    width: usize,
    count: u32,
    data: &'a [u8],
}

pub(crate) struct Metadata<'a> {
    pub budget: Budget,
    tables: FxHashMap<Table, Rows<'a>>,
    strings: &'a [u8],
    user_strings: &'a [u8],
    blobs: &'a [u8],
    guids: &'a [u8],
    names: RefCell<FxHashMap<u32, Name>>,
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
fn tables<'a>(stream: &'a [u8], others: &RowCounts) -> Result<FxHashMap<Table, Rows<'a>>> {
    let mut stream = Bytes::new(stream, "the stream of tables").skip(6)?;
    let wide_heaps = stream.u8()?;
    stream = stream.skip(1)?;
    let (present, _sorted) = (stream.number(8)?, stream.number(8)?);
    let counts = row_counts(&mut stream, present)?;
    let rows = |table: Table| counts.get(&(table as u32)).or(others.get(&(table as u32))).map_or(0, |&n| n);
    if INDIRECTIONS.into_iter().any(|table| rows(table) > 0) {
        return Err(ReadError::Unsupported("edit-and-continue metadata"));
    }
    let is_wide = |column| match column {
        Column::U16 => false,
        Column::U32 => true,
        Column::Text => wide_heaps & 1 != 0,
        Column::Guid => wide_heaps & 2 != 0,
        Column::Blob => wide_heaps & 4 != 0,
        Column::Index(table) => rows(table) >> 16 != 0,
        Column::Coded(tables) => tables.iter().any(|&table| rows(table) >> (16 - tag_bits(tables)) != 0),
    };
    let mut tables = FxHashMap::default();
    for &(table, columns) in TABLES {
        let Some(&count) = counts.get(&(table as u32)) else { continue };
        let columns: Vec<_> = columns.iter().map(|&each| (each, if is_wide(each) { 4 } else { 2 })).collect();
        let width = columns.iter().map(|(_, width)| width).sum();
        tables.insert(table, Rows { columns, width, count, data: stream.take(width * count as usize)? });
    }
    Ok(tables)
}

impl<'a> Metadata<'a> {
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
        let (budget, names) = Default::default();
        Ok(Self { budget, tables: tables(rows, &others)?, strings, user_strings, blobs, guids, names })
    }

    fn count(&self, table: Table) -> u32 {
        self.tables.get(&table).map_or(0, |rows| rows.count)
    }

    pub fn tokens(&self, table: Table) -> impl Iterator<Item = Token> + use<> {
        (1..=self.count(table)).map(move |row| Token::new(table, row))
    }

    /// The first `N` columns of a row of `table`. One that names a row, coded or not, is given as a token.
    pub fn row<const N: usize>(&self, table: Table, token: Token) -> Result<[u32; N]> {
        let rows = self.tables.get(&table);
        let rows =
            rows.filter(|rows| token.0 >> 24 == table as u32 && (1..=rows.count).contains(&token.row()));
        let rows =
            rows.ok_or_else(|| damaged(format!("{:#010x} is no row of the {table:?} table", token.0)))?;
        let mut row = Bytes::new(rows.data, "a table").skip((token.row() - 1) as usize * rows.width)?;
        let mut values = [0; N];
        for (value, &(column, width)) in values.iter_mut().zip(&rows.columns) {
            let stored = row.number(width)? as u32;
            *value = match column {
                Column::Index(table) => Token::new(table, stored).0,
                Column::Coded(tables) => Token::coded(tables, stored).0,
                _ => stored,
            };
        }
        Ok(values)
    }

    /// The run of rows that the `N`th column of a row starts, and that of the next row ends.
    pub fn list<const N: usize>(&self, owner: Token) -> Result<impl Iterator<Item = Token> + use<N>> {
        let table = owner.table();
        let start =
            |row| self.row::<N>(table, row).map(|values| Token(values.last().map_or(0, |&last| last)));
        let first = start(owner)?;
        let limit = Token::new(first.table(), self.count(first.table()) + 1);
        let end = if owner.row() == self.count(table) { limit } else { start(Token(owner.0 + 1))? };
        if first > end || end > limit {
            return Err(damaged(format!("the {table:?} table lists its members out of order")));
        }
        self.budget.spend_on::<Token>((end.0 - first.0) as usize)?;
        Ok((first.0..end.0).map(Token))
    }

    pub fn name(&self, index: u32) -> Result<Name> {
        let mut names = self.names.borrow_mut();
        let name = match names.get(&index) {
            Some(name) => name.clone(),
            None => {
                let bytes =
                    Bytes::new(self.strings, "the heap of names").skip(index as usize)?.until_zero()?;
                let name = Name::from(str::from_utf8(bytes).map_err(|_| damaged("a name is not UTF-8"))?);
                names.entry(index).or_insert(name).clone()
            }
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
        self.counted(self.blobs, index, what)
    }

    /// A literal for `ldstr`.
    pub fn user_string(&self, index: u32) -> Result<Arc<[u16]>> {
        Ok(utf16(self.counted(self.user_strings, index, "a string literal")?.rest))
    }

    /// A GUID as the number that its usual text spells, or 0 for none.
    pub fn guid(&self, index: u32) -> Result<u128> {
        let Some(before) = (index as usize).checked_sub(1) else { return Ok(0) };
        let mut guid = Bytes::new(self.guids, "the heap of GUIDs").skip(before.saturating_mul(16))?;
        let high = guid.number(4)? << 32 | guid.number(2)? << 16 | guid.number(2)?;
        Ok(u128::from(high) << 64 | u128::from(guid.number(8)?.swap_bytes()))
    }
}

/// An odd byte at the end is a flag, not text.
pub(crate) fn utf16(bytes: &[u8]) -> Arc<[u16]> {
    bytes.chunks_exact(2).map(|unit| little_endian(unit) as u16).collect()
}
