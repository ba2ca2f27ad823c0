//! What the HTML pages share. Each needs nothing else: its markup, styles and scripts are files that are joined as they
//! are. All that comes from the program is in one piece of JSON, which the scripts put into the document only as text.

use serde::Serialize;

/// It has the content security policy, which forbids loading anything.
const HEAD: &str = include_str!("head.html");
const COLOURS: &str = include_str!("colours.css");
const DOM: &str = include_str!("dom.js");

pub(crate) struct Template {
    /// All that follows the head, with a comment in place of each of `scripts` and `data`.
    pub markup: &'static str,
    pub styles: &'static str,
    /// They share one scope with `dom.js`, and only the last runs anything.
    pub scripts: &'static [&'static str],
}

impl Template {
    /// `data` is [`embeddable`].
    pub fn filled(&self, data: &str) -> String {
        let head = HEAD.replacen("/* styles */", &[COLOURS, self.styles].concat(), 1);
        let shell =
            head + &self.markup.replacen("/* scripts */", &(DOM.to_owned() + &self.scripts.concat()), 1);
        // The data goes in last, so that nothing in it is taken for a placeholder.
        shell.replacen("/* data */", data, 1)
    }
}

/// JSON that cannot end the `script` element that holds it, nor open a comment there.
pub(crate) fn embeddable(value: &impl Serialize) -> String {
    let json = serde_json::to_string(value).expect("plain records always serialize");
    crate::text::printable_json(json).replace('<', "\\u003c")
}
