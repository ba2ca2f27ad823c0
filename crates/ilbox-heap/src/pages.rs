//! The one source of pages: a mapping where the system has them, and otherwise its allocator, whose
//! pages are zeroed as they are taken.
//! Only gen 0's arenas come from elsewhere, as `bumpalo` takes its own memory.

use std::io;
use std::ops::Range;

use crate::{Address, Word};

/// An owned run of zeroed memory, which never moves.
pub struct Pages {
    range: Range<Address>,
    #[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "it is only dropped"))]
    owner: Owner,
}

impl Pages {
    /// Takes `size` bytes, aligned for a [`Word`].
    ///
    /// # Errors
    /// The system's refusal.
    pub fn new(size: usize) -> io::Result<Pages> {
        Pages::aligned(size, Word::BYTES)
    }

    /// Takes `size` bytes at a multiple of `alignment`, which is a power of two.
    ///
    /// # Errors
    /// The system's refusal.
    pub fn aligned(size: usize, alignment: usize) -> io::Result<Pages> {
        let mut owner = take(size.checked_add(alignment).ok_or(io::ErrorKind::OutOfMemory)?)?;
        let start = (Address::of(owner.as_mut_ptr()) + (alignment - 1)).align_down(alignment);
        Ok(Pages { range: start..start + size, owner })
    }

    /// Whether the system would give `size` bytes now, and have `spare` more. It touches none of them.
    pub(crate) fn could_take(size: usize, spare: usize) -> bool {
        #[cfg(any(unix, windows))]
        return take(size.saturating_add(spare)).is_ok();
        #[cfg(not(any(unix, windows)))]
        return allocated::could_take(size, spare);
    }

    /// The addresses that may be read and written, for as long as `self` lives.
    pub fn range(&self) -> Range<Address> {
        self.range.clone()
    }

    /// Spares a big heap most of its page faults and TLB misses. A refusal costs only that.
    pub(crate) fn prefer_huge(&self) {
        #[cfg(target_os = "linux")]
        let _ = self.owner.advise(memmap2::Advice::HugePage);
    }
}

/// Lets the system take back the whole pages within `bytes`, where it can. They then read as before, or as zero.
///
/// # Safety
/// The bytes are the caller's own, from [`Pages`] or the allocator, and nothing relies on what they hold.
pub(crate) unsafe fn discard(_bytes: Range<Address>) {
    #[cfg(unix)]
    // SAFETY: no byte outside the range changes, and a failure leaves all as they were.
    unsafe {
        let Ok(page @ 1..) = usize::try_from(libc::sysconf(libc::_SC_PAGESIZE)) else { return };
        let (start, end) = ((_bytes.start + (page - 1)).align_down(page), _bytes.end.align_down(page));
        if start < end {
            libc::madvise(start.as_ptr(), end - start, libc::MADV_DONTNEED);
        }
    }
}

#[cfg(any(unix, windows))]
type Owner = memmap2::MmapMut;
#[cfg(not(any(unix, windows)))]
use allocated::{Owner, take};

#[cfg(any(unix, windows))]
fn take(size: usize) -> io::Result<Owner> {
    Owner::map_anon(size)
}

/// It asks the system's allocator, since the global one may be a [`LastResort`](crate::LastResort), which never says no.
#[cfg(not(any(unix, windows)))]
mod allocated {
    use std::alloc::{GlobalAlloc, Layout, System};
    use std::io;
    use std::ptr::NonNull;

    pub(super) struct Owner(NonNull<u8>, Layout);

    pub(super) fn take(size: usize) -> io::Result<Owner> {
        let owner = Owner::untouched(size)?;
        // SAFETY: it owns so many bytes.
        unsafe { owner.0.write_bytes(0, size) };
        Ok(owner)
    }

    /// An allocator's free bytes are scattered, and the spare ones need not lie together.
    pub(super) fn could_take(size: usize, spare: usize) -> bool {
        const PIECE: usize = 4 << 20;
        let sizes = std::iter::once(size).chain(std::iter::repeat_n(PIECE, spare.div_ceil(PIECE)));
        // An allocation that is never used may be optimised away, and its refusal with it.
        std::hint::black_box(sizes.map(Owner::untouched).collect::<io::Result<Vec<_>>>()).is_ok()
    }

    impl Owner {
        fn untouched(size: usize) -> io::Result<Owner> {
            let layout = Layout::array::<u8>(size.max(1)).map_err(|_| io::ErrorKind::OutOfMemory)?;
            // SAFETY: the layout is not empty.
            let start = unsafe { System.alloc(layout) };
            Ok(Owner(NonNull::new(start).ok_or(io::ErrorKind::OutOfMemory)?, layout))
        }

        pub fn as_mut_ptr(&mut self) -> *mut u8 {
            self.0.as_ptr()
        }
    }

    impl Drop for Owner {
        fn drop(&mut self) {
            // SAFETY: the bytes came from this allocator, with this layout.
            unsafe { System.dealloc(self.0.as_ptr(), self.1) }
        }
    }
}
