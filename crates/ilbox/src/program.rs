//! Loading a program, and what can be asked of it without running it.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use ilbox_asm::MAX_SOURCE_BYTES;
use ilbox_il::Module;
use ilbox_report::text::printable;

use crate::lines::Lines;
use crate::source::Source;
use crate::{Error, ErrorKind, Options, assembly};

/// A program that has been read. Its types and methods are verified when a run first uses them, or all at
/// once by [`Program::check`]. It is cheap to clone, and every run starts afresh.
#[derive(Clone, Debug)]
pub struct Program {
    pub(crate) module: Arc<Module>,
    pub(crate) source: Arc<Source>,
}

impl Program {
    /// Assembles ILAsm text.
    ///
    /// # Errors
    /// With a diagnostic for each mistake in the text.
    pub fn assemble(text: &str) -> Result<Self, Error> {
        Self::read("program.il", text.as_bytes())
    }

    /// Reads a file of ILAsm text, or a compiled assembly with the PDB that is beside it or embedded.
    ///
    /// # Errors
    /// If the file cannot be read, or has mistakes.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let name = path.as_ref().display().to_string();
        Self::load(&name, Some(path.as_ref()), File::open(&path).map_err(|error| unreadable(&name, &error))?)
    }

    /// Reads what a file would hold. Messages call it `name`.
    ///
    /// # Errors
    /// If it cannot be read, or has mistakes.
    pub fn read(name: &str, contents: impl Read) -> Result<Self, Error> {
        Self::load(name, None, contents)
    }

    fn load(name: &str, path: Option<&Path>, contents: impl Read) -> Result<Self, Error> {
        let mut bytes = Vec::new();
        contents
            .take(MAX_SOURCE_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| unreadable(name, &error))?;
        if bytes.len() > MAX_SOURCE_BYTES {
            let limit = MAX_SOURCE_BYTES >> 20;
            return Err(Error::new(
                ErrorKind::Refused,
                format!("{name} is past the limit of {limit} MiB for a file"),
            ));
        }
        if ilbox_pe::format(&bytes).is_some() {
            let (module, files) = assembly::read(name, path, &bytes)?;
            return Ok(Self { module: Arc::new(module), source: Arc::new(Source::of_assembly(name, files)) });
        }
        let lines = Lines::decode(&bytes);
        let assembled = ilbox_asm::assemble(&lines.text);
        let source = Source::of_text(name, lines);
        match assembled {
            Ok(module) => Ok(Self { module: Arc::new(module), source: Arc::new(source) }),
            Err(errors) => {
                let diagnose = |error: &ilbox_asm::AsmError| {
                    source.diagnostic(error.to_string(), error.help(), error.position)
                };
                Err(Error::refused(errors.iter().map(diagnose).collect()))
            }
        }
    }

    /// For a compiled assembly that has no source lines to show, a sentence that says why.
    pub fn why_no_lines(&self) -> Option<String> {
        let name = printable(&self.source.name);
        self.source.pdb_error.map(|reason| format!("{name} has no source lines: {reason}"))
    }

    /// Loads every type and verifies every method, without running anything.
    ///
    /// # Errors
    /// With a diagnostic for each fault.
    pub fn check(&self) -> Result<(), Error> {
        let findings = ilbox_vm::check(self.module.clone());
        if findings.is_empty() {
            return Ok(());
        }
        Err(Error::refused(findings.into_iter().map(|finding| self.source.finding(finding)).collect()))
    }

    /// ILAsm text that assembles to the same program.
    pub fn disassemble(&self) -> String {
        ilbox_asm::disassemble(&self.module)
    }

    /// The register bytecode that each method is lowered to. It is for reading, and its form may change.
    pub fn bytecode(&self, options: &Options) -> String {
        let listing = ilbox_vm::bytecode_listing(self.module.clone(), options.for_vm().lowering);
        listing.lines().map(|line| printable(line) + "\n").collect()
    }
}

fn unreadable(name: &str, error: &std::io::Error) -> Error {
    Error::new(ErrorKind::Io(error.kind()), format!("cannot read {name}: {error}"))
}
