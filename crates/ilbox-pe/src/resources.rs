//! The `.resources` format, in which a library keeps its messages.
//!
//! After the headers come the sorted hashes of the keys, where each key lies, the keys, and then the values.

use crate::bytes::{Bytes, little_endian};

const MAGIC: u32 = 0xBEEF_CACE;
const VERSION: u32 = 2;
const STRING_TYPE: usize = 1;
const HASH_SEED: i32 = 5381;

/// Looks a key up in a `.resources` file of version 2. There is no answer if the key is absent, its value is not a
/// string, or the file is damaged.
pub fn resource_string(resources: &[u8], key: &str) -> Option<String> {
    let file = Bytes::new(resources, "a file of resources");
    let mut rest = file;
    let (magic, _header_version, reader_names) = (rest.u32().ok()?, rest.u32().ok()?, rest.u32().ok()?);
    rest.take(reader_names as usize).ok()?;
    let (version, count, type_count) = (rest.u32().ok()?, rest.u32().ok()? as usize, rest.u32().ok()?);
    if (magic, version) != (MAGIC, VERSION) {
        return None;
    }
    for _ in 0..type_count {
        counted(&mut rest)?;
    }
    rest = file.skip((resources.len() - rest.rest.len()).next_multiple_of(8)).ok()?;
    let mut words = || Some(rest.take(count.checked_mul(4)?).ok()?.as_chunks::<4>().0);
    let (hashes, places) = (words()?, words()?);
    let values = file.skip(rest.u32().ok()? as usize).ok()?;

    let hash = key.encode_utf16().fold(HASH_SEED, |hash, unit| hash.wrapping_mul(33) ^ i32::from(unit));
    let first = hashes.partition_point(|&each| i32::from_le_bytes(each) < hash);
    let mut candidates =
        hashes.iter().zip(places).skip(first).take_while(|(each, _)| **each == hash.to_le_bytes());
    let offset = candidates.find_map(|(_, &place)| {
        let mut entry = rest.skip(u32::from_le_bytes(place) as usize).ok()?;
        let name = counted(&mut entry)?.chunks(2).map(|unit| little_endian(unit) as u16);
        name.eq(key.encode_utf16()).then(|| entry.u32().ok())?
    })?;
    let mut value = values.skip(offset as usize).ok()?;
    seven_bit(&mut value).filter(|&code| code == STRING_TYPE)?;
    Some(String::from_utf8_lossy(counted(&mut value)?).into_owned())
}

/// A number as `BinaryWriter` writes a length: seven bits to a byte, low bits first.
fn seven_bit(bytes: &mut Bytes) -> Option<usize> {
    let mut value = 0;
    for shift in (0..u32::BITS).step_by(7) {
        let byte = bytes.u8().ok()?;
        value |= usize::from(byte & 0x7F) << shift;
        if byte < 0x80 {
            return Some(value);
        }
    }
    None
}

fn counted<'a>(bytes: &mut Bytes<'a>) -> Option<&'a [u8]> {
    let length = seven_bit(bytes)?;
    bytes.take(length).ok()
}
