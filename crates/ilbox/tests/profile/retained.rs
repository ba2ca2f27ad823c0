//! `--retained`

use super::*;

fn retention_of(program: &Program, options: &Options) -> Retention {
    let mut request = Request::default();
    request.retention = true;
    program.profile(options, &request).profile.retention.unwrap()
}

#[test]
fn shows_what_each_type_and_root_holds() {
    let printed = command(&[HOLDERS, "--retained", "--why", "View", "--top", "6"]).assert().success();
    printed.stdout_eq(snapbox::file!["holders.stdout"].raw());
}

#[test]
fn a_type_counts_nested_objects_once_and_a_weak_reference_holds_nothing() {
    let types = retention_of(&Program::open(HOLDERS).unwrap(), &Options::default()).types;
    let of = |name: &str| {
        types.iter().find(|ty| ty.type_name == name).map(|ty| (ty.alive.bytes, ty.retained.bytes))
    };
    assert_eq!(of("View"), Some((3 * 32, 3 * (32 + 1024))));
    assert_eq!(of("System.WeakReference"), Some((24, 24)));
    assert_eq!(of("System.Double[]"), None);
}

#[test]
fn every_collector_leaves_the_same_holders() {
    let program = Program::open(HOLDERS).unwrap();
    let expected = retention_of(&program, &Options::default());
    for &collector in ilbox::Collector::BUILT_IN {
        let mut options = Options::default();
        (options.collector, options.gc_stress) = (collector, true);
        assert_eq!(retention_of(&program, &options), expected, "{collector:?}");
    }
}

#[test]
fn json_has_keys_of_its_own_for_dominators() {
    let json = json_of(command(&[HOLDERS, "--retained", "--why", "View", "--json", "-"]), 0);
    let Value::Object(found) = &json["dominators"] else { panic!("{json}") };
    let views = json!({
        "type": "View", "type_assembly": null,
        "alive_count": 3, "alive_bytes": 96, "dominated_count": 6, "dominated_bytes": 3168,
    });
    let root = json!({ "root": "static Roots::views", "dominated_count": 6, "dominated_bytes": 3168 });
    let roots = ["static Roots::common", "`common` in Main"];
    assert_eq!((&found["types"][0], &found["roots"][0]), (&views, &root));
    assert_eq!(
        found["shared"],
        json!([{ "roots": roots, "has_more_roots": false, "count": 1, "bytes": 824 }])
    );
    assert_eq!((&json["why"]["bytes"], &json["why"]["dominated_bytes"]), (&json!(96), &json!(3168)));
}

#[test]
fn why_gives_what_was_retained_at_its_own_moment() {
    let why = why(RETENTION, "Node").why.unwrap();
    assert_eq!(why.after_collection, Some(2));
    assert_eq!(why.retained.map(|it| (it.count, it.bytes)), Some((111, 110 * 32 + 24)));
}

#[test]
fn says_so_when_the_roots_are_not_known() {
    let stopped = command(&["-", "--retained", "--max-steps", "99"]).stdin(main_with("spin: br spin"));
    let said = String::from_utf8(stopped.assert().code(134).get_output().stderr.clone()).unwrap();
    assert!(said.contains("roots are not known, so the profile lacks what is retained"), "{said}");
}
