//! Loads a native function, and calls it without knowing its C type.
#![allow(unsafe_code)]

use std::path::Path;

use super::row::MAX_ARGUMENTS;
use super::{Leaf, SystemError};

/// In every 64-bit C calling convention each of the first eight integers has a register or a stack word to
/// itself, and the caller cleans up. So this type can call any function of that many integers or fewer.
type Entry = unsafe extern "C" fn(i64, i64, i64, i64, i64, i64, i64, i64) -> i64;

/// A function whose library stays loaded as long as the process lives.
#[derive(Clone, Copy, Debug)]
pub(super) struct Function(pub Entry);

impl Function {
    /// # Safety
    /// `runtime_folder` holds an installed .NET: loading a library runs its initialisers.
    #[cfg(all(any(unix, windows), target_pointer_width = "64"))]
    pub unsafe fn load(leaf: Leaf, runtime_folder: &Path) -> Result<Function, SystemError> {
        let path = leaf.file(runtime_folder);
        let file = || path.display().to_string();
        // SAFETY: the library is .NET's or the operating system's, made to be loaded by any process.
        let library = unsafe { libloading::Library::new(&path) }
            .map_err(|error| SystemError::Library { file: file(), reason: error.to_string() })?;
        // Handles are released after their `System` is gone. The loader keeps only one copy.
        let library = std::mem::ManuallyDrop::new(library);
        // SAFETY: each row of the table is a function that `Entry` can call.
        let entry = unsafe { library.get::<Entry>(leaf.name().as_bytes()) };
        entry
            .map(|entry| Function(*entry))
            .map_err(|_| SystemError::Missing { file: file(), function: leaf.name() })
    }

    /// # Safety
    /// Nothing is loaded, so nothing is owed.
    #[cfg(not(all(any(unix, windows), target_pointer_width = "64")))]
    pub unsafe fn load(leaf: Leaf, runtime_folder: &Path) -> Result<Function, SystemError> {
        let _ = leaf.file(runtime_folder);
        Err(SystemError::Unsupported)
    }

    /// Calls it with the thread's errno set from `errno`, which then gets what the function left there.
    ///
    /// # Safety
    /// `arguments` are valid for the C function.
    pub unsafe fn call(self, arguments: &[i64], errno: &mut i32) -> i64 {
        let mut all = [0; MAX_ARGUMENTS];
        all[..arguments.len()].copy_from_slice(arguments);
        let [a, b, c, d, e, f, g, h] = all;
        // SAFETY: the caller vouches for the arguments, and the function never sees the spare ones.
        with_errno(errno, || unsafe { self.0(a, b, c, d, e, f, g, h) })
    }
}

#[cfg(any(unix, windows))]
fn with_errno(errno: &mut i32, call: impl FnOnce() -> i64) -> i64 {
    errno::set_errno(errno::Errno(*errno));
    let result = call();
    *errno = errno::errno().0;
    result
}

#[cfg(not(any(unix, windows)))]
fn with_errno(_errno: &mut i32, call: impl FnOnce() -> i64) -> i64 {
    call()
}
