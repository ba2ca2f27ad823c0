//! Lvalues: loads from, stores to and addresses of a value in memory, wherever it lies.

use ilbox_il::Primitive;
use ilbox_types::{Storage, TypeId};

use super::Lowering;
use super::stack::{Held, Value};
use crate::error::{Checked, invalid};
use crate::{AtOffset, Kind, Op, Slot, THREAD_STATICS_POINTER};

/// From an object reference to its first field.
pub(super) const PAYLOAD_OFFSET: u32 = ilbox_heap::PAYLOAD_OFFSET as u32;

#[derive(Clone, Copy, Debug)]
pub(super) enum Lvalue {
    /// A byte of this frame.
    Frame(u32),
    /// A byte of the static area.
    Static(u32),
    /// A byte of the running thread's own statics.
    ThreadStatic(u32),
    /// An offset from an object reference.
    Object(Slot, u32),
    /// An offset from a managed pointer.
    Pointer(Slot, u32),
}

impl Lvalue {
    pub fn offset_by(self, bytes: u32) -> Self {
        match self {
            Self::Frame(offset) => Self::Frame(offset + bytes),
            Self::Static(offset) => Self::Static(offset + bytes),
            Self::ThreadStatic(offset) => Self::ThreadStatic(offset + bytes),
            Self::Object(base, offset) => Self::Object(base, offset + bytes),
            Self::Pointer(base, offset) => Self::Pointer(base, offset + bytes),
        }
    }
}

/// How a value moves between a slot and memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Width {
    Signed8,
    Unsigned8,
    Signed16,
    Unsigned16,
    Bits32,
    Bits64,
    Bytes(u32),
}

