//! The table of a class's virtual methods, whose rows ECMA-335 II.10.3 calls slots.
//!
//! A class starts from its base's rows. Each of its virtual methods takes the row of the nearest
//! method with its name and signature, or else a new one. Then `.override`s fill further rows.

use std::rc::Rc;

use ilbox_il::{GenericFlags, GenericParam, KnownType, MethodDef, MethodFlags, TypeSig};
use rustc_hash::FxHashMap;

use crate::error::Result;
use crate::hierarchy::Supertype;
use crate::methods::Member;
use crate::terms::View;
use crate::{MethodId, TypeId, TypeSystem};

#[derive(Clone, Copy, PartialEq, Eq)]
struct Row {
    body: Member,
    /// The row that `body` took by its own name. It differs from this one after an `.override`.
    home: usize,
}

#[derive(Default)]
pub(crate) struct VirtualTable {
    rows: Vec<Row>,
    /// The row of each method that the class itself declares.
    homes: Vec<Option<usize>>,
}

impl VirtualTable {
    pub fn bodies(&self) -> impl Iterator<Item = Member> {
        self.rows.iter().map(|row| row.body)
    }

    /// Whatever replaces a method also replaces it in the rows that `.override`s had given to it.
    fn follow_replaced_bodies(&mut self) {
        // Each pass halves every chain of rows, and closes a ring on one of its members.
        for _ in 0..usize::BITS {
            let mut is_settled = true;
            for index in 0..self.rows.len() {
                let replacement = self.rows[self.rows[index].home];
                is_settled &= std::mem::replace(&mut self.rows[index], replacement) == replacement;
            }
            if is_settled {
                break;
            }
        }
    }
}

impl TypeSystem {
    /// How many rows the type has, those of its bases included.
    pub fn slot_count(&mut self, ty: TypeId) -> Result<usize> {
        Ok(self.virtual_table(ty)?.rows.len())
    }

    /// The row that a virtual method takes in its own class.
    pub fn slot_of(&mut self, method: MethodId) -> Result<Option<usize>> {
        self.home_row(self.method(method).member())
    }

    /// What the type has in a row.
    pub fn method_in_slot(&mut self, ty: TypeId, slot: usize) -> Result<Option<MethodId>> {
        let row = self.virtual_table(ty)?.rows.get(slot).copied();
        row.map(|row| self.intern_method(row.body, Rc::default())).transpose()
    }

    /// What the receiver has in the row of a class's virtual method.
    pub(super) fn virtual_body(&mut self, receiver: TypeId, method: Member) -> Result<Option<Member>> {
        let table = self.virtual_table(receiver)?;
        // A variant delegate is called as another instantiation, whose rows lie in the same order.
        let row = self.home_row(method)?;
        Ok(row.and_then(|row| table.rows.get(row)).map(|row| row.body))
    }

    fn home_row(&mut self, method: Member) -> Result<Option<usize>> {
        Ok(self.virtual_table(method.owner)?.homes.get(method.index).copied().flatten())
    }

    pub(super) fn virtual_table(&mut self, ty: TypeId) -> Result<Rc<VirtualTable>> {
        if let Some(table) = &self.facts(ty).virtual_table {
            return Ok(table.clone());
        }
        let mut table = Rc::<VirtualTable>::default();
        for &class in self.ancestors(ty)?.iter().rev() {
            table = match &self.facts(class).virtual_table {
                Some(known) => known.clone(),
                None => Rc::new(self.extend_table(class, &table.rows)?),
            };
            self.facts(class).virtual_table = Some(table.clone());
        }
        Ok(table)
    }

    fn extend_table(&mut self, class: TypeId, inherited: &[Row]) -> Result<VirtualTable> {
        let mut table = VirtualTable { rows: inherited.to_vec(), homes: Vec::new() };
        let Some(def) = self.definition(class) else { return Ok(table) };
        let lineage = self.lineage(class)?;
        for (index, method) in def.methods.iter().enumerate() {
            let body = Member { owner: class, index };
            let mut home = None;
            if is_virtual(method) {
                let row = self.inherited_row(&lineage, method)?.unwrap_or(table.rows.len());
                match table.rows.get_mut(row) {
                    Some(taken) => *taken = Row { body, home: row },
                    None => table.rows.push(Row { body, home: row }),
                }
                home = Some(row);
            }
            table.homes.push(home);
        }
        let mut given = FxHashMap::default();
        for owner in self.overridden_types(class)? {
            if !lineage.iter().any(|base| base.ty == owner) {
                continue;
            }
            for (&declaration, &body) in &*self.overrides_of(class, owner)? {
                let mut row_of = |method: Member| {
                    if method.owner == class { Ok(table.homes[method.index]) } else { self.home_row(method) }
                };
                if let (Some(row), Some(home)) = (row_of(declaration)?, row_of(body)?) {
                    if given.insert(row, body).is_some_and(|earlier| earlier != body) {
                        let name = &self.member_def(declaration)?.name;
                        return Err(self.bad_type(class, format!("it gives {name} two different bodies")));
                    }
                    table.rows[row] = Row { body, home };
                }
            }
        }
        let own = self.overrides_of(class, class)?;
        if let Some(&body) = given.values().find(|body| own.get(body).is_some_and(|other| other != *body)) {
            let name = &self.member_def(body)?.name;
            return Err(
                self.bad_type(class, format!("it overrides its own {name}, which is an override too"))
            );
        }
        table.follow_replaced_bodies();
        self.reserve_entries(table.rows.len() + table.homes.len())?;
        Ok(table)
    }

