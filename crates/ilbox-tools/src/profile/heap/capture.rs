//! Copies the graph of the live objects out of a paused program.
//!
//! Node 0 leads to a node for each root, and those lead to the objects. Objects are numbered breadth first and
//! never by address, so a program has the same graph on every run.

use std::collections::VecDeque;
use std::hash::Hash;

use ilbox_heap::{Address, Claimant, NoRoom};
use ilbox_il::KnownType;
use ilbox_types::TypeId;
use ilbox_vm::{Held, Inspector, RootView};
use rustc_hash::FxHashMap;

use super::super::holders::Root;
use super::graph::{Graph, NONE, numbered};
use super::labels::Labels;
use super::numbers::Numbers;
use super::{push, with_room};

/// What many objects have in common, so that each needs only one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Kind {
    pub ty: TypeId,
    /// An immortal object, such as a literal, has none. It is no allocation, and counts for nothing.
    pub site: Option<u32>,
    pub bytes: u64,
}

/// All that is alive at one moment.
#[derive(Clone, Default, PartialEq, Eq)]
pub(in super::super) struct LiveHeap {
    pub(super) graph: Graph,
    /// Those of one name are one, such as a recursive method's variable in all its frames.
    pub(super) roots: Vec<Root>,
    pub(super) kinds: Vec<Kind>,
    /// For each object, in the order of their nodes.
    pub(super) kind_numbers: Vec<u32>,
    pub(super) labels: Option<Labels>,
}

impl LiveHeap {
    pub fn of(program: &Inspector<'_, '_>) -> Result<Self, NoRoom> {
        Self::default().filled_from(program)
    }

    /// With all that a snapshot needs.
    pub fn labelled(program: &Inspector<'_, '_>) -> Result<Self, NoRoom> {
        Self { labels: Some(Labels::default()), ..Self::default() }.filled_from(program)
    }

    fn filled_from(self, program: &Inspector<'_, '_>) -> Result<Self, NoRoom> {
        let mut walk = Walk { heap: self, ..Walk::default() };
        walk.list_dependents(program)?;
        walk.start_at_roots(program)?;
        while let Some(object) = walk.pending.pop_front() {
            walk.visit(program, object)?;
        }
        Ok(walk.heap)
    }

    fn add_edge(&mut self, target: u32, offset: Option<usize>) -> Result<(), NoRoom> {
        self.graph.add_edge(target)?;
        self.labels.as_mut().map_or(Ok(()), |labels| labels.add_edge(offset))
    }

    /// The number of a node's kind, if it is an object.
    pub(super) fn kind_number(&self, node: u32) -> Option<usize> {
        Some(self.kind_numbers[(node as usize).checked_sub(1 + self.roots.len())?] as usize)
    }

    /// The size of a node, if it is an object that was allocated.
    pub(super) fn bytes_of(&self, node: u32) -> Option<u64> {
        let kind = self.kinds[self.kind_number(node)?];
        kind.site.map(|_| kind.bytes)
    }
}

#[derive(Default)]
struct Walk<'paused> {
    heap: LiveHeap,
    numbers: Numbers,
    /// How many nodes have been given a number.
    node_count: usize,
    /// The objects that have a number, but no edges yet.
    pending: VecDeque<Held<'paused>>,
    numbers_of_kinds: FxHashMap<Kind, u32>,
    /// Each dependent handle's target, its place among the handles, and its dependent. They are sorted.
    dependents: Vec<(Address, usize, Held<'paused>)>,
}

impl<'paused> Walk<'paused> {
    fn list_dependents(&mut self, program: &'paused Inspector<'_, '_>) -> Result<(), NoRoom> {
        let mut count = 0;
        program.for_each_dependent(|_, _| count += 1);
        self.dependents = with_room(count)?;
        program.for_each_dependent(|target, dependent| {
            let place = self.dependents.len();
            self.dependents.extend(program.hold(dependent).map(|dependent| (target, place, dependent)));
        });
        self.dependents.sort_unstable_by_key(|&(target, place, _)| (target, place));
        Ok(())
    }

    fn start_at_roots(&mut self, program: &'paused Inspector<'_, '_>) -> Result<(), NoRoom> {
        let (mut numbers_of_roots, mut references, mut outcome) = (FxHashMap::default(), Vec::new(), Ok(()));
        let mut add = |root: Root, target: Address| {
            let Some(object) = program.hold(target) else { return };
            outcome = outcome.and_then(|()| {
                let root = interned(&mut self.heap.roots, &mut numbers_of_roots, root)?;
                let place = numbered(references.len())?;
                push(&mut references, (root, place, object))
            });
        };
        let mut add_root = |root: RootView| add(Root::of(program, &root.holder), root.target);
        program.for_each_root_outside_frames(&mut add_root);
        program.for_each_root_in_frames(&mut add_root);
        program.for_each_dependent(|target, dependent| {
            if let Some(root) = Root::of_immortal_key(program, target) {
                add(root, dependent);
            }
        });
        outcome?;

        references.sort_unstable_by_key(|&(root, place, _)| (root, place));
        self.node_count = 1 + self.heap.roots.len();
        (1..numbered(self.node_count)?).try_for_each(|root| self.heap.add_edge(root, None))?;
        self.heap.graph.end_node()?;
        for of_one_root in references.chunk_by(|a, b| a.0 == b.0) {
            of_one_root.iter().try_for_each(|&(.., object)| self.add_edge(object, None))?;
            self.heap.graph.end_node()?;
        }
        Ok(())
    }

    fn visit(&mut self, program: &Inspector<'_, '_>, object: Held<'paused>) -> Result<(), NoRoom> {
        let view = program.view_of(object);
        let kind = Kind { ty: view.ty, site: view.site, bytes: view.site.map_or(0, |_| view.size as u64) };
        let kind = interned(&mut self.heap.kinds, &mut self.numbers_of_kinds, kind)?;
        push(&mut self.heap.kind_numbers, kind)?;
        if let Some(labels) = &mut self.heap.labels
            && program.loaded_types().is_known(view.ty, KnownType::String)
        {
            labels.add_text(object, view.length.unwrap_or(0) as usize)?;
        }
        // What an immortal object holds is among the roots.
        if view.site.is_some() {
            let mut outcome = Ok(());
            object.for_each_reference(|offset, target| {
                outcome = outcome.and_then(|()| self.add_edge(target, Some(offset)))
            });
            outcome?;
            let mut next = self.dependents.partition_point(|&(target, ..)| target < view.address);
            while let Some(&(.., dependent)) = self.dependents.get(next).filter(|it| it.0 == view.address) {
                self.add_edge(dependent, None)?;
                next += 1;
            }
        }
        self.heap.graph.end_node()
    }

    fn add_edge(&mut self, target: Held<'paused>, offset: Option<usize>) -> Result<(), NoRoom> {
        let number = self.numbers.of(target.address())?;
        if *number == NONE {
            Claimant::Tool.reserve(&mut self.pending, 1)?;
            self.pending.push_back(target);
            *number = numbered(self.node_count)?;
            self.node_count += 1;
        }
        self.heap.add_edge(*number, offset)
    }
}

/// The place of `value` in `list`, to which it is added if it is new.
pub(super) fn interned<T: Clone + Eq + Hash>(
    list: &mut Vec<T>,
    places: &mut FxHashMap<T, u32>,
    value: T,
) -> Result<u32, NoRoom> {
    if let Some(&known) = places.get(&value) {
        return Ok(known);
    }
    let place = numbered(list.len())?;
    Claimant::Tool.reserve(places, 1)?;
    push(list, value.clone())?;
    places.insert(value, place);
    Ok(place)
}
