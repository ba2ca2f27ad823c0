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

/// A copy of a loop's test is made only if it has no more ops.
const MAX_TEST_OPS: usize = 12;

/// Compilers enter a loop by a jump to the test at its end. If the op is such a jump, gives that test's branch.
pub fn test_of_loop(code: &Code, index: u32) -> Option<u32> {
    let Op::Jump(to) = code.ops[index as usize] else { return None };
    let first = to.target(index);
    let Op::Count { .. } = code.ops[first as usize] else { return None };
    let is_straight = |index: u32| {
        let (op, arity) = (code.ops[index as usize], code.arity(index));
        let may_fork = op.jump().is_some()
            || arity.arguments + arity.results > 0
            || matches!(op, Op::Switch { .. } | Op::EndFinally { .. } | Op::IsInstance { .. } | Op::Block(_))
            || matches!(
                op,
                Op::Call { .. } | Op::CallIndirect { .. } | Op::CallBinding { .. } | Op::Warm { .. }
            );
        !may_fork && successors(code, index) == [index + 1]
    };
    let branch = (first..).take(MAX_TEST_OPS).find(|&op| !is_straight(op))?;
    (branch > index && successors(code, branch) == [index + 1, branch + 1]).then_some(branch)
}

/// The most ops of a loop that [`Loop::innermost`] lists.
const MAX_LISTED_OPS: usize = 64;

#[derive(Clone)]
pub struct Loop {
    /// The ops that probably belong to it.
    pub ops: Range<u32>,
    /// Those that do, if it is small and has no other loop in it.
    pub innermost: Option<Vec<u32>>,
}

/// The ops as seen from one at which to start.
pub struct Order {
    /// Each op comes after all that lead to it, unless it is the head of a loop.
    pub ranks: Vec<u32>,
    /// More than one op leads here.
    pub is_merge: Vec<bool>,
    /// By their heads.
    pub loops: Vec<Option<Loop>>,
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
                let known = order.loops[next as usize].take().map_or(next..next + 1, |it| it.ops);
                let ops = cycle.fold(known, |range, op| range.start.min(op)..range.end.max(op + 1));
                order.loops[next as usize] = Some(Loop { ops, innermost: None });
            }
        }
        if order.loops.iter().any(Option::is_some) {
            order.list_innermost(successors);
        }
        order
    }

    fn list_innermost(&mut self, successors: &[Vec<u32>]) {
        let mut predecessors = vec![Vec::new(); successors.len()];
        for (nexts, op) in successors.iter().zip(0..).filter(|&(_, op)| self.ranks[op as usize] > 0) {
            nexts.iter().for_each(|&next| predecessors[next as usize].push(op));
        }
        for head in (0..successors.len()).filter(|&op| self.loops[op].is_some()).collect::<Vec<_>>() {
            let comes_back = |&op: &u32| self.ranks[op as usize] >= self.ranks[head];
            let (mut members, mut unseen) =
                (vec![head as u32], Vec::from_iter(predecessors[head].iter().copied().filter(comes_back)));
            while let Some(op) = unseen.pop().filter(|_| members.len() <= MAX_LISTED_OPS) {
                if !members.contains(&op) {
                    members.push(op);
                    unseen.extend(&predecessors[op as usize]);
                }
            }
            let is_innermost = members.len() <= MAX_LISTED_OPS
                && members[1..].iter().all(|&op| self.loops[op as usize].is_none());
            if let (Some(it), true) = (&mut self.loops[head], is_innermost) {
                it.innermost = Some(members);
            }
        }
    }
}
