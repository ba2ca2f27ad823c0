//! Where paths come round again.
//!
//! A loop's head assumes that most slots do not change, and each path that comes back checks that. The first round of
//! a small loop is *peeled*: it is translated ahead of the loop, so that the others need not check or load again what
//! it has.

use std::rc::Rc;

use cranelift_codegen::ir::{Block, Value};
use fixedbitset::FixedBitSet;

use super::facts::{Fact, Facts, Origin};
use super::lessons::{Key, Lesson};
use super::merge::Wanted;
use super::slots::Cell;
use super::values::Shape;
use super::{Edge, Ended, Translator};
use crate::analysis::effects;

/// So many slots at most are loaded ahead of a loop.
const MAX_PRELOADED: usize = 24;

/// A loop is peeled if it has at most so many ops, with all that it inlines, and goes round at least so often.
const MAX_PEELED_OPS: usize = 100;
const MIN_PEELED_ROUNDS: f32 = 8.0;

pub struct LoopHead {
    block: Block,
    op: u32,
    wanted: Vec<(usize, Wanted)>,
    passes_ticks: bool,
    /// Counters, and what each is assumed to stay an index for.
    bounds: Vec<(usize, Value)>,
    facts: Facts,
}

/// A small loop with no other in it, which is translated to its end before whatever follows it.
pub struct Lap {
    head: u32,
    /// If this is the peeled round, the paths that have finished it.
    finished: Option<Vec<Edge>>,
    before: Tally,
    is_long: bool,
}

/// How much a walk has translated.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub ops: usize,
    pub calls: usize,
    pub loops: usize,
}

impl Translator<'_, '_> {
    /// The next op of the innermost level that paths have reached.
    pub(super) fn next_pending(&mut self) -> Option<(u32, Vec<Edge>)> {
        let (tally, level) = (self.tally, self.level_mut());
        let Some(lap) = &mut level.lap else {
            return level.pending.pop_first().map(|((_, op), edges)| (op, edges));
        };
        let members = level.order.loops[lap.head as usize].as_ref().and_then(|it| it.innermost.as_ref());
        if let Some(&key) = level.pending.keys().find(|(_, op)| members.is_some_and(|it| it.contains(op))) {
            return level.pending.remove(&key).map(|edges| (key.1, edges));
        }
        let (head, key, before) = (lap.head, level.key, lap.before);
        let is_small = tally.ops - before.ops <= MAX_PEELED_OPS
            && (tally.calls, tally.loops) == (before.calls, before.loops + 1);
        match lap.finished.take() {
            Some(edges) if !edges.is_empty() => return Some((head, edges)),
            None if is_small && lap.is_long => self.lessons.learn(Lesson::Peel { level: key, op: head }),
            _ => {}
        }
        self.level_mut().lap = None;
        self.next_pending()
    }

    /// Ends the path if it has come back to a loop's head.
    pub(super) fn come_round(&mut self, op: u32) -> Option<Ended> {
        if let Some(head) = self.level().heads.get(&op).cloned() {
            return Some(self.close_loop(&head));
        }
        self.level().lap.as_ref().filter(|lap| lap.head == op && lap.finished.is_some())?;
        let edge = self.suspend();
        self.level_mut().lap.as_mut()?.finished.as_mut()?.push(edge);
        Some(Ended)
    }

    /// Comes at the head of a loop.
    pub(super) fn begin_loop(&mut self, is_innermost: bool) {
        let (op, level) = (self.level().op, self.level().key);
        let has_lap = self.level().lap.is_some();
        let is_peeled = self.level().lap.as_ref().is_some_and(|lap| lap.head == op);
        if is_innermost && !has_lap {
            let finished = self.lessons.knows(Lesson::Peel { level, op }).then(Vec::new);
            let is_long = self.levels.len() == 1 && self.job.request.start == crate::Start::At(op)
                || self.weight_at(op).is_some_and(|weight| weight >= self.state.weight * MIN_PEELED_ROUNDS);
            let is_peeling = finished.is_some();
            self.level_mut().lap = Some(Lap { head: op, finished, before: self.tally, is_long });
            if is_peeling {
                return;
            }
        }
        self.open_loop(is_peeled);
    }

    fn loop_key(&self, op: u32, part: usize) -> Key {
        Key { level: self.level().key, op, part: part as u32 }
    }

    /// The slots that the loop's own ops write. Assuming that they change saves a few walks.
    fn written_in_loop(&self) -> FixedBitSet {
        let level = self.level();
        let ops = level.order.loops[level.op as usize].as_ref().map(|it| it.ops.clone()).unwrap_or_default();
        ops.flat_map(|op| effects(&level.analysis.code, op).writes).map(|slot| level.start + slot).collect()
    }

