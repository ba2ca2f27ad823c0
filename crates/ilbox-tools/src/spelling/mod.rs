//! Spells the names of types and methods as the program's own language does.
//!
//! Records and JSON hold a type as `Type.ToString()` gives it, and a method as `Class::Name[Arguments]`. Only a
//! table respells them, and from the text alone, so a saved file reads as a live run does. A name that cannot be
//! parsed comes back as it is.

mod csharp;
mod members;
mod origin;
mod parse;
#[cfg(test)]
mod tests;

use rustc_hash::{FxHashMap, FxHashSet};

use csharp::Writer;
pub(crate) use origin::origin;
use parse::{Method, Type};

/// The language in which a table writes names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Spelling {
    /// As the records have them: ``Dictionary`2[Key,System.Int32]::set_Item``.
    #[default]
    Il,
    /// As in C#, without namespaces: `Dictionary<Key, int>.this[].set`.
    CSharp,
}

impl Spelling {
    /// The spelling of a program whose lines are in these files. One without any is taken for C#, as nearly all are.
    pub fn of_files<'a>(files: impl IntoIterator<Item = &'a str>) -> Self {
        let is_csharp = |file: &str| file.rsplit_once('.').is_some_and(|it| it.1.eq_ignore_ascii_case("cs"));
        let mut files = files.into_iter().peekable();
        if files.peek().is_none() || files.any(is_csharp) { Self::CSharp } else { Self::Il }
    }

    /// A type on its own. For those of a table, see [`Self::among`].
    pub fn type_name(self, name: &str) -> String {
        self.among([], []).type_name(name)
    }

    /// A method on its own. For those of a table, see [`Self::among`].
    pub fn method_name(self, name: &str) -> String {
        self.among([], []).method_name(name)
    }

    /// Spells the names of one table, keeping what tells them apart: the namespaces of two classes of one name, and
    /// the compiler's numbers of two closures of one class or two lambdas of one method.
    pub fn among<'a>(
        self,
        types: impl IntoIterator<Item = &'a str>,
        methods: impl IntoIterator<Item = &'a str>,
    ) -> Names {
        let mut names = Names { spelling: self, ..Names::default() };
        if self == Self::CSharp {
            let (types, methods) = (FxHashSet::from_iter(types), FxHashSet::from_iter(methods));
            names.qualified = classes_of_two_namespaces(&types, &methods);
            let mut numbered = spelt_alike(&types, |name| names.type_name(name));
            numbered.extend(spelt_alike(&methods, |name| names.method_name(name)));
            names.numbered = numbered;
        }
        names
    }
}

/// A spelling for the names of one table.
#[derive(Clone, Debug, Default)]
pub struct Names {
    spelling: Spelling,
    /// The outermost classes that keep their namespaces.
    qualified: FxHashSet<String>,
    /// The whole names that keep the compiler's numbers.
    numbered: FxHashSet<String>,
}

impl Names {
    /// Spells a type as `Type.ToString()` gives it.
    pub fn type_name(&self, name: &str) -> String {
        let spelt = self.writer(name).and_then(|writer| writer.type_name(&Type::parse(name)?));
        spelt.filter(|it| !it.is_empty()).unwrap_or_else(|| name.to_owned())
    }

    /// Spells a method that is written as `Class::Name[Arguments]`.
    pub fn method_name(&self, name: &str) -> String {
        let spelt = self.writer(name).and_then(|writer| writer.method_name(&Method::parse(name)?));
        spelt.filter(|it| !it.is_empty()).unwrap_or_else(|| name.to_owned())
    }

    fn writer(&self, name: &str) -> Option<Writer<'_>> {
        (self.spelling == Spelling::CSharp)
            .then(|| Writer { qualified: &self.qualified, keeps_numbers: self.numbered.contains(name) })
    }
}

fn classes_of_two_namespaces(types: &FxHashSet<&str>, methods: &FxHashSet<&str>) -> FxHashSet<String> {
    let mut unseen: Vec<_> = types.iter().filter_map(|name| Type::parse(name)).collect();
    for method in methods.iter().filter_map(|name| Method::parse(name)) {
        unseen.extend(method.owner.arguments.into_iter().chain(method.arguments));
    }
    let (mut namespaces, mut shared) = (FxHashMap::default(), FxHashSet::default());
    while let Some(ty) = unseen.pop() {
        if let Some(&class) = ty.classes.first()
            && *namespaces.entry(class).or_insert(ty.namespace) != ty.namespace
        {
            shared.insert(class.to_owned());
        }
        unseen.extend(ty.arguments);
    }
    shared
}

fn spelt_alike(names: &FxHashSet<&str>, spell: impl Fn(&str) -> String) -> FxHashSet<String> {
    let mut by_spelling = FxHashMap::<_, Vec<_>>::default();
    names.iter().for_each(|&name| by_spelling.entry(spell(name)).or_default().push(name));
    by_spelling.into_values().filter(|alike| alike.len() > 1).flatten().map(str::to_owned).collect()
}
