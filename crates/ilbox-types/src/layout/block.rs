//! Places the fields of a block's literal, or of a `__block` variable's cell, where clang 19 does.

use std::cmp::Reverse;

use ilbox_heap::PAYLOAD_OFFSET;
use ilbox_il::block::{HEADER, HELPER_FIELDS};

use super::PlacedField;
use super::placement::Placement;
use crate::error::Result;
use crate::{FieldId, Storage, TypeId, TypeSystem};

/// The ABI counts from `isa`, which lies before the fields.
const ISA: u64 = PAYLOAD_OFFSET as u64;

/// Among captures of one alignment, the order in which they are placed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Capture {
    Object,
    Block,
    Cell,
    Other,
}

impl TypeSystem {
    pub(super) fn place_block(&mut self, ty: TypeId, fields: &[PlacedField]) -> Result<Placement> {
        let is_cell = self.cell_value(ty).is_some();
        let mut order: Vec<usize> = (0..fields.len()).collect();
        if !is_cell && let Some(captures) = order.get_mut(HEADER.len()..) {
            let kinds = fields.iter().map(|field| self.capture(field.id)).collect::<Result<Vec<_>>>()?;
            captures.sort_by_key(|&index| (Reverse(fields[index].value.alignment), kinds[index]));
        }
        let (mut offsets, mut end) = (vec![0; fields.len()], ISA);
        for index in order {
            let start = end.next_multiple_of(fields[index].value.alignment.into());
            (offsets[index], end) = (start - ISA, start + u64::from(fields[index].value.size));
        }
        // A literal is packed, but a cell is padded as any struct is.
        if is_cell {
            end = end.next_multiple_of(fields.iter().map(|it| it.value.alignment.into()).fold(ISA, u64::max));
        }
        Ok(Placement { offsets, size: (end - ISA).max(1), alignment: ISA })
    }

    fn capture(&mut self, field: FieldId) -> Result<Capture> {
        if self.leads_to_cell(field, &self.field_def(field).ty) {
            return Ok(Capture::Cell);
        }
        Ok(match self.inline_field_type(field)?.map_or(Storage::Reference, |ty| self.storage(ty)) {
            Storage::Reference => Capture::Object,
            Storage::Block => Capture::Block,
            _ => Capture::Other,
        })
    }

    /// Whether it is a helper of a cell whose value needs none, and so takes no room.
    pub(super) fn is_needless_helper(&mut self, field: FieldId) -> Result<bool> {
        let owner = self.field(field).owner;
        let is_helper = self.cell_value(owner).is_some() && HELPER_FIELDS.contains(&&*self.field(field).name);
        Ok(is_helper && !self.has_block_helpers(owner)?)
    }
}