    /// The row that a method of the first class in `lineage` takes over by its name and signature.
    fn inherited_row(&mut self, lineage: &[Supertype], method: &MethodDef) -> Result<Option<usize>> {
        if method.flags.contains(MethodFlags::NEW_SLOT) {
            return Ok(None);
        }
        let class = &lineage[0];
        for base in &lineage[1..] {
            let is_foreign = self.is_trusted(base.ty) && !self.is_trusted(class.ty);
            let Some(hidden) =
                self.same_virtual_method(base, method, class, |flags| !is_foreign || flags.is_exported())
            else {
                continue;
            };
            let overridden = self.member_def(hidden)?;
            let obstacle = if overridden.flags.contains(MethodFlags::FINAL) {
                "is final"
            } else if adds_constraint(&overridden, method) {
                "does not constrain its generic parameters so"
            } else {
                return self.home_row(hidden);
            };
            let reason =
                format!("it overrides {}::{}, which {obstacle}", self.type_name(base.ty), method.name);
            return Err(self.bad_part(class.ty, method.position, reason));
        }
        Ok(None)
    }

    /// The nearest virtual method of a base class that has the name and signature of `method`.
    pub fn hidden_virtual_method(&mut self, method: MethodId) -> Option<MethodId> {
        let (def, owner) = (self.method(method).def.clone(), self.method(method).owner);
        let lineage = self.lineage(owner).ok()?;
        let hidden = lineage[1..].iter().find_map(|base| {
            let is_own = !self.is_trusted(base.ty);
            self.same_virtual_method(base, &def, &lineage[0], |flags| is_own || flags.is_exported())
        })?;
        self.intern_method(hidden, Rc::default()).ok()
    }

    /// The virtual method of `class` with the name and signature of `method`, which is in `owner`. If
    /// generic arguments make several alike, the last counts.
    pub(super) fn same_virtual_method(
        &mut self,
        class: &Supertype,
        method: &MethodDef,
        owner: &Supertype,
        is_eligible: impl Fn(MethodFlags) -> bool,
    ) -> Option<Member> {
        let (here, there) = (self.scope(class.ty), self.scope(owner.ty));
        // The library's methods need not have the modifiers that the program was compiled against.
        let keeps_modifiers = !self.is_trusted(class.ty) && !self.is_trusted(owner.ty);
        let here = View::new(here, &class.args).keeping_modifiers(keeps_modifiers);
        let there = View::new(there, &owner.args).keeping_modifiers(keeps_modifiers);
        let found = self.members_named(class.ty, &method.name).into_iter().rfind(|(_, candidate)| {
            is_virtual(candidate)
                && is_eligible(candidate.flags)
                && candidate.generics.len() == method.generics.len()
                && self.signature_term(&candidate.sig, here) == self.signature_term(&method.sig, there)
        });
        found.map(|(member, _)| member)
    }
}

/// Whether an override demands something of a generic parameter for which its callers may pass anything.
/// Finer differences need no check, as a body is verified for each of its instantiations.
pub(super) fn adds_constraint(declared: &MethodDef, body: &MethodDef) -> bool {
    let demands = GenericFlags::CLASS | GenericFlags::VALUE_TYPE | GenericFlags::DEFAULT_CONSTRUCTOR;
    let is_object = |sig: &TypeSig| match sig {
        TypeSig::Named(name) => &*name.path == KnownType::Object.path(),
        sig => *sig == TypeSig::Object,
    };
    let is_free =
        |param: &GenericParam| !param.flags.intersects(demands) && param.constraints.iter().all(is_object);
    declared.generics.iter().zip(&body.generics).any(|(declared, own)| is_free(declared) && !is_free(own))
}

pub(super) fn is_virtual(method: &MethodDef) -> bool {
    method.flags.contains(MethodFlags::VIRTUAL) && !method.flags.contains(MethodFlags::STATIC)
}
