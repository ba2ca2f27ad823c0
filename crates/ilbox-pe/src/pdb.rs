//! A portable PDB: which line each stretch of IL came from, and what the locals are called.
//!
//! The assembly records a hash of its whole PDB. A file with any other hash is never used, so a stale or damaged
//! PDB gives no lines instead of wrong ones.

use ilbox_il::{Action, Body, Name, SourceLine};
use object::pe::IMAGE_DEBUG_TYPE_CODEVIEW;
use rustc_hash::FxHashMap;
use sha2::{Digest, Sha256};

use crate::bytes::Bytes;
use crate::document::inflate;
use crate::error::{Result, damaged};
use crate::image::PeImage;
use crate::metadata::{Metadata, PDB_ID_BYTES, Streams, streams};
use crate::schema::{Table, Token};
use crate::{Document, MAX_NAME_BYTES, PdbError, ReadError};

const DEBUG_TYPE_EMBEDDED_PDB: u32 = 17;
const DEBUG_TYPE_PDB_CHECKSUM: u32 = 19;
/// A signature, a GUID and an age come before the path in a CodeView entry.
const CODEVIEW_PATH_OFFSET: usize = 24;
const EMBEDDED_SOURCE: u128 = 0x0e8a571b_6926_466e_b4ad_8ab04611f5fe;
const ASYNC_STEPS: u128 = 0x54fd2ac5_e925_401a_9c2a_f94f171072f8;
const HIDDEN_VARIABLE: u32 = 1;

/// From this offset on, the IL belongs to this line. The compiler's own code has none.
#[derive(Clone)]
struct SequencePoint {
    offset: u32,
    line: Option<SourceLine>,
}

#[derive(Default)]
struct MethodSymbols {
    points: Vec<SequencePoint>,
    locals: Vec<(usize, Name)>,
}

impl MethodSymbols {
    fn first_line(&self) -> Option<&SourceLine> {
        self.points.iter().find_map(|point| point.line.as_ref())
    }

    fn line_at(&self, offset: u32) -> Option<&SourceLine> {
        self.points.iter().rev().filter(|point| point.offset <= offset).find_map(|point| point.line.as_ref())
    }
}

/// What a PDB says about each method.
#[derive(Default)]
pub(crate) struct Symbols(FxHashMap<Token, MethodSymbols>);

impl Symbols {
    pub fn first_line(&self, method: Token) -> Option<&SourceLine> {
        self.0.get(&method)?.first_line()
    }

    /// Names a method's locals and gives its instructions, which start at `offsets`, their lines.
    ///
    /// The compiler's own code counts as part of the line before it, as in a .NET stack trace. The exception is
    /// the closure that it allocates on entering a scope, which has nothing to do with what came before.
    pub fn annotate(&self, method: Token, body: &mut Body, offsets: &[u32]) {
        let Some(symbols) = self.0.get(&method) else { return };
        for (slot, name) in &symbols.locals {
            if let Some(local) = body.locals.get_mut(*slot) {
                local.name.get_or_insert_with(|| name.clone());
            }
        }
        let mut points = symbols.points.iter().peekable();
        let mut line = None;
        for (instruction, &offset) in body.instructions.iter_mut().zip(offsets) {
            while let Some(point) = points.next_if(|point| point.offset <= offset) {
                if point.line.is_some() || instruction.opcode.action() == Action::NewObject {
                    line = point.line.as_ref();
                }
            }
            instruction.source = line.cloned();
        }
        let mut next = line.or(symbols.first_line()).cloned();
        for instruction in body.instructions.iter_mut().rev() {
            instruction.source = instruction.source.take().or(next);
            next = instruction.source.clone();
        }
    }
}

/// The symbols, which are empty without a PDB, and its documents or why there is none.
pub(crate) fn load<Pdbs: IntoIterator<Item = Vec<u8>>>(
    image: &PeImage,
    find_pdbs: impl FnOnce(&str) -> Pdbs,
) -> (Symbols, std::result::Result<Vec<Document>, PdbError>) {
    match find(image, find_pdbs) {
        Ok((symbols, documents)) => (symbols, Ok(documents)),
        Err(error) => (Symbols::default(), Err(error)),
    }
}

