//! What the lessons in `programs/` are lowered to. To add one, make an empty file under `lowering/` that is
//! named after it, run with `SNAPSHOTS=overwrite`, and read the file.

use std::sync::Arc;

use datatest_stable::Utf8Path;
use ilbox_compile::Options;
use snapbox::{Data, assert_data_eq};

/// `NAME.bytecode` lists `programs/NAME.il`. In `NAME.unfused.bytecode`, nothing is fused or joined.
fn lowers_as_listed(golden: &Utf8Path) -> datatest_stable::Result<()> {
    let name = golden.strip_prefix("tests/lowering")?.with_extension("");
    let fuse = name.extension() != Some("unfused");
    let text = std::fs::read_to_string(Utf8Path::new("../../programs").join(name).with_extension("il"))?;
    let module = ilbox_asm::assemble(&text).map_err(|errors| format!("{errors:#?}"))?;
    let options = Options { fuse, join: fuse, ..Options::default() };
    let listing =
        ilbox_vm::bytecode_listing(ilbox_vm::type_system(Arc::new(module), &Default::default()), options);
    assert_data_eq!(listing, Data::read_from(golden.as_std_path(), None).raw());
    Ok(())
}

datatest_stable::harness! {
    { test = lowers_as_listed, root = "tests/lowering", pattern = r"\.bytecode$" },
}
