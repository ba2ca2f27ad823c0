//! `ilbox profile`

use crate::Outcome;
use crate::flags::File;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    file: File,
}

pub fn main(arguments: &Arguments) -> Outcome {
    arguments.file.load().map(|_| 0)
}