fn find<Pdbs: IntoIterator<Item = Vec<u8>>>(
    image: &PeImage,
    find_pdbs: impl FnOnce(&str) -> Pdbs,
) -> std::result::Result<(Symbols, Vec<Document>), PdbError> {
    let checksum =
        image.debug_entry(DEBUG_TYPE_PDB_CHECKSUM).and_then(|entry| entry.strip_prefix(b"SHA256\0"));
    let checksum = checksum.ok_or(PdbError::NotMade)?;
    let matches = |pdb: &Vec<u8>| hash(pdb).is_some_and(|hash| hash == checksum);
    let pdb = match image.debug_entry(DEBUG_TYPE_EMBEDDED_PDB) {
        Some(entry) => embedded_pdb(entry).filter(matches),
        None => {
            let mut candidates = find_pdbs(recorded_path(image).unwrap_or_default()).into_iter().peekable();
            candidates.peek().ok_or(PdbError::Missing)?;
            candidates.find(matches)
        }
    };
    pdb.and_then(|pdb| parse(&pdb).ok()).ok_or(PdbError::Mismatched)
}

fn recorded_path<'a>(image: &PeImage<'a>) -> Option<&'a str> {
    let path = image.debug_entry(IMAGE_DEBUG_TYPE_CODEVIEW)?.get(CODEVIEW_PATH_OFFSET..)?;
    std::ffi::CStr::from_bytes_until_nul(path).ok()?.to_str().ok()
}

fn embedded_pdb(entry: &[u8]) -> Option<Vec<u8>> {
    let (size, deflated) = entry.strip_prefix(b"MPDB")?.split_first_chunk()?;
    inflate(deflated, u32::from_le_bytes(*size) as usize)
}

/// The PDB's id counts as zeros, since the compiler derives it from this hash.
fn hash(pdb: &[u8]) -> Option<[u8; 32]> {
    let (before, rest) = pdb.split_at_checked(streams(pdb).ok()?.get(&b"#Pdb"[..])?.start)?;
    let hasher = Sha256::new().chain_update(before).chain_update([0; PDB_ID_BYTES]);
    Some(hasher.chain_update(rest.get(PDB_ID_BYTES..)?).finalize().into())
}

fn parse(pdb: &[u8]) -> Result<(Symbols, Vec<Document>)> {
    let streams = Streams::parse(pdb)?;
    let pdb = Metadata::new(&streams);
    let documents = documents(&pdb)?;
    let mut methods = FxHashMap::<Token, MethodSymbols>::default();
    for token in pdb.tokens(Table::MethodDebugInformation) {
        let [document, points] = pdb.row(Table::MethodDebugInformation, token)?;
        if points != 0 {
            pdb.budget.spend_on::<MethodSymbols>(1)?;
            methods.entry(Token::new(Table::MethodDef, token.row())).or_default().points =
                sequence_points(&pdb, &documents, Token(document).row(), points)?;
        }
    }
    for scope in pdb.tokens(Table::LocalScope) {
        let [method] = pdb.row(Table::LocalScope, scope)?;
        for variable in pdb.list::<3>(scope)? {
            let [flags, slot, name] = pdb.row(Table::LocalVariable, variable)?;
            if flags & HIDDEN_VARIABLE == 0 {
                pdb.budget.spend_on::<MethodSymbols>(1)?;
                methods.entry(Token(method)).or_default().locals.push((slot as usize, pdb.name(name)?));
            }
        }
    }
    // All of an iterator's or async method's lines go to its `MoveNext`, yet the stub left behind allocates.
    let mut stubs = Vec::new();
    let mut first_lines: FxHashMap<_, _> =
        methods.iter().map(|(&token, of)| (token, of.first_line())).collect();
    // What makes a method async, and so is worth showing when it is refused, is its first `await`.
    for (move_next, blob) in custom_information(&pdb, ASYNC_STEPS)? {
        let first_await = pdb.blob(blob, "a list of awaits")?.skip(size_of::<u32>())?.u32().ok();
        let line = first_await.and_then(|offset| methods.get(&move_next)?.line_at(offset));
        first_lines.extend(line.map(|line| (move_next, Some(line))));
    }
    for token in pdb.tokens(Table::StateMachineMethod) {
        let [move_next, stub] = pdb.row(Table::StateMachineMethod, token)?;
        pdb.budget.spend_on::<(MethodSymbols, SequencePoint)>(1)?;
        stubs.push((Token(stub), first_lines.get(&Token(move_next)).copied().flatten().cloned()));
    }
    for (stub, line) in stubs {
        methods.entry(stub).or_default().points = vec![SequencePoint { offset: 0, line }];
    }
    Ok((Symbols(methods), documents))
}

