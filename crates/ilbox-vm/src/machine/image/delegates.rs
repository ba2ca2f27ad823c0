//! Checks a delegate's method and target against its signature. That is done when the delegate is made, so a call
//! checks nothing.

use ilbox_compile::{Fit, Kind, parameter_kinds};
use ilbox_heap::PAYLOAD_OFFSET;
use ilbox_types::{MethodId, TypeId};

use super::Image;
use crate::fault::{Fault, Faulty};
use crate::machine::heap::overlays::Aim;

impl Image {
    /// How a delegate of type `ty` calls a function pointer on a target of some type.
    pub fn aim(&mut self, ty: TypeId, function: i64, target: Option<TypeId>) -> Faulty<Aim> {
        if let Some(aim) = self.known_aim(ty, function, target) {
            return Ok(aim);
        }
        let aim = self.checked_aim(ty, self.function(function)?, target)?;
        Ok(*self.aims.entry((ty, function, target)).or_insert(aim))
    }

    pub fn known_aim(&self, ty: TypeId, function: i64, target: Option<TypeId>) -> Option<Aim> {
        self.aims.get(&(ty, function, target)).copied()
    }

    /// How a multicast delegate calls its own `Invoke`, which walks its invocation list. Any other type is refused.
    pub fn multicast_aim(&mut self, ty: TypeId) -> Faulty<Aim> {
        let invoke = self.invoke_method(ty)?;
        self.checked_aim(ty, invoke, Some(ty))
    }

    fn invoke_method(&mut self, ty: TypeId) -> Faulty<MethodId> {
        let invoke = self.types.method_named(ty, "Invoke").filter(|_| self.types.is_delegate(ty));
        invoke.ok_or_else(|| Fault::invalid(format!("{} has no `Invoke` method", self.types.type_name(ty))))
    }

    fn checked_aim(&mut self, ty: TypeId, method: MethodId, target: Option<TypeId>) -> Faulty<Aim> {
        let invoke = self.invoke_method(ty)?;
        let (given, wanted) =
            (parameter_kinds(&mut self.types, invoke)?, parameter_kinds(&mut self.types, method)?);
        let (owner, has_this) = (self.types.method(method).owner, self.types.method(method).def.sig.has_this);
        let takes_target = wanted.len() == given.len();
        let target_offset = match (wanted.first(), target) {
            _ if !takes_target => Some(Aim::NO_TARGET),
            (_, None) if has_this => {
                return Err(Fault::argument("Delegate to an instance method cannot have null 'this'."));
            }
            (Some(&Kind::Pointer(to)), _) if has_this && to == owner => {
                (target == Some(owner)).then_some(PAYLOAD_OFFSET as u64)
            }
            (Some(&first), _) => (target.map_or(Kind::Null, Kind::Reference).fits(first, &mut self.types)
                == Fit::Yes)
                .then_some(0),
            (None, _) => None,
        };
        let (given, wanted) =
            (given.get(1..).unwrap_or_default(), wanted.get(usize::from(takes_target)..).unwrap_or_default());
        let returns = self.types.signature(invoke)?.returns;
        let returns = Kind::of(&mut self.types, returns);
        let fits = given.len() == wanted.len()
            && given
                .iter()
                .zip(wanted)
                .all(|(given, &wanted)| given.fits(wanted, &mut self.types) == Fit::Yes)
            && self.result_fits(method, returns)?;
        let Some(target_offset) = target_offset.filter(|_| fits) else {
            let (method, ty) = (self.types.method_name(method), self.types.type_name(ty));
            return Err(Fault::invalid(format!(
                "{method} and its target do not match the delegate type {ty}"
            )));
        };
        Ok(Aim { callee: self.callee_of(method).0.into(), target_offset })
    }
}
