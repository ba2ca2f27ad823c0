//! What is true of a method wherever it is called from: its flow of control, and which slots matter at each op.
//!
//! A slot is *needed* if the method may yet read it. It is *kept* if the collector or the VM may look at it. A variable
//! that holds a reference is kept until the method returns, so that it is a root for just as long as in the
//! interpreter.

mod effects;
mod flow;

use std::ops::Range;
use std::rc::Rc;

use fixedbitset::FixedBitSet;
use ilbox_compile::{CalleeId, ClauseKind, Contents, Extent, Op, Reach, Root, Slot, Verified};
use rustc_hash::FxHashMap;

pub use effects::{covering, effects, slots};
pub use flow::Order;

/// A method with more ops, or more slots, stays interpreted.
const MAX_OPS: usize = 8000;
const MAX_SLOTS: u16 = 4096;

/// So does one whose jumps lead backwards so intricately that liveness needs more rounds.
const MAX_ROUNDS: usize = 32;

#[derive(Default)]
pub struct Analyses(FxHashMap<CalleeId, Option<Rc<Analysis>>>);

impl Analyses {
    pub fn of(&mut self, callee: CalleeId, code: Verified) -> Option<Rc<Analysis>> {
        self.0.entry(callee).or_insert_with(|| Analysis::new(code).map(Rc::new)).clone()
    }
}

pub struct Analysis {
    pub code: Verified,
    pub successors: Vec<Vec<u32>>,
    /// The same, where a loop's test is copied to its entry.
    pub paths: Vec<Vec<u32>>,
    /// From the first op.
    pub order: Rc<Order>,
    /// Before each op.
    pub needed: Vec<FixedBitSet>,
    /// The variables that a handler may read.
    pub for_handlers: FixedBitSet,
    is_protected: Vec<bool>,
    /// At every op.
    pub kept: FixedBitSet,
    /// The slots of variables that end within their first four bytes.
    pub narrow: FixedBitSet,
}

/// The slots of a root that hold references or pointers.
pub fn root_slots(root: &Root) -> impl Iterator<Item = usize> {
    let (first, second): (&[u32], &[u32]) = match &root.contents {
        Contents::Struct(layout) => (&layout.references, &layout.pointers),
        _ => (&[0], &[]),
    };
    first.iter().chain(second).map(|offset| usize::from(root.slot.0) + (offset / Slot::BYTES) as usize)
}

impl Analysis {
    fn new(code: Verified) -> Option<Self> {
        if code.ops.len() > MAX_OPS || code.frame_slots > MAX_SLOTS {
            return None;
        }
        let successors: Vec<_> = (0..code.ops.len() as u32).map(|op| flow::successors(&code, op)).collect();
        let path = |op| successors[flow::test_of_loop(&code, op).unwrap_or(op) as usize].clone();
        let paths: Vec<_> = (0..code.ops.len() as u32).map(path).collect();
        let none = FixedBitSet::with_capacity(code.frame_slots.into());
        let mut kept = none.clone();
        kept.extend(code.roots_at(None).flat_map(root_slots));
        kept.extend(
            code.extents.iter().filter(|it| it.reach == Reach::Runtime).map(|it| usize::from(it.slot.0)),
        );
        let mut narrow = none.clone();
        let ends = code.extents.iter().map(|it| it.slot.byte_offset() + it.bytes);
        narrow.extend(
            ends.filter(|end| (1..=4).contains(&(end % Slot::BYTES))).map(|end| (end / Slot::BYTES) as usize),
        );
        let is_protected = |origin: &u32| code.clauses.iter().any(|clause| clause.protected.contains(origin));
        let mut analysis = Self {
            order: Rc::new(Order::new(&paths, 0)),
            paths,
            successors,
            needed: vec![none.clone(); code.ops.len()],
            for_handlers: none,
            is_protected: code.origins.iter().map(is_protected).collect(),
            kept,
            narrow,
            code,
        };
        (0..MAX_ROUNDS).any(|_| !analysis.spread_needs()).then_some(analysis)
    }

