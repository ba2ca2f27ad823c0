//! One thing to measure. Each case runs on a VM with types of its own, so nothing here is a type's or a method's id.

use ilbox_il::{Position, TypeSig};
use ilbox_types::{AttributeValue, FieldId, MethodId, TypeId, TypeSystem};

use super::{Measurement, Parameter};
use crate::diagnostic::Refusal;

#[derive(Clone)]
pub(super) struct Case {
    /// With the names filled in, and no figures yet.
    pub label: Measurement,
    pub class: TypeSig,
    pub method: MemberAt,
    /// Whether it has `[Benchmark]`.
    pub is_marked: bool,
    pub hooks: Hooks,
    pub assignments: Vec<Assignment>,
}

/// A method or a field, by its index in the class that is `depth` bases up from the case's.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct MemberAt {
    pub depth: usize,
    pub index: usize,
}

pub(super) fn ancestor(types: &mut TypeSystem, class: TypeId, depth: usize) -> TypeId {
    (0..depth).fold(class, |class, _| types.base(class).unwrap_or(class))
}

impl MemberAt {
    pub fn method(self, types: &mut TypeSystem, class: TypeId) -> Result<MethodId, Refusal> {
        let owner = ancestor(types, class, self.depth);
        types.method_at(owner, self.index)?.ok_or_else(|| damaged(types, owner))
    }

    pub fn field(self, types: &mut TypeSystem, class: TypeId) -> Result<FieldId, Refusal> {
        let owner = ancestor(types, class, self.depth);
        types.fields_of(owner)?.get(self.index).copied().ok_or_else(|| damaged(types, owner))
    }
}

fn damaged(types: &TypeSystem, class: TypeId) -> Refusal {
    Refusal::new(format!("{} lacks one of its own members", types.type_name(class)))
}

/// The methods that run around a benchmark, unmeasured.
#[derive(Clone)]
pub(super) struct Hooks {
    pub setup: Vec<MemberAt>,
    pub before_call: Vec<MemberAt>,
    pub after_call: Vec<MemberAt>,
    pub cleanup: Vec<MemberAt>,
}

impl Hooks {
    /// Whether something must run between any two calls, so that they cannot be batched.
    pub fn part_calls(&self) -> bool {
        !self.before_call.is_empty() || !self.after_call.is_empty()
    }

    pub fn all(&self) -> impl Iterator<Item = MemberAt> {
        [&self.setup, &self.before_call, &self.after_call, &self.cleanup].into_iter().flatten().copied()
    }
}

/// A value for one field, property or parameter.
#[derive(Clone)]
pub(super) struct Assignment {
    pub parameter: Parameter,
    pub recipient: Recipient,
    pub position: Position,
    /// Of the class that has the attribute, in whose assembly its names are looked up.
    pub depth: usize,
    pub value: Given,
}

#[derive(Clone, Copy)]
pub(super) enum Recipient {
    Field(MemberAt),
    Setter(MemberAt),
    /// A method's parameter, by its index.
    Argument(MemberAt, usize),
}

#[derive(Clone)]
pub(super) enum Given {
    Constant(AttributeValue),
    /// An item of a source, or one `part` of an item that is an `object[]`.
    Item {
        source: Source,
        index: usize,
        part: Option<usize>,
    },
}

/// What `[ParamsSource]` or `[ArgumentsSource]` names.
#[derive(Clone)]
pub(super) struct Source {
    /// `None` for the case's own class.
    pub owner: Option<TypeSig>,
    pub name: String,
}
