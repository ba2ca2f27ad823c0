//! Writes a parsed name as C#. What C# has no name for gets a word in brackets: `Parser (closure)`.

use rustc_hash::FxHashSet;

use super::members::{Member, split_generated};
use super::parse::{Method, Type};
use crate::keywords::CSHARP_KEYWORDS;

/// A longer tuple keeps the rest in an eighth argument.
const TUPLE_ITEMS: usize = 7;

pub(super) struct Writer<'a> {
    pub qualified: &'a FxHashSet<String>,
    pub keeps_numbers: bool,
}

/// A class, with the generic arguments that are its own.
struct Class<'a> {
    name: &'a str,
    arguments: &'a [Type<'a>],
}

pub(super) fn keyword(full_name: &str) -> Option<&'static str> {
    let mut keywords = CSHARP_KEYWORDS.into_iter().chain([("void", "System.Void")]);
    keywords.find(|it| it.1 == full_name).map(|it| it.0)
}

/// Shares out the arguments by the classes' arities. A name that has no arguments at all is still a name.
fn classes_of<'a>(ty: &'a Type<'a>) -> Option<Vec<Class<'a>>> {
    let (mut classes, mut rest) = (Vec::new(), &ty.arguments[..]);
    for (index, &class) in ty.classes.iter().enumerate() {
        let with_arity = class.rsplit_once('`').and_then(|(name, arity)| Some((name, arity.parse().ok()?)));
        let (name, arity) = with_arity.unwrap_or((class, 0));
        // IL text need not write an arity.
        let takes_all = ty.arguments.is_empty() || index + 1 == ty.classes.len() && with_arity.is_none();
        let arguments;
        (arguments, rest) = rest.split_at_checked(if takes_all { rest.len() } else { arity })?;
        classes.push(Class { name: without_file_prefix(name), arguments });
    }
    rest.is_empty().then_some(classes)
}

/// `Cache` from the name of a `file class`, `<app>F0123ABCD__Cache`.
pub(super) fn without_file_prefix(name: &str) -> &str {
    let parts = split_generated(name).and_then(|(_, kind)| kind.strip_prefix('F')?.split_once("__"));
    parts.filter(|(hash, _)| hash.chars().all(|c| c.is_ascii_hexdigit())).map_or(name, |it| it.1)
}

fn is_closure(class: &Class) -> bool {
    class.name == "<>c" || class.name.starts_with("<>c__")
}

/// The method that a state machine was made of, and the machine's number.
pub(super) fn state_machine(class: &str) -> Option<(String, &str)> {
    let (method, kind) = split_generated(class)?;
    let number = kind.strip_prefix("d__").or((kind == "d").then_some(""))?;
    Some((method.replace('-', "."), number))
}

