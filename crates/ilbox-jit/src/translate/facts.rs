//! What is known about values, so that a check or a load is not made twice.

use cranelift_codegen::ir::Value;
use ilbox_compile::{CalleeId, CastId, MAX_STATIC_BYTES};
use ilbox_types::TypeId;

use super::Translator;
use super::lessons::Key;
use super::slots::Held;
use crate::Class;

/// Only the latest loads are remembered.
const MAX_LOADS: usize = 32;

/// What follows from the way that a value is made, and so is true wherever it is.
pub enum Origin {
    Loaded(Key),
    /// Where paths meet, from these.
    Merged(Vec<Value>),
    /// The unit has allocated it. Nothing collects while a unit runs, so one that was born young still is.
    New {
        class: TypeId,
        is_young: bool,
    },
    /// An offset from a pointer or an object that has been checked.
    Inside {
        base: Value,
        offset: i32,
    },
    /// A pointer to one of an array's elements.
    Element {
        array: Value,
    },
    /// One more than this int32.
    Next(Value),
    /// A ticket, for the literal at an offset in the frame of the level that has this serial number.
    Ticket {
        level: u32,
        literal: u32,
        invoke: CalleeId,
    },
}

/// Once it holds on a path, it always will.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    NotZero(Value),
    /// It does not lead into the first page.
    Followable(Value),
    /// It is an object of exactly this type.
    Class(Value, TypeId),
    /// It is null, or passes.
    Passes(Value, CastId),
    /// An array or a string, and its length.
    Length(Value, Value),
    /// Without sign.
    Below(Held, Value),
    /// The same, and the second is a positive int32.
    Index(Held, Value),
}

/// What is known of some bytes, beyond their address.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Any,
    /// They are a field of the object that is the base.
    Field,
    /// They are no object's field: an element, a static or a variable.
    NoField,
}

/// What memory holds, until something may have written there.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Load {
    base: Value,
    offset: i32,
    bytes: u32,
    access: Access,
    held: Held,
    /// Its place among those at the head of the loop.
    number: u32,
}

impl Load {
    fn overlaps(&self, offset: i32, bytes: u32) -> bool {
        i64::from(self.offset) < i64::from(offset) + i64::from(bytes)
            && i64::from(offset) < i64::from(self.offset) + i64::from(self.bytes)
    }
}

#[derive(Clone, Default)]
pub struct Facts {
    /// Oldest first, so paths that have a common past have a common start.
    lasting: Vec<Fact>,
    loads: Vec<Load>,
}

impl Facts {
    pub fn add(&mut self, fact: Fact) {
        self.lasting.push(fact);
    }

    pub fn count(&self) -> usize {
        self.lasting.len()
    }

    pub fn has(&self, fact: Fact) -> bool {
        self.lasting.iter().rev().any(|&it| it == fact)
    }

    pub fn is_below(&self, index: Held, bound: Value) -> bool {
        self.has(Fact::Index(index, bound)) || self.has(Fact::Below(index, bound))
    }

    /// What a number is known to be an index for.
    pub fn bounds_of(&self, index: Held) -> impl Iterator<Item = Value> {
        self.lasting.iter().filter_map(move |fact| match *fact {
            Fact::Index(it, bound) if it == index => Some(bound),
            _ => None,
        })
    }

    pub fn find<T>(&self, pick: impl Fn(Fact) -> Option<T>) -> Option<T> {
        self.lasting.iter().rev().find_map(|&it| pick(it))
    }

    /// Keeps only what another path knows too.
    pub fn meet(&mut self, other: &Self) {
        let common = self.lasting.iter().zip(&other.lasting).take_while(|(a, b)| a == b).count();
        let own = self.lasting.split_off(common);
        self.lasting.extend(own.into_iter().filter(|fact| other.lasting[common..].contains(fact)));
        self.loads.retain(|load| other.loads.contains(load));
    }

    pub fn includes(&self, earlier: &Self) -> bool {
        self.lasting.starts_with(&earlier.lasting) || earlier.lasting.iter().all(|&fact| self.has(fact))
    }

    pub fn loaded(&self, base: Value, offset: i32, bytes: u32) -> Option<Held> {
        self.loads.iter().find(|it| (it.base, it.offset, it.bytes) == (base, offset, bytes)).map(|it| it.held)
    }

    pub fn remember_load(&mut self, base: Value, offset: i32, bytes: u32, access: Access, held: Held) {
        if self.loads.len() == MAX_LOADS {
            self.loads.remove(0);
        }
        self.loads.push(Load { base, offset, bytes, access, held, number: 0 });
    }

