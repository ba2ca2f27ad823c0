//! `ilbox check`

use crate::Outcome;
use crate::flags::File;

/// Assemble and verify a program without running it
#[derive(clap::Args)]
#[command(after_help = "Example:\n  ilbox check program.il")]
pub struct Arguments {
    #[command(flatten)]
    file: File,
}

pub fn main(arguments: &Arguments) -> Outcome {
    // The process is about to end, and freeing a long program would take a tenth of its time.
    let program = std::mem::ManuallyDrop::new(arguments.file.load()?);
    program.check().map(|()| 0)
}
