//! The shortest paths from the roots, gathered into a few that a person can read.
//!
//! A breadth-first trace reaches each object by a shortest path. Objects share a *route* when their paths
//! start at the same root and pass through the same fields, whatever the indices in arrays. A link that
//! leads back to a kind of link already taken, as in a list or a tree, stays on its route, so a million
//! nodes make one path and not a million.
//!
//! The trace keeps eight bytes for each object that can lead to others, and a bit for each word of the live heap.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::ops::Range;

use ilbox_heap::{Address, Claimant, NoRoom};
use ilbox_types::{TypeId, TypeSystem};
use ilbox_vm::{Holder, Inspector, ObjectView, RootView};
use rustc_hash::FxHashMap;

use super::holders::{DEPENDENT, Holding, Root, field_name, first_value_and_size};
use super::names::{Pattern, short_name};
use super::seen::Seen;
use super::{Amount, RootPath, Step};

/// The most paths that are reported.
const MOST_PATHS: usize = 10;

/// Past this many routes, objects count for the route of the one that leads to them.
const MOST_ROUTES: usize = 20_000;

/// The most repeating fields that one path names.
const MOST_FIELDS: usize = 6;

/// About what a step of a path takes, with its two names.
const STEP_BYTES: usize = 256;

/// What holds a reference. A recursive method's variable is one root, in however many frames.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Source {
    Root(Root),
    /// A field or an element of an object on this route.
    Object(u32, Holding),
}

/// One way to reach a type, which many objects share.
struct Link {
    source: Source,
    ty: TypeId,
    route: u32,
    is_wanted: bool,
    has_references: bool,
}

/// How the trace reached an object.
#[derive(Clone, Copy)]
struct Reached {
    /// The index among the holders of the object that leads to it, unless a root does.
    parent: u32,
    link: u32,
}

struct Route {
    parent: Option<u32>,
    /// The types at the two ends of its last link. A root has no type.
    link: (Option<TypeId>, TypeId),
    repeating: Vec<Holding>,
}

/// The wanted objects of one type on one route.
struct Found {
    amount: Amount,
    nearest: Reached,
    /// How many were found before it.
    rank: usize,
    least_depth: u32,
    greatest_depth: u32,
}

/// All that is alive at one moment.
#[derive(Default)]
pub(super) struct Reachable {
    /// The objects that the pattern matches.
    pub wanted: Amount,
    pub references_followed: u64,
    seen: Seen,
    /// Each dependent handle's target and dependent, sorted by target.
    dependents: Vec<(Address, Address)>,
    /// The objects that have references or dependents, in the order that they were reached.
    holders: Vec<Reached>,
    /// The addresses of the last of them, whose references have not been followed yet.
    pending: VecDeque<Address>,
    /// Of the objects that are being reached.
    depth: u32,
    links: Vec<Link>,
    link_numbers: FxHashMap<(Source, TypeId), u32>,
    routes: Vec<Route>,
    found: FxHashMap<(u32, TypeId), Found>,
}

impl Reachable {
    pub fn trace(&mut self, program: &mut Inspector<'_, '_>, pattern: &mut Pattern) -> Result<(), NoRoom> {
        self.list_dependents(program)?;
        self.start_at_roots(program, pattern)?;
        let (mut parent, mut end_of_level) = (0, 0);
        while let Some(address) = self.pending.pop_front() {
            if parent == end_of_level {
                (self.depth, end_of_level) = (self.depth + 1, self.holders.len());
            }
            let Link { ty, route, .. } = self.links[self.holders[parent].link as usize];
            let (number, mut outcome) = (u32::try_from(parent).map_err(|_| NoRoom)?, Ok(()));
            let (start, period) = first_value_and_size(program.types(), ty);
            program.for_each_reference(address, |offset, target| {
                let source = || Source::Object(route, (ty, ((offset - start) % period) as u32));
                outcome = outcome.and_then(|()| self.reach(program, pattern, target, number, source));
            });
            outcome?;
            for index in self.dependents_of(address) {
                let source = || Source::Object(route, (ty, DEPENDENT));
                self.reach(program, pattern, self.dependents[index].1, number, source)?;
            }
            parent += 1;
        }
        Ok(())
    }

