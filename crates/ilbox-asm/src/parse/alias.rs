//! `.typedef`. An alias stands for the tokens of its definition, which are read again at each use.

use std::mem;
use std::ops::Range;

use ilbox_il::Operand;

use super::{Parsed, Parser};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum AliasKind {
    Type,
    Method,
    Field,
    Attribute,
}

pub(super) struct Alias {
    kind: AliasKind,
    /// Without the `method` or `field` before a member.
    tokens: Range<usize>,
}

impl Parser<'_> {
    pub(super) fn typedef(&mut self) -> Parsed<()> {
        self.advance();
        let mut first = self.at;
        let kind = if self.at_attribute() {
            // Naming an attribute does not yet put it on its owner.
            let before = self.owned_attributes.len();
            self.attribute()?;
            self.owned_attributes.truncate(before);
            AliasKind::Attribute
        } else {
            let has_word = matches!(self.text(), "method" | "field");
            let kind = match self.token_operand()? {
                Operand::Method(_) => AliasKind::Method,
                Operand::Field(_) => AliasKind::Field,
                _ => AliasKind::Type,
            };
            first += usize::from(has_word && kind != AliasKind::Type);
            kind
        };
        self.expect_word("as", "`as`")?;
        // The range takes in `as`, so that the name after it is not yet an alias.
        let tokens = first..self.at;
        let name = self.name("the name of an alias")?;
        self.aliases.insert(name, Alias { kind, tokens });
        Ok(())
    }

    fn next_alias(&self) -> Option<&Alias> {
        if self.aliases.is_empty() || !self.at_name() {
            return None;
        }
        // An alias does not apply inside its own definition, or any before it.
        self.aliases.get(self.text().trim_matches('\'')).filter(|alias| alias.tokens.end < self.at)
    }

    /// What the next token stands for, if it is an alias.
    pub(super) fn alias_kind(&self) -> Option<AliasKind> {
        self.next_alias().map(|alias| alias.kind)
    }

    /// If an alias of this kind is next, reads what it stands for with `rule`.
    pub(super) fn alias<T>(
        &mut self,
        kind: AliasKind,
        rule: fn(&mut Self) -> Parsed<T>,
    ) -> Parsed<Option<T>> {
        let tokens = self.next_alias().filter(|alias| alias.kind == kind).map(|alias| alias.tokens.clone());
        tokens.map(|tokens| self.read_instead(tokens, rule)).transpose()
    }

    /// Reads earlier tokens in place of the next one.
    pub(super) fn read_instead<T>(
        &mut self,
        tokens: Range<usize>,
        rule: fn(&mut Self) -> Parsed<T>,
    ) -> Parsed<T> {
        self.expand_by_tokens(tokens.clone())?;
        let after = mem::replace(&mut self.at, tokens.start) + 1;
        let value = self.nested(rule);
        self.at = after;
        value
    }
}
