//! Metadata for what has no file: a program in IL text, and an assembly that a running program emits.
//!
//! Reflection reads everything by token. So both are written as rows, in any order, and read back as a file is.

mod file;
mod module;
mod signature;

use rustc_hash::FxHashMap;

use crate::error::{Result, damaged};
use crate::schema::{LISTINGS, TABLES, Table, Token};
use crate::{MAX_FILE_BYTES, ReadError, Reader};

const USER_STRINGS: u32 = 0x7000_0000;

struct Row {
    /// One that names a row holds its token. Those that start a run are filled in when the file is made.
    cells: Vec<u32>,
    /// The row that lists this one, if its table has such.
    lister: Token,
}

/// A heap, which holds each item once.
struct Heap {
    bytes: Vec<u8>,
    known: FxHashMap<Vec<u8>, u32>,
}

impl Default for Heap {
    /// The first item is empty.
    fn default() -> Self {
        Self { bytes: vec![0], known: [(vec![0], 0)].into_iter().collect() }
    }
}

impl Heap {
    fn add(&mut self, item: Vec<u8>) -> u32 {
        *self.known.entry(item).or_insert_with_key(|item| {
            self.bytes.extend(item);
            (self.bytes.len() - item.len()) as u32
        })
    }

    fn add_counted(&mut self, contents: &[u8]) -> u32 {
        let mut item = Vec::new();
        signature::compress(contents.len() as u32, &mut item);
        item.extend(contents);
        self.add(item)
    }
}

/// An assembly under construction. A table is named by its tokens' top byte.
#[derive(Default)]
pub struct Writer {
    tables: FxHashMap<Table, Vec<Row>>,
    /// The rows that only refer to something, by their contents.
    references: FxHashMap<(Table, Vec<u32>), Token>,
    strings: Heap,
    blobs: Heap,
    user_strings: Heap,
    /// Bodies and fields' data.
    data: Vec<u8>,
    entry_point: u32,
}

impl Writer {
    /// Adds a row, and gives its token. A member needs its `owner`, and a reference is added only once.
    pub fn add(&mut self, table: u32, owner: u32, cells: &[u32]) -> u32 {
        self.add_to(Token(table).table(), Token(owner), cells).0
    }

    fn add_to(&mut self, table: Table, owner: Token, cells: &[u32]) -> Token {
        use Table::*;
        let is_reference = matches!(
            table,
            TypeRef
                | MemberRef
                | TypeSpec
                | MethodSpec
                | StandAloneSig
                | AssemblyRef
                | ModuleRef
                | PropertyMap
                | EventMap
        );
        if let Some(&known) = self.references.get(&(table, cells.to_vec())) {
            return known;
        }
        let lister = match table {
            Property => self.add_to(PropertyMap, Token(0), &[owner.0]),
            Event => self.add_to(EventMap, Token(0), &[owner.0]),
            _ => owner,
        };
        let width = TABLES.iter().find(|(known, _)| *known == table).map_or(0, |(_, columns)| columns.len());
        let rows = self.tables.entry(table).or_default();
        rows.push(Row {
            cells: cells.iter().copied().chain(std::iter::repeat(0)).take(width).collect(),
            lister,
        });
        let token = Token::new(table, rows.len() as u32);
        self.references.extend(is_reference.then(|| ((table, cells.to_vec()), token)));
        token
    }

    /// One column of a row, if there is such a row.
    pub fn cell(&mut self, token: u32, column: usize) -> Option<&mut u32> {
        let rows = self.tables.get_mut(&Token(token).table())?;
        rows.get_mut((Token(token).row() as usize).wrapping_sub(1))?.cells.get_mut(column)
    }

    /// The index of a name.
    pub fn text(&mut self, text: &str) -> u32 {
        self.strings.add([text.as_bytes(), &[0]].concat())
    }

    /// The index of a blob.
    pub fn blob(&mut self, bytes: &[u8]) -> u32 {
        self.blobs.add_counted(bytes)
    }

    /// The token of a literal for `ldstr`.
    pub fn user_string(&mut self, text: &[u16]) -> u32 {
        let bytes: Vec<u8> = text.iter().flat_map(|unit| unit.to_le_bytes()).chain([1]).collect();
        USER_STRINGS | self.user_strings.add_counted(&bytes)
    }

    /// The address of a body, or of a field's data.
    pub fn data(&mut self, bytes: &[u8]) -> u32 {
        let start = self.data.len().next_multiple_of(8);
        self.data.resize(start, 0);
        self.data.extend(bytes);
        (file::DATA_ADDRESS + start) as u32
    }

    fn rows(&self, table: Table) -> &[Row] {
        self.tables.get(&table).map_or(&[], Vec::as_slice)
    }

    /// Every table's cells, with the runs of members filled in.
    fn listed_tables(&self) -> FxHashMap<Table, Vec<Vec<u32>>> {
        let cells = |rows: &Vec<Row>| rows.iter().map(|row| row.cells.clone()).collect();
        let mut tables: FxHashMap<Table, Vec<Vec<u32>>> =
            self.tables.iter().map(|(&table, rows)| (table, cells(rows))).collect();
        for listing in LISTINGS {
            let mut order: Vec<_> =
                self.rows(listing.members).iter().map(|row| row.lister).zip(1..).collect();
            order.sort();
            for (cells, row) in tables.entry(listing.owners).or_default().iter_mut().zip(1..) {
                let before = order.partition_point(|&(lister, _)| lister < Token::new(listing.owners, row));
                if let Some(start) = cells.get_mut(listing.column) {
                    *start = Token::new(listing.members, before as u32 + 1).0;
                }
            }
            let pointers = order.iter().map(|&(_, row)| vec![Token::new(listing.members, row).0]);
            tables.insert(listing.pointers, pointers.collect());
        }
        tables
    }

    /// Opens what has been written so far.
    ///
    /// # Errors
    /// If it is past a limit, or its types contradict one another.
    pub fn read(&self) -> Result<Reader> {
        if self.user_strings.bytes.len() >= Token::ROW_LIMIT as usize {
            return Err(damaged("it has more string literals than tokens can name"));
        }
        let file = self.file();
        if file.len() > MAX_FILE_BYTES {
            return Err(ReadError::TooLarge);
        }
        Reader::open(Box::new(file), |_| None)
    }
}
