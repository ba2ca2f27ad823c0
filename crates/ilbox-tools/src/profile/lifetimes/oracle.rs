//! Lifetimes against an oracle: mark-sweep under stress, which marks the whole heap at every allocation and moves
//! nothing.

use std::collections::{BTreeSet, HashMap};
use std::io;
use std::path::{Path, PathBuf};

use ilbox_heap::{CollectionEvent, Detail, Life, ObjectRecord, ObjectRef};
use ilbox_vm::{Console, Inspector, Observer};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::random_programs::any_program;
use crate::{Collector, Loaded, Options};

/// An object's site, birth and death.
type Span = (u32, u64, u64);

#[derive(Default)]
struct Witness {
    /// What the Merlin algorithm says, with the bytes allocated by the collection that found each dead.
    lives: Vec<(Life, Option<u64>)>,
    /// Each object that a collection has kept, with the bytes allocated by the first.
    births: HashMap<ObjectRef, u64>,
    fates: Vec<(ObjectRecord, bool)>,
    freed: BTreeSet<Span>,
    alive_at_end: u64,
}

impl Observer for Witness {
    fn detail(&self) -> Detail {
        Detail { fates: true, promotions: false }
    }

    fn during_collection(&mut self, event: CollectionEvent<'_>) {
        match event {
            CollectionEvent::Lived(lives) => self.lives.extend(lives.iter().map(|&life| (life, None))),
            CollectionEvent::Survived { was, .. } => self.fates.push((was, true)),
            CollectionEvent::Died { was } => self.fates.push((was, false)),
            CollectionEvent::Finished(record) => {
                let now = record.allocated_bytes;
                self.lives.iter_mut().rev().take_while(|it| it.1.is_none()).for_each(|it| it.1 = Some(now));
                for (was, survived) in self.fates.drain(..) {
                    let born = *self.births.entry(was.object).or_insert(now);
                    if !survived {
                        self.births.remove(&was.object);
                        self.freed.insert((was.site, born, now));
                    }
                }
            }
            _ => {}
        }
    }

    fn at_return(&mut self, program: &mut Inspector<'_, '_>) {
        program.for_each_reachable(|_, _| self.alive_at_end += 1);
    }
}

/// Also gives the objects and the bytes that the run allocated.
fn witness(program: &Loaded, options: &Options) -> (Witness, u64, u64) {
    let (mut witness, mut measuring) = (Witness::default(), options.for_vm());
    measuring.heap.measures_lifetimes = true;
    let console = Console { input: &mut io::empty(), output: &mut io::sink(), errors: &mut io::sink() };
    let ended = program.on_library(options).unwrap().run_main(measuring, console, &mut witness).unwrap();
    ended.outcome.map_err(|error| error.to_string()).unwrap();
    (witness, ended.statistics.objects, ended.statistics.bytes)
}

fn oracle_options() -> Options {
    Options { collector: Collector::MarkSweep, gc_stress: true, ..Options::default() }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_lifetime_is_the_oracles(
        text in any_program(),
        collector in select(Collector::BUILT_IN),
        gen0_size in select(&[200, 3000, 4 << 20]),
        fuse: bool,
    ) {
        let program = Loaded::read("random.il", None, text.as_bytes()).unwrap();
        let (oracle, objects, bytes) = witness(&program, &Options { fuse, ..oracle_options() });
        let gen0_size = if collector == Collector::Generational { gen0_size } else { Options::default().gen0_size };
        let (measured, ..) = witness(&program, &Options { collector, gen0_size, fuse, ..Options::default() });

        // The oracle does not collect after the last allocation, so what dies then is only counted.
        let spans = measured.lives.iter().map(|(life, _)| (life.site, life.born, life.died));
        let before_the_end =
            |spans: &mut dyn Iterator<Item = Span>| spans.filter(|it| it.2 < bytes).collect::<BTreeSet<_>>();
        prop_assert_eq!(before_the_end(&mut { spans }), before_the_end(&mut oracle.freed.into_iter()), "{}", text);
        prop_assert_eq!(measured.lives.len() as u64 + oracle.alive_at_end, objects);
    }
}

/// Weak references and finalizers make a program depend on its collections, so it must be its own oracle. Under stress,
/// whatever a collection finds dead was alive at the allocation before. Returns how many objects died.
fn check_against_own_collections(path: &Path, dotnet: bool) -> usize {
    let (witness, ..) = witness(&Loaded::open(path).unwrap(), &Options { dotnet, ..oracle_options() });
    for (life, found_at) in &witness.lives {
        assert!(
            found_at.is_none_or(|at| at == life.died),
            "{}: {life:?} was alive until {found_at:?}",
            path.display()
        );
    }
    witness.lives.len()
}

fn programs_in(folder: &Path) -> Vec<PathBuf> {
    let is_stressed = |path: &PathBuf| {
        let source = if path.extension().is_some_and(|it| it == "dll") {
            path.with_extension("cs")
        } else {
            path.clone()
        };
        let source = String::from_utf8_lossy(&std::fs::read(source).unwrap()).into_owned();
        !source.contains("// Not for --gc-stress")
    };
    let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let (folders, files): (Vec<_>, Vec<_>) = entries.partition(|path| path.is_dir());
    let programs =
        files.into_iter().filter(|path| path.extension().is_some_and(|it| it == "il" || it == "dll"));
    programs.filter(is_stressed).chain(folders.iter().flat_map(|folder| programs_in(folder))).collect()
}

fn check_every_test_program(dotnet: bool) {
    let folders = ["../ilbox/tests/programs", "../../programs"];
    let programs = folders.iter().flat_map(|it| programs_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join(it)));
    assert!(programs.map(|path| check_against_own_collections(&path, dotnet)).sum::<usize>() > 10_000);
}

#[test]
fn no_reference_is_lost_unheard() {
    check_every_test_program(false);
}

#[test]
#[ignore = "needs .NET 10"]
fn nor_is_one_in_the_real_class_library() {
    check_every_test_program(true);
}
