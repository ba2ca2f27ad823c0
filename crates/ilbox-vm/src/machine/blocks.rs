//! Blocks at run time: where each kind lives, how a stale one is caught, and `_Block_copy`.
//!
//! A block value is one word. For a heap or a global block it is a reference. For a stack block it is a
//! [`Ticket`], whose top bit tells the collector to pass over it. A ticket holds no address. It names a
//! frame and a `newblock`, and is good only while that frame's literal carries the same ticket; a new frame
//! starts zeroed, so one that has taken the old one's place never does.
//!
//! A word that leads to a `__block` cell is a reference too, or the cell's address in a frame with the top
//! bit set. That needs no check: only a stack literal in the same or a younger frame can hold one.

use std::rc::Rc;

use ilbox_compile::{BlockOp, BlockSiteId, MAX_BLOCK_SITES, Slot, Unary};
use ilbox_heap::{Address, ObjectRef, PAYLOAD_OFFSET, Space, Word};
use ilbox_il::KnownType;
use ilbox_il::block::{self, COPY, DISPOSE, INVOKE};
use ilbox_types::{Storage, TypeId};
use rustc_hash::FxHashMap;

use super::Vm;
use super::method_table::MethodTable;
use super::slots::Slots;
use super::stack::{Entry, Reason};
use crate::fault::{Fault, Faulty, Trap};
use crate::{Cause, Location};

const FOREIGN: usize = Word::FOREIGN as usize;

/// The most stack blocks that one copy moves, counting those that are captured.
pub const MAX_BLOCKS_PER_COPY: usize = 1000;

// The bits of `flags` in the Blocks ABI.
const NEEDS_FREE: u32 = 1 << 24;
const HAS_COPY_DISPOSE: u32 = 1 << 25;
const IS_GLOBAL: u32 = 1 << 28;

/// Where a block lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockClass {
    /// It captures nothing, and is static data.
    Global,
    /// In a frame.
    Stack,
    /// On the managed heap.
    Malloc,
}

impl BlockClass {
    /// What `blockclass` gives.
    pub fn name(self) -> &'static str {
        ["__NSGlobalBlock__", "__NSStackBlock__", "__NSMallocBlock__"][self as usize]
    }
}

/// From the top bit down: the tag, a frame's level, a `newblock`, and a serial number.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Ticket(usize);

impl Ticket {
    const SERIAL_BITS: u32 = 28;
    const SITE_BITS: u32 = 16;

    fn new(level: usize, site: BlockSiteId, serial: usize) -> Self {
        const { assert!(MAX_BLOCK_SITES <= 1 << Self::SITE_BITS && super::MAX_CALL_DEPTH < 1 << 19) };
        let place = level << Self::SITE_BITS | usize::from(site);
        Self(FOREIGN | place << Self::SERIAL_BITS | (serial % (1 << Self::SERIAL_BITS)))
    }

    fn of(word: usize) -> Option<Self> {
        (word & FOREIGN != 0).then_some(Self(word))
    }

    fn level(self) -> usize {
        (self.0 & !FOREIGN) >> (Self::SERIAL_BITS + Self::SITE_BITS)
    }

    fn site(self) -> BlockSiteId {
        BlockSiteId((self.0 >> Self::SERIAL_BITS) as u32 % (1 << Self::SITE_BITS))
    }
}

/// A literal after its `isa`. The descriptor is given by the size that it would record.
#[repr(C)]
struct Header {
    flags: u32,
    reserved: u32,
    invoke: i64,
    descriptor: usize,
}

/// A cell after its `isa`.
#[repr(C)]
struct CellHeader {
    forwarding: usize,
    flags: u32,
    size: u32,
}

/// What the ABI's descriptor and helpers know about a literal. Offsets count from the end of `isa`.
pub(super) struct Descriptor {
    size: usize,
    flags: u32,
    invoke: ilbox_compile::CalleeId,
    function: i64,
    table: usize,
    cells: Vec<(usize, TypeId)>,
    blocks: Vec<usize>,
}

#[derive(Default)]
pub(super) struct Blocks {
    descriptors: FxHashMap<TypeId, Rc<Descriptor>>,
    globals: FxHashMap<TypeId, ObjectRef>,
    serial: usize,
}

/// A block that can be followed.
#[derive(Clone, Copy)]
pub(super) struct Found {
    pub class: BlockClass,
    pub literal: TypeId,
    /// The address of its `isa`.
    pub address: *mut u8,
}

