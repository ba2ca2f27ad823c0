//! What `System.Type` can tell.

use ilbox_types::TypeKind;

use super::text::utf16;
use crate::fault::Faulty;
use crate::machine::BindingCall;

/// The styles are those of `NameStyle` in the class library.
pub fn name(call: &mut BindingCall) -> Faulty {
    let (ty, style) = (call.type_handle(0)?, call.int(1));
    let types = call.types();
    let name = match style {
        1 => Some(types.simple_name(ty)),
        3 => Some(types.namespace(ty).to_owned()).filter(|namespace| !namespace.is_empty()),
        4 => types.definition(ty).and_then(|def| def.path.rsplit('/').next().map(str::to_owned)),
        _ => Some(types.type_name(ty)),
    };
    name.map_or(Ok(()), |name| call.return_literal(&utf16(&name)))
}

pub fn kind(call: &mut BindingCall) -> Faulty {
    let ty = call.type_handle(0)?;
    let kind = match call.types().kind(ty) {
        TypeKind::Class => 0,
        TypeKind::Interface => 1,
        TypeKind::Struct => 2,
        TypeKind::Enum(_) => 3,
        TypeKind::Primitive(_) => 4,
        TypeKind::Vector(_) | TypeKind::Array(..) => 5,
        _ => 6,
    };
    call.return_int(kind)
}

pub fn base(call: &mut BindingCall) -> Faulty {
    let ty = call.type_handle(0)?;
    let base = call.types().base(ty);
    call.return_type_handle(base)
}

pub fn element(call: &mut BindingCall) -> Faulty {
    let ty = call.type_handle(0)?;
    let element = match call.types().kind(ty) {
        TypeKind::Vector(element) | TypeKind::Array(element, _) => Some(element),
        TypeKind::Enum(underlying) => Some(ilbox_types::TypeId::of(underlying)),
        _ => call.types().nullable_of(ty),
    };
    call.return_type_handle(element)
}

pub fn is_assignable(call: &mut BindingCall) -> Faulty {
    let (from, to) = (call.type_handle(0)?, call.type_handle(1)?);
    let is_assignable = call.types().is_assignable(from, to);
    call.return_int(is_assignable)
}

pub fn is_generic(call: &mut BindingCall) -> Faulty {
    let ty = call.type_handle(0)?;
    let is_generic = call.types().definition(ty).is_some_and(|def| !def.generics.is_empty());
    call.return_int(is_generic)
}