impl Writer<'_> {
    pub fn type_name(&self, ty: &Type) -> Option<String> {
        let mut name = self.element(ty)?;
        // C# writes the outermost array's brackets first.
        for run in ty.suffixes.chunk_by(|a, b| a.starts_with('[') && b.starts_with('[')) {
            match run {
                ["&"] => name.insert_str(0, "ref "),
                _ => name.extend(run.iter().rev().copied()),
            }
        }
        Some(name)
    }

    /// A method's class comes with its namespace only where that tells it from another.
    pub fn method_name(&self, method: &Method) -> Option<String> {
        let (name, namespace) = (self.method_in_class(method)?, method.owner.namespace);
        let is_qualified = method.owner.classes.first().is_some_and(|&class| self.qualified.contains(class));
        Some(if namespace.is_empty() || is_qualified { name } else { format!("{namespace}.{name}") })
    }

    fn method_in_class(&self, method: &Method) -> Option<String> {
        let classes = classes_of(&method.owner)?;
        let (written, generated) = split_off_generated(&classes);
        let class = written.last().map_or("", |it| it.name);
        let member = Member::of(method.name, class);
        let is_users_code = member.is_lambda || !member.inner.is_empty();
        if written.is_empty() || !generated.is_empty() && !is_users_code {
            let whole = self.type_name(&method.owner)?;
            let member = Member::of(method.name, "new");
            return Some(format!("{whole}.{}", self.member(&member, &method.arguments)?));
        }
        // A closure of a generic method has that method's arguments.
        let arguments = generated.iter().flat_map(|it| it.arguments).chain(&method.arguments);
        let owner = match method.owner.classes[..] {
            // Only these are surely `System`'s, as a method's class mostly comes without its namespace.
            ["String"] => "string".into(),
            ["Object"] => "object".into(),
            _ if generated.is_empty() => self.type_name(&method.owner)?,
            _ => self.path(&method.owner, written)?,
        };
        Some(format!("{owner}.{}", self.member(&member, arguments)?))
    }

    fn member<'t>(
        &self,
        member: &Member,
        arguments: impl IntoIterator<Item = &'t Type<'t>>,
    ) -> Option<String> {
        let label = match member {
            Member { is_lambda: true, .. } => self.label("lambda", member.number),
            Member { number, .. } if self.keeps_numbers && !number.is_empty() => self.label("local", number),
            _ => String::new(),
        };
        Some(format!("{}{}{}{label}", member.name, member.inner, self.arguments(arguments)?))
    }

    fn label(&self, what: &str, number: &str) -> String {
        if self.keeps_numbers && !number.is_empty() {
            format!(" ({what} {number})")
        } else {
            format!(" ({what})")
        }
    }

    /// A type without its suffixes.
    fn element(&self, ty: &Type) -> Option<String> {
        if let Some(short) = self.shorthand(ty) {
            return short;
        }
        let classes = classes_of(ty)?;
        let (written, generated) = split_off_generated(&classes);
        let Some(last) = generated.last() else { return self.path(ty, written) };
        let arguments = generated.iter().flat_map(|it| it.arguments);
        if let Some(number) = last.name.strip_prefix("<>f__AnonymousType") {
            let number = if self.keeps_numbers { number } else { "" };
            return Some(format!("anonymous{number} {{ {} }}", self.list(arguments)?));
        }
        let (Some(class), owner) = (written.last(), self.path(ty, written)?) else {
            // The lists behind collection expressions.
            return match last.name.strip_prefix("<>z__") {
                Some(list) => Some(format!("{list}{}", self.arguments(last.arguments)?)),
                None => self.path(ty, &classes),
            };
        };
        if let Some((method, number)) = state_machine(last.name) {
            let member = self.member(&Member::of(&method, class.name), arguments)?;
            Some(format!("{owner}.{member}{}", self.label("state machine", number)))
        } else if let Some(number) = last.name.strip_prefix("<>c__DisplayClass") {
            let what = format!("closure{}", self.arguments(arguments)?);
            Some(owner + &self.label(&what, number))
        } else if is_closure(last) {
            let what = format!("lambdas{}", self.arguments(arguments)?);
            Some(owner + &self.label(&what, last.name.strip_prefix("<>c__").unwrap_or("")))
        } else {
            self.path(ty, &classes)
        }
    }

    /// `int`, `int?` or `(int, string)`, if the type has such a form.
    fn shorthand(&self, ty: &Type) -> Option<Option<String>> {
        match (ty.namespace, &ty.classes[..], &ty.arguments[..]) {
            ("System", [class], []) => keyword(&format!("System.{class}")).map(|it| Some(it.to_owned())),
            ("System", ["Nullable`1"], [value]) => Some(self.type_name(value).map(|it| it + "?")),
            _ => {
                let items = tuple_items(ty).filter(|items| items.len() > 1)?;
                Some(self.list(items).map(|items| format!("({items})")))
            }
        }
    }

    fn path(&self, ty: &Type, classes: &[Class]) -> Option<String> {
        let is_qualified = ty.classes.first().is_some_and(|&class| self.qualified.contains(class));
        let namespace = (is_qualified && !ty.namespace.is_empty()).then(|| Some(ty.namespace.to_owned()));
        let classes = classes.iter().map(|it| Some(format!("{}{}", it.name, self.arguments(it.arguments)?)));
        Some(namespace.into_iter().chain(classes).collect::<Option<Vec<_>>>()?.join("."))
    }

    fn arguments<'t>(&self, types: impl IntoIterator<Item = &'t Type<'t>>) -> Option<String> {
        self.list(types).map(|list| if list.is_empty() { list } else { format!("<{list}>") })
    }

    fn list<'t>(&self, types: impl IntoIterator<Item = &'t Type<'t>>) -> Option<String> {
        Some(types.into_iter().map(|ty| self.type_name(ty)).collect::<Option<Vec<_>>>()?.join(", "))
    }
}

/// The classes that stand in the source, and those that the compiler put inside them.
fn split_off_generated<'a>(classes: &'a [Class<'a>]) -> (&'a [Class<'a>], &'a [Class<'a>]) {
    classes.split_at(classes.iter().take_while(|class| !class.name.starts_with('<')).count())
}

fn tuple_items<'a>(ty: &'a Type<'a>) -> Option<Vec<&'a Type<'a>>> {
    let ("System", [class]) = (ty.namespace, &ty.classes[..]) else { return None };
    class.strip_prefix("ValueTuple`").filter(|arity| arity.parse() == Ok(ty.arguments.len()))?;
    let mut items: Vec<_> = ty.arguments.iter().collect();
    if items.len() > TUPLE_ITEMS {
        let rest = items.pop().filter(|rest| rest.suffixes.is_empty())?;
        items.extend(tuple_items(rest)?);
    }
    Some(items)
}
