//! The Blocks extension. Its words are contextual, so standard IL can still use them as names.

use std::sync::Arc;

use ilbox_il::block::{self, Captured, NewBlock, Qualifier};
use ilbox_il::{
    CallingConvention, ImplFlags, MethodDef, MethodFlags, MethodSig, Name, Opcode, Param, Position, TypeName,
    TypeSig,
};

use super::body::Draft;
use super::{Parsed, Parser};
use crate::error::excerpt;
use crate::lexer::Kind;
use crate::{AsmErrorKind, NameKind};

fn signature(returns: TypeSig, params: Vec<TypeSig>) -> MethodSig {
    let convention = CallingConvention::Default;
    MethodSig { has_this: false, explicit_this: false, convention, generic_arity: 0, returns, params }
}

impl<'a> Parser<'a> {
    /// Reads `.block R Name(P, ...) captures (...) { ... }`.
    pub(super) fn block_declaration(&mut self) -> Parsed<()> {
        self.advance();
        let returns = self.ty()?;
        let position = self.position();
        let name = self.name_text("the name of a block")?;
        let (types, params) = self.parameters()?;
        let captures =
            if self.eat_word("captures") { self.paren_list(Self::capture_declaration)? } else { Vec::new() };

        let owner = self.type_index(&block::literal_path(&name));
        if !self.types[owner].fields.is_empty() {
            self.report(AsmErrorKind::Duplicate { kind: NameKind::Block, name: excerpt(&name) }, position);
        }
        self.types[owner] = block::empty_literal(self.types[owner].path.clone(), position);
        self.captures = Some(Default::default());
        for (name, ty, position) in captures {
            if !self.captures.get_or_insert_default().insert(name.clone()) {
                self.report(
                    AsmErrorKind::Duplicate { kind: NameKind::Capture, name: excerpt(&name) },
                    position,
                );
            }
            self.types[owner].fields.push(block::literal_field(name, ty, position));
        }
        let invoke = self.block_body(owner, block::INVOKE, signature(returns, types), params, position);
        (self.captures, self.source_line) = (None, None);
        self.types[owner].methods.insert(0, invoke?);
        Ok(())
    }

    fn capture_declaration(&mut self) -> Parsed<(Name, TypeSig, Position)> {
        let ty = self.variable_type()?;
        let position = self.position();
        Ok((self.name("the name of a capture")?, ty, position))
    }

    fn block_body(
        &mut self,
        owner: usize,
        name: &str,
        sig: MethodSig,
        params: Vec<Param>,
        position: Position,
    ) -> Parsed<Arc<MethodDef>> {
        let method = MethodDef {
            import: None,
            name: self.intern(name),
            flags: MethodFlags::STATIC,
            impl_flags: ImplFlags::empty(),
            generics: Vec::new(),
            sig,
            params,
            body: None,
            is_entry_point: false,
            attributes: Vec::new(),
            position,
            returns_position: position,
        };
        let mut draft = Draft::new(method, owner, self.at..self.at);
        self.block(&mut draft)?;
        let body = Some(self.finish_code(draft.code, position));
        Ok(Arc::new(MethodDef { body: body.map(Into::into), ..draft.method }))
    }

    /// Whether `.copy` or `.dispose` is next, in the main body of a block.
    pub(super) fn at_block_helper(&self, draft: &Draft) -> bool {
        self.captures.is_some()
            && &*draft.method.name == block::INVOKE
            && matches!(self.text(), ".copy" | ".dispose")
    }

    pub(super) fn block_helper(&mut self, owner: usize) -> Parsed<()> {
        let (name, position) = (self.text().trim_start_matches('.'), self.position());
        self.advance();
        let helper =
            self.block_body(owner, name, signature(TypeSig::Void, Vec::new()), Vec::new(), position)?;
        self.types[owner].methods.push(helper);
        Ok(())
    }

