//! Each collector's own story.

use std::ops::Range;

use ilbox::Collector;
use ilbox::collector::{Algorithm, Snapshot};

use super::*;

const WHOLE_HEAP: [&str; 5] = ["semispace", "mark-sweep", "mark-compact", "immix", "none"];

/// The rows that tell of objects and collections, without the frames and the bytes.
fn story(trace: &str) -> String {
    let is_told = |line: &&str| {
        let label = line.split_whitespace().next().unwrap_or_default();
        line.starts_with("       ")
            && !line.contains(" | ")
            && !["stack", "args", "locals", "heap", "prints"].contains(&label)
    };
    trace.split_inclusive('\n').filter(is_told).collect()
}

fn trace_of(text: &str, collector: Collector, heap_limit: u64) -> String {
    let (mut options, mut trace) = (Options::default(), Vec::new());
    (options.collector, options.heap_limit) = (collector, heap_limit);
    Program::assemble(text)
        .unwrap()
        .trace(&options, &Selection::default(), &mut empty(), &mut trace)
        .unwrap();
    String::from_utf8(trace).unwrap()
}

#[test]
fn each_collector_has_its_expected_story() {
    for collector in WHOLE_HEAP {
        let text = trace(&lesson("lab/gaps.il"), &["--collector", collector, "--heap-limit", "256"]);
        assert_data_eq!(
            story(&text),
            Data::read_from(&here(&format!("holes_{collector}.trace")), None).raw()
        );
    }
}

#[test]
fn immix_frees_lines_and_then_evacuates() {
    let text =
        trace(&here("sparse.il"), &["--collector", "immix", "--heap-limit", "128K", "--steps", "900.."]);
    assert_data_eq!(story(&text), Data::read_from(&here("sparse_immix.trace"), None).raw());
}

#[test]
fn semispace_says_why_an_object_stays() {
    let program = ".typedef System.Runtime.InteropServices.GCHandle as GCHandle
        .method static void Main() { .locals init (object large)
        ldc.i4.8 newarr uint8  ldc.i4.3
        call GCHandle GCHandle::Alloc(object, valuetype System.Runtime.InteropServices.GCHandleType) pop
        ldc.i4 90000 newarr uint8 stloc large
        call void System.GC::Collect()  call void System.GC::Collect()  ret }";
    let text = trace_of(program, Collector::Semispace, 1 << 20);

    assert!(text.contains("stay   #1 uint8[8] at offset 0 (half 1) is pinned\n"), "{text}");
    assert!(text.contains("stay   #1 uint8[8] at offset 0 (half 1) is in the new half already\n"), "{text}");
    assert!(
        text.contains("stay   #L1 uint8[90000] in the large-object heap, where nothing moves\n"),
        "{text}"
    );
}

/// The trace works out the halves for itself, and must round as the heap does.
#[test]
fn the_second_half_starts_where_the_first_copy_lands() {
    let program = std::fs::read_to_string(lesson("lab/gaps.il")).unwrap();
    for (limit, half) in [(271, "128"), (272, "136"), (u64::MAX, "36,028,797,018,963,968")] {
        let text = trace_of(&program, Collector::Semispace, limit);
        assert!(text.contains(&format!("from offset 0 (half 1) to offset {half} (half 2)")), "{text}");
    }
}

/// Puts the survivors in reverse order, but for the middle one of three.
struct Mirror(Option<Range<u64>>);

impl Algorithm for Mirror {
    fn name() -> &'static str {
        "<mirror>\x1b"
    }

    fn new(heap_size: u64) -> Self {
        Self(Some(0..heap_size))
    }

    fn allocate(&mut self, _: u64, _: Range<u64>) -> Option<Range<u64>> {
        self.0.take()
    }

    fn collect(&mut self, heap: &Snapshot) {
        let top = heap.objects().last().map_or(0, |last| last.offset() + last.size());
        heap.roots().for_each(|object| object.move_to(top - object.offset() - object.size()));
        self.0 = Some(top..heap.size());
    }
}

#[test]
fn a_custom_collector_has_its_name_and_neutral_words() {
    let text = trace_of(
        &std::fs::read_to_string(lesson("lab/gaps.il")).unwrap(),
        Collector::custom::<Mirror>(),
        256,
    );
    assert_data_eq!(story(&text), Data::read_from(&here("holes_custom.trace"), None).raw());

    let mut options = Options::default();
    options.collector = Collector::custom::<Mirror>();
    let html = page(&Program::open(lesson("lab/gaps.il")).unwrap(), &options, Window::Steps(1..=99)).html;
    let flat = &recording(&html)["run"]["flat"];
    assert_eq!((&flat["collector"], &flat["isCustom"]), (&json!(Mirror::name()), &json!(true)));
    assert!(!html.contains("<mirror>"));
}

