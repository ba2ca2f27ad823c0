//! Lists every byte of a type in order: what precedes the fields, the fields, and the gaps between them.
//!
//! Invariant: the parts at depth 0 cover the whole object, and those under a struct cover that struct.

use std::ops::Range;

use ilbox_heap::{HEADER_SIZE, LENGTH_OFFSET, PAYLOAD_OFFSET, Shape, VECTOR_DATA_OFFSET, Word};
use ilbox_il::Primitive;
use ilbox_types::{FieldId, LayoutRule, LoadError, Storage, TypeId, TypeKind, TypeSystem};

use super::{MAX_LAYOUT_BYTES, Part, Role};

const LENGTH_SIZE: usize = size_of::<u32>();

/// The parts of `ty`, within an `object` if it has one, and how many bytes among its fields are padding.
pub(super) fn of(
    types: &mut TypeSystem,
    ty: TypeId,
    object: Option<&Shape>,
) -> Result<(Vec<Part>, u32), LoadError> {
    let data_offset = object.map(|shape| shape.data_offset() as i64);
    let mut walk = Walk { types, data_offset, parts: Vec::new(), used: Vec::new(), weight: 0 };
    if let Some(shape) = object {
        walk.preamble(shape, ty);
    }
    let end = match walk.types.kind(ty) {
        TypeKind::Vector(element) | TypeKind::Array(element, _) => {
            walk.value(element, part(Role::Element), 0, 0)?
        }
        _ if ty == TypeId::STRING => walk.characters()?,
        TypeKind::Primitive(primitive) | TypeKind::Enum(primitive) => {
            let only = Part { name: Some("value".into()), ..part(Role::Field) };
            walk.value(TypeId::of(primitive), only, 0, 0)?
        }
        _ => walk.fields(ty, 0, 0)?,
    };
    if let Some(shape) = object.filter(|shape| !shape.has_length()) {
        walk.outside(Role::Padding, PAYLOAD_OFFSET + end as usize..shape.size(0) as usize - HEADER_SIZE);
    }
    let padding = end - walk.used_bytes();
    Ok((walk.parts, padding))
}

/// Roughly the memory that a part takes, and the same on every host.
pub(super) fn weight(part: &Part) -> usize {
    const WITHOUT_NAMES: usize = 168;
    let names = [
        &part.name,
        &part.type_name,
        &part.inherited_from,
        &part.short_type_name,
        &part.short_inherited_from,
    ];
    WITHOUT_NAMES + names.into_iter().flatten().map(String::len).sum::<usize>()
}

/// A field's type for the purpose of layout. As on .NET, a reference to a missing class still takes room.
pub(super) fn stored_type(types: &mut TypeSystem, field: FieldId) -> TypeId {
    types.field_type(field).unwrap_or(TypeId::OBJECT)
}

fn part(role: Role) -> Part {
    Part { role, ..Part::default() }
}

struct Walk<'a> {
    types: &'a mut TypeSystem,
    /// Where the fields or the elements begin in the object, if there is one.
    data_offset: Option<i64>,
    parts: Vec<Part>,
    /// The bytes that hold something. Under explicit layout the ranges may overlap.
    used: Vec<Range<u32>>,
    weight: usize,
}

