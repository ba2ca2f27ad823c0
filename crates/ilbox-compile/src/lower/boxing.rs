//! Boxes and casts.

use ilbox_il::{KnownField, Primitive};
use ilbox_types::{Storage, TypeId, TypeKind};

use super::Lowering;
use super::lvalue::{Lvalue, Width};
use super::stack::{Held, Value};
use crate::error::{Checked, invalid};
use crate::{Fit, Kind, Op, Problem, SiteKind, Unary};

impl Lowering<'_> {
    pub(super) fn pop_object(&mut self) -> Checked<Value> {
        let value = self.pop()?;
        if value.kind.is_object() {
            return Ok(value);
        }
        Err(self.advised(self.wrong_kind("an object", value.kind), Kind::Reference(TypeId::OBJECT), value))
    }

    /// The type of the object that boxing a `ty` gives.
    pub(super) fn boxed_type(&mut self, ty: TypeId) -> Checked<TypeId> {
        let name = |lowering: &Self| lowering.types.type_name(ty);
        match self.types.kind(ty) {
            TypeKind::Void | TypeKind::ByRef(_) | TypeKind::Function | TypeKind::Pointer => {
                invalid(format!("no object has the type {}", name(self)))
            }
            TypeKind::Block => {
                invalid(format!("a {} is no object, so it cannot be boxed or cast", name(self)))
            }
            TypeKind::Struct if self.types.value_layout(ty)?.is_byref_like => {
                invalid(format!("{} is a ref struct, so it cannot be boxed", name(self)))
            }
            _ => Ok(self.types.nullable_of(ty).unwrap_or(ty)),
        }
    }

    /// The same, but a ref struct may be asked about. No object has its type, so such a test never passes.
    pub(super) fn tested_type(&mut self, ty: TypeId) -> Checked<TypeId> {
        if self.types.is_byref_like(ty) { Ok(ty) } else { self.boxed_type(ty) }
    }

    /// Where the value lies inside a `Nullable<T>`.
    pub(super) fn nullable_value_offset(&mut self, nullable: TypeId) -> Checked<u32> {
        match self.types.known_field(nullable, KnownField::NullableValue) {
            Some(field) => Ok(self.types.field_offset(field)?),
            None => self.wrong_operand(),
        }
    }

    pub(super) fn box_value(&mut self) -> Checked {
        let ty = self.type_operand()?;
        // Generic code may test a ref struct with a `box` that is folded away.
        let (boxed, value) = (self.tested_type(ty)?, self.pop()?);
        let value = self.coerce_for_memory(value, ty)?;
        if self.types.storage(ty) == Storage::Reference {
            self.push_as(value, value.kind);
            return Ok(());
        }
        if self.fold_box(ty, value)? || self.call_without_box(ty, value)? {
            return Ok(());
        }
        self.boxed_type(ty)?;
        let (site, width, size) = (self.site(boxed, SiteKind::Box)?, self.width_of(ty)?, self.size_of(ty)?);
        let (src, roots) = (self.read(value), self.live_roots(Some(value))?);
        let operands = Unary { dst: self.push_result(Kind::Reference(boxed))?, src };
        let op = match width {
            _ if boxed != ty => {
                let address = value.home.after(value.slots);
                self.emit(Op::FrameAddress { dst: address, offset: src.byte_offset() });
                let value_offset = self.nullable_value_offset(ty)?;
                self.note_arity(value.slots, boxed)?;
                Op::BoxNullable { operands: Unary { src: address, ..operands }, site, value_offset }
            }
            Width::Bits32 => Op::Box32 { operands, site },
            Width::Bits64 => Op::Box64 { operands, site },
            _ => Op::BoxBytes { operands, site, size },
        };
        self.emit_safepoint(op, roots);
        Ok(())
    }

    /// Replaces the pointer at `depth`, which is at home, with a box of the `ty` that it leads to.
    pub(super) fn box_in_place(&mut self, depth: usize, ty: TypeId) -> Checked {
        let boxed = self.boxed_type(ty)?;
        let (site, home) = (self.site(boxed, SiteKind::Box)?, self.stack[depth].home);
        let operands = Unary { dst: home, src: home };
        let op = if boxed == ty {
            Op::BoxThrough { operands, site, size: self.size_of(ty)? }
        } else {
            Op::BoxNullable { operands, site, value_offset: self.nullable_value_offset(ty)? }
        };
        let roots = self.live_roots(None)?;
        self.emit_safepoint(op, roots);
        self.stack[depth].kind = Kind::Reference(boxed);
        Ok(())
    }

    /// An enum and its underlying type unbox as each other.
    pub(super) fn unboxed_identity(&mut self, ty: TypeId) -> TypeId {
        if let TypeKind::Enum(underlying) = self.types.kind(ty) { TypeId::of(underlying) } else { ty }
    }

    pub(super) fn unbox(&mut self) -> Checked {
        let written = self.type_operand()?;
        if !self.types.is_value_type(written) {
            let message =
                format!("`unbox` needs a value type, and {} is not one", self.types.type_name(written));
            return Err(
                Problem::Invalid(message).with_help(Some("to cast to a class, write `castclass`".into()))
            );
        }
        let is_nullable = self.boxed_type(written)? != written;
        let object = self.pop_object()?;
        let src = self.read(object);
        if is_nullable {
            // A box holds no `Nullable<T>` to point to, so one is made.
            let Some(&dst) = self.frame.results.get(&self.index) else { return self.wrong_operand() };
            self.before_unknown_writes();
            self.note_arity(1, written)?;
            self.emit(Op::UnboxNullable { operands: Unary { dst, src }, nullable: written });
            return self.push(Kind::Pointer(written), Held::FrameAddress(dst.byte_offset())).map(drop);
        }
        let (dst, ty) = (self.push_result(Kind::Pointer(written))?, self.unboxed_identity(written));
        self.emit(Op::Unbox { operands: Unary { dst, src }, ty, written });
        Ok(())
    }

    pub(super) fn unbox_any(&mut self) -> Checked {
        let written = self.type_operand()?;
        if self.types.storage(written) == Storage::Reference {
            return self.cast(written);
        }
        let is_nullable = self.tested_type(written)? != written;
        let object = self.pop_object()?;
        let (src, ty) = (self.read(object), self.unboxed_identity(written));
        let op = match self.width_of(written)? {
            _ if is_nullable => {
                let dst = self.push_loaded(written)?;
                self.note_arity(1, written)?;
                Op::UnboxNullable { operands: Unary { dst, src }, nullable: written }
            }
            Width::Bits32 => {
                Op::Unbox32 { operands: Unary { dst: self.push_loaded(written)?, src }, ty, written }
            }
            Width::Bits64 => {
                Op::Unbox64 { operands: Unary { dst: self.push_loaded(written)?, src }, ty, written }
            }
            _ => {
                self.emit(Op::Unbox { operands: Unary { dst: object.home, src }, ty, written });
                return self.load(Lvalue::Pointer(object.home, 0), written, object.home);
            }
        };
        self.emit(op);
        Ok(())
    }

    pub(super) fn cast(&mut self, ty: TypeId) -> Checked {
        let (class, value) = (self.boxed_type(ty)?, self.pop_object()?);
        if value.kind.fits(Kind::Reference(class), self.types) != Fit::Yes {
            let (object, to) = (self.read(value), self.symbols.casts.intern(class));
            self.note_type(object);
            self.emit(Op::Cast { object, to });
        }
        self.push_as(value, Kind::Reference(class));
        Ok(())
    }

    pub(super) fn is_instance(&mut self) -> Checked {
        let ty = self.type_operand()?;
        let (class, value) = (self.tested_type(ty)?, self.pop_object()?);
        let (src, of) = (self.read(value), self.symbols.casts.intern(class));
        let dst = self.push_result(Kind::Reference(class))?;
        self.emit(Op::IsInstance { operands: Unary { dst, src }, of });
        Ok(())
    }

    /// Pushes whether a popped `Nullable<T>` has a value, as 0 or 1.
    pub(super) fn push_has_value(&mut self, nullable: Value) -> Checked {
        let src = self.read(nullable);
        let flag = self.push_temporary(Kind::Int32)?;
        self.emit(Op::ExtendUnsigned8(Unary { dst: flag, src }));
        self.set_range(Some(Primitive::Bool));
        Ok(())
    }
}
