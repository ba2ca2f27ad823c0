//! Draws a layout as a column of bytes, with its sizes beneath.

use std::fmt::{self, Formatter};

use super::{Descriptor, Kind, Layout, Layouts, Part, Role, SmallerOrder};
use crate::text::{bytes, counted, grouped, printable, wrapped};

const LABEL_WIDTH: usize = 15;
/// What is left of the page beside the widest offsets.
const LONGEST_DESCRIPTION: usize = 64;
/// Past this many, series and field names are only counted. The JSON has them all.
const MOST_LISTED: usize = 24;

impl Kind {
    fn noun(self) -> &'static str {
        match self {
            Self::Primitive => "primitive",
            Self::Enum => "enum",
            Self::Nullable | Self::Struct => "struct",
            Self::RefStruct => "ref struct",
            Self::Class | Self::String => "class",
            Self::Interface => "interface",
            Self::Array => "array",
            Self::Block => "literal of",
            Self::Cell => "cell of",
        }
    }

    fn is_value(self) -> bool {
        matches!(self, Self::Primitive | Self::Enum | Self::Nullable | Self::Struct | Self::RefStruct)
    }
}

impl Part {
    fn description(&self) -> String {
        let ty = self.short_type_name.as_deref().or(self.type_name.as_deref()).unwrap_or_default();
        let mut text = "  ".repeat(self.depth as usize);
        text += &match self.role {
            Role::Header => "header".into(),
            Role::MethodTable => self.name.as_deref().unwrap_or("method-table pointer").into(),
            Role::Length => "length".into(),
            Role::Bounds => "lengths, then lower bounds".into(),
            Role::Field => format!("{}: {ty}", self.name.as_deref().unwrap_or_default()),
            Role::Element => format!("each element: {ty}"),
            Role::Terminator => "terminator".into(),
            Role::Reserved => "(reserved by .size)".into(),
            Role::Padding => "(padding)".into(),
        };
        text.extend(self.repeats.map(|times| format!(" × {}", grouped(times.into()))));
        let notes = [
            self.is_reference
                .then(|| if self.points_to_cell { "pointer to a cell" } else { "reference" }.to_owned()),
            self.overlaps.then(|| "overlaps".to_owned()),
            self.short_inherited_from.as_ref().map(|base| format!("from {base}")),
        ];
        let notes: Vec<_> = notes.into_iter().flatten().collect();
        let notes = if notes.is_empty() { String::new() } else { format!("  ({})", notes.join(", ")) };
        let (text, notes) = (printable(&text), printable(&notes));
        let text = cut(&text, LONGEST_DESCRIPTION - notes.chars().count().min(LONGEST_DESCRIPTION / 2));
        cut(&(text + &notes), LONGEST_DESCRIPTION)
    }
}

fn cut(text: &str, width: usize) -> String {
    match text.chars().nth(width) {
        Some(_) => text.chars().take(width - 1).chain(['…']).collect(),
        None => text.to_owned(),
    }
}

/// One right-aligned column of numbers beside the drawing, its heading first.
fn column(heading: &str, numbers: impl Iterator<Item = Option<i64>>) -> Option<Vec<String>> {
    let cells: Vec<_> = numbers.map(|number| number.map_or(String::new(), |n| n.to_string())).collect();
    let width = cells.iter().map(String::len).max().filter(|&width| width > 0)?.max(heading.len());
    let cells = std::iter::once(heading).chain(cells.iter().map(String::as_str));
    Some(cells.map(|cell| format!("  {cell:>width$}")).collect())
}

/// Writes a label, and text that wraps beside it.
fn fact(out: &mut Formatter<'_>, label: &str, text: &str) -> fmt::Result {
    let lines = wrapped(&format!("  {label:LABEL_WIDTH$} "), printable(text).split(' '));
    writeln!(out, "{}", lines.join("\n"))
}

fn listed(items: impl ExactSizeIterator<Item = String>) -> String {
    let left_out = items.len().saturating_sub(MOST_LISTED) as u64;
    let rest = (left_out > 0).then(|| format!("and {} more", grouped(left_out)));
    items.take(MOST_LISTED).chain(rest).collect::<Vec<_>>().join(", ")
}

fn references(descriptor: Option<&Descriptor>) -> String {
    let Some(descriptor) = descriptor else {
        return "no references, so the collector never looks inside".into();
    };
    let series = listed(descriptor.series.iter().map(|series| {
        format!("{} at {}", counted(series.references.into(), "reference", "references"), series.offset)
    }));
    if descriptor.repeats { format!("{series}, and so on for each element") } else { series }
}

fn growing_size(base: u64, step: u32) -> String {
    let rounding = if (base | u64::from(step)).is_multiple_of(8) { "" } else { ", rounded up to 8" };
    format!("{base} + {} × length bytes{rounding}", grouped(step.into()))
}

impl Layout {
    fn draw(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let parts = || self.parts.iter();
        let (in_object, in_fields) = match self.kind {
            Kind::Array => ("offset", "in element"),
            kind if kind.is_value() => ("in box", "offset"),
            _ => ("offset", "in fields"),
        };
        let has_own_offsets = !matches!(self.kind, Kind::Block | Kind::Cell | Kind::String);
        let columns = [
            column(in_object, parts().map(|part| part.object_offset)),
            column(in_fields, parts().map(|part| part.offset.map(i64::from))).filter(|_| has_own_offsets),
            column("bytes", parts().map(|part| Some(part.size.into()))),
        ];
        let numbers = |row: usize| columns.iter().flatten().map(|cells| &*cells[row]).collect::<String>();
        let descriptions: Vec<_> = parts().map(Part::description).collect();
        let width = descriptions.iter().map(|text| text.chars().count()).max().unwrap_or(0);
        let (margin, line) = (" ".repeat(numbers(0).len()), "─".repeat(width + 2));

        writeln!(out, "{} ┌{line}┐", numbers(0))?;
        for (index, text) in descriptions.iter().enumerate() {
            if index > 0 && self.parts[index - 1].offset.is_some() != self.parts[index].offset.is_some() {
                writeln!(out, "{margin} ├{line}┤")?;
            }
            writeln!(out, "{} │ {text:width$} │", numbers(index + 1))?;
        }
        writeln!(out, "{margin} └{line}┘")
    }

