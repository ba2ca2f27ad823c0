//! The layouts of blocks and cells. The offsets and sizes are those of clang 19.1.7 on x86-64, for the same
//! captures in Objective-C with ARC. The cell of a struct is as in C, where it has no word for an extended layout.

use ilbox::Program;
use ilbox::layout::{Kind, Layout, Role};
use serde_json::json;

use crate::{ilbox, json_of};

const BLOCKS: &str = include_str!("blocks.il");
const STRUCTS: &str = "
    .class value sequential WithReference { .field object o  .field int32 n }
    .class value sequential Plain { .field int64 a  .field int8 c }
    .class value sequential Three { .field int8 a  .field int8 b  .field int8 c }";

/// `name@offset` for each field after the header.
fn offsets(layout: &Layout, header: usize) -> String {
    let fields = layout.parts.iter().filter(|part| part.role == Role::Field && part.depth == 0).skip(header);
    let fields =
        fields.map(|part| format!("{}@{}", part.name.as_ref().unwrap(), part.object_offset.unwrap()));
    fields.collect::<Vec<_>>().join(" ")
}

#[test]
fn captures_lie_where_clang_puts_them() {
    for (captures, expected, size, has_helpers) in [
        (
            "int32 i, int64 l, __block int32 c, block<void()> b, float64 d, object o, __block object c2,
             block<void()> b2, string o2",
            "o@32 o2@40 b@48 b2@56 c@64 c2@72 l@80 d@88 i@96",
            100,
            true,
        ),
        (
            "int8 ch, Three t, int64 l, WithReference w, Plain p, int16 s, object o",
            "o@32 l@40 w@48 p@64 s@80 ch@82 t@83",
            86,
            true,
        ),
        ("int64 l, valuetype System.Int128 x, object o", "x@32 o@48 l@56", 64, true),
        ("WithReference w", "w@32", 48, true),
        ("int32 l", "l@32", 36, false),
        ("", "", 32, false),
    ] {
        let text = format!("{STRUCTS} .block void It() captures ({captures}) {{ ret }}");
        let layout = Program::assemble(&text).unwrap().layout("It").unwrap();
        assert_eq!(
            (&*offsets(&layout, 4), layout.size, layout.has_helpers),
            (expected, size, Some(has_helpers))
        );
    }
}

#[test]
fn cells_are_as_large_as_clangs() {
    let (program, with_helpers) =
        (Program::assemble(STRUCTS).unwrap(), "copy_helper@24 dispose_helper@32 value@40");
    for (value, expected, size) in [
        ("int8", "value@24", 32),
        ("int32", "value@24", 32),
        ("int64", "value@24", 32),
        ("Three", "value@24", 32),
        ("Plain", "value@24", 40),
        ("Int128", "value@32", 48),
        ("object", with_helpers, 48),
        ("block<void()>", with_helpers, 48),
        // Under ARC it has that word too, and takes 64.
        ("WithReference", with_helpers, 56),
    ] {
        let layout = program.layout(&format!("__block {value}")).unwrap();
        assert_eq!((&*offsets(&layout, 3), layout.size), (expected, size), "{value}");
        assert_eq!((layout.kind, layout.heap_size), (Kind::Cell, Some(u64::from(size) + 8)));
        assert_eq!(layout.has_helpers, Some(expected == with_helpers));
    }
}

#[test]
fn draws_literals_cells_and_the_types_of_blocks() {
    ilbox("layout -").stdin(BLOCKS).assert().success().stdout_eq(snapbox::file!["blocks.stdout"].raw());
}

#[test]
fn finds_a_cell_by_its_type_or_its_variable() {
    let program = Program::assemble(BLOCKS).unwrap();
    for name in ["__block int32", "__block int", "count", "__block other", "BlockCell<int>"] {
        assert_eq!(program.layout(name).unwrap().name, "__block System.Int32", "{name}");
    }
    let nested = program.layout("__block block<List<int>(block<void()>, string[])>").unwrap();
    assert_eq!(program.layout(&nested.name).unwrap(), nested);

    for (name, expected) in [
        ("last", "`__block System.Object` or `__block System.SByte`"),
        ("held", "is generic"),
        ("__block Span<int>", "may move to the heap"),
        ("__block Tick", "is a block"),
        ("__block Hodler", "did you mean `Holder`?"),
    ] {
        let error = program.layout(name).unwrap_err();
        assert!(error.to_string().contains(expected), "{error}");
    }
}

#[test]
fn json_names_isa_and_the_pointer_to_a_cell() {
    let block = &json_of(ilbox("layout - Tick --json -").stdin(BLOCKS))["types"][0];
    let (isa, count) = (&block["parts"][1], &block["parts"][7]);
    assert_eq!(json!([isa["role"], isa["name"]]), json!(["method_table", "isa"]));
    assert_eq!(
        json!([count["name"], count["type"], count["is_reference"], count["points_to_cell"]]),
        json!(["count", "__block System.Int32", true, true])
    );

    let cell = &json_of(ilbox("layout - again --json -").stdin(BLOCKS))["types"][0];
    assert_eq!(json!([cell["kind"], cell["size"], cell["has_helpers"]]), json!(["cell", 48, true]));
}

#[test]
fn a_missing_class_keeps_its_written_name() {
    let program = Program::assemble(".class Holder { .field class [Other]Far.Away[] several }").unwrap();
    let drawing = program.layout("Holder").unwrap().to_string();
    assert!(drawing.contains("several: class [Other]Far.Away[]"), "{drawing}");
}
