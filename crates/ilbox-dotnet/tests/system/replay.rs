//! Runs that share a journal.

use super::*;

/// Runs `program` in a folder that has `file`, and again after the folder is gone. Both must see the same.
fn replayed<T: PartialEq + std::fmt::Debug>(program: impl Fn(&mut Run, &Path) -> T) -> T {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().canonicalize().unwrap();
    std::fs::write(path.join("file"), "abcdefg").unwrap();
    let journal = Journal::default();
    let first = program(&mut Run::new(Some(&journal)), &path);
    folder.close().unwrap();
    assert_eq!(program(&mut Run::new(Some(&journal)), &path), first);
    assert!(!path.exists());
    first
}

#[test]
#[ignore = "needs .NET 10"]
fn a_replay_writes_nothing_and_a_longer_run_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("log");
    let journal = Journal::default();
    for (steps, content) in [(2, "ab"), (1, "ab"), (3, "abc"), (3, "abc")] {
        let mut run = Run::new(Some(&journal));
        let file = run.create(&path);
        for letter in &[c"a", c"b", c"c"][..steps] {
            run.write(file, letter);
        }
        assert_eq!(std::fs::read_to_string(&path).unwrap(), content);
    }
}

#[test]
#[ignore = "needs .NET 10"]
fn reads_fill_only_what_was_read() {
    let (whole, head, tail) = replayed(|run, folder| {
        let file = run.create(&folder.join("file"));
        let (mut whole, mut head, mut tail) = ([b'.'; 9], [b'.'; 2], [b'.'; 6]);
        assert_eq!(run.native("PRead", &[file, out(&mut whole), 9, 0]), 7);
        let mut vectors = [out(&mut head), 2, 0, 0, out(&mut tail), 6];
        assert_eq!(run.native("PReadV", &[file, out(&mut vectors), 3, 1]), 6);
        assert_eq!(run.native("Close", &[file]), 0);
        assert_eq!(run.native("Read", &[-1, out(&mut whole), 9]), -1);
        (whole, head, tail)
    });
    assert_eq!((&whole, &head, &tail), (b"abcdefg..", b"bc", b"defg.."));
}

#[test]
#[ignore = "needs .NET 10"]
fn structs_are_replayed_whole() {
    // The buffers are too long, so a size in the table that is too small leaves a difference.
    let (status, space) = replayed(|run, folder| {
        let (mut status, mut space) = ([-1i64; 32], [-1i64; 32]);
        assert_eq!(run.native("Stat", &[text(&c_path(&folder.join("file"))), out(&mut status)]), 0);
        assert_eq!(run.native("GetSpaceInfoForMountPoint", &[text(&c_path(folder)), out(&mut space)]), 0);
        (status, space)
    });
    assert_eq!(status[2], 7);
    let written = |words: &[i64]| 8 * (words.iter().rposition(|&word| word != -1).unwrap() + 1);
    assert_eq!((written(&status), written(&space)), (120, 24));
}

#[test]
#[ignore = "needs .NET 10"]
fn a_folder_is_listed_again() {
    let mut names = replayed(|run, folder| {
        let listing = run.native("OpenDir", &[text(&c_path(folder))]);
        let (mut entry, mut names) = ([0i64; 2], Vec::new());
        while run.native("ReadDir", &[listing, out(&mut entry)]) == 0 {
            names.push(string_at(entry[0]));
        }
        assert_eq!(run.native("CloseDir", &[listing]), 0);
        names
    });
    names.sort();
    assert_eq!(names, [".", "..", "file"]);
}

#[test]
#[ignore = "needs .NET 10"]
fn a_returned_string_can_be_freed_in_every_run() {
    let path = replayed(|run, folder| {
        let address = run.native("RealPath", &[text(&c_path(&folder.join("./file")))]);
        let path = string_at(address);
        run.native("Free", &[address]);
        assert_eq!(run.native("RealPath", &[text(&c_path(&folder.join("none")))]), 0);
        assert_eq!(run.native("GetErrNo", &[]), ENOENT);
        path.replace(folder.to_str().unwrap(), "")
    });
    assert_eq!(path, "/file");
}

