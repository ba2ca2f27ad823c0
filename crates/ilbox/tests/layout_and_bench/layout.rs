use std::fmt::Write;

use ilbox::layout::{Kind, Layout, Part, Role};
use ilbox::{Options, Program};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use snapbox::assert_data_eq;

use crate::{ilbox, json_of};

const TYPES: &str = include_str!("types.il");

fn layout(name: &str) -> Layout {
    Program::assemble(TYPES).unwrap().layout(name).unwrap_or_else(|error| panic!("{name}: {error}"))
}

#[test]
fn draws_the_programs_types() {
    ilbox("layout -").stdin(TYPES).assert().success().stdout_eq(snapbox::file!["types.stdout"].raw());
}

#[test]
fn draws_the_types_that_the_runtime_shapes() {
    let drawings =
        ["int", "int?", "string", "Named[]", "int[,]", "IShape"].map(|name| layout(name).to_string());
    assert_data_eq!(drawings.join("\n"), snapbox::file!["built_in.stdout"].raw());
}

#[test]
fn takes_names_as_csharp_il_and_reflection_write_them() {
    let list = "System.Collections.Generic.List`1[System.Int32]";
    let enumerator = "System.Collections.Generic.List`1+Enumerator[System.Int32]";
    for (spellings, meant) in [
        (&["int", "int32", "Int32", "System.Int32", "valuetype [mscorlib]System.Int32"][..], "System.Int32"),
        (&["nuint", "native unsigned int"], "System.UIntPtr"),
        (&["string", "string?"], "System.String"),
        (&["int?", "Nullable<int>"], "System.Nullable`1[System.Int32]"),
        (&["List<int>", " Generic.List< int32 > ", "class List`1<int32>", list], list),
        (&["List<int>.Enumerator", "List`1/Enumerator<int32>", enumerator], enumerator),
        (&["Line", "Order.Line", "Shop.Order/Line", "Shop.Order+Line"], "Shop.Order+Line"),
        (&["<>c", "Order.<>c", "Shop.Order/'<>c'"], "Shop.Order+<>c"),
        (&["(int, Reading last)"], "System.ValueTuple`2[System.Int32,Reading]"),
        (&["Pair<byte?[]>[,]"], "Pair`1[System.Nullable`1[System.Byte][]][,]"),
        (&["Scale", "block Scale"], "block Scale"),
    ] {
        for spelling in spellings {
            assert_eq!(layout(spelling).name, meant, "{spelling}");
        }
    }
}

#[test]
fn says_what_is_wrong_with_a_name() {
    let program = Program::assemble(TYPES).unwrap();
    for (name, expected) in [
        ("Raeding", "did you mean `Reading`?"),
        ("List<itn>", "did you mean `int`"),
        ("Dictonary<int, int>", "`System.Collections.Generic.Dictionary<T1, T2>`"),
        ("Garden.Order", "did you mean `Shop.Order`?"),
        ("Base", "did you mean `Shop.Base` or `Garden.Base`?"),
        ("Pair", "is generic"),
        ("Pair<int, int>", "does not take 2 generic arguments"),
        ("List<int>.Nothing", "there is no type"),
        ("List<", "is not the name of a type"),
        ("int32&", "has no fields"),
        (&"List<".repeat(100_000), "is not the name of a type"),
        (&format!("int{}", "[]".repeat(100_000)), "is not the name of a type"),
    ] {
        let error = program.layout(name).unwrap_err();
        assert!(error.to_string().contains(expected) && error.exit_code() == 2, "{error}");
    }
}

#[test]
fn shows_the_other_types_when_one_cannot_load() {
    let text = ".class value Endless { .field Endless inner }\n.class value Fine { .field int32 number }";
    let command = ilbox("layout -").stdin(text).assert().code(2);
    command
        .stdout_eq("struct Fine\n...\n")
        .stderr_eq("error: cannot load Endless: it contains itself[..]\n...\n");
}

#[test]
fn leaves_structs_closed_once_a_drawing_is_too_long() {
    let mut text = ".class value explicit S0 { .field [0] int32 only }".to_owned();
    for level in 1..=64 {
        let inner = level - 1;
        write!(text, ".class value explicit S{level} {{ .field [0] S{inner} a  .field [0] S{inner} b }}")
            .unwrap();
    }
    let layout = Program::assemble(&text).unwrap().layout("S64").unwrap();
    assert!(layout.parts.len() < 10_000 && layout.size == 4);
}

