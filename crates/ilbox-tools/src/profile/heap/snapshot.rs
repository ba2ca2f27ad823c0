//! The live heap with a name for each node and edge, so that it can be written when the VM is gone.

use std::fmt;

use ilbox_heap::{Claimant, NoRoom};
use ilbox_il::KnownType;
use ilbox_types::{TypeId, TypeSystem};
use ilbox_vm::SiteCount;
use rustc_hash::FxHashMap;

use super::super::holders::{DEPENDENT, Holding, field_name, first_value_and_size};
use super::super::sites::responsible;
use super::super::spelt::Spelt;
use super::capture::interned;
use super::labels::Labels;
use super::{LiveHeap, filled, ids, with_room};
use crate::spelling::Spelling;

/// All that was alive at the end of a run, for Chrome's DevTools. It is seldom larger than those objects were.
#[derive(Clone, PartialEq, Eq)]
pub struct HeapSnapshot {
    pub(super) heap: LiveHeap,
    pub(super) labels: Labels,
    /// Those of node 0 and of the roots, by node, and then those of types and fields.
    pub(super) names: Vec<String>,
    /// For each of the heap's kinds.
    pub(super) kinds: Vec<NamedKind>,
    /// For each family of [`ids`].
    pub(super) first_numbers: Vec<u64>,
    /// An element of an array that is itself the reference has no name.
    fields: FxHashMap<Holding, Option<u32>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct NamedKind {
    /// A string has none, as it is named by its text.
    pub name: Option<u32>,
    pub family: u32,
    /// As [`first_value_and_size`].
    start_and_period: (usize, usize),
    is_array: bool,
}

/// What an edge is called.
pub(super) enum EdgeName {
    Index(usize),
    Field(u32),
    /// A field of a struct in an array.
    FieldAt(usize, u32),
}

impl fmt::Debug for HeapSnapshot {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("HeapSnapshot")
            .field("nodes", &self.heap.graph.nodes().len())
            .finish_non_exhaustive()
    }
}

impl HeapSnapshot {
    pub(in super::super) fn of(
        mut heap: LiveHeap,
        types: &mut TypeSystem,
        sites: &[SiteCount],
        spelling: Spelling,
    ) -> Result<Self, NoRoom> {
        let (labels, (names, kinds, first_numbers, fields)) = (heap.labels.take(), Default::default());
        let mut snapshot =
            Self { heap, labels: labels.unwrap_or_default(), names, kinds, first_numbers, fields };
        let type_ids = snapshot.heap.kinds.iter().map(|kind| kind.ty);
        let mut type_names = FxHashMap::default();
        type_ids.for_each(|ty| _ = type_names.entry(ty).or_insert_with(|| types.type_name(ty)));
        let spelt = Spelt::among(spelling, type_names.values(), []);
        let roots = snapshot.heap.roots.iter().map(|root| spelt.holder(&root.full_name(types)));
        snapshot.names.extend([String::new()].into_iter().chain(roots));
        snapshot.name_kinds(types, sites, &type_names, &spelt)?;
        snapshot.name_fields(types, &spelt)?;
        Ok(snapshot)
    }

    fn add_name(names: &mut Vec<String>, name: String) -> u32 {
        names.push(name);
        names.len() as u32 - 1
    }

    fn name_kinds(
        &mut self,
        types: &mut TypeSystem,
        sites: &[SiteCount],
        type_names: &FxHashMap<TypeId, String>,
        spelt: &Spelt,
    ) -> Result<(), NoRoom> {
        let method_at = |site: Option<u32>| Some(responsible(types, sites.get(site? as usize)?).0);
        let (mut methods, mut method_names) = (with_room(self.heap.kinds.len())?, FxHashMap::default());
        methods.extend(self.heap.kinds.iter().map(|kind| method_at(kind.site)));
        for &method in methods.iter().flatten() {
            method_names.entry(method).or_insert_with(|| types.written_name(method));
        }
        let (mut families, mut places, mut names) = (Vec::new(), FxHashMap::default(), FxHashMap::default());
        self.kinds = with_room(methods.len())?;
        for (kind, method) in self.heap.kinds.iter().zip(methods) {
            let (type_name, method) = (&*type_names[&kind.ty], method.map_or("", |it| &*method_names[&it]));
            let new_name = || Self::add_name(&mut self.names, spelt.type_name(type_name));
            let is_string = types.is_known(kind.ty, KnownType::String);
            self.kinds.push(NamedKind {
                name: (!is_string).then(|| *names.entry(kind.ty).or_insert_with(new_name)),
                family: interned(&mut families, &mut places, (type_name, method, kind.bytes))?,
                start_and_period: first_value_and_size(types, kind.ty),
                is_array: types.element_and_rank(kind.ty).is_some(),
            });
        }
        let mut counts = filled(families.len(), 0)?;
        self.heap
            .kind_numbers
            .iter()
            .for_each(|&kind| counts[self.kinds[kind as usize].family as usize] += 1);
        self.first_numbers = ids::first_numbers(&families, &counts)?;
        Ok(())
    }

    fn name_fields(&mut self, types: &mut TypeSystem, spelt: &Spelt) -> Result<(), NoRoom> {
        for node in self.heap.graph.nodes() {
            let Some(kind) = self.heap.kind_number(node) else { continue };
            for edge in self.heap.graph.edges(node) {
                let (index, holding) = self.place_of(kind, edge);
                if !self.fields.contains_key(&holding) {
                    let name = spelt.holder(&field_name(types, holding));
                    let name = name.strip_prefix(if index.is_some() { "[i]" } else { "." }).unwrap_or(&name);
                    Claimant::Tool.reserve(&mut self.fields, 1)?;
                    Claimant::Tool.reserve(&mut self.names, 1)?;
                    let name = (!name.is_empty()).then(|| Self::add_name(&mut self.names, name.into()));
                    self.fields.insert(holding, name);
                }
            }
        }
        Ok(())
    }

    /// The element that an object's edge starts in, if it has elements, and the field.
    fn place_of(&self, kind: usize, edge: usize) -> (Option<usize>, Holding) {
        let NamedKind { start_and_period: (start, period), is_array, .. } = self.kinds[kind];
        let (ty, offset) = (self.heap.kinds[kind].ty, self.labels.offset(edge).map(|offset| offset - start));
        let within = offset.map_or(DEPENDENT, |offset| (offset % period) as u32);
        (offset.filter(|_| is_array).map(|offset| offset / period), (ty, within))
    }

    /// The name and the target of every edge, in the order of their nodes.
    pub(super) fn edges(&self) -> impl Iterator<Item = (EdgeName, u32)> {
        let graph = &self.heap.graph;
        graph.nodes().flat_map(move |node| {
            let edges = graph.edges(node).zip(graph.targets(node)).enumerate();
            edges.map(move |(number, (edge, &target))| {
                let place = self.heap.kind_number(node).map(|kind| self.place_of(kind, edge));
                let name = match place.map_or((None, None), |(index, holding)| (index, self.fields[&holding]))
                {
                    (None, Some(field)) => EdgeName::Field(field),
                    (Some(index), Some(field)) => EdgeName::FieldAt(index, field),
                    (index, None) => EdgeName::Index(index.unwrap_or(number)),
                };
                (name, target)
            })
        })
    }
}
