//! Checks that `+T` only flows out of a type and `-T` only flows in (ECMA-335 II.9.7).
//!
//! This is what lets a call through `I<object>` run the code of `I<string>` with no check.

use ilbox_il::{GenericFlags, GenericParam, MethodFlags, TypeDef, TypeSig};

use crate::error::Result;
use crate::resolve::unmodified;
use crate::{Scope, TypeId, TypeSystem};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Flow {
    Out,
    In,
    Both,
}

impl Flow {
    fn allowed_for(param: &GenericParam) -> Self {
        if param.flags.contains(GenericFlags::COVARIANT) {
            Self::Out
        } else if param.flags.contains(GenericFlags::CONTRAVARIANT) {
            Self::In
        } else {
            Self::Both
        }
    }

    /// The flow of an argument, given the flow of the whole and that of its parameter.
    fn through(self, param: Self) -> Self {
        match (self, param) {
            (Self::Both, _) | (_, Self::Both) => Self::Both,
            _ if self == param => Self::Out,
            _ => Self::In,
        }
    }
}

impl TypeSystem {
    pub(crate) fn may_vary(&mut self, ty: TypeId) -> bool {
        self.is_interface(ty) || self.is_delegate(ty)
    }

    pub(crate) fn is_variant(&mut self, ty: TypeId) -> bool {
        self.definition(ty).is_some_and(|def| def.generics.iter().any(|p| Flow::allowed_for(p) != Flow::Both))
    }

    pub(crate) fn check_variance(&mut self, ty: TypeId, def: &TypeDef) -> Result<()> {
        if !self.is_variant(ty) {
            return Ok(());
        }
        if !self.may_vary(ty) {
            return Err(self.bad_type(ty, "only interfaces and delegates may have variant parameters"));
        }
        let mut uses: Vec<_> = def.implements.iter().map(|sig| (sig, Flow::Out, def.position)).collect();
        for method in &def.methods {
            if method.flags.contains(MethodFlags::STATIC) && !method.flags.contains(MethodFlags::VIRTUAL) {
                continue;
            }
            let constraints = method.generics.iter().flat_map(|param| &param.constraints);
            uses.extend(
                method.sig.params.iter().chain(constraints).map(|sig| (sig, Flow::In, method.position)),
            );
            uses.push((&method.sig.returns, Flow::Out, method.position));
        }
        for (sig, flow, position) in uses {
            if let Some(param) = self.misused_parameter(sig, flow, &def.generics, self.scope(ty)) {
                let (variance, wrong_way) = match Flow::allowed_for(param) {
                    Flow::Out => ("covariant", "in"),
                    _ => ("contravariant", "out"),
                };
                let reason =
                    format!("its {variance} parameter {} is used where values flow {wrong_way}", param.name);
                return Err(self.bad_part(ty, position, reason));
            }
        }
        Ok(())
    }

    fn misused_parameter<'a>(
        &mut self,
        sig: &TypeSig,
        flow: Flow,
        params: &'a [GenericParam],
        scope: Scope,
    ) -> Option<&'a GenericParam> {
        match unmodified(sig) {
            TypeSig::TypeParam(index) => params
                .get(usize::from(*index))
                .filter(|param| ![Flow::Both, flow].contains(&Flow::allowed_for(param))),
            TypeSig::Vector(element) | TypeSig::Array(element, _) => {
                self.misused_parameter(element, flow, params, scope)
            }
            TypeSig::ByRef(target) | TypeSig::Pointer(target) => {
                self.misused_parameter(target, Flow::Both, params, scope)
            }
            TypeSig::Function(sig) => (sig.params.iter().chain([&sig.returns]))
                .find_map(|part| self.misused_parameter(part, Flow::Both, params, scope)),
            TypeSig::Instance(name, args) => {
                let def = self.definitions.find(name, args.len(), scope)?;
                let def = self.definitions.contents(def)?;
                args.iter().zip(&def.generics).find_map(|(arg, param)| {
                    self.misused_parameter(arg, flow.through(Flow::allowed_for(param)), params, scope)
                })
            }
            _ => None,
        }
    }
}
