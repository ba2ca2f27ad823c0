//! Compares two profiles by line.
//!
//! A profile has only the lines that allocated, and their numbers shift with every edit above them. So `gather.rs`
//! describes each line by what lasts: its method, its text and its types. `pairing.rs` finds the lines that have
//! stayed or moved, and `edits.rs` those that were rewritten.

mod edits;
mod gather;
mod pairing;

use std::collections::BTreeMap;

use super::record::Run;
use super::records::{Place, Subject, TypeChange};
use super::{Change, Counts, Diff, Kind, Status};
use crate::spelling::{Names, Spelling};
use gather::Line;

pub(super) fn compare(old: &Run, new: &Run) -> Diff {
    let sites = || old.sites.iter().chain(&new.sites);
    let spelling = Spelling::of_files(sites().filter_map(|site| site.file.as_deref()));
    let (sides, mut notes) = gather::lines([old, new]);
    if [old, new].iter().any(|run| run.calls.is_some_and(|calls| calls.get() > 1)) {
        notes.push("The calls do not all allocate the same, so the counts are means for one call.".into());
    }
    let counts = |line: Option<&Line>| line.map(|it| it.counts).unwrap_or_default();
    let mut pairs = pairing::pairs(&sides, spelling);
    pairs.retain(|&[old, new]| counts(old) != counts(new));
    let unchanged = sides[1].len() - pairs.iter().filter(|[_, new]| new.is_some()).count();

    // The compiler's numbers differ between the sides, so only those of one side can be told apart.
    let shown = pairs.iter().filter_map(|&[old, new]| new.or(old));
    let types = shown.flat_map(|line| line.types.values().map(|it| it.name));
    let names = spelling.among(types.filter(|name| !name.contains('<')), []);
    let changes = pairs.into_iter().filter_map(|pair| change(pair, &names)).collect();
    let (old, new) = (old.total(), new.total());
    Diff { kind: Kind::Profile, old, new, changes, unchanged, notes, names: Default::default() }
}

fn change([old, new]: [Option<&Line>; 2], names: &Names) -> Option<Change> {
    let line = new.or(old)?;
    let method = names.method_name(&line.shown_method);
    let place = |line: &Line| Place {
        method: line.shown_method.clone(),
        file: line.place.map(|it| it.0.to_owned()),
        line: line.place.map(|it| it.1),
        source: line.source.map(str::to_owned),
    };
    Some(Change {
        status: Status::of(old.is_some(), new.is_some()),
        name: line.place.map_or(method.clone(), |(file, number)| format!("{file}:{number} in {method}")),
        old: old.map(|it| it.counts),
        new: new.map(|it| it.counts),
        subject: Subject::Line {
            old_place: old.map(place),
            new_place: new.map(place),
            types: types(old, new, names),
        },
    })
}

fn types(old: Option<&Line>, new: Option<&Line>, names: &Names) -> Vec<TypeChange> {
    let mut changes = BTreeMap::new();
    for (key, it) in old.iter().flat_map(|line| &line.types) {
        changes.insert(key, (it.name, Counts::default() - it.counts));
    }
    for (key, it) in new.iter().flat_map(|line| &line.types) {
        let before = changes.get(key).map_or(Counts::default(), |it| it.1);
        changes.insert(key, (it.name, before + it.counts));
    }
    let changed = changes.into_values().filter(|&(_, change)| change != Counts::default());
    let named = |(name, change): (&str, Counts)| {
        let mark = if change.boxes == 0.0 { "" } else { " (box)" };
        TypeChange { name: name.to_owned(), spelt: names.type_name(name) + mark, change }
    };
    let mut changes: Vec<_> = changed.map(named).collect();
    changes.sort_by(|a, b| b.change.bytes.abs().total_cmp(&a.change.bytes.abs()));
    changes
}
