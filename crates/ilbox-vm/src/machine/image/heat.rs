//! What the ops that take notes have counted, and how much longer each `Warm` waits before it asks for machine code.

use ilbox_compile::{CalleeId, Note, NoteId, Op};

use super::Image;

/// A call from machine code to a method that has none costs about as much as this fraction of compiling it.
const CALLS_FROM_UNITS: u32 = 64;

/// A method that has been called so often will probably be called again before long.
const MIN_CALLS: u32 = 4;

#[derive(Clone, Copy)]
pub struct Heat {
    pub note: Note,
    /// At 0, the loop hands a `Warm` over.
    pub patience: u32,
}

impl Image {
    pub(super) fn link_notes(&mut self) {
        self.heats
            .resize(self.symbols.notes as usize, Heat { note: Note::default(), patience: self.hot_after });
    }

    #[inline(always)]
    pub fn heat(&mut self, note: NoteId) -> &mut Heat {
        &mut self.heats[usize::from(note)]
    }

    pub fn note(&self, note: NoteId) -> Note {
        self.heats[usize::from(note)].note
    }

    /// Comes when a loop gets hot. If the method is called often and soon returns, it is compiled for its next call
    /// instead, and the loop waits once more. Says whether that is so.
    pub fn defer_to_calls(&mut self, callee: CalleeId, hot: NoteId) -> bool {
        let Some(&Op::Warm { note: start }) = self.code(callee).ops.first() else { return false };
        let Heat { note, patience } = *self.heat(start);
        let is_better = start != hot && patience > 0 && note.count >= MIN_CALLS;
        if is_better {
            (self.heat(start).patience, self.heat(hot).patience) = (0, self.hot_after);
        }
        is_better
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
