//! Reads blocks, and the cells of `__block` variables, wherever they live.

use ilbox_heap::{HEADER_SIZE, PAYLOAD_OFFSET, Word};
use ilbox_il::block::{COPY, DISPOSE, HAS_COPY_DISPOSE, HEADER, IS_GLOBAL, NEEDS_FREE};
use ilbox_types::TypeId;
use ilbox_vm::BlockClass;

use super::drawing::{Drawing, MAX_CELLS, Source};
use super::records::{Picture, Role, Subject, Value};
use super::values::{Member, Reader};
use super::words::{address, clipped, type_name, word};
use crate::text::bytes;

const FLAGS: [(u32, &str); 3] =
    [(NEEDS_FREE, "NEEDS_FREE"), (HAS_COPY_DISPOSE, "HAS_COPY_DISPOSE"), (IS_GLOBAL, "IS_GLOBAL")];

impl Reader<'_, '_, '_> {
    /// `__NSStackBlock__ Tick`
    pub fn block_kind(&mut self, class: BlockClass, literal: TypeId) -> String {
        format!("{} {}", class.name(), type_name(self.program.types(), literal))
    }

    /// A word that leads to a block or to a cell. What lies in a frame has no name, so its captures are
    /// spelled out, to a `depth`.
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
            (BlockClass::Stack, Some(_)) if depth == 0 => Value::plain(kind),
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
            members.drain(..HEADER.len().min(members.len()));
        } else if self.program.types().cell_value(ty).is_some() {
            let has_value = self.holds_its_value(bytes);
            members.retain(|member| member.name == "__forwarding" || (has_value && member.name == "value"));
        }
    }

    /// Whether a cell with these fields is the variable. One in a frame that forwards to the heap no longer is.
    pub fn holds_its_value(&self, fields: &[u8]) -> bool {
        let forwarded = self.program.object_containing(address(fields));
        let payload = forwarded.map(|cell| &self.program.bytes(cell.address)[HEADER_SIZE + PAYLOAD_OFFSET..]);
        payload.is_none_or(|payload| payload == fields)
    }

    /// What the first word of a literal or a cell leads to.
    pub fn isa(&mut self, ty: TypeId, class: BlockClass) -> Option<String> {
        let types = self.program.types();
        match types.cell_value(ty) {
            Some(_) => Some(type_name(types, ty)),
            None => types.is_block_literal(ty).then(|| class.name().into()),
        }
    }

    /// Says what the runtime's own fields of a literal or a cell mean, in place of their numbers.
    pub fn explain_block(&mut self, ty: TypeId, drawing: &mut Drawing) {
        let own_fields = match self.program.types().cell_value(ty) {
            Some(_) => self.members(ty, MAX_CELLS).len().saturating_sub(1),
            None if self.program.types().is_block_literal(ty) => HEADER.len(),
            None => return,
        };
        let name = type_name(self.program.types(), ty);
        for cell in drawing.cells.iter_mut().filter(|cell| cell.role == Role::Data).take(own_fields) {
            cell.role = Role::Runtime;
            match &*cell.label {
                "flags" => {
                    let bits = word(&self.read(&drawing.source, cell.offset as usize, cell.size)) as u32;
                    let set = FLAGS.iter().filter(|(flag, _)| bits & flag != 0);
                    cell.value.text = set.map(|&(_, name)| name).collect::<Vec<_>>().join(", ");
                }
                "reserved" => cell.value.text.clear(),
                "invoke" | "descriptor" => {
                    (cell.bytes, cell.value.text) = (None, format!("{name}::{}", cell.label))
                }
                label => {
                    if let Some(helper) = label.strip_suffix("_helper") {
                        (cell.bytes, cell.value.text) = (None, format!("cell::{helper}"));
                        cell.label = format!("{helper} helper");
                    }
                }
            }
        }
    }

    /// The descriptor that the literals of a type point to.
    pub fn descriptor(&mut self, literal: TypeId) -> Option<Picture> {
        let words = self.program.block_descriptor(literal)?.to_vec();
        let [_, size, ref helpers @ ..] = words[..] else { return None };
        let mut drawing = Drawing::of(Source::Copied(words.iter().flat_map(|it| it.to_le_bytes()).collect()));
        self.draw(&mut drawing, 0, Word::BYTES, Role::Runtime, "reserved", String::new());
        self.draw(&mut drawing, Word::BYTES, Word::BYTES, Role::Runtime, "size", size.to_string());
        let name = type_name(self.program.types(), literal);
        for (index, helper) in (2..words.len()).zip([COPY, DISPOSE]) {
            let label = clipped(&format!("{helper} helper: {}", self.work_of_helper(literal, helper)));
            drawing.address(index * Word::BYTES, &label, format!("{name}::{helper}"));
        }
        let (size, remark) =
            (bytes(size_of_val(&*words) as u64), if helpers.is_empty() { ", with no helpers" } else { "" });
        let title = format!("the descriptor of {name}: {size} in static data{remark}");
        Some(Picture { subject: Subject::Block, title, cells: drawing.cells })
    }

    /// `moves count, keeps name, runs .copy`
    fn work_of_helper(&mut self, literal: TypeId, helper: &str) -> String {
        let (captures, mut work) = (self.members(literal, MAX_CELLS + 1), Vec::new());
        let types = self.program.types();
        for capture in captures.iter().take(MAX_CELLS) {
            let verb = match types.value_layout(capture.ty) {
                Ok(layout) if layout.references.is_empty() => continue,
                _ if helper == DISPOSE => "drops",
                _ if types.shared_value(capture.ty).is_some() => "moves",
                _ if types.block_signature(capture.ty).is_some() => "copies",
                _ => "keeps",
            };
            work.push(format!("{verb} {}", capture.name));
        }
        work.extend((captures.len() > MAX_CELLS).then(|| "...".into()));
        work.extend(types.method_named(literal, helper).map(|_| format!("runs .{helper}")));
        if work.is_empty() { "does nothing".into() } else { work.join(", ") }
    }
}
