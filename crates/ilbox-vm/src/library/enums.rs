//! The names and values of enums.

use std::rc::Rc;

use ilbox_il::{Constant, KnownType, Name, Primitive};
use ilbox_types::{Storage, TypeId};

use super::text::utf16;
use crate::fault::{Fault, Faulty};
use crate::machine::BindingCall;

/// An enum's named values, sorted as unsigned. .NET's own library sorts them itself, and which name it picks among
/// equal values depends on the order in which they were written.
pub type Members = Rc<[(i64, Name)]>;

fn underlying(call: &mut BindingCall, ty: TypeId) -> Faulty<Primitive> {
    match call.types().storage(ty) {
        Storage::Primitive(primitive) => Ok(primitive),
        _ => Err(Fault::argument("Type provided must be an Enum.")),
    }
}

/// Extends the low bytes of `bits` as the primitive's sign says.
fn extend(bits: u64, primitive: Primitive) -> i64 {
    let unused = 64 - primitive.size() * 8;
    if primitive.is_signed() { (bits << unused) as i64 >> unused } else { (bits << unused >> unused) as i64 }
}

fn members(call: &mut BindingCall) -> Faulty<Members> {
    let ty = call.type_handle(0)?;
    if let Some(members) = call.state().enum_members.get(&ty) {
        return Ok(members.clone());
    }
    let (primitive, def) = (underlying(call, ty)?, call.types().definition(ty).unwrap_or_default());
    let member = |field: &ilbox_il::FieldDef| match field.constant {
        Some(Constant::Bits(written, bits)) => {
            Some((extend(extend(bits, written) as u64, primitive), field.name.clone()))
        }
        _ => None,
    };
    let mut members: Vec<_> = def.fields.iter().filter_map(member).collect();
    if !call.types().is_dotnet() {
        members.sort_by_key(|&(value, _)| value as u64);
    }
    Ok(call.state().enum_members.entry(ty).or_insert(members.into()).clone())
}

fn member(call: &mut BindingCall) -> Faulty<(i64, Name)> {
    members(call)?.get(call.int(1) as usize).cloned().ok_or_else(Fault::out_of_range)
}

pub fn bits(call: &mut BindingCall) -> Faulty {
    let value = call.payload(0)?;
    let primitive = underlying(call, value.ty())?;
    let bits = call.bytes(value).iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
    call.return_int(extend(bits, primitive))
}

pub fn is_flags(call: &mut BindingCall) -> Faulty {
    let ty = call.type_handle(0)?;
    let def = call.types().definition(ty).unwrap_or_default();
    call.return_int(def.attributes.iter().any(|attribute| attribute.is(KnownType::FlagsAttribute)))
}

pub fn count(call: &mut BindingCall) -> Faulty {
    let count = members(call)?.len();
    call.return_int(count as i64)
}

pub fn name(call: &mut BindingCall) -> Faulty {
    let (_, name) = member(call)?;
    call.return_literal(&utf16(&name))
}

pub fn value(call: &mut BindingCall) -> Faulty {
    let (value, _) = member(call)?;
    call.return_int(value)
}
