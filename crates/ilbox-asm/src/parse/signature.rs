//! Signatures, and mentions of methods and fields.

use ilbox_il::{CallingConvention, FieldRef, MethodRef, MethodSig, Name, Param, ParamFlags, TypeSig};

use super::{Parsed, Parser};
use crate::keywords;
use crate::lexer::Kind;

impl Parser<'_> {
    /// Reads the calling convention and the return type.
    pub(super) fn signature_start(&mut self) -> Parsed<MethodSig> {
        let (mut has_this, mut explicit_this) = (false, false);
        let mut convention = CallingConvention::Default;
        loop {
            match self.text() {
                "instance" => has_this = true,
                "explicit" => explicit_this = true,
                "default" => {}
                "vararg" => convention = CallingConvention::VarArg,
                "unmanaged" | "cdecl" | "stdcall" | "thiscall" | "fastcall" => {
                    convention = CallingConvention::Unmanaged;
                }
                _ => break,
            }
            self.advance();
        }
        self.parameter_flags()?;
        let returns = self.ty()?;
        self.skip_marshal()?;
        Ok(MethodSig { has_this, explicit_this, convention, generic_arity: 0, returns, params: Vec::new() })
    }

    /// Reads a signature with no name, as `calli` takes.
    pub(super) fn call_site(&mut self) -> Parsed<MethodSig> {
        let start = self.signature_start()?;
        Ok(MethodSig { params: self.parameter_types()?, ..start })
    }

    pub(super) fn skip_marshal(&mut self) -> Parsed<bool> {
        let found = self.eat_call("marshal");
        if found {
            self.skip_group()?;
        }
        Ok(found)
    }

    fn parameter_flags(&mut self) -> Parsed<ParamFlags> {
        let mut flags = 0;
        while self.kind() == Kind::OpenBracket {
            if let Some(number) = self.bracketed_number()? {
                flags |= number;
            } else if let Some(keyword) = keywords::PARAM.iter().find(|key| key.word == self.text_ahead(1)) {
                flags = keyword.apply(flags);
                self.skip_group()?;
            } else {
                break;
            }
        }
        Ok(ParamFlags::from_bits_truncate(flags as u16))
    }

    /// Reads the parameters in brackets. The `...` of a `vararg` call is dropped.
    pub(super) fn parameters(&mut self) -> Parsed<(Vec<TypeSig>, Vec<Param>)> {
        let mut params = Vec::new();
        let types = self.parameters_with(|param| params.push(param))?;
        Ok((types, params))
    }

    pub(super) fn parameter_types(&mut self) -> Parsed<Vec<TypeSig>> {
        self.parameters_with(drop)
    }

    fn parameters_with(&mut self, mut keep: impl FnMut(Param)) -> Parsed<Vec<TypeSig>> {
        let mut types = Vec::new();
        self.paren_list(|parser| {
            if !parser.eat(Kind::Ellipsis) {
                let flags = parser.parameter_flags()?;
                types.push(parser.ty()?);
                parser.skip_marshal()?;
                keep(Param { name: parser.optional_name()?, flags, default: None });
            }
            Ok(())
        })?;
        self.count(types.len(), "parameters")?;
        Ok(types)
    }

    pub(super) fn method_name(&mut self) -> Parsed<Name> {
        if !self.at_constructor_name() {
            return self.name("the name of a method");
        }
        let name = self.intern(self.text());
        self.advance();
        Ok(name)
    }

    /// Reads `Type::`, unless the member is global.
    pub(super) fn owner(&mut self) -> Parsed<Option<TypeSig>> {
        let first = self.at;
        if self.at_constructor_name() || (self.at_name() && self.ahead(1).kind == Kind::OpenParen) {
            return Ok(None);
        }
        let owner = self.ty()?;
        if self.eat(Kind::DoubleColon) {
            return Ok(Some(owner));
        }
        match owner {
            TypeSig::Named(name) | TypeSig::Instance(name, _)
                if name.assembly.is_none() && name.keyword.is_none() && self.kind() != Kind::Colon =>
            {
                self.at = first;
                Ok(None)
            }
            _ => Err(self.unexpected("`::`")),
        }
    }

    pub(super) fn method_ref(&mut self) -> Parsed<MethodRef> {
        if let Some(method) = self.member_alias("method", Self::method_ref)? {
            return Ok(method);
        }
        let mut sig = self.signature_start()?;
        if matches!(self.kind(), Kind::DoubleColon | Kind::OpenParen) {
            return Err(self.unexpected("a return type before the method's name, as in `void Type::Name()`"));
        }
        let owner = self.owner()?;
        let name = self.method_name()?;
        let mut generic_args = Vec::new();
        if self.at_generic_arity() {
            self.advance();
            let arity = self.bracketed_number()?.unwrap_or(0);
            sig.generic_arity = self.count(arity as usize, "generic parameters")?;
            self.expect(Kind::Greater, "`>`")?;
        } else if self.kind() == Kind::Less {
            generic_args = self.generic_arguments()?;
            sig.generic_arity = self.count(generic_args.len(), "generic arguments")?;
        }
        sig.params = self.parameter_types()?;
        Ok(MethodRef { owner, name, sig, generic_args })
    }

    pub(super) fn field_ref(&mut self) -> Parsed<FieldRef> {
        if let Some(field) = self.member_alias("field", Self::field_ref)? {
            return Ok(field);
        }
        let ty = self.ty()?;
        if self.kind() == Kind::DoubleColon {
            return Err(self.unexpected("a type before the field's name, as in `int32 Type::name`"));
        }
        Ok(FieldRef { ty, owner: self.owner()?, name: self.name("the name of a field")? })
    }
}
