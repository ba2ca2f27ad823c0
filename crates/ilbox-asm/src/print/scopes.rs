//! Finds the braces that spell a method's handlers as `.try { } catch { }`.
//!
//! Braces can only say that blocks nest, that each handler follows the block before it, and that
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

struct Block {
    range: Range<u32>,
    opener: Opener,
    /// The block of the same `.try` that must end just before this one.
    follows: Option<usize>,
}

fn blocks(body: &Body) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut last_of_try = FxHashMap::default();
    for (index, handler) in body.handlers.iter().enumerate() {
        let last = last_of_try.entry(handler.protected.clone()).or_insert_with(|| {
            blocks.push(Block { range: handler.protected.clone(), opener: Opener::Try, follows: None });
            blocks.len() - 1
        });
        let mut append = |range, opener| {
            blocks.push(Block { range, opener, follows: Some(*last) });
            *last = blocks.len() - 1;
        };
        if let HandlerKind::Filter(start) = handler.kind {
            append(start..handler.code.start, Opener::Filter);
        }
        append(handler.code.clone(), Opener::Handler(index));
    }
    blocks
}

/// Each brace with the instruction that it comes before, if braces can say it at this depth.
pub(super) fn braces(body: &Body, depth: usize) -> Option<Vec<(u32, Brace)>> {
    let blocks = blocks(body);
    let mut by_start: Vec<_> = (0..blocks.len()).collect();
    by_start.sort_by_key(|&index| (blocks[index].range.start, Reverse(blocks[index].range.end)));

    let (mut braces, mut open, mut handlers_closed) = (Vec::new(), Vec::<usize>::new(), 0);
    for next in by_start.into_iter().map(Some).chain([None]) {
        let start = next.map_or(u32::MAX, |index| blocks[index].range.start);
        let mut just_closed = None;
        while let Some(index) = open.pop_if(|index| blocks[*index].range.end <= start) {
            if let Opener::Handler(handler) = blocks[index].opener {
                if handler != handlers_closed {
                    return None;
                }
                handlers_closed += 1;
            }
            braces.push((blocks[index].range.end, Brace::Close));
            just_closed = Some(index).filter(|&index| blocks[index].range.end == start);
        }
        let Some(index) = next else { break };
        let Block { range, opener, follows } = &blocks[index];
        let limit = open.last().map_or(body.instructions.len() as u32, |&outer| blocks[outer].range.end);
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
