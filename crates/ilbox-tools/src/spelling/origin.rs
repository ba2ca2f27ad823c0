//! Finds the method in the source that a compiled method came from.

use super::csharp::{state_machine, without_file_prefix};
use super::members::split_generated;
use super::parse::Method;

/// A name that lasts from build to build: without generic arguments and the compiler's classes and numbers. A lambda
/// or a state machine counts as its method, and a local function goes by its own name.
pub(crate) fn origin(name: &str) -> String {
    let Some(method) = Method::parse(name) else {
        return name.split_once('[').map_or(name, |it| it.0).to_owned();
    };
    let classes = method.owner.classes.iter().map(|class| without_file_prefix(without_arity(class)));
    let (generated, written): (Vec<_>, Vec<_>) = classes.partition(|class| class.starts_with('<'));
    let machine = generated.last().and_then(|class| state_machine(class));
    let member = machine.as_ref().map_or(method.name, |it| &it.0);
    let member = member.strip_suffix(" (lambda)").unwrap_or(member);
    let member = match split_generated(member) {
        Some((outer, kind)) if kind.starts_with("b__") => outer,
        Some((_, kind)) if kind.starts_with("g__") => kind[3..].split('|').next().unwrap_or(kind),
        _ => member,
    };
    match (method.owner.namespace, written.join("+").as_str()) {
        (_, "") => member.to_owned(),
        ("", classes) => format!("{classes}::{member}"),
        (namespace, classes) => format!("{namespace}.{classes}::{member}"),
    }
}

fn without_arity(class: &str) -> &str {
    class.rsplit_once('`').filter(|it| it.1.parse::<usize>().is_ok()).map_or(class, |it| it.0)
}
