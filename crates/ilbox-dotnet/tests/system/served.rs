//! What needs no .NET: refusals, errors, and the functions that are answered without a library.

use ilbox_dotnet::system::Refusal;

use super::*;

fn without_runtime() -> Run {
    Run(System::new(Path::new("/no/such/runtime"), None))
}

#[test]
fn a_refusal_names_its_feature() {
    for (library, function, feature) in [
        (NATIVE, "SystemNative_Socket", "networking"),
        (NATIVE, "SystemNative_GetHostEntryForName", "networking"),
        (NATIVE, "SystemNative_ForkAndExecProcess", "processes"),
        (NATIVE, "SystemNative_Kill", "processes"),
        (NATIVE, "SystemNative_SetPosixSignalHandler", "signals"),
        (NATIVE, "SystemNative_GetProcAddress", "native libraries"),
        (NATIVE, "SystemNative_LowLevelMonitor_Wait", "native threads"),
        (NATIVE, "SystemNative_InitializeTerminalAndSignalHandling", "processes, signals or the terminal"),
        (NATIVE, "SystemNative_GetWindowSize", "the terminal"),
        (NATIVE, "SystemNative_MProtect", "memory-mapped files"),
        ("libSystem.Net.Security.Native", "NetSecurityNative_Wrap", "networking"),
        ("libSystem.Security.Cryptography.Native.OpenSsl", "CryptoNative_EvpAes128Cbc", "encryption"),
        ("libSystem.Globalization.Native", "GlobalizationNative_LoadICU", "cultures"),
    ] {
        assert_eq!(leaf(library, function).unwrap_err().feature(), Some(feature), "{function}");
    }
}

#[test]
fn another_library_is_unknown_whatever_its_function_is_called() {
    for function in ["SystemNative_Open", "SystemNative_Socket", ""] {
        assert_eq!(leaf("libmine", function), Err(Refusal::Unknown));
    }
    assert_eq!(Refusal::Unknown.feature(), None);
}

#[test]
fn random_bytes_go_on_within_a_run_and_repeat_in_the_next() {
    let draw = || {
        let mut run = without_runtime();
        ["GetCryptographicallySecureRandomBytes", "GetNonCryptographicallySecureRandomBytes"].map(
            |function| {
                let mut bytes = [0u8; 16];
                assert_eq!(run.native(function, &[out(&mut bytes), 13]), 0);
                assert_eq!(bytes[13..], [0; 3]);
                bytes
            },
        )
    };
    let first = draw();
    assert_ne!(first[0], first[1]);
    assert_eq!(first, draw());
}

#[test]
fn errno_survives_the_work_between_calls() {
    let mut run = without_runtime();
    run.native("SetErrNo", &[77]);
    assert!(std::fs::metadata("/no/such/file").is_err());
    assert_eq!(run.native("SchedGetCpu", &[]), 0);
    assert_eq!(run.native("GetErrNo", &[]), 77);
}

#[test]
fn a_missing_library_is_named() {
    let error = without_runtime().try_native("GetPid", &[]).unwrap_err().to_string();
    assert!(
        error.starts_with("cannot load the native library /no/such/runtime/libSystem.Native."),
        "{error}"
    );
}

#[test]
fn unsuitable_arguments_are_errors() {
    let mut run = without_runtime();
    let error = run.try_native("Open", &[0]).unwrap_err();
    assert_eq!(error.to_string(), "SystemNative_Open takes 3 arguments, but was given 1");
    let function = "BrotliDecoderCreateInstance";
    assert_eq!(run.try_call(COMPRESSION, function, &[8, 8, 0]), Err(SystemError::Callback { function }));
}

#[test]
fn a_run_with_a_journal_maps_no_file() {
    let mut run = Run(System::new(Path::new("/no/such/runtime"), Some(Journal::default())));
    assert_eq!(run.try_native("MMap", &[0, 4096, 1, 1, 0, 0]), Err(SystemError::Mapping));
}

#[test]
fn a_journal_can_go_to_another_thread() {
    let journal = Journal::default();
    let shown = std::thread::scope(|scope| scope.spawn(|| format!("{journal:?}")).join().unwrap());
    assert_eq!(shown, "Journal { calls: 0, bytes: 0 }");
}

/// Only a recent OpenSSL can do this, so .NET itself is no reference here. The bytes are NIST's, for no input.
#[test]
#[cfg(target_os = "linux")]
fn shake_goes_on_where_it_was_last_read() {
    let mut run = without_runtime();
    let mut call = |function: &str, arguments: &[i64]| {
        let library = "libSystem.Security.Cryptography.Native.OpenSsl";
        run.try_call(library, &format!("CryptoNative_{function}"), arguments).unwrap()
    };
    let algorithm = call("EvpShake128", &[]);
    let (hash, mut bytes, mut has_feature) = (call("EvpMdCtxCreate", &[algorithm]), [0u8; 4], [0i32]);
    for expected in [0x7f9c_2ba4, 0xe88f_827d] {
        assert_eq!(call("EvpDigestSqueeze", &[hash, out(&mut bytes), 4, out(&mut has_feature)]), 1);
        assert_eq!((u32::from_be_bytes(bytes), has_feature), (expected, [1]));
    }
    call("EvpMdCtxDestroy", &[hash]);
    assert_eq!(call("EvpDigestUpdate", &[hash, 0, 0]), 0);
}
