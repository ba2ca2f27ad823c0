//! The `ilbox` command: a client of the library, with one module for each subcommand.

mod check;
mod dis;
mod flags;
mod run;
mod terminal;

use clap::Parser;
use ilbox::{Error, ErrorKind};

/// Runs .NET IL on its own VM and garbage collector, and shows what every box costs.
#[derive(Parser)]
#[command(
    name = "ilbox",
    version,
    after_help = "\
Examples:
  ilbox run programs/boxing/snapshot.il --stats
  ilbox check program.il

Exit status: `run` gives what Main returns. 2 is a wrong call or a refused program, and 134 is an
unhandled exception or a limit reached."
)]
enum Command {
    Run(run::Arguments),
    Check(check::Arguments),
    Dis(dis::Arguments),
}

/// The exit code, or what to report.
type Outcome = Result<i32, Error>;

fn main() {
    let outcome = match Command::parse() {
        Command::Run(arguments) => run::main(arguments),
        Command::Check(arguments) => check::main(&arguments),
        Command::Dis(arguments) => dis::main(&arguments),
    };
    std::process::exit(outcome.unwrap_or_else(|error| report(&error)));
}

/// Prints a failure, and gives the exit code for it.
fn report(error: &Error) -> i32 {
    // Whoever was reading has all that they wanted.
    if error.kind == ErrorKind::Io(std::io::ErrorKind::BrokenPipe) {
        return 0;
    }
    terminal::note(error.colored());
    error.exit_code()
}
