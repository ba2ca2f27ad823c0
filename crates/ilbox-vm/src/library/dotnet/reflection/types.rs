//! A type's place in metadata, and its generic parameters and arguments.

use ilbox_types::{MethodId, Signature, TypeId, TypeSystem};

use super::assemblies::metadata;
use super::members::token_of_method;
use super::tables::{GENERIC_PARAM, TYPE_DEF};
use super::{invalid_handle, return_module, return_numbers, return_types, scope};
use crate::fault::Faulty;
use crate::library::dotnet::types::{element_of, type_list};
use crate::machine::BindingCall;

/// The type under any arrays and pointers.
pub(super) fn root_of(types: &mut TypeSystem, mut ty: TypeId) -> TypeId {
    while let Some(element) = element_of(types, ty) {
        ty = element;
    }
    ty
}

pub fn at_path(call: &mut BindingCall) -> Faulty {
    let (scope, path) = (scope(call, 0)?, call.numbers_at(1, call.index(2)?)?);
    let path = String::from_utf16_lossy(&path.into_iter().map(u16::from_le_bytes).collect::<Vec<_>>());
    let ty = call.types().type_in(scope, &path)?;
    // The classes of the plugs are in no metadata.
    let is_listed = ty.map(|ty| token_of_type(call, ty)).transpose()?.is_some_and(|token| token != TYPE_DEF);
    call.return_type_handle(ty.filter(|_| is_listed))
}

pub fn module(call: &mut BindingCall) -> Faulty {
    let ty = call.type_handle(0)?;
    let root = root_of(call.types(), ty);
    let scope = call.types().scope(root);
    return_module(call, Some(scope))
}

/// The token of a type's definition. Without one it names no row.
pub(super) fn token_of_type(call: &mut BindingCall, ty: TypeId) -> Faulty<u32> {
    let Some(def) = call.types().definition(ty) else { return Ok(TYPE_DEF) };
    let scope = call.types().scope(ty);
    Ok(metadata(call, scope)?.token_of(&def.path).unwrap_or(TYPE_DEF))
}

pub fn token(call: &mut BindingCall) -> Faulty {
    const OWNER_COLUMN: usize = 2;
    let ty = call.type_handle(0)?;
    let Some(parameter) = call.types().generic_parameter(ty)? else {
        return token_of_type(call, ty).and_then(|token| call.return_int(token));
    };
    let owner = match parameter.method {
        Some(method) => token_of_method(call, method)?,
        None => token_of_type(call, parameter.owner)?,
    };
    let scope = call.types().scope(ty);
    let tokens = metadata(call, scope)?.naming(GENERIC_PARAM, OWNER_COLUMN, owner);
    call.return_int(tokens.get(usize::from(parameter.index)).copied().unwrap_or(GENERIC_PARAM))
}

pub fn has_parameters(call: &mut BindingCall) -> Faulty {
    let ty = call.type_handle(0)?;
    let has_parameters = call.types().has_parameters(ty);
    call.return_int(has_parameters)
}

pub fn arguments(call: &mut BindingCall) -> Faulty {
    let ty = call.type_handle(0)?;
    let arguments = call.types().generic_args(ty);
    return_types(call, &arguments)
}

pub fn interfaces(call: &mut BindingCall) -> Faulty {
    let ty = call.type_handle(0)?;
    let interfaces = call.types().interfaces(ty)?;
    return_types(call, &interfaces)
}

/// A generic parameter's type, its method if it has one, and its place.
pub fn parameter(call: &mut BindingCall) -> Faulty {
    let ty = call.type_handle(0)?;
    let it = call.types().generic_parameter(ty)?.ok_or_else(invalid_handle)?;
    return_numbers(call, [it.owner.handle(), it.method.map_or(0, MethodId::handle), it.index.into()])
}

pub fn constraints(call: &mut BindingCall) -> Faulty {
    let ty = call.type_handle(0)?;
    let constraints = call.types().constraints_of(ty)?;
    return_types(call, &constraints)
}

pub fn first_unfit_argument(call: &mut BindingCall) -> Faulty {
    let ty = call.type_handle(0)?;
    let types = call.types();
    let (def, context) = (types.definition(ty).ok_or_else(invalid_handle)?, types.context_of(ty));
    let unfit = types.first_unfit_argument(&def.generics, &context.type_args, &context)?;
    call.return_int(unfit.map_or(-1, |index| index as i64))
}

/// The signature whose result and parameters an argument points at.
pub(super) fn signature(call: &mut BindingCall, argument: usize, has_this: bool) -> Faulty<Signature> {
    let types = type_list(call, argument)?;
    let (&returns, params) = types.split_first().ok_or_else(invalid_handle)?;
    Ok(Signature { has_this, params: params.into(), returns })
}

pub(super) fn return_signature(call: &mut BindingCall, signature: &Signature) -> Faulty {
    return_types(call, &[&[signature.returns], &signature.params[..]].concat())
}

pub fn function_type(call: &mut BindingCall) -> Faulty {
    let signature = signature(call, 0, call.flag(2))?;
    let ty = call.types().function_of(signature)?;
    call.return_type_handle(Some(ty))
}

pub fn function_parts(call: &mut BindingCall) -> Faulty {
    let ty = call.type_handle(0)?;
    let signature = call.types().function_signature(ty).ok_or_else(invalid_handle)?;
    return_signature(call, &signature)
}
