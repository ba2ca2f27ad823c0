//! A breadth-first search from the roots for some objects. It ends when it has them all.

use std::rc::Rc;

use ilbox_heap::{Address, Claimant, NoRoom, Space, Word};
use ilbox_vm::{Held, Holder, Inspector};
use rustc_hash::{FxHashMap, FxHashSet};

use super::route::{Route, is_small};
use crate::trace::records::{Effort, MAX_ROOTS};

/// Of a chain of objects that leads to a sought one, so many of the nearest have ways of their own.
const NEAREST_NAMED: usize = 4;
/// Reading a reference is an effort of 1, and these take about so many times as long.
const EFFORT_PER_OBJECT: u64 = 3;
const EFFORT_PER_FRAME: u64 = 30;
const EFFORT_PER_HANDLE: u64 = 30;

/// The last part of a path.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum Way {
    /// Counting as [`Inspector::for_each_root`] visits them.
    Root(usize),
    Route(Route),
    /// A dependent handle, with its target unless that is immortal.
    Dependent(Option<Address>),
}

/// To each sought object that was reached, and to each object at which another of these ways starts.
pub(super) type Ways = FxHashMap<Address, Way>;

/// Which references a search follows, besides roots and dependent handles.
#[derive(Clone, Copy)]
pub(super) enum Extent<'a> {
    Heap,
    /// These, and those of the small sought objects. The routes that skip objects are known to hold.
    Routes(&'a FxHashMap<Address, Route>),
}

#[derive(Clone, Copy)]
enum Via {
    Root(usize),
    /// At this offset.
    Reference(usize),
    /// Among the search's own.
    Route(usize),
    Dependent,
}

#[derive(Clone, Copy)]
struct Node<'paused> {
    object: Held<'paused>,
    holder: Option<u32>,
    via: Via,
}

pub(super) struct Search<'a, 'paused> {
    sought: &'a FxHashSet<Address>,
    /// Sorted, each with where it leads.
    routes: Vec<(&'a Route, Address)>,
    /// In the order in which they were reached.
    nodes: Vec<Node<'paused>>,
    /// A bit for each word, in runs of 64 words.
    reached: FxHashMap<usize, u64>,
    /// The nodes of the sought objects.
    found: Vec<usize>,
    has_run_out: bool,
    effort: &'a mut Effort,
}

impl<'a, 'paused> Search<'a, 'paused> {
    pub fn run(
        program: &'paused Inspector<'_, '_>,
        sought: &'a FxHashSet<Address>,
        extent: Extent<'a>,
        effort: &'a mut Effort,
    ) -> Result<Ways, NoRoom> {
        let mut routes = match extent {
            Extent::Heap => Vec::new(),
            Extent::Routes(routes) => routes.iter().map(|(&target, route)| (route, target)).collect(),
        };
        routes.sort_unstable();
        let (nodes, reached, found) = Default::default();
        let mut search = Self { sought, routes, nodes, reached, found, has_run_out: false, effort };
        search.start_at_roots(program);
        let dependents = search.list_dependents(program)?;
        let mut next = 0;
        while let Some(&Node { object, .. }) = search.nodes.get(next)
            && search.found.len() < sought.len()
            && !search.has_run_out
        {
            let (address, holder) = (object.address(), Some(next as u32));
            if matches!(extent, Extent::Heap) || (is_small(object) && sought.contains(&address)) {
                object.for_each_reference(|offset, target| {
                    search.reach(target, holder, Via::Reference(offset), !dependents.is_empty())
                });
            }
            search.take_routes(program, object, holder);
            let first = dependents.partition_point(|&(key, _)| key < address);
            for &(_, dependent) in dependents[first..].iter().take_while(|&&(key, _)| key == address) {
                search.reach(dependent, holder, Via::Dependent, true);
            }
            next += 1;
        }
        if search.has_run_out { Err(NoRoom) } else { search.ways() }
    }

    /// A variable explains an object better than a temporary does, so those of the nearest frames come last.
    fn start_at_roots(&mut self, program: &'paused Inspector<'_, '_>) {
        let (mut temporaries, mut number) = (Vec::new(), 0);
        self.effort.stack += EFFORT_PER_FRAME * program.depth() as u64;
        program.for_each_root(|target, holder| {
            match number < MAX_ROOTS && matches!(holder(), Holder::Frame { variable: None, .. }) {
                true => temporaries.push((target, number)),
                false => self.reach(target, None, Via::Root(number), true),
            }
            number += 1;
        });
        temporaries
            .into_iter()
            .for_each(|(target, number)| self.reach(target, None, Via::Root(number), true));
    }

    /// Gives each dependent handle's target and dependent, sorted by the first. An immortal target makes a root.
    fn list_dependents(
        &mut self,
        program: &'paused Inspector<'_, '_>,
    ) -> Result<Vec<(Address, Held<'paused>)>, NoRoom> {
        let (mut dependents, mut count) = (Vec::new(), 0);
        program.for_each_dependent(|_, _| count += 1);
        Claimant::Tool.reserve(&mut dependents, count)?;
        self.effort.heap += EFFORT_PER_HANDLE * count as u64;
        program.for_each_dependent(|key, dependent| {
            let Some(dependent) = program.hold(dependent) else { return };
            match program.object_containing(key).is_some_and(|key| key.space == Space::Immortal) {
                true => self.reach(dependent, None, Via::Dependent, true),
                false => dependents.push((key, dependent)),
            }
        });
        dependents.sort_by_key(|&(key, _)| key);
        Ok(dependents)
    }

