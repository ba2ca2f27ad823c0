//! Where paths meet, and where they come round again.
//!
//! A slot that is the same on every path stays as it is. One that differs becomes a parameter of the block if it is
//! needed. If it is only kept, it goes to the frame, and takes no register.

use std::rc::Rc;

use cranelift_codegen::ir::{Block, Value};
use fixedbitset::FixedBitSet;

use super::facts::{Fact, Facts, Origin};
use super::lessons::{Key, Lesson};
use super::slots::{Cell, Held};
use super::values::Shape;
use super::{Edge, Ended, Translator};
use crate::analysis::effects;

/// So many slots at most are loaded ahead of a loop.
const MAX_PRELOADED: usize = 24;

/// What every path must bring in one slot.
#[derive(Clone, Copy)]
enum Wanted {
    Same(Cell),
    Parameter(Shape),
}

pub struct LoopHead {
    block: Block,
    op: u32,
    wanted: Vec<(usize, Wanted)>,
    facts: Facts,
}

/// Slots of all levels.
pub struct Liveness {
    pub needed: FixedBitSet,
    pub kept: FixedBitSet,
}

impl Liveness {
    pub fn slots(&self) -> impl Iterator<Item = usize> {
        self.needed.union(&self.kept)
    }
}

impl Translator<'_, '_> {
    /// `needed_by` gives what each level needs. A variable is also needed if any needed slot leads to it.
    pub(super) fn liveness<'l>(
        &'l self,
        paths: &[&[Cell]],
        needed_by: impl Fn(usize, &'l super::Level) -> Option<&'l FixedBitSet>,
    ) -> Liveness {
        let count = paths[0].len();
        let mut live =
            Liveness { needed: FixedBitSet::with_capacity(count), kept: FixedBitSet::with_capacity(count) };
        for (depth, level) in self.levels.iter().enumerate() {
            let absolute = |slot| level.start + slot;
            live.needed.extend(needed_by(depth, level).into_iter().flat_map(FixedBitSet::ones).map(absolute));
            live.kept.extend(level.analysis.kept.ones().map(absolute));
        }
        let mut unseen: Vec<_> = live.needed.ones().collect();
        while let Some(slot) = unseen.pop() {
            for cells in paths {
                if let Some(Held::Frame { variable, .. }) = cells[slot].held {
                    let slots = self.variables[variable as usize].slots().take_while(|&slot| slot < count);
                    unseen.extend(slots.filter(|&slot| !live.needed.put(slot)));
                }
            }
        }
        live
    }

    /// Before the innermost level's op.
    pub(super) fn liveness_here(&self, paths: &[&[Cell]]) -> Liveness {
        let innermost = self.levels.len() - 1;
        self.liveness(paths, |depth, level| {
            Some(if depth == innermost { &level.analysis.needed[level.op as usize] } else { &level.across })
        })
    }

    /// Goes on with the paths that have reached the innermost level's op.
    pub(super) fn arrive(&mut self, mut edges: Vec<Edge>) {
        match edges.len() {
            1 => self.resume(edges.remove(0)),
            _ => self.merge(edges),
        }
        if self.level().order.loops[self.level().op as usize].is_some() {
            self.open_loop();
        }
    }

    fn merge(&mut self, mut edges: Vec<Edge>) {
        let paths: Vec<&[Cell]> = edges.iter().map(|edge| &edge.state.cells[..]).collect();
        let live = self.liveness_here(&paths);
        let mut wanted = Vec::new();
        for slot in live.slots() {
            let (first, cells) = (paths[0][slot], || paths.iter().map(|cells| cells[slot]));
            let (is_stored, is_needed) = (cells().all(|it| it.is_stored), live.needed.contains(slot));
            let is_same = cells().all(|it| it.held == first.held) && (first.held.is_some() || is_stored);
            let has_address = || cells().any(|it| matches!(it.held, Some(Held::Frame { .. })));
            wanted.push((
                slot,
                match () {
                    _ if is_same && (is_needed || !is_stored || first.is_pinned) => {
                        Wanted::Same(Cell { is_stored, ..first })
                    }
                    _ if !is_needed || is_stored && !has_address() => Wanted::Same(Cell::STORED),
                    _ => Wanted::Parameter(Shape::Int32),
                },
            ));
        }
        // Loading what is only in the frame on some path gives its shape.
        for edge in &mut edges {
            self.e.go_to(edge.block);
            std::mem::swap(&mut self.state, &mut edge.state);
            for (slot, wanted) in &mut wanted {
                if let Wanted::Parameter(shape) = wanted {
                    let held = self.get_at(*slot);
                    *shape = shape.join(self.shape_of(held));
                }
            }
            std::mem::swap(&mut self.state, &mut edge.state);
        }

        let is_cold = edges.iter().all(|edge| self.e.is_cold(edge.block));
        let block = self.e.block_that(is_cold);
        let (mut facts, mut weight, mut inputs) = (None::<Facts>, 0.0, Vec::new());
        for edge in edges {
            self.resume(edge);
            let arguments = self.conform(&wanted);
            self.e.jump(block, &arguments);
            inputs.push(arguments.into_iter().map(|it| (it, self.is_followable(it))).collect::<Vec<_>>());
            weight += self.state.weight;
            match &mut facts {
                Some(facts) => facts.meet(&self.state.facts),
                None => facts = Some(std::mem::take(&mut self.state.facts)),
            }
        }
        (self.state.facts, self.state.weight) = (facts.unwrap_or_default(), weight);
        for (index, parameter) in self.enter(block, &wanted).into_iter().enumerate() {
            if inputs.iter().all(|path| path[index].1) {
                self.state.facts.add(Fact::Followable(parameter));
            }
            self.origins.insert(parameter, Origin::Merged(inputs.iter().map(|path| path[index].0).collect()));
        }
    }

