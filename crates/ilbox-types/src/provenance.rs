//! Three questions about where a type comes from: what its names mean, whether it is trusted, and whose it is.
//!
//! With one program and the built-in library, the answers always go together. Ask the one that you mean.

use crate::system::Form;
use crate::{MethodId, TypeId, TypeSystem};

/// Where names are looked up, and so what they can mean and reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scope {
    /// The module being run, and then what the class library exports.
    Program,
    /// All of the class library.
    Library,
}

impl TypeSystem {
    /// The scope that defines the type. Arrays and pointers belong to the library.
    pub fn scope(&self, ty: TypeId) -> Scope {
        match self.form(ty) {
            Form::Defined(def, _) | Form::Open(def) => self.definitions.scope(*def),
            _ => Scope::Library,
        }
    }

    /// Whether its definition is taken to be valid, and its code may waive constraints and call bindings.
    pub fn is_trusted(&self, ty: TypeId) -> bool {
        self.scope(ty) == Scope::Library
    }

    /// Whether it is the user's own, so that messages, profiles and traces show its lines.
    pub fn is_user_type(&self, ty: TypeId) -> bool {
        self.scope(ty) == Scope::Program
    }

    /// Whether the user wrote the method. A compiler adds some with no line of their own, such as a record's
    /// `GetHashCode`.
    pub fn is_user_code(&self, method: MethodId) -> bool {
        let method = self.method(method);
        self.is_user_type(method.owner) && (method.def.has_place() || !self.has_places)
    }
}
