//! The ways out of a unit.
//!
//! There is one for nearly every check, so they are kept small. An exit's code only copies the distinct values that it
//! needs to a row of words, oldest first, and exits share the code for whatever start they have in common. The rest is
//! data, which the VM reads if the exit is ever taken.

use std::cmp::Ordering;

use cranelift_codegen::cursor::Cursor;
use cranelift_codegen::ir::types::{I32, I64};
use cranelift_codegen::ir::{Block, InstBuilder, SourceLoc, StackSlot, StackSlotData, StackSlotKind, Value};
use ilbox_compile::Slot;

use super::merge::Liveness;
use super::slots::{Cell, Held};
use super::{Ended, Translator, VALUE_WORK};
use crate::analysis::root_slots;
use crate::{Exit, Helper, Position, Reason, Source, listing};

/// An exit that has more values to copy makes them go to the frame, so that later ones need not.
const MAX_WORDS: usize = 64;

/// A value, or a constant that is too large for a [`Source`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Word {
    Value(Value),
    Constant(i64),
}

pub struct PendingExit {
    block: Block,
    /// The first word is the exit's number, and these follow.
    words: Vec<Word>,
    exit: Exit,
}

impl Translator<'_, '_> {
    pub(super) fn exit(&mut self, reason: Reason) -> Ended {
        let block = self.exit_block(reason);
        self.e.turn_cold(true);
        self.e.jump(block, &[]);
        Ended
    }

    pub(super) fn exit_unless(&mut self, condition: Value, reason: Reason) {
        let block = self.exit_block(reason);
        self.e.jump_unless(condition, block);
    }

    pub(super) fn exit_if(&mut self, condition: Value, reason: Reason) {
        let block = self.exit_block(reason);
        self.e.jump_if(condition, block, &[]);
    }

    /// Comes between two ops.
    pub(super) fn relieve_exits(&mut self) {
        if std::mem::take(&mut self.is_crowded) {
            for slot in self.liveness_here(&[&self.state.cells]).slots() {
                if !matches!(self.state.cells[slot].held, Some(Held::Frame { .. }) | None) {
                    self.flush(slot..slot + 1);
                }
            }
        }
    }

    fn liveness_at_exit(&self, reason: Reason) -> Liveness {
        let cells = [&self.state.cells[..]];
        match reason {
            Reason::Callee => self.liveness(&cells, |_, level| Some(&level.across)),
            Reason::Trap(_) => {
                // A level that catches the exception may return to its callers as usual.
                let catcher = self.levels.iter().rposition(|level| level.analysis.is_protected(level.op));
                let mut live = self.liveness(&cells, |depth, level| match depth.cmp(&catcher?) {
                    Ordering::Less => Some(&level.across),
                    Ordering::Equal => Some(&level.analysis.for_handlers),
                    Ordering::Greater => None,
                });
                for caller in &self.levels[..self.levels.len() - 1] {
                    let roots = caller.analysis.code.temporary_roots(caller.op).iter().flat_map(root_slots);
                    live.kept.extend(roots.map(|slot| caller.start + slot));
                }
                live
            }
            Reason::Slow | Reason::WrongGuess | Reason::Uncompiled(_) => self.liveness_here(&cells),
        }
    }

