//! Stands for `tier/` in a build without the JIT. No code takes notes then, so nothing gets hot.

use ilbox_compile::NoteId;
use ilbox_types::MethodId;

use super::Vm;
use crate::fault::Faulty;

#[derive(Default)]
pub struct Tier;

impl Tier {
    pub fn is_running(&self) -> bool {
        false
    }
}

impl Vm<'_> {
    pub(crate) fn list_machine_code(&mut self, _: &[MethodId]) -> Result<String, String> {
        Err("this build of ilbox has no JIT".into())
    }

    /// # Safety
    /// It has no duty here.
    pub(super) unsafe fn run_hot(&mut self, note: NoteId) -> Faulty {
        self.image.heat(note).patience = u32::MAX;
        Ok(())
    }
}
