//! `ilbox trace` and `ilbox explore`. The page itself is tested in a browser, by `.ci/page`.

#[path = "watch/collectors.rs"]
mod collectors;
#[path = "watch/paths.rs"]
mod paths;

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, empty};
use std::path::{Path, PathBuf};
use std::process::Stdio;

use ilbox::explore::{self, Window};
use ilbox::trace::Selection;
use ilbox::{ErrorKind, Options, Program};
use serde_json::{Value, json};
use snapbox::cmd::Command;
use snapbox::{Data, assert_data_eq};

fn here(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/watch").join(name)
}

fn lesson(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../programs").join(name)
}

/// All but those that make millions of steps.
fn every_lesson() -> Vec<PathBuf> {
    let entries =
        |folder: PathBuf| folder.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path());
    let files = entries(lesson("")).flat_map(entries);
    let is_short = |path: &PathBuf| !std::fs::read_to_string(path).unwrap().contains("it is too long");
    let lessons: Vec<_> =
        files.filter(|path| path.extension().is_some_and(|end| end == "il")).filter(is_short).collect();
    assert!(lessons.len() > 20);
    lessons
}

fn ilbox(subcommand: &str, program: &Path) -> Command {
    Command::new(env!("CARGO_BIN_EXE_ilbox")).arg(subcommand).arg(program)
}

