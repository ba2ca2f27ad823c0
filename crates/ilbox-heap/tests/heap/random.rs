//! Random programs, run on the heap and on the model. After every collection the two must agree on each
//! object, its generation, contents and hash code, and on each root, handle and finalizer.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use ilbox_heap::*;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::custom::Reverser;
use crate::model::{Handle, Id, Model, Object};
use crate::program::*;

const ROOTS: usize = 12;

/// A two-dimensional array of structs that mix references and data.
static MIXED: LazyLock<Shape> = LazyLock::new(|| Shape::array(2, 40, &[8, 24, 32]));

#[derive(Clone, Copy, Debug)]
enum Kind {
    Box,
    Node,
    Mortal,
    Bytes(u32),
    Objects(u32),
    Mixed(u32),
}

impl Kind {
    fn shape_and_length(self) -> (&'static Shape, u32) {
        match self {
            Kind::Box => (&BOX, 0),
            Kind::Node => (&NODE, 0),
            Kind::Mortal => (&MORTAL, 0),
            Kind::Bytes(length) => (&BYTES, length),
            Kind::Objects(length) => (&OBJECTS, length),
            Kind::Mixed(length) => (&MIXED, length),
        }
    }

    /// The offset of one of the references. This does not consult the descriptor under test.
    fn field(self, choice: usize) -> Option<usize> {
        match self {
            Kind::Node | Kind::Mortal => Some([FIRST, SECOND][choice % 2]),
            Kind::Objects(length @ 1..) => Some(element(choice % length as usize)),
            Kind::Mixed(length @ 1..) => {
                Some(32 + choice / 3 % length as usize * 40 + [8, 24, 32][choice % 3])
            }
            _ => None,
        }
    }

    /// The offset of the last four bytes of data.
    fn data(self) -> Option<usize> {
        match self {
            Kind::Box => Some(12),
            Kind::Node | Kind::Mortal => Some(28),
            Kind::Bytes(length @ 4..) => Some(16 + length as usize / 4 * 4 - 4),
            Kind::Mixed(length @ 1..) => Some(32 + (length as usize - 1) * 40 + 20),
            _ => None,
        }
    }
}

/// Each `usize` names a root, except the ones called `choice`.
#[derive(Clone, Debug)]
enum Step {
    Allocate {
        into: usize,
        kind: Kind,
    },
    AllocatePinned {
        into: usize,
        kind: Kind,
    },
    /// A list of nodes that each own an object of this kind, to fill regions and cross their borders.
    Grow {
        list: usize,
        kind: Kind,
        count: usize,
    },
    Store {
        holder: usize,
        choice: usize,
        value: usize,
        through_pointer: bool,
    },
    Follow {
        into: usize,
        holder: usize,
        choice: usize,
    },
    Clear(usize),
    PointInto {
        root: usize,
        choice: usize,
    },
    Pin {
        root: usize,
        choice: usize,
    },
    Unpin {
        choice: usize,
    },
    /// Pins a run of big neighbours, so that their region is worth promoting.
    PinMany(usize),
    NewHandle(usize, HandleKind),
    NewDependentHandle {
        target: usize,
        dependent: usize,
    },
    SetDependent {
        choice: usize,
        dependent: usize,
    },
    FreeHandle {
        choice: usize,
    },
    Hash(usize),
    Suppress(usize),
    Reregister(usize),
    Finalize {
        resurrect_into: usize,
    },
    Collect(Generation),
}

fn any_kind() -> impl Strategy<Value = Kind> {
    let length = |most: u32| prop_oneof![12 => 0..40u32, 4 => 0..most / 14, 1 => 0..most];
    prop_oneof![
        Just(Kind::Box),
        Just(Kind::Node),
        Just(Kind::Mortal),
        length(1_400_000).prop_map(Kind::Bytes),
        length(175_000).prop_map(Kind::Objects),
        length(35_000).prop_map(Kind::Mixed),
    ]
}

