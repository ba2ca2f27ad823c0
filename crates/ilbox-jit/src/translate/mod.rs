//! Turns the ops of one unit into Cranelift's instructions.
//!
//! It walks the ops in the order that they may run, and keeps a [`State`]: what each slot holds, and what is known
//! about it. A move between slots emits nothing, and neither does a load through a pointer that is known to lead into
//! the frame. An inlined callee is one more [`Level`], whose slots lie where its frame would.
//!
//! The walk hopes for the best: that a slot does not change in a loop, or that a variable's address does not escape.
//! Where it finds that it was wrong it notes a lesson, and when it has finished it starts again (`lessons.rs`).

mod allocation;
mod arithmetic;
mod arrays;
mod barrier;
mod bindings;
mod blocks;
mod branches;
mod calls;
mod casts;
mod conversions;
mod counters;
mod exits;
mod facts;
mod helpers;
mod inlining;
mod lessons;
mod localloc;
mod loops;
mod merge;
mod ops;
mod places;
mod pointers;
mod slots;
mod tail_calls;
mod values;

use std::collections::BTreeMap;
use std::rc::Rc;

use cranelift_codegen::cursor::Cursor;
use cranelift_codegen::ir::types::{I32, I64};
use cranelift_codegen::ir::{Block, Function, SourceLoc, Value};
use cranelift_codegen::isa::CallConv;
use fixedbitset::FixedBitSet;
use ilbox_compile::{CalleeId, Contents, Op, Reach, Slot};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::analysis::{Analyses, Analysis, Order};
use crate::emitter::{Emitter, UNIT_CALLS, signature};
use crate::stubs::Stubs;
use crate::tidy::{remove_unused_loads, skip_empty_blocks};
use crate::{Exit, Layout, REGISTER_ARGUMENTS, Refusal, Request, Runtime, Start};
use exits::PendingExit;
use facts::{Facts, Origin};
use lessons::Lessons;
use loops::{Lap, LoopHead, Tally};
use slots::{Cell, Held, Variable};

/// Lessons settle in a few walks.
const MAX_WALKS: usize = 24;

/// A unit is not compiled if a walk takes more ops, or more work. A unit of work is a slot that is copied or looked at.
const MAX_WALKED_OPS: usize = 20_000;
const MAX_WORK: usize = 1 << 20;

/// The work of a value that Cranelift must bring to a block or to an exit.
const VALUE_WORK: usize = 32;

pub struct Job<'a> {
    pub runtime: &'a mut dyn Runtime,
    pub analyses: &'a mut Analyses,
    pub layout: &'a Layout,
    pub stubs: Stubs,
    /// How to call a helper.
    pub host: CallConv,
    pub request: Request,
}

/// Fills in the function, and gives its exits.
pub fn translate(job: &mut Job<'_>, function: &mut Function) -> Result<Vec<Exit>, Refusal> {
    let callee = job.request.callee;
    let code = job.runtime.code(callee).ok_or_else(|| Refusal::Fault("it has no bytecode".into()))?;
    let analysis = job.analyses.of(callee, code).ok_or(Refusal::TooLarge)?;
    let mut lessons = Lessons::default();
    for _ in 0..MAX_WALKS {
        let in_registers = match job.request.start {
            Start::Call => REGISTER_ARGUMENTS.min(analysis.code.locals_start.0.into()),
            Start::At(_) => 0,
        };
        let (e, parameters) = Emitter::begin(function, signature(UNIT_CALLS, 1 + in_registers, 2));
        let mut translator = Translator::new(job, e, &mut lessons, parameters[0]);
        let exits = translator.walk_unit(analysis.clone(), &parameters[1..])?;
        if !lessons.end_walk() {
            remove_unused_loads(function);
            skip_empty_blocks(function);
            return Ok(exits);
        }
    }
    Err(Refusal::Unsettled)
}

/// The path that was being translated goes no further from here.
struct Ended;

type Step<T = ()> = Result<T, Ended>;

/// What is known at one point of one path.
#[derive(Clone, Default)]
struct State {
    /// By slot, counting from the unit's own frame.
    cells: Vec<Cell>,
    facts: Facts,
    /// What is left of the thread's slice.
    ticks: Option<Value>,
    /// How often it is expected to get here, for each time that the unit starts.
    weight: f32,
}

/// A path that has reached an op, in a block that is still open.
struct Edge {
    block: Block,
    state: State,
}

