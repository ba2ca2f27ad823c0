//! Adding a test means adding a file. `SNAPSHOTS=overwrite cargo test` writes the `.dis` files.

mod support;

use datatest_stable::Utf8Path;
use ilbox_asm::assemble;
use ilbox_il::Position;
use snapbox::{Data, assert_data_eq};

/// The module prints as its `.dis` file, which assembles to the same module. Its warnings are in its comments.
fn prints_as_expected(path: &Utf8Path, text: String) -> datatest_stable::Result<()> {
    let module = assemble(&text).map_err(|errors| format!("{errors:#?}"))?;
    let expected = Data::read_from(path.with_extension("dis").as_std_path(), None).raw();
    assert_data_eq!(support::round_trip(&module), expected);
    assert_messages(&text, module.warnings.into_iter().map(|it| (it.position, it.message, it.help)));
    Ok(())
}

/// Checks the messages against the comments of the text: `//~ COLUMN: message; help`, on the line of each.
fn assert_messages(text: &str, messages: impl Iterator<Item = (Position, String, Option<String>)>) {
    let expected: Vec<_> = text
        .lines()
        .zip(1..)
        .filter_map(|(line, number)| Some(format!("{number}:{}", line.split_once("//~ ")?.1)))
        .collect();
    let messages = messages.map(|(position, message, help)| {
        let help = help.map(|help| format!("; {help}")).unwrap_or_default();
        format!("{}:{}: {message}{help}", position.line, position.column)
    });
    assert_data_eq!(messages.collect::<Vec<_>>().join("\n"), Data::text(expected.join("\n")).raw());
}

/// The errors are exactly those in the comments.
fn reports_its_errors(_: &Utf8Path, text: String) -> datatest_stable::Result<()> {
    let errors = assemble(&text).err().ok_or("it assembled")?;
    assert_messages(&text, errors.iter().map(|error| (error.position, error.to_string(), error.help())));
    Ok(())
}

datatest_stable::harness! {
    { test = prints_as_expected, root = "tests/accepted", pattern = r"\.il$" },
    { test = reports_its_errors, root = "tests/refused", pattern = r"\.il$" },
}
