//! Where control may go from each op, and an order in which to translate them.

use std::ops::Range;

use ilbox_compile::{Code, Op};

/// The ops that may run next, if none throws.
pub fn successors(code: &Code, index: u32) -> Vec<u32> {
    match code.ops[index as usize] {
        Op::Jump(to) | Op::EnterFinally { to, .. } => vec![to.target(index)],
        Op::Switch { cases, .. } => (index + 1..=index + 1 + cases).collect(),
        Op::EndFinally { state, .. } => {
            let leads_here = |op: &Op| matches!(*op, Op::EnterFinally { state: its, .. } if its == state);
            code.ops.iter().zip(1..).filter(|(op, _)| leads_here(op)).map(|(_, next)| next).collect()
        }
        Op::Return { .. }
        | Op::ReturnSlots { .. }
        | Op::ReturnVoid
        | Op::Halt
        | Op::Throw { .. }
        | Op::Rethrow { .. }
        | Op::Fail { .. }
        | Op::EndFilter { .. } => Vec::new(),
        op => op.jump().map(|to| to.target(index)).into_iter().chain([index + 1]).collect(),
    }
}

/// The ops as seen from one at which to start.
pub struct Order {
    /// Each op comes after all that lead to it, unless it is the head of a loop.
    pub ranks: Vec<u32>,
    /// More than one op leads here.
    pub is_merge: Vec<bool>,
    /// For the head of each loop, the ops that probably belong to it.
    pub loops: Vec<Option<Range<u32>>>,
}

impl Order {
    pub fn new(successors: &[Vec<u32>], start: u32) -> Self {
        let count = successors.len();
        let mut order =
            Self { ranks: vec![0; count], is_merge: vec![false; count], loops: vec![None; count] };
        let (mut is_seen, mut unranked, mut path) = (vec![false; count], count as u32, vec![(start, 0)]);
        is_seen[start as usize] = true;
        while let Some((op, taken)) = path.last_mut() {
            let Some(&next) = successors[*op as usize].get(*taken) else {
                (order.ranks[*op as usize], unranked) = (unranked, unranked - 1);
                path.pop();
                continue;
            };
            *taken += 1;
            if !std::mem::replace(&mut is_seen[next as usize], true) {
                path.push((next, 0));
                continue;
            }
            order.is_merge[next as usize] = true;
            if order.ranks[next as usize] == 0 {
                let cycle = path.iter().rev().map(|it| it.0).take_while(|&it| it != next);
                let known = order.loops[next as usize].take().unwrap_or(next..next + 1);
                let whole = cycle.fold(known, |range, op| range.start.min(op)..range.end.max(op + 1));
                order.loops[next as usize] = Some(whole);
            }
        }
        order
    }
}
