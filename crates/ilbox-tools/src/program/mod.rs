//! Loading a program, and what can be asked of it without running it.

mod assembly;
mod diagnoser;
mod lines;
mod source;

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use ilbox_asm::MAX_SOURCE_BYTES;
use ilbox_dotnet::{Assemblies, Installation};
use ilbox_il::Module;
use ilbox_types::TypeSystem;

use crate::diagnostic::Refusal;
use crate::text::printable;
use crate::{Diagnostic, Error, ErrorKind, Options};
pub(crate) use diagnoser::Diagnoser;
use lines::Lines;
pub(crate) use source::Source;

/// A module, and the source that it came from. The public `Program` wraps it, and has the documentation.
#[derive(Clone, Debug)]
pub struct Loaded {
    pub(crate) module: Arc<Module>,
    pub(crate) source: Arc<Source>,
    pub(crate) assemblies: Assemblies,
}

impl Loaded {
    /// Reads a file.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let name = path.display().to_string();
        Self::read(&name, Some(path), File::open(path).map_err(|error| unreadable(&name, &error))?)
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
        let assemblies = Assemblies::beside(path);
        if ilbox_pe::format(&bytes).is_some() {
            let (module, files) = assembly::read(name, path, &bytes)?;
            return Ok(Self {
                module: Arc::new(module),
                source: Arc::new(Source::of_assembly(name, files)),
                assemblies,
            });
        }
        let lines = Lines::decode(&bytes);
        let assembled = ilbox_asm::assemble(&lines.text);
        let source = Source::of_text(name, lines);
        match assembled {
            Ok(module) => Ok(Self { module: Arc::new(module), source: Arc::new(source), assemblies }),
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

    /// The same program, on the class library that the options ask for.
    pub fn on_library(&self, options: &Options) -> Result<Self, Error> {
        if !options.dotnet {
            return Ok(self.clone());
        }
        let installation =
            Installation::find().map_err(|error| Error::new(ErrorKind::Refused, error.to_string()))?;
        let assemblies = Assemblies::on_dotnet(self.assemblies.program(), installation);
        Ok(Self {
            assemblies: assemblies.map_err(|why| Error::new(ErrorKind::Refused, why))?,
            ..self.clone()
        })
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
        let listing = ilbox_vm::bytecode_listing(self.types(), options.for_vm().lowering);
        listing.lines().map(|line| printable(line) + "\n").collect()
    }
}

fn unreadable(name: &str, error: &std::io::Error) -> Error {
    Error::new(ErrorKind::Io(error.kind()), format!("cannot read {name}: {error}"))
}
