//! Answers the JIT's questions about the program, and tells it where things lie in the VM.

use std::mem::offset_of;

use ilbox_compile::{
    BindingId, BlockSiteId, CalleeId, CastId, ClassId, IndirectId, LiteralId, Note, NoteId, SelectorId,
    SiteId, Verified,
};
use ilbox_heap::{PAYLOAD_OFFSET, Shape, Word};
use ilbox_il::ImplFlags;
use ilbox_jit::{
    Aim, Allocation, Bound, Class, Door, Layout, Records, Runtime, Shared, StackBlock, TableOffsets, Target,
};
use ilbox_types::TypeId;

use super::units::{Doors, Premises};
use super::{helpers, intrinsics};
use crate::Attribution;
use crate::machine::Vm;
use crate::machine::blocks::Ticket;
use crate::machine::heap::overlays::{self, DelegateFields};
use crate::machine::image::{Image, MethodTable, SiteRecord};
use crate::machine::thread::{Bits, Call, PushedFor, Stack};

// What `ilbox-jit` takes for granted.
const _: () = if size_of::<usize>() == Word::BYTES {
    assert!(size_of::<Call>() == Records::BYTES as usize && PushedFor::Call as u8 == 0);
    assert!(offset_of!(Call, caller) == 8 && offset_of!(Call, callee) == 16 && offset_of!(Call, dst) == 20);
    assert!(PAYLOAD_OFFSET + offset_of!(DelegateFields, target) == Aim::TARGET as usize);
    assert!(PAYLOAD_OFFSET + offset_of!(DelegateFields, aim.callee) == Aim::CALLEE as usize);
    assert!(PAYLOAD_OFFSET + offset_of!(DelegateFields, aim.target_offset) == Aim::TARGET_OFFSET as usize);
    assert!(overlays::Aim::NO_TARGET as i64 == -1);
    assert!(offset_of!(SiteRecord, varying_bytes) == offset_of!(SiteRecord, objects) + Word::BYTES);
    assert!(Ticket::SERIAL_BITS == StackBlock::SERIAL_BITS && Ticket::LEVEL_SHIFT == StackBlock::LEVEL_SHIFT);
};

fn address<T>(of: *const T) -> u64 {
    of.expose_provenance() as u64
}

impl Vm<'_> {
    pub(super) fn premises(&self) -> Premises {
        let has_stack_blocks = !self.image.symbols().block_sites.values().is_empty();
        let keeps_records = has_stack_blocks || self.host.options.attribution != Attribution::Instruction;
        Premises { vm: std::ptr::from_ref(self).addr(), keeps_records }
    }

    pub(super) fn layout(&mut self, shared: &mut Shared, premises: Premises) -> Layout {
        let stack = &mut self.thread.stack;
        let records =
            Records { base: address(&raw mut stack.calls_base), top: address(&raw mut stack.calls_top) };
        Layout {
            slots_base: address(&raw mut stack.slots_base),
            slots_bytes: Stack::SLOTS_BYTES as u64,
            machine: address(&raw mut *self),
            helpers: helpers::address_of,
            heap: self.heap.fast_paths(),
            statics: address(self.image.static_at(0)),
            steps_left: address(&raw mut self.thread.steps_left),
            ticks_left: address(&raw mut self.thread.slice.left),
            interrupt: self.host.options.interrupt.as_ref().map(|flag| address(flag.as_ptr())),
            shared: address(shared),
            records: premises.keeps_records.then_some(records),
            block_serial: address(&raw mut self.image.blocks.serial),
            table: TableOffsets {
                ty: offset_of!(MethodTable, ty) as i32,
                unboxed: offset_of!(MethodTable, unboxed) as i32,
                element: offset_of!(MethodTable, element) as i32,
                element_cast: offset_of!(MethodTable, element_cast) as i32,
                element_size: Shape::ELEMENT_SIZE_OFFSET as i32,
            },
            has_stray_pointers: self.image.types.is_dotnet(),
        }
    }
}

pub struct Program<'vm> {
    pub image: &'vm mut Image,
    pub doors: &'vm mut Doors,
    /// For code that is only shown: every static constructor has run.
    pub assumes_initialized: bool,
}

fn class_of(table: &MethodTable) -> Class {
    let &MethodTable { ty, unboxed, element, element_cast, .. } = table;
    Class { ty, table: address(table), unboxed, element, element_cast }
}

