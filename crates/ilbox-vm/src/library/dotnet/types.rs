//! What the real `RuntimeType` asks of its runtime, and the making of objects whose type it gives.

use std::sync::Arc;

use ilbox_il::{KnownType, Primitive, TypeDef, TypeFlags};
use ilbox_types::{Storage, TypeId, TypeKind, TypeSystem};
use rustc_hash::FxHashSet;

use crate::fault::{Fault, Faulty};
use crate::machine::{BindingCall, Dimension};

// The element types of ECMA-335 II.23.1.16.
const VOID: i64 = 0x01;
const POINTER: i64 = 0x0F;
const BYREF: i64 = 0x10;
const STRUCT: i64 = 0x11;
const CLASS: i64 = 0x12;
const TYPE_PARAMETER: i64 = 0x13;
const ARRAY: i64 = 0x14;
const TYPED_REFERENCE: i64 = 0x16;
const FUNCTION: i64 = 0x1B;
const VECTOR: i64 = 0x1D;
const METHOD_PARAMETER: i64 = 0x1E;

pub fn kind(call: &mut BindingCall, opens_enums: bool) -> Faulty {
    let ty = call.type_handle(0)?;
    if let Some(parameter) = call.types().generic_parameter(ty)? {
        return call.return_int(parameter.method.map_or(TYPE_PARAMETER, |_| METHOD_PARAMETER));
    }
    let kind = match call.types().kind(ty) {
        TypeKind::Struct if call.types().is_known(ty, KnownType::TypedReference) => TYPED_REFERENCE,
        TypeKind::Void => VOID,
        TypeKind::Primitive(primitive) => primitive.element_type().into(),
        TypeKind::Enum(underlying) if opens_enums => underlying.element_type().into(),
        TypeKind::Enum(_) | TypeKind::Struct => STRUCT,
        TypeKind::Class | TypeKind::Interface | TypeKind::Block => CLASS,
        TypeKind::Vector(_) => VECTOR,
        TypeKind::Array(..) => ARRAY,
        TypeKind::ByRef(_) => BYREF,
        TypeKind::Pointer => POINTER,
        TypeKind::Function => FUNCTION,
    };
    call.return_int(kind)
}

pub fn value_size(call: &mut BindingCall) -> Faulty {
    let ty = call.type_handle(0)?;
    let size = call.types().value_layout(ty)?.size;
    call.return_int(size)
}

/// Whether native code has the same bytes for a type's fields: .NET calls that blittable.
fn is_plain(types: &mut TypeSystem, ty: TypeId, seen: &mut FxHashSet<TypeId>) -> Faulty<bool> {
    let is_laid_out = |def: Arc<TypeDef>| def.flags.intersects(TypeFlags::SEQUENTIAL | TypeFlags::EXPLICIT);
    if !types.definition(ty).is_some_and(is_laid_out) {
        return Ok(false);
    }
    for &field in &types.instance_layout(ty)?.fields {
        let field_type = types.field_type(field)?;
        let is_plain = match types.storage(field_type) {
            Storage::Primitive(primitive) => !matches!(primitive, Primitive::Bool | Primitive::Char),
            Storage::Struct => !seen.insert(field_type) || is_plain(types, field_type, seen)?,
            _ => false,
        };
        if !is_plain {
            return Ok(false);
        }
    }
    Ok(true)
}

pub fn plain_size(call: &mut BindingCall) -> Faulty {
    let ty = call.type_handle(0)?;
    let types = call.types();
    let is_plain = types.is_value_type(ty) && is_plain(types, ty, &mut FxHashSet::default())?;
    let size = if is_plain { types.value_layout(ty)?.size } else { 0 };
    call.return_int(size)
}

pub fn rank(call: &mut BindingCall) -> Faulty {
    let ty = call.type_handle(0)?;
    let rank = if let TypeKind::Array(_, rank) = call.types().kind(ty) { rank } else { 1 };
    call.return_int(rank)
}

pub(super) fn element_of(types: &mut TypeSystem, ty: TypeId) -> Option<TypeId> {
    match types.kind(ty) {
        TypeKind::Vector(element) | TypeKind::Array(element, _) | TypeKind::ByRef(element) => Some(element),
        _ => types.pointer_target(ty),
    }
}

pub fn element(call: &mut BindingCall) -> Faulty {
    let ty = call.type_handle(0)?;
    let element = element_of(call.types(), ty);
    call.return_type_handle(element)
}

pub fn enclosing(call: &mut BindingCall) -> Faulty {
    let ty = call.type_handle(0)?;
    let enclosing = call.types().enclosing_type(ty)?;
    call.return_type_handle(enclosing)
}

pub fn argument(call: &mut BindingCall) -> Faulty {
    let (ty, index) = (call.type_handle(0)?, call.index(1)?);
    let argument = call.types().generic_args(ty).get(index).copied();
    call.return_type_handle(argument)
}

/// The types that an argument points at, as many as the next one says.
pub(super) fn type_list(call: &mut BindingCall, argument: usize) -> Faulty<Vec<TypeId>> {
    let handles = call.numbers_at(argument, call.index(argument + 1)?)?;
    let types = handles.into_iter().map(|handle| call.types().type_from_handle(i64::from_le_bytes(handle)));
    types.collect::<Option<_>>().ok_or_else(Fault::out_of_range)
}

pub fn instantiate(call: &mut BindingCall) -> Faulty {
    let (ty, arguments) = (call.type_handle(0)?, type_list(call, 1)?);
    let instance = call.types().with_arguments(ty, &arguments)?;
    call.return_type_handle(Some(instance))
}

pub fn derive(call: &mut BindingCall) -> Faulty {
    let (ty, kind, rank) = (call.type_handle(0)?, call.int(1), call.int(2));
    let derived = match kind {
        VECTOR => call.types().vector_of(ty),
        ARRAY => call.types().array_of(ty, rank as u32),
        BYREF => call.types().byref_to(ty),
        _ => call.types().pointer_to(ty),
    }?;
    call.return_type_handle(Some(derived))
}

pub fn new_vector(call: &mut BindingCall) -> Faulty {
    let (element, length) = (call.type_handle(0)?, call.int(1));
    if call.flag(2) {
        return call.return_pinned_vector(element, length);
    }
    call.return_array(element, &[Dimension { lower_bound: 0, length: length as i32 }])
}

pub fn new_array(call: &mut BindingCall) -> Faulty {
    let (element, rank) = (call.type_handle(0)?, call.index(1)?);
    let (lengths, lower_bounds) =
        (call.numbers_at(2, rank)?, call.numbers_at(3, if call.flag(3) { rank } else { 0 })?);
    let dimension = |index: usize| Dimension {
        length: i32::from_le_bytes(lengths[index]),
        lower_bound: lower_bounds.get(index).copied().map_or(0, i32::from_le_bytes),
    };
    call.return_array(element, &(0..rank).map(dimension).collect::<Vec<_>>())
}

pub fn default_constructor(call: &mut BindingCall) -> Faulty {
    let (ty, must_be_public) = (call.type_handle(0)?, call.flag(1));
    let types = call.types();
    let constructor =
        types.default_constructor(ty).filter(|&it| !must_be_public || types.method(it).def.flags.is_public());
    call.return_function_pointer(constructor)
}