    /// A counter that comes to a loop as an index probably comes round as one, since the loop's test says so.
    fn bounds_at_head(&self, wanted: &[(usize, Wanted)]) -> Vec<(usize, Value)> {
        let may_stay = |slot| !self.lessons.knows(Lesson::Unbounded(self.loop_key(self.level().op, slot)));
        let counters = wanted
            .iter()
            .filter(|&&(slot, it)| matches!(it, Wanted::Parameter(Shape::Int32)) && may_stay(slot));
        let bound = |slot: usize| self.state.facts.bounds_of(self.state.cells[slot].held?).last();
        counters.filter_map(|&(slot, _)| Some((slot, bound(slot)?))).collect()
    }

    fn open_loop(&mut self, is_peeled: bool) {
        let (live, written) = (self.liveness_here(&[&self.state.cells]), self.written_in_loop());
        let (op, mut wanted, mut preloaded) = (self.level().op, Vec::new(), 0);
        for slot in live.slots() {
            let (cell, learned) =
                (self.state.cells[slot], self.lessons.shape_in_loop(self.loop_key(op, slot)));
            let (is_needed, varies) =
                (live.needed.contains(slot), learned.is_some() || written.contains(slot));
            let form = if cell.is_pinned {
                Wanted::Same(cell)
            } else if !is_needed && (varies || cell.is_stored) {
                Wanted::Same(Cell::STORED)
            } else if varies {
                let held = self.get_at(slot);
                Wanted::Parameter(self.shape_of(held).join(learned.unwrap_or(Shape::Int32)))
            } else {
                if cell == Cell::STORED && preloaded < MAX_PRELOADED {
                    self.get_at(slot);
                    preloaded += 1;
                }
                Wanted::Same(self.state.cells[slot])
            };
            wanted.push((slot, form));
        }
        // Only a loop that calls nothing can keep its ticks in a register.
        let (block, passes_ticks) = (self.e.block(), is_peeled && self.state.ticks.is_some());
        let bounds = self.bounds_at_head(&wanted);
        let arguments = self.jump_conformed(block, &wanted, passes_ticks);
        self.state.ticks = None;
        for (parameter, argument) in self.enter(block, &wanted, passes_ticks).into_iter().zip(arguments) {
            self.origins.insert(parameter, Origin::Merged(vec![argument]));
        }
        let (level, lessons) = (self.level().key, &*self.lessons);
        let lasts = |part| {
            is_peeled && lessons.is_young() && !lessons.knows(Lesson::Clobbered(Key { level, op, part }))
        };
        self.state.facts.keep_loads(lasts);
        if self.lessons.knows(Lesson::Tangled { level, op }) {
            self.state.facts = Facts::default();
        }
        let head = LoopHead { block, op, wanted, passes_ticks, bounds, facts: self.state.facts.clone() };
        for &(slot, bound) in &head.bounds {
            let counter = self.get_at(slot);
            self.state.facts.add(Fact::Index(counter, bound));
        }
        self.level_mut().heads.insert(op, Rc::new(head));
        self.tally.loops += 1;
        self.poll();
    }

    /// Ends a path that has come back to the head of a loop, and learns of whatever the head assumed wrongly.
    fn close_loop(&mut self, head: &LoopHead) -> Ended {
        let op = std::mem::replace(&mut self.level_mut().op, head.op);
        let needed = self.liveness_here(&[&self.state.cells]).needed;
        for &(slot, wanted) in &head.wanted {
            let (cell, is_needed) = (self.state.cells[slot], needed.contains(slot));
            let assumed = match wanted {
                Wanted::Same(Cell { held: None, is_stored: true, .. }) if cell.is_stored || !is_needed => {
                    cell.held.into_iter().filter(|_| is_needed).for_each(|it| self.let_escape(it));
                    continue;
                }
                Wanted::Same(same) if same.held == cell.held && (same.held.is_some() || !cell.is_stored) => {
                    continue;
                }
                Wanted::Same(_) => None,
                Wanted::Parameter(shape) => Some(shape),
            };
            let held = self.get_at(slot);
            let shape = self.shape_of(held);
            if assumed.is_none_or(|assumed| assumed.join(shape) != assumed) {
                self.lessons.learn_shape_in_loop(self.loop_key(head.op, slot), shape);
            }
        }
        for &(slot, bound) in &head.bounds {
            let counter = self.get_at(slot);
            if !self.state.facts.has(Fact::Index(counter, bound)) {
                self.lessons.learn(Lesson::Unbounded(self.loop_key(head.op, slot)));
            }
        }
        self.jump_conformed(head.block, &head.wanted, head.passes_ticks);
        if !self.state.facts.includes(&head.facts) {
            self.lessons.learn(Lesson::Tangled { level: self.level().key, op: head.op });
        }
        for part in self.state.facts.lost_loads(&head.facts) {
            self.lessons.learn(Lesson::Clobbered(self.loop_key(head.op, part as usize)));
        }
        self.level_mut().op = op;
        Ended
    }
}
