//! A collector in safe Rust: the example, and one with a mistake.

#[allow(dead_code, reason = "its `main` is for running it by itself")]
#[path = "../../examples/collector.rs"]
mod example;

use std::ops::Range;

use ilbox::collector::{Algorithm, Snapshot};
use ilbox::study::{HeapSize, Settings};
use ilbox::{Collector, ErrorKind, Options, Program};

use crate::{lesson, repository, with};

#[test]
fn the_example_runs_the_lessons_under_stress() {
    for name in ["gc/pinning", "gc/finalization", "boxing/struct_with_reference", "blocks/forwarding"] {
        let path = repository().join("programs").join(name);
        let mut options = with(Collector::custom::<example::TwoFinger>(), 1 << 20);
        (options.gc_stress, options.verify_heap) = (true, true);
        let run = Program::open(path.with_extension("il")).unwrap().run(&options);
        assert_eq!(
            (run.outcome, run.output),
            (Ok(0), std::fs::read_to_string(path.with_extension("stdout")).unwrap())
        );
    }
}

#[test]
fn the_example_copies_less_than_sliding_does() {
    let mut settings = Settings::default();
    settings.collectors = vec![Collector::custom::<example::TwoFinger>(), Collector::MarkCompact];
    settings.heap_sizes = vec![HeapSize::Times(2.0)];
    let study = lesson("server.il").study(&Options::default(), &settings).unwrap();
    let [own, sliding] = [0, 1].map(|index| study.runs[index].statistics.bytes_copied);
    assert!(study.runs[0].failure.is_none() && 0 < own && own < sliding / 2, "{own} {sliding}");
    assert!(study.to_string().contains("two-finger"));
}

/// Follows only so many references from a root.
struct Shallow<const DEPTH: usize>(Option<Range<u64>>);

impl<const DEPTH: usize> Algorithm for Shallow<DEPTH> {
    fn name() -> &'static str {
        "shallow"
    }

    fn new(heap_size: u64) -> Self {
        Self(Some(0..heap_size))
    }

    fn allocate(&mut self, _: u64, _: Range<u64>) -> Option<Range<u64>> {
        self.0.take()
    }

    fn collect(&mut self, heap: &Snapshot) {
        let mut level: Vec<_> = heap.roots().collect();
        for _ in 0..DEPTH {
            level = level.into_iter().filter(|it| it.mark()).flat_map(|it| it.references()).collect();
        }
    }
}

const LIST: &str = "
    .method static void Main() {
        .locals (object[] list, int32 count)
        again: ldc.i4.1  newarr object  dup  ldc.i4.0  ldloc list  stelem.ref  stloc list
        ldloc count  ldc.i4.1  add  dup  stloc count  ldc.i4 12  blt again
        call void System.GC::Collect()
        ret
    }";

#[test]
fn a_lost_object_is_explained_by_the_variable_that_reaches_it() {
    let explained = |collector| {
        let error = Program::assemble(LIST).unwrap().run(&with(collector, 1000)).outcome.unwrap_err();
        assert_eq!((error.kind, error.exit_code(), error.stack_trace.len()), (ErrorKind::Collector, 134, 2));
        error.message.strip_prefix("the collector `shallow` made a mistake: ").unwrap().to_owned()
    };
    assert_eq!(
        explained(Collector::custom::<Shallow<0>>()),
        "#12 was freed, but `list` in Main reaches it\n#12 is a System.Object[] of 32 bytes"
    );
    assert!(
        explained(Collector::custom::<Shallow<2>>())
            .starts_with("#10 was freed, but `list` in Main reaches it, through #12, #11\n")
    );
    assert!(
        explained(Collector::custom::<Shallow<9>>()).contains("through #12, #11, #10, 3 more, #6, #5, #4\n")
    );
}
