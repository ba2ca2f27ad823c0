//! The default equality and hash code of structs.
//!
//! .NET uses a struct's bits where it is sure that equal values have equal ones. Otherwise it compares every
//! field through a box, and hashes only the first field that is not null.

use std::hash::{Hash, Hasher};

use ilbox_il::{KnownMethod, KnownType};
use ilbox_types::{LayoutRule, MAX_TYPE_SIZE, Storage, TypeId};
use rustc_hash::FxHasher;

use crate::fault::{Fault, Faulty};
use crate::machine::{BindingCall, Values};

/// What the default methods need to know of a struct.
#[derive(Clone, Copy)]
pub struct Equality {
    /// It is compared and hashed by its bits.
    is_plain: bool,
    /// If integers fill it, how many a comparison of its fields would meet.
    integers: Option<u32>,
    has_own_hash: bool,
    /// Tells its hash codes from those of other types. Its name repeats from run to run, as its number may not.
    seed: u64,
}

fn overrides(call: &mut BindingCall, ty: TypeId, known: KnownMethod) -> Faulty<bool> {
    let types = call.types();
    let Some(method) = types.known_method(TypeId::OBJECT, known) else { return Ok(false) };
    let body = types.resolve_override(ty, method)?;
    Ok(types.method(body).owner == ty)
}

/// How many integers a struct holds, if they leave no byte over, and whether .NET finds them tightly packed.
fn filling(call: &mut BindingCall, ty: TypeId) -> Faulty<Option<(u32, bool)>> {
    let layout = call.types().instance_layout(ty)?;
    let (mut extents, mut integers, mut is_tight) = (Vec::new(), 0_u32, true);
    for &field in &layout.fields {
        let field_type = call.types().field_type(field)?;
        let size = call.types().value_layout(field_type)?.size;
        let count = match call.types().storage(field_type) {
            Storage::Primitive(primitive) if !primitive.is_float() => Some(1),
            Storage::Struct => {
                let nested = equality(call, field_type)?;
                // .NET counts a nested struct as one byte, so a larger one seems to leave a gap.
                is_tight &= nested.is_plain && size == 1;
                nested.integers
            }
            _ => None,
        };
        let Some(count) = count else { return Ok(None) };
        integers = integers.saturating_add(count);
        extents.push((call.types().field_offset(field)?, size));
    }
    extents.sort_unstable();
    let end = extents.iter().try_fold(0, |end, &(offset, size)| {
        is_tight &= offset == end;
        (offset <= end).then_some(end.max(offset + size))
    });
    let is_full = end == Some(layout.field_bytes) && !matches!(layout.rule, LayoutRule::InlineArray { .. });
    Ok(is_full.then_some((integers, is_tight)))
}

/// Remembers each answer, since with explicit layout a small struct can hold another by very many paths.
fn equality(call: &mut BindingCall, ty: TypeId) -> Faulty<Equality> {
    if let Some(&known) = call.state().equalities.get(&ty) {
        return Ok(known);
    }
    let has_own_hash = overrides(call, ty, KnownMethod::GetHashCode)?;
    let has_override = has_own_hash || overrides(call, ty, KnownMethod::Equals)?;
    let filling = if has_override { None } else { filling(call, ty)? };
    // Only such paths give a struct more integers than the largest has bytes. To follow each might never end,
    // and the bits give the same answer.
    let is_plain = filling.is_some_and(|(integers, is_tight)| is_tight || integers > MAX_TYPE_SIZE);
    let mut hasher = FxHasher::default();
    call.types().type_name(ty).hash(&mut hasher);
    let integers = filling.map(|(integers, _)| integers);
    let equality = Equality { is_plain, integers, has_own_hash, seed: hasher.finish() };
    call.state().equalities.insert(ty, equality);
    Ok(equality)
}

pub fn is_bitwise_equatable(call: &mut BindingCall) -> Faulty {
    let is_plain = equality(call, call.type_handle(0)?)?.is_plain;
    call.return_int(is_plain)
}

