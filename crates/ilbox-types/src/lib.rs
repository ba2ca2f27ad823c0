//! Turns the names in a module into types, methods and fields, and says where their bytes go.
//!
//! A [`TypeSystem`] hands out a small id for each closed type, method and field. It works lazily and
//! remembers its answers, so a mistake surfaces only where the program reaches it, and a library type
//! is parsed only when something inside it is needed.
//!
//! Invariant: a type has a layout or a shape only once [`TypeSystem::load`] has accepted it. The
//! interpreter runs unchecked on those answers, so the program's definitions are validated in full.
//! The class library's are trusted.

mod array_methods;
mod assignability;
mod attributes;
mod blocks;
mod constraints;
mod definitions;
mod dispatch;
mod dynamic;
mod error;
mod fields;
mod help;
mod hierarchy;
mod ids;
mod kinds;
mod layout;
mod library;
mod limits;
mod load;
mod lookup;
mod mentions;
mod methods;
mod names;
mod parameters;
mod provenance;
mod reflection_name;
mod resolve;
mod scopes;
mod state_machines;
mod system;
mod terms;
mod variance;

pub use array_methods::ArrayAccess;
pub use attributes::{AttributeArguments, AttributeValue};
pub use definitions::is_framework_name;
pub use dynamic::{DynamicMethod, Members};
pub use error::{LoadError, LoadErrorKind};
pub use fields::Field;
pub use ids::{FieldId, MethodId, TypeId};
pub use kinds::{Storage, TypeKind};
pub use layout::{InstanceLayout, LayoutRule, ValueLayout};
pub use library::{Inline, Library, References, TypeQuestion};
pub use limits::*;
pub use methods::{Method, Signature};
pub use names::innermost_name;
pub use parameters::GenericParameter;
pub use provenance::{Scope, Standing};
pub use reflection_name::type_from_reflection_name;
pub use resolve::Context;
pub use scopes::LoadContext;
pub use system::TypeSystem;
