//! Type tests the first time that they are asked, and the exceptions for those that fail.

use ilbox_compile::{CastId, Op, Unary};
use ilbox_heap::{ObjectRef, PAYLOAD_OFFSET};
use ilbox_il::KnownType;
use ilbox_types::TypeId;

use super::Vm;
use super::method_table::MethodTable;
use super::stack::Reason;
use crate::fault::{Fault, Faulty};

impl Vm<'_> {
    /// # Safety
    /// `object` is current.
    pub(super) unsafe fn passes(&mut self, object: ObjectRef, cast: CastId) -> bool {
        // SAFETY: the caller's duty; nothing else is looking at the table.
        let table = unsafe { object.shape().cast::<MethodTable>().as_mut() };
        table.passes(cast).unwrap_or_else(|| {
            let passes = self.types.is_assignable(table.ty, self.symbols.casts[cast]);
            table.set_passes(cast, passes, &mut self.tables.room);
            passes
        })
    }

    pub(super) fn invalid_cast(&self, from: TypeId, to: TypeId) -> Fault {
        let (from, to) = (self.cast_name(from), self.cast_name(to));
        Fault::throw(
            KnownType::InvalidCastException,
            format!("Unable to cast object of type '{from}' to type '{to}'."),
        )
    }

    /// .NET names a nested type in these messages without the types around it.
    fn cast_name(&self, ty: TypeId) -> String {
        let name = self.types.type_name(ty);
        let own = &name[..name.find('[').unwrap_or(name.len())];
        name[own.rfind('+').map_or(0, |plus| plus + 1)..].to_owned()
    }

    pub(super) fn misused(&self, actual: TypeId, wanted: TypeId) -> Fault {
        let (actual, wanted) = (self.types.type_name(actual), self.types.type_name(wanted));
        Fault::invalid(format!("an object of type {actual} is used as a {wanted}"))
    }

    /// Runs `Cast`, `Prove` or `ProveResult`.
    ///
    /// # Safety
    /// `object` is current.
    pub(super) unsafe fn check_class(&mut self, op: Op, object: Option<ObjectRef>, cast: CastId) -> Faulty {
        // SAFETY: the caller's duty.
        let Some(object) = object.filter(|&object| !unsafe { self.passes(object, cast) }) else {
            return Ok(());
        };
        // SAFETY: the caller's duty.
        let (actual, wanted) = (unsafe { MethodTable::of(object) }.ty, self.symbols.casts[cast]);
        match op {
            Op::Cast { .. } => Err(self.invalid_cast(actual, wanted)),
            Op::ProveResult { .. } if self.caller_casts_result() => Ok(()),
            _ => Err(self.misused(actual, wanted)),
        }
    }

    fn caller_casts_result(&self) -> bool {
        let Some(level) = self.stack.depth().checked_sub(2) else { return false };
        let (code, op) = self.links.position(self.stack.activation(level));
        self.stack.calls()[level + 1].reason == Reason::Call && code.casts_result_of(op)
    }

    /// # Safety
    /// `src` holds an object or null, and `dst` starts a `nullable`.
    pub(super) unsafe fn unbox_nullable(&mut self, operands: Unary, nullable: TypeId) -> Faulty {
        let (frame, size) = (self.stack.frame, self.types.value_layout(nullable)?.size as usize);
        let (ty, offset) = self.nullable_value(nullable)?;
        let value_size = self.types.value_layout(ty)?.size as usize;
        // SAFETY: the caller's duty, and the box is of exactly the value's type.
        unsafe {
            let object = frame.object(operands.src);
            if let Some(actual) =
                object.map(|object| MethodTable::of(object).ty).filter(|&actual| actual != ty)
            {
                return Err(self.invalid_cast(actual, nullable));
            }
            let dst = frame.address(operands.dst);
            dst.write_bytes(0, size.next_multiple_of(8));
            if let Some(object) = object {
                dst.write(1);
                dst.add(offset).copy_from(object.as_ptr().add(PAYLOAD_OFFSET), value_size);
            }
        }
        Ok(())
    }

    /// The type and the offset of the value in a `Nullable<T>`.
    pub(super) fn nullable_value(&mut self, nullable: TypeId) -> Faulty<(TypeId, usize)> {
        if let Some(&known) = self.links.nullable_values.get(&nullable) {
            return Ok(known);
        }
        let field = self
            .types
            .known_field(nullable, ilbox_il::KnownField::NullableValue)
            .ok_or_else(|| Fault::invalid("not a Nullable"))?;
        let value = (self.types.field_type(field)?, self.types.field_offset(field)? as usize);
        Ok(*self.links.nullable_values.entry(nullable).or_insert(value))
    }
}
