//! Types as people write them, whether they come from C# or from IL.

use ilbox_il::{GLOBAL_TYPE, Primitive};
use ilbox_types::{MethodId, TypeId, TypeSystem};
use rustc_hash::FxHashMap;

use crate::keywords::CSHARP_KEYWORDS;

/// As C# would write it, without namespaces: `int`, `object[]`, `List<Point>`.
pub(super) fn short_name(types: &TypeSystem, ty: TypeId) -> String {
    if let Some((element, rank)) = types.element_and_rank(ty) {
        return format!("{}[{}]", short_name(types, element), ",".repeat(rank.saturating_sub(1) as usize));
    }
    if let Some((keyword, _)) = CSHARP_KEYWORDS.iter().find(|(_, path)| types.library_path(ty) == Some(path))
    {
        return (*keyword).into();
    }
    let name = types.simple_name(ty);
    let arguments: Vec<_> = types.generic_args(ty).iter().map(|&ty| short_name(types, ty)).collect();
    match name.split_once('`') {
        Some((name, _)) if !arguments.is_empty() => format!("{name}<{}>", arguments.join(", ")),
        _ => name,
    }
}

/// `Console.WriteLine`, or `new Holder` for a constructor.
pub(super) fn short_method_name(types: &TypeSystem, method: MethodId) -> String {
    let (owner, name) = (short_name(types, types.method(method).owner), &*types.method(method).def.name);
    match name {
        ".ctor" => format!("new {owner}"),
        _ if owner == GLOBAL_TYPE => name.into(),
        _ => format!("{owner}.{name}"),
    }
}

/// `List::Add` from ``System.Collections.Generic.List`1[System.Int32]::Add``.
pub(super) fn bare_method_name(name: &str) -> String {
    let Some((owner, method)) = name.split_once("::") else { return name.into() };
    let definition = owner.split('[').next().unwrap_or(owner);
    let classes = definition.rsplit('.').next().unwrap_or(definition).split('+');
    let classes: Vec<_> = classes.map(|class| class.split('`').next().unwrap_or(class)).collect();
    let method = method.split('[').next().unwrap_or(method);
    // An explicit implementation has its interface in its name, but the dot of `.ctor` is its own.
    let own = method.rsplit_once('.').filter(|(interface, _)| !interface.is_empty());
    format!("{}::{}", classes.join("+"), own.map_or(method, |(_, own)| own))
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
