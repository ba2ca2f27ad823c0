//! `--by`, and the spelling of names.

use super::*;

fn printed(command: Command) -> String {
    String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap()
}

#[test]
fn the_first_line_is_the_heaviest_though_no_site_of_it_is() {
    let profile = profile(&Program::open(CALLS).unwrap());
    let (site, line) = (&profile.sites[0], &profile.lines()[0]);
    assert_eq!((&*site.method, site.bytes), ("Large", 296));
    assert_eq!((&*line.sites[0].method, line.sites.len(), line.bytes), ("Leaf", 3, 2 * (64 + 64 + 24)));
}

#[test]
fn each_grouping_has_its_table() {
    let table = |by| {
        let report = printed(command(&[CALLS, "--by", by, "--top", "4"]));
        format!("--by {by}\n{}\n", &report[report.find("By ").unwrap()..])
    };
    let tables = ["line", "method", "type", "site", "tree"].map(table).concat();
    assert_data_eq!(tables, snapbox::file!["calls.stdout"].raw());
    assert_eq!(printed(command(&[CALLS])), printed(command(&[CALLS, "--by", "line"])));
}

#[test]
fn a_line_lists_its_boxes_however_small_and_counts_the_rest() {
    let arrays = ["int8", "int16", "int32", "int64", "float32", "float64"]
        .map(|ty| format!("ldc.i4 100 newarr {ty} pop"));
    let program = main_with(&format!("{} ldc.i4.1 box char pop", arrays.join(" ")));
    let table = printed(command(&["-"]).stdin(program));
    assert!(table.contains("    System.Char (box): 1 object, 24 bytes\n      2 bytes of payload"), "{table}");
    assert!(table.contains("    and 2 more, with 352 bytes: see --by site\n"), "{table}");
}

#[test]
fn a_deep_tree_reaches_what_allocates_and_says_where_it_is_cut() {
    let link = |n: usize| format!(".method static void M{n}() {{ call void M{}() ret }}\n", n + 1);
    let chain: String = (0..200).map(link).collect();
    let end = ".method static void M200() { ldc.i4.1 box int32 pop ret }";
    let program = format!("{chain}{end}{}", main_with("call void M0()"));
    let table = printed(command(&["-", "--by", "tree", "--top", "1"]).stdin(program));
    assert!(table.contains("[129] M200\n") && table.contains("only the innermost 128 callers"), "{table}");
    assert!(table.lines().all(|line| line.len() <= 100), "{table}");
}

#[test]
fn says_when_there_are_too_many_stacks_to_keep() {
    // Each level is entered by one of two methods, so the stacks double with each.
    let level = |n: usize| {
        let body = format!("ldc.i4.1 box int32 pop call void A{0}() call void B{0}() ret", n + 1);
        format!(".method static void A{n}() {{ {body} }} .method static void B{n}() {{ {body} }}\n")
    };
    let last = ".method static void A19() { ret } .method static void B19() { ret }";
    let program = format!("{}{last}{}", (0..19).map(level).collect::<String>(), main_with("call void A0()"));
    let run = command(&["-", "--by", "tree"]).stdin(program).assert().success();
    let said = String::from_utf8_lossy(&run.get_output().stderr);
    assert!(said.contains("too many call stacks to keep"), "{said}");
}

#[test]
fn the_tables_of_a_csharp_program_spell_as_it_does_and_its_data_does_not() {
    let mut request = Request::default();
    (request.call_stacks, request.retention, request.lifetimes) = (true, true, true);
    let profile = Program::open(CSHARP).unwrap().profile(&Options::default(), &request).profile;
    for grouping in [Grouping::Line, Grouping::Method, Grouping::Type, Grouping::Site, Grouping::Tree] {
        let table = profile.table_by(grouping, usize::MAX);
        assert!(
            table.contains("int (box)") && !table.contains("::") && !table.contains("System.Int32"),
            "{table}"
        );
    }
    for data in [profile.json(), profile.folded()] {
        assert!(data.contains("Program::<Main>$") && data.contains("System.Int32"), "{data}");
    }
}
