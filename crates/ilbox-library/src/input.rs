//! The console's input, between the bytes that arrive and the UTF-16 units that a program reads.

/// Decodes a stream of UTF-8. What is not UTF-8 becomes U+FFFD.
#[derive(Debug, Default)]
pub struct Input {
    units: Vec<u16>,
    consumed: usize,
    /// The start of a character whose other bytes are still to come.
    unfinished: Vec<u8>,
}

impl Input {
    /// Adds the next bytes of the stream. To add none says that it has ended.
    pub fn feed(&mut self, bytes: &[u8]) {
        self.units.drain(..std::mem::take(&mut self.consumed));
        let has_ended = bytes.is_empty();
        let bytes = [&std::mem::take(&mut self.unfinished), bytes].concat();
        let mut chunks = bytes.utf8_chunks().peekable();
        while let Some(chunk) = chunks.next() {
            self.units.extend(chunk.valid().encode_utf16());
            let Err(fault) = str::from_utf8(chunk.invalid()) else { continue };
            if fault.error_len().is_none() && chunks.peek().is_none() && !has_ended {
                self.unfinished = chunk.invalid().to_vec();
            } else {
                self.units.push(char::REPLACEMENT_CHARACTER as u16);
            }
        }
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
