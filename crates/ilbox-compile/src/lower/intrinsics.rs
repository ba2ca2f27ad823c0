//! Library methods that become an op or a constant instead of a call.
//!
//! Those of `System.Runtime.Unchecked` trust their caller. It is internal, so only the class library can name it.

use ilbox_il::{ImplFlags, Primitive};
use ilbox_types::{MethodId, Origin, TypeId, TypeKind};

use super::Lowering;
use super::lvalue::Lvalue;
use super::stack::Held;
use crate::error::Checked;
use crate::{Binary, Kind, Op, Slot, Unary};

const STRING_DATA_OFFSET: u32 = ilbox_heap::STRING_DATA_OFFSET as u32;
const VECTOR_DATA_OFFSET: u32 = ilbox_heap::VECTOR_DATA_OFFSET as u32;

impl Lowering<'_> {
    /// Lowers the call if the method is an intrinsic, and says whether it is.
    pub(super) fn intrinsic(
        &mut self,
        method: MethodId,
        parameters: &[TypeId],
        returns: TypeId,
    ) -> Checked<bool> {
        let method = self.types.method(method);
        let (def, owner, generics) = (method.def.clone(), method.owner, method.context.method_args.clone());
        if owner == TypeId::OBJECT && &*def.name == ".ctor" {
            self.pop_object()?;
            self.count_step();
            return Ok(true);
        }
        let is_library = self.types.origin(owner) == Origin::Library;
        let Some(owner) = self.types.definition(owner).filter(|_| is_library) else { return Ok(false) };
        if !def.impl_flags.contains(ImplFlags::INTERNAL_CALL) {
            return self.type_identity(&owner.path, &def.name, parameters, returns);
        }
        if let Some(answer) = self.type_question(&def.name, &generics)? {
            self.push(Kind::Int32, Held::Constant(answer.into()))?;
            self.set_range(Some(Primitive::Bool));
            return Ok(true);
        }
        match (&*owner.path, &*def.name, &*generics) {
            ("System.String" | "System.Array", "get_Length", _) => {
                self.unary(parameters, returns, Op::Length)?
            }
            ("System.Math", "Sqrt", _) => self.unary(parameters, returns, Op::SquareRoot)?,
            ("System.Runtime.Vm", "DoubleBits" | "BitsDouble", _) => {
                self.unary(parameters, returns, Op::Move)?
            }
            ("System.Runtime.Vm", "SingleBits" | "BitsSingle", _) => {
                self.unary(parameters, returns, Op::ExtendSigned32)?;
            }
            ("System.String", "get_Chars", _) => {
                let [a, b] = self.read_arguments(parameters)?;
                let dst = self.push_loaded(returns)?;
                self.emit(Op::StringChar(Binary { dst, a, b }));
            }
            ("System.Runtime.Unchecked", "Add", &[element]) => {
                let ([a, b], size) = (self.read_arguments(parameters)?, self.size_of(element)?);
                let dst = self.push_loaded(returns)?;
                self.emit(Op::Advance { operands: Binary { dst, a, b }, size });
            }
            ("System.Runtime.Vm", "InlineLength", &[buffer, element]) => {
                let length = self.inline_length(buffer, element)?;
                self.push(Kind::Int32, Held::Constant(length.into()))?;
            }
            ("System.Runtime.Vm", "TypeOf", _) => self.unary(parameters, returns, Op::TypeOf)?,
            ("System.Runtime.Vm", "TypeObject", _) => self.unary(parameters, returns, Op::TypeObject)?,
            ("System.Runtime.Unchecked", "InlineFirst", _) => self.data(parameters, returns, 0)?,
            ("System.Runtime.Unchecked", "VectorData", _) => {
                self.data(parameters, returns, VECTOR_DATA_OFFSET)?
            }
            ("System.Runtime.Unchecked", "StringData", _) => {
                self.data(parameters, returns, STRING_DATA_OFFSET)?
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// The calls in `x.GetType() == typeof(T)`, which generic code expects to cost next to nothing.
    fn type_identity(
        &mut self,
        owner: &str,
        name: &str,
        parameters: &[TypeId],
        returns: TypeId,
    ) -> Checked<bool> {
        match (owner, name) {
            ("System.Object", "GetType") => {
                let ([src], handle) = (self.read_arguments(parameters)?, self.top());
                self.emit(Op::TypeOf(Unary { dst: handle, src }));
                let dst = self.push_loaded(returns)?;
                self.emit(Op::TypeObject(Unary { dst, src: handle }));
            }
            ("System.Type", "GetTypeFromHandle") => self.unary(parameters, returns, Op::TypeObject)?,
            ("System.Type", "op_Equality") => {
                let [a, b] = self.read_arguments(parameters)?;
                let dst = self.push_loaded(returns)?;
                self.emit(Op::Equal(Binary { dst, a, b }));
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn type_question(&mut self, name: &str, generics: &[TypeId]) -> Checked<Option<bool>> {
        Ok(Some(match (name, generics) {
            ("IsValueType", &[ty]) => self.types.is_value_type(ty),
            ("IsEnum", &[ty]) => matches!(self.types.kind(ty), TypeKind::Enum(_)),
            ("IsNullable", &[ty]) => self.types.nullable_of(ty).is_some(),
            ("ContainsReferences", &[ty]) => !self.types.value_layout(ty)?.references.is_empty(),
            ("HasDefaultConstructor", &[ty]) => self.types.default_constructor(ty).is_some(),
            ("IsAssignable", &[from, to]) => self.types.is_assignable(from, to),
            _ => return Ok(None),
        }))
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

    fn data(&mut self, parameters: &[TypeId], returns: TypeId, offset: u32) -> Checked {
        let ([object], kind) = (self.read_arguments(parameters)?, self.kind_of(returns)?);
        self.push_address(Lvalue::Object(object, offset), kind)
    }
}
