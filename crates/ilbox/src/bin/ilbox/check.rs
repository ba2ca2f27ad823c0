//! `ilbox check`

use ilbox_tools::text::printable;

use crate::flags::{File, Library};
use crate::{Outcome, terminal};

/// Assemble and verify a program without running it
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  ilbox check program.il\n  ilbox check app.csproj")]
pub struct Arguments {
    #[command(flatten)]
    file: File,
    #[command(flatten)]
    library: Library,
}

pub fn main(arguments: &Arguments) -> Outcome {
    // The process is about to end, and freeing a long program would take a tenth of its time.
    let program = std::mem::ManuallyDrop::new(arguments.file.load(&arguments.library.options())?);
    for line in program.build_warnings().iter().flat_map(|warning| warning.lines()) {
        terminal::note(printable(line));
    }
    let (warnings, outcome) = (program.warnings(), program.check());
    for (index, warning) in warnings.iter().enumerate() {
        let is_last = index + 1 == warnings.len() && outcome.is_ok();
        terminal::note(warning.colored() + if is_last { "" } else { "\n" });
    }
    outcome.map(|()| 0)
}
