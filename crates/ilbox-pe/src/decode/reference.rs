//! Tokens to the names of types, methods and fields.

use ilbox_il::{FieldRef, MethodRef, Name, Operand, TypeName, TypeSig};

use super::signature::{FIELD, GENERIC_ARGUMENTS};
use super::{Decoder, GLOBALS, catalog};
use crate::error::{Result, damaged};
use crate::schema::{Table, Token};
use crate::{MAX_NESTING, ReadError};

impl Decoder<'_> {
    pub(super) fn assembly_name(&self, token: Token) -> Result<Name> {
        let [.., name]: [_; 7] = self.metadata.row(Table::AssemblyRef, token)?;
        self.metadata.name(name)
    }

    /// The name of a TypeDef or a TypeRef.
    pub(super) fn type_name(&self, token: Token) -> Result<TypeName> {
        let name = match (self.catalog.path_of(token), self.catalog.reference(token)) {
            (Some(path), _) => TypeName { assembly: None, path: path.clone(), keyword: None },
            (_, Some(known)) => match known.get() {
                Some(name) => name.clone(),
                None => self.referenced_name(token, 0).map(|name| known.get_or_init(|| name).clone())?,
            },
            _ => self.referenced_name(token, 0)?,
        };
        name.assembly.iter().chain([&name.path]).try_for_each(|part| self.metadata.mention(part))?;
        Ok(name)
    }

    /// `depth` counts the nested types that led here.
    fn referenced_name(&self, token: Token, depth: usize) -> Result<TypeName> {
        if depth > MAX_NESTING {
            return Err(ReadError::TooDeep);
        }
        if token.table() != Table::TypeRef {
            return Err(damaged(format!("{:#010x} is not a type", token.0)));
        }
        let [scope, name, namespace] = self.metadata.row(Table::TypeRef, token)?;
        let (assembly, outer) = match Token(scope).table() {
            Table::AssemblyRef => (Some(self.assembly_name(Token(scope))?), None),
            Table::TypeRef => {
                self.referenced_name(Token(scope), depth + 1).map(|it| (it.assembly, Some(it.path)))?
            }
            _ => (None, None),
        };
        Ok(TypeName {
            assembly,
            path: catalog::path(&self.metadata, outer.as_deref(), namespace, name)?,
            keyword: None,
        })
    }

    /// The type before `::`, given a member's definition or a MemberRef's parent.
    fn owner(&self, token: Token) -> Result<Option<TypeSig>> {
        match self.declarer(token).unwrap_or(token) {
            owner if owner == GLOBALS || owner.table() == Table::ModuleRef => Ok(None),
            owner => self.type_of(owner).map(Some),
        }
    }

    pub(super) fn method_ref(&self, token: Token) -> Result<MethodRef> {
        self.metadata.budget.spend_on::<MethodRef>(1)?;
        let (token, generic_args) = if token.table() == Table::MethodSpec {
            let [method, arguments] = self.metadata.row(Table::MethodSpec, token)?;
            (Token(method), self.type_list(arguments, GENERIC_ARGUMENTS)?)
        } else {
            (token, Vec::new())
        };
        let [parent, name, blob] = if token.table() == Table::MemberRef {
            self.metadata.row(Table::MemberRef, token)?
        } else {
            self.metadata.row(Table::MethodDef, token).map(|[_, _, _, name, blob]| [token.0, name, blob])?
        };
        let sig = self.method_sig(blob)?;
        if !generic_args.is_empty() && generic_args.len() != sig.generic_arity.into() {
            return Err(damaged("a generic method is given the wrong number of arguments"));
        }
        Ok(MethodRef {
            owner: self.owner(Token(parent))?,
            name: self.metadata.name(name)?,
            sig,
            generic_args,
        })
    }

    pub(super) fn field_ref(&self, token: Token) -> Result<FieldRef> {
        self.metadata.budget.spend_on::<FieldRef>(1)?;
        let [parent, name, blob] = if token.table() == Table::MemberRef {
            self.metadata.row(Table::MemberRef, token)?
        } else {
            self.metadata.row(Table::Field, token).map(|[_, name, blob]| [token.0, name, blob])?
        };
        let (owner, name) = (self.owner(Token(parent))?, self.metadata.name(name)?);
        Ok(FieldRef { owner, name, ty: self.field_type(blob)? })
    }

    /// What `ldtoken` names.
    pub fn token_operand(&self, token: Token) -> Result<Operand> {
        let is_field = match token.table() {
            Table::Field => true,
            Table::MethodDef | Table::MethodSpec => false,
            Table::MemberRef => {
                let [_, _, blob] = self.metadata.row(Table::MemberRef, token)?;
                self.signature(blob)?.eat(FIELD)
            }
            _ => return Ok(Operand::Type(Box::new(self.type_of(token)?))),
        };
        Ok(if is_field {
            Operand::Field(Box::new(self.field_ref(token)?))
        } else {
            Operand::Method(Box::new(self.method_ref(token)?))
        })
    }
}
