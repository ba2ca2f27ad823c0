//! What the handle of a method or a field stands for.

use ilbox_il::{FieldFlags, KnownType, MethodFlags};
use ilbox_types::{LoadErrorKind, Method, MethodId};

use super::assemblies::metadata;
use super::tables::{FIELD, METHOD_DEF};
use super::types::{return_signature, token_of_type};
use super::{field, method, return_kept, return_method, return_numbers, return_types};
use crate::fault::Faulty;
use crate::library::dotnet::types::type_list;
use crate::machine::BindingCall;

fn known(call: &mut BindingCall) -> Faulty<Method> {
    method(call, 0).map(|it| call.types().method(it).clone())
}

pub fn method_at(call: &mut BindingCall) -> Faulty {
    let (owner, index) = (call.type_handle(0)?, call.index(1)?);
    let method = call.types().method_at(owner, index)?;
    return_method(call, method)
}

pub fn method_index(call: &mut BindingCall) -> Faulty {
    known(call).and_then(|it| call.return_int(it.index as i64))
}

pub fn method_owner(call: &mut BindingCall) -> Faulty {
    known(call).and_then(|it| call.return_type_handle(Some(it.owner)))
}

/// An array's method, a dynamic one and a plug's have none, and so get one that names no row.
pub(super) fn token_of_method(call: &mut BindingCall, method: MethodId) -> Faulty<u32> {
    let Method { owner, index, ref context, .. } = *call.types().method(method);
    let scope = context.scope;
    let owner = token_of_type(call, owner)?;
    Ok(metadata(call, scope)?.member(METHOD_DEF, owner, index).unwrap_or(METHOD_DEF))
}

pub fn method_token(call: &mut BindingCall) -> Faulty {
    let token = method(call, 0).and_then(|it| token_of_method(call, it))?;
    call.return_int(token)
}

/// For a method that has no token.
pub fn method_flags(call: &mut BindingCall) -> Faulty {
    let def = known(call)?.def;
    let mut flags = def.flags;
    flags.set(MethodFlags::RT_SPECIAL_NAME, &*def.name == ".ctor");
    call.return_int(flags.bits())
}

pub fn method_name(call: &mut BindingCall) -> Faulty {
    known(call).and_then(|it| return_kept(call, it.def.name.as_bytes()))
}

pub fn method_arguments(call: &mut BindingCall) -> Faulty {
    let method = method(call, 0)?;
    let arguments = call.types().method_arguments(method)?;
    return_types(call, &arguments)
}

pub fn method_types(call: &mut BindingCall) -> Faulty {
    let method = method(call, 0)?;
    let signature = call.types().signature_with_parameters(method)?;
    return_signature(call, &signature)
}

pub fn is_uninstantiated(call: &mut BindingCall) -> Faulty {
    known(call).and_then(|it| call.return_int(it.context.method_args.len() < it.def.generics.len()))
}

pub fn is_dynamic(call: &mut BindingCall) -> Faulty {
    let is_dynamic = method(call, 0).map(|it| call.types().is_dynamic(it))?;
    call.return_int(is_dynamic)
}

/// A generic method's definition with some arguments. With its own parameters it stays the definition.
pub fn instantiate(call: &mut BindingCall) -> Faulty {
    let (definition, arguments) = (method(call, 0)?, type_list(call, 1)?);
    let types = call.types();
    let is_own = *types.method_arguments(definition)? == arguments;
    let instance =
        if is_own { definition } else { types.instantiate_unconstrained(definition, &arguments)? };
    return_method(call, Some(instance))
}

pub fn first_unfit_argument(call: &mut BindingCall) -> Faulty {
    let Method { def, context, .. } = known(call)?;
    let unfit = call.types().first_unfit_argument(&def.generics, &context.method_args, &context)?;
    call.return_int(unfit.map_or(-1, |index| index as i64))
}

pub fn slot_count(call: &mut BindingCall) -> Faulty {
    let ty = call.type_handle(0)?;
    let count = call.types().slot_count(ty)?;
    call.return_int(count as i64)
}

/// A method that is not virtual has a number past every row.
pub fn slot(call: &mut BindingCall) -> Faulty {
    let method = method(call, 0)?;
    let slot = call.types().slot_of(method)?;
    call.return_int(slot.map_or(i32::MAX.into(), |slot| slot as i64))
}

pub fn in_slot(call: &mut BindingCall) -> Faulty {
    let (ty, slot) = (call.type_handle(0)?, call.index(1)?);
    let method = call.types().method_in_slot(ty, slot)?;
    return_method(call, method)
}

/// What a call of the method runs on exactly this type, if it has a body there.
pub fn override_in(call: &mut BindingCall) -> Faulty {
    let (receiver, method) = (call.type_handle(0)?, method(call, 1)?);
    match call.types().resolve_override(receiver, method) {
        Err(error) if matches!(error.kind, LoadErrorKind::NoBody | LoadErrorKind::AmbiguousBody) => Ok(()),
        body => return_method(call, Some(body?)),
    }
}

/// As on .NET, the static ones come last, and constants are left to metadata.
pub fn fields(call: &mut BindingCall) -> Faulty {
    let ty = call.type_handle(0)?;
    let types = call.types();
    let mut fields = types.fields_of(ty)?;
    fields.retain(|&field| !types.field_def(field).flags.contains(FieldFlags::LITERAL));
    let is_threads =
        |field| types.field_def(field).attributes.iter().any(|it| it.is(KnownType::ThreadStaticAttribute));
    fields.sort_by_key(|&field| (types.field(field).is_static, is_threads(field)));
    return_numbers(call, fields.into_iter().map(|field| field.handle()))
}

pub fn field_owner(call: &mut BindingCall) -> Faulty {
    let owner = field(call, 0).map(|it| call.types().field(it).owner)?;
    call.return_type_handle(Some(owner))
}

pub fn field_token(call: &mut BindingCall) -> Faulty {
    let field = field(call, 0).map(|it| call.types().field(it).clone())?;
    let (owner, scope) = (token_of_type(call, field.owner)?, call.types().scope(field.owner));
    let token = metadata(call, scope)?.member(FIELD, owner, field.index);
    call.return_int(token.unwrap_or(FIELD))
}

pub fn field_type(call: &mut BindingCall) -> Faulty {
    let field = field(call, 0)?;
    let ty = call.types().field_type(field)?;
    call.return_type_handle(Some(ty))
}

pub fn field_offset(call: &mut BindingCall) -> Faulty {
    let field = field(call, 0)?;
    let offset = call.types().field_offset(field)?;
    call.return_int(offset)
}

/// Whether a field has `.data`, and belongs to an assembly that is not the user's.
pub fn is_library_data(call: &mut BindingCall) -> Faulty {
    let (field, types) = (field(call, 0)?, call.types());
    let is_data = types.field_def(field).data.is_some() && !types.is_user_type(types.field(field).owner);
    call.return_int(is_data)
}