    fn sizes(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let padding = match self.padding {
            0 => String::new(),
            padding => format!(", with {} of padding", bytes(padding.into())),
        };
        if let Some(has_helpers) = self.has_helpers {
            return self.sizes_of_block(out, &padding, has_helpers);
        }
        if self.kind.is_value() {
            let (size, alignment) = (bytes(self.size.into()), self.alignment);
            fact(out, "inline", &format!("{size}{padding}, aligned to {alignment}"))?;
            let boxed = match (self.heap_size, self.kind) {
                (Some(size), Kind::Nullable) => {
                    format!("{} as a box of the value alone, or null", bytes(size))
                }
                (Some(size), _) => {
                    format!("{}, {} more than inline", bytes(size), size - u64::from(self.size))
                }
                (None, _) => "never: it must stay off the heap".into(),
            };
            fact(out, "boxed", &boxed)?;
        } else {
            fact(out, "inline", &format!("{}, a reference", bytes(self.size.into())))?;
            let size = match (self.heap_size, self.element_size) {
                (Some(base), Some(step)) => growing_size(self.unrounded_size().unwrap_or(base), step),
                (Some(size), None) if self.padding == 0 => bytes(size),
                (Some(size), None) => format!("{}{padding} between its fields", bytes(size)),
                (None, _) => "the size of the class or the box that implements it".into(),
            };
            fact(out, "on the heap", &size)?;
        }
        let array = self.array_base_size.map(|base| growing_size(base, self.size));
        fact(out, "in an array", array.as_deref().unwrap_or("never"))
    }

    fn sizes_of_block(&self, out: &mut Formatter<'_>, padding: &str, has_helpers: bool) -> fmt::Result {
        let (inline, object) = (bytes(self.size.into()), bytes(self.heap_size.unwrap_or_default()));
        let fields = self.parts.iter().filter(|part| part.role == Role::Field).count();
        if self.kind == Kind::Block && fields == ilbox_il::block::HEADER.len() {
            fact(out, "in static data", &format!("{inline}, from its isa at 0"))?;
            fact(out, "on the heap", "never: it captures nothing, so it is a global block")?;
        } else {
            fact(out, "in a frame", &format!("{inline}{padding}, from its isa at 0"))?;
            fact(out, "on the heap", &object)?;
        }
        let helpers = if has_helpers { "a copy helper and a dispose helper" } else { "none" };
        let place = if has_helpers && self.kind == Kind::Block { ", in its descriptor" } else { "" };
        fact(out, "helpers", &format!("{helpers}{place}"))
    }

    /// A string's fixed parts, which do not add up to a multiple of 8.
    fn unrounded_size(&self) -> Option<u64> {
        let fixed = self.parts.iter().filter(|part| part.role != Role::Element);
        (self.kind == Kind::String).then(|| fixed.map(|part| u64::from(part.size)).sum())
    }

    fn advice(&self, order: &SmallerOrder) -> String {
        let fields = listed(order.fields.iter().cloned());
        let (after, before) = match (order.heap_size, self.heap_size) {
            (Some(after), Some(before)) if !self.kind.is_value() => (after, before),
            _ => (order.size.into(), self.size.into()),
        };
        format!("declared as {fields}, it would take {} instead of {}", bytes(after), grouped(before))
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        writeln!(out, "{} {}", self.kind.noun(), printable(&self.name))?;
        if !self.parts.is_empty() {
            self.draw(out)?;
        }
        self.sizes(out)?;
        if self.heap_size.is_some() {
            fact(out, "GC descriptor", &references(self.gc_descriptor.as_ref()))?;
        }
        if self.kind.is_value() && self.array_gc_descriptor.is_some() {
            fact(out, "  of an array", &references(self.array_gc_descriptor.as_ref()))?;
        }
        fact(out, "rule", &self.explanation)?;
        if let Some(order) = &self.smaller_order {
            fact(out, "smaller order", &self.advice(order))?;
        }
        let has_fields = self.parts.iter().any(|part| part.role == Role::Field);
        if self.in_library && has_fields && matches!(self.kind, Kind::Class | Kind::Struct | Kind::RefStruct)
        {
            fact(out, "note", "the private fields are those of ilbox's class library; .NET's may differ")?;
        }
        Ok(())
    }
}

/// The failures are left to the caller, as they belong on another stream.
impl fmt::Display for Layouts {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for layout in &self.types {
            write!(out, "{}{layout}", std::mem::replace(&mut separator, "\n"))?;
        }
        for name in &self.open_generics {
            let (separator, name) = (std::mem::take(&mut separator), printable(name));
            writeln!(out, "{separator}{name} is generic: name it with its arguments to see a layout.")?;
        }
        if *self == Self::default() {
            writeln!(
                out,
                "The program defines no type that has instances. Name one, such as int or List<int>."
            )?;
        }
        Ok(())
    }
}