    /// Reads the type of a local or a capture, which may be `__block`.
    pub(super) fn variable_type(&mut self) -> Parsed<TypeSig> {
        let is_qualifier = |distance| {
            self.text_ahead(distance) == Qualifier::Shared.word()
                && !matches!(self.ahead(distance + 1).kind, Kind::Comma | Kind::CloseParen)
        };
        // `__assign __block` means the same as `__block __assign`.
        let first = Qualifier::named(self.text()).filter(|_| is_qualifier(1));
        if first.is_none() && !is_qualifier(0) {
            return self.ty();
        }
        self.at += 1 + usize::from(first.is_some());
        let ty = self.ty()?;
        Ok(Qualifier::Shared.on(first.map_or(ty.clone(), |qualifier| qualifier.on(ty))))
    }

    /// Reads `block<R(P, ...)>` with any qualifier, if `block<` is next.
    pub(super) fn block_type(&mut self) -> Parsed<Option<TypeSig>> {
        let qualifier = Qualifier::named(self.text()).filter(|&qualifier| qualifier != Qualifier::Shared);
        let distance = usize::from(qualifier.is_some());
        if self.text_ahead(distance) != "block" || self.ahead(distance + 1).kind != Kind::Less {
            return Ok(None);
        }
        if qualifier.is_none()
            && self.ahead(2).kind == Kind::OpenBracket
            && self.ahead(3).kind == Kind::Number
        {
            return Ok(None);
        }
        self.at += distance + 2;
        let first = self.ty()?;
        if qualifier.is_none() && self.kind() != Kind::OpenParen {
            // It is a generic type or method that happens to be called `block`.
            let mut arguments = vec![first];
            arguments.extend(if self.eat(Kind::Comma) {
                self.list(Kind::Greater, Self::ty)?
            } else {
                Vec::new()
            });
            if arguments.len() == 1 {
                self.expect(Kind::Greater, "`(`, `,` or `>`")?;
            }
            let name = TypeName { assembly: None, path: self.intern("block"), keyword: None };
            return Ok(Some(TypeSig::Instance(name, arguments)));
        }
        let ty = block::block_type(signature(first, self.parameter_types()?));
        self.expect(Kind::Greater, "`>`")?;
        Ok(Some(qualifier.map_or(ty.clone(), |qualifier| qualifier.on(ty))))
    }

    /// Reads the operand of `ldcap` or `stcap`.
    pub(super) fn capture(&mut self, opcode: Opcode, draft: &Draft) -> Parsed<Name> {
        let position = self.position();
        let name = self.name("the name of a capture")?;
        let kind = match &self.captures {
            Some(captures) if captures.contains(&name) => return Ok(name),
            Some(captures) => {
                AsmErrorKind::unknown(NameKind::Capture, &name, captures.iter().map(|known| &**known))
            }
            None => AsmErrorKind::unknown(NameKind::Capture, &name, []),
        };
        let known = self.errors.len();
        self.report_with_help(kind, position, self.variable_advice(opcode, &name, draft));
        let help = match self.captures {
            Some(_) => format!("list it in the block's header, as in `captures (int32 {})`", excerpt(&name)),
            None => "only the body of a `.block` has captures".to_owned(),
        };
        Err(self.advise(known, Some(help)))
    }

    pub(super) fn new_block(&mut self, draft: &Draft<'a>) -> Parsed<NewBlock> {
        let name = self.name("the name of a block")?;
        Ok(NewBlock { name, captured: self.paren_list(|parser| parser.captured(draft))? })
    }

    fn captured(&mut self, draft: &Draft<'a>) -> Parsed<Captured> {
        let position = self.position();
        let name = self.name("the name of a local, an argument or a capture")?;
        if let Some(&(slot, _)) = draft.locals.get(&name) {
            return Ok(Captured::Local(slot));
        }
        if let Some(&number) = draft.arguments.get(&name) {
            return Ok(Captured::Argument(number));
        }
        if self.captures.as_ref().is_some_and(|captures| captures.contains(&name)) {
            return Ok(Captured::Capture(name));
        }
        let local = draft.variable(NameKind::Local, &name).map(Captured::Local);
        if let Some(unnamed) = local.or(draft.variable(NameKind::Argument, &name).map(Captured::Argument)) {
            return Ok(unnamed);
        }
        let known = draft.locals.keys().chain(draft.arguments.keys()).chain(self.captures.iter().flatten());
        let kind = AsmErrorKind::unknown(NameKind::Variable, &name, known.map(|known| &**known));
        Err(self.report(kind, position))
    }
}
