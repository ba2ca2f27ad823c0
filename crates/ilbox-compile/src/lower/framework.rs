//! What is done for the code of an installed .NET alone.
//!
//! It ships optimised, and is written for a compiler that drops the branches which a type rules out and the boxes
//! that only serve a call. Run literally it would allocate more than on .NET, and load types that it never uses.

use ilbox_il::{Action, Comparison, Instruction, KnownMethod, Operand, Primitive, Relation, TypeSig};
use ilbox_types::{MethodId, TypeId, TypeKind, TypeQuestion};

use super::Lowering;
use super::lvalue::Lvalue;
use super::stack::{Held, Value};
use crate::error::Checked;
use crate::{Fit, Kind, Slot};

/// How far a box is followed to its call.
const FARTHEST_CALL: u32 = 32;

/// How many values an instruction takes and leaves, if it is of the kinds that work out an argument.
fn stack_effect(instruction: &Instruction) -> Option<(usize, usize)> {
    use Action as A;
    Some(match (instruction.opcode.action(), &instruction.operand) {
        (A::Call | A::CallVirtual, Operand::Method(it)) => {
            (it.sig.params.len() + usize::from(it.sig.has_this), (it.sig.returns != TypeSig::Void).into())
        }
        (A::NewObject, Operand::Method(it)) => (it.sig.params.len(), 1),
        (A::LoadInt32 | A::LoadInt64 | A::LoadFloat | A::LoadNull | A::LoadString | A::LoadStatic, _)
        | (A::LoadArgument | A::ArgumentAddress | A::LoadLocal | A::LocalAddress, _) => (0, 1),
        (A::LoadField | A::FieldAddress | A::LoadIndirect(_) | A::LoadLength | A::Convert(_) | A::Box, _) => {
            (1, 1)
        }
        (A::Arithmetic(_) | A::LoadElement(_), _) => (2, 1),
        (A::InitObject, _) => (1, 0),
        _ => return None,
    })
}

/// Whether the instructions after a `box`, which `ahead` gives by their distance, only call a method on it. If
/// so, this gives the type that they first cast it to, if any.
pub(crate) fn only_called_on<'a>(
    ahead: impl Fn(u32) -> Option<&'a Instruction>,
) -> Option<Option<&'a TypeSig>> {
    let cast = ahead(1).filter(|it| it.opcode.action() == Action::CastClass);
    let mut above = 0;
    for distance in 1 + u32::from(cast.is_some())..FARTHEST_CALL {
        let instruction = ahead(distance)?;
        let (taken, left) = stack_effect(instruction)?;
        if taken > above {
            let is_receiver = taken == above + 1 && instruction.opcode.action() == Action::CallVirtual;
            return is_receiver.then(|| cast.and_then(|cast| cast.operand.written_types().next()));
        }
        above = above - taken + left;
    }
    None
}

impl Lowering<'_> {
    /// A table of constants is `ldtoken` and then `CreateSpan`, and optimised code makes no handle for it. If the next
    /// instruction is that call, this moves on to it, and gives what to call with the field's number instead.
    pub(super) fn span_of_data(&mut self) -> Checked<Option<MethodId>> {
        let is_call = |it: &&Instruction| self.is_framework && it.opcode.action() == Action::Call;
        let Some(Operand::Method(called)) = self.peek(1).filter(is_call).map(|it| &it.operand) else {
            return Ok(None);
        };
        let called = self.types.resolve_method(called, &self.context)?;
        if !self.types.is_known_method(called, KnownMethod::CreateSpan) {
            return Ok(None);
        }
        let Some(direct) = self.types.upcall(KnownMethod::SpanOfData)? else { return Ok(None) };
        let element = self.types.method(called).context.method_args.clone();
        self.index += 1;
        Ok(Some(self.types.instantiate_method(direct, &element)?))
    }

    /// As [`Kind::fits`]. The framework's code is taken at its word for the class of an object or a pointer.
    pub(super) fn fit(&mut self, given: Kind, wanted: Kind) -> Fit {
        let are_alike = given.is_object() && matches!(wanted, Kind::Reference(_))
            || given.pointee().is_some() && wanted.pointee().is_some();
        if self.is_framework && are_alike { Fit::Yes } else { given.fits(wanted, self.types) }
    }

    /// The outcome of a comparison, if the framework makes it of two constants.
    pub(super) fn known_outcome(&self, comparison: Comparison, a: Value, b: Value) -> Option<bool> {
        let (Held::Constant(x), Held::Constant(y)) = (a.held, b.held) else { return None };
        let order = if comparison.unsigned { (x as u64).cmp(&(y as u64)) } else { x.cmp(&y) };
        (self.is_framework && !a.kind.is_float()).then_some(match comparison.relation {
            Relation::Equal => order.is_eq(),
            Relation::NotEqual => order.is_ne(),
            Relation::Less => order.is_lt(),
            Relation::LessOrEqual => order.is_le(),
            Relation::Greater => order.is_gt(),
            Relation::GreaterOrEqual => order.is_ge(),
        })
    }

    /// Answers a question about the types on top of the stack, if they are constants. Says whether it did.
    pub(super) fn answer_about_types(&mut self, question: TypeQuestion) -> Checked<bool> {
        use TypeQuestion::*;
        let depth = self.depth_of_top(if matches!(question, Equality | Inequality) { 2 } else { 1 })?;
        let constant = |value: &Value| if let Held::Type(ty) = value.held { Some(ty) } else { None };
        let Some(asked) = self.stack[depth..].iter().map(constant).collect::<Option<Vec<_>>>() else {
            return Ok(false);
        };
        let answer = match question {
            Equality => asked[0] == asked[1],
            Inequality => asked[0] != asked[1],
            IsValueType => self.types.is_value_type(asked[0]) || asked[0] == TypeId::VOID,
            IsEnum => matches!(self.types.kind(asked[0]), TypeKind::Enum(_)),
            IsPrimitive => matches!(self.types.kind(asked[0]), TypeKind::Primitive(_)),
        };
        self.stack.truncate(depth);
        self.push(Kind::Int32, Held::Constant(answer.into()))?;
        self.set_range(Some(Primitive::Bool));
        Ok(true)
    }

    /// Keeps a popped value in the frame in place of a box, if that would only be called on. Says whether it did.
    /// The call then finds a pointer, and is made as if it were `constrained.`.
    pub(super) fn call_without_box(&mut self, ty: TypeId, value: Value) -> Checked<bool> {
        let Some(&copy) = self.frame.results.get(&self.index) else { return Ok(false) };
        let Some(cast) = only_called_on(|distance| self.peek(distance)) else { return Ok(false) };
        if let Some(cast) = cast {
            let class = self.load_type(cast)?;
            if !self.types.is_assignable(ty, class) {
                return Ok(false);
            }
            self.index += 1;
        }
        self.store(Lvalue::Frame(Slot::byte_offset(copy)), ty, value)?;
        self.push(Kind::Pointer(ty), Held::FrameAddress(copy.byte_offset())).map(|_| true)
    }
}
