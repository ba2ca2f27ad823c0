//! The `ilbox` command: a client of the library, with one module for each subcommand.

mod bench;
mod check;
mod completions;
mod destination;
mod diff;
mod dis;
mod explore;
mod flags;
mod guard;
mod identity;
mod layout;
mod out_of_memory;
mod profile;
mod run;
mod signals;
mod study;
mod terminal;
mod trace;

use std::io::Write;

use clap::Parser;
use ilbox::{Error, ErrorKind};
use ilbox_tools::text::printable;

/// Also the status for a file or a stream that fails.
const WRONG_CALL: i32 = 2;

/// Runs .NET IL on its own VM and garbage collector, and shows what every box costs.
#[derive(Parser)]
#[command(
    name = "ilbox",
    version,
    after_help = "\
Examples:
  ilbox run programs/boxing/snapshot.il --stats
  ilbox trace programs/boxing/snapshot.il
  ilbox profile app.cs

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
    Diff(diff::Arguments),
    Study(study::Arguments),
    Trace(trace::Arguments),
    Explore(explore::Arguments),
    Completions(completions::Arguments),
}

/// The exit code, or what to report.
type Outcome = Result<i32, Error>;

fn main() {
    signals::prepare();
    let status = Command::try_parse().map_or_else(explain, perform).unwrap_or_else(|error| report(&error));
    signals::exit(if status == 0 && terminal::has_lost_a_note() { WRONG_CALL } else { status });
}

fn perform(command: Command) -> Outcome {
    match command {
        Command::Run(arguments) => run::main(arguments),
        Command::Check(arguments) => check::main(&arguments),
        Command::Dis(arguments) => dis::main(&arguments),
        Command::Layout(arguments) => layout::main(&arguments),
        Command::Profile(arguments) => profile::main(&arguments),
        Command::Bench(arguments) => bench::main(&arguments),
        Command::Diff(arguments) => diff::main(&arguments),
        Command::Study(arguments) => study::main(&arguments),
        Command::Trace(arguments) => trace::main(&arguments),
        Command::Explore(arguments) => explore::main(&arguments),
        Command::Completions(arguments) => completions::main(&arguments),
    }
}

/// Prints the help or the version that was asked for, or what is wrong with the call.
fn explain(answer: clap::Error) -> Outcome {
    // clap quotes arguments as they are, so it is asked about ones that are safe to print.
    let safe = std::env::args_os().map(|argument| printable(&argument.to_string_lossy()).into_owned());
    let answer =
        Command::try_parse_from(safe).err().filter(|it| it.kind() == answer.kind()).unwrap_or(answer);
    let printed = answer.print().and_then(|()| std::io::stdout().flush());
    if answer.use_stderr() {
        return Ok(WRONG_CALL);
    }
    Ok(printed.map(|()| 0).map_err(terminal::output_failure)?)
}

/// The first exit code that is not 0, or else 0.
fn first_failure(codes: &[Option<i32>]) -> i32 {
    codes.iter().flatten().copied().find(|&code| code != 0).unwrap_or(0)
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
