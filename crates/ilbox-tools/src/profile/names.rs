//! Types as people write them, whether they come from C# or from IL.

use ilbox_il::{GLOBAL_TYPE, Primitive};
use ilbox_types::{MethodId, TypeId, TypeSystem};
use rustc_hash::FxHashMap;

use crate::keywords::CSHARP_KEYWORDS;
use crate::spelling::Spelling;

/// As C# would write it, without namespaces: `int`, `object[]`, `List<Point>`.
pub(crate) fn short_name(types: &TypeSystem, ty: TypeId) -> String {
    Spelling::CSharp.type_name(&types.type_name(ty))
}

/// `Console.WriteLine`, or `new Holder` for a constructor.
pub(super) fn short_method_name(types: &TypeSystem, method: MethodId) -> String {
    let (owner, name) = (types.method(method).owner, &*types.method(method).def.name);
    match (short_name(types, owner), name) {
        (owner, ".ctor") => format!("new {owner}"),
        (owner, _) if owner == GLOBAL_TYPE => name.into(),
        _ => Spelling::CSharp.method_name(&format!("{}::{name}", types.owner_name(owner))),
    }
}

/// A type's name as it was typed. Namespaces may be left out, and so may all the generic arguments.
pub(super) struct Pattern {
    parts: Vec<String>,
    answers: FxHashMap<TypeId, bool>,
}

/// With `.` before a nested type and `[]` around generic arguments. A name that a compiler made, such as
/// `<>c` or `<Main>d__0`, starts with brackets that are its own.
fn in_one_spelling(name: &str) -> String {
    let (mut spelled, mut own_brackets) = (String::new(), 0);
    for c in name.chars().filter(|c| !c.is_whitespace()) {
        let starts_a_name = spelled.is_empty() || spelled.ends_with(['.', '[', ',', '<']);
        spelled.push(match c {
            '<' if starts_a_name => {
                own_brackets += 1;
                c
            }
            '>' if own_brackets > 0 => {
                own_brackets -= 1;
                c
            }
            '<' => '[',
            '>' => ']',
            '+' | '/' => '.',
            _ => c,
        });
    }
    spelled
}

/// Splits a name into names and punctuation, each in one spelling.
fn parts(name: &str) -> Vec<String> {
    let name = in_one_spelling(name);
    let mut parts = Vec::new();
    for piece in name.split_inclusive(['[', ']', ',']) {
        let (word, mark) = piece.split_at(piece.trim_end_matches(['[', ']', ',']).len());
        let without_arity = word.split('.').map(|name| name.split_once('`').map_or(name, |(name, _)| name));
        parts.extend([without_arity.collect::<Vec<_>>().join("."), mark.into()]);
    }
    parts.retain(|part| !part.is_empty());
    parts
}

fn is_same_name(typed: &str, actual: &str) -> bool {
    actual.strip_suffix(typed).is_some_and(|namespace| namespace.is_empty() || namespace.ends_with('.'))
        || CSHARP_KEYWORDS.contains(&(typed, actual))
        || Primitive::ALL.iter().any(|it| it.keyword() == typed && is_same_name(it.type_name(), actual))
}

impl Pattern {
    pub fn new(name: &str) -> Self {
        Self { parts: parts(name), answers: FxHashMap::default() }
    }

    /// `List` from ``System.Collections.Generic.List`1[System.Int32]``.
    pub fn bare_name(name: &str) -> &str {
        let definition = name.split('[').next().unwrap_or(name);
        let innermost = definition.rsplit(['.', '+']).next().unwrap_or(definition);
        innermost.split('`').next().unwrap_or(innermost)
    }

    /// Whether it names the type that `Type.ToString()` calls `name`.
    pub fn matches(&self, name: &str) -> bool {
        // A table's own spelling may have a shape of its own, as `int?` and `(int, string)` do.
        if parts(&Spelling::CSharp.type_name(name)) == self.parts {
            return true;
        }
        let mut actual = parts(name);
        let is_array = name.trim_end_matches([']', ',', '*']).ends_with('[');
        if self.parts.len() == 1 && name.contains('`') && !is_array {
            actual.truncate(1);
        }
        self.parts.len() == actual.len()
            && self.parts.iter().zip(&actual).all(|(typed, actual)| is_same_name(typed, actual))
    }

    pub fn matches_type(&mut self, types: &TypeSystem, ty: TypeId) -> bool {
        if let Some(&answer) = self.answers.get(&ty) {
            return answer;
        }
        let answer = self.matches(&types.type_name(ty));
        *self.answers.entry(ty).or_insert(answer)
    }
}

#[cfg(test)]
mod tests {
    use super::Pattern;

    const LIST: &str = "System.Collections.Generic.List`1[System.Int32]";

    #[test]
    fn takes_the_spellings_of_il_and_csharp() {
        for typed in [LIST, "List", "List`1", "List<int>", "Generic.List`1<int32>", "List[ Int32 ]"] {
            assert!(Pattern::new(typed).matches(LIST), "{typed}");
        }
        assert!(Pattern::new("Outer/Inner").matches("App.Outer+Inner"));
        assert!(Pattern::new("byte[]").matches("System.Byte[]"));
        assert!(Pattern::new("Map<int>.Entry[]").matches("App.Map`1+Entry[System.Int32][]"));
        assert!(Pattern::new("Program (closure)").matches("Program+<>c__DisplayClass0_0"));
        assert!(Pattern::new("<>c__DisplayClass0_0").matches("Program+<>c__DisplayClass0_0"));
    }

    #[test]
    fn tells_apart_what_differs() {
        for typed in ["", "ist", "List<long>", "List<int>[]", "Int32"] {
            assert!(!Pattern::new(typed).matches(LIST), "{typed}");
        }
        assert!(!Pattern::new("List").matches(&format!("{LIST}[]")));
        assert!(!Pattern::new("byte").matches("System.Byte[]"));
    }
}
