//! Files as people save them, hostile sizes, and the parts of the API that take no whole file.

mod support;

use ilbox_asm::{
    AsmErrorKind, InstructionPrinter, MAX_ERRORS, MAX_NAME_BYTES, MAX_NESTING, MAX_SOURCE_BYTES, MAX_TOKENS,
    MAX_WARNINGS, assemble, decode, parse_type, type_text,
};
use ilbox_il::{Opcode, Operand, OperandKind, Position};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use support::{round_trip, without_positions};

const CLEAN: &str = "// café\n.method static void Größe()\n{\n  ldstr \"π 😀\"\n  pop\n  ret\n}\n";

fn in_method(code: &str) -> String {
    format!(".method static void Main() {{ {code} }}")
}

fn first_error(text: &str) -> AsmErrorKind {
    assemble(text).expect_err("the text is wrong").remove(0).kind
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn the_way_a_file_was_saved_changes_nothing_not_even_positions() {
    let marked = format!("\u{FEFF}{CLEAN}");
    let variants = [
        CLEAN.replace('\n', "\r\n").into_bytes(),
        CLEAN.replace('\n', "\r").into_bytes(),
        CLEAN.replace("  ", "\t\u{A0}").into_bytes(),
        CLEAN.trim_end().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        marked.into_bytes(),
        [b"// caf\xE9", CLEAN.trim_start_matches("// café").as_bytes()].concat(),
    ];
    let clean = assemble(CLEAN).unwrap();
    for bytes in variants {
        assert_eq!(assemble(&decode(&bytes)).as_ref(), Ok(&clean));
    }
}

#[test]
fn bytes_that_cannot_be_read_rightly_are_named() {
    let cases: [(&[u8], _); 5] = [
        (b".method static void M() { ldstr \"caf\xE9\" }", AsmErrorKind::Undecodable),
        (b".method static void caf\xE9() { }", AsmErrorKind::Undecodable),
        (b".class '\xE9' { }", AsmErrorKind::Undecodable),
        (&utf16(".class A { }", u16::to_le_bytes), AsmErrorKind::NulBytes),
        (b"MZ\x90\0\x03\0\0\0", AsmErrorKind::NulBytes),
    ];
    for (bytes, kind) in cases {
        assert_eq!(first_error(&decode(bytes)), kind);
    }
}

#[test]
fn a_position_counts_characters_and_covers_the_operand() {
    let module = assemble(CLEAN).unwrap();
    let method = &module.types[0].methods[0];
    assert_eq!(method.position, Position { line: 2, column: 21, length: 5 });
    assert_eq!(
        method.body.as_ref().unwrap().instructions[0].position,
        Position { line: 4, column: 3, length: 11 }
    );
    let printer = InstructionPrinter::new(method.clone());
    assert_eq!([printer.text(0), printer.text(3)], ["ldstr \"π 😀\"", ""]);
}

#[test]
fn every_opcode_is_read_and_printed() {
    use OperandKind as K;
    for opcode in Opcode::all() {
        let operand = match opcode.operand_kind() {
            kind if kind.implied().is_some() => "",
            K::Float32 | K::Float64 => " 1.5",
            K::String => " \"text\"",
            K::ShortTarget | K::Target => " L0",
            K::Targets => " (L0, L0)",
            K::Type | K::Token => " int32",
            K::Method => " instance void A::B()",
            K::Field => " int32 A::b",
            K::Signature => " void(int32)",
            K::NewBlock => " Inner()",
            K::Capture => " seen",
            _ => " 1",
        };
        let line = format!("{}{operand}", opcode.name());
        let text = match opcode.operand_kind() {
            K::Capture => format!(".block void Outer() captures (int32 seen) {{ {line} }}"),
            _ => in_method(&format!("L0: {line}")),
        };
        let module = assemble(&text).unwrap();
        assert_eq!(InstructionPrinter::new(module.types[0].methods[0].clone()).text(0), line);
    }
}

#[test]
fn a_lone_type_reads_back() {
    for text in ["native uint", "class [a]B.C`1/D<!0, string[]>[0...,3]&", "method instance void* *(!!1)[]"] {
        assert_eq!(type_text(&parse_type(text).unwrap()), text);
    }
    for text in ["", "int32 x", "List<", "'\u{FFFD}'"] {
        assert!(parse_type(text).is_err(), "{text}");
    }
}

#[test]
fn every_kind_of_nesting_stops_at_the_limit() {
    let deep = |opener: &str| opener.repeat(100 * MAX_NESTING);
    let texts = [
        deep(".class A {"),
        deep(".namespace A {"),
        deep("#ifdef A\n"),
        "#define A \"A\"\nA".to_owned(),
        format!(".class {}A {{}}", deep("A/")),
        format!(".custom void A::.ctor() = {{ {}", deep("object(")),
        in_method(&deep("{")),
        in_method(&deep(".try {")),
        in_method(&format!("box {}", deep("A<"))),
        in_method(&format!("box {}", deep("method "))),
        in_method(&format!("box A{}", deep("[]"))),
        in_method(&format!("box {}A{}", "A<".repeat(20), format!("{}>", "[]".repeat(20)).repeat(20))),
        in_method(&format!("box {}", deep("A modopt("))),
        in_method(&format!("ldc.r8 {}", deep("float64("))),
    ];
    for text in texts {
        assert_eq!(first_error(&text), AsmErrorKind::TooDeep, "{}", &text[..15]);
    }
    let depth = MAX_NESTING - 2;
    round_trip(&assemble(&in_method(&format!("box {}A{}", "A<".repeat(depth), ">".repeat(depth)))).unwrap());
}

#[test]
fn a_short_text_cannot_stand_for_a_huge_module() {
    let doubling = |line: fn(usize) -> String| (1..50).map(line).collect::<String>();
    let texts = [
        ".data D = int64 [4000000000]".to_owned(),
        format!(".typedef int32 as T0\n{}", doubling(|n| format!(".typedef P<T{0}, T{0}> as T{n}\n", n - 1))),
        format!("#define M0 \"\"\n{}M49", doubling(|n| format!("#define M{n} \"M{0} M{0}\"\n", n - 1))),
        (0..100).map(|n| format!(".method void M{n}() {{ .locals ([65000] int32) }}")).collect(),
    ];
    for text in texts {
        assert_eq!(first_error(&text), AsmErrorKind::ExpandsTooFar, "{}", &text[..15]);
    }
}

#[test]
fn sizes_and_counts_stop_at_their_limits() {
    assert_eq!(first_error(&" ".repeat(MAX_SOURCE_BYTES + 1)), AsmErrorKind::TooLong);
    assert_eq!(first_error(&",".repeat(MAX_TOKENS + 1)), AsmErrorKind::TooManyTokens);
    assert_eq!(
        first_error(&format!(".class {} {{}}", "A".repeat(MAX_NAME_BYTES + 1))),
        AsmErrorKind::NameTooLong
    );
    assert_eq!(first_error(&in_method(".locals ([65535] int32)")), AsmErrorKind::TooMany("locals"));
    let classes: String = (0..=u16::MAX).map(|n| format!(".class A{n} {{}}")).collect();
    assert_eq!(first_error(&classes), AsmErrorKind::TooMany("classes"));
    assert_eq!(assemble(&in_method(&"oops\n".repeat(2 * MAX_ERRORS))).unwrap_err().len(), MAX_ERRORS);
}

#[test]
fn warnings_past_the_limit_are_left_out_aloud() {
    let warnings = assemble(&in_method(&"ldc.i4.s 200 ".repeat(2 * MAX_WARNINGS))).unwrap().warnings;
    assert_eq!(warnings.len(), MAX_WARNINGS + 1);
    assert!(warnings[MAX_WARNINGS].message.contains("left out"));
}

#[test]
fn what_a_terminal_would_obey_or_hide_is_printed_as_an_escape() {
    for hidden in
        "\u{1B}\u{7F}\u{85}\u{9B}\u{AD}\u{61C}\u{200B}\u{200F}\u{2028}\u{202E}\u{2066}\u{FEFF}\u{E0041}"
            .chars()
    {
        let text = ".assembly 'a~' {} .data 'd~' = int8 .class 'é~'<'T~'> { .field literal string 'f~' = \"~\"
            .method void 'm~'(int32 'p~') { .locals (int32 'l~') .line 1 'f~.cs' ldloc 'l~' ldstr \"s~\" box 'é~' } }
            .block void 'b~'() captures (int32 'c~') { ldcap 'c~' newblock 'b~'('c~') }";
        let listing = round_trip(&assemble(&text.replace('~', &hidden.to_string())).unwrap());
        assert!(!listing.contains(hidden) && listing.contains('é'), "{listing:?}");
    }
    assert_eq!(type_text(&parse_type("'a\u{202E}'").unwrap()), r"'a\342\200\256'");
}

#[test]
fn a_block_captures_the_same_variables_after_printing() {
    let text = ".method static void M(int32 x, int32 y) { newblock B(x, y) .locals (int32 x, int32 x) newblock B(x, V_1) }";
    let listing = round_trip(&assemble(text).unwrap());
    assert!(listing.contains("newblock B(A_0, y)") && listing.contains("newblock B(x, V_1)"), "{listing}");
}

#[test]
fn one_huge_line_assembles() {
    let code: String =
        (0..50_000).map(|n| format!("é{n}: .try {{ leave é{n} }} fault {{ endfault }} ")).collect();
    let module = assemble(&in_method(&code)).unwrap();
    assert_eq!(module.types[0].methods[0].body.as_ref().unwrap().handlers.len(), 50_000);
    round_trip(&module);
}

const SAMPLES: [&str; 9] = [
    include_str!("accepted/attributes.il"),
    include_str!("accepted/declarations.il"),
    include_str!("accepted/disassemblers.il"),
    include_str!("accepted/handlers.il"),
    include_str!("accepted/ilasm_grammar.il"),
    include_str!("accepted/literals.il"),
    include_str!("accepted/locals_and_offsets.il"),
    include_str!("accepted/lost_bits.il"),
    include_str!("accepted/macros_and_aliases.il"),
];

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_float_or_string_survives_printing(single: u32, double: u64, units: Vec<u16>, text: String) {
        let mut module = assemble(&in_method("ldc.r4 0 ldc.r8 0 ldstr \"\" ldstr \"\"")).unwrap();
        let class = std::sync::Arc::make_mut(&mut module.types[0]);
        let method = std::sync::Arc::make_mut(&mut class.methods[0]);
        let mut body = method.body.as_deref().unwrap().clone();
        let strings = [units.into(), text.encode_utf16().collect()].map(Operand::String);
        let operands = [Operand::Float32(single), Operand::Float64(double)].into_iter().chain(strings);
        body.instructions.iter_mut().zip(operands).for_each(|(instruction, operand)| instruction.operand = operand);
        method.body = Some(body.into());
        let again = assemble(&ilbox_asm::disassemble(&module)).unwrap();
        prop_assert_eq!(without_positions(again), without_positions(module));
    }

    #[test]
    fn damaged_text_is_refused_or_survives_printing(
        sample in prop::sample::select(&SAMPLES[..]),
        edits in prop::collection::vec(any::<(prop::sample::Index, Option<prop::sample::Index>)>(), 1..3),
    ) {
        let mut words: Vec<_> = sample.split_inclusive([' ', '\n', '(', ')']).filter(|word| *word != " ").collect();
        for (at, replacement) in edits {
            let at = at.index(words.len());
            words[at] = replacement.map_or("", |from| words[from.index(words.len())]);
        }
        match assemble(&words.concat()) {
            Ok(module) => drop(round_trip(&module)),
            Err(errors) => prop_assert!(!errors.is_empty() && errors.iter().all(|error| error.position.line > 0)),
        }
    }
}
