//! The `ilbox` command: a client of the library, with one module for each subcommand.

mod bench;
mod check;
mod completions;
mod destination;
mod dis;
mod explore;
mod flags;
mod layout;
mod profile;
mod run;
mod terminal;
mod trace;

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
  ilbox trace programs/boxing/snapshot.il
  ilbox profile app.dll

Exit status: `run` gives what Main returns. 1 is a broken budget, 2 a wrong call or a refused program,
and 134 an unhandled exception or a limit reached."
)]
enum Command {
    Run(run::Arguments),
    Check(check::Arguments),
    Dis(dis::Arguments),
    Layout(layout::Arguments),
    Profile(profile::Arguments),
    Bench(bench::Arguments),
    Trace(trace::Arguments),
    Explore(explore::Arguments),
    Completions(completions::Arguments),
}

/// The exit code, or what to report.
type Outcome = Result<i32, Error>;

fn main() {
    let outcome = match Command::parse() {
        Command::Run(arguments) => run::main(arguments),
        Command::Check(arguments) => check::main(&arguments),
        Command::Dis(arguments) => dis::main(&arguments),
        Command::Layout(arguments) => layout::main(&arguments),
        Command::Profile(arguments) => profile::main(&arguments),
        Command::Bench(arguments) => bench::main(&arguments),
        Command::Trace(arguments) => trace::main(&arguments),
        Command::Explore(arguments) => explore::main(&arguments),
        Command::Completions(arguments) => completions::main(&arguments),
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
