//! What a command does when an allocation that did not ask for [headroom](crate::Claimant) is refused.

use std::alloc::{GlobalAlloc, Layout, System};

/// The system's allocator, which calls a function where Rust would abort.
pub struct LastResort {
    give_up: fn() -> !,
}

impl LastResort {
    /// `give_up` ends the process. It should not allocate, and must not panic: that aborts after all.
    pub const fn new(give_up: fn() -> !) -> LastResort {
        LastResort { give_up }
    }

    #[inline(always)]
    fn checked(&self, memory: *mut u8) -> *mut u8 {
        if memory.is_null() { self.refused() } else { memory }
    }

    /// No panic can leave a function of this ABI, and none may leave an allocator.
    #[cold]
    extern "C" fn refused(&self) -> ! {
        (self.give_up)()
    }
}

// SAFETY: each call goes to the system's allocator as it came, and returns its answer or not at all.
unsafe impl GlobalAlloc for LastResort {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the layout is not empty, as both allocators require.
        self.checked(unsafe { System.alloc(layout) })
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as in `alloc`.
        self.checked(unsafe { System.alloc_zeroed(layout) })
    }

    #[inline]
    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: all that this allocator hands out came from the system's, with the same layout.
        self.checked(unsafe { System.realloc(memory, layout, size) })
    }

    #[inline]
    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        // SAFETY: as in `realloc`.
        unsafe { System.dealloc(memory, layout) }
    }
}
