//! What stands between a method's braces, other than instructions: labels, locals, scopes and `.try`.

use std::collections::hash_map::Entry;
use std::mem;
use std::ops::Range;

use ilbox_il::{Handler, HandlerKind, Local, MethodDef, MethodRef, Name, Override, Primitive, TypeSig};
use rustc_hash::FxHashMap;

use super::code::{Code, Destination};
use super::{Parsed, Parser};
use crate::error::excerpt;
use crate::lexer::{Kind, Token};
use crate::{AsmErrorKind, NameKind};

/// A method whose body is being read.
pub(super) struct Draft<'a> {
    pub method: MethodDef,
    pub code: Code<'a>,
    pub arguments: FxHashMap<Name, u16>,
    /// The slot of each local that is in scope, and the depth of the block that declared it.
    pub locals: FxHashMap<Name, (u16, usize)>,
    /// What each declaration hid, to bring back when its block ends.
    hidden: Vec<(Name, Option<(u16, usize)>)>,
    owner: usize,
    header: Range<usize>,
    /// After `.param`, a `.custom` describes the parameter.
    after_param: bool,
}

impl Draft<'_> {
    pub(super) fn new(method: MethodDef, owner: usize, header: Range<usize>) -> Self {
        let mut arguments = FxHashMap::default();
        for (param, number) in method.params.iter().zip(u16::from(method.sig.has_this)..=u16::MAX) {
            if let Some(name) = &param.name {
                arguments.entry(name.clone()).or_insert(number);
            }
        }
        let (code, locals, hidden) = Default::default();
        Self { method, code, arguments, locals, hidden, owner, header, after_param: false }
    }
}

impl<'a> Parser<'a> {
    /// Reads statements in braces, and gives the marks of their start and end.
    pub(super) fn block(&mut self, draft: &mut Draft<'a>) -> Parsed<Range<u32>> {
        let start = draft.code.mark_here();
        let outer_declarations = draft.hidden.len();
        let open = self.position();
        self.braces(|parser| {
            let first = parser.at;
            if matches!(parser.text(), ".method" | ".class" | ".block") {
                parser.halt(AsmErrorKind::Unclosed("`{`"), open);
            } else if parser.statement(draft).is_err() {
                parser.skip_statement(first);
            } else {
                parser.eat(Kind::Semicolon);
            }
        })?;
        for (name, outer) in draft.hidden.drain(outer_declarations..).rev() {
            match outer {
                Some(local) => draft.locals.insert(name, local),
                None => draft.locals.remove(&name),
            };
        }
        Ok(start..draft.code.mark_here())
    }

    /// Skips to a brace or the next line. While a bracket is open, that line must plainly start a statement.
    fn skip_statement(&mut self, first: usize) {
        if self.at == first {
            self.advance();
        }
        let opens = |token: &Token| {
            isize::from(token.kind == Kind::OpenParen) - isize::from(token.kind == Kind::CloseParen)
        };
        let mut unclosed: isize = self.tokens[first..self.at].iter().map(opens).sum();
        while !self.is_done() && !matches!(self.kind(), Kind::OpenBrace | Kind::CloseBrace) {
            let starts_line = self.tokens[self.at - 1].line < self.ahead(0).line;
            if starts_line
                && (unclosed <= 0 || self.kind() == Kind::Directive || self.at_label() || self.at_opcode())
            {
                break;
            }
            unclosed += opens(&self.ahead(0));
            self.advance();
        }
    }

    fn statement(&mut self, draft: &mut Draft<'a>) -> Parsed<()> {
        if self.text() == ".emitbyte" {
            return self.emit_byte(&mut draft.code);
        }
        self.end_emitted_bytes(&mut draft.code);
        match self.kind() {
            Kind::OpenBrace => self.block(draft).map(drop),
            _ if self.at_label() => self.label(&mut draft.code),
            _ if self.at_attribute() => {
                let attribute = self.attribute()?;
                draft.method.attributes.extend(attribute.filter(|_| !draft.after_param));
                Ok(())
            }
            Kind::Directive if self.text() == ".try" => self.try_block(draft),
            Kind::Directive if self.at_block_helper(draft) => self.block_helper(draft.owner),
            Kind::Directive => self.body_directive(draft),
            _ => self.instruction(draft),
        }
    }

    fn label(&mut self, code: &mut Code<'a>) -> Parsed<()> {
        let position = self.position();
        let name = self.name_text("a label")?;
        self.advance();
        match code.labels.entry(name) {
            Entry::Vacant(entry) => drop(entry.insert(code.body.instructions.len() as u32)),
            Entry::Occupied(entry) => {
                self.report(
                    AsmErrorKind::Duplicate { kind: NameKind::Label, name: excerpt(entry.key()) },
                    position,
                );
            }
        }
        Ok(())
    }

