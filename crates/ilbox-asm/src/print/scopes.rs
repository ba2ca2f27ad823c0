//! Finds the braces that spell a method's handlers as `.try { } catch { }`.
//!
//! Braces can only say that ranges nest, that each handler follows the range before it, and that
//! handlers are tried in the order that they end. Any other table is printed with labels.

use std::cmp::Reverse;
use std::ops::Range;

use ilbox_il::{Body, HandlerKind};
use rustc_hash::FxHashMap;

use crate::MAX_NESTING;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Opener {
    Try,
    Filter,
    /// The code of the handler at this index.
    Handler(usize),
}

#[derive(Clone, Copy)]
pub(super) enum Brace {
    Open(Opener),
    Close,
}

struct Braced {
    range: Range<u32>,
    opener: Opener,
    /// The range of the same `.try` that must end just before this one.
    follows: Option<usize>,
}

fn ranges(body: &Body) -> Vec<Braced> {
    let mut ranges = Vec::new();
    let mut last_of_try = FxHashMap::default();
    for (index, handler) in body.handlers.iter().enumerate() {
        let last = last_of_try.entry(handler.protected.clone()).or_insert_with(|| {
            ranges.push(Braced { range: handler.protected.clone(), opener: Opener::Try, follows: None });
            ranges.len() - 1
        });
        let mut append = |range, opener| {
            ranges.push(Braced { range, opener, follows: Some(*last) });
            *last = ranges.len() - 1;
        };
        if let HandlerKind::Filter(start) = handler.kind {
            append(start..handler.code.start, Opener::Filter);
        }
        append(handler.code.clone(), Opener::Handler(index));
    }
    ranges
}

/// Each brace with the instruction that it comes before, if braces can say it at this depth.
pub(super) fn braces(body: &Body, depth: usize) -> Option<Vec<(u32, Brace)>> {
    let ranges = ranges(body);
    let mut by_start: Vec<_> = (0..ranges.len()).collect();
    by_start.sort_by_key(|&index| (ranges[index].range.start, Reverse(ranges[index].range.end)));

    let (mut braces, mut open, mut handlers_closed) = (Vec::new(), Vec::<usize>::new(), 0);
    for next in by_start.into_iter().map(Some).chain([None]) {
        let start = next.map_or(u32::MAX, |index| ranges[index].range.start);
        let mut just_closed = None;
        while let Some(index) = open.pop_if(|index| ranges[*index].range.end <= start) {
            if let Opener::Handler(handler) = ranges[index].opener {
                if handler != handlers_closed {
                    return None;
                }
                handlers_closed += 1;
            }
            braces.push((ranges[index].range.end, Brace::Close));
            just_closed = Some(index).filter(|&index| ranges[index].range.end == start);
        }
        let Some(index) = next else { break };
        let Braced { range, opener, follows } = &ranges[index];
        let limit = open.last().map_or(body.instructions.len() as u32, |&outer| ranges[outer].range.end);
        // Half of the nesting limit is left for the types that the instructions name.
        let is_too_deep = depth + open.len() >= MAX_NESTING / 2;
        if range.is_empty()
            || range.end > limit
            || is_too_deep
            || (follows.is_some() && *follows != just_closed)
        {
            return None;
        }
        braces.push((start, Brace::Open(*opener)));
        open.push(index);
    }
    Some(braces)
}
