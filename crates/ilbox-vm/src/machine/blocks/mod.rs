//! Blocks at run time: where each kind lives, and how a stale one is caught. `copy.rs` is `_Block_copy`.
//!
//! A block value is one word. For a heap or a global block it is a reference. For a stack block it is a
//! [`Ticket`], whose top bit tells the collector to pass over it. A ticket holds no address. It names a
//! frame and a `newblock`, and is good only while that frame's literal carries the same ticket; a new frame
//! starts zeroed, so one that has taken the old one's place never does.
//!
//! A word that leads to a `__block` cell is a reference too, or the cell's address in a frame with the top
//! bit set. That needs no check: only a stack literal in the same or a later frame can hold one.

mod copy;
mod descriptor;

use std::rc::Rc;

use ilbox_compile::{BlockOp, BlockSite, BlockSiteId, MAX_BLOCK_SITES, Note, Slot, Unary};
use ilbox_heap::{ObjectRef, PAYLOAD_OFFSET, Space, Word};
use ilbox_il::KnownType;
use ilbox_il::block::{HAS_COPY_DISPOSE, IS_GLOBAL};
use ilbox_types::TypeId;
use rustc_hash::FxHashMap;

use super::heap::overlays::{CellFields, LiteralFields, payload};
use super::image::{Image, MethodTable};
use super::thread::PushedFor;
use super::{Inspector, Vm};
use crate::fault::{Fault, Faulty, Trap};
use crate::{Cause, Location};
use descriptor::{Descriptor, Helpers, descriptor, helpers};

pub use copy::MAX_BLOCKS_PER_COPY;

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
    /// The class of a block that is an object in this space.
    pub fn of_object_in(space: Space) -> Self {
        if space == Space::Immortal { Self::Global } else { Self::Malloc }
    }

    /// What `blockclass` gives.
    pub fn name(self) -> &'static str {
        ["__NSGlobalBlock__", "__NSStackBlock__", "__NSMallocBlock__"][self as usize]
    }
}

/// From the top bit down: the tag, a frame's level, a `newblock`, and a serial number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Ticket(pub u64);

impl Ticket {
    pub const SERIAL_BITS: u32 = 28;
    const SITE_BITS: u32 = 16;
    pub const LEVEL_SHIFT: u32 = Self::SERIAL_BITS + Self::SITE_BITS;

    pub fn new(level: usize, site: BlockSiteId, serial: u64) -> Self {
        const { assert!(MAX_BLOCK_SITES <= 1 << Self::SITE_BITS && super::MAX_CALL_DEPTH < 1 << 19) };
        let maker = (level as u64) << Self::SITE_BITS | u64::from(site.0);
        Self(Word::FOREIGN | maker << Self::SERIAL_BITS | (serial % (1 << Self::SERIAL_BITS)))
    }

    fn of(word: Word) -> Option<Self> {
        (word.bits() & Word::FOREIGN != 0).then_some(Self(word.bits()))
    }

    fn level(self) -> usize {
        ((self.0 & !Word::FOREIGN) >> Self::LEVEL_SHIFT) as usize
    }

    fn site(self) -> BlockSiteId {
        BlockSiteId((self.0 >> Self::SERIAL_BITS) as u32 % (1 << Self::SITE_BITS))
    }
}

#[derive(Default)]
pub struct Blocks {
    pub descriptors: FxHashMap<TypeId, Rc<Descriptor>>,
    pub cells: FxHashMap<TypeId, CellHeader>,
    pub globals: FxHashMap<TypeId, ObjectRef>,
    pub serial: u64,
}

/// What the cells of one type start with.
pub struct CellHeader {
    pub table: Word,
    /// All that lies between `__forwarding` and the value.
    pub words: Vec<u64>,
}

/// A block that can be followed.
#[derive(Clone, Copy)]
pub struct Found {
    pub class: BlockClass,
    pub literal: TypeId,
    /// The address of its `isa`.
    pub address: *mut u8,
}

/// The cell that holds a `__block` variable now, from any word that leads to one of its cells.
///
/// # Safety
/// The word leads to a cell.
#[inline(always)]
pub unsafe fn forward(word: Word) -> *mut u8 {
    let untagged = |word: Word| Word::from_bits(word.bits() & !Word::FOREIGN).address().as_ptr();
    // SAFETY: a cell, in a frame or on the heap, starts with these fields.
    untagged(unsafe { (*payload::<CellFields>(untagged(word))).forwarding })
}