    fn body_directive(&mut self, draft: &mut Draft<'a>) -> Parsed<()> {
        let position = self.position();
        if self.eat_word(".maxstack") {
            self.uint32()?;
        } else if self.eat_word(".locals") {
            self.eat_word("init");
            self.paren_list(|parser| parser.local(draft))?;
        } else if self.eat_word(".entrypoint") {
            if mem::replace(&mut self.has_entry_point, true) && !draft.method.is_entry_point {
                self.report(AsmErrorKind::SecondEntryPoint, position);
            }
            draft.method.is_entry_point = true;
        } else if self.eat_word(".override") {
            self.expand_by_tokens(draft.header.clone())?;
            let MethodDef { name, sig, .. } = &draft.method;
            let declaration = self.overridden()?.with_sig(sig);
            let body =
                MethodRef { owner: None, name: name.clone(), sig: sig.clone(), generic_args: Vec::new() };
            self.types[draft.owner].overrides.push(Override { declaration, body, position });
        } else if self.eat_word(".param") {
            draft.after_param = true;
            self.param(&mut draft.method)?;
        } else if matches!(self.text(), ".export" | ".vtentry") {
            self.drop_directive()?;
        } else if !self.eat_word(".zeroinit") {
            self.common_directive("inside a method")?;
        }
        Ok(())
    }

    fn param(&mut self, method: &mut MethodDef) -> Parsed<()> {
        let first = self.at;
        let Some(number) = self.bracketed_number()? else { return self.attribute_holder() };
        let position = self.position_since(first);
        let default = self.initializer()?;
        // Number 0 is the return value.
        let Some(index) = (number as usize).checked_sub(1) else { return Ok(()) };
        let Some(param) = method.params.get_mut(index) else {
            return Err(
                self.report(AsmErrorKind::unknown(NameKind::Argument, &number.to_string(), []), position)
            );
        };
        param.default = default.or(param.default.take());
        Ok(())
    }

    /// Reads one local. With a slot number, it may share the slot with a local of another scope.
    fn local(&mut self, draft: &mut Draft<'a>) -> Parsed<()> {
        let locals = &mut draft.code.body.locals;
        let index = self.bracketed_number()?.map_or(locals.len(), |slot| slot as usize);
        let slot = self.count(index.saturating_add(1), "locals")? - 1;
        let first = self.at;
        let ty = self.variable_type()?;
        let position = self.position_since(first);
        let name = self.optional_name()?;
        if index >= locals.len() {
            self.expand_by((index - locals.len()) * size_of::<Local>())?;
            // ILAsm makes a slot that is never declared an `int32`.
            locals.resize(index + 1, Local::unnamed(TypeSig::Primitive(Primitive::Int32)));
        }
        locals[index] = Local { name: locals[index].name.take().or(name.clone()), ty, position };
        // Of two locals with one name in one block, the name means the first.
        if let Some(name) =
            name.filter(|name| draft.locals.get(name).is_none_or(|known| known.1 != self.depth))
        {
            let outer = draft.locals.insert(name.clone(), (slot, self.depth));
            draft.hidden.push((name, outer));
        }
        Ok(())
    }

    fn try_block(&mut self, draft: &mut Draft<'a>) -> Parsed<()> {
        self.advance();
        let protected = self.region(draft)?;
        if !self.at_handler() {
            return Err(self.unexpected("`catch`, `filter`, `finally` or `fault`"));
        }
        while self.at_handler() {
            let (word, position) = (self.text(), self.position());
            self.advance();
            let kind = match word {
                "catch" => HandlerKind::Catch(self.ty()?),
                "filter" if self.kind() == Kind::OpenBrace => HandlerKind::Filter(self.block(draft)?.start),
                "filter" => HandlerKind::Filter(self.boundary(&mut draft.code)?),
                "finally" => HandlerKind::Finally,
                _ => HandlerKind::Fault,
            };
            self.eat_word("handler");
            let code = self.region(draft)?;
            draft.code.body.handlers.push(Handler { protected: protected.clone(), kind, code, position });
        }
        Ok(())
    }

    fn at_handler(&self) -> bool {
        matches!(self.text(), "catch" | "filter" | "finally" | "fault") && !self.at_label()
    }

    /// Reads a block, or `A to B`.
    fn region(&mut self, draft: &mut Draft<'a>) -> Parsed<Range<u32>> {
        if self.kind() == Kind::OpenBrace {
            return self.block(draft);
        }
        let start = self.boundary(&mut draft.code)?;
        self.expect_word("to", "`to`")?;
        Ok(start..self.boundary(&mut draft.code)?)
    }

    fn boundary(&mut self, code: &mut Code<'a>) -> Parsed<u32> {
        let position = self.position();
        let place = match self.kind() {
            Kind::Number => Destination::Offset { from: 0, bytes: self.integer(32)? },
            _ => Destination::Label(self.name_text("`{` or a label")?),
        };
        Ok(code.mark(place, position))
    }
}
