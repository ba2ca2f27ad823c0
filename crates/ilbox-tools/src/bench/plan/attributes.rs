//! Finds and reads BenchmarkDotNet's attributes. They are known by their simple names, so the assembly that defines
//! them is never needed.

use ilbox_il::{Attribute, Position, TypeSig};
pub(super) use ilbox_types::{AttributeArguments as Arguments, AttributeValue as Constant};
use ilbox_types::{Context, TypeSystem};

use crate::diagnostic::Refusal;

pub(super) fn path(attribute: &Attribute) -> &str {
    match &attribute.constructor.owner {
        Some(TypeSig::Named(ty)) => &ty.path,
        _ => "",
    }
}

/// As C# would write it between brackets.
pub(super) fn name(attribute: &Attribute) -> &str {
    let simple = path(attribute).rsplit(['.', '/']).next().unwrap_or_default();
    simple.strip_suffix("Attribute").unwrap_or(simple)
}

pub(super) fn has(wanted: &str, all: &[Attribute]) -> bool {
    all.iter().any(|attribute| name(attribute) == wanted)
}

/// An assembly, a class or a member, as what bears attributes.
#[derive(Clone)]
pub(super) struct Bearer<'a> {
    pub attributes: &'a [Attribute],
    pub name: &'a str,
    pub position: Position,
    /// In which their names are looked up.
    pub context: Context,
}

impl Bearer<'_> {
    pub fn refusal(&self, fault: &str) -> Refusal {
        Refusal::at(self.position, format!("`{}` {fault}", self.name))
    }

    pub fn malformed(&self, wanted: &str) -> Refusal {
        Refusal::at(self.position, format!("the arguments of [{wanted}] on `{}` are malformed", self.name))
    }

    /// What each attribute of this name was given.
    pub fn read(&self, types: &mut TypeSystem, wanted: &str) -> Result<Vec<Arguments>, Refusal> {
        let called = self.attributes.iter().filter(|attribute| name(attribute) == wanted);
        called
            .map(|it| Arguments::of(it, types, &self.context).ok_or_else(|| self.malformed(wanted)))
            .collect()
    }

    /// The strings that each attribute of this name lists.
    pub fn lists(&self, types: &mut TypeSystem, wanted: &str) -> Result<Vec<Vec<String>>, Refusal> {
        Ok(self.read(types, wanted)?.into_iter().map(|it| texts(&it.list())).collect())
    }
}

pub(super) fn texts(values: &[Constant]) -> Vec<String> {
    let text = |value: &Constant| if let Constant::Text(text) = value { Some(text.clone()) } else { None };
    values.iter().filter_map(text).collect()
}
