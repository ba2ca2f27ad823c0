//! One table's rows, read in place, and the search for those that name a given row elsewhere.
//!
//! The standard has most tables sorted by the column that is searched, and a header says which are. That is not
//! trusted, since a row that a search missed could be a constraint or a layout. The first search checks the order.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use crate::bytes::Bytes;
use crate::error::Result;
use crate::schema::{Column, Token};

struct Cell {
    column: Column,
    offset: usize,
    is_wide: bool,
    /// Every row's number, sorted by this column. It is empty if the table is in that order already.
    order: OnceLock<Vec<u32>>,
    /// Where the last search ended. Members are decoded in order, so the next often ends there too.
    hint: AtomicU32,
}

#[derive(Default)]
pub(crate) struct Rows<'a> {
    cells: Vec<Cell>,
    width: usize,
    pub count: u32,
    data: &'a [u8],
}

pub(crate) static NO_ROWS: Rows = Rows { cells: Vec::new(), width: 0, count: 0, data: &[] };

impl<'a> Rows<'a> {
    pub fn take(
        stream: &mut Bytes<'a>,
        count: u32,
        columns: &[Column],
        is_wide: impl Fn(Column) -> bool,
    ) -> Result<Self> {
        let mut width = 0;
        let cell = |&column| {
            let cell = Cell {
                column,
                offset: width,
                is_wide: is_wide(column),
                order: OnceLock::new(),
                hint: AtomicU32::new(0),
            };
            width += if cell.is_wide { 4 } else { 2 };
            cell
        };
        let cells = columns.iter().map(cell).collect();
        Ok(Self { cells, width, count, data: stream.take(width * count as usize)? })
    }

    /// `row` counts from 1, and is at most [`Self::count`].
    fn stored(&self, row: u32, cell: &Cell) -> u32 {
        match (self.data.get((row as usize - 1) * self.width + cell.offset..), cell.is_wide) {
            (Some(&[a, b, c, d, ..]), true) => u32::from_le_bytes([a, b, c, d]),
            (Some(&[a, b, ..]), false) => u16::from_le_bytes([a, b]).into(),
            _ => 0,
        }
    }

    /// The first `N` columns of a row, if there is such a row.
    pub fn row<const N: usize>(&self, row: u32) -> Option<[u32; N]> {
        (1..=self.count).contains(&row).then(|| {
            let mut values = [0; N];
            for (value, cell) in values.iter_mut().zip(&self.cells) {
                *value = cell.column.decode(self.stored(row, cell));
            }
            values
        })
    }

    /// One column of a row, if there is such a row.
    pub fn cell(&self, row: u32, column: usize) -> Option<u32> {
        let cell = self.cells.get(column).filter(|_| (1..=self.count).contains(&row))?;
        Some(cell.column.decode(self.stored(row, cell)))
    }

    /// The numbers of the rows that have `subject` in a column, in their order.
    pub fn naming<'s>(
        &'s self,
        column: usize,
        subject: Token,
    ) -> impl DoubleEndedIterator<Item = u32> + ExactSizeIterator + use<'s> {
        let search = |cell: &'s Cell| {
            let (order, wanted) = (self.order(cell), cell.column.encode(subject)?);
            let key = |place| self.stored(row_at(order, place), cell);
            let start = self.first_not_before(cell, |place| key(place) < wanted);
            let length = (start..self.count).take_while(|&place| key(place) == wanted).count();
            let end = start + length as u32;
            cell.hint.store(end, Relaxed);
            Some((order, start..end))
        };
        let (order, places) = self.cells.get(column).and_then(search).unwrap_or_default();
        places.map(move |place| row_at(order, place))
    }

    /// The last row whose run of members starts at or before `member`, or 0. The runs must be in order.
    pub fn listing(&self, column: usize, member: Token) -> u32 {
        let Some(cell) = self.cells.get(column) else { return 0 };
        let row = self.first_not_before(cell, |place| self.stored(place + 1, cell) <= member.row());
        cell.hint.store(row, Relaxed);
        row
    }

    /// A binary search, which tries each side of the hint first.
    fn first_not_before(&self, cell: &Cell, before: impl Fn(u32) -> bool) -> u32 {
        let hint = cell.hint.load(Relaxed);
        let (mut start, mut end) = if hint < self.count && before(hint) {
            (hint + 1, self.count)
        } else if hint > 0 && !before(hint - 1) {
            (0, hint - 1)
        } else {
            return hint;
        };
        while start < end {
            let middle = start.midpoint(end);
            if before(middle) { start = middle + 1 } else { end = middle }
        }
        start
    }

    fn order<'c>(&self, cell: &'c Cell) -> &'c [u32] {
        cell.order.get_or_init(|| {
            let rows = 1..self.count + 1;
            if rows.clone().is_sorted_by_key(|row| self.stored(row, cell)) {
                return Vec::new();
            }
            let mut order: Vec<_> = rows.collect();
            order.sort_by_key(|&row| self.stored(row, cell));
            order
        })
    }
}

fn row_at(order: &[u32], place: u32) -> u32 {
    order.get(place as usize).copied().unwrap_or(place + 1)
}