/// The value in the box that a default method was called on.
fn subject(call: &mut BindingCall) -> Faulty<Values> {
    let value = call.payload(0)?;
    if matches!(call.types().instance_layout(value.ty())?.rule, LayoutRule::InlineArray { .. }) {
        let message = "Calling built-in Equals() or GetHashCode() on type marked as InlineArray is invalid.";
        return Err(Fault::throw(KnownType::NotSupportedException, message));
    }
    Ok(value)
}

/// IL can call `ValueType`'s own methods on a boxed primitive too.
fn is_compared_by_bits(call: &mut BindingCall, value: Values) -> Faulty<bool> {
    Ok(call.types().storage(value.ty()) != Storage::Struct || equality(call, value.ty())?.is_plain)
}

pub fn can_compare_bits(call: &mut BindingCall) -> Faulty {
    let value = subject(call)?;
    let can = is_compared_by_bits(call, value)?;
    call.return_int(can)
}

pub fn bits_equal(call: &mut BindingCall) -> Faulty {
    let (a, b) = (call.payload(0)?, call.payload(1)?);
    call.return_int(call.bytes(a) == call.bytes(b))
}

pub fn field_count(call: &mut BindingCall) -> Faulty {
    let ty = call.type_of(0)?;
    let count = call.types().instance_layout(ty)?.fields.len();
    call.return_int(count as i64)
}

pub fn field_value(call: &mut BindingCall) -> Faulty {
    let value = call.payload(0)?;
    let field = call.field(value, call.index(1)?)?.ok_or_else(Fault::out_of_range)?;
    call.return_boxed(field)
}

/// What a struct's hash code is made from.
enum Hashed {
    /// It has no field but null ones.
    Nothing,
    Bits(Values),
    /// A reference, or a struct with a `GetHashCode` of its own. Only managed code can ask those.
    Object(Values),
}

fn first_set_field(call: &mut BindingCall, value: Values) -> Faulty<Option<Values>> {
    let mut index = 0;
    while let Some(field) = call.field(value, index)? {
        let is_reference = call.types().storage(field.ty()) == Storage::Reference;
        if !is_reference || call.bytes(field).iter().any(|&byte| byte != 0) {
            return Ok(Some(field));
        }
        index += 1;
    }
    Ok(None)
}

fn hashed(call: &mut BindingCall) -> Faulty<Hashed> {
    let mut part = subject(call)?;
    while !is_compared_by_bits(call, part)? {
        let Some(field) = first_set_field(call, part)? else { return Ok(Hashed::Nothing) };
        match call.types().storage(field.ty()) {
            Storage::Reference => return Ok(Hashed::Object(field)),
            Storage::Struct if equality(call, field.ty())?.has_own_hash => return Ok(Hashed::Object(field)),
            // Its bits are an address.
            Storage::Block => return Ok(Hashed::Nothing),
            _ => part = field,
        }
    }
    Ok(Hashed::Bits(part))
}

pub fn hashed_object(call: &mut BindingCall) -> Faulty {
    if let Hashed::Object(part) = hashed(call)? { call.return_boxed(part) } else { Ok(()) }
}

/// Floats that are equal must hash alike, though zero has two signs and NaN many patterns.
fn float_identity(bytes: &[u8]) -> Option<u64> {
    let wide = bytes.try_into().map(f64::from_le_bytes);
    let value = wide.or_else(|_| bytes.try_into().map(|narrow| f32::from_le_bytes(narrow).into())).ok()?;
    (!value.is_nan()).then(|| (value + 0.0).to_bits())
}

pub fn hash(call: &mut BindingCall) -> Faulty {
    let mut hasher = FxHasher::default();
    let ty = call.type_of(0)?;
    (equality(call, ty)?.seed, call.int(1)).hash(&mut hasher);
    if let Hashed::Bits(part) = hashed(call)? {
        match call.types().storage(part.ty()) {
            Storage::Primitive(it) if it.is_float() => float_identity(call.bytes(part)).hash(&mut hasher),
            _ => call.bytes(part).hash(&mut hasher),
        }
    }
    call.return_int(hasher.finish() as i32)
}
