//! A block's descriptor: what all the literals of one `.block` share, and their `descriptor` word points to.

use std::rc::Rc;

use ilbox_compile::CalleeId;
use ilbox_heap::{PAYLOAD_OFFSET, Word};
use ilbox_il::block::{COPY, HAS_COPY_DISPOSE, HEADER, INVOKE};
use ilbox_types::{MethodId, Storage, TypeId};

use crate::fault::{Fault, Faulty};
use crate::machine::heap::overlays::LiteralFields;
use crate::machine::{Inspector, Vm};

/// The words for a copy helper and a dispose helper.
pub type Helpers = [u64; 2];

/// A helper has no code of its own. The VM does its work from the type, so each word leads to that.
pub fn helpers(method_table: Word) -> Helpers {
    [method_table.bits(); 2]
}

/// What the ABI's descriptor and helpers know about a literal. Sizes and offsets count from the end of `isa`.
pub struct Descriptor {
    /// As the ABI has them: a reserved word, the literal's whole size, and any helpers.
    pub words: Box<[u64]>,
    pub size: usize,
    pub flags: u32,
    pub invoke: CalleeId,
    pub copy_helper: Option<MethodId>,
    pub function: i64,
    pub table: Word,
    pub cells: Vec<(usize, TypeId)>,
    pub blocks: Vec<usize>,
}

impl Descriptor {
    /// The fields before a literal's captures.
    pub fn header(&self, flags: u32) -> LiteralFields {
        let descriptor = Word::from(self.words.as_ptr().cast::<u8>().cast_mut()).bits();
        LiteralFields { flags: self.flags | flags, reserved: 0, invoke: self.function, descriptor }
    }
}

/// The one descriptor of a literal's type, which lasts as long as the VM.
pub fn descriptor(vm: &mut Vm<'_>, literal: TypeId) -> Faulty<Rc<Descriptor>> {
    if let Some(descriptor) = vm.image.blocks.descriptors.get(&literal) {
        return Ok(descriptor.clone());
    }
    let (types, mut cells, mut blocks) = (&mut vm.image.types, Vec::new(), Vec::new());
    for field in types.fields_of(literal)?.split_off(HEADER.len()) {
        let (ty, offset) = (types.field_type(field)?, types.field_offset(field)? as usize);
        match types.shared_value(ty) {
            Some(value) => cells.push((offset, types.cell_of(value)?)),
            None if types.storage(ty) == Storage::Block => blocks.push(offset),
            None => {}
        }
    }
    let (size, has_helpers) = (types.value_layout(literal)?.size as usize, types.has_block_helpers(literal)?);
    let invoke =
        types.method_named(literal, INVOKE).ok_or_else(|| Fault::invalid("the block has no body"))?;
    let table = vm.image.method_table(literal)?.as_ptr().into();
    let mut words = vec![0, (PAYLOAD_OFFSET + size) as u64];
    if has_helpers {
        words.extend(helpers(table));
    }
    let descriptor = Rc::new(Descriptor {
        words: words.into(),
        size,
        flags: if has_helpers { HAS_COPY_DISPOSE } else { 0 },
        invoke: vm.image.callee_of(invoke),
        copy_helper: vm.image.types.method_named(literal, COPY),
        function: vm.image.function_pointer(invoke),
        table,
        cells,
        blocks,
    });
    vm.image.blocks.descriptors.insert(literal, descriptor.clone());
    Ok(descriptor)
}

impl Inspector<'_, '_> {
    /// The words of the descriptor that the literals of a type point to, once one has been made.
    pub fn block_descriptor(&self, literal: TypeId) -> Option<&[u64]> {
        self.vm.image.blocks.descriptors.get(&literal).map(|descriptor| &*descriptor.words)
    }
}
