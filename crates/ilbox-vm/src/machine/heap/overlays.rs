//! Rust's view of the fields that the VM reads and writes itself. Only the class library can name them.
//!
//! The contract's test checks each against the library's own layout.

use ilbox_compile::{CalleeId, Slot};
use ilbox_heap::{Heap, ObjectRef, PAYLOAD_OFFSET, Word};

use crate::machine::thread::Slots;

/// The first field of an object, or of a block's literal or cell in a frame.
#[inline(always)]
pub fn payload<T>(object: *mut u8) -> *mut T {
    object.wrapping_add(PAYLOAD_OFFSET).cast()
}

/// `System.RuntimeType`
#[repr(C)]
pub struct TypeFields {
    pub handle: i64,
}

/// A block's literal, up to its captures.
#[repr(C)]
pub struct LiteralFields {
    pub flags: u32,
    pub reserved: u32,
    pub invoke: i64,
    pub descriptor: u64,
}

/// The cell of a `__block` variable, up to its helpers or its value.
#[repr(C)]
pub struct CellFields {
    pub forwarding: Word,
    pub flags: u32,
    pub size: u32,
}

/// `System.Delegate`
#[derive(Clone, Copy)]
#[repr(C)]
pub struct DelegateFields {
    pub target: Word,
    _method_base: Word,
    pub aim: Aim,
}

/// What a delegate calls, in `_methodPtr` and `_methodPtrAux`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Aim {
    pub callee: u64,
    /// What to add to the target to make the first argument, or [`Self::NO_TARGET`].
    pub target_offset: u64,
}

impl Aim {
    pub const NO_TARGET: u64 = u64::MAX;
}

impl DelegateFields {
    /// # Safety
    /// `delegate` is a current delegate, and is not changed while the result is in use.
    #[inline(always)]
    pub unsafe fn of<'a>(delegate: ObjectRef) -> &'a Self {
        // SAFETY: every delegate starts with these fields.
        unsafe { &*payload(delegate.as_ptr()) }
    }

    /// # Safety
    /// `delegate` is a current delegate, and `aim` was made for its type and that of `target`.
    pub unsafe fn fill(delegate: ObjectRef, target: Option<ObjectRef>, aim: Aim, heap: &mut Heap) {
        let fields = payload::<Self>(delegate.as_ptr());
        // SAFETY: every delegate starts with these fields, and the reference goes through the write barrier.
        unsafe {
            (*fields).aim = aim;
            heap.store_reference(delegate, &raw mut (*fields).target, target.into());
        }
    }

    #[inline(always)]
    pub fn callee(&self) -> CalleeId {
        CalleeId(self.aim.callee as u32)
    }

    /// Puts the target in place of the delegate as the first argument, or skips that slot if the method takes
    /// none. Gives the callee's frame.
    ///
    /// # Safety
    /// The delegate is the first of `args`.
    #[inline(always)]
    pub unsafe fn pass_target(&self, args: Slots) -> Slots {
        if self.aim.target_offset == Aim::NO_TARGET {
            return args.from(Slot(1));
        }
        // SAFETY: the slot is an argument. Only a box has an offset, and that is never null.
        unsafe { args.set(Slot(0), self.target.bits() + self.aim.target_offset) };
        args
    }
}
