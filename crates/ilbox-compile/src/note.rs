//! What the interpreter notes at one op, for the JIT to guess from.

/// How often an op has run, and the first few things that it has seen.
#[derive(Clone, Copy, Debug, Default)]
pub struct Note {
    /// It stops at its greatest value.
    pub count: u32,
    keys: [u32; Self::KEYS],
    hits: [u32; Self::KEYS],
}

impl Note {
    /// The key for a null reference.
    pub const NULL: u32 = u32::MAX;

    /// The key for a stack block is this, plus the number of its `newblock`. That for any other is its type.
    pub const STACK_BLOCK: u32 = 1 << 31;

    const KEYS: usize = 4;

    /// Counts one run.
    #[inline(always)]
    pub fn add(&mut self) {
        self.count = self.count.saturating_add(1);
    }

    /// Counts one run that saw a type or a method.
    #[inline]
    pub fn sample(&mut self, key: u32) {
        self.add();
        if let Some(place) = (0..Self::KEYS).find(|&place| self.keys[place] == key || self.hits[place] == 0) {
            (self.keys[place], self.hits[place]) = (key, self.hits[place].saturating_add(1));
        }
    }

    /// What it has seen, commonest first, each with its share of the runs.
    pub fn samples(&self) -> Vec<(u32, f32)> {
        let seen = self.keys.into_iter().zip(self.hits).filter(|&(_, hits)| hits > 0);
        let mut samples: Vec<_> = seen.map(|(key, hits)| (key, hits as f32 / self.count as f32)).collect();
        samples.sort_by(|a, b| b.1.total_cmp(&a.1));
        samples
    }

    /// Whether [`Self::samples`] has all that it has seen.
    pub fn is_complete(&self) -> bool {
        self.hits.into_iter().map(u64::from).sum::<u64>() == u64::from(self.count)
    }
}
