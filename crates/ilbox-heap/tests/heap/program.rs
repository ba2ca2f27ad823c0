//! A stand-in for the VM: a few types, a stack of roots, and checked access to objects.
//!
//! Tests pass only current references to these methods, except where a stale one is the point.

use std::cell::RefCell;
use std::rc::Rc;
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
    pub pointers: Vec<*mut u8>,
}

impl Roots for Stack {
    fn visit(&mut self, visitor: &mut dyn RootVisitor) {
        self.references.visit(visitor);
        for pointer in &mut self.pointers {
            // SAFETY: the slot is borrowed.
            unsafe { visitor.interior(pointer, RootKind::Stack) };
        }
    }
}

#[derive(Default)]
pub struct Events {
    pub collections: Vec<CollectionRecord>,
    pub survived: Vec<(ObjectRecord, ObjectRef, Space)>,
    pub died: Vec<ObjectRecord>,
    pub roots: Vec<(RootKind, ObjectRef)>,
    pub cards: Vec<usize>,
}

struct Log {
    events: Rc<RefCell<Events>>,
    detail: bool,
}

impl Observer for Log {
    fn wants_detail(&self) -> bool {
        self.detail
    }
    fn root(&mut self, kind: RootKind, _slot: usize, target: ObjectRef) {
        self.events.borrow_mut().roots.push((kind, target));
    }
    fn card(&mut self, start: usize, _space: Space) {
        self.events.borrow_mut().cards.push(start);
    }
    fn survived(&mut self, was: ObjectRecord, now: ObjectRef, now_in: Space) {
        self.events.borrow_mut().survived.push((was, now, now_in));
    }
    fn died(&mut self, was: ObjectRecord) {
        self.events.borrow_mut().died.push(was);
    }
    fn finished(&mut self, record: &CollectionRecord) {
        self.events.borrow_mut().collections.push(record.clone());
    }
}

pub struct Program {
    pub heap: Heap,
    pub stack: Stack,
    pub events: Rc<RefCell<Events>>,
}

impl Program {
    pub fn verified() -> Program {
        Program::new(HeapOptions { verify: true, ..HeapOptions::default() })
    }

    pub fn new(options: HeapOptions) -> Program {
        let mut program =
            Program { heap: Heap::new(options), stack: Stack::default(), events: Rc::default() };
        program.observe(false);
        program
    }

    pub fn observe(&mut self, detail: bool) {
        self.heap.set_observer(Box::new(Log { events: self.events.clone(), detail }));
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
                && let Some(object) = self.heap.try_bump(shape.into(), shape.size(length) as usize, site)
            {
                object.as_ptr().add(LENGTH_OFFSET).cast::<u32>().write(length);
                return Ok(object);
            }
            self.heap.allocate(shape.into(), length, site, &mut self.stack)
        }
    }

    pub fn allocate(&mut self, shape: &'static Shape, length: u32) -> ObjectRef {
        self.try_allocate(shape, length, 0).unwrap()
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
        unsafe { self.heap.store_reference(object, object.as_ptr().add(offset).cast(), value) }
    }

    pub fn try_collect(&mut self, generation: Generation) -> Result<(), HeapError> {
        // SAFETY: the stack holds every root.
        unsafe { self.heap.collect(generation, &mut self.stack) }
    }

    pub fn collect(&mut self, generation: Generation) -> CollectionRecord {
        self.try_collect(generation).unwrap();
        self.events.borrow().collections.last().unwrap().clone()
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
        unsafe { self.heap.new_handle(kind, target) }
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
    read(object, offset)
}
