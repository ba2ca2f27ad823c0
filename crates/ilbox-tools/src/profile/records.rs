//! What a run allocated, where, and what kept it alive.

use super::{Call, HeapSnapshot, Lifetime, Lifetimes, Outcome, Pprof, Retention};
use crate::Collector;
use crate::spelling::Spelling;

/// Every allocation of one run. The same program, options and input give the same profile.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Profile {
    /// The one call that it is of, with its class and its values. It is `None` for a whole run, and if that call could
    /// not be started.
    pub method: Option<String>,
    /// Present with `method`. It is 1, unless calls differ: the counts are then those of so many together.
    pub calls: Option<u64>,
    /// How the run ended.
    pub outcome: Outcome,
    /// The status that `ilbox run` would exit with.
    pub exit_code: i32,
    /// Every object, boxes included.
    pub total_objects: u64,
    /// The allocator's own count, which the sites add up to.
    pub total_bytes: u64,
    /// The most bytes that were in use at once, garbage included.
    pub peak_bytes: u64,
    /// The bytes that moved up a generation. An object that reaches gen 2 counts twice.
    pub promoted_bytes: u64,
    /// What the roots reached at the end, which tables call *alive*. It is `None` if the run stopped where the roots
    /// are not known. For what holds it, see [`Self::retention`].
    pub retained: Option<Amount>,
    /// What collected the garbage.
    pub collector: Collector,
    /// `GC.CollectionCount` of each generation.
    pub collections: [u64; 3],
    /// The most bytes first.
    pub sites: Vec<Site>,
    /// The most bytes first.
    pub types: Vec<TypeTotal>,
    /// Empty unless call stacks were asked for.
    pub stacks: Vec<Stack>,
    /// The call stacks as a tree: each call is followed by those that it made, the most bytes first. It is empty
    /// unless call stacks were asked for.
    pub tree: Vec<Call>,
    /// Why a type's objects were alive, if that was asked.
    pub why: Option<Why>,
    /// How long objects lived, if that was asked.
    pub lifetimes: Option<Lifetimes>,
    /// What each type and root holds alive at the end, if that was asked. If it could not be found, the run has a note.
    pub retention: Option<Retention>,
    /// The heap at the end, if that was asked for. If it could not be made, the run has a note.
    pub heap_snapshot: Option<HeapSnapshot>,
    /// The call stacks with their lines, if they were asked for.
    pub pprof: Option<Pprof>,
    /// How the tables write names.
    pub(super) spelling: Spelling,
}

/// Some objects, and their sizes together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Amount {
    /// How many objects.
    pub count: u64,
    /// Headers included.
    pub bytes: u64,
}

/// One instruction of the program, and one type that it allocated, by itself or through the class library.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Site {
    /// As in `Program::Main`. It is the library's only if no method of the program was running.
    pub method: String,
    /// The assembly that has the method, if it has a name.
    pub assembly: Option<String>,
    /// The file and line, if they are known.
    pub place: Option<(String, u32)>,
    /// The text of that line, if it is at hand.
    pub source_line: Option<String>,
    /// The instruction's opcode.
    pub opcode: &'static str,
    /// The method that made the objects, if the instruction did not: the library's, or one that a compiler added.
    pub library_method: Option<String>,
    /// The method that the instruction names, if its call led to `library_method`.
    pub library_call: Option<String>,
    /// The ways from the instruction to `library_method`, the most bytes first. They are given where they lead
    /// through .NET's own library, or a dependency that has no source lines.
    pub library_paths: Vec<LibraryPath>,
    /// The built-in library's LINQ made the objects, so their bytes can differ from .NET's.
    pub in_linq: bool,
    /// As `Type.ToString()` gives it: `System.Int32`.
    pub type_name: String,
    /// The assembly that defines the type, or an array's elements. The built-in library has no name.
    pub type_assembly: Option<String>,
    /// How many objects.
    pub count: u64,
    /// Their sizes together, headers included.
    pub bytes: u64,
    /// The bytes that moved up a generation. An object that reaches gen 2 counts twice.
    pub promoted_bytes: u64,
    /// Its share of [`Profile::retained`].
    pub alive: Option<Amount>,
    /// Present with [`Profile::lifetimes`].
    pub lifetime: Option<Lifetime>,
    /// Present if the objects are boxes.
    pub boxing: Option<Boxing>,
    /// Why there are objects that no code asks for, such as an async method's state. The wording may change.
    pub explanation: Option<String>,
}

