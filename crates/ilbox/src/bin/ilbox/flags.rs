//! The arguments that several subcommands share.

use std::cell::OnceCell;
use std::io;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgMatches, Args, Command, FromArgMatches, ValueEnum};
use ilbox::{Clock, Collector, Error, Jit, Options, Program};
use ilbox_tools::text::{parse_size, printable};

use crate::destination::Destination;
use crate::identity::Identity;
use crate::{signals, terminal};

pub struct File {
    path: PathBuf,
    /// Source is built once, though the check of destinations may need it before the command does.
    built: OnceCell<Result<Program, Error>>,
}

#[derive(Args)]
struct FileArgument {
    /// A .cs file, a project or its folder, a compiled assembly, ILAsm text, or - for standard input
    #[arg(value_name = "FILE")]
    path: PathBuf,
}

impl From<PathBuf> for File {
    fn from(path: PathBuf) -> Self {
        Self { path, built: OnceCell::new() }
    }
}

impl Args for File {
    fn augment_args(command: Command) -> Command {
        FileArgument::augment_args(command)
    }

    fn augment_args_for_update(command: Command) -> Command {
        FileArgument::augment_args_for_update(command)
    }
}

/// clap cannot make one flag's need of another depend on the file. The file comes first in each command, so the flags of
/// [`Library`] have yet to be taken from the matches.
impl FromArgMatches for File {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let file = Self::from(FileArgument::from_arg_matches(matches)?.path);
        let is_virtual = matches!(matches.try_get_one("clock"), Ok(Some(ClockName::Virtual)));
        if is_virtual && matches!(matches.try_get_one("dotnet"), Ok(Some(false))) && !file.is_source() {
            let message = "--dotnet is required for --clock virtual, unless FILE is source";
            return Err(clap::Error::raw(clap::error::ErrorKind::MissingRequiredArgument, message));
        }
        Ok(file)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|file| *self = file)
    }
}

pub fn is_standard_input(path: &Path) -> bool {
    path.as_os_str() == "-"
}

impl File {
    fn is_source(&self) -> bool {
        !is_standard_input(&self.path) && Program::is_source(&self.path)
    }

    fn built(&self) -> &Result<Program, Error> {
        self.built.get_or_init(|| {
            // It comes first, since the build is trusted too, and may take a while.
            if self.path.exists() {
                let name = self.path.to_string_lossy();
                let name = printable(&name);
                terminal::note(format!(
                    "note: {name} is source, which implies --dotnet: it is trusted, as by `dotnet run`"
                ));
            }
            Program::build(&self.path)
        })
    }

    /// The program, on the class library that the options ask for. Source is always on .NET's.
    pub fn load(&self, options: &Options) -> Result<Program, Error> {
        let program = if is_standard_input(&self.path) {
            Program::read("<stdin>", io::stdin())
        } else if self.is_source() {
            self.built().clone()
        } else {
            Program::open(&self.path)
        };
        program?.on_library(options)
    }

    /// Refuses to write a result over the program, its source or a PDB, or two results to one place.
    pub fn check_destinations<'a>(
        &self,
        destinations: impl IntoIterator<Item = &'a Destination>,
    ) -> io::Result<()> {
        let program = match is_standard_input(&self.path) {
            true => Identity::of_stream(io::stdin()),
            false => Identity::of_path(&self.path),
        };
        let destinations: Vec<_> = destinations.into_iter().collect();
        Destination::check_all(destinations.iter().copied(), program)?;
        // Only a build tells which files are source. If it fails, `load` says so before anything is written.
        if self.is_source()
            && !destinations.is_empty()
            && let Ok(program) = self.built()
        {
            return Destination::check_against(
                destinations,
                &program.built_from(),
                "the program is built from it",
            );
        }
        Ok(())
    }

    /// For a command that runs it.
    pub fn load_to_run(&self, options: &Options) -> Result<Program, Error> {
        let program = self.load(options)?;
        if options.dotnet || self.is_source() {
            signals::explain_wild_accesses();
        }
        Ok(program)
    }

    /// For a command that runs it, and whose answer is about lines.
    pub fn load_for_lines(&self, options: &Options) -> Result<Program, Error> {
        let program = self.load_to_run(options)?;
        if let Some(reason) = program.why_no_lines() {
            terminal::note(format!("note: {reason}"));
        }
        Ok(program)
    }
}

