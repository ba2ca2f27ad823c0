//! `ilbox bench`

use std::collections::HashSet;
use std::io;
use std::time::Duration;

use ilbox::bench::{Comparison, Failure, Settings};
use ilbox::diff::Kind;
use ilbox_tools::text::parse_size;

use crate::destination::Destination;
use crate::flags::{File, Switches};
use crate::guard::Limits;
use crate::{Outcome, first_failure, report, terminal};

/// Run methods side by side: time, bytes, boxes and collections
#[derive(clap::Args)]
#[command(after_help = "\
With no --method, it measures those with [Benchmark] and the static ones whose names start with Bench.

Examples:
  ilbox bench programs/bench/lists.il
  ilbox bench app.cs --method SumBoxed --method SumPlain
  ilbox bench Benchmarks/ --filter '*Parse*' --time 0 --max-boxes 0
  ilbox bench Benchmarks/ --time 0 --baseline allocations.json
  ilbox bench programs/bench/survivors.il --gen0-size 64K,1M,16M --json sweep.json

Exit status: 1 for a broken budget or baseline. A method that cannot run costs only its own row, and the status
is then 2 if it was refused, and 134 for an unhandled exception or a limit reached.")]
pub struct Arguments {
    #[command(flatten)]
    file: File,
    /// Measure this method, such as Sum, Program::Sum or 'Sum(Count: 2)'; may be repeated
    #[arg(long = "method", value_name = "METHOD")]
    methods: Vec<String>,
    /// Measure only what matches Namespace.Class.Method, with * and ? as wildcards; may be repeated
    #[arg(long = "filter", value_name = "PATTERN")]
    filters: Vec<String>,
    /// Measure only the methods of this BenchmarkCategory; may be repeated
    #[arg(long = "category", value_name = "NAME")]
    categories: Vec<String>,
    /// Roughly how long to measure each method; 0 only counts [default: 1]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
    /// Write the measurements as JSON to a file, or in place of the table for -
    #[arg(long, value_name = "PATH")]
    json: Option<Destination>,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    calling: Calling,
}

/// Unlike in `flags::Running`, gen 0 has several sizes, and there is no `Main` to choose or to pass words to.
#[derive(clap::Args)]
#[command(next_help_heading = "Running")]
struct Calling {
    /// Bytes allocated between collections, or a list to sweep: 64K,1M,16M [default: 4MiB]
    #[arg(long = "gen0-size", value_name = "SIZES", value_parser = parse_size, value_delimiter = ',')]
    gen0_sizes: Vec<u64>,
    /// The most bytes that each method's objects may take [default: 4GiB]
    #[arg(long, value_name = "SIZE", value_parser = parse_size)]
    heap_limit: Option<u64>,
    /// Stop if a method takes more than this many calls and backward branches each time
    #[arg(long, value_name = "N")]
    max_steps: Option<u64>,
    #[command(flatten)]
    switches: Switches,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or("write a number of seconds, such as 0.2 or 5, or 0 to count without timing")
}

pub fn main(arguments: &Arguments) -> Outcome {
    let guard = arguments.limits.guard(Kind::Bench, &arguments.json)?;
    arguments.file.check_destinations(&arguments.json)?;
    let Calling { gen0_sizes, heap_limit, max_steps, switches } = &arguments.calling;
    let (options, mut settings) = (switches.options(*heap_limit, *max_steps), Settings::default());
    let program = arguments.file.load_to_run(&options)?;
    (settings.methods, settings.gen0_sizes) = (arguments.methods.clone(), gen0_sizes.clone());
    (settings.filters, settings.categories) = (arguments.filters.clone(), arguments.categories.clone());
    (settings.time, settings.keep_going) = (arguments.time.unwrap_or(settings.time), true);
    guard.baseline.iter().for_each(|baseline| baseline.record().align_bench(&mut settings));

    let spinner = terminal::spinner("measuring");
    let comparison = program.bench_with(&options, &settings, |done, total| {
        spinner.set_message(format!("{done} of {total} done"));
    });
    spinner.finish_and_clear();
    let comparison = comparison?;

    let failure = report_failures(&comparison.failures);
    // A reader that has gone away must not hide a broken budget.
    let unwritten = write_results(arguments, &comparison).err().map(|error| report(&error.into()));
    let broken = guard.check(|budget| comparison.check_budget(budget), |it| it.check_bench(&comparison));
    Ok(first_failure(&[failure, unwritten, broken]))
}

/// Tells of each method's first failure in full, and gives the status of the first of all.
fn report_failures(failures: &[Failure]) -> Option<i32> {
    let (mut methods, mut texts) = (HashSet::new(), HashSet::new());
    let firsts = failures.iter().filter(|it| methods.insert((&it.class, &it.method)));
    let reports: Vec<_> = firsts.map(|it| it.error.colored()).filter(|it| texts.insert(it.clone())).collect();
    failures.first().map(|first| {
        terminal::note(reports.join("\n\n"));
        first.error.exit_code()
    })
}

fn write_results(arguments: &Arguments, comparison: &Comparison) -> io::Result<()> {
    // The table comes first, so that a path that cannot be written does not lose the measurements.
    let printed = match &arguments.json {
        Some(json) if json.is_standard_output() => Ok(()),
        _ => terminal::print(comparison),
    };
    arguments.json.as_ref().map_or(Ok(()), |json| json.write(&comparison.to_json())).and(printed)
}
