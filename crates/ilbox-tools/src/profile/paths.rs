//! The shortest paths from the roots, gathered into a few that a person can read.
//!
//! A breadth-first trace reaches each object by a shortest path. Objects share a *route* when their paths
//! start at the same root and pass through the same fields, whatever the indices in arrays. A link that
//! leads back to a kind of link already taken, as in a list or a tree, stays on its route, so a million
//! nodes make one path and not a million.

use std::cmp::Reverse;

use ilbox_heap::{Address, PAYLOAD_OFFSET, RootKind, VECTOR_DATA_OFFSET, array_data_offset};
use ilbox_types::{Storage, TypeId, TypeKind, TypeSystem};
use ilbox_vm::{Holder, Inspector};
use rustc_hash::FxHashMap;

use super::names::{Pattern, short_name};
use super::survival::Seen;
use super::{Amount, RootPath, Step};

/// The most paths that are reported.
const MOST_PATHS: usize = 10;

/// Past this many routes, objects count for the route of the one that leads to them.
const MOST_ROUTES: usize = 20_000;

/// The most repeating fields that one path names.
const MOST_FIELDS: usize = 6;

/// Where a reference lies: an offset among a type's fields, or within an element of an array.
type Holding = (TypeId, u32);

/// An object that the trace has reached.
#[derive(Clone, Copy)]
struct Reached {
    address: Address,
    ty: TypeId,
    /// The object that leads to it, or at depth 0 the root.
    parent: u32,
    offset: u32,
    depth: u32,
    route: u32,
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
    nearest: u32,
    greatest_depth: u32,
}

/// All that is alive at one moment.
#[derive(Default)]
pub(super) struct Reachable {
    /// The objects that the pattern matches.
    pub wanted: Amount,
    pub references_followed: u64,
    roots: Vec<Holder>,
    objects: Vec<Reached>,
    routes: Vec<Route>,
    next_routes: FxHashMap<(u32, Holding, TypeId), u32>,
    found: FxHashMap<(u32, TypeId), Found>,
}

impl Reachable {
    pub fn trace(program: &mut Inspector<'_, '_>, pattern: &mut Pattern) -> Self {
        let (mut this, mut seen) = (Self::default(), Seen::default());
        this.start_at_roots(program, pattern, &mut seen);
        let (mut next, mut targets) = (0, Vec::new());
        while let Some(&holder) = this.objects.get(next) {
            program.for_each_reference(holder.address, |offset, target| {
                this.references_followed += 1;
                targets.extend(seen.insert(target).then_some((offset, target)));
            });
            for (offset, address) in targets.drain(..) {
                // An immortal object is no allocation, and its fields are among the roots.
                let Some(object) = program.object_containing(address).filter(|it| it.site.is_some()) else {
                    continue;
                };
                let offset = offset_in_value(program.types(), holder.ty, offset);
                let route = this.route_after(holder.route, (holder.ty, offset), object.ty);
                let (parent, depth) = (next as u32, holder.depth + 1);
                let reached = Reached { address, ty: object.ty, parent, offset, depth, route };
                this.add(reached, pattern.matches_type(program.types(), object.ty).then_some(object.size));
            }
            next += 1;
        }
        this
    }

    fn start_at_roots(&mut self, program: &mut Inspector<'_, '_>, pattern: &mut Pattern, seen: &mut Seen) {
        let mut roots = program.roots();
        self.references_followed += roots.len() as u64;
        // Of the roots of one object, the one that lasts longest explains the most.
        roots.sort_by_key(|root| match &root.holder {
            Holder::Static(_) | Holder::Heap(_) => (false, 0),
            Holder::Frame { level, variable, .. } => (variable.is_none(), level + 1),
        });
        let mut routes = FxHashMap::default();
        for root in roots.into_iter().filter(|root| seen.insert(root.target)) {
            let Some(object) = program.object_containing(root.target).filter(|it| it.site.is_some()) else {
                continue;
            };
            // A recursive method's variable is one root, in however many frames.
            let name = root_name(program.types(), &root.holder);
            let route =
                *routes.entry((name, object.ty)).or_insert_with(|| self.new_route(None, (None, object.ty)));
            let parent = self.roots.len() as u32;
            self.roots.push(root.holder);
            let reached = Reached { address: root.target, ty: object.ty, parent, offset: 0, depth: 0, route };
            self.add(reached, pattern.matches_type(program.types(), object.ty).then_some(object.size));
        }
    }

