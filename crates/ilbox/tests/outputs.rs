//! What the commands write, and where.

use std::fs;

use snapbox::cmd::Command;

const PROGRAM: &str = ".method static void 'Main\\033[31m'() { .entrypoint ret }";

#[test]
fn a_result_replaces_neither_the_program_nor_another_result() {
    let folder = tempfile::TempDir::new().unwrap();
    fs::write(folder.path().join("a.il"), PROGRAM).unwrap();
    for (arguments, fault) in [
        ("explore a.il -o ./a.il", "./a.il: it is the program itself"),
        ("profile a.il --json a.il", "a.il: it is the program itself"),
        ("layout a.il --json a.il", "a.il: it is the program itself"),
        ("bench a.il --json a.il", "a.il: it is the program itself"),
        ("profile a.il --json b --folded b", "b: two results would go there"),
        ("profile a.il --json - --folded -", "-: two results would go there"),
    ] {
        let command =
            Command::new(env!("CARGO_BIN_EXE_ilbox")).current_dir(folder.path()).args(arguments.split(' '));
        command.assert().code(2).stderr_eq(format!("error: cannot write {fault}\n"));
    }
    assert_eq!(fs::read_to_string(folder.path().join("a.il")).unwrap(), PROGRAM);
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_name_cannot_send_escapes_to_the_terminal() {
    for arguments in ["dis -", "dis - --bytecode", "trace -"] {
        let command = Command::new(env!("CARGO_BIN_EXE_ilbox")).args(arguments.split(' ')).stdin(PROGRAM);
        let printed = String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap();
        assert!(printed.contains("[31m") && !printed.contains('\x1b'), "{arguments}: {printed}");
    }
}