    /// Numbers the loads, and forgets some.
    pub fn keep_loads(&mut self, lasts: impl Fn(u32) -> bool) {
        self.loads.iter_mut().zip(0..).for_each(|(load, number)| load.number = number);
        self.loads.retain(|load| lasts(load.number));
    }

    /// The numbers of those that were remembered earlier, and no longer are.
    pub fn lost_loads(&self, earlier: &Self) -> Vec<u32> {
        let is_lost = |it: &&Load| self.loaded(it.base, it.offset, it.bytes) != Some(it.held);
        earlier.loads.iter().filter(is_lost).map(|it| it.number).collect()
    }

    pub fn forget_loads(&mut self) {
        self.loads.clear();
    }

    /// For bytes that no other pointer leads to.
    pub fn forget_loads_at(&mut self, base: Value, offset: i32, bytes: u32) {
        self.loads.retain(|it| it.base != base || !it.overlaps(offset, bytes));
    }

    /// For any other bytes. No reference is replaced by less than a word.
    pub fn forget_loads_after_store(&mut self, base: Value, offset: i32, bytes: u32, access: Access) {
        let lasting = &self.lasting;
        let is_array = |held| {
            lasting.iter().any(|it| matches!(*it, Fact::Length(array, _) if Held::Value(array) == held))
        };
        self.loads.retain(|it| match (it.access, access) {
            _ if it.base == base => !it.overlaps(offset, bytes),
            (Access::Field, Access::Field) if !it.overlaps(offset, bytes) => true,
            (Access::Field, Access::NoField) | (Access::NoField, Access::Field) => true,
            _ => bytes < 8 && is_array(it.held),
        });
    }
}

impl Translator<'_, '_> {
    pub(super) fn is_followable(&self, pointer: Value) -> bool {
        let is_checked = |fact| match fact {
            Fact::Followable(it) | Fact::Class(it, _) | Fact::Length(it, _) => it == pointer,
            Fact::NotZero(it) => it == pointer && !self.job.layout.has_stray_pointers,
            _ => false,
        };
        matches!(
            self.origins.get(&pointer),
            Some(Origin::New { .. } | Origin::Inside { .. } | Origin::Element { .. })
        ) || self.state.facts.find(|fact| is_checked(fact).then_some(())).is_some()
    }

    /// Whether it is 0, if that is known.
    pub(super) fn is_zero(&self, held: Held) -> Option<bool> {
        match held {
            Held::Constant(bits) => Some(bits == 0),
            Held::Frame { .. } => Some(false),
            Held::Value(it) => {
                (self.is_followable(it) || self.state.facts.has(Fact::NotZero(it))).then_some(false)
            }
            Held::Halves(..) => None,
        }
    }

    /// Whether a number is known not to be negative.
    pub(super) fn is_natural(&self, number: Held) -> bool {
        let is_index = |it| self.state.facts.bounds_of(it).next().is_some();
        match number {
            Held::Constant(bits) => bits >= 0,
            Held::Value(it) if let Some(&Origin::Next(before)) = self.origins.get(&it) => {
                is_index(Held::Value(before))
            }
            _ => is_index(number),
        }
    }

    /// The type of an object, if it is known to be one.
    pub(super) fn class_of(&self, object: Value) -> Option<Class> {
        let ty = match self.origins.get(&object) {
            Some(&Origin::New { class, .. }) => class,
            _ => self.state.facts.find(|fact| match fact {
                Fact::Class(it, ty) if it == object => Some(ty),
                _ => None,
            })?,
        };
        self.job.runtime.class(ty.index() as u32)
    }

    pub(super) fn is_young(&self, object: Value) -> bool {
        matches!(self.origins.get(&object), Some(Origin::New { is_young: true, .. }))
    }

    /// What the op that is being translated reaches from a base.
    pub(super) fn access_from(&self, base: Value) -> Access {
        match self.origins.get(&base) {
            Some(Origin::Element { .. }) => Access::NoField,
            _ if base == self.frame || self.is_static(base) => Access::NoField,
            _ if self.field_of == Some(base) => Access::Field,
            _ => Access::Any,
        }
    }

    pub(super) fn is_static(&self, address: Value) -> bool {
        let statics = self.job.layout.statics as i64;
        self.e
            .constant_in(address)
            .is_some_and(|it| (statics..statics + MAX_STATIC_BYTES as i64).contains(&it))
    }

    /// Whether a value is known to be an object, and not a pointer into one or to anything else.
    pub(super) fn is_object(&self, value: Value) -> bool {
        self.objects.contains(&value) || self.class_of(value).is_some()
    }
}
