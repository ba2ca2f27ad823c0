//! The ops that the loop hands over: those that are rare, and those whose quick way did not work.

use ilbox_compile::{Op, Slot, Unary};
use ilbox_types::TypeKind;

use super::Vm;
use super::arrays::{Dimension, element, item, vector_length};
use super::method_table::MethodTable;
use crate::fault::{Fault, Faulty, Trap};
use crate::numeric::float_from_bits;
use crate::{Cause, Limit};

fn allocates(op: Op) -> bool {
    matches!(
        op,
        Op::New { .. }
            | Op::NewVector { .. }
            | Op::NewArray { .. }
            | Op::NewDelegate { .. }
            | Op::Box32 { .. }
            | Op::Box64 { .. }
            | Op::BoxBytes { .. }
            | Op::BoxThrough { .. }
            | Op::BoxNullable { .. }
    )
}

impl Vm<'_> {
    /// Runs the op that the loop stopped at.
    ///
    /// # Safety
    /// The loop has fetched the op and changed nothing.
    pub(super) unsafe fn run_slowly(&mut self) -> Faulty {
        let frame = self.stack.frame;
        // SAFETY: the op is verified and linked, and no reference is kept across an allocation.
        unsafe {
            let op = (*self.stack.next.sub(1)).first_part();
            if allocates(op) {
                return if self.run_finalizers_first()? { Ok(()) } else { self.run_allocation(op) };
            }
            let object = |slot| frame.object(slot).ok_or(Trap::NullReference);
            match op {
                Op::Cast { object, to } | Op::Prove { object, to } | Op::ProveResult { object, to } => {
                    self.check_class(op, frame.object(object), to)?;
                }
                Op::IsInstance { operands: Unary { dst, src }, of } => {
                    frame.set(dst, frame.object(src).filter(|&object| self.passes(object, of)));
                }
                Op::Unbox { operands, written, .. }
                | Op::Unbox32 { operands, written, .. }
                | Op::Unbox64 { operands, written, .. } => {
                    return Err(self.invalid_cast(MethodTable::of(object(operands.src)?).ty, written));
                }
                Op::TypeObject(Unary { dst, src }) => frame.set(dst, self.type_object(frame.int(src))?),
                Op::UnboxNullable { operands, nullable } => self.unbox_nullable(operands, nullable)?,
                Op::AnyElementAddress { must_be_plain, operands, size } => {
                    let shape = &MethodTable::of(object(operands.a)?).shape;
                    if must_be_plain && (shape.has_references() || shape.element_size() < size) {
                        return Err(Trap::ArrayTypeMismatch.into());
                    }
                    frame.set(operands.dst, item(frame, operands, shape.data_offset(), size as usize)?);
                }
                Op::CheckElement { array, value } => self.check_element(array, value)?,
                Op::StoreElementReference(operands) => {
                    let slot = element(frame, operands)?;
                    self.check_element(operands.a, operands.dst)?;
                    self.heap.store_reference(object(operands.a)?, slot, frame.get(operands.dst));
                }
                Op::CheckFinite { src, number } => {
                    if !float_from_bits(frame.int(src), number).is_finite() {
                        return Err(Trap::Overflow.into());
                    }
                }
                Op::CheckStoredPointer { pointer, destination } => {
                    let frames_up_to = |slot| self.stack.frames_up_to(frame.pointer(slot));
                    if frames_up_to(pointer) > frames_up_to(destination) {
                        return Err(Fault::invalid(
                            "a pointer to a local is stored where it would outlive its frame",
                        ));
                    }
                }
                Op::CheckReturnedPointer { .. } => {
                    return Err(Fault::invalid(
                        "a pointer to a local is returned, so it would outlive its frame",
                    ));
                }

                Op::CallNative { dst, args, native } => self.call_native(native, frame.from(args), dst)?,
                Op::Tail { args, count } => self.tail_call(args, count)?,
                Op::VirtualFunction { operands: Unary { dst, src }, selector } => {
                    let method = self.override_for(MethodTable::of(object(src)?).ty, selector)?;
                    frame.set(dst, self.symbols.functions.intern(method).handle());
                }
                Op::Initialize { class } => self.initialize(class)?,
                Op::Observe => {
                    let (_, op) = self.links.position(self.running());
                    let skipped =
                        self.show(Some(op), |observer, program| observer.before_instruction(program))?;
                    self.instructions_unobserved = skipped.unwrap_or(u64::MAX);
                }
                Op::Step => {
                    return Err(Cause::Limit(Limit::Steps(self.options.max_steps.unwrap_or(u64::MAX))).into());
                }

                Op::Block(op) => self.run_block_op(op)?,

                Op::Throw { exception } => self.throw(object(exception)?, false)?,
                Op::Rethrow { exception } => self.throw(object(exception)?, true)?,
                Op::Fail { failure } => {
                    return Err(Fault::Compile(Box::new(
                        self.symbols.failures[usize::from(failure)].clone(),
                    )));
                }
                Op::EndFinally { clause, .. } => self.end_finally(clause.into())?,
                Op::EndFilter { verdict } => self.end_filter(frame.get::<i32>(verdict) == 1)?,
                call => self.call(call)?,
            }
        }
        Ok(())
    }

    /// # Safety
    /// `op` is the running op.
    unsafe fn run_allocation(&mut self, op: Op) -> Faulty {
        let frame = self.stack.frame;
        // SAFETY: the op is verified and has a stack map; operands are read again after each allocation.
        unsafe {
            let copy =
                |vm: &mut Self, site, src, size| vm.allocate_box(site, size, || frame.address(src)).map(Some);
            let (dst, object) = match op {
                Op::New { dst, site } => {
                    let object = self.allocate(site, 0)?;
                    frame.from(dst).set(Slot(1), object);
                    (dst, Some(object))
                }
                Op::NewVector { dst, length, site } => {
                    (dst, Some(self.allocate(site, vector_length(frame.int(length))?)?))
                }
                Op::NewArray { with_bounds, dst, args, site } => {
                    let (element, rank) = match self.types.kind(self.symbols.sites[site].ty) {
                        TypeKind::Array(element, rank) => (element, rank as u16),
                        TypeKind::Vector(element) => (element, 1),
                        _ => return Err(Fault::invalid("not an array")),
                    };
                    let argument = |index| frame.from(args).get::<i32>(Slot(index));
                    let dimension = |index| match with_bounds {
                        true => {
                            Dimension { lower_bound: argument(2 * index), length: argument(2 * index + 1) }
                        }
                        false => Dimension { lower_bound: 0, length: argument(index) },
                    };
                    (dst, Some(self.allocate_array(element, &(0..rank).map(dimension).collect::<Vec<_>>())?))
                }
                Op::NewDelegate { dst, args, site } => {
                    (dst, Some(self.new_delegate(frame.from(args), site)?))
                }
                Op::Box32 { operands, site } => (operands.dst, copy(self, site, operands.src, 4)?),
                Op::Box64 { operands, site } => (operands.dst, copy(self, site, operands.src, 8)?),
                Op::BoxBytes { operands, site, size } => {
                    (operands.dst, copy(self, site, operands.src, size as usize)?)
                }
                Op::BoxThrough { operands: Unary { dst, src }, site, size } => {
                    frame.object(src).ok_or(Trap::NullReference)?;
                    (dst, Some(self.allocate_box(site, size as usize, || frame.pointer(src))?))
                }
                Op::BoxNullable { operands: Unary { dst, src }, site, value_offset } => {
                    let has_value = *frame.pointer(src).as_ref().ok_or(Trap::NullReference)? != 0;
                    let size = self.value_size(site) as usize;
                    let value = || frame.pointer(src).add(value_offset as usize).cast_const();
                    (dst, has_value.then(|| self.allocate_box(site, size, value)).transpose()?)
                }
                _ => return Ok(()),
            };
            frame.set(dst, object);
        }
        Ok(())
    }

    /// # Safety
    /// The slots hold an array of references or null, and an object or null.
    unsafe fn check_element(&mut self, array: Slot, value: Slot) -> Faulty {
        let frame = self.stack.frame;
        // SAFETY: the caller's duty.
        let fits = unsafe {
            let cast = MethodTable::of(frame.object(array).ok_or(Trap::NullReference)?).element_cast;
            frame.object(value).is_none_or(|value| self.passes(value, cast))
        };
        if fits { Ok(()) } else { Err(Trap::ArrayTypeMismatch.into()) }
    }
}
