//! Where a call goes and whether a type test passes, the first time that each is asked.

use ilbox_compile::{CalleeId, CastId, Fit, FunctionId, IndirectId, Kind, SelectorId};
use ilbox_heap::{Heap, ObjectRef, PAYLOAD_OFFSET};
use ilbox_il::block::DISPOSE;
use ilbox_il::{KnownField, KnownType, MethodFlags};
use ilbox_types::{MethodId, TypeId};

use super::Image;
use super::method_table::{MethodTable, Target};
use crate::fault::{Fault, Faulty, Trap};

impl Image {
    /// The method that runs when the selector's method is called on an object of type `receiver`.
    pub fn override_for(&mut self, receiver: TypeId, selector: SelectorId) -> Faulty<MethodId> {
        let method = self.symbols.selectors[selector];
        let (owner, flags) = (self.types.method(method).owner, self.types.method(method).def.flags);
        if self.types.is_block_literal(receiver)
            && let Some(dispose) = self.types.method_named(receiver, DISPOSE)
        {
            // A block is no object to the program, so this can only be the call of its finalizer.
            return Ok(dispose);
        }
        if !self.types.is_assignable(receiver, owner) {
            return Err(self.misused(receiver, owner));
        }
        Ok(if flags.contains(MethodFlags::VIRTUAL) {
            self.types.resolve_override(receiver, method)?
        } else {
            method
        })
    }

    /// # Safety
    /// `object` is current.
    pub unsafe fn target(
        &mut self,
        object: ObjectRef,
        selector: SelectorId,
        heap: &mut Heap,
    ) -> Faulty<Target> {
        // SAFETY: a current object has a table, which is changed only below.
        let table = unsafe { MethodTable::of(object) };
        if let Some(&target) = table.target(selector) {
            return Ok(target);
        }
        let method = self.override_for(table.ty, selector)?;
        let this_offset =
            if self.types.is_value_type(self.types.method(method).owner) { PAYLOAD_OFFSET } else { 0 };
        let target = Target { entry: self.entry_of_method(method, heap)?, this_offset };
        // SAFETY: compiling does not collect, and the table is no longer borrowed.
        let table = unsafe { object.shape().cast::<MethodTable>().as_mut() };
        table.remember_target(selector, target, &mut self.tables.room);
        Ok(target)
    }

    /// What `ldftn` gives for a method.
    pub fn function_pointer(&mut self, method: MethodId) -> i64 {
        self.symbols.functions.intern(method).handle()
    }

    /// The method that a function pointer stands for.
    pub fn function(&self, handle: i64) -> Faulty<MethodId> {
        let functions = self.symbols.functions.values();
        match FunctionId::from_handle(handle).and_then(|id| functions.get(usize::from(id))) {
            Some(&method) => Ok(method),
            None if handle == 0 => Err(Trap::NullReference.into()),
            None => {
                Err(Fault::invalid(format!("the number {handle} is not a function pointer from `ldftn`")))
            }
        }
    }

    /// The method that a `calli` has reached before, if that fits its signature whatever the arguments are.
    pub fn indirect_callee(&self, function: i64, signature: IndirectId) -> Option<CalleeId> {
        self.indirect_callees.get(&(function, signature)).copied()
    }

    /// Whether what `method` returns can be taken as `expected`.
    pub fn result_fits(&mut self, method: MethodId, expected: Option<Kind>) -> Faulty<bool> {
        let returns = self.types.signature(method)?.returns;
        Ok(match (Kind::of(&mut self.types, returns), expected) {
            (Some(actual), Some(expected)) => actual.fits(expected, &mut self.types) == Fit::Yes,
            (actual, expected) => actual == expected,
        })
    }

    /// # Safety
    /// `object` is current.
    pub unsafe fn passes(&mut self, object: ObjectRef, cast: CastId) -> bool {
        // SAFETY: a current object has a table, and nothing else is looking at it.
        let table = unsafe { object.shape().cast::<MethodTable>().as_mut() };
        table.passes(cast).unwrap_or_else(|| {
            let passes = self.types.is_assignable(table.ty, self.symbols.casts[cast]);
            table.remember_passes(cast, passes, &mut self.tables.room);
            passes
        })
    }

    pub fn invalid_cast(&self, from: TypeId, to: TypeId) -> Fault {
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

    pub fn misused(&self, actual: TypeId, wanted: TypeId) -> Fault {
        let (actual, wanted) = (self.types.type_name(actual), self.types.type_name(wanted));
        Fault::invalid(format!("an object of type {actual} is used as a {wanted}"))
    }

    pub fn known_nullable_value(&self, nullable: TypeId) -> Option<(TypeId, usize)> {
        self.nullable_values.get(&nullable).copied()
    }

    /// The type and the offset of the value in a `Nullable<T>`.
    pub fn nullable_value(&mut self, nullable: TypeId) -> Faulty<(TypeId, usize)> {
        if let Some(known) = self.known_nullable_value(nullable) {
            return Ok(known);
        }
        let field = self
            .types
            .known_field(nullable, KnownField::NullableValue)
            .ok_or_else(|| Fault::invalid("not a Nullable"))?;
        let value = (self.types.field_type(field)?, self.types.field_offset(field)? as usize);
        Ok(*self.nullable_values.entry(nullable).or_insert(value))
    }
}
