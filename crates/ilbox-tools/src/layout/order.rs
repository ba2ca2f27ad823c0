//! Looks for an order of declaration that wastes fewer bytes.
//!
//! Order matters for every field of a sequential type. Under auto layout it matters only for structs, which
//! go last as they are declared. Either way the fields that can move follow one another, each aligned.

use std::cmp::Reverse;

use ilbox_heap::{Word, instance_size};
use ilbox_types::{FieldId, LoadError, Storage, TypeId, TypeSystem};

use super::parts::stored_type;
use super::{Kind, Layout, Rule, SmallerOrder};

struct Movable {
    field: FieldId,
    size: u64,
    alignment: u64,
}

pub(super) fn smaller(
    types: &mut TypeSystem,
    ty: TypeId,
    now: &Layout,
) -> Result<Option<SmallerOrder>, LoadError> {
    let (def, is_sequential) = (types.definition(ty).unwrap_or_default(), now.rule == Rule::Sequential);
    let pack = def.pack.filter(|&pack| is_sequential && pack != 0).unwrap_or(u32::MAX);
    let base_bytes =
        types.base(ty).map_or(Ok(0), |base| types.instance_layout(base).map(|base| base.field_bytes))?;

    let (mut fixed, mut movable, mut start, mut widest) = (Vec::new(), Vec::new(), base_bytes, 1);
    for &field in &types.instance_layout(ty)?.fields {
        let stored = stored_type(types, field);
        let value = types.value_layout(stored)?;
        let least_alignment = if value.pointers.is_empty() { 1 } else { Word::BYTES as u32 };
        let alignment = value.alignment.min(pack).max(least_alignment).into();
        widest = widest.max(alignment);
        if types.field(field).owner != ty {
            continue;
        }
        if is_sequential || types.storage(stored) == Storage::Struct {
            movable.push(Movable { field, size: value.size.into(), alignment });
        } else {
            fixed.push(field);
            start = start.max(types.field_offset(field)? + value.size);
        }
    }

    let end = arrange(&mut movable, start.into());
    let has_pointers = !types.value_layout(ty)?.pointers.is_empty();
    let field_bytes = match def.size.filter(|&size| is_sequential && size != 0) {
        Some(size) => {
            let size = end.max(u64::from(base_bytes) + u64::from(size));
            size.next_multiple_of(if has_pointers { Word::BYTES as u64 } else { 1 })
        }
        None if is_sequential => end.next_multiple_of(widest),
        None if now.kind == Kind::Class => end,
        None if end <= Word::BYTES as u64 => end.next_power_of_two(),
        None => end.next_multiple_of(now.alignment.into()),
    };
    let Ok(field_bytes) = u32::try_from(field_bytes.max(1)) else { return Ok(None) };

    let size = if now.kind == Kind::Class { now.size } else { field_bytes };
    let heap_size = now.heap_size.map(|_| instance_size(field_bytes));
    let fields = fixed.into_iter().chain(movable.iter().map(|each| each.field));
    let fields = fields.map(|field| types.field(field).name.to_string()).collect();
    Ok(((size, heap_size) < (now.size, now.heap_size)).then_some(SmallerOrder { fields, size, heap_size }))
}

/// Sorts the fields, and gives where they then end. The most aligned first leaves no gap from an aligned
/// start; from any other, the least aligned first may fill one.
fn arrange(fields: &mut [Movable], start: u64) -> u64 {
    let end = |fields: &mut dyn Iterator<Item = &Movable>| {
        fields.fold(start, |end, field| end.next_multiple_of(field.alignment) + field.size)
    };
    fields.sort_by_key(|field| Reverse(field.alignment));
    let (descending, ascending) = (end(&mut fields.iter()), end(&mut fields.iter().rev()));
    if ascending < descending && !start.is_multiple_of(Word::BYTES as u64) {
        fields.reverse();
        return ascending;
    }
    descending
}
