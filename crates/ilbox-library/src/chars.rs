//! Classes and cases of characters. Casing is Unicode's simple mapping: one character for one.

use unicode_general_category::{GeneralCategory, get_general_category};

/// In the order of `System.Globalization.UnicodeCategory`.
#[rustfmt::skip]
const CATEGORIES: [GeneralCategory; 30] = {
    use GeneralCategory::*;
    [
        UppercaseLetter, LowercaseLetter, TitlecaseLetter, ModifierLetter, OtherLetter, NonspacingMark,
        SpacingMark, EnclosingMark, DecimalNumber, LetterNumber, OtherNumber, SpaceSeparator, LineSeparator,
        ParagraphSeparator, Control, Format, Surrogate, PrivateUse, ConnectorPunctuation, DashPunctuation,
        OpenPunctuation, ClosePunctuation, InitialPunctuation, FinalPunctuation, OtherPunctuation, MathSymbol,
        CurrencySymbol, ModifierSymbol, OtherSymbol, Unassigned,
    ]
};

/// The `UnicodeCategory` of a code point.
pub fn category(code: u32) -> usize {
    let category = char::from_u32(code).map_or(GeneralCategory::Surrogate, get_general_category);
    CATEGORIES.iter().take_while(|&&other| other != category).count()
}

/// `Char.IsWhiteSpace`
pub fn is_white_space(unit: u16) -> bool {
    char::from_u32(unit.into()).is_some_and(char::is_whitespace)
}

/// Changes the case of one UTF-16 unit. A surrogate stays as it is.
pub fn map_unit(unit: u16, case: fn(char) -> char) -> u16 {
    char::from_u32(unit.into()).map_or(unit, |letter| case(letter) as u16)
}

/// The capital of a letter, or else the character itself.
pub fn upper(letter: char) -> char {
    let shifted = |distance| char::from_u32(letter as u32 + distance).unwrap_or(letter);
    match letter {
        // .NET's invariant culture never maps these to ASCII.
        'ı' | 'ſ' => letter,
        // Rust gives only the full mapping, which for Greek with an iota below is two letters.
        'ᾀ'..='ᾇ' | 'ᾐ'..='ᾗ' | 'ᾠ'..='ᾧ' => shifted(8),
        'ᾳ' | 'ῃ' | 'ῳ' => shifted(9),
        _ => simple(letter, letter.to_uppercase()),
    }
}

/// The small form of a letter, or else the character itself.
pub fn lower(letter: char) -> char {
    simple(letter, letter.to_lowercase())
}

/// Keeps to the Unicode version of the category table, which is .NET's, whatever Rust's is.
fn simple(letter: char, mut mapped: impl ExactSizeIterator<Item = char>) -> char {
    let is_assigned = |letter| get_general_category(letter) != GeneralCategory::Unassigned;
    let is_single = mapped.len() == 1;
    mapped.next().filter(|&other| is_single && is_assigned(letter) && is_assigned(other)).unwrap_or(letter)
}
