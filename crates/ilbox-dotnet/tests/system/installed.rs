//! Real calls into the installed runtime, and what is undone after them.

use std::env::consts::DLL_SUFFIX;

use super::*;

#[test]
#[ignore = "needs .NET 10"]
fn the_runtime_exports_every_row() {
    for name in [NATIVE, COMPRESSION] {
        // SAFETY: the library is .NET's own.
        let library = unsafe { libloading::Library::new(runtime_folder().join([name, DLL_SUFFIX].concat())) };
        let library = std::mem::ManuallyDrop::new(library.unwrap());
        let rows: Vec<_> = ilbox_dotnet::system::leaves().filter(|leaf| leaf.library() == name).collect();
        assert!(!rows.is_empty());
        for leaf in rows {
            // SAFETY: the address is not used.
            assert!(unsafe { library.get::<*const ()>(leaf.name().as_bytes()) }.is_ok(), "{leaf:?}");
        }
    }
}

#[test]
#[ignore = "needs .NET 10"]
fn without_a_journal_every_run_writes() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("log");
    for _ in 0..2 {
        let mut run = Run::new(None);
        let file = run.create(&path);
        run.native("LSeek", &[file, 0, 2]);
        run.write(file, c"line;");
    }
    assert_eq!(std::fs::read(path).unwrap(), b"line;line;");
}

#[test]
#[ignore = "needs .NET 10"]
fn a_call_starts_from_the_runs_errno_and_leaves_its_own() {
    let mut run = Run::new(None);
    run.native("SetErrNo", &[77]);
    assert!(std::fs::metadata("/no/such/file").is_err());
    assert_eq!(run.native("GetPid", &[]), i64::from(std::process::id()));
    assert_eq!(run.native("GetErrNo", &[]), 77);
    assert_eq!(run.native("Unlink", &[text(c"/no/such/file")]), -1);
    assert_eq!(run.native("GetErrNo", &[]), ENOENT);
}

#[test]
#[ignore = "needs .NET 10"]
fn the_last_owner_closes_files_and_goes_back_to_its_folder() {
    const EXCLUSIVE_WITHOUT_WAITING: i64 = 2 | 4;
    let folder = tempfile::tempdir().unwrap();
    let start = std::env::current_dir().unwrap();
    let lock = |run: &mut Run| {
        let file = run.create(&folder.path().join("lock"));
        run.native("FLock", &[file, EXCLUSIVE_WITHOUT_WAITING]) == 0
    };
    let undone = || (lock(&mut Run::new(None)), std::env::current_dir().unwrap() == start);
    for journal in [None, Some(Journal::default())] {
        let mut run = Run::new(journal.as_ref());
        assert!(lock(&mut run));
        for path in [folder.path(), Path::new("/")] {
            assert_eq!(run.native("ChDir", &[text(&c_path(path))]), 0);
        }
        assert_eq!(undone(), (false, false));
        drop(run);
        assert_eq!(undone(), (journal.is_none(), journal.is_none()));
        drop(journal);
        assert_eq!(undone(), (true, true));
    }
}

#[test]
#[ignore = "needs .NET 10"]
fn native_memory_is_real_in_every_run() {
    // A journal that could record nothing.
    let mut run = Run::new(Some(&Journal::with_limit(0)));
    let small = run.native("Calloc", &[2, 1]);
    // SAFETY: two bytes were allocated.
    unsafe { *(small as *mut u8) = b'x' };
    assert_eq!(run.native("Realloc", &[small, i64::MAX]), 0);
    let large = run.native("Realloc", &[small, 1 << 20]);
    assert_eq!(string_at(large), "x");
    run.native("Free", &[large]);
    let kept = run.native("AlignedAlloc", &[256, 256]);
    assert_eq!((kept != 0, kept % 256), (true, 0));
}

#[test]
#[ignore = "needs .NET 10"]
fn zlib_inflates_what_it_deflated() {
    const FINISH: i64 = 4;
    const STREAM_END: i64 = 1;
    let mut run = Run::new(None);
    let mut zlib = |function: &str, arguments: &[i64]| {
        run.try_call(COMPRESSION, &format!("CompressionNative_{function}"), arguments).unwrap()
    };
    assert_eq!(zlib("Crc32", &[0, text(c"123456789"), 9]) as u32, 0xcbf4_3926);

    let (mut plain, mut packed, mut unpacked) = ([7u8; 200], [0u8; 200], [0u8; 200]);
    let stream = |from: &mut [u8], to: &mut [u8]| [out(from), out(to), 0, 0, 200 | (200 << 32)];
    let mut deflater = stream(&mut plain, &mut packed);
    assert_eq!(zlib("DeflateInit2_", &[out(&mut deflater), 6, 8, -15, 8, 0]), 0);
    assert_eq!(zlib("Deflate", &[out(&mut deflater), FINISH]), STREAM_END);
    assert_eq!(zlib("DeflateEnd", &[out(&mut deflater)]), 0);
    // The inflater is left for the run to end.
    let mut inflater = stream(&mut packed, &mut unpacked);
    assert_eq!(zlib("InflateInit2_", &[out(&mut inflater), -15]), 0);
    assert_eq!(zlib("Inflate", &[out(&mut inflater), FINISH]), STREAM_END);
    assert_eq!(unpacked, plain);
}
