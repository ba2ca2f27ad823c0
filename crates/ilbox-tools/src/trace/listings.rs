//! Where instructions are, and the listings that show them.
//!
//! An instruction is listed in its file if that is at hand and not too long, and otherwise among the
//! instructions of its method.

use std::path::Path;
use std::sync::Arc;

use ilbox_asm::InstructionPrinter;
use ilbox_il::{Instruction, Module};
use ilbox_types::{MethodId, TypeSystem};
use ilbox_vm::SiteCount;
use rustc_hash::{FxHashMap, FxHashSet};

use super::records::{InstructionRecord, Listing};
use super::words::{clipped, method_name};
use crate::page::embeddable;
use crate::program::{FileId, Source};
use crate::text::clipped_to;

/// The most bytes of JSON for all the listings together.
const MAX_LISTED_BYTES: usize = 4 << 20;
/// A longer file is shown a method at a time.
const MAX_FILE_LINES: usize = 6_000;
const LONGEST_LINE: usize = 1_000;
/// What a line counts for, besides its text: what it allocated.
const LINE_OVERHEAD: usize = 48;

/// What a listing shows.
#[derive(PartialEq, Eq, Hash)]
enum Subject {
    /// The program's IL text, or a file that was compiled.
    File(Option<FileId>),
    Method(String),
}

/// It can serve several runs of one program, which may number their methods differently.
pub(crate) struct Listings {
    source: Arc<Source>,
    pub all: Vec<Listing>,
    /// `None` says that there is no such listing to be had.
    numbers: FxHashMap<Subject, Option<usize>>,
    /// The first file to be shown under each name.
    titles: FxHashMap<String, Option<FileId>>,
    listed_bytes: usize,
    known: FxHashMap<(MethodId, u32), InstructionRecord>,
    printers: FxHashMap<MethodId, InstructionPrinter>,
    /// The listing of each method that has needed one of its own.
    of_methods: FxHashMap<MethodId, Option<usize>>,
}

impl Listings {
    pub fn new(source: Arc<Source>) -> Self {
        let (numbers, titles, known, printers, of_methods) = Default::default();
        Self { source, all: Vec::new(), numbers, titles, listed_bytes: 0, known, printers, of_methods }
    }

    /// Forgets the last run's numbers for its methods.
    pub fn begin_run(&mut self) {
        self.known.clear();
        self.printers.clear();
        self.of_methods.clear();
    }

    /// The program's instruction that answers for a site: its own, or the call that led into the library.
    pub fn of_site(&mut self, types: &mut TypeSystem, count: &SiteCount) -> InstructionRecord {
        let caller = count.callers.as_ref().and_then(|callers| callers.last().copied());
        let (method, instruction) = caller.unwrap_or((count.site.method, count.site.instruction));
        self.instruction(types, method, instruction)
    }

    pub fn instruction(&mut self, types: &mut TypeSystem, method: MethodId, index: u32) -> InstructionRecord {
        if let Some(known) = self.known.get(&(method, index)) {
            return known.clone();
        }
        let def = types.method(method).def.clone();
        let printer = self.printers.entry(method).or_insert_with(|| InstructionPrinter::new(def.clone()));
        let mut record = InstructionRecord {
            method: method_name(types, method),
            text: clipped(&printer.text(index as usize)),
            ..InstructionRecord::default()
        };
        let instruction = def.body.as_ref().and_then(|body| body.instructions.get(index as usize));
        if let Some(instruction) = instruction {
            if !is_in_library(types, method) {
                self.locate(instruction, types.assembly_name(types.method(method).owner), &mut record);
            }
            if record.listed_at.is_none() {
                let listing = self.method_listing(types, method, &record.method);
                record.listed_at = listing.map(|listing| (listing, index as usize));
            }
        }
        self.known.insert((method, index), record.clone());
        record
    }

