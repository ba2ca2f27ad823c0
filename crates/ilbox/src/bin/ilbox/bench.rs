//! `ilbox bench`

use std::time::Duration;

use ilbox::bench::Settings;

use crate::destination::Destination;
use crate::flags::{File, Switches, size};
use crate::{Outcome, terminal};

/// Run methods side by side: time, bytes, boxes and collections
#[derive(clap::Args)]
#[command(after_help = "\
With no --method, it measures those with [Benchmark] and the static ones whose names start with Bench.

Examples:
  ilbox bench programs/bench/lists.il
  ilbox bench app.dll --method SumBoxed --method SumPlain
  ilbox bench programs/bench/survivors.il --gen0-size 64K,1M,16M --json sweep.json")]
pub struct Arguments {
    #[command(flatten)]
    file: File,
    /// Measure this method, such as Sum or Program::Sum; may be repeated
    #[arg(long = "method", value_name = "METHOD")]
    methods: Vec<String>,
    /// Roughly how long to measure each method [default: 1]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
    /// Write the measurements as JSON to a file, or in place of the table for -
    #[arg(long, value_name = "PATH")]
    json: Option<Destination>,
    #[command(flatten)]
    calling: Calling,
}

/// Unlike in `flags::Running`, gen 0 has several sizes, and there is no `Main` to choose or to pass words to.
#[derive(clap::Args)]
#[command(next_help_heading = "Running")]
struct Calling {
    /// Bytes allocated between collections, or a list to sweep: 64K,1M,16M [default: 4MiB]
    #[arg(long = "gen0-size", value_name = "SIZES", value_parser = size, value_delimiter = ',')]
    gen0_sizes: Vec<u64>,
    /// The most bytes that each method's objects may take [default: 4GiB]
    #[arg(long, value_name = "SIZE", value_parser = size)]
    heap_limit: Option<u64>,
    /// Stop if a method takes more than this many calls and backward branches each time
    #[arg(long, value_name = "N")]
    max_steps: Option<u64>,
    #[command(flatten)]
    switches: Switches,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("write a number of seconds above 0, such as 0.2 or 5")
}

pub fn main(arguments: &Arguments) -> Outcome {
    arguments.file.check_destinations(&arguments.json)?;
    let Calling { gen0_sizes, heap_limit, max_steps, switches } = &arguments.calling;
    let (options, mut settings) = (switches.options(*heap_limit, *max_steps), Settings::default());
    let program = arguments.file.load_to_run(&options)?;
    (settings.methods, settings.gen0_sizes) = (arguments.methods.clone(), gen0_sizes.clone());
    settings.time = arguments.time.unwrap_or(settings.time);

    let spinner = terminal::spinner("measuring");
    let comparison = program.bench_with(&options, &settings, |done, total| {
        spinner.set_message(format!("{done} of {total} done"));
    });
    spinner.finish_and_clear();
    let comparison = comparison?;

    // The table comes first, so that a path that cannot be written does not lose the measurements.
    let printed = match &arguments.json {
        Some(json) if json.is_standard_output() => Ok(()),
        _ => terminal::print(&comparison),
    };
    if let Some(json) = &arguments.json {
        json.write(&comparison.to_json())?;
    }
    Ok(printed.map(|()| 0)?)
}
