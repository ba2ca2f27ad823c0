//! Static fields, and how far each static constructor has got.

use std::ops::Range;

use ilbox_compile::{ClassId, Contents, Kind, MAX_STATIC_BYTES, StaticField, THREAD_STATICS_POINTER};
use ilbox_heap::{Address, Heap, Pages, Word};
use ilbox_il::KnownField;
use ilbox_types::{FieldId, TypeId};

use super::{Image, grown};
use crate::ThreadId;
use crate::fault::Faulty;
use crate::machine::thread::Thread;

/// The static area. It is reserved whole and never moves, so that a pointer to a static stays good.
pub struct Statics {
    base: Address,
    /// The statics that the collector must know about.
    pub roots: Vec<(StaticField, Contents)>,
    /// The same for the `[ThreadStatic]` fields, of which each thread has its own.
    pub thread_roots: Vec<(StaticField, Contents)>,
    /// The offsets that each field's `.data` covers, ascending.
    data: Vec<Range<usize>>,
    linked: usize,
    linked_for_threads: usize,
    _memory: Pages,
}

impl Statics {
    pub fn new() -> std::io::Result<Self> {
        let memory = Pages::new(THREAD_STATICS_POINTER as usize + Word::BYTES)?;
        Ok(Self {
            base: memory.range().start,
            roots: Vec::new(),
            thread_roots: Vec::new(),
            data: Vec::new(),
            linked: 0,
            linked_for_threads: 0,
            _memory: memory,
        })
    }

    /// How far into the area an address lies, if it does.
    pub fn offset_of(&self, address: Address) -> Option<usize> {
        (self.base..self.base + MAX_STATIC_BYTES).contains(&address).then(|| address - self.base)
    }

    /// How many bytes of a field's `.data` lie from an address on.
    pub fn data_left(&self, address: Address) -> usize {
        let Some(offset) = self.offset_of(address) else { return 0 };
        let data = self.data.get(self.data.partition_point(|data| data.end <= offset));
        data.filter(|data| data.contains(&offset)).map_or(0, |data| data.end - offset)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClassState {
    NotStarted,
    /// Its constructor was started when this thread's stack had this depth.
    Running {
        thread: ThreadId,
        depth: usize,
    },
    Done,
    /// Its constructor threw, and this handle holds what every later use throws.
    Failed(u64),
}

impl Image {
    /// Makes new statics roots, or gives them their `.data`.
    pub(super) fn link_statics(&mut self, heap: &mut Heap) -> Faulty {
        while let Some(&field) = self.symbols.statics().get(self.statics.linked) {
            let (types, offset) = (&mut self.types, field.offset as usize);
            if let Some(root) = Kind::of(types, field.ty).map(|kind| kind.root(types)).transpose()?.flatten()
            {
                if self.is_empty_string(field.field) {
                    let empty = self.intern(&[], heap)?;
                    // SAFETY: the field is a string, and a static needs no barrier.
                    unsafe { self.static_at(field.offset).cast::<Word>().write(empty.into()) };
                }
                self.statics.roots.push((field, root));
            } else if let Some(data) = types.field_data(field.field) {
                // SAFETY: the compiler gave the field room for all of its data, and it holds no references.
                unsafe { self.static_at(field.offset).copy_from(data.as_ptr(), data.len()) };
                self.statics.data.push(offset..offset + data.len());
            }
            self.statics.linked += 1;
        }
        while let Some(&field) = self.symbols.thread_statics().get(self.statics.linked_for_threads) {
            let types = &mut self.types;
            let root = Kind::of(types, field.ty).map(|kind| kind.root(types)).transpose()?.flatten();
            self.statics.thread_roots.extend(root.map(|root| (field, root)));
            self.statics.linked_for_threads += 1;
        }
        Ok(())
    }

    /// Makes code find this thread's `[ThreadStatic]` fields.
    pub fn use_thread_statics(&mut self, thread: &Thread) {
        if let Some(statics) = thread.statics() {
            // SAFETY: the area ends in this word.
            unsafe { self.static_at(THREAD_STATICS_POINTER).cast::<Word>().write(statics.into()) };
        }
    }

    /// .NET's own library leaves it to the runtime to fill `string.Empty`.
    fn is_empty_string(&mut self, field: FieldId) -> bool {
        self.types.is_dotnet()
            && self.types.field(field).owner == TypeId::STRING
            && self.types.known_field(TypeId::STRING, KnownField::EmptyString) == Some(field)
    }

    #[inline(always)]
    pub fn static_at(&self, offset: u32) -> *mut u8 {
        self.statics.base.as_ptr::<u8>().wrapping_add(offset as usize)
    }

    /// # Safety
    /// `class` is linked.
    #[inline(always)]
    pub unsafe fn class_state(&mut self, class: ClassId) -> &mut ClassState {
        // SAFETY: linking gave it a record.
        unsafe { self.classes.get_unchecked_mut(usize::from(class)) }
    }

    pub fn is_initialized(&self, class: ClassId) -> bool {
        self.classes.get(usize::from(class)) == Some(&ClassState::Done)
    }

    /// Notes that a static constructor has thrown what a handle holds.
    pub fn fail_class(&mut self, ty: TypeId, handle: u64) -> ClassId {
        let class = self.symbols.classes.intern(ty);
        *grown(&mut self.classes, class.into(), ClassState::NotStarted) = ClassState::Failed(handle);
        class
    }
}
