//! Runs a program under observation, and hands over a record of each step.
//!
//! The VM pauses *before* an instruction, so a step stays pending until the next pause shows what it did.
//! Code that is stepped over has no steps: what it does belongs to the call that led there.

use std::io::{self, BufRead};
use std::ops::ControlFlow;

use ilbox_heap::{Address, CollectionEvent, Collector, Detail, Generation};
use ilbox_il::Action;
use ilbox_il::block::BlockAction;
use ilbox_types::{MethodId, TypeSystem};
use ilbox_vm::{Console, Inspector, Observer, ThreadId, ThreadName};
use rustc_hash::FxHashMap;

use super::census::Census;
use super::collections;
use super::console::{Screen, Tail};
use super::follow::{Follower, Reach};
use super::listings::Listings;
use super::paths::Paths;
use super::records::{Event, FrameRecord, InstructionRecord, Roots, Series, Step};
use super::values::Reader;
use crate::{Error, ErrorKind, Loaded, Options};

/// A step with more events is handed over in parts.
const MAX_EVENTS_PER_RECORD: usize = 256;

/// What to record.
pub(crate) struct Plan<'a> {
    pub first_step: u64,
    pub last_step: u64,
    /// Only this method has steps. They keep the numbers that they have among all.
    pub method: Option<&'a str>,
    pub shows_library: bool,
    /// How many of the innermost frames each step describes.
    pub frames: usize,
    /// Each step has its roots, and a path from one to every followed object that is alive.
    pub keeps_roots: bool,
    /// Each step draws the bytes of its frame's variables.
    pub draws_variables: bool,
    /// A `newblock` draws the block that it made.
    pub draws_new_blocks: bool,
}

impl Plan<'_> {
    /// The error for a run that had none of the plan's steps.
    pub fn never_reached(&self, module: &ilbox_il::Module) -> Error {
        match self.method {
            Some(name) => no_such_method(module, name, self.shows_library),
            None => {
                Error::new(ErrorKind::Refused, format!("the program ends before step {}", self.first_step))
            }
        }
    }
}

pub(crate) fn no_such_method(module: &ilbox_il::Module, name: &str, shows_library: bool) -> Error {
    let own_name = name.rsplit("::").next().unwrap_or(name);
    let known = module.types.iter().flat_map(|def| &def.methods).map(|method| &*method.name);
    let hint = match ilbox_il::near_misses(own_name, known).first() {
        Some(&near) if near != own_name => format!("; did you mean `{near}`?"),
        _ if shows_library => String::new(),
        _ => "; those of the class library need --library".into(),
    };
    Error::new(ErrorKind::Refused, format!("found no step in a method called `{name}`{hint}"))
}

pub(crate) type Sink<'a> = &'a mut dyn FnMut(&Step) -> ControlFlow<()>;

/// How a recorded run ended.
pub(crate) struct Ending {
    /// There is none if the plan or the sink stopped it first.
    pub outcome: Option<Result<i32, Error>>,
    pub notes: Vec<String>,
    /// What the program printed before the first step.
    pub earlier_output: Tail,
}

/// Gives `sink` the state before the first step that the plan chooses, and then each of those steps.
/// It fails if it has no memory to go on.
pub(crate) fn record(
    program: &Loaded,
    options: &Options,
    plan: &Plan<'_>,
    input: &mut dyn BufRead,
    listings: &mut Listings,
    sink: Sink<'_>,
) -> Result<Ending, Error> {
    listings.begin_run();
    let screen = &Screen::default();
    let mut recorder = Recorder {
        plan,
        sink,
        listings,
        census: Census::default(),
        addresses: FxHashMap::default(),
        follower: Follower::default(),
        paths: plan.keeps_roots.then(Paths::default),
        screen,
        steps: 0,
        pending: None,
        last: None,
        is_done: false,
    };
    let console = Console { input, output: &mut { screen }, errors: &mut { screen } };
    let stepping = options.for_stepping(plan.shows_library);
    let ended = program.run_main(stepping, console, &mut recorder);
    if recorder.census.has_run_out {
        let message =
            "the recording stops here: the system gives ilbox no memory to name more of the live objects";
        return Err(Error::new(ErrorKind::Io(io::ErrorKind::OutOfMemory), message));
    }
    recorder.end_without_program();
    let ended = ended?;
    let outcome = (!ended.is_cut_short).then_some(ended.outcome);
    Ok(Ending { outcome, notes: ended.notes, earlier_output: screen.take_earlier() })
}

