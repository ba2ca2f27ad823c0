//! What can be built, and what a build shows.

use std::fs;
use std::io::{ErrorKind, Write};
use std::net::TcpListener;
use std::process::Stdio;

use ilbox::{Options, Program};

use crate::workplace::{EXE, Workplace, assert_says, refused, succeeded};

const APP: &str = "\
int unused;
object boxed = 42;
Console.WriteLine($\"{boxed} {Console.ReadLine()}\");

public class Point { public static object BenchBox() => 1; }
";

#[test]
#[ignore = "needs .NET 10"]
fn every_command_takes_a_file_which_is_built_once_and_asks_no_feed() {
    let (place, feed) = (Workplace::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let address = feed.local_addr().unwrap();
    place.feeds(&format!(
        r#"<add key="a" value="http://{address}/index.json" allowInsecureConnections="true" />"#
    ));
    place.write("app.cs", APP);
    let before = place.contents();

    let started = [(); 2].map(|()| place.ilbox(&["run", "app.cs"]).stdin(Stdio::piped()).spawn().unwrap());
    started.iter().for_each(|run| run.stdin.as_ref().unwrap().write_all(b"typed\n").unwrap());
    for run in started {
        let (output, errors) = succeeded(run.wait_with_output().unwrap());
        assert_eq!(output, "42 typed\n");
        assert_eq!(
            errors,
            "note: app.cs is source, which implies --dotnet: it is trusted, as by `dotnet run`\n"
        );
    }
    for (command, words) in [
        ("run app.cs --clock virtual", "42"),
        ("dis app.cs", "box"),
        ("layout app.cs Point", "Point"),
        ("profile app.cs --top 1000", "app.cs:2"),
        ("bench app.cs --time 0.01", "BenchBox"),
        ("study app.cs --collector semispace --heap-limit 1M", "semispace"),
        ("trace app.cs --steps ..3", "object boxed = 42;"),
        ("explore app.cs -o -", "object boxed = 42;"),
    ] {
        assert_says(&place.prints(&command.split(' ').collect::<Vec<_>>()), words);
    }
    let (_, errors) = succeeded(place.ilbox(&["check", "app.cs"]).output().unwrap());
    assert_says(&errors, "app.cs(1,5): warning CS0168");
    assert_says(&place.refuses(&["run", "app.cs", "--json", "./app.cs"]), "it is the program itself");

    assert_eq!((place.sdk_starts(), place.contents()), (1, before));
    assert!(place.outside("home/.cache/ilbox").is_dir());
    feed.set_nonblocking(true).unwrap();
    assert_eq!(feed.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
}

#[test]
#[ignore = "needs .NET 10"]
fn errors_are_the_compilers_own_and_come_once() {
    let place = Workplace::new();
    place.project("app/app.csproj", EXE, "");
    place.write("app/Program.cs", "Missing();\nint number = \"text\";\n");
    let file = place.tree.join("app/Program.cs").display().to_string();
    assert_eq!(
        place.refuses(&["run", "app"]).lines().skip(1).collect::<Vec<_>>(),
        [
            "error: app did not build:",
            &format!("{file}(1,1): error CS0103: The name 'Missing' does not exist in the current context"),
            &format!("{file}(2,14): error CS0029: Cannot implicitly convert type 'string' to 'int'"),
        ]
    );

    place.write("directive.cs", "#:nonsense\n");
    assert_says(&place.refuses(&["run", "directive.cs"]), "nonsense");
    place.write("global.json", r#"{"sdk": {"version": "3.0.999", "rollForward": "disable"}}"#);
    assert_says(&refused(place.ilbox(&["run", "app"]).output().unwrap()), "Requested SDK version: 3.0.999");
}

#[test]
#[ignore = "needs .NET 10"]
fn packages_reach_a_class_library_and_a_file_without_an_entry_point() {
    let place = Workplace::new();
    place.project("packed/Packed.csproj", "", "");
    place.write("packed/Packed.cs", "public class Packed { public static object Make() => new byte[1000]; }");
    let mut pack = place.command(place.outside("dotnet/dotnet"));
    pack.args(["pack", "packed", "--disable-build-servers", "--output"]).arg(place.outside("feed"));
    pack.envs(
        ["DOTNET_CLI_TELEMETRY_OPTOUT", "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE"].map(|it| (it, "1")),
    );
    pack.env("DOTNET_GENERATE_ASPNET_CERTIFICATE", "0");
    succeeded(pack.env("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1").output().unwrap());
    place.feeds(r#"<add key="local" value="feed" />"#);

    let locked = "<RestorePackagesWithLockFile>true</RestorePackagesWithLockFile>";
    place.project("lib/Lib.csproj", locked, r#"<PackageReference Include="Packed" Version="1.0.0" />"#);
    let class = "public class Work { public static object BenchMake() => Packed.Make(); }";
    place.write("lib/Work.cs", class);
    place.write("work.cs", &format!("#:package Packed@1.0.0\n{class}"));
    let before = place.contents();
    for program in ["lib/Lib.csproj", "work.cs"] {
        let json = place.prints(&["bench", program, "--time", "0.01", "--json", "-"]);
        let json: serde_json::Value = serde_json::from_str(&json).unwrap();
        assert_eq!(json["benchmarks"][0]["bytes"].as_f64(), Some(1024.0), "{program}");
    }
    assert_eq!(place.contents(), before);
}

#[test]
#[ignore = "needs .NET 10"]
fn a_projects_own_settings_neither_write_in_its_tree_nor_hide_its_lines() {
    let place = Workplace::new();
    let settings = "<TargetFramework /><TargetFrameworks>net48; net10.0;net8.0</TargetFrameworks>
        <AssemblyName>Other.Name</AssemblyName><PublishAot>true</PublishAot><DebugType>none</DebugType>
        <OutputPath>out</OutputPath><DocumentationFile>doc.xml</DocumentationFile>
        <GeneratePackageOnBuild>true</GeneratePackageOnBuild><RuntimeIdentifier>win-x64</RuntimeIdentifier>";
    place.project(
        "app/Same.csproj",
        &format!("{EXE}{settings}"),
        r#"<ProjectReference Include="../lib/Same.csproj" />"#,
    );
    let many = "<TargetFramework /><TargetFrameworks>netstandard2.0;net10.0</TargetFrameworks>";
    place.project("lib/Same.csproj", &format!("{many}<IsAotCompatible>true</IsAotCompatible>"), "");
    let props = "<BaseIntermediateOutputPath>made/</BaseIntermediateOutputPath><DefineConstants>OURS</DefineConstants>";
    place.write(
        "Directory.Build.props",
        &format!("<Project><PropertyGroup>{props}</PropertyGroup></Project>"),
    );
    place.write("app/Program.cs", "#if OURS && RELEASE && NET10_0\nConsole.WriteLine(Lib.Box());\n#endif");
    place.write("lib/Lib.cs", "public class Lib { public static object Box() => 42; }");
    for stale in [
        "app/obj/Old.cs",
        "app/obj/project.assets.json",
        "app/out/Old.cs",
        "lib/bin/Old.cs",
        "lib/made/Old.cs",
    ] {
        place.write(stale, "stale");
    }
    let before = place.contents();
    let profile = place.prints(&["profile", "app", "--top", "1000"]);
    assert!(profile.starts_with("42\n"), "{profile}");
    assert_says(&profile, "Lib.cs:1");
    assert_says(&profile, "Program.cs:2");
    for source in ["lib/Lib.cs", "app/Same.csproj", "Directory.Build.props"] {
        assert_says(&place.refuses(&["profile", "app", "--json", source]), "the program is built from it");
    }
    assert_eq!(place.contents(), before);
}

#[test]
#[ignore = "needs .NET 10"]
fn the_library_builds_and_the_program_is_on_dotnet_whatever_the_options() {
    // The cache is chosen by the environment, which only a new process can safely be given.
    if std::env::var_os("IS_IN_WORKPLACE").is_none() {
        let place = Workplace::new();
        place.project("lib/Lib.vbproj", "", "");
        place.write("lib/Lib.vb", "Public Class Words\nPublic Const Name = \"in.txt\"\nEnd Class\n");
        let directives = "#:project lib\n#:property DefineConstants=SET\n";
        place.write(
            "app.cs",
            &format!("{directives}#if SET\nConsole.Write(File.ReadAllText(Lib.Words.Name));\n#endif"),
        );
        place.write("in.txt", "a real file");
        let mut again = place.command(std::env::current_exe().unwrap());
        again.args(["--ignored", "the_library_builds"]).env("IS_IN_WORKPLACE", "1");
        assert_says(&succeeded(again.env("ILBOX_CACHE", "../moved").output().unwrap()).0, "1 passed");
        assert!(place.outside("moved").is_dir() && !place.outside("home/.cache/ilbox").exists());
        return;
    }
    let program = Program::build("app.cs").unwrap();
    assert_eq!(program.run(&Options::default()).output, "a real file");
    assert_eq!(program.check(), Ok(()));
    assert!(program.built_from().contains(&fs::canonicalize("lib/Lib.vb").unwrap()));
}

#[test]
#[ignore = "needs .NET 10"]
fn a_runner_of_benchmarks_is_compared_by_them_and_names_those_that_lie_elsewhere() {
    let place = Workplace::new();
    place.project("lib/lib.csproj", "", "");
    place.write(
        "lib/Lib.cs",
        "public class BenchmarkAttribute : Attribute { }
        public class InLib { [Benchmark] public object Box() => 1; }
        namespace BenchmarkDotNet.Configs { public class ManualConfig { } }
        namespace BenchmarkDotNet.Running { public class Runner { public static void Run(object config) { } } }",
    );
    place.project("app/app.csproj", EXE, r#"<ProjectReference Include="../lib/lib.csproj" />"#);
    place.write(
        "app/App.cs",
        "BenchmarkDotNet.Running.Runner.Run(new Own());
        class Own : BenchmarkDotNet.Configs.ManualConfig { }
        public class InApp { [Benchmark] public object Make() => new int[2]; }",
    );
    let table = place.prints(&["bench", "app", "--time", "0"]);
    assert_says(&table, "Ignored: the config that the program makes.");
    assert_says(&table, "have benchmarks too, and must be given by themselves: lib.");
    assert_says(&place.prints(&["diff", "app", "app", "--json", "-"]), r#""kind": "bench""#);
}
