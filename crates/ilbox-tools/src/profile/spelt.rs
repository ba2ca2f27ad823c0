//! The spelling of a profile's names, for tables and viewers. The records themselves keep the runtime's.

use super::Site;
use crate::program::Source;
use crate::spelling::{Names, Spelling};

pub(super) fn spelling_of(source: &Source, sites: &[Site]) -> Spelling {
    let files = sites.iter().filter_map(|site| Some(&*site.place.as_ref()?.0));
    if source.text.is_some() { Spelling::Il } else { Spelling::of_files(files) }
}

/// Gives each name one spelling throughout a report or a file.
pub(super) struct Spelt {
    spelling: Spelling,
    names: Names,
}

impl Spelt {
    /// As [`Spelling::among`].
    pub fn among<'a>(
        spelling: Spelling,
        types: impl IntoIterator<Item = &'a String>,
        methods: impl IntoIterator<Item = &'a String>,
    ) -> Self {
        let names =
            spelling.among(types.into_iter().map(String::as_str), methods.into_iter().map(String::as_str));
        Self { spelling, names }
    }

    pub fn type_name(&self, name: &str) -> String {
        self.names.type_name(name)
    }

    pub fn method_name(&self, name: &str) -> String {
        self.names.method_name(name)
    }

    /// What comes before the name of a member of `owner`: `List<int>.`
    fn qualifier(&self, owner: &str) -> String {
        self.method_name(&format!("{owner}::_")).trim_end_matches('_').to_owned()
    }

    /// A root or a field, as in `static Cache::entries`, `` `list` in Program::Main `` or `.next`.
    pub fn holder(&self, words: &str) -> String {
        if self.spelling == Spelling::Il {
            return words.to_owned();
        }
        let mut words: Vec<_> = words.split(' ').map(str::to_owned).collect();
        let is_static = words[0] == "static";
        // Any later word with `::` in it is of a thread's name.
        if let Some(word) = words.iter_mut().find(|word| word.contains("::")) {
            let member = word.trim_end_matches(',');
            // A field's name is no method's, however much it looks like an accessor.
            let spelt = match member.split_once("::").filter(|_| is_static) {
                Some((owner, field)) => self.qualifier(owner) + field,
                None => self.method_name(member),
            };
            *word = spelt + &word[member.len()..];
        }
        with_properties(&words.join(" "))
    }

    /// A chain of calls, kept short: `List<int>.Add > AddWithResize`, or `List::Add > List::AddWithResize`.
    pub fn chain(&self, calls: &[String]) -> String {
        let spell = |call: &String| match self.spelling {
            Spelling::Il => (String::new(), bare_method_name(call)),
            Spelling::CSharp => {
                let Some((owner, method)) = call.split_once("::") else {
                    return (String::new(), call.clone());
                };
                let without_arguments = method.split('[').next().unwrap_or(method);
                (self.qualifier(owner), self.method_name(&format!("{owner}::{without_arguments}")))
            }
        };
        let mut calls: Vec<_> = calls.iter().map(spell).collect();
        // An overload often only calls the next.
        calls.dedup();
        let before = [""].into_iter().chain(calls.iter().map(|(qualifier, _)| &**qualifier));
        let names = calls
            .iter()
            .zip(before)
            .map(|((own, name), before)| name.strip_prefix(before).filter(|_| own == before).unwrap_or(name));
        names.collect::<Vec<_>>().join(" > ")
    }
}

/// `List::Add` from ``System.Collections.Generic.List`1[System.Int32]::Add``.
fn bare_method_name(name: &str) -> String {
    let Some((owner, method)) = name.split_once("::") else { return name.into() };
    let definition = owner.split('[').next().unwrap_or(owner);
    let classes = definition.rsplit('.').next().unwrap_or(definition).split('+');
    let classes: Vec<_> = classes.map(|class| class.split('`').next().unwrap_or(class)).collect();
    let method = method.split('[').next().unwrap_or(method);
    // An explicit implementation has its interface in its name, but the dot of `.ctor` is its own.
    let own = method.rsplit_once('.').filter(|(interface, _)| !interface.is_empty());
    format!("{}::{}", classes.join("+"), own.map_or(method, |(_, own)| own))
}

/// `Count` in place of `<Count>k__BackingField`, of an anonymous type's `<Count>i__Field`, or of a kept parameter's `<Count>P`.
fn with_properties(text: &str) -> String {
    let text = text.replace(">i__Field", ">k__BackingField").replace(">P.", ">k__BackingField.");
    let text = text.strip_suffix(">P").map_or(text.clone(), |start| format!("{start}>k__BackingField"));
    let mut pieces: Vec<_> = text.split(">k__BackingField").map(str::to_owned).collect();
    for piece in pieces.iter_mut().rev().skip(1) {
        if let Some(bracket) = piece.rfind('<') {
            piece.remove(bracket);
        }
    }
    pieces.concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn in_both() -> [Spelt; 2] {
        [Spelling::Il, Spelling::CSharp].map(|spelling| Spelt::among(spelling, [], []))
    }

    #[test]
    fn spells_roots_and_fields() {
        for (words, in_csharp) in [
            ("static Cache::get_all of thread 3 \"a::b\"", "static Cache.get_all of thread 3 \"a::b\""),
            ("static Comparer`1::<Default>k__BackingField", "static Comparer.Default"),
            (
                "`x` in List`1[System.Int32]::get_Count, on thread 2",
                "`x` in List<int>.Count.get, on thread 2",
            ),
            ("[i].<Pair>k__BackingField.<Key>k__BackingField", "[i].Pair.Key"),
            (".<pair>P.<Name>i__Field.<key>P", ".pair.Name.key"),
            ("static Users.Pool`1[System.Int32]::Items", "static Users.Pool<int>.Items"),
            ("a GC handle", "a GC handle"),
        ] {
            assert_eq!(in_both().map(|spelt| spelt.holder(words)), [words, in_csharp]);
        }
    }

    #[test]
    fn a_chain_in_csharp_names_a_class_once() {
        let calls =
            ["Set`1[A]::Add", "Set`1[A]::Add", "Set`1[A]::Grow", "...", "Array::Resize[A]"].map(String::from);
        assert_eq!(
            in_both().map(|spelt| spelt.chain(&calls)),
            ["Set::Add > Set::Grow > ... > Array::Resize", "Set<A>.Add > Grow > ... > Array.Resize"]
        );
    }
}
