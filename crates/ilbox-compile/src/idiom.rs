//! The instructions after a `box` that make .NET leave the box out, even in unoptimised code.

use ilbox_il::{Action, Comparison, Instruction, Operand, Relation};
use ilbox_types::{Context, TypeId, TypeKind, TypeSystem};

const NOT_NULL: Action = Action::Compare(Comparison { relation: Relation::Greater, unsigned: true });

/// What a `box` and the instructions after it come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoxIdiom {
    /// The value again, as this type.
    Value(TypeId),
    /// Whether there would be a box: always, or if a `Nullable<T>` has a value.
    Exists,
    /// The same, and a zero to compare it with in place of null.
    ComparedWithNull,
    /// A type test that fails.
    False,
    /// A cast that fails.
    Null,
}

impl BoxIdiom {
    /// The idiom that a `box` of `ty` starts, and how many instructions after the `box` belong to it.
    /// `ahead` gives those by their distance, for as long as nothing else branches to them.
    pub fn find<'a>(
        types: &mut TypeSystem,
        context: &Context,
        ty: TypeId,
        ahead: impl Fn(u32) -> Option<&'a Instruction>,
    ) -> Option<(Self, u32)> {
        let action = |distance| ahead(distance).map(|instruction| instruction.opcode.action());
        let mut operand = |distance, wanted| match &ahead(distance)
            .filter(|_| action(distance) == Some(wanted))?
            .operand
        {
            Operand::Type(ty) => types.resolve_type(ty, context).ok().filter(|&ty| types.load(ty).is_ok()),
            _ => None,
        };
        let tested = operand(1, Action::IsInstance);
        let unboxed = operand(1 + u32::from(tested.is_some()), Action::UnboxAny);
        let inner = types.nullable_of(ty);
        let Some(tested) = tested else {
            return match (unboxed, action(1), action(2)) {
                (Some(to), ..) => converts(types, ty, to).then_some((Self::Value(to), 1)),
                (_, Some(Action::BranchIf(_)), _) => Some((Self::Exists, 0)),
                (_, Some(Action::LoadNull), Some(Action::Compare(_))) => {
                    inner.map(|_| (Self::ComparedWithNull, 1))
                }
                _ => None,
            };
        };
        if tested == ty && unboxed == Some(ty) {
            return Some((Self::Value(ty), 2));
        }
        if types.nullable_of(tested).is_some() {
            return None;
        }
        let passes = types.is_assignable(inner.unwrap_or(ty), tested);
        let answer = if passes { Self::Exists } else { Self::False };
        match (action(2), action(3)) {
            (Some(Action::BranchIf(_)), _) => Some((answer, 1)),
            (Some(Action::LoadNull), Some(NOT_NULL)) => Some((answer, 3)),
            _ => (!passes && inner.is_none()).then_some((Self::Null, 1)),
        }
    }
}

/// Whether a box of `from` unboxes as `to`.
fn converts(types: &mut TypeSystem, from: TypeId, to: TypeId) -> bool {
    let mut underlying =
        |ty| if let TypeKind::Enum(number) = types.kind(ty) { TypeId::of(number) } else { ty };
    underlying(from) == underlying(to)
        || types.nullable_of(from) == Some(to)
        || types.nullable_of(to) == Some(from)
}
