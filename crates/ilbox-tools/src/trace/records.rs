//! What a recording is made of.
//!
//! No record holds an address. An object goes by a [`Name`], and a word that holds an address is given as
//! what it leads to, so the records are the same on every run.

use std::collections::BTreeMap;
use std::fmt;

use ilbox_heap::Space;
use ilbox_vm::ThreadName;
use serde::{Serialize, Serializer};

use crate::Collection;

/// The most references that are listed for one object.
pub const MAX_LINKS: usize = 300;
/// The most roots that are listed at once.
pub const MAX_ROOTS: usize = 200;

/// What an object is called for as long as it lives, wherever it moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name {
    pub series: Series,
    /// Counts from 1.
    pub number: u64,
}

/// Objects are counted apart by where they are born.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Series {
    /// `#1` is the first small object that was born.
    Small,
    /// `#L1` is the first large object.
    Large,
    /// `#S1` is the first literal or other static object that was seen.
    Static,
}

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "#{}{}", ["", "L", "S"][self.series as usize], self.number)
    }
}

impl Serialize for Name {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// One IL instruction.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct InstructionRecord {
    /// The method that holds it.
    pub method: String,
    /// As IL.
    #[serde(rename = "instruction")]
    pub text: String,
    /// `line 7`, or `App.cs:7` for a compiled assembly. The class library has none.
    pub line_name: Option<String>,
    /// The line that it was compiled from.
    pub compiled_from: Option<String>,
    /// The number of the listing that shows it, and its index among that listing's lines.
    pub listed_at: Option<(usize, usize)>,
}

/// A file, or the instructions of one method.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Listing {
    /// The name of the file or the method.
    pub title: String,
    pub is_file: bool,
    pub lines: Vec<String>,
    /// What its lines allocated in the whole run, by their index.
    pub allocations: BTreeMap<usize, Tally>,
}

/// A value as it reads: `42`, `#1`, `{X = 1, Name = #2}`, `&total`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Value {
    pub text: String,
    /// The objects that it refers to, or points into.
    pub targets: Vec<Name>,
}

impl Value {
    /// A value that leads to no object.
    pub fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), targets: Vec::new() }
    }
}

/// An argument, a local, or a value on the evaluation stack.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Variable {
    /// It is empty on the evaluation stack.
    pub name: String,
    /// Its type, in short.
    pub type_name: String,
    pub value: Value,
}

/// One method that is running.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FrameRecord {
    /// The instruction that it is at.
    pub instruction: InstructionRecord,
    /// Whether it is library code that is being stepped over. Its variables are then left out.
    pub is_hidden: bool,
    /// With `this` first.
    pub arguments: Vec<Variable>,
    /// In slot order.
    pub locals: Vec<Variable>,
    /// Bottom first. Only the innermost frame has one.
    pub stack: Vec<Variable>,
    pub left_out: LeftOut,
}

/// How many of a frame's values there was no room for: its last variables, and the bottom of its stack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct LeftOut {
    pub arguments: usize,
    pub locals: usize,
    pub stack: usize,
}

/// What a stretch of an object's bytes is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// The header, the method table, a length or a terminator.
    Runtime,
    /// A field or an element.
    Data,
    /// Bytes that hold nothing.
    Padding,
    /// Bytes that there was no room to show.
    Omitted,
}

/// A stretch of the bytes of an object or a [`Picture`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Cell {
    /// From the object's address, so the header is at −8, or from a picture's first byte.
    pub offset: i64,
    /// In bytes.
    pub size: usize,
    pub role: Role,
    /// `header`, `Origin.X`, `[3]`.
    pub label: String,
    /// In hexadecimal, unless they hold an address.
    pub bytes: Option<String>,
    /// What they mean. It may be empty.
    pub value: Value,
}

