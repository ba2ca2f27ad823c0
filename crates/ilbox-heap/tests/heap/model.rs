//! A plain model of the object graph, which predicts exactly what each collection keeps.

use std::collections::{BTreeMap, BTreeSet};

use ilbox_heap::{Address, Generation, HandleKind, Space};

/// An object's name. The real object carries it as its allocation site.
pub type Id = u32;

pub struct Object {
    pub space: Space,
    pub size: u64,
    /// The references that are not null, by offset.
    pub edges: BTreeMap<usize, Id>,
    pub hash: Option<i32>,
    pub registrations: u32,
    pub suppressed: bool,
}

pub struct Handle {
    pub number: u64,
    pub kind: HandleKind,
    pub target: Option<Id>,
    pub dependent: Option<Id>,
    /// Where the target was when the handle was made.
    pub address: Address,
}

#[derive(Default)]
pub struct Model {
    pub objects: BTreeMap<Id, Object>,
    pub references: Vec<Option<Id>>,
    /// Interior pointers, as an object and an offset.
    pub pointers: Vec<Option<(Id, usize)>>,
    /// Pinned locals, as an object and the address that they hold.
    pub pinned: Vec<Option<(Id, Address)>>,
    pub handles: Vec<Handle>,
    pub ready: Vec<Id>,
    /// Whether survivors move up.
    pub has_generations: bool,
}

impl Model {
    /// Collects, and returns the objects that die. Those in `held` stay in gen 0, if they may: whether they do
    /// depends on their neighbours in memory, of which the model knows nothing.
    pub fn collect(&mut self, generation: Generation, held: &BTreeSet<Id>) -> BTreeSet<Id> {
        let is_condemned = |object: &Object| object.space.generation().is_some_and(|its| its <= generation);
        let is_strong = |handle: &&Handle| matches!(handle.kind, HandleKind::Normal | HandleKind::Pinned);
        // An object that is not condemned keeps its targets even if it is garbage itself.
        let mut roots: Vec<Id> =
            self.objects.iter().filter(|it| !is_condemned(it.1)).map(|it| *it.0).collect();
        roots.extend(self.references.iter().flatten().chain(&self.ready));
        roots.extend(self.pointers.iter().flatten().map(|(id, _)| id));
        roots.extend(self.pinned.iter().flatten().map(|(id, _)| id));
        roots.extend(self.handles.iter().filter(is_strong).filter_map(|handle| handle.target));

        let mut alive = BTreeSet::new();
        self.reach(roots, &mut alive);
        self.clear_handles(HandleKind::Weak, &alive);
        for (&id, object) in self.objects.iter_mut().filter(|(id, _)| !alive.contains(id)) {
            for _ in 0..std::mem::take(&mut object.registrations) {
                if !std::mem::take(&mut object.suppressed) {
                    self.ready.push(id);
                }
            }
        }
        self.reach(self.ready.clone(), &mut alive);
        self.clear_handles(HandleKind::WeakTrackResurrection, &alive);
        self.clear_handles(HandleKind::Dependent, &alive);

        let dead = self.objects.keys().filter(|id| !alive.contains(id)).copied().collect();
        self.objects.retain(|id, _| alive.contains(id));
        let pinned: Vec<Id> = self.pins().collect();
        for (id, object) in self.objects.iter_mut().filter(|(_, object)| is_condemned(object)) {
            object.space = match object.space {
                space if !self.has_generations => space,
                Space::Gen0 if generation < Generation::Gen2 && pinned.contains(id) && held.contains(id) => {
                    Space::Gen0
                }
                Space::Gen0 => Space::Gen1,
                Space::Large => Space::Large,
                _ => Space::Gen2,
            };
        }
        dead
    }

    /// The object of each pinned local and pinned handle.
    pub fn pins(&self) -> impl Iterator<Item = Id> {
        let handles = self.handles.iter().filter(|handle| handle.kind == HandleKind::Pinned);
        self.pinned.iter().flatten().map(|&(id, _)| id).chain(handles.filter_map(|handle| handle.target))
    }

    /// Empties the ready queue, and returns the sorted objects whose finalizer runs.
    pub fn take_finalizable(&mut self) -> Vec<Id> {
        let mut ready = std::mem::take(&mut self.ready);
        ready.retain(|id| !std::mem::take(&mut self.objects.get_mut(id).unwrap().suppressed));
        ready.sort_unstable();
        ready
    }

    fn reach(&self, mut pending: Vec<Id>, alive: &mut BTreeSet<Id>) {
        while let Some(id) = pending.pop() {
            if alive.insert(id) {
                pending.extend(self.objects[&id].edges.values());
                let its_handles = self.handles.iter().filter(|handle| handle.target == Some(id));
                pending.extend(its_handles.filter_map(|handle| handle.dependent));
            }
        }
    }

    fn clear_handles(&mut self, kind: HandleKind, alive: &BTreeSet<Id>) {
        for handle in self.handles.iter_mut().filter(|handle| handle.kind == kind) {
            handle.target = handle.target.filter(|id| alive.contains(id));
            handle.dependent = handle.target.and(handle.dependent);
        }
    }
}
