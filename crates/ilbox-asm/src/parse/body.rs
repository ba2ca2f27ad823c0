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

const CATCH_FORM: &str =
    "`catch` takes a type alone, as in `catch System.Exception { ... }`; `object` catches all";

/// A method whose body is being read.
pub(super) struct Draft<'a> {
    pub method: MethodDef,
    pub code: Code<'a>,
    pub arguments: FxHashMap<Name, u16>,
    /// The slot of each local that is in scope, and the depth of the block that declared it.
    pub locals: FxHashMap<Name, (u16, usize)>,
    /// What each declaration hid, to bring back when its block ends.
    hidden: Vec<(Name, Option<(u16, usize)>)>,
    /// The index of its class.
    pub owner: usize,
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

    /// The number of the local or the argument with this name.
    pub(super) fn variable(&self, kind: NameKind, name: &str) -> Option<u16> {
        let has_this = self.method.sig.has_this;
        let (declared, prefix, count) = match kind {
            NameKind::Local => {
                (self.locals.get(name).map(|local| local.0), "V_", self.code.body.locals.len())
            }
            _ => (self.arguments.get(name).copied(), "A_", self.method.params.len() + usize::from(has_this)),
        };
        // Disassemblers call what has no name `V_0` or `A_0`.
        let numbered =
            || name.strip_prefix(prefix)?.parse().ok().filter(|&number| usize::from(number) < count);
        declared.or_else(numbered).or((kind != NameKind::Local && has_this && name == "this").then_some(0))
    }
}

impl<'a> Parser<'a> {
    /// Reads statements in braces, and gives the marks of their start and end.
    pub(super) fn block(&mut self, draft: &mut Draft<'a>) -> Parsed<Range<u32>> {
        let start = draft.code.mark_here();
        let outer_declarations = draft.hidden.len();
        let open = self.at;
        self.braces(|parser| {
            let first = parser.at;
            if matches!(parser.text(), ".method" | ".class" | ".block") {
                parser.unclosed_brace(open);
            } else if !parser.eat(Kind::Semicolon) && parser.statement(draft).is_err() {
                parser.skip_statement(first);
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
            if self.starts_line()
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
        let name = self.identifier("a label")?;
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
            let help = "locals are declared as in `.locals (int32 count, string name)`, and start as zero";
            self.with_help(help, |parser| parser.paren_list(|parser| parser.local(draft)))?;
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
            self.native_entry()?;
        } else if !self.eat_word(".zeroinit") {
            self.common_directive("inside a method")?;
        }
        Ok(())
    }

    fn param(&mut self, method: &mut MethodDef) -> Parsed<()> {
        let first = self.at;
        let Some(number) = self.bracketed_number()? else { return self.generic_attribute_holder() };
        let default = self.initializer()?;
        // Number 0 is the return value.
        let Some(index) = (number as usize).checked_sub(1) else { return Ok(()) };
        let Some(param) = method.params.get_mut(index) else {
            let help = "`.param` counts parameters from 1, and 0 is the return value";
            self.warn(
                first,
                format!("there is no parameter {number}, so this has no effect"),
                help.to_owned(),
            );
            return Ok(());
        };
        param.default = default.or(param.default.take());
        Ok(())
    }

    /// Reads one local. With a slot number, it may share the slot with a local of another scope.
    fn local(&mut self, draft: &mut Draft<'a>) -> Parsed<()> {
        let locals = &mut draft.code.body.locals;
        let index = self.parameter_flags()?.checked_sub(1).map_or(locals.len(), |slot| slot as usize);
        let slot = self.count(index.saturating_add(1), "locals")? - 1;
        let first = self.at;
        let ty = self.variable_type()?;
        let position = self.position_since(first);
        if locals.get(index).is_some_and(|earlier| earlier.position.line > 0 && earlier.ty != ty) {
            let message =
                format!("local {index} already has another type, which this one replaces everywhere");
            self.warn(first, message, "give this local a slot of its own".to_owned());
        }
        self.skip_marshal()?;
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
            let (word, mut position) = (self.text().to_ascii_lowercase(), self.position());
            self.advance();
            let kind = match &*word {
                "catch" => {
                    let caught;
                    (caught, position) = self.with_help(CATCH_FORM, Self::placed_type)?;
                    HandlerKind::Catch(caught)
                }
                "filter" if self.kind() == Kind::OpenBrace => HandlerKind::Filter(self.block(draft)?.start),
                "filter" => HandlerKind::Filter(self.boundary(&mut draft.code)?),
                "finally" => HandlerKind::Finally,
                _ => HandlerKind::Fault,
            };
            // SharpLab and dnSpy write `catch` before the handler of a filter.
            if !(matches!(kind, HandlerKind::Filter(_)) && self.eat_word("catch")) {
                self.eat_word("handler");
            }
            let code = self.region(draft)?;
            draft.code.body.handlers.push(Handler { protected: protected.clone(), kind, code, position });
        }
        Ok(())
    }

    fn at_handler(&self) -> bool {
        // In its one-line form, dnSpy gives the word a capital.
        ["catch", "filter", "finally", "fault"].iter().any(|word| word.eq_ignore_ascii_case(self.text()))
            && !self.at_label()
    }

    /// Reads a block, or `A to B`, which ILSpy writes as `A-B`.
    fn region(&mut self, draft: &mut Draft<'a>) -> Parsed<Range<u32>> {
        if self.kind() == Kind::OpenBrace {
            return self.block(draft);
        }
        let start = self.boundary(&mut draft.code)?;
        if !self.eat(Kind::Minus) {
            self.expect_word("to", "`to`")?;
        }
        Ok(start..self.boundary(&mut draft.code)?)
    }

    fn boundary(&mut self, code: &mut Code<'a>) -> Parsed<u32> {
        let position = self.position();
        let place = match self.kind() {
            Kind::Number => Destination::Offset { from: 0, bytes: self.int32()?.into() },
            _ => Destination::Boundary(self.identifier("`{` or a label")?),
        };
        Ok(code.mark(place, position))
    }
}