/// Bytes that lie outside the collected heap: a variable, a stack block, a global block or a descriptor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub subject: Subject,
    /// What it is, how large, and where.
    pub title: String,
    /// All of its bytes, in order.
    pub cells: Vec<Cell>,
}

/// What a [`Picture`] is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Argument,
    /// That of a `__block` variable is its whole cell.
    Local,
    /// A literal, or its descriptor.
    Block,
}

/// An object at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Object {
    pub name: Name,
    /// What it is, in short: `boxed int32`, `object[4]`.
    pub kind: String,
    /// What it holds, if a few words can say: `42`, `"text"`.
    pub summary: String,
    /// In bytes, header included.
    pub size: usize,
    pub space: Space,
    /// Where it starts, if it lies in a flat space.
    pub offset: Option<u64>,
    /// It is new, and lies below an object that the last collection kept.
    pub fills_hole: bool,
    /// How many collections of its own generation it has survived.
    pub age: u32,
    /// The program's instruction that made it, or that called the library code that did.
    pub site: Option<InstructionRecord>,
    /// All of its bytes, in order.
    pub cells: Vec<Cell>,
    /// Whether it is the cell of a `__block` variable.
    pub is_block_variable: bool,
    /// What a block's `descriptor` points to.
    pub descriptor: Option<Picture>,
    /// The fields and elements that refer to other objects.
    pub links: Vec<Link>,
}

/// A named reference to an object.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Link {
    /// A field, an element, or the description of a root.
    pub label: String,
    pub target: Name,
}

/// The references from outside the heap.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roots {
    /// The first [`MAX_ROOTS`].
    pub listed: Vec<Link>,
    /// How many there are in all.
    pub count: usize,
}

/// The last link of a path from a root to an object.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keeper {
    /// The object before it on the path, unless a root holds it.
    pub holder: Option<Name>,
    /// The holder's field or element, or the root.
    pub label: String,
    /// How many objects lie between that and the object. A long path does not name them all.
    pub skipped: usize,
}

/// The objects whose keepers have changed. One that is followed and has none is garbage.
pub type KeeperChanges = Vec<(Name, Option<Keeper>)>;

/// A marked card that a collection read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub space: Space,
    /// The references under it that kept an object alive, each with the object that holds it.
    pub references: Vec<(Name, Link)>,
}

/// What a collection did with one object.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fate {
    pub name: Name,
    /// As [`Object::kind`].
    pub kind: String,
    /// In bytes.
    pub size: usize,
    pub from: Space,
    /// Where it is now, unless it died.
    pub to: Option<Space>,
    /// Whether its address changed.
    pub has_moved: bool,
    /// In a flat space: where it started, and where it does now unless it died.
    pub from_offset: Option<u64>,
    pub to_offset: Option<u64>,
}

/// The offsets outside which a flat space has no object.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Extent {
    pub start: u64,
    pub end: u64,
}

impl Extent {
    /// Takes in one more object.
    pub fn cover(&mut self, offset: u64, size: u64) {
        self.start = if self.end == 0 { offset } else { self.start.min(offset) };
        self.end = self.end.max(offset + size);
    }
}

/// What a collection did to a flat space as a whole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Clearing {
    pub before: Extent,
    pub after: Extent,
    /// The bytes below the highest survivor that hold none.
    pub hole_bytes: u64,
    /// Of Immix's lines and blocks, how many hold a survivor, and how many held an object and now hold none.
    pub lines_kept: u64,
    pub lines_freed: u64,
    pub blocks_kept: u64,
    pub blocks_freed: u64,
}

/// A number of objects.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub objects: u64,
    /// Their sizes together.
    pub bytes: u64,
}

impl Tally {
    /// Counts one more object.
    pub fn add(&mut self, size: usize) {
        self.objects += 1;
        self.bytes += size as u64;
    }

    /// What is left without some of them.
    pub fn without(self, part: Self) -> Self {
        Self { objects: self.objects - part.objects, bytes: self.bytes - part.bytes }
    }
}

