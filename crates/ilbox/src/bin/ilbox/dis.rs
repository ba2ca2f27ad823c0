//! `ilbox dis`

use ilbox::Options;

use crate::flags::File;
use crate::{Outcome, terminal};

/// Print a program as IL that assembles again
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  ilbox dis program.il\n  ilbox dis program.il --bytecode")]
pub struct Arguments {
    #[command(flatten)]
    file: File,
    /// Print the register bytecode that each method is lowered to
    #[arg(long)]
    bytecode: bool,
}

pub fn main(arguments: &Arguments) -> Outcome {
    let program = arguments.file.load()?;
    if !arguments.bytecode {
        terminal::print(program.disassemble())?;
        return Ok(0);
    }
    terminal::print(program.bytecode(&Options::default()))?;
    // A method that does not verify has no bytecode, and its absence needs explaining.
    program.check().map(|()| 0)
}