fn any_step() -> impl Strategy<Value = Step> {
    use HandleKind::*;
    let (root, choice) = (|| 0..ROOTS, || 0..usize::MAX);
    let owned = prop_oneof![Just(Kind::Box), (0..85_000u32).prop_map(Kind::Bytes)];
    prop_oneof![
        12 => (root(), any_kind()).prop_map(|(into, kind)| Step::Allocate { into, kind }),
        1 => (root(), owned, 0..40usize).prop_map(|(list, kind, count)| Step::Grow { list, kind, count }),
        16 => (root(), choice(), root(), any::<bool>())
            .prop_map(|(holder, choice, value, through_pointer)| Step::Store { holder, choice, value, through_pointer }),
        3 => (root(), root(), choice()).prop_map(|(into, holder, choice)| Step::Follow { into, holder, choice }),
        1 => root().prop_map(Step::Clear),
        2 => (root(), choice()).prop_map(|(root, choice)| Step::PointInto { root, choice }),
        2 => (root(), select(&[Weak, WeakTrackResurrection, Normal, Pinned]))
            .prop_map(|(root, kind)| Step::NewHandle(root, kind)),
        1 => (root(), any_kind()).prop_map(|(into, kind)| Step::AllocatePinned { into, kind }),
        3 => (root(), choice()).prop_map(|(root, choice)| Step::Pin { root, choice }),
        2 => choice().prop_map(|choice| Step::Unpin { choice }),
        1 => select(&[0, 0, 0, 0, 0, 5]).prop_map(Step::PinMany),
        4 => (root(), root()).prop_map(|(target, dependent)| Step::NewDependentHandle { target, dependent }),
        1 => (choice(), root()).prop_map(|(choice, dependent)| Step::SetDependent { choice, dependent }),
        3 => choice().prop_map(|choice| Step::FreeHandle { choice }),
        1 => root().prop_map(Step::Hash),
        1 => root().prop_map(Step::Suppress),
        1 => root().prop_map(Step::Reregister),
        1 => root().prop_map(|resurrect_into| Step::Finalize { resurrect_into }),
        2 => select(&Generation::ALL).prop_map(Step::Collect),
    ]
}

fn id_of(object: ObjectRef) -> Id {
    // SAFETY: the tests hold only current references.
    unsafe { object.site() }
}

struct Lockstep {
    program: Program,
    model: Model,
    /// By id.
    kinds: Vec<Kind>,
    allocated: u64,
    /// The bytes that the collector has reported dead.
    freed: u64,
}

impl Lockstep {
    fn new(options: HeapOptions) -> Lockstep {
        let mut program = Program::new(options);
        program.detail = Detail { fates: true, promotions: true };
        // One more reference than the steps name, as a temporary.
        program.stack = Stack {
            references: vec![None; ROOTS + 1],
            pointers: vec![Word::NULL; 3],
            pinned: vec![Word::NULL; 3],
        };
        let model = Model {
            references: vec![None; ROOTS + 1],
            pointers: vec![None; 3],
            pinned: vec![None; 3],
            has_generations: options.collector == Collector::Generational,
            ..Model::default()
        };
        Lockstep { program, model, kinds: Vec::new(), allocated: 0, freed: 0 }
    }

    fn get(&self, root: usize) -> Option<ObjectRef> {
        self.program.stack.references[root]
    }

    fn set(&mut self, root: usize, object: Option<ObjectRef>) {
        self.program.stack.references[root] = object;
        self.model.references[root] = object.map(id_of);
    }

    fn modelled(&mut self, object: ObjectRef) -> &mut Object {
        self.model.objects.get_mut(&id_of(object)).unwrap()
    }

    /// `None` if the heap is full.
    fn allocate(&mut self, kind: Kind) -> Option<ObjectRef> {
        self.allocate_as(kind, false)
    }

    fn allocate_as(&mut self, kind: Kind, is_pinned: bool) -> Option<ObjectRef> {
        let ((shape, length), id) = (kind.shape_and_length(), self.kinds.len() as Id);
        let object = match is_pinned {
            true => self.program.try_allocate_pinned(shape, length, id),
            false => self.program.try_allocate(shape, length, id),
        };
        let collected = self.replay_collections();
        let Ok(object) = object else {
            assert!(
                matches!(object, Err(HeapError::OutOfMemory(why)) if why != Shortage::System),
                "{object:?}"
            );
            assert!(self.program.heap.heap_limit() < DEFAULT_HEAP_LIMIT);
            self.compare();
            return None;
        };
        if let Some(offset) = kind.data() {
            assert_eq!(read::<Id>(object, offset), 0);
            write(object, offset, !id);
        }
        let space = if is_pinned || shape.is_large(length) { Space::Large } else { Space::Gen0 };
        let (size, registrations) = (shape.size(length), u32::from(shape.has_finalizer()));
        let modelled =
            Object { space, size, edges: BTreeMap::new(), hash: None, registrations, suppressed: false };
        self.model.objects.insert(id, modelled);
        self.kinds.push(kind);
        self.allocated += size;
        if collected {
            self.compare();
        }
        assert!(self.program.heap.bytes_in_use() <= self.program.heap.heap_limit());
        Some(object)
    }

