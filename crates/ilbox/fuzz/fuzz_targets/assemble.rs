//! Any bytes either assemble or get a message, and what assembles survives a trip through the disassembler.
#![no_main]

use ilbox::Program;
use libfuzzer_sys::fuzz_target;

fuzz_target!(|bytes: &[u8]| {
    // A compiled assembly can say things that have no spelling in text.
    if bytes.starts_with(b"MZ") {
        return;
    }
    match Program::read("fuzz.il", bytes) {
        Err(error) => ilbox_fuzz::report(&error),
        Ok(program) => {
            let text = program.disassemble();
            let again = Program::assemble(&text).unwrap_or_else(|error| panic!("{error}\nin\n{text}"));
            let text_again = again.disassemble();
            assert!(text == text_again, "this:\n{text}\nreads back as:\n{text_again}");
        }
    }
});
