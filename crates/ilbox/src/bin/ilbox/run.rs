//! `ilbox run`

use std::io;
use std::mem::ManuallyDrop;

use ilbox::Streams;

use crate::flags::{File, Running};
use crate::{Outcome, report, terminal};

/// Run a program
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ilbox run programs/boxing/snapshot.il --stats
  ilbox run programs/gc/promotion.il --gc-log
  ilbox run app.dll --dotnet
  ilbox run program.il --gen0-size 64K -- first second")]
pub struct Arguments {
    #[command(flatten)]
    file: File,
    /// Print allocation and GC totals to standard error
    #[arg(long)]
    stats: bool,
    /// Print a line for each collection to standard error
    #[arg(long)]
    gc_log: bool,
    #[command(flatten)]
    running: Running,
}

pub fn main(arguments: Arguments) -> Outcome {
    let options = arguments.running.options();
    // The process is about to end, and to free the library's types would take a seventh of a short run.
    let program = ManuallyDrop::new(arguments.file.load_to_run(&options)?);
    let (mut input, mut errors) = (io::stdin().lock(), io::stderr());
    // The log and the output must interleave as they happened, even in a pipe.
    let mut output = if arguments.gc_log { terminal::output_by_line() } else { terminal::output() };
    let mut streams = Streams::new(&mut input, &mut output, &mut errors);
    if arguments.gc_log {
        streams.on_collection = Some(Box::new(|collection| terminal::note(collection)));
    }
    let run = program.run_with(&options, streams);
    let code = run.outcome.unwrap_or_else(|error| report(&error));
    terminal::notes(&run.notes);
    if arguments.stats {
        terminal::note(run.statistics);
    }
    Ok(code)
}