    fn take_routes(
        &mut self,
        program: &'paused Inspector<'_, '_>,
        object: Held<'paused>,
        holder: Option<u32>,
    ) {
        let first = self.routes.partition_point(|(route, _)| route.holder < object.address());
        for index in first..self.routes.len() {
            let (route, target) = self.routes[index];
            if route.holder != object.address() {
                break;
            }
            if !self.has_reached(target)
                && (route.skipped() > 0 || route.leads(program, object, target))
                && let Some(target) = program.hold(target)
            {
                self.reach(target, holder, Via::Route(index), true);
            }
        }
    }

    fn has_reached(&self, address: Address) -> bool {
        let (run, bit) = run_and_bit(address);
        self.reached.get(&run).is_some_and(|bits| bits & bit != 0)
    }

    /// An object without references is passed over, unless it is sought or `may_be_key` of a dependent handle.
    fn reach(&mut self, object: Held<'paused>, holder: Option<u32>, via: Via, may_be_key: bool) {
        self.effort.heap += 1;
        let is_sought = self.sought.contains(&object.address());
        if self.has_run_out || !(is_sought || may_be_key || object.has_references()) {
            return;
        }
        let room =
            Claimant::Tool.reserve(&mut self.reached, 1).and(Claimant::Tool.reserve(&mut self.nodes, 1));
        self.has_run_out = room.is_err() || u32::try_from(self.nodes.len()).is_err();
        if self.has_run_out {
            return;
        }
        let (run, bit) = run_and_bit(object.address());
        let bits = self.reached.entry(run).or_default();
        if *bits & bit == 0 {
            *bits |= bit;
            self.effort.heap += EFFORT_PER_OBJECT;
            self.found.extend(is_sought.then_some(self.nodes.len()));
            self.nodes.push(Node { object, holder, via });
        }
    }

    fn holder_of(&self, node: usize) -> Option<usize> {
        self.nodes[node].holder.map(|holder| holder as usize)
    }

    /// For each node, whether the paths to the sought objects only pass through it, from one reference to another.
    fn passed_through(&self) -> Result<Vec<bool>, NoRoom> {
        let mut lists = [Vec::new(), Vec::new()];
        for list in &mut lists {
            Claimant::Tool.reserve(list, self.nodes.len())?;
            list.resize(self.nodes.len(), false);
        }
        let [mut is_on_path, mut is_passed] = lists;
        let is_by_reference = |node: usize| matches!(self.nodes[node].via, Via::Reference(_));
        self.found.iter().for_each(|&node| is_on_path[node] = true);
        for mut node in self.found.iter().copied() {
            while let Some(holder) = self.holder_of(node) {
                let is_fork = std::mem::replace(&mut is_on_path[holder], true);
                is_passed[holder] = !is_fork && is_by_reference(node) && is_by_reference(holder);
                if is_fork {
                    break;
                }
                node = holder;
            }
        }
        Ok(is_passed)
    }

    fn ways(&self) -> Result<Ways, NoRoom> {
        let (is_passed, mut ways) = (self.passed_through()?, Ways::default());
        for &sought in &self.found {
            let (mut next, mut named_in_a_row) = (Some(sought), 0);
            while let Some(node) = next.filter(|&node| !ways.contains_key(&self.nodes[node].object.address()))
            {
                named_in_a_row = if is_passed[node] { named_in_a_row + 1 } else { 0 };
                let (way, start) =
                    self.way_to(node, |it| named_in_a_row == NEAREST_NAMED && is_passed[it])?;
                ways.insert(self.nodes[node].object.address(), way);
                next = start;
            }
        }
        Ok(ways)
    }

    /// With the node at which it starts.
    fn way_to(&self, node: usize, skips: impl Fn(usize) -> bool) -> Result<(Way, Option<usize>), NoRoom> {
        let (mut start, address_of) = (self.holder_of(node), |it: usize| self.nodes[it].object.address());
        let way = match self.nodes[node].via {
            Via::Root(number) => Way::Root(number),
            Via::Dependent => Way::Dependent(start.map(address_of)),
            Via::Route(index) => Way::Route(self.routes[index].0.clone()),
            Via::Reference(mut offset) => {
                let mut onward = Vec::new();
                while let Some(skipped) = start.filter(|&it| skips(it))
                    && let Via::Reference(earlier) = self.nodes[skipped].via
                {
                    Claimant::Tool.reserve(&mut onward, 1)?;
                    onward.push(std::mem::replace(&mut offset, earlier));
                    start = self.holder_of(skipped);
                }
                onward.reverse();
                let onward = (!onward.is_empty()).then(|| Rc::new(onward));
                Way::Route(Route { holder: start.map(address_of).unwrap_or_default(), offset, onward })
            }
        };
        Ok((way, start))
    }
}

fn run_and_bit(address: Address) -> (usize, u64) {
    let word = address.get() / Word::BYTES;
    (word / 64, 1 << (word % 64))
}
