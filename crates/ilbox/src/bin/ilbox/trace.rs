//! `ilbox trace`

use std::ops::RangeInclusive;

use ilbox::trace::Selection;

use crate::flags::{File, Running};
use crate::{Outcome, signals, terminal};

/// Print the stack and the heap after each instruction
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ilbox trace programs/boxing/snapshot.il
  ilbox trace programs/boxing/snapshot.il --steps 4 --bytes
  ilbox trace programs/blocks/forwarding.il --bytes
  ilbox trace programs/gc/promotion.il --heap
  ilbox trace program.il --method Basket::Add --steps 100..200")]
pub struct Arguments {
    #[command(flatten)]
    file: File,
    /// Show only these steps, and stop after them: 5, 10..20, ..20, 1000..
    #[arg(long, value_name = "RANGE", value_parser = steps)]
    steps: Option<RangeInclusive<u64>>,
    /// Show only this method, such as Add or Basket::Add, and step over its calls
    #[arg(long)]
    method: Option<String>,
    /// Show only the steps that touch the heap
    #[arg(long)]
    heap: bool,
    /// Step into the class library too
    #[arg(long)]
    library: bool,
    /// Draw the bytes of each local and argument too, and of stack blocks and their descriptors
    #[arg(long)]
    bytes: bool,
    #[command(flatten)]
    running: Running,
}

pub fn main(arguments: &Arguments) -> Outcome {
    let mut options = arguments.running.options()?;
    let program = arguments.file.load_for_lines(&options)?;
    let mut selection = Selection::default();
    selection.steps = arguments.steps.clone().unwrap_or(selection.steps);
    selection.method.clone_from(&arguments.method);
    selection.bytes = arguments.bytes;
    (selection.heap_only, selection.library) = (arguments.heap, arguments.library);
    let (mut input, mut output) = (std::io::stdin().lock(), terminal::output());
    options.interrupt = Some(signals::interrupt());
    program.trace(&options, &selection, &mut input, &mut output).map(|()| 0)
}

/// One step, or a range that includes both its ends. Either end may be left out.
pub fn steps(text: &str) -> Result<RangeInclusive<u64>, String> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let number = |digits: &str, absent| match digits {
        "" if !text.is_empty() => Ok(absent),
        _ => digits
            .replace([',', '_'], "")
            .parse()
            .map_err(|_| "write a range such as 5, 10..20, ..20 or 1000.."),
    };
    match (number(first, 1)?, number(last, u64::MAX)?) {
        (0, _) => Err("the first step is 1".into()),
        (first, last) if first > last => Err("the range ends before it starts".into()),
        (first, last) => Ok(first..=last),
    }
}
