//! The class library as the type system sees it, and the parts of it that ilbox names.

use std::sync::Arc;

use ilbox_il::{KnownField, KnownMethod, KnownType, TypeDef};

use crate::error::Result;
use crate::{FieldId, LoadError, MethodId, Scope, TypeId, TypeSystem};

/// A class library. It must have every [`KnownType`], [`KnownMethod`] and [`KnownField`].
///
/// As in a C# compiler's output, a type's `implements` also lists what those interfaces extend.
pub trait Library {
    /// Whether there is a top-level type with this path. It should not parse anything.
    fn contains(&self, path: &str) -> bool;
    /// The definition of a top-level or nested type.
    fn find(&mut self, path: &str) -> Option<Arc<TypeDef>>;
    /// The paths of the top-level types, for suggestions.
    fn paths(&self) -> Vec<String>;
    /// What a call of this type's method becomes, if it is bound to something other than a call.
    fn inline(&self, path: &str, method: &str) -> Option<Inline>;
}

/// A binding that the compiler lowers in place. `T` and `U` are the method's generic arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "most are named for the op or the constant that they become")]
pub enum Inline {
    /// Only drops `this`.
    Nothing,
    Length,
    StringChar,
    SquareRoot,
    /// The same bits as another type.
    Reinterpret32,
    Reinterpret64,
    TypeOf,
    TypeObject,
    /// `TypeOf`, and then `TypeObject`.
    GetType,
    SameObject,
    /// Moves a pointer on by a number of `T`s, unchecked.
    Advance,
    /// A pointer to what lies this many bytes past the argument, unchecked.
    Data(usize),
    IsValueType,
    IsEnum,
    IsNullable,
    ContainsReferences,
    HasDefaultConstructor,
    /// Whether a `T` is a `U`.
    IsAssignable,
    /// How many `U`s a `T` holds: 0 unless it is an inline array of exactly that type.
    InlineLength,
}

impl TypeSystem {
    /// One of the library's types, exported or not.
    pub fn library_type(&mut self, path: &str, args: &[TypeId]) -> Result<TypeId> {
        let def = self.definitions.in_library(path);
        let def = def.ok_or_else(|| LoadError::type_load(format!("the class library has no type {path}")))?;
        self.instantiate(def, args)
    }

    /// The path of a type that the library defines, without its generic arguments.
    pub fn library_path(&self, ty: TypeId) -> Option<&str> {
        let def = self.def_id(ty).filter(|&def| self.definitions.scope(def) == Scope::Library)?;
        Some(self.definitions.path(def))
    }

    /// A known type, with these generic arguments.
    pub fn known_type(&mut self, known: KnownType, args: &[TypeId]) -> Result<TypeId> {
        self.library_type(known.path(), args)
    }

    /// Whether this is the known type, or an instantiation of it.
    pub fn is_known(&self, ty: TypeId, known: KnownType) -> bool {
        self.library_path(ty) == Some(known.path())
    }

    /// A known method, if `owner` is its type.
    pub fn known_method(&mut self, owner: TypeId, known: KnownMethod) -> Option<MethodId> {
        self.is_known(owner, known.owner()).then(|| self.method_named(owner, known.name()))?
    }

    /// Whether this is the known method, or one of its overloads or instantiations.
    pub fn is_known_method(&self, method: MethodId, known: KnownMethod) -> bool {
        let method = self.method(method);
        &*method.def.name == known.name() && self.is_known(method.owner, known.owner())
    }

    /// A known field, if `owner` is its type.
    pub fn known_field(&mut self, owner: TypeId, known: KnownField) -> Option<FieldId> {
        self.is_known(owner, known.owner()).then(|| self.field_named(owner, known.name()))?
    }

    /// What the library has bound a method to, if the compiler is to lower it in place.
    pub fn inline(&self, method: MethodId) -> Option<Inline> {
        let method = self.method(method);
        self.definitions.library.inline(self.library_path(method.owner)?, &method.def.name)
    }
}
