//! The pages that hold machine code. Each is either writable or executable, and never both.

use std::io;

use memmap2::{Mmap, MmapMut};

/// Units share pages, or they would all start in the same few sets of the processor's caches.
const CHUNK_BYTES: usize = 256 << 10;

/// It leaves the low bits of an entry's address free.
pub const ALIGNMENT: usize = 32;

#[derive(Default)]
pub struct CodeMemory {
    chunks: Vec<Mmap>,
    /// How much of the last is used.
    used: usize,
}

impl CodeMemory {
    /// Gives the address of a copy of `code`. None of the code here may be running, and after an error none may run.
    pub fn add(&mut self, code: &[u8]) -> io::Result<u64> {
        let start = self.used.next_multiple_of(ALIGNMENT);
        let (mut chunk, start) = match self.chunks.pop_if(|chunk| start + code.len() <= chunk.len()) {
            Some(chunk) => (chunk.make_mut()?, start),
            None => (MmapMut::map_anon(CHUNK_BYTES.max(code.len()))?, 0),
        };
        self.used = start + code.len();
        chunk[start..self.used].copy_from_slice(code);
        let chunk = chunk.make_exec()?;
        let added = chunk[start..self.used].as_ptr_range();
        #[allow(unsafe_code, reason = "a thin edge to the processor")]
        // SAFETY: the bytes are mapped, and only their copies in the processor's caches are touched.
        if !unsafe { clear_cache::clear_cache(added.start, added.end) } {
            return Err(io::Error::other("the instruction cache cannot be cleared"));
        }
        self.chunks.push(chunk);
        Ok(added.start.expose_provenance() as u64)
    }
}
