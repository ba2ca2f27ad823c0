//! What a program writes, on its way to the page.
//!
//! The start is sent as it is written, since Stop drops whatever the instance still holds. A page cannot take endless
//! output, so after that only the end is kept, and the gap is told of.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::{self, Write};

use ilbox_tools::text::bytes;

use crate::Reply;
use crate::protocol::Stream;

const FIRST_BYTES: usize = 128 << 10;
const LAST_BYTES: usize = 16 << 10;

pub(crate) struct Console<'a> {
    send: &'a dyn Fn(Reply),
    sent: usize,
    /// Each byte since the start was full, with its stream.
    last: VecDeque<(Stream, u8)>,
    left_out: u64,
}

impl<'a> Console<'a> {
    pub fn new(send: &'a dyn Fn(Reply)) -> Self {
        Self { send, sent: 0, last: VecDeque::new(), left_out: 0 }
    }

    fn write(&mut self, stream: Stream, written: &[u8]) {
        let text = String::from_utf8_lossy(written);
        let room = if self.last.is_empty() { FIRST_BYTES - self.sent } else { 0 };
        let (first, rest) = text.split_at(text.floor_char_boundary(room));
        self.sent += first.len();
        self.emit(stream, first.to_owned());
        if self.last.is_empty() && !rest.is_empty() {
            self.emit(Stream::Gap, "There is more output. Its end is shown when the program ends.".into());
        }
        for byte in rest.bytes() {
            if self.last.len() == LAST_BYTES {
                self.last.pop_front();
                self.left_out += 1;
            }
            self.last.push_back((stream, byte));
        }
    }

    pub fn finish(mut self) {
        let is_continuation = |&mut (_, byte): &mut (Stream, u8)| byte & 0xC0 == 0x80;
        while self.last.pop_front_if(is_continuation).is_some() {
            self.left_out += 1;
        }
        let last = Vec::from(std::mem::take(&mut self.last));
        if !last.is_empty() {
            // It takes the place of the earlier words, so it is sent even if it is empty.
            let text = (self.left_out > 0).then(|| format!("Left out: {} of output.", bytes(self.left_out)));
            (self.send)(Reply::Output { text: text.unwrap_or_default(), stream: Stream::Gap });
        }
        for part in last.chunk_by(|a, b| a.0 == b.0) {
            let text: Vec<_> = part.iter().map(|&(_, byte)| byte).collect();
            self.emit(part[0].0, String::from_utf8_lossy(&text).into_owned());
        }
    }

    fn emit(&self, stream: Stream, text: String) {
        if !text.is_empty() {
            (self.send)(Reply::Output { text, stream });
        }
    }
}

/// One of the two streams that share a console.
pub(crate) struct Writer<'c, 'a>(pub &'c RefCell<Console<'a>>, pub Stream);

impl Write for Writer<'_, '_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(self.1, bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What the page would show, with each gap in brackets.
    fn shown(writes: &[(Stream, &str)]) -> String {
        let shown = RefCell::new(String::new());
        let send = |reply| match reply {
            Reply::Output { text, stream: Stream::Out } => shown.borrow_mut().push_str(&text),
            Reply::Output { text, stream: Stream::Error } => {
                shown.borrow_mut().push_str(&text.to_uppercase())
            }
            Reply::Output { text, .. } => shown.borrow_mut().push_str(&format!("[{text}]")),
            other => panic!("{other:?}"),
        };
        let mut console = Console::new(&send);
        writes.iter().for_each(|(stream, text)| console.write(*stream, text.as_bytes()));
        console.finish();
        shown.into_inner()
    }

    const MORE: &str = "[There is more output. Its end is shown when the program ends.]";

    #[test]
    fn output_that_fits_has_no_gap() {
        let first = "a".repeat(FIRST_BYTES - 1);
        assert_eq!(shown(&[(Stream::Out, &first), (Stream::Error, "b")]), first + "B");
    }

    #[test]
    fn the_end_keeps_its_order_and_its_streams() {
        let first = "a".repeat(FIRST_BYTES - 1);
        let writes = [(Stream::Out, &*first), (Stream::Out, "é"), (Stream::Error, "b"), (Stream::Out, "c")];
        assert_eq!(shown(&writes), format!("{first}{MORE}[]éBc"));
    }

    #[test]
    fn every_byte_is_shown_or_counted_and_no_character_is_cut() {
        let (first, last) = (FIRST_BYTES / 3, LAST_BYTES / 3);
        let shown = shown(&[(Stream::Out, &"€".repeat(first + 1000 + last))]);
        let gap = "[Left out: 3,000 bytes of output.]";
        assert_eq!(shown, format!("{}{MORE}{gap}{}", "€".repeat(first), "€".repeat(last)));
    }
}
