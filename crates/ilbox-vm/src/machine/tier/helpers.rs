//! The functions that machine code calls. [`Helper`] says what each is for.
//!
//! # Safety
//! Each is called only by a unit, with the VM that entered it and the arguments that `Helper` lists. The VM's own
//! borrow rests meanwhile. No collection has run since the unit was entered, so every reference is current.
#![allow(unsafe_op_in_unsafe_fn, reason = "each helper passes on the one duty that the header states")]

use std::ptr::null_mut;

use ilbox_compile::{Binary, CalleeId, FunctionId, Op, SiteId, Slot, Unary};
use ilbox_heap::{Address, ObjectRef, Word};
use ilbox_jit::{Helper, Lookups, Question};

use crate::fault::{Fault, Faulty};
use crate::machine::binding::BoundMethod;
use crate::machine::heap::{array_element, vector_length};
use crate::machine::image::Cursor;
use crate::machine::thread::{Bits, PushedFor, Slots, copy_value};
use crate::machine::{Vm, binding, blocks};
use crate::numeric::{calculate, convert};

pub fn address_of(helper: Helper) -> u64 {
    let function = match helper {
        Helper::Leave => leave as *const (),
        Helper::Allocate => allocate as *const (),
        Helper::RunOp => run_op as *const (),
        Helper::CallBinding => call_binding as *const (),
        Helper::StackAllocate => stack_allocate as *const (),
        Helper::LookUp => look_up as *const (),
        Helper::FindBlock => find_block as *const (),
        Helper::Tick => tick as *const (),
        Helper::RecordStore => record_store as *const (),
        Helper::RecordWrite => record_write as *const (),
        Helper::Copy => copy as *const (),
        Helper::Fill => fill as *const (),
    };
    function.expose_provenance() as u64
}

unsafe extern "C" fn leave(vm: &mut Vm<'_>, words: *const u64, frame: Slots) {
    let Some(engine) = &mut vm.tier.engine else { return };
    let number = words.cast::<u32>().read() as usize;
    for &(slot, source) in &engine.exits[number].exit.slots {
        frame
            .set(Slot(slot), source.bits(|word| words.add(word.into()).read_volatile(), frame.word().bits()));
    }
    engine.left.push((number, frame));
}

unsafe extern "C" fn allocate(vm: &mut Vm<'_>, site: u32, length: i64) -> Option<ObjectRef> {
    let length = vector_length(length).ok().filter(|_| !vm.are_own_finalizers_due())?;
    vm.allocate_if_room(SiteId(site), length).ok()
}

unsafe extern "C" fn run_op(vm: &mut Vm<'_>, frame: Slots, next: Cursor, callee: u32) -> u64 {
    at_op(vm, frame, next, callee, |vm| run(vm, frame, next.moved(-1).linked().op()))
}

unsafe extern "C" fn call_binding(
    vm: &mut Vm<'_>,
    bound: &BoundMethod,
    args: Slots,
    next: Cursor,
    callee: u32,
) -> u64 {
    // A binding looks only at its arguments, so they may as well be the frame.
    at_op(vm, args, next, callee, |vm| binding::call_bound(vm, bound, args, Slot(0)))
}

