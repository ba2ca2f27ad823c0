//! The Rust behind text and numbers. `answers/` holds what .NET 10 gives.

use ilbox_il::KnownType;
use ilbox_library::number::{self, MAX_PRECISION, Number, NumberType, ParseError};
use ilbox_library::{Input, Locks, MAX_SCRATCH_CHARS, Scratch, Throw, chars, text};

fn units(text: &str) -> Vec<u16> {
    text.encode_utf16().collect()
}

fn int(cell: &str) -> i64 {
    cell.parse().unwrap()
}

fn int32(value: i64) -> Number {
    Number::integer(value as u128, 32, true)
}

fn thrown<T>(outcome: Result<T, Throw>) -> Option<KnownType> {
    outcome.err().map(|throw| throw.exception)
}

/// Asks each row of a table, whose last cell is the answer.
fn agrees_with(table: &str, ask: impl Fn(&[&str]) -> Result<String, KnownType>) {
    assert!(!table.is_empty());
    let differs = |row: &str| {
        let cells: Vec<_> = row.split('\t').collect();
        let answer = ask(&cells).unwrap_or_else(|exception| format!("!{}", exception.path()));
        (answer != cells[cells.len() - 1]).then(|| format!("{row}\tbut got {answer}"))
    };
    let wrong: Vec<_> = table.lines().filter_map(differs).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn numbers_print_as_on_dotnet() {
    agrees_with(include_str!("answers/format.tsv"), |row| {
        let bits = int(row[1]);
        let number = NumberType::from_code(int(row[0])).number(bits, f64::from_bits(bits.cast_unsigned()));
        number
            .format(&units(row[2]))
            .map(|text| String::from_utf16(&text).unwrap())
            .map_err(|it| it.exception)
    });
}

#[test]
fn numbers_parse_as_on_dotnet() {
    agrees_with(include_str!("answers/parse.tsv"), |row| {
        match number::parse(row[2], NumberType::from_code(int(row[0])), int(row[1])) {
            Ok(bits) => Ok(bits.to_string()),
            Err(ParseError::Format) => Err(KnownType::FormatException),
            Err(ParseError::Overflow) => Err(KnownType::OverflowException),
        }
    });
}

#[test]
fn every_char_has_dotnets_class_and_cases() {
    agrees_with(include_str!("answers/chars.tsv"), |row| {
        let answer = |unit: u16| match row[0] {
            "GetUnicodeCategory" => chars::category(unit.into()) as i64,
            "IsWhiteSpace" => chars::is_white_space(unit).into(),
            "ToUpper" => chars::map_unit(unit, chars::upper).into(),
            "ToLower" => chars::map_unit(unit, chars::lower).into(),
            other => panic!("{other}"),
        };
        Ok((0..=0xFFFF).fold(0, |sum: i64, unit| sum.wrapping_mul(31).wrapping_add(answer(unit))).to_string())
    });
}

#[test]
fn only_small_plain_numbers_are_free() {
    let is_free = |value, format| int32(value).is_cached(&units(format));
    assert!(is_free(0, "") && is_free(299, "") && is_free(7, "D"));
    assert!(!is_free(300, "") && !is_free(-1, "") && !is_free(7, "X"));
}

#[test]
fn nested_text_leaves_the_outer_text_alone() -> Result<(), Throw> {
    let mut scratch = Scratch::default();
    scratch.push(&units("outer"))?;
    let inner = scratch.mark();
    scratch.push(&int32(255).format(&units("X"))?)?;
    scratch.align(inner, 4)?;
    assert_eq!(scratch.since(inner)?, units("  FF"));
    scratch.release(inner);
    assert_eq!(scratch.since(0)?, units("outer"));
    Ok(())
}

#[test]
fn text_is_taken_only_when_it_fits() -> Result<(), Throw> {
    let (mut scratch, mut taken) = (Scratch::default(), None);
    scratch.push(&units("outer, inner"))?;
    assert_eq!(scratch.take(7, 4, |text| taken = Some(text.to_vec()))?, 5);
    assert_eq!(taken, None);
    assert_eq!(scratch.take(7, 5, |text| taken = Some(text.to_vec()))?, 5);
    assert_eq!(taken, Some(units("inner")));
    assert_eq!(scratch.since(0)?, units("outer, "));
    Ok(())
}

#[test]
fn limits_and_bad_ranges_throw() {
    let mut scratch = Scratch::default();
    assert_eq!(thrown(scratch.repeat(65, MAX_SCRATCH_CHARS + 1)), Some(KnownType::OutOfMemoryException));
    assert_eq!(scratch.mark(), 0);
    let too_precise = units(&format!("F{}", MAX_PRECISION + 1));
    assert_eq!(thrown(int32(1).format(&too_precise)), Some(KnownType::FormatException));
    for (start, count) in [(usize::MAX, 1), (0, usize::MAX), (2, 2)] {
        assert_eq!(
            thrown(text::range(&units("abc"), start, count)),
            Some(KnownType::ArgumentOutOfRangeException)
        );
    }
}

#[test]
fn a_surrogate_pair_may_be_printed_in_halves() {
    let mut encoder = text::Encoder::default();
    let writes = [(0xD83D, false), (0xDCE6, false), (0xD83D, true)];
    assert_eq!(
        writes.map(|(unit, ends_line)| encoder.encode(vec![unit], ends_line)).concat(),
        "\u{1F4E6}\u{FFFD}\n"
    );
}

#[test]
fn searches_go_either_way_and_may_ignore_case() {
    let search = |sought, ignore_case, backwards| {
        text::position(&units("bcABCabc"), &units(sought), ignore_case, backwards)
    };
    assert_eq!(search("ab", false, false), Some(5));
    assert_eq!(search("ab", true, false), Some(2));
    assert_eq!(search("", false, false), Some(0));
    assert_eq!(search("abcABCabc", false, false), None);
    assert_eq!(search("bc", false, true), Some(6));
}

#[test]
fn locks_count_their_entries() {
    let mut locks = Locks::default();
    assert_eq!([1, 1, -1, -1, -1, 0].map(|change| locks.count(5, change).unwrap()), [0, 1, 2, 1, 0, 0]);
}

#[test]
fn input_decodes_the_same_wherever_it_is_cut() {
    let bytes = b"a\xC3\xA9\xF0\x9F\x93\xA6\xFF\xE2\x82b\xE2\x82";
    for size in 1..=bytes.len() {
        let (mut input, mut read) = (Input::default(), Vec::new());
        for part in bytes.chunks(size).chain([&[][..]]) {
            input.feed(part);
            read.extend_from_slice(input.unread());
            input.consume(usize::MAX);
        }
        assert_eq!(read, units("a\u{E9}\u{1F4E6}\u{FFFD}\u{FFFD}b\u{FFFD}"), "in parts of {size}");
    }
}

#[test]
fn input_goes_on_after_an_end_and_keeps_a_byte_order_mark() {
    let mut input = Input::default();
    for part in [&b"\xEF\xBB\xBFa\xC3"[..], b"", b"", b"\xA9b"] {
        input.feed(part);
    }
    assert_eq!(input.unread(), units("\u{FEFF}a\u{FFFD}\u{FFFD}b"));
}
