//! The console's input, between the bytes that arrive and the UTF-16 units that a program reads.

use encoding_rs::{Decoder, UTF_8};

/// Decodes a stream of UTF-8. What is not UTF-8 becomes U+FFFD.
#[derive(Debug, Default)]
pub struct Input {
    units: Vec<u16>,
    consumed: usize,
    /// It cannot be used past an end, and a terminal can go on after one.
    decoder: Option<Decoder>,
}

impl Input {
    /// Adds the next bytes of the stream. To add none says that it has ended.
    pub fn feed(&mut self, bytes: &[u8]) {
        self.units.drain(..std::mem::take(&mut self.consumed));
        let (has_ended, start) = (bytes.is_empty(), self.units.len());
        let mut decoder = self.decoder.take().unwrap_or_else(|| UTF_8.new_decoder_without_bom_handling());
        let room = decoder.max_utf16_buffer_length(bytes.len()).expect("a slice is shorter than memory");
        self.units.resize(start + room, 0);
        let (_, _, written, _) = decoder.decode_to_utf16(bytes, &mut self.units[start..], has_ended);
        self.units.truncate(start + written);
        self.decoder = (!has_ended).then_some(decoder);
    }

    /// What has been decoded and not yet consumed.
    pub fn unread(&self) -> &[u16] {
        &self.units[self.consumed..]
    }

    /// Passes over that many unread units, or all of them.
    pub fn consume(&mut self, count: usize) {
        self.consumed += count.min(self.unread().len());
    }
}
