//! The arithmetic of .NET's three layouts, on nothing but sizes and alignments.
//!
//! Offsets count from the first field byte. They are 64 bits wide so that no sum overflows before the
//! total is checked against the limit.

use std::cmp::Reverse;

const WORD: u64 = 8;

/// Auto layout places fields in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Group {
    Reference,
    Primitive,
    Struct,
}

/// A field to be placed.
#[derive(Clone, Copy)]
pub(super) struct Item {
    pub group: Group,
    pub size: u64,
    pub alignment: u64,
    /// Whether the collector follows something in it.
    pub is_traced: bool,
}

/// The type that the fields are placed in.
pub(super) struct Container {
    pub is_struct: bool,
    /// In its own fields or in inherited ones.
    pub holds_references: bool,
    /// Where the base class's fields end.
    pub start: u64,
    pub base_alignment: u64,
    pub is_base_sequential: bool,
    /// `.pack`, or the largest that it can be.
    pub pack: u64,
    /// `.size`, unless it is 0.
    pub size: Option<u64>,
}

pub(super) struct Placement {
    /// One for each item, in the same order.
    pub offsets: Vec<u64>,
    pub size: u64,
    pub alignment: u64,
}

pub(super) fn auto(items: &[Item], container: &Container) -> Placement {
    let mut unplaced: Vec<usize> = (0..items.len()).collect();
    unplaced.sort_by_key(|&index| {
        let Item { group, size, .. } = items[index];
        (group, Reverse(if group == Group::Struct { 0 } else { size }))
    });
    let mut offsets = vec![0; items.len()];
    let mut end = container.start;
    let mut place = |index: usize, end: &mut u64| {
        offsets[index] = end.next_multiple_of(items[index].alignment);
        *end = offsets[index] + items[index].size;
    };

    // Small primitives fill the gap after a base class, but only where a larger field would leave one.
    while !end.is_multiple_of(WORD) {
        let gap = 1 << end.trailing_zeros();
        let leaves_gap = |&index: &usize| items[index].group != Group::Struct && items[index].size > gap;
        let fits = |&index: &usize| items[index].group == Group::Primitive && items[index].size <= gap;
        match unplaced.iter().position(fits) {
            Some(filler) if unplaced.iter().any(leaves_gap) => place(unplaced.remove(filler), &mut end),
            _ => break,
        }
    }
    for index in unplaced {
        place(index, &mut end);
    }

    let widest = items.iter().map(|item| if item.group == Group::Struct { item.alignment } else { WORD });
    let alignment = if container.holds_references { WORD } else { widest.max().unwrap_or(1) };
    if container.is_struct {
        let alignment = if end <= WORD { end.next_power_of_two() } else { alignment };
        Placement { offsets, size: end.max(1).next_multiple_of(alignment), alignment }
    } else {
        Placement { offsets, size: end, alignment }
    }
}

pub(super) fn sequential(items: &[Item], container: &Container) -> Placement {
    let mut end = container.start;
    let offsets = items.iter().map(|item| {
        let offset = end.next_multiple_of(packed_alignment(item, container));
        end = offset + item.size;
        offset
    });
    sized(offsets.collect(), items, container)
}

pub(super) fn explicit(items: &[Item], written_offsets: &[u64], container: &Container) -> Placement {
    // .NET adds the base's size to a subclass's offsets twice. The second time, an empty sequential
    // base counts as one byte, and the size is rounded if the subclass adds references.
    let granule = if items.iter().any(|item| item.is_traced) { WORD } else { 1 };
    let shift =
        container.start + container.start.max(container.is_base_sequential.into()).next_multiple_of(granule);
    let offsets = written_offsets.iter().map(|offset| shift + offset).collect();
    let mut placement = sized(offsets, items, container);
    if !container.is_struct {
        placement.size = furthest_end(&placement.offsets, items, container).next_multiple_of(granule);
    }
    placement
}

/// What the collector follows stays aligned, whatever `.pack` says.
fn packed_alignment(item: &Item, container: &Container) -> u64 {
    item.alignment.min(container.pack).max(if item.is_traced { WORD } else { 1 })
}

fn furthest_end(offsets: &[u64], items: &[Item], container: &Container) -> u64 {
    offsets.iter().zip(items).map(|(offset, item)| offset + item.size).max().unwrap_or(container.start)
}

/// A written `.size` is not rounded to the alignment, unless the collector needs that.
fn sized(offsets: Vec<u64>, items: &[Item], container: &Container) -> Placement {
    let alignments = items.iter().map(|item| packed_alignment(item, container));
    let alignment = alignments.fold(container.base_alignment.min(container.pack), u64::max);
    let end = furthest_end(&offsets, items, container);
    let mut size =
        container.size.map_or(end.next_multiple_of(alignment), |size| end.max(container.start + size));
    if items.iter().any(|item| item.is_traced) {
        size = size.next_multiple_of(WORD);
    }
    let alignment = if container.holds_references { WORD } else { alignment };
    Placement { offsets, size: size.max(container.is_struct.into()), alignment }
}
