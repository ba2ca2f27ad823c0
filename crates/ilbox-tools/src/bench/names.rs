//! The name of a benchmark, and the two ways to choose by it: a pattern, or the name with some of its values.

use wildmatch::WildMatch;

use super::Parameter;
use crate::keywords::CSHARP_KEYWORDS;

/// A benchmark as it is chosen and spoken of. A saved result has all of it.
pub(crate) struct Name<'a> {
    /// With its namespace. A global method has none.
    pub class: Option<&'a str>,
    pub method: &'a str,
    /// The name and the value of each parameter.
    pub values: Vec<[&'a str; 2]>,
}

impl<'a> Name<'a> {
    pub fn of(class: Option<&'a str>, method: &'a str, parameters: &'a [Parameter]) -> Self {
        Self { class, method, values: parameters.iter().map(|it| [&*it.name, &*it.value]).collect() }
    }

    /// In brackets, from the one at `first` round to the one before it.
    fn values(&self, sign: &str, first: usize) -> String {
        let mut each: Vec<_> =
            self.values.iter().map(|[name, value]| format!("{name}{sign}{value}")).collect();
        each.rotate_left(first);
        if each.is_empty() { String::new() } else { format!("({})", each.join(", ")) }
    }

    fn qualified(&self, class: Option<&str>) -> String {
        class.map_or_else(|| self.method.into(), |class| format!("{class}.{}", self.method))
    }

    /// As `--method` takes it: `Lab.Sums.Add(Count = 2)`.
    pub fn full(&self) -> String {
        self.qualified(self.class) + &self.values(" = ", 0)
    }

    fn whole_names(&self) -> [String; 2] {
        [self.qualified(self.class), self.qualified(self.class.map(without_keywords).as_deref())]
    }

    fn short_names(&self) -> [String; 2] {
        [self.class.and_then(|class| class.rsplit('.').next()), None].map(|class| self.qualified(class))
    }
}

/// A class as BenchmarkDotNet writes it: `Arrays<Int32>` for `Arrays<int>`.
pub(super) fn without_keywords(class: &str) -> String {
    let is_mark = |c: char| !c.is_alphanumeric() && c != '_';
    let respelt = class.split_inclusive(is_mark).map(|piece| {
        let (word, mark) = piece.split_at(piece.trim_end_matches(is_mark).len());
        let path = CSHARP_KEYWORDS.iter().find(|(keyword, _)| *keyword == word);
        path.map_or(word, |(_, path)| path.trim_start_matches("System.")).to_owned() + mark
    });
    respelt.collect()
}

/// As in BenchmarkDotNet's `--filter`: `*` stands for any text and `?` for one character. Case and quotes do not matter.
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
        Self { glob: WildMatch::new_case_insensitive(&text.replace('"', "")), takes_short_names }
    }

    /// Whether it matches the name alone, or the name with its values: `Lab.Sums.Add(text: "a", Count: 2)`.
    /// BenchmarkDotNet has the arguments first, and here they are last, so the list may start anywhere.
    pub fn matches(&self, name: &Name<'_>) -> bool {
        let rotated = (0..name.values.len()).map(|first| name.values(": ", first));
        let endings = [String::new(), name.values(" = ", 0)].into_iter().chain(rotated);
        let short_names = name.short_names().into_iter().filter(|_| self.takes_short_names);
        let names: Vec<_> = name.whole_names().into_iter().chain(short_names).collect();
        let mut endings = endings.map(|ending| ending.replace('"', ""));
        endings.any(|ending| names.iter().any(|name| self.glob.matches(&format!("{name}{ending}"))))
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
