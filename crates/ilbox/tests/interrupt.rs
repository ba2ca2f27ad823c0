//! Stopping a run from another thread, through the library.

use std::io::{self, Write};
use std::sync::mpsc;

use ilbox::profile::{Budget, Outcome, Profile, Request};
use ilbox::{ErrorKind, Interrupt, Options, Program, Streams};

/// Says when the program has first written.
struct Herald(mpsc::Sender<()>);

impl Write for Herald {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let _ = self.0.send(());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Profiles a program that makes a box, prints, and then does `endless`.
fn interrupted(endless: &str) -> Profile {
    // These calls take no branch, and there are 2^60 of them.
    let doubling: String = (0..60)
        .map(|n| format!(".method void F{}() {{ call void F{n}() call void F{n}() ret }}\n", n + 1))
        .collect();
    let program = Program::assemble(&format!(
        ".method void F0() {{ ret }}  {doubling}
        .method void Tail() {{ tail. call void Tail() ret }}
        .method void Main() {{ ldc.i4.1 box int32 pop  call void System.Console::WriteLine()  {endless} ret }}"
    ));
    let (program, interrupt, (herald, has_printed)) =
        (program.unwrap(), Interrupt::default(), mpsc::channel());
    let mut options = Options::default();
    options.interrupt = Some(interrupt.clone());
    std::thread::spawn(move || {
        let _ = has_printed.recv();
        // Any moment must do, but one inside the loop tests the most.
        std::thread::sleep(std::time::Duration::from_millis(30));
        interrupt.trigger();
    });
    let (mut input, mut output, mut errors) = (io::empty(), Herald(herald), io::sink());
    let streams = Streams::new(&mut input, &mut output, &mut errors);
    let profiled = program.profile_with(&options, &Request::default(), streams);
    assert_eq!(profiled.run.outcome.map_err(|error| error.kind), Err(ErrorKind::Interrupted), "{endless}");
    profiled.profile
}

#[test]
fn stops_every_kind_of_loop_and_keeps_the_counts() {
    for endless in [
        "again: br again",
        "again: ldc.i4.0 switch (again)",
        "again: ldc.r8 1 ldc.r8 2 blt again",
        "again: .try { leave again } finally { endfinally }",
        "again: .try { ldnull throw } catch object { leave again }",
        "again: ldc.i4 100 newarr object pop br again",
        "call void Tail()",
        "call void F60()",
    ] {
        let profile = interrupted(endless);
        assert_eq!((profile.outcome, profile.boxes().count), (Outcome::Interrupted, 1), "{endless}");
        assert_eq!(
            profile.sites.iter().map(|site| site.bytes).sum::<u64>(),
            profile.total_bytes,
            "{endless}"
        );
    }
}

#[test]
fn a_run_that_does_not_finish_meets_no_budget() {
    let mut budget = Budget::default();
    budget.max_boxes = Some(100);
    let mut options = Options::default();
    options.max_steps = Some(100);
    let ending_in = |code: &str| {
        let program = Program::assemble(&format!(".method void Main() {{ {code} ret }}")).unwrap();
        program.profile(&options, &Request::default()).profile
    };
    let unfinished = ["ldnull throw", "again: br again", "ldc.i4.1 localloc pop"].map(ending_in);
    for profile in unfinished.into_iter().chain([interrupted("again: br again")]) {
        assert_eq!(
            profile.check_budget(&budget),
            Err("the budget is not met: the run did not finish".into())
        );
        assert_eq!(profile.check_budget(&Budget::default()), Ok(()));
    }
    assert_eq!(ending_in("").check_budget(&budget), Ok(()));
}

#[test]
fn every_tool_heeds_it() {
    let program = Program::assemble(".method static void Bench() { .entrypoint again: br again }").unwrap();
    let mut options = Options::default();
    options.interrupt.insert(Interrupt::default()).trigger();
    let errors = [
        program.run(&options).outcome.err(),
        program.bench(&options, &Default::default()).err(),
        program.trace(&options, &Default::default(), &mut io::empty(), &mut io::sink()).err(),
        program.explore(&options, &Default::default(), &mut io::empty()).and_then(|page| page.outcome).err(),
    ];
    assert_eq!(errors.map(|error| error.map(|it| it.kind)), [Some(ErrorKind::Interrupted); 4]);
}
