//! Allocates and stores as the interpreter does, without the interpreter.
//!
//! Every reference that is used after an allocation is read back from `roots`.

use std::ptr::NonNull;

use ilbox_heap::*;

/// The offsets of a node's two references.
pub const LEFT: usize = PAYLOAD_OFFSET;
pub const RIGHT: usize = PAYLOAD_OFFSET + Word::BYTES;
pub const BOX_SIZE: usize = 24;
pub const NODE_SIZE: usize = 32;

pub fn element(index: usize) -> usize {
    VECTOR_DATA_OFFSET + Word::BYTES * index
}

struct Shapes {
    boxed_int: Shape,
    node: Shape,
    objects: Shape,
}

pub struct Program {
    pub heap: Heap,
    pub roots: Vec<Word>,
    /// Boxed so that they never move, and dropped after the heap.
    shapes: Box<Shapes>,
}

impl Program {
    pub fn new(options: HeapOptions) -> Program {
        let shapes = Box::new(Shapes {
            boxed_int: Shape::instance(4, &[]),
            node: Shape::instance(16, &[0, 8]),
            objects: Shape::vector(8, &[0]),
        });
        Program { heap: Heap::new(options), roots: Vec::new(), shapes }
    }

    /// Makes a call that may collect.
    fn as_mutator<T>(&mut self, call: impl FnOnce(&mut Heap, Mutator<'_>) -> Result<T, HeapError>) -> T {
        let mutator = Mutator { roots: &mut self.roots, detail: Detail::default(), report: &mut |_| {} };
        call(&mut self.heap, mutator).unwrap()
    }

    #[inline(always)]
    fn allocate(&mut self, shape: NonNull<Shape>, size: usize) -> ObjectRef {
        // SAFETY: the size is the shape's, and `roots` is complete.
        unsafe {
            let fast = self.heap.try_bump(shape, size as u64, 1);
            fast.unwrap_or_else(|| self.as_mutator(|heap, mutator| heap.allocate(shape, 0, 1, mutator)))
        }
    }

    #[inline(always)]
    pub fn box_int(&mut self, value: i32) -> ObjectRef {
        let object = self.allocate((&self.shapes.boxed_int).into(), BOX_SIZE);
        // SAFETY: the box has four bytes of payload.
        unsafe { object.as_ptr().add(PAYLOAD_OFFSET).cast::<i32>().write(value) };
        object
    }

    #[inline(always)]
    pub fn node(&mut self) -> ObjectRef {
        self.allocate((&self.shapes.node).into(), NODE_SIZE)
    }

    /// Pushes an `object[]` on the roots.
    pub fn push_array(&mut self, length: usize) {
        let shape = (&self.shapes.objects).into();
        // SAFETY: `roots` is complete.
        let array =
            self.as_mutator(|heap, mutator| unsafe { heap.allocate(shape, length as u32, 1, mutator) });
        self.roots.push(array.into());
    }

    /// Pushes a complete binary tree on the roots. Depth 0 is one node.
    pub fn push_tree(&mut self, depth: u32) {
        let node = self.node();
        self.roots.push(node.into());
        if depth > 0 {
            for side in [LEFT, RIGHT] {
                self.push_tree(depth - 1);
                let child = self.roots.pop().unwrap();
                self.store(self.root(self.roots.len() - 1), side, child);
            }
        }
    }

    #[inline(always)]
    pub fn root(&self, index: usize) -> ObjectRef {
        self.roots[index].object().unwrap()
    }

    #[inline(always)]
    pub fn store(&mut self, object: ObjectRef, offset: usize, value: Word) {
        // SAFETY: the references are current, and the offset is that of a reference.
        unsafe { self.heap.store_reference(object, object.as_ptr().add(offset).cast(), value) }
    }

    /// Collects, and returns the pause.
    pub fn collect(&mut self, generation: Generation) -> std::time::Duration {
        let before = self.heap.stats().total_pause;
        // SAFETY: `roots` is complete.
        self.as_mutator(|heap, mutator| unsafe { heap.collect(generation, mutator) });
        self.heap.stats().total_pause - before
    }
}
