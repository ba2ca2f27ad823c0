//! Safe stand-ins for the unsafe code that the C# compiler writes unasked.

use ilbox_il::{Action, COMPILER_HELPERS, Conversion, KnownMethod, KnownType, Operand, Primitive, TypeSig};
use ilbox_types::{MethodId, TypeId};

use super::Lowering;
use crate::Problem;
use crate::error::Checked;
use crate::kind::is_plain_view;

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

    /// A span over constant data is made by its constructor that takes a `void*`, from the address of a field.
    /// For such a call this gives the library's bounds-checked version, and otherwise the method itself.
    pub(super) fn span_over_data(&mut self, method: MethodId) -> Checked<MethodId> {
        if self.types.is_dotnet() {
            return Ok(method);
        }
        let (def, span) = (&self.types.method(method).def, self.types.method(method).owner);
        let ([TypeSig::Pointer(_), _], &[.., address, _]) = (&def.sig.params[..], &self.stack[..]) else {
            return Ok(method);
        };
        let known = [KnownMethod::SpanOverData, KnownMethod::ReadOnlySpanOverData];
        let safe = known.into_iter().find_map(|known| self.types.known_method(span, known));
        let (Some(safe), Some(data)) = (safe, address.kind.pointee()) else { return Ok(method) };
        let element = self.types.method(method).context.type_args[0];
        if ![data, element].into_iter().all(|ty| is_plain_view(self.types, ty, ty)) {
            return Err(Problem::Unsafe(
                "a span of references, or over them, that is made from an address".into(),
            ));
        }
        Ok(self.types.instantiate_method(safe, &[data])?)
    }

    /// Whether the top of the stack comes straight from `ldc.i4.0; conv.u`. That is what a constructor stores in a
    /// `ref` field which its source leaves unassigned.
    pub(super) fn follows_null_address(&self) -> bool {
        let index = self.index as usize;
        let [.., zero, widen] = &self.body.instructions[..index] else { return false };
        self.basic_blocks[index - 1..=index].iter().all(Option::is_none)
            && matches!((zero.opcode.action(), &zero.operand), (Action::LoadInt32, Operand::Int(0)))
            && matches!(widen.opcode.action(), Action::Convert(Conversion { to: Primitive::NativeUInt, .. }))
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
    let &known =
        KnownMethod::ALL.iter().find(is_helper).filter(|_| !types.is_trusted(owner) && !types.is_dotnet())?;
    types.definition(owner).filter(|def| def.path.starts_with(COMPILER_HELPERS))?;
    let safe = types.known_type(known.owner(), &[]).ok()?;
    types.known_method(safe, known)
}
