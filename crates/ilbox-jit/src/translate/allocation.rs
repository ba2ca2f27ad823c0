//! New objects. Each takes the bytes that the interpreter would, and is counted at the same site.

use std::mem::offset_of;

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{I8, I32, I64};
use cranelift_codegen::ir::{Block, InstBuilder, Value};
use ilbox_compile::{SiteId, Slot, Unary};
use ilbox_heap::{HEADER_SIZE, LENGTH_OFFSET, PAYLOAD_OFFSET, Word};

use super::facts::{Fact, Origin};
use super::places::Place;
use super::pointers::Loaded;
use super::slots::Held;
use super::{Ended, Step, Translator};
use crate::{Aim, Allocation, Helper, Reason, Shared};

impl Translator<'_, '_> {
    /// Makes an object of zeros. An array or a string needs a length.
    pub(super) fn allocate(&mut self, site: SiteId, length: Option<Held>) -> Value {
        let allocation = self.job.runtime.site(site);
        let wide = self.value(length.unwrap_or(Held::Constant(0)), I64);
        let is_small =
            self.e.constant_in(wide).map(|length| (0..allocation.small_below.into()).contains(&length));
        let arguments = [self.e.word(site.0.into()), wide];
        let object = if allocation.may_bump && is_small != Some(false) {
            let (done, slow) = (self.e.block(), self.e.block_that(true));
            if is_small.is_none() {
                let is_small = self.e.test(wide, IntCC::UnsignedLessThan, allocation.small_below.into());
                self.e.jump_unless(is_small, slow);
            }
            let bumped = self.bump(site, allocation, length.map(|_| wide), slow);
            self.e.jump(done, &[bumped]);

            self.e.go_to(slow);
            let object = self.call_gently(Helper::Allocate, &arguments);
            self.exit_unless(object, Reason::Slow);
            self.e.join(done, &[object]);
            self.e.parameter(done, I64)
        } else {
            self.write_records(false);
            let object = self.call_helper(Helper::Allocate, &arguments);
            self.exit_unless(object, Reason::Slow);
            object
        };
        self.origins
            .insert(object, Origin::New { class: allocation.class.ty, is_young: is_small == Some(true) });
        if let Some(length) = length {
            let length = self.value(length, I32);
            self.state.facts.add(Fact::Length(object, length));
        }
        object
    }

    /// The fast path of `ilbox-heap`'s allocation context.
    fn bump(&mut self, site: SiteId, allocation: Allocation, length: Option<Value>, slow: Block) -> Value {
        let size = match length {
            None => self.e.word(allocation.base_size),
            Some(length) => {
                let elements = self.e.ins().imul_imm_u(length, i64::from(allocation.element_size));
                let padded = self.e.add(elements, (allocation.base_size + Word::BYTES as u64 - 1) as i64);
                self.e.ins().band_imm_s(padded, -(Word::BYTES as i64))
            }
        };
        let context = self.e.word(self.job.layout.heap.context);
        let (start, limit) = (self.e.load(I64, context, 0), self.e.load(I64, context, Word::BYTES as i32));
        let end = self.e.ins().iadd(start, size);
        let fits = self.e.ins().icmp(IntCC::UnsignedLessThanOrEqual, end, limit);
        self.e.jump_unless(fits, slow);
        self.e.store(end, context, 0);

        self.e.store_int(I32, site.0.into(), start, 0);
        self.e.store_int(I64, allocation.class.table as i64, start, HEADER_SIZE as i32);
        let (counts, one) = (self.e.word(allocation.counts), self.e.word(1));
        self.e.increase(counts, 0, one);
        if let Some(length) = length {
            let length = self.e.ins().ireduce(I32, length);
            self.e.store(length, start, (HEADER_SIZE + LENGTH_OFFSET) as i32);
            self.e.increase(counts, Word::BYTES as i32, size);
        }
        self.e.add(start, HEADER_SIZE as i64)
    }

    pub(super) fn new_vector(&mut self, dst: Slot, length: Slot, site: SiteId) -> Step {
        let length = self.get(length);
        let vector = self.allocate(site, Some(length));
        self.set_value(dst, vector);
        Ok(())
    }

    pub(super) fn box_from(&mut self, dst: Slot, value: Place, site: SiteId) -> Step {
        let Allocation { small_below, value_size, .. } = self.job.runtime.site(site);
        if small_below == 0 {
            return Err(self.exit(Reason::Slow));
        }
        let object = self.allocate(site, None);
        self.field_of = Some(object);
        self.copy(Place::Memory(object, PAYLOAD_OFFSET as i32), value, value_size);
        self.set_value(dst, object);
        Ok(())
    }

    pub(super) fn box_nullable(&mut self, op: Unary, site: SiteId, value_offset: u32) -> Ended {
        let size = value_offset + self.job.runtime.site(site).value_size;
        let Ok(nullable) = self.follow(op.src, 0, size) else { return Ended };
        let flag = self.read(nullable, 1);
        let flag = self.extended(flag, Loaded::Unsigned(I8));
        let has_value = self.value(flag, I32);
        let empty = self.fork(has_value, true);
        if self.box_from(op.dst, nullable.after(value_offset), site).is_ok() {
            self.proceed();
        }
        self.resume(empty);
        self.set(op.dst, Held::Constant(0));
        self.proceed()
    }

    pub(super) fn new_delegate(&mut self, dst: Slot, args: Slot, site: SiteId) {
        let (target, function) = (self.get(args), self.get(Slot(args.0 + 1)));
        let class = match target {
            Held::Constant(0) => Some(None),
            Held::Value(object) => self.class_of(object).map(|class| Some(class.ty)),
            _ => None,
        };
        let (Held::Constant(function), Some(class)) = (function, class) else { return self.run_in_place() };
        let Some(aim) = self.job.runtime.aim(site, function, class) else { return self.run_in_place() };
        // The interpreter makes a delegate on its slow path, which first runs any finalizers.
        let are_finalizers_due = self.load_shared(offset_of!(Shared, are_finalizers_due));
        self.exit_if(are_finalizers_due, Reason::Slow);
        let delegate = self.allocate(site, None);
        self.field_of = Some(delegate);
        self.store_reference(delegate, Place::Memory(delegate, Aim::TARGET), target);
        self.write(Place::Memory(delegate, Aim::CALLEE), 8, Held::Constant(aim.callee.0.into()));
        self.write(Place::Memory(delegate, Aim::TARGET_OFFSET), 8, Held::Constant(aim.target_offset));
        self.set_value(dst, delegate);
    }
}
