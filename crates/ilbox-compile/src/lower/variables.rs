//! Arguments and locals.

use ilbox_types::{Storage, TypeId};

use super::Lowering;
use super::coerce::truncation;
use super::lvalue::Lvalue;
use super::stack::Held;
use crate::error::{Checked, invalid};
use crate::frame::{FrameVariable, VariableId};
use crate::{Fit, Kind, Unary};

impl Lowering<'_> {
    pub(super) fn variable_operand(&self) -> Checked<VariableId> {
        match self.frame.used_by(self.instruction()) {
            Some(variable) => Ok(variable),
            None => self.wrong_operand(),
        }
    }

    fn variable(&mut self, id: VariableId) -> Checked<FrameVariable> {
        match (self.frame.variable_mut(id).cloned(), id) {
            (Some(variable), _) => Ok(variable),
            (None, VariableId::Argument(number)) => invalid(format!(
                "the method has no argument {}",
                number - u16::from(self.frame.is_block_body)
            )),
            (None, VariableId::Local(number)) => invalid(format!("the method has no local {number}")),
        }
    }

    /// Where a filter finds a variable, if this instruction is in one.
    fn in_parent_frame(&self, variable: &FrameVariable) -> Option<Lvalue> {
        let slots = self.frame.filter_slots.filter(|_| self.zones.is_in_filter(self.index))?;
        Some(Lvalue::Pointer(slots.parent, variable.declared.slot.byte_offset()))
    }

    /// The lvalue and the type of a `__block` variable's cell.
    pub(super) fn cell_variable(&mut self, id: VariableId) -> Checked<Option<(Lvalue, TypeId)>> {
        let variable = self.variable(id)?;
        let (ty, own) = (variable.declared.ty, Lvalue::Frame(variable.declared.slot.byte_offset()));
        Ok(self.types.cell_value(ty).map(|_| (self.in_parent_frame(&variable).unwrap_or(own), ty)))
    }

    /// The type that a variable really has, given what may have been stored in it.
    fn proved_type(&mut self, variable: &FrameVariable) -> Checked<TypeId> {
        match variable.kind {
            Kind::Reference(class) => Ok(class),
            Kind::ReadOnlyPointer(_) => {
                invalid("this argument points to a location of another class than it declares")
            }
            _ => Ok(variable.declared.ty),
        }
    }

    pub(super) fn load_variable(&mut self, id: VariableId) -> Checked {
        if let Some((lvalue, cell)) = self.cell_variable(id)? {
            return self.load_shared(lvalue, cell);
        }
        let variable = self.variable(id)?;
        if let Some(lvalue) = self.in_parent_frame(&variable) {
            let ty = self.proved_type(&variable)?;
            return self.load(lvalue, ty, self.top());
        }
        let (slot, is_exposed) = (variable.declared.slot, variable.is_exposed);
        let range = self.range_of(variable.declared.ty);
        match range.and_then(|range| truncation(range, 0)) {
            // A store through a pointer writes only the low bytes of the slot.
            Some((extend, _)) if is_exposed => {
                let dst = self.push_result_in(Kind::Int32, range)?;
                self.emit(extend(Unary { dst, src: slot }));
            }
            _ => {
                self.push(variable.kind, Held::Elsewhere { slot, is_exposed })?;
                self.set_range(range);
            }
        }
        Ok(())
    }

    /// .NET lets a variable hold any object, or a pointer to any reference. So it does here, and its uses are
    /// checked instead. Gives what a load may then assume, if that is less than `known`.
    fn widened_kind(&mut self, known: Kind, stored: Kind) -> Option<Kind> {
        let leads_to_reference = [known, stored]
            .iter()
            .all(|kind| kind.pointee().is_some_and(|to| self.types.storage(to) == Storage::Reference));
        match self.fit(stored, known) {
            Fit::IfInstanceOf(_) => Some(Kind::Reference(TypeId::OBJECT)),
            Fit::No if leads_to_reference => Some(Kind::ReadOnlyPointer(TypeId::OBJECT)),
            _ => None,
        }
    }

    pub(super) fn store_variable(&mut self, id: VariableId) -> Checked {
        let mut variable = self.variable(id)?;
        match id {
            VariableId::Local(number) => self.before_storing_in(&self.body.locals[usize::from(number)].ty)?,
            VariableId::Argument(_) => self.copy_top_block()?,
        }
        if let Some((lvalue, cell)) = self.cell_variable(id)? {
            return self.store_shared(lvalue, cell);
        }
        let value = self.pop()?;
        if let Some(widest) = self.widened_kind(variable.kind, value.kind).filter(|_| !variable.is_exposed) {
            variable.kind = widest;
            self.variables_widened = true;
            if let Some(widened) = self.frame.variable_mut(id) {
                widened.kind = variable.kind;
            }
        }
        if let Some(lvalue) = self.in_parent_frame(&variable) {
            let ty = self.proved_type(&variable)?;
            return self.store(lvalue, ty, value);
        }
        let value = match self.types.storage(variable.declared.ty) {
            Storage::Primitive(_) => self.coerce(value, variable.declared.ty)?,
            _ => self.coerce_to_kind(value, variable.kind)?,
        };
        let slot = variable.declared.slot;
        if !matches!(value.held, Held::Elsewhere { slot: source, .. } if source == slot) {
            self.before_writing(slot, value.slots);
            self.copy_to(value, slot);
        }
        Ok(())
    }

    pub(super) fn variable_address(&mut self, id: VariableId) -> Checked {
        let variable = self.variable(id)?;
        if self.cell_variable(id)?.is_some() {
            return invalid("a __block variable may move to the heap, so its address cannot be taken");
        }
        if variable.kind.pointee().is_some() {
            return invalid("a pointer cannot point to another managed pointer");
        }
        let lvalue =
            self.in_parent_frame(&variable).unwrap_or(Lvalue::Frame(variable.declared.slot.byte_offset()));
        let ty = self.proved_type(&variable)?;
        self.push_address(lvalue, Kind::Pointer(ty))
    }
}
