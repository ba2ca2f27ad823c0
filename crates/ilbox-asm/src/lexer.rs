//! Characters to tokens.
//!
//! There are no keywords: whether `value` or `add` is one depends on where it stands. Whatever can be
//! long is scanned by a plain loop in a callback, so no input makes the generated matcher recurse.

use std::ops::Range;

use ilbox_il::Position;
use logos::{FilterResult, Logos};

pub(crate) const CURLY_QUOTES: Range<char> = '\u{2018}'..'\u{2020}';

type Scanner<'a> = logos::Lexer<'a, Kind>;

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(skip r"[ \t\r\n\x0B\x0C\x1A]+")]
pub(crate) enum Kind {
    /// A name, keyword or opcode, with its dots: `System.Int32`, `ldc.i4.0`, `tail.`.
    #[regex(r"[A-Za-z_$@?`#]|\\\?", rest_of_word)]
    #[regex(r"[^\x00-\x7F]", beyond_ascii)]
    Word,
    /// A word that starts with a dot, `.ctor` among them.
    #[regex(r"\.[A-Za-z_$@?`]", rest_of_word)]
    Directive,
    /// Anything that starts like a number, so the byte `0A` is one token.
    #[regex(r"-?\.?[0-9]", rest_of_number)]
    Number,
    #[token("\"", |scanner| rest_of_quoted(scanner, b'"'))]
    String,
    #[token("'", |scanner| rest_of_quoted(scanner, b'\''))]
    QuotedName,
    #[token("{")]
    OpenBrace,
    #[token("}")]
    CloseBrace,
    #[token("(")]
    OpenParen,
    #[token(")")]
    CloseParen,
    #[token("[")]
    OpenBracket,
    #[token("]")]
    CloseBracket,
    #[token("<")]
    Less,
    #[token(">")]
    Greater,
    #[token(",")]
    Comma,
    #[token(":")]
    Colon,
    #[token("::")]
    DoubleColon,
    #[token(";")]
    Semicolon,
    #[token("=")]
    Equals,
    #[token("!")]
    Bang,
    #[token("&")]
    Ampersand,
    #[token("*")]
    Star,
    #[token("+")]
    Plus,
    #[token("-")]
    Minus,
    #[token("/")]
    #[token("//", rest_of_line)]
    #[token("/*", rest_of_comment)]
    Slash,
    #[token(".", dot_or_ellipsis)]
    Dot,
    Ellipsis,
    /// Text that is no token. The parser says why, if it ever gets there.
    Invalid,
    End,
}

/// Whether a character can continue an unquoted name. Beyond ASCII, that takes in every script's marks,
/// and U+FFFD, so that the parser can refuse the whole name and say why.
pub(crate) fn continues_word(character: char) -> bool {
    if character.is_ascii() {
        character.is_ascii_alphanumeric() || matches!(character, '_' | '$' | '@' | '?' | '`' | '#' | '.')
    } else {
        !is_space(character) && !CURLY_QUOTES.contains(&character)
    }
}

/// Web pages bring non-breaking and zero-width spaces; joined files bring byte order marks.
fn is_space(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200B}' | '\u{FEFF}')
}

fn rest_of_word(scanner: &mut Scanner) {
    let rest = scanner.remainder();
    let mut characters = rest.char_indices();
    // ikdasm writes `\?` for a question mark.
    let end = characters.find(|&(at, next)| !continues_word(next) && !rest[at..].starts_with("\\?"));
    scanner.bump(end.map_or(rest.len(), |(at, _)| at));
}

fn beyond_ascii(scanner: &mut Scanner) -> FilterResult<(), ()> {
    match scanner.slice().chars().next() {
        Some(space) if is_space(space) => FilterResult::Skip,
        Some(letter) if letter.is_alphabetic() => {
            rest_of_word(scanner);
            FilterResult::Emit(())
        }
        _ => FilterResult::Error(()),
    }
}

