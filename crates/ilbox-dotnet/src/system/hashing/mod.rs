//! Answers the class library's calls for hashes, which on .NET go to OpenSSL. All above them is .NET's own code.
//!
//! An algorithm and a hash in progress are both numbers, counted from 1, so they are the same in every run.
#![allow(unsafe_code)]

mod algorithms;

use rustc_hash::FxHashMap;

use super::outputs::{length, load, read, text, write};
use algorithms::{ALGORITHMS, Algorithm, State};

/// What a function does. `table/hashing.rs` has each one's arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum HashStep {
    Algorithm(u8),
    Size,
    LargestSize,
    Start,
    StartKeyed,
    Duplicate,
    Discard,
    Reset,
    Append,
    Current,
    CurrentOfLength,
    Squeeze,
    Whole,
    WholeOfLength,
    WholeKeyed,
    DeriveKey,
    Extract,
    Expand,
    ExtractAndExpand,
    /// Finds HKDF. Without any other feature, the library uses code of its own or reports `IsSupported` false.
    FindFeature,
}

const SUCCESS: i64 = 1;

struct Context {
    size: usize,
    /// As it started, with its key if it has one.
    fresh: Box<dyn State>,
    state: Box<dyn State>,
}

/// The hashes that one run has in progress.
#[derive(Default)]
pub(super) struct Hashes {
    contexts: FxHashMap<i64, Context>,
    last_handle: i64,
}

impl std::fmt::Debug for Hashes {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Hashes").field("in_progress", &self.contexts.len()).finish()
    }
}

impl Hashes {
    /// `None` is a failure, which each of these functions reports as 0.
    ///
    /// # Safety
    /// `arguments` are valid for the C function.
    pub unsafe fn serve(&mut self, step: HashStep, arguments: &[i64]) -> Option<i64> {
        use HashStep::*;
        let count = |index: usize| length(arguments[index] as i32);
        // SAFETY: each buffer is as long as the count that follows it, and every other pointer leads to an `int` or
        // a name. An input is done with or copied before an output is written, so the two may overlap.
        unsafe {
            let input = |index: usize| bytes(arguments[index], count(index + 1));
            let copy = |index: usize| read(arguments[index], count(index + 1));
            let named = |index: usize| {
                let name = text(arguments[index]);
                ALGORITHMS
                    .iter()
                    .find(|algorithm| name.strip_suffix(b"\0") == Some(algorithm.name.as_bytes()))
            };
            let output = |index: usize| room(arguments[index], count(index + 1));
            let finish = |state: &dyn State, size: usize, index: usize| {
                (length(load::<i32>(arguments[index + 1])) >= size).then(|| {
                    state.current(room(arguments[index], size));
                    write(arguments[index + 1], &(size as i32).to_ne_bytes());
                })
            };
            match step {
                Algorithm(number) => return Some(number.into()),
                Size => return Some(algorithm(arguments[0])?.size as i64),
                LargestSize => return ALGORITHMS.iter().map(|algorithm| algorithm.size as i64).max(),
                Start => {
                    let algorithm = algorithm(arguments[0])?;
                    return Some(self.start(algorithm.size, (algorithm.start)(), None));
                }
                StartKeyed => {
                    let algorithm = algorithm(arguments[2])?;
                    return Some(self.start(algorithm.size, (algorithm.start_keyed)(input(0))?, None));
                }
                Duplicate => {
                    let Context { size, fresh, state } = self.contexts.get(&arguments[0])?;
                    return Some(self.start(*size, fresh.duplicate(), Some(state.duplicate())));
                }
                Discard => _ = self.contexts.remove(&arguments[0]),
                Reset => {
                    let context = self.contexts.get_mut(&arguments[0])?;
                    context.state = context.fresh.duplicate();
                }
                Append => self.contexts.get_mut(&arguments[0])?.state.append(input(1)),
                Current => {
                    let context = self.contexts.get(&arguments[0])?;
                    finish(&*context.state, context.size, 1)?;
                }
                CurrentOfLength => self.contexts.get(&arguments[0])?.state.current(output(1)),
                Squeeze => {
                    self.contexts.get_mut(&arguments[0])?.state.squeeze(output(1));
                    write(arguments[3], &1i32.to_ne_bytes());
                }
                Whole => {
                    let algorithm = algorithm(arguments[0])?;
                    finish(&*appended((algorithm.start)(), input(1)), algorithm.size, 3)?;
                }
                WholeOfLength => appended((algorithm(arguments[0])?.start)(), input(1)).current(output(3)),
                WholeKeyed => {
                    let algorithm = algorithm(arguments[0])?;
                    finish(&*appended((algorithm.start_keyed)(input(1))?, input(3)), algorithm.size, 5)?;
                }
                DeriveKey => {
                    (algorithm(arguments[5])?.derive_key)(&copy(0), &copy(2), count(4) as u32, output(6))?;
                }
                Extract => appended((named(3)?.start_keyed)(input(4))?, input(1)).current(output(6)),
                Expand => (named(3)?.expand_key)(&copy(1), &copy(4), output(6))?,
                ExtractAndExpand => {
                    let algorithm = named(3)?;
                    let mut key = vec![0; algorithm.size];
                    appended((algorithm.start_keyed)(input(4))?, input(1)).current(&mut key);
                    (algorithm.expand_key)(&key, &copy(6), output(8))?;
                }
                FindFeature => {
                    let is_there = &*text(arguments[0]) == b"HKDF\0";
                    write(arguments[1], &i32::from(is_there).to_ne_bytes());
                    return Some(is_there.into());
                }
            }
        }
        Some(SUCCESS)
    }

    fn start(&mut self, size: usize, fresh: Box<dyn State>, state: Option<Box<dyn State>>) -> i64 {
        let state = state.unwrap_or_else(|| fresh.duplicate());
        self.last_handle += 1;
        self.contexts.insert(self.last_handle, Context { size, fresh, state });
        self.last_handle
    }
}

fn algorithm(number: i64) -> Option<&'static Algorithm> {
    ALGORITHMS.get(length(number).checked_sub(1)?)
}

fn appended(mut state: Box<dyn State>, bytes: &[u8]) -> Box<dyn State> {
    state.append(bytes);
    state
}

/// # Safety
/// `address` points at `size` bytes, unless that is 0, and nothing writes them while the slice is used.
unsafe fn bytes<'memory>(address: i64, size: usize) -> &'memory [u8] {
    // SAFETY: the caller's promise.
    if size == 0 { &[] } else { unsafe { std::slice::from_raw_parts(address as *const u8, size) } }
}

/// # Safety
/// `address` points at `size` bytes, unless that is 0, and nothing else uses them while the slice is used.
unsafe fn room<'memory>(address: i64, size: usize) -> &'memory mut [u8] {
    // SAFETY: the caller's promise.
    if size == 0 { &mut [] } else { unsafe { std::slice::from_raw_parts_mut(address as *mut u8, size) } }
}
