//! Adds up sites by line, and describes each line by what lasts from one build to the next.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::diff::Counts;
use crate::diff::record::{Run, Site};
use crate::spelling::{Spelling, origin};
use crate::text::counted;

/// A line of one method, or a whole method that has no lines.
pub(super) struct Line<'a> {
    /// The method that was written.
    pub method: Word,
    /// The name that all its sites have, or else that of the method that was written.
    pub shown_method: String,
    pub place: Option<(&'a str, u32)>,
    pub source: Option<&'a str>,
    /// Its source without spacing or a label, if both sides have the text of its method.
    pub text: Option<Word>,
    /// By their names without the compiler's numbers.
    pub types: BTreeMap<Word, Allocated<'a>>,
    pub counts: Counts,
}

pub(super) struct Allocated<'a> {
    pub name: &'a str,
    pub counts: Counts,
}

/// Stands for a string, on both sides alike.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Word(usize);

#[derive(Default)]
struct Words(FxHashMap<String, Word>);

impl Words {
    fn of(&mut self, text: String) -> Word {
        let next = Word(self.0.len());
        *self.0.entry(text).or_insert(next)
    }
}

impl Line<'_> {
    pub fn type_set(&self) -> Vec<Word> {
        self.types.keys().copied().collect()
    }

    pub fn number(&self) -> i64 {
        self.place.map_or(0, |it| it.1.into())
    }
}

/// The lines of each side in the order of their files, and notes on what was missing.
pub(super) fn lines(runs: [&Run; 2]) -> ([Vec<Line<'_>>; 2], Vec<String>) {
    let mut words = Words::default();
    let sites = runs
        .map(|run| run.sites.iter().map(|site| (words.of(origin(&site.method)), site)).collect::<Vec<_>>());
    let methods_where = |side: usize, holds: fn(&Site) -> bool| -> FxHashSet<Word> {
        sites[side].iter().filter(|it| holds(it.1)).map(|it| it.0).collect()
    };
    let [placed, unplaced, unquoted] = [
        |site: &Site| place(site).is_some(),
        |site: &Site| place(site).is_none(),
        |site: &Site| place(site).is_some() && site.source.is_none(),
    ]
    .map(|holds| [0, 1].map(|side| methods_where(side, holds)));
    // What one side does not know of a method is of no use on the other.
    let is_whole =
        |method: &Word| (0..2).any(|at| unplaced[at].contains(method) && !placed[at].contains(method));
    let unquoted = &unquoted[0] | &unquoted[1];

    let sides = [0, 1].map(|side| {
        let mut lines = BTreeMap::new();
        for &(method, site) in &sites[side] {
            let place = place(site).filter(|_| !is_whole(&method));
            let line = lines.entry((place, method)).or_insert_with(|| {
                let source = place.and(site.source.as_deref());
                let text = source.filter(|_| !unquoted.contains(&method)).map(|it| words.of(bare(it)));
                let (types, counts) = Default::default();
                Line { method, shown_method: site.method.clone(), place, source, text, types, counts }
            });
            line.add(site, runs[side].counts_of(site), words.of(Spelling::CSharp.type_name(&site.type_name)));
        }
        lines.into_values().collect()
    });

    let methods = |count: usize| counted(count as u64, "method", "methods");
    let mut notes = Vec::new();
    if let count @ 1.. = placed[0].union(&placed[1]).filter(|method| is_whole(method)).count() {
        notes
            .push(format!("Only one side has lines for {}, so each is compared as a whole.", methods(count)));
    }
    if let count @ 1.. = unquoted.iter().filter(|method| !is_whole(method)).count() {
        notes.push(format!(
            "The source text of {} is missing, so lines there are paired by their types and places.",
            methods(count)
        ));
    }
    (sides, notes)
}

impl<'a> Line<'a> {
    fn add(&mut self, site: &'a Site, counts: Counts, ty: Word) {
        if self.shown_method != site.method {
            self.shown_method = origin(&site.method);
        }
        let allocated = Allocated { name: &site.type_name, counts: Counts::default() };
        let allocated = self.types.entry(ty).or_insert(allocated);
        allocated.counts = allocated.counts + counts;
        self.counts = self.counts + counts;
    }
}

fn place(site: &Site) -> Option<(&str, u32)> {
    site.file.as_deref().zip(site.line)
}

/// A disassembler labels each instruction with its offset, which shifts as line numbers do.
pub(super) fn without_label(source: &str) -> &str {
    source.trim_start().strip_prefix("IL_").and_then(|rest| rest.split_once(':')).map_or(source, |it| it.1)
}

fn bare(source: &str) -> String {
    without_label(source).split_whitespace().collect()
}
