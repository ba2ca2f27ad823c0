//! A parameter's value: the code that pushes it, its text for the table, and C#'s implicit conversions.

use ilbox_il::{KnownType, Operand};
use ilbox_types::{
    AttributeValue, Context, MethodId, Storage, TypeId, TypeKind, TypeSystem, type_from_reflection_name,
};

use super::code::{Op, library_method, public_methods};
use super::numbers::{self, Number};
use crate::diagnostic::Refusal;
use crate::profile::short_name;

pub(in crate::bench) struct Value {
    pub text: String,
    /// `None` for `null`.
    pub ty: Option<TypeId>,
    /// Those of a primitive or an enum.
    pub(super) bits: Option<u64>,
    pub(super) push: Vec<Op>,
}

/// How a value reaches a variable of some type.
pub(in crate::bench) struct Converted {
    /// Pushes a value of the type `kept`, which a static field can hold.
    pub(super) push: Vec<Op>,
    pub(super) kept: TypeId,
    /// Makes a span, or the like, of what is kept.
    pub(super) operator: Option<MethodId>,
}

/// The type that an attribute's `typeof` names.
fn named_type(types: &mut TypeSystem, name: &str, context: &Context) -> Result<TypeId, Refusal> {
    let sig = type_from_reflection_name(name);
    let sig = sig.ok_or_else(|| Refusal::new(format!("an attribute names the malformed type `{name}`")))?;
    Ok(types.resolve_token_type(&sig, context)?)
}

/// `int[3]`
pub(super) fn array_text(types: &TypeSystem, element: TypeId, length: usize) -> String {
    format!("{}[{length}]", short_name(types, element))
}

impl Value {
    pub(super) fn null() -> Self {
        Self { text: "null".into(), ty: None, bits: None, push: vec![Op::Plain("ldnull")] }
    }

    /// `None` unless the type is a primitive or an enum.
    pub(super) fn number(types: &mut TypeSystem, ty: TypeId, bits: u64) -> Option<Self> {
        let Storage::Primitive(primitive) = types.storage(ty) else { return None };
        let bits = bits & (u64::MAX >> (64 - 8 * primitive.size()));
        let push = Number::of(primitive, bits).load(primitive)?;
        Some(Self { text: numbers::text(types, ty, bits)?, ty: Some(ty), bits: Some(bits), push })
    }

    pub fn constant(
        types: &mut TypeSystem,
        value: &AttributeValue,
        context: &Context,
    ) -> Result<Self, Refusal> {
        let (text, ty, push) = match value {
            AttributeValue::Null => return Ok(Self::null()),
            AttributeValue::Number(_, bits, written) => {
                let ty = types.resolve_type(written, context)?;
                let misused = format!("an attribute takes {} for an enum", types.type_name(ty));
                return Self::number(types, ty, *bits).ok_or_else(|| Refusal::new(misused));
            }
            AttributeValue::Text(text) => {
                let literal = Operand::String(text.encode_utf16().collect());
                (text.clone(), TypeId::STRING, vec![Op::Constant("ldstr", literal)])
            }
            AttributeValue::Type(name) => {
                let named = named_type(types, name, context)?;
                let from_handle = library_method(types, KnownType::Type.path(), "GetTypeFromHandle")?;
                let push = vec![Op::Type("ldtoken", named), Op::Method("call", from_handle)];
                (short_name(types, named), types.method(from_handle).owner, push)
            }
            AttributeValue::Array(element, items) => {
                let element = types.resolve_type(element, context)?;
                let mut push = vec![Op::int(items.len()), Op::Type("newarr", element)];
                for (index, item) in items.iter().enumerate() {
                    push.extend([Op::Plain("dup"), Op::int(index)]);
                    let item = Self::constant(types, item, context)?;
                    push.extend(item.given_to(types, "an array", element)?.push);
                    push.push(Op::Type("stelem", element));
                }
                (array_text(types, element, items.len()), types.vector_of(element)?, push)
            }
        };
        Ok(Self { text, ty: Some(ty), bits: None, push })
    }

    /// The same, unless it is a bare number that stands for a member of the enum `wanted`.
    pub fn text_as(&self, types: &mut TypeSystem, wanted: TypeId) -> String {
        let wanted = types.nullable_of(wanted).unwrap_or(wanted);
        let bits = self.bits.filter(|_| matches!(types.kind(wanted), TypeKind::Enum(_)));
        bits.and_then(|bits| numbers::text(types, wanted, bits)).unwrap_or_else(|| self.text.clone())
    }

    /// Converts it for a recipient, which messages call `name`.
    pub fn given_to(&self, types: &mut TypeSystem, name: &str, wanted: TypeId) -> Result<Converted, Refusal> {
        self.converted(types, wanted).ok_or_else(|| {
            let spelt = |ty| short_name(types, ty);
            let own = self.ty.map(|ty| format!(", of type {}", spelt(ty))).unwrap_or_default();
            Refusal::new(format!(
                "`{name}` is of type {}, and cannot be given {}{own}",
                spelt(wanted),
                self.text
            ))
        })
    }

    fn converted(&self, types: &mut TypeSystem, wanted: TypeId) -> Option<Converted> {
        let whole = |push| Converted { push, kept: wanted, operator: None };
        if let Some(push) = self.standard(types, wanted) {
            return Some(whole(push));
        }
        if let Some(inner) = types.nullable_of(wanted) {
            let wrap = Op::Method("newobj", types.method_named(wanted, ".ctor")?);
            return Some(whole([self.converted(types, inner)?.push, vec![wrap]].concat()));
        }
        let (operator, kept, mut push) = self.by_operator(types, wanted)?;
        if types.is_byref_like(wanted) {
            return Some(Converted { push, kept, operator: Some(operator) });
        }
        push.push(Op::Method("call", operator));
        Some(whole(push))
    }

    /// The conversions that need no method.
    fn standard(&self, types: &mut TypeSystem, wanted: TypeId) -> Option<Vec<Op>> {
        let then = |op| Some([&self.push[..], &[op]].concat());
        let Some(own) = self.ty else {
            let is_nullable =
                types.storage(wanted) == Storage::Reference || types.nullable_of(wanted).is_some();
            return then(Op::Type("unbox.any", wanted)).filter(|_| is_nullable);
        };
        match (types.storage(own), types.storage(wanted)) {
            (Storage::Primitive(own), Storage::Primitive(wanted)) => Number::of(own, self.bits?).load(wanted),
            _ if own == wanted => Some(self.push.clone()),
            (_, Storage::Reference) if types.is_assignable(own, wanted) => then(Op::Type("box", own)),
            _ => None,
        }
    }

    /// An `implicit operator`, the type that it takes, and the code that pushes the value as that.
    fn by_operator(&self, types: &mut TypeSystem, wanted: TypeId) -> Option<(MethodId, TypeId, Vec<Op>)> {
        let mut operators = Vec::new();
        for owner in self.ty.into_iter().chain([wanted]) {
            for operator in public_methods(types, owner, "op_Implicit") {
                let Ok(signature) = types.signature(operator) else { continue };
                if let (false, true, &[taken]) =
                    (signature.has_this, signature.returns == wanted, &signature.params[..])
                {
                    operators.extend(self.standard(types, taken).map(|push| (operator, taken, push)));
                }
            }
        }
        operators.into_iter().min_by_key(|&(_, taken, _)| Some(taken) != self.ty)
    }
}
