//! A compiled assembly and its portable PDB to a module.
//!
//! `image` finds the metadata in the PE file, and `metadata` gives its tables and heaps by the `schema` of
//! ECMA-335 II.22. `decode` turns those into the same module that the assembler makes, and `pdb` adds lines
//! and the names of locals. [`read`] decodes a whole program at once, and a [`Reader`] decodes a referenced
//! assembly a piece at a time. For reflection it also answers by `tokens`, and a [`Writer`] makes the metadata of
//! what has no file.
//!
//! Nothing in a file is trusted. Every read is checked, nesting has a limit, and whatever is built is paid for
//! from a budget, because a few bytes can mention a large thing many times.

#![cfg_attr(not(test), warn(clippy::indexing_slicing, clippy::unwrap_used, clippy::expect_used))]

mod bytes;
mod decode;
mod document;
mod error;
mod image;
mod limits;
mod metadata;
mod pdb;
mod reader;
mod resources;
mod rows;
mod schema;
mod tokens;
mod write;

use ilbox_il::Module;

pub use decode::{Code, Mentions};
pub use document::Document;
pub use error::{PdbError, ReadError};
pub use image::{Format, format};
pub use limits::{MAX_FILE_BYTES, MAX_MODULE_BYTES, MAX_NAME_BYTES, MAX_NESTING, MAX_SECTIONS};
pub use reader::Reader;
pub use resources::resource_string;
pub use tokens::Headers;
pub use write::Writer;

use decode::{Catalog, Decoder};
use image::PeImage;

/// What a compiled file holds.
#[derive(Debug)]
pub struct Assembly {
    /// Its types and code.
    pub module: Module,
    /// The source files that its PDB names, or why it has no lines.
    pub documents: Result<Vec<Document>, PdbError>,
}

/// Reads an assembly. Unless its PDB is embedded, `find_pdbs` is given the path that the compiler recorded, and
/// answers with the contents of each file that could be it. Only one with the right checksum is used.
///
/// # Errors
/// If the file is not a .NET assembly, is damaged, or is past a limit. A fault in the PDB only costs the lines.
pub fn read<Pdbs: IntoIterator<Item = Vec<u8>>>(
    file: &[u8],
    find_pdbs: impl FnOnce(&str) -> Pdbs,
) -> Result<Assembly, ReadError> {
    let image = PeImage::parse(file)?;
    let (symbols, documents) = pdb::load(&image, find_pdbs);
    Ok(Assembly { module: Decoder::new(&Catalog::new(image, symbols)?).module()?, documents })
}
