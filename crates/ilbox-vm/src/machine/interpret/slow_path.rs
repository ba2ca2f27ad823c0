//! The ops that the loop hands over: those that are rare, and those whose quick way did not work.

use ilbox_compile::{CastId, Op, SiteId, Slot, Unary};
use ilbox_heap::{ObjectRef, Word};
use ilbox_types::{TypeId, TypeKind};

use crate::fault::{Fault, Faulty, Trap};
use crate::machine::heap::overlays::payload;
use crate::machine::heap::{Dimension, element, item, vector_length};
use crate::machine::image::MethodTable;
use crate::machine::thread::{Slots, Thread};
use crate::machine::{Vm, binding, blocks};
use crate::numeric::float_from_bits;
use crate::{Cause, Limit};

/// A pattern for the ops of these kinds.
macro_rules! any_of {
    ($($kind:ident)*) => { $(Op::$kind { .. })|* };
}

impl Vm<'_> {
    /// Runs the op that the loop stopped at.
    ///
    /// # Safety
    /// The loop has fetched the op and changed nothing.
    pub(in crate::machine) unsafe fn run_slowly(&mut self) -> Faulty {
        let frame = self.thread.stack.frame;
        // SAFETY: the op is verified and linked, and no reference is kept across an allocation.
        unsafe {
            let op = self.thread.stack.next.moved(-1).linked().op();
            let object = |slot| frame.object(slot).ok_or(Trap::NullReference);
            match op {
                Op::New { dst, site } => self.allocate_into(dst, |vm| {
                    let object = vm.allocate(site, 0)?;
                    frame.from(dst).set(Slot(1), object);
                    Ok(object)
                })?,
                Op::NewVector { dst, length, site } => {
                    self.allocate_into(dst, |vm| vm.allocate(site, vector_length(frame.int(length))?))?;
                }
                Op::NewArray { with_bounds, dst, args, site } => {
                    self.allocate_into(dst, |vm| vm.new_array(frame.from(args), with_bounds, site))?;
                }
                Op::NewDelegate { dst, args, site } => {
                    self.allocate_into(dst, |vm| vm.allocate_delegate(frame.from(args), site))?;
                }
                Op::Box32 { operands, site } => self.box_slowly(operands, site, 4)?,
                Op::Box64 { operands, site } => self.box_slowly(operands, site, 8)?,
                Op::BoxBytes { operands, site, size } => self.box_slowly(operands, site, size as usize)?,
                Op::BoxThrough { operands: Unary { dst, src }, site, size } => {
                    self.allocate_into(dst, |vm| {
                        object(src)?;
                        vm.allocate_box(site, size as usize, || frame.pointer(src))
                    })?
                }
                Op::BoxNullable { operands: Unary { dst, src }, site, value_offset } => {
                    self.allocate_into(dst, |vm| {
                        let (has_value, size) =
                            (*object(src)?.as_ptr() != 0, vm.image.site(site).value_size as usize);
                        let value = || frame.pointer(src).add(value_offset as usize).cast_const();
                        has_value.then(|| vm.allocate_box(site, size, value)).transpose()
                    })?;
                }

                Op::Cast { object, to } | Op::Prove { object, to } | Op::ProveResult { object, to } => {
                    self.check_class(op, frame.object(object), to)?;
                }
                Op::IsInstance { operands: Unary { dst, src }, of } => {
                    frame.set(dst, frame.object(src).filter(|&object| self.image.passes(object, of)));
                }
                Op::Unbox { operands, written, .. }
                | Op::Unbox32 { operands, written, .. }
                | Op::Unbox64 { operands, written, .. } => {
                    return Err(self.image.invalid_cast(MethodTable::of(object(operands.src)?).ty, written));
                }
                Op::TypeObject(Unary { dst, src }) => {
                    frame.set(dst, self.image.make_type_object(frame.int(src), &mut self.heap)?)
                }
                Op::TypeLiteral { dst, ty } => {
                    frame.set(dst, self.image.make_type_object(ty.handle(), &mut self.heap)?)
                }
                Op::StackAllocate { operands: Unary { dst, src }, has_allocated } => {
                    let Thread { allocations, stack, .. } = &mut self.thread;
                    frame.set(dst, allocations.allocate(frame.get(src), has_allocated, stack)?);
                }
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
                    let field = element(frame, operands)?;
                    self.check_element(operands.a, operands.dst)?;
                    self.heap.store_reference(object(operands.a)?, field, frame.get(operands.dst));
                }
                Op::CheckFinite { src, number } => {
                    if !float_from_bits(frame.int(src), number).is_finite() {
                        return Err(Trap::Overflow.into());
                    }
                }
                Op::CheckStoredPointer { pointer, destination } => {
                    let frames_up_to = |slot| self.thread.stack.frames_up_to(frame.pointer(slot));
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

                Op::Call { .. }
                | Op::CallOnObject { .. }
                | Op::CallVirtual { .. }
                | Op::CallDelegate { .. }
                | Op::CallIndirect { .. } => self.thread.call(op, &mut self.image, &mut self.heap)?,
                Op::CallBinding { dst, args, binding } => {
                    self.or_retry_after_finalizers(|vm| binding::call(vm, binding, frame.from(args), dst))?;
                }
                Op::Tail { args, count } => {
                    self.thread.tail_call(args, count, &mut self.image, &mut self.heap)?
                }
                Op::VirtualFunction { operands: Unary { dst, src }, selector } => {
                    let method = self.image.override_for(MethodTable::of(object(src)?).ty, selector)?;
                    frame.set(dst, self.image.function_pointer(method));
                }
                Op::Initialize { class } => self.initialize(class)?,
                Op::Tick => self.tick()?,
                Op::Warm { note } => self.run_hot(note)?,
                Op::Observe => {
                    let (_, op) = self.image.position(self.thread.stack.running());
                    let skipped =
                        self.show(Some(op), |observer, program| observer.before_instruction(program))?;
                    self.host.unobserved = skipped.unwrap_or(u64::MAX);
                }
                Op::Step => {
                    return Err(
                        Cause::Limit(Limit::Steps(self.host.options.max_steps.unwrap_or(u64::MAX))).into()
                    );
                }

                Op::Block(op) => blocks::run(self, op)?,

                Op::Throw { exception } => {
                    self.thread.throw(object(exception)?, false, &mut self.image, &mut self.heap)?
                }
                Op::Rethrow { exception } => {
                    self.thread.throw(object(exception)?, true, &mut self.image, &mut self.heap)?
                }
                Op::Fail { failure } => {
                    return Err(Fault::Compile(Box::new(
                        self.image.symbols().failures[usize::from(failure)].clone(),
                    )));
                }
                Op::EndFinally { clause, .. } => {
                    self.thread.end_finally(clause.into(), &mut self.image, &mut self.heap)?
                }
                Op::EndFilter { verdict } => {
                    self.thread.end_filter(frame.get::<i32>(verdict) == 1, &mut self.image, &mut self.heap)?
                }

                any_of! {
                    Move MoveSlots ZeroSlots Constant Literal FrameAddress LoadFrame32 StoreFrame32
                    StaticAddress LoadStatic32 LoadStatic64 StoreStatic32 StoreStatic64 Add32 Add64
                    Subtract32 Subtract64 Multiply32 Multiply64 Divide32 Remainder32 RemainderUnsigned32 And
                    Or Xor ShiftLeft32 ShiftLeft64 ShiftRight32 ShiftRight64 Add32K Add64K Multiply32K
                    Multiply64K Divide32K Divide64K Remainder32K Remainder64K AndK OrK XorK ShiftLeft32K
                    ShiftLeft64K ShiftRightK ShiftRightUnsigned32K ShiftRightUnsigned64K AddFloat32
                    AddFloat64 SubtractFloat32 SubtractFloat64 MultiplyFloat32 MultiplyFloat64 DivideFloat32
                    DivideFloat64 NegateFloat32 NegateFloat64 SquareRoot Calculate ExtendSigned8
                    ExtendUnsigned8 ExtendSigned16 ExtendUnsigned16 ExtendSigned32 ExtendUnsigned32
                    IntToFloat64 Float32To64 Float64To32 Float64ToInt32 Convert Equal EqualK Less
                    LessUnsigned CompareFloat64 Jump IfEqual IfNotEqual IfLess IfLessOrEqual IfLessUnsigned
                    IfLessOrEqualUnsigned IfEqualK IfNotEqualK IfLessK IfGreaterK IfFloat64 Switch
                    LoadSigned8 LoadUnsigned8 LoadSigned16 LoadUnsigned16 Load32 Load64 LoadBytes Store8
                    Store16 Store32 Store64 StoreBytes StoreReference StoreTraced ZeroBytes Address Length
                    LoadElementSigned8 LoadElementUnsigned8 LoadElementSigned16 LoadElementUnsigned16
                    LoadElement32 LoadElement64 StoreElement8 StoreElement16 StoreElement32 StoreElement64
                    ElementAddress ArrayAddress GridAddress CheckElementType StringChar Advance CheckNotNull
                    CopyBlock FillBlock TypeOf Return ReturnSlots ReturnVoid Halt EnterFinally Forward Count
                    SampleType SampleCallee SampleBlock
                } => unreachable!("the loop never hands over {op:?}"),
            }
        }
        Ok(())
    }

    /// Puts what `allocate` makes in `dst`. If finalizers are waiting, they run first, and then the op again.
    ///
    /// # Safety
    /// `dst` is where the running op leaves its object.
    unsafe fn allocate_into<Object: Into<Option<ObjectRef>>>(
        &mut self,
        dst: Slot,
        allocate: impl FnOnce(&mut Self) -> Faulty<Object>,
    ) -> Faulty {
        if !self.run_finalizers_first()?
            && let Some(object) = self.or_retry_after_finalizers(allocate)?
        {
            // SAFETY: an allocation pushes no frame, so the op's own is still running.
            unsafe { self.thread.stack.frame.set(dst, object.into()) };
        }
        Ok(())
    }

    /// # Safety
    /// The running op boxes the `size` bytes in `src`.
    unsafe fn box_slowly(&mut self, Unary { dst, src }: Unary, site: SiteId, size: usize) -> Faulty {
        let value = self.thread.stack.frame.address(src);
        // SAFETY: an op that boxes has a stack map, and a collection moves no frame.
        unsafe { self.allocate_into(dst, |vm| vm.allocate_box(site, size, || value)) }
    }

    /// # Safety
    /// The running op is a `NewArray` with these operands.
    unsafe fn new_array(&mut self, args: Slots, with_bounds: bool, site: SiteId) -> Faulty<ObjectRef> {
        let (element, rank) = match self.image.types.kind(self.image.symbols().sites[site].ty) {
            TypeKind::Array(element, rank) => (element, rank as u16),
            TypeKind::Vector(element) => (element, 1),
            _ => return Err(Fault::invalid("not an array")),
        };
        // SAFETY: the op has a stack map, and as many arguments as the site's rank asks for.
        unsafe {
            let argument = |index| args.get::<i32>(Slot(index));
            let dimension = |index| match with_bounds {
                true => Dimension { lower_bound: argument(2 * index), length: argument(2 * index + 1) },
                false => Dimension { lower_bound: 0, length: argument(index) },
            };
            self.allocate_array(element, &(0..rank).map(dimension).collect::<Vec<_>>())
        }
    }

    /// Runs `Cast`, `Prove` or `ProveResult`.
    ///
    /// # Safety
    /// `object` is current.
    unsafe fn check_class(&mut self, op: Op, object: Option<ObjectRef>, cast: CastId) -> Faulty {
        let image = &mut self.image;
        // SAFETY: a type test never collects, so the object stays current.
        let failed = unsafe { object.filter(|&it| !image.passes(it, cast)).map(|it| MethodTable::of(it).ty) };
        let (Some(actual), wanted) = (failed, image.symbols().casts[cast]) else { return Ok(()) };
        match op {
            Op::Cast { .. } => Err(image.invalid_cast(actual, wanted)),
            Op::ProveResult { .. } if self.thread.caller_casts_result(image) => Ok(()),
            _ => Err(image.misused(actual, wanted)),
        }
    }

    /// # Safety
    /// `src` holds an object or null, and `dst` starts a `nullable`.
    unsafe fn unbox_nullable(&mut self, operands: Unary, nullable: TypeId) -> Faulty {
        let (frame, image) = (self.thread.stack.frame, &mut self.image);
        let (size, (ty, offset)) =
            (image.types.value_layout(nullable)?.size as usize, image.nullable_value(nullable)?);
        let value_size = image.types.value_layout(ty)?.size as usize;
        // SAFETY: the box is of exactly the value's type, and a Nullable starts with its flag.
        unsafe {
            let object = frame.object(operands.src);
            if let Some(actual) =
                object.map(|object| MethodTable::of(object).ty).filter(|&actual| actual != ty)
            {
                return Err(image.invalid_cast(actual, nullable));
            }
            let dst = frame.address(operands.dst);
            dst.write_bytes(0, size.next_multiple_of(Word::BYTES));
            if let Some(object) = object {
                dst.write(1);
                dst.add(offset).copy_from(payload(object.as_ptr()), value_size);
            }
        }
        Ok(())
    }

    /// # Safety
    /// The slots hold an array of references or null, and an object or null.
    unsafe fn check_element(&mut self, array: Slot, value: Slot) -> Faulty {
        let frame = self.thread.stack.frame;
        // SAFETY: a type test never collects, so both references stay current.
        let fits = unsafe {
            let cast = MethodTable::of(frame.object(array).ok_or(Trap::NullReference)?).element_cast;
            frame.object(value).is_none_or(|value| self.image.passes(value, cast))
        };
        if fits { Ok(()) } else { Err(Trap::ArrayTypeMismatch.into()) }
    }
}