    fn add(&mut self, object: Reached, wanted_size: Option<usize>) {
        if let Some(size) = wanted_size {
            let first =
                Found { amount: Amount::default(), nearest: self.objects.len() as u32, greatest_depth: 0 };
            let found = self.found.entry((object.route, object.ty)).or_insert(first);
            found.greatest_depth = object.depth;
            found.amount.add(1, size as u64);
            self.wanted.add(1, size as u64);
        }
        self.objects.push(object);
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
        if let Some(&next) = self.next_routes.get(&(route, holding, target)) {
            return next;
        }
        let link = (Some(holding.0), target);
        let repeated = match holding.0 == target {
            true => Some(route),
            false => self.ancestry(route).find(|&earlier| self.routes[earlier as usize].link == link),
        };
        let next = match repeated {
            Some(earlier) => {
                let fields = &mut self.routes[earlier as usize].repeating;
                if fields.len() < MOST_FIELDS && !fields.contains(&holding) {
                    fields.push(holding);
                }
                earlier
            }
            None if self.routes.len() < MOST_ROUTES => self.new_route(Some(route), link),
            None => route,
        };
        self.next_routes.insert((route, holding, target), next);
        next
    }

    pub fn largest_paths(&self, types: &mut TypeSystem) -> Vec<RootPath> {
        let mut found: Vec<_> = self.found.values().collect();
        found.sort_by_key(|found| (Reverse(found.amount.bytes), found.nearest));
        found.into_iter().take(MOST_PATHS).map(|found| self.path(types, found)).collect()
    }

    fn path(&self, types: &mut TypeSystem, found: &Found) -> RootPath {
        let (nearest, mut path) = (self.objects[found.nearest as usize], RootPath::default());
        let parent = |object: &Reached| (object.depth > 0).then(|| self.objects[object.parent as usize]);
        let links = std::iter::successors(Some(nearest), parent)
            .map(|object| (parent(&object).map(|holder| (holder.ty, object.offset)), object));
        let mut last = None;
        for (holding, object) in links {
            if last.replace((holding, object.ty)) != Some((holding, object.ty)) {
                let holder = match holding {
                    Some(holding) => field_name(types, holding),
                    None => root_name(types, &self.roots[object.parent as usize]),
                };
                path.steps.push(Step { holder, type_name: types.type_name(object.ty), times: 0 });
            }
            path.steps.last_mut().into_iter().for_each(|step| step.times += 1);
        }
        path.steps.reverse();
        (path.amount, path.further) = (found.amount, found.greatest_depth - nearest.depth);
        if path.further > 0 {
            let fields =
                self.ancestry(nearest.route).flat_map(|route| &self.routes[route as usize].repeating);
            let name = |&holding: &Holding| short_name(types, holding.0) + &field_name(types, holding);
            path.repeating_fields = fields.take(MOST_FIELDS).map(name).collect();
        }
        path
    }
}

/// Turns an offset from an object's address into one from its first field, or from the start of an element.
fn offset_in_value(types: &mut TypeSystem, ty: TypeId, offset: usize) -> u32 {
    let (element, start) = match types.kind(ty) {
        TypeKind::Vector(element) => (element, VECTOR_DATA_OFFSET),
        TypeKind::Array(element, rank) => (element, array_data_offset(rank)),
        _ => return (offset - PAYLOAD_OFFSET) as u32,
    };
    types.value_layout(element).map_or(0, |layout| ((offset - start) % layout.size as usize) as u32)
}

/// `.Next`, `[i]` or `[i].pair.Key`: nested structs are opened down to the reference.
fn field_name(types: &mut TypeSystem, (mut ty, mut offset): Holding) -> String {
    let mut name = String::new();
    let mut has_fields = true;
    if let Some((element, _)) = types.element_and_rank(ty) {
        (name, ty, has_fields) = ("[i]".into(), element, types.storage(element) == Storage::Struct);
    }
    while has_fields {
        let Ok(layout) = types.instance_layout(ty) else { break };
        let holds_it = layout.fields.iter().find_map(|&field| {
            let (within, ty) =
                (offset.checked_sub(types.field_offset(field).ok()?)?, types.field_type(field).ok()?);
            types.value_layout(ty).ok()?.references.binary_search(&within).ok().map(|_| (field, ty, within))
        });
        // An inline array has no field for its later elements.
        let Some((field, inner, within)) = holds_it else { return name + "[i]" };
        name = format!("{name}.{}", types.field(field).name);
        (ty, offset, has_fields) = (inner, within, types.storage(inner) == Storage::Struct);
    }
    name
}

fn root_name(types: &TypeSystem, holder: &Holder) -> String {
    match holder {
        Holder::Frame { method, variable: Some(name), .. } => {
            format!("`{name}` in {}", types.method_name(*method))
        }
        Holder::Frame { method, .. } => format!("a temporary in {}", types.method_name(*method)),
        Holder::Static(field) => {
            let field = types.field(*field);
            format!("static {}::{}", types.simple_name(field.owner), field.name)
        }
        Holder::Heap(RootKind::Handle) => "a GC handle".into(),
        Holder::Heap(RootKind::Finalizer) => "the finalizer queue".into(),
        Holder::Heap(_) => "an object of the runtime's".into(),
    }
}
