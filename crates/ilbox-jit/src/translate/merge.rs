//! Where paths meet.
//!
//! A slot that is the same on every path stays as it is. One that differs becomes a parameter of the block if it is
//! needed. If it is only kept, it goes to the frame, and takes no register.

use cranelift_codegen::ir::types::I32;
use cranelift_codegen::ir::{Block, Value};
use fixedbitset::FixedBitSet;

use super::facts::{Fact, Facts, Origin};
use super::slots::{Cell, Held};
use super::values::Shape;
use super::{Edge, Level, Translator, VALUE_WORK};

/// What every path must bring in one slot.
#[derive(Clone, Copy)]
pub enum Wanted {
    Same(Cell),
    Parameter(Shape),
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
        needed_by: impl Fn(usize, &'l Level) -> Option<&'l FixedBitSet>,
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
        if let Some(it) = &self.level().order.loops[self.level().op as usize] {
            self.begin_loop(it.innermost.is_some());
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
            let form = if is_same && (is_needed || !is_stored || first.is_pinned) {
                Wanted::Same(Cell { is_stored, ..first })
            } else if !is_needed || is_stored && !has_address() {
                Wanted::Same(Cell::STORED)
            } else {
                Wanted::Parameter(Shape::Int32)
            };
            wanted.push((slot, form));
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
        let first_ticks =
            edges[0].state.ticks.filter(|_| edges.iter().all(|edge| edge.state.ticks.is_some()));
        let passes_ticks = first_ticks.is_some() && edges.iter().any(|edge| edge.state.ticks != first_ticks);
        for edge in edges {
            self.resume(edge);
            let arguments = self.jump_conformed(block, &wanted, passes_ticks);
            inputs.push(arguments.into_iter().map(|it| (it, self.is_followable(it))).collect::<Vec<_>>());
            weight += self.state.weight;
            match &mut facts {
                Some(facts) => facts.meet(&self.state.facts),
                None => facts = Some(std::mem::take(&mut self.state.facts)),
            }
        }
        (self.state.facts, self.state.weight) = (facts.unwrap_or_default(), weight);
        self.state.ticks = first_ticks;
        for (index, parameter) in self.enter(block, &wanted, passes_ticks).into_iter().enumerate() {
            if inputs.iter().all(|path| path[index].1) {
                self.state.facts.add(Fact::Followable(parameter));
            }
            self.origins.insert(parameter, Origin::Merged(inputs.iter().map(|path| path[index].0).collect()));
        }
    }

    /// Brings the path's slots into the wanted form, jumps to the block, and gives the arguments that carry slots.
    pub(super) fn jump_conformed(
        &mut self,
        block: Block,
        wanted: &[(usize, Wanted)],
        passes_ticks: bool,
    ) -> Vec<Value> {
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
        self.work += wanted.len() + arguments.len() * VALUE_WORK;
        let ticks = passes_ticks.then(|| self.ticks_left());
        self.e.jump(block, &[&arguments, ticks.as_slice()].concat());
        arguments
    }

    /// Goes on in the block, and gives its parameters.
    pub(super) fn enter(
        &mut self,
        block: Block,
        wanted: &[(usize, Wanted)],
        passes_ticks: bool,
    ) -> Vec<Value> {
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
        if passes_ticks {
            self.state.ticks = Some(self.e.parameter(block, I32));
        }
        parameters
    }
}
