//! Call stacks with their lines, in the format of `pprof`.
//!
//! The values are those of a Go heap profile, so that viewers know them. An object's type is a label and not a frame,
//! so that a line's own bytes stay with the line.

mod messages;

use std::io::{self, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use ilbox_types::{MethodId, TypeSystem};
use ilbox_vm::{Location, SiteCount};
use prost::Message;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Amount;
use super::spelt::Spelt;
use super::stacks::{Chain, OUTER_FRAMES, PATHS_RAN_OUT, have_paths_run_out};
use crate::program::Source;
use crate::spelling::Spelling;
use crate::text::printable;

const MAPPING: u64 = 1;

/// Every call stack that allocated, for `pprof` and the viewers that read its format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pprof(messages::Profile);

impl Pprof {
    /// Writes it as `ilbox profile --pprof` does: a gzipped protocol buffer.
    ///
    /// # Errors
    /// Those of the stream.
    pub fn write(&self, out: impl Write) -> io::Result<()> {
        let mut zipped = GzEncoder::new(out, Compression::default());
        zipped.write_all(&self.0.encode_to_vec())?;
        zipped.finish()?.flush()
    }

    /// `alive` goes by the numbers of the `sites`.
    pub(super) fn of(
        types: &TypeSystem,
        sites: &[SiteCount],
        alive: Option<&[Amount]>,
        source: &Source,
        spelling: Spelling,
    ) -> Self {
        let (names, (profile, strings, functions, locations)) =
            (names(types, sites, spelling), Default::default());
        let mut builder = Builder { types, source, names, profile, strings, functions, locations };
        builder.describe(alive.is_some());
        if have_paths_run_out(sites) {
            builder.comment(PATHS_RAN_OUT);
        }
        for (number, site) in sites.iter().enumerate().filter(|(_, site)| site.objects > 0) {
            builder.add_sample(site, alive.map(|alive| alive.get(number).copied().unwrap_or_default()));
        }
        Self(builder.profile)
    }
}

fn names(types: &TypeSystem, sites: &[SiteCount], spelling: Spelling) -> Spelt {
    let sites = || sites.iter().filter(|site| site.objects > 0);
    let allocated: FxHashSet<_> = sites().map(|count| count.site.ty).collect();
    let methods: FxHashSet<_> =
        sites().flat_map(|site| Chain::of(types, site).frames).map(|it| it.0).collect();
    let allocated: Vec<_> = allocated.into_iter().map(|ty| types.type_name(ty)).collect();
    let methods: Vec<_> = methods.into_iter().map(|method| types.written_name(method)).collect();
    Spelt::among(spelling, &allocated, &methods)
}

struct Builder<'a> {
    types: &'a TypeSystem,
    source: &'a Source,
    names: Spelt,
    profile: messages::Profile,
    strings: FxHashMap<String, u64>,
    /// By name, file and first line.
    functions: FxHashMap<[u64; 3], u64>,
    /// By method and instruction. `None` stands for the outer frames of a stack that is cut.
    locations: FxHashMap<Option<(MethodId, u32)>, u64>,
}

impl Builder<'_> {
    fn string(&mut self, text: &str) -> u64 {
        // pprof prints a name to the terminal as it is.
        *self.strings.entry(printable(text).into_owned()).or_insert_with_key(|text| {
            self.profile.string_table.push(text.clone());
            self.profile.string_table.len() as u64 - 1
        })
    }

    fn comment(&mut self, text: &str) {
        let comment = self.string(text);
        self.profile.comment.push(comment);
    }

    fn describe(&mut self, knows_alive: bool) {
        // The format wants this first.
        self.string("");
        for prefix in ["alloc"].into_iter().chain(knows_alive.then_some("inuse")) {
            for (what, unit) in [("objects", "count"), ("space", "bytes")] {
                let (r#type, unit) = (self.string(&format!("{prefix}_{what}")), self.string(unit));
                self.profile.sample_type.push(messages::ValueType { r#type, unit });
            }
        }
        if !knows_alive {
            self.comment("The run stopped where its roots are not known, so there are no inuse values.");
        }
        self.profile.default_sample_type = self.string("alloc_space");
        let filename = self.string(ilbox_dotnet::file_name(&self.source.name));
        // With these set, pprof does not look for symbols of its own.
        let (has_functions, has_filenames, has_line_numbers) = (true, true, true);
        let mapping =
            messages::Mapping { id: MAPPING, filename, has_functions, has_filenames, has_line_numbers };
        self.profile.mapping.push(mapping);
    }

    fn add_sample(&mut self, count: &SiteCount, alive: Option<Amount>) {
        let Chain { frames, is_cut } = Chain::of(self.types, count);
        let frames = frames.into_iter().rev().map(Some).chain(is_cut.then_some(None));
        let location_id = frames.map(|frame| self.location(frame)).collect();
        let alive = alive.into_iter().flat_map(|alive| [alive.count, alive.bytes]);
        let value = [count.objects, count.bytes].into_iter().chain(alive).collect();
        let type_name = self.names.type_name(&self.types.type_name(count.site.ty));
        let label = vec![messages::Label { key: self.string("type"), str: self.string(&type_name) }];
        self.profile.sample.push(messages::Sample { location_id, value, label });
    }

    fn location(&mut self, frame: Option<(MethodId, u32)>) -> u64 {
        if let Some(&known) = self.locations.get(&frame) {
            return known;
        }
        let line = match frame {
            Some((method, instruction)) => self.line(method, instruction),
            None => messages::Line { function_id: self.function(OUTER_FRAMES, "", 0), line: 0 },
        };
        let id = self.profile.location.len() as u64 + 1;
        self.profile.location.push(messages::Location { id, mapping_id: MAPPING, line: vec![line] });
        *self.locations.entry(frame).or_insert(id)
    }

    fn line(&mut self, method: MethodId, instruction: u32) -> messages::Line {
        let place = |instruction| {
            let at = Some(Location::of(self.types, method, instruction)).filter(|at| !at.in_library)?;
            self.source.place(at.position, at.source.as_ref())
        };
        let here =
            Some(instruction).filter(|&it| it != SiteCount::NO_INSTRUCTION).and_then(|it| place(Some(it)));
        let line = here.as_ref().map_or(0, |&(_, line)| line.into());
        // A constructor starts with the initialisers of fields, which may lie in another file.
        let (file, start_line) = match (place(None), here) {
            (Some(start), Some(here)) if start.0 != here.0 => (here.0, 0),
            (start, here) => start.or(here).unwrap_or_default(),
        };
        let name = self.names.method_name(&self.types.written_name(method));
        messages::Line { function_id: self.function(&name, &file, start_line.into()), line }
    }

    fn function(&mut self, name: &str, file: &str, start_line: u64) -> u64 {
        let (name, filename) = (self.string(name), self.string(file));
        *self.functions.entry([name, filename, start_line]).or_insert_with(|| {
            let id = self.profile.function.len() as u64 + 1;
            self.profile.function.push(messages::Function { id, name, filename, start_line });
            id
        })
    }
}
