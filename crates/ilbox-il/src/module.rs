//! The definitions in a module.

use std::sync::Arc;

use crate::{
    FieldFlags, GenericFlags, ImplFlags, KnownType, LazyBody, MethodFlags, MethodRef, MethodSig, Name,
    ParamFlags, Position, Primitive, TypeFlags, TypeName, TypeSig,
};

/// The path of the type that owns global methods and fields.
pub const GLOBAL_TYPE: &str = "<Module>";

/// One program or library.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Module {
    /// The name after `.assembly`.
    pub assembly: Option<Name>,
    /// The names after `.assembly extern`.
    pub references: Vec<Name>,
    /// Those of a compiled assembly itself. Text does not keep them.
    pub attributes: Vec<Attribute>,
    /// Every type, each before those nested in it. Globals, if any, belong to [`GLOBAL_TYPE`].
    pub types: Vec<Arc<TypeDef>>,
    /// The `.data` blocks.
    pub data: Vec<DataDef>,
    /// In the order of the text. A compiled module has none.
    pub warnings: Vec<Warning>,
}

/// Text that assembles, but probably does not mean what its author thinks.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Warning {
    /// Where.
    pub position: Position,
    /// What the text means.
    pub message: String,
    /// What to write instead.
    pub help: Option<String>,
}

/// Bytes that a static field is mapped onto.
#[derive(Clone, Debug, PartialEq)]
pub struct DataDef {
    /// The name that fields give after `at`.
    pub label: Name,
    /// The contents.
    pub bytes: Arc<[u8]>,
}

/// A class, struct, enum, interface or delegate.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TypeDef {
    /// As in [`TypeName::path`].
    pub path: Name,
    /// The words after `.class`.
    pub flags: TypeFlags,
    /// Its generic parameters. A nested type repeats those of the enclosing one.
    pub generics: Vec<GenericParam>,
    /// The base class, even where the text left it implied. Interfaces, `System.Object` and
    /// [`GLOBAL_TYPE`] have none.
    pub extends: Option<TypeSig>,
    /// The interfaces that it declares.
    pub implements: Vec<TypeSig>,
    /// `.pack`
    pub pack: Option<u32>,
    /// `.size`
    pub size: Option<u32>,
    /// In the order of declaration.
    pub fields: Vec<FieldDef>,
    /// In the order of declaration.
    pub methods: Vec<Arc<MethodDef>>,
    /// Every `.override`, whether written in the class or inside one of its methods.
    pub overrides: Vec<Override>,
    /// `.property`
    pub properties: Vec<PropertyDef>,
    /// `.event`
    pub events: Vec<EventDef>,
    /// `.custom`
    pub attributes: Vec<Attribute>,
    /// Of the name.
    pub position: Position,
    /// Of each type after `extends` and `implements` in the text.
    pub supertype_positions: Vec<(TypeSig, Position)>,
}

impl TypeDef {
    /// Where its header names a base or an interface, or else its own name.
    pub fn position_of(&self, supertype: &TypeSig) -> Position {
        let written = self.supertype_positions.iter().find(|(written, _)| written == supertype);
        written.map_or(self.position, |&(_, position)| position)
    }
}

/// A generic parameter of a type or a method.
#[derive(Clone, Debug, PartialEq)]
pub struct GenericParam {
    /// `T`
    pub name: Name,
    /// Variance and special constraints.
    pub flags: GenericFlags,
    /// Types that an argument must be assignable to.
    pub constraints: Vec<TypeSig>,
}

/// A field.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FieldDef {
    /// Its name.
    pub name: Name,
    /// The words after `.field`.
    pub flags: FieldFlags,
    /// Its type.
    pub ty: TypeSig,
    /// Its place under explicit layout.
    pub offset: Option<u32>,
    /// The value of a literal.
    pub constant: Option<Constant>,
    /// The label of the [`DataDef`] that holds its first value.
    pub data: Option<Name>,
    /// `.custom`
    pub attributes: Vec<Attribute>,
    /// Of the name.
    pub position: Position,
    /// Of its type.
    pub type_position: Position,
}

