//! Says where each thread waits.

use std::fmt::Write;

use ilbox_vm::{Location, Waiter, Waiting};

use super::Source;
use crate::error::write_frames;
use crate::text::{counted, grouped};

/// The most ways of waiting that are shown, and the most `await`s.
const MOST_SHOWN: usize = 20;

impl Source {
    /// The lines that follow the error's first.
    pub(super) fn waiting(&self, Waiting { waiters, others, awaits }: Waiting) -> String {
        let mut text = String::new();
        let (mut alike, mut unshown) = (Vec::<(Waiter, u64)>::new(), 0);
        for waiter in waiters {
            let is_alike = |(it, _): &(Waiter, _)| it.reason == waiter.reason && it.trace == waiter.trace;
            match alike.iter().position(is_alike) {
                Some(place) => alike[place].1 += 1,
                None if alike.len() < MOST_SHOWN => alike.push((waiter, 0)),
                None => unshown += 1,
            }
        }
        for (Waiter { thread, reason, trace, frames_omitted }, more) in alike {
            let _ = write!(text, "\n\n{thread} {reason}");
            self.write_locations(&mut text, trace, frames_omitted);
            if more > 0 {
                let _ = write!(text, "\n   and so {}", counted_as(more, "does", "do"));
            }
        }
        if unshown > 0 {
            let _ = write!(text, "\n\n{} too", counted(unshown, "more thread waits", "more threads wait"));
        }
        let unshown = awaits.len().saturating_sub(MOST_SHOWN) as u64;
        for (location, calls) in awaits.into_iter().take(MOST_SHOWN) {
            let calls = counted(calls as u64, "async call is", "async calls are");
            let _ = write!(text, "\n\n{calls} suspended");
            self.write_locations(&mut text, vec![location], 0);
        }
        if unshown > 0 {
            let _ = write!(text, "\n\nothers are at {}", counted(unshown, "more `await`", "more `await`s"));
        }
        if others > 0 {
            let threads = counted(others as u64, "background thread runs", "background threads run");
            let _ = write!(text, "\n\n{threads} none of your code");
        }
        text
    }

    fn write_locations(&self, text: &mut String, trace: Vec<Location>, omitted: usize) {
        write_frames(
            text,
            &trace.into_iter().map(|location| self.frame(location)).collect::<Vec<_>>(),
            omitted,
        );
    }
}

fn counted_as(threads: u64, one: &str, many: &str) -> String {
    if threads == 1 {
        format!("{one} 1 more thread")
    } else {
        format!("{many} {} more threads", grouped(threads))
    }
}
