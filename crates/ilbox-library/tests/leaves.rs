//! The leaves, called as the VM calls them. `answers/` holds what .NET 10 gives.

mod support;

use ilbox_library::{MAX_PRECISION, MAX_SCRATCH_CHARS};
use support::{
    FakeVm,
    Value::{self, Bits, Literal, Null, Text},
    text,
};

const INT32: Value = Bits(9);

fn bits(cell: &str) -> Value {
    Bits(cell.parse().unwrap())
}

/// Asks each row of a table, whose last cell is the answer.
fn agrees_with(table: &str, ask: impl Fn(&mut FakeVm, &[&str]) -> Result<Value, &'static str>) {
    assert!(!table.is_empty());
    let differs = |row: &str| {
        let cells: Vec<_> = row.split('\t').collect();
        let answer = match ask(&mut FakeVm::default(), &cells) {
            Ok(Text(units) | Literal(units)) => String::from_utf16(&units).unwrap(),
            Ok(Bits(bits)) => bits.to_string(),
            Ok(Null) => "null".to_owned(),
            Err(exception) => format!("!{exception}"),
        };
        (answer != cells[cells.len() - 1]).then(|| format!("{row}\tbut got {answer}"))
    };
    let wrong: Vec<_> = table.lines().filter_map(differs).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn numbers_print_as_on_dotnet() {
    agrees_with(include_str!("answers/format.tsv"), |vm, row| {
        let method = if matches!(row[0], "13" | "14") { "FormatFloat" } else { "FormatInteger" };
        vm.call(&format!("Text.Number::{method}"), &[bits(row[1]), bits(row[0]), text(row[2])])
    });
}

#[test]
fn numbers_parse_as_on_dotnet() {
    agrees_with(include_str!("answers/parse.tsv"), |vm, row| {
        let length = Bits(row[2].encode_utf16().count() as i64);
        vm.call("Text.Number::Parse", &[text(row[2]), length, bits(row[0]), bits(row[1]), Bits(1)])?;
        vm.call("Text.Number::Parsed", &[])
    });
}

#[test]
fn every_char_has_dotnets_class_and_cases() {
    agrees_with(include_str!("answers/chars.tsv"), |vm, row| {
        let name = format!("Char::{}", row[0]);
        Ok(Bits((0..=0xFFFF).fold(0, |sum: i64, unit| match vm.call(&name, &[Bits(unit)]) {
            Ok(Bits(answer)) => sum.wrapping_mul(31).wrapping_add(answer),
            other => panic!("{other:?}"),
        })))
    });
}

#[test]
fn only_small_plain_numbers_are_free() {
    let is_free = |value, format| {
        matches!(
            FakeVm::default().call("Text.Number::FormatInteger", &[Bits(value), INT32, format]),
            Ok(Literal(_))
        )
    };
    assert!(is_free(0, Null) && is_free(299, Null) && is_free(7, text("D")));
    assert!(!is_free(300, Null) && !is_free(-1, Null) && !is_free(7, text("X")));
}

#[test]
fn nested_text_leaves_the_outer_text_alone() {
    let mut vm = FakeVm::default();
    vm.call("Text.Scratch::Append", &[text("outer")]).unwrap();
    let inner = [vm.call("Text.Scratch::Mark", &[]).unwrap()];
    vm.call("Text.Scratch::AppendIntegerAs", &[Bits(255), INT32, text("X}"), Bits(1)]).unwrap();
    vm.call("Text.Scratch::Align", &[inner[0].clone(), Bits(4)]).unwrap();
    assert_eq!(vm.call("Text.Scratch::Text", &inner), Ok(text("  FF")));
    vm.call("Text.Scratch::Release", &inner).unwrap();
    assert_eq!(vm.call("Text.Scratch::Text", &[Bits(0)]), Ok(text("outer")));
}

#[test]
fn text_is_taken_only_when_it_fits() {
    let mut vm = FakeVm::default();
    vm.call("Text.Scratch::AppendSpan", &[text("outer, inner!"), Bits(12)]).unwrap();
    assert_eq!(vm.call("Text.Scratch::Take", &[Bits(7), text("......"), Bits(4)]), Ok(Bits(5)));
    assert_eq!(vm.arguments[1], text("......"));
    assert_eq!(vm.call("Text.Scratch::Take", &[Bits(7), text("......"), Bits(5)]), Ok(Bits(5)));
    assert_eq!(vm.arguments[1], text("inner."));
    assert_eq!(vm.call("Text.Scratch::Text", &[Bits(0)]), Ok(text("outer, ")));
}

#[test]
fn limits_and_bad_ranges_throw() {
    let mut vm = FakeVm::default();
    let too_many = Bits(MAX_SCRATCH_CHARS as i64 + 1);
    assert_eq!(
        vm.call("Text.Scratch::AppendChar", &[Bits(65), too_many]),
        Err("System.OutOfMemoryException")
    );
    let too_precise = text(&format!("F{}", MAX_PRECISION + 1));
    assert_eq!(
        vm.call("Text.Number::FormatInteger", &[Bits(1), INT32, too_precise]),
        Err("System.FormatException")
    );
    for (start, count) in [(-1, 1), (0, -1), (2, 2)] {
        let outcome = vm.call("Text.Scratch::AppendRange", &[text("abc"), Bits(start), Bits(count)]);
        assert_eq!(outcome, Err("System.ArgumentOutOfRangeException"));
    }
    assert_eq!(vm.call("Text.Scratch::Mark", &[]), Ok(Bits(0)));
}

#[test]
fn a_surrogate_pair_may_be_printed_in_halves() {
    let mut vm = FakeVm::default();
    for (unit, newline) in [(0xD83D, 0), (0xDCE6, 0), (0xD83D, 1)] {
        vm.call("Terminal::PrintChar", &[Bits(unit), Bits(newline)]).unwrap();
    }
    assert_eq!(vm.output, "\u{1F4E6}\u{FFFD}\n");
}

#[test]
fn searches_give_positions_in_the_whole_string() {
    let search = |name, sought, ignore_case| {
        FakeVm::default()
            .call(name, &[text("abcABCabc"), Bits(1), Bits(8), text(sought), Bits(ignore_case)])
            .unwrap()
    };
    assert_eq!(search("Text.Chars::Find", "ab", 0), Bits(6));
    assert_eq!(search("Text.Chars::Find", "ab", 1), Bits(3));
    assert_eq!(search("Text.Chars::Find", "", 0), Bits(1));
    assert_eq!(search("Text.Chars::Find", "abcABCabc", 0), Bits(-1));
    assert_eq!(search("Text.Chars::FindLast", "bc", 0), Bits(7));
}

#[test]
fn locks_count_their_entries() {
    let mut vm = FakeVm::default();
    let before = [1, 1, -1, -1, -1, 0]
        .map(|change| vm.call("Threading.Monitor::CountEntries", &[Bits(5), Bits(change)]).unwrap());
    assert_eq!(before, [0, 1, 2, 1, 0, 0].map(Bits));
}
