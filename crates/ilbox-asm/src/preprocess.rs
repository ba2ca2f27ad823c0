//! Checks that the input is text, and turns it into tokens with `#define` and `#ifdef` carried out.

use ilbox_il::Position;
use rustc_hash::FxHashMap;

use crate::error::excerpt;
use crate::lexer::{Kind, Lexer, Token};
use crate::{AsmError, AsmErrorKind, MAX_EXPANSION_BYTES, MAX_NESTING, MAX_SOURCE_BYTES, MAX_TOKENS};

/// The tokens that the parser should see. The last is [`Kind::End`].
pub(crate) fn tokens(source: &str) -> Result<Vec<Token>, AsmError> {
    if let Some(kind) = why_not_text(source) {
        return Err(AsmError::new(kind, Position::default()));
    }
    let mut preprocessor = Preprocessor {
        source,
        lexer: Lexer::new(source, 0..source.len()),
        macros: FxHashMap::default(),
        conditionals: Vec::new(),
        expanded_bytes: 0,
        output: Vec::with_capacity(source.len() / 8),
    };
    preprocessor.run()?;
    Ok(preprocessor.output)
}

fn why_not_text(source: &str) -> Option<AsmErrorKind> {
    if source.len() > MAX_SOURCE_BYTES {
        return Some(AsmErrorKind::TooLong);
    }
    source.contains('\0').then_some(AsmErrorKind::NulBytes)
}

struct Conditional {
    opener: Token,
    /// Whether the text around it counts.
    outer_is_live: bool,
    holds: bool,
}

struct Preprocessor<'a> {
    source: &'a str,
    lexer: Lexer<'a>,
    /// Each macro's string, if it has one.
    macros: FxHashMap<&'a str, Option<Token>>,
    conditionals: Vec<Conditional>,
    expanded_bytes: usize,
    output: Vec<Token>,
}

impl<'a> Preprocessor<'a> {
    fn run(&mut self) -> Result<(), AsmError> {
        let mut token = self.lexer.next_token();
        while token.kind != Kind::End {
            if token.kind == Kind::Word && self.source.as_bytes()[token.start as usize] == b'#' {
                token = self.directive(token)?;
                continue;
            }
            if self.is_live() {
                self.emit(token, 0)?;
            }
            token = self.lexer.next_token();
        }
        if let Some(open) = self.conditionals.last() {
            return Err(self.error(AsmErrorKind::Unclosed("`#ifdef`"), open.opener));
        }
        self.output.push(token);
        Ok(())
    }

    fn is_live(&self) -> bool {
        self.conditionals.last().is_none_or(|open| open.outer_is_live && open.holds)
    }

    /// Carries out a word that starts with `#`, and returns the first token that is no part of it.
    fn directive(&mut self, token: Token) -> Result<Token, AsmError> {
        let is_live = self.is_live();
        match token.text(self.source) {
            word @ ("#ifdef" | "#ifndef") => {
                let name = self.macro_name()?;
                let holds = self.macros.contains_key(name) == (word == "#ifdef");
                if self.conditionals.len() == MAX_NESTING {
                    return Err(self.error(AsmErrorKind::TooDeep, token));
                }
                self.conditionals.push(Conditional { opener: token, outer_is_live: is_live, holds });
            }
            word @ ("#else" | "#endif") => {
                let Some(open) = self.conditionals.pop() else {
                    return Err(self.error(AsmErrorKind::UnmatchedConditional(word.to_owned()), token));
                };
                if word == "#else" {
                    self.conditionals.push(Conditional { holds: !open.holds, ..open });
                }
            }
            _ if !is_live => {}
            "#define" => {
                let name = self.macro_name()?;
                let next = self.lexer.next_token();
                let text = (next.kind == Kind::String).then_some(next);
                self.macros.insert(name, text);
                if text.is_none() {
                    return Ok(next);
                }
            }
            "#undef" => {
                let name = self.macro_name()?;
                self.macros.remove(name);
            }
            "#include" => return Err(self.error(AsmErrorKind::Include, token)),
            "#line" => self.emit(Token { kind: Kind::Directive, ..token }, 0)?,
            _ => self.emit(token, 0)?,
        }
        Ok(self.lexer.next_token())
    }

    fn macro_name(&mut self) -> Result<&'a str, AsmError> {
        let token = self.lexer.next_token();
        let text = token.text(self.source);
        if token.kind == Kind::Word {
            return Ok(text);
        }
        let found = format!("`{}`", excerpt(text));
        Err(self.error(AsmErrorKind::Expected { expected: "the name of a macro", found }, token))
    }

    fn emit(&mut self, token: Token, depth: usize) -> Result<(), AsmError> {
        if token.kind == Kind::Word
            && !self.macros.is_empty()
            && let Some(&Some(text)) = self.macros.get(token.text(self.source))
        {
            return self.expand(token, text, depth);
        }
        if self.output.len() == MAX_TOKENS {
            return Err(self.error(AsmErrorKind::TooManyTokens, token));
        }
        self.output.push(token);
        Ok(())
    }

    fn expand(&mut self, name: Token, text: Token, depth: usize) -> Result<(), AsmError> {
        self.expanded_bytes += (text.end - text.start) as usize;
        if depth == MAX_NESTING {
            return Err(self.error(AsmErrorKind::TooDeep, name));
        }
        if self.expanded_bytes > MAX_EXPANSION_BYTES {
            return Err(self.error(AsmErrorKind::ExpandsTooFar, name));
        }
        let mut lexer = Lexer::new(self.source, text.start as usize + 1..text.end as usize - 1);
        loop {
            let token = lexer.next_token();
            if token.kind == Kind::End {
                return Ok(());
            }
            self.emit(Token { line: name.line, column: name.column, ..token }, depth + 1)?;
        }
    }

    fn error(&self, kind: AsmErrorKind, token: Token) -> AsmError {
        AsmError::new(kind, token.position(self.source))
    }
}