/// What a [`Note`] keeps of a block.
///
/// # Safety
/// The word is a block value, and current if it is a reference.
pub unsafe fn key(word: Word) -> u32 {
    match (Ticket::of(word), word.object()) {
        (Some(ticket), _) => Note::STACK_BLOCK + ticket.site().0,
        // SAFETY: it is no ticket, so it is a current reference.
        (_, Some(object)) => unsafe { MethodTable::of(object) }.ty.index() as u32,
        _ => Note::NULL,
    }
}

/// # Safety
/// `op` is the running op.
pub unsafe fn run(vm: &mut Vm<'_>, op: BlockOp) -> Faulty {
    let frame = vm.thread.stack.frame;
    // SAFETY: the op is verified, so its slots hold blocks, and its literal or cell lies in this frame.
    unsafe {
        match op {
            BlockOp::Global { dst, literal } => frame.set(dst, global_block(vm, literal)?),
            BlockOp::New { dst, site } => frame.set(dst, stack_block(vm, site)?),
            BlockOp::InitializeCell { cell, ty } => {
                initialize_cell(vm, frame.address(cell).sub(PAYLOAD_OFFSET), ty)?
            }
            BlockOp::Class(Unary { dst, src }) => {
                let name = find_block(vm, frame.get(src))?.class.name();
                frame.set(dst, vm.image.intern(&name.encode_utf16().collect::<Vec<_>>(), &mut vm.heap)?);
            }
            BlockOp::Call { dst, args } => {
                let block = find_block(vm, frame.get(args))?;
                let invoke = descriptor(vm, block.literal)?.invoke;
                let entry = vm.image.entry_of(invoke, &mut vm.heap)?;
                vm.thread.stack.check_room(frame.from(args)).map_err(Cause::Limit)?;
                frame.set(args, payload::<u8>(block.address));
                vm.thread.stack.push(entry, frame.from(args), dst, PushedFor::Call);
            }
            BlockOp::Copy { block } if Ticket::of(frame.get(block)).is_some() => {
                if !vm.run_finalizers_first()? {
                    copy::copy_block(vm, block)?;
                }
            }
            BlockOp::Copy { .. } => {}
        }
    }
    Ok(())
}

/// # Safety
/// `isa` starts a literal of the descriptor's type.
unsafe fn write_header(isa: *mut u8, descriptor: &Descriptor, flags: u32) {
    // SAFETY: every literal starts with these fields.
    unsafe { payload::<LiteralFields>(isa).write(descriptor.header(flags)) };
}

/// Makes a cell forward to itself, and gives it its helpers if it has any.
///
/// # Safety
/// `isa` starts a cell of this type in the running frame.
unsafe fn initialize_cell(vm: &mut Vm<'_>, isa: *mut u8, ty: TypeId) -> Faulty {
    let Image { types, blocks, .. } = &mut vm.image;
    if !blocks.cells.contains_key(&ty) {
        let size = u64::from(PAYLOAD_OFFSET as u32 + types.value_layout(ty)?.size);
        let has_helpers = types.has_block_helpers(ty)?;
        let table: Word = vm.image.method_table(ty)?.as_ptr().into();
        let flags_and_size = u64::from(if has_helpers { HAS_COPY_DISPOSE } else { 0 }) | size << 32;
        let words = [flags_and_size].into_iter().chain(helpers(table).into_iter().filter(|_| has_helpers));
        vm.image.blocks.cells.insert(ty, CellHeader { table, words: words.collect() });
    }
    let CellHeader { table, words } = &vm.image.blocks.cells[&ty];
    let forwarding = Word::from(isa).bits() | Word::FOREIGN;
    for (index, &word) in [table.bits(), forwarding].iter().chain(words).enumerate() {
        // SAFETY: every cell starts with `CellFields`, and the helpers follow them in one that has helpers.
        unsafe { isa.cast::<u64>().add(index).write(word) };
    }
    Ok(())
}

