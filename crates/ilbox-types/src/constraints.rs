//! Checks generic arguments against what their parameters demand.

use ilbox_il::{GenericFlags, GenericParam, MethodFlags, TypeFlags};

use crate::error::Result;
use crate::{Context, TypeId, TypeSystem};

/// The value of `public` under [`MethodFlags::ACCESS_MASK`].
pub(crate) const PUBLIC: u16 = 6;

pub(crate) fn is_public(flags: MethodFlags) -> bool {
    (flags & MethodFlags::ACCESS_MASK).bits() == PUBLIC
}

impl TypeSystem {
    /// Describes the first constraint that `args` break, if they break one.
    pub(crate) fn broken_constraint(
        &mut self,
        params: &[GenericParam],
        args: &[TypeId],
        context: &Context,
    ) -> Result<Option<String>> {
        for (param, &arg) in params.iter().zip(args) {
            let mut demand = self.unmet_special_constraint(param.flags, arg).map(String::from);
            for sig in &param.constraints {
                let bound = self.resolve_type(sig, context)?;
                if demand.is_none() && !self.is_assignable(arg, bound) {
                    demand = Some(format!("be assignable to {}", self.type_name(bound)));
                }
            }
            if let Some(demand) = demand {
                let arg = self.type_name(arg);
                return Ok(Some(format!("{arg} breaks the constraint that {} must {demand}", param.name)));
            }
        }
        Ok(None)
    }

    fn unmet_special_constraint(&mut self, flags: GenericFlags, arg: TypeId) -> Option<&'static str> {
        if flags.contains(GenericFlags::CLASS) && !self.is_reference(arg) {
            Some("be a reference type")
        } else if flags.contains(GenericFlags::VALUE_TYPE)
            && (!self.is_value_type(arg) || self.nullable_of(arg).is_some())
        {
            Some("be a value type other than Nullable")
        } else if flags.contains(GenericFlags::DEFAULT_CONSTRUCTOR) && !self.is_constructible(arg) {
            Some("have a public constructor without parameters")
        } else if !flags.contains(GenericFlags::ALLOW_BYREF_LIKE) && self.is_byref_like(arg) {
            Some("not be by-ref-like")
        } else {
            None
        }
    }

    fn is_constructible(&mut self, ty: TypeId) -> bool {
        match self.default_constructor(ty) {
            Some(constructor) => {
                is_public(self.method(constructor).def.flags) && !self.has_flag(ty, TypeFlags::ABSTRACT)
            }
            None => self.is_value_type(ty),
        }
    }
}
