//! What a program has yet to give back. A process may run many programs, so it cannot wait for its own end.
#![allow(unsafe_code)]

use std::path::PathBuf;

use rustc_hash::FxHashMap;

use super::native::Function;
use super::row::Resource;

/// A zlib stream, in words, and the word that points at its state.
const STREAM_WORDS: usize = 5;
const STREAM_STATE: usize = 3;

/// Gives back what it still holds when it is dropped.
#[derive(Debug, Default)]
pub(super) struct Held {
    /// With each releaser goes its second argument, which only that of a mapping reads.
    handles: FxHashMap<(Resource, i64), (Function, i64)>,
    first_folder: Option<PathBuf>,
}

impl Held {
    /// # Safety
    /// `release` may be called on `handle` and `length` at any time until [`Held::forget`].
    pub unsafe fn hold(&mut self, resource: Resource, handle: i64, length: i64, release: Function) {
        self.handles.insert((resource, handle), (release, length));
    }

    pub fn forget(&mut self, resource: Resource, handle: i64) {
        self.handles.remove(&(resource, handle));
    }

    /// Notes the current folder, before the program first changes it.
    pub fn keep_folder(&mut self) {
        if self.first_folder.is_none() {
            self.first_folder = std::env::current_dir().ok();
        }
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        for (&(resource, handle), &(release, length)) in &self.handles {
            // The program's own stream lay on its heap, which may be gone.
            let mut stream = [0; STREAM_WORDS];
            stream[STREAM_STATE] = handle;
            let argument = if resource.is_in_stream() { stream.as_mut_ptr() as i64 } else { handle };
            // SAFETY: `hold` was promised this, and ending a stream reads only its state.
            unsafe { release.call(&[argument, length], &mut 0) };
        }
        if let Some(folder) = &self.first_folder {
            // If the program removed the folder, there is nowhere to go back to.
            let _ = std::env::set_current_dir(folder);
        }
    }
}

/// The handle that stands for `resource` in a call: `word`, unless it lies in the first argument's stream.
///
/// # Safety
/// `arguments` are valid for a function that acquires or releases `resource`.
pub(super) unsafe fn handle(resource: Resource, arguments: &[i64], word: i64) -> i64 {
    if !resource.is_in_stream() {
        return word;
    }
    // SAFETY: such a function's first argument is a whole stream.
    unsafe { (arguments[0] as *const i64).add(STREAM_STATE).read_unaligned() }
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use super::*;

    static RELEASED: Mutex<Vec<i64>> = Mutex::new(Vec::new());

    extern "C" fn release(handle: i64, _: i64, _: i64, _: i64, _: i64, _: i64, _: i64, _: i64) -> i64 {
        RELEASED.lock().unwrap().push(handle);
        0
    }

    #[test]
    fn only_what_the_program_kept_is_released() {
        let mut held = Held::default();
        for (resource, handle) in [(Resource::Memory, 16), (Resource::Memory, 32), (Resource::File, 32)] {
            // SAFETY: `release` takes any number.
            unsafe { held.hold(resource, handle, 0, Function(release)) };
        }
        held.forget(Resource::Memory, 32);
        assert!(RELEASED.lock().unwrap().is_empty());
        drop(held);
        let mut released = RELEASED.lock().unwrap();
        released.sort_unstable();
        assert_eq!(*released, [16, 32]);
    }
}