    fn store(&mut self, holder: ObjectRef, offset: usize, value: Option<ObjectRef>, through_pointer: bool) {
        if through_pointer {
            write(holder, offset, Word::from(value));
            // SAFETY: the field lies in the holder.
            unsafe { self.program.heap.record_write(holder.address() + offset, 8) };
        } else {
            self.program.store(holder, offset, value);
        }
        match value {
            Some(value) => self.modelled(holder).edges.insert(offset, id_of(value)),
            None => self.modelled(holder).edges.remove(&offset),
        };
    }

    /// Returns `None` if the step does not apply, as when its root is null.
    fn run(&mut self, step: Step) -> Option<()> {
        match step {
            Step::Allocate { into, kind } => {
                let object = self.allocate(kind)?;
                self.set(into, Some(object));
            }
            Step::AllocatePinned { into, kind } => {
                let object = self.allocate_as(kind, true)?;
                self.set(into, Some(object));
            }
            Step::Grow { list, kind, count } => {
                for _ in 0..count {
                    self.run(Step::Allocate { into: ROOTS, kind });
                    let node = self.allocate(Kind::Node)?;
                    self.store(node, FIRST, self.get(list), false);
                    self.store(node, SECOND, self.get(ROOTS), false);
                    self.set(list, Some(node));
                }
            }
            Step::Store { holder, choice, value, through_pointer } => {
                let holder = self.get(holder)?;
                let offset = self.kinds[id_of(holder) as usize].field(choice)?;
                self.store(holder, offset, self.get(value), through_pointer);
            }
            Step::Follow { into, holder, choice } => {
                let holder = self.get(holder)?;
                let edges = &self.modelled(holder).edges;
                let offset = *edges.keys().nth(choice.checked_rem(edges.len())?)?;
                self.set(into, load(holder, offset));
            }
            Step::Clear(root) => self.set(root, None),
            Step::PointInto { root, choice } => {
                let object = self.get(root)?;
                let end = self.modelled(object).size as usize - HEADER_SIZE;
                let offset = if choice % 2 == 0 { end } else { choice % end };
                self.program.stack.pointers[choice % 3] = (object.address() + offset).into();
                self.model.pointers[choice % 3] = Some((id_of(object), offset));
            }
            Step::Pin { root, choice } => {
                let object = self.get(root)?;
                let end = self.modelled(object).size as usize - HEADER_SIZE;
                let address = object.address() + [0, end, choice % end][choice / 3 % 3];
                self.program.stack.pinned[choice % 3] = address.into();
                self.model.pinned[choice % 3] = Some((id_of(object), address));
            }
            Step::Unpin { choice } => {
                self.program.stack.pinned[choice % 3] = Word::NULL;
                self.model.pinned[choice % 3] = None;
            }
            Step::PinMany(count) => {
                for _ in 0..count {
                    self.run(Step::Allocate { into: ROOTS, kind: Kind::Bytes(60_000) });
                    self.run(Step::NewHandle(ROOTS, HandleKind::Pinned));
                }
            }
            Step::NewDependentHandle { target, dependent } => {
                let (target, dependent) = (self.get(target), self.get(dependent));
                let number = self.program.dependent_handle(target, dependent);
                let (kind, target, dependent) =
                    (HandleKind::Dependent, target.map(id_of), dependent.map(id_of));
                self.model.handles.push(Handle { number, kind, target, dependent, address: Address::NULL });
            }
            Step::SetDependent { choice, dependent } => {
                let (dependent, index) = (self.get(dependent), choice.checked_rem(self.model.handles.len())?);
                let handle = &mut self.model.handles[index];
                // SAFETY: a root is current.
                let is_set = unsafe { self.program.heap.set_handle_dependent(handle.number, dependent) };
                assert_eq!(is_set, handle.kind == HandleKind::Dependent);
                handle.dependent = dependent.filter(|_| is_set).map(id_of);
            }
            Step::NewHandle(root, kind) => {
                let object = self.get(root)?;
                let (number, target) = (self.program.handle(kind, Some(object)), Some(id_of(object)));
                self.model.handles.push(Handle {
                    number,
                    kind,
                    target,
                    dependent: None,
                    address: object.address(),
                });
            }
            Step::FreeHandle { choice } => {
                let handle = self.model.handles.swap_remove(choice.checked_rem(self.model.handles.len())?);
                assert!(self.program.heap.free_handle(handle.number));
            }
            Step::Hash(root) => {
                let object = self.get(root)?;
                let hash = self.program.hash(object);
                self.modelled(object).hash.get_or_insert(hash);
            }
            Step::Suppress(root) => {
                let object = self.get(root)?;
                // SAFETY: a root is current.
                unsafe { self.program.heap.suppress_finalizer(object) };
                self.modelled(object).suppressed = true;
            }
            Step::Reregister(root) => {
                let object = self.get(root)?;
                // SAFETY: a root is current.
                assert!(unsafe { self.program.heap.reregister_finalizer(object) }.unwrap());
                let is_mortal = matches!(self.kinds[id_of(object) as usize], Kind::Mortal);
                let modelled = self.modelled(object);
                modelled.registrations += u32::from(is_mortal && !std::mem::take(&mut modelled.suppressed));
            }
            Step::Finalize { resurrect_into } => {
                let mut ready: Vec<_> = std::iter::from_fn(|| self.program.heap.next_finalizable()).collect();
                ready.sort_by_key(|&object| id_of(object));
                assert_eq!(
                    ready.iter().copied().map(id_of).collect::<Vec<_>>(),
                    self.model.take_finalizable()
                );
                self.set(resurrect_into, Some(*ready.first()?));
            }
            Step::Collect(generation) => {
                self.program.collect(generation);
                self.replay_collections();
                self.compare();
            }
        }
        Some(())
    }

