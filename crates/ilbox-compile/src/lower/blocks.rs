//! The Blocks extension: making, calling and copying blocks, captures, and `__block` variables.

use std::rc::Rc;

use ilbox_il::block::{self, BlockAction, Captured, Qualifier};
use ilbox_il::{KnownField, Name, Operand, TypeSig};
use ilbox_types::{FieldId, Signature, TypeId};

use super::Lowering;
use super::lvalue::{Lvalue, PAYLOAD_OFFSET};
use crate::error::{Checked, invalid};
use crate::frame::{OBJECT_SLOTS, VariableId};
use crate::{BlockOp, BlockSite, Kind, MAX_BLOCK_SITES, Op, Problem, Slot, Unary};

impl Lowering<'_> {
    pub(super) fn block_instruction(&mut self, action: BlockAction) -> Checked {
        match (action, &self.instruction().operand) {
            (BlockAction::New, Operand::NewBlock(operand)) => {
                self.without_fusing(|lowering| lowering.new_block(&operand.name, &operand.captured))
            }
            (BlockAction::Call, Operand::Signature(sig)) => {
                let signature = self.types.resolve_signature(sig, &self.context)?;
                self.call_block(Rc::new(signature))
            }
            (BlockAction::Copy, _) => {
                self.expect_block()?;
                self.copy_top_block()
            }
            (BlockAction::Class, _) => {
                self.expect_block()?;
                let block = self.pop()?;
                let (src, dst) = (self.read(block), self.push_result(Kind::Reference(TypeId::STRING))?);
                self.emit(Op::Block(BlockOp::Class(Unary { dst, src })));
                Ok(())
            }
            (BlockAction::LoadCapture, Operand::Capture(name)) => self.load_capture(name),
            (BlockAction::StoreCapture, Operand::Capture(name)) => {
                let (field, _) = self.own_capture(name)?;
                let Some(cell) = self.cell_behind(field)? else {
                    return invalid(format!(
                        "`{name}` is a read-only snapshot: only a __block capture can be stored to"
                    ));
                };
                self.before_storing_in(&self.types.field_def(field).ty.clone())?;
                // The literal may have moved meanwhile.
                let (_, lvalue) = self.own_capture(name)?;
                self.store_shared(lvalue, cell)
            }
            _ => self.wrong_operand(),
        }
    }

    fn expect_block(&mut self) -> Checked {
        match self.peek_value()?.kind {
            Kind::Block(_) | Kind::Null => Ok(()),
            other => self.unexpected("a block", other),
        }
    }

    /// Moves the top of the stack to the heap, if it is a stack block.
    pub(super) fn copy_top_block(&mut self) -> Checked {
        if let Some(&top) = self.stack.last().filter(|top| matches!(top.kind, Kind::Block(_))) {
            // The copy may run a `.copy` body.
            self.before_unknown_writes();
            self.materialize_from(self.stack.len() - 1);
            let roots = self.live_roots(None)?;
            self.emit_safepoint(Op::Block(BlockOp::Copy { block: top.home }), roots);
        }
        Ok(())
    }

    /// Applies the ARC rule for a store to a location that was declared so.
    pub(super) fn before_storing_in(&mut self, declared: &TypeSig) -> Checked {
        if Qualifier::Assign.is_on(declared) { Ok(()) } else { self.copy_top_block() }
    }

    fn call_block(&mut self, signature: Rc<Signature>) -> Checked {
        let mut parameters = vec![self.types.block_type(signature.clone())?];
        parameters.extend(&signature.params);
        self.prefixes.tail = false;
        let args = self.pass_arguments(&parameters)?;
        self.note_block(args);
        self.finish_call(args, signature.returns, |dst| Op::Block(BlockOp::Call { dst, args }))
    }

    fn new_block(&mut self, name: &str, captured: &[Captured]) -> Checked {
        let literal = self.types.block_literal(name)?;
        let captures = self.types.fields_of(literal)?.split_off(block::HEADER.len());
        if captures.len() != captured.len() {
            let (wanted, given) = (captures.len(), captured.len());
            return invalid(format!(
                "the block `{name}` captures {wanted} variables, but `newblock` names {given}"
            ));
        }
        let Some(invoke) = self.types.method_named(literal, block::INVOKE) else {
            return self.wrong_operand();
        };
        let signature = self.types.signature(invoke)?;
        let kind = Kind::Block(self.types.block_type(signature)?);
        if captures.is_empty() {
            let dst = self.push_temporary(kind)?;
            self.emit(Op::Block(BlockOp::Global { dst, literal }));
            return Ok(());
        }

        let Some(&slot) = self.frame.results.get(&self.index) else { return self.wrong_operand() };
        for (field, source) in captures.into_iter().zip(captured) {
            let (ty, lvalue) = (
                self.types.field_type(field)?,
                Lvalue::Frame(slot.byte_offset() + self.types.field_offset(field)?),
            );
            match (self.types.shared_value(ty), source) {
                (Some(_), source) => self.load_cell_of(source, field)?,
                (None, &Captured::Local(number)) => self.load_variable(VariableId::Local(number))?,
                (None, &Captured::Argument(number)) => self.load_variable(self.frame.argument(number))?,
                (None, Captured::Capture(name)) => self.load_capture(name)?,
            }
            let value = self.pop()?;
            if value.kind.pointee().is_some() {
                return invalid("a block cannot capture a managed pointer");
            }
            self.store(lvalue, ty, value)?;
        }
        let site = BlockSite {
            method: self.method,
            instruction: self.index,
            literal,
            header: Slot(slot.0 - OBJECT_SLOTS),
        };
        let site = self.symbols.block_sites.intern(site);
        if usize::from(site) >= MAX_BLOCK_SITES {
            return Err(Problem::Limit {
                what: "the number of `newblock` instructions",
                limit: MAX_BLOCK_SITES,
            });
        }
        let dst = self.push_temporary(kind)?;
        self.emit(Op::Block(BlockOp::New { dst, site }));
        Ok(())
    }

    /// Pushes the word that leads to a `__block` variable's cell, for the capture `field`.
    fn load_cell_of(&mut self, source: &Captured, field: FieldId) -> Checked {
        let found = match source {
            &Captured::Local(number) => self.cell_variable(VariableId::Local(number))?,
            Captured::Argument(_) => None,
            Captured::Capture(name) => {
                let (own, lvalue) = self.own_capture(name)?;
                self.cell_behind(own)?.map(|cell| (lvalue, cell))
            }
        };
        match found {
            Some((lvalue, cell)) if Some(cell) == self.cell_behind(field)? => {
                let ty = self.types.field_type(field)?;
                self.load(lvalue, ty, self.top())
            }
            _ => {
                let name = &self.types.field(field).name;
                invalid(format!("the capture `{name}` needs a __block variable of exactly its type"))
            }
        }
    }

    /// A capture of the block whose body this is.
    fn own_capture(&mut self, name: &Name) -> Checked<(FieldId, Lvalue)> {
        let literal = self.types.method(self.method).owner;
        let found = if self.frame.is_block_body { self.types.capture_named(literal, name)? } else { None };
        let Some(field) = found else {
            return invalid(format!("there is no capture `{name}` here"));
        };
        let mut this = Slot(0);
        if let Some(filter) = self.frame.filter_slots.filter(|_| self.zones.is_in_filter(self.index)) {
            this = self.top().after(2);
            self.emit(Op::Load64(crate::AtOffset { value: this, base: filter.parent, offset: 0 }));
        }
        Ok((field, Lvalue::Pointer(this, self.types.field_offset(field)?)))
    }

    fn cell_behind(&mut self, field: FieldId) -> Checked<Option<TypeId>> {
        let ty = self.types.field_type(field)?;
        Ok(self.types.shared_value(ty).map(|value| self.types.cell_of(value)).transpose()?)
    }

    fn load_capture(&mut self, name: &Name) -> Checked {
        let (field, lvalue) = self.own_capture(name)?;
        match self.cell_behind(field)? {
            Some(cell) => self.load_shared(lvalue, cell),
            None => {
                let ty = self.types.field_type(field)?;
                self.load(lvalue, ty, self.top())
            }
        }
    }

    /// Follows the word at `link` to a cell, and the cell's `__forwarding`. Gives the value's lvalue and type.
    fn shared_lvalue(&mut self, link: Lvalue, cell: TypeId, scratch: Slot) -> Checked<(Lvalue, TypeId)> {
        let Some(value) = self.types.known_field(cell, KnownField::CellValue) else {
            return self.wrong_operand();
        };
        let (base, offset) = self.in_memory(link, scratch);
        self.emit(Op::Forward(crate::AtOffset { value: scratch, base, offset }));
        Ok((
            Lvalue::Pointer(scratch, PAYLOAD_OFFSET + self.types.field_offset(value)?),
            self.types.field_type(value)?,
        ))
    }

    pub(super) fn load_shared(&mut self, link: Lvalue, cell: TypeId) -> Checked {
        let scratch = self.top();
        let (lvalue, ty) = self.shared_lvalue(link, cell, scratch)?;
        self.load(lvalue, ty, scratch)
    }

    pub(super) fn store_shared(&mut self, link: Lvalue, cell: TypeId) -> Checked {
        let scratch = self.top();
        let value = self.pop()?;
        let (lvalue, ty) = self.shared_lvalue(link, cell, scratch)?;
        self.store(lvalue, ty, value)
    }

    /// Makes each `__block` variable's cell forward to itself.
    pub(super) fn initialize_cells(&mut self) {
        for index in 0..self.frame.locals.len() {
            let crate::Variable { ty, slot, .. } = self.frame.locals[index].declared;
            if self.types.cell_value(ty).is_some() {
                self.emit(Op::Block(BlockOp::InitializeCell { cell: slot, ty }));
            }
        }
    }
}
