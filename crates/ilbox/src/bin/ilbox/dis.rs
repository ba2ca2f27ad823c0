//! `ilbox dis`

use crate::flags::{File, Library};
use crate::{Outcome, terminal};

/// Print a program as IL that assembles again
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  ilbox dis program.il\n  ilbox dis program.il --bytecode\n  ilbox dis program.il --machine-code"
)]
pub struct Arguments {
    #[command(flatten)]
    file: File,
    /// Print the register bytecode that each method is lowered to
    #[arg(long)]
    bytecode: bool,
    /// Print the machine code that each method is compiled to, beside its IL
    #[arg(long, conflicts_with = "bytecode")]
    machine_code: bool,
    #[command(flatten)]
    library: Library,
}

pub fn main(arguments: &Arguments) -> Outcome {
    let options = arguments.library.options();
    let program = arguments.file.load(&options)?;
    if !arguments.bytecode && !arguments.machine_code {
        terminal::print(program.disassemble())?;
        return Ok(0);
    }
    terminal::print(if arguments.bytecode {
        program.bytecode(&options)
    } else {
        program.machine_code(&options)?
    })?;
    // A method that does not verify has no bytecode, and its absence needs explaining.
    program.check().map(|()| 0)
}
