//! Which units there are, and when one is compiled again.

use std::cell::Cell;

use ilbox_compile::{CalleeId, NoteId, Op};
use ilbox_heap::Claimant;
use ilbox_jit::{Exit, Jit, Refusal, Request, Shared, Start};
use rustc_hash::FxHashMap;

use super::runtime::Program;
use crate::fault::Fault;
use crate::machine::Vm;
use crate::machine::thread::Slots;

/// A unit is compiled again after as many wrong guesses as the runs that make a method hot, over this. Each time it
/// takes twice as many.
const RUNS_PER_WRONG_GUESS: u32 = 32;

/// After so many versions, a unit guesses no more.
const GUESSING_VERSIONS: u32 = 5;

/// Nothing is compiled unless the system could give Cranelift this much.
const WORKING_BYTES: usize = 32 << 20;

/// Where each method's callers find its machine code. A word never moves.
pub type Doors = FxHashMap<CalleeId, Box<Cell<u64>>>;

#[derive(Clone, Copy)]
pub struct Runnable {
    pub code: u64,
    pub result_slots: u16,
}

#[derive(Default)]
struct Unit {
    /// `None` if it cannot be compiled.
    runnable: Option<Runnable>,
    versions: u32,
    wrong_guesses: u32,
}

pub struct ExitOf {
    pub unit: (CalleeId, Start),
    pub exit: Exit,
}

/// Machine code has these built in. If one changes, all of it is dropped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Premises {
    pub vm: usize,
    pub keeps_records: bool,
}

pub struct Engine {
    pub jit: Jit,
    pub shared: Box<Shared>,
    pub premises: Premises,
    pub doors: Doors,
    units: FxHashMap<(CalleeId, Start), Unit>,
    pub exits: Vec<ExitOf>,
    /// The exit and the frame of each unit that has just left, innermost first.
    pub left: Vec<(usize, Slots)>,
    /// What the op at which they left has failed with, in a helper.
    pub fault: Option<Fault>,
}

impl Vm<'_> {
    /// The unit that starts at the running op, which is compiled if need be.
    pub(super) fn unit_at(&mut self, note: NoteId) -> Option<Runnable> {
        let (key, premises) = (self.start_here(), self.premises());
        self.tier.engine.take_if(|engine| engine.premises != premises);
        let known = self.tier.engine.as_ref().and_then(|engine| engine.units.get(&key));
        let runnable = match known {
            Some(unit) => unit.runnable,
            None if self.image.postpone(key.0, note) => return None,
            None => self.compile(key),
        };
        if runnable.is_none() {
            self.image.heat(note).patience = u32::MAX;
        }
        runnable
    }

    pub(super) fn note_wrong_guess(&mut self, key: (CalleeId, Start)) {
        let Some(unit) = self.tier.engine.as_mut().and_then(|engine| engine.units.get_mut(&key)) else {
            return;
        };
        unit.wrong_guesses = unit.wrong_guesses.saturating_add(1);
        let tolerated = u64::from(self.image.hot_after / RUNS_PER_WRONG_GUESS + 1) << (unit.versions - 1);
        if u64::from(unit.wrong_guesses) > tolerated {
            self.compile(key);
        }
    }

    pub(super) fn engine(&mut self) -> Result<&mut Engine, Refusal> {
        let engine = match self.tier.engine.take() {
            Some(engine) => engine,
            None => {
                let (mut shared, premises) = (Box::<Shared>::default(), self.premises());
                let jit = Jit::new(self.layout(&mut shared, premises))?;
                let (doors, units, exits, left) = Default::default();
                Box::new(Engine { jit, shared, premises, doors, units, exits, left, fault: None })
            }
        };
        Ok(self.tier.engine.insert(engine))
    }

    fn compile(&mut self, key @ (callee, start): (CalleeId, Start)) -> Option<Runnable> {
        if self.tier.is_unavailable || Claimant::Program.ask(WORKING_BYTES).is_err() {
            return None;
        }
        self.tier.is_unavailable = self.engine().is_err();
        let Engine { jit, shared, doors, units, exits, .. } = &mut **self.tier.engine.as_mut()?;
        let unit = units.entry(key).or_default();
        (unit.versions, unit.wrong_guesses) = (unit.versions + 1, 0);
        let may_guess = unit.versions <= GUESSING_VERSIONS;
        let request = Request { callee, start, may_guess, first_exit: exits.len() as u32 };
        match jit.compile(&mut Program { image: &mut self.image, doors, assumes_initialized: false }, request)
        {
            Ok(compiled) => {
                exits.extend(compiled.exits.into_iter().map(|exit| ExitOf { unit: key, exit }));
                let result_slots = self.image.code(callee).ops.iter().find_map(|op| match *op {
                    Op::Return { .. } => Some(1),
                    Op::ReturnSlots { count, .. } => Some(count),
                    _ => None,
                });
                unit.runnable =
                    Some(Runnable { code: compiled.code, result_slots: result_slots.unwrap_or(0) });
                if start == Start::Call && doors.entry(callee).or_default().replace(compiled.code) != 0 {
                    shared.lookups.forget();
                }
            }
            Err(Refusal::Memory(_)) => {
                (self.tier.engine, self.tier.is_unavailable) = (None, true);
                return None;
            }
            Err(Refusal::TooLarge | Refusal::Unsettled | Refusal::Machine(_)) => {}
            Err(refusal @ Refusal::Fault(_)) => debug_assert!(false, "{refusal}"),
        }
        unit.runnable
    }
}