#[test]
#[ignore = "needs .NET 10"]
fn the_environment_is_replayed() {
    let (root, all) = replayed(|run, _| {
        assert_eq!(run.native("GetEnv", &[text(c"ILBOX_NO_SUCH_VARIABLE")]), 0);
        let root = string_at(run.native("GetEnv", &[text(c"DOTNET_ROOT")]));
        let array = run.native("GetEnviron", &[]);
        // SAFETY: nothing is read past the null that ends the array.
        let entries = (0..).map(|index| unsafe { *(array as *const i64).add(index) });
        let all: Vec<_> = entries.take_while(|&entry| entry != 0).map(string_at).collect();
        run.native("FreeEnviron", &[array]);
        (root, (all.len(), all.into_iter().find(|entry| entry.starts_with("DOTNET_ROOT="))))
    });
    assert_eq!(root, std::env::var("DOTNET_ROOT").unwrap());
    assert_eq!(all, (std::env::vars_os().count(), Some(format!("DOTNET_ROOT={root}"))));

    // Other tests' threads read the environment, so it cannot be changed to show that a replay has a copy.
    let journal = Journal::default();
    let address = || Run::new(Some(&journal)).native("GetEnv", &[text(c"DOTNET_ROOT")]);
    assert_ne!(address(), address());
}

#[test]
#[ignore = "needs .NET 10"]
fn names_and_clocks_are_replayed() {
    let (user, version, temporary, _) = replayed(|run, folder| {
        let (mut user, mut room) = ([0i64; 6], vec![0u8; 4096]);
        assert_eq!(run.native("GetPwUidR", &[0, out(&mut user), out(&mut room), 4096]), 0);
        let user = [0, 1, 3, 4, 5].map(|field| string_at(user[field]));

        let mut capacity = [1i32];
        assert_eq!(run.native("GetUnixVersion", &[out(&mut room), out(&mut capacity)]), -1);
        assert_eq!(run.native("GetUnixVersion", &[out(&mut room), out(&mut capacity)]), 0);
        let version = string_at(out(&mut room));

        let mut template = c_path(&folder.join("XXXXXX")).into_bytes_with_nul();
        assert_eq!(run.native("MkdTemp", &[out(&mut template)]), out(&mut template));
        (user, version, string_at(out(&mut template)), run.native("GetBootTimeTicks", &[]))
    });
    assert_eq!(user[0], "root");
    assert!(!version.is_empty() && !temporary.ends_with("XXXXXX"));
}

#[test]
#[ignore = "needs .NET 10"]
fn a_run_that_differs_is_stopped() {
    let journal = Journal::default();
    let mut name = [0u8; 256];
    assert_eq!(Run::new(Some(&journal)).native("GetHostName", &[out(&mut name), 256]), 0);
    let (mut run, function) = (Run::new(Some(&journal)), "SystemNative_GetHostName");
    let other = SystemError::OtherFunction { recorded: function, called: "SystemNative_GetPid" };
    assert_eq!(run.try_native("GetPid", &[]), Err(other));
    let smaller = run.try_native("GetHostName", &[out(&mut name), 1]);
    assert_eq!(smaller, Err(SystemError::OtherArguments { function }));
}

#[test]
#[ignore = "needs .NET 10"]
fn a_full_journal_stops_every_run_before_the_same_call() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("log");
    let journal = Journal::with_limit(1);
    for _ in 0..2 {
        let mut run = Run::new(Some(&journal));
        let file = run.create(&path);
        let write = run.try_native("Write", &[file, text(c"a"), 1]);
        assert_eq!(write, Err(SystemError::JournalFull { limit: 1 }));
    }
    assert_eq!(std::fs::read(path).unwrap(), b"");
}