impl Runtime for Program<'_> {
    fn code(&self, callee: CalleeId) -> Option<Verified> {
        self.image.code_if_called(callee).cloned()
    }

    fn flags(&self, callee: CalleeId) -> ImplFlags {
        self.image.types.method(self.image.symbols().callees[callee].method).def.impl_flags
    }

    fn cursor(&self, callee: CalleeId, op: u32) -> u64 {
        self.image.cursor(callee, op).word().bits()
    }

    fn note(&self, note: NoteId) -> Note {
        self.image.note(note)
    }

    fn door(&mut self, callee: CalleeId) -> Door {
        let word = self.doors.entry(callee).or_default();
        Door { address: address(word.as_ptr()), is_open: word.get() != 0 }
    }

    fn site(&self, site: SiteId) -> Allocation {
        let record = self.image.site_record_of(site);
        // SAFETY: a site's shape starts a method table, which lives as long as the VM, and so does its record.
        let (table, &SiteRecord { bump_size, value_size, .. }) =
            unsafe { ((*record).shape.cast::<MethodTable>().as_ref(), &*record) };
        Allocation {
            class: class_of(table),
            base_size: table.shape.base_size(),
            element_size: table.shape.element_size(),
            small_below: table.shape.bump_path_length(),
            may_bump: bump_size != ilbox_heap::Heap::NEVER_BUMPED,
            value_size,
            counts: address(record) + offset_of!(SiteRecord, objects) as u64,
        }
    }

    fn class(&self, index: u32) -> Option<Class> {
        self.image.existing_table(index as usize).map(class_of)
    }

    fn target(&self, class: TypeId, selector: SelectorId) -> Option<Target> {
        let target = self.image.existing_table(class.index())?.target(selector)?;
        Some(Target { callee: target.entry.callee(), this_offset: target.this_offset as u32 })
    }

    fn passes(&self, class: TypeId, cast: CastId) -> Option<bool> {
        self.image.existing_table(class.index())?.passes(cast)
    }

    fn only_passing(&mut self, cast: CastId) -> Option<Class> {
        self.class(self.image.symbols().casts[cast].index() as u32)
            .filter(|it| self.image.types.is_sealed(it.ty))
    }

    fn is_initialized(&self, class: ClassId) -> bool {
        self.assumes_initialized || self.image.is_initialized(class)
    }

    fn literal(&self, literal: LiteralId) -> u64 {
        // SAFETY: the JIT asks only about the ops of linked code.
        address(unsafe { self.image.literal(literal) }.as_ptr())
    }

    fn type_object(&self, handle: i64) -> Option<u64> {
        self.image.type_object(handle).map(|object| address(object.as_ptr()))
    }

    fn aim(&self, site: SiteId, function: i64, target: Option<TypeId>) -> Option<Aim> {
        let aim = self.image.known_aim(self.image.symbols().sites[site].ty, function, target)?;
        Some(Aim { callee: CalleeId(aim.callee as u32), target_offset: aim.target_offset as i64 })
    }

    fn indirect_callee(&self, function: i64, signature: IndirectId) -> Option<CalleeId> {
        self.image.indirect_callee(function, signature)
    }

    fn nullable(&mut self, nullable: TypeId) -> Option<(Class, u32, u32)> {
        let (ty, offset) = self.image.known_nullable_value(nullable)?;
        Some((self.class(ty.index() as u32)?, offset as u32, self.image.types.value_layout(ty).ok()?.size))
    }

    fn binding(&self, binding: BindingId, caller: CalleeId, op: u32, first: Option<i64>) -> Bound {
        intrinsics::bound(self.image, binding, self.image.code(caller), op, first)
    }

    fn block_body(&self, literal: TypeId) -> Option<CalleeId> {
        Some(self.image.blocks.descriptors.get(&literal)?.invoke)
    }

    fn global_block(&self, literal: TypeId) -> Option<u64> {
        self.image.blocks.globals.get(&literal).map(|block| address(block.as_ptr()))
    }

    fn stack_block(&self, id: BlockSiteId) -> Option<StackBlock> {
        let site = *self.image.symbols().block_sites.values().get(usize::from(id))?;
        let descriptor = self.image.blocks.descriptors.get(&site.literal)?;
        let overlays::LiteralFields { flags, reserved, invoke, descriptor: words } = descriptor.header(0);
        let words =
            [descriptor.table.bits(), u64::from(flags) | u64::from(reserved) << 32, invoke as u64, words];
        Some(StackBlock {
            maker: self.image.symbols().callees.find(&site.method.into()),
            header: site.header,
            ticket: Ticket::new(0, id, 0).0,
            words,
            invoke: descriptor.invoke,
        })
    }

    fn cell_words(&self, cell: TypeId) -> Option<(u64, Vec<u64>)> {
        self.image.blocks.cells.get(&cell).map(|header| (header.table.bits(), header.words.clone()))
    }
}
