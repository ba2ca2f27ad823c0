//! What every layout keeps true, and where ilbox is stricter than .NET.

use ilbox_types::{LayoutRule, LoadErrorKind, Storage, TypeId, TypeSystem};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::fixture::{BYREF_LIKE, Fixture, STRUCT, assert_refused};

const FIELD_TYPES: [&str; 7] =
    ["int8", "char", "int32", "float64", "object", "string[]", "valuetype System.Int128"];

#[derive(Clone, Debug)]
struct Recipe {
    layout: &'static str,
    pack: u32,
    size: u32,
    /// Each field's type, as an index into `FIELD_TYPES` and then the earlier structs, and its offset.
    fields: Vec<(usize, u32)>,
}

fn recipe() -> impl Strategy<Value = Recipe> {
    let offset = prop_oneof![0..40u32, (0..8u32).prop_map(|slot| slot * 8)];
    (
        prop::sample::select(&["auto", "sequential", "explicit"][..]),
        prop::sample::select(&[0, 1, 2, 4, 8, 16][..]),
        prop_oneof![Just(0), 1..50u32],
        prop::collection::vec((0..100usize, offset), 0..6),
    )
        .prop_map(|(layout, pack, size, fields)| Recipe { layout, pack, size, fields })
}

/// Structs that may hold earlier structs, then a chain of classes.
fn program(structs: &[Recipe], classes: &[Recipe]) -> String {
    let mut known: Vec<String> = FIELD_TYPES.map(String::from).into();
    let mut text = String::new();
    for (n, Recipe { layout, pack, size, fields }) in structs.iter().chain(classes).enumerate() {
        let base = match n.checked_sub(structs.len()) {
            None => STRUCT.into(),
            Some(0) => String::new(),
            Some(_) => format!("extends T{}", n - 1),
        };
        text += &format!(".class {layout} T{n} {base} {{ .pack {pack} .size {size}\n");
        for (index, (ty, offset)) in fields.iter().enumerate() {
            text += &format!(".field [{offset}] {} f{index}\n", known[ty % known.len()]);
        }
        text += "}\n";
        if n < structs.len() {
            known.push(format!("valuetype T{n}"));
        }
    }
    text
}

/// Marks each byte under a value as part of a reference or of a number, by walking its fields.
fn paint(types: &mut TypeSystem, ty: TypeId, start: u32, references: &mut Vec<u32>, numbers: &mut Vec<u32>) {
    for &field in &types.instance_layout(ty).unwrap().fields {
        let (ty, start) = (types.field_type(field).unwrap(), start + types.field_offset(field).unwrap());
        match types.storage(ty) {
            Storage::Reference => references.push(start),
            Storage::Primitive(primitive) => numbers.extend(start..start + primitive.size()),
            _ => paint(types, ty, start, references, numbers),
        }
    }
}

fn assert_sound(types: &mut TypeSystem, ty: TypeId) {
    let layout = types.instance_layout(ty).unwrap();
    let (mut references, mut numbers) = (Vec::new(), Vec::new());
    paint(types, ty, 0, &mut references, &mut numbers);
    references.sort_unstable();
    references.dedup();
    assert_eq!(layout.references, references);
    assert!(references.iter().all(|offset| offset % 8 == 0));
    assert!(numbers.iter().all(|byte| !references.contains(&(byte & !7))));
    if types.is_value_type(ty) {
        assert!(layout.field_bytes > 0 && (references.is_empty() || layout.field_bytes.is_multiple_of(8)));
    }
    assert_eq!(
        types.shape(ty).unwrap().size(0),
        u64::from(16 + layout.field_bytes).next_multiple_of(8).max(24)
    );

    let base_bytes = types.base(ty).map_or(0, |base| types.instance_layout(base).unwrap().field_bytes);
    let mut spans = Vec::new();
    for field in types.fields_of(ty).unwrap() {
        let value = types.field_type(field).and_then(|ty| types.value_layout(ty)).unwrap();
        let offset = types.field_offset(field).unwrap();
        assert!(base_bytes <= offset && offset + value.size <= layout.field_bytes);
        assert!(
            matches!(layout.rule, LayoutRule::Sequential | LayoutRule::Explicit)
                || offset.is_multiple_of(value.alignment)
        );
        spans.push((offset, offset + value.size));
    }
    if layout.rule != LayoutRule::Sequential {
        spans.sort_unstable();
    }
    assert!(layout.rule == LayoutRule::Explicit || spans.windows(2).all(|pair| pair[0].1 <= pair[1].0));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(500)
    })]

    #[test]
    fn random_layouts_are_sound(
        structs in prop::collection::vec(recipe(), 0..4),
        classes in prop::collection::vec(recipe(), 0..4),
    ) {
        let mut types = Fixture::new(&program(&structs, &classes)).types;
        let recipes: Vec<_> = structs.iter().chain(&classes).collect();
        let may_fail = recipes.iter().any(|recipe| recipe.layout == "explicit")
            || classes.windows(2).any(|pair| pair[0].layout == "auto" && pair[1].layout != "auto");
        for (_, ty) in types.program_types() {
            match types.load(ty.unwrap()) {
                Ok(()) => assert_sound(&mut types, ty.unwrap()),
                Err(error) => prop_assert!(may_fail, "{error}"),
            }
        }
    }
}

