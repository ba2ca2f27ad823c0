//! A stand-in for the VM: a few types, a stack of roots, and checked access to objects.
//!
//! Tests pass only current references to these methods, except where a stale one is the point.

use std::sync::LazyLock;

use ilbox_heap::*;

/// A boxed `int64`: 24 bytes.
pub static BOX: LazyLock<Shape> = LazyLock::new(|| Shape::instance(8, &[]));
/// Two references and an `int64`: 40 bytes.
pub static NODE: LazyLock<Shape> = LazyLock::new(|| Shape::instance(24, &[0, 8]));
/// A node with a finalizer.
pub static MORTAL: LazyLock<Shape> = LazyLock::new(|| NODE.clone().with_finalizer());
pub static BYTES: LazyLock<Shape> = LazyLock::new(|| Shape::vector(1, &[]));
pub static OBJECTS: LazyLock<Shape> = LazyLock::new(|| Shape::vector(8, &[0]));
pub static STRING: LazyLock<Shape> = LazyLock::new(Shape::string);

pub const FIRST: usize = PAYLOAD_OFFSET;
pub const SECOND: usize = PAYLOAD_OFFSET + 8;

pub fn element(index: usize) -> usize {
    VECTOR_DATA_OFFSET + 8 * index
}

#[derive(Default)]
pub struct Stack {
    pub references: Vec<Option<ObjectRef>>,
    pub pointers: Vec<Word>,
    pub pinned: Vec<Word>,
}

impl Roots for Stack {
    fn visit(&mut self, visitor: &mut dyn RootVisitor) {
        let mut words: Vec<Word> = self.references.iter().map(|&object| object.into()).collect();
        words.visit(visitor);
        self.references = words.into_iter().map(Word::reference).collect();
        for pointer in &mut self.pointers {
            // SAFETY: the root is borrowed.
            unsafe { visitor.interior(pointer, RootKind::Stack) };
        }
        for pointer in &mut self.pinned {
            // SAFETY: the root is borrowed.
            unsafe { visitor.pinned(pointer, RootKind::Stack) };
        }
    }
}

#[derive(Default)]
pub struct Events {
    pub started: Vec<(Reason, Generation)>,
    pub collections: Vec<CollectionRecord>,
    pub survived: Vec<(ObjectRecord, ObjectRef, Space)>,
    pub died: Vec<ObjectRecord>,
    pub queued: Vec<ObjectRef>,
    pub roots: Vec<(RootKind, ObjectRef)>,
    pub cards: Vec<Address>,
    pub promoted: Vec<(u32, usize)>,
}

impl Events {
    fn hear(&mut self, event: CollectionEvent<'_>) {
        match event {
            CollectionEvent::Started { reason, generation } => self.started.push((reason, generation)),
            CollectionEvent::Root { kind, target, .. } => self.roots.push((kind, target)),
            CollectionEvent::Card { start, .. } => self.cards.push(start),
            CollectionEvent::Survived { was, now, now_in, .. } => self.survived.push((was, now, now_in)),
            CollectionEvent::Queued(object) => self.queued.push(object),
            CollectionEvent::Died { was } => self.died.push(was),
            CollectionEvent::Promoted(objects) => self.promoted.extend(objects),
            CollectionEvent::Lived(_) | CollectionEvent::PromotedForFinalizer { .. } => {
                panic!("lifetimes were not asked for")
            }
            CollectionEvent::Finished(record) => self.collections.push(record.clone()),
        }
    }
}

pub struct Program {
    pub heap: Heap,
    pub stack: Stack,
    pub detail: Detail,
    pub events: Events,
}

impl Program {
    pub fn verified() -> Program {
        Program::new(HeapOptions { verify: true, ..HeapOptions::default() })
    }

    pub fn new(options: HeapOptions) -> Program {
        Program {
            heap: Heap::new(options),
            stack: Stack::default(),
            detail: Detail::default(),
            events: Events::default(),
        }
    }