    /// Lists the program's files that no step and no allocation has led to.
    pub fn add_other_files(&mut self, module: &Module) {
        let bodies =
            module.types.iter().flat_map(|def| &def.methods).filter_map(|method| method.body.as_ref());
        let is_placed = |it: &&Instruction| it.position.line > 0 || it.source.is_some();
        for instruction in bodies.filter_map(|body| body.instructions.iter().find(is_placed)) {
            self.locate(instruction, module.assembly.as_deref(), &mut InstructionRecord::default());
        }
    }

    /// How many files are not at hand, or are too long.
    pub fn unlisted_files(&self) -> usize {
        self.numbers.iter().filter(|it| matches!(it, (Subject::File(_), None))).count()
    }

    fn locate(&mut self, instruction: &Instruction, assembly: Option<&str>, record: &mut InstructionRecord) {
        let (position, compiled_from) = (instruction.position, instruction.source.as_ref());
        let Some((file, line)) = self.source.place(position, compiled_from) else { return };
        // The folder is left out, so that a recording does not depend on where the program lies.
        let mut title = clipped(&Path::new(&file).file_name().unwrap_or_default().to_string_lossy());
        let origin = compiled_from.filter(|_| position.line == 0);
        let id = origin.map(|origin| FileId::of(&origin.file));
        if *self.titles.entry(title.clone()).or_insert_with(|| id.clone()) != id {
            title = clipped(&format!("[{}]{title}", assembly.unwrap_or_default()));
        }
        if position.line > 0 {
            record.line_name = Some(format!("line {line}"));
        } else {
            record.line_name = Some(format!("{title}:{line}"));
            record.compiled_from = self.source.quote(position, compiled_from);
        }
        let source = self.source.clone();
        let listing = self.listing(Subject::File(id), title, || {
            let compiled = origin.and_then(|origin| source.compiled_file(origin));
            let file = if origin.is_some() { compiled.as_deref() } else { source.text.as_ref() }?;
            let text = |line| file.get(line).map(|text| clipped_to(text, LONGEST_LINE));
            let lines: Vec<_> = (1..).map_while(text).take(MAX_FILE_LINES + 1).collect();
            (1..=MAX_FILE_LINES).contains(&lines.len()).then_some(lines)
        });
        let index = (line as usize).wrapping_sub(1);
        record.listed_at =
            listing.filter(|&listing| index < self.all[listing].lines.len()).map(|listing| (listing, index));
    }

    fn method_listing(&mut self, types: &TypeSystem, method: MethodId, title: &str) -> Option<usize> {
        if let Some(&known) = self.of_methods.get(&method) {
            return known;
        }
        let (def, assembly) = (&types.method(method).def, types.assembly_name(types.method(method).owner));
        let key = format!("{assembly:?} {} {:?}", types.method_name(method), def.sig);
        let listing = self.listing(Subject::Method(key), title.to_owned(), || {
            let printer = InstructionPrinter::new(def.clone());
            let instructions = &def.body.as_ref()?.instructions;
            let targets = instructions.iter().flat_map(|instruction| instruction.operand.targets());
            let targets: FxHashSet<_> = targets.map(|&target| target as usize).collect();
            let text = |index| {
                let label = if targets.contains(&index) { format!("L{index}:") } else { String::new() };
                clipped(&format!("{label:<4} {}", printer.text(index)))
            };
            (instructions.len() <= MAX_FILE_LINES).then(|| (0..instructions.len()).map(text).collect())
        });
        *self.of_methods.entry(method).or_insert(listing)
    }

    fn listing(
        &mut self,
        key: Subject,
        title: String,
        lines: impl FnOnce() -> Option<Vec<String>>,
    ) -> Option<usize> {
        let is_file = matches!(key, Subject::File(_));
        *self.numbers.entry(key).or_insert_with(|| {
            let lines = lines()?;
            let size = embeddable(&(&title, &lines)).len() + LINE_OVERHEAD * lines.len();
            (self.listed_bytes + size <= MAX_LISTED_BYTES).then(|| {
                self.listed_bytes += size;
                self.all.push(Listing { title, is_file, lines, ..Listing::default() });
                self.all.len() - 1
            })
        })
    }
}

pub(crate) fn is_in_library(types: &TypeSystem, method: MethodId) -> bool {
    !types.is_user_type(types.method(method).owner)
}