fn union(fields: &str) -> String {
    format!(
        ".class sequential Named {STRUCT} {{ .field string name }}
         .class sequential Outer {STRUCT} {{ .field valuetype Named inner }}
         .class explicit X {STRUCT} {{ {fields} }}"
    )
}

#[test]
fn references_of_different_types_may_share_a_slot_but_are_marked() {
    let mut f = Fixture::new(&union(
        ".field [0] string a .field [0] object b .field [8] string c .field [8] string d",
    ));
    for (field, is_aliased) in [("string X::a", true), ("object X::b", true), ("string X::c", false)] {
        let id = f.field(field).unwrap();
        assert_eq!(f.types.is_aliased_reference(id), is_aliased, "{field}");
    }
}

#[test]
fn explicit_layout_cannot_forge_a_reference() {
    Fixture::new(&union(".field [0] valuetype Outer a .field [0] string b")).load("X").unwrap();
    for (fields, reason) in [
        (".field [0] valuetype Outer a .field [0] object b", "another type"),
        (".field [0] object a .field [7] int8 b", "not one"),
        (".field [4] object a", "multiple of 8"),
        (".field int32 a", "needs an offset"),
        (".field [0] valuetype System.ArraySegment`1<char> a .field [8] int32 b", "private fields"),
        (&format!("{BYREF_LIKE} .field [4] int32& a"), "multiple of 8"),
        (&format!("{BYREF_LIKE} .field [0] int32& a .field [0] int64 b"), "not one"),
        (&format!("{BYREF_LIKE} .field [0] int32& a .field [0] object b"), "not one"),
        (&format!("{BYREF_LIKE} .field [0] int32& a .field [0] int64& b"), "another type"),
    ] {
        assert_refused(&union(fields), "X", reason);
    }
}

#[test]
fn an_inline_array_repeats_its_references() {
    let mut f = Fixture::new(&format!(
        ".class sequential Entry {STRUCT} {{ .field int32 key .field object item }}
         .class sequential X {STRUCT} {{
           .custom instance void System.Runtime.CompilerServices.InlineArrayAttribute::.ctor(int32)
             = (01 00 03 00 00 00 00 00)
           .field valuetype Entry first }}"
    ));
    let (entry, array) = (f.ty("Entry"), f.ty("X"));
    assert_eq!(f.types.instance_layout(entry).unwrap().rule, LayoutRule::AutoForReferences);
    assert_eq!(f.types.value_layout(array).unwrap().references, [0, 16, 32]);
}

#[test]
fn pack_is_a_power_of_two_where_it_counts() {
    let load =
        |layout, pack| Fixture::new(&format!(".class {layout} X {STRUCT} {{ .pack {pack} }}")).load("X");
    assert_eq!(load("sequential", 3).unwrap_err().kind, LoadErrorKind::BadImage);
    assert_eq!(load("sequential", 256).unwrap_err().kind, LoadErrorKind::TypeLoad);
    assert_eq!(load("auto", 3), Ok(()));
}

#[test]
fn a_class_keyword_cannot_hide_a_struct_from_the_layout() {
    let mut f = Fixture::new(".class X { .field class System.Int128 wide .field class Missing other }");
    f.load("X").unwrap();
    let wide = f.field("class System.Int128 X::wide").unwrap();
    assert!(f.types.field_type(wide).unwrap_err().message.contains("is a value type"));
}
