//! `ilbox completions`

use clap::CommandFactory;
use clap_complete::Shell;

use crate::{Command, Outcome, terminal};

/// Print a shell's completion script
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  ilbox completions bash > ~/.local/share/bash-completion/completions/ilbox"
)]
pub struct Arguments {
    /// The shell to complete for
    shell: Shell,
}

pub fn main(arguments: &Arguments) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut Command::command(), "ilbox", &mut script);
    terminal::print(String::from_utf8_lossy(&script))?;
    Ok(0)
}
