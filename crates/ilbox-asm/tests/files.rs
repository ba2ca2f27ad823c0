//! Adding a test means adding a file. `SNAPSHOTS=overwrite cargo test` writes the `.dis` files.

mod support;

use datatest_stable::Utf8Path;
use ilbox_asm::{AsmError, assemble};
use snapbox::{Data, assert_data_eq};

/// The module prints as its `.dis` file, which assembles to the same module.
fn prints_as_expected(path: &Utf8Path, text: String) -> datatest_stable::Result<()> {
    let module = assemble(&text).map_err(|errors| format!("{errors:#?}"))?;
    let expected = Data::read_from(path.with_extension("dis").as_std_path(), None).raw();
    assert_data_eq!(support::round_trip(&module), expected);
    Ok(())
}

/// The errors are exactly those in the comments: `//~ COLUMN: message; help`, on the line of each.
fn reports_its_errors(_: &Utf8Path, text: String) -> datatest_stable::Result<()> {
    let expected: Vec<_> = text
        .lines()
        .zip(1..)
        .filter_map(|(line, number)| Some(format!("{number}:{}", line.split_once("//~ ")?.1)))
        .collect();
    let describe = |error: &AsmError| {
        let help = error.help().map(|help| format!("; {help}")).unwrap_or_default();
        format!("{}:{}: {error}{help}", error.position.line, error.position.column)
    };
    let errors = assemble(&text).err().ok_or("it assembled")?;
    assert_data_eq!(
        errors.iter().map(describe).collect::<Vec<_>>().join("\n"),
        Data::text(expected.join("\n")).raw()
    );
    Ok(())
}

datatest_stable::harness! {
    { test = prints_as_expected, root = "tests/accepted", pattern = r"\.il$" },
    { test = reports_its_errors, root = "tests/refused", pattern = r"\.il$" },
}