/// Does some work with the stack's registers at an op, and says whether it has been done.
#[inline(always)]
unsafe fn at_op(
    vm: &mut Vm<'_>,
    frame: Slots,
    next: Cursor,
    callee: u32,
    work: impl FnOnce(&mut Vm<'_>) -> Faulty,
) -> u64 {
    let stack = &mut vm.thread.stack;
    let calls_top = stack.calls_top;
    if vm.tier.engine.as_ref().is_none_or(|it| !it.premises.keeps_records) {
        // One record is enough for finding the site of an allocation.
        stack.push_record(CalleeId(callee), frame, Slot(0), PushedFor::Call);
    }
    (stack.frame, stack.next) = (frame, next);
    let has_run = work(vm).map_err(|fault| keep_fault(vm, fault)).is_ok();
    vm.thread.stack.calls_top = calls_top;
    has_run.into()
}

/// An op that is declined, or finds no room, has changed nothing, and the interpreter runs it again.
#[cold]
fn keep_fault(vm: &mut Vm<'_>, fault: Fault) {
    if let Some(engine) =
        vm.tier.engine.as_mut().filter(|_| !matches!(fault, Fault::Declined | Fault::OutOfMemory(_)))
    {
        engine.fault = Some(fault);
    }
}

#[inline(always)]
unsafe fn run(vm: &mut Vm<'_>, frame: Slots, op: Op) -> Faulty {
    match op {
        Op::Calculate { operands: Binary { dst, a, b }, operation, number } => {
            frame.set(dst, calculate(operation, number, frame.int(a), frame.int(b))?);
        }
        Op::Convert { operands: Unary { dst, src }, from, conversion } => {
            frame.set(dst, convert(frame.int(src), from, conversion)?);
        }
        Op::ArrayAddress { dst, args } => frame.set(dst, array_element(frame.from(args))?),
        Op::NewArray { .. } | Op::NewDelegate { .. } | Op::Block(_) if vm.are_own_finalizers_due() => {
            return Err(Fault::Declined);
        }
        _ => vm.run_slowly()?,
    }
    Ok(())
}

unsafe extern "C" fn stack_allocate(vm: &mut Vm<'_>, size: u64) -> *mut u8 {
    let Some(allocated) = vm.tier.engine.as_mut().map(|engine| &mut engine.shared.stack_allocated) else {
        return null_mut();
    };
    let Ok((bytes, end)) = vm.thread.allocations.take(*allocated as usize, size) else { return null_mut() };
    *allocated = end as u64;
    bytes
}

unsafe extern "C" fn look_up(vm: &mut Vm<'_>, key: u64) -> u64 {
    let (Some(engine), image) = (&mut vm.tier.engine, &mut vm.image) else { return 0 };
    let (question, subject) = Question::of_key(key);
    let table = image.existing_table(subject as usize);
    let (callee, plus) = match question {
        Question::Passes(cast) => {
            let passes = table.and_then(|table| table.passes(cast));
            (None, passes.map_or(0, |passes| if passes { Lookups::PASSES } else { Lookups::FAILS }))
        }
        Question::TypeObject => {
            let handle = i64::from(subject as i32) + ilbox_types::TypeId::VOID.handle();
            (None, Word::from(image.type_object(handle)).bits())
        }
        Question::Target(selector) => {
            let target = table.and_then(|table| table.target(selector));
            target.map_or((None, 0), |target| (Some(target.entry.callee()), target.this_offset as u64))
        }
        Question::Indirect(signature) => (image.indirect_callee(FunctionId(subject).handle(), signature), 0),
        Question::Code => (Some(CalleeId(subject)), 0),
        Question::Body => (table.and_then(|table| Some(image.blocks.descriptors.get(&table.ty)?.invoke)), 0),
    };
    let answer = match callee.map(|callee| (callee, engine.doors.get(&callee).map_or(0, |door| door.get()))) {
        None => plus,
        Some((callee, 0)) => {
            image.hasten(callee);
            0
        }
        Some((_, code)) => code + plus,
    };
    if answer != 0 {
        engine.shared.lookups.remember(key, answer);
    }
    answer
}

unsafe extern "C" fn find_block(vm: &mut Vm<'_>, word: u64, frame: Slots) -> *mut u8 {
    vm.thread.stack.frame = frame;
    blocks::live_stack_block(Word::from_bits(word), vm).map_or(null_mut(), |found| found.address)
}

unsafe extern "C" fn tick(vm: &mut Vm<'_>) -> u64 {
    vm.renew_slice_if_alone().into()
}

unsafe extern "C" fn record_store(vm: &mut Vm<'_>, object: ObjectRef, field: *mut Word) {
    vm.heap.store_reference(object, field, field.read());
}

unsafe extern "C" fn record_write(vm: &mut Vm<'_>, start: *mut u8, bytes: usize) {
    vm.heap.record_write(Address::of(start), bytes);
}

unsafe extern "C" fn copy(_: *mut Vm<'_>, to: *mut u8, from: *const u8, bytes: usize) {
    copy_value(from, to, bytes);
}

unsafe extern "C" fn fill(_: *mut Vm<'_>, to: *mut u8, byte: u64, bytes: usize) {
    to.write_bytes(byte as u8, bytes);
}
