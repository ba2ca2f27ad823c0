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

#[test]
fn a_program_can_catch_the_end_of_the_addresses() {
    // In gen 0, in the large-object heap, and in a mapping of its own.
    for length in [5_000, 50_000, 2_000_000] {
        let program = format!(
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
        );
        limited("ulimit -v 400000").args(["run", "-"]).stdin(program).assert().success().stdout_eq("42\n");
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
