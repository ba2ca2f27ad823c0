//! The class library as the type system sees it, and the parts of it that ilbox names.

use std::any::Any;
use std::sync::Arc;

use ilbox_il::{KnownField, KnownMethod, KnownType, MethodDef, Name, TypeDef, TypeName, TypeSig};

use crate::error::Result;
use crate::{FieldId, LoadError, MethodId, Scope, Standing, TypeId, TypeSystem};

/// An assembly that is read a type at a time.
///
/// The class library's core must have every [`KnownType`], [`KnownMethod`] and [`KnownField`] that its kind needs.
/// In a trusted library, as in a C# compiler's output, a type's `implements` also lists what those interfaces extend.
pub trait Library: Any {
    /// Whose it is.
    fn standing(&self) -> Standing;
    /// Whether there is a type with this path. It should not parse anything, and may take a nested type on trust.
    fn contains(&self, path: &str) -> bool;
    /// The definition of a top-level or nested type.
    ///
    /// # Errors
    /// With a sentence, if the assembly is damaged there.
    fn find(&mut self, path: &str) -> std::result::Result<Option<Arc<TypeDef>>, String>;
    /// The paths of the top-level types, for suggestions.
    fn paths(&self) -> Vec<String>;
    /// What a call of this type's method becomes, if it is bound to something other than a call.
    fn inline(&self, path: &str, method: &MethodDef) -> Option<Inline>;

    /// What other assemblies call it.
    fn name(&self) -> Option<Name> {
        None
    }
    /// Its file and its version, for a program that was built against another.
    fn origin(&self) -> Option<String> {
        None
    }
    /// Whether .NET has machine code for it, and so lays out its classes by a rule of their own.
    fn is_precompiled(&self) -> bool {
        false
    }
    /// The assembly that a top-level type has moved to.
    fn forwarded(&self, _path: &str) -> Option<Name> {
        None
    }
    /// The bytes that static fields are mapped onto.
    fn data(&self, _label: &str) -> Option<Arc<[u8]>> {
        None
    }
}

/// Opens the assemblies that names lead to.
pub trait References {
    /// # Errors
    /// With a sentence that names the assembly, and says where it was looked for or why it cannot be read.
    fn open(&self, assembly: &str) -> std::result::Result<Box<dyn Library>, String>;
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

    /// Drops the arguments, and gives this number if the method has a result.
    Constant(i32),
    /// The one argument, as whatever the method returns, unchecked.
    Retype,
    SizeOf,
    /// `Advance`, backwards.
    Retreat,
    AddBytes,
    SubtractBytes,
    /// The bytes from the first pointer to the second.
    Distance,
    IsBelow,
    IsAbove,
    /// A `T` from wherever a pointer leads, unchecked.
    Read,
    Write,
    /// Copies bytes to the first pointer from the second. They may overlap.
    CopyBytes {
        are_traced: bool,
    },
    FillBytes,
    ClearBytes,
    /// Runs the static constructor of `T`, unless that has been started.
    Initialize,
    /// A question about types. It is answered in place only if they are constants, and is otherwise a call.
    Question(TypeQuestion),
}

/// What generic code asks about `typeof(T)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named for the member of `System.Type` that asks it")]
pub enum TypeQuestion {
    Equality,
    Inequality,
    IsValueType,
    IsEnum,
    IsPrimitive,
}

impl TypeSystem {
    /// One of the library's types, exported or not.
    pub fn library_type(&mut self, path: &str, args: &[TypeId]) -> Result<TypeId> {
        let def = self.definitions.in_library(path);
        let def = def.ok_or_else(|| LoadError::type_load(format!("the class library has no type {path}")))?;
        self.instantiate(def, args)
    }

    /// A type of another assembly, without generic arguments.
    pub fn referenced_type(&mut self, assembly: &str, path: &str) -> Result<TypeId> {
        let name = TypeName { assembly: Some(assembly.into()), path: path.into(), keyword: None };
        self.resolve_token_type(&TypeSig::Named(name), &self.context_of(TypeId::OBJECT))
    }

    /// The path of a type that the library's core defines, without its generic arguments.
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

    /// One of the methods through which the VM runs managed code, if this library has it.
    pub fn upcall(&mut self, known: KnownMethod) -> Result<Option<MethodId>> {
        let owner = self.known_type(known.owner(), &[])?;
        Ok(self.known_method(owner, known))
    }

    /// Whether the method belongs with those.
    pub fn is_upcall(&self, method: MethodId) -> bool {
        self.is_known(self.method(method).owner, KnownType::Upcalls)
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
        self.library_of(method.owner)?.inline(self.definitions.path(self.def_id(method.owner)?), &method.def)
    }
}
