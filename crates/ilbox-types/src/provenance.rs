//! Three questions about where a type comes from: what its names mean, whether it is trusted, and whose it is.
//!
//! A dependency may be neither trusted nor the user's, so ask the one that you mean.

use crate::parameters::Parameter;
use crate::system::Form;
use crate::{Library, MethodId, TypeId, TypeSystem};

/// An assembly, as the place where names are looked up. It decides what they can mean and reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scope {
    /// The module being run, and then what the class library exports.
    Program,
    /// The class library's core, which defines `object`. The built-in library is nothing else.
    Library,
    /// Any other assembly, by the order in which they were opened.
    Referenced(u32),
}

impl Scope {
    /// Counts from 0 without gaps.
    pub fn index(self) -> usize {
        match self {
            Self::Program => 0,
            Self::Library => 1,
            Self::Referenced(number) => number as usize + 2,
        }
    }

    pub(crate) fn numbered(index: usize) -> Self {
        match index {
            0 => Self::Program,
            1 => Self::Library,
            _ => Self::Referenced(index as u32 - 2),
        }
    }
}

/// Whose an assembly is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It is the program, or came with source lines.
    Users,
    /// The program depends on it, and it has no lines to show.
    Dependency,
    /// It is ilbox's own class library, whose private parts the program cannot reach.
    BuiltIn,
    /// It is part of an installed .NET.
    Framework,
}

impl Standing {
    pub(crate) fn is_trusted(self) -> bool {
        matches!(self, Self::BuiltIn | Self::Framework)
    }
}

impl TypeSystem {
    /// The scope that defines the type. Arrays and pointers belong to the library.
    pub fn scope(&self, ty: TypeId) -> Scope {
        match self.form(ty) {
            Form::Defined(def, _) | Form::Parameter(Parameter { def, .. }) => self.definitions.scope(*def),
            _ => Scope::Library,
        }
    }

    /// Whose the type's assembly is.
    pub fn standing(&self, ty: TypeId) -> Standing {
        self.standing_of(self.scope(ty))
    }

    /// Whose an assembly is.
    pub fn standing_of(&self, scope: Scope) -> Standing {
        self.definitions.scopes.get(scope).standing
    }

    /// Whether the method is a dependency's or an installed .NET's, and so neither the user's nor built in.
    pub fn is_foreign(&self, method: MethodId) -> bool {
        matches!(self.standing(self.method(method).owner), Standing::Dependency | Standing::Framework)
    }

    /// The assembly that defines the type, unless that is the program.
    pub(crate) fn library_of(&self, ty: TypeId) -> Option<&dyn Library> {
        self.definitions.scopes.get(self.scope(ty)).library.as_deref()
    }

    /// The name of the assembly that defines the type.
    pub fn assembly_name(&self, ty: TypeId) -> Option<&str> {
        self.definitions.scopes.get(self.scope(ty)).name.as_deref()
    }

    /// Whether the class library is .NET's own. The program is then trusted as it is there: unsafe code runs, and
    /// nothing is private.
    pub fn is_dotnet(&self) -> bool {
        self.definitions.is_dotnet
    }

    /// Whether its definition is taken to be valid, and its code may waive constraints and call bindings.
    pub fn is_trusted(&self, ty: TypeId) -> bool {
        self.standing(ty).is_trusted()
    }

    /// Whether it is the user's own, so that messages, profiles and traces show its lines.
    pub fn is_user_type(&self, ty: TypeId) -> bool {
        self.standing(ty) == Standing::Users
    }

    /// Whether the user wrote the method. A compiler adds some with no line of their own, such as a record's
    /// `GetHashCode`.
    pub fn is_user_code(&self, method: MethodId) -> bool {
        let method = self.method(method);
        let has_no_lines = !self.has_places && self.scope(method.owner) == Scope::Program;
        self.is_user_type(method.owner) && (has_no_lines || method.def.has_place())
    }
}
