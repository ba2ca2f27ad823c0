//! Moving over tokens: looking ahead, lists, errors, limits and recovery.

use ilbox_il::{Position, Warning};

use super::{Parsed, Parser, Reported};
use crate::error::excerpt;
use crate::keywords::Keyword;
use crate::lexer::{CURLY_QUOTES, Kind, Token};
use crate::{AsmError, AsmErrorKind, MAX_ERRORS, MAX_EXPANSION_BYTES, MAX_NESTING, MAX_WARNINGS};

impl<'a> Parser<'a> {
    pub(super) fn ahead(&self, distance: usize) -> Token {
        self.tokens[(self.at + distance).min(self.tokens.len() - 1)]
    }

    pub(super) fn kind(&self) -> Kind {
        self.tokens[self.at].kind
    }

    pub(super) fn text(&self) -> &'a str {
        self.tokens[self.at].text(self.source)
    }

    pub(super) fn text_ahead(&self, distance: usize) -> &'a str {
        self.ahead(distance).text(self.source)
    }

    pub(super) fn position(&self) -> Position {
        self.tokens[self.at].position(self.source)
    }

    /// From the token at `first` through the last one read, or as much of that as lies on one line.
    pub(super) fn position_since(&self, first: usize) -> Position {
        let start = self.tokens[first];
        let on_line = self.tokens[first..self.at].iter().take_while(|token| token.line == start.line);
        let last = on_line.last().unwrap_or(&start).position(self.source);
        Position { line: start.line, column: start.column, length: last.column - start.column + last.length }
    }

    pub(super) fn starts_line(&self) -> bool {
        self.at == 0 || self.tokens[self.at - 1].line < self.tokens[self.at].line
    }

    pub(super) fn advance(&mut self) {
        self.at = (self.at + 1).min(self.tokens.len() - 1);
    }

    pub(super) fn is_done(&self) -> bool {
        self.halted || self.kind() == Kind::End
    }

    pub(super) fn eat(&mut self, kind: Kind) -> bool {
        let found = self.kind() == kind;
        if found {
            self.advance();
        }
        found
    }

    pub(super) fn eat_word(&mut self, word: &str) -> bool {
        let found = self.text() == word;
        if found {
            self.advance();
        }
        found
    }

    /// Reads all of these tokens, or none.
    pub(super) fn eat_words(&mut self, words: &[&str]) -> bool {
        let found = words.iter().enumerate().all(|(distance, word)| self.text_ahead(distance) == *word);
        self.at += if found { words.len() } else { 0 };
        found
    }

    /// Reads one word of the table, if one is next, into `flags`.
    pub(super) fn eat_keyword(&mut self, table: &[Keyword], flags: &mut u32) -> bool {
        let text = self.text();
        let Some(keyword) = table.iter().find(|keyword| keyword.word == text) else { return false };
        *flags = keyword.apply(*flags);
        self.advance();
        true
    }

    /// Reads `flags(0x10)`, whose bits replace those of the words before it.
    pub(super) fn eat_raw_flags(&mut self, flags: &mut u32) -> Parsed<bool> {
        if !self.eat_call("flags") {
            return Ok(false);
        }
        *flags = self.in_parens(|parser| {
            // ILSpy adds the bits that it has no word for as `flags(0200)`, in hex.
            let text = parser.text();
            let is_from_ilspy = text.len() == 4 && (text.starts_with('0') || text.parse::<u32>().is_err());
            match u32::from_str_radix(text, 16) {
                Ok(bits) if is_from_ilspy && parser.eat_word(text) => Ok(*flags | bits),
                _ => parser.uint32(),
            }
        })?;
        Ok(true)
    }

    /// Reads a word only where a `(` follows it.
    pub(super) fn eat_call(&mut self, word: &str) -> bool {
        self.ahead(1).kind == Kind::OpenParen && self.eat_word(word)
    }

    pub(super) fn expect(&mut self, kind: Kind, expected: &'static str) -> Parsed<()> {
        if self.eat(kind) { Ok(()) } else { Err(self.unexpected(expected)) }
    }

    pub(super) fn expect_word(&mut self, word: &str, expected: &'static str) -> Parsed<()> {
        if self.eat_word(word) { Ok(()) } else { Err(self.unexpected(expected)) }
    }

    pub(super) fn in_parens<T>(&mut self, rule: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        self.expect(Kind::OpenParen, "`(`")?;
        let value = rule(self)?;
        self.expect(Kind::CloseParen, "`)`")?;
        Ok(value)
    }

    /// Refuses `mdtoken(...)`, if it is next.
    pub(super) fn refuse_metadata_token(&mut self) -> Parsed<()> {
        if self.text() == "mdtoken"
            && self.ahead(1).kind == Kind::OpenParen
            && self.ahead(2).kind == Kind::Number
        {
            return Err(self.report(AsmErrorKind::MetadataToken, self.position()));
        }
        Ok(())
    }

    /// Reads `[3]`, if it is next.
    pub(super) fn bracketed_number(&mut self) -> Parsed<Option<u32>> {
        if self.ahead(1).kind != Kind::Number || !self.eat(Kind::OpenBracket) {
            return Ok(None);
        }
        let number = if self.text().starts_with('-') { self.int32()? as u32 } else { self.uint32()? };
        self.expect(Kind::CloseBracket, "`]`")?;
        Ok(Some(number))
    }

    /// Reads items separated by commas, and the token that closes them.
    pub(super) fn list<T>(
        &mut self,
        close: Kind,
        mut item: impl FnMut(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        let mut items = Vec::new();
        if self.eat(close) {
            return Ok(items);
        }
        loop {
            items.push(item(self)?);
            if !self.eat(Kind::Comma) {
                break;
            }
        }
        let expected = match close {
            Kind::Greater => "`,` or `>`",
            Kind::CloseBracket => "`,` or `]`",
            Kind::CloseBrace => "`,` or `}`",
            _ => "`,` or `)`",
        };
        self.expect(close, expected)?;
        Ok(items)
    }

    pub(super) fn paren_list<T>(&mut self, item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        self.expect(Kind::OpenParen, "`(`")?;
        self.list(Kind::CloseParen, item)
    }

    /// Reads `{`, then items up to the matching `}`. An item recovers from its own errors.
    pub(super) fn braces(&mut self, mut item: impl FnMut(&mut Self)) -> Parsed<()> {
        let open = self.at;
        if !self.eat(Kind::OpenBrace) {
            return Err(self.missing_brace());
        }
        self.nested(|parser| {
            while !parser.eat(Kind::CloseBrace) {
                if parser.is_done() {
                    return Err(parser.unclosed_brace(open));
                }
                item(parser);
            }
            Ok(())
        })
    }

    pub(super) fn report(&mut self, kind: AsmErrorKind, position: Position) -> Reported {
        self.report_with_help(kind, position, None)
    }

    /// `help` replaces what the kind of error would offer.
    pub(super) fn report_with_help(
        &mut self,
        kind: AsmErrorKind,
        position: Position,
        help: Option<String>,
    ) -> Reported {
        if !self.halted {
            self.errors.push(AsmError { advice: help, ..AsmError::new(kind, position) });
            self.halted = self.errors.len() >= MAX_ERRORS;
        }
        Reported
    }

    /// Gives help to the error that came after the first `known`, unless it has some.
    pub(super) fn advise(&mut self, known: usize, help: Option<String>) -> Reported {
        if let Some(error) = self.errors.get_mut(known).filter(|error| error.help().is_none()) {
            error.advice = help;
        }
        Reported
    }

    /// Runs a rule. If it fails with nothing better to offer, `help` shows the form that it reads.
    pub(super) fn with_help<T>(
        &mut self,
        help: &str,
        rule: impl FnOnce(&mut Self) -> Parsed<T>,
    ) -> Parsed<T> {
        let known = self.errors.len();
        rule(self).map_err(|Reported| match self.errors.get(known).map(|error| &error.kind) {
            Some(AsmErrorKind::Expected { .. }) => self.advise(known, Some(help.to_owned())),
            _ => Reported,
        })
    }

    /// Warns about the tokens from `first` through the last one read.
    pub(super) fn warn(&mut self, first: usize, message: String, help: String) {
        if self.warnings.len() > MAX_WARNINGS {
            return;
        }
        let position = self.position_since(first);
        let mut warning = Warning { position, message, help: Some(help) };
        if self.warnings.len() == MAX_WARNINGS && !self.warnings.contains(&warning) {
            let message = format!("from here on, warnings are left out: the limit is {MAX_WARNINGS}");
            warning = Warning { position, message, help: None };
        }
        self.warnings.insert(warning);
    }

    /// Reports an error after which nothing more is read.
    pub(super) fn halt(&mut self, kind: AsmErrorKind, position: Position) -> Reported {
        self.report(kind, position);
        self.halted = true;
        Reported
    }

    /// Reports that the next token is not what the grammar needs.
    pub(super) fn unexpected(&mut self, expected: &'static str) -> Reported {
        let (text, position) = (self.text(), self.position());
        let kind = match (self.kind(), text.chars().next()) {
            (Kind::End, _) | (_, None) => {
                let kind = AsmErrorKind::Expected { expected, found: "the end of the text".to_owned() };
                let last = self.tokens[self.at.saturating_sub(1)].position(self.source);
                return self.halt(kind, last);
            }
            (Kind::Invalid, Some('/')) => return self.halt(AsmErrorKind::Unclosed("comment"), position),
            (Kind::Invalid, Some('"')) => AsmErrorKind::Unclosed("string"),
            (Kind::Invalid, Some('\'')) => AsmErrorKind::Unclosed("quoted name"),
            (Kind::Invalid, Some(quote)) if CURLY_QUOTES.contains(&quote) => AsmErrorKind::CurlyQuote(quote),
            _ if text.contains(char::REPLACEMENT_CHARACTER) => AsmErrorKind::Undecodable,
            (Kind::Invalid, Some(stray)) => AsmErrorKind::StrayCharacter(stray),
            _ => AsmErrorKind::Expected { expected, found: format!("`{}`", excerpt(text)) },
        };
        self.report(kind, position)
    }

    /// Runs a rule one level deeper. Every cycle in the grammar passes through here.
    pub(super) fn nested<T>(&mut self, rule: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth == MAX_NESTING {
            return Err(self.halt(AsmErrorKind::TooDeep, self.position()));
        }
        self.depth += 1;
        let result = rule(self);
        self.depth -= 1;
        result
    }

    /// Accounts for bytes that the module will hold and the text does not spell out.
    pub(super) fn expand_by(&mut self, bytes: usize) -> Parsed<()> {
        self.expanded_bytes = self.expanded_bytes.saturating_add(bytes);
        if self.expanded_bytes > MAX_EXPANSION_BYTES {
            return Err(self.halt(AsmErrorKind::ExpandsTooFar, self.position()));
        }
        Ok(())
    }

    /// Accounts for one more copy of what these tokens spell.
    pub(super) fn expand_by_tokens(&mut self, tokens: std::ops::Range<usize>) -> Parsed<()> {
        let cost = |token: &Token| (token.end - token.start) as usize + size_of::<Token>();
        self.expand_by(self.tokens[tokens].iter().map(cost).sum())
    }

    /// Refuses a count that does not fit in 16 bits.
    pub(super) fn count(&mut self, count: usize, what: &'static str) -> Parsed<u16> {
        u16::try_from(count).map_err(|_| self.halt(AsmErrorKind::TooMany(what), self.position()))
    }

    /// Skips from an opening bracket of any shape through its partner.
    pub(super) fn skip_group(&mut self) -> Parsed<()> {
        let position = self.position();
        let (open, close, what) = match self.kind() {
            Kind::OpenBrace => (Kind::OpenBrace, Kind::CloseBrace, "`{`"),
            Kind::OpenBracket => (Kind::OpenBracket, Kind::CloseBracket, "`[`"),
            Kind::OpenParen => (Kind::OpenParen, Kind::CloseParen, "`(`"),
            _ => return Err(self.unexpected("an opening bracket")),
        };
        let mut unclosed = 0_usize;
        while self.kind() != Kind::End {
            unclosed = unclosed + usize::from(self.kind() == open) - usize::from(self.kind() == close);
            self.advance();
            if unclosed == 0 {
                return Ok(());
            }
        }
        Err(self.halt(AsmErrorKind::Unclosed(what), position))
    }

    /// Runs the rule for one declaration. If it fails, skips to the next.
    pub(super) fn declaration(&mut self, rule: impl FnOnce(&mut Self) -> Parsed<()>) {
        let first = self.at;
        if self.eat(Kind::Semicolon) || rule(self).is_ok() {
            return;
        }
        while !self.is_done() {
            match self.kind() {
                Kind::OpenBrace => drop(self.skip_group()),
                Kind::Directive if self.at > first && !self.at_constructor_name() => break,
                Kind::CloseBrace if self.at > first => break,
                _ => self.advance(),
            }
        }
    }
}
