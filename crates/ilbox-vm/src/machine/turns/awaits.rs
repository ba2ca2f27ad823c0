//! Finds the async methods that are suspended. They are on no thread, yet a deadlock is often theirs.

use ilbox_heap::{ObjectRef, PAYLOAD_OFFSET};
use ilbox_types::{MethodId, TypeId, TypeSystem};
use rustc_hash::FxHashMap;

use crate::Location;
use crate::machine::Vm;
use crate::machine::heap::ProgramRoots;
use crate::machine::image::MethodTable;

impl Vm<'_> {
    /// The `await` of each of the user's async methods that has begun and not been resumed, with how many are there.
    pub(super) fn suspended_awaits(&mut self) -> Vec<(Location, usize)> {
        let mut objects = Vec::new();
        let Self { heap, image, thread, turns, .. } = self;
        let mut places = FxHashMap::<TypeId, Option<StateMachine>>::default();
        let roots = &mut ProgramRoots { running: thread, parked: &turns.parked, image };
        // SAFETY: every root that is visited is current, and nothing collects before the objects are read.
        unsafe {
            heap.for_each_reachable(roots, |object| {
                let types = &image.types;
                let ty = MethodTable::of(object).ty;
                if types.is_state_machine(ty) || types.boxed_state_machine(ty).is_some() {
                    objects.push(object);
                }
            });
        }
        let mut counts = FxHashMap::<(MethodId, i32), usize>::default();
        for object in objects {
            // SAFETY: as above.
            let ty = unsafe { MethodTable::of(object) }.ty;
            let machine = *places.entry(ty).or_insert_with(|| StateMachine::within(&mut image.types, ty));
            // SAFETY: as above, and it was found in this type.
            if let Some(key) = machine.and_then(|it| Some((it.move_next, unsafe { it.state(object) }?))) {
                *counts.entry(key).or_default() += 1;
            }
        }
        let types = &image.types;
        let located = counts.into_iter().filter_map(|((method, state), count)| {
            Some((Location::of(types, method, Some(types.await_of_state(method, state)?)), count))
        });
        let mut awaits: Vec<_> = located.filter(|(location, _)| !location.in_library).collect();
        awaits.sort_by_key(|(at, count)| (at.source.as_ref().map(|it| it.line), at.method.clone(), *count));
        awaits
    }
}

/// Where an async method's state lies in an object.
#[derive(Clone, Copy)]
struct StateMachine {
    move_next: MethodId,
    start: usize,
    size: usize,
    /// From `start`.
    state: usize,
}

impl StateMachine {
    fn within(types: &mut TypeSystem, ty: TypeId) -> Option<Self> {
        let (machine, start) = match types.boxed_state_machine(ty) {
            // A Debug build's is a class, and is found by itself.
            Some(machine) if types.is_value_type(machine) => {
                let field = types.field_named(ty, "StateMachine")?;
                (machine, types.field_offset(field).ok()?)
            }
            Some(_) => return None,
            None => (ty, 0),
        };
        types.field_named(machine, "<>t__builder")?;
        let state = types.field_named(machine, "<>1__state")?;
        let state_type = types.field_type(state).ok()?;
        (state_type == TypeId::of(ilbox_il::Primitive::Int32)).then_some(Self {
            move_next: types.method_named(machine, "MoveNext")?,
            start: PAYLOAD_OFFSET + start as usize,
            size: types.value_layout(machine).ok()?.size as usize,
            state: types.field_offset(state).ok()? as usize,
        })
    }

    /// A box clears its state machine when that has ended, which would read as the first `await`.
    ///
    /// # Safety
    /// `object` is current, and of the type that this was found within.
    unsafe fn state(self, object: ObjectRef) -> Option<i32> {
        // SAFETY: the state machine lies in the object, and the field in that.
        unsafe {
            let start = object.as_ptr().add(self.start);
            let is_cleared = self.start > PAYLOAD_OFFSET
                && std::slice::from_raw_parts(start, self.size).iter().all(|&byte| byte == 0);
            Some(start.add(self.state).cast::<i32>().read_unaligned()).filter(|&it| it >= 0 && !is_cleared)
        }
    }
}
