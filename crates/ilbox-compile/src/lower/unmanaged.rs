//! Unsafe code, which runs only when the program is trusted as on .NET: `localloc`, raw blocks of memory, and
//! addresses that are used as numbers.
//!
//! Stack maps stay exact. A managed pointer is a root wherever it leads, and a number never is.

use ilbox_il::Primitive;
use ilbox_types::TypeId;

use super::Lowering;
use super::stack::Value;
use crate::error::Checked;
use crate::{Kind, Op, Problem, Unary};

const ADDRESS: TypeId = TypeId::of(Primitive::NativeInt);

impl Lowering<'_> {
    /// Refuses a feature, unless the program is trusted.
    pub(super) fn require_trust(&self, feature: &str) -> Checked {
        if self.types.is_dotnet() { Ok(()) } else { Err(Problem::Unsafe(feature.into())) }
    }

    /// A managed pointer as the number that it is, if the program is trusted. Any other value stays as it is.
    pub(super) fn as_address(&self, value: Value) -> Value {
        let is_address = value.kind.pointee().is_some() && self.types.is_dotnet();
        if is_address { Value { kind: Kind::NativeInt, ..value } } else { value }
    }

    pub(super) fn allocate_on_stack(&mut self) -> Checked {
        self.require_trust("stack allocation (`stackalloc`)")?;
        let Some(&has_allocated) = self.frame.has_allocated.as_ref() else { return self.wrong_operand() };
        let size = self.pop_size()?;
        let (src, dst) = (self.read(size), self.push_result(Kind::NativeInt)?);
        self.emit(Op::StackAllocate { operands: Unary { dst, src }, has_allocated });
        Ok(())
    }

    pub(super) fn copy_block(&mut self, are_traced: bool) -> Checked {
        self.require_trust("raw memory blocks")?;
        let size = self.pop_size()?;
        let (size, [to, from]) = (self.read(size), self.read_arguments(&[ADDRESS; 2])?);
        self.before_unknown_writes();
        self.emit(Op::CopyBlock { to, from, size, are_traced });
        Ok(())
    }

    pub(super) fn fill_block(&mut self) -> Checked {
        self.require_trust("raw memory blocks")?;
        let size = self.pop_size()?;
        let (size, [to, byte]) = (self.read(size), self.read_arguments(&[ADDRESS; 2])?);
        self.before_unknown_writes();
        self.emit(Op::FillBlock { to, byte, size });
        Ok(())
    }

    /// A count of bytes, which has no sign.
    fn pop_size(&mut self) -> Checked<Value> {
        let size = self.pop_integer()?;
        Ok(if size.kind == Kind::Int32 { self.apply(size, Op::ExtendUnsigned32) } else { size })
    }
}
