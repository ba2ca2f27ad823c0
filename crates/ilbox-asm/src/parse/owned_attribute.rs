//! `.custom (OWNER) ...`: an attribute that names what it describes, which may be declared later.

use std::mem;
use std::sync::Arc;

use ilbox_il::{Attribute, GLOBAL_TYPE, MethodSig, Name, Operand, Position, TypeDef, TypeSig};
use rustc_hash::FxHashMap;

use super::{Parsed, Parser};
use crate::lexer::Kind;
use crate::{AsmErrorKind, NameKind};

pub(super) struct OwnedAttribute {
    /// A type, a method or a field.
    pub owner: Operand,
    /// Of the owner.
    pub position: Position,
    pub attribute: Attribute,
}

/// A member of the class with this index. A method that has overloads is known only with its signature.
#[derive(PartialEq, Eq, Hash)]
enum Key {
    Field(usize, Name),
    Method(usize, Name, Option<MethodSig>),
}

/// The index of each member in its class, or nothing where the key fits several.
fn members_by_key(types: &[TypeDef]) -> FxHashMap<Key, Option<usize>> {
    let mut members = FxHashMap::default();
    let mut add =
        |key, index| _ = members.entry(key).and_modify(|found| *found = None).or_insert(Some(index));
    for (owner, class) in types.iter().enumerate() {
        for (index, field) in class.fields.iter().enumerate() {
            add(Key::Field(owner, field.name.clone()), index);
        }
        for (index, method) in class.methods.iter().enumerate() {
            add(Key::Method(owner, method.name.clone(), None), index);
            add(Key::Method(owner, method.name.clone(), Some(method.sig.clone())), index);
        }
    }
    members
}

impl Parser<'_> {
    /// Reads the owner in its brackets. A whole assembly or module keeps no attributes, and gives nothing.
    pub(super) fn attribute_owner(&mut self) -> Parsed<Option<(Operand, Position)>> {
        self.in_parens(|parser| {
            let first = parser.at;
            if parser.kind() == Kind::OpenBracket {
                parser.skip_group()?;
                if parser.kind() == Kind::CloseParen {
                    return Ok(None);
                }
                parser.at = first;
            }
            Ok(Some((parser.token_operand()?, parser.position_since(first))))
        })
    }

    /// Puts each attribute on its owner. One on another assembly's type or member has no effect, as on .NET.
    pub(super) fn attach_owned_attributes(&mut self) {
        if self.owned_attributes.is_empty() {
            return;
        }
        let members = members_by_key(&self.types);
        let find = |key| members.get(&key).copied().flatten();
        for OwnedAttribute { owner, position, attribute } in mem::take(&mut self.owned_attributes) {
            let class = match &owner {
                Operand::Type(ty) => self.own_class(Some(ty)),
                Operand::Method(method) => self.own_class(method.owner.as_ref()),
                Operand::Field(field) => self.own_class(field.owner.as_ref()),
                _ => None,
            };
            let Some(class) = class else { continue };
            let TypeDef { fields, methods, attributes, .. } = &mut self.types[class];
            let attributes = match &owner {
                Operand::Method(method) => {
                    let key = |sig| Key::Method(class, method.name.clone(), sig);
                    let index = find(key(Some(method.sig.clone()))).or_else(|| find(key(None)));
                    let attributes = index.map(|index| &mut Arc::make_mut(&mut methods[index]).attributes);
                    attributes.ok_or((NameKind::Method, &method.name))
                }
                Operand::Field(field) => find(Key::Field(class, field.name.clone()))
                    .map(|index| &mut fields[index].attributes)
                    .ok_or((NameKind::Field, &field.name)),
                _ => Ok(attributes),
            };
            match attributes {
                Ok(attributes) => attributes.push(attribute),
                Err((kind, name)) => drop(self.report(AsmErrorKind::unknown(kind, name, []), position)),
            }
        }
    }

    /// The index of the class that this text defines under that name. No name means the globals.
    pub(super) fn own_class(&self, ty: Option<&TypeSig>) -> Option<usize> {
        let path = match ty {
            None => GLOBAL_TYPE,
            Some(TypeSig::Named(name)) if name.assembly.is_none() || name.assembly == self.assembly => {
                &name.path
            }
            Some(_) => return None,
        };
        self.type_indices.get(path).copied()
    }
}
