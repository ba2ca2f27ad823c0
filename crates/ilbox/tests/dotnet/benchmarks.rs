//! BenchmarkDotNet's classes, where they need .NET's library.

use std::time::Duration;

use ilbox::bench::{Comparison, Settings};
use ilbox::profile::Request;
use ilbox::{Options, Program};

use super::{Sdk, here};

#[test]
#[ignore = "needs .NET 10"]
fn whatever_can_be_awaited_is_and_any_enum_serves() {
    let sdk = Sdk::new();
    let assembly = sdk.compile(&[&here("dotnet/benchmarks.cs"), &here("assemblies/attributes.cs")]);
    let (program, mut options, mut settings) =
        (Program::open(assembly).unwrap(), Options::default(), Settings::default());
    (options.dotnet, settings.time, settings.keep_going) = (true, Duration::ZERO, true);
    let comparison = program.bench(&options, &settings).unwrap();

    let failures: Vec<_> = comparison.failures.iter().map(|it| (&*it.method, it.error.exit_code())).collect();
    assert_eq!(failures, [("Throws", 134)], "{comparison}");
    assert!(comparison.failures[0].error.message.contains("System.FormatException"));
    let rows: Vec<_> =
        comparison.benchmarks.iter().map(|it| (&*it.method, it.bytes as u64, it.exact)).collect();
    // The bytes of the tasks are what .NET allocates for the same waits.
    let expected = [
        ("Plain", 104),
        ("Value", 112),
        ("Configured", 104),
        ("Own", 24),
        ("Stream", 176),
        ("Make", 48),
        ("Make", 56),
        ("Keep", 1024),
    ];
    assert_eq!(rows, expected.map(|(method, bytes)| (method, bytes, true)));
    let values: Vec<_> = comparison.benchmarks[6].parameters.iter().map(|it| &*it.value).collect();
    assert_eq!(values, ["Allow", "AllDirectories", "00:00:04"]);
    assert_profiles_agree(&program, &options, &comparison);

    let mut request = Request::default();
    request.method = Some("Keep".into());
    assert_eq!(program.profile(&options, &request).profile.retained.map(|alive| alive.bytes), Some(1024));
}

pub fn assert_profiles_agree(program: &Program, options: &Options, comparison: &Comparison) {
    for row in &comparison.benchmarks {
        let values: Vec<_> = row.parameters.iter().map(|it| format!("{} = {}", it.name, it.value)).collect();
        let mut request = Request::default();
        request.method = Some(format!("{}({})", row.method, values.join(", ")));
        assert_eq!(
            program.profile(options, &request).profile.total_bytes as f64,
            row.bytes,
            "{}",
            row.method
        );
    }
}