#[test]
fn writes_json() {
    let document = json_of(ilbox("layout - Named --json -").stdin(TYPES));
    let named = &document["types"][0];
    assert_eq!(
        (&document["schema"], &named["rule"], &named["heap_size"]),
        (&1.into(), &"auto".into(), &56.into())
    );
    assert_eq!(named["parts"][2]["type"], "System.String");
    assert_eq!(named["gc_descriptor"]["series"], serde_json::json!([{ "offset": 8, "references": 1 }]));
}

const FIELD_TYPES: [&str; 10] = [
    "uint8",
    "int16",
    "int32",
    "int64",
    "object",
    "Reading",
    "Opaque",
    "Union",
    "Pair`1<int16>",
    "Pair`1<uint8>",
];

/// A program that allocates one `Subject`, whose fields are named by their index in `types`.
fn subject(head: &str, directive: &str, types: &[&str], order: &[usize]) -> Program {
    let fields: String = order.iter().map(|&index| format!(".field {} f{index}\n", types[index])).collect();
    let allocate =
        if head.contains("value") { "ldloc.0  box Subject" } else { "newobj instance void Subject::.ctor()" };
    let text = format!(
        "{TYPES} .class sequential Odd {{ .field uint8 first }}
        .class {head} {{ {directive} {fields} .method void .ctor() {{ ret }} }}
        .method static void Main() {{ .locals init (Subject it)  {allocate}  pop  ret }}"
    );
    Program::assemble(&text).unwrap()
}

/// Checks that parts at this depth follow one another without gaps, and gives their bytes.
fn tiled_bytes(parts: &[Part], depth: u32) -> u64 {
    let level: Vec<_> = parts.iter().filter(|part| part.depth == depth).collect();
    for pair in level.windows(2) {
        assert_eq!(pair[0].object_offset.unwrap() + i64::from(pair[0].size), pair[1].object_offset.unwrap());
    }
    level.iter().map(|part| u64::from(part.size)).sum()
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::with_cases(400) })]

    /// The drawing accounts for the bytes that the allocator hands out, and the advice comes true.
    #[test]
    fn agrees_with_the_allocator_and_the_loader(
        head in prop::sample::select(&[
            "value sequential Subject", "value auto Subject", "sequential Subject", "auto Subject",
            "sequential Subject extends Odd", "auto Subject extends Odd",
        ][..]),
        directive in prop::sample::select(&["", "", ".pack 2", ".pack 4", ".size 13"][..]),
        types in prop::collection::vec(prop::sample::select(&FIELD_TYPES[..]), 0..7),
    ) {
        let program = subject(head, directive, &types, &(0..types.len()).collect::<Vec<_>>());
        let layout = program.layout("Subject").unwrap();
        let allocated = program.run(&Options::default()).statistics.bytes;
        prop_assert_eq!((layout.heap_size, tiled_bytes(&layout.parts, 0)), (Some(allocated), allocated));

        let drawn: Vec<_> = layout.parts.iter().filter(|part| part.is_reference).filter_map(|part| part.object_offset).collect();
        let series = layout.gc_descriptor.iter().flat_map(|descriptor| &descriptor.series);
        let traced = series.flat_map(|series| (0..series.references).map(|at| i64::from(series.offset + 8 * at)));
        prop_assert_eq!(drawn, traced.collect::<Vec<_>>());

        if let Some(advice) = layout.smaller_order {
            let order: Vec<_> = advice.fields.iter().map(|name| name[1..].parse().unwrap()).collect();
            let reordered = subject(head, directive, &types, &order).layout("Subject").unwrap();
            prop_assert_eq!((reordered.size, reordered.heap_size), (advice.size, advice.heap_size));
            prop_assert_eq!(reordered.smaller_order, None);
            let fields = reordered.parts.iter().filter(|part| part.role == Role::Field && part.depth == 0);
            prop_assert_eq!(fields.filter(|part| part.inherited_from.is_none()).count(), types.len());
            prop_assert!(advice.size < layout.size || layout.kind == Kind::Class && advice.heap_size < layout.heap_size);
        }
    }
}
