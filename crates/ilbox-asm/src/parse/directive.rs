//! The directives that may stand in several places, those that are dropped, and those that are wrong.

use ilbox_il::{Opcode, Position, SourceLine};

use super::{Parsed, Parser, Reported};
use crate::error::PUT_IN_METHOD;
use crate::keywords::HIDDEN_LINE;
use crate::lexer::Kind;
use crate::{AsmErrorKind, NameKind};

const DIRECTIVES: &str = ".addon .assembly .block .class .copy .corflags .custom .data .dispose .emitbyte \
    .entrypoint .event .export .field .file .fire .get .imagebase .interfaceimpl .language .line .locals \
    .manifestres .maxstack .method .module .mresource .mscorlib .namespace .other .override .pack .param \
    .permission .permissionset .property .removeon .set .size .stackreserve .subsystem .try .typedef \
    .typelist .vtable .vtentry .vtfixup .zeroinit";

pub(super) fn directives<'a>() -> impl Iterator<Item = &'a str> {
    DIRECTIVES.split(' ')
}

/// Whether ILAsm reserves this word, which starts with a dot.
pub(super) fn is_dotted_keyword(word: &str) -> bool {
    const OTHERS: &str = ".base .cctor .ctor .hash .locale .nester .publickey .publickeytoken .this .ver";
    directives().chain(OTHERS.split(' ')).any(|known| known == word)
}

/// What the last `.line` or `#line` said.
#[derive(Clone, Copy)]
pub(super) struct LineMark {
    number: u32,
    /// After `#line`, the number is that of this line of the text, and grows with the lines below it.
    counted_from: Option<u32>,
}

impl Parser<'_> {
    /// Reads a directive that is allowed anywhere. `place` completes "does not belong ...".
    pub(super) fn common_directive(&mut self, place: &'static str) -> Parsed<()> {
        match self.text() {
            ".line" | "#line" => self.line(),
            ".data" => self.data(),
            ".language" => self.language(),
            ".permission" | ".permissionset" => self.permission(),
            _ => Err(self.wrong_directive(place)),
        }
    }

    fn wrong_directive(&mut self, place: &'static str) -> Reported {
        let first = self.at;
        while self.at_label() {
            self.at += 2;
        }
        // LINQPad writes no colon after a label.
        self.at += usize::from(self.text().starts_with("IL_"));
        if !self.at_opcode() {
            self.at = first;
        }
        let word = self.text();
        let is_code =
            Opcode::named(word).is_some() || matches!(word, ".entrypoint" | ".locals" | ".maxstack" | ".try");
        let kind = if is_code || directives().any(|known| known == word) {
            AsmErrorKind::Misplaced { word: word.to_owned(), place }
        } else if self.kind() == Kind::Directive || directives().any(|known| known[1..] == *word) {
            AsmErrorKind::unknown(NameKind::Directive, word, directives())
        } else {
            let (known, is_brace) = (self.errors.len(), self.kind() == Kind::CloseBrace);
            self.unexpected("a directive such as `.method`");
            return self.advise(
                known,
                is_brace.then(|| "this `}` closes nothing: check the braces before it".to_owned()),
            );
        };
        // A listing with no method round it is one mistake, however many lines it has.
        let is_bare = is_code
            && self.tokens.iter().all(|token| !matches!(token.text(self.source), ".method" | ".block"));
        self.report_with_help(kind, self.position(), is_bare.then(|| PUT_IN_METHOD.to_owned()));
        self.halted |= is_bare;
        Reported
    }

    /// Skips a directive of the file that means nothing here, up to whatever comes next.
    pub(super) fn drop_directive(&mut self) -> Parsed<()> {
        self.advance();
        // The first word is never what comes next, even in `.module add`.
        self.eat(Kind::Word);
        loop {
            match self.kind() {
                Kind::OpenParen | Kind::OpenBracket => self.skip_group()?,
                Kind::Invalid => return Err(self.unexpected("a directive")),
                Kind::Directive if is_dotted_keyword(self.text()) || self.starts_line() => return Ok(()),
                Kind::OpenBrace | Kind::CloseBrace | Kind::End => return Ok(()),
                _ if self.at_label() || self.at_opcode() || self.at_attribute() => return Ok(()),
                _ => self.advance(),
            }
        }
    }

    fn language(&mut self) -> Parsed<()> {
        self.advance();
        while self.quoted().map(|_| self.eat(Kind::Comma))? {}
        Ok(())
    }

    /// Skips a demand of code access security, which .NET ignores too.
    fn permission(&mut self) -> Parsed<()> {
        let names_type = self.text() == ".permission";
        self.advance();
        if !self.eat(Kind::Number) {
            self.expect(Kind::Word, "an action such as `demand`")?;
        }
        if names_type {
            self.ty()?;
        }
        let has_equals = self.eat(Kind::Equals);
        self.eat_word("bytearray");
        match self.kind() {
            Kind::OpenParen => self.skip_group(),
            Kind::OpenBrace if has_equals => self.skip_group(),
            _ if names_type && !has_equals => Ok(()),
            _ => self.string_bytes().map(drop),
        }
    }

    /// Skips `.export [1] as Name` or `.vtentry 1 : 1`, which offer a method to native callers.
    pub(super) fn native_entry(&mut self) -> Parsed<()> {
        self.advance();
        if self.bracketed_number()?.is_none() {
            self.uint32()?;
            self.expect(Kind::Colon, "`:`")?;
            self.uint32()?;
        } else if !self.at_label() && self.eat_word("as") {
            self.identifier("a name")?;
        }
        Ok(())
    }

    /// Reads `.line 12,12 : 9,30 'Program.cs'`, of which only the first number is required.
    fn line(&mut self) -> Parsed<()> {
        let mut counted_from = (self.text() == "#line").then_some(self.ahead(0).line);
        self.advance();
        let number = self.uint32()?;
        while self.eat(Kind::Comma) || self.eat(Kind::Colon) {
            self.int32()?;
        }
        if matches!(self.kind(), Kind::String | Kind::QuotedName) && !self.at_label() && !self.at_attribute()
        {
            // The form that a C preprocessor writes numbers the next line.
            counted_from = counted_from.map(|line| line + u32::from(self.kind() == Kind::String));
            let file = self.quoted()?;
            // ildasm writes `''` for the same file as before.
            if !file.is_empty() {
                self.source_file = self.intern(&file);
            }
        }
        self.source_line = (number != HIDDEN_LINE).then_some(LineMark { number, counted_from });
        Ok(())
    }

    /// The line that the instruction at `position` was compiled from.
    pub(super) fn source_of(&self, position: Position) -> Option<SourceLine> {
        let LineMark { number, counted_from } = self.source_line?;
        let below = counted_from.map_or(0, |first| position.line.saturating_sub(first));
        Some(SourceLine { file: self.source_file.clone(), line: number.saturating_add(below) })
    }
}
