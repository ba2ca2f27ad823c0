//! `--heap-snapshot`, read by the description in the file's own header, as DevTools reads it.

use std::collections::BTreeSet;

use super::*;

#[derive(Debug)]
struct Node {
    kind: String,
    name: String,
    id: u64,
    bytes: u64,
    /// The name of each, and the place of its target.
    edges: Vec<(String, usize)>,
}

fn decode(file: &[u8]) -> Vec<Node> {
    let file: Value = serde_json::from_slice(file).unwrap();
    let (header, meta) = (&file["snapshot"], &file["snapshot"]["meta"]);
    let fields = |of: &str| meta[format!("{of}_fields")].as_array().unwrap();
    let rows = |of: &str| {
        let rows = file[format!("{of}s")].as_array().unwrap().chunks(fields(of).len());
        assert_eq!(header[format!("{of}_count")], rows.len());
        rows
    };
    let number = |of: &str, row: &[Value], field: &str| {
        row[fields(of).iter().position(|it| it == field).unwrap()].as_u64().unwrap() as usize
    };
    let kind =
        |of: &str, row: &[Value]| meta[format!("{of}_types")][0][number(of, row, "type")].as_str().unwrap();
    let string = |index: usize| file["strings"][index].as_str().unwrap().to_owned();
    let mut edges = rows("edge").map(|row| {
        let (name, target) = (number("edge", row, "name_or_index"), number("edge", row, "to_node"));
        let name = if kind("edge", row) == "element" { format!("[{name}]") } else { string(name) };
        (name, target / fields("node").len())
    });
    let node = |row| Node {
        kind: kind("node", row).into(),
        name: string(number("node", row, "name")),
        id: number("node", row, "id") as u64,
        bytes: number("node", row, "self_size") as u64,
        edges: edges.by_ref().take(number("node", row, "edge_count")).collect(),
    };
    let nodes: Vec<_> = rows("node").map(node).collect();
    assert_eq!(edges.next(), None);
    assert_eq!(nodes.iter().map(|node| node.id).collect::<BTreeSet<_>>().len(), nodes.len());
    nodes
}

fn written(command: Command) -> Vec<u8> {
    command.args(["--heap-snapshot", "-"]).assert().success().get_output().stdout.clone()
}

/// The node that some edges lead to from a root.
fn follow<'a>(nodes: &'a [Node], root: &str, edges: &[&str]) -> &'a Node {
    let start = nodes[0].edges.iter().map(|&(_, root)| &nodes[root]).find(|node| node.name == root).unwrap();
    edges.iter().fold(start, |node, name| &nodes[node.edges.iter().find(|edge| edge.0 == *name).unwrap().1])
}

#[test]
fn has_every_live_object_behind_named_roots_and_edges() {
    let nodes = decode(&written(command(&[HOLDERS])));
    let alive = profile(&Program::open(HOLDERS).unwrap()).retained.unwrap();
    let sizes = || nodes.iter().map(|node| node.bytes).filter(|&bytes| bytes > 0);
    assert_eq!((sizes().count() as u64, sizes().sum()), (alive.count, alive.bytes));
    for (root, edges, expected) in [
        ("a GC handle", &[][..], ("synthetic", "a GC handle", 0)),
        ("static Roots::views", &["[0]", "next", "next", "pixels"], ("object", "System.Byte[]", 1024)),
        ("`inside` in Main", &["[0]"], ("object", "System.Int32[]", 424)),
        ("static Roots::entries", &["[0]", "[2].key"], ("string", "a literal", 0)),
        ("static Roots::entries", &["[0]", "[2].item"], ("string", "\"made\"\n</ü>", 48)),
    ] {
        let node = follow(&nodes, root, edges);
        assert_eq!((&*node.kind, &*node.name, node.bytes), expected);
    }
}

#[test]
fn is_the_same_wherever_the_objects_lie() {
    let moved = written(command(&[HOLDERS, "--collector", "semispace", "--gc-stress"]));
    assert_eq!(String::from_utf8(written(command(&[HOLDERS]))), String::from_utf8(moved));
}

#[test]
fn only_what_has_changed_between_two_runs_has_new_ids() {
    let boxes_kept = |preamble: &str, count: usize| {
        let store = |index| format!("ldloc all ldc.i4 {index} ldc.i4.1 box int32 stelem.ref\n");
        let stores: String = (0..count).map(store).collect();
        let body =
            format!(".locals (object first, object[] all) {preamble} ldc.i4 {count} newarr object stloc all");
        let nodes = decode(&written(command(&["-"]).stdin(main_with(&format!("{body} {stores}")))));
        assert_eq!(follow(&nodes, "`all` in Main", &["[0]", "[4]"]).name, "System.Int32");
        nodes
            .into_iter()
            .filter(|node| node.bytes > 0)
            .map(|node| (node.name, node.id))
            .collect::<BTreeSet<_>>()
    };
    let (old, new) = (boxes_kept("", 5), boxes_kept("\n\nldc.i8 1 box int64 stloc first\n", 7));
    let only_in = |one: &BTreeSet<(String, u64)>, other| {
        one.difference(other).map(|it| it.0.clone()).collect::<Vec<_>>()
    };
    assert_eq!(only_in(&old, &new), ["System.Object[]"]);
    assert_eq!(only_in(&new, &old), ["System.Int32", "System.Int32", "System.Int64", "System.Object[]"]);
}

#[test]
fn marks_a_string_that_is_cut_short_and_mends_half_a_surrogate_pair() {
    let body = ".locals (string text) ldc.i4 0xD800 ldc.i4 2000 newobj instance void string::.ctor(char, int32) stloc text";
    let nodes = decode(&written(command(&["-"]).stdin(main_with(body))));
    assert_eq!(follow(&nodes, "`text` in Main", &["[0]"]).name, "\u{FFFD}".repeat(1024) + "…");
}

#[test]
fn leaves_an_earlier_file_if_the_roots_are_not_known() {
    let folder = tempfile::TempDir::new().unwrap();
    let path = folder.path().join("app.heapsnapshot");
    std::fs::write(&path, "earlier").unwrap();
    let stopped = command(&["-", "--max-steps", "99", "--heap-snapshot"]).arg(&path);
    let stopped = stopped.stdin(main_with("spin: br spin")).assert().code(134);
    let said = String::from_utf8_lossy(&stopped.get_output().stderr);
    assert!(said.contains("lacks a snapshot of the heap") && said.contains("cannot write"), "{said}");
    assert_eq!(std::fs::read_to_string(path).unwrap(), "earlier");
}
