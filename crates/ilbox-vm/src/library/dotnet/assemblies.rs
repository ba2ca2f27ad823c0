//! What a `RuntimeAssembly` can tell. Any type that the assembly defines stands for it.

use ilbox_dotnet::{Assemblies, Opened};
use ilbox_types::{Scope, TypeId, TypeSystem};

use super::text;
use crate::fault::Faulty;
use crate::library::text::utf16;
use crate::machine::BindingCall;

/// The file that defines a type. IL text, and a program that was not read from a file, have none.
fn opened(types: &TypeSystem, assemblies: &Assemblies, ty: TypeId) -> Option<Opened> {
    match types.scope(ty) {
        Scope::Program => assemblies.own().cloned(),
        _ => assemblies.named(types.assembly_name(ty)?).ok(),
    }
}

fn opened_for(call: &mut BindingCall, ty: TypeId) -> Option<Opened> {
    let assemblies = call.assemblies().clone();
    opened(call.types(), &assemblies, ty)
}

/// The name of a type's assembly, with its version, culture and key.
pub(super) fn full_name_of(types: &TypeSystem, assemblies: &Assemblies, ty: TypeId) -> String {
    let name = types.assembly_name(ty).unwrap_or("program");
    let unversioned = || format!("{name}, Version=0.0.0.0, Culture=neutral, PublicKeyToken=null");
    opened(types, assemblies, ty).map_or_else(unversioned, |opened| opened.reader.full_name())
}

pub fn number(call: &mut BindingCall) -> Faulty {
    let ty = call.type_handle(0)?;
    let number = call.types().scope(ty).index();
    call.return_int(number as i64)
}

pub fn full_name(call: &mut BindingCall) -> Faulty {
    let (ty, assemblies) = (call.type_handle(0)?, call.assemblies().clone());
    let name = full_name_of(call.types(), &assemblies, ty);
    call.return_string(&utf16(&name))
}

pub fn location(call: &mut BindingCall) -> Faulty {
    let path = opened_for(call, call.type_handle(0)?).map(|opened| opened.located.path).unwrap_or_default();
    call.return_string(&utf16(&path.to_string_lossy()))
}

pub fn resource_name(call: &mut BindingCall) -> Faulty {
    let names =
        opened_for(call, call.type_handle(0)?).map(|it| it.reader.resource_names()).unwrap_or_default();
    names.get(call.index(1)?).map_or(Ok(()), |name| call.return_string(&utf16(name)))
}

/// A resource's length, or its address. The run's assemblies keep the file in memory.
pub fn resource(call: &mut BindingCall) -> Faulty {
    let (opened, name) = (opened_for(call, call.type_handle(0)?), text(call, 1).unwrap_or_default());
    let Some(bytes) = opened.as_ref().and_then(|opened| opened.reader.resource(&name)) else { return Ok(()) };
    call.return_int(if call.flag(2) { bytes.len() } else { bytes.as_ptr().expose_provenance() } as i64)
}

/// The text that the assembly of the plugged method keeps under a key.
pub fn message(call: &mut BindingCall) -> Faulty {
    let (method, key) = (call.plugged_method(), text(call, 0).unwrap_or_default());
    let owner = call.types().method(method).owner;
    let found = opened_for(call, owner).and_then(|opened| opened.message(&key));
    found.map_or(Ok(()), |text| call.return_literal(&utf16(&text)))
}
