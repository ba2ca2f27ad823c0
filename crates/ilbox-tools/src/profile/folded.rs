//! Call stacks in the folded format that flame-graph tools read.

use super::Profile;
use crate::text::printable;

impl Profile {
    /// A line for each of [`Profile::stacks`]: its methods and then its type, with `;` between, and its bytes.
    pub fn folded(&self) -> String {
        let mut text = String::new();
        for stack in &self.stacks {
            // The format has no escapes, and a reader takes what follows a space for a count.
            let frames = stack.methods.iter().chain([&stack.type_name]);
            let frames: Vec<_> = frames
                .map(|name| printable(name).replace(|c: char| c == ';' || c.is_whitespace(), "_"))
                .collect();
            text.push_str(&format!("{} {}\n", frames.join(";"), stack.amount.bytes));
        }
        text
    }
}
