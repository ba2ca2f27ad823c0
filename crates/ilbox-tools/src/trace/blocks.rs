//! Reads blocks, and the cells of `__block` variables, wherever they live.

use ilbox_heap::{HEADER_SIZE, PAYLOAD_OFFSET, Word};
use ilbox_types::TypeId;
use ilbox_vm::BlockClass;

use super::records::{Cell, Role, Value};
use super::values::{Member, Reader};
use super::words::{address, clipped, type_name};

/// A literal's flags, reserved word, invoke and descriptor come before its captures.
const FIELDS_BEFORE_CAPTURES: usize = 4;
/// A cell's `__forwarding`, flags and size come before its value.
const FIELDS_BEFORE_VALUE: usize = 3;

impl Reader<'_, '_, '_> {
    /// `__NSStackBlock__ Tick`
    pub fn block_kind(&mut self, class: BlockClass, literal: TypeId) -> String {
        format!("{} {}", class.name(), type_name(self.program.types(), literal))
    }

    /// A word that leads to a block or to a cell. What lies in a frame has no name, so it is spelled out.
    pub fn block(&mut self, word: Word, depth: usize) -> Value {
        let Some(block) = self.program.block(word) else {
            // A cell that is nowhere to be found lay in a frame that has ended.
            return Value::plain(if word == Word::NULL { "null" } else { "(dangling)" });
        };
        if self.program.types().cell_value(block.ty).is_some() {
            return match (block.class, block.address) {
                (BlockClass::Stack, Some(isa)) => self.pointer(isa + PAYLOAD_OFFSET, block.ty),
                _ => self.reference(word.address()),
            };
        }
        let kind = self.block_kind(block.class, block.ty);
        match (block.class, block.address) {
            (BlockClass::Stack, None) => Value::plain(format!("{kind} (its frame has ended)")),
            (BlockClass::Stack, Some(_)) => {
                let captures = self.structure(block.ty, &block.bytes, depth);
                Value { text: clipped(&format!("{kind} {}", captures.text)), ..captures }
            }
            _ => {
                let object = self.reference(word.address());
                Value { text: format!("{} {kind}", object.text), ..object }
            }
        }
    }

    /// Drops the fields of a literal or a cell that say nothing about the program's values.
    pub fn keep_telling_members(&mut self, ty: TypeId, bytes: &[u8], members: &mut Vec<Member>) {
        if self.program.types().is_block_literal(ty) {
            members.drain(..FIELDS_BEFORE_CAPTURES.min(members.len()));
        } else if self.program.types().cell_value(ty).is_some() {
            // A cell in a frame that forwards to the heap has handed over its value.
            let forwarded = self.program.object_containing(address(bytes));
            let payload =
                forwarded.map(|cell| &self.program.bytes(cell.address)[HEADER_SIZE + PAYLOAD_OFFSET..]);
            let has_value = payload.is_none_or(|payload| payload == bytes);
            members.retain(|member| member.name == "__forwarding" || (has_value && member.name == "value"));
        }
    }

    /// Says what the runtime's own fields of a literal or a cell mean, in place of their numbers.
    pub fn explain_block(&mut self, ty: TypeId, cells: &mut [Cell]) {
        let types = self.program.types();
        let own_fields = match types.cell_value(ty) {
            Some(_) if types.has_block_helpers(ty) == Ok(true) => FIELDS_BEFORE_VALUE + 2,
            Some(_) => FIELDS_BEFORE_VALUE,
            None if types.is_block_literal(ty) => FIELDS_BEFORE_CAPTURES,
            None => return,
        };
        for cell in cells.iter_mut().filter(|cell| cell.role == Role::Data).take(own_fields) {
            cell.role = Role::Runtime;
            match &*cell.label {
                "invoke" => {
                    (cell.bytes, cell.value.text) = (None, format!("{}::invoke", type_name(types, ty)))
                }
                "descriptor" => {
                    (cell.bytes, cell.value.text) = (None, format!("{}::descriptor", type_name(types, ty)))
                }
                "copy_helper" | "dispose_helper" => {
                    (cell.bytes, cell.value.text) = (None, cell.label.clone())
                }
                "flags" | "reserved" => cell.value.text.clear(),
                _ => {}
            }
        }
    }
}
