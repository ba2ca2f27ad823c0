//! Narrows the cases down: by patterns as BenchmarkDotNet's `--filter` does, and by the values after a method's name.

use wildmatch::WildMatch;

use super::select::Target;
use crate::bench::Parameter;
use crate::bench::case::{Assignment, Recipient};

/// `*` stands for any text and `?` for one character. Case does not matter.
pub(super) struct Pattern {
    glob: WildMatch,
    /// Whether it is held to a method's own name, and not to the whole one.
    is_of_methods: bool,
}

impl Pattern {
    /// BenchmarkDotNet would find nothing for `Sum*`, unless a namespace starts so. Here it then means the methods.
    pub fn new(text: &str, targets: &[Target]) -> Self {
        let mut pattern = Self { glob: WildMatch::new_case_insensitive(text), is_of_methods: false };
        let start =
            WildMatch::new_case_insensitive(&format!("{}*", text.split(['*', '(']).next().unwrap_or("")));
        pattern.is_of_methods =
            !targets.iter().any(|it| pattern.names(it).iter().any(|name| start.matches(name)));
        pattern
    }

    fn names(&self, target: &Target) -> Vec<String> {
        let classes = [&target.class.name, &target.class.reflected_name].into_iter().flatten();
        let mut names: Vec<_> = classes.map(|class| format!("{class}.{}", target.name())).collect();
        if self.is_of_methods {
            let class = target.class.name.iter().filter_map(|class| class.rsplit('.').next());
            names = class.map(|class| format!("{class}.{}", target.name())).collect();
        }
        names.extend((self.is_of_methods || names.is_empty()).then(|| target.name().to_owned()));
        names
    }

    /// Whether it matches the name alone, or the name with the values: `Lab.Sums.Add(text: "a", Count: 2)`.
    pub fn matches(&self, target: &Target, assignments: &[Assignment]) -> bool {
        let mut ordered: Vec<_> = assignments.iter().collect();
        ordered.sort_by_key(|it| !matches!(it.recipient, Recipient::Argument(_)));
        let values = |quote: &str| {
            let each =
                ordered.iter().map(|Assignment { parameter: Parameter { name, value }, is_text, .. }| {
                    format!("{name}: {0}{value}{0}", if *is_text { quote } else { "" })
                });
            if ordered.is_empty() {
                String::new()
            } else {
                format!("({})", each.collect::<Vec<_>>().join(", "))
            }
        };
        let endings = [String::new(), values("\""), values("")];
        let names = self.names(target);
        names.iter().any(|name| endings.iter().any(|ending| self.glob.matches(&format!("{name}{ending}"))))
    }
}

/// Splits `Sum(Count: 2)` into the name and what is in the brackets.
pub(super) fn name_and_values(typed: &str) -> (&str, &str) {
    let split = typed.trim().strip_suffix(')').and_then(|typed| {
        // A generic class may have a tuple in its name.
        let method = typed.split(':').next()?.rfind('>').unwrap_or(0);
        Some(typed.split_at(method + typed[method..].find('(')?))
    });
    split.map_or((typed, ""), |(name, values)| (name.trim_end(), &values[1..]))
}

/// Whether the parameters have the values that were typed, as `Count: 2, Text: a` or with `=`. Some may be left out.
pub(super) fn has_values(parameters: &[Parameter], typed: &str) -> bool {
    let mut rest = typed.trim_start();
    while !rest.is_empty() {
        let after = |Parameter { name, value }: &Parameter| {
            let typed = rest.strip_prefix(&**name)?.trim_start().strip_prefix([':', '='])?.trim_start();
            let after =
                typed.strip_prefix(&format!("\"{value}\"")).or(typed.strip_prefix(&**value))?.trim_start();
            after.strip_prefix(',').or(after.is_empty().then_some(after))
        };
        let Some(after) = parameters.iter().find_map(after) else { return false };
        rest = after.trim_start();
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_may_be_followed_by_some_of_its_values() {
        let parameters = [("Count", "10"), ("Text", "a, (b)")];
        let parameters = parameters.map(|(name, value)| Parameter { name: name.into(), value: value.into() });
        for (typed, name, matches) in [
            ("Sum", "Sum", true),
            ("Sums::Sum()", "Sums::Sum", true),
            ("Sum(Count: 10)", "Sum", true),
            ("Sum (Text = \"a, (b)\",Count=10)", "Sum", true),
            ("Pairs<(int, int)>.Sum(Text: a, (b))", "Pairs<(int, int)>.Sum", true),
            ("Sum(Count: 1)", "Sum", false),
            ("Sum(Count: 100)", "Sum", false),
            ("Sum(Size: 10)", "Sum", false),
        ] {
            let (own, values) = name_and_values(typed);
            assert_eq!((own, has_values(&parameters, values)), (name, matches), "{typed}");
        }
    }
}
