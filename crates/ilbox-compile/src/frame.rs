//! Gives each argument, local and hidden variable its slots.
//!
//! None of them is ever shared with a value of another type, so a pointer into a live frame always finds
//! the type that it was made for.

use ilbox_il::block::{Captured, Qualifier};
use ilbox_il::{Action, Body, HandlerKind, Instruction, Name, Operand, TypeSig};
use ilbox_types::{Context, Storage, TypeId, TypeSystem};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::error::Checked;
use crate::kind::value_kind;
use crate::lower::only_called_on;
use crate::zones::Zones;
use crate::{Callee, Contents, Extent, FilterSlots, Kind, Problem, Reach, Root, Slot, Variable};

/// Leaves room for the few scratch slots that an instruction may use above the stack.
pub(crate) const MAX_FRAME_SLOTS: u16 = u16::MAX - 16;

/// Before a stack literal or a cell, these stand for the header and the method table of an object.
pub(crate) const OBJECT_SLOTS: u16 = 2;

pub(crate) fn too_large() -> Problem {
    Problem::Limit {
        what: "the size of this method's frame in bytes",
        limit: usize::from(MAX_FRAME_SLOTS) * 8,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum VariableId {
    Argument(u16),
    Local(u16),
}

impl VariableId {
    /// The variable that an instruction loads, stores or takes the address of.
    pub fn used_by(instruction: &Instruction, is_block_body: bool) -> Option<Self> {
        let Operand::Variable(number) = instruction.operand else { return None };
        Some(match instruction.opcode.action() {
            Action::LoadArgument | Action::StoreArgument | Action::ArgumentAddress => {
                Self::Argument(number.saturating_add(is_block_body.into()))
            }
            _ => Self::Local(number),
        })
    }
}

#[derive(Clone, Debug)]
pub(crate) struct FrameVariable {
    pub declared: Variable,
    /// What a load may assume, which is less than `declared` says if something unproved is stored here.
    pub kind: Kind,
    /// It can change through a pointer.
    pub is_exposed: bool,
}

#[derive(Debug)]
pub(crate) struct FrameLayout {
    pub arguments: Vec<FrameVariable>,
    pub locals: Vec<FrameVariable>,
    /// For each handler, the slots of its exception and its state.
    pub handler_slots: Vec<(Slot, Slot)>,
    pub filter_slots: Option<FilterSlots>,
    /// Where `newobj` builds a struct, whose constructor needs its address before it is on the stack.
    pub workspaces: FxHashMap<TypeId, Slot>,
    /// What an instruction makes and leaves a pointer to, by its index: the literal of a `newblock` that
    /// captures, the `Nullable<T>` of an `unbox`, or the value of a `box` that the framework does without.
    pub results: FxHashMap<u32, Slot>,
    /// For a method that has a `localloc`.
    pub has_allocated: Option<Slot>,
    /// The first argument is a block's literal, which IL does not count.
    pub is_block_body: bool,
    pub roots: Vec<Root>,
    pub extents: Vec<Extent>,
    pub locals_start: Slot,
    pub stack_start: Slot,
}

impl FrameLayout {
    pub fn new(
        types: &mut TypeSystem,
        callee: Callee,
        parameters: Vec<TypeId>,
        body: &Body,
        zones: &Zones<'_>,
    ) -> Checked<Self> {
        let (def, context) = {
            let method = types.method(callee.method);
            (method.def.clone(), method.context.clone())
        };
        let is_block_body = types.is_block_literal(types.method(callee.method).owner);
        let exposed = exposed_variables(body, zones, is_block_body);
        let mut frame = Self {
            arguments: Vec::new(),
            locals: Vec::new(),
            handler_slots: Vec::new(),
            filter_slots: None,
            workspaces: FxHashMap::default(),
            results: FxHashMap::default(),
            has_allocated: None,
            is_block_body,
            roots: Vec::new(),
            extents: Vec::new(),
            locals_start: Slot(0),
            stack_start: Slot(0),
        };

        let this_name = (def.sig.has_this || is_block_body)
            .then(|| Some(Name::from(if is_block_body { "block" } else { "this" })));
        let mut names = this_name.into_iter().chain(def.params.iter().map(|param| param.name.clone()));
        for (ty, number) in parameters.into_iter().zip(0..=u16::MAX) {
            let is_exposed = exposed.contains(&VariableId::Argument(number));
            let mut argument = frame.declare(types, names.next().flatten(), ty, is_exposed)?;
            argument.kind = match argument.kind {
                Kind::Reference(_) if callee.doubt.references => Kind::Reference(TypeId::OBJECT),
                Kind::Pointer(to) if callee.doubt.pointers && types.storage(to) == Storage::Reference => {
                    Kind::ReadOnlyPointer(TypeId::OBJECT)
                }
                kind => kind,
            };
            frame.arguments.push(argument);
        }
        frame.locals_start = frame.stack_start;

        for (local, number) in body.locals.iter().zip(0..=u16::MAX) {
            let mut ty = types.resolve_type(&local.ty, &context)?;
            if Qualifier::Shared.is_on(&local.ty) {
                ty = types.cell_of(ty)?;
            }
            let is_exposed = exposed.contains(&VariableId::Local(number));
            let variable = frame.declare(types, local.name.clone(), ty, is_exposed)?;
            // Only unsafe code can tell where an object lies.
            if is_pinned(&local.ty)
                && types.is_dotnet()
                && matches!(variable.kind, Kind::Reference(_) | Kind::Pointer(_))
                && let Some(root) = frame.roots.last_mut()
            {
                root.contents = Contents::Pinned;
            }
            frame.locals.push(variable);
        }
        frame.add_hidden_variables(types, body, &context)?;
        if !exposed.is_empty() || !frame.workspaces.is_empty() || !frame.results.is_empty() {
            // A pointer just past the last variable must not look like one into the next frame.
            frame.reserve(1, None)?;
        }
        Ok(frame)
    }

    pub fn used_by(&self, instruction: &Instruction) -> Option<VariableId> {
        VariableId::used_by(instruction, self.is_block_body)
    }

    /// The argument that IL gives this number.
    pub fn argument(&self, number: u16) -> VariableId {
        VariableId::Argument(number.saturating_add(self.is_block_body.into()))
    }

    pub fn variable_mut(&mut self, id: VariableId) -> Option<&mut FrameVariable> {
        match id {
            VariableId::Argument(number) => self.arguments.get_mut(usize::from(number)),
            VariableId::Local(number) => self.locals.get_mut(usize::from(number)),
        }
    }

    fn add_hidden_variables(&mut self, types: &mut TypeSystem, body: &Body, context: &Context) -> Checked {
        for handler in &body.handlers {
            let slots = (self.hide(Some(Contents::Reference))?, self.hide(None)?);
            self.handler_slots.push(slots);
            if matches!(handler.kind, HandlerKind::Filter(_)) && self.filter_slots.is_none() {
                let (parent, search) = (self.hide(None)?, self.hide(None)?);
                self.filter_slots = Some(FilterSlots { parent, search });
            }
        }
        for (instruction, index) in body.instructions.iter().zip(0..) {
            if let Operand::NewBlock(block) = &instruction.operand
                && !block.captured.is_empty()
                && let Ok(literal) = types.block_literal(&block.name)
            {
                let slot = self.declare(types, None, literal, true)?.declared.slot;
                self.results.insert(index, slot);
            }
            if instruction.opcode.action() == Action::StackAllocate && self.has_allocated.is_none() {
                self.has_allocated = Some(self.hide(None)?);
            }
            if let (Action::Box, Operand::Type(ty)) = (instruction.opcode.action(), &instruction.operand)
                && context.is_trusted
                && types.is_dotnet()
                && only_called_on(|distance| body.instructions.get((index + distance) as usize)).is_some()
                && let Ok(ty) = types.resolve_type(ty, context)
                && types.is_value_type(ty)
                && types.nullable_of(ty).is_none()
                && types.value_layout(ty).is_ok()
            {
                let slot = self.declare(types, None, ty, true)?.declared.slot;
                self.results.insert(index, slot);
            }
            // A type that cannot be loaded fails again, and is reported, at its instruction.
            if let (Action::Unbox, Operand::Type(ty)) = (instruction.opcode.action(), &instruction.operand)
                && let Ok(ty) = types.resolve_type(ty, context)
                && types.nullable_of(ty).is_some()
                && types.value_layout(ty).is_ok()
            {
                let slot = self.declare(types, None, ty, true)?.declared.slot;
                self.results.insert(index, slot);
            }
            if let (Action::NewObject, Operand::Method(method)) =
                (instruction.opcode.action(), &instruction.operand)
                && let Ok(ty) = types.resolve_method(method, context).map(|method| types.method(method).owner)
                && types.is_value_type(ty)
                && !self.workspaces.contains_key(&ty)
                && types.value_layout(ty).is_ok()
            {
                let slot = self.declare(types, None, ty, true)?.declared.slot;
                self.workspaces.insert(ty, slot);
            }
        }
        Ok(())
    }

    fn declare(
        &mut self,
        types: &mut TypeSystem,
        name: Option<Name>,
        ty: TypeId,
        is_exposed: bool,
    ) -> Checked<FrameVariable> {
        let kind = value_kind(types, ty)?;
        let has_isa = types.has_isa(ty);
        let start = self.reserve(if has_isa { OBJECT_SLOTS } else { 0 }, None)?;
        let slot = self.reserve(kind.slots(types)?, kind.root(types)?)?;
        let bytes = slot.byte_offset() - start.byte_offset() + types.value_layout(ty)?.size;
        let reach = match (has_isa, is_exposed) {
            (true, _) => Reach::Blocks,
            (_, true) => Reach::Pointers,
            _ => Reach::Ops,
        };
        self.extents.push(Extent { slot: start, bytes, reach });
        Ok(FrameVariable { declared: Variable { name, ty, slot }, kind, is_exposed })
    }

    /// A word that the VM keeps in the frame.
    fn hide(&mut self, root: Option<Contents>) -> Checked<Slot> {
        let slot = self.reserve(1, root)?;
        self.extents.push(Extent { slot, bytes: Slot::BYTES, reach: Reach::Runtime });
        Ok(slot)
    }

    fn reserve(&mut self, slots: u16, root: Option<Contents>) -> Checked<Slot> {
        let slot = self.stack_start;
        self.stack_start = slot.after(slots);
        if self.stack_start.0 > MAX_FRAME_SLOTS {
            return Err(too_large());
        }
        self.roots.extend(root.map(|contents| Root { slot, contents }));
        Ok(slot)
    }
}

fn is_pinned(ty: &TypeSig) -> bool {
    match ty {
        TypeSig::Modified { inner, .. } => is_pinned(inner),
        ty => matches!(ty, TypeSig::Pinned(_)),
    }
}

/// The variables whose address is taken, and those that a filter reaches from its own frame.
fn exposed_variables(body: &Body, zones: &Zones<'_>, is_block_body: bool) -> FxHashSet<VariableId> {
    let mut exposed = FxHashSet::default();
    for (instruction, index) in body.instructions.iter().zip(0..) {
        let action = instruction.opcode.action();
        if let Some(variable) = VariableId::used_by(instruction, is_block_body)
            && (matches!(action, Action::LocalAddress | Action::ArgumentAddress) || zones.is_in_filter(index))
        {
            exposed.insert(variable);
        }
        if let Operand::NewBlock(block) = &instruction.operand
            && zones.is_in_filter(index)
        {
            exposed.extend(block.captured.iter().filter_map(|captured| match *captured {
                Captured::Local(number) => Some(VariableId::Local(number)),
                Captured::Argument(number) => {
                    Some(VariableId::Argument(number.saturating_add(is_block_body.into())))
                }
                Captured::Capture(_) => None,
            }));
        }
    }
    exposed
}
