//! `ilbox diff`

use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use ilbox::bench::Settings;
use ilbox::diff::{Diff, Kind, MAX_JSON_BYTES, Record};
use ilbox::profile::Request;
use ilbox::{Collector, Error, Options, Program, Streams};
use ilbox_tools::diff::{SharedInput, starts_as_json};
use ilbox_tools::text::printable;

use crate::destination::Destination;
use crate::flags::{File, Running, is_standard_input};
use crate::{Outcome, signals, terminal};

/// Show what changed between two programs, or two saved profiles or benchmarks
#[derive(clap::Args)]
#[command(after_help = "\
Each side is a program, or the JSON of `profile` or `bench`. Beside JSON, a program is profiled or benchmarked to match.
Two programs are profiled, unless one has only benchmarks. Both get the same input, and their output is thrown away.

Examples:
  ilbox diff old/app.dll new/app.dll
  ilbox diff old/app.cs new/app.cs --method Parse
  ilbox diff before.json app.cs --markdown
  ilbox diff old/app.dll new/app.dll --bench --filter '*Parse*'

Exit status: 0 whatever changed, 2 for a wrong call, a refused program or a file that cannot be compared,
and 134 if a program does not finish.")]
pub struct Arguments {
    /// A program or a saved JSON file, or - for standard input
    old: PathBuf,
    /// The same, after the change
    new: PathBuf,
    /// Compare the lines of one warm call of this method, in place of a run of Main
    #[arg(long, value_name = "METHOD", conflicts_with_all = ["bench", "filters"])]
    method: Option<String>,
    /// Compare what a call of each benchmark allocates, in place of the lines of a run
    #[arg(long)]
    bench: bool,
    /// Compare only the benchmarks that match, such as '*Parse*'; may be repeated, and implies --bench
    #[arg(long = "filter", value_name = "PATTERN")]
    filters: Vec<String>,
    /// List this many changes
    #[arg(long, value_name = "N", default_value_t = Diff::DEFAULT_ROWS)]
    top: usize,
    /// Print Markdown for a pull request, in place of the table
    #[arg(long)]
    markdown: bool,
    /// Write every change as JSON to a file, or in place of the table for -
    #[arg(long, value_name = "PATH")]
    json: Option<Destination>,
    #[command(flatten)]
    running: Running,
}

enum Side {
    Saved(Record),
    /// With what the report calls it.
    Program(String, Program),
}

pub fn main(arguments: &Arguments) -> Outcome {
    let output_is_taken = arguments.json.as_ref().is_some_and(Destination::is_standard_output);
    if arguments.markdown && output_is_taken {
        return Err(wrong_call("--markdown and --json - would both go to standard output"));
    }
    if is_standard_input(&arguments.old) && is_standard_input(&arguments.new) {
        return Err(wrong_call("only one side can come from standard input"));
    }
    let options = arguments.running.options()?;
    let open = |path| Side::open(path, arguments.json.as_ref(), &options);
    let sides = [open(&arguments.old)?, open(&arguments.new)?];
    if sides.iter().all(|side| side.saved().is_some())
        && (options != Options::default() || arguments.method.is_some())
    {
        terminal::note("note: Both sides are saved, so --method and the flags for running have no effect.");
    }
    let [old, new] = match kind(arguments, &options, &sides)? {
        Kind::Bench => benchmarks(arguments, &options, sides)?,
        _ => profiles(arguments, &options, sides)?,
    };
    let diff = Diff::between(&old, &new)?;

    // The table comes first, so that a path that cannot be written does not lose the comparison.
    let printed = match arguments.markdown {
        _ if output_is_taken => Ok(()),
        true => terminal::print(diff.markdown(arguments.top)),
        false => terminal::print(diff.table(arguments.top)),
    };
    let json = arguments.json.as_ref().map_or(Ok(()), |destination| destination.write(&diff.json()));
    Ok(json.and(printed).map(|()| 0)?)
}

fn wrong_call(message: &str) -> Error {
    io::Error::new(io::ErrorKind::InvalidInput, message).into()
}

impl Side {
    fn open(path: &Path, json: Option<&Destination>, options: &Options) -> Result<Self, Error> {
        let (name, file) = (path.display().to_string(), File::from(path.to_owned()));
        file.check_destinations(json)?;
        let has_extension = |wanted| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(wanted));
        if is_standard_input(path) {
            Self::read("<stdin>", Ok(io::stdin()), options)
        } else if has_extension("json") {
            Record::open(path).map(Self::Saved)
        } else if path.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir()) {
            Self::read(&name, std::fs::File::open(path), options)
        } else if !has_extension("cs") && start_of(path).is_ok_and(|start| starts_as_json(&start)) {
            Record::open(path).map(Self::Saved)
        } else {
            Ok(Self::Program(name, file.load_for_lines(options)?))
        }
    }

    /// For a pipe, which can be read only once.
    fn read(name: &str, stream: io::Result<impl Read>, options: &Options) -> Result<Self, Error> {
        let mut bytes = Vec::new();
        let read = stream.and_then(|it| it.take(MAX_JSON_BYTES + 1).read_to_end(&mut bytes));
        read.map_err(|error| io::Error::new(error.kind(), format!("cannot read {name}: {error}")))?;
        if starts_as_json(&bytes) {
            return Record::read(name, &bytes[..]).map(Self::Saved);
        }
        if options.dotnet {
            signals::explain_wild_accesses();
        }
        Ok(Self::Program(name.to_owned(), Program::read(name, &bytes[..])?))
    }

    fn saved(&self) -> Option<&Record> {
        match self {
            Self::Saved(record) => Some(record),
            Self::Program(..) => None,
        }
    }

    /// Its record, for which a program is given to `measure`.
    fn record(self, measure: impl FnOnce(&str, &Program) -> Result<Record, Error>) -> Result<Record, Error> {
        match self {
            Self::Saved(record) => Ok(record),
            Self::Program(name, program) => measure(&name, &program).inspect_err(|_| {
                terminal::note(format!(
                    "note: {} could not be measured, so nothing is compared.",
                    printable(&name)
                ));
            }),
        }
    }
}

