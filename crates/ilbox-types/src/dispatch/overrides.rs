//! Resolves and checks `.override` directives (ECMA-335 II.22.27).
//!
//! They are resolved for one overridden type at a time, so that a call through one interface does not
//! parse all the others.

use std::collections::BTreeMap;
use std::rc::Rc;

use ilbox_il::{MethodFlags, MethodRef, Override};

use super::virtual_table::{adds_constraint, is_virtual};
use crate::error::Result;
use crate::methods::Member;
use crate::terms::{SignatureTerm, Term, View};
use crate::{LoadError, MethodId, TypeId, TypeSystem};

const OTHER_SIGNATURE: &str = "has another signature than its body";

/// The body that is given for each overridden method.
pub(crate) type Overrides = BTreeMap<Member, Member>;

impl TypeSystem {
    /// The types whose methods the `.override`s of `holder` name.
    pub(super) fn overridden_types(&mut self, holder: TypeId) -> Result<Vec<TypeId>> {
        let def = self.require_definition(holder)?;
        let owners = def.overrides.iter().map(|entry| self.written_owner(holder, entry, &entry.declaration));
        let mut owners = owners.collect::<Result<Vec<_>>>()?;
        owners.sort_unstable();
        owners.dedup();
        Ok(owners)
    }

    /// The `.override`s in `holder` that name a method of `owner`.
    pub(super) fn overrides_of(&mut self, holder: TypeId, owner: TypeId) -> Result<Rc<Overrides>> {
        if let Some(overrides) = self.overrides.get(&(holder, owner)) {
            return Ok(overrides.clone());
        }
        let Some(def) = self.definition(holder).filter(|def| !def.overrides.is_empty()) else {
            return Ok(Rc::default());
        };
        let (mut overrides, mut spellings) = (Overrides::new(), BTreeMap::new());
        for entry in &def.overrides {
            if self.written_owner(holder, entry, &entry.declaration)? != owner {
                continue;
            }
            let position = self.position_in(holder, entry.position);
            let (declaration, body) =
                self.resolve_directive(holder, owner, entry).map_err(|e| e.at(position))?;
            let spelling = entry
                .declaration
                .owner
                .as_ref()
                .map(|sig| self.term(sig, View::new(self.scope(holder), &[])));
            if let Some(earlier) = spellings.get(&declaration) {
                if *earlier == spelling && overrides[&declaration] != body {
                    return Err(self.bad_override(holder, entry, "is given two different bodies"));
                }
                // Generic arguments have made `I<!0>` and `I<!1>` one interface. The first to be listed counts.
                if self.first_listed(holder, [earlier, &spelling])? != spelling {
                    continue;
                }
            }
            spellings.insert(declaration, spelling);
            overrides.insert(declaration, body);
        }
        self.reserve_entries(overrides.len() + 1)?;
        Ok(self.overrides.entry((holder, owner)).or_insert(overrides.into()).clone())
    }

    /// Whichever of the interfaces comes first after `implements`, going from the root class down.
    fn first_listed(&mut self, class: TypeId, interfaces: [&Option<Term>; 2]) -> Result<Option<Term>> {
        for base in self.lineage(class)?.iter().rev() {
            for sig in &self.require_definition(base.ty)?.implements {
                let listed = Some(self.term(sig, View::new(self.scope(base.ty), &base.args)));
                if interfaces.contains(&&listed) {
                    return Ok(listed);
                }
            }
        }
        Ok(None)
    }

    fn written_owner(&mut self, holder: TypeId, entry: &Override, method: &MethodRef) -> Result<TypeId> {
        let Some(sig) = &method.owner else { return Ok(holder) };
        let owner = self.resolve_type(sig, &self.context_of(holder));
        owner.map_err(|error| error.at(self.position_in(holder, entry.position)))
    }

    fn resolve_directive(
        &mut self,
        holder: TypeId,
        owner: TypeId,
        entry: &Override,
    ) -> Result<(Member, Member)> {
        let scope = self.scope(holder);
        let body_owner = self.written_owner(holder, entry, &entry.body)?;
        if !self.ancestors(holder)?.contains(&body_owner) {
            return Err(self.bad_override(holder, entry, "is given a body from an unrelated type"));
        }
        let body = self.find_method(body_owner, &entry.body, scope)?;
        let declaration = self.find_method(owner, &entry.declaration, scope).or_else(|missing| {
            // The short form has the body's signature, which is written with the holder's parameters.
            let (written, defined) = (self.closed_argument_terms(holder), self.closed_argument_terms(owner));
            let found = self.match_method(owner, &defined, &entry.declaration, View::new(scope, &written));
            match found {
                Some(found) => self.check_method_access(scope, found).map(|()| found),
                None if owner == holder && !self.members_named(owner, &entry.declaration.name).is_empty() => {
                    Err(self.bad_override(holder, entry, OTHER_SIGNATURE).with_help(missing.help))
                }
                None => Err(missing),
            }
        })?;
        if !self.is_trusted(holder) {
            self.check_directive(holder, entry, declaration, body)?;
        }
        Ok((declaration, body))
    }

    fn check_directive(
        &mut self,
        holder: TypeId,
        entry: &Override,
        declaration: Member,
        body: Member,
    ) -> Result<()> {
        let (declared, given) = (self.member_def(declaration)?, self.member_def(body)?);
        let declared_sig = self.closed_signature_term(declaration)?;
        let given_sig = self.closed_signature_term(body)?;
        let is_same = given_sig == declared_sig;
        let is_covariant = !self.is_interface(declaration.owner)
            && SignatureTerm { returns: declared_sig.returns.clone(), ..given_sig } == declared_sig;
        let fault = if !declared.flags.contains(MethodFlags::VIRTUAL) {
            "is not virtual"
        } else if declared.flags.contains(MethodFlags::FINAL) {
            "is final"
        } else if !(is_same || is_covariant) || declared.generics.len() != given.generics.len() {
            OTHER_SIGNATURE
        } else if is_virtual(&declared) && !is_virtual(&given) {
            "is given a body that is not virtual"
        } else if adds_constraint(&declared, &given) {
            "is given a body that constrains a generic parameter which it leaves free"
        } else if is_same || !declared.generics.is_empty() {
            return Ok(());
        } else {
            let body = self.intern_method(body, Rc::default())?;
            let declaration = self.intern_method(declaration, Rc::default())?;
            return self.check_return_type(body, declaration);
        };
        Err(self.bad_override(holder, entry, fault))
    }

    /// An override may return a more derived reference than the method that it stands in for.
    pub(super) fn check_return_type(&mut self, body: MethodId, declaration: MethodId) -> Result<()> {
        let (given, declared) = (self.signature(body)?.returns, self.signature(declaration)?.returns);
        if given == declared
            || (self.is_reference(given)
                && self.is_reference(declared)
                && self.is_assignable(given, declared))
        {
            return Ok(());
        }
        let method = self.method(body);
        let (given, declared) = (self.type_name(given), self.type_name(declared));
        let reason =
            format!("{} returns {given}, but overrides a method that returns {declared}", method.def.name);
        Err(self.bad_part(method.owner, method.def.position, reason))
    }

    fn closed_signature_term(&mut self, member: Member) -> Result<SignatureTerm> {
        let def = self.member_def(member)?;
        let args = self.closed_argument_terms(member.owner);
        Ok(self.signature_term(&def.sig, View::new(self.scope(member.owner), &args)))
    }

    fn bad_override(&self, holder: TypeId, entry: &Override, fault: &str) -> LoadError {
        self.bad_part(
            holder,
            entry.position,
            format!("the overridden method {} {fault}", entry.declaration.name),
        )
    }
}