    fn exit_block(&mut self, reason: Reason) -> Block {
        let live = self.liveness_at_exit(reason);
        let unstored = live.slots().filter_map(|slot| match self.state.cells[slot] {
            Cell { held: Some(held), is_stored: false, .. } => Some((slot as u16, held)),
            _ => None,
        });
        let unstored: Vec<_> = unstored.collect();
        let mut words = Vec::new();
        for &(_, held) in &unstored {
            match held {
                Held::Value(value) => words.push(Word::Value(value)),
                Held::Halves(low, high) => words.extend([low, high].map(Word::Value)),
                Held::Constant(bits) if !self.is_narrow(held) => words.push(Word::Constant(bits)),
                Held::Constant(_) | Held::Frame { .. } => {}
            }
        }
        words.sort_unstable();
        words.dedup();
        self.charge(1);
        self.is_crowded = words.len() > MAX_WORDS;
        self.work += unstored.len() + words.len().saturating_sub(MAX_WORDS / 2) * VALUE_WORK;
        let number = |word| 1 + words.partition_point(|&it| it < word) as u16;
        let source = |held| match held {
            Held::Value(value) if self.is_narrow(held) => Source::Narrow(number(Word::Value(value))),
            Held::Value(value) => Source::Word(number(Word::Value(value))),
            Held::Halves(low, high) => Source::Halves(number(Word::Value(low)), number(Word::Value(high))),
            Held::Constant(bits) => {
                bits.try_into().map_or_else(|_| Source::Word(number(Word::Constant(bits))), Source::Small)
            }
            Held::Frame { offset, .. } => Source::Frame(offset),
        };
        let frames = self.levels.iter().map(|level| Position {
            callee: level.callee,
            op: level.op,
            start: Slot(level.start as u16),
            dst: level.dst,
        });
        let slots = unstored.iter().map(|&(slot, held)| (slot, source(held))).collect();
        let exit = Exit { frames: frames.collect(), slots, reason };
        if let Some(last) = self.exits.last().filter(|last| last.words == words && last.exit == exit) {
            return last.block;
        }
        let block = self.e.block_that(true);
        self.exits.push(PendingExit { block, words, exit });
        block
    }

    /// Writes the code of every exit, and gives them by number.
    pub(super) fn finish_exits(&mut self) -> Vec<Exit> {
        let mut exits = std::mem::take(&mut self.exits);
        let Some(longest) = exits.iter().map(|exit| exit.words.len() as u32).max() else { return Vec::new() };
        let row = StackSlotData::new(StackSlotKind::ExplicitSlot, (1 + longest) * Slot::BYTES, 3);
        let (row, last) = (self.e.cursor.func.create_sized_stack_slot(row), self.e.block_that(true));
        self.e.cursor.set_srcloc(SourceLoc::new(listing::EXITS));
        exits.sort_by(|a, b| a.words.cmp(&b.words));
        for (exit, number) in exits.iter().zip(self.job.request.first_exit..) {
            self.e.go_to(exit.block);
            let number = self.e.int(I32, number.into());
            self.e.ins().stack_store(I64, number, row, 0);
        }
        self.copy_words(&exits, 0, last, row);

        self.e.go_to(last);
        let words = self.e.ins().stack_addr(I64, row, 0);
        self.call_helper(Helper::Leave, &[words, self.frame]);
        let has_left = self.e.word(1);
        self.e.ins().return_(&[has_left, has_left]);
        exits.into_iter().map(|pending| pending.exit).collect()
    }

    /// The exits are sorted, and have the same first `copied` words, which `next` copies.
    fn copy_words(&mut self, exits: &[PendingExit], copied: usize, next: Block, row: StackSlot) {
        let mut groups = vec![(exits, copied, next)];
        while let Some((exits, copied, next)) = groups.pop() {
            for group in
                exits.chunk_by(|a, b| a.words.len() > copied && a.words.get(copied) == b.words.get(copied))
            {
                let (first, last) = (&group[0].words, &group[group.len() - 1].words);
                let common = first.iter().zip(last).take_while(|(a, b)| a == b).count();
                let block = if let [only] = group { only.block } else { self.e.block_that(true) };
                self.e.go_to(block);
                for (index, &word) in first.iter().enumerate().take(common).skip(copied) {
                    let value = match word {
                        Word::Value(value) => value,
                        Word::Constant(bits) => self.e.int(I64, bits),
                    };
                    self.e.ins().stack_store(I64, value, row, (1 + index as i32) * Slot::BYTES as i32);
                }
                self.e.jump(next, &[]);
                if group.len() > 1 {
                    groups.push((group, common, block));
                }
            }
        }
    }
}
