//! The size of each generation over a run of any length, in bounded room.

use serde::Serialize;

/// Past this many spans, neighbours are joined.
const MAX_SPANS: usize = 512;

/// A stretch of a run that ends with a collection, or with the run itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(super) struct Span {
    /// The bytes that had been allocated by its end.
    allocated: u64,
    /// The most that each space held.
    peak: [u64; 4],
    /// What each held at the end.
    after: [u64; 4],
}

impl Span {
    fn followed_by(self, next: Self) -> Self {
        Self { peak: std::array::from_fn(|space| self.peak[space].max(next.peak[space])), ..next }
    }
}

/// Takes the sizes around each collection. Its clock is the count of allocated bytes, so it repeats.
#[derive(Clone, Debug, Default)]
pub(super) struct Chart {
    pub spans: Vec<Span>,
    /// How often neighbours have been joined, so that a full span has two to this power of samples.
    halvings: u32,
    samples: u64,
}

impl Chart {
    /// Adds the bytes in gen 0, gen 1, gen 2 and the large-object heap, before and after a collection.
    pub fn add(&mut self, before: [u64; 4], after: [u64; 4]) {
        let last = self.spans.last().copied().unwrap_or_default();
        let growth = before.iter().sum::<u64>().saturating_sub(last.after.iter().sum());
        let peak = std::array::from_fn(|space| before[space].max(after[space]));
        let span = Span { allocated: last.allocated + growth, peak, after };
        if self.samples.is_multiple_of(1 << self.halvings) {
            if self.spans.len() == MAX_SPANS {
                self.spans = self.spans.chunks_exact(2).map(|pair| pair[0].followed_by(pair[1])).collect();
                self.halvings += 1;
            }
            self.spans.push(span);
        } else if let Some(open) = self.spans.last_mut() {
            *open = open.followed_by(span);
        }
        self.samples += 1;
    }

    /// Adds an end whose sizes are not known. What was allocated since the last collection is put in gen 0.
    pub fn end(&mut self, allocated: u64) {
        let last = self.spans.last().copied().unwrap_or_default();
        let mut sizes = last.after;
        sizes[0] += allocated.saturating_sub(last.allocated);
        self.add(sizes, sizes);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_run_keeps_its_total_and_its_peak() {
        let mut chart = Chart::default();
        for collection in 0..100_000 {
            chart.add([if collection == 54_321 { 900 } else { 100 }, 0, 0, 0], [0; 4]);
        }
        assert!((MAX_SPANS / 2..=MAX_SPANS).contains(&chart.spans.len()));
        assert_eq!(chart.spans.last().map(|span| span.allocated), Some(100_000 * 100 + 800));
        assert_eq!(chart.spans.iter().filter(|span| span.peak[0] == 900).count(), 1);
    }
}
