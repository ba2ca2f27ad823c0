//! Names, whose parts may each be quoted: `System.'<>c'.Item`.

use std::borrow::Cow;

use ilbox_il::{Name, near_misses};

use super::directive::{directives, is_dotted_keyword};
use super::{Parsed, Parser};
use crate::escape::unescape;
use crate::lexer::Kind;
use crate::{AsmErrorKind, MAX_NAME_BYTES};

impl<'a> Parser<'a> {
    pub(super) fn at_name(&self) -> bool {
        matches!(self.kind(), Kind::Word | Kind::QuotedName)
    }

    pub(super) fn at_label(&self) -> bool {
        self.at_name() && self.ahead(1).kind == Kind::Colon
    }

    pub(super) fn at_constructor_name(&self) -> bool {
        matches!(self.text(), ".ctor" | ".cctor")
    }

    /// Reads the name of a type or a member, which may be broken on either side of any dot.
    pub(super) fn name_text(&mut self, expected: &'static str) -> Parsed<Cow<'a, str>> {
        self.joined_parts(expected, |parser| parser.kind() != Kind::Directive || !parser.means_directive())
    }

    /// Reads the name of a label or a variable, which a space ends.
    pub(super) fn identifier(&mut self, expected: &'static str) -> Parsed<Cow<'a, str>> {
        self.joined_parts(expected, |_| false)
    }

    fn joined_parts(&mut self, expected: &'static str, spans_gap: fn(&Self) -> bool) -> Parsed<Cow<'a, str>> {
        if !self.at_name() {
            return Err(self.unexpected(expected));
        }
        let mut name = self.name_part()?;
        loop {
            let (last, next) = (self.tokens[self.at - 1], self.tokens[self.at]);
            let continues = match next.kind {
                Kind::Word | Kind::QuotedName => last.text(self.source).ends_with('.'),
                Kind::Directive | Kind::Dot => true,
                _ => false,
            };
            if !continues || (last.end != next.start && !spans_gap(self)) {
                return Ok(name);
            }
            let part = self.name_part()?;
            name.to_mut().push_str(&part);
        }
    }

    /// Tells a directive, even a mistyped one, from the `.Console` of a name that was broken before its dot.
    fn means_directive(&self) -> bool {
        let word = self.text();
        is_dotted_keyword(word)
            || (self.starts_line()
                && !word.contains(char::is_uppercase)
                && !near_misses(word, directives()).is_empty())
    }

    fn name_part(&mut self) -> Parsed<Cow<'a, str>> {
        if self.kind() == Kind::QuotedName {
            return self.quoted();
        }
        let text = self.text();
        if !text.is_ascii() && text.contains(char::REPLACEMENT_CHARACTER) {
            return Err(self.unexpected("a name"));
        }
        self.advance();
        Ok(unescape(text))
    }

    pub(super) fn name(&mut self, expected: &'static str) -> Parsed<Name> {
        let text = self.name_text(expected)?;
        Ok(self.intern(&text))
    }

    pub(super) fn optional_name(&mut self) -> Parsed<Option<Name>> {
        if self.at_name() { self.name("a name").map(Some) } else { Ok(None) }
    }

    pub(super) fn method_name(&mut self) -> Parsed<Name> {
        if self.at_constructor_name() { Ok(self.token_as_name()) } else { self.name("the name of a method") }
    }

    pub(super) fn field_name(&mut self) -> Parsed<Name> {
        // C# names constant data by its hash, which monodis leaves unquoted even if it starts with a digit.
        const SHORTEST_HASH: usize = 32;
        if self.kind() == Kind::Number && self.text().len() >= SHORTEST_HASH {
            return Ok(self.token_as_name());
        }
        self.name("the name of a field")
    }

    fn token_as_name(&mut self) -> Name {
        let text = self.text();
        self.advance();
        self.intern(text)
    }

    pub(super) fn intern(&mut self, text: &str) -> Name {
        if let Some(name) = self.names.get(text) {
            return name.clone();
        }
        if text.len() > MAX_NAME_BYTES {
            self.halt(
                AsmErrorKind::NameTooLong,
                self.tokens[self.at.saturating_sub(1)].position(self.source),
            );
        }
        let name = Name::from(text);
        self.names.insert(name.clone());
        name
    }
}