    /// One round, backwards. Says whether it found more.
    fn spread_needs(&mut self) -> bool {
        let (code, mut has_grown) = (self.code.clone(), false);
        for op in (0..code.ops.len() as u32).rev() {
            let mut needed = self.needed_across(op);
            effects(&code, op).reads.into_iter().for_each(|slots| needed.extend(slots));
            needed.extend(self.read_through_address(op));
            needed.extend(code.temporary_roots(op).iter().flat_map(root_slots));
            has_grown |= needed != self.needed[op as usize];
            self.needed[op as usize] = needed;
        }
        let before = self.for_handlers.count_ones(..);
        for clause in &code.clauses {
            let variables = self.needed[clause.entry as usize].ones();
            self.for_handlers.extend(variables.take_while(|&slot| slot < code.stack_start.0.into()));
            if let ClauseKind::Filter(_) = clause.kind {
                let reached = code.extents.iter().filter(|it| it.reach == Reach::Pointers);
                self.for_handlers.extend(reached.flat_map(|it| covering(it.slot.byte_offset(), it.bytes)));
            }
        }
        has_grown || self.for_handlers.count_ones(..) != before
    }

    /// What is needed both before an op and after it, or after it has thrown.
    pub fn needed_across(&self, op: u32) -> FixedBitSet {
        let mut needed = FixedBitSet::with_capacity(self.code.frame_slots.into());
        self.successors[op as usize].iter().for_each(|&next| needed.union_with(&self.needed[next as usize]));
        let writes = effects(&self.code, op).writes;
        needed.remove_range(writes.start.min(needed.len())..writes.end.min(needed.len()));
        if self.is_protected(op) {
            needed.union_with(&self.for_handlers);
        }
        needed
    }

    /// Whether the op enters a loop at a test that is to be copied.
    pub fn is_rotated(&self, op: u32) -> bool {
        self.paths[op as usize] != self.successors[op as usize]
    }

    pub fn is_protected(&self, op: u32) -> bool {
        self.is_protected[op as usize]
    }

    /// If the op is a `FrameAddress`, the slots that may be read through it.
    fn read_through_address(&self, op: u32) -> Range<usize> {
        let Op::FrameAddress { dst, offset } = self.code.ops[op as usize] else { return 0..0 };
        // A slot that a pointer may lead to can be read again without being needed.
        let is_private = self.extent_at(dst.byte_offset()).is_none_or(|it| it.reach == Reach::Ops);
        let is_used_once = || is_private && !self.needed_across(op + 1).contains(dst.0.into());
        match effects::access(self.code.ops[op as usize + 1]) {
            Some((base, bytes, is_read)) if base == dst && is_used_once() => {
                if is_read {
                    covering(offset + bytes.start, bytes.len() as u32)
                } else {
                    0..0
                }
            }
            _ => {
                let bytes = self.bytes_behind(op, offset);
                covering(bytes.start, bytes.len() as u32)
            }
        }
    }

    /// The variable that a byte of the frame belongs to.
    pub fn extent_at(&self, offset: u32) -> Option<Extent> {
        let extents = &self.code.extents;
        let last = extents.partition_point(|it| it.slot.byte_offset() <= offset).checked_sub(1)?;
        Some(extents[last])
            .filter(|it| offset < it.slot.byte_offset() + it.bytes.next_multiple_of(Slot::BYTES))
    }

    /// The bytes that the result of a `FrameAddress` may lead to. Only the next op uses a temporary's address.
    pub fn bytes_behind(&self, op: u32, offset: u32) -> Range<u32> {
        if let Some(Extent { slot, bytes, .. }) = self.extent_at(offset) {
            return slot.byte_offset()..slot.byte_offset() + bytes;
        }
        let next = self.code.ops[op as usize + 1];
        let end = match (next, effects::access(next)) {
            (Op::BoxNullable { .. }, _) => {
                offset + u32::from(self.code.arity(op + 1).arguments) * Slot::BYTES
            }
            (_, Some((_, bytes, _))) => offset + bytes.end,
            _ => Slot(self.code.frame_slots).byte_offset(),
        };
        offset..end
    }
}
