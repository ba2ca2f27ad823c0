//! The end of a command that the system refuses memory, where no exception or report can say so.

use std::io::{self, Write};

use ilbox_tools::LastResort;

use crate::{WRONG_CALL, terminal};

#[global_allocator]
static ALLOCATOR: LastResort = LastResort::new(give_up);

fn give_up() -> ! {
    terminal::flush_unless_busy();
    let _ = io::stderr().write_all(b"error: the system gives ilbox no more memory, so it stops unfinished\n");
    std::process::exit(WRONG_CALL)
}
