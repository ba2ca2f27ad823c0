//! What a snapshot shows beyond the graph: where each reference lies, and the text of strings.

use ilbox_heap::{Claimant, HEADER_SIZE, NoRoom, STRING_DATA_OFFSET, Word};
use ilbox_vm::Held;

use super::graph::{NONE, numbered};
use super::push;

/// As many UTF-16 code units as V8 keeps of a string.
const LONGEST_TEXT: usize = 1024;

/// Ends each text. It is no part of any UTF-8.
const SEPARATOR: u8 = 0xFF;

#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Labels {
    /// For each edge, in words from the start of its object.
    offsets: Vec<u32>,
    /// In the order of the strings' nodes.
    texts: Vec<u8>,
}

impl Labels {
    /// A root's edge or a dependent handle's has no offset.
    pub fn add_edge(&mut self, offset: Option<usize>) -> Result<(), NoRoom> {
        push(&mut self.offsets, offset.map_or(Ok(NONE), |offset| numbered(offset / Word::BYTES))?)
    }

    pub fn offset(&self, edge: usize) -> Option<usize> {
        Some(self.offsets[edge]).filter(|&words| words != NONE).map(|words| words as usize * Word::BYTES)
    }

    pub fn add_text(&mut self, string: Held<'_>, length: usize) -> Result<(), NoRoom> {
        let (units, _) = string.bytes()[HEADER_SIZE + STRING_DATA_OFFSET..].as_chunks();
        let units = units.iter().take(length.min(LONGEST_TEXT)).map(|&unit| u16::from_ne_bytes(unit));
        let mut text: String =
            char::decode_utf16(units).map(|it| it.unwrap_or(char::REPLACEMENT_CHARACTER)).collect();
        if length > LONGEST_TEXT {
            text.push('…');
        }
        Claimant::Tool.reserve(&mut self.texts, text.len() + 1)?;
        self.texts.extend(text.bytes().chain([SEPARATOR]));
        Ok(())
    }

    pub fn texts(&self) -> impl Iterator<Item = std::borrow::Cow<'_, str>> {
        let texts = self.texts.split_inclusive(|&byte| byte == SEPARATOR);
        texts.map(|text| String::from_utf8_lossy(&text[..text.len() - 1]))
    }
}
