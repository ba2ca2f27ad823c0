//! Draws an object: every byte belongs to a cell, from the header to the last of the padding.

use std::ops::Range;

use ilbox_heap::{
    Address, HEADER_SIZE, LENGTH_OFFSET, PAYLOAD_OFFSET, STRING_DATA_OFFSET, Space, VECTOR_DATA_OFFSET, Word,
    array_data_offset,
};
use ilbox_types::{Storage, TypeId, TypeKind};
use ilbox_vm::{BlockClass, ObjectView};

use super::census::Census;
use super::records::{Cell, InstructionRecord, Link, MAX_LINKS, Object, Role, Value};
use super::values::Reader;
use super::words::{clipped, hexadecimal, type_name, word};
use crate::text::{bytes, counted};

/// The most fields and elements that are drawn for one object.
const MAX_CELLS: usize = 48;
/// An array is drawn whole if it is no longer than this. Of a longer one, half as many are.
const SHORT_ARRAY: usize = 8;
/// Fields that nest deeper are left out.
const DEEPEST_FIELD: usize = 8;

/// How the elements of an array lie.
#[derive(Clone, Copy)]
struct Elements {
    ty: TypeId,
    start: usize,
    size: usize,
    count: usize,
    /// How many lengths and lower bounds come before them.
    bounds: usize,
}

/// The cells of an object, as they are being found.
struct Drawing {
    object: ObjectView,
    cells: Vec<Cell>,
    /// Whether some field was left out, so that a gap need not be padding.
    is_partial: bool,
}

