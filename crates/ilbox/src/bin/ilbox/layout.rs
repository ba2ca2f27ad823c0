//! `ilbox layout`

use crate::destination::Destination;
use crate::flags::{File, Library};
use crate::{Outcome, terminal};

/// Draw where a type's bytes go, and give its size inline, boxed and in an array
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ilbox layout programs/layout/packing.il
  ilbox layout programs/blocks/forwarding.il '__block int32'
  ilbox layout app.dll Order
  ilbox layout app.dll Regex --dotnet
  ilbox layout app.dll 'KeyValuePair<string, int?>' --json -")]
pub struct Arguments {
    #[command(flatten)]
    file: File,
    /// As in C# or IL: Point, List<int>, int?, Outer.Inner, int32[], a .block's name, '__block int32' [default: the program's types]
    #[arg(value_name = "TYPE")]
    type_name: Option<String>,
    /// Write the layouts as JSON to a file, or in place of the drawing for -
    #[arg(long, value_name = "PATH")]
    json: Option<Destination>,
    #[command(flatten)]
    library: Library,
}

pub fn main(arguments: &Arguments) -> Outcome {
    arguments.file.check_destinations(&arguments.json)?;
    let program = arguments.file.load(&arguments.library.options())?;
    let layouts = match &arguments.type_name {
        Some(name) => program.layout(name)?.into(),
        None => program.layouts(),
    };
    if let Some(json) = &arguments.json {
        json.write(&layouts.to_json())?;
    }
    if !arguments.json.as_ref().is_some_and(Destination::is_standard_output) {
        terminal::print(&layouts)?;
    }
    for failure in &layouts.failures {
        terminal::note(failure.colored());
    }
    Ok(if layouts.failures.is_empty() { 0 } else { 2 })
}
