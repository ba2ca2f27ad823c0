//! The playground's choices, as they were typed, and the options that they stand for.

use ilbox::explore::{Selection, Window};
use ilbox::{Collector, Options};
use ilbox_tools::text::{parse_size, printable};
use serde::Deserialize;

use crate::Failure;

/// A text that is empty means the command's default.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    collector: String,
    gen0_size: String,
    heap_limit: String,
    entry: String,
    pub input: String,
    /// `step`, `collection` or `method`.
    replay_from: String,
    replay_at: String,
}

impl Settings {
    pub fn options(&self) -> Result<Options, Failure> {
        let mut options = Options::default();
        let collector = |name: &str| Collector::named(name).ok_or("there is none of that name");
        options.collector = chosen("the collector", &self.collector, collector)?.unwrap_or_default();
        // The page keeps the size, greyed out, while another collector is tried.
        if options.collector == Collector::Generational {
            options.gen0_size = chosen("gen 0", &self.gen0_size, parse_size)?.unwrap_or(options.gen0_size);
        }
        options.heap_limit =
            chosen("the heap limit", &self.heap_limit, parse_size)?.unwrap_or(options.heap_limit);
        options.entry = filled(&self.entry).map(str::to_owned);
        Ok(options)
    }

    pub fn selection(&self) -> Result<Selection, Failure> {
        let number = |text: &str| {
            text.replace(',', "").parse().ok().filter(|&it| it > 0).ok_or("write a whole number from 1 up")
        };
        let window = chosen("the replay's start", &self.replay_at, |at| match &*self.replay_from {
            "collection" => number(at).map(Window::Collection),
            "method" => Ok(Window::Method(at.to_owned())),
            _ => number(at).map(|first| Window::Steps(first..=u64::MAX)),
        })?;
        let mut selection = Selection::default();
        selection.window = window.unwrap_or(selection.window);
        Ok(selection)
    }
}

fn filled(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|text| !text.is_empty())
}

fn chosen<T, Why: std::fmt::Display>(
    what: &str,
    text: &str,
    parse: impl FnOnce(&str) -> Result<T, Why>,
) -> Result<Option<T>, Failure> {
    let refusal = |why| Failure(format!("error: {what} cannot be `{}`: {why}", printable(text)));
    filled(text).map(parse).transpose().map_err(refusal)
}
