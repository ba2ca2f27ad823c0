//! Finds each old line among the new ones.
//!
//! Each step takes the lines that are still unpaired, and the surest evidence comes first. A step sorts lines into
//! groups by a key, so none compares every line with every other. In doubt, lines stay unpaired: a false pair could
//! hide a new allocation behind an old one.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::hash::Hash;

use rustc_hash::{FxHashMap, FxHashSet};

use super::edits;
use super::gather::{Line, Word};
use crate::diff::Counts;
use crate::spelling::Spelling;

const OLD: usize = 0;
const NEW: usize = 1;

/// Lines of the old and of the new side, by index, in the order of their files.
pub(super) type Group = [Vec<usize>; 2];

struct Pairing<'a> {
    sides: &'a [Vec<Line<'a>>; 2],
    /// Each line's method, by its name on the new side.
    methods: [Vec<Word>; 2],
    is_taken: [Vec<bool>; 2],
    pairs: Vec<[usize; 2]>,
}

/// Every line, with its other self if it has one. Lines that were only split or joined are left out.
pub(super) fn pairs<'a>(sides: &'a [Vec<Line<'a>>; 2], spelling: Spelling) -> Vec<[Option<&'a Line<'a>>; 2]> {
    let methods = sides.each_ref().map(|lines| lines.iter().map(|line| line.method).collect());
    let is_taken = sides.each_ref().map(|lines| vec![false; lines.len()]);
    let mut pairing = Pairing { sides, methods, is_taken, pairs: Vec::new() };
    pairing.within_methods();
    pairing.across_methods(spelling);
    pairing.follow_renamed_methods();
    pairing.within_methods();
    pairing.edited();
    pairing.finish()
}

impl<'a> Pairing<'a> {
    /// Lines of one method that read the same, or that have no text and allocate the same types.
    fn within_methods(&mut self) {
        let groups = self
            .groups(|line, method| Some((method, line.text, line.text.is_none().then(|| line.type_set()))));
        groups.into_iter().for_each(|group| self.pair_alike(group));
    }

    fn across_methods(&mut self, spelling: Spelling) {
        self.pair_in_order(|line, _| Some((line.text?, line.type_set(), line.counts.key())));
        // A line of C# is seldom written twice, unlike `box int32`.
        if spelling == Spelling::CSharp {
            for [old, new] in self.groups(|line, _| Some((line.text?, line.type_set()))) {
                if let ([old], [new]) = (&old[..], &new[..]) {
                    self.pair(*old, *new);
                }
            }
        }
        let one_sided = self.one_sided_methods();
        self.pair_in_order(|line, method| {
            one_sided.contains(&method).then(|| (line.type_set(), line.counts.key()))
        });
    }

    /// A method that only the old side has is taken for one that only the new side has, if a line has gone there.
    fn follow_renamed_methods(&mut self) {
        let (one_sided, mut renamed) = (self.one_sided_methods(), FxHashMap::default());
        for &[old, new] in &self.pairs {
            let (old, new) = (self.methods[OLD][old], self.methods[NEW][new]);
            if one_sided.contains(&old) && one_sided.contains(&new) {
                renamed.entry(old).or_insert(new);
            }
        }
        self.methods[OLD].iter_mut().for_each(|method| *method = *renamed.get(method).unwrap_or(method));
    }

    fn edited(&mut self) {
        self.pair_in_order(|line, method| Some((method, line.type_set(), line.counts.key())));
        let shifts = edits::Shifts::of(self.sides, &self.pairs);
        for group in self.groups(|_, method| Some(method)) {
            if self.sum(&group, OLD) == self.sum(&group, NEW) {
                for side in [OLD, NEW] {
                    group[side].iter().for_each(|&line| self.is_taken[side][line] = true);
                }
            } else {
                edits::candidates(self.sides, &group, &shifts).for_each(|[old, new]| self.pair(old, new));
            }
        }
        // These have a type that was renamed.
        self.pair_in_order(|line, method| Some((method, line.counts.key())));
    }

