//! What holds a reference, in words: a root, a field, or a variable of an async method.

use ilbox_heap::{Address, PAYLOAD_OFFSET, VECTOR_DATA_OFFSET, array_data_offset};
use ilbox_types::{FieldId, Storage, TypeId, TypeKind, TypeSystem};
use ilbox_vm::{Holder, Inspector, Location};

/// Where a reference lies: an offset among a type's fields, or within an element of an array.
pub(super) type Holding = (TypeId, u32);

/// In place of an offset, where the reference is a dependent handle's.
pub(super) const DEPENDENT: u32 = u32::MAX;

/// A root, as far as it can be named while the trace runs.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Root {
    /// A field of an async method's state, while that still lies in a frame. Its name comes first.
    pub state: Option<Holding>,
    pub name: String,
}

impl Root {
    fn named(name: impl Into<String>) -> Self {
        Self { state: None, name: name.into() }
    }

    pub fn of(program: &Inspector<'_, '_>, holder: &Holder) -> Self {
        match *holder {
            Holder::Frame { thread, state: state @ Some(_), .. } => {
                Self { state, name: program.on_thread(thread) }
            }
            _ => Self::named(program.holder_name(holder)),
        }
    }

    /// The root of a dependent handle's dependent, if its target is immortal and so keeps it for good.
    pub fn of_immortal_key(program: &Inspector<'_, '_>, target: Address) -> Option<Self> {
        let is_immortal = program.object_containing(target)?.site.is_none();
        is_immortal.then(|| Self::named("a dependent handle of a literal or a type"))
    }

    pub fn full_name(&self, types: &mut TypeSystem) -> String {
        self.state.map(|state| field_name(types, state)).unwrap_or_default() + &self.name
    }
}

/// `.Next`, `[i]` or `[i].pair.Key`: nested structs are opened down to the reference. A field of a state machine is
/// named as the variable that it is.
pub(super) fn field_name(types: &mut TypeSystem, (mut ty, mut offset): Holding) -> String {
    if offset == DEPENDENT {
        return "(dependent handle)".into();
    }
    let (mut name, mut variable) = (String::new(), None);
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
        let Some((field, inner, within)) = holds_it else {
            name += "[i]";
            break;
        };
        match machine_method(types, field) {
            Some(method) => (name, variable) = (types.written_field_name(field).into(), Some(method)),
            None => name = format!("{name}.{}", types.field(field).name),
        }
        (ty, offset, has_fields) = (inner, within, types.storage(inner) == Storage::Struct);
    }
    match variable {
        None => name,
        Some(method) if name.starts_with("<>u__") => format!("an `await` in {method}"),
        Some(method) if name.starts_with("<>t__builder") => format!("the task of {method}"),
        Some(method) if name.starts_with("<>2__current") => format!("what {method} yielded last"),
        Some(method) if name.starts_with('<') => format!("a temporary in {method}"),
        Some(method) => format!("`{name}` in {method}"),
    }
}

/// The async method or the iterator that a field is a variable of, with the line where it starts.
fn machine_method(types: &mut TypeSystem, field: FieldId) -> Option<String> {
    let machine = Some(types.field(field).owner).filter(|&owner| types.is_state_machine(owner))?;
    let move_next = types.method_named(machine, "MoveNext")?;
    types.state_machine_run_by(move_next)?;
    let Location { method, source, .. } = Location::of(types, move_next, None);
    let place = source.map(|it| format!(" ({}:{})", ilbox_dotnet::file_name(&it.file), it.line));
    Some(method + &place.unwrap_or_default())
}

/// Where an object's fields or its first element start, and after how many bytes the offsets in them repeat.
pub(super) fn first_value_and_size(types: &mut TypeSystem, ty: TypeId) -> (usize, usize) {
    let (element, start) = match types.kind(ty) {
        TypeKind::Vector(element) => (element, VECTOR_DATA_OFFSET),
        TypeKind::Array(element, rank) => (element, array_data_offset(rank)),
        _ => return (PAYLOAD_OFFSET, usize::MAX),
    };
    (start, types.value_layout(element).map_or(1, |layout| layout.size as usize))
}
