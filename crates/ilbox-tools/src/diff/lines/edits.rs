//! Judges which new line of a method an old one was edited into, by its words, its types and its place.

use std::collections::{BTreeMap, BTreeSet};

use super::gather::{Line, without_label};
use super::pairing::Group;

/// An old line is held against so many unpaired lines on either side of where it should now be.
const REACH: usize = 16;

/// Only so many of a line's words and types are looked at, which bounds the work for a pair.
const MOST_FEATURES: usize = 64;

/// Words that most lines which allocate have, in C# or in IL.
const COMMON_WORDS: [&str; 12] = [
    "System",
    "call",
    "callvirt",
    "class",
    "ctor",
    "instance",
    "new",
    "newobj",
    "return",
    "valuetype",
    "var",
    "void",
];

/// How far each old line that has been paired has moved.
pub(super) struct Shifts<'a>(BTreeMap<(&'a str, u32), i64>);

impl<'a> Shifts<'a> {
    pub fn of([olds, news]: &[Vec<Line<'a>>; 2], pairs: &[[usize; 2]]) -> Self {
        let shift =
            |&[old, new]: &[usize; 2]| Some((olds[old].place?, news[new].number() - olds[old].number()));
        Self(pairs.iter().filter_map(shift).collect())
    }

    /// Where a line would be if it had moved with the paired line above it, or with the one below.
    fn expected(&self, line: &Line<'a>) -> [i64; 2] {
        let Some((file, number)) = line.place else { return [0; 2] };
        let above = self.0.range((file, 0)..=(file, number)).next_back().map_or(0, |it| *it.1);
        let below = self.0.range((file, number)..=(file, u32::MAX)).next().map_or(above, |it| *it.1);
        [above, below].map(|shift| line.number() + shift)
    }
}

/// The pairs that could be a line and its edit, from the likeliest. A line may be in several.
pub(super) fn candidates<'a>(
    [olds, news]: &[Vec<Line<'a>>; 2],
    [old_lines, new_lines]: &Group,
    shifts: &Shifts<'a>,
) -> impl Iterator<Item = [usize; 2]> {
    let mut new_lines: Vec<_> = new_lines.iter().map(|&at| (at, words(&news[at]))).collect();
    new_lines.sort_by_key(|it| news[it.0].number());
    let mut found = Vec::new();
    for &at in old_lines {
        let (old, old_words, expected) = (&olds[at], words(&olds[at]), shifts.expected(&olds[at]));
        let middle = new_lines.partition_point(|it| news[it.0].number() < expected[0]);
        for (other, new_words) in new_lines.iter().skip(middle.saturating_sub(REACH)).take(2 * REACH) {
            let new = &news[*other];
            let likeness = old_words.as_ref().zip(new_words.as_ref()).map(|(old, new)| likeness(old, new));
            let shares_a_type = old.types.keys().take(MOST_FEATURES).any(|ty| new.types.contains_key(ty));
            if let Some(score) = score(likeness, shares_a_type, expected.contains(&new.number())) {
                found.push((std::cmp::Reverse(score), new.number().abs_diff(expected[0]), [at, *other]));
            }
        }
    }
    found.sort_unstable();
    found.into_iter().map(|it| it.2)
}

/// Half of the words in common are enough. Fewer need another sign, and none need both.
fn score(likeness: Option<usize>, shares_a_type: bool, is_in_place: bool) -> Option<usize> {
    let signs = usize::from(shares_a_type) + usize::from(is_in_place);
    let signs_needed = match likeness {
        Some(50..) => 0,
        Some(25..) | None => 1,
        Some(1..) if is_in_place => 1,
        Some(_) => 2,
    };
    (signs >= signs_needed).then(|| likeness.unwrap_or(0) + 25 * signs)
}

fn words<'a>(line: &Line<'a>) -> Option<BTreeSet<&'a str>> {
    let words = without_label(line.text.and(line.source)?).split(|c: char| !c.is_alphanumeric() && c != '_');
    Some(words.filter(|word| !word.is_empty() && !COMMON_WORDS.contains(word)).take(MOST_FEATURES).collect())
}

/// The share of their words that two lines have in common, in percent.
fn likeness(old: &BTreeSet<&str>, new: &BTreeSet<&str>) -> usize {
    200 * old.intersection(new).count() / (old.len() + new.len()).max(1)
}
