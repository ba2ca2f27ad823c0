//! Machine code changes nothing but time, and is safe to have.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use ilbox::profile::Request;
use ilbox::{Collector, ErrorKind, Jit, Options, Program, Streams};
use rayon::prelude::*;
use snapbox::cmd::Command;

fn here(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn programs_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let is_program = |path: &PathBuf| path.extension().is_some_and(|it| it == "il" || it == "dll");
    entries
        .flat_map(|path| if path.is_dir() { programs_in(&path) } else { vec![path] })
        .filter(is_program)
        .collect()
}

/// The interpreter, everything compiled, and compiled so soon that guesses go wrong.
fn tiers(options: &Options) -> [Options; 3] {
    [(Jit::Off, 0), (Jit::All, 0), (Jit::Hot, 20)].map(|(jit, hot_after)| {
        let mut options = options.clone();
        (options.jit, options.hot_after) = (jit, hot_after);
        options
    })
}

#[test]
fn a_profile_is_the_same_in_each_tier() {
    let paths = programs_in(&here("tests/programs"));
    assert!(paths.len() > 100);
    paths.par_iter().enumerate().for_each(|(number, path)| {
        let (program, mut options, mut request) =
            (Program::open(path).unwrap(), Options::default(), Request::default());
        (options.gen0_size, request.call_stacks) = (16 << 10, number % 2 == 0);
        let [interpreted, compiled @ ..] =
            tiers(&options).map(|it| program.profile(&it, &request).profile.json());
        assert!(compiled.iter().all(|json| *json == interpreted), "{path:?}");
    });
}

#[test]
fn each_collector_does_the_same_work_in_each_tier() {
    let program = Program::open(here("tests/programs/compiled/hot_code.dll")).unwrap();
    for &collector in Collector::BUILT_IN {
        let mut options = Options::default();
        options.collector = collector;
        options.heap_limit = if collector == Collector::None { options.heap_limit } else { 3 << 20 };
        let [interpreted, compiled @ ..] = tiers(&options).map(|options| {
            let run = program.run(&options);
            let it = run.statistics;
            (
                run.outcome,
                it.bytes,
                it.collections,
                it.promoted_bytes,
                it.bytes_marked,
                it.bytes_copied,
                it.peak_bytes,
            )
        });
        assert_eq!(interpreted.0, Ok(0));
        assert_eq!(compiled, [interpreted.clone(), interpreted], "{collector}");
    }
}

/// Making a delegate is one of the places at which they may start.
#[test]
fn finalizers_run_at_the_same_allocation_in_each_tier() {
    let program = Program::assemble(
        ".field static int32 finalized
        .class Doomed {
            .method public instance void .ctor() { ret }
            .method family virtual instance void Finalize() {
                ldsfld int32 finalized  ldc.i4.1  add  stsfld int32 finalized  ret
            }
        }
        .method void Nothing() { ret }
        .method int32 Main() {
            .locals init (int32 round, int32 sum)
        next:
            ldloc round  ldc.i4 100  rem  brtrue make
            newobj instance void Doomed::.ctor()  pop
        make:
            ldnull  ldftn void Nothing()  newobj instance void System.Action::.ctor(object, native int)  pop
            ldc.i4.4  newarr int32  pop
            ldloc sum  ldsfld int32 finalized  add  stloc sum
            ldloc round  ldc.i4.1  add  dup  stloc round  ldc.i4 20000  blt next
            ldloc sum  ret
        }",
    );
    let (program, mut options) = (program.unwrap(), Options::default());
    options.gen0_size = 64 << 10;
    let [interpreted, compiled @ ..] = tiers(&options).map(|options| program.run(&options).outcome.unwrap());
    assert!(interpreted > 0);
    assert_eq!(compiled, [interpreted; 2]);
}

/// Each recursion prints how far it has got, and runs on a thread with little stack of its own.
#[test]
fn a_recursion_ends_at_the_same_call_in_each_tier() {
    for locals in [0, 40, 3000] {
        let program = Program::assemble(&format!(
            ".field static int32 depth
            .method void Recur() {{
                .locals init ({})
                ldsfld int32 depth  ldc.i4.1  add  dup  stsfld int32 depth  call void System.Console::WriteLine(int32)
                call void Recur()  ret
            }}
            .method void Main() {{ call void Recur()  ret }}",
            vec!["int64"; locals].join(", ")
        ))
        .unwrap();
        let run = move || tiers(&Options::default()).map(|options| program.run(&options));
        let [interpreted, compiled @ ..] =
            std::thread::Builder::new().stack_size(1 << 20).spawn(run).unwrap().join().unwrap();
        assert_eq!(interpreted.outcome.as_ref().map_err(|error| error.kind), Err(ErrorKind::Limit));
        assert!(
            compiled.iter().all(|it| it.outcome == interpreted.outcome && it.output == interpreted.output)
        );
    }
}

/// Reads this process's mappings whenever the program prints.
#[derive(Default)]
struct Mappings(String);

impl Write for Mappings {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0 += &fs::read_to_string("/proc/self/maps")?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
#[cfg(target_os = "linux")]
fn machine_code_lies_in_pages_that_cannot_be_written() {
    let (program, mut mappings) =
        (Program::open(here("tests/programs/blocks/hot_blocks.il")).unwrap(), Mappings::default());
    let run =
        program.run_with(&Options::default(), Streams::new(&mut io::empty(), &mut mappings, &mut io::sink()));
    assert_eq!(run.outcome, Ok(0));
    let columns: Vec<Vec<_>> = mappings.0.lines().map(|line| line.split_whitespace().collect()).collect();
    assert!(columns.iter().any(|it| it[1] == "r-xp" && it.len() == 5), "no executable pages lack a file");
    assert!(!columns.iter().any(|it| it[1].contains("wx")));
}

#[test]
fn dis_shows_machine_code_under_the_il_that_it_is_for() {
    let dis = Command::new(env!("CARGO_BIN_EXE_ilbox")).args(["dis", "--machine-code"]);
    let output = dis.arg(here("../../programs/boxing/snapshot.il")).assert().success().get_output().clone();
    let listing = String::from_utf8(output.stdout).unwrap();
    let (_, boxing) = listing.split_once("// box int32\n").unwrap();
    let boxing = boxing.split("//").next().unwrap();
    assert!(listing.starts_with("Main:\n") && boxing.lines().count() > 5, "{listing}");
    // The box's 24 bytes, and the 42 in it.
    assert!(
        !cfg!(target_arch = "x86_64") || boxing.contains("0x18]") && boxing.contains("0x2a"),
        "{listing}"
    );
}

#[test]
fn dis_says_which_method_is_too_large_to_compile() {
    let long = "ldarg.0  ldc.i4.1  add  starg.s 0\n".repeat(9000);
    // Each case would get its own copy of what the slots hold.
    let wide = format!(
        ".locals init ({})  ldarg.0  switch ({}) end:",
        ["int64"; 3000].join(","),
        ["end"; 3000].join(",")
    );
    let program = Program::assemble(&format!(
        ".method void Long(int32 n) {{ {long} ret }} .method void Wide(int32 n) {{ {wide} ret }}"
    ))
    .unwrap();
    let listing = program.machine_code(&Options::default()).unwrap();
    assert_eq!(
        listing,
        ["Long", "Wide"].map(|it| format!("{it}: interpreted, as it is too large to compile\n")).join("\n")
    );
}
