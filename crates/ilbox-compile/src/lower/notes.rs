//! What only the JIT needs: ops that take notes while a method is interpreted, and what an op's operands do not say.
//!
//! None of it counts towards a limit, so a program cannot tell that it is there.

use ilbox_types::TypeId;

use super::Lowering;
use super::lvalue::Lvalue;
use crate::error::Checked;
use crate::{NoteId, Op, Slot};

/// Notes get their numbers when the method is put together, since a basic block may be lowered again.
const UNNUMBERED: NoteId = NoteId(0);

impl Lowering<'_> {
    fn note(&mut self, op: Op) {
        if self.compiler.options.take_notes {
            self.emitted.push(op, self.index);
        }
    }

    /// Comes first in a method, and at the head of each loop.
    pub(super) fn note_heat(&mut self) {
        self.note(Op::Warm { note: UNNUMBERED });
    }

    pub(super) fn note_count(&mut self) {
        self.note(Op::Count { note: UNNUMBERED });
    }

    pub(super) fn note_type(&mut self, object: Slot) {
        self.note(Op::SampleType { object, note: UNNUMBERED });
    }

    pub(super) fn note_callee(&mut self, delegate: Slot) {
        self.note(Op::SampleCallee { delegate, note: UNNUMBERED });
    }

    pub(super) fn note_block(&mut self, block: Slot) {
        self.note(Op::SampleBlock { block, note: UNNUMBERED });
    }

    /// Comes just before the op that reaches an lvalue.
    pub(super) fn note_access(&mut self, lvalue: Lvalue) {
        if self.compiler.options.take_notes && matches!(lvalue, Lvalue::Object(..)) {
            self.emitted.push_on_object();
        }
    }

    /// Says of the next op that it reads so many slots of arguments, and writes a value of type `result`.
    pub(super) fn note_arity(&mut self, arguments: u16, result: TypeId) -> Checked {
        if self.compiler.options.take_notes {
            let results = if result == TypeId::VOID { 0 } else { self.kind_of(result)?.slots(self.types)? };
            self.emitted.push_arity(arguments, results);
        }
        Ok(())
    }
}
