//! What C# calls a method, given the name that its compiler wrote.

use super::parse::{outside_angles, split_at_last_dot};

/// How many of the compiler's names may lie one inside another.
const MAX_DEPTH: usize = 8;

const ACCESSORS: [&str; 4] = ["get", "set", "add", "remove"];

const OPERATORS: [(&str, &str); 26] = [
    ("Addition", "+"),
    ("BitwiseAnd", "&"),
    ("BitwiseOr", "|"),
    ("Decrement", "--"),
    ("Division", "/"),
    ("Equality", "=="),
    ("ExclusiveOr", "^"),
    ("False", "false"),
    ("GreaterThan", ">"),
    ("GreaterThanOrEqual", ">="),
    ("Increment", "++"),
    ("Inequality", "!="),
    ("LeftShift", "<<"),
    ("LessThan", "<"),
    ("LessThanOrEqual", "<="),
    ("LogicalNot", "!"),
    ("Modulus", "%"),
    ("Multiplication", "*"),
    ("Multiply", "*"),
    ("OnesComplement", "~"),
    ("RightShift", ">>"),
    ("Subtraction", "-"),
    ("True", "true"),
    ("UnaryNegation", "-"),
    ("UnaryPlus", "+"),
    ("UnsignedRightShift", ">>>"),
];

/// A method, or a lambda or a local function within one.
#[derive(Default)]
pub(super) struct Member<'a> {
    /// The method that was written, or the one that holds the lambda or the local function.
    pub name: String,
    /// `.Local`, for a local function.
    pub inner: String,
    pub is_lambda: bool,
    /// What the compiler tells it from its fellows by.
    pub number: &'a str,
}

/// `Main` and `b__0_1` from `<Main>b__0_1`.
pub(super) fn split_generated(name: &str) -> Option<(&str, &str)> {
    let (close, _) = outside_angles(name).next().filter(|_| name.starts_with('<'))?;
    Some((&name[1..close], &name[close + 1..]))
}

impl<'a> Member<'a> {
    /// `class` is what a constructor is called.
    pub fn of(name: &'a str, class: &str) -> Self {
        Self::within(name, class, 0)
    }

    fn within(name: &'a str, class: &str, depth: usize) -> Self {
        // This is how `written_name` gives an async lambda.
        if let Some(outer) = name.strip_suffix(" (lambda)").filter(|_| depth < MAX_DEPTH) {
            return Self { is_lambda: true, ..Self::within(outer, class, depth + 1) };
        }
        let plain = |name| Self { name, ..Self::default() };
        let Some((outer, kind)) = split_generated(name).filter(|_| depth < MAX_DEPTH) else {
            return plain(declared(name, class));
        };
        let outer_member = || Self::within(outer, class, depth + 1);
        if let Some(number) = kind.strip_prefix("b__") {
            Self { is_lambda: true, number, ..outer_member() }
        } else if let Some((local, number)) = kind.strip_prefix("g__").and_then(|it| it.split_once('|')) {
            Self { inner: format!(".{local}"), number, ..outer_member() }
        } else if matches!((outer, kind), ("Main", "$" | "") | ("Clone", "$")) {
            plain(outer.to_owned())
        } else {
            plain(name.to_owned())
        }
    }
}

/// A member that stands in the source.
fn declared(name: &str, class: &str) -> String {
    match (name, split_at_last_dot(name)) {
        (".ctor", _) => class.to_owned(),
        (".cctor", _) => format!("{class} (static)"),
        ("Finalize", _) => format!("~{class}"),
        (_, ("", _)) => special(name).unwrap_or_else(|| name.to_owned()),
        (_, (interface, member)) => {
            format!("{}.{}", without_namespaces(interface), special(member).as_deref().unwrap_or(member))
        }
    }
}

/// An accessor or an operator.
fn special(name: &str) -> Option<String> {
    match name.split_once('_').filter(|(_, rest)| !rest.is_empty())? {
        (accessor @ ("get" | "set"), "Item" | "Chars") => Some(format!("this[].{accessor}")),
        (accessor, member) if ACCESSORS.contains(&accessor) => Some(format!("{member}.{accessor}")),
        ("op", "Implicit") => Some("implicit operator".into()),
        ("op", "Explicit") => Some("explicit operator".into()),
        ("op", "CheckedExplicit") => Some("explicit operator checked".into()),
        ("op", operator) => {
            let (checked, operator) =
                operator.strip_prefix("Checked").map_or(("", operator), |it| ("checked ", it));
            let (operator, assigns) =
                operator.strip_suffix("Assignment").map_or((operator, false), |it| (it, true));
            let sign = OPERATORS.iter().find(|it| it.0 == operator)?.1;
            let equals = if assigns && !matches!(sign, "++" | "--") { "=" } else { "" };
            Some(format!("operator {checked}{sign}{equals}"))
        }
        _ => None,
    }
}

/// The interface of an explicit implementation, which the compiler writes as C# with whole names.
fn without_namespaces(interface: &str) -> String {
    let mut short = String::new();
    for part in interface.split_inclusive(['<', '>', ',', '[', '(', ')', '?']) {
        let (name, mark) = part.split_at(part.trim_end_matches(['<', '>', ',', '[', '(', ')', '?']).len());
        short.push_str(super::csharp::keyword(name).or(name.rsplit(['.', ':']).next()).unwrap_or(name));
        short.push_str(if mark == "," { ", " } else { mark });
    }
    short.replace(", ]", ",]")
}
