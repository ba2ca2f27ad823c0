//! Safe stand-ins for the unsafe code that the C# compiler writes unasked.

use ilbox_il::{Action, COMPILER_HELPERS, KnownMethod, KnownType, Operand};
use ilbox_types::{FieldId, MethodId, TypeId};

use super::Lowering;
use super::stack::Held;
use crate::Kind;
use crate::error::Checked;

impl Lowering<'_> {
    /// The library's bounds-checked version of an inline-array helper, or else the method itself.
    pub(super) fn safe_version(&mut self, method: MethodId) -> Checked<MethodId> {
        match inline_array_helper(self.types, method) {
            Some(safe) => {
                let generics = self.types.method(method).context.method_args.clone();
                Ok(self.types.instantiate_method(safe, &generics)?)
            }
            None => Ok(method),
        }
    }

    /// Lowers `ldsflda; ldc.i4; newobj ReadOnlySpan<T>(void*, int32)`, a span over a field's `.data`, if
    /// that is what comes next.
    pub(super) fn span_over_data(&mut self, field: FieldId) -> Checked<bool> {
        let (Some(length), Some(construct)) = (self.peek(1), self.peek(2)) else { return Ok(false) };
        let (Action::LoadInt32, &Operand::Int(count), Action::NewObject, Operand::Method(constructor)) =
            (length.opcode.action(), &length.operand, construct.opcode.action(), &construct.operand)
        else {
            return Ok(false);
        };
        let takes_pointer = matches!(constructor.sig.params[..], [ilbox_il::TypeSig::Pointer(_), _]);
        let span = constructor
            .owner
            .as_ref()
            .filter(|_| takes_pointer && self.types.field_def(field).data.is_some());
        let Some(span) = span.map(|span| self.load_type(span)).transpose()? else { return Ok(false) };
        let Some(over_data) = self.types.known_method(span, KnownMethod::SpanOverData) else {
            return Ok(false);
        };
        self.push(Kind::NativeInt, Held::Constant(field.handle()))?;
        self.push(Kind::Int32, Held::Constant((count as i32).into()))?;
        self.index += 2;
        self.call_method(over_data, false).map(|()| true)
    }

    /// How many `element`s a buffer holds: 0 unless it is an inline array of exactly that type.
    pub(super) fn inline_length(&mut self, buffer: TypeId, element: TypeId) -> Checked<u32> {
        if !self.types.is_value_type(buffer) {
            return Ok(0);
        }
        let layout = self.types.instance_layout(buffer)?;
        Ok(match (layout.rule, &layout.fields[..]) {
            (ilbox_types::LayoutRule::InlineArray { length }, &[only])
                if self.types.field_type(only)? == element =>
            {
                length
            }
            _ => 0,
        })
    }
}

/// The library method that is called in place of `method`, whose own body therefore never runs.
pub fn inline_array_helper(types: &mut ilbox_types::TypeSystem, method: MethodId) -> Option<MethodId> {
    let (name, owner) = (types.method(method).def.name.clone(), types.method(method).owner);
    let is_helper = |known: &&KnownMethod| known.owner() == KnownType::InlineArrays && known.name() == &*name;
    let &known = KnownMethod::ALL.iter().find(is_helper).filter(|_| !types.is_trusted(owner))?;
    types.definition(owner).filter(|def| def.path.starts_with(COMPILER_HELPERS))?;
    let safe = types.known_type(known.owner(), &[]).ok()?;
    types.known_method(safe, known)
}
