//! A compiled method: its bytecode, and the tables that the collector and the unwinder read.

use std::ops::Range;
use std::rc::Rc;

use ilbox_il::Name;
use ilbox_types::{MethodId, TypeId, ValueLayout};

use crate::{CastId, Kind, Op, Slot};

/// What a slot holds that the collector must know about.
#[derive(Clone, Debug)]
pub enum Contents {
    /// An object reference.
    Reference,
    /// A managed pointer, which may lead into an object.
    Pointer,
    /// A `pinned` local: a reference or a managed pointer, whose object must not move.
    Pinned,
    /// A struct with references or pointers among its fields.
    Struct(Rc<ValueLayout>),
}

/// One row of a stack map.
#[derive(Clone, Debug)]
pub struct Root {
    /// Where the value starts.
    pub slot: Slot,
    /// What it is.
    pub contents: Contents,
}

/// An argument or a local, as the program declared it.
#[derive(Clone, Debug)]
pub struct Variable {
    /// Its name, if it has one.
    pub name: Option<Name>,
    /// Its type. That of a struct's `this` is a pointer.
    pub ty: TypeId,
    /// Where it starts.
    pub slot: Slot,
}

/// The bytes of an argument, a local or a hidden variable. A pointer to one never leads outside them.
#[derive(Clone, Copy, Debug)]
pub struct Extent {
    /// Where it starts.
    pub slot: Slot,
    /// Its size, which need not fill its last slot.
    pub bytes: u32,
    /// Who may look at it.
    pub reach: Reach,
}

/// Who may look at a variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// The ops that name it.
    Ops,
    /// Also whatever has its address.
    Pointers,
    /// Also the VM, while the method is at any op: it belongs to a handler or to `localloc`.
    Runtime,
    /// Also other frames, with no pointer: it is a block's literal or a `__block` variable's cell.
    Blocks,
}

/// How many slots an op reads and writes, where its operands do not say.
#[derive(Clone, Copy, Debug, Default)]
pub struct Arity {
    /// From its `args` on.
    pub arguments: u16,
    /// From its `dst` on.
    pub results: u16,
}

/// When a clause's handler runs.
#[derive(Clone, Copy, Debug)]
pub enum ClauseKind {
    /// For an exception of this type.
    Catch(CastId),
    /// When the filter that starts at this op says so.
    Filter(u32),
    /// While an exception passes: a `finally` or a `fault`.
    Cleanup,
}

/// A handler, as the unwinder sees it.
#[derive(Clone, Debug)]
pub struct Clause {
    /// The IL instructions that it protects.
    pub protected: Range<u32>,
    /// When it runs.
    pub kind: ClauseKind,
    /// Its first op.
    pub entry: u32,
    /// Holds the exception, as a root, while the handler runs.
    pub exception: Slot,
    /// Says where to go after a `finally`.
    pub state: Slot,
}

/// What the frame of a running filter knows about the search that started it.
///
/// A filter runs above the frames that threw, in a frame of its own that has the method's shape, and
/// reaches the method's variables through `parent`.
#[derive(Clone, Copy, Debug)]
pub struct FilterSlots {
    /// The address of the method's own frame.
    pub parent: Slot,
    /// Where the search stands.
    pub search: Slot,
}

/// The temporaries that are live while one op runs.
#[derive(Clone, Debug)]
pub(crate) struct Safepoint {
    pub op: u32,
    pub roots: Box<[Root]>,
}

/// The evaluation stack at an `Observe`.
#[derive(Clone, Debug)]
pub(crate) struct Observation {
    pub op: u32,
    pub stack: Box<[(Slot, Kind)]>,
}

/// Code as the verifier left it. Only [`Compiler::compile`](crate::Compiler::compile) makes one, and it can only
/// be read, so whoever holds one has the promises of this crate.
///
/// ```compile_fail,E0594
/// fn tamper(mut code: ilbox_compile::Verified) {
///     code.frame_slots = 0;
/// }
/// ```
#[derive(Clone, Debug)]
pub struct Verified(Rc<Code>);

impl Verified {
    pub(crate) fn new(code: Code) -> Self {
        Self(Rc::new(code))
    }
}

impl std::ops::Deref for Verified {
    type Target = Code;

    fn deref(&self) -> &Code {
        &self.0
    }
}

