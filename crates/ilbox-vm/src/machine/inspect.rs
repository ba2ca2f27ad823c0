//! A safe look at a paused program: its frames, objects and roots, as plain data.
//!
//! An address here is only a number. Whatever takes one looks it up in the heap before reading through it.

use std::ops::ControlFlow;

use ilbox_compile::{Kind, Slot, Variable};
use ilbox_heap::{
    Address, CollectionEvent, Detail, HEADER_SIZE, Heap, ObjectRef, PAYLOAD_OFFSET, RootKind, Space, Word,
};
use ilbox_il::Name;
use ilbox_types::{FieldId, MethodId, TypeId, TypeSystem};

use super::method_table::MethodTable;
use super::roots::root_offsets;
use super::stack::Activation;
use super::{BlockClass, Vm};
use crate::Cause;
use crate::fault::Faulty;

/// The one way to watch a run. It is shown the moments that it cares about, and `Break` ends the run with
/// [`Cause::Observer`].
pub trait Observer {
    /// What [`Self::during_collection`] is to hear of the next collection, besides its start and its end.
    fn detail(&self) -> Detail {
        Detail::default()
    }

    /// At each step of a collection, when the heap cannot be looked at.
    fn during_collection(&mut self, _event: CollectionEvent<'_>) {}

    /// Before an IL instruction, if the code was lowered with `observe`. `Continue` says how many
    /// instructions to let pass before the next call.
    fn before_instruction(&mut self, _program: &mut Inspector<'_, '_>) -> ControlFlow<(), u64> {
        ControlFlow::Continue(u64::MAX)
    }

    /// After a collection. If an allocation started it, the new object exists and is still all zeros.
    fn after_collection(&mut self, _program: &mut Inspector<'_, '_>) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    /// As the first method returns, while its variables are still roots. Also at `Environment.Exit`, and when an
    /// exception goes unhandled.
    fn at_return(&mut self, _program: &mut Inspector<'_, '_>) {}
}

/// A value in a frame or a static.
#[derive(Clone, Debug)]
pub struct ValueView {
    /// A variable's name, if it has one.
    pub name: Option<Name>,
    /// A variable's declared type. A value on the evaluation stack has none.
    pub ty: Option<TypeId>,
    /// How to read the bytes.
    pub kind: Kind,
    /// Where it lies, which is what a managed pointer to it holds.
    pub address: Address,
    /// Its whole slots. A narrow value lies at their start.
    pub bytes: Vec<u8>,
}

/// One frame.
#[derive(Clone, Debug)]
pub struct FrameView {
    /// What is running.
    pub method: MethodId,
    /// The index of the IL instruction that it is at.
    pub instruction: u32,
    /// It runs a filter, whose variables are those of the method's own frame further down.
    pub is_filter: bool,
    /// With `this` first.
    pub arguments: Vec<ValueView>,
    /// In slot order.
    pub locals: Vec<ValueView>,
    /// Bottom first. It is known only in the innermost frame, in [`Observer::before_instruction`].
    pub stack: Vec<ValueView>,
}

/// One object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ObjectView {
    /// What a reference to it holds. Its header lies 8 bytes before.
    pub address: Address,
    /// Its exact type.
    pub ty: TypeId,
    /// In bytes, header included.
    pub size: usize,
    /// The elements of an array, or the code units of a string.
    pub length: Option<u32>,
    /// Where it lives.
    pub space: Space,
    /// Its index in [`Vm::sites`]. An immortal object has none.
    pub site: Option<u32>,
}

/// A block, or the cell of a `__block` variable.
#[derive(Clone, Debug)]
pub struct BlockView {
    /// Where it lives. A cell is `Stack` or `Malloc`.
    pub class: BlockClass,
    /// The struct of its fields: a literal or a cell.
    pub ty: TypeId,
    /// Of its `isa`, as an object's address is. A stack block whose frame has ended has none.
    pub address: Option<Address>,
    /// Its fields, which start 8 bytes past `isa`.
    pub bytes: Vec<u8>,
}

/// What holds a root.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Holder {
    /// An argument, a local or a temporary.
    Frame {
        /// How many frames lie below.
        level: usize,
        /// What is running there.
        method: MethodId,
        /// Its name, or `argument 1` or `local 0`; `None` for a temporary.
        variable: Option<String>,
    },
    /// A static field.
    Static(FieldId),
    /// A handle, the finalizer queue or an immortal object.
    Heap(RootKind),
}

/// A root that leads to an object, perhaps by pointing into it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RootView {
    /// What holds it.
    pub holder: Holder,
    /// The object's address.
    pub target: Address,
}

