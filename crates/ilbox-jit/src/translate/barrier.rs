//! Stores of references. The write barrier marks the very cards that the interpreter's would.

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{I8, I64};
use cranelift_codegen::ir::{Block, Value};
use cranelift_codegen::isa::CallConv;
use ilbox_compile::AtOffset;
use ilbox_heap::{CARD_SIZE, FastPaths, Space};

use super::places::Place;
use super::slots::Held;
use super::{Step, Translator};
use crate::Helper;
use crate::stubs::{card_over, region_of};

impl Translator<'_, '_> {
    pub(super) fn store_reference_field(&mut self, op: AtOffset) -> Step {
        let (object, value) = (self.owner(op.base)?, self.get(op.value));
        self.store_reference(object, Place::Memory(object, op.offset as i32), value);
        Ok(())
    }

    pub(super) fn store_reference(&mut self, object: Value, field: Place, value: Held) {
        self.write(field, 8, value);
        // A constant is null or immortal.
        if !self.job.layout.heap.has_barrier || self.is_young(object) || matches!(value, Held::Constant(_)) {
            return;
        }
        let (field, done, unmarked) = (self.address_of(field), self.e.block(), self.e.block_that(true));
        self.pass_cards(object, &[field], done, unmarked);
        let stub = self.e.word(self.job.stubs.barrier);
        self.e.call(CallConv::PreserveAll, stub, &[object, field], 0);
        self.e.join(done, &[]);
    }

    /// Goes to `done` if the object is in gen 0, or each field's card is marked for that. Goes on in `unmarked`.
    fn pass_cards(&mut self, object: Value, fields: &[Value], done: Block, unmarked: Block) {
        let region = region_of(&mut self.e, object);
        let space = self.e.load(I8, region, FastPaths::SPACE_OFFSET as i32);
        let is_old = self.e.test(space, IntCC::NotEqual, Space::Gen0 as i64);
        self.e.jump_unless(is_old, done);
        for &field in fields {
            let card = card_over(&mut self.e, region, field);
            let mark = self.e.load(I8, card, 0);
            let is_marked = self.e.test(mark, IntCC::Equal, FastPaths::GEN0_CARD.into());
            self.e.jump_unless(is_marked, unmarked);
        }
        self.e.jump(done, &[]);
        self.e.go_to(unmarked);
    }

    pub(super) fn store_traced(&mut self, op: AtOffset, size: u32) -> Step {
        self.store_field(op, size).map(|place| self.record_write(place, size))
    }

    /// The barrier for bytes that may lie anywhere.
    pub(super) fn record_write(&mut self, place: Place, size: u32) {
        let Place::Memory(base, _) = place else { return };
        let owner = self.owner_of(base);
        if !self.job.layout.heap.has_barrier
            || self.is_static(base)
            || base == self.frame
            || owner.is_some_and(|it| self.is_young(it))
        {
            return;
        }
        let (start, bytes, done) = (self.address_of(place), self.e.word(size.into()), self.e.block());
        match owner.filter(|_| size as usize <= CARD_SIZE) {
            Some(owner) => {
                let (last, unmarked) = (self.e.add(start, i64::from(size) - 1), self.e.block_that(true));
                self.pass_cards(
                    owner,
                    &[start, last][..if size > I64.bytes() { 2 } else { 1 }],
                    done,
                    unmarked,
                );
                self.call_gently(Helper::RecordWrite, &[start, bytes]);
            }
            None => {
                let is_on_stack = self.is_on_stack(start);
                self.e.jump_if(is_on_stack, done, &[]);
                self.call_helper(Helper::RecordWrite, &[start, bytes]);
            }
        }
        self.e.join(done, &[]);
    }
}