impl Walk<'_> {
    fn preamble(&mut self, shape: &Shape, ty: TypeId) {
        let (object_offset, size) = (Some(-(HEADER_SIZE as i64)), HEADER_SIZE as u32);
        self.parts.push(Part { object_offset, size, ..part(Role::Header) });
        let has_isa = self.types.has_isa(ty);
        let (name, size) = (has_isa.then(|| "isa".into()), Word::BYTES as u32);
        self.parts.push(Part { object_offset: Some(0), size, name, ..part(Role::MethodTable) });
        if shape.has_length() {
            let (after_length, data) = (LENGTH_OFFSET + LENGTH_SIZE, shape.data_offset());
            self.outside(Role::Length, LENGTH_OFFSET..after_length);
            self.outside(Role::Padding, after_length..data.min(VECTOR_DATA_OFFSET));
            self.outside(Role::Bounds, VECTOR_DATA_OFFSET..data);
        }
    }

    /// Adds bytes that belong to the object and not to its fields.
    fn outside(&mut self, role: Role, bytes: Range<usize>) {
        if !bytes.is_empty() {
            let (object_offset, size) = (Some(bytes.start as i64), bytes.len() as u32);
            self.parts.push(Part { object_offset, size, ..part(role) });
        }
    }

    fn inside(&mut self, mut part: Part, bytes: Range<u32>, depth: u32) {
        if !bytes.is_empty() {
            (part.offset, part.size, part.depth) = (Some(bytes.start), bytes.end - bytes.start, depth);
            part.object_offset = self.data_offset.map(|data| data + i64::from(bytes.start));
            self.weight += weight(&part);
            self.parts.push(part);
        }
    }

    fn characters(&mut self) -> Result<u32, LoadError> {
        let end = self.value(TypeId::of(Primitive::Char), part(Role::Element), 0, 0)?;
        self.parts.push(Part { size: Primitive::Char.size(), ..part(Role::Terminator) });
        Ok(end)
    }

    /// A field whose class is missing keeps the name that was written.
    fn give_type(&mut self, part: &mut Part, ty: TypeId) {
        if part.type_name.is_none() {
            (part.type_name, part.short_type_name) =
                (Some(self.types.type_name(ty)), Some(self.types.short_name(ty)));
        }
        part.is_reference = matches!(self.types.storage(ty), Storage::Reference | Storage::Block);
        part.points_to_cell = self.types.shared_value(ty).is_some();
    }

    /// Adds one field or element, opened if it is a struct, and gives its end.
    fn value(&mut self, ty: TypeId, mut part: Part, start: u32, depth: u32) -> Result<u32, LoadError> {
        let (storage, end) = (self.types.storage(ty), start + self.types.value_layout(ty)?.size);
        self.give_type(&mut part, ty);
        self.inside(part, start..end, depth);
        if storage == Storage::Struct && self.weight < MAX_LAYOUT_BYTES {
            self.fields(ty, start, depth + 1)?;
        } else {
            self.used.push(start..end);
        }
        Ok(end)
    }

    /// Adds the fields of a class or a struct that begins at `start`, and gives their end.
    fn fields(&mut self, owner: TypeId, start: u32, depth: u32) -> Result<u32, LoadError> {
        let layout = self.types.instance_layout(owner)?;
        let placed = layout.fields.iter().map(|&field| Ok((start + self.types.field_offset(field)?, field)));
        let mut placed = placed.collect::<Result<Vec<_>, LoadError>>()?;
        placed.sort_by_key(|&(offset, _)| offset);

        let (mut covered_to, end) = (start, start + layout.field_bytes);
        for (offset, field) in placed {
            self.inside(part(Role::Padding), covered_to..offset, depth);
            let (ty, mut named) = (stored_type(self.types, field), self.named_part(owner, field));
            named.overlaps = offset < covered_to;
            if let LayoutRule::InlineArray { length } = layout.rule {
                named.repeats = Some(length);
                self.give_type(&mut named, ty);
                self.inside(named, start..end, depth);
                self.used.push(start..end);
                return Ok(end);
            }
            covered_to = covered_to.max(self.value(ty, named, offset, depth)?);
        }
        // C# gives an empty struct `.size 1`, which is the byte that it would have anyway.
        let is_sized = matches!(layout.rule, LayoutRule::Sequential | LayoutRule::Explicit)
            && self.types.definition(owner).is_some_and(|def| def.size.is_some_and(|size| size > 1));
        self.used.extend(is_sized.then_some(covered_to..end));
        self.inside(part(if is_sized { Role::Reserved } else { Role::Padding }), covered_to..end, depth);
        Ok(end)
    }

    fn named_part(&mut self, owner: TypeId, field: FieldId) -> Part {
        let (declarer, is_missing) = (self.types.field(field).owner, self.types.field_type(field).is_err());
        Part {
            name: Some(self.types.field(field).name.to_string()),
            inherited_from: (declarer != owner).then(|| self.types.type_name(declarer)),
            short_inherited_from: (declarer != owner).then(|| self.types.short_name(declarer)),
            type_name: is_missing.then(|| ilbox_asm::type_text(&self.types.field_def(field).ty)),
            ..part(Role::Field)
        }
    }

    fn used_bytes(&mut self) -> u32 {
        self.used.sort_by_key(|bytes| bytes.start);
        let (mut total, mut counted_to) = (0, 0);
        for bytes in &self.used {
            total += bytes.end.saturating_sub(bytes.start.max(counted_to));
            counted_to = counted_to.max(bytes.end);
        }
        total
    }
}