    /// Makes the model collect as the heap just has, and checks what the observer heard.
    fn replay_collections(&mut self) -> bool {
        let events = std::mem::take(&mut self.program.events);
        let held =
            events.survived.iter().filter(|it| it.2 == Space::Gen0).map(|(was, ..)| was.site).collect();
        let dead: BTreeSet<Id> =
            events.collections.iter().flat_map(|it| self.model.collect(it.generation, &held)).collect();
        assert_eq!(events.died.iter().map(|was| was.site).collect::<BTreeSet<_>>(), dead);
        self.freed += events.died.iter().map(|was| was.size as u64).sum::<u64>();
        if let [collection] = events.collections.as_slice() {
            let summary = self.program.heap.last_collection().unwrap();
            assert_eq!((summary.index, summary.after), (collection.number, collection.after));
            assert_eq!(summary.pinned_objects, self.model.pins().count() as u64);
            assert_eq!(summary.finalization_pending, self.model.ready.len() as u64);
            for &(was, now, space) in &events.survived {
                assert_eq!((id_of(now), self.model.objects[&was.site].space), (was.site, space));
            }
            let moved = events.survived.iter().filter(|(was, now, _)| was.object != *now);
            assert_eq!(moved.map(|(was, ..)| was.size as u64).sum::<u64>(), collection.copied_bytes);
            assert!(collection.committed_bytes >= collection.after.total());
            let promoted = events.survived.iter().filter(|(was, _, space)| was.space != *space);
            assert_eq!(promoted.map(|(was, ..)| was.size as u64).sum::<u64>(), collection.promoted_bytes);
            assert_eq!(
                events.promoted.iter().map(|&(_, size)| size as u64).sum::<u64>(),
                collection.promoted_bytes
            );
        }
        !events.collections.is_empty()
    }

