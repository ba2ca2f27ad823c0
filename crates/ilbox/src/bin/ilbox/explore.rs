//! `ilbox explore`

use std::ops::RangeInclusive;

use ilbox::explore::{Selection, Window};
use ilbox_tools::text::grouped;

use crate::destination::Destination;
use crate::flags::{File, Running};
use crate::{Outcome, terminal};

/// Write a run as one HTML page, to step through in a browser
#[derive(clap::Args)]
#[command(after_help = "\
The page's chart and its bytes by line cover the whole run. Its replay covers up to 5,000 steps.

Examples:
  ilbox explore programs/gc/card.il -o run.html
  ilbox explore program.il -o run.html --collection 12
  ilbox explore program.il -o run.html --steps 1000000..")]
pub struct Arguments {
    #[command(flatten)]
    file: File,
    /// Where to write the page, or - for standard output
    #[arg(short, long, value_name = "PAGE")]
    output: Destination,
    /// Replay these steps: 10..20, ..20, 1000..
    #[arg(long, value_name = "RANGE", value_parser = crate::trace::steps, group = "window")]
    steps: Option<RangeInclusive<u64>>,
    /// Replay from just before this collection
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..), group = "window")]
    collection: Option<u64>,
    /// Replay from the first step of this method, such as Add or Basket::Add
    #[arg(long, group = "window")]
    method: Option<String>,
    /// Step into the class library too
    #[arg(long)]
    library: bool,
    #[command(flatten)]
    running: Running,
}

pub fn main(arguments: &Arguments) -> Outcome {
    arguments.file.check_destinations([&arguments.output])?;
    let options = arguments.running.options()?;
    let program = arguments.file.load_for_lines(&options)?;
    let mut selection = Selection::default();
    let window = (arguments.steps.clone().map(Window::Steps))
        .or(arguments.collection.map(Window::Collection))
        .or(arguments.method.clone().map(Window::Method));
    (selection.window, selection.library) = (window.unwrap_or(selection.window), arguments.library);

    let spinner = terminal::spinner("recording");
    let page = program.explore(&options, &selection, &mut std::io::stdin().lock())?;
    spinner.finish_and_clear();
    arguments.output.write(&page.html)?;
    terminal::notes(&page.notes);
    if !page.is_whole_run {
        let (first, last) = (grouped(*page.steps.start()), grouped(*page.steps.end()));
        terminal::note(format!(
            "The replay covers steps {first} to {last}. Choose others with --steps, --collection or --method."
        ));
    }
    if let Some(early_end) = page.early_end {
        terminal::note(early_end.to_string());
    }
    page.outcome.map(|_| 0)
}