/// The value of a literal field, or a parameter's default.
#[derive(Clone, Debug, PartialEq)]
pub enum Constant {
    /// The bits of a primitive, zero-extended.
    Bits(Primitive, u64),
    /// UTF-16 code units.
    String(Arc<[u16]>),
    /// `nullref`
    Null,
}

/// A method.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MethodDef {
    /// Its name.
    pub name: Name,
    /// The words after `.method`.
    pub flags: MethodFlags,
    /// The words after the parameters.
    pub impl_flags: ImplFlags,
    /// Its generic parameters.
    pub generics: Vec<GenericParam>,
    /// `has_this` is set unless the method is static.
    pub sig: MethodSig,
    /// One for each of `sig.params`.
    pub params: Vec<Param>,
    /// Absent from abstract, `runtime`, `internalcall` and P/Invoke methods.
    pub body: Option<LazyBody>,
    /// What a P/Invoke calls. It is kept only for a referenced assembly.
    pub import: Option<Import>,
    /// `.entrypoint`
    pub is_entry_point: bool,
    /// `.custom`
    pub attributes: Vec<Attribute>,
    /// Of the name.
    pub position: Position,
    /// Of its return type, and any calling convention before that.
    pub returns_position: Position,
}

impl MethodDef {
    /// Whether it stands somewhere in a file: in IL text, or in the source that a PDB names.
    pub fn has_place(&self) -> bool {
        let first = self.body.as_ref().and_then(|body| body.instructions.first());
        self.position.line > 0 || first.is_some_and(|instruction| instruction.source.is_some())
    }
}

/// A function of a native library.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Import {
    /// The library, as the P/Invoke names it.
    pub library: Name,
    /// The function.
    pub function: Name,
}

/// What a definition says about a parameter, beside its type.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Param {
    /// Its name.
    pub name: Option<Name>,
    /// `[in]`, `[out]` and `[opt]`.
    pub flags: ParamFlags,
    /// The value given by `.param`.
    pub default: Option<Constant>,
    /// Of its type.
    pub position: Position,
}

/// Says that one method implements another, whatever their names.
#[derive(Clone, Debug, PartialEq)]
pub struct Override {
    /// The virtual method. The short form of `.override` gives no signature, so it has the body's.
    pub declaration: MethodRef,
    /// The method that implements it. With no owner, it belongs to the type that holds this override.
    pub body: MethodRef,
    /// Of the directive.
    pub position: Position,
}

/// One line inside a `.property` or an `.event`.
#[derive(Clone, Debug, PartialEq)]
pub struct Accessor {
    /// The directive without its dot: `get`, `set`, `addon`, `removeon`, `fire` or `other`.
    pub role: Name,
    /// The method that plays it.
    pub method: MethodRef,
}

/// A property.
#[derive(Clone, Debug, PartialEq)]
pub struct PropertyDef {
    /// Its name.
    pub name: Name,
    /// Its type, and an indexer's parameters.
    pub sig: MethodSig,
    /// Its methods.
    pub accessors: Vec<Accessor>,
    /// `.custom`
    pub attributes: Vec<Attribute>,
}

/// An event.
#[derive(Clone, Debug, PartialEq)]
pub struct EventDef {
    /// Its name.
    pub name: Name,
    /// Its delegate type.
    pub ty: Option<TypeSig>,
    /// Its methods.
    pub accessors: Vec<Accessor>,
    /// `.custom`
    pub attributes: Vec<Attribute>,
}

/// A custom attribute. Attributes are matched by name and never loaded.
#[derive(Clone, Debug, PartialEq)]
pub struct Attribute {
    /// The constructor, whose owner is the attribute's type.
    pub constructor: MethodRef,
    /// The arguments, encoded as in ECMA-335 II.23.3.
    pub blob: Vec<u8>,
}

impl Attribute {
    /// Whether the attribute's type is this one.
    pub fn is(&self, known: KnownType) -> bool {
        matches!(&self.constructor.owner, Some(TypeSig::Named(TypeName { path, .. })) if **path == *known.path())
    }
}
