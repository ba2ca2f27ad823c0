//! `ilbox study`

use std::time::{Duration, Instant};

use ilbox::Collector;
use ilbox::study::{HeapSize, Settings};
use ilbox_tools::text::parse_size;

use crate::destination::Destination;
use crate::flags::{Compiling, Entry, File, Library, collector};
use crate::{Outcome, terminal};

/// Where there is no terminal for a spinner, progress is a line at most this often.
const BETWEEN_LINES: Duration = Duration::from_secs(2);

/// Compare the collectors on one program, in heaps of several sizes
#[derive(clap::Args)]
#[command(after_help = "\
It finds the smallest heap in which mark-compact finishes the program, and runs each collector at multiples of
that. Every heap includes its collector's copy reserve and gaps. The program's output is thrown away.

Examples:
  ilbox study programs/lab/cache.il -o study.html
  ilbox study app.dll --collector semispace,immix --heap-limit 2x,4x,64M
  ilbox study app.dll --collector generational --gen0-size 64K,1M,16M --json study.json")]
pub struct Arguments {
    #[command(flatten)]
    file: File,
    /// The collectors to compare [default: all but none]
    #[arg(long = "collector", value_name = "NAMES", value_parser = collector(), value_delimiter = ',')]
    collectors: Vec<Collector>,
    /// The sizes of heap, as multiples of the smallest or in bytes [default: 1x,1.25x,1.5x,2x,2.5x,3x,4x,6x]
    #[arg(long = "heap-limit", value_name = "SIZES", value_parser = heap_size, value_delimiter = ',')]
    heap_sizes: Vec<HeapSize>,
    /// The sizes of gen 0 to run the generational collector with: 64K,1M [default: 4MiB]
    #[arg(long = "gen0-size", value_name = "SIZES", value_parser = parse_size, value_delimiter = ',')]
    gen0_sizes: Vec<u64>,
    /// Write the study as JSON to a file, or in place of the table for -
    #[arg(long, value_name = "PATH")]
    json: Option<Destination>,
    /// Write a page of charts to a file, or in place of the table for -
    #[arg(short, long, value_name = "PAGE")]
    output: Option<Destination>,
    /// Stop if a run takes more than this many calls and backward branches
    #[arg(long, value_name = "N", help_heading = "Running")]
    max_steps: Option<u64>,
    /// Remove the boxes of named types that .NET removes
    #[arg(long, help_heading = "Running")]
    fold_boxes: bool,
    #[command(flatten, next_help_heading = "Running")]
    compiling: Compiling,
    #[command(flatten, next_help_heading = "Running")]
    library: Library,
    #[command(flatten)]
    entry: Entry,
}

fn heap_size(text: &str) -> Result<HeapSize, String> {
    let advice = || "write a multiple of the smallest heap, such as 1.5x, or a size, such as 8M".to_owned();
    match text.trim().strip_suffix(['x', 'X', '×']) {
        Some(times) => times
            .parse()
            .ok()
            .filter(|it: &f64| it.is_finite() && *it > 0.0)
            .map(HeapSize::Times)
            .ok_or_else(advice),
        // No object fits in so few bytes, so whoever wrote `2` meant `2x`.
        None => {
            parse_size(text.trim()).ok().filter(|&bytes| bytes >= 24).map(HeapSize::Bytes).ok_or_else(advice)
        }
    }
}

pub fn main(arguments: &Arguments) -> Outcome {
    let mut destinations = [&arguments.json, &arguments.output].into_iter().flatten();
    arguments.file.check_destinations(destinations.clone())?;
    let (mut options, mut settings) = (arguments.library.options(), Settings::default());
    (options.max_steps, options.fold_boxes) = (arguments.max_steps, arguments.fold_boxes);
    arguments.entry.apply(&mut options);
    arguments.compiling.apply(&mut options);
    settings.gen0_sizes.clone_from(&arguments.gen0_sizes);
    if !arguments.collectors.is_empty() {
        settings.collectors.clone_from(&arguments.collectors);
    }
    if !arguments.heap_sizes.is_empty() {
        settings.heap_sizes.clone_from(&arguments.heap_sizes);
    }
    let program = arguments.file.load_to_run(&options)?;

    let (spinner, mut last_line) = (terminal::spinner("studying:"), None::<Instant>);
    let study = program.study_with(&options, &settings, &mut std::io::stdin().lock(), |progress| {
        spinner.set_message(progress.to_string());
        if spinner.is_hidden() && last_line.is_none_or(|last| last.elapsed() >= BETWEEN_LINES) {
            terminal::note(progress);
            last_line = Some(Instant::now());
        }
    });
    spinner.finish_and_clear();
    let study = study?;

    // The table comes first, so that a path that cannot be written does not lose the measurements.
    let printed =
        if destinations.any(Destination::is_standard_output) { Ok(()) } else { terminal::print(&study) };
    let json = arguments.json.as_ref().map_or(Ok(()), |destination| destination.write(&study.json()));
    let page = arguments.output.as_ref().map_or(Ok(()), |destination| destination.write(&study.html()));
    Ok(json.and(page).and(printed).map(|()| 0)?)
}
