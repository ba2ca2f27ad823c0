//! Cuts bytes into cells, one for each field and each gap, whether they lie in an object or in a frame.

use std::ops::Range;

use ilbox_heap::{HEADER_SIZE, Word};
use ilbox_types::{Storage, TypeId};
use ilbox_vm::ObjectView;

use super::records::{Cell, Role, Value};
use super::values::Reader;
use super::words::{clipped, hexadecimal, word};
use crate::text::{bytes, counted};

/// The most fields and elements in one drawing.
pub(super) const MAX_CELLS: usize = 48;
/// Fields that nest deeper are left out.
pub(super) const DEEPEST_FIELD: usize = 8;

/// The bytes that are being drawn.
pub(super) enum Source {
    /// Offsets count from its address.
    Object(ObjectView),
    /// Bytes from outside the heap.
    Copied(Vec<u8>),
}

/// Cells, as they are being found.
pub(super) struct Drawing {
    pub source: Source,
    pub cells: Vec<Cell>,
    /// Where an array's elements lie, and the size of each.
    pub elements: Range<usize>,
    pub stride: usize,
    /// The drawn words that may lead to a block, or to the cell of a `__block` variable.
    pub blocks: Vec<Word>,
    /// Whether some field was left out, so that a gap need not be padding.
    is_partial: bool,
}

impl Drawing {
    pub fn of(source: Source) -> Self {
        Self { source, cells: Vec::new(), elements: 0..0, stride: 1, blocks: Vec::new(), is_partial: false }
    }

    /// Adds a word in which the runtime keeps the address of `target`.
    pub fn address(&mut self, offset: usize, label: &str, target: String) {
        let (offset, label, value) = (offset as i64, label.to_owned(), Value::plain(target));
        self.cells.push(Cell { offset, size: Word::BYTES, role: Role::Runtime, label, bytes: None, value });
    }
}

impl Reader<'_, '_, '_> {
    /// As many of the `size` bytes at an offset as there are.
    pub fn read(&self, source: &Source, offset: usize, size: usize) -> Vec<u8> {
        let rest = match source {
            Source::Object(object) => self.program.bytes(object.address).get(HEADER_SIZE + offset..),
            Source::Copied(bytes) => bytes.get(offset..),
        };
        let rest = rest.unwrap_or_default();
        rest[..size.min(rest.len())].to_vec()
    }

    pub fn draw(
        &self,
        drawing: &mut Drawing,
        offset: usize,
        size: usize,
        role: Role,
        label: &str,
        text: String,
    ) {
        let bytes =
            (role != Role::Omitted).then(|| hexadecimal(&self.read(&drawing.source, offset, size.min(9))));
        let (offset, label) = (offset as i64, label.to_owned());
        drawing.cells.push(Cell { offset, size, role, label, bytes, value: Value::plain(text) });
    }

    pub fn draw_members(
        &mut self,
        drawing: &mut Drawing,
        ty: TypeId,
        start: usize,
        path: &str,
        depth: usize,
    ) {
        for member in self.members(ty, MAX_CELLS + 1) {
            let dot = if path.is_empty() || member.name.starts_with('[') { "" } else { "." };
            let label = clipped(&format!("{path}{dot}{}", member.name));
            self.draw_value(drawing, member.ty, start + member.offset, member.size, label, depth);
        }
    }

    pub fn draw_value(
        &mut self,
        drawing: &mut Drawing,
        ty: TypeId,
        at: usize,
        size: usize,
        label: String,
        depth: usize,
    ) {
        let storage = self.program.types().storage(ty);
        if drawing.cells.len() >= MAX_CELLS || (storage == Storage::Struct && depth == 0) {
            drawing.is_partial = true;
            return;
        }
        if storage == Storage::Struct && !self.members(ty, 1).is_empty() {
            return self.draw_members(drawing, ty, at, &label, depth - 1);
        }
        let contents = self.read(&drawing.source, at, size.min(9));
        let is_address = match storage {
            Storage::Primitive(primitive) => self.pinned_address(primitive, &contents).is_some(),
            _ => storage != Storage::Struct && word(&contents) != 0,
        };
        let block = (storage == Storage::Block).then(|| Word::from_bits(word(&contents)));
        drawing.blocks.extend(block);
        let value = match block {
            Some(block) => self.block(block, 0),
            None => self.value(ty, &contents),
        };
        let bytes = (!is_address).then(|| hexadecimal(&contents));
        drawing.cells.push(Cell { offset: at as i64, size, role: Role::Data, label, bytes, value });
    }

    /// Puts the cells in order, and accounts for the other bytes from offset 0 to `end`.
    pub fn fill_gaps(&self, drawing: &mut Drawing, end: usize) {
        let (elements, stride) = (drawing.elements.clone(), drawing.stride);
        let mut taken: Vec<_> = drawing.cells.iter().map(|cell| (cell.offset, cell.size as i64)).collect();
        taken.extend([elements.start, elements.end, end].map(|end| (end as i64, 0)));
        taken.sort_unstable();
        let mut covered = 0;
        for (offset, size) in taken {
            if offset > covered {
                let (at, gap) = (covered as usize, (offset - covered) as usize);
                let (role, label) = if drawing.is_partial {
                    (Role::Omitted, format!("{} more", bytes(gap as u64)))
                } else if elements.contains(&at) && gap >= stride {
                    (Role::Omitted, counted((gap / stride) as u64, "more element", "more elements"))
                } else {
                    (Role::Padding, "padding".into())
                };
                self.draw(drawing, at, gap, role, &label, String::new());
            }
            covered = covered.max(offset + size);
        }
        drawing.cells.sort_by_key(|cell| cell.offset);
    }
}
