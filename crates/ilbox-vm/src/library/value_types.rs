//! The default equality and hash code of structs.

use std::hash::{Hash, Hasher};

use ilbox_il::{MethodDef, MethodFlags, TypeSig};
use ilbox_types::{LayoutRule, Storage, TypeId};
use rustc_hash::FxHasher;

use crate::fault::{Fault, Faulty};
use crate::machine::{BindingCall, Values};

/// Whether equal values have equal bytes: there are no references, floats, gaps or overridden methods.
fn has_plain_equality(call: &mut BindingCall, ty: TypeId) -> Faulty<bool> {
    let types = call.types();
    match types.storage(ty) {
        Storage::Primitive(primitive) => return Ok(!primitive.is_float()),
        Storage::Struct => {}
        _ => return Ok(false),
    }
    if matches!(types.instance_layout(ty)?.rule, LayoutRule::InlineArray { .. }) {
        return Ok(false);
    }
    let is_override = |method: &MethodDef| {
        method.flags.contains(MethodFlags::VIRTUAL)
            && matches!(
                (&*method.name, &method.sig.params[..]),
                ("Equals", [TypeSig::Object]) | ("GetHashCode", [])
            )
    };
    if types.definition(ty).is_some_and(|def| def.methods.iter().any(|method| is_override(method))) {
        return Ok(false);
    }
    let (fields, mut used) = (types.instance_layout(ty)?.fields.clone(), 0);
    for &field in &fields {
        let field_type = call.types().field_type(field)?;
        if !is_plain(call, field_type)? {
            return Ok(false);
        }
        used += u64::from(call.types().value_layout(field_type)?.size);
    }
    Ok(fields.is_empty() || used >= call.types().value_layout(ty)?.size.into())
}

/// Remembers each answer, since with explicit layout a small struct can hold another by very many paths.
fn is_plain(call: &mut BindingCall, ty: TypeId) -> Faulty<bool> {
    if let Some(&known) = call.state().plain_equality.get(&ty) {
        return Ok(known);
    }
    let is_plain = has_plain_equality(call, ty)?;
    call.state().plain_equality.insert(ty, is_plain);
    Ok(is_plain)
}

pub fn can_compare_bits(call: &mut BindingCall) -> Faulty {
    let is_plain = is_plain(call, call.type_of(0)?)?;
    call.return_int(is_plain)
}

pub fn bits_equal(call: &mut BindingCall) -> Faulty {
    let (a, b) = (call.payload(0)?, call.payload(1)?);
    call.return_int(call.bytes(a) == call.bytes(b))
}

fn fields(call: &mut BindingCall) -> Faulty<Vec<Values>> {
    let value = call.payload(0)?;
    call.fields(value)
}

pub fn field_count(call: &mut BindingCall) -> Faulty {
    let count = fields(call)?.len();
    call.return_int(count as i64)
}

pub fn field_value(call: &mut BindingCall) -> Faulty {
    let field = *fields(call)?.get(call.int(1) as usize).ok_or_else(Fault::out_of_range)?;
    call.return_boxed(field)
}

/// What .NET hashes: all of a plain value, and otherwise only the first field that is not null.
fn hashed_part(call: &mut BindingCall) -> Faulty<Option<Values>> {
    let mut part = call.payload(0)?;
    while call.types().storage(part.ty()) == Storage::Struct && !is_plain(call, part.ty())? {
        let mut fields = call.fields(part)?.into_iter();
        let is_set = |field: &Values| {
            call.types().storage(field.ty()) != Storage::Reference
                || call.bytes(*field).iter().any(|&byte| byte != 0)
        };
        let Some(first) = fields.find(is_set) else { return Ok(None) };
        part = first;
    }
    Ok(Some(part))
}

pub fn hashed_reference(call: &mut BindingCall) -> Faulty {
    match hashed_part(call)? {
        Some(part) if call.types().storage(part.ty()) == Storage::Reference => call.return_boxed(part),
        _ => Ok(()),
    }
}

pub fn hash(call: &mut BindingCall) -> Faulty {
    let mut hasher = FxHasher::default();
    if let Some(part) = hashed_part(call)? {
        let storage = call.types().storage(part.ty());
        let bytes = call.bytes(part);
        match storage {
            // Its bytes are an address.
            Storage::Reference | Storage::Block => {}
            // Floats that are equal must hash alike, though zero has two signs and NaN many patterns.
            Storage::Primitive(primitive) if primitive.is_float() => {
                let wide = bytes.try_into().map(f64::from_le_bytes);
                let value =
                    wide.or_else(|_| bytes.try_into().map(|narrow| f32::from_le_bytes(narrow).into()));
                value
                    .ok()
                    .filter(|value: &f64| !value.is_nan())
                    .map(|value| (value + 0.0).to_bits())
                    .hash(&mut hasher);
            }
            _ => bytes.hash(&mut hasher),
        }
    }
    call.return_int(hasher.finish() as i32)
}
