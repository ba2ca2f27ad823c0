//! Finds the body of an interface's method (ECMA-335 II.12.2).
//!
//! The nearest class that maps the method wins, even if it only does so for an instantiation that
//! variance converts. Interfaces' own defaults count only when no class does.

use ilbox_il::{KnownType, MethodFlags, TypeFlags};

use super::virtual_table::is_virtual;
use crate::error::Result;
use crate::hierarchy::Supertype;
use crate::methods::Member;
use crate::system::Form;
use crate::{TypeId, TypeSystem};

/// The method that a class gives for an interface's.
struct Mapping {
    /// How many classes lie between the receiver and the one that made the mapping.
    distance: usize,
    method: Member,
}

impl TypeSystem {
    /// The bodies that the receiver has for an interface's method. Several mean an ambiguity.
    pub(super) fn implementations(&mut self, receiver: TypeId, method: Member) -> Result<Vec<Member>> {
        let def = self.member_def(method)?;
        if matches!(self.form(receiver), Form::Vector(_))
            && let Some(element) = self.vector_interface_element(method.owner)
        {
            let stand_in = self.known_type(KnownType::VectorInterfaces, &[element])?;
            let mut named = self.members_named(stand_in, &def.name).into_iter();
            let found = named.find(|(_, candidate)| candidate.sig.params.len() == def.sig.params.len());
            return Ok(found.map(|(member, _)| member).into_iter().collect());
        }

        let mut interfaces = self.interfaces(receiver)?.to_vec();
        let is_class = !self.is_interface(receiver);
        if !is_class {
            interfaces.push(receiver);
        }
        let mut variants = interfaces.clone();
        variants.retain(|&interface| self.is_variant_of(interface, method.owner));
        variants.sort_by_key(|&interface| interface != method.owner);
        let variants: Vec<_> = variants.into_iter().map(|owner| Member { owner, ..method }).collect();

        let mut mappings = Vec::new();
        for &variant in variants.iter().filter(|_| is_class) {
            mappings.extend(self.class_mapping(receiver, variant)?);
        }
        if let Some(Mapping { method, .. }) = mappings.into_iter().min_by_key(|mapping| mapping.distance) {
            let body = if is_virtual(&def) { self.virtual_body(receiver, method)? } else { Some(method) };
            return Ok(body.into_iter().collect());
        }
        for variant in variants {
            let defaults = self.most_specific_defaults(&interfaces, variant)?;
            if !defaults.is_empty() {
                return Ok(defaults);
            }
        }
        Ok(Vec::new())
    }

    /// Whether the class has a body for exactly this instantiation, as it must to load.
    pub(super) fn is_implemented(&mut self, class: TypeId, method: Member) -> Result<bool> {
        let interfaces = self.interfaces(class)?;
        Ok(self.class_mapping(class, method)?.is_some()
            || !self.most_specific_defaults(&interfaces, method)?.is_empty())
    }

    /// Replays the classes from the root down, as each may map the method anew.
    fn class_mapping(&mut self, receiver: TypeId, method: Member) -> Result<Option<Mapping>> {
        let def = self.member_def(method)?;
        let mut mapping = None;
        let mut is_inherited = false;
        for (distance, &class) in self.ancestors(receiver)?.iter().enumerate().rev() {
            let mut declared =
                self.declared_interfaces(class)?.iter().find(|own| own.ty == method.owner).cloned();
            if declared.is_some() && is_inherited {
                // Listing an interface again does not re-implement those that it extends.
                declared = self.listed_interface(class, method.owner)?;
            }
            if declared.is_none() && !is_inherited {
                continue;
            }
            let mut found = self.overrides_of(class, method.owner)?.get(&method).copied();
            if found.is_none() && is_virtual(&def) {
                if let Some(interface) = &declared {
                    // Only a class that introduces the interface looks at the methods that it inherits.
                    let lineage = self.lineage(class)?;
                    let searched = if is_inherited { &lineage[..1] } else { &lineage[..] };
                    found = searched.iter().find_map(|base| {
                        self.same_virtual_method(base, &def, interface, MethodFlags::is_public)
                    });
                } else if mapping.is_none() {
                    found = self.fill_gap(class, method)?;
                }
            }
            if let Some(method) = found {
                mapping = Some(Mapping { distance, method });
            }
            is_inherited = true;
        }
        Ok(mapping)
    }

    /// An abstract class may leave an interface's method to a subclass that does not list it again.
    fn fill_gap(&mut self, class: TypeId, method: Member) -> Result<Option<Member>> {
        let is_left_open = self.base(class).is_some_and(|base| self.has_flag(base, TypeFlags::ABSTRACT));
        if !is_left_open {
            return Ok(None);
        }
        let def = self.member_def(method)?;
        let closed = |system: &Self, ty| Supertype { ty, args: system.closed_argument_terms(ty) };
        Ok(self.same_virtual_method(
            &closed(self, class),
            &def,
            &closed(self, method.owner),
            MethodFlags::is_public,
        ))
    }

    /// The defaults that no other overrides. One may be abstract, which takes a default away again.
    fn most_specific_defaults(&mut self, interfaces: &[TypeId], method: Member) -> Result<Vec<Member>> {
        let mut defaults = Vec::new();
        if !self.member_def(method)?.flags.contains(MethodFlags::ABSTRACT) {
            defaults.push(method);
        }
        let mut overridden = Vec::new();
        for &interface in interfaces {
            let extended = self.interfaces(interface)?;
            if extended.contains(&method.owner)
                && let Some(&body) = self.overrides_of(interface, method.owner)?.get(&method)
            {
                defaults.push(body);
                overridden.extend_from_slice(&extended);
            }
        }
        defaults.retain(|default| !overridden.contains(&default.owner));
        Ok(defaults)
    }
}
