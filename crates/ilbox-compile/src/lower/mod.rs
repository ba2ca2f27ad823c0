//! The pass that verifies and lowers a method.
//!
//! Basic blocks are lowered from a work list. When a later path widens what is known at the start of
//! one, it is lowered again, so the code that remains was made from kinds that hold on every path.

mod accessors;
mod advice;
mod arithmetic;
mod arrays;
mod basic_blocks;
mod blocks;
mod boxing;
mod branches;
mod calls;
mod coerce;
mod compiler_helpers;
mod conditions;
mod construct;
mod exceptions;
mod fields;
mod folding;
mod framework;
mod inline;
mod instruction;
mod lvalue;
mod notes;
mod operands;
mod stack;
mod static_constructors;
mod survey;
mod ticks;
mod unmanaged;
mod variables;

use std::collections::BTreeSet;
use std::ops::Range;

use ilbox_il::{Action, Body, ImplFlags, Instruction, LazyBody, MethodDef, MethodFlags, Prefix};
use ilbox_types::{Context, LoadError, Method, MethodId, Scope, Standing, TypeSystem};

use crate::declarations::blame;
use crate::error::{Checked, invalid};
use crate::frame::FrameLayout;
use crate::kind::parameter_types;
use crate::zones::Zones;
use crate::{Callee, ClassId, Code, CompileError, Problem, Slot, Symbols, Verified, generated};
use basic_blocks::{BasicBlock, Emitted};
use instruction::Prefixes;
use stack::Value;

pub use compiler_helpers::inline_array_helper;
pub(crate) use framework::only_called_on;
pub use stack::MAX_STACK_DEPTH;

/// The most instructions, ops and stack-map entries that one run may compile. A basic block that is lowered
/// again counts again, so this bounds the time as well as the memory.
pub const MAX_CODE_SIZE: usize = 1 << 24;

/// How methods are lowered.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// Let one op stand for several IL instructions. It changes nothing that a program can see.
    pub fuse: bool,
    /// Let several ops share one dispatch. It changes nothing that a program can see.
    pub join: bool,
    /// Remove the boxes of named types that .NET removes, and not only those of generic parameters.
    pub fold_boxes: bool,
    /// Put a [`crate::Op::Step`] at each call, backward branch and `catch`.
    pub count_steps: bool,
    /// Put a [`crate::Op::Tick`] wherever a thread may be preempted.
    pub count_ticks: bool,
    /// Add the ops that take notes for the JIT.
    pub take_notes: bool,
    /// Put a [`crate::Op::Observe`] before each IL instruction. It needs `fuse` to be off.
    pub observe: bool,
    /// Do so in the class library too, and not only in the program.
    pub observe_library: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            fuse: true,
            join: true,
            fold_boxes: false,
            count_steps: false,
            count_ticks: false,
            take_notes: false,
            observe: false,
            observe_library: false,
        }
    }
}

/// What a method is compiled against. It belongs to whoever keeps the code.
pub struct Linkage<'a> {
    /// The program's types.
    pub types: &'a mut TypeSystem,
    /// What the code so far refers to.
    pub symbols: &'a mut Symbols,
    /// Whether a static constructor has finished, so that new code need not ask.
    pub is_initialized: &'a dyn Fn(ClassId) -> bool,
}

/// Compiles the methods of one program.
#[derive(Debug, Default)]
pub struct Compiler {
    options: Options,
    /// Counts towards [`MAX_CODE_SIZE`].
    code_size: usize,
}

impl Compiler {
    /// One that has compiled nothing yet.
    pub fn new(options: Options) -> Self {
        Self { options, ..Self::default() }
    }

    fn grow(&mut self, entries: usize) -> Checked {
        self.code_size = self.code_size.saturating_add(entries);
        if self.code_size > MAX_CODE_SIZE {
            let what = "the number of instructions and stack-map entries in the compiled program";
            return Err(Problem::Limit { what, limit: MAX_CODE_SIZE });
        }
        Ok(())
    }

    /// Verifies and lowers one method.
    ///
    /// # Errors
    /// Every fault that keeps the method from starting, in source order; there is at least one.
    pub fn compile(
        &mut self,
        mut linkage: Linkage<'_>,
        callee: Callee,
    ) -> Result<Verified, Vec<CompileError>> {
        let def = linkage.types.method(callee.method).def.clone();
        let is_read_only =
            |instruction: &Instruction| instruction.opcode.action() == Action::Prefix(Prefix::ReadOnly);
        match self.lower(&mut linkage, callee, true) {
            // C# also returns and passes on what `readonly.` gives, where nothing would stop a write. Such
            // a method takes its addresses with the usual check instead.
            Err(_) if def.body.iter().flat_map(|body| &body.instructions).any(is_read_only) => {
                self.lower(&mut linkage, callee, false)
            }
            compiled => compiled,
        }
        .map(Verified::new)
    }