/// One stack block of a copy, and the capture of an earlier one that leads to it.
struct Moving {
    block: Found,
    holder: Option<(usize, usize)>,
}

fn payload(address: *mut u8) -> *mut u8 {
    address.wrapping_add(PAYLOAD_OFFSET)
}

/// The cell that holds a `__block` variable now, from any word that leads to one of its cells.
///
/// # Safety
/// The word leads to a cell.
#[inline(always)]
pub(super) unsafe fn forward(word: *mut u8) -> *mut u8 {
    let untagged = |word: *mut u8| word.map_addr(|address| address & !FOREIGN);
    // SAFETY: the caller's duty, and `__forwarding` is a cell's first field.
    untagged(unsafe { payload(untagged(word)).cast::<*mut u8>().read() })
}

impl Vm<'_> {
    /// # Safety
    /// `op` is the running op.
    pub(super) unsafe fn run_block_op(&mut self, op: BlockOp) -> Faulty {
        let frame = self.stack.frame;
        // SAFETY: the op is verified, so its slots hold blocks, and its literal or cell lies in this frame.
        unsafe {
            match op {
                BlockOp::Global { dst, literal } => frame.set(dst, self.global_block(literal)?),
                BlockOp::New { dst, site } => frame.set(dst, self.stack_block(site)?),
                BlockOp::InitializeCell { cell, ty } => {
                    let isa = frame.address(cell).sub(PAYLOAD_OFFSET);
                    let size = (PAYLOAD_OFFSET + self.types.value_layout(ty)?.size as usize)
                        .next_multiple_of(8) as u32;
                    isa.cast::<usize>().write(self.method_table(ty)?.addr().get());
                    payload(isa).cast::<CellHeader>().write(CellHeader {
                        forwarding: isa as usize | FOREIGN,
                        flags: 0,
                        size,
                    });
                }
                BlockOp::Class(Unary { dst, src }) => {
                    let name = self.find_block(frame.get(src))?.class.name();
                    frame.set(dst, self.literal(&name.encode_utf16().collect::<Vec<_>>())?);
                }
                BlockOp::Call { dst, args } => {
                    let block = self.find_block(frame.get(args))?;
                    let invoke = self.descriptor(block.literal)?.invoke;
                    let entry = self.entry_of(invoke)?;
                    self.stack.check_room(frame.from(args)).map_err(Cause::Limit)?;
                    frame.set(args, payload(block.address));
                    self.stack.push(entry, frame.from(args), dst, Reason::Call);
                }
                BlockOp::Copy { block } if Ticket::of(frame.get(block)).is_some() => {
                    if !self.run_finalizers_first()? {
                        self.copy_block(block)?;
                    }
                }
                BlockOp::Copy { .. } => {}
            }
        }
        Ok(())
    }

    fn descriptor(&mut self, literal: TypeId) -> Faulty<Rc<Descriptor>> {
        if let Some(descriptor) = self.blocks.descriptors.get(&literal) {
            return Ok(descriptor.clone());
        }
        let (mut cells, mut blocks) = (Vec::new(), Vec::new());
        for field in self.types.fields_of(literal)?.split_off(block::HEADER.len()) {
            let (ty, offset) = (self.types.field_type(field)?, self.types.field_offset(field)? as usize);
            match self.types.shared_value(ty) {
                Some(value) => cells.push((offset, self.types.cell_of(value)?)),
                None if self.types.storage(ty) == Storage::Block => blocks.push(offset),
                None => {}
            }
        }
        let layout = self.types.value_layout(literal)?;
        let has_helpers = !layout.references.is_empty()
            || [COPY, DISPOSE].iter().any(|name| self.types.method_named(literal, name).is_some());
        let invoke = self
            .types
            .method_named(literal, INVOKE)
            .ok_or_else(|| Fault::invalid("the block has no body"))?;
        let descriptor = Rc::new(Descriptor {
            size: layout.size as usize,
            flags: if has_helpers { HAS_COPY_DISPOSE } else { 0 },
            invoke: self.symbols.callees.intern(invoke.into()),
            function: self.symbols.functions.intern(invoke).handle(),
            table: self.method_table(literal)?.addr().get(),
            cells,
            blocks,
        });
        self.blocks.descriptors.insert(literal, descriptor.clone());
        Ok(descriptor)
    }

    /// # Safety
    /// `isa` starts a literal of the descriptor's type.
    unsafe fn write_header(isa: *mut u8, descriptor: &Descriptor, flags: u32) {
        let (flags, size) = (descriptor.flags | flags, PAYLOAD_OFFSET + descriptor.size);
        // SAFETY: the caller's duty; every literal starts with these fields.
        unsafe {
            payload(isa).cast::<Header>().write(Header {
                flags,
                reserved: 0,
                invoke: descriptor.function,
                descriptor: size,
            })
        };
    }

    fn global_block(&mut self, literal: TypeId) -> Faulty<ObjectRef> {
        if let Some(&block) = self.blocks.globals.get(&literal) {
            return Ok(block);
        }
        let (descriptor, block) = (self.descriptor(literal)?, self.immortal(literal, 0)?);
        // SAFETY: it was just made with this type.
        unsafe { Self::write_header(block.as_ptr(), &descriptor, IS_GLOBAL) };
        self.blocks.globals.insert(literal, block);
        Ok(block)
    }

    /// Completes the literal whose captures have just been stored, and gives its ticket.
    ///
    /// # Safety
    /// The site belongs to the running method.
    unsafe fn stack_block(&mut self, id: BlockSiteId) -> Faulty<usize> {
        let site = self.symbols.block_sites[id];
        let literal = self.stack.frame.from(site.header);
        // SAFETY: the caller's duty, so the frame has these slots.
        unsafe {
            // Running a `newblock` again overwrites its captures, and what it made before stays good.
            if literal.int(Slot(0)) == 0 {
                let descriptor = self.descriptor(site.literal)?;
                self.blocks.serial += 1;
                literal.set(Slot(0), Ticket::new(self.stack.depth() - 1, id, self.blocks.serial).0);
                literal.set(Slot(1), descriptor.table);
                Self::write_header(literal.address(Slot(1)), &descriptor, 0);
            }
            Ok(literal.get(Slot(0)))
        }
    }

    /// The literal that a ticket names, while its frame lasts. Any word may be asked about.
    pub(super) fn live_stack_block(&self, word: usize) -> Option<Found> {
        let ticket = Ticket::of(word).filter(|ticket| ticket.level() < self.stack.depth())?;
        let site = self.symbols.block_sites.values().get(usize::from(ticket.site()))?;
        let owner = self.stack.activation(ticket.level());
        let literal: Slots = owner.frame.from(site.header);
        // SAFETY: the slot is read only once the frame is known to be the site's method's.
        let is_live = self.links.code(owner.callee).method == site.method
            && unsafe { literal.get::<usize>(Slot(0)) } == word;
        is_live.then(|| Found {
            class: BlockClass::Stack,
            literal: site.literal,
            address: literal.address(Slot(1)),
        })
    }

    /// The `newblock` that made a stack block, live or not.
    pub(super) fn block_site(&self, word: usize) -> Option<ilbox_compile::BlockSite> {
        self.symbols.block_sites.values().get(usize::from(Ticket::of(word)?.site())).copied()
    }

    /// # Safety
    /// The word is a block value, and current if it is a reference.
    unsafe fn find_block(&self, word: usize) -> Faulty<Found> {
        if let Some(site) = self.block_site(word) {
            return self.live_stack_block(word).ok_or_else(|| {
                let made = Location::of(&self.types, site.method, Some(site.instruction));
                let (block, line, method) =
                    (self.types.type_name(site.literal), made.position.line, made.method);
                let message = format!(
                    "The stack {block}, made in {method} at line {line}, is used after its frame has ended."
                );
                Fault::throw(KnownType::InvalidOperationException, message)
            });
        }
        let object = ObjectRef::at(Address::new(word)).ok_or(Trap::NullReference)?;
        // SAFETY: the caller's duty.
        let (literal, space) = unsafe { (MethodTable::of(object).ty, self.heap.space_of(object)) };
        let class = if space == Space::Immortal { BlockClass::Global } else { BlockClass::Malloc };
        Ok(Found { class, literal, address: object.as_ptr() })
    }

    /// Replaces the stack block in a slot with a heap copy. If there are `.copy` bodies to run, the op is run
    /// again after them, and finds nothing left to do.
    ///
    /// # Safety
    /// The running op is a `Copy` of this slot, which holds a ticket.
    unsafe fn copy_block(&mut self, slot: Slot) -> Faulty {
        let frame = self.stack.frame;
        // SAFETY: stack literals do not move. Each heap copy is reached afresh from the slot, which is a root.
        unsafe {
            let moving = self.blocks_to_move(frame.get(slot))?;
            let copy_of = |index: usize| {
                let offsets =
                    std::iter::successors(moving[index].holder, |&(holder, _)| moving[holder].holder);
                let offsets: Vec<usize> = offsets.map(|(_, offset)| offset).collect();
                offsets.iter().rev().fold(frame.pointer(slot), |holder, &offset| {
                    payload(holder).add(offset).cast::<*mut u8>().read()
                })
            };
            let mut helpers: Vec<(usize, Entry)> = Vec::new();
            for (index, &Moving { block, holder }) in moving.iter().enumerate() {
                if let Some(helper) = self.types.method_named(block.literal, COPY) {
                    helpers.push((index, self.entry_of_method(helper)?));
                }
                let copy = self.move_literal(block)?;
                match holder {
                    None => frame.set(slot, copy),
                    Some((holder, offset)) => self.store_word(payload(copy_of(holder)).add(offset), copy),
                }
            }
            // Each frame interrupts the one below before it starts, so captured blocks' helpers run first.
            for (position, (index, entry)) in helpers.into_iter().enumerate() {
                self.stack.next = self.stack.next.add(usize::from(position > 0));
                let above = self.frame_above()?;
                above.set(Slot(0), payload(copy_of(index)));
                self.stack.push(entry, above, Slot(0), Reason::Interruption);
            }
        }
        Ok(())
    }

    /// The block and the stack blocks that it captures, each after its holder. Nothing has changed if this fails.
    ///
    /// # Safety
    /// The word is a ticket.
    unsafe fn blocks_to_move(&mut self, word: usize) -> Faulty<Vec<Moving>> {
        // SAFETY: the caller's duty, and the descriptor gives the offsets of block values in a live literal.
        unsafe {
            let mut moving = vec![Moving { block: self.find_block(word)?, holder: None }];
            let mut next = 0;
            while let Some(&Moving { block, .. }) = moving.get(next) {
                for &offset in &self.descriptor(block.literal)?.blocks {
                    let word = payload(block.address).add(offset).cast::<usize>().read();
                    if Ticket::of(word).is_some() {
                        moving.push(Moving { block: self.find_block(word)?, holder: Some((next, offset)) });
                    }
                }
                if moving.len() > MAX_BLOCKS_PER_COPY {
                    let name = self.types.type_name(block.literal);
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
    unsafe fn move_literal(&mut self, block: Found) -> Faulty<ObjectRef> {
        let descriptor = self.descriptor(block.literal)?;
        // SAFETY: the caller's duty. The literal is a root, so its words are read afresh after each allocation.
        unsafe {
            let cell_at =
                |offset: usize| forward(payload(block.address).add(offset).cast::<*mut u8>().read());
            for &(offset, ty) in &descriptor.cells {
                if self.stack.contains(cell_at(offset)) {
                    self.move_cell(cell_at(offset), ty)?;
                }
            }
            let site = self.site_here(block.literal)?;
            let copy = self.allocate_box(site, descriptor.size, || payload(block.address))?;
            Self::write_header(copy.as_ptr(), &descriptor, NEEDS_FREE);
            for &(offset, _) in &descriptor.cells {
                let cell = ObjectRef::at(Address::of(cell_at(offset))).ok_or(Trap::NullReference)?;
                self.store_word(payload(copy.as_ptr()).add(offset), cell);
            }
            Ok(copy)
        }
    }

    /// # Safety
    /// `cell` is the `isa` of a cell of this type in a live frame, and the running op has a stack map.
    unsafe fn move_cell(&mut self, cell: *mut u8, ty: TypeId) -> Faulty {
        let (site, size) = (self.site_here(ty)?, self.types.value_layout(ty)?.size as usize);
        // SAFETY: the caller's duty.
        unsafe {
            let moved = self.allocate_box(site, size, || payload(cell))?;
            (*payload(moved.as_ptr()).cast::<CellHeader>()).flags = NEEDS_FREE;
            self.store_word(payload(moved.as_ptr()), moved);
            payload(cell).cast::<ObjectRef>().write(moved);
            // The value left behind is never read again, and must not keep anything alive.
            payload(cell).add(size_of::<CellHeader>()).write_bytes(0, size - size_of::<CellHeader>());
        }
        Ok(())
    }

    /// # Safety
    /// `location` is a reference field of a current object, and `target` is current.
    unsafe fn store_word(&mut self, location: *mut u8, target: ObjectRef) {
        // SAFETY: the caller's duty.
        unsafe {
            location.cast::<ObjectRef>().write(target);
            self.heap.record_write(Address::of(location), size_of::<ObjectRef>());
        }
    }
}
