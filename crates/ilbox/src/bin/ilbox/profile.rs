//! `ilbox profile`

use std::io::{self, LineWriter, Write};

use ilbox::profile::{Budget, Grouping, Outcome as Ending, Profile, Profiled, Request, Why};
use ilbox::{ErrorKind, Options, Program, Streams};
use ilbox_tools::text::{counted, printable};
use indicatif::ProgressBar;

use crate::destination::Destination;
use crate::flags::{File, Running, size};
use crate::{Outcome, WRONG_CALL, report, signals, terminal};

const OVER_BUDGET: i32 = 1;

/// Show what a program allocates, where, and why it stays alive
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ilbox profile programs/hidden/struct_key.il
  ilbox profile app.dll --by tree
  ilbox profile app.dll --retained --why 'List<int>'
  ilbox profile app.dll --lifetimes
  ilbox profile app.dll --folded app.folded --json app.json
  ilbox profile app.dll --pprof app.pb.gz --heap-snapshot app.heapsnapshot
  ilbox profile app.dll --max-boxes 0 --max-bytes 64K

Exit status: 0 whatever Main returns, 1 for a broken budget, 2 for a wrong call or a refused program,
and 134 for an unhandled exception or a limit reached. After Ctrl-C it reports what it has counted.")]
pub struct Arguments {
    #[command(flatten)]
    file: File,
    /// What the rows of the table are
    #[arg(long, value_enum, value_name = "ROWS", default_value_t = By::Line)]
    by: By,
    /// List this many rows in each table
    #[arg(long, value_name = "N", default_value_t = Profile::DEFAULT_ROWS)]
    top: usize,
    /// Show the shortest paths from roots to this type's objects, when most of it was alive
    #[arg(long, value_name = "TYPE")]
    why: Option<String>,
    /// Show what each type and each root holds alive at the end
    #[arg(long)]
    retained: bool,
    /// Show how long each site's objects lived, and what was promoted when already dead
    #[arg(long)]
    lifetimes: bool,
    /// Write call stacks and their bytes for a flame graph; - is standard output
    #[arg(long, value_name = "PATH")]
    folded: Option<Destination>,
    /// Write call stacks and their lines for pprof; - is standard output
    #[arg(long, value_name = "PATH")]
    pprof: Option<Destination>,
    /// Write the heap at the end for Chrome's DevTools, which wants a name that ends in .heapsnapshot
    #[arg(long, value_name = "PATH")]
    heap_snapshot: Option<Destination>,
    /// Write the profile as JSON; - is standard output
    #[arg(long, value_name = "PATH")]
    json: Option<Destination>,
    /// Exit with 1 if the run allocates more than this: 0, 65536, 64K
    #[arg(long, value_name = "SIZE", value_parser = size_or_zero)]
    max_bytes: Option<u64>,
    /// Exit with 1 if the run makes more boxes than this
    #[arg(long, value_name = "N")]
    max_boxes: Option<u64>,
    #[command(flatten)]
    running: Running,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum By {
    Line,
    Method,
    Type,
    Site,
    Tree,
}

impl From<By> for Grouping {
    fn from(by: By) -> Self {
        match by {
            By::Line => Self::Line,
            By::Method => Self::Method,
            By::Type => Self::Type,
            By::Site => Self::Site,
            By::Tree => Self::Tree,
        }
    }
}

fn size_or_zero(text: &str) -> Result<u64, String> {
    text.parse().or_else(|_| size(text))
}

pub fn main(arguments: &Arguments) -> Outcome {
    let destinations = [&arguments.json, &arguments.folded, &arguments.pprof, &arguments.heap_snapshot];
    let destinations = destinations.into_iter().flatten();
    arguments.file.check_destinations(destinations.clone())?;
    let output_is_taken = destinations.clone().any(Destination::is_standard_output);
    let mut request = Request::default();
    request.call_stacks = arguments.folded.is_some() || arguments.by == By::Tree;
    request.why = arguments.why.clone();
    (request.lifetimes, request.retention) = (arguments.lifetimes, arguments.retained);
    (request.pprof, request.heap_snapshot) = (arguments.pprof.is_some(), arguments.heap_snapshot.is_some());
    let mut options = arguments.running.options()?;
    let program = arguments.file.load_for_lines(&options)?;
    options.interrupt = Some(signals::interrupt());
    let has_budget = arguments.max_bytes.or(arguments.max_boxes).is_some();
    let must_finish = has_budget || destinations.count() > 0;
    let Profiled { run, mut profile, .. } =
        run_with_progress(&program, &options, &request, output_is_taken, must_finish);
    if profile.outcome == Ending::Interrupted {
        profile.exit_code = signals::status().unwrap_or(profile.exit_code);
    }

    let failure = run.outcome.err().map(|error| report(&error));
    terminal::notes(&run.notes);
    let written = write_results(arguments, &profile, output_is_taken).err().map(ilbox::Error::from);
    // A reader that has gone away must not hide a broken budget.
    let unwritten = written.filter(|error| error.kind != ErrorKind::Io(io::ErrorKind::BrokenPipe));
    let unwritten = unwritten.map(|error| report(&error));
    let unknown = profile.why.as_ref().filter(|why| why.type_names.is_empty()).map(report_unknown_type);

    let mut budget = Budget::default();
    (budget.max_bytes, budget.max_boxes) = (arguments.max_bytes, arguments.max_boxes);
    let broken = profile.check_budget(&budget).map_err(|report| terminal::note(format!("\n{report}")));
    let codes = [failure, unwritten, unknown, broken.err().map(|()| OVER_BUDGET)];
    Ok(codes.into_iter().flatten().find(|&code| code != 0).unwrap_or(0))
}

fn write_results(arguments: &Arguments, profile: &Profile, output_is_taken: bool) -> io::Result<()> {
    let json = arguments.json.as_ref().map_or(Ok(()), |destination| destination.write(&profile.json()));
    let folded = arguments.folded.as_ref().map_or(Ok(()), |destination| destination.write(&profile.folded()));
    let pprof = write_if_made(arguments.pprof.as_ref(), profile.pprof.as_ref(), |it, out| it.write(out));
    let snapshot =
        write_if_made(arguments.heap_snapshot.as_ref(), profile.heap_snapshot.as_ref(), |it, out| {
            it.write(out)
        });
    let never_ran = profile.outcome == Ending::Refused && profile.total_objects == 0;
    let table = match output_is_taken || never_ran {
        true => Ok(()),
        false => terminal::print(format!("\n{}", profile.table_by(arguments.by.into(), arguments.top))),
    };
    json.and(folded).and(pprof).and(snapshot).and(table)
}

/// Why something was not made has been said already, in an error or a note.
fn write_if_made<T>(
    destination: Option<&Destination>,
    made: Option<&T>,
    write: fn(&T, &mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    match (destination, made) {
        (None, _) => Ok(()),
        (Some(destination), Some(made)) => destination.write_with(|out| write(made, out)),
        (Some(destination), None) => {
            Err(destination.failure(io::Error::other("the run left nothing to write")))
        }
    }
}

fn report_unknown_type(why: &Why) -> i32 {
    terminal::note(format!("error: --why: the run used no type named `{}`", printable(&why.asked)));
    if !why.near_names.is_empty() {
        terminal::note(format!("help: did you mean `{}`?", printable(&why.near_names.join("` or `"))));
    }
    WRONG_CALL
}

fn run_with_progress(
    program: &Program,
    options: &Options,
    request: &Request,
    output_is_taken: bool,
    must_finish: bool,
) -> Profiled {
    let spinner = terminal::spinner("profiling");
    let beside_spinner = |stream: Box<dyn Write>| -> Box<dyn Write> {
        if spinner.is_hidden() { stream } else { Box::new(LineWriter::new(Shared(stream, spinner.clone()))) }
    };
    let mut output = match output_is_taken {
        true => beside_spinner(Box::new(io::stderr())),
        false if io::IsTerminal::is_terminal(&io::stdout()) => beside_spinner(terminal::output()),
        false => terminal::output(),
    };
    let (mut input, mut errors) = (io::stdin().lock(), beside_spinner(Box::new(io::stderr())));
    if must_finish {
        (output, errors) = (Box::new(terminal::Unheeded(output)), Box::new(terminal::Unheeded(errors)));
    }
    let mut streams = Streams::new(&mut input, &mut output, &mut errors);
    if !spinner.is_hidden() {
        let spinner = spinner.clone();
        streams.on_collection = Some(Box::new(move |collection| {
            spinner.set_message(counted(collection.number, "collection", "collections"));
        }));
    }
    let profiled = program.profile_with(options, request, streams);
    spinner.finish_and_clear();
    profiled
}

/// A stream that shares a terminal with the spinner, and is given whole lines where it can be.
struct Shared(Box<dyn Write>, ProgressBar);

impl Write for Shared {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let Self(stream, spinner) = self;
        // The spinner would erase an unfinished line, such as a prompt, so it gives way for good.
        if !bytes.ends_with(b"\n") {
            spinner.finish_and_clear();
        }
        spinner.suspend(|| stream.write_all(bytes).and_then(|()| stream.flush()))?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
