//! Basic blocks: finding them, carrying kinds along the edges between them, and putting their code together.
//!
//! On an edge, every value lies in its own slot and floats are widened to `float64`. So a path need not
//! know what the other paths to its target bring.

use ilbox_il::{Action, HandlerKind, Instruction, Operand};
use ilbox_types::TypeId;

use super::Lowering;
use super::instruction::{Flow, Prefixes};
use super::ticks::loop_heads;
use crate::code::{Observation, Safepoint};
use crate::declarations::blame;
use crate::error::{Checked, invalid};
use crate::joins::choose_joins;
use crate::{
    Arity, Clause, ClauseKind, Code, CompileError, FailureId, Jump, Kind, NoteId, Op, Problem, Root, Slot,
    Unary,
};

/// Kinds only widen, so basic blocks settle; this bounds how long a contrived method can take to.
const MAX_VISITS_PER_LABEL: u32 = 64;

/// Slots above the stack that one instruction may use for a moment.
const SCRATCH_SLOTS: u16 = 4;

/// The code of one basic block. Until all are put together, a [`Jump`] holds the index of an IL instruction.
#[derive(Default)]
pub(super) struct Emitted {
    ops: Vec<Op>,
    origins: Vec<u32>,
    safepoints: Vec<Safepoint>,
    calls_that_cast: Vec<u32>,
    observations: Vec<Observation>,
    arities: Vec<(u32, Arity)>,
    on_objects: Vec<u32>,
}

impl Emitted {
    pub(super) fn push(&mut self, op: Op, origin: u32) {
        self.ops.push(op);
        self.origins.push(origin);
    }

    /// It belongs to the next op.
    pub(super) fn push_arity(&mut self, arguments: u16, results: u16) {
        self.arities.push((self.ops.len() as u32, Arity { arguments, results }));
    }

    /// It is said of the next op.
    pub(super) fn push_on_object(&mut self) {
        self.on_objects.push(self.ops.len() as u32);
    }

    fn append(&mut self, other: Self) {
        let start = self.ops.len() as u32;
        self.ops.extend(other.ops);
        self.origins.extend(other.origins);
        let moved = |point: Safepoint| Safepoint { op: point.op + start, ..point };
        self.safepoints.extend(other.safepoints.into_iter().map(moved));
        let moved = |seen: Observation| Observation { op: seen.op + start, ..seen };
        self.observations.extend(other.observations.into_iter().map(moved));
        self.calls_that_cast.extend(other.calls_that_cast.into_iter().map(|op| op + start));
        self.on_objects.extend(other.on_objects.into_iter().map(|op| op + start));
        self.arities.extend(other.arities.into_iter().map(|(op, arity)| (op + start, arity)));
    }
}

#[derive(Default)]
pub(super) struct BasicBlock {
    /// The stack on entry, once some path is known to get here.
    arriving: Option<Vec<Kind>>,
    visits: u32,
    starts_with_tick: bool,
    is_loop_head: bool,
    emitted: Emitted,
    error: Option<CompileError>,
}

impl<'a> Lowering<'a> {
    pub(super) fn run(mut self) -> Result<Code, Vec<CompileError>> {
        let clause_kinds = self.prepare().map_err(|problem| vec![blame(self.types, self.method, problem)])?;
        let prologue = std::mem::take(&mut self.emitted);
        loop {
            while let Some(start) = self.pending.pop_first() {
                self.lower_basic_block(start);
                self.compiler.grow(0).map_err(|problem| vec![self.error(problem, None)])?;
            }
            if !std::mem::take(&mut self.variables_widened) {
                break;
            }
            let reached = |(basic, start): (&Option<Box<BasicBlock>>, u32)| {
                basic.as_ref()?.arriving.as_ref().map(|_| start)
            };
            self.pending = self.basic_blocks.iter().zip(0..).filter_map(reached).collect();
        }
        let errors: Vec<_> =
            self.basic_blocks.iter_mut().flatten().filter_map(|basic| basic.error.take()).collect();
        if errors.is_empty() { Ok(self.assemble(prologue, &clause_kinds)) } else { Err(errors) }
    }