    /// Makes a call that may collect.
    fn as_mutator<T>(&mut self, call: impl FnOnce(&mut Heap, Mutator<'_>) -> T) -> T {
        let Program { heap, stack, detail, events } = self;
        call(heap, Mutator { roots: stack, detail: *detail, report: &mut |event| events.hear(event) })
    }

    /// Allocates as the VM does: by the fast path if it can.
    pub fn try_allocate(
        &mut self,
        shape: &'static Shape,
        length: u32,
        site: u32,
    ) -> Result<ObjectRef, HeapError> {
        // SAFETY: the shape is static, the length is written at once, and the stack holds every root.
        unsafe {
            if shape.fits_bump_path(length)
                && let Some(object) = self.heap.try_bump(shape.into(), shape.size(length), site)
            {
                object.as_ptr().add(LENGTH_OFFSET).cast::<u32>().write(length);
                return Ok(object);
            }
            self.as_mutator(|heap, mutator| heap.allocate(shape.into(), length, site, mutator))
        }
    }

    pub fn allocate(&mut self, shape: &'static Shape, length: u32) -> ObjectRef {
        self.try_allocate(shape, length, 0).unwrap()
    }

    pub fn try_allocate_pinned(
        &mut self,
        shape: &'static Shape,
        length: u32,
        site: u32,
    ) -> Result<ObjectRef, HeapError> {
        // SAFETY: the shape is static, and the stack holds every root.
        self.as_mutator(|heap, mutator| unsafe { heap.allocate_pinned(shape.into(), length, site, mutator) })
    }

    pub fn allocate_pinned(&mut self, shape: &'static Shape, length: u32, site: u32) -> ObjectRef {
        self.try_allocate_pinned(shape, length, site).unwrap()
    }

    pub fn immortal(&mut self, shape: &'static Shape, length: u32) -> ObjectRef {
        // SAFETY: the shape is static.
        unsafe { self.heap.allocate_immortal(shape.into(), length) }.unwrap()
    }

    /// Allocates an object on top of the stack, and returns its index there.
    pub fn push(&mut self, shape: &'static Shape, length: u32) -> usize {
        let object = self.allocate(shape, length);
        self.stack.references.push(Some(object));
        self.stack.references.len() - 1
    }

    /// Adds a node to the front of the list at `root`.
    pub fn prepend(&mut self, root: usize) -> Result<(), HeapError> {
        let node = self.try_allocate(&NODE, 0, 0)?;
        self.store(node, FIRST, self.stack.references[root]);
        self.stack.references[root] = Some(node);
        Ok(())
    }

    pub fn list_length(&self, root: usize) -> usize {
        std::iter::successors(self.stack.references[root], |&node| load(node, FIRST)).count()
    }

    pub fn root(&self, index: usize) -> ObjectRef {
        self.stack.references[index].unwrap()
    }

    pub fn store(&mut self, object: ObjectRef, offset: usize, value: Option<ObjectRef>) {
        // SAFETY: the references are current, and the offset is that of a reference field.
        unsafe { self.heap.store_reference(object, object.as_ptr().add(offset).cast(), value.into()) }
    }

    pub fn try_collect(&mut self, generation: Generation) -> Result<(), HeapError> {
        // SAFETY: the stack holds every root.
        self.as_mutator(|heap, mutator| unsafe { heap.collect(generation, mutator) })
    }

    pub fn collect(&mut self, generation: Generation) -> CollectionRecord {
        self.try_collect(generation).unwrap();
        self.events.collections.last().unwrap().clone()
    }

    /// Moves all that is alive to gen 2.
    pub fn age(&mut self) {
        self.collect(Generation::Gen2);
        self.collect(Generation::Gen2);
    }

    pub fn space(&self, object: ObjectRef) -> Space {
        // SAFETY: the reference is current.
        unsafe { self.heap.space_of(object) }
    }

    pub fn handle(&mut self, kind: HandleKind, target: Option<ObjectRef>) -> u64 {
        // SAFETY: the reference is current.
        unsafe { self.heap.new_handle(kind, target) }.unwrap()
    }

    pub fn dependent_handle(&mut self, target: Option<ObjectRef>, dependent: Option<ObjectRef>) -> u64 {
        // SAFETY: the references are current.
        unsafe {
            let handle = self.heap.new_handle(HandleKind::Dependent, target).unwrap();
            assert!(self.heap.set_handle_dependent(handle, dependent));
            handle
        }
    }

    pub fn hash(&mut self, object: ObjectRef) -> i32 {
        // SAFETY: the reference is current.
        unsafe { self.heap.identity_hash(object) }
    }
}

pub fn read<T>(object: ObjectRef, offset: usize) -> T {
    // SAFETY: the memory is the heap's, and holds a `T` at this offset.
    unsafe { object.as_ptr().add(offset).cast::<T>().read() }
}

/// A store with no barrier.
pub fn write<T>(object: ObjectRef, offset: usize, value: T) {
    // SAFETY: the object is current, and has room for a `T` at this offset.
    unsafe { object.as_ptr().add(offset).cast::<T>().write(value) }
}

pub fn load(object: ObjectRef, offset: usize) -> Option<ObjectRef> {
    read::<Word>(object, offset).reference()
}