    /// Pairs lines that only their places and counts tell apart.
    fn pair_alike(&mut self, mut group: Group) {
        let sides = self.sides;
        let layouts = [OLD, NEW].map(|side| {
            let lines = || group[side].iter().map(|&at| &sides[side][at]);
            let first = lines().next().map_or(0, Line::number);
            lines().map(|line| (line.number() - first, line.type_set())).collect::<Vec<_>>()
        });
        let counts = [OLD, NEW].map(|side| {
            let mut counts: Vec<_> = group[side].iter().map(|&at| sides[side][at].counts.key()).collect();
            counts.sort_unstable();
            counts
        });
        // Lines that lie as they did are the same lines, unless their counts have only changed places.
        if layouts[OLD] != layouts[NEW] || counts[OLD] == counts[NEW] {
            for equal in self.groups_among(&group, |line, _| Some(line.counts.key())) {
                self.zip(&equal);
            }
            for side in [OLD, NEW] {
                group[side].retain(|&at| !self.is_taken[side][at]);
                group[side].sort_by_key(|&at| Reverse(sides[side][at].counts.key()));
            }
            for same_types in self.groups_among(&group, |line, _| Some(line.type_set())) {
                self.zip(&same_types);
            }
            [OLD, NEW].into_iter().for_each(|side| group[side].retain(|&at| !self.is_taken[side][at]));
        }
        self.zip(&group);
    }

    fn sum(&self, group: &Group, side: usize) -> (Counts, BTreeSet<Word>) {
        let lines = || group[side].iter().map(|&at| &self.sides[side][at]);
        (lines().map(|line| line.counts).sum(), lines().flat_map(Line::type_set).collect())
    }

    fn one_sided_methods(&self) -> FxHashSet<Word> {
        let [old, new] = self.methods.each_ref().map(|all| all.iter().copied().collect::<FxHashSet<_>>());
        &old ^ &new
    }

    fn pair_in_order<Key: Hash + Eq>(&mut self, key: impl Fn(&Line, Word) -> Option<Key>) {
        self.groups(key).iter().for_each(|group| self.zip(group));
    }

    fn zip(&mut self, [old, new]: &Group) {
        old.iter().zip(new).for_each(|(&old, &new)| self.pair(old, new));
    }

    fn pair(&mut self, old: usize, new: usize) {
        if !self.is_taken[OLD][old] && !self.is_taken[NEW][new] {
            (self.is_taken[OLD][old], self.is_taken[NEW][new]) = (true, true);
            self.pairs.push([old, new]);
        }
    }

    fn unpaired(&self) -> Group {
        self.is_taken.each_ref().map(|is_taken| (0..is_taken.len()).filter(|&at| !is_taken[at]).collect())
    }

    fn groups<Key: Hash + Eq>(&self, key: impl Fn(&Line, Word) -> Option<Key>) -> Vec<Group> {
        self.groups_among(&self.unpaired(), key)
    }

    /// The groups that have lines of both sides. `key` is given a line and its method.
    fn groups_among<Key: Hash + Eq>(
        &self,
        lines: &Group,
        key: impl Fn(&Line, Word) -> Option<Key>,
    ) -> Vec<Group> {
        let (mut numbers, mut groups) = (FxHashMap::default(), Vec::<Group>::new());
        for side in [OLD, NEW] {
            for &at in &lines[side] {
                let Some(key) = key(&self.sides[side][at], self.methods[side][at]) else { continue };
                let number = *numbers.entry(key).or_insert_with(|| {
                    groups.push(Group::default());
                    groups.len() - 1
                });
                groups[number][side].push(at);
            }
        }
        groups.retain(|group| group.iter().all(|lines| !lines.is_empty()));
        groups
    }

    fn finish(mut self) -> Vec<[Option<&'a Line<'a>>; 2]> {
        let ([removed, added], [olds, news]) = (self.unpaired(), self.sides);
        self.pairs.sort_unstable_by_key(|pair| pair[NEW]);
        let paired = self.pairs.iter().map(|&[old, new]| [Some(&olds[old]), Some(&news[new])]);
        let added = added.into_iter().map(|new| [None, Some(&news[new])]);
        paired.chain(added).chain(removed.into_iter().map(|old| [Some(&olds[old]), None])).collect()
    }
}