fn rest_of_number(scanner: &mut Scanner) {
    let rest = scanner.remainder().as_bytes();
    let is_hex = matches!(rest.first(), Some(b'x' | b'X'));
    let mut length = 0;
    while let Some(&byte) = rest.get(length) {
        let belongs = match byte {
            // The dots of `[0...]` are not a decimal point.
            b'.' => rest.get(length + 1) != Some(&b'.'),
            b'+' | b'-' => !is_hex && length > 0 && matches!(rest[length - 1], b'e' | b'E'),
            _ => byte.is_ascii_alphanumeric(),
        };
        if !belongs {
            break;
        }
        length += 1;
    }
    scanner.bump(length);
}

fn rest_of_quoted(scanner: &mut Scanner, quote: u8) -> bool {
    let rest = scanner.remainder().as_bytes();
    let mut length = 0;
    while let Some(&byte) = rest.get(length) {
        match byte {
            b'\r' | b'\n' => break,
            b'\\' if rest[length + 1..].starts_with(b"\r\n") => length += 3,
            b'\\' => length += 2,
            _ if byte == quote => {
                scanner.bump(length + 1);
                return true;
            }
            _ => length += 1,
        }
    }
    scanner.bump(length.min(rest.len()));
    false
}

fn rest_of_line(scanner: &mut Scanner) -> FilterResult<(), ()> {
    let rest = scanner.remainder();
    scanner.bump(rest.bytes().position(|byte| matches!(byte, b'\r' | b'\n')).unwrap_or(rest.len()));
    FilterResult::Skip
}

fn rest_of_comment(scanner: &mut Scanner) -> FilterResult<(), ()> {
    let rest = scanner.remainder();
    let end = rest.find("*/");
    scanner.bump(end.map_or(rest.len(), |end| end + 2));
    if end.is_some() { FilterResult::Skip } else { FilterResult::Error(()) }
}

fn dot_or_ellipsis(scanner: &mut Scanner) -> Kind {
    if !scanner.remainder().starts_with("..") {
        return Kind::Dot;
    }
    scanner.bump(2);
    Kind::Ellipsis
}

/// A token. One that came from a macro has the bytes of the definition and the line of the use.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub kind: Kind,
    pub start: u32,
    pub end: u32,
    pub line: u32,
    pub column: u32,
}

impl Token {
    pub fn text(self, source: &str) -> &str {
        &source[self.start as usize..self.end as usize]
    }

    pub fn position(self, source: &str) -> Position {
        let length = self.text(source).chars().take_while(|next| !matches!(next, '\r' | '\n')).count();
        Position { line: self.line, column: self.column, length: length as u32 }
    }
}

/// Yields the tokens of a stretch of the source, then [`Kind::End`] for ever.
pub(crate) struct Lexer<'a> {
    scanner: Scanner<'a>,
    /// The offset that `line` and `column` describe.
    counted: usize,
    line: u32,
    column: u32,
}

impl<'a> Lexer<'a> {
    pub fn new(source: &'a str, stretch: Range<usize>) -> Self {
        let mut scanner = Kind::lexer(&source[..stretch.end]);
        scanner.bump(stretch.start);
        Self { scanner, counted: stretch.start, line: 1, column: 1 }
    }

    pub fn next_token(&mut self) -> Token {
        let kind = self.scanner.next().map_or(Kind::End, |kind| kind.unwrap_or(Kind::Invalid));
        let bytes = self.scanner.source().as_bytes();
        let span = if kind == Kind::End { bytes.len()..bytes.len() } else { self.scanner.span() };
        for at in self.counted..span.start {
            match bytes[at] {
                b'\r' if bytes.get(at + 1) == Some(&b'\n') => {}
                b'\r' | b'\n' => (self.line, self.column) = (self.line + 1, 1),
                // The later bytes of a character.
                0x80..0xC0 => {}
                _ => self.column += 1,
            }
        }
        self.counted = span.start;
        Token { kind, start: span.start as u32, end: span.end as u32, line: self.line, column: self.column }
    }
}