/// The blobs of one kind, by what each is about.
fn custom_information(pdb: &Metadata, wanted: u128) -> Result<FxHashMap<Token, u32>> {
    let mut blobs = FxHashMap::default();
    for token in pdb.tokens(Table::CustomDebugInformation) {
        let [parent, kind, value] = pdb.row(Table::CustomDebugInformation, token)?;
        if pdb.guid(kind)? == wanted {
            blobs.insert(Token(parent), value);
        }
    }
    Ok(blobs)
}

fn documents(pdb: &Metadata) -> Result<Vec<Document>> {
    let embedded = custom_information(pdb, EMBEDDED_SOURCE)?;
    let document = |token| {
        pdb.budget.spend_on::<Document>(1)?;
        let [name, algorithm, checksum] = pdb.row(Table::Document, token)?;
        let owned = |blob| pdb.blob(blob, "a document").map(|blob| blob.rest.to_vec());
        Ok(Document {
            path: document_path(pdb, name)?,
            algorithm: pdb.guid(algorithm)?,
            checksum: owned(checksum)?,
            embedded: embedded.get(&token).map(|&blob| owned(blob)).transpose()?,
        })
    };
    pdb.tokens(Table::Document).map(document).collect()
}

/// A path is stored as a separator and a list of parts, which documents share.
fn document_path(pdb: &Metadata, name: u32) -> Result<Name> {
    let mut parts = pdb.blob(name, "a document's name")?;
    let separator = Some(parts.u8()?).filter(|&separator| separator != 0);
    let mut path = Vec::new();
    while !parts.is_empty() {
        path.extend(pdb.blob(parts.compressed()?, "a document's name")?.rest);
        path.extend(separator.filter(|_| !parts.is_empty()));
        if path.len() > MAX_NAME_BYTES {
            return Err(ReadError::NameTooLong);
        }
    }
    pdb.budget.spend(path.len())?;
    Ok(String::from_utf8_lossy(&path).into())
}

/// Each record holds differences from the one before it. `document` is a row, or 0 if the blob gives it.
fn sequence_points(
    pdb: &Metadata,
    documents: &[Document],
    mut document: u32,
    blob: u32,
) -> Result<Vec<SequencePoint>> {
    let mut records: Bytes = pdb.blob(blob, "a list of sequence points")?;
    let _local_signature = records.compressed()?;
    if document == 0 {
        document = records.compressed()?;
    }
    let out_of_range = || damaged("a sequence point is out of range");
    let (mut points, mut offset, mut last_line) = (Vec::new(), 0_u32, None::<u32>);
    while !records.is_empty() {
        let step = records.compressed()?;
        if step == 0 && !points.is_empty() {
            document = records.compressed()?;
            continue;
        }
        offset = offset.checked_add(step).ok_or_else(out_of_range)?;
        pdb.budget.spend_on::<SequencePoint>(1)?;
        // Columns are not kept, and a signed number is as long as an unsigned one.
        let (lines, columns) = (records.compressed()?, records.compressed()?);
        if (lines, columns) == (0, 0) {
            points.push(SequencePoint { offset, line: None });
            continue;
        }
        let line = match last_line {
            None => records.compressed()?,
            Some(last) => last.checked_add_signed(records.compressed_signed()?).ok_or_else(out_of_range)?,
        };
        let _column = records.compressed()?;
        last_line = Some(line);
        let file = &documents.get((document as usize).wrapping_sub(1)).ok_or_else(out_of_range)?.path;
        points.push(SequencePoint { offset, line: Some(SourceLine { file: file.clone(), line }) });
    }
    Ok(points)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    /// The tables and the sequence points come before this, and only the list of references after.
    const USED_BYTES: usize = 1200;

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 20_000, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..ProptestConfig::default()
        })]

        /// A checksum keeps accidents from getting this far, but not a PDB that was written to deceive.
        #[test]
        fn a_damaged_pdb_is_refused_or_names_its_own_files(edits in prop::array::uniform2((0..USED_BYTES, any::<u8>()))) {
            let mut pdb = std::fs::read("../ilbox/tests/assemblies/hidden.pdb").unwrap();
            for (index, byte) in edits {
                pdb[index] = byte;
            }
            if let Ok((symbols, documents)) = super::parse(&pdb) {
                let mut lines = symbols.0.values().flat_map(|method| &method.points).flat_map(|point| &point.line);
                prop_assert!(lines.all(|line| documents.iter().any(|document| document.path == line.file)));
            }
        }
    }
}
