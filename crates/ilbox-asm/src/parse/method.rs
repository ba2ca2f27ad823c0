//! `.method`: its header, and what ILAsm implies about it.

use std::sync::Arc;

use ilbox_il::{GLOBAL_TYPE, ImplFlags, MethodDef, MethodFlags, TypeFlags};

use super::body::Draft;
use super::class::scope_of;
use super::{Parsed, Parser};
use crate::keywords;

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
        let mut method = self.twice_if_generic(Self::method_header, |parser, method| {
            parser.method_generics = scope_of(&method.generics);
        })?;
        if &*self.types[owner].path == GLOBAL_TYPE || &*method.name == ".cctor" {
            method.flags |= MethodFlags::STATIC;
        }
        if matches!(&*method.name, ".ctor" | ".cctor") {
            method.flags |= MethodFlags::SPECIAL_NAME | MethodFlags::RT_SPECIAL_NAME;
        }
        method.sig.has_this = !method.flags.contains(MethodFlags::STATIC);

        let mut draft = Draft::new(method, owner, first..self.at);
        self.block(&mut draft)?;
        let Draft { mut method, code, .. } = draft;
        let has_no_body = method.flags.intersects(MethodFlags::ABSTRACT | MethodFlags::PINVOKE)
            || method.impl_flags.is_runtime()
            || method.impl_flags.contains(ImplFlags::INTERNAL_CALL)
            || self.types[owner].flags.contains(TypeFlags::IMPORT);
        let body = self.finish_code(code, method.position);
        method.body = (!has_no_body).then_some(body);
        Ok(method)
    }

    fn impl_flags(&mut self) -> Parsed<ImplFlags> {
        let mut flags = 0;
        loop {
            // As monodis spells it.
            if self.text() == "agressive"
                && [1, 2].map(|distance| self.text_ahead(distance)) == ["-", "inlining"]
            {
                self.at += 3;
                flags |= u32::from(ImplFlags::AGGRESSIVE_INLINING.bits());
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
        let mut sig = self.signature_start()?;
        let first = self.at;
        let name = self.method_name()?;
        let position = self.position_since(first);
        let generics = self.generic_parameters()?;
        sig.generic_arity = generics.len() as u16;
        let params;
        (sig.params, params) = self.parameters()?;
        let impl_flags = self.impl_flags()?;
        Ok(MethodDef {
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
        })
    }
}
