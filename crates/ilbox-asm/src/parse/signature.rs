//! Signatures, and mentions of methods and fields.

use ilbox_il::{CallingConvention, FieldRef, MethodRef, MethodSig, Param, ParamFlags, Position, TypeSig};

use super::alias::AliasKind;
use super::{Parsed, Parser};
use crate::error::excerpt;
use crate::lexer::Kind;
use crate::{AsmErrorKind, keywords};

/// The bits of a signature's first byte (ECMA-335 II.23.2.3).
const KIND: u32 = 0x0F;
const HAS_THIS: u32 = 0x20;
const EXPLICIT_THIS: u32 = 0x40;
const UNMANAGED: u32 = 0x09;
const VARARG: u32 = 0x05;

impl Parser<'_> {
    /// Reads the calling convention and the return type.
    pub(super) fn signature_start(&mut self) -> Parsed<MethodSig> {
        let first = self.at;
        let bits = self.calling_convention()?;
        let convention = match bits & KIND {
            0 => CallingConvention::Default,
            VARARG => CallingConvention::VarArg,
            1..VARARG | UNMANAGED | 0x0B => CallingConvention::Unmanaged,
            _ => {
                let kind = AsmErrorKind::Unsupported("a `callconv` that no method can have");
                return Err(self.report(kind, self.position_since(first)));
            }
        };
        Ok(MethodSig { convention, ..self.return_type(bits)? })
    }

    /// Of a property's calling convention, only `instance` counts.
    pub(super) fn property_signature_start(&mut self) -> Parsed<MethodSig> {
        let bits = self.calling_convention()?;
        self.return_type(bits & HAS_THIS)
    }

    fn calling_convention(&mut self) -> Parsed<u32> {
        let mut bits = 0;
        loop {
            if self.eat_call("callconv") {
                bits |= self.in_parens(Self::uint32)?;
                continue;
            }
            // monodis has no word for a plain `unmanaged`.
            if self.eat_words(&["invalid", "-", "flags"]) {
                bits |= UNMANAGED;
            }
            bits = match self.text() {
                "instance" => bits | HAS_THIS,
                "explicit" => bits | EXPLICIT_THIS,
                "default" => bits,
                "vararg" => bits & !KIND | VARARG,
                "unmanaged" | "cdecl" | "stdcall" | "thiscall" | "fastcall" => bits & !KIND | UNMANAGED,
                _ => return Ok(bits),
            };
            self.advance();
        }
    }

    fn return_type(&mut self, convention: u32) -> Parsed<MethodSig> {
        self.parameter_flags()?;
        let returns = self.ty()?;
        self.skip_marshal()?;
        let (has_this, explicit_this) = (convention & HAS_THIS != 0, convention & EXPLICIT_THIS != 0);
        Ok(MethodSig { has_this, explicit_this, returns, ..MethodSig::default() })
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

    /// Reads `[in]` and its like. `[N]` spells the bits N + 1, which is how ILAsm passes on the slot of a local.
    pub(super) fn parameter_flags(&mut self) -> Parsed<u32> {
        let mut flags = 0;
        while self.kind() == Kind::OpenBracket {
            if let Some(number) = self.bracketed_number()? {
                flags = number.wrapping_add(1);
            } else if let Some(keyword) = keywords::PARAM.iter().find(|key| key.word == self.text_ahead(1)) {
                flags = keyword.apply(flags);
                self.skip_group()?;
            } else {
                break;
            }
        }
        Ok(flags)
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
            if !(parser.eat(Kind::Ellipsis) && matches!(parser.kind(), Kind::Comma | Kind::CloseParen)) {
                let flags = ParamFlags::from_bits_truncate(parser.parameter_flags()? as u16);
                let (ty, position) = parser.placed_type()?;
                types.push(ty);
                parser.skip_marshal()?;
                keep(Param { name: parser.optional_name()?, flags, default: None, position });
            }
            Ok(())
        })?;
        self.count(types.len(), "parameters")?;
        Ok(types)
    }

    pub(super) fn placed_type(&mut self) -> Parsed<(TypeSig, Position)> {
        let first = self.at;
        Ok((self.ty()?, self.position_since(first)))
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
            TypeSig::Named(name) | TypeSig::Instance(name, _)
                if self.kind() == Kind::OpenParen || self.starts_line() =>
            {
                let Some(dot) = name.path.find("..").or_else(|| name.path.rfind('.')) else {
                    return Err(self.unexpected("`::`"));
                };
                let help =
                    format!("write `{}::{}`", excerpt(&name.path[..dot]), excerpt(&name.path[dot + 1..]));
                Err(self.report_with_help(
                    AsmErrorKind::DotBeforeMember,
                    self.position_since(first),
                    Some(help),
                ))
            }
            _ => Err(self.unexpected("`::`")),
        }
    }

    pub(super) fn method_ref(&mut self) -> Parsed<MethodRef> {
        if let Some(method) = self.alias(AliasKind::Method, Self::method_ref)? {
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
        if let Some(field) = self.alias(AliasKind::Field, Self::field_ref)? {
            return Ok(field);
        }
        let ty = self.ty()?;
        if self.kind() == Kind::DoubleColon {
            return Err(self.unexpected("a type before the field's name, as in `int32 Type::name`"));
        }
        Ok(FieldRef { ty, owner: self.owner()?, name: self.field_name()? })
    }
}
