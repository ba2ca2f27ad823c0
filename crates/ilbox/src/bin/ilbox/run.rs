//! `ilbox run`

use std::io::{self, Write};
use std::mem::ManuallyDrop;

use ilbox::Streams;

use crate::destination::Destination;
use crate::flags::{File, Running};
use crate::{Outcome, report, signals, terminal};

/// Run a program
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ilbox run programs/boxing/snapshot.il --stats
  ilbox run programs/gc/promotion.il --gc-log
  ilbox run app.cs
  ilbox run app.dll --dotnet
  ilbox run app.dll --collector semispace --heap-limit 8M --json run.json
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
    /// Write the totals and every collection as JSON; - is standard output
    #[arg(long, value_name = "PATH")]
    json: Option<Destination>,
    /// Count the stores that pass through the write barrier, which slows the run; implies --stats without --json
    #[arg(long)]
    count_stores: bool,
    #[command(flatten)]
    running: Running,
}

pub fn main(arguments: Arguments) -> Outcome {
    let json = arguments.json.as_ref();
    if json.is_some() {
        arguments.file.check_destinations(json)?;
    }
    let mut options = arguments.running.options()?;
    (options.count_stores, options.keep_collections) = (arguments.count_stores, json.is_some());
    // The process is about to end, and to free the library's types would take a seventh of a short run.
    let program = ManuallyDrop::new(arguments.file.load_to_run(&options)?);
    let (mut input, mut errors) = (io::stdin().lock(), io::stderr());
    let mut output: Box<dyn Write> = match json {
        Some(json) if json.is_standard_output() => Box::new(io::stderr()),
        // The log and the output must interleave as they happened, even in a pipe.
        _ if arguments.gc_log => terminal::output_by_line(),
        _ => terminal::output(),
    };
    if json.is_some() {
        (options.interrupt, output) = (Some(signals::interrupt()), Box::new(terminal::Unheeded(output)));
    }
    let mut streams = Streams::new(&mut input, &mut output, &mut errors);
    if arguments.gc_log {
        streams.on_collection = Some(Box::new(|collection| terminal::note(collection)));
    }
    let run = program.run_with(&options, streams);
    let code = run.outcome.as_ref().copied().unwrap_or_else(report);
    terminal::notes(&run.notes);
    if arguments.stats || arguments.count_stores && json.is_none() {
        terminal::note(&run.statistics);
    }
    json.map_or(Ok(()), |destination| destination.write(&run.json()))?;
    Ok(code)
}
