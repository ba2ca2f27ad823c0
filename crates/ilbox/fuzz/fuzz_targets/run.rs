//! No program that assembles can crash ilbox or corrupt the heap, or do in machine code what it does not without.
#![no_main]

use ilbox::Program;
use libfuzzer_sys::{Corpus, fuzz_crossover, fuzz_mutator, fuzz_target, fuzzer_mutate};

fuzz_target!(|bytes: &[u8]| -> Corpus {
    let Ok(program) = Program::read("fuzz.il", bytes) else { return Corpus::Reject };
    ilbox_fuzz::exercise(&program);
    Corpus::Keep
});

fuzz_mutator!(|buffer: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let changed = ilbox_fuzz::mutate(&buffer[..size], seed);
    let room = max_size.min(buffer.len());
    write(changed, &mut buffer[..room]).unwrap_or_else(|| fuzzer_mutate(buffer, size, max_size))
});

fuzz_crossover!(|first: &[u8], second: &[u8], buffer: &mut [u8], seed: u32| {
    write(ilbox_fuzz::cross_over(first, second, seed), buffer).unwrap_or(0)
});

/// Gives the text's length, if there is a text and it fits.
fn write(text: Option<String>, buffer: &mut [u8]) -> Option<usize> {
    let text = text?;
    buffer.get_mut(..text.len())?.copy_from_slice(text.as_bytes());
    Some(text.len())
}