    /// Finds the basic blocks, lowers the prologue, and starts the work list at the start and the handlers.
    pub(super) fn prepare(&mut self) -> Checked<Vec<ClauseKind>> {
        let body = self.body;
        self.basic_blocks.resize_with(body.instructions.len(), || None);
        let after_branches = body.instructions.iter().zip(1..).flat_map(|(instruction, next)| {
            let targets = instruction.operand.targets();
            targets.iter().copied().chain(
                matches!(instruction.operand, Operand::Target(_) | Operand::Targets(_)).then_some(next),
            )
        });
        for start in after_branches.chain(self.zones.boundaries()).chain([0]) {
            if let Some(basic) = self.basic_blocks.get_mut(start as usize) {
                basic.get_or_insert_default();
            }
        }
        for start in self.ticking_instructions() {
            if let Some(Some(basic)) = self.basic_blocks.get_mut(start as usize) {
                basic.starts_with_tick = true;
            }
        }
        for start in loop_heads(body) {
            if let Some(Some(basic)) = self.basic_blocks.get_mut(start as usize) {
                basic.is_loop_head = true;
            }
        }
        self.passing_locals = self.find_passing_locals();

        self.note_heat();
        self.count_step();
        self.initialize_cells();
        self.initialize_on_entry()?;
        self.arrive(0, &[])?;
        self.zones.check_entry()?;
        let thrown = [Kind::Reference(TypeId::OBJECT)];
        let mut clause_kinds = Vec::new();
        for handler in &body.handlers {
            clause_kinds.push(match &handler.kind {
                HandlerKind::Catch(ty) => {
                    let ty = self.types.resolve_type(ty, &self.context)?;
                    self.arrive(handler.code.start, &[Kind::Reference(ty)])?;
                    ClauseKind::Catch(self.symbols.casts.intern(ty))
                }
                &HandlerKind::Filter(start) => {
                    self.arrive(start, &thrown)?;
                    self.arrive(handler.code.start, &thrown)?;
                    ClauseKind::Filter(start)
                }
                HandlerKind::Finally | HandlerKind::Fault => {
                    self.arrive(handler.code.start, &[])?;
                    ClauseKind::Cleanup
                }
            });
        }
        Ok(clause_kinds)
    }

    fn lower_basic_block(&mut self, start: u32) {
        self.index = start;
        let lowered = self.lower_instructions().map_err(|problem| match problem {
            // The framework has code that is valid only for the generic arguments that get to it.
            Problem::Invalid(_) | Problem::InvalidUse { .. } | Problem::Advised { .. }
                if self.is_framework && !self.types.is_dynamic(self.method) =>
            {
                Problem::Unsupported(format!(
                    "a part of {}, as {problem}",
                    self.types.method_name(self.method)
                ))
            }
            problem => problem,
        });
        let error = match lowered {
            Ok(()) => None,
            Err(problem) if problem.waits_until_reached() => {
                let error = self.error(problem, Some(self.index));
                let failures = &mut self.symbols.failures;
                failures.push(error);
                let failure = FailureId(failures.len() as u32 - 1);
                self.emit(Op::Fail { failure });
                None
            }
            Err(problem) => Some(self.error(problem, Some(self.index))),
        };
        let emitted = std::mem::take(&mut self.emitted);
        let basic = self.basic_blocks[start as usize].get_or_insert_default();
        (basic.emitted, basic.error) = (emitted, error);
    }

