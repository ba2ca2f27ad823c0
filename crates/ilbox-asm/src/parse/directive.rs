//! The directives that may stand in several places, those that are dropped, and those that are wrong.

use ilbox_il::Opcode;

use super::{Parsed, Parser, Reported};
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

impl Parser<'_> {
    /// Reads a directive that is allowed anywhere. `place` completes "does not belong ...".
    pub(super) fn common_directive(&mut self, place: &'static str) -> Parsed<()> {
        match self.text() {
            ".line" | "#line" => self.line(),
            ".data" => self.data(),
            ".language" | ".permission" | ".permissionset" => self.drop_directive(),
            _ => Err(self.wrong_directive(place)),
        }
    }

    fn wrong_directive(&mut self, place: &'static str) -> Reported {
        let word = self.text();
        let kind = if directives().any(|known| known == word) || Opcode::named(word).is_some() {
            AsmErrorKind::Misplaced { word: word.to_owned(), place }
        } else if self.kind() == Kind::Directive || directives().any(|known| known[1..] == *word) {
            AsmErrorKind::unknown(NameKind::Directive, word, directives())
        } else {
            return self.unexpected("a directive such as `.method`");
        };
        self.report(kind, self.position())
    }

    /// Skips a directive that means nothing here, up to whatever comes next.
    pub(super) fn drop_directive(&mut self) -> Parsed<()> {
        self.advance();
        // The first word is never what comes next, even in `.module add`.
        self.eat(Kind::Word);
        loop {
            match self.kind() {
                Kind::Equals if self.ahead(1).kind == Kind::OpenBrace => {
                    self.advance();
                    self.skip_group()?;
                }
                Kind::OpenParen | Kind::OpenBracket => self.skip_group()?,
                Kind::Invalid => return Err(self.unexpected("a directive")),
                Kind::Directive | Kind::OpenBrace | Kind::CloseBrace | Kind::End => return Ok(()),
                _ if self.at_label() || Opcode::named(self.text()).is_some() => return Ok(()),
                _ => self.advance(),
            }
        }
    }

    /// Reads `.line 12,12 : 9,30 'Program.cs'`, of which only the first number is required.
    fn line(&mut self) -> Parsed<()> {
        self.advance();
        let line = self.uint32()?;
        while self.eat(Kind::Comma) || self.eat(Kind::Colon) {
            self.uint32()?;
        }
        if matches!(self.kind(), Kind::String | Kind::QuotedName) && !self.at_label() {
            let file = self.quoted()?;
            // ildasm writes `''` for the same file as before.
            if !file.is_empty() {
                self.source_file = self.intern(&file);
            }
        }
        self.source_line = (line != HIDDEN_LINE).then_some(line);
        Ok(())
    }
}
