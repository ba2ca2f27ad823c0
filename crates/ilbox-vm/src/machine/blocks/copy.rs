//! `_Block_copy`: moves a stack block to the heap, with the cells and the stack blocks that it captures.

use ilbox_compile::Slot;
use ilbox_heap::{Address, ObjectRef, Word};
use ilbox_il::KnownType;
use ilbox_il::block::{HAS_COPY_DISPOSE, NEEDS_FREE};
use ilbox_types::TypeId;

use super::{Descriptor, Found, Helpers, Ticket, descriptor, find_block, forward, write_header};
use crate::fault::{Fault, Faulty};
use crate::machine::Vm;
use crate::machine::heap::overlays::{CellFields, payload};
use crate::machine::thread::PushedFor;

/// The most stack blocks that one copy moves, counting those that are captured.
pub const MAX_BLOCKS_PER_COPY: usize = 1000;

/// One stack block of a copy, and the capture of an earlier one that leads to it.
struct Moving {
    block: Found,
    holder: Option<(usize, usize)>,
}

/// The word at an offset into the fields of a literal or a cell.
fn field(isa: *mut u8, offset: usize) -> *mut Word {
    payload::<Word>(isa).wrapping_byte_add(offset)
}

/// Replaces the stack block in a slot with a heap copy. If there are `.copy` bodies to run, the op is run
/// again after them, and finds nothing left to do.
///
/// # Safety
/// The running op is a `Copy` of this slot, which holds a ticket.
pub unsafe fn copy_block(vm: &mut Vm<'_>, slot: Slot) -> Faulty {
    let frame = vm.thread.stack.frame;
    // SAFETY: stack literals do not move. Each heap copy is reached afresh from the slot, which is a root.
    unsafe {
        let first = find_block(vm, frame.get(slot))?;
        let own = descriptor(vm, first.literal)?;
        if own.copy_helper.is_none()
            && own.blocks.iter().all(|&it| Ticket::of(field(first.address, it).read()).is_none())
        {
            // If this finds no room, it can be run again: a cell that has moved stays so.
            return move_literal(vm, first, &own).map(|copy| frame.set(slot, copy));
        }
        if vm.tier.is_running() {
            return Err(Fault::Declined);
        }
        let moving = blocks_to_move(vm, first)?;
        let copy_of = |index: usize| {
            let offsets = std::iter::successors(moving[index].holder, |&(holder, _)| moving[holder].holder);
            let offsets: Vec<usize> = offsets.map(|(_, offset)| offset).collect();
            offsets
                .iter()
                .rev()
                .fold(frame.pointer(slot), |holder, &offset| field(holder, offset).read().address().as_ptr())
        };
        let mut helpers = Vec::new();
        for (index, &Moving { block, holder }) in moving.iter().enumerate() {
            let descriptor = descriptor(vm, block.literal)?;
            if let Some(helper) = descriptor.copy_helper {
                helpers.push((index, vm.image.entry_of_method(helper, &mut vm.heap)?));
            }
            let copy = move_literal(vm, block, &descriptor)?;
            match holder {
                None => frame.set(slot, copy),
                Some((holder, offset)) => store_word(vm, field(copy_of(holder), offset), copy.into()),
            }
        }
        // Each frame interrupts the one below before it starts, so captured blocks' helpers run first.
        for (position, (index, entry)) in helpers.into_iter().enumerate() {
            vm.thread.stack.next = vm.thread.stack.next.moved(isize::from(position > 0));
            vm.thread.push_above(
                entry,
                &[field(copy_of(index), 0).into()],
                PushedFor::Interruption,
                &vm.image,
            )?;
        }
    }
    Ok(())
}

/// The block and the stack blocks that it captures, each after its holder. Nothing has changed if this fails.
///
/// # Safety
/// It is a live stack block.
unsafe fn blocks_to_move(vm: &mut Vm<'_>, block: Found) -> Faulty<Vec<Moving>> {
    // SAFETY: the descriptor gives the offsets of block values in a live literal.
    unsafe {
        let mut moving = vec![Moving { block, holder: None }];
        let mut next = 0;
        while let Some(&Moving { block, .. }) = moving.get(next) {
            for &offset in &descriptor(vm, block.literal)?.blocks {
                let word = field(block.address, offset).read();
                if Ticket::of(word).is_some() {
                    moving.push(Moving { block: find_block(vm, word)?, holder: Some((next, offset)) });
                }
            }
            if moving.len() > MAX_BLOCKS_PER_COPY {
                let name = vm.image.types.type_name(block.literal);
                let message = format!(
                    "The stack {name} captures itself, or more than the limit of {MAX_BLOCKS_PER_COPY} stack blocks."
                );
                return Err(Fault::throw(KnownType::InvalidOperationException, message));
            }
            next += 1;
        }
        Ok(moving)
    }
}

/// Copies a stack literal to the heap, after any of its cells that are still in a frame.
///
/// # Safety
/// The block is a live stack block, and the running op has a stack map.
unsafe fn move_literal(vm: &mut Vm<'_>, block: Found, descriptor: &Descriptor) -> Faulty<ObjectRef> {
    // SAFETY: the literal is a root, so its words are read afresh after each allocation.
    unsafe {
        let cell_at = |offset: usize| forward(field(block.address, offset).read());
        for &(offset, ty) in &descriptor.cells {
            if vm.thread.stack.contains(cell_at(offset)) {
                move_cell(vm, cell_at(offset), ty)?;
            }
        }
        let site = vm.image.site_here(block.literal, &vm.thread.stack)?;
        let copy = vm.allocate_box(site, descriptor.size, || payload::<u8>(block.address))?;
        write_header(copy.as_ptr(), descriptor, NEEDS_FREE);
        for &(offset, _) in &descriptor.cells {
            store_word(vm, field(copy.as_ptr(), offset), cell_at(offset).into());
        }
        Ok(copy)
    }
}

/// # Safety
/// `cell` is the `isa` of a cell of this type in a live frame, and the running op has a stack map.
unsafe fn move_cell(vm: &mut Vm<'_>, cell: *mut u8, ty: TypeId) -> Faulty {
    let (site, size) =
        (vm.image.site_here(ty, &vm.thread.stack)?, vm.image.types.value_layout(ty)?.size as usize);
    // SAFETY: a cell in a frame does not move, and its copy is new and has the same fields.
    unsafe {
        let moved = vm.allocate_box(site, size, || payload::<u8>(cell))?;
        (*payload::<CellFields>(moved.as_ptr())).flags |= NEEDS_FREE;
        store_word(vm, field(moved.as_ptr(), 0), moved.into());
        vm.watch_write(payload(cell), size, None);
        (*payload::<CellFields>(cell)).forwarding = moved.into();
        // The value left behind is never read again, and must not keep anything alive.
        let has_helpers = (*payload::<CellFields>(cell)).flags & HAS_COPY_DISPOSE != 0;
        let value = size_of::<CellFields>() + if has_helpers { size_of::<Helpers>() } else { 0 };
        payload::<u8>(cell).add(value).write_bytes(0, size - value);
    }
    Ok(())
}

/// # Safety
/// `location` is a reference field of a current object, and `target` is current.
unsafe fn store_word(vm: &mut Vm<'_>, location: *mut Word, target: Word) {
    // SAFETY: the field is in the heap, and the write barrier follows the store.
    unsafe {
        location.write(target);
        vm.heap.record_write(Address::of(location), Word::BYTES);
    }
}
