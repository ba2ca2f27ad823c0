//! Allocates and stores as the interpreter does, without the interpreter.
//!
//! Every reference that is used after an allocation is read back from `roots`.

use ilbox_heap::{Generation, Heap, HeapOptions, ObjectRef, PAYLOAD_OFFSET, Shape, VECTOR_DATA_OFFSET, WORD};

/// The offsets of a node's two references.
pub const LEFT: usize = PAYLOAD_OFFSET;
pub const RIGHT: usize = PAYLOAD_OFFSET + WORD;
pub const BOX_SIZE: usize = 24;
pub const NODE_SIZE: usize = 32;

pub fn element(index: usize) -> usize {
    VECTOR_DATA_OFFSET + WORD * index
}

struct Shapes {
    boxed_int: Shape,
    node: Shape,
    objects: Shape,
}

pub struct Mutator {
    pub heap: Heap,
    pub roots: Vec<Option<ObjectRef>>,
    /// Boxed so that they never move, and dropped after the heap.
    shapes: Box<Shapes>,
}

impl Mutator {
    pub fn new(options: HeapOptions) -> Mutator {
        let shapes = Box::new(Shapes {
            boxed_int: Shape::instance(4, &[]),
            node: Shape::instance(16, &[0, 8]),
            objects: Shape::vector(8, &[0]),
        });
        Mutator { heap: Heap::new(options), roots: Vec::new(), shapes }
    }

    #[inline(always)]
    fn allocate(&mut self, shape: std::ptr::NonNull<Shape>, size: usize) -> ObjectRef {
        // SAFETY: the size is the shape's, and `roots` is complete.
        unsafe {
            let fast = self.heap.try_bump(shape, size, 1);
            fast.unwrap_or_else(|| self.heap.allocate(shape, 0, 1, &mut self.roots).unwrap())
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
        // SAFETY: `roots` is complete.
        let array =
            unsafe { self.heap.allocate((&self.shapes.objects).into(), length as u32, 1, &mut self.roots) };
        self.roots.push(Some(array.unwrap()));
    }

    /// Pushes a complete binary tree on the roots. Depth 0 is one node.
    pub fn push_tree(&mut self, depth: u32) {
        let node = self.node();
        self.roots.push(Some(node));
        if depth > 0 {
            for side in [LEFT, RIGHT] {
                self.push_tree(depth - 1);
                let child = self.roots.pop().flatten();
                self.store(self.root(self.roots.len() - 1), side, child);
            }
        }
    }

    #[inline(always)]
    pub fn root(&self, index: usize) -> ObjectRef {
        self.roots[index].unwrap()
    }

    #[inline(always)]
    pub fn store(&mut self, object: ObjectRef, offset: usize, value: Option<ObjectRef>) {
        // SAFETY: the references are current, and the offset is that of a reference.
        unsafe { self.heap.store_reference(object, object.as_ptr().add(offset).cast(), value) }
    }

    /// Collects, and returns the pause.
    pub fn collect(&mut self, generation: Generation) -> std::time::Duration {
        let before = self.heap.stats().total_pause;
        // SAFETY: `roots` is complete.
        unsafe { self.heap.collect(generation, &mut self.roots) }.unwrap();
        self.heap.stats().total_pause - before
    }
}