    fn list_dependents(&mut self, program: &Inspector<'_, '_>) -> Result<(), NoRoom> {
        let mut count = 0;
        program.for_each_dependent(|_, _| count += 1);
        Claimant::Tool.reserve(&mut self.dependents, count)?;
        program.for_each_dependent(|target, dependent| self.dependents.push((target, dependent)));
        self.dependents.sort_by_key(|&(target, _)| target);
        Ok(())
    }

    fn dependents_of(&self, object: Address) -> Range<usize> {
        let all = &self.dependents;
        all.partition_point(|&(target, _)| target < object)
            ..all.partition_point(|&(target, _)| target <= object)
    }

    fn start_at_roots(&mut self, program: &Inspector<'_, '_>, pattern: &mut Pattern) -> Result<(), NoRoom> {
        let mut outcome = Ok(());
        let mut start_at = |root: RootView| {
            let source = || Source::Root(Root::of(program, &root.holder));
            outcome = outcome.and_then(|()| self.reach(program, pattern, root.target, 0, source));
        };
        // Of the roots of one object, the one that lasts longest explains the most.
        program.for_each_root_outside_frames(&mut start_at);
        for takes_temporaries in [false, true] {
            program.for_each_root_in_frames(|root| {
                if matches!(root.holder, Holder::Frame { variable: None, .. }) == takes_temporaries {
                    start_at(root);
                }
            });
        }
        // The trace never comes to an immortal object, which keeps its dependents for good.
        program.for_each_dependent(|target, dependent| {
            if let Some(root) = Root::of_immortal_key(program, target) {
                let source = || Source::Root(root);
                outcome = outcome.and_then(|()| self.reach(program, pattern, dependent, 0, source));
            }
        });
        outcome
    }

    fn reach(
        &mut self,
        program: &Inspector<'_, '_>,
        pattern: &mut Pattern,
        address: Address,
        parent: u32,
        source: impl FnOnce() -> Source,
    ) -> Result<(), NoRoom> {
        self.references_followed += 1;
        // An immortal object is no allocation, and its fields are among the roots.
        let object = self.seen.insert(address)?.then(|| program.object_containing(address)).flatten();
        let Some(object) = object.filter(|object| object.site.is_some()) else { return Ok(()) };
        let reached = Reached { parent, link: self.link(program, pattern, source(), object)? };
        let Link { route, is_wanted, has_references, .. } = self.links[reached.link as usize];
        if is_wanted {
            Claimant::Tool.reserve(&mut self.found, 1)?;
            let (amount, rank, depth) = (Amount::default(), self.found.len(), self.depth);
            let first = Found { amount, nearest: reached, rank, least_depth: depth, greatest_depth: depth };
            let found = self.found.entry((route, object.ty)).or_insert(first);
            found.greatest_depth = depth;
            found.amount.add(1, object.size as u64);
            self.wanted.add(1, object.size as u64);
        }
        if has_references || !self.dependents_of(address).is_empty() {
            Claimant::Tool.reserve(&mut self.holders, 1)?;
            Claimant::Tool.reserve(&mut self.pending, 1)?;
            self.holders.push(reached);
            self.pending.push_back(address);
        }
        Ok(())
    }

