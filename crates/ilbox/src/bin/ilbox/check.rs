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
    arguments.file.load()?.check().map(|()| 0)
}
