//! What to write instead, for the mistakes that people make first. None of it changes what a right text means.

mod declaration;
mod opcode;
mod operand;

use super::Parser;
use super::body::Draft;
use crate::lexer::Kind;

impl Parser<'_> {
    fn at_variable(&self, draft: &Draft) -> bool {
        draft.locals.contains_key(self.text()) || draft.arguments.contains_key(self.text())
    }

    /// Whether the next word is an alias, or stands in the header of any class in the text.
    fn at_declared_type(&mut self) -> bool {
        let (word, source, tokens) = (self.text(), self.source, &self.tokens);
        let words = self.class_header_words.get_or_insert_with(|| {
            let headers = tokens.split(|token| token.text(source) == ".class").skip(1);
            let words =
                headers.flat_map(|rest| rest.iter().take_while(|token| token.kind != Kind::OpenBrace));
            let words = words.map(|token| token.text(source).trim_matches('\''));
            // In a header, these two are flags, not names.
            words.filter(|word| !matches!(*word, "sealed" | "static")).collect()
        });
        words.contains(word) || self.alias_kind().is_some()
    }
}
