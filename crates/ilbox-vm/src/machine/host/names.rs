//! Roots in words.

use ilbox_heap::{LostObject, Mistake, RootKind};

use super::{Holder, Inspector};
use crate::ThreadId;

/// A longer way to a lost object is cut in the middle.
const MOST_STEPS: usize = 6;

impl Inspector<'_, '_> {
    /// As in `, on thread 4`. The main thread goes without saying.
    pub fn on_thread(&self, thread: ThreadId) -> String {
        if thread == ThreadId::MAIN { String::new() } else { format!(", on {}", self.thread_name(thread)) }
    }

    /// As in `` `list` in Program::Main ``.
    pub fn holder_name(&self, holder: &Holder) -> String {
        let types = self.loaded_types();
        let static_name = |field| {
            let field = types.field(field);
            format!("static {}::{}", types.owner_name(field.owner), field.name)
        };
        match *holder {
            Holder::Frame { thread, method, ref variable, is_pinned, .. } => {
                let (name, on) = (types.written_name(method), self.on_thread(thread));
                let is_machine = types.state_machine_run_by(method).is_some();
                match variable.as_deref() {
                    Some("this" | "argument 0") if is_machine => format!("the running {name}{on}"),
                    Some(variable) if is_pinned => {
                        format!("`{variable}`, pinned as by `fixed`, in {name}{on}")
                    }
                    Some(variable) => format!("`{variable}` in {name}{on}"),
                    None => format!("a temporary in {name}{on}"),
                }
            }
            Holder::Static(field) => static_name(field),
            Holder::ThreadStatic(field, thread) => {
                format!("{} of {}", static_name(field), self.thread_name(thread))
            }
            Holder::Heap(RootKind::Handle) => "a GC handle".into(),
            Holder::Heap(RootKind::Finalizer) => "the finalizer queue".into(),
            Holder::Heap(_) => "an object of the runtime's".into(),
        }
    }

    /// What a user's collector has just done wrong.
    pub(in crate::machine) fn explain(&mut self, mistake: Mistake) -> String {
        let LostObject { name, address, root: (kind, word), mut through } = match mistake {
            Mistake::Misplaced(sentence) => return sentence,
            Mistake::Lost(lost) => lost,
        };
        let root = self.holder_name(&self.holder_at(word).unwrap_or(Holder::Heap(kind)));
        if through.len() > MOST_STEPS {
            let between = MOST_STEPS / 2..through.len() - MOST_STEPS / 2;
            through.splice(between.clone(), [format!("{} more", between.len())]);
        }
        let through =
            if through.is_empty() { String::new() } else { format!(", through {}", through.join(", ")) };
        let mut sentence = format!("{name} was freed, but {root} reaches it{through}");
        if let Some(object) = self.object_containing(address) {
            sentence +=
                &format!("\n{name} is a {} of {} bytes", self.types().type_name(object.ty), object.size);
        }
        sentence
    }
}
