//! Keeps a path from a root to every followed object, however many others lie on the way.
//!
//! Invariant: after an update, each such path exists in the heap, and a followed object that has none is garbage.
//!
//! To walk a large heap at every step would take minutes. So the paths are remembered as routes, and a step searches
//! only those and the small followed objects. The whole heap is searched when that loses an object that was alive.

mod route;
mod search;

use ilbox_heap::{Address, NoRoom};
use ilbox_vm::Inspector;
use rustc_hash::{FxHashMap, FxHashSet};

use super::records::{Effort, Keeper, KeeperChanges, Name};
use super::values::Reader;
use route::Route;
use search::{Extent, Search, Way, Ways};

#[derive(Default)]
pub(super) struct Paths {
    /// By the objects that they lead to. One is kept while a root holds its object too, as that seldom lasts.
    routes: FxHashMap<Address, Route>,
    /// The followed objects that a search of the whole heap has not reached.
    dead: FxHashSet<Address>,
    /// [`Inspector::revivals`] at the last update.
    revivals: u64,
    /// What the last update found, and what it made of that.
    ways: Ways,
    keepers: FxHashMap<Name, Keeper>,
    effort: Effort,
}

impl Paths {
    pub fn effort(&self) -> Effort {
        self.effort
    }

    /// For when a collection has moved objects.
    pub fn forget_addresses(&mut self) {
        (self.routes, self.dead, self.ways) = Default::default();
    }

    /// The object that a root holds, on the path to another.
    pub fn first_on_path_to(&self, name: Name) -> Name {
        std::iter::successors(Some(name), |name| self.keepers.get(name)?.holder).last().unwrap_or(name)
    }

    pub fn update(
        &mut self,
        reader: &mut Reader<'_, '_, '_>,
        followed: impl Iterator<Item = Address>,
        may_have_stored: bool,
    ) -> KeeperChanges {
        let (program, followed) = (&*reader.program, followed.collect());
        if may_have_stored {
            self.routes.retain(|&target, route| {
                self.effort.heap += route.skipped() as u64;
                route.skipped() == 0
                    || program.hold(route.holder).is_some_and(|it| route.leads(program, it, target))
            });
        }
        let Ok(ways) = self.find(program, &followed) else {
            reader.census.has_run_out = true;
            return Vec::new();
        };
        self.remember(&ways, followed);
        self.describe(reader, ways)
    }

    fn find(&mut self, program: &Inspector<'_, '_>, followed: &FxHashSet<Address>) -> Result<Ways, NoRoom> {
        let nearby = Search::run(program, followed, Extent::Routes(&self.routes), &mut self.effort)?;
        // A handle can give the program a dead object back, and with it all that this refers to, near or not.
        // A trusted program can also make a reference out of an address.
        let may_have_revived =
            std::mem::replace(&mut self.revivals, program.revivals()) != program.revivals();
        if may_have_revived || self.dead.iter().any(|object| nearby.contains_key(object)) {
            self.dead.clear();
        }
        self.dead.retain(|object| followed.contains(object));
        let sought: FxHashSet<_> = followed.difference(&self.dead).copied().collect();
        if sought.iter().all(|object| nearby.contains_key(object)) {
            return Ok(nearby);
        }
        let ways = Search::run(program, &sought, Extent::Heap, &mut self.effort)?;
        self.dead.extend(sought.into_iter().filter(|object| !ways.contains_key(object)));
        Ok(ways)
    }

    /// Takes in the routes that were found, and drops those that lead to no followed object.
    fn remember(&mut self, ways: &Ways, followed: FxHashSet<Address>) {
        let mut earlier = std::mem::take(&mut self.routes);
        for (&target, way) in ways {
            if let Way::Route(route) = way {
                earlier.insert(target, route.clone());
            }
        }
        for mut target in ways.keys().copied().chain(followed) {
            while let Some(route) = earlier.remove(&target) {
                let holder = route.holder;
                self.routes.insert(std::mem::replace(&mut target, holder), route);
            }
        }
    }

    /// Puts the ways into names and words, and gives what has changed.
    fn describe(&mut self, reader: &mut Reader<'_, '_, '_>, ways: Ways) -> KeeperChanges {
        let mut root_labels = root_labels(reader, &ways);
        let (mut earlier, mut changes) = (std::mem::take(&mut self.keepers), Vec::new());
        for (&address, way) in &ways {
            let Some(name) = reader.census.name_at(address) else { continue };
            let before = earlier.remove(&name);
            let keeper = match way {
                Way::Route(_) if self.ways.get(&address) == Some(way) => {
                    self.keepers.extend(before.map(|keeper| (name, keeper)));
                    continue;
                }
                Way::Route(route) => {
                    let holder = reader.program.object_containing(route.holder);
                    let label = holder.and_then(|it| reader.labels(it, [route.offset].into_iter()).pop());
                    let holder = reader.census.name_at(route.holder);
                    Keeper { holder, label: label.unwrap_or_default(), skipped: route.skipped() }
                }
                Way::Root(number) => {
                    Keeper { holder: None, label: root_labels.remove(number).unwrap_or_default(), skipped: 0 }
                }
                Way::Dependent(key) => {
                    let holder = key.and_then(|key| reader.census.name_at(key));
                    let label = if key.is_some() {
                        " (dependent handle)"
                    } else {
                        "a dependent handle of static data"
                    };
                    Keeper { holder, label: label.into(), skipped: 0 }
                }
            };
            changes.extend((before.as_ref() != Some(&keeper)).then(|| (name, Some(keeper.clone()))));
            self.keepers.insert(name, keeper);
        }
        changes.extend(earlier.into_keys().map(|name| (name, None)));
        changes.sort_unstable_by_key(|&(name, _)| name);
        self.ways = ways;
        changes
    }
}

/// Of the roots at which the ways start, by their numbers.
fn root_labels(reader: &mut Reader<'_, '_, '_>, ways: &Ways) -> FxHashMap<usize, String> {
    let (mut numbers, mut holders, mut number) = (Vec::new(), Vec::new(), 0);
    reader.program.for_each_root(|target, holder| {
        if ways.get(&target.address()) == Some(&Way::Root(number)) {
            numbers.push(number);
            holders.push(holder());
        }
        number += 1;
    });
    numbers.into_iter().zip(reader.root_labels(holders)).collect()
}