impl std::ops::AddAssign for Tally {
    fn add_assign(&mut self, more: Self) {
        self.objects += more.objects;
        self.bytes += more.bytes;
    }
}

/// One collection, phase by phase.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Collected {
    /// Its number, its reason and its sizes.
    pub totals: Collection,
    /// Where it started from.
    pub roots: Roots,
    /// The same when it ended, with what it has put on the finalizer queue.
    pub roots_after: Roots,
    /// The dead objects that it kept for their finalizers: the first, and those that are followed.
    pub queued: Vec<Name>,
    /// How many there are in all.
    pub queued_count: usize,
    /// As they are afterwards, if the recording keeps roots.
    pub keepers: KeeperChanges,
    /// The first of the cards that it read.
    pub cards: Vec<Card>,
    /// What became of the objects that are being followed.
    pub fates: Vec<Fate>,
    /// Every object that survived, followed or not.
    pub survivors: Tally,
    /// Every object that died.
    pub dead: Tally,
    /// Every survivor that moved.
    pub moved: Tally,
    pub clearing: Clearing,
}

/// Something that happened during a step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// An object was allocated.
    Born(Object),
    /// More were allocated than one step describes.
    MoreBorn(Tally),
    /// An object that already existed is followed from now on.
    Met(Object),
    /// An object is no longer followed, to make room for others.
    Forgotten(Name),
    /// These cells of an object changed. A marked card may lie over one of them that holds a reference.
    Changed { object: Object, cells: Vec<Cell>, is_card_marked: bool },
    /// A variable began to refer to an object, of this [`Object::kind`].
    Held { variable: String, name: Name, kind: String },
    /// The collector ran.
    Collected(Box<Collected>),
    /// The program called `GC.Collect`, and there is no collector.
    NotCollected,
    /// Paths from the roots have changed.
    Kept(KeeperChanges),
    /// The program wrote this to the console, and then so many characters that there was no room for.
    /// The `end` is that of all of it.
    Output { text: String, left_out: u64, end: String },
}

impl Event {
    /// Whether the program or the collector did something to the heap, or was asked to.
    pub fn touches_heap(&self) -> bool {
        !matches!(self, Self::Met(_) | Self::Forgotten(_) | Self::Kept(_) | Self::Output { .. })
    }
}

/// Work, in units of reading one reference.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    /// To look for roots in frames.
    pub stack: u64,
    pub heap: u64,
}

/// One instruction, and the program just after it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Step {
    /// Counts from 1. An instruction during which very much happens takes several records with one number.
    pub number: u64,
    /// The record that opens a recording has none.
    pub instruction: Option<InstructionRecord>,
    /// The thread that ran it, unless that is the main one.
    pub thread: Option<ThreadName>,
    /// The same for the thread that runs next, whose frames these are.
    pub next_thread: Option<ThreadName>,
    /// In the order that they happened.
    pub events: Vec<Event>,
    /// The innermost frames, innermost first. There are none if the instruction stopped the program.
    pub frames: Vec<FrameRecord>,
    /// Of the innermost frame, as far as the recording draws it.
    pub pictures: Vec<Picture>,
    /// How many frames there are in all.
    pub depth: usize,
    /// If the recording keeps them.
    pub roots: Roots,
    /// What it has taken so far to find those, and the paths from them.
    pub effort: Effort,
    /// The bytes in gen 0, gen 1, gen 2 and the large-object heap.
    pub sizes: [u64; 4],
    /// The bytes that have been allocated so far.
    pub allocated: u64,
    /// The collections that have ended so far.
    pub collections: u64,
    pub extent: Extent,
}

impl Step {
    /// Whether the next instruction is another thread's.
    pub fn switches_thread(&self) -> bool {
        let [this, next] = [&self.thread, &self.next_thread].map(|thread| thread.as_ref().map(|it| it.id));
        this != next
    }
}