    fn lower_instructions(&mut self) -> Checked {
        let basic = self.basic_blocks[self.index as usize].get_or_insert_default();
        basic.visits += 1;
        if basic.visits > MAX_VISITS_PER_LABEL {
            let what = "the number of times that the types at this label change";
            return Err(Problem::Limit { what, limit: MAX_VISITS_PER_LABEL as usize });
        }
        let (arriving, starts_with_tick) =
            (basic.arriving.clone().unwrap_or_default(), basic.starts_with_tick);
        if basic.is_loop_head {
            self.note_heat();
        } else if self.index > 0 {
            self.note_count();
        }
        self.stack.clear();
        self.prefixes = Prefixes::default();
        for kind in arriving {
            let slot = self.push_temporary(kind)?;
            if kind == Kind::Float32 {
                self.emit(Op::Float64To32(Unary { dst: slot, src: slot }));
            }
        }
        self.stack.iter_mut().for_each(|value| value.producer = None);
        if self.zones.starts_handler(self.index) {
            self.count_step();
        }
        if starts_with_tick {
            let roots = self.live_roots(None)?;
            self.emit_safepoint(Op::Tick, roots);
        }
        loop {
            self.charge_for_instruction()?;
            let options = self.compiler.options;
            let is_users =
                self.def.body.is_some() && self.types.is_user_type(self.types.method(self.method).owner);
            if options.observe && (options.observe_library || is_users) {
                self.observe()?;
            }
            let (first, depth) = (self.index as usize, self.stack.len());
            self.first_operand = depth;
            let flow = self.lower_instruction()?;
            self.operands[first..=self.index as usize].fill(Some(self.first_operand as u16..depth as u16));
            match flow {
                Flow::Ends => return Ok(()),
                Flow::Continues if self.peek(1).is_some() => self.index += 1,
                Flow::Continues => {
                    self.settle();
                    return self.fall_through();
                }
            }
        }
    }

    /// Most instructions look through the whole stack.
    pub(super) fn charge_for_instruction(&mut self) -> Checked {
        self.compiler.grow(1 + self.stack.len() / 16)
    }