impl Lowering<'_> {
    pub(super) fn width_of(&mut self, ty: TypeId) -> Checked<Width> {
        let is_signed = self.range_of(ty).is_some_and(Primitive::is_signed);
        Ok(match (self.size_of(ty)?, is_signed) {
            (1, true) => Width::Signed8,
            (1, false) => Width::Unsigned8,
            (2, true) => Width::Signed16,
            (2, false) => Width::Unsigned16,
            (4, _) => Width::Bits32,
            (8, _) => Width::Bits64,
            (size, _) => Width::Bytes(size),
        })
    }

    pub(super) fn range_of(&mut self, ty: TypeId) -> Option<Primitive> {
        if let Storage::Primitive(primitive) = self.types.storage(ty) { Some(primitive) } else { None }
    }

    /// Pushes the result of an op that loads a `ty`.
    pub(super) fn push_loaded(&mut self, ty: TypeId) -> Checked<Slot> {
        let (kind, range) = (self.kind_of(ty)?, self.range_of(ty));
        self.push_result_in(kind, range)
    }

    /// Where a popped pointer leads.
    pub(super) fn lvalue_behind(&mut self, pointer: Value) -> Lvalue {
        match pointer.held {
            Held::FrameAddress(offset) => Lvalue::Frame(offset),
            _ => Lvalue::Pointer(self.read(pointer), 0),
        }
    }

    /// The base and offset of an lvalue, which may take `scratch` to hold the base.
    pub(super) fn in_memory(&mut self, lvalue: Lvalue, scratch: Slot) -> (Slot, u32) {
        match lvalue {
            Lvalue::Object(base, offset) | Lvalue::Pointer(base, offset) => return (base, offset),
            Lvalue::Frame(offset) => self.emit(Op::FrameAddress { dst: scratch, offset }),
            Lvalue::Static(offset) => self.emit(Op::StaticAddress { dst: scratch, offset }),
            Lvalue::ThreadStatic(offset) => {
                self.emit(Op::LoadStatic64 { dst: scratch, offset: THREAD_STATICS_POINTER });
                return (scratch, offset);
            }
        }
        (scratch, 0)
    }

    /// Pushes the value at an lvalue. `scratch` is a slot above every operand.
    pub(super) fn load(&mut self, lvalue: Lvalue, ty: TypeId, scratch: Slot) -> Checked {
        let width = self.width_of(ty)?;
        let fills_slots = matches!(width, Width::Bits64 | Width::Bytes(_));
        if let Lvalue::Frame(offset) = lvalue
            && fills_slots
            && offset % Slot::BYTES == 0
        {
            let (kind, slot) = (self.kind_of(ty)?, Slot((offset / Slot::BYTES) as u16));
            self.push(kind, Held::Elsewhere { slot, is_exposed: true })?;
            if slot >= self.frame.stack_start {
                // It is part of a struct that has just been popped.
                self.materialize_from(self.stack.len() - 1);
            }
            return Ok(());
        }
        let dst = self.push_loaded(ty)?;
        let op = match (lvalue, width) {
            (Lvalue::Frame(offset), Width::Bits32) => Op::LoadFrame32 { dst, offset },
            (Lvalue::Static(offset), Width::Bits32) => Op::LoadStatic32 { dst, offset },
            (Lvalue::Static(offset), Width::Bits64) => Op::LoadStatic64 { dst, offset },
            _ => {
                let (base, offset) = self.in_memory(lvalue, scratch);
                let memory = AtOffset { value: dst, base, offset };
                match width {
                    Width::Signed8 => Op::LoadSigned8(memory),
                    Width::Unsigned8 => Op::LoadUnsigned8(memory),
                    Width::Signed16 => Op::LoadSigned16(memory),
                    Width::Unsigned16 => Op::LoadUnsigned16(memory),
                    Width::Bits32 => Op::Load32(memory),
                    Width::Bits64 => Op::Load64(memory),
                    Width::Bytes(size) => Op::LoadBytes { memory, size },
                }
            }
        };
        self.note_access(lvalue);
        self.emit(op);
        Ok(())
    }

    /// Stores a value that was the top of the stack.
    pub(super) fn store(&mut self, lvalue: Lvalue, ty: TypeId, value: Value) -> Checked {
        let value = self.coerce_for_memory(value, ty)?;
        let (width, layout) = (self.width_of(ty)?, self.types.value_layout(ty)?);
        if !matches!(lvalue, Lvalue::Object(..) | Lvalue::Static(_)) {
            self.before_unknown_writes();
        }
        if let Lvalue::Frame(offset) = lvalue
            && offset % Slot::BYTES == 0
            && layout.size % Slot::BYTES == 0
        {
            self.copy_to(value, Slot((offset / Slot::BYTES) as u16));
            return Ok(());
        }
        let src = self.read(value);
        let op = match (lvalue, width) {
            (Lvalue::Frame(offset), Width::Bits32) => Op::StoreFrame32 { src, offset },
            (Lvalue::Static(offset), Width::Bits32) => Op::StoreStatic32 { src, offset },
            (Lvalue::Static(offset), Width::Bits64) => Op::StoreStatic64 { src, offset },
            _ => {
                let (base, offset) = self.in_memory(lvalue, value.home.after(value.slots));
                // Unsafe code lends a frame's variables to its callers' structs for a while.
                let is_checked = !self.types.is_dotnet();
                for pointer in layout.pointers.iter().filter(|_| is_checked) {
                    let pointer = src.after((pointer / Slot::BYTES) as u16);
                    self.emit(Op::CheckStoredPointer { pointer, destination: base });
                }
                let memory = AtOffset { value: src, base, offset };
                let needs_barrier = !layout.references.is_empty() && value.held != Held::Constant(0);
                match width {
                    Width::Bits64 if needs_barrier && matches!(lvalue, Lvalue::Object(..)) => {
                        Op::StoreReference(memory)
                    }
                    _ if needs_barrier => Op::StoreTraced { memory, size: layout.size },
                    Width::Signed8 | Width::Unsigned8 => Op::Store8(memory),
                    Width::Signed16 | Width::Unsigned16 => Op::Store16(memory),
                    Width::Bits32 => Op::Store32(memory),
                    Width::Bits64 => Op::Store64(memory),
                    Width::Bytes(size) => Op::StoreBytes { memory, size },
                }
            }
        };
        self.note_access(lvalue);
        self.emit(op);
        Ok(())
    }

    /// A store through such a pointer would not know whether to copy the block.
    pub(super) fn refuse_pointer_to_block(&mut self, pointer: Kind) -> Checked {
        if pointer.pointee().is_some_and(|ty| self.types.storage(ty) == Storage::Block) {
            return invalid("a location that holds a block cannot have its address taken");
        }
        Ok(())
    }

    /// Pushes a pointer to an lvalue.
    pub(super) fn push_address(&mut self, lvalue: Lvalue, kind: Kind) -> Checked {
        self.refuse_pointer_to_block(kind)?;
        let op = match lvalue {
            Lvalue::Frame(offset) => return self.push(kind, Held::FrameAddress(offset)).map(drop),
            Lvalue::Static(offset) => Op::StaticAddress { dst: self.push_result(kind)?, offset },
            Lvalue::ThreadStatic(_) | Lvalue::Object(..) | Lvalue::Pointer(..) => {
                let (base, offset) = self.in_memory(lvalue, self.top());
                Op::Address(AtOffset { value: self.push_result(kind)?, base, offset })
            }
        };
        self.note_access(lvalue);
        self.emit(op);
        Ok(())
    }
}
