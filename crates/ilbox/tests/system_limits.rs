//! What happens when the system, and not ilbox, sets the limit.
#![cfg(target_os = "linux")]

use std::fs;

use snapbox::cmd::Command;

/// Runs ilbox after a shell has applied `limits`.
fn limited(limits: &str) -> Command {
    let script = format!("{limits} && exec \"$0\" \"$@\"");
    Command::new("sh").args(["-c", &script, env!("CARGO_BIN_EXE_ilbox")])
}

#[test]
fn starts_with_two_gigabytes_of_addresses() {
    let command = limited("ulimit -v 2000000").args(["run", "../../programs/boxing/snapshot.il"]);
    command.assert().success().stdout_eq("100\n42\n");
}

/// Keeps arrays of `length` until memory runs out, then drops them and prints 42.
fn hoarder(length: u32) -> String {
    format!(
        r#".method static void Main() {{
            .locals (object[] chain)
            .try {{
                more: ldc.i4 {length}  newarr object  dup  ldc.i4.0  ldloc chain  stelem.ref  stloc chain
                br more
            }} catch System.OutOfMemoryException {{ pop  leave full }}
            full: ldnull  stloc chain
            ldc.i4 42  box int32  call void System.Console::WriteLine(object)
            ret
        }}"#
    )
}

#[test]
fn a_program_can_catch_the_end_of_the_addresses() {
    // In gen 0, in the large-object heap, and in a mapping of its own.
    for length in [5_000, 50_000, 2_000_000] {
        let command = limited("ulimit -v 400000").args(["run", "-"]);
        command.stdin(hoarder(length)).assert().success().stdout_eq("42\n");
    }
}

#[test]
fn the_exception_needs_no_room_for_another_copy_of_the_heap() {
    // Both halves fit in some of these, and a third does not.
    for limit in ["350M", "400M", "450M", "500M"] {
        let flags = ["--collector", "semispace", "--heap-limit", limit];
        let command = limited("ulimit -v 900000").args(["run", "-"]).args(flags);
        command.stdin(hoarder(5_000)).assert().success().stdout_eq("42\n");
    }
}

#[test]
fn garbage_never_exhausts_a_heap_that_does_not_fit_and_a_note_tells_of_it() {
    let program = ".method static void Main() {
        .locals (int32 count)
        more: ldc.i4 10000  newarr uint8  pop
        ldloc count  ldc.i4.1  add  dup  stloc count  ldc.i4 40000  blt more
        ldc.i4 20000000  newarr uint8  pop  ret
    }";
    for collector in ["generational", "semispace", "mark-sweep", "mark-compact", "immix"] {
        let size = if collector == "generational" { "--gen0-size" } else { "--heap-limit" };
        let command = limited("ulimit -v 450000").args(["run", "-", "--collector", collector, size, "3G"]);
        command.stdin(program).assert().success().stderr_eq("note: The system was short of memory[..]\n");
    }
}

#[test]
fn a_failed_write_leaves_the_earlier_file_whole() {
    let folder = tempfile::TempDir::new().unwrap();
    let path = folder.path().join("result");
    for (command, flag) in [("explore", "-o"), ("profile", "--json"), ("layout", "--json")] {
        fs::write(&path, "earlier").unwrap();
        let command =
            limited("trap '' XFSZ && ulimit -f 0").args([command, "../../programs/layout/packing.il", flag]);
        command.arg(&path).assert().code(2);
        assert_eq!(fs::read_to_string(&path).unwrap(), "earlier");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}

#[test]
fn a_closed_pipe_does_not_hide_a_broken_budget() {
    let program = ".method static void Main() {
        .locals (int32 count)
        more: ldloc count  box int32  call void System.Console::WriteLine(object)
        ldloc count  ldc.i4.1  add  dup  stloc count  ldc.i4 100000  blt more
        ret
    }";
    let script = r#"{ "$0" profile - --max-boxes 99999 2>/dev/null; echo $? >&2; } | head -n 1"#;
    let command = Command::new("sh").args(["-c", script, env!("CARGO_BIN_EXE_ilbox")]).stdin(program);
    command.assert().stdout_eq("0\n").stderr_eq("1\n");
}

#[test]
fn the_message_blames_the_system_and_not_the_heap_limit() {
    let program = ".method static void Main() { ldc.i4 1000000000  newarr uint8  pop  ret }";
    let output = limited("ulimit -v 400000").args(["run", "-"]).stdin(program).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("The system gives ilbox no more memory."));
}

const FILL: &str = "tests/system_limits/fill.il";

/// What `command` prints and says about an entry point of [`FILL`], and its status. It must not end by a signal.
fn filling(kibibytes: u32, command: &str, entry: &str, flags: &[&str]) -> (String, String, i32) {
    let limited = limited(&format!("ulimit -v {kibibytes}")).args([command, FILL, "--entry", entry]);
    let output = limited.args(flags).output().unwrap();
    let [printed, said] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    let status = output.status.code().unwrap_or_else(|| panic!("{entry} ended by {}: {said}", output.status));
    (printed, said, status)
}

