//! Classes and cases of characters. Casing is Unicode's simple mapping: one character for one.

use unicode_general_category::{GeneralCategory, get_general_category};

use super::{Outcome, give};
use crate::Host;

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

/// Argument 0, unless it is a surrogate.
fn scalar(host: &dyn Host) -> Option<char> {
    char::from_u32(host.int(0) as u32)
}

pub(super) fn get_category(host: &mut dyn Host) -> Outcome {
    let category = scalar(host).map_or(GeneralCategory::Surrogate, get_general_category);
    give(CATEGORIES.iter().take_while(|&&other| other != category).count() as i64, host)
}

pub(super) fn is_white_space(host: &mut dyn Host) -> Outcome {
    give(scalar(host).is_some_and(char::is_whitespace), host)
}

pub(super) fn to_upper(host: &mut dyn Host) -> Outcome {
    give(map_unit(host.int(0) as u16, upper), host)
}

pub(super) fn to_lower(host: &mut dyn Host) -> Outcome {
    give(map_unit(host.int(0) as u16, lower), host)
}

/// Changes the case of one UTF-16 unit. A surrogate stays as it is.
fn map_unit(unit: u16, case: fn(char) -> char) -> u16 {
    char::from_u32(unit.into()).map_or(unit, |letter| case(letter) as u16)
}

pub(super) fn upper(letter: char) -> char {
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

pub(super) fn lower(letter: char) -> char {
    simple(letter, letter.to_lowercase())
}

/// Keeps to the Unicode version of the category table, which is .NET's, whatever Rust's is.
fn simple(letter: char, mut mapped: impl ExactSizeIterator<Item = char>) -> char {
    let is_assigned = |letter| get_general_category(letter) != GeneralCategory::Unassigned;
    let is_single = mapped.len() == 1;
    mapped.next().filter(|&other| is_single && is_assigned(letter) && is_assigned(other)).unwrap_or(letter)
}
