//! The few functions that all units share.

use std::mem::offset_of;

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{I8, I64};
use cranelift_codegen::ir::{Function, InstBuilder, Value};
use cranelift_codegen::isa::CallConv;
use ilbox_heap::{CARD_SIZE, FastPaths, Space, Word};

use crate::emitter::{Emitter, UNIT_CALLS, signature};
use crate::{Helper, Layout, REGISTER_ARGUMENTS, Shared};

/// Their addresses.
#[derive(Clone, Copy, Default)]
pub struct Stubs {
    pub enter: u64,
    pub call_gently: u64,
    pub barrier: u64,
}

/// See [`Jit::entrance`](crate::Jit::entrance).
pub fn enter(function: &mut Function, host: CallConv) {
    let (mut e, parameters) = Emitter::begin(function, signature(host, 3, 1));
    let (code, frame, result) = (parameters[0], parameters[1], parameters[2]);
    let slots = (0..REGISTER_ARGUMENTS).map(|slot| e.load(I64, frame, (slot * Word::BYTES) as i32));
    let arguments: Vec<_> = std::iter::once(frame).chain(slots).collect();
    let results = e.call(UNIT_CALLS, code, &arguments, 2).to_vec();
    e.store(results[1], result, 0);
    e.ins().return_(&results[..1]);
}

/// `(helper, a, b, c)`: calls it, and changes no register. So a call that is seldom made costs the code around it none.
pub fn call_gently(function: &mut Function, host: CallConv, layout: &Layout) {
    let (mut e, mut arguments) = Emitter::begin(function, signature(CallConv::PreserveAll, 4, 0));
    let helper = std::mem::replace(&mut arguments[0], e.word(layout.machine));
    let answer = e.call(host, helper, &arguments, 1)[0];
    e.store_at(answer, layout.shared + offset_of!(Shared, answer) as u64);
    e.ins().return_(&[]);
}

pub fn region_of(e: &mut Emitter<'_>, object: Value) -> Value {
    e.ins().band_imm_s(object, -(FastPaths::REGION_SIZE as i64))
}

pub fn card_over(e: &mut Emitter<'_>, region: Value, field: Value) -> Value {
    let bias = e.load(I64, region, FastPaths::CARD_BIAS_OFFSET as i32);
    let card = e.ins().ushr_imm_u(field, i64::from(CARD_SIZE.ilog2()));
    e.ins().iadd(bias, card)
}

/// `(object, field)`: the barrier for an old object whose card is not yet marked for gen 0. It changes no register. It
/// leaves to the collector only a card that changes the region's summary, or that leads to gen 1.
pub fn barrier(function: &mut Function, layout: &Layout, call_gently: u64) {
    let (mut e, parameters) = Emitter::begin(function, signature(CallConv::PreserveAll, 2, 0));
    let (object, field) = (parameters[0], parameters[1]);
    let (done, older, slow) = (e.block(), e.block(), e.block_that(true));
    let target = e.load(I64, field, 0);
    let is_object = e.test(target, IntCC::SignedGreaterThan, 0);
    e.jump_unless(is_object, done);
    let (region, target_region) = (region_of(&mut e, object), region_of(&mut e, target));
    let (card, space) =
        (card_over(&mut e, region, field), e.load(I8, target_region, FastPaths::SPACE_OFFSET as i32));
    let is_young = e.test(space, IntCC::Equal, Space::Gen0 as i64);
    e.jump_unless(is_young, older);
    let summary = e.load(I8, region, FastPaths::CARD_SUMMARY_OFFSET as i32);
    let is_listed = e.test(summary, IntCC::Equal, FastPaths::GEN0_CARD.into());
    e.jump_unless(is_listed, slow);
    e.store(summary, card, 0);
    e.jump(done, &[]);

    e.go_to(older);
    let is_gen1 = e.test(space, IntCC::Equal, Space::Gen1 as i64);
    e.jump_unless(is_gen1, done);
    let own_space = e.load(I8, region, FastPaths::SPACE_OFFSET as i32);
    let is_older = e.test(own_space, IntCC::NotEqual, Space::Gen1 as i64);
    e.jump_unless(is_older, done);
    let mark = e.load(I8, card, 0);
    e.branch(mark, done, slow);

    e.go_to(slow);
    let (stub, helper) = (e.word(call_gently), e.word((layout.helpers)(Helper::RecordStore)));
    e.call(CallConv::PreserveAll, stub, &[helper, object, field, field], 0);
    e.join(done, &[]);
    e.ins().return_(&[]);
}
