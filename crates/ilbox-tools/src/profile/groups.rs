//! Sites added up by line or by method.

use std::cmp::Reverse;
use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::sites::add_alive;
use super::{Amount, Profile, Site};

/// What the rows of a profile's table are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Grouping {
    /// [`Profile::lines`], each with its types, and then the types.
    #[default]
    Line,
    /// [`Profile::methods`], each with its heaviest lines.
    Method,
    /// [`Profile::types`].
    Type,
    /// [`Profile::sites`], and then the types.
    Site,
    /// [`Profile::tree`], which needs [`Request::call_stacks`](super::Request::call_stacks).
    Tree,
}

/// All the sites of one line, or of one method.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Group<'a> {
    /// The most bytes first. There is always one, which has the name of the line or the method.
    pub sites: Vec<&'a Site>,
    /// How many objects.
    pub count: u64,
    /// Their sizes together, headers included.
    pub bytes: u64,
    /// As in [`Site::promoted_bytes`].
    pub promoted_bytes: u64,
    /// Its share of [`Profile::retained`].
    pub alive: Option<Amount>,
}

impl Profile {
    /// The sites by source line, the most bytes first. A method without lines counts as one line.
    pub fn lines(&self) -> Vec<Group<'_>> {
        by_line(&self.sites)
    }

    /// The sites by method, the most bytes first. Overloads are one method, as they have one name.
    pub fn methods(&self) -> Vec<Group<'_>> {
        grouped_by(&self.sites, |site| (&site.assembly, &site.method))
    }
}

pub(super) fn by_line<'a>(sites: impl IntoIterator<Item = &'a Site>) -> Vec<Group<'a>> {
    // A file may be known by its name alone, so the text tells two such files' lines apart.
    grouped_by(sites, |site| (&site.assembly, site.place.as_ref().ok_or(&site.method), &site.source_line))
}

/// The most bytes first. The sites of a group, and groups of equal bytes, stay in the order of `sites`.
pub(super) fn grouped_by<'a, Key: Eq + Hash>(
    sites: impl IntoIterator<Item = &'a Site>,
    key_of: impl Fn(&'a Site) -> Key,
) -> Vec<Group<'a>> {
    let (mut groups, mut places) = (Vec::new(), FxHashMap::default());
    for site in sites {
        let place = *places.entry(key_of(site)).or_insert(groups.len());
        if place == groups.len() {
            groups.push(Group { sites: Vec::new(), count: 0, bytes: 0, promoted_bytes: 0, alive: None });
        }
        let group = &mut groups[place];
        group.sites.push(site);
        group.count += site.count;
        group.bytes += site.bytes;
        group.promoted_bytes += site.promoted_bytes;
        add_alive(&mut group.alive, site.alive);
    }
    groups.sort_by_key(|group| Reverse(group.bytes));
    groups
}
