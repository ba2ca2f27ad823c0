//! The immortal strings, by their text: the literals, and those that the program has given to `string.Intern`.

use std::borrow::Borrow;
use std::hash::{Hash, Hasher};

use ilbox_heap::{Claimant, NoRoom, ObjectRef};
use rustc_hash::FxHashSet;

use crate::machine::heap::string_text;

/// An immortal string, which is its own key.
struct Text(ObjectRef);

impl Text {
    fn units(&self) -> &[u16] {
        // SAFETY: whoever added it vouched for an immortal string, and the heap is there whenever the VM runs.
        unsafe { string_text(self.0) }
    }
}

impl Borrow<[u16]> for Text {
    fn borrow(&self) -> &[u16] {
        self.units()
    }
}

impl Hash for Text {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.units().hash(hasher);
    }
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        self.units() == other.units()
    }
}

impl Eq for Text {}

/// The two kinds lie apart, so that there is room for a literal however many strings the program has interned.
#[derive(Default)]
pub struct InternedStrings {
    literals: FxHashSet<Text>,
    of_program: FxHashSet<Text>,
}

impl InternedStrings {
    pub fn find(&self, text: &[u16]) -> Option<ObjectRef> {
        self.literals.get(text).or_else(|| self.of_program.get(text)).map(|found| found.0)
    }

    /// # Safety
    /// `string` is an immortal string.
    pub unsafe fn add_literal(&mut self, string: ObjectRef) {
        self.literals.insert(Text(string));
    }

    /// Makes room for [`Self::add_for_program`].
    pub fn reserve(&mut self) -> Result<(), NoRoom> {
        Claimant::Program.reserve(&mut self.of_program, 1)
    }

    /// # Safety
    /// `string` is an immortal string.
    pub unsafe fn add_for_program(&mut self, string: ObjectRef) {
        self.of_program.insert(Text(string));
    }
}