    fn link(
        &mut self,
        program: &Inspector<'_, '_>,
        pattern: &mut Pattern,
        source: Source,
        ObjectView { address, ty, .. }: ObjectView,
    ) -> Result<u32, NoRoom> {
        let key = (source, ty);
        if let Some(&known) = self.link_numbers.get(&key) {
            return Ok(known);
        }
        Claimant::Tool.reserve(&mut self.link_numbers, 1)?;
        Claimant::Tool.reserve(&mut self.links, 1)?;
        let route = match key.0 {
            Source::Root(_) => self.new_route(None, (None, ty)),
            Source::Object(route, holding) => self.route_after(route, holding, ty),
        };
        let is_wanted = pattern.matches_type(program.loaded_types(), ty);
        let (number, has_references) = (self.links.len() as u32, program.has_references(address));
        self.links.push(Link { source: key.0.clone(), ty, route, is_wanted, has_references });
        self.link_numbers.insert(key, number);
        Ok(number)
    }

    fn new_route(&mut self, parent: Option<u32>, link: (Option<TypeId>, TypeId)) -> u32 {
        self.routes.push(Route { parent, link, repeating: Vec::new() });
        self.routes.len() as u32 - 1
    }

    /// A route, and then those that it grew from.
    fn ancestry(&self, route: u32) -> impl Iterator<Item = u32> {
        std::iter::successors(Some(route), |&route| self.routes[route as usize].parent)
    }

    fn route_after(&mut self, route: u32, holding: Holding, target: TypeId) -> u32 {
        let link = (Some(holding.0), target);
        let repeated = match holding.0 == target {
            true => Some(route),
            false => self.ancestry(route).find(|&earlier| self.routes[earlier as usize].link == link),
        };
        match repeated {
            Some(earlier) => {
                let fields = &mut self.routes[earlier as usize].repeating;
                if fields.len() < MOST_FIELDS && !fields.contains(&holding) {
                    fields.push(holding);
                }
                earlier
            }
            None if self.routes.len() < MOST_ROUTES => self.new_route(Some(route), link),
            None => route,
        }
    }

    pub fn largest_paths(&self, types: &mut TypeSystem) -> Result<Vec<RootPath>, NoRoom> {
        let mut found: Vec<_> = self.found.values().collect();
        found.sort_unstable_by_key(|found| (Reverse(found.amount.bytes), found.rank));
        found.into_iter().take(MOST_PATHS).map(|found| self.path(types, found)).collect()
    }

    /// The links from an object back to its root, each with how many times in a row its step is taken.
    fn steps_back(&self, object: Reached) -> impl Iterator<Item = (&Link, u32)> {
        let link = |object: Reached| &self.links[object.link as usize];
        let step = |link: &Link| match link.source {
            Source::Root(_) => None,
            Source::Object(_, holding) => Some((holding, link.ty)),
        };
        let parent =
            move |&object: &Reached| step(link(object)).map(|_| self.holders[object.parent as usize]);
        let mut links = std::iter::successors(Some(object), parent).map(link).peekable();
        std::iter::from_fn(move || {
            let first = links.next()?;
            let repeats = std::iter::from_fn(|| links.next_if(|next| step(next) == step(first))).count();
            Some((first, repeats as u32 + 1))
        })
    }

    fn path(&self, types: &mut TypeSystem, found: &Found) -> Result<RootPath, NoRoom> {
        Claimant::Tool.ask(self.steps_back(found.nearest).count().saturating_mul(STEP_BYTES))?;
        let mut path = RootPath::default();
        for (link, times) in self.steps_back(found.nearest) {
            let holder = match link.source {
                Source::Root(ref root) => root.full_name(types),
                Source::Object(_, holding) => field_name(types, holding),
            };
            path.steps.push(Step { holder, type_name: types.type_name(link.ty), times });
        }
        path.steps.reverse();
        (path.amount, path.further) = (found.amount, found.greatest_depth - found.least_depth);
        if path.further > 0 {
            let fields = self
                .ancestry(self.links[found.nearest.link as usize].route)
                .flat_map(|route| &self.routes[route as usize].repeating);
            let name = |&holding: &Holding| match field_name(types, holding) {
                field if field.starts_with(['.', '[', '(']) => short_name(types, holding.0) + &field,
                variable => variable,
            };
            path.repeating_fields = fields.take(MOST_FIELDS).map(name).collect();
        }
        Ok(path)
    }
}
