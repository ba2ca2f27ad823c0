//! Any compiled assembly is either read or gets a message. What is read can be printed, verified and run,
//! though it may hold what the assembler would never make.
#![no_main]

use ilbox::Program;
use libfuzzer_sys::{Corpus, fuzz_target};

fuzz_target!(|bytes: &[u8]| -> Corpus {
    if !bytes.starts_with(b"MZ") {
        return Corpus::Reject;
    }
    match Program::read("fuzz.dll", bytes) {
        Err(error) => ilbox_fuzz::report(&error),
        Ok(program) => {
            program.disassemble();
            ilbox_fuzz::exercise(&program);
        }
    }
    Corpus::Keep
});