    fn compare(&mut self) {
        let Lockstep { program, model, kinds, allocated, freed } = self;
        let mut found = BTreeMap::new();
        // SAFETY: every array has its length.
        unsafe {
            program.heap.for_each_object(|object| assert!(found.insert(id_of(object), object).is_none()))
        };
        assert!(found.keys().eq(model.objects.keys()));

        let mut sizes = [0; 4];
        for (id, expected) in &model.objects {
            let (object, mut edges) = (found[id], BTreeMap::new());
            // SAFETY: the heap has just listed the object.
            unsafe { object.for_each_reference(|offset, target| _ = edges.insert(offset, target)) };
            assert_eq!(edges, expected.edges.iter().map(|(&offset, id)| (offset, found[id])).collect());
            assert_eq!(program.space(object), expected.space);
            assert!(kinds[*id as usize].data().is_none_or(|offset| read::<Id>(object, offset) == !id));
            assert!(expected.hash.is_none_or(|hash| program.hash(object) == hash));
            sizes[expected.space as usize] += expected.size;
        }
        assert_eq!(
            (program.heap.space_sizes().to_array(), program.heap.allocated_bytes()),
            (sizes, *allocated)
        );
        assert_eq!(*freed + program.heap.bytes_in_use(), *allocated);

        let real = |id: Option<Id>| id.map(|id| found[&id]);
        assert!(program.stack.references.iter().copied().eq(model.references.iter().copied().map(real)));
        for (&pointer, expected) in program.stack.pointers.iter().zip(&model.pointers) {
            assert_eq!(
                pointer.address(),
                expected.map_or(Address::NULL, |(id, offset)| found[&id].address() + offset)
            );
        }
        for (pointer, expected) in program.stack.pinned.iter().zip(&model.pinned) {
            // SAFETY: every array has its length.
            let object = unsafe { program.heap.object_containing(pointer.address()) };
            assert_eq!(object.map(|object| (id_of(object), pointer.address())), *expected);
        }
        for handle in &model.handles {
            let dependent = (handle.kind == HandleKind::Dependent).then(|| real(handle.dependent));
            assert_eq!(program.heap.handle_dependent(handle.number), dependent);
            let target = real(handle.target);
            assert_eq!(program.heap.handle_target(handle.number), Some(target));
            assert!(handle.kind != HandleKind::Pinned || target.unwrap().address() == handle.address);
        }
    }
}

fn run_in_lockstep(steps: Vec<Step>, options: HeapOptions) {
    let mut lockstep = Lockstep::new(HeapOptions { verify: true, ..options });
    for step in steps.into_iter().chain([Step::Collect(Generation::Gen2)]) {
        lockstep.run(step);
    }
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn any_steps() -> impl Strategy<Value = Vec<Step>> {
    prop::collection::vec(any_step(), 0..500)
}

proptest! {
    #![proptest_config(config(128))]

    #[test]
    fn the_heap_agrees_with_the_model(
        steps in any_steps(),
        gen0_size in select(&[0, 1 << 10, 100 << 10, 3 << 20]),
        stress in prop::bool::weighted(0.2),
    ) {
        run_in_lockstep(steps, HeapOptions { gen0_size, stress, ..HeapOptions::default() });
    }
}

/// Small limits fill the heap, so that holes are used again and some objects are refused.
macro_rules! under_any_limit {
    ($($name:ident: $collector:expr,)*) => {$(proptest! {
        #![proptest_config(config(48))]

        #[test]
        fn $name(
            steps in any_steps(),
            limit in select(&[None, Some(2_000), Some(40_000), Some(300_000), Some(2_500_000), Some(7_000_000)]),
            stress in prop::bool::weighted(0.2),
        ) {
            let options = HeapOptions { collector: $collector, limit, stress, ..HeapOptions::default() };
            run_in_lockstep(steps, HeapOptions { counts_reserve: true, ..options });
        }
    })*};
}

under_any_limit! {
    generational_agrees_when_its_reserve_counts: Collector::Generational,
    semispace_agrees_with_the_model: Collector::Semispace,
    mark_sweep_agrees_with_the_model: Collector::MarkSweep,
    mark_compact_agrees_with_the_model: Collector::MarkCompact,
    immix_agrees_with_the_model: Collector::Immix,
    a_users_collector_agrees_with_the_model: Collector::custom::<Reverser>(),
}
