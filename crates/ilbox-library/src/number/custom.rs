//! Custom formats such as `#,##0.00;(0.00)`: up to three sections of placeholders and literals.

use super::{
    Number,
    digits::{Digits, exponent},
};

/// .NET pads an exponent no further than this.
const WIDEST_EXPONENT: usize = 10;

#[derive(Clone, Copy, PartialEq)]
enum Token {
    /// `0`, or `#`, which is not required to print.
    Digit {
        required: bool,
    },
    Point,
    Comma,
    /// `%` or `‰`: printed, and multiplies by a power of ten.
    Factor {
        sign: u16,
        power: i64,
    },
    Exponent {
        letter: char,
        shows_plus: bool,
        width: usize,
    },
    Literal(u16),
    SectionEnd,
}

pub(super) fn format(number: Number, format: &[u16]) -> Vec<u16> {
    let tokens = tokenize(format);
    let sections: Vec<_> = tokens.split(|&token| token == Token::SectionEnd).take(3).collect();
    let present =
        |index: usize| if sections.get(index).is_some_and(|tokens| !tokens.is_empty()) { index } else { 0 };
    let exact = match number {
        Number::Float { single, .. } => Digits::significant(number, if single { 7 } else { 15 }),
        Number::Integer { .. } | Number::Decimal(_) => Digits::shortest(number),
    };
    let mut section = present(usize::from(exact.negative));
    let digits = Layout::of(sections[section]).round(exact);
    if digits.is_zero() {
        section = present(2);
    }
    let mut text = Layout::of(sections[section]).write(sections[section], &digits);
    if digits.negative && section == 0 && (!text.is_empty() || digits.scale != 0) {
        text.insert(0, b'-'.into());
    }
    text
}

fn tokenize(format: &[u16]) -> Vec<Token> {
    let char_at = |index: usize| format.get(index).and_then(|&unit| char::from_u32(unit.into()));
    let mut tokens = Vec::new();
    let mut at = 0;
    while let Some(&unit) = format.get(at) {
        at += 1;
        match char_at(at - 1) {
            Some(digit @ ('0' | '#')) => tokens.push(Token::Digit { required: digit == '0' }),
            Some('.') => tokens.push(Token::Point),
            Some(',') => tokens.push(Token::Comma),
            Some(';') => tokens.push(Token::SectionEnd),
            Some('%') => tokens.push(Token::Factor { sign: unit, power: 2 }),
            Some('‰') => tokens.push(Token::Factor { sign: unit, power: 3 }),
            Some('\\') => {
                tokens.extend(format.get(at).copied().map(Token::Literal));
                at += 1;
            }
            Some('\'' | '"') => {
                let quoted = format[at..].iter().copied().take_while(|&next| next != unit);
                at += quoted.clone().count() + 1;
                tokens.extend(quoted.map(Token::Literal));
            }
            Some(letter @ ('E' | 'e')) => {
                let zeros_start = at + usize::from(matches!(char_at(at), Some('+' | '-')));
                let zeros = (zeros_start..).take_while(|&index| char_at(index) == Some('0')).count();
                if zeros == 0 {
                    tokens.push(Token::Literal(unit));
                } else {
                    let shows_plus = char_at(at) == Some('+');
                    tokens.push(Token::Exponent { letter, shows_plus, width: zeros.min(WIDEST_EXPONENT) });
                    at = zeros_start + zeros;
                }
            }
            _ => tokens.push(Token::Literal(unit)),
        }
    }
    tokens
}

/// What one section asks for.
#[derive(Default)]
struct Layout {
    whole_places: i64,
    decimal_places: i64,
    required_whole: i64,
    required_decimals: i64,
    power: i64,
    grouped: bool,
    scientific: bool,
}

impl Layout {
    fn of(section: &[Token]) -> Self {
        let mut layout = Self::default();
        let mut after_point = false;
        // Commas between digits group them. Each one just before the point divides by 1,000.
        let mut commas = 0;
        for token in section {
            match *token {
                Token::Digit { required } if after_point => {
                    layout.decimal_places += 1;
                    if required {
                        layout.required_decimals = layout.decimal_places;
                    }
                }
                Token::Digit { required } => {
                    layout.whole_places += 1;
                    layout.required_whole += i64::from(required || layout.required_whole > 0);
                    layout.grouped |= commas > 0;
                    commas = 0;
                }
                Token::Point => after_point = true,
                Token::Comma => commas += i64::from(layout.whole_places > 0 && !after_point),
                Token::Factor { power, .. } => layout.power += power,
                Token::Exponent { .. } => layout.scientific = true,
                Token::Literal(_) | Token::SectionEnd => {}
            }
        }
        layout.power -= 3 * commas;
        layout
    }

    /// How many of the digits come before the point.
    fn point(&self, digits: &Digits) -> i64 {
        if self.scientific { self.whole_places } else { digits.scale }
    }

    fn round(&self, digits: Digits) -> Digits {
        let digits = digits.shifted(self.power);
        let count = self.point(&digits) + self.decimal_places;
        digits.rounded(count)
    }

    fn write(&self, section: &[Token], digits: &Digits) -> Vec<u16> {
        let point = self.point(digits);
        let decimals = (digits.count() - point).max(self.required_decimals);
        // Places count down to 1 at the units, so 0 is the first decimal.
        let mut next_place = point.max(self.required_whole);
        let mut write_down_to = |place: i64, text: &mut Vec<u16>| {
            while next_place >= place && next_place > -decimals {
                text.push(digits.at(point - next_place).into());
                if self.grouped && next_place > 1 && next_place % 3 == 1 {
                    text.push(b','.into());
                }
                next_place -= 1;
            }
        };
        let mut text = Vec::new();
        let mut place = self.whole_places;
        let mut after_point = false;
        for token in section {
            match *token {
                Token::Digit { .. } => {
                    write_down_to(place, &mut text);
                    place -= 1;
                }
                Token::Point if !after_point => {
                    after_point = true;
                    write_down_to(1, &mut text);
                    text.extend((decimals > 0).then_some(u16::from(b'.')));
                }
                Token::Exponent { letter, shows_plus, width } => {
                    let power = if digits.is_zero() { 0 } else { digits.scale - point };
                    text.extend(exponent(letter, power, shows_plus, width).encode_utf16());
                }
                Token::Factor { sign: unit, .. } | Token::Literal(unit) => text.push(unit),
                Token::Point | Token::Comma | Token::SectionEnd => {}
            }
        }
        text
    }
}
