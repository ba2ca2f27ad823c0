//! `ilbox profile`

use std::io::{self, LineWriter, Write};

use ilbox::diff::Kind;
use ilbox::profile::{Grouping, Outcome as Ending, Profile, Profiled, Request, Why};
use ilbox::{Options, Program, Streams};
use ilbox_tools::text::{counted, printable};
use indicatif::ProgressBar;

use crate::destination::Destination;
use crate::flags::{File, Running};
use crate::guard::Limits;
use crate::{Outcome, WRONG_CALL, first_failure, report, signals, terminal};

/// Show what a program allocates, where, and why it stays alive
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ilbox profile programs/hidden/struct_key.il
  ilbox profile app.cs
  ilbox profile app.cs --method Parse --by tree
  ilbox profile app.cs --retained --why 'List<int>'
  ilbox profile app.cs --lifetimes
  ilbox profile app.cs --folded app.folded --json app.json
  ilbox profile app.cs --pprof app.pb.gz --heap-snapshot app.heapsnapshot
  ilbox profile app.cs --max-boxes 0 --max-bytes 64K
  ilbox profile app.cs --method Parse --baseline parse.json

Exit status: 0 whatever Main returns, 1 for a broken budget or baseline, 2 for a wrong call or a refused
program, and 134 for an unhandled exception or a limit reached. After Ctrl-C it reports what it has counted.")]
pub struct Arguments {
    #[command(flatten)]
    file: File,
    /// Profile one warm call of this method or benchmark, in place of Main: Sum, Program::Sum or 'Sum(Count = 2)'
    #[arg(long, value_name = "METHOD")]
    method: Option<String>,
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
    #[command(flatten)]
    limits: Limits,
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

pub fn main(arguments: &Arguments) -> Outcome {
    let destinations = [&arguments.json, &arguments.folded, &arguments.pprof, &arguments.heap_snapshot];
    let destinations = destinations.into_iter().flatten();
    let guard = arguments.limits.guard(Kind::Profile, destinations.clone())?;
    arguments.file.check_destinations(destinations.clone())?;
    let output_is_taken = destinations.clone().any(Destination::is_standard_output);
    let mut request = Request::default();
    request.call_stacks = arguments.folded.is_some() || arguments.by == By::Tree;
    (request.method, request.why) = (arguments.method.clone(), arguments.why.clone());
    (request.lifetimes, request.retention) = (arguments.lifetimes, arguments.retained);
    (request.pprof, request.heap_snapshot) = (arguments.pprof.is_some(), arguments.heap_snapshot.is_some());
    guard.baseline.iter().for_each(|baseline| baseline.record().align_profile(&mut request));
    let mut options = arguments.running.options()?;
    let program = arguments.file.load_for_lines(&options)?;
    options.interrupt = Some(signals::interrupt());
    let must_finish = guard.has_limits() || destinations.count() > 0;
    let Profiled { run, mut profile, .. } =
        run_with_progress(&program, &options, &request, output_is_taken, must_finish);
    if profile.outcome == Ending::Interrupted {
        profile.exit_code = signals::status().unwrap_or(profile.exit_code);
    }

    let failure = run.outcome.err().map(|error| report(&error));
    terminal::notes(&run.notes);
    // A reader that has gone away must not hide a broken budget.
    let unwritten =
        write_results(arguments, &profile, output_is_taken).err().map(|error| report(&error.into()));
    let unknown = profile.why.as_ref().filter(|why| why.type_names.is_empty()).map(report_unknown_type);
    let broken = guard.check(|budget| profile.check_budget(budget), |it| it.check_profile(&profile));
    Ok(first_failure(&[failure, unwritten, unknown, broken]))
}

fn write_results(arguments: &Arguments, profile: &Profile, output_is_taken: bool) -> io::Result<()> {
    // A mistyped name must not cost an earlier profile.
    if arguments.method.is_some() && profile.method.is_none() {
        return Ok(());
    }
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