/// The unit's own method, or one that is being inlined.
struct Level {
    /// It is the same in each walk.
    key: u32,
    /// It is not shared by two translations of one call.
    serial: u32,
    callee: CalleeId,
    analysis: Rc<Analysis>,
    order: Rc<Order>,
    /// Its first slot.
    start: usize,
    /// The op that is being translated.
    op: u32,
    /// While that is a call: where the result goes, and the slots that must outlast it.
    dst: Slot,
    across: FixedBitSet,
    /// The weight of each time that the interpreter has counted. `None` if it has counted too little to go by.
    scale: Option<f32>,
    /// The paths that have reached each op, by its rank and its index.
    pending: BTreeMap<(u32, u32), Vec<Edge>>,
    heads: FxHashMap<u32, Rc<LoopHead>>,
    lap: Option<Lap>,
    returns: Vec<Edge>,
}

/// One walk. Each file beside this one adds the methods for one family of ops, or for one part of the state.
struct Translator<'a, 'job> {
    job: &'a mut Job<'job>,
    e: Emitter<'a>,
    lessons: &'a mut Lessons,
    /// The unit's own.
    frame: Value,
    /// Where that frame's record ends, if records are kept.
    records: Option<Value>,
    state: State,
    levels: Vec<Level>,
    /// Those whose address has been taken.
    variables: Vec<Variable>,
    origins: FxHashMap<Value, Origin>,
    /// The body of each block that captures nothing, by its address.
    global_blocks: FxHashMap<i64, CalleeId>,
    exits: Vec<PendingExit>,
    /// The values that are known to be objects or null.
    objects: FxHashSet<Value>,
    /// The object, if the op that is being translated names a field of one.
    field_of: Option<Value>,
    tally: Tally,
    work: usize,
    /// The last exit had many values to copy.
    is_crowded: bool,
    levels_begun: u32,
    highest_slot: usize,
    /// It has met what no lesson would mend.
    is_hopeless: bool,
}

impl<'a, 'job> Translator<'a, 'job> {
    fn new(job: &'a mut Job<'job>, e: Emitter<'a>, lessons: &'a mut Lessons, frame: Value) -> Self {
        Self {
            job,
            e,
            lessons,
            frame,
            records: None,
            state: State { weight: 1.0, ..State::default() },
            levels: Vec::new(),
            variables: Vec::new(),
            origins: FxHashMap::default(),
            global_blocks: FxHashMap::default(),
            exits: Vec::new(),
            objects: FxHashSet::default(),
            field_of: None,
            tally: Tally::default(),
            work: 0,
            is_crowded: false,
            levels_begun: 0,
            highest_slot: 0,
            is_hopeless: false,
        }
    }

    fn is_overworked(&self) -> bool {
        self.tally.ops > MAX_WALKED_OPS || self.work > MAX_WORK
    }

    /// Counts the work of so many looks at the whole state.
    fn charge(&mut self, times: usize) {
        self.work += times * (self.state.cells.len() + self.state.facts.count());
    }

    fn level(&self) -> &Level {
        self.levels.last().expect("ops are translated within a level")
    }

    fn level_mut(&mut self) -> &mut Level {
        self.levels.last_mut().expect("ops are translated within a level")
    }

    /// Whether the innermost level's frame is one that the interpreter began, and must end.
    fn is_in_adopted_frame(&self) -> bool {
        self.levels.len() == 1 && self.job.request.start != Start::Call
    }

    /// The op that lies so far after the one that is being translated.
    fn op_at(&self, distance: u32) -> Op {
        self.level().analysis.code.ops[(self.level().op + distance) as usize]
    }

    fn walk_unit(&mut self, analysis: Rc<Analysis>, arguments: &[Value]) -> Result<Vec<Exit>, Refusal> {
        let Request { callee, start, .. } = self.job.request;
        self.records = self.job.layout.records.map(|records| self.e.load_at(I64, records.top));
        match start {
            Start::Call => {
                if let Some(records) = self.records {
                    self.e.store_int(I32, callee.0.into(), records, -8);
                }
                self.state.cells = vec![Cell::STORED; analysis.code.locals_start.0.into()];
                self.push_level(callee, analysis, 0, 0);
                for (slot, &argument) in arguments.iter().enumerate() {
                    self.set_received(slot, argument);
                }
                self.begin_frame();
            }
            Start::At(op) => {
                self.state.cells = vec![Cell::STORED; analysis.code.frame_slots.into()];
                self.push_level(callee, analysis, 0, op);
                self.adopt_frame();
            }
        }
        // Whether it needs to check for room is known only at the end.
        let (entry, body) = (Edge { block: self.e.current(), state: self.state.clone() }, self.e.block());
        let first_op = self.level().op;
        self.e.go_to(body);
        self.walk_level();
        if self.is_overworked() {
            return Err(Refusal::TooLarge);
        }
        if self.is_hopeless {
            return Err(Refusal::Fault("a temporary's address escapes".into()));
        }
        self.level_mut().op = first_op;
        self.e.cursor.set_srcloc(SourceLoc::default());
        self.resume(entry);
        self.check_room();
        self.e.jump(body, &[]);
        Ok(self.finish_exits())
    }

