//! A safe look at a paused program: its frames, objects and roots, as plain data.
//!
//! An address here is only a number. Whatever takes one looks it up in the heap before reading through it.

use ilbox_compile::{Kind, MAX_THREAD_STATIC_BYTES, Slot, Variable};
use ilbox_heap::{Address, Generation, Heap, ObjectRef, PAYLOAD_OFFSET, Word};
use ilbox_types::{FieldId, MethodId, TypeSystem};

use super::{BlockView, FrameView, Held, Holder, ObjectView, RootView, ValueView};
use crate::machine::Vm;
use crate::machine::blocks::{self, BlockClass};
use crate::machine::heap::{Hold, ProgramRoots, RootOwner, for_each_root_in_frame};
use crate::machine::image::MethodTable;
use crate::machine::thread::Activation;
use crate::{ThreadId, ThreadName};

/// A paused program.
pub struct Inspector<'vm, 'io> {
    pub(in crate::machine) vm: &'vm mut Vm<'io>,
    /// The observation that the innermost frame is at.
    pub(in crate::machine) observation: Option<u32>,
}

impl<'io> Inspector<'_, 'io> {
    /// For its sites and totals.
    pub fn vm(&self) -> &Vm<'io> {
        self.vm
    }

    /// For names and layouts.
    pub fn types(&mut self) -> &mut TypeSystem {
        &mut self.vm.image.types
    }

    /// For the names of what is loaded already.
    pub fn loaded_types(&self) -> &TypeSystem {
        &self.vm.image.types
    }

    /// For its sizes, counts and cards.
    pub fn heap(&self) -> &Heap {
        &self.vm.heap
    }

    /// The thread that is running, and whose frames are shown.
    pub fn thread(&self) -> ThreadId {
        self.vm.thread.id
    }

    /// How often another thread has taken over so far.
    pub fn switches(&self) -> u64 {
        self.vm.turns.switches
    }

    /// How often so far a weak or dependent handle may have made an unreachable object reachable again.
    pub fn revivals(&self) -> u64 {
        self.vm.revivals
    }

    /// What to call a thread.
    pub fn thread_name(&self, thread: ThreadId) -> ThreadName {
        self.vm.turns.scheduler.name(thread)
    }

    /// How many frames there are.
    pub fn depth(&self) -> usize {
        self.vm.thread.stack.depth()
    }

    /// The method and the IL instruction of the frame that has `level` frames below it.
    pub fn position(&self, level: usize) -> Option<(MethodId, u32)> {
        self.vm.thread.stack.get(level).map(|frame| self.vm.image.instruction(frame))
    }

    /// The frame that has `level` frames below it, with at `most` so many arguments, and as many locals.
    pub fn frame(&mut self, level: usize, most: usize) -> Option<FrameView> {
        let (method, instruction) = self.position(level)?;
        let activation = self.vm.thread.stack.activation(level);
        let code = self.vm.image.code(activation.callee).clone();
        let mut variables = |variables: &[Variable]| -> Vec<ValueView> {
            let view = |variable: &Variable| {
                let kind = Kind::of(&mut self.vm.image.types, variable.ty)?;
                let value = self.value(activation, variable.slot, kind)?;
                Some(ValueView { name: variable.name.clone(), ty: Some(variable.ty), ..value })
            };
            variables.iter().take(most).filter(|_| !activation.is_filter).filter_map(view).collect()
        };
        let (arguments, locals) = (variables(&code.arguments), variables(&code.locals));
        let observed = self.observation.filter(|_| level + 1 == self.depth());
        let stack = observed.map_or(&[][..], |op| code.observed_stack(op));
        let stack = stack.iter().filter_map(|&(slot, kind)| self.value(activation, slot, kind)).collect();
        Some(FrameView { method, instruction, is_filter: activation.is_filter, arguments, locals, stack })
    }

    fn value(&mut self, activation: Activation, slot: Slot, kind: Kind) -> Option<ValueView> {
        let (start, slots) = (activation.frame.address(slot), kind.slots(&mut self.vm.image.types).ok()?);
        // SAFETY: the value lies in a live frame, and the stack's memory is always initialised.
        let bytes = unsafe { std::slice::from_raw_parts(start, usize::from(slots) * Word::BYTES) }.to_vec();
        Some(ValueView { name: None, ty: None, kind, address: Address::of(start), bytes })
    }

    /// What a word of [`ilbox_types::Storage::Block`] leads to, without following any `__forwarding`.
    pub fn block(&mut self, word: Word) -> Option<BlockView> {
        let untagged = Word::from_bits(word.bits() & !Word::FOREIGN).checked_address().unwrap_or_default();
        let (class, ty, address) =
            if let Some(object) = word.reference().and_then(|it| self.object_containing(it.address())) {
                (BlockClass::of_object_in(object.space), object.ty, Some(object.address))
            } else if let Some(cell) = self.cell_in_frame(untagged) {
                (BlockClass::Stack, cell, Some(untagged))
            } else {
                let address = blocks::live_stack_block(word, self.vm).map(|block| Address::of(block.address));
                (BlockClass::Stack, blocks::block_site(word, &self.vm.image)?.literal, address)
            };
        let size =
            self.vm.image.types.is_value_type(ty).then(|| self.vm.image.types.value_layout(ty).ok())??.size
                as usize;
        // SAFETY: a box of this type, or the same in a live frame, has just been found at the address.
        let fields = |address: Address| unsafe {
            std::slice::from_raw_parts((address + PAYLOAD_OFFSET).as_ptr(), size)
        };
        Some(BlockView { class, ty, address, bytes: address.map(fields).unwrap_or_default().to_vec() })
    }

    /// The static field that an address lies in, and how far into it.
    pub fn static_containing(&self, address: Address) -> Option<(FieldId, usize)> {
        let symbols = self.vm.image.symbols();
        let of_thread =
            self.vm.thread.statics().filter(|&it| (it..it + MAX_THREAD_STATIC_BYTES).contains(&address));
        let (statics, offset) = match of_thread {
            Some(start) => (symbols.thread_statics(), address - start),
            None => (symbols.statics(), self.vm.image.statics.offset_of(address)?),
        };
        let field = statics[..statics.partition_point(|field| field.offset as usize <= offset)].last()?;
        Some((field.field, offset - field.offset as usize))
    }

    /// # Safety
    /// `object` is current.
    pub(super) unsafe fn view(&self, object: ObjectRef) -> ObjectView {
        // SAFETY: a current object has a header, a table and a region.
        unsafe {
            let (table, space) = (MethodTable::of(object), self.vm.heap.space_of(object));
            ObjectView {
                address: object.address(),
                ty: table.ty,
                size: object.size(),
                length: table.shape.has_length().then(|| object.length()),
                space,
                offset: self.vm.heap.offset_of(object),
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

    /// Visits the small objects that have been allocated since the last call or collection, in that order.
    pub fn for_each_new_object(&self, mut visit: impl FnMut(ObjectView)) {
        let heap = &self.vm.heap;
        let now = (heap.collection_count(Generation::Gen0), heap.new_bytes());
        let (collections, shown) = self.vm.host.shown_new_bytes.replace(now);
        // SAFETY: the program is paused outside a collection, and the count is one that the heap gave since the last.
        let new = unsafe { heap.new_objects(if collections == now.0 { shown } else { 0 }) };
        // SAFETY: the heap has just listed it.
        new.for_each(|object| visit(unsafe { self.view(object) }));
    }

    /// Visits the site and the size of each object that the roots reach, except immortal ones. It needs no table,
    /// so it works on a heap that is full.
    pub fn for_each_reachable(&mut self, mut visit: impl FnMut(u32, usize)) {
        let Vm { heap, image, thread, turns, .. } = &mut *self.vm;
        let roots = &mut ProgramRoots { running: thread, parked: &turns.parked, image };
        // SAFETY: the program is paused outside a collection, where its stack maps hold.
        unsafe { heap.for_each_reachable(roots, |object| visit(object.site(), object.size())) }
    }

    /// Whether an object's type has any field or element that can hold a reference.
    pub fn has_references(&self, address: Address) -> bool {
        // SAFETY: the heap has just found it.
        self.find(address).is_some_and(|object| unsafe { MethodTable::of(object) }.shape.has_references())
    }

    fn roots(&self) -> ProgramRoots<'_> {
        ProgramRoots { running: &self.vm.thread, parked: &self.vm.turns.parked, image: &self.vm.image }
    }

    /// Visits the roots in frames: thread by thread in the order of their numbers, and the outermost frame first.
    pub fn for_each_root_in_frames(&self, mut visit: impl FnMut(RootView)) {
        let roots = self.roots();
        let mut threads: Vec<_> = roots.threads().collect();
        threads.sort_by_key(|thread| thread.id);
        for (thread, level) in
            threads.into_iter().flat_map(|it| (0..it.stack.depth()).map(move |at| (it, at)))
        {
            for_each_root_in_frame(roots.image, thread, level, |owner, word, hold| {
                self.root(owner, word, hold).into_iter().for_each(&mut visit)
            });
        }
    }

    /// Visits the other roots: the statics, and then the heap's own.
    pub fn for_each_root_outside_frames(&self, mut visit: impl FnMut(RootView)) {
        let roots = self.roots();
        roots.for_each_static(|owner, word, hold| {
            self.root(owner, word, hold).into_iter().for_each(&mut visit)
        });
        // SAFETY: the program is paused outside a collection.
        unsafe {
            self.vm.heap.for_each_root(|kind, it| {
                visit(RootView { holder: Holder::Heap(kind), target: it.address() })
            });
        }
    }

    /// Visits the two objects of each dependent handle: the first keeps the second alive, as if by a field.
    pub fn for_each_dependent(&self, mut visit: impl FnMut(Address, Address)) {
        self.vm.heap.for_each_dependent(|target, dependent| visit(target.address(), dependent.address()));
    }

    /// What holds the program's root that lies at an address.
    pub(super) fn holder_at(&self, address: Address) -> Option<Holder> {
        let mut found = None;
        self.roots().for_each(|owner, word, hold| {
            if Address::of(word) == address {
                found = self.root(owner, word, hold);
            }
        });
        found.map(|root| root.holder)
    }

    /// The root that `ProgramRoots` has just given, if it leads to an object.
    fn root(&self, owner: RootOwner<'_>, word: *mut Word, hold: Hold) -> Option<RootView> {
        // SAFETY: the stack maps and the statics' layouts say that a word lies here.
        let target = self.find(unsafe { *word }.checked_address()?)?.address();
        Some(RootView { holder: self.holder(owner, word, hold), target })
    }

    fn holder(&self, owner: RootOwner<'_>, word: *mut Word, hold: Hold) -> Holder {
        let types = &self.vm.image.types;
        match owner {
            RootOwner::Frame { thread, level, code, slot, struct_start } => Holder::Frame {
                thread,
                level,
                method: code.method,
                variable: code.variable_name(slot),
                state: (code.locals.binary_search_by_key(&slot, |local| local.slot).ok())
                    .map(|number| code.locals[number].ty)
                    .filter(|&ty| types.is_state_machine(ty))
                    .zip(struct_start.map(|start| (word.addr() - start.addr()) as u32)),
                is_pinned: hold == Hold::Pin,
            },
            RootOwner::Static(field) => Holder::Static(field),
            RootOwner::ThreadStatic(field, thread) => Holder::ThreadStatic(field, thread),
        }
    }

    /// An object's bytes, from the start of its header.
    pub fn bytes(&self, address: Address) -> &[u8] {
        self.hold(address).map_or(&[], Held::bytes)
    }

    /// Visits the offset and the target of each reference in an object that is not null.
    pub fn for_each_reference(&self, address: Address, mut visit: impl FnMut(usize, Address)) {
        if let Some(object) = self.hold(address) {
            object.for_each_reference(|offset, target| visit(offset, target.address()));
        }
    }

    /// Visits the roots that lead to an object: frames from the innermost, then the others. Naming a
    /// holder takes far longer than finding its object, so that is left to the visitor.
    pub fn for_each_root<'paused>(&'paused self, mut visit: impl FnMut(Held<'paused>, &dyn Fn() -> Holder)) {
        self.roots().for_each(|owner, word, hold| {
            // SAFETY: the stack maps and the statics' layouts say that a word lies here.
            let contents = unsafe { *word };
            let target = match hold {
                Hold::Reference => contents.reference(),
                Hold::Pointer | Hold::Pin => contents.checked_address().and_then(|it| self.find(it)),
            };
            if let Some(object) = target {
                // SAFETY: a root's object is current.
                visit(unsafe { Held::current(object) }, &|| self.holder(owner, word, hold));
            }
        });
        // SAFETY: the program is paused outside a collection.
        unsafe {
            self.vm.heap.for_each_root(|kind, object| visit(Held::current(object), &|| Holder::Heap(kind)))
        };
    }
}
