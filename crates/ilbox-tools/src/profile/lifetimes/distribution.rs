//! Many lifetimes, in as little memory as their different values take, with exact ranks.

use ilbox_heap::{Claimant, NoRoom};

#[derive(Clone, Default)]
pub struct Distribution {
    /// Each value with its count. The first `sorted` are in order, and no value is there twice.
    runs: Vec<(u64, u64)>,
    sorted: usize,
    /// It is kept apart, so that rounding cannot change it.
    pub max: Option<u64>,
}

/// The highest `bits` of a number, and zeros after them.
fn rounded(value: u64, bits: u32) -> u64 {
    let dropped = (u64::BITS - value.leading_zeros()).saturating_sub(bits);
    value >> dropped << dropped
}

impl Distribution {
    /// Adds a value, of which only the highest `bits` need be kept. Returns how many more entries there now are.
    #[inline]
    pub fn add(&mut self, value: u64, bits: u32) -> Result<isize, NoRoom> {
        let (before, kept) = (self.runs.len(), rounded(value, bits));
        self.max = self.max.max(Some(value));
        match self.runs.last_mut() {
            Some((last, count)) if *last == kept => *count += 1,
            _ => {
                if self.runs.len() >= 2 * self.sorted.max(32) {
                    self.tidy(bits);
                }
                Claimant::Tool.reserve(&mut self.runs, 1)?;
                self.runs.push((kept, 1));
            }
        }
        Ok(self.runs.len() as isize - before as isize)
    }

    /// Sorts the values, and joins those whose highest `bits` are equal. Returns how many entries are left.
    pub fn tidy(&mut self, bits: u32) -> usize {
        self.runs.iter_mut().for_each(|(value, _)| *value = rounded(*value, bits));
        self.runs.sort_by_key(|&(value, _)| value);
        self.runs.dedup_by(|next, first| (next.0 == first.0).then(|| first.1 += next.1).is_some());
        self.runs.shrink_to(2 * self.runs.len().max(32));
        self.sorted = self.runs.len();
        self.sorted
    }

    pub fn merge(&mut self, other: &Distribution) {
        self.runs.extend(&other.runs);
        self.max = self.max.max(other.max);
    }

    /// For each number of tenths, the least value that so many tenths of all are no greater than.
    pub fn deciles<const N: usize>(mut self, tenths: [u64; N]) -> [Option<u64>; N] {
        self.tidy(u64::BITS);
        let total: u64 = self.runs.iter().map(|&(_, count)| count).sum();
        tenths.map(|tenths| {
            let mut seen = 0;
            let reaches = |&&(_, count): &&(u64, u64)| {
                seen += count;
                seen >= (total * tenths).div_ceil(10)
            };
            self.runs.iter().find(reaches).map(|&(value, _)| value)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(values: impl Iterator<Item = u64>, bits: u32) -> Distribution {
        let mut distribution = Distribution::default();
        values.for_each(|value| _ = distribution.add(value, bits).unwrap());
        distribution
    }

    #[test]
    fn ranks_are_those_of_the_sorted_values() {
        for count in [1, 2, 9, 10, 11, 1000, 12_345] {
            let values = || (0..count).map(|index: u64| index * 7919 % 1013);
            let mut sorted: Vec<_> = values().collect();
            sorted.sort_unstable();
            let at = |tenths: u64| Some(sorted[(count * tenths).div_ceil(10) as usize - 1]);
            assert_eq!(of(values(), u64::BITS).deciles([5, 9]), [at(5), at(9)]);
        }
        assert_eq!(Distribution::default().deciles([5]), [None]);
    }

    #[test]
    fn rounding_bounds_the_entries_and_keeps_the_maximum() {
        let mut rounded = of(1_000_000..2_000_000, 8);
        assert!(rounded.tidy(8) < 256);
        assert_eq!(rounded.max, Some(1_999_999));
        assert!(rounded.deciles([5])[0].unwrap().abs_diff(1_500_000) < 1_500_000 / 128);
    }
}
