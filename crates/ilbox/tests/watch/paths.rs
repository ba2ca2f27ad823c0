//! The paths that a page has from the roots to its objects.

use std::collections::BTreeSet;

use ilbox::Collector;

use super::*;

const COLLECTORS: [&str; 5] = ["generational", "semispace", "mark-sweep", "mark-compact", "immix"];

/// What a page knows at one moment.
#[derive(Default)]
struct Known<'a> {
    /// All but the static ones.
    drawn: BTreeMap<&'a str, &'a Value>,
    keepers: BTreeMap<&'a str, &'a Value>,
}

impl<'a> Known<'a> {
    fn apply(&mut self, recording: &'a Value, event: &'a Value) {
        if let Some(object) = event["object"].as_u64().map(|index| &recording["objects"][index as usize]) {
            self.drawn.extend((object["space"] != 4).then(|| (text(&object["name"]), object)));
        }
        if event["is"] == "forgotten" {
            self.drawn.remove(text(&event["name"]));
        }
        for fate in event["fates"].as_array().into_iter().flatten().filter(|fate| fate[1].is_null()) {
            self.drawn.remove(text(&fate[0]));
        }
        for index in event["keepers"].as_array().into_iter().flatten() {
            let keeper = &recording["keepers"][index.as_u64().unwrap() as usize];
            match keeper[2].is_null() {
                true => self.keepers.remove(text(&keeper[0])),
                false => self.keepers.insert(text(&keeper[0]), keeper),
            };
        }
    }

    /// The root of an object's path, and how many references that has.
    fn path(&self, name: &str) -> Option<(&'a str, u64)> {
        let (mut keeper, mut length) = (*self.keepers.get(name)?, 0);
        while let Some(holder) = keeper[1].as_str() {
            length += 1 + keeper[3].as_u64().unwrap();
            keeper = self.keepers[holder];
        }
        Some((text(&keeper[2]), length))
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn recorded(name: &str, arguments: &[&str], collector: &str, window: Window) -> Value {
    let mut options = Options::default();
    options.arguments = arguments.iter().map(|&argument| argument.into()).collect();
    options.collector = Collector::named(collector).unwrap();
    recording(&page(&Program::open(here(name)).unwrap(), &options, window).html)
}

/// Where every object is drawn, the paths can be checked against the references that the page shows.
#[test]
fn in_a_lesson_the_paths_lead_to_just_what_the_roots_reach() {
    let mut checked = 0;
    for lesson in every_lesson() {
        let program = Program::open(&lesson).unwrap();
        let recording = recording(&page(&program, &Options::default(), Window::Steps(1..=150)).html);
        let mut known = Known::default();
        for step in rows(&recording["steps"]) {
            rows(&step["events"]).iter().for_each(|event| known.apply(&recording, event));
            let roots = rows(&recording["roots"][step["roots"].as_u64().unwrap() as usize]);
            let mut pending: Vec<_> = roots.iter().map(|root| text(&root["target"])).collect();
            let mut reached = BTreeSet::new();
            while let Some(name) = pending.pop() {
                if let Some(object) = known.drawn.get(name).filter(|_| reached.insert(name)) {
                    pending.extend(rows(&object["links"]).iter().map(|link| text(&link[1])));
                }
            }
            let place = format!("{}, step {}", lesson.display(), step["number"]);
            assert_eq!(known.keepers.keys().copied().collect::<BTreeSet<_>>(), reached, "{place}");
            for (name, keeper) in &known.keepers {
                let exists = match keeper[1].as_str() {
                    Some(holder) => rows(&known.drawn[holder]["links"]).contains(&json!([keeper[2], name])),
                    None => roots.contains(&json!({ "label": keeper[2], "target": name })),
                };
                assert!(exists, "{place}: {keeper}");
                checked += 1;
            }
        }
    }
    assert!(checked > 1000);
}

/// The collector is the judge: a full collection frees just the objects that have no path.
#[test]
fn in_a_large_heap_an_object_has_a_path_unless_it_is_garbage() {
    for (seed, collector) in COLLECTORS.into_iter().enumerate() {
        let watch = Window::Method("Watch".into());
        let recording = recorded("compiled/tangle.dll", &[&seed.to_string()], collector, watch);
        let (mut known, mut judged) = (Known::default(), [0, 0]);
        for event in events(&recording) {
            for fate in event["fates"].as_array().into_iter().flatten() {
                let lives = !fate[1].is_null();
                assert_eq!(known.path(text(&fate[0])).is_some(), lives, "{collector}: {fate}");
                judged[usize::from(lives)] += 1;
            }
            known.apply(&recording, event);
        }
        assert!(judged[0] > 10 && judged[1] > 500, "{collector}: {judged:?}");
    }
}

/// A replay that opens at a step has no paths to remember, so it searches for them all.
#[test]
fn remembered_paths_are_those_that_a_fresh_search_finds() {
    let open = |window| recorded("compiled/tangle.dll", &["7"], "generational", window);
    let whole = open(Window::Method("Watch".into()));
    let (mut known, mut compared) = (Known::default(), 0);
    for step in rows(&whole["steps"]) {
        rows(&step["events"]).iter().for_each(|event| known.apply(&whole, event));
        // Between two changes, only the statics hold anything.
        let place = step["place"].as_u64().map_or(&Value::Null, |index| &whole["places"][index as usize]);
        if place["method"] != "Program::Change" || place["instruction"] != "ret" {
            continue;
        }
        let next = step["number"].as_u64().unwrap() + 1;
        let (opened, mut fresh) = (open(Window::Steps(next..=next)), Known::default());
        rows(&opened["steps"][0]["events"]).iter().for_each(|event| fresh.apply(&opened, event));
        for name in fresh.drawn.keys().filter(|name| known.drawn.contains_key(*name)) {
            assert_eq!(known.path(name), fresh.path(name), "{name} before step {next}");
            compared += 1;
        }
    }
    let skipping = rows(&whole["keepers"]).iter().filter(|keeper| keeper[3].as_u64() > Some(0)).count();
    assert!(compared > 5000 && skipping > 20, "{compared}, {skipping}");
}

#[test]
fn what_a_weak_reference_gives_back_has_paths_again() {
    for collector in COLLECTORS {
        let recording = recorded("revived.il", &[], collector, Window::Method("Revive".into()));
        let (mut known, mut paths) = (Known::default(), Vec::new());
        for step in rows(&recording["steps"]) {
            rows(&step["events"]).iter().for_each(|event| known.apply(&recording, event));
            assert!(known.drawn.contains_key("#3001"), "{collector}");
            paths.push(known.path("#3001"));
        }
        assert_eq!((paths[0], paths[paths.len() - 1]), (None, Some(("static back", 1))), "{collector}");
    }
}

#[test]
fn a_page_with_paths_is_the_same_on_every_run() {
    let flags = ["-o", "-", "--method", "Watch", "--", "3"];
    let [first, second] =
        [(); 2].map(|()| ilbox("explore", &here("compiled/tangle.dll")).args(flags).output().unwrap());
    assert!(first.status.success() && first.stdout == second.stdout);
}