/// One chain of calls that a site's objects came through.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct LibraryPath {
    /// From the method that the site's instruction led to, to the one that allocated. In a long chain, `...`
    /// stands for those just before the last.
    pub calls: Vec<String>,
    /// The objects.
    pub amount: Amount,
}

/// What each box of a site is made of, and why there is one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Boxing {
    /// The size of the value.
    pub payload: u64,
    /// The header, the method-table pointer and the padding.
    pub overhead: u64,
    /// In plain words, for people: the wording may change.
    pub cause: String,
    /// The first of .NET's compilers that would not allocate it, where one is known not to.
    pub removed_by: Option<Tier>,
}

/// A stage of .NET's just-in-time compiler.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tier {
    /// Tier 0, which a method first runs as. What it removes, tier 1 removes too.
    Unoptimised,
    /// Tier 1, which a method reaches once it is hot.
    Optimised,
}

/// All the sites of one type together.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TypeTotal {
    /// As in [`Site::type_name`].
    pub type_name: String,
    /// As in [`Site::type_assembly`].
    pub type_assembly: Option<String>,
    /// Whether it is a value type, whose objects are boxes.
    pub is_box: bool,
    /// How many objects.
    pub count: u64,
    /// Their sizes together, headers included.
    pub bytes: u64,
    /// As in [`Site::promoted_bytes`].
    pub promoted_bytes: u64,
    /// Its share of [`Profile::retained`].
    pub alive: Option<Amount>,
}

/// What one chain of calls allocated of one type.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stack {
    /// Outermost first.
    pub methods: Vec<String>,
    /// As in [`Site::type_name`].
    pub type_name: String,
    /// The objects.
    pub amount: Amount,
}

/// What kept a type's objects alive, at the moment when they had the most bytes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Why {
    /// The name as it was asked for.
    pub asked: String,
    /// The types with that name that the program declares or the run used. If none, it may be mistyped.
    pub type_names: Vec<String>,
    /// If there is none, the allocated types with a name close to it.
    pub near_names: Vec<String>,
    /// The collection that had just ended, counting from 1, or `None` for the end of the run.
    pub after_collection: Option<u64>,
    /// The collections that were not looked at, to keep a long run with a large heap from crawling.
    pub collections_skipped: u64,
    /// The collections, and the end of the run, at which the system had too little memory left for a look.
    pub moments_without_room: u64,
    /// The type's objects that were alive.
    pub alive: Amount,
    /// Those, and all that the roots reached only through one of them. It is `None` if there were none, or if the
    /// system had too little memory to find it.
    pub retained: Option<Amount>,
    /// The paths that hold the most bytes, largest first. Each object counts once, for its shortest path.
    pub paths: Vec<RootPath>,
}

/// A way from a root to some objects.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct RootPath {
    /// The objects that are reached in this way.
    pub amount: Amount,
    /// The shortest path to the nearest of them, from the root.
    pub steps: Vec<Step>,
    /// The fields of a list or a tree that lead on to the others, such as `Node.Next`.
    pub repeating_fields: Vec<String>,
    /// How many more references lie before the farthest of them.
    pub further: u32,
}

/// One reference of a [`RootPath`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// What holds the reference: a root, a field as `.Next`, or an element as `[i]`.
    pub holder: String,
    /// The type of the object that it leads to.
    pub type_name: String,
    /// How many times in a row the step is taken.
    pub times: u32,
}

impl Amount {
    /// Counts in `count` more objects, of `bytes` in all.
    pub fn add(&mut self, count: u64, bytes: u64) {
        self.count += count;
        self.bytes += bytes;
    }
}

impl Profile {
    /// All the boxes together.
    pub fn boxes(&self) -> Amount {
        self.sum_of_boxes(|_| true)
    }

    /// The boxes that `tier` is the first to remove.
    pub fn boxes_removed_by(&self, tier: Tier) -> Amount {
        self.sum_of_boxes(|boxing| boxing.removed_by == Some(tier))
    }

    fn sum_of_boxes(&self, is_wanted: impl Fn(&Boxing) -> bool) -> Amount {
        let mut sum = Amount::default();
        for site in self.sites.iter().filter(|site| site.boxing.as_ref().is_some_and(&is_wanted)) {
            sum.add(site.count, site.bytes);
        }
        sum
    }
}
