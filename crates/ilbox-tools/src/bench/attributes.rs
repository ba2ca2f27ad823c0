//! Finds BenchmarkDotNet's attributes. They are known by their simple names, so the assembly that defines them is
//! never needed.

use ilbox_il::{Attribute, TypeSig};
pub(super) use ilbox_types::{AttributeArguments as Arguments, AttributeValue as Value};

/// The attributes that C# would write as `[name]`.
pub(super) fn called<'a>(name: &'a str, all: &'a [Attribute]) -> impl Iterator<Item = &'a Attribute> {
    all.iter().filter(move |attribute| match &attribute.constructor.owner {
        Some(TypeSig::Named(ty)) => {
            let simple = ty.path.rsplit(['.', '/']).next().unwrap_or_default();
            simple.strip_suffix("Attribute").unwrap_or(simple) == name
        }
        _ => false,
    })
}
