//! A source file that a PDB names, and how to tell that some bytes are that very file.

use ilbox_il::Name;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use sha2::Digest;

use crate::MAX_FILE_BYTES;
use crate::bytes::Bytes;

const SHA_1: u128 = 0xff1816ec_aa5e_4d10_87f7_6f4963833460;
const SHA_256: u128 = 0x8829d00f_11b8_4213_878b_770e8597ac16;

/// A source file that an assembly was compiled from.
#[derive(Debug)]
pub struct Document {
    /// The path that the compiler recorded, as in [`ilbox_il::SourceLine::file`].
    pub path: Name,
    pub(crate) algorithm: u128,
    pub(crate) checksum: Vec<u8>,
    pub(crate) embedded: Option<Vec<u8>>,
}

impl Document {
    /// Whether these are the bytes that were compiled. Without a checksum, none are.
    pub fn matches(&self, contents: &[u8]) -> bool {
        match self.algorithm {
            SHA_1 => *sha1::Sha1::digest(contents) == self.checksum,
            SHA_256 => *sha2::Sha256::digest(contents) == self.checksum,
            _ => false,
        }
    }

    /// The copy inside the PDB, if there is one of at most `limit` bytes.
    pub fn embedded(&self, limit: usize) -> Option<Vec<u8>> {
        let mut stored = Bytes::new(self.embedded.as_deref()?, "embedded source");
        match stored.u32().ok()? as usize {
            0 => (stored.rest.len() <= limit).then(|| stored.rest.to_vec()),
            size if size <= limit => inflate(stored.rest, size),
            _ => None,
        }
    }
}

pub(crate) fn inflate(deflated: &[u8], size: usize) -> Option<Vec<u8>> {
    decompress_to_vec_with_limit(deflated, size.min(MAX_FILE_BYTES)).ok().filter(|bytes| bytes.len() == size)
}
