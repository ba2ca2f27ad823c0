//! What an object's first word points at.
//!
//! Calls and casts are both answered from a small table here. Each virtual or interface method that
//! is called, and each type that is cast to, has a number; a type's answer is worked out the first time that
//! one of its objects is asked. Interfaces, variance and generic virtual methods need nothing more.

use std::ptr::NonNull;

use ilbox_compile::{CastId, SelectorId};
use ilbox_heap::{ObjectRef, Shape};
use ilbox_types::{LoadError, TypeId, TypeKind};

use super::answers::{Answers, Room};
use super::{Entry, Image, grown};

/// Where a virtual call goes.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub entry: Entry,
    /// What to add to `this`: a struct's method takes a pointer into the box.
    pub this_offset: usize,
}

#[repr(C)]
pub struct MethodTable {
    /// First, as it is all that the heap reads.
    pub shape: Shape,
    pub ty: TypeId,
    /// What a box of it unboxes as: the same, or an enum's underlying type.
    pub unboxed: TypeId,
    /// An array's element type.
    pub element: TypeId,
    /// The test that an object must pass to be stored in an array.
    pub element_cast: CastId,
    /// How many lengths and lower bounds an array stores. A vector stores none.
    pub bounds: u32,
    targets: Answers<Target>,
    casts: Answers<bool>,
}

impl MethodTable {
    /// # Safety
    /// `object` is current, and the table is not changed while the result is in use.
    #[inline(always)]
    pub unsafe fn of<'a>(object: ObjectRef) -> &'a Self {
        // SAFETY: the VM allocates only with shapes that begin a method table, and never frees one.
        unsafe { object.shape().cast().as_ref() }
    }

    #[inline(always)]
    pub fn target(&self, selector: SelectorId) -> Option<&Target> {
        self.targets.get(selector.into())
    }

    #[inline(always)]
    pub fn passes(&self, cast: CastId) -> Option<bool> {
        self.casts.get(cast.into()).copied()
    }

    pub(super) fn remember_target(&mut self, selector: SelectorId, target: Target, room: &mut Room) {
        self.targets.remember(selector.into(), target, room);
    }

    pub(super) fn remember_passes(&mut self, cast: CastId, passes: bool, room: &mut Room) {
        self.casts.remember(cast.into(), passes, room);
    }
}

/// Owns the method tables, which never move.
#[derive(Default)]
pub struct MethodTables {
    pub room: Room,
    by_type: Vec<Option<NonNull<MethodTable>>>,
}

impl Image {
    /// The table of the type with this index, if it has been made.
    pub fn existing_table(&self, index: usize) -> Option<&MethodTable> {
        // SAFETY: tables live as long as the image, and change only through it.
        self.tables.by_type.get(index)?.map(|table| unsafe { table.as_ref() })
    }

    pub fn method_table(&mut self, ty: TypeId) -> Result<NonNull<MethodTable>, LoadError> {
        let (types, known) = (&mut self.types, grown(&mut self.tables.by_type, ty.index(), None));
        if let Some(table) = *known {
            return Ok(table);
        }
        let (unboxed, element, bounds) = match types.kind(ty) {
            TypeKind::Enum(underlying) => (TypeId::of(underlying), TypeId::VOID, 0),
            TypeKind::Vector(element) => (ty, element, 0),
            TypeKind::Array(element, rank) => (ty, element, rank),
            _ => (ty, TypeId::VOID, 0),
        };
        let (shape, element_cast) = (types.shape(ty)?, self.symbols.casts.intern(element));
        let table = MethodTable {
            shape,
            ty,
            unboxed,
            element,
            element_cast,
            bounds,
            targets: Answers::new(),
            casts: Answers::new(),
        };
        Ok(*known.insert(NonNull::from(Box::leak(Box::new(table)))))
    }
}

impl Drop for MethodTables {
    fn drop(&mut self) {
        for table in self.by_type.iter().flatten() {
            // SAFETY: each was leaked from a box, once, and the heap that pointed at them is gone.
            drop(unsafe { Box::from_raw(table.as_ptr()) });
        }
    }
}
