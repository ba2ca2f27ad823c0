//! The pages that hold machine code. Each is either writable or executable, and never both.

use std::io;
use std::ops::Range;

use memmap2::{Mmap, MmapMut};

/// Units share pages, or they would all start in the same few sets of the processor's caches.
const CHUNK_BYTES: usize = 256 << 10;

/// It leaves the low bits of an entry's address free.
const ALIGNMENT: usize = 16;

const CACHE_LINE: usize = 64;

/// Machine code, before it has a place.
pub struct Generated {
    pub bytes: Vec<u8>,
    pub alignment: usize,
    /// Its loops. A short one runs up to twice as fast if it lies in one cache line.
    pub loops: Vec<Range<usize>>,
}

impl Generated {
    /// The first place from `free` on at which its loops lie in the fewest lines.
    fn best_start(&self, free: usize) -> usize {
        let step = self.alignment.max(ALIGNMENT);
        let lines = |start: usize, bytes: &Range<usize>| {
            (start + bytes.end - 1) / CACHE_LINE - (start + bytes.start) / CACHE_LINE
        };
        let starts = (free.next_multiple_of(step)..).step_by(step).take(CACHE_LINE.div_ceil(step));
        let short = || self.loops.iter().filter(|bytes| bytes.len() <= 2 * CACHE_LINE);
        starts.min_by_key(|&start| short().map(|bytes| lines(start, bytes)).sum::<usize>()).unwrap_or(free)
    }
}

#[derive(Default)]
pub struct CodeMemory {
    chunks: Vec<Mmap>,
    /// How much of the last is used.
    used: usize,
}

impl CodeMemory {
    /// Gives the address of a copy of it. None of the code here may be running, and after an error none may run.
    pub fn add(&mut self, generated: &Generated) -> io::Result<u64> {
        let (code, start) = (&generated.bytes, generated.best_start(self.used));
        let (mut chunk, start) = match self.chunks.pop_if(|chunk| start + code.len() <= chunk.len()) {
            Some(chunk) => (chunk.make_mut()?, start),
            None => (MmapMut::map_anon(CHUNK_BYTES.max(code.len() + CACHE_LINE))?, generated.best_start(0)),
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
