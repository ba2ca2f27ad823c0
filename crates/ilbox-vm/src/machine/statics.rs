//! Static fields, and running each static constructor once.

use ilbox_compile::{ClassId, Contents, Kind, MAX_STATIC_BYTES, StaticField, Symbols};
use ilbox_heap::{HandleKind, Pages};
use ilbox_types::{TypeId, TypeSystem};

use super::Vm;
use super::stack::Reason;
use crate::fault::Faulty;

/// The static area. It is reserved whole and never moves, so that a pointer to a static stays good.
pub(super) struct Statics {
    pub base: *mut u8,
    /// The statics that the collector must know about.
    pub roots: Vec<(StaticField, Contents)>,
    linked: usize,
    _memory: Pages,
}

impl Statics {
    pub fn new() -> std::io::Result<Self> {
        let memory = Pages::new(MAX_STATIC_BYTES)?;
        Ok(Self { base: memory.range().start.as_ptr(), roots: Vec::new(), linked: 0, _memory: memory })
    }

    /// Makes new statics roots, or gives them their `.data`.
    pub fn link(&mut self, symbols: &Symbols, types: &mut TypeSystem) -> Faulty {
        for field in &symbols.statics()[self.linked..] {
            let size = types.value_layout(field.ty)?.size as usize;
            if let Some(root) = Kind::of(types, field.ty).map(|kind| kind.root(types)).transpose()?.flatten()
            {
                self.roots.push((*field, root));
            } else if let Some(data) = types.field_data(field.field) {
                let data = &data[..data.len().min(size)];
                // SAFETY: the compiler gave the field `size` bytes of the area, and they hold no references.
                unsafe { self.base.add(field.offset as usize).copy_from(data.as_ptr(), data.len()) };
            }
            self.linked += 1;
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ClassState {
    NotStarted,
    /// Its constructor was started when the stack had this depth.
    Running(usize),
    Done,
    /// Its constructor threw, and this handle holds what every later use throws.
    Failed(u64),
}

impl Vm<'_> {
    /// Runs a static constructor, after which the same op is run again.
    pub(super) fn initialize(&mut self, class: ClassId) -> Faulty {
        let (ty, depth) = (self.symbols.classes[class], self.stack.depth());
        match self.links.classes[usize::from(class)] {
            ClassState::NotStarted => {
                let Some(constructor) = self.types.class_constructor(ty) else { return Ok(()) };
                let constructor = self.symbols.functions.intern(constructor).handle();
                let runner = self.runtime_method(ilbox_il::KnownMethod::RunClassConstructor, &[])?;
                // SAFETY: the method takes two native ints.
                unsafe {
                    self.call_runtime(runner, &[ty.index() as i64 + 1, constructor], Reason::Interruption)
                }?;
                self.links.classes[usize::from(class)] = ClassState::Running(depth);
            }
            ClassState::Running(started_at) if started_at == depth => {
                self.links.classes[usize::from(class)] = ClassState::Done;
            }
            // The constructor itself, or something that it calls, sees the statics as they are so far.
            ClassState::Running(_) | ClassState::Done => {}
            ClassState::Failed(handle) => {
                if let Some(Some(exception)) = self.heap.handle_target(handle) {
                    // SAFETY: a handle's target is current.
                    return unsafe { self.throw(exception, false) };
                }
            }
        }
        Ok(())
    }

    /// # Safety
    /// `exception` is current.
    pub(super) unsafe fn fail_class(
        &mut self,
        ty: TypeId,
        exception: Option<ilbox_heap::ObjectRef>,
    ) -> Faulty {
        let class = self.symbols.classes.intern(ty);
        self.link()?;
        // SAFETY: the caller's duty.
        let handle = unsafe { self.heap.new_handle(HandleKind::Normal, exception) };
        self.links.classes[usize::from(class)] = ClassState::Failed(handle);
        Ok(())
    }
}
