//! Loading a program, and what can be asked of it without running it.

mod assembly;
mod built;
mod diagnoser;
mod files;
mod libraries;
mod lines;
mod source;
mod waiting;

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use ilbox_asm::MAX_SOURCE_BYTES;
use ilbox_dotnet::system::Journal;
use ilbox_dotnet::{Assemblies, Built};
use ilbox_il::Module;
use ilbox_types::TypeSystem;

use crate::diagnostic::Refusal;
use crate::text::printable;
use crate::{Diagnostic, Error, ErrorKind, Options};
pub(crate) use diagnoser::Diagnoser;
pub(crate) use files::FileId;
use libraries::Libraries;
use lines::Lines;
pub(crate) use source::Source;

/// A module, and the source that it came from. The public `Program` wraps it, and has the documentation.
#[derive(Clone, Debug)]
pub struct Loaded {
    pub(crate) module: Arc<Module>,
    pub(crate) source: Arc<Source>,
    libraries: Arc<Libraries>,
    /// Those of the class library that it is on.
    pub(crate) assemblies: Assemblies,
    /// What its runs share, if they are to act on the system only once.
    journal: Option<Journal>,
    /// If it was built from source. Its assemblies are opened as they are needed, so this keeps them in place.
    built: Option<Arc<Built>>,
}

impl Loaded {
    /// Reads a file. It builds nothing, so it runs none of the file's code.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let name = path.display().to_string();
        let read = File::open(path).map_err(|error| unreadable(&name, &error));
        read.and_then(|file| Self::read(&name, Some(path), file)).map_err(|error| built::explain(path, error))
    }

    /// Reads text or an assembly. If it has a `path`, its PDB and its sources are looked for beside it.
    pub fn read(name: &str, path: Option<&Path>, contents: impl Read) -> Result<Self, Error> {
        let mut bytes = Vec::new();
        contents
            .take(MAX_SOURCE_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| unreadable(name, &error))?;
        if bytes.len() > MAX_SOURCE_BYTES {
            let message = format!("{name} is past the limit of {} MiB for a file", MAX_SOURCE_BYTES >> 20);
            return Err(Error::new(ErrorKind::Refused, message));
        }
        let libraries = Arc::new(Libraries::new(path));
        if ilbox_pe::format(&bytes).is_some() {
            let assembly = assembly::read(name, path, &bytes)?;
            let source = Source::of_assembly(name, assembly.documents, libraries.clone());
            return Ok(Self::new(assembly.module, source, libraries));
        }
        let lines = Lines::decode(&bytes);
        let assembled = ilbox_asm::assemble(&lines.text);
        let source = Source::of_text(name, lines, libraries.clone());
        match assembled {
            Ok(module) => Ok(Self::new(module, source, libraries)),
            Err(errors) => {
                let mut diagnoser = Diagnoser::new(&source);
                let diagnose = |error: &ilbox_asm::AsmError| {
                    diagnoser.refusal(Refusal {
                        help: error.help(),
                        ..Refusal::at(error.position, error.to_string())
                    })
                };
                Err(Error::refused(errors.iter().map(diagnose).collect()))
            }
        }
    }

    fn new(module: Module, source: Source, libraries: Arc<Libraries>) -> Self {
        let assemblies = libraries.built_in.clone();
        Self {
            module: module.into(),
            source: source.into(),
            libraries,
            assemblies,
            journal: None,
            built: None,
        }
    }

    /// The same program, on the class library that the options ask for. It refuses options that disagree.
    pub fn on_library(&self, options: &Options) -> Result<Self, Error> {
        crate::check_gen0_size(options.collector, options.gen0_size != Options::default().gen0_size)?;
        let assemblies =
            if self.is_trusted(options) { self.libraries.dotnet()? } else { &self.libraries.built_in };
        Ok(Self { assemblies: assemblies.clone(), ..self.clone() })
    }

    /// Whether it runs on .NET's library under these options. Ask this, and not [`Options::dotnet`].
    pub(crate) fn is_trusted(&self, options: &Options) -> bool {
        options.dotnet || self.built.is_some()
    }

    /// The same program, whose later runs replay what the system told the earlier ones.
    pub(crate) fn replaying(self) -> Self {
        Self { journal: Some(Journal::default()), ..self }
    }

    /// The same program, with more in its module.
    pub(crate) fn with_module(&self, module: Module) -> Self {
        Self { module: module.into(), ..self.clone() }
    }

    /// Gives a VM the program's assemblies and its journal.
    pub(crate) fn completing(&self, options: ilbox_vm::Options) -> ilbox_vm::Options {
        ilbox_vm::Options { assemblies: self.assemblies.clone(), journal: self.journal.clone(), ..options }
    }

    /// Its types, none of which is loaded yet.
    pub(crate) fn types(&self) -> TypeSystem {
        ilbox_vm::type_system(self.module.clone(), &self.assemblies)
    }

    /// For a compiled assembly that has no source lines to show, a sentence that says why.
    pub fn why_no_lines(&self) -> Option<String> {
        let name = printable(&self.source.name);
        self.source.pdb_error.map(|reason| format!("{name} has no source lines: {reason}"))
    }

    pub(crate) fn refused(&self, refusal: Refusal) -> Error {
        Error::refused(vec![self.source.diagnostic(refusal)])
    }

    /// Loads every type and verifies every method, without running anything.
    pub fn check(&self) -> Result<(), Error> {
        let findings = ilbox_vm::check(self.types());
        if findings.is_empty() {
            return Ok(());
        }
        let mut diagnoser = Diagnoser::new(&self.source);
        Err(Error::refused(findings.into_iter().map(|finding| diagnoser.finding(finding)).collect()))
    }

    /// What is valid, but probably not meant.
    pub fn warnings(&self) -> Vec<Diagnostic> {
        let findings = ilbox_vm::warnings(self.types()).into_iter();
        let mut diagnoser = Diagnoser::new(&self.source);
        findings.map(|finding| Diagnostic { is_warning: true, ..diagnoser.finding(finding) }).collect()
    }

    /// ILAsm text that assembles to the same program.
    pub fn disassemble(&self) -> String {
        ilbox_asm::disassemble(&self.module)
    }

    /// The register bytecode that each method is lowered to.
    pub fn bytecode(&self, options: &Options) -> String {
        let listing = self.on_library(options).map_or_else(
            |error| error.to_string(),
            |program| {
                let lowering = ilbox_compile::Options {
                    count_ticks: self.is_trusted(options),
                    ..options.for_vm().lowering
                };
                ilbox_vm::bytecode_listing(program.types(), lowering)
            },
        );
        printable_lines(&listing)
    }

    /// The machine code that each method is compiled to.
    ///
    /// # Errors
    /// If ilbox makes none here.
    pub fn machine_code(&self, options: &Options) -> Result<String, Error> {
        let listing = ilbox_vm::machine_code_listing(self.on_library(options)?.types(), options.for_vm());
        let listing = listing.map_err(|reason| {
            Error::new(ErrorKind::Refused, format!("there is no machine code: {reason}"))
        })?;
        Ok(printable_lines(&listing))
    }
}

fn printable_lines(listing: &str) -> String {
    listing.lines().map(|line| printable(line) + "\n").collect()
}

pub(crate) fn unreadable(name: &str, error: &std::io::Error) -> Error {
    Error::new(ErrorKind::Io(error.kind()), format!("cannot read {name}: {error}"))
}
