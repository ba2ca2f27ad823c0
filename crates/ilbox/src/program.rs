//! Reading a program, checking it and running it.

use std::io::Read;
use std::path::{Path, PathBuf};

use ilbox_tools::{Loaded, with_kept_output};

use crate::{Diagnostic, Error, Options, Run, Streams};

/// A program that has been read. Its types and methods are verified when a run first uses them, or all at
/// once by [`Program::check`]. It is cheap to clone, and every run starts afresh.
#[derive(Clone, Debug)]
pub struct Program {
    pub(crate) loaded: Loaded,
}

impl Program {
    /// Assembles ILAsm text.
    ///
    /// # Errors
    /// With a diagnostic for each mistake in the text.
    pub fn assemble(text: &str) -> Result<Self, Error> {
        Self::read("program.il", text.as_bytes())
    }

    /// Reads a file of ILAsm text, or a compiled assembly with the PDB that is beside it or embedded. It never builds
    /// or runs anything, so the file need not be trusted.
    ///
    /// # Errors
    /// If the file cannot be read, has mistakes, or is source, which [`Self::build`] takes.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        Loaded::open(path.as_ref()).map(|loaded| Self { loaded })
    }

    /// Builds a `.cs` file, a project or a project's folder in Release, with the installed .NET SDK. The result is kept
    /// in the user's cache folder, or in `ILBOX_CACHE`, and is used again until the source changes.
    ///
    /// **It trusts the source, as `dotnet run` does.** A build can run any code, and the program runs on .NET's own
    /// library whatever [`Options::dotnet`] says.
    ///
    /// ```no_run
    /// use ilbox::Program;
    ///
    /// let path = "app.cs";
    /// let program = if Program::is_source(path) { Program::build(path) } else { Program::open(path) }?;
    /// println!("{}", program.run(&ilbox::Options::default()).statistics);
    /// # Ok::<(), ilbox::Error>(())
    /// ```
    ///
    /// # Errors
    /// With the compiler's errors in the message, or if there is no SDK, or a folder has no project or several.
    pub fn build(path: impl AsRef<Path>) -> Result<Self, Error> {
        Loaded::build(path.as_ref()).map(|loaded| Self { loaded })
    }

    /// Whether a path is for [`Self::build`]: a folder, or a name that ends in `.cs`, `.csproj`, `.fsproj` or `.vbproj`.
    /// A solution counts too, though building it is refused.
    pub fn is_source(path: impl AsRef<Path>) -> bool {
        Loaded::is_source(path.as_ref())
    }

    /// The files that [`Self::build`] made it from, with those of referenced projects. Any other program has none.
    pub fn built_from(&self) -> Vec<PathBuf> {
        self.loaded.built_from()
    }

    /// The warnings of [`Self::build`], as the compiler gave them, even if that was in an earlier process.
    pub fn build_warnings(&self) -> &[String] {
        self.loaded.build_warnings()
    }

    /// Reads what a file would hold. Messages call it `name`.
    ///
    /// # Errors
    /// If it cannot be read, or has mistakes.
    pub fn read(name: &str, contents: impl Read) -> Result<Self, Error> {
        Loaded::read(name, None, contents).map(|loaded| Self { loaded })
    }

    /// The same program on the class library that [`Options::dotnet`] asks for, as [`Self::check`],
    /// [`Self::warnings`], [`Self::layout`] and [`Self::layouts`] will see it. Whatever takes options follows those.
    ///
    /// ```no_run
    /// let mut options = ilbox::Options::default();
    /// options.dotnet = true;
    /// ilbox::Program::open("app.dll")?.on_library(&options)?.check()?;
    /// # Ok::<(), ilbox::Error>(())
    /// ```
    ///
    /// # Errors
    /// If .NET 10 is asked for, and is not installed, or gen 0 is given a size and the collector has none.
    pub fn on_library(&self, options: &Options) -> Result<Self, Error> {
        self.loaded.on_library(options).map(|loaded| Self { loaded })
    }

    /// For a compiled assembly that has no source lines to show, a sentence that says why.
    pub fn why_no_lines(&self) -> Option<String> {
        self.loaded.why_no_lines()
    }

    /// Loads every type and verifies every method, without running anything.
    ///
    /// # Errors
    /// With a diagnostic for each fault, and for each thing that the program needs and ilbox lacks.
    pub fn check(&self) -> Result<(), Error> {
        self.loaded.check()
    }

    /// What is valid in IL text but probably not meant, such as a `Finalize` that is not virtual.
    pub fn warnings(&self) -> Vec<Diagnostic> {
        self.loaded.warnings()
    }

    /// ILAsm text that assembles to the same program.
    pub fn disassemble(&self) -> String {
        self.loaded.disassemble()
    }

    /// The register bytecode that each method is lowered to. It is for reading, and its form may change.
    /// Where [`Self::on_library`] would fail, the text is that error.
    pub fn bytecode(&self, options: &Options) -> String {
        self.loaded.bytecode(options)
    }

    /// Each method's machine code beside its IL, as it is compiled before anything has run. It is for reading: its form
    /// may change, and its addresses differ from call to call.
    ///
    /// # Errors
    /// Where Cranelift has no back end, in a build without the feature `jit`, and where [`Self::on_library`] would
    /// fail.
    pub fn machine_code(&self, options: &Options) -> Result<String, Error> {
        self.loaded.machine_code(options)
    }

    /// Runs the program with no input, and keeps what it writes.
    pub fn run(&self, options: &Options) -> Run {
        with_kept_output(|streams| self.run_with(options, streams), |run| run)
    }

    /// Runs the program on the caller's streams.
    pub fn run_with(&self, options: &Options, streams: Streams<'_>) -> Run {
        ilbox_tools::run(&self.loaded, options, streams)
    }
}