fn start_of(path: &Path) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    std::fs::File::open(path)?.take(1024).read_to_end(&mut start).map(|_| start)
}

fn kind(arguments: &Arguments, options: &Options, sides: &[Side; 2]) -> Result<Kind, Error> {
    let asks_for_bench = arguments.bench || !arguments.filters.is_empty();
    let is_for_benchmarks =
        |side: &Side| matches!(side, Side::Program(_, program) if program.is_for_benchmarks());
    match sides.iter().find_map(Side::saved).map(Record::kind) {
        Some(Kind::Profile) if asks_for_bench => Err(wrong_call(
            "--bench and --filter are for benchmarks, and the saved file is from `ilbox profile`",
        )),
        Some(Kind::Bench) if arguments.method.is_some() => Err(wrong_call(
            "--method is for a profile, and the saved file is from `ilbox bench`; use --filter",
        )),
        Some(kind) => Ok(kind),
        None if arguments.method.is_some() => Ok(Kind::Profile),
        None if asks_for_bench => Ok(Kind::Bench),
        None if options.entry.is_none() && sides.iter().any(is_for_benchmarks) => {
            terminal::note(
                "note: Benchmarks are compared, as a side has no Main, or one that runs BenchmarkDotNet.",
            );
            Ok(Kind::Bench)
        }
        None => Ok(Kind::Profile),
    }
}

fn profiles(arguments: &Arguments, options: &Options, [old, new]: [Side; 2]) -> Result<[Record; 2], Error> {
    let saved_method = || [&old, &new].into_iter().find_map(|side| side.saved()?.method().map(str::to_owned));
    let mut request = Request::default();
    request.method = arguments.method.clone().or_else(saved_method);
    let mut stdin = io::stdin().lock();
    let (mut input, mut outputs) = (SharedInput::new(&mut stdin), Vec::new());
    let mut measure = |name: &str, program: &Program, other: Option<&Record>| {
        other.inspect(|other| other.align_profile(&mut request));
        let [mut output, mut errors] = <[Digest; 2]>::default();
        let spinner = terminal::spinner("profiling");
        spinner.set_message(printable(name).into_owned());
        let streams = Streams::new(input.rewound(), &mut output, &mut errors);
        let profiled = program.profile_with(options, &request, streams);
        spinner.finish_and_clear();
        terminal::notes(&profiled.run.notes);
        profiled.run.outcome?;
        outputs.push([output, errors].map(|it| it.0.finish()));
        Record::of_profile(name, &profiled.profile)
    };
    let records = in_turn([old, new], &mut measure)?;
    terminal::notes(input.note().as_slice());
    if matches!(outputs[..], [old, new] if old != new) {
        terminal::note("note: The two programs do not print the same. `ilbox run` shows their output.");
    }
    Ok(records)
}

fn benchmarks(arguments: &Arguments, options: &Options, sides: [Side; 2]) -> Result<[Record; 2], Error> {
    if options.entry.is_some() || !options.arguments.is_empty() {
        return Err(wrong_call("--entry and ARGS are for a run of Main, and these are benchmarks"));
    }
    let mut settings = Settings::default();
    (settings.time, settings.keep_going) = (Duration::ZERO, true);
    settings.filters = arguments.filters.clone();
    if arguments.running.gen0_size.is_none() && options.collector == Collector::Generational {
        settings.gen0_sizes = sides.iter().filter_map(Side::saved).flat_map(Record::gen0_sizes).collect();
    }
    let measure = |name: &str, program: &Program, other: Option<&Record>| {
        let (spinner, mut settings) = (terminal::spinner("counting"), settings.clone());
        other.inspect(|other| other.align_bench(&mut settings));
        let comparison = program.bench_with(options, &settings, |done, total| {
            spinner.set_message(format!("{}: {done} of {total} done", printable(name)));
        });
        spinner.finish_and_clear();
        Record::of_bench(name, &comparison?)
    };
    let ([mut old, mut new], filters) = (sides, &settings.filters);
    let is_left = |side: &mut Side| match side {
        Side::Saved(record) => record.filter(filters),
        Side::Program(..) => true,
    };
    if !filters.is_empty() && [&mut old, &mut new].map(is_left) == [false; 2] {
        return Err(wrong_call(&format!("no benchmark matches `{}`", filters.join("` or `"))));
    }
    in_turn([old, new], measure)
}

/// `measure` is given each program, and the other side's record if there is one yet.
fn in_turn(
    [old, new]: [Side; 2],
    mut measure: impl FnMut(&str, &Program, Option<&Record>) -> Result<Record, Error>,
) -> Result<[Record; 2], Error> {
    let old = old.record(|name, program| measure(name, program, new.saved()))?;
    let new = new.record(|name, program| measure(name, program, Some(&old)))?;
    Ok([old, new])
}

/// Takes a program's output, and keeps only enough to tell it from another's.
#[derive(Default)]
struct Digest(DefaultHasher);

impl Write for Digest {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // A hasher need not give the same for the same bytes in other pieces.
        bytes.iter().for_each(|&byte| self.0.write_u8(byte));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
