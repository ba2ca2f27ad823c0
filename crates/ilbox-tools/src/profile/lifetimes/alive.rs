//! The bytes that were truly alive, over a run of any length.

use ilbox_heap::Word;

/// The most stretches that a run is cut into. When it outgrows them, they double in length.
const STRETCHES: usize = 1 << 16;
/// The most points of the curve that is reported.
const POINTS: usize = 512;

/// The bytes that died in each stretch of allocation.
#[derive(Default)]
pub struct Deaths {
    bytes: Vec<u64>,
    doublings: u32,
}

impl Deaths {
    fn stretch(&self) -> u64 {
        (Word::BYTES as u64) << self.doublings
    }

    fn index_of(&self, time: u64) -> u64 {
        (time / Word::BYTES as u64) >> self.doublings
    }

    /// Makes sure that there is a stretch for a time.
    #[cold]
    fn reach(&mut self, time: u64) {
        while self.index_of(time) >= STRETCHES as u64 {
            self.bytes = self.bytes.chunks(2).map(|pair| pair.iter().sum()).collect();
            self.doublings += 1;
        }
        self.bytes.resize(self.bytes.len().max(self.index_of(time) as usize + 1), 0);
    }

    #[inline]
    pub fn add(&mut self, time: u64, bytes: u64) {
        if self.index_of(time) >= self.bytes.len() as u64 {
            self.reach(time);
        }
        let index = self.index_of(time) as usize;
        self.bytes[index] += bytes;
    }

    /// Times, each with the bytes that were alive then. Of neighbours it keeps the highest, so the peak is among them.
    pub fn alive(mut self, total_bytes: u64) -> Vec<(u64, u64)> {
        self.reach(total_bytes);
        let (stretch, mut dead) = (self.stretch(), 0);
        let alive_at_start = |(bytes, index): (&u64, u64)| {
            dead += bytes;
            (index * stretch, index * stretch - (dead - bytes))
        };
        let all: Vec<_> = self.bytes.iter().zip(0..).map(alive_at_start).collect();
        let highest = |points: &[(u64, u64)]| points.iter().copied().max_by_key(|&(_, alive)| alive);
        let inner = all.chunks(all.len().div_ceil(POINTS)).filter_map(highest);
        let mut points: Vec<_> =
            [(0, 0)].into_iter().chain(inner).chain([(total_bytes, total_bytes - dead)]).collect();
        points.dedup();
        points
    }
}