    /// The instruction `distance` ahead, if it belongs to the same basic block.
    pub(super) fn peek(&self, distance: u32) -> Option<&'a Instruction> {
        let ahead = self.index as usize + 1..=(self.index + distance) as usize;
        let is_same = self.basic_blocks.get(ahead)?.iter().all(Option::is_none);
        is_same.then(|| &self.body.instructions[(self.index + distance) as usize])
    }

    pub(super) fn peek_action(&self, distance: u32) -> Option<Action> {
        self.peek(distance).map(|instruction| instruction.opcode.action())
    }

    /// Puts the stack into the form that it has on an edge.
    pub(super) fn settle(&mut self) {
        self.materialize_from(0);
        for depth in 0..self.stack.len() {
            let value = self.stack[depth];
            if value.kind == Kind::Float32 {
                self.emit(Op::Float32To64(Unary { dst: value.home, src: value.home }));
            }
        }
    }

    pub(super) fn fall_through(&mut self) -> Checked {
        self.branch_to(self.index + 1).map(drop)
    }

    /// Records an edge that carries the settled stack.
    pub(super) fn branch_to(&mut self, target: u32) -> Checked<Jump> {
        let kinds: Vec<Kind> = self.stack.iter().map(|value| value.kind).collect();
        let jump = self.arrive(target, &kinds)?;
        self.zones.check_branch(self.index, target)?;
        Ok(jump)
    }

    pub(super) fn arrive(&mut self, target: u32, kinds: &[Kind]) -> Checked<Jump> {
        self.compiler.grow(kinds.len())?;
        let Some(Some(basic)) = self.basic_blocks.get_mut(target as usize) else {
            return invalid("control runs past the end of the method, which needs a `ret`");
        };
        let known = basic.arriving.get_or_insert_with(|| {
            self.pending.insert(target);
            kinds.to_vec()
        });
        if known.len() != kinds.len() {
            let (here, there) = (kinds.len(), known.len());
            return invalid(format!(
                "paths meet with different stacks: this one has depth {here}, and another {there}"
            ));
        }
        for (known, &kind) in known.iter_mut().zip(kinds) {
            let are_pointers = self.is_framework && known.pointee().and(kind.pointee()).is_some();
            let Some(merged) = known.merge(kind, self.types).or(are_pointers.then_some(*known)) else {
                let (here, there) = (kind.describe(self.types), known.describe(self.types));
                let message =
                    format!("paths meet with different stacks: this one has {here}, and another {there}");
                return Err(kind.unmanaged_mix(*known).unwrap_or(Problem::Invalid(message)));
            };
            if std::mem::replace(known, merged) != merged {
                self.pending.insert(target);
            }
        }
        Ok(Jump(target as i32))
    }

    pub(super) fn emit(&mut self, op: Op) {
        self.compiler.code_size += 1;
        self.emitted.push(op, self.index);
    }

    /// Emits an op during which the collector may run.
    pub(super) fn emit_safepoint(&mut self, op: Op, roots: Box<[Root]>) {
        if !roots.is_empty() {
            self.compiler.code_size += roots.len();
            self.emitted.safepoints.push(Safepoint { op: self.emitted.ops.len() as u32, roots });
        }
        self.emit(op);
    }

    /// Notes that the result of the call just emitted is not trusted to have its declared class.
    pub(super) fn note_call_casts_result(&mut self) {
        self.emitted.calls_that_cast.push(self.emitted.ops.len() as u32 - 1);
    }

    fn observe(&mut self) -> Checked {
        self.compiler.grow(self.stack.len())?;
        let stack = self.stack.iter().map(|value| (value.home, value.kind)).collect();
        self.emitted.observations.push(Observation { op: self.emitted.ops.len() as u32, stack });
        let roots = self.live_roots(None)?;
        self.emit_safepoint(Op::Observe, roots);
        Ok(())
    }

    pub(super) fn count_step(&mut self) {
        if self.compiler.options.count_steps {
            self.emit(Op::Step);
        }
    }

    pub(super) fn error(&self, problem: Problem, instruction: Option<u32>) -> CompileError {
        let instruction = instruction.filter(|_| self.def.body.is_some());
        let position =
            instruction.map_or(self.def.position, |index| self.body.instructions[index as usize].position);
        CompileError { problem, method: self.method, instruction, position }
    }

    fn assemble(self, mut all: Emitted, clause_kinds: &[ClauseKind]) -> Code {
        let mut starts = Vec::with_capacity(self.basic_blocks.len());
        for basic in self.basic_blocks {
            starts.push(all.ops.len() as u32);
            all.append(basic.map(|basic| basic.emitted).unwrap_or_default());
        }
        for (op, index) in all.ops.iter_mut().zip(0..) {
            if let Some(jump) = op.jump_mut() {
                *jump = Jump::between(index, starts[jump.0 as usize]);
            }
            if let Some(note) = op.note_mut() {
                *note = NoteId(self.symbols.notes);
                self.symbols.notes += 1;
            }
        }
        let joins = if self.compiler.options.join { choose_joins(&all.ops) } else { Box::default() };
        let frame = self.frame;
        let clauses = self.body.handlers.iter().zip(clause_kinds).zip(&frame.handler_slots);
        let clauses = clauses.map(|((handler, &kind), &(exception, state))| Clause {
            protected: handler.protected.clone(),
            kind: match kind {
                ClauseKind::Filter(start) => ClauseKind::Filter(starts[start as usize]),
                kind => kind,
            },
            entry: starts[handler.code.start as usize],
            exception,
            state,
        });
        Code {
            method: self.method,
            ops: all.ops.into(),
            joins,
            prologue_length: starts[0],
            origins: all.origins.into(),
            clauses: clauses.collect(),
            arguments: frame.arguments.into_iter().map(|argument| argument.declared).collect(),
            locals: frame.locals.into_iter().map(|local| local.declared).collect(),
            locals_start: frame.locals_start,
            stack_start: frame.stack_start,
            frame_slots: Slot(self.highest_slot).after(SCRATCH_SLOTS).0,
            variable_roots: frame.roots,
            extents: frame.extents,
            arities: all.arities,
            on_objects: all.on_objects,
            filter_slots: frame.filter_slots,
            has_allocated: frame.has_allocated,
            safepoints: all.safepoints,
            calls_that_cast: all.calls_that_cast,
            observations: all.observations,
            operands: self.operands,
        }
    }
}
