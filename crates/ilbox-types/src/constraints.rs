//! Checks generic arguments against what their parameters demand.

use ilbox_il::{GenericFlags, GenericParam, TypeFlags};

use crate::error::Result;
use crate::{Context, LoadError, TypeId, TypeSystem};

impl TypeSystem {
    /// The place of the first of `args` that breaks a constraint of its parameter.
    pub fn first_unfit_argument(
        &mut self,
        params: &[GenericParam],
        args: &[TypeId],
        context: &Context,
    ) -> Result<Option<usize>> {
        for (index, (param, &arg)) in params.iter().zip(args).enumerate() {
            if self.broken_constraint(std::slice::from_ref(param), &[arg], context)?.is_some() {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }

    /// Describes the first constraint that `args` break, if they break one.
    ///
    /// # Errors
    /// With a gap, if one of the library's types lacks one of its interfaces: .NET's may have it.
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
                    self.refuse_missing_interface(arg, bound)?;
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

    pub(crate) fn refuse_missing_interface(&mut self, ty: TypeId, wanted: TypeId) -> Result<()> {
        let are_frameworks = [ty, wanted].iter().all(|&ty| self.is_built_in_library_type(ty));
        if !are_frameworks || ty == TypeId::OBJECT || !self.is_interface(wanted) {
            return Ok(());
        }
        let (ty, wanted) = (self.type_name(ty), self.type_name(wanted));
        Err(LoadError::library_gap(format!("{ty} does not implement {wanted} in ilbox's class library")))
    }

    fn unmet_special_constraint(&mut self, flags: GenericFlags, arg: TypeId) -> Option<&'static str> {
        let is_value = self.demands(arg, GenericFlags::VALUE_TYPE);
        if flags.contains(GenericFlags::CLASS) && !self.is_reference(arg) {
            Some("be a reference type")
        } else if flags.contains(GenericFlags::VALUE_TYPE)
            && (!(is_value || self.is_value_type(arg)) || self.nullable_of(arg).is_some())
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
                self.method(constructor).def.flags.is_public() && !self.has_flag(ty, TypeFlags::ABSTRACT)
            }
            None => {
                self.is_value_type(ty)
                    || self.demands(ty, GenericFlags::VALUE_TYPE | GenericFlags::DEFAULT_CONSTRUCTOR)
            }
        }
    }
}