fn global_block(vm: &mut Vm<'_>, literal: TypeId) -> Faulty<ObjectRef> {
    if let Some(&block) = vm.image.blocks.globals.get(&literal) {
        return Ok(block);
    }
    let (descriptor, block) = (descriptor(vm, literal)?, vm.image.immortal(literal, 0, &mut vm.heap)?);
    // SAFETY: it was just made with this type.
    unsafe { write_header(block.as_ptr(), &descriptor, IS_GLOBAL) };
    vm.image.blocks.globals.insert(literal, block);
    Ok(block)
}

/// Completes the literal whose captures have just been stored, and gives its ticket.
///
/// # Safety
/// The site belongs to the running method.
unsafe fn stack_block(vm: &mut Vm<'_>, id: BlockSiteId) -> Faulty<Word> {
    let site = vm.image.symbols().block_sites[id];
    let literal = vm.thread.stack.frame.from(site.header);
    // SAFETY: the site is the running method's, so the frame has these slots.
    unsafe {
        // Running a `newblock` again overwrites its captures, and what it made before stays good.
        if literal.int(Slot(0)) == 0 {
            let descriptor = descriptor(vm, site.literal)?;
            vm.image.blocks.serial += 1;
            literal.set(Slot(0), Ticket::new(vm.thread.stack.depth() - 1, id, vm.image.blocks.serial).0);
            literal.set(Slot(1), descriptor.table);
            write_header(literal.address(Slot(1)), &descriptor, 0);
        }
        Ok(literal.get(Slot(0)))
    }
}

/// The literal that a ticket names, while its frame lasts. Any word may be asked about.
pub fn live_stack_block(word: Word, vm: &Vm<'_>) -> Option<Found> {
    let ticket = Ticket::of(word).filter(|ticket| ticket.level() < vm.thread.stack.depth())?;
    let site = vm.image.symbols().block_sites.values().get(usize::from(ticket.site()))?;
    let owner = vm.thread.stack.activation(ticket.level());
    let literal = owner.frame.from(site.header);
    // SAFETY: the slot is read only once the frame is known to be the site's method's.
    let is_live =
        vm.image.code(owner.callee).method == site.method && unsafe { literal.get::<Word>(Slot(0)) } == word;
    is_live.then(|| Found {
        class: BlockClass::Stack,
        literal: site.literal,
        address: literal.address(Slot(1)),
    })
}

impl Inspector<'_, '_> {
    /// The stack block whose body is running in the innermost frame, if one is.
    pub fn running_stack_block(&self) -> Option<Word> {
        let (stack, image) = (&self.vm.thread.stack, &self.vm.image);
        let running = (stack.depth() > 0).then(|| stack.running()).filter(|it| !it.is_filter)?;
        let owner = image.types.method(image.code(running.callee).method).owner;
        // SAFETY: a body's first argument points to its literal's fields, and IL cannot change it.
        let fields =
            image.types.is_block_literal(owner).then(|| unsafe { running.frame.pointer(Slot(0)) })?;
        // SAFETY: in a frame, the ticket and `isa` come before those.
        stack.contains(fields).then(|| unsafe { fields.cast::<Word>().sub(2).read() })
    }
}

/// The `newblock` that made a stack block, live or not.
pub fn block_site(word: Word, image: &Image) -> Option<BlockSite> {
    image.symbols().block_sites.values().get(usize::from(Ticket::of(word)?.site())).copied()
}

/// # Safety
/// The word is a block value, and current if it is a reference.
unsafe fn find_block(vm: &Vm<'_>, word: Word) -> Faulty<Found> {
    if let Some(site) = block_site(word, &vm.image) {
        return live_stack_block(word, vm).ok_or_else(|| {
            let made = Location::of(&vm.image.types, site.method, Some(site.instruction));
            let (block, line, method) =
                (vm.image.types.type_name(site.literal), made.position.line, made.method);
            let message = format!(
                "The stack {block}, made in {method} at line {line}, is used after its frame has ended."
            );
            Fault::throw(KnownType::InvalidOperationException, message)
        });
    }
    let object = word.object().ok_or(Trap::NullReference)?;
    // SAFETY: it is no ticket, so it is a current reference.
    let (literal, space) = unsafe { (MethodTable::of(object).ty, vm.heap.space_of(object)) };
    Ok(Found { class: BlockClass::of_object_in(space), literal, address: object.as_ptr() })
}