/// A paused program.
pub struct Inspector<'vm, 'io> {
    vm: &'vm mut Vm<'io>,
    /// The observation that the innermost frame is at.
    observation: Option<u32>,
}

impl<'io> Vm<'io> {
    /// Shows the program to the observer, if there is one.
    pub(super) fn show<T>(
        &mut self,
        observation: Option<u32>,
        to: impl FnOnce(&mut dyn Observer, &mut Inspector<'_, 'io>) -> ControlFlow<(), T>,
    ) -> Faulty<Option<T>> {
        let Some(observer) = self.observer.take() else { return Ok(None) };
        let answer = to(observer, &mut Inspector { vm: self, observation });
        self.observer = Some(observer);
        answer.continue_value().map(Some).ok_or_else(|| Cause::Observer.into())
    }
}

impl<'io> Inspector<'_, 'io> {
    /// For its sites and totals.
    pub fn vm(&self) -> &Vm<'io> {
        self.vm
    }

    /// For names and layouts.
    pub fn types(&mut self) -> &mut TypeSystem {
        &mut self.vm.types
    }

    /// For its sizes, counts and cards.
    pub fn heap(&self) -> &Heap {
        &self.vm.heap
    }

    /// How many frames there are.
    pub fn depth(&self) -> usize {
        self.vm.stack.depth()
    }

    /// The method and the IL instruction of the frame that has `level` frames below it.
    pub fn position(&self, level: usize) -> Option<(MethodId, u32)> {
        (level < self.depth()).then(|| self.vm.links.instruction(self.vm.stack.activation(level)))
    }

    /// The frame that has `level` frames below it.
    pub fn frame(&mut self, level: usize) -> Option<FrameView> {
        let (method, instruction) = self.position(level)?;
        let activation = self.vm.stack.activation(level);
        let code = self.vm.links.code(activation.callee).clone();
        let mut variables = |variables: &[Variable]| -> Vec<ValueView> {
            let view = |variable: &Variable| {
                let kind = Kind::of(&mut self.vm.types, variable.ty)?;
                let value = self.value(activation, variable.slot, kind)?;
                Some(ValueView { name: variable.name.clone(), ty: Some(variable.ty), ..value })
            };
            variables.iter().filter(|_| !activation.is_filter).filter_map(view).collect()
        };
        let (arguments, locals) = (variables(&code.arguments), variables(&code.locals));
        let observed = self.observation.filter(|_| level + 1 == self.depth());
        let stack = observed.map_or(&[][..], |op| code.observed_stack(op));
        let stack = stack.iter().filter_map(|&(slot, kind)| self.value(activation, slot, kind)).collect();
        Some(FrameView { method, instruction, is_filter: activation.is_filter, arguments, locals, stack })
    }

    fn value(&mut self, activation: Activation, slot: Slot, kind: Kind) -> Option<ValueView> {
        let (start, slots) = (activation.frame.address(slot), kind.slots(&mut self.vm.types).ok()?);
        // SAFETY: the value lies in a live frame, and the stack's memory is always initialised.
        let bytes = unsafe { std::slice::from_raw_parts(start, usize::from(slots) * 8) }.to_vec();
        Some(ValueView { name: None, ty: None, kind, address: Address::of(start), bytes })
    }

    /// What a word of [`ilbox_types::Storage::Block`] leads to, without following any `__forwarding`.
    pub fn block(&mut self, word: Word) -> Option<BlockView> {
        let untagged = Word::from_bits(word.bits() & !Word::FOREIGN).checked_address().unwrap_or_default();
        let (class, ty, address) = if let Some(object) =
            word.reference().and_then(|it| self.object_containing(it.address()))
        {
            let class = if object.space == Space::Immortal { BlockClass::Global } else { BlockClass::Malloc };
            (class, object.ty, Some(object.address))
        } else if let Some(cell) = self.cell_in_frame(untagged) {
            (BlockClass::Stack, cell, Some(untagged))
        } else {
            let address =
                self.vm.live_stack_block(word.bits() as usize).map(|block| Address::of(block.address));
            (BlockClass::Stack, self.vm.block_site(word.bits() as usize)?.literal, address)
        };
        let size =
            self.vm.types.is_value_type(ty).then(|| self.vm.types.value_layout(ty).ok())??.size as usize;
        // SAFETY: a box of this type, or the same in a live frame, has just been found at the address.
        let fields = |address: Address| unsafe {
            std::slice::from_raw_parts((address + PAYLOAD_OFFSET).as_ptr(), size)
        };
        Some(BlockView { class, ty, address, bytes: address.map(fields).unwrap_or_default().to_vec() })
    }

    /// The type of the `__block` variable whose `isa` lies at an address.
    fn cell_in_frame(&self, address: Address) -> Option<TypeId> {
        let level = self.vm.stack.frames_up_to(address.as_ptr()).checked_sub(2)?;
        let owner = self.vm.stack.activation(level);
        let is_here =
            |local: &&Variable| Address::of(owner.frame.address(local.slot)) == address + PAYLOAD_OFFSET;
        let local = self.vm.links.code(owner.callee).locals.iter().find(is_here)?;
        self.vm.types.cell_value(local.ty).map(|_| local.ty)
    }

    /// The static field that an address lies in, and how far into it.
    pub fn static_containing(&self, address: Address) -> Option<(FieldId, usize)> {
        let offset = address
            .get()
            .checked_sub(self.vm.statics.base.addr())
            .filter(|&at| at < ilbox_compile::MAX_STATIC_BYTES)?;
        let field = self.vm.symbols.statics().iter().rfind(|field| field.offset as usize <= offset)?;
        Some((field.field, offset - field.offset as usize))
    }

    fn find(&self, address: Address) -> Option<ObjectRef> {
        // SAFETY: the program is paused outside a collection, and the heap accepts any address.
        unsafe { self.vm.heap.object_containing(address) }
    }

    /// # Safety
    /// `object` is current.
    unsafe fn view(&self, object: ObjectRef) -> ObjectView {
        // SAFETY: the caller's duty.
        unsafe {
            let (table, space) = (MethodTable::of(object), self.vm.heap.space_of(object));
            ObjectView {
                address: object.address(),
                ty: table.ty,
                size: object.size(),
                length: table.shape.has_length().then(|| object.length()),
                space,
                site: space.generation().map(|_| object.site()),
            }
        }
    }

    /// The object that a reference or a managed pointer leads to.
    pub fn object_containing(&self, address: Address) -> Option<ObjectView> {
        // SAFETY: the heap has just found it.
        self.find(address).map(|object| unsafe { self.view(object) })
    }

    /// Visits every object, dead or alive, immortal ones included.
    pub fn for_each_object(&self, mut visit: impl FnMut(ObjectView)) {
        // SAFETY: the program is paused outside a collection, and `visit` cannot reach the heap to change it.
        unsafe { self.vm.heap.for_each_object(|object| visit(self.view(object))) }
    }

    /// An object's bytes, from the start of its header.
    pub fn bytes(&self, address: Address) -> &[u8] {
        // SAFETY: the heap has just found it, and it cannot move or change while `self` is borrowed.
        let bytes = |object: ObjectRef| unsafe {
            std::slice::from_raw_parts(object.as_ptr().sub(HEADER_SIZE), object.size())
        };
        self.find(address).map_or(&[], bytes)
    }

    /// Visits the offset and the target of each reference in an object that is not null.
    pub fn for_each_reference(&self, address: Address, mut visit: impl FnMut(usize, Address)) {
        if let Some(object) = self.find(address) {
            // SAFETY: the heap has just found it.
            unsafe { object.for_each_reference(|offset, target| visit(offset, target.address())) };
        }
    }

    /// Every root that leads to an object: frames from the innermost, then statics, then the heap's own.
    pub fn roots(&self) -> Vec<RootView> {
        let (vm, mut roots) = (&*self.vm, Vec::new());
        let mut add = |value: *mut u8, contents: &ilbox_compile::Contents, holder: &dyn Fn() -> Holder| {
            let (references, pointers) = root_offsets(contents);
            for &offset in references.iter().chain(pointers) {
                let slot = value.wrapping_add(offset as usize);
                // SAFETY: the stack maps and the statics' layouts say that a word lies here.
                if let Some(target) = unsafe { slot.cast::<Word>().read() }
                    .checked_address()
                    .and_then(|address| self.find(address))
                {
                    roots.push(RootView { holder: holder(), target: target.address() });
                }
            }
        };
        for level in (0..self.depth()).rev() {
            let activation = vm.stack.activation(level);
            let (code, op) = vm.links.position(activation);
            for root in code.roots_at(activation.has_temporaries.then_some(op)) {
                let holder =
                    || Holder::Frame { level, method: code.method, variable: code.variable_name(root.slot) };
                add(activation.frame.address(root.slot), &root.contents, &holder);
            }
        }
        for (field, contents) in &vm.statics.roots {
            add(vm.statics.base.wrapping_add(field.offset as usize), contents, &|| {
                Holder::Static(field.field)
            });
        }
        let held =
            |kind, target: ObjectRef| RootView { holder: Holder::Heap(kind), target: target.address() };
        // SAFETY: the program is paused outside a collection.
        unsafe { vm.heap.for_each_root(|kind, target| roots.push(held(kind, target))) };
        roots
    }
}
