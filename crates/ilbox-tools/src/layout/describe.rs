//! Gathers what the type system and the heap know of one type. Nothing is placed or sized here.

use ilbox_heap::{GcDescriptor, Shape, Word};
use ilbox_il::TypeDef;
use ilbox_types::{LayoutRule, Standing, TypeId, TypeKind, TypeSystem};

use super::{Descriptor, Kind, Layout, Rule, Series, order, parts};
use crate::diagnostic::Refusal;

pub(super) fn layout(types: &mut TypeSystem, ty: TypeId) -> Result<Layout, Refusal> {
    let kind = kind_of(types, ty)?;
    types.load(ty)?;
    let value = types.value_layout(ty)?;
    let name = match types.cell_value(ty) {
        Some(value) => format!("__block {}", types.type_name(value)),
        None => types.type_name(ty),
    };
    let in_library = kind != Kind::Cell && types.standing(ty) == Standing::BuiltIn;
    let has_isa = matches!(kind, Kind::Block | Kind::Cell);
    let (size, alignment) = (value.size + if has_isa { Word::BYTES as u32 } else { 0 }, value.alignment);
    let (rule, explanation) = rule_of(types, ty, kind)?;
    let mut layout =
        Layout { name, kind, in_library, rule, explanation, size, alignment, ..Layout::default() };

    layout.has_helpers = has_isa.then(|| types.has_block_helpers(ty)).transpose()?;

    let shape = match kind {
        Kind::RefStruct | Kind::Interface => None,
        _ => Some(types.shape(types.nullable_of(ty).unwrap_or(ty))?),
    };
    if let Some(shape) = &shape {
        layout.heap_size = Some(shape.size(0));
        layout.element_size = shape.has_length().then(|| shape.element_size());
        layout.gc_descriptor = descriptor_of(shape);
    }
    if !has_isa && let Ok(array) = types.vector_of(ty).and_then(|array| types.shape(array)) {
        (layout.array_base_size, layout.array_gc_descriptor) = (Some(array.size(0)), descriptor_of(&array));
    }
    if kind != Kind::Interface {
        let object = shape.as_ref().filter(|_| kind != Kind::Nullable);
        (layout.parts, layout.padding) = parts::of(types, ty, object)?;
    }
    if (kind == Kind::Cell || !types.is_trusted(ty)) && matches!(layout.rule, Rule::Auto | Rule::Sequential) {
        layout.smaller_order = order::smaller(types, ty, &layout)?;
    }
    Ok(layout)
}

/// Roughly the memory that a layout takes.
pub(super) fn weight(layout: &Layout) -> usize {
    let descriptors = layout.gc_descriptor.iter().chain(&layout.array_gc_descriptor);
    let series = descriptors.map(|descriptor| size_of_val(&*descriptor.series));
    layout.name.len() + series.chain(layout.parts.iter().map(parts::weight)).sum::<usize>()
}

fn kind_of(types: &mut TypeSystem, ty: TypeId) -> Result<Kind, Refusal> {
    Ok(match types.kind(ty) {
        TypeKind::Primitive(_) => Kind::Primitive,
        TypeKind::Enum(_) => Kind::Enum,
        TypeKind::Struct if types.is_block_literal(ty) => Kind::Block,
        TypeKind::Struct if types.cell_value(ty).is_some() => Kind::Cell,
        TypeKind::Struct if types.nullable_of(ty).is_some() => Kind::Nullable,
        TypeKind::Struct if types.is_byref_like(ty) => Kind::RefStruct,
        TypeKind::Struct => Kind::Struct,
        TypeKind::Class if ty == TypeId::STRING => Kind::String,
        TypeKind::Class => Kind::Class,
        TypeKind::Interface => Kind::Interface,
        TypeKind::Vector(_) | TypeKind::Array(..) => Kind::Array,
        TypeKind::Void | TypeKind::ByRef(_) | TypeKind::Function | TypeKind::Pointer | TypeKind::Block => {
            let help = "name a class, a struct, an enum, a primitive, an array, a .block, or a cell such as `__block int32`";
            return Err(
                Refusal::new(format!("{} has no fields to lay out", types.type_name(ty))).with_help(help)
            );
        }
    })
}

fn rule_of(types: &mut TypeSystem, ty: TypeId, kind: Kind) -> Result<(Rule, String), Refusal> {
    let built_in = match kind {
        Kind::Primitive => "a primitive is aligned to its size",
        Kind::Enum => "an enum is laid out as its underlying type",
        Kind::Interface => "an interface has no fields, so a struct that is stored as one is boxed",
        Kind::Array => "an array holds its length, and then its elements with nothing between them",
        Kind::String => "a string holds its length, its UTF-16 units and a zero",
        _ => {
            let rule = types.instance_layout(ty)?.rule;
            return Ok(explain(rule, kind, &types.definition(ty).unwrap_or_default()));
        }
    };
    Ok((Rule::BuiltIn, built_in.into()))
}

fn explain(rule: LayoutRule, kind: Kind, def: &TypeDef) -> (Rule, String) {
    const AUTO: &str = "references come first, then primitives from the largest, then structs";
    let (rule, mut text) = match rule {
        LayoutRule::Auto => (Rule::Auto, format!("auto: {AUTO}")),
        LayoutRule::AutoForReferences => {
            (Rule::Auto, format!("auto, because a reference cancels `sequential`: {AUTO}"))
        }
        LayoutRule::AutoForBase => {
            (Rule::Auto, format!("auto, because its base did not get `sequential`: {AUTO}"))
        }
        LayoutRule::Sequential => {
            (Rule::Sequential, "sequential: fields keep their order, and each is aligned".into())
        }
        LayoutRule::Explicit => (Rule::Explicit, "explicit: fields lie at the offsets written".into()),
        LayoutRule::Block => {
            let rest = match kind {
                Kind::Cell => "two helpers if the value holds a reference, then the value",
                _ => {
                    "the captures from the most aligned; of one alignment, objects come first, then blocks, then cells"
                }
            };
            (Rule::Block, format!("the Blocks ABI: a fixed header, then {rest}"))
        }
        LayoutRule::InlineArray { length } => {
            return (Rule::InlineArray, format!("inline array: its one field is there {length} times"));
        }
    };
    for (directive, amount, effect) in
        [(".pack", def.pack, "caps the alignment"), (".size", def.size, "sets the least size")]
    {
        if let Some(amount) = amount.filter(|&amount| amount != 0) {
            let is_ignored =
                rule == Rule::Auto || rule == Rule::Explicit && directive == ".size" && kind == Kind::Class;
            text += &format!("; `{directive} {amount}` {}", if is_ignored { "is ignored" } else { effect });
        }
    }
    (rule, text)
}

fn descriptor_of(shape: &Shape) -> Option<Descriptor> {
    let mut series = Vec::new();
    let mut add = |offset, references| series.push(Series { offset, references });
    match shape.descriptor() {
        GcDescriptor::Empty => return None,
        GcDescriptor::Series(all) => {
            all.iter().for_each(|series| {
                add(series.offset, series.length(shape.size(1)) as u32 / Word::BYTES as u32)
            });
        }
        GcDescriptor::Repeating { offset, runs } => {
            let mut offset = *offset;
            for run in runs {
                add(offset, run.references);
                offset += run.references * Word::BYTES as u32 + run.skip;
            }
        }
    }
    Some(Descriptor { repeats: shape.has_length(), series })
}
