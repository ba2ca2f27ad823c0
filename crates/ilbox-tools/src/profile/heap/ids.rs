//! The ids of a snapshot's objects.
//!
//! DevTools compares two snapshots by id, and takes an id that is in both for one unchanged object. Two runs have no
//! object in common, so objects of one type and size, allocated by one method, are taken to stand for each other.
//! Such a *family* has a run of ids that starts at a hash of those three. If it has grown by ten, ten objects are new.

use flate2::Crc;
use ilbox_heap::NoRoom;

use super::{filled, with_room};

/// The ids stay below 2^31, as V8's do, in any heap that DevTools can load.
const HASH_BITS: u32 = 29;

/// A type, a method and a size.
pub(super) type Family<'a> = (&'a str, &'a str, u64);

/// The number of each family's first object. A run that would overlap another starts after it.
pub(super) fn first_numbers(families: &[Family<'_>], counts: &[u64]) -> Result<Vec<u64>, NoRoom> {
    let mut by_hash = with_room(families.len())?;
    by_hash.extend(families.iter().zip(0..).map(|(family, place)| (hash(family), place)));
    by_hash.sort_unstable();
    let (mut firsts, mut free) = (filled(families.len(), 0)?, 0);
    for (hash, place) in by_hash {
        firsts[place] = hash.max(free);
        free = firsts[place] + counts[place];
    }
    Ok(firsts)
}

/// A CRC is the same on every machine and in every release.
fn hash(&(type_name, method, bytes): &Family<'_>) -> u64 {
    let mut crc = Crc::new();
    crc.update(format!("{type_name} {method} {bytes}").as_bytes());
    (crc.sum() >> (u32::BITS - HASH_BITS)).into()
}

/// As in V8, objects have odd ids.
pub(super) fn of_object(number: u64) -> u64 {
    2 * number + 1
}

pub(super) fn of_root(node: u32) -> u64 {
    2 * u64::from(node) + 2
}
