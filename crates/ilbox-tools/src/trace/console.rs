//! What a watched program prints, in bounded room. What there is no room for is counted.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::{self, Write};

use super::records::Event;

/// The most console output that one step shows.
const MAX_OUTPUT_PER_STEP: usize = 4096;
/// As much as a page's console shows.
const TAIL_CHARACTERS: u64 = 8000;
/// A character takes up to three bytes, and the first may be half of a pair.
const MAX_TAIL_BYTES: usize = 3 * (TAIL_CHARACTERS as usize + 1);

/// Counts UTF-8 in UTF-16 code units, as .NET and a browser do.
pub(crate) fn characters(bytes: &[u8]) -> u64 {
    bytes.iter().map(|&byte| u64::from(!is_continuation(byte)) + u64::from(byte >= 0xF0)).sum()
}

fn is_continuation(byte: u8) -> bool {
    byte & 0xC0 == 0x80
}

/// The end of what has been written.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tail {
    kept: VecDeque<u8>,
    /// Of all of it.
    pub characters: u64,
}

impl Tail {
    fn add(&mut self, bytes: &[u8]) {
        self.characters += characters(bytes);
        self.kept.extend(&bytes[bytes.len().saturating_sub(MAX_TAIL_BYTES)..]);
        self.kept.drain(..self.kept.len().saturating_sub(MAX_TAIL_BYTES));
    }

    pub fn text(&self) -> String {
        let (kept, mut count) = (Vec::from(self.kept.clone()), 0);
        let start = kept.iter().rposition(|&byte| {
            count += characters(&[byte]);
            count >= TAIL_CHARACTERS
        });
        String::from_utf8_lossy(&kept[start.unwrap_or(0)..]).into_owned()
    }
}

/// Both of the console's streams. Once it is open, it keeps what was written until the step is over.
#[derive(Default)]
pub(crate) struct Screen(RefCell<Written>);

#[derive(Default)]
struct Written {
    is_open: bool,
    earlier: Tail,
    in_step: Vec<u8>,
    left_out: u64,
    end_of_step: Tail,
}

impl Screen {
    pub fn open(&self) {
        self.0.borrow_mut().is_open = true;
    }

    /// What was written before it was opened.
    pub fn take_earlier(&self) -> Tail {
        std::mem::take(&mut self.0.borrow_mut().earlier)
    }

    pub fn take(&self) -> Option<Event> {
        let written = &mut *self.0.borrow_mut();
        let (bytes, left_out) = (std::mem::take(&mut written.in_step), std::mem::take(&mut written.left_out));
        let end = std::mem::take(&mut written.end_of_step).text();
        (!bytes.is_empty()).then(|| Event::Output {
            text: String::from_utf8_lossy(&bytes).into_owned(),
            left_out,
            end,
        })
    }
}

impl Write for &Screen {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = &mut *self.0.borrow_mut();
        if written.is_open {
            let room = if written.left_out > 0 { 0 } else { MAX_OUTPUT_PER_STEP - written.in_step.len() };
            let is_between_characters = |&at: &usize| bytes.get(at).is_none_or(|&it| !is_continuation(it));
            let (kept, rest) =
                bytes.split_at((0..=room.min(bytes.len())).rfind(is_between_characters).unwrap_or(0));
            written.in_step.extend(kept);
            written.left_out += characters(rest);
            written.end_of_step.add(bytes);
        } else {
            written.earlier.add(bytes);
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_left_out_is_counted_and_splits_no_character() {
        let (screen, text) = (Screen::default(), "€".repeat(9000) + "😀");
        (&screen).write_all(text.as_bytes()).unwrap();
        screen.open();
        (&screen).write_all(text.as_bytes()).unwrap();
        (&screen).write_all(b"!").unwrap();

        let earlier = screen.take_earlier();
        assert_eq!((earlier.text(), earlier.characters), ("€".repeat(7998) + "😀", 9002));
        let end = "€".repeat(7997) + "😀!";
        assert_eq!(screen.take(), Some(Event::Output { text: "€".repeat(1365), left_out: 9003 - 1365, end }));
    }
}