/// Whether `name` is the method's own name, or that with its type's: `Add`, `Basket::Add`.
pub(crate) fn is_called(types: &mut TypeSystem, method: MethodId, name: &str) -> bool {
    if let Some(written) = types.state_machine_run_by(method).and_then(|it| types.state_machine_name(it))
        && (written == name || types.written_name(method) == name)
    {
        return true;
    }
    let own_name = &*types.method(method).def.name;
    own_name == name
        || (name.contains(own_name)
            && (types.method_name(method) == name || super::words::method_name(types, method) == name))
}

/// An instruction that has begun.
#[derive(Clone)]
struct Pending {
    number: u64,
    instruction: InstructionRecord,
    depth: usize,
    thread: Option<ThreadName>,
    /// How many switches of thread came before it.
    switches: u64,
    action: Option<Action>,
}

impl Pending {
    fn asks_for_collection(&self) -> bool {
        let mut words = self.instruction.text.split([' ', ']']);
        words.next() == Some("call") && words.any(|word| word.starts_with("System.GC::Collect("))
    }
}

struct Recorder<'a, 'sink> {
    plan: &'a Plan<'a>,
    sink: Sink<'sink>,
    listings: &'a mut Listings,
    census: Census,
    addresses: FxHashMap<Address, String>,
    follower: Follower,
    paths: Option<Paths>,
    screen: &'a Screen,
    steps: u64,
    pending: Option<Pending>,
    /// The latest look at the program, without its events. There is none until the recording opens.
    last: Option<Step>,
    is_done: bool,
}