    fn lower(
        &mut self,
        linkage: &mut Linkage<'_>,
        callee: Callee,
        heeds_read_only: bool,
    ) -> Result<Code, Vec<CompileError>> {
        let (method, types) = (callee.method, &mut *linkage.types);
        let (def, mut context) = (types.method(method).def.clone(), types.method(method).context.clone());
        let whole_method =
            |problem| vec![CompileError { problem, method, instruction: None, position: def.position }];

        if let Some(damage) = def.body.as_ref().and_then(LazyBody::damage) {
            let message = format!("cannot read {}: {damage}", types.method_name(method));
            return Err(whole_method(LoadError::gap(message).into()));
        }
        let generated;
        let body = match def.body.as_deref() {
            Some(body) => body,
            None => {
                generated = runtime_body(types, method).map_err(whole_method)?;
                if is_delegate_invoke(types, method) {
                    (context.scope, context.is_trusted) = (Scope::Library, true);
                }
                &generated
            }
        };
        self.grow(body.instructions.len() + body.locals.len() + def.params.len()).map_err(whole_method)?;
        let zones = Zones::new(&body.handlers, body.instructions.len()).map_err(whole_method)?;
        let parameters =
            parameter_types(types, method).map_err(|error| vec![blame(types, method, error.into())])?;
        let frame = FrameLayout::new(types, callee, parameters, body, &zones)
            .map_err(|problem| vec![blame(types, method, problem)])?;
        Lowering {
            heeds_read_only,
            ..Lowering::new(self, linkage, method, &def, context, body, zones, frame)
        }
        .run()
    }
}

/// Whether this is the one method whose signature a delegate's target is checked against.
fn is_delegate_invoke(types: &mut TypeSystem, method: MethodId) -> bool {
    let (owner, def) = (types.method(method).owner, &types.method(method).def);
    &*def.name == "Invoke"
        && def.sig.has_this
        && def.body.is_none()
        && types.is_delegate(owner)
        && types.method_named(owner, "Invoke") == Some(method)
}

/// Whether it is a method of the class library's that the VM must supply.
fn is_bound(types: &TypeSystem, method: MethodId) -> bool {
    let Method { def, owner, .. } = types.method(method);
    (def.impl_flags.contains(ImplFlags::INTERNAL_CALL) || def.flags.contains(MethodFlags::PINVOKE))
        && types.is_trusted(*owner)
}

/// The body that the runtime gives to a method that has no IL.
///
/// # Errors
/// If it has none to give.
pub fn runtime_body(types: &mut TypeSystem, method: MethodId) -> Result<Body, Problem> {
    let def = types.method(method).def.clone();
    if is_bound(types, method) || types.method(method).array_access.is_some() {
        Ok(generated::forwarder(&def))
    } else if def.flags.contains(MethodFlags::PINVOKE) {
        Err(Problem::forbidden(types, format!("native code (the P/Invoke {})", types.method_name(method))))
    } else if is_delegate_invoke(types, method) {
        Ok(generated::delegate_invoke(&def))
    } else if let Some(body) = crate::accessor::body(types, method) {
        body
    } else if def.flags.contains(MethodFlags::ABSTRACT) {
        invalid(format!("{} is called but has no body", types.method_name(method)))
    } else {
        Err(Problem::Unsupported(format!("{}, whose body is left to the runtime", types.method_name(method))))
    }
}

/// The state of the pass. Each file beside this one adds the methods for one family of instructions.
struct Lowering<'a> {
    types: &'a mut TypeSystem,
    symbols: &'a mut Symbols,
    is_initialized: &'a dyn Fn(ClassId) -> bool,
    compiler: &'a mut Compiler,
    method: MethodId,
    def: &'a MethodDef,
    context: Context,
    body: &'a Body,
    zones: Zones<'a>,
    heeds_read_only: bool,
    /// The method is part of an installed .NET.
    is_framework: bool,
    frame: FrameLayout,
    highest_slot: u16,

    /// By the index of their first instruction.
    basic_blocks: Vec<Option<Box<BasicBlock>>>,
    pending: BTreeSet<u32>,
    variables_widened: bool,
    /// See [`Self::find_passing_locals`].
    passing_locals: Vec<bool>,
    operands: Vec<Option<Range<u16>>>,

    /// The instruction that is being lowered.
    index: u32,
    stack: Vec<Value>,
    /// The depth of the lowest value that the instruction has asked for.
    first_operand: usize,
    /// The slot after the arguments that were last passed.
    arguments_end: Slot,
    prefixes: Prefixes,
    emitted: Emitted,
}

impl<'a> Lowering<'a> {
    #[allow(clippy::too_many_arguments, reason = "each is worked out by a step that can fail")]
    fn new(
        compiler: &'a mut Compiler,
        Linkage { types, symbols, is_initialized }: &'a mut Linkage<'_>,
        method: MethodId,
        def: &'a MethodDef,
        context: Context,
        body: &'a Body,
        zones: Zones<'a>,
        frame: FrameLayout,
    ) -> Self {
        Self {
            is_framework: def.body.is_some()
                && types.standing(types.method(method).owner) == Standing::Framework,
            types,
            symbols,
            is_initialized: *is_initialized,
            compiler,
            method,
            def,
            context,
            body,
            zones,
            heeds_read_only: false,
            highest_slot: frame.stack_start.0,
            frame,
            basic_blocks: Vec::new(),
            pending: BTreeSet::new(),
            variables_widened: false,
            passing_locals: Vec::new(),
            operands: vec![None; body.instructions.len()],
            index: 0,
            first_operand: 0,
            arguments_end: Slot(0),
            stack: Vec::new(),
            prefixes: Prefixes::default(),
            emitted: Emitted::default(),
        }
    }
}
