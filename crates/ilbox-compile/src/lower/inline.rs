//! Library methods that are bound to an op or a constant instead of a call.
//!
//! Some are unchecked. In the built-in library those belong to an internal type, so a program cannot name them.

use ilbox_il::Primitive;
use ilbox_types::{Inline, MethodId, TypeId, TypeKind, TypeSystem};

use super::Lowering;
use super::lvalue::Lvalue;
use super::stack::{Held, Value};
use crate::error::Checked;
use crate::{Binary, Kind, Op, Slot, Unary};

fn swapped(Binary { dst, a, b }: Binary) -> Binary {
    Binary { dst, a: b, b: a }
}

impl Lowering<'_> {
    /// Lowers the call in place if the method is bound so, and says whether it is.
    pub(super) fn lower_inline(
        &mut self,
        method: MethodId,
        parameters: &[TypeId],
        returns: TypeId,
    ) -> Checked<bool> {
        let Some(inline) = self.types.inline(method) else { return Ok(false) };
        let generics = self.types.method(method).context.method_args.clone();
        let [t, u] = [0, 1].map(|index| generics.get(index).copied().unwrap_or(TypeId::VOID));
        match inline {
            Inline::Question(question) => return self.answer_about_types(question),
            Inline::Nothing => self.pop_object().map(|_| self.count_step()),
            Inline::Length => self.unary(parameters, returns, Op::Length),
            Inline::StringChar => self.binary(parameters, returns, Op::StringChar),
            Inline::SquareRoot => self.unary(parameters, returns, Op::SquareRoot),
            Inline::Reinterpret32 => self.unary(parameters, returns, Op::ExtendSigned32),
            Inline::Reinterpret64 => self.unary(parameters, returns, Op::Move),
            Inline::TypeOf => self.unary(parameters, returns, Op::TypeOf),
            Inline::TypeObject => self.unary(parameters, returns, Op::TypeObject),
            Inline::GetType => {
                let ([src], handle) = (self.read_arguments(parameters)?, self.top());
                self.emit(Op::TypeOf(Unary { dst: handle, src }));
                self.push_loaded(returns).map(|dst| self.emit(Op::TypeObject(Unary { dst, src: handle })))
            }
            Inline::SameObject => self.binary(parameters, returns, Op::Equal),
            Inline::Advance | Inline::Retreat => {
                let size = self.size_of(t)? as i32 * if inline == Inline::Advance { 1 } else { -1 };
                self.binary(parameters, returns, |operands| Op::Advance { operands, size })
            }
            Inline::Data(offset) => {
                let ([object], kind) = (self.read_arguments(parameters)?, self.kind_of(returns)?);
                self.push_address(Lvalue::Object(object, offset as u32), kind)
            }
            Inline::IsValueType => self.answer(|types| types.is_value_type(t)),
            Inline::IsEnum => self.answer(|types| matches!(types.kind(t), TypeKind::Enum(_))),
            Inline::IsNullable => self.answer(|types| types.nullable_of(t).is_some()),
            Inline::ContainsReferences => {
                let layout = self.types.value_layout(t)?;
                self.answer(|_| !layout.references.is_empty() || !layout.pointers.is_empty())
            }
            Inline::HasDefaultConstructor => self.answer(|types| types.default_constructor(t).is_some()),
            Inline::IsAssignable => self.answer(|types| types.is_assignable(t, u)),
            Inline::InlineLength => {
                let length = self.inline_length(t, u)?;
                self.push(Kind::Int32, Held::Constant(length.into())).map(drop)
            }
            Inline::Constant(value) => {
                let depth = self.depth_of_top(parameters.len())?;
                self.stack.truncate(depth);
                let kind = Kind::of(self.types, returns);
                kind.map_or(Ok(()), |kind| self.push(kind, Held::Constant(value.into())).map(drop))
            }
            Inline::Retype => {
                let (value, kind) = (self.pop()?, self.kind_of(returns)?);
                let was_number = value.kind.is_integer();
                let value = self.coerce(value, parameters[0])?;
                self.push_as(value, kind);
                // A number that becomes a root, and a `dup` that becomes one or stops being one, need their own slots.
                let stack_start = self.frame.stack_start;
                let is_shared = |it: Value| matches!(it.held, Held::Elsewhere { slot, .. } if was_number || slot >= stack_start);
                self.materialize(self.stack.len() - 1, is_shared);
                Ok(())
            }
            Inline::SizeOf => {
                let size = self.size_of(t)?;
                self.push(Kind::Int32, Held::Constant(size.into())).map(drop)
            }
            Inline::AddBytes => self.binary(parameters, returns, Op::Add64),
            Inline::SubtractBytes => self.binary(parameters, returns, Op::Subtract64),
            Inline::Distance => self.binary(parameters, returns, |it| Op::Subtract64(swapped(it))),
            Inline::IsBelow => self.binary(parameters, returns, Op::LessUnsigned),
            Inline::IsAbove => self.binary(parameters, returns, |it| Op::LessUnsigned(swapped(it))),
            Inline::Read => {
                let (scratch, pointer) = (self.top(), self.pop()?);
                let pointer = self.coerce(pointer, parameters[0])?;
                let lvalue = self.lvalue_behind(pointer);
                self.load(lvalue, t, scratch)
            }
            Inline::Write => {
                let [pointer, value] = self.pop_many()?;
                let pointer = self.coerce(pointer, parameters[0])?;
                let lvalue = self.lvalue_behind(pointer);
                self.store(lvalue, t, value)
            }
            Inline::CopyBytes { are_traced } => self.copy_block(are_traced),
            Inline::Initialize => self.initialize(t),
            Inline::FillBytes => self.fill_block(),
            Inline::ClearBytes => {
                let zero = self.top();
                let [to, size] = self.read_arguments(parameters)?;
                self.before_unknown_writes();
                self.emit(Op::Constant { dst: zero, value: 0 });
                self.emit(Op::FillBlock { to, byte: zero, size });
                Ok(())
            }
        }?;
        Ok(true)
    }

    /// Pushes a constant, so that a branch on it costs nothing.
    fn answer(&mut self, question: impl FnOnce(&mut TypeSystem) -> bool) -> Checked {
        let answer = question(self.types);
        self.push(Kind::Int32, Held::Constant(answer.into()))?;
        self.set_range(Some(Primitive::Bool));
        Ok(())
    }

    pub(super) fn read_arguments<const COUNT: usize>(
        &mut self,
        parameters: &[TypeId],
    ) -> Checked<[Slot; COUNT]> {
        let values = self.pop_many::<COUNT>()?;
        let mut slots = [Slot(0); COUNT];
        for ((slot, value), &ty) in slots.iter_mut().zip(values).zip(parameters).rev() {
            let value = self.coerce(value, ty)?;
            *slot = self.read(value);
        }
        Ok(slots)
    }

    fn unary(&mut self, parameters: &[TypeId], returns: TypeId, op: fn(Unary) -> Op) -> Checked {
        let [src] = self.read_arguments(parameters)?;
        let dst = self.push_loaded(returns)?;
        self.emit(op(Unary { dst, src }));
        Ok(())
    }

    fn binary(&mut self, parameters: &[TypeId], returns: TypeId, op: impl FnOnce(Binary) -> Op) -> Checked {
        let [a, b] = self.read_arguments(parameters)?;
        let dst = self.push_loaded(returns)?;
        self.emit(op(Binary { dst, a, b }));
        Ok(())
    }
}
