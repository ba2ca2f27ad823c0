//! For a header written as in C#, and for braces that do not match.

use ilbox_il::Position;

use crate::AsmErrorKind;
use crate::lexer::Kind;
use crate::parse::{Parsed, Parser, Reported};

/// Words of C# before a declaration, and what IL has for them.
const C_SHARP_MODIFIERS: &[(&str, &str)] = &[
    ("protected", "write `family`"),
    ("internal", "write `assembly` on a member, or `private` on a class"),
    ("override", "write `virtual`, which overrides unless `newslot` stands beside it"),
    ("readonly", "write `initonly` on a field"),
    ("const", "write `static literal`"),
    ("sealed", "write `final` on a method"),
    ("static", "write `abstract sealed` on a class"),
    ("struct", "write `.class value`"),
];

impl Parser<'_> {
    /// Refuses a word of C# such as `protected`, where it would be taken for the type of a member.
    pub(in crate::parse) fn refuse_member_modifier(&mut self) -> Parsed<()> {
        let is_modifier = C_SHARP_MODIFIERS.iter().any(|(word, _)| *word == self.text());
        if is_modifier && !self.at_declared_type() { self.refuse_modifier() } else { Ok(()) }
    }

    pub(in crate::parse) fn refuse_modifier(&mut self) -> Parsed<()> {
        let Some(&(word, help)) = C_SHARP_MODIFIERS.iter().find(|(word, _)| *word == self.text()) else {
            return Ok(());
        };
        Err(self.report_with_help(AsmErrorKind::CSharpWord(word), self.position(), Some(help.to_owned())))
    }

    /// For a declaration whose `{` is not next.
    pub(in crate::parse) fn missing_brace(&mut self) -> Reported {
        let help = match self.kind() {
            Kind::Colon => Some("write `extends` before a base class, and `implements` before interfaces"),
            Kind::Semicolon => Some("a declaration needs its braces, even with nothing in them: `{ }`"),
            _ => self.starts_line().then_some("put `{` before this line, and `}` after the last one inside"),
        };
        let known = self.errors.len();
        self.unexpected("`{`");
        // With a brace too few, every later one would seem wrong.
        self.halted |= self.starts_line();
        self.advise(known, help.map(str::to_owned))
    }

    /// Stops at the `{` at `open`, which is never closed. If the indentation shows that a `{` inside it took
    /// its `}`, that one is blamed.
    pub(in crate::parse) fn unclosed_brace(&mut self, open: usize) -> Reported {
        let position =
            self.brace_closed_too_far_left(open).unwrap_or(self.tokens[open].position(self.source));
        self.halt(AsmErrorKind::Unclosed("`{`"), position)
    }

    fn brace_closed_too_far_left(&self, open: usize) -> Option<Position> {
        let (mut openers, mut line, mut indent) = (Vec::new(), 0, 0);
        for token in &self.tokens[open + 1..self.at] {
            let starts_line = std::mem::replace(&mut line, token.line) != token.line;
            if starts_line {
                // Any other line may be the deeper rest of a header.
                indent =
                    if matches!(token.kind, Kind::Directive | Kind::OpenBrace) { token.column } else { 0 };
            }
            match token.kind {
                Kind::OpenBrace => openers.push((token, indent)),
                Kind::CloseBrace => match openers.pop() {
                    Some((opener, indent)) if starts_line && token.column < indent => {
                        return Some(opener.position(self.source));
                    }
                    _ => {}
                },
                _ => {}
            }
        }
        None
    }
}
