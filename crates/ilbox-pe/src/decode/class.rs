//! A type's definition, with its generic parameters, overrides, properties, events and attributes.

use std::sync::Arc;

use ilbox_il::{
    Accessor, Attribute, EventDef, GenericFlags, GenericParam, MethodDef, MethodRef, Override, Position,
    PropertyDef, TypeDef, TypeFlags, TypeSig,
};

use super::{Decoder, ROLES};
use crate::error::{Result, damaged};
use crate::metadata::Run;
use crate::schema::{Table, Token};

impl Decoder<'_> {
    pub fn class(&self, class: Token) -> Result<TypeDef> {
        let path = self.type_name(class)?.path;
        let declared = self.class_without_methods(class).map_err(|error| error.within(&path))?;
        let method = |token| {
            let [.., name]: [_; 4] = self.metadata.row(Table::MethodDef, token)?;
            let name = self.metadata.name(name).map_err(|error| error.within(&path))?;
            self.metadata.budget.spend_on::<MethodDef>(1)?;
            let method = self.method(token, name.clone());
            method.map(Arc::new).map_err(|error| error.within(format_args!("{path}::{name}")))
        };
        let methods = self.each(self.metadata.list::<6>(class)?, method)?;
        Ok(TypeDef { path, methods, ..declared })
    }

    fn class_without_methods(&self, class: Token) -> Result<TypeDef> {
        let [flags, _, _, base] = self.metadata.row(Table::TypeDef, class)?;
        let flags = TypeFlags::from_bits_truncate(flags);
        let base = Token(base).present().filter(|_| !flags.contains(TypeFlags::INTERFACE));
        let layout = self.detail(Table::ClassLayout, class)?;
        Ok(TypeDef {
            flags,
            generics: self.generics(class)?,
            extends: base.map(|base| self.type_of(base)).transpose()?,
            implements: self.listed_types(Table::InterfaceImpl, class)?,
            pack: layout.map(|[pack, _]| pack),
            size: layout.map(|[_, size]| size),
            fields: self.each(self.metadata.list::<5>(class)?, |token| self.field(token))?,
            overrides: self.overrides(class)?,
            properties: self.each(self.mapped(Table::PropertyMap, class)?, |token| self.property(token))?,
            events: self.each(self.mapped(Table::EventMap, class)?, |token| self.event(token))?,
            attributes: self.attributes(class)?,
            ..TypeDef::default()
        })
    }

    /// The interfaces of a type, or the constraints of a generic parameter.
    fn listed_types(&self, table: Table, subject: Token) -> Result<Vec<TypeSig>> {
        self.each(self.details(table, subject), |token| {
            let [_, ty] = self.metadata.row(table, token)?;
            self.type_of(Token(ty))
        })
    }

    /// The properties or the events of a type. No code needs them to run, and they are only of use with their attributes.
    fn mapped(&self, map: Table, class: Token) -> Result<Run<'_>> {
        let entry = self.keeps_attributes.then(|| self.details(map, class).next()).flatten();
        entry.map_or(Ok(Run::empty()), |token| self.metadata.list::<2>(token))
    }

    pub(super) fn generics(&self, owner: Token) -> Result<Vec<GenericParam>> {
        let generic = |(expected, token)| {
            let [number, flags, _, name] = self.metadata.row(Table::GenericParam, token)?;
            if number as usize != expected || number == u16::MAX.into() {
                return Err(damaged("generic parameters are out of order"));
            }
            Ok(GenericParam {
                name: self.metadata.name(name)?,
                flags: GenericFlags::from_bits_truncate(flags as u16),
                constraints: self.listed_types(Table::GenericParamConstraint, token)?,
            })
        };
        self.each(self.details(Table::GenericParam, owner).enumerate(), generic)
    }

    /// In the order of text: by the method that they are written in, and then those of the class itself.
    fn overrides(&self, class: Token) -> Result<Vec<Override>> {
        let mut rows = self.each(self.details(Table::MethodImpl, class), |token| {
            let [_, body, declaration] = self.metadata.row(Table::MethodImpl, token)?;
            Ok((self.declarer(Token(body)) == Some(class), Token(body), Token(declaration)))
        })?;
        rows.sort_by_key(|&(is_own, body, _)| if is_own { body.0 } else { u32::MAX });
        self.each(rows.into_iter(), |(is_own, body, declaration)| {
            let method = self.method_ref(body)?;
            Ok(Override {
                declaration: self.method_ref(declaration)?,
                body: MethodRef { owner: method.owner.filter(|_| !is_own), ..method },
                position: Position::default(),
            })
        })
    }

    fn property(&self, token: Token) -> Result<PropertyDef> {
        let [_, name, blob] = self.metadata.row(Table::Property, token)?;
        Ok(PropertyDef {
            name: self.metadata.name(name)?,
            sig: self.method_sig(blob)?,
            accessors: self.accessors(token)?,
            attributes: self.attributes(token)?,
        })
    }

    fn event(&self, token: Token) -> Result<EventDef> {
        let [_, name, ty] = self.metadata.row(Table::Event, token)?;
        Ok(EventDef {
            name: self.metadata.name(name)?,
            ty: Token(ty).present().map(|ty| self.type_of(ty)).transpose()?,
            accessors: self.accessors(token)?,
            attributes: self.attributes(token)?,
        })
    }

    fn accessors(&self, owner: Token) -> Result<Vec<Accessor>> {
        self.each(self.details(Table::MethodSemantics, owner), |token| {
            let [semantics, method] = self.metadata.row(Table::MethodSemantics, token)?;
            let role = ROLES.iter().find(|&&(bit, _)| bit == semantics).map_or("other", |&(_, role)| role);
            Ok(Accessor { role: role.into(), method: self.method_ref(Token(method))? })
        })
    }

    pub(super) fn attributes(&self, owner: Token) -> Result<Vec<Attribute>> {
        self.each(self.details(Table::CustomAttribute, owner), |token| {
            let [_, constructor, blob] = self.metadata.row(Table::CustomAttribute, token)?;
            let blob = self.metadata.blob(blob, "an attribute's value")?.rest.to_vec();
            Ok(Attribute { constructor: self.method_ref(Token(constructor))?, blob })
        })
    }
}
