//! Short ways to write types, methods, numbers and strings.

use ilbox_heap::{Address, Word};
use ilbox_il::Primitive;
use ilbox_il::block::block_name;
use ilbox_types::{MethodId, Signature, TypeId, TypeKind, TypeSystem};

use crate::text::clipped_to;

/// A longer name, value or instruction is cut short.
const LONGEST_TEXT: usize = 160;
const LONGEST_STRING: usize = 48;
/// Type arguments that nest deeper are left out.
const DEEPEST_TYPE: usize = 8;

pub(super) fn clipped(text: &str) -> String {
    clipped_to(text, LONGEST_TEXT)
}

/// `int32`, `object[]`, `List<Point>`, `block<int32(string)>`
pub(super) fn type_name(types: &mut TypeSystem, ty: TypeId) -> String {
    clipped(&nested_name(types, ty, DEEPEST_TYPE))
}

fn nested_name(types: &mut TypeSystem, ty: TypeId, depth: usize) -> String {
    let Some(depth) = depth.checked_sub(1) else { return "...".into() };
    if let Some(value) = types.cell_value(ty).or(types.shared_value(ty)) {
        return format!("__block {}", nested_name(types, value, depth));
    }
    if let Some(signature) = types.block_signature(ty) {
        return format!("block<{}>", function(types, &signature, "", depth));
    }
    if let Some(signature) = types.function_signature(ty) {
        return format!("method {}", function(types, &signature, " *", depth));
    }
    if let Some(target) = types.pointer_target(ty) {
        return format!("{}*", nested_name(types, target, depth));
    }
    if types.is_block_literal(ty) {
        return block_name(&types.type_name(ty)).unwrap_or_default().into();
    }
    match types.kind(ty) {
        _ if ty == TypeId::OBJECT => "object".into(),
        _ if ty == TypeId::STRING => "string".into(),
        TypeKind::Primitive(primitive) => primitive.keyword().into(),
        TypeKind::Vector(element) => format!("{}[]", nested_name(types, element, depth)),
        TypeKind::Array(element, 1) => format!("{}[*]", nested_name(types, element, depth)),
        TypeKind::Array(element, rank) => {
            format!("{}[{}]", nested_name(types, element, depth), ",".repeat(rank as usize - 1))
        }
        TypeKind::Void => "void".into(),
        TypeKind::ByRef(target) => format!("{}&", nested_name(types, target, depth)),
        _ => {
            let (name, arguments) = (types.simple_name(ty), types.generic_args(ty));
            let stem = name.split_once('`').map_or(&*name, |(stem, _)| stem);
            if arguments.is_empty() { name } else { instantiation(types, stem, &arguments, depth) }
        }
    }
}

fn instantiation(types: &mut TypeSystem, stem: &str, arguments: &[TypeId], depth: usize) -> String {
    clipped(&format!("{stem}<{}>", list(types, arguments, depth)))
}

/// `int32(string)`, with a `mark` before the parameters.
fn function(types: &mut TypeSystem, signature: &Signature, mark: &str, depth: usize) -> String {
    let returns = nested_name(types, signature.returns, depth);
    format!("{returns}{mark}({})", list(types, &signature.params, depth))
}

/// It stops where the rest would be cut off anyway.
fn list(types: &mut TypeSystem, items: &[TypeId], depth: usize) -> String {
    let names: Vec<_> =
        items.iter().take(LONGEST_TEXT).map(|&item| nested_name(types, item, depth)).collect();
    names.join(", ")
}

/// `Main`, `List<int32>::Add`
pub(super) fn method_name(types: &mut TypeSystem, id: MethodId) -> String {
    if types.state_machine_run_by(id).is_some() {
        return clipped(&types.written_name(id));
    }
    let method = types.method(id).clone();
    let mut name = method.def.name.to_string();
    if !method.context.method_args.is_empty() {
        name = instantiation(types, &name, &method.context.method_args, DEEPEST_TYPE);
    }
    if types.global_type(types.scope(method.owner)) != Some(method.owner) {
        name = format!("{}::{name}", type_name(types, method.owner));
    }
    clipped(&name)
}

/// The first eight bytes or fewer, as a little-endian number.
pub(super) fn address(bytes: &[u8]) -> Address {
    Word::from_bits(word(bytes)).checked_address().unwrap_or_default()
}

pub(super) fn word(bytes: &[u8]) -> u64 {
    bytes.iter().take(8).rev().fold(0, |word, &byte| word << 8 | u64::from(byte))
}

/// `2A 00 00 00`
pub(super) fn hexadecimal(bytes: &[u8]) -> String {
    let shown = if bytes.len() > 8 { 6 } else { 8 };
    let mut pairs: Vec<_> = bytes.iter().take(shown).map(|byte| format!("{byte:02X}")).collect();
    pairs.extend((bytes.len() > shown).then(|| "...".into()));
    pairs.join(" ")
}

pub(super) fn number(primitive: Primitive, bytes: &[u8]) -> String {
    let bits = word(&bytes[..bytes.len().min(primitive.size() as usize)]);
    match primitive {
        Primitive::Bool => (bits != 0).to_string(),
        Primitive::Char => match char::from_u32(bits as u32) {
            Some(character) => format!("{character:?}"),
            None => format!("'\\u{{{bits:x}}}'"),
        },
        Primitive::Float32 => format!("{:?}", f32::from_bits(bits as u32)),
        Primitive::Float64 => format!("{:?}", f64::from_bits(bits)),
        Primitive::Int8 => (bits as i8).to_string(),
        Primitive::Int16 => (bits as i16).to_string(),
        Primitive::Int32 => (bits as i32).to_string(),
        Primitive::Int64 | Primitive::NativeInt => (bits as i64).to_string(),
        _ => bits.to_string(),
    }
}

/// UTF-16 in quotes, with escapes.
pub(super) fn quoted(bytes: &[u8]) -> String {
    let units: Vec<_> = bytes.chunks_exact(2).take(LONGEST_STRING).map(|unit| word(unit) as u16).collect();
    let rest = if bytes.len() > 2 * LONGEST_STRING { "..." } else { "" };
    format!("{:?}{rest}", String::from_utf16_lossy(&units))
}
