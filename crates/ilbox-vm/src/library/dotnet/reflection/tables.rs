//! A module's rows and heaps, and what its tokens stand for. The first argument of each binding is the module.

use ilbox_il::{KnownType, Operand};
use ilbox_pe::Reader;
use ilbox_types::{Context, Scope, TypeId};

use super::assemblies::metadata;
use super::{bad_image, invalid_handle, return_kept, return_method, return_numbers, scope};
use crate::fault::{Fault, Faulty};
use crate::library::dotnet::types::type_list;
use crate::machine::BindingCall;

pub(super) const TYPE_DEF: u32 = 0x0200_0000;
pub(super) const FIELD: u32 = 0x0400_0000;
pub(super) const METHOD_DEF: u32 = 0x0600_0000;
pub(super) const GENERIC_PARAM: u32 = 0x2A00_0000;
const TABLE_MASK: u32 = 0xFF00_0000;

/// The module, and the number that follows it.
fn arguments(call: &mut BindingCall) -> Faulty<(Reader, u32)> {
    let scope = scope(call, 0)?;
    Ok((metadata(call, scope)?, call.int(1) as u32))
}

pub fn count(call: &mut BindingCall) -> Faulty {
    let (reader, table) = arguments(call)?;
    call.return_int(reader.count(table))
}

pub fn cell(call: &mut BindingCall) -> Faulty {
    let (reader, token) = arguments(call)?;
    call.return_int(reader.cell(token, call.index(2)?).map_err(bad_image)?)
}

pub fn naming(call: &mut BindingCall) -> Faulty {
    let (reader, table) = arguments(call)?;
    return_numbers(call, reader.naming(table, call.index(2)?, call.int(3) as u32))
}

pub fn members(call: &mut BindingCall) -> Faulty {
    let (reader, table) = arguments(call)?;
    return_numbers(call, reader.members(table, call.int(2) as u32).map_err(bad_image)?)
}

pub fn owner(call: &mut BindingCall) -> Faulty {
    let (reader, member) = arguments(call)?;
    call.return_int(reader.owner(member).map_or(0, |(owner, _)| owner))
}

pub fn text(call: &mut BindingCall) -> Faulty {
    let (reader, index) = arguments(call)?;
    return_kept(call, reader.text(index).map_err(bad_image)?.as_bytes())
}

pub fn blob(call: &mut BindingCall) -> Faulty {
    let (reader, index) = arguments(call)?;
    return_kept(call, reader.blob(index).map_err(bad_image)?)
}

pub fn literal(call: &mut BindingCall) -> Faulty {
    let (reader, token) = arguments(call)?;
    let text = reader.user_string(token & !TABLE_MASK).map_err(bad_image)?;
    return_kept(call, &text.iter().flat_map(|unit| unit.to_le_bytes()).collect::<Vec<_>>())
}

pub fn guid(call: &mut BindingCall) -> Faulty {
    let (reader, index) = arguments(call)?;
    return_kept(call, reader.guid(index).map_err(bad_image)?)
}

pub fn code(call: &mut BindingCall) -> Faulty {
    let (reader, address) = arguments(call)?;
    return_kept(call, reader.code(address).map_err(bad_image)?.bytes)
}

pub fn code_facts(call: &mut BindingCall) -> Faulty {
    let (reader, address) = arguments(call)?;
    let code = reader.code(address).map_err(bad_image)?;
    let header = [code.locals, code.max_stack.into(), code.zeroes_locals.into()];
    return_numbers(call, header.into_iter().chain(code.clauses.into_flattened()))
}

pub fn headers(call: &mut BindingCall) -> Faulty {
    let (reader, _) = arguments(call)?;
    let headers = reader.headers().map_err(bad_image)?;
    let (start, length) =
        (headers.metadata.as_ptr().expose_provenance() as i64, headers.metadata.len() as i64);
    let facts = [headers.entry_point, headers.flags, headers.machine.into(), headers.is_wide.into()];
    return_numbers(call, facts.map(i64::from).into_iter().chain([start, length]))
}

pub fn runtime_version(call: &mut BindingCall) -> Faulty {
    let (reader, _) = arguments(call)?;
    return_kept(call, reader.headers().map_err(bad_image)?.runtime_version)
}

fn defined_type(call: &mut BindingCall, scope: Scope, reader: &Reader, token: u32) -> Faulty<TypeId> {
    let path = reader.path_of(token).ok_or_else(invalid_handle)?;
    call.types().type_in(scope, &path)?.ok_or_else(|| {
        let message = format!("Could not load type '{path}' from assembly '{}'.", reader.full_name());
        Fault::throw(KnownType::TypeLoadException, message)
    })
}

/// What a token means. A definition gives its type and its place in that, and any other token its name.
enum Meaning {
    Defined(TypeId, usize),
    Named(Operand, Context),
}

/// The arguments after the token are the generic ones of a type, and then of a method.
fn meaning(call: &mut BindingCall, definitions: u32) -> Faulty<Meaning> {
    let (scope, (reader, token)) = (scope(call, 0)?, arguments(call)?);
    if token & TABLE_MASK == definitions {
        let place = if definitions == TYPE_DEF { Some((token, 0)) } else { reader.owner(token) };
        let (owner, index) = place.ok_or_else(invalid_handle)?;
        return Ok(Meaning::Defined(defined_type(call, scope, &reader, owner)?, index));
    }
    let (type_args, method_args) = (type_list(call, 2)?.into(), type_list(call, 4)?.into());
    let context = Context { type_args, method_args, scope, ..Context::program() };
    Ok(Meaning::Named(reader.mention(token).map_err(bad_image)?, context))
}

pub fn resolve_type(call: &mut BindingCall) -> Faulty {
    let ty = match meaning(call, TYPE_DEF)? {
        Meaning::Defined(ty, _) => ty,
        Meaning::Named(Operand::Type(ty), context) => call.types().resolve_token_type(&ty, &context)?,
        Meaning::Named(..) => return Err(invalid_handle()),
    };
    call.return_type_handle(Some(ty))
}

pub fn resolve_method(call: &mut BindingCall) -> Faulty {
    let method = match meaning(call, METHOD_DEF)? {
        Meaning::Defined(owner, index) => call.types().method_at(owner, index)?,
        Meaning::Named(Operand::Method(it), context) => {
            Some(call.types().resolve_token_method(&it, &context)?)
        }
        Meaning::Named(..) => None,
    };
    return_method(call, Some(method.ok_or_else(invalid_handle)?))
}

pub fn resolve_field(call: &mut BindingCall) -> Faulty {
    let field = match meaning(call, FIELD)? {
        Meaning::Defined(owner, index) => call.types().fields_of(owner)?.get(index).copied(),
        Meaning::Named(Operand::Field(it), context) => Some(call.types().resolve_token_field(&it, &context)?),
        Meaning::Named(..) => None,
    };
    call.return_int(field.ok_or_else(invalid_handle)?.handle())
}
