//! The name of a benchmark, and the two ways to choose by it: a pattern, or the name with some of its values.

use wildmatch::WildMatch;

use super::Parameter;

/// A benchmark as it is chosen and spoken of.
#[derive(Clone, Default)]
pub(crate) struct Name<'a> {
    /// Each way to spell its class, with the namespace. A global method has none.
    pub classes: Vec<&'a str>,
    pub method: &'a str,
    /// The name and the value of each parameter, and whether that is a string.
    pub values: Vec<(&'a str, &'a str, bool)>,
}

impl<'a> Name<'a> {
    pub fn new(
        class: Option<&'a str>,
        method: &'a str,
        values: impl Iterator<Item = [&'a String; 2]>,
    ) -> Self {
        let values = values.map(|[name, value]| (&**name, &**value, false)).collect();
        Self { classes: class.into_iter().collect(), method, values }
    }

    fn values(&self, sign: &str, quote: &str) -> String {
        let quoted =
            |&(name, value, is_text)| format!("{name}{sign}{0}{value}{0}", if is_text { quote } else { "" });
        let each: Vec<_> = self.values.iter().map(quoted).collect();
        if each.is_empty() { String::new() } else { format!("({})", each.join(", ")) }
    }

    fn qualified(&self, class: Option<&str>) -> String {
        class.map_or_else(|| self.method.into(), |class| format!("{class}.{}", self.method))
    }

    /// As `--method` takes it: `Lab.Sums.Add(Count = 2)`.
    pub fn full(&self) -> String {
        self.qualified(self.classes.first().copied()) + &self.values(" = ", "")
    }

    fn whole_names(&self) -> impl Iterator<Item = String> {
        let classes = self.classes.iter().copied().map(Some);
        classes.chain(self.classes.is_empty().then_some(None)).map(|class| self.qualified(class))
    }

    fn short_names(&self) -> impl Iterator<Item = String> {
        let classes = self.classes.iter().map(|class| class.rsplit('.').next());
        classes.chain([None]).map(|class| self.qualified(class))
    }
}

/// As in BenchmarkDotNet's `--filter`: `*` stands for any text and `?` for one character, and case does not matter.
pub(crate) struct Pattern {
    glob: WildMatch,
    /// Whether the namespace, and the class too, may be left out.
    takes_short_names: bool,
}

impl Pattern {
    /// Where no whole name starts as the pattern does, BenchmarkDotNet would find nothing. Short names then count.
    pub fn new(text: &str, all: &[Name<'_>]) -> Self {
        let start =
            WildMatch::new_case_insensitive(&format!("{}*", text.split(['*', '(']).next().unwrap_or("")));
        let takes_short_names = !all.iter().flat_map(Name::whole_names).any(|name| start.matches(&name));
        Self { glob: WildMatch::new_case_insensitive(text), takes_short_names }
    }

    /// Whether it matches the name alone, or the name with its values: `Lab.Sums.Add(text: "a", Count: 2)`.
    pub fn matches(&self, name: &Name<'_>) -> bool {
        let endings = [String::new(), name.values(": ", "\""), name.values(": ", ""), name.values(" = ", "")];
        let mut names = name.whole_names().chain(name.short_names().filter(|_| self.takes_short_names));
        names.any(|name| endings.iter().any(|ending| self.glob.matches(&format!("{name}{ending}"))))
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