/// A compiled method.
#[derive(Debug)]
pub struct Code {
    /// The method that it was made from.
    pub method: MethodId,
    /// The bytecode. No op falls off its end.
    pub ops: Box<[Op]>,
    /// Empty if nothing is joined.
    pub(crate) joins: Box<[Option<u16>]>,
    /// How many ops come before those of the first instruction. No clause protects them.
    pub prologue_length: u32,
    /// For each op, the index of the IL instruction that it came from.
    pub origins: Box<[u32]>,
    /// With `this` first.
    pub arguments: Vec<Variable>,
    /// In slot order.
    pub locals: Vec<Variable>,
    /// The slot after the arguments. From here to `stack_start`, a new frame is zeroed.
    pub locals_start: Slot,
    /// The bottom of the evaluation stack, where a handler finds its exception.
    pub stack_start: Slot,
    /// The size of the frame in slots.
    pub frame_slots: u16,
    /// The roots below `stack_start`, which hold for the whole method.
    pub(crate) variable_roots: Vec<Root>,
    /// Everything below `stack_start` that is ever read, in slot order.
    pub extents: Vec<Extent>,
    /// By op. Empty unless notes are taken.
    pub(crate) arities: Vec<(u32, Arity)>,
    /// The same.
    pub(crate) on_objects: Vec<u32>,
    /// In the order that they are tried.
    pub clauses: Vec<Clause>,
    /// Present if the method has a filter.
    pub filter_slots: Option<FilterSlots>,
    /// Present if it has a `localloc`.
    pub has_allocated: Option<Slot>,
    pub(crate) safepoints: Vec<Safepoint>,
    pub(crate) calls_that_cast: Vec<u32>,
    pub(crate) observations: Vec<Observation>,
    /// For each IL instruction that can run, the depths on the evaluation stack of the values that it takes.
    /// Instructions that were lowered as one have the same.
    pub(crate) operands: Vec<Option<Range<u16>>>,
}

impl Code {
    /// The row of [`crate::JOINS`] by which `op` is dispatched. The ops from there on are of that row's kinds.
    pub fn join_at(&self, op: u32) -> Option<usize> {
        self.joins.get(op as usize).copied().flatten().map(usize::from)
    }

    /// The temporaries that are roots while `op` allocates or calls. A call's arguments are not among them,
    /// as they belong to the callee, unless that is bound to Rust.
    pub fn temporary_roots(&self, op: u32) -> &[Root] {
        match self.safepoints.binary_search_by_key(&op, |safepoint| safepoint.op) {
            Ok(index) => &self.safepoints[index].roots,
            Err(_) => &[],
        }
    }

    /// That of a call, or of an op on an array of any rank or a `Nullable<T>`, if the code takes notes.
    pub fn arity(&self, op: u32) -> Arity {
        let found = self.arities.binary_search_by_key(&op, |&(op, _)| op);
        found.map_or_else(|_| Arity::default(), |index| self.arities[index].1)
    }

    /// Whether the base of a load, a store or an `Address` is a reference, if the code takes notes.
    pub fn is_on_object(&self, op: u32) -> bool {
        self.on_objects.binary_search(&op).is_ok()
    }

    /// Every root of a frame that is at `op`, or whose temporaries are dead.
    pub fn roots_at(&self, op: Option<u32>) -> impl Iterator<Item = &Root> {
        self.variable_roots.iter().chain(op.map_or(&[][..], |op| self.temporary_roots(op)))
    }

    /// The evaluation stack, bottom first, when `op` is an `Observe`.
    pub fn observed_stack(&self, op: u32) -> &[(Slot, Kind)] {
        let found = self.observations.binary_search_by_key(&op, |observation| observation.op);
        found.map_or(&[], |index| &self.observations[index].stack)
    }

    /// What to call the variable that starts at a slot.
    pub fn variable_name(&self, slot: Slot) -> Option<String> {
        [("argument", &self.arguments), ("local", &self.locals)].into_iter().find_map(|(role, variables)| {
            let number = variables.binary_search_by_key(&slot.0, |variable| variable.slot.0).ok()?;
            Some(variables[number].name.as_deref().map_or_else(|| format!("{role} {number}"), str::to_owned))
        })
    }

    /// Whether `op` is a call whose result is cast before anything relies on its class.
    pub fn casts_result_of(&self, op: u32) -> bool {
        self.calls_that_cast.binary_search(&op).is_ok()
    }
}
