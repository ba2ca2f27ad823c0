//! Programs in F# and Visual Basic. A comment in each marks a line that boxes, and names the type.

use super::*;

fn check(name: &str) {
    let (sdk, source) = (Sdk::new(), here("dotnet/languages").join(name));
    let assembly = sdk.compile(&[&source]);
    assert_prints_as_on_dotnet(&sdk, &assembly, false);

    let text = fs::read_to_string(source).unwrap();
    let mut marks =
        text.lines().zip(1..).filter_map(|(text, line)| Some((text.split_once(" boxes: ")?.1, line)));
    let (boxed, line) = marks.next().unwrap();
    let mut ilbox = Command::new(env!("CARGO_BIN_EXE_ilbox"));
    let profile =
        lines_of(ilbox.args(["profile", "--dotnet", "--by", "site", "--top", "10000"]).arg(assembly));
    let is_site = |lines: &[String]| {
        lines[0].ends_with(&format!("{boxed} (box)")) && lines[1].contains(&format!("{name}:{line} in "))
    };
    assert!(profile.windows(2).any(is_site), "{}", profile.join("\n"));
}

#[test]
#[ignore = "needs .NET 10"]
fn fsharp_runs_and_what_its_library_boxes_is_charged_to_the_caller() {
    check("shapes.fs");
}

#[test]
#[ignore = "needs .NET 10"]
fn visual_basic_runs_and_is_charged_by_line() {
    check("ledger.vb");
}
