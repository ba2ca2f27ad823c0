//! Draws an object: every byte belongs to a cell, from the header to the last of the padding.

use std::ops::Range;

use ilbox_heap::{
    HEADER_SIZE, LENGTH_OFFSET, PAYLOAD_OFFSET, STRING_DATA_OFFSET, Space, VECTOR_DATA_OFFSET,
    array_data_offset,
};
use ilbox_types::{Storage, TypeId, TypeKind};
use ilbox_vm::{BlockClass, ObjectView};
use rustc_hash::FxHashMap;

use super::census::Census;
use super::drawing::{DEEPEST_FIELD, Drawing, MAX_CELLS, Source};
use super::records::{Cell, InstructionRecord, Link, MAX_LINKS, Object, Role, Value};
use super::values::{Member, Reader};
use super::words::{clipped, hexadecimal, type_name, word};

/// An array is drawn whole if it is no longer than this. Of a longer one, half as many are.
const SHORT_ARRAY: usize = 8;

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
            offset: object.offset,
            fills_hole: false,
            age: identity.age,
            site: object.site.and_then(|site| self.site(site)),
            cells: self.cells(object, notable),
            is_block_variable: self.program.types().cell_value(object.ty).is_some(),
            descriptor: self.descriptor(object.ty),
            links: self.links_to(object, 0..object.size, |_, _| true),
        };
        self.sighted.truncate(sighted);
        described
    }

    /// `boxed int32`, `object[4]`, `Node`
    fn kind(&mut self, ty: TypeId, length: Option<u32>, space: Space) -> String {
        let types = self.program.types();
        match (types.kind(ty), length) {
            (TypeKind::Vector(element), Some(length)) => format!("{}[{length}]", type_name(types, element)),
            _ if types.is_block_literal(ty) => self.block_kind(BlockClass::of_object_in(space), ty),
            _ if types.cell_value(ty).is_some() => type_name(types, ty),
            _ if types.is_value_type(ty) => format!("boxed {}", type_name(types, ty)),
            _ => type_name(types, ty),
        }
    }

    /// The program's instruction that answers for a site.
    fn site(&mut self, site: u32) -> Option<InstructionRecord> {
        let count = self.program.site(site)?;
        Some(self.listings.of_site(self.program.types(), &count))
    }

    fn summary(&mut self, object: ObjectView) -> String {
        if self.program.types().is_value_type(object.ty) {
            let payload = self.read(&Source::Object(object), PAYLOAD_OFFSET, object.size);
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
        let mut drawing = Drawing::of(Source::Object(object));
        self.draw_header(&mut drawing, object);
        if let Some(length) = object.length {
            self.draw(&mut drawing, LENGTH_OFFSET, 4, Role::Runtime, "length", length.to_string());
        }
        if let Some(text) = self.string(object) {
            let size = 2 * object.length.unwrap_or(0) as usize;
            if size > 0 {
                self.draw(&mut drawing, STRING_DATA_OFFSET, size, Role::Data, "characters", text);
            }
            self.draw(&mut drawing, STRING_DATA_OFFSET + size, 2, Role::Runtime, "terminator", String::new());
        } else if let Some(elements) = self.elements(object) {
            self.draw_elements(&mut drawing, elements, notable);
            drawing.elements = elements.start..elements.start + elements.size * elements.count;
            drawing.stride = elements.size;
        } else if let Storage::Primitive(primitive) = self.program.types().storage(object.ty) {
            let size = primitive.size() as usize;
            self.draw_value(&mut drawing, object.ty, PAYLOAD_OFFSET, size, "value".into(), 0);
        } else {
            self.draw_members(&mut drawing, object.ty, PAYLOAD_OFFSET, "", DEEPEST_FIELD);
            self.explain_block(object.ty, &mut drawing);
        }
        self.fill_gaps(&mut drawing, object.size - HEADER_SIZE);
        drawing.cells
    }

    fn draw_header(&mut self, drawing: &mut Drawing, object: ObjectView) {
        let header = self.program.bytes(object.address).get(..HEADER_SIZE).unwrap_or_default().to_vec();
        let site = object.site.map(|site| format!("site {site}"));
        let has_bits = word(&header) >> 32 != 0;
        let notes: Vec<_> = site.into_iter().chain(has_bits.then(|| "hash code and flags".into())).collect();
        drawing.cells.push(Cell {
            offset: -(HEADER_SIZE as i64),
            size: HEADER_SIZE,
            role: Role::Runtime,
            label: "header".into(),
            bytes: Some(hexadecimal(&header)),
            value: Value::plain(notes.join(", ")),
        });
        match self.isa(object.ty, BlockClass::of_object_in(object.space)) {
            Some(isa) => drawing.address(0, "isa", isa),
            None => drawing.address(0, "method table", clipped(&self.program.types().type_name(object.ty))),
        }
    }

    fn draw_elements(&mut self, drawing: &mut Drawing, elements: Elements, notable: &[usize]) {
        for index in 0..2 * elements.bounds {
            let offset = VECTOR_DATA_OFFSET + 4 * index;
            let noun = if index < elements.bounds { "length" } else { "lower bound" };
            let label = format!("{noun} {}", index % elements.bounds);
            let number = word(&self.read(&drawing.source, offset, 4)) as i32;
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
        found.retain(|&(_, target)| {
            self.program.object_containing(target).is_some_and(|it| is_wanted(self.census, it))
        });
        let labels = self.labels(object, found.iter().map(|&(offset, _)| offset));
        let link = |((_, target), label)| {
            Some(Link { label, target: self.census.identify(self.program.object_containing(target)?).name })
        };
        found.into_iter().zip(labels).filter_map(link).collect()
    }

    /// `.Next`, `[3]` or `[3].value`, for the references at some offsets.
    pub fn labels(&mut self, object: ObjectView, offsets: impl Iterator<Item = usize>) -> Vec<String> {
        let (elements, mut members_of) = (self.elements(object), FxHashMap::default());
        let label = |offset: usize| {
            let (mut label, mut ty, mut within) = match elements {
                Some(Elements { ty, start, size, .. }) => {
                    (format!("[{}]", (offset - start) / size), ty, (offset - start) % size)
                }
                None => (String::new(), object.ty, offset - PAYLOAD_OFFSET),
            };
            while label.is_empty() || self.program.types().storage(ty) == Storage::Struct {
                let members = members_of.entry(ty).or_insert_with(|| self.members(ty, MAX_LINKS));
                let holds = |member: &&Member| (member.offset..member.offset + member.size).contains(&within);
                let Some(member) = members.iter().find(holds) else { return format!("+{offset}") };
                label.extend([if member.name.starts_with('[') { "" } else { "." }, &member.name]);
                (ty, within) = (member.ty, within - member.offset);
            }
            clipped(&label)
        };
        offsets.map(label).collect()
    }
}
