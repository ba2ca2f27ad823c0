//! A text whose lines can be had by number.

use std::sync::OnceLock;

#[derive(Debug)]
pub(crate) struct Lines {
    pub text: String,
    starts: OnceLock<Vec<usize>>,
}

impl Lines {
    pub fn decode(bytes: &[u8]) -> Self {
        Self { text: ilbox_asm::decode(bytes), starts: OnceLock::new() }
    }

    /// Counting from 1.
    pub fn get(&self, number: u32) -> Option<&str> {
        let text = &self.text;
        let starts = self.starts.get_or_init(|| {
            let ends = text.match_indices(['\n', '\r']).filter(|&(at, _)| !text[at..].starts_with("\r\n"));
            std::iter::once(0).chain(ends.map(|(at, _)| at + 1)).collect()
        });
        let start = *starts.get((number as usize).checked_sub(1)?)?;
        let end = starts.get(number as usize).map_or(text.len(), |&next| next);
        Some(text[start..end].trim_end_matches(['\n', '\r']))
    }
}