fn trace(program: &Path, flags: &[&str]) -> String {
    let run = ilbox("trace", program).args(flags).assert().success();
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

/// The number of each step in a trace, and its lines.
fn steps(trace: &str) -> Vec<(u64, String)> {
    let mut steps: Vec<(u64, String)> = Vec::new();
    for line in trace.split_inclusive('\n') {
        let is_heading = !line.starts_with("       ");
        match line.split_whitespace().next().and_then(|word| word.parse().ok()).filter(|_| is_heading) {
            Some(number) => steps.push((number, line.into())),
            None => steps.last_mut().into_iter().for_each(|(_, text)| text.push_str(line)),
        }
    }
    steps
}

fn numbers(trace: &str) -> Vec<u64> {
    steps(trace).iter().map(|(number, _)| *number).collect()
}

fn page(program: &Program, options: &Options, window: Window) -> explore::Page {
    let mut selection = explore::Selection::default();
    selection.window = window;
    program.explore(options, &selection, &mut empty()).unwrap()
}

fn recording(html: &str) -> Value {
    let (_, rest) = html.split_once(r#"id="recording">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

fn rows(table: &Value) -> &[Value] {
    table.as_array().unwrap()
}

fn events(recording: &Value) -> impl Iterator<Item = &Value> {
    rows(&recording["steps"]).iter().flat_map(|step| rows(&step["events"]))
}

#[test]
fn lessons_have_their_expected_traces() {
    for name in ["boxing/snapshot", "gc/promotion", "gc/card", "blocks/forwarding"] {
        let expected = here(&format!("{}.trace", name.split_once('/').unwrap().1));
        assert_data_eq!(trace(&lesson(&format!("{name}.il")), &[]), Data::read_from(&expected, None).raw());
    }
}

#[test]
fn variables_and_blocks_have_their_expected_bytes() {
    for (name, flags) in [
        ("variables", &["--bytes", "--steps", "19"][..]),
        ("literals", &["--steps", "5..9"]),
        ("literals", &["--bytes", "--steps", "12"]),
        ("literals", &["--bytes", "--steps", "17"]),
    ] {
        let expected = here(&format!("{name}_{}.trace", flags[flags.len() - 1].replace("..", "_")));
        assert_data_eq!(trace(&here(&format!("{name}.il")), flags), Data::read_from(&expected, None).raw());
    }
}

#[test]
fn a_local_has_the_bytes_of_its_box() {
    let program = Program::open(here("variables.il")).unwrap();
    let (mut selection, mut text) = (Selection::default(), Vec::new());
    (selection.bytes, selection.heap_only) = (true, true);
    program.trace(&Options::default(), &selection, &mut empty(), &mut text).unwrap();
    let text = String::from_utf8(text).unwrap();
    let contents_after = |heading: &str| -> Vec<&str> {
        let rows = text.split_once(heading).unwrap().1.lines().skip(1);
        rows.map_while(|row| row.split('|').nth(1)).map(str::trim).collect()
    };

    assert_eq!(contents_after("Named named: 32 bytes").len(), 6);
    assert_eq!(contents_after("Named named: 32 bytes"), contents_after("boxed Named: 48 bytes")[2..]);
}

#[test]
fn what_a_large_frame_leaves_out_is_counted() {
    let locals: Vec<_> = (0..20_000).map(|number| format!("object a{number}")).collect();
    let stores: String = (0..300).map(|number| format!("ldc.i4.1 box int32 stloc a{number}\n")).collect();
    let text = format!(
        ".method static void Main() {{ .locals init ({}, int32 last) {stores} {} ldloca last {} ret }}",
        locals.join(", "),
        "ldc.i4.0 ".repeat(70),
        "pop ".repeat(71),
    );
    let program = Program::assemble(&text).unwrap();
    let (mut selection, mut text) = (Selection::default(), Vec::new());
    selection.steps = 971..=971;
    program.trace(&Options::default(), &selection, &mut empty(), &mut text).unwrap();
    let text = String::from_utf8(text).unwrap();
    let recording = recording(&page(&program, &Options::default(), Window::Steps(971..=971)).html);

    assert!(text.contains("stack    (7 more), 0,") && text.contains("&last\n"), "{text}");
    assert!(text.contains("a63 = #64,") && text.contains("and 19,937 more"), "{text}");
    let frame = rows(&recording["frames"]).last().unwrap();
    assert_eq!(frame["leftOut"], json!({ "arguments": 0, "locals": 19_937, "stack": 7 }));
    assert_eq!(rows(&recording["roots"][0]).len(), 200);
}

#[test]
fn no_trace_depends_on_addresses() {
    for program in every_lesson() {
        for flags in [&["--steps", "..300"][..], &["--steps", "..300", "--library", "--gc-stress", "--bytes"]]
        {
            // Each process lays out its memory afresh.
            let [first, second] = [(); 2].map(|()| ilbox("trace", &program).args(flags).output().unwrap());
            assert!(matches!(first.status.code(), Some(0 | 134)), "{}", program.display());
            assert_data_eq!(first.stdout, Data::from(second.stdout).raw());
        }
    }
}

#[test]
fn a_range_of_steps_reads_as_it_does_in_the_whole_trace() {
    let flags = |range| ["--gen0-size", "4K", "--steps", range];
    let (whole, part) =
        (trace(&here("churn.il"), &flags("..6000")), trace(&here("churn.il"), &flags("5900..6000")));

    assert!(whole.contains("collection 2 of"));
    assert_eq!(steps(&part), steps(&whole)[5899..]);
}

#[test]
fn a_far_step_names_objects_in_the_order_of_allocation() {
    let text = trace(&here("churn.il"), &["--steps", &format!("{}..", 5 + 14 * 999_999), "--heap"]);

    assert!(text.contains("#1000001 boxed int32"), "{text}");
    assert!(text.contains("value = 999999"), "{text}");
    assert!(text.contains("+520 | -> #1000001             | [63]"), "{text}");
}

#[test]
fn filters_choose_steps_and_keep_their_numbers() {
    let card = lesson("gc/card.il");

    assert_eq!(numbers(&trace(&card, &["--heap"])), [2, 3, 4, 5, 20, 21, 24]);
    assert_eq!(numbers(&trace(&card, &["--method", "StoreYoungBox"])), [17, 18, 19, 20, 21, 22]);
    assert_eq!(numbers(&trace(&card, &["--steps", "7"])), [7]);
}

#[test]
fn a_call_that_is_stepped_over_shows_what_it_did() {
    let text = trace(&lesson("gc/card.il"), &["--method", "Main", "--steps", "16"]);

    assert_eq!(numbers(&text), [16]);
    assert!(text.contains("new      #2 boxed int32") && text.contains("its card is marked"), "{text}");
}

#[test]
fn the_library_is_stepped_into_only_on_request() {
    let (program, inside) = (lesson("hidden/arraylist_vs_list.il"), "now in   ArrayList::Add");

    assert!(!trace(&program, &["--steps", "..200"]).contains(inside));
    assert!(trace(&program, &["--steps", "..200", "--library"]).contains(inside));
}

#[test]
fn choosing_steps_that_do_not_exist_is_a_wrong_call() {
    let snapshot = lesson("boxing/snapshot.il");
    let cases = [
        ("trace", &["--steps", "14.."][..], "the program ends before step 14"),
        ("trace", &["--steps", "9..3"], "the range ends before it starts"),
        ("trace", &["--steps", "0"], "the first step is 1"),
        ("trace", &["--method", "Mian"], "no step in a method called `Mian`"),
        ("explore", &["-o", "-", "--steps", "14.."], "the program ends before step 14"),
        ("explore", &["-o", "-", "--collection", "1"], "the run has 0 collections"),
        ("explore", &["-o", "-", "--method", "Mian"], "no step in a method called `Mian`"),
    ];
    for (subcommand, flags, complaint) in cases {
        let run = ilbox(subcommand, &snapshot).args(flags).assert().code(2).stdout_eq("");
        assert!(String::from_utf8_lossy(&run.get_output().stderr).contains(complaint), "{flags:?}");
    }
}

#[test]
fn a_program_that_fails_is_shown_up_to_its_last_step() {
    let program = Program::assemble(".method static void Main() { .entrypoint ldnull throw }").unwrap();
    let (options, mut text) = (Options::default(), Vec::new());
    let error = program.trace(&options, &Selection::default(), &mut empty(), &mut text).unwrap_err();
    let page = page(&program, &options, Window::Steps(1..=10));

    assert_eq!(error.kind, ErrorKind::UnhandledException);
    assert_eq!(numbers(&String::from_utf8_lossy(&text)), [1, 2]);
    assert_eq!((page.outcome, page.steps), (Err(error), 1..=2));
    assert!(recording(&page.html)["run"]["failure"].as_str().unwrap().contains("NullReferenceException"));
}

#[test]
fn objects_are_followed_through_the_collections_of_an_allocation_that_fails() {
    let text = trace(&here("out_of_memory.il"), &["--heap", "--heap-limit", "1M"]);
    let (_, last) = steps(&text).pop().unwrap();

    assert!(
        text.contains("(low memory)") && text.contains("#1 int32[1] moves from gen 0 to gen 1"),
        "{text}"
    );
    assert!(last.contains("changed  #1 int32[1] in gen ") && last.contains("[0] = 7"), "{last}");
}

#[test]
fn a_closed_pipe_ends_a_trace_quietly() {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_ilbox"));
    command.arg("trace").arg(here("churn.il")).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let ending = child.wait_with_output().unwrap();

    assert!(first.contains("ldc.i4 256"));
    assert_eq!((ending.status.code(), &ending.stderr[..]), (Some(0), &b""[..]));
}

#[test]
fn text_from_the_program_stays_text() {
    let text = trace(&here("hostile_text.il"), &[]);
    let page =
        page(&Program::open(here("hostile_text.il")).unwrap(), &Options::default(), Window::Steps(1..=99));

    assert!(text.contains(r"\u{1b}]0;title") && !text.contains(|c: char| c.is_control() && c != '\n'));
    assert_eq!(page.html.matches("</script>").count(), 2);
    assert!(!page.html.contains("<!--") && !page.html.contains("<img"));
    assert!(recording(&page.html).to_string().contains("<script>document.title='taken'</script>"));
}

/// The page rebuilds the heap from events alone, so they must account for every byte of it.
#[test]
fn a_replay_adds_up_to_the_real_heap() {
    let (mut stressed, mut steps_checked) = (Options::default(), 0);
    stressed.gc_stress = true;
    for (path, options) in
        every_lesson().iter().flat_map(|path| [(path, Options::default()), (path, stressed.clone())])
    {
        let recording =
            recording(&page(&Program::open(path).unwrap(), &options, Window::Steps(1..=150)).html);
        let number = |value: &Value| value.as_u64().unwrap();
        let mut heap = BTreeMap::new();
        for step in rows(&recording["steps"]) {
            for event in rows(&step["events"]) {
                if let Some(index) = event["object"].as_u64() {
                    let object = &recording["objects"][index as usize];
                    let cells =
                        rows(&object["cells"]).iter().map(|cell| &recording["cells"][number(cell) as usize]);
                    let drawn: u64 = cells.map(|cell| number(&cell["size"])).sum();
                    assert!(drawn == 0 || drawn >= number(&object["size"]), "{}: {object}", path.display());
                    heap.insert(
                        object["name"].to_string(),
                        (number(&object["space"]), number(&object["size"])),
                    );
                }
                for fate in event["fates"].as_array().into_iter().flatten() {
                    let (_, size) = heap.remove(&fate[0].to_string()).unwrap();
                    heap.extend(fate[1].as_u64().map(|space| (fate[0].to_string(), (space, size))));
                }
            }
            let size_of =
                |wanted| heap.values().filter(|(space, _)| *space == wanted).map(|(_, size)| size).sum();
            let sizes: [u64; 4] = [0, 1, 2, 3].map(size_of);
            assert_eq!(json!(sizes), step["sizes"], "{}, step {}", path.display(), step["number"]);
            steps_checked += 1;
        }
    }
    assert!(steps_checked > 1000);
}

#[test]
fn a_long_run_has_a_window_and_whole_totals() {
    let (program, options) = (Program::open(here("churn.il")).unwrap(), Options::default());
    let page = page(&program, &options, Window::Collection(3));
    let (recording, statistics) = (recording(&page.html), program.run(&options).statistics);
    let (run, first_collection) =
        (&recording["run"], events(&recording).find(|event| event["is"] == "collected"));

    assert!(!page.is_whole_run && page.html.len() < 10_000_000);
    assert_eq!((page.steps.count() as u64, page.early_end), (explore::MAX_STEPS, None));
    assert_eq!(first_collection.unwrap()["number"], 3);
    assert_eq!(run["listings"][0]["allocations"]["16"], json!({ "objects": 1_000_000, "bytes": 24_000_000 }));
    assert_eq!(rows(&run["chart"]).len() as u64, statistics.collections[0] + 1);
    assert_eq!(rows(&run["chart"]).last().unwrap()["allocated"], statistics.bytes);
}

#[test]
fn the_chart_ends_with_the_sizes_that_the_program_left() {
    let program = Program::open(lesson("gc/large_objects.il")).unwrap();
    let recording = recording(&page(&program, &Options::default(), Window::Steps(1..=1)).html);

    assert_eq!(recording["run"]["chart"][0]["after"], json!([169_992, 0, 0, 170_000]));
}

#[test]
fn a_replay_that_would_be_too_large_is_cut_short() {
    let line = format!("ldstr \"{}\" call void System.Console::Write(string)", "<".repeat(4000));
    let text = format!(".method static void Main() {{ .entrypoint {} ret }}", line.repeat(1000));
    let page = page(&Program::assemble(&text).unwrap(), &Options::default(), Window::Steps(1..=u64::MAX));

    assert!(page.html.len() < 10_000_000 && !page.is_whole_run);
    assert_eq!(rows(&recording(&page.html)["steps"]).last().unwrap()["number"], *page.steps.end());
    assert_eq!(page.early_end, Some(explore::EarlyEnd::FullPage));
}

#[test]
fn a_report_marks_where_it_cuts_a_long_line() {
    let text = format!(".method static void Main() {{ .entrypoint ldnull throw {} }}", "nop ".repeat(100));
    let page = page(&Program::assemble(&text).unwrap(), &Options::default(), Window::Steps(1..=u64::MAX));

    let quote = page.outcome.unwrap_err().stack_trace.remove(0).source_line;
    assert_eq!(quote, Some(format!("{}...", &text[..160])));
}

#[test]
fn source_that_swells_in_json_leaves_the_page_small() {
    let line = format!("ldc.i4.1 box int32 pop // {}\n", "<".repeat(900));
    let text = format!(".method static void Main() {{ .entrypoint\n{} ret }}", line.repeat(5000));
    let page = page(&Program::assemble(&text).unwrap(), &Options::default(), Window::Steps(1..=9));
    let run = &recording(&page.html)["run"];

    assert!(page.html.len() < 10_000_000);
    assert_eq!((&run["unlistedFiles"], &run["heaviest"]["otherLines"]), (&json!(1), &json!(4900)));
    assert_eq!(run["heaviest"]["otherBytes"], 4900 * 24);
}

#[test]
fn a_trace_finds_an_object_dead_before_it_keeps_it_for_its_finalizer() {
    for collector in ["generational", "semispace", "mark-sweep", "mark-compact", "immix"] {
        let text = trace(&lesson("gc/finalization.il"), &["--collector", collector, "--steps", "10"]);
        let told =
            "roots  watcher in Main -> #2\n         queue  #1 is found dead, and kept for its finalizer\n";
        assert!(text.contains(told), "{text}");
    }
}

#[test]
fn a_trace_ends_a_printed_line_at_a_carriage_return_and_line_feed() {
    let text = trace(&here("compiled/endings.dll"), &["--", "crlf"]);
    assert!(text.contains("prints   one\n"), "{text}");
}

#[test]
fn each_of_a_pages_runs_reads_the_same_input() {
    let echo = "call string System.Console::ReadLine() call void System.Console::WriteLine(string)";
    let text = format!(
        ".method static void Main() {{ .entrypoint {echo} call void Second() ret }}
         .method static void Second() {{ {echo} ret }}"
    );
    let mut selection = explore::Selection::default();
    selection.window = Window::Method("Second".into());
    let program = Program::assemble(&text).unwrap();
    let page = program.explore(&Options::default(), &selection, &mut &b"one\ntwo\n"[..]).unwrap();
    let recording = recording(&page.html);

    assert_eq!(page.steps, 4..=7);
    assert_eq!(events(&recording).filter_map(|event| event["end"].as_str()).collect::<String>(), "two\n");
    assert_eq!(recording["run"]["objects"], 2);
}
