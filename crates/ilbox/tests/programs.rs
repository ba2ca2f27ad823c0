//! Every program prints its `.stdout` file, however it is lowered and however often the collector runs.
#![allow(missing_docs)]

use datatest_stable::Utf8Path;
use ilbox::{Options, Program};
use snapbox::{Data, assert_data_eq};

fn prints_expected_output(path: &Utf8Path) -> datatest_stable::Result<()> {
    let program = Program::open(path)?;
    let mut configurations = vec![Options::default(); 2];
    configurations[1].fuse = false;
    let source = if path.extension() == Some("dll") { path.with_extension("cs") } else { path.to_owned() };
    if !String::from_utf8_lossy(&std::fs::read(source)?).contains("// Not for --gc-stress") {
        let mut stressed = Options::default();
        (stressed.gc_stress, stressed.verify_heap) = (true, true);
        configurations.push(stressed);
    }
    for options in &configurations {
        let run = program.run(options);
        assert_eq!(run.outcome.map_err(|error| error.to_string()), Ok(0), "{options:?}");
        assert_data_eq!(run.output, Data::read_from(path.with_extension("stdout").as_std_path(), None).raw());
    }
    Ok(())
}

/// What `dis` prints is the same program.
fn runs_the_same_after_disassembly(path: &Utf8Path) -> datatest_stable::Result<()> {
    let program = Program::open(path)?;
    program.check()?;
    let behaviour = |program: &Program| {
        let run = program.run(&Options::default());
        (run.outcome.map_err(|error| error.to_string()), run.output, run.statistics.bytes)
    };
    assert_eq!(behaviour(&program), behaviour(&Program::assemble(&program.disassemble())?));
    Ok(())
}

datatest_stable::harness! {
    { test = prints_expected_output, root = "tests/programs", pattern = r"\.(il|dll)$" },
    { test = prints_expected_output, root = "../../programs", pattern = r"\.il$" },
    { test = runs_the_same_after_disassembly, root = "tests/programs", pattern = r"\.(il|dll)$" },
}
