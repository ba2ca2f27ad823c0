//! Every program prints its `.stdout` file, however it is lowered or compiled, whatever collects it and however often.
#![allow(missing_docs)]

use datatest_stable::Utf8Path;
use ilbox::{Collector, Jit, Options, Program};
use snapbox::{Data, assert_data_eq};

const ASK_ABOUT_GENERATIONS: [&str; 4] = ["/generations/", "/gc/card.", "/gc/old_garbage.", "/gc/promotion."];

fn prints_expected_output(path: &Utf8Path) -> datatest_stable::Result<()> {
    let program = Program::open(path)?;
    let mut configurations = vec![Options::default(); 4];
    (configurations[1].fuse, configurations[1].jit) = (false, Jit::Off);
    configurations[2].jit = Jit::All;
    // So low that a short program is compiled on its way, on guesses that go wrong.
    configurations[3].hot_after = 8;
    let source = if path.extension() == Some("dll") { path.with_extension("cs") } else { path.to_owned() };
    let source = String::from_utf8_lossy(&std::fs::read(source)?).into_owned();
    let is_stressed = !source.contains("// Not for --gc-stress");
    let asks_about_generations =
        ASK_ABOUT_GENERATIONS.iter().any(|it| path.as_str().replace('\\', "/").contains(it));
    for &collector in Collector::BUILT_IN.iter().filter(|&&collector| collector != Collector::None) {
        let mut options = Options::default();
        (options.collector, options.gc_stress, options.verify_heap) = (collector, is_stressed, true);
        options.jit = if collector == Collector::Generational { Jit::All } else { Jit::Hot };
        let applies = collector == Collector::Generational || !asks_about_generations;
        configurations.extend(applies.then_some(options));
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