#[test]
fn every_table_that_a_program_fills_ends_in_an_exception() {
    let that_go_on = ["List", "Mortals", "MortalsThenText", "BesidePhoenix", "Wide", "Deep", "Scratch"];
    let that_go_on = that_go_on.map(|entry| (entry, "caught\n1000\n"));
    let that_keep = ["Handles", "Registrations", "Interned"].map(|entry| (entry, "caught\n"));
    for (entry, expected) in that_go_on.into_iter().chain(that_keep) {
        for (kibibytes, flags) in [(300_000, &["--verify-heap"][..]), (345_000, &[])] {
            let ending = filling(kibibytes, "run", entry, flags);
            assert_eq!(ending, (expected.into(), String::new(), 0), "{entry} in {kibibytes} KiB");
        }
    }
}

#[test]
fn garbage_that_waits_for_finalizers_does_not_keep_a_program_from_going_on() {
    for entry in ["Mortals", "MortalsThenText", "BesidePhoenix"] {
        let (printed, ..) = filling(2_000_000, "run", entry, &["--heap-limit", "1M", "--verify-heap"]);
        assert_eq!(printed, "caught\n1000\n", "{entry}");
    }
}

#[test]
fn finalizers_do_not_put_off_the_end_of_a_slow_leak() {
    let flags = ["--heap-limit", "8M", "--gc-log"];
    let (_, said, status) = filling(2_000_000, "run", "FillSlowlyAmongMortals", &flags);
    assert!(status == 134 && said.contains("OutOfMemoryException"), "{said}");
    assert!(said.matches("(low memory)").count() < 10, "{said}");
}

#[test]
fn interned_strings_count_towards_the_heap_limit() {
    let (printed, said, _) =
        filling(2_000_000, "run", "FillInterned", &["--heap-limit", "1000000", "--stats"]);
    assert!(printed.is_empty() && said.contains("The heap may hold 1,000,000 bytes"), "{said}");
    // Each round makes a string of 424 bytes and interns another, and from 300 on it makes the number's text too.
    let rounds = 1_000_000 / 424;
    let objects = said.split_once("allocated").and_then(|(_, rest)| rest.split_whitespace().next()).unwrap();
    let objects: i32 = objects.replace(',', "").parse().unwrap();
    assert!((objects - (2 * rounds - 299)).abs() < 10, "{said}");
}

#[test]
fn a_profile_of_a_full_heap_is_whole() {
    let (printed, _, status) = filling(330_000, "profile", "KeptList", &["--why", "Node", "--json", "-"]);
    let profile: serde_json::Value = serde_json::from_str(&printed).unwrap();
    let nodes = &profile["types"][0];
    assert_eq!(
        (status, &nodes["type"], &profile["why"]["moments_without_room"]),
        (0, &"Node".into(), &0.into())
    );
    assert!(nodes["count"].as_u64() > Some(1_000_000));
    assert_eq!([&nodes["alive_count"], &profile["why"]["count"]], [&nodes["count"]; 2]);
}

#[test]
fn why_says_when_it_had_no_room_to_look() {
    let (printed, _, status) = filling(660_000, "profile", "KeptList", &["--why", "Node"]);
    assert!(status == 0 && printed.contains("too little memory to look at"), "{printed}");
    assert!(printed.contains("bytes at the end") && printed.contains("static Program::kept"), "{printed}");
}

#[test]
fn a_profile_says_when_it_has_no_room_for_the_graph_of_the_heap() {
    let (printed, said, status) = filling(660_000, "profile", "KeptList", &["--retained"]);
    assert!(said.contains("too little memory, so the profile lacks what is retained"), "{said}");
    assert!(status == 0 && printed.contains("By type"), "{printed}");
}

#[test]
fn a_trace_says_when_it_has_no_room_for_names() {
    let flags = ["--method", "KeptList", "--gen0-size", "200M"];
    let (printed, said, status) = filling(800_000, "trace", "KeptList", &flags);
    assert!(printed.contains("ldftn") && said.contains("the recording stops here") && status == 2, "{said}");
}

#[test]
fn printing_a_long_string_takes_no_copy_of_it() {
    let program = ".method static void Main() {
        ldc.i4 8364  ldc.i4 40000000  newobj instance void System.String::.ctor(char, int32)
        call void System.Console::WriteLine(string)  ret
    }";
    let output = limited("ulimit -v 400000").args(["run", "-"]).stdin(program).output().unwrap();
    assert!(output.status.success() && output.stdout == ("€".repeat(40_000_000) + "\n").as_bytes());
}

#[test]
fn any_other_refusal_ends_with_a_message() {
    let program = format!(".method static void Main() {{ {} ret }}", "nop ".repeat(3_000_000));
    let command = limited("ulimit -v 60000").args(["check", "-"]).stdin(program);
    command
        .assert()
        .code(2)
        .stderr_eq("error: the system gives ilbox no more memory, so it stops unfinished\n");
}
