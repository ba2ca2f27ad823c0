//! Makes the records of the collections that have just ended. One allocation can cause two, with no pause between.

use ilbox_heap::{Address, CARD_SIZE, Space, Word};

use super::census::{Census, Passage, Report};
use super::follow::Follower;
use super::paths::Paths;
use super::records::{Card, Collected, Fate, Roots};
use super::values::Reader;

pub(super) fn just_ended(
    reader: &mut Reader<'_, '_, '_>,
    follower: &mut Follower,
    paths: Option<&mut Paths>,
) -> Vec<Collected> {
    let reports = std::mem::take(&mut reader.census.reports);
    let roots_now = reader.roots();
    let mut collections = Vec::new();
    for (index, report) in reports.iter().enumerate() {
        let fates = report.passages.iter().map(|it| fate(it, follower.pass(reader.census, it))).collect();
        collections.push(Collected {
            totals: report.totals.clone(),
            roots: roots_before(&reports[index..], &roots_now),
            roots_after: roots_before(&reports[index + 1..], &roots_now),
            queued: report.queued.clone(),
            queued_count: report.queued_count,
            keepers: Vec::new(),
            cards: cards(reader, report),
            fates,
            survivors: report.survivors,
            dead: report.dead,
            moved: report.moved,
            clearing: report.clearing,
        });
    }
    if let Some(paths) = paths.filter(|_| !collections.is_empty()) {
        paths.forget_addresses();
        for (name, keeper) in paths.update(reader, follower.mortals(), true) {
            // What hangs from the finalizer queue has no path until the collection that put it there.
            let first = paths.first_on_path_to(name);
            let cause = collections.iter().position(|it| it.queued.contains(&first));
            collections[cause.unwrap_or(0)].keepers.push((name, keeper));
        }
    }
    collections
}

/// A collection changes the roots only by adding to the finalizer queue, and what it adds had no other root.
fn roots_before(reports: &[Report], now: &Roots) -> Roots {
    let mut roots = now.clone();
    for report in reports {
        roots.listed.retain(|root| !report.queued.contains(&root.target));
        roots.count = roots.count.saturating_sub(report.queued_count);
    }
    roots
}

fn fate(passage: &Passage, kind: String) -> Fate {
    Fate {
        name: passage.name,
        kind,
        size: passage.was.size,
        from: passage.was.space,
        to: passage.now.map(|(_, space)| space),
        has_moved: passage.now.is_some_and(|(address, _)| address != passage.was.object.address()),
        from_offset: passage.was.offset,
        to_offset: passage.now_at,
    }
}

/// What each card gave the collection: the references from older objects to those that survived it.
fn cards(reader: &mut Reader<'_, '_, '_>, report: &Report) -> Vec<Card> {
    let number = report.totals.number;
    let card = |&(start, space): &(Address, Space)| {
        let words = (0..CARD_SIZE).step_by(Word::BYTES).map(|offset| start + offset);
        let mut holders: Vec<_> =
            words.filter_map(|word| reader.program.object_containing(word + 1)).collect();
        holders.dedup();
        let mut references = Vec::new();
        for holder in holders {
            let identity = reader.census.identify(holder);
            if identity.last_survived < number {
                let offset_of = |address: Address| address.max(holder.address) - holder.address;
                let offsets = offset_of(start)..offset_of(start + CARD_SIZE);
                let has_survived =
                    |census: &mut Census, target| census.identify(target).last_survived >= number;
                let links = reader.links_to(holder, offsets, has_survived);
                references.extend(links.into_iter().map(|link| (identity.name, link)));
            }
        }
        Card { space, references }
    };
    report.cards.iter().map(card).collect()
}
