//! When a program is built again.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use crate::workplace::{EXE, Workplace, succeeded};

/// It waits for its input to end, and only then needs its other assembly.
const WAITING: &str = "\
Console.WriteLine(\"started\");
Console.In.ReadToEnd();
Later();
static void Later() => Console.WriteLine(Lib.Word());
";

fn library(word: &str) -> String {
    format!("public class Lib {{ public static string Word() => \"{word}\"; }}")
}

fn start_waiting(place: &Workplace) -> Child {
    let mut run =
        place.ilbox(&["run", "app"]).stdin(Stdio::piped()).stderr(Stdio::inherit()).spawn().unwrap();
    let mut line = String::new();
    BufReader::new(run.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    assert_eq!(line, "started\n");
    run
}

#[test]
#[ignore = "needs .NET 10"]
fn what_matters_rebuilds_and_a_running_program_keeps_its_files() {
    let place = Workplace::new();
    let items = r#"<ProjectReference Include="../lib/lib.csproj" /><Compile Include="../linked/*.cs" />
        <EmbeddedResource Include="../table.bin" /><None Update="settings.json" CopyToOutputDirectory="Always" />
        <None Update="later.txt" CopyToOutputDirectory="Always" /><Using Include="A" Condition="Exists('../mark')" />"#;
    place.project("app/app.csproj", &format!("{EXE}<DefineConstants>$(Flavour)</DefineConstants>"), items);
    place.project("lib/lib.csproj", "", "");
    let imports =
        r#"<Import Project="eng/common.xml" /><Import Project="my.xml" Condition="Exists('my.xml')" />"#;
    place.write("Directory.Build.props", &format!("<Project>{imports}</Project>"));
    place.write("eng/common.xml", "<Project />");
    place.write("app/Program.cs", WAITING);
    place.write("lib/Lib.cs", &library("old"));
    for empty in ["app/Spare.cs", "app/settings.json", "linked/Linked.cs", "table.bin"] {
        place.write(empty, "");
    }
    // While it runs, the builds that are tried below cannot take its place in the cache.
    let waiting = start_waiting(&place);

    let rebuilds_with = |variable: &str| {
        let before = place.sdk_starts();
        place.ilbox(&["run", "app"]).env("BROKEN", "1").env(variable, "A").output().unwrap();
        place.sdk_starts() > before
    };
    let rebuilds = || rebuilds_with("UNUSED");
    for path in
        ["app/before.json", "app/.git/a.cs", "app/obj/A.cs", "lib/bin/A.cs", "linked/a.txt", "Beside.cs"]
    {
        place.write(path, "new");
        assert!(!rebuilds(), "{path}");
    }
    let edited = "app/Program.cs app/app.csproj app/settings.json lib/Lib.cs lib/lib.csproj linked/Linked.cs table.bin \
        Directory.Build.props eng/common.xml ../nuget.config";
    let added = "app/deep/New.cs app/New.resx lib/New.cs linked/New.cs my.xml Directory.Build.targets global.json \
        app/later.txt mark lib/Directory.Build.props ../dotnet/sdk/10.0.999/dotnet.dll";
    for name in edited.split(' ').chain(added.split(' ')) {
        let (path, old) = (place.tree.join(name), fs::read(place.tree.join(name)));
        place.write(name, "new");
        assert!(rebuilds(), "{name}");
        old.map_or_else(|_| fs::remove_file(&path), |old| fs::write(&path, old)).unwrap();
        assert!(!rebuilds(), "{name}");
    }
    assert!(rebuilds_with("Flavour") && rebuilds_with("CheckForOverflowUnderflow"));
    fs::remove_file(place.tree.join("app/Spare.cs")).unwrap();
    assert!(rebuilds());
    place.write("app/Spare.cs", "");

    let path = place.tree.join("lib/Lib.cs");
    let time = path.metadata().unwrap().modified().unwrap();
    place.write("lib/Lib.cs", &library("new"));
    File::open(path).unwrap().set_modified(time).unwrap();
    assert_eq!(place.prints(&["run", "app"]), "started\nnew\n");
    assert_eq!(succeeded(waiting.wait_with_output().unwrap()).0, "old\n");
}

#[test]
#[ignore = "needs .NET 10"]
fn a_build_that_outlives_ilbox_does_not_disturb_the_next_and_counts_repeat() {
    let place = Workplace::new();
    place.write("app.cs", "Console.WriteLine(AppContext.BaseDirectory.ToUpperInvariant().Length);");
    let (mut killed, began) = (place.ilbox(&["run", "app.cs"]).spawn().unwrap(), Instant::now());
    while place.sdk_starts() == 0 && began.elapsed() < Duration::from_secs(60) {
        std::thread::sleep(Duration::from_millis(10));
    }
    killed.kill().unwrap();
    killed.wait().unwrap();

    let counts = || succeeded(place.ilbox(&["run", "app.cs", "--stats"]).output().unwrap());
    let allocated = |(output, errors): (String, String)| {
        (output, errors.lines().find(|line| line.starts_with("allocated")).unwrap().to_owned())
    };
    let first = allocated(counts());
    fs::rename(place.outside("home/.cache"), place.outside("home/old")).unwrap();
    assert_eq!((allocated(counts()), place.sdk_starts()), (first, 3));
}

#[test]
#[ignore = "needs .NET 10"]
fn a_worker_gets_new_settings_and_its_benchmarks_find_them_where_benchmarkdotnet_would() {
    let place = Workplace::new();
    let settings = "<TargetFramework>net10.0</TargetFramework><OutputType>Library</OutputType>";
    let project = format!(
        r#"<Project Sdk="Microsoft.NET.Sdk.Worker"><PropertyGroup>{settings}</PropertyGroup></Project>"#
    );
    place.write("app/app.csproj", &project);
    place.write(
        "app/Reads.cs",
        r#"class BenchmarkAttribute : System.Attribute { }
        public class Reads { [Benchmark] public string Read() => System.IO.File.ReadAllText("appsettings.json"); }"#,
    );
    let status = || place.ilbox(&["bench", "app", "--time", "0"]).output().unwrap().status.code();
    assert_eq!(status(), Some(134));
    place.write("app/appsettings.json", "{}");
    assert_eq!(status(), Some(0));
}

#[test]
#[ignore = "needs .NET 10"]
fn an_edit_during_the_build_is_not_taken_for_built() {
    let place = Workplace::new();
    let edit = r#"<Target Name="Edit" AfterTargets="CoreCompile">
        <WriteLinesToFile File="app.cs" Lines="Console.Write(2)%3B" Overwrite="true" /></Target>"#;
    place.write("Directory.Build.targets", &format!("<Project>{edit}</Project>"));
    place.write("app.cs", "Console.Write(1);");
    assert_eq!(place.prints(&["run", "app.cs"]), "1");
    assert_eq!(place.prints(&["run", "app.cs"]), "2");
}
