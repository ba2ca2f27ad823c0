//! What the ops that take notes have counted, and how much longer each `Warm` waits before it asks for machine code.

use ilbox_compile::{CalleeId, Note, NoteId, Op};

use super::Image;

/// A call from machine code to a method that has none costs about as much as this fraction of compiling it.
const CALLS_FROM_UNITS: u32 = 64;

/// A method that has been called so often will probably be called again before long.
const MIN_CALLS: u32 = 4;

/// So many of a method's loops get a unit as soon as they are hot. Later ones wait for a multiple of at least this.
const PROMPT_LOOP_UNITS: u32 = 8;
const MIN_PATIENCE: u32 = 1000;

#[derive(Clone, Copy)]
pub struct Heat {
    pub note: Note,
    /// At 0, the loop hands a `Warm` over.
    pub patience: u32,
    /// At the start of a method: how many of its loops have a unit.
    loop_units: u32,
}

impl Image {
    pub(super) fn link_notes(&mut self) {
        self.heats.resize(
            self.symbols.notes as usize,
            Heat { note: Note::default(), patience: self.hot_after, loop_units: 0 },
        );
    }

    #[inline(always)]
    pub fn heat(&mut self, note: NoteId) -> &mut Heat {
        &mut self.heats[usize::from(note)]
    }

    pub fn note(&self, note: NoteId) -> Note {
        self.heats[usize::from(note)].note
    }

    /// Comes when a `Warm` has no patience left, and no unit yet. Says whether it has been given more.
    ///
    /// If a loop's method is called often and soon returns, that is compiled for its next call instead. Each loop's
    /// unit may cover the rest of its method, so after a few of them each waits twice as long as the last.
    pub fn postpone(&mut self, callee: CalleeId, hot: NoteId) -> bool {
        let Some(&Op::Warm { note: start }) = self.code(callee).ops.first() else { return false };
        let (hot_after, runs, method) = (self.hot_after, self.note(hot).count, self.heat(start));
        if start == hot {
            return false;
        }
        let needed = method
            .loop_units
            .checked_sub(PROMPT_LOOP_UNITS)
            .map_or(0, |later| hot_after.max(MIN_PATIENCE).saturating_mul(2_u32.saturating_pow(later + 1)));
        let patience = if method.patience > 0 && method.note.count >= MIN_CALLS {
            method.patience = 0;
            hot_after
        } else if runs < needed {
            needed - runs
        } else {
            method.loop_units += 1;
            return false;
        };
        self.heat(hot).patience = patience;
        true
    }

    /// Comes when every unit has had to leave, because this method has no machine code.
    pub fn hasten(&mut self, callee: CalleeId) {
        if let Some(&Op::Warm { note }) = self.code_if_called(callee).and_then(|code| code.ops.first()) {
            let lost = self.hot_after / CALLS_FROM_UNITS;
            let heat = self.heat(note);
            heat.patience = heat.patience.saturating_sub(lost);
        }
    }
}
