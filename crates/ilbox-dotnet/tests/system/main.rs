//! The edge to the operating system, called as the class library calls it.
#![cfg(unix)]

mod installed;
mod replay;
mod served;

use std::ffi::{CStr, CString};
use std::path::{Path, PathBuf};

use ilbox_dotnet::system::{Journal, System, SystemError, leaf};

const NATIVE: &str = "libSystem.Native";
const COMPRESSION: &str = "libSystem.IO.Compression.Native";

/// `Open`'s flags to read and write, and to create.
const CREATE: i64 = 0x02 | 0x20;
const ENOENT: i64 = 2;

/// The folder of the .NET 10 under `DOTNET_ROOT`.
fn runtime_folder() -> PathBuf {
    let root = std::env::var_os("DOTNET_ROOT").expect("DOTNET_ROOT names an installed .NET");
    let versions = Path::new(&root).join("shared/Microsoft.NETCore.App").read_dir().unwrap();
    let mut versions = versions.map(Result::unwrap);
    versions.find(|entry| entry.file_name().to_string_lossy().starts_with("10.")).expect(".NET 10").path()
}

/// One run of a program. Its methods are for these tests alone, which give them valid arguments.
struct Run(System);

impl Run {
    fn new(journal: Option<&Journal>) -> Run {
        Run(System::new(&runtime_folder(), journal.cloned()))
    }

    fn try_call(&mut self, library: &str, function: &str, arguments: &[i64]) -> Result<i64, SystemError> {
        // SAFETY: each test passes what the function needs.
        unsafe { self.0.call(leaf(library, function).unwrap(), arguments) }
    }

    fn try_native(&mut self, function: &str, arguments: &[i64]) -> Result<i64, SystemError> {
        self.try_call(NATIVE, &format!("SystemNative_{function}"), arguments)
    }

    fn native(&mut self, function: &str, arguments: &[i64]) -> i64 {
        self.try_native(function, arguments).unwrap()
    }

    fn create(&mut self, path: &Path) -> i64 {
        let file = self.native("Open", &[text(&c_path(path)), CREATE, 0o600]);
        assert!(file >= 0);
        file
    }

    fn write(&mut self, file: i64, bytes: &CStr) {
        let count = bytes.count_bytes() as i64;
        assert_eq!(self.native("Write", &[file, text(bytes), count]), count);
    }
}

fn c_path(path: &Path) -> CString {
    CString::new(path.as_os_str().as_encoded_bytes()).unwrap()
}

fn text(text: &CStr) -> i64 {
    text.as_ptr() as i64
}

fn out<T>(buffer: &mut [T]) -> i64 {
    buffer.as_mut_ptr() as i64
}

fn string_at(address: i64) -> String {
    assert_ne!(address, 0);
    // SAFETY: each test passes a string that a call has just given it.
    unsafe { CStr::from_ptr(address as *const _) }.to_string_lossy().into_owned()
}
