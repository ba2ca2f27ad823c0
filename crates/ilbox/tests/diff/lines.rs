//! A line is followed through whatever is done to its file.

use ilbox::diff::{Counts, Diff};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::{changes, profile};

const OLD: &str = "
    a.cs:10 | P::Parse | System.String   | 100 | var name = line.Substring(0, at);
    a.cs:12 | P::Parse | System.Int32    | 50  | list.Add(at);
    a.cs:14 | P::Parse | System.Int32    | 5   | list.Add(at);
    a.cs:30 | P::Print | System.Object[] | 1   | Log(a, b);";

#[track_caller]
fn assert_changes(old: &str, new: &str, expected: &[&str]) {
    assert_eq!(changes(&profile(old), &profile(new)), expected);
}

#[test]
fn lines_that_only_moved_have_not_changed() {
    let reordered = "
        src/b.cs:3  | P::Print | System.Object[] | 1   | Log( a,b );
        src/b.cs:20 | P::Parse | System.String   | 100 | var name=line.Substring(0, at);
        src/b.cs:25 | P::Parse | System.Int32    | 5   | list.Add(at);
        src/b.cs:27 | P::Parse | System.Int32    | 50  | list.Add(at);";
    assert_changes(OLD, reordered, &[]);
    assert_eq!(Diff::between(&profile(OLD), &profile(reordered)).unwrap().unchanged, 4);
}

#[test]
fn a_moved_line_is_compared_with_its_old_self_and_the_largest_change_is_first() {
    let new = OLD.replace("a.cs:", "a.cs:1").replace("| 100", "| 90").replace("| 5  ", "| 25");
    assert_changes(OLD, &new, &["a.cs:114 in P.Parse: 120 -> 600", "a.cs:110 in P.Parse: 2400 -> 2160"]);
}

#[test]
fn identical_lines_that_lie_as_they_did_are_paired_by_place() {
    let new = OLD.replace("| 50 ", "| 1").replace("| 5  ", "| 50");
    assert_changes(OLD, &new, &["a.cs:12 in P.Parse: 1200 -> 24", "a.cs:14 in P.Parse: 120 -> 1200"]);
}

#[test]
fn one_more_identical_line_is_the_one_that_was_added() {
    let new = format!("{OLD}\na.cs:11 | P::Parse | System.Int32 | 7 | list.Add(at);");
    assert_changes(OLD, &new, &["a.cs:11 in P.Parse: none -> 168"]);
    assert_changes(&new, OLD, &["a.cs:11 in P.Parse: 168 -> none"]);
}

#[test]
fn an_edited_line_is_paired_with_its_old_self() {
    assert_changes(OLD, &OLD.replace("var name = line.Substring(0, at);", "Keep(Cut());"), &[]);
    let cheaper =
        OLD.replace("System.String   | 100", "System.Char[] | 1").replace("Substring", "ToCharArray");
    assert_changes(OLD, &cheaper.replace("a.cs:10", "a.cs:20"), &["a.cs:20 in P.Parse: 2400 -> 24"]);
}

#[test]
fn a_new_line_is_not_taken_for_an_unlike_one_that_is_gone() {
    let new = OLD
        .replace("a.cs:10", "a.cs:20")
        .replace("100 | var name = line.Substring(0, at);", "1 | Show($\"{x}\");");
    assert_changes(OLD, &new, &["a.cs:10 in P.Parse: 2400 -> none", "a.cs:20 in P.Parse: none -> 24"]);
}

#[test]
fn the_same_instruction_in_another_method_is_another_line() {
    let (old, new) =
        ("a.il:5 | A | System.Int32 | 9 | box int32", "a.il:5 | B | System.Int32 | 1 | box int32");
    assert_changes(old, new, &["a.il:5 in A: 216 -> none", "a.il:5 in B: none -> 24"]);
}

#[test]
fn labels_of_a_disassembler_are_ignored() {
    let old = "a.il:5 | A | X | 9 | IL_0001: box X \n a.il:9 | A | Y | 2 | IL_0008: box Y";
    let new = "a.il:5 | A | Y | 3 | IL_0001: box Y \n a.il:9 | A | X | 9 | IL_0008: box X";
    assert_changes(old, new, &["a.il:5 in A: 48 -> 72"]);
}

#[test]
fn renamed_methods_and_types_are_followed() {
    let new =
        OLD.replace("P::Parse", "Q::Read").replace("| 50 ", "| 40").replace("System.Object[]", "Arguments");
    assert_changes(OLD, &new, &["a.cs:12 in Q.Read: 1200 -> 960"]);
}

