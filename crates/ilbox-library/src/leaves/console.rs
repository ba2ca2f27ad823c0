//! The console's leaves.

use super::{Outcome, flag, give, index, numbers::number, scratch::push};
use crate::{Host, Stream};

/// A surrogate pair may be split between two writes, so a first half waits for the next one.
fn write(stream: Stream, mut text: Vec<u16>, newline: bool, host: &mut dyn Host) -> Outcome {
    let held = &mut host.state().held_surrogates[stream as usize];
    text.splice(..0, held.take());
    text.extend(newline.then_some(u16::from(b'\n')));
    *held = text.pop_if(|unit| (0xD800..0xDC00).contains(unit));
    host.write(stream, &String::from_utf16_lossy(&text))
}

pub(super) fn print(host: &mut dyn Host) -> Outcome {
    write(Stream::Out, host.string(0).unwrap_or_default().to_vec(), flag(host, 1), host)
}

pub(super) fn print_char(host: &mut dyn Host) -> Outcome {
    write(Stream::Out, vec![host.int(0) as u16], flag(host, 1), host)
}

pub(super) fn print_number(host: &mut dyn Host) -> Outcome {
    write(Stream::Out, number(host).format(&[])?, flag(host, 2), host)
}

pub(super) fn print_scratch(host: &mut dyn Host) -> Outcome {
    let mark = index(host, 0)?;
    let scratch = &mut host.state().scratch;
    let text = scratch.drain(mark.min(scratch.len())..).collect();
    write(if flag(host, 2) { Stream::Error } else { Stream::Out }, text, flag(host, 1), host)
}

pub(super) fn append_line(host: &mut dyn Host) -> Outcome {
    let Some(line) = host.read_line() else { return give(false, host) };
    push(&mut host.state().scratch, &line.encode_utf16().collect::<Vec<_>>())?;
    give(true, host)
}
