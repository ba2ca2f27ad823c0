//! `.method`: its header, and what ILAsm implies about it.

use std::sync::Arc;

use ilbox_il::{GLOBAL_TYPE, ImplFlags, MethodDef, MethodFlags, TypeFlags};

use super::body::Draft;
use super::class::scope_of;
use super::{Parsed, Parser};
use crate::{AsmErrorKind, keywords};

const HEADER_FORM: &str =
    "a method has a return type, a name and parameters: `.method static void Greet(string name) { ... }`";

impl Parser<'_> {
    pub(super) fn method(&mut self, owner: usize) -> Parsed<()> {
        self.advance();
        let result = self.method_with_body(owner);
        self.method_generics.clear();
        self.method_generics.shrink_to_fit();
        self.source_line = None;
        self.types[owner].methods.push(Arc::new(result?));
        Ok(())
    }

    fn method_with_body(&mut self, owner: usize) -> Parsed<MethodDef> {
        let first = self.at;
        let header = |parser: &mut Self| parser.with_help(HEADER_FORM, Self::method_header);
        let mut method = self.twice_if_generic(header, |parser, method| {
            parser.method_generics = scope_of(&method.generics);
        })?;
        if &*self.types[owner].path == GLOBAL_TYPE {
            method.flags -= MethodFlags::ABSTRACT;
        }
        if &*self.types[owner].path == GLOBAL_TYPE || &*method.name == ".cctor" {
            method.flags |= MethodFlags::STATIC;
        }
        if matches!(&*method.name, ".ctor" | ".cctor") {
            method.flags |= MethodFlags::SPECIAL_NAME | MethodFlags::RT_SPECIAL_NAME;
        }
        method.sig.has_this = !method.flags.contains(MethodFlags::STATIC);
        method.sig.explicit_this &= method.sig.has_this;

        let mut draft = Draft::new(method, owner, first..self.at);
        let open = self.at;
        self.block(&mut draft)?;
        let Draft { mut method, code, .. } = draft;
        let has_no_body = method.flags.intersects(MethodFlags::ABSTRACT | MethodFlags::PINVOKE)
            || method.impl_flags.is_runtime()
            || method.impl_flags.contains(ImplFlags::INTERNAL_CALL)
            || self.types[owner].flags.contains(TypeFlags::IMPORT);
        if code.body.instructions.is_empty() && !has_no_body && self.errors.is_empty() {
            self.refuse_omitted_body(open..self.at, method.position);
        }
        let body = self.finish_code(code, method.position);
        method.body = (!has_no_body).then(|| body.into());
        Ok(method)
    }

    fn impl_flags(&mut self) -> Parsed<ImplFlags> {
        let mut flags = 0;
        loop {
            if let Some(bits) = self.monodis_impl_flag() {
                flags |= bits;
            } else if self.text() == "async" {
                return Err(self.report(AsmErrorKind::Unsupported("an `async` method"), self.position()));
            } else if !(self.eat_keyword(keywords::IMPLEMENTATION, &mut flags)
                || self.eat_raw_flags(&mut flags)?)
            {
                return Ok(ImplFlags::from_bits_truncate(flags as u16));
            }
        }
    }

    fn method_header(&mut self) -> Parsed<MethodDef> {
        let mut flags = 0;
        loop {
            if self.eat_call("pinvokeimpl") {
                self.skip_group()?;
                flags |= u32::from(MethodFlags::PINVOKE.bits());
            } else if !(self.eat_keyword(keywords::MEMBER_ACCESS, &mut flags)
                || self.eat_keyword(keywords::METHOD, &mut flags)
                // Whether there is a `this` follows from `static` alone.
                || self.eat_word("instance")
                || self.eat_raw_flags(&mut flags)?)
            {
                break;
            }
        }
        self.refuse_member_modifier()?;
        let first = self.at;
        let mut sig = self.signature_start()?;
        let returns_position = self.position_since(first);
        let first = self.at;
        let name = self.method_name()?;
        let position = self.position_since(first);
        let generics = self.generic_parameters()?;
        sig.generic_arity = generics.len() as u16;
        let params;
        (sig.params, params) = self.parameters()?;
        let impl_flags = self.impl_flags()?;
        Ok(MethodDef {
            import: None,
            name,
            flags: MethodFlags::from_bits_truncate(flags as u16),
            impl_flags,
            generics,
            sig,
            params,
            body: None,
            is_entry_point: false,
            attributes: Vec::new(),
            position,
            returns_position,
        })
    }
}
