//! What `System.Array` does for arrays of any element type and rank.

use ilbox_il::KnownType;
use ilbox_types::{FieldId, TypeId, TypeKind};

use crate::fault::{Fault, Faulty, Trap};
use crate::machine::{BindingCall, Dimension, Values};

pub fn rank(call: &mut BindingCall) -> Faulty {
    let rank = call.dimensions(0)?.len();
    call.return_int(rank as i64)
}

pub fn dimension(call: &BindingCall) -> Faulty<Dimension> {
    Ok(call.dimensions(0)?.nth(call.int(1) as usize).ok_or(Trap::IndexOutOfRange)?)
}

pub fn set_element(call: &mut BindingCall) -> Faulty {
    let fits = call.store_object(2, call.elements(0, call.int(1), 1)?)?;
    call.return_int(fits)
}

pub fn copy(call: &mut BindingCall) -> Faulty {
    let count = call.int(4);
    let copied = call.copy(call.elements(0, call.int(1), count)?, call.elements(2, call.int(3), count)?)?;
    call.return_int(copied)
}

/// The common case of `Array.Copy`: two vectors of one type, and ranges that lie in them. Says whether this is that.
pub fn copy_between_vectors(call: &mut BindingCall) -> Faulty {
    let (ty, count) = (call.type_of(0)?, call.int(4));
    let is_common = ty == call.type_of(2)? && matches!(call.types().kind(ty), TypeKind::Vector(_));
    let copied = match (call.elements(0, call.int(1), count), call.elements(2, call.int(3), count)) {
        (Ok(from), Ok(to)) if is_common => call.copy(from, to)?,
        _ => false,
    };
    call.return_int(copied)
}

/// Bytes of the array in an argument, from the index in the next one.
fn bytes_at(call: &mut BindingCall, argument: usize, count: usize) -> Faulty<Values> {
    call.plain_bytes(call.all_elements(argument)?, call.index(argument + 1)?, count)
}

pub fn get_byte(call: &mut BindingCall) -> Faulty {
    let byte = bytes_at(call, 0, 1)?;
    call.return_int(call.bytes(byte)[0])
}

pub fn set_byte(call: &mut BindingCall) -> Faulty {
    let byte = bytes_at(call, 0, 1)?;
    call.overwrite(byte, &[call.int(2) as u8])
}

pub fn copy_bytes(call: &mut BindingCall) -> Faulty {
    let count = call.index(4)?;
    let (from, to) = (bytes_at(call, 0, count)?, bytes_at(call, 2, count)?);
    call.copy(from, to).map(drop)
}

fn field_handle(call: &mut BindingCall, argument: usize) -> Faulty<FieldId> {
    let handle = call.int(argument);
    call.types().field_from_handle(handle).ok_or_else(|| Fault::argument("The handle is invalid."))
}

pub fn field_data(call: &mut BindingCall) -> Faulty {
    let field = field_handle(call, 0)?;
    call.return_field_data(field)
}

pub fn initialize(call: &mut BindingCall) -> Faulty {
    let field = field_handle(call, 1)?;
    call.initialize(call.all_elements(0)?, field)
}

/// The element type that `Array.CreateInstance` was given.
fn element_type(call: &mut BindingCall) -> Faulty<TypeId> {
    let (ty, types) = (call.type_handle(0)?, call.types());
    let refusal = match types.kind(ty) {
        TypeKind::Void => "Arrays of System.Void are not supported.",
        _ if types.has_parameters(ty) => "Cannot create arrays of open type.",
        _ if types.is_byref_like(ty) => "Cannot create arrays of ByRef-like values.",
        _ => return Ok(ty),
    };
    Err(Fault::throw(KnownType::NotSupportedException, refusal))
}

pub fn new_vector(call: &mut BindingCall) -> Faulty {
    let element = element_type(call)?;
    call.return_array(element, &[Dimension { lower_bound: 0, length: call.int(1) as i32 }])
}

pub fn new_array(call: &mut BindingCall) -> Faulty {
    let ints = |argument| -> Faulty<Vec<i32>> {
        let bytes = call.bytes(call.all_elements(argument)?);
        Ok(bytes.as_chunks().0.iter().copied().map(i32::from_le_bytes).collect())
    };
    let (lengths, lower_bounds) = (ints(1)?, if call.is_null(2) { Vec::new() } else { ints(2)? });
    let lower_bounds = lower_bounds.into_iter().chain(std::iter::repeat(0));
    let dimensions =
        lengths.into_iter().zip(lower_bounds).map(|(length, lower_bound)| Dimension { lower_bound, length });
    let element = element_type(call)?;
    call.return_array(element, &dimensions.collect::<Vec<_>>())
}

pub fn element_maker(call: &mut BindingCall) -> Faulty {
    let element = call.all_elements(0)?.ty();
    let types = call.types();
    if types.kind(element) != TypeKind::Struct || types.default_constructor(element).is_none() {
        return Ok(());
    }
    let maker = types.known_type(KnownType::ElementMaker, &[element])?;
    call.return_array(maker, &[Dimension { lower_bound: 0, length: 1 }])
}