#[test]
fn a_custom_collector_keeps_the_dead_for_their_finalizers_too() {
    let program = std::fs::read_to_string(lesson("gc/finalization.il")).unwrap();
    let text = trace_of(&program, Collector::custom::<Mirror>(), 256);
    assert_eq!(text.matches("queue  #1 is found dead, and kept").count(), 1, "{text}");
    assert!(!text.contains("the finalizer queue ->"), "{text}");
}

#[test]
fn no_other_collector_speaks_of_generations() {
    for collector in WHOLE_HEAP {
        for name in ["card", "promotion", "large_objects", "pinning", "finalization"] {
            let flags = ["--collector", collector, "--gc-stress", "--steps", "3..60"];
            let text = trace(&lesson(&format!("gc/{name}.il")), &flags);
            // The program's own words are in its literals.
            let own: String = story(&text).lines().filter(|line| !line.contains('"')).collect();
            for word in ["gen ", "generation", "promot", "card", "barrier"] {
                assert!(!own.contains(word), "{word} in {name} under {collector}:\n{text}");
            }
        }
    }
}

#[test]
fn names_are_the_same_under_every_collector() {
    let named = |text: &str| -> Vec<String> {
        let rows =
            text.lines().map(str::trim).filter(|row| row.starts_with("stack") || row.contains("| -> #"));
        rows.map(String::from).collect()
    };
    let expected = named(&trace(&here("churn.il"), &["--steps", "19000..19200"]));
    for collector in WHOLE_HEAP {
        let limit = if collector == "none" { "1M" } else { "20K" };
        let flags = |range| ["--collector", collector, "--heap-limit", limit, "--steps", range];
        let (longer, part) = (
            trace(&here("churn.il"), &flags("9000..19200")),
            trace(&here("churn.il"), &flags("19000..19200")),
        );

        assert_eq!(named(&part), expected, "{collector}");
        assert_eq!(steps(&part), steps(&longer)[10_000..], "{collector}");
        assert_eq!(longer.contains("(heap full)"), collector != "none", "{collector}");
        assert_eq!(part.contains("in a hole"), collector == "mark-sweep", "{collector}");
    }
}

/// The page places objects from events alone, even those that are born and collected within one step.
#[test]
fn a_replay_never_puts_two_objects_in_one_place() {
    let number = |value: &Value| value.as_u64().unwrap();
    for collector in WHOLE_HEAP {
        let mut options = Options::default();
        (options.collector, options.gc_stress) = (Collector::named(collector).unwrap(), true);
        for path in every_lesson() {
            let recording =
                recording(&page(&Program::open(&path).unwrap(), &options, Window::Steps(1..=60)).html);
            let mut heap = BTreeMap::new();
            for step in rows(&recording["steps"]) {
                for event in rows(&step["events"]) {
                    let object = event["object"].as_u64().map(|index| &recording["objects"][index as usize]);
                    if let Some(object) = object.filter(|object| object["space"] == 0) {
                        heap.insert(
                            object["name"].to_string(),
                            (number(&object["offset"]), number(&object["size"])),
                        );
                    }
                    for fate in event["fates"].as_array().into_iter().flatten().filter(|it| it[3].is_u64()) {
                        let (offset, size) = heap.remove(&fate[0].to_string()).unwrap();
                        assert_eq!(fate[3], offset, "{} under {collector}", path.display());
                        heap.extend(fate[4].as_u64().map(|offset| (fate[0].to_string(), (offset, size))));
                    }
                    let mut places: Vec<_> = heap.values().collect();
                    places.sort();
                    assert!(places.windows(2).all(|pair| pair[0].0 + pair[0].1 <= pair[1].0), "{heap:?}");
                }
                let extent = number(&step["extent"]["start"])..=number(&step["extent"]["end"]);
                assert!(heap.values().all(|(at, size)| extent.contains(at) && extent.contains(&(at + size))));
                assert_eq!(step["sizes"][0], heap.values().map(|(_, size)| size).sum::<u64>());
            }
        }
    }
}
