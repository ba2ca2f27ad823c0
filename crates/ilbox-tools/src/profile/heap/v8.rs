//! V8's `.heapsnapshot`: JSON with a flat list of numbers for the nodes, one for the edges, and a table of strings.
//!
//! DevTools reads it as a stream, and needs the keys in this order. It is written as one too: a string that only one
//! node or edge has is counted when that is written, and made when the table is.

use std::borrow::Cow;
use std::io::{self, BufWriter, Write};

use serde_json::json;

use super::snapshot::EdgeName;
use super::{HeapSnapshot, ids};
use crate::text::printable_json;

const NODE_FIELDS: [&str; 6] = ["type", "name", "id", "self_size", "edge_count", "detachedness"];

/// All of V8's, in its order, since some readers go by the number and not by this list.
const NODE_TYPES: [&str; 15] = [
    "hidden",
    "array",
    "string",
    "object",
    "code",
    "closure",
    "regexp",
    "number",
    "native",
    "synthetic",
    "concatenated string",
    "sliced string",
    "symbol",
    "bigint",
    "object shape",
];
const STRING: u8 = 2;
/// Arrays too: DevTools lists only objects by their names.
const OBJECT: u8 = 3;
const SYNTHETIC: u8 = 9;

const EDGE_TYPES: [&str; 7] = ["context", "element", "property", "internal", "hidden", "shortcut", "weak"];
const ELEMENT: u8 = 1;
const PROPERTY: u8 = 2;

impl HeapSnapshot {
    /// Writes it as `ilbox profile --heap-snapshot` does. It needs no buffered stream.
    ///
    /// # Errors
    /// Those of the stream.
    pub fn write(&self, out: impl Write) -> io::Result<()> {
        let out = &mut BufWriter::with_capacity(1 << 16, out);
        let mut next_string = self.names.len();
        write!(out, "{{\"snapshot\":{},\n\"nodes\":[", self.header())?;
        self.write_nodes(out, &mut next_string)?;
        out.write_all(b"],\n\"edges\":[")?;
        self.write_edges(out, &mut next_string)?;
        out.write_all(
            b"],\n\"trace_function_infos\":[],\n\"trace_tree\":[],\n\"samples\":[],\n\"locations\":[],\n",
        )?;
        out.write_all(b"\"strings\":[")?;
        self.write_strings(out)?;
        out.write_all(b"]}\n")?;
        out.flush()
    }

    fn header(&self) -> serde_json::Value {
        let graph = &self.heap.graph;
        json!({
            "meta": {
                "node_fields": NODE_FIELDS,
                "node_types": [NODE_TYPES, "string", "number", "number", "number", "number"],
                "edge_fields": ["type", "name_or_index", "to_node"],
                "edge_types": [EDGE_TYPES, "string_or_number", "node"],
                "trace_function_info_fields": ["function_id", "name", "script_name", "script_id", "line", "column"],
                "trace_node_fields": ["id", "function_info_index", "count", "size", "children"],
                "sample_fields": ["timestamp_us", "last_assigned_id"],
                "location_fields": ["object_index", "script_id", "line", "column"],
            },
            "node_count": graph.nodes().len(),
            "edge_count": graph.nodes().map(|node| graph.edges(node).len()).sum::<usize>(),
            "trace_function_count": 0,
        })
    }

    fn write_nodes(&self, out: &mut impl Write, next_string: &mut usize) -> io::Result<()> {
        let mut next_numbers = Vec::new();
        next_numbers.try_reserve_exact(self.first_numbers.len())?;
        next_numbers.extend(&self.first_numbers);
        for node in self.heap.graph.nodes() {
            let (ty, name, id) = match self.heap.kind_number(node).map(|kind| self.kinds[kind]) {
                None => (SYNTHETIC, node as usize, ids::of_root(node)),
                Some(kind) => {
                    let number: &mut u64 = &mut next_numbers[kind.family as usize];
                    let id = ids::of_object(std::mem::replace(number, *number + 1));
                    match kind.name {
                        Some(name) => (OBJECT, name as usize, id),
                        None => (STRING, take(next_string), id),
                    }
                }
            };
            let (bytes, edges) = (self.heap.bytes_of(node).unwrap_or(0), self.heap.graph.edges(node).len());
            writeln!(out, "{}{ty},{name},{id},{bytes},{edges},0", comma(node as usize))?;
        }
        Ok(())
    }

    fn write_edges(&self, out: &mut impl Write, next_string: &mut usize) -> io::Result<()> {
        for (number, (name, target)) in self.edges().enumerate() {
            let (ty, name) = match name {
                EdgeName::Index(index) => (ELEMENT, index),
                EdgeName::Field(name) => (PROPERTY, name as usize),
                EdgeName::FieldAt(..) => (PROPERTY, take(next_string)),
            };
            writeln!(out, "{}{ty},{name},{}", comma(number), u64::from(target) * NODE_FIELDS.len() as u64)?;
        }
        Ok(())
    }

    fn write_strings(&self, out: &mut impl Write) -> io::Result<()> {
        let fields_in_arrays = self.edges().filter_map(|(name, _)| match name {
            EdgeName::FieldAt(index, field) => {
                Some(format!("[{index}]{}", self.names[field as usize]).into())
            }
            _ => None,
        });
        let strings = self.names.iter().map(Cow::from).chain(self.labels.texts()).chain(fields_in_arrays);
        for (number, string) in strings.enumerate() {
            writeln!(out, "{}{}", comma(number), printable_json(serde_json::to_string(&string)?))?;
        }
        Ok(())
    }
}

fn take(next: &mut usize) -> usize {
    std::mem::replace(next, *next + 1)
}

fn comma(items_before: usize) -> &'static str {
    if items_before == 0 { "" } else { "," }
}