impl Reader<'_, '_, '_> {
    /// Describes an object. Of a long array, it draws the start and the elements at the `notable` offsets.
    pub fn object(&mut self, object: ObjectView, notable: &[usize]) -> Object {
        // What an object refers to is not thereby in the program's hands.
        let sighted = self.sighted.len();
        let identity = self.census.identify(object);
        let described = Object {
            name: identity.name,
            kind: self.kind(object.ty, object.length, object.space),
            summary: self.summary(object),
            size: object.size,
            space: object.space,
            age: identity.age,
            site: object.site.and_then(|site| self.site(site)).map(|(_, instruction)| instruction),
            cells: self.cells(object, notable),
            links: self.links_to(object, 0..object.size, |_, _| true),
        };
        self.sighted.truncate(sighted);
        described
    }

    /// `boxed int32`, `object[4]`, `Node`
    pub fn kind(&mut self, ty: TypeId, length: Option<u32>, space: Space) -> String {
        let types = self.program.types();
        match (types.kind(ty), length) {
            (TypeKind::Vector(element), Some(length)) => format!("{}[{length}]", type_name(types, element)),
            _ if types.is_block_literal(ty) => self.block_kind(BlockClass::of_object_in(space), ty),
            _ if types.cell_value(ty).is_some() => type_name(types, ty),
            _ if types.is_value_type(ty) => format!("boxed {}", type_name(types, ty)),
            _ => type_name(types, ty),
        }
    }

    /// The type that a site allocates, and the program's instruction that answers for it.
    pub fn site(&mut self, site: u32) -> Option<(TypeId, InstructionRecord)> {
        let count = self.program.site(site)?;
        Some((count.site.ty, self.listings.of_site(self.program.types(), &count)))
    }

    fn summary(&mut self, object: ObjectView) -> String {
        if self.program.types().is_value_type(object.ty) {
            let payload = self.read(object, PAYLOAD_OFFSET, object.size);
            let shared = self
                .program
                .types()
                .cell_value(object.ty)
                .and_then(|_| self.members(object.ty, MAX_CELLS).pop());
            let (ty, offset) = shared.map_or((object.ty, 0), |value| (value.ty, value.offset));
            return self.value(ty, &payload[offset..]).text;
        }
        self.string(object).unwrap_or_default()
    }

    /// As many of the `size` bytes at an offset as the object has.
    fn read(&self, object: ObjectView, offset: usize, size: usize) -> Vec<u8> {
        let rest = self.program.bytes(object.address).get(HEADER_SIZE + offset..).unwrap_or_default();
        rest[..size.min(rest.len())].to_vec()
    }

    fn elements(&mut self, object: ObjectView) -> Option<Elements> {
        let types = self.program.types();
        let (ty, bounds) = match types.kind(object.ty) {
            TypeKind::Vector(element) => (element, 0),
            TypeKind::Array(element, rank) => (element, rank),
            _ => return None,
        };
        let size = types.value_layout(ty).ok()?.size.max(1) as usize;
        let (start, count) = (array_data_offset(bounds), object.length? as usize);
        Some(Elements { ty, start, size, count, bounds: bounds as usize })
    }

    fn cells(&mut self, object: ObjectView, notable: &[usize]) -> Vec<Cell> {
        let mut drawing = Drawing { object, cells: Vec::new(), is_partial: false };
        self.draw_header(&mut drawing);
        if let Some(length) = object.length {
            self.draw(&mut drawing, LENGTH_OFFSET, 4, Role::Runtime, "length", length.to_string());
        }
        let mut skipped = 0..0;
        if let Some(text) = self.string(object) {
            let size = 2 * object.length.unwrap_or(0) as usize;
            if size > 0 {
                self.draw(&mut drawing, STRING_DATA_OFFSET, size, Role::Data, "characters", text);
            }
            self.draw(&mut drawing, STRING_DATA_OFFSET + size, 2, Role::Runtime, "terminator", String::new());
        } else if let Some(elements) = self.elements(object) {
            self.draw_elements(&mut drawing, elements, notable);
            skipped = elements.start..elements.start + elements.size * elements.count;
        } else if let Storage::Primitive(primitive) = self.program.types().storage(object.ty) {
            let size = primitive.size() as usize;
            self.draw_value(&mut drawing, object.ty, PAYLOAD_OFFSET, size, "value".into(), 0);
        } else {
            self.draw_members(&mut drawing, object.ty, PAYLOAD_OFFSET, "", DEEPEST_FIELD);
            self.explain_block(object.ty, &mut drawing.cells);
        }
        self.fill_gaps(drawing, skipped)
    }

    fn draw_header(&mut self, drawing: &mut Drawing) {
        let object = drawing.object;
        let header = self.program.bytes(object.address).get(..HEADER_SIZE).unwrap_or_default().to_vec();
        let site = object.site.map(|site| format!("site {site}"));
        let has_bits = word(&header) >> 32 != 0;
        let notes: Vec<_> = site.into_iter().chain(has_bits.then(|| "hash code and flags".into())).collect();
        let cell = |offset, label: &str, bytes, value| Cell {
            offset,
            size: Word::BYTES,
            role: Role::Runtime,
            label: label.into(),
            bytes,
            value: Value::plain(value),
        };
        let types = self.program.types();
        let (label, table) = match types.cell_value(object.ty) {
            Some(_) => ("isa", type_name(types, object.ty)),
            None if types.is_block_literal(object.ty) => {
                ("isa", BlockClass::of_object_in(object.space).name().into())
            }
            None => ("method table", clipped(&types.type_name(object.ty))),
        };
        drawing.cells.push(cell(
            -(HEADER_SIZE as i64),
            "header",
            Some(hexadecimal(&header)),
            notes.join(", "),
        ));
        drawing.cells.push(cell(0, label, None, table));
    }

    fn draw(&self, drawing: &mut Drawing, offset: usize, size: usize, role: Role, label: &str, text: String) {
        let bytes =
            (role != Role::Omitted).then(|| hexadecimal(&self.read(drawing.object, offset, size.min(9))));
        let (offset, label) = (offset as i64, label.to_owned());
        drawing.cells.push(Cell { offset, size, role, label, bytes, value: Value::plain(text) });
    }

    fn draw_elements(&mut self, drawing: &mut Drawing, elements: Elements, notable: &[usize]) {
        for index in 0..2 * elements.bounds {
            let offset = VECTOR_DATA_OFFSET + 4 * index;
            let noun = if index < elements.bounds { "length" } else { "lower bound" };
            let label = format!("{noun} {}", index % elements.bounds);
            let number = word(&self.read(drawing.object, offset, 4)) as i32;
            self.draw(drawing, offset, 4, Role::Runtime, &label, number.to_string());
        }
        let first = if elements.count <= SHORT_ARRAY { elements.count } else { SHORT_ARRAY / 2 };
        let notable =
            notable.iter().filter_map(|offset| Some(offset.checked_sub(elements.start)? / elements.size));
        let mut drawn = Vec::new();
        for index in notable.chain(0..first).filter(|&index| index < elements.count) {
            if !drawn.contains(&index) {
                drawn.push(index);
                let offset = elements.start + index * elements.size;
                self.draw_value(
                    drawing,
                    elements.ty,
                    offset,
                    elements.size,
                    format!("[{index}]"),
                    DEEPEST_FIELD,
                );
            }
        }
    }

    fn draw_members(&mut self, drawing: &mut Drawing, ty: TypeId, start: usize, path: &str, depth: usize) {
        for member in self.members(ty, MAX_CELLS + 1) {
            let dot = if path.is_empty() || member.name.starts_with('[') { "" } else { "." };
            let label = clipped(&format!("{path}{dot}{}", member.name));
            self.draw_value(drawing, member.ty, start + member.offset, member.size, label, depth);
        }
    }

    fn draw_value(
        &mut self,
        drawing: &mut Drawing,
        ty: TypeId,
        at: usize,
        size: usize,
        label: String,
        depth: usize,
    ) {
        let storage = self.program.types().storage(ty);
        if drawing.cells.len() >= MAX_CELLS || (storage == Storage::Struct && depth == 0) {
            drawing.is_partial = true;
            return;
        }
        if storage == Storage::Struct && !self.members(ty, 1).is_empty() {
            return self.draw_members(drawing, ty, at, &label, depth - 1);
        }
        let contents = self.read(drawing.object, at, size.min(9));
        let is_address = match storage {
            Storage::Primitive(primitive) => self.pinned_address(primitive, &contents).is_some(),
            _ => storage != Storage::Struct && word(&contents) != 0,
        };
        let (bytes, value) = ((!is_address).then(|| hexadecimal(&contents)), self.value(ty, &contents));
        drawing.cells.push(Cell { offset: at as i64, size, role: Role::Data, label, bytes, value });
    }

    /// Puts the cells in order, and accounts for the bytes between them. An array's lie at `elements`.
    fn fill_gaps(&mut self, mut drawing: Drawing, elements: Range<usize>) -> Vec<Cell> {
        let stride = self.elements(drawing.object).map_or(1, |elements| elements.size);
        let mut taken: Vec<_> = drawing.cells.iter().map(|cell| (cell.offset, cell.size as i64)).collect();
        let ends = [elements.start, elements.end, drawing.object.size - HEADER_SIZE];
        taken.extend(ends.map(|end| (end as i64, 0)));
        taken.sort_unstable();
        let mut covered = -(HEADER_SIZE as i64);
        for (offset, size) in taken {
            if offset > covered {
                let (at, gap) = (covered as usize, (offset - covered) as usize);
                let (role, label) = if drawing.is_partial {
                    (Role::Omitted, format!("{} more", bytes(gap as u64)))
                } else if elements.contains(&at) && gap >= stride {
                    (Role::Omitted, counted((gap / stride) as u64, "more element", "more elements"))
                } else {
                    (Role::Padding, "padding".into())
                };
                self.draw(&mut drawing, at, gap, role, &label, String::new());
            }
            covered = covered.max(offset + size);
        }
        drawing.cells.sort_by_key(|cell| cell.offset);
        drawing.cells
    }

    /// Rounds offsets in an array down to the starts of their elements, and drops the repeats.
    pub fn keep_element_starts(&mut self, object: ObjectView, offsets: &mut Vec<usize>) {
        if let Some(Elements { start, size, .. }) = self.elements(object) {
            offsets.iter_mut().for_each(|offset| *offset -= offset.saturating_sub(start) % size);
            offsets.dedup();
        }
    }

    /// The references at some offsets to the wanted targets, each labelled to follow the object's name.
    pub fn links_to(
        &mut self,
        object: ObjectView,
        offsets: Range<usize>,
        is_wanted: impl Fn(&mut Census, ObjectView) -> bool,
    ) -> Vec<Link> {
        let mut found = Vec::new();
        self.program.for_each_reference(object.address, |offset, target| {
            if offsets.contains(&offset) && found.len() < MAX_LINKS {
                found.push((offset, target));
            }
        });
        let elements = self.elements(object);
        let members =
            if elements.is_some() || found.is_empty() { vec![] } else { self.members(object.ty, MAX_LINKS) };
        let link = |(offset, target): (usize, Address)| {
            let holds = |at: usize, size: usize| (at..at + size).contains(&(offset - PAYLOAD_OFFSET));
            let label = match (elements, members.iter().find(|member| holds(member.offset, member.size))) {
                (Some(elements), _) => format!("[{}]", (offset - elements.start) / elements.size),
                (_, Some(member)) => format!(".{}", member.name),
                _ => format!("+{offset}"),
            };
            let target = self.program.object_containing(target)?;
            is_wanted(self.census, target).then(|| Link { label, target: self.census.identify(target).name })
        };
        found.into_iter().filter_map(link).collect()
    }
}