#[test]
fn a_line_split_in_two_has_not_changed() {
    let old = "a.cs:1 | P::M | A | 1 | new A(); new B(); \n a.cs:1 | P::M | B | 2 | new A(); new B();";
    assert_changes(old, "a.cs:1 | P::M | A | 1 | new A(); \n a.cs:2 | P::M | B | 2 | new B();", &[]);
}

#[test]
fn the_compilers_numbers_do_not_matter() {
    let old = "
        | P::M                           | P+<>c__DisplayClass0_0 | 1 |
        | P::M                           | P+<Load>d__3           | 2 |
        | P+<>c__DisplayClass0_0::<M>b__0 | System.Int32          | 3 |
        | P+<Load>d__3::MoveNext         | System.String          | 4 |";
    let new = "
        | P::M            | P+<>c__DisplayClass4_1 | 1 |
        | P::M            | P+<Load>d__7           | 2 |
        | P+<>c::<M>b__4_2 | System.Int32          | 3 |
        | P::Load         | System.String          | 5 |";
    assert_changes(old, new, &["P.Load: 96 -> 120"]);
}

#[test]
fn lines_without_text_are_paired_by_types_and_places() {
    let new = "
        a.cs:3  | P::Print | System.Object[] | 1   |
        a.cs:20 | P::Parse | System.String   | 110 |
        a.cs:22 | P::Parse | System.Int32    | 50  |
        a.cs:24 | P::Parse | System.Int32    | 6   |";
    assert_changes(OLD, new, &["a.cs:20 in P.Parse: 2400 -> 2640", "a.cs:24 in P.Parse: 120 -> 144"]);
    let notes = Diff::between(&profile(OLD), &profile(new)).unwrap().notes;
    assert!(notes[0].starts_with("The source text of 2 methods is missing"), "{notes:?}");
}

#[test]
fn a_side_without_lines_is_compared_by_method() {
    let new = "
        | P::Parse | System.String   | 100 |
        | P::Parse | System.Int32    | 55  |
        | P::Print | System.Object[] | 2   |";
    assert_changes(OLD, new, &["P.Print: 24 -> 48"]);
    let notes = Diff::between(&profile(OLD), &profile(new)).unwrap().notes;
    assert_eq!(notes, ["Only one side has lines for 2 methods, so each is compared as a whole."]);
}

/// Comparing each line with every other would take minutes.
#[test]
fn a_method_of_many_edited_lines_is_paired() {
    const LINES: u64 = 20_000;
    let side = |verb: &str, more: u64| {
        let row =
            |line| format!("a.cs:{line} | P::M | A | {} | {verb}(item{line}, key{line});\n", 2 * line + more);
        profile(&(1..=LINES).map(row).collect::<String>())
    };
    let diff = Diff::between(&side("Add", 0), &side("Put", 1)).unwrap();
    let rises: Vec<_> =
        diff.changes.iter().map(|it| it.new.unwrap().objects - it.old.unwrap().objects).collect();
    assert_eq!(rises, [1.0; LINES as usize]);
}

/// A method, a type, a count and a text, each of few choices so that lines are alike.
fn rows() -> impl Strategy<Value = Vec<(u8, u8, u8, u8)>> {
    prop::collection::vec((0..3_u8, 0..3_u8, 1..4_u8, 0..4_u8), 0..12)
}

fn numbered(rows: &[(u8, u8, u8, u8)]) -> String {
    let row = |(line, (method, ty, count, text))| {
        format!("a.cs:{line} | P::M{method} | T{ty} | {count} | f{text}();\n")
    };
    rows.iter().copied().enumerate().map(row).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2000, ..ProptestConfig::default() })]

    #[test]
    fn no_order_of_the_lines_is_a_change(
        (old, new) in rows().prop_flat_map(|rows| (Just(rows.clone()), Just(rows).prop_shuffle()))
    ) {
        prop_assert_eq!(changes(&profile(&numbered(&old)), &profile(&numbered(&new))), [""; 0]);
    }

    #[test]
    fn the_changes_add_up_to_the_change_of_the_total(old in rows(), new in rows()) {
        let diff = Diff::between(&profile(&numbered(&old)), &profile(&numbered(&new))).unwrap();
        let sum: Counts = diff.changes.iter().map(|it| it.new.unwrap_or_default() - it.old.unwrap_or_default()).sum();
        prop_assert_eq!(sum, diff.new - diff.old);
    }
}