/// Taken by whatever takes a program.
#[derive(Args)]
pub struct Library {
    /// Use the class library of the installed .NET 10, and trust the program as .NET does: its unsafe code runs
    /// and can crash or corrupt ilbox, and its files and environment are real. Source implies it
    #[arg(long)]
    dotnet: bool,
    /// The time that the program is told [default: virtual with --dotnet, and else real]
    #[arg(long, value_enum)]
    clock: Option<ClockName>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum ClockName {
    Virtual,
    Real,
}

impl Library {
    pub fn options(&self) -> Options {
        let mut options = Options::default();
        options.dotnet = self.dotnet;
        options.clock = if self.clock == Some(ClockName::Real) { Clock::Real } else { Clock::Virtual };
        options
    }
}

/// Taken by whatever runs a program.
#[derive(Args)]
#[command(next_help_heading = "Running")]
pub struct Running {
    /// Bytes allocated between collections: 65536, 64K, 4MiB [default: 4MiB]
    #[arg(long, value_name = "SIZE", value_parser = parse_size)]
    pub gen0_size: Option<u64>,
    /// The most bytes that objects may take; for the other collectors the size of the heap, which from 4GiB up
    /// grows as it is needed [default: 4GiB]
    #[arg(long, value_name = "SIZE", value_parser = parse_size)]
    heap_limit: Option<u64>,
    /// Stop after this many calls and backward branches
    #[arg(long, value_name = "N")]
    max_steps: Option<u64>,
    #[command(flatten)]
    switches: Switches,
    #[command(flatten)]
    entry: Entry,
}

/// Where a run starts.
#[derive(Args)]
#[command(next_help_heading = "Running")]
pub struct Entry {
    /// Start at this static method, such as Main or Program::Main
    #[arg(long, value_name = "METHOD")]
    entry: Option<String>,
    /// What Main receives
    #[arg(last = true, value_name = "ARGS")]
    arguments: Vec<String>,
}

impl Entry {
    pub fn apply(&self, options: &mut Options) {
        (options.entry, options.arguments) = (self.entry.clone(), self.arguments.clone());
    }
}

impl Running {
    pub fn options(&self) -> Result<Options, Error> {
        let mut options = self.switches.options(self.heap_limit, self.max_steps);
        ilbox_tools::check_gen0_size(options.collector, self.gen0_size.is_some())?;
        options.gen0_size = self.gen0_size.unwrap_or(options.gen0_size);
        self.entry.apply(&mut options);
        Ok(options)
    }
}

#[derive(Args)]
pub struct Switches {
    /// What collects the garbage
    #[arg(long, value_name = "NAME", value_parser = collector(), default_value_t)]
    collector: Collector,
    /// Count the generational collector's copy reserve and gaps towards --heap-limit, as for the others
    #[arg(long)]
    count_reserve: bool,
    /// Collect gen 0 at every allocation, gen 1 at every 8th and gen 2 at every 64th
    #[arg(long)]
    gc_stress: bool,
    /// Check the heap around every collection
    #[arg(long)]
    verify_heap: bool,
    /// Remove the boxes of named types that .NET removes
    #[arg(long)]
    fold_boxes: bool,
    #[command(flatten)]
    compiling: Compiling,
    #[command(flatten)]
    library: Library,
}

#[derive(Args)]
pub struct Compiling {
    /// Which code is compiled to machine code; it changes nothing but time
    #[arg(long, value_enum, value_name = "WHICH", default_value = "hot")]
    jit: JitName,
    /// With --jit hot, interpret a method or a loop so many times first
    #[arg(long, value_name = "N", default_value_t = Options::default().hot_after)]
    hot_after: u32,
}

#[derive(Clone, Copy, ValueEnum)]
enum JitName {
    /// What runs often
    Hot,
    /// Nothing
    Off,
    /// Every method, at its first call
    All,
}

impl Compiling {
    pub fn apply(&self, options: &mut Options) {
        options.hot_after = self.hot_after;
        options.jit = match self.jit {
            JitName::Hot => Jit::Hot,
            JitName::Off => Jit::Off,
            JitName::All => Jit::All,
        };
    }
}

impl Switches {
    pub fn options(&self, heap_limit: Option<u64>, max_steps: Option<u64>) -> Options {
        let mut options = self.library.options();
        options.heap_limit = heap_limit.unwrap_or(options.heap_limit);
        (options.max_steps, options.fold_boxes) = (max_steps, self.fold_boxes);
        (options.collector, options.count_reserve) = (self.collector, self.count_reserve);
        (options.gc_stress, options.verify_heap) = (self.gc_stress, self.verify_heap);
        self.compiling.apply(&mut options);
        options
    }
}

pub fn collector() -> impl TypedValueParser<Value = Collector> {
    let names = Collector::BUILT_IN.iter().map(|collector| collector.name());
    PossibleValuesParser::new(names).map(|name| Collector::named(&name).unwrap_or_default())
}