    /// The interpreter may have given out a variable's address before the unit starts.
    fn adopt_frame(&mut self) {
        let Level { analysis, op, .. } = self.level();
        let (code, needed) = (analysis.code.clone(), &analysis.needed[*op as usize]);
        let holds_pointers = code.roots_at(None).any(|root| match &root.contents {
            Contents::Reference => false,
            Contents::Struct(layout) => !layout.pointers.is_empty(),
            Contents::Pointer | Contents::Pinned => true,
        });
        let has_temporaries = needed.maximum().is_some_and(|slot| slot >= code.stack_start.0.into());
        let may_have_escaped =
            *op > 0 && (self.job.layout.has_stray_pointers || holds_pointers || has_temporaries);
        self.pin_variables(|reach| may_have_escaped && reach == Reach::Pointers);
    }

    fn push_level(&mut self, callee: CalleeId, analysis: Rc<Analysis>, start: usize, op: u32) {
        let key =
            self.levels.last().map_or(0, |caller| self.lessons.level_key(caller.key, caller.op, callee));
        let order = if op == 0 { analysis.order.clone() } else { Rc::new(Order::new(&analysis.paths, op)) };
        let end = start + usize::from(analysis.code.frame_slots);
        self.state.cells.resize(end, Cell::UNSET);
        self.highest_slot = self.highest_slot.max(end);
        self.levels_begun += 1;
        self.levels.push(Level {
            key,
            serial: self.levels_begun,
            scale: self.runs_of(&analysis, op).map(|runs| self.state.weight / runs as f32),
            callee,
            analysis,
            order,
            start,
            op,
            dst: Slot(0),
            across: FixedBitSet::new(),
            pending: BTreeMap::new(),
            heads: FxHashMap::default(),
            lap: None,
            returns: Vec::new(),
        });
    }

    /// Zeroes the locals, as a call does.
    fn begin_frame(&mut self) {
        let code = &self.level().analysis.code;
        let locals = self.slot(code.locals_start)..self.slot(code.stack_start);
        self.state.cells[locals].fill(Cell::of(Held::Constant(0)));
        self.pin_variables(|_| false);
    }

    /// Translates the innermost level, from the op that it is at.
    fn walk_level(&mut self) {
        self.go(self.level().op);
        while let Some((op, edges)) = self.next_pending() {
            if self.is_overworked() {
                return;
            }
            self.level_mut().op = op;
            self.arrive(edges);
            while !self.is_overworked() && self.translate_op().is_ok() {
                let next = self.level().op + 1;
                if self.level().order.is_merge[next as usize] {
                    self.go(next);
                    break;
                }
                self.level_mut().op = next;
            }
        }
    }

    /// Ends the path at an op of the innermost level.
    fn go(&mut self, op: u32) -> Ended {
        if let Some(ended) = self.come_round(op) {
            return ended;
        }
        let (edge, level) = (self.suspend(), self.level_mut());
        level.pending.entry((level.order.ranks[op as usize], op)).or_default().push(edge);
        Ended
    }

    fn suspend(&mut self) -> Edge {
        Edge { block: self.e.current(), state: std::mem::take(&mut self.state) }
    }

    fn resume(&mut self, edge: Edge) {
        self.e.go_to(edge.block);
        self.state = edge.state;
    }

    /// Goes on where the condition holds, and gives the path on which it does not.
    fn fork(&mut self, condition: Value, is_likely: bool) -> Edge {
        let (then, otherwise) = (self.e.block(), self.e.block());
        // Cranelift puts a branch's second block next.
        if is_likely {
            let opposite = self.e.negate(condition);
            self.e.branch(opposite, otherwise, then);
        } else {
            self.e.branch(condition, then, otherwise);
        }
        self.e.go_to(then);
        self.charge(1);
        Edge { block: otherwise, state: self.state.clone() }
    }
}