impl Recorder<'_, '_> {
    fn read<T>(
        &mut self,
        program: &mut Inspector<'_, '_>,
        with: impl FnOnce(&mut Follower, Option<&mut Paths>, &mut Reader<'_, '_, '_>) -> T,
    ) -> T {
        let (census, listings, addresses) = (&mut self.census, &mut *self.listings, &mut self.addresses);
        let reader = &mut Reader { program, census, listings, addresses, sighted: Vec::new() };
        with(&mut self.follower, self.paths.as_mut(), reader)
    }

    /// Brings the recording up to date, and gives what has happened since the last look.
    fn look(&mut self, program: &mut Inspector<'_, '_>, reach: Reach) -> Step {
        let (plan, is_first, output) = (self.plan, self.last.is_none(), self.screen.take());
        self.screen.open();
        let mut step = self.read(program, |follower, paths, reader| {
            if is_first {
                follower.open(reader);
            }
            follower.find_births(reader);
            follower.find_changes(reader, reach);
            let (depth, heap) = (reader.program.depth(), reader.program.heap());
            let (sizes, allocated) = (heap.space_sizes().to_array(), heap.allocated_bytes());
            let collections = heap.collection_count(Generation::Gen0);
            let roots = if plan.keeps_roots { reader.roots() } else { Roots::default() };
            let levels = (0..depth).rev().take(plan.frames);
            let frames = levels.filter_map(|level| reader.frame(level, plan.shows_library)).collect();
            follower.meet_held(reader);
            if let Some(paths) = paths {
                find_paths(paths, follower, reader, reach);
            }
            let thread = other_than_main(reader.program);
            Step {
                thread: thread.clone(),
                next_thread: thread,
                frames,
                depth,
                roots,
                sizes,
                allocated,
                collections,
                extent: reader.census.extent,
                ..Step::default()
            }
        });
        let before = self.last.replace(step.clone());
        step.events = std::mem::take(&mut self.follower.events);
        if let Some(before) =
            before.filter(|before| before.depth == step.depth && before.thread == step.thread)
            && let (Some(before), Some(now)) = (before.frames.first(), step.frames.first())
        {
            step.events.extend(self.newly_held(before, now));
        }
        step.events.extend(output);
        step
    }

    /// The variables that have begun to refer to an object in the collected heap.
    fn newly_held(&self, before: &FrameRecord, now: &FrameRecord) -> Vec<Event> {
        let pairs = before.arguments.iter().zip(&now.arguments).chain(before.locals.iter().zip(&now.locals));
        let mut events = Vec::new();
        for (old, new) in pairs.filter(|_| before.instruction.method == now.instruction.method) {
            for &name in new.value.targets.iter().filter(|name| !old.value.targets.contains(name)) {
                if let Some(kind) = self.follower.kind_of(name).filter(|_| name.series != Series::Static) {
                    events.push(Event::Held { variable: new.name.clone(), name, kind: kind.to_owned() });
                }
            }
        }
        events
    }

    fn needs_names(&self) -> ControlFlow<()> {
        if self.census.has_run_out { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn hand_over(&mut self, step: Step) -> ControlFlow<()> {
        self.needs_names()?;
        let flow =
            (self.sink)(&Step { effort: self.paths.as_ref().map(Paths::effort).unwrap_or_default(), ..step });
        self.is_done |= flow.is_break();
        flow
    }

    fn finish(&mut self, pending: Pending, program: &mut Inspector<'_, '_>) -> ControlFlow<()> {
        let has_run_alone = pending.switches == program.switches();
        let mut step = self.look(program, reach(pending.action.filter(|_| has_run_alone)));
        let of_variables = self.plan.draws_variables;
        let is_new_block =
            self.plan.draws_new_blocks && pending.action == Some(Action::Block(BlockAction::New));
        if (of_variables || is_new_block) && step.frames.first().is_some_and(|frame| !frame.is_hidden) {
            step.pictures = self.read(program, |_, _, reader| reader.pictures(of_variables, is_new_block));
        }
        if program.vm().collector() == Collector::None && pending.asks_for_collection() {
            step.events.push(Event::NotCollected);
        }
        let Pending { number, instruction, thread, .. } = pending;
        self.hand_over(Step { number, instruction: Some(instruction), thread, ..step })
    }

    /// Hands over a step with the events so far, and the program as it was at the last look.
    fn hand_over_unseen(&mut self, pending: Pending, frames_remain: bool) -> ControlFlow<()> {
        let mut step = self.last.clone().unwrap_or_default();
        (step.number, step.instruction) = (pending.number, Some(pending.instruction));
        step.events = std::mem::take(&mut self.follower.events);
        step.events.extend(self.screen.take());
        for event in &step.events {
            if let Event::Collected(collected) = event {
                (step.sizes, step.roots) = (collected.totals.after, collected.roots_after.clone());
                (step.collections, step.extent) = (collected.totals.number, collected.clearing.after);
            }
        }
        if !frames_remain {
            (step.frames, step.depth) = (Vec::new(), 0);
        }
        self.hand_over(step)
    }

    /// Keeps the events of one instruction from piling up, and drops those of code that has no steps.
    fn pass_on_events(&mut self) -> ControlFlow<()> {
        match self.pending.clone() {
            None => self.follower.events.clear(),
            Some(pending) if self.follower.events.len() > MAX_EVENTS_PER_RECORD => {
                self.hand_over_unseen(pending, true)?
            }
            Some(_) => {}
        }
        ControlFlow::Continue(())
    }

    /// Accounts for an instruction that stopped the program, as one that reaches a limit does.
    fn end_without_program(&mut self) {
        if let Some(pending) = self.pending.take().filter(|_| !self.is_done) {
            let _ = self.hand_over_unseen(pending, false);
        }
    }
}

impl Observer for Recorder<'_, '_> {
    fn before_instruction(&mut self, program: &mut Inspector<'_, '_>) -> ControlFlow<(), u64> {
        self.steps += 1;
        if self.steps < self.plan.first_step {
            let skipped = self.plan.first_step - self.steps - 1;
            self.steps += skipped;
            return ControlFlow::Continue(skipped);
        }
        let depth = program.depth();
        let Some((method, index)) = program.position(depth.wrapping_sub(1)) else {
            return ControlFlow::Continue(0);
        };
        let is_chosen = self.plan.method.is_none_or(|name| is_called(program.types(), method, name));
        let is_past = self.steps > self.plan.last_step;
        let thread = other_than_main(program);
        let id = |thread: &Option<ThreadName>| thread.as_ref().map(|it| it.id);
        let is_over = |pending: &mut Pending| depth <= pending.depth && id(&pending.thread) == id(&thread);
        match self.pending.take_if(|pending| is_chosen || is_over(pending)) {
            Some(pending) => self.finish(pending, program)?,
            None if is_chosen && !is_past => {
                let is_opening = self.last.is_none();
                let state = self.look(program, Reach::Anywhere);
                if is_opening {
                    self.hand_over(Step { number: self.steps - 1, ..state })?;
                }
            }
            None => {}
        }
        if is_past && self.pending.is_none() {
            return ControlFlow::Break(());
        }
        if is_chosen {
            let instruction = self.listings.instruction(program.types(), method, index);
            let action = action(program.types(), method, index);
            let switches = program.switches();
            self.pending = Some(Pending { number: self.steps, instruction, depth, thread, switches, action });
        }
        ControlFlow::Continue(0)
    }

    fn detail(&self) -> Detail {
        Detail { fates: true, promotions: false }
    }

    fn during_collection(&mut self, event: CollectionEvent<'_>) {
        self.census.note(event);
    }

    /// Shows what the step has done so far, while the dead can still be read.
    fn before_collection(&mut self, program: &mut Inspector<'_, '_>) -> ControlFlow<()> {
        if self.last.is_none() {
            return ControlFlow::Continue(());
        }
        self.follower.events.extend(self.screen.take());
        self.read(program, |follower, paths, reader| {
            follower.find_births(reader);
            follower.find_changes(reader, Reach::Anywhere);
            // This sights the objects that the collection starts from, so that each has a fate.
            reader.roots();
            follower.meet_sighted(reader);
            if let Some(paths) = paths {
                find_paths(paths, follower, reader, Reach::Anywhere);
            }
        });
        self.needs_names()?;
        self.pass_on_events()
    }

    fn after_collection(&mut self, program: &mut Inspector<'_, '_>) -> ControlFlow<()> {
        self.needs_names()?;
        if self.last.is_some() {
            let ended = self
                .read(program, |follower, paths, reader| collections::just_ended(reader, follower, paths));
            self.follower.events.extend(ended.into_iter().map(|it| Event::Collected(Box::new(it))));
        }
        self.pass_on_events()
    }

    fn at_return(&mut self, program: &mut Inspector<'_, '_>) {
        if let Some(pending) = self.pending.take() {
            let _ = self.finish(pending, program);
        }
    }
}

fn find_paths(paths: &mut Paths, follower: &mut Follower, reader: &mut Reader<'_, '_, '_>, reach: Reach) {
    let changes = paths.update(reader, follower.mortals(), reach != Reach::Frame);
    follower.events.extend((!changes.is_empty()).then_some(Event::Kept(changes)));
}

fn other_than_main(program: &Inspector<'_, '_>) -> Option<ThreadName> {
    (program.thread() != ThreadId::MAIN).then(|| program.thread_name(program.thread()))
}

fn action(types: &TypeSystem, method: MethodId, index: u32) -> Option<Action> {
    Some(types.method(method).def.body.as_ref()?.instructions.get(index as usize)?.opcode.action())
}

fn reach(action: Option<Action>) -> Reach {
    use Action::*;
    match action {
        Some(LoadInt32 | LoadInt64 | LoadFloat | LoadNull | LoadString | LoadArgument | LoadLocal)
        | Some(LoadField | LoadElement(_) | LoadLength | Nothing | Duplicate | Pop | Box | UnboxAny)
        | Some(Arithmetic(_) | Convert(_) | Compare(_) | Branch | BranchIf(_) | BranchCompare(_))
        | Some(StoreLocal) => Reach::Frame,
        Some(StoreField | StoreElement(_) | StoreIndirect(_)) => Reach::Held,
        _ => Reach::Anywhere,
    }
}