    /// Brings the path's slots into the wanted form, and gives the block's arguments.
    fn conform(&mut self, wanted: &[(usize, Wanted)]) -> Vec<Value> {
        let mut arguments = Vec::new();
        for &(slot, wanted) in wanted {
            match wanted {
                Wanted::Same(cell) if cell.is_stored => self.flush_for_collector(slot),
                Wanted::Same(_) => {}
                Wanted::Parameter(shape) => {
                    let held = self.get_at(slot);
                    arguments.extend(self.in_shape(held, shape));
                }
            }
        }
        arguments
    }

    /// Goes on in the block, and gives its parameters.
    fn enter(&mut self, block: Block, wanted: &[(usize, Wanted)]) -> Vec<Value> {
        self.e.go_to(block);
        self.state.cells.iter_mut().filter(|cell| !cell.is_pinned).for_each(|cell| *cell = Cell::UNSET);
        let mut parameters = Vec::new();
        for &(slot, wanted) in wanted {
            self.state.cells[slot] = match wanted {
                Wanted::Same(cell) => cell,
                Wanted::Parameter(shape) => {
                    let first = parameters.len();
                    parameters.extend(shape.types().map(|ty| self.e.parameter(block, ty)));
                    let value = parameters[first];
                    Cell::of(
                        parameters
                            .get(first + 1)
                            .map_or(Held::Value(value), |&high| Held::Halves(value, high)),
                    )
                }
            };
        }
        parameters
    }

    fn loop_key(&self, op: u32, slot: usize) -> Key {
        Key { level: self.level().key, op, part: slot as u32 }
    }

    /// The slots that the loop's own ops write. Assuming that they change saves a few walks.
    fn written_in_loop(&self) -> FixedBitSet {
        let level = self.level();
        let ops = level.order.loops[level.op as usize].clone().unwrap_or_default();
        ops.flat_map(|op| effects(&level.analysis.code, op).writes).map(|slot| level.start + slot).collect()
    }

    fn open_loop(&mut self) {
        let (live, written) = (self.liveness_here(&[&self.state.cells]), self.written_in_loop());
        let (op, mut wanted, mut preloaded) = (self.level().op, Vec::new(), 0);
        for slot in live.slots() {
            let (cell, learned) =
                (self.state.cells[slot], self.lessons.shape_in_loop(self.loop_key(op, slot)));
            let (is_needed, varies) =
                (live.needed.contains(slot), learned.is_some() || written.contains(slot));
            wanted.push((
                slot,
                match () {
                    _ if cell.is_pinned => Wanted::Same(cell),
                    _ if !is_needed && (varies || cell.is_stored) => Wanted::Same(Cell::STORED),
                    _ if varies => {
                        let held = self.get_at(slot);
                        Wanted::Parameter(self.shape_of(held).join(learned.unwrap_or(Shape::Int32)))
                    }
                    _ => {
                        if cell == Cell::STORED && preloaded < MAX_PRELOADED {
                            self.get_at(slot);
                            preloaded += 1;
                        }
                        Wanted::Same(self.state.cells[slot])
                    }
                },
            ));
        }
        let (block, arguments) = (self.e.block(), self.conform(&wanted));
        self.e.jump(block, &arguments);
        for (parameter, argument) in self.enter(block, &wanted).into_iter().zip(arguments) {
            self.origins.insert(parameter, Origin::Merged(vec![argument]));
        }
        self.state.facts.forget_loads();
        if self.lessons.knows(Lesson::Tangled { level: self.level().key, op }) {
            self.state.facts = Facts::default();
        }
        let head = LoopHead { block, op, wanted, facts: self.state.facts.clone() };
        self.level_mut().heads.insert(op, Rc::new(head));
        self.poll();
    }

    /// Ends a path that has come back to the head of a loop, and learns of whatever the head assumed wrongly.
    pub(super) fn close_loop(&mut self, head: &LoopHead) -> Ended {
        let op = std::mem::replace(&mut self.level_mut().op, head.op);
        let needed = self.liveness_here(&[&self.state.cells]).needed;
        for &(slot, wanted) in &head.wanted {
            let cell = self.state.cells[slot];
            let assumed = match wanted {
                Wanted::Same(Cell { held: None, is_stored: true, .. })
                    if cell.is_stored || !needed.contains(slot) =>
                {
                    cell.held
                        .into_iter()
                        .filter(|_| needed.contains(slot))
                        .for_each(|it| self.let_escape(it));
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
        if !self.state.facts.includes(&head.facts) {
            self.lessons.learn(Lesson::Tangled { level: self.level().key, op: head.op });
        }
        let arguments = self.conform(&head.wanted);
        self.e.jump(head.block, &arguments);
        self.level_mut().op = op;
        Ended
    }
}
