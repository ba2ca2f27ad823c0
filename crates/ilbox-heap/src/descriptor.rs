//! GC descriptors: where in an object the references lie, in the form of .NET's `GCDesc`.
//!
//! Offsets count from the object's address, so a class's first field is at 8.

use crate::{PAYLOAD_OFFSET, Word};

/// The references of every object of one type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GcDescriptor {
    /// There are none, so the collector never looks inside.
    Empty,
    /// An instance, or an array that holds references alone. The lowest offset comes first.
    Series(Box<[Series]>),
    /// An array of structs that mix references and data.
    Repeating {
        /// Where the first element's first reference lies.
        offset: u32,
        /// The pattern of one element. The last skip reaches the next element's first reference.
        runs: Box<[Run]>,
    },
}

/// Adjacent references.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Series {
    /// Where the first one lies.
    pub offset: u32,
    /// Their length in bytes, minus the type's base size. Adding an object's own size back gives the
    /// true length for instances and arrays alike: `object[]` stores -24.
    pub adjusted_length: i64,
}

/// Adjacent references within an array's element, and the data that follows them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    /// How many references.
    pub references: u32,
    /// The bytes from their end to the next reference.
    pub skip: u32,
}

impl Series {
    /// The bytes that the series covers in an object of the given size.
    #[inline(always)]
    pub fn length(&self, object_size: u64) -> u64 {
        object_size.wrapping_add_signed(self.adjusted_length)
    }
}

impl GcDescriptor {
    pub(crate) fn of_instance(base_size: u64, references: &[u32]) -> GcDescriptor {
        if references.is_empty() {
            return GcDescriptor::Empty;
        }
        let series = spans(references).into_iter().map(|(start, end)| Series {
            offset: PAYLOAD_OFFSET as u32 + start,
            adjusted_length: i64::from(end - start) - base_size as i64,
        });
        GcDescriptor::Series(series.collect())
    }

    pub(crate) fn of_array(
        base_size: u64,
        data_offset: u32,
        stride: u32,
        references: &[u32],
    ) -> GcDescriptor {
        let spans = spans(references);
        let Some(&(first, _)) = spans.first() else { return GcDescriptor::Empty };
        if spans == [(0, stride)] {
            let all = Series { offset: data_offset, adjusted_length: -(base_size as i64) };
            return GcDescriptor::Series(Box::new([all]));
        }
        let next_starts = spans.iter().skip(1).map(|&(start, _)| start).chain([stride + first]);
        let runs = spans.iter().zip(next_starts).map(|(&(start, end), next)| Run {
            references: (end - start) / Word::BYTES as u32,
            skip: next - end,
        });
        GcDescriptor::Repeating { offset: data_offset + first, runs: runs.collect() }
    }
}

/// Merges sorted offsets into `(start, end)` byte ranges. Explicit layout may repeat an offset.
fn spans(references: &[u32]) -> Vec<(u32, u32)> {
    let mut spans: Vec<(u32, u32)> = Vec::new();
    for &offset in references {
        match spans.last_mut() {
            Some((_, end)) if offset <= *end => *end = offset + Word::BYTES as u32,
            _ => spans.push((offset, offset + Word::BYTES as u32)),
        }
    }
    spans
}
