//! What sort of thing a type is, and how a value of it is held.

use ilbox_il::{FieldFlags, KnownType, Primitive, TypeDef, TypeFlags, TypeSig};

use crate::ids::DefId;
use crate::resolve::unmodified;
use crate::system::Form;
use crate::{Scope, TypeId, TypeSystem};

/// What sort of thing a type is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypeKind {
    /// `void`
    Void,
    /// A built-in value type.
    Primitive(Primitive),
    /// An enum, with its underlying type.
    Enum(Primitive),
    /// Any other value type.
    Struct,
    /// A class, which may be `string` or a delegate, or else a generic parameter.
    Class,
    /// An interface.
    Interface,
    /// `T[]`
    Vector(TypeId),
    /// An array with bounds: its element and its rank.
    Array(TypeId, u32),
    /// `T&`
    ByRef(TypeId),
    /// A function pointer.
    Function,
    /// `T*`
    Pointer,
    /// `block<R(P)>`, or what leads to the cell of a `__block` variable.
    Block,
}

/// How a location of a type is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    /// Not at all.
    Void,
    /// As a number. An enum is its underlying type, and an unmanaged pointer is a `native int`.
    Primitive(Primitive),
    /// As a reference to an object.
    Reference,
    /// As a managed pointer, `T&`.
    Pointer,
    /// As a word that is a reference, unless its top bit says that it leads into a frame.
    Block,
    /// As its fields, in place.
    Struct,
}

impl TypeSystem {
    /// What sort of thing the type is. It need not be valid: a malformed enum counts as a struct.
    pub fn kind(&mut self, ty: TypeId) -> TypeKind {
        if let Some(kind) = self.facts(ty).kind {
            return kind;
        }
        let kind = match *self.form(ty) {
            Form::Defined(def, _) => self.kind_of_definition(def),
            Form::Parameter(_) => TypeKind::Class,
            Form::Vector(element) => TypeKind::Vector(element),
            Form::Array(element, rank) => TypeKind::Array(element, rank),
            Form::ByRef(target) => TypeKind::ByRef(target),
            Form::Pointer(_) => TypeKind::Pointer,
            Form::Function(_) => TypeKind::Function,
            Form::Block(_) | Form::Shared(_) => TypeKind::Block,
        };
        *self.facts(ty).kind.insert(kind)
    }

    /// How a local, field or element of the type is held.
    pub fn storage(&mut self, ty: TypeId) -> Storage {
        match self.kind(ty) {
            TypeKind::Void => Storage::Void,
            TypeKind::Primitive(primitive) | TypeKind::Enum(primitive) => Storage::Primitive(primitive),
            TypeKind::Function | TypeKind::Pointer => Storage::Primitive(Primitive::NativeInt),
            TypeKind::Struct => Storage::Struct,
            TypeKind::Block => Storage::Block,
            TypeKind::ByRef(_) => Storage::Pointer,
            TypeKind::Class | TypeKind::Interface | TypeKind::Vector(_) | TypeKind::Array(..) => {
                Storage::Reference
            }
        }
    }

    /// Whether it is a primitive, an enum or a struct.
    pub fn is_value_type(&mut self, ty: TypeId) -> bool {
        matches!(self.kind(ty), TypeKind::Primitive(_) | TypeKind::Enum(_) | TypeKind::Struct)
    }

    /// Whether it is a `ref struct`, which may hold managed pointers and so must stay off the heap.
    pub fn is_byref_like(&mut self, ty: TypeId) -> bool {
        self.kind(ty) == TypeKind::Struct
            && self
                .definition(ty)
                .is_some_and(|def| def.attributes.iter().any(|a| a.is(KnownType::IsByRefLikeAttribute)))
    }

    /// The `T` of a `Nullable<T>`.
    pub fn nullable_of(&self, ty: TypeId) -> Option<TypeId> {
        self.is_known(ty, KnownType::Nullable).then(|| self.generic_args(ty).first().copied())?
    }

    /// Whether it extends `MulticastDelegate`.
    pub fn is_delegate(&mut self, ty: TypeId) -> bool {
        self.built_in_base(ty) == Some(TypeId::MULTICAST_DELEGATE)
    }

    /// Whether no other run-time type is assignable to it. Arrays and variant delegates are not sealed
    /// in this sense.
    pub fn is_sealed(&mut self, ty: TypeId) -> bool {
        match self.kind(ty) {
            TypeKind::Primitive(_) | TypeKind::Enum(_) | TypeKind::Struct => true,
            TypeKind::Class if ty.is_built_in() => ty == TypeId::STRING,
            TypeKind::Class if self.is_delegate(ty) => !self.is_variant(ty),
            TypeKind::Class => self.has_flag(ty, TypeFlags::SEALED),
            _ => false,
        }
    }

    pub(crate) fn is_reference(&mut self, ty: TypeId) -> bool {
        match self.form(ty) {
            Form::Parameter(_) => self.demands_reference(ty),
            _ => self.storage(ty) == Storage::Reference,
        }
    }

    pub(crate) fn is_interface(&mut self, ty: TypeId) -> bool {
        self.kind(ty) == TypeKind::Interface
    }

    pub(crate) fn has_flag(&mut self, ty: TypeId, flag: TypeFlags) -> bool {
        self.definition(ty).is_some_and(|def| def.flags.contains(flag))
    }

    /// The built-in type that the definition extends directly, if it does.
    pub(crate) fn built_in_base(&mut self, ty: TypeId) -> Option<TypeId> {
        if ty.is_built_in() {
            return None;
        }
        let def = self.definition(ty).filter(|def| !def.flags.contains(TypeFlags::INTERFACE))?;
        self.as_built_in(def.extends.as_ref()?, self.scope(ty))
    }

    /// It is remembered, as an enum's takes a look at every field.
    pub(crate) fn kind_of_definition(&mut self, id: DefId) -> TypeKind {
        if let Some(kind) = *self.definitions.kind(id) {
            return kind;
        }
        let kind = self.written_kind(id);
        *self.definitions.kind(id).insert(kind)
    }

    fn written_kind(&mut self, id: DefId) -> TypeKind {
        match id.built_in() {
            Some(TypeId::VOID) => return TypeKind::Void,
            Some(ty) => return ty.primitive().map_or(TypeKind::Class, TypeKind::Primitive),
            None => {}
        }
        let Some(def) = self.definitions.contents(id) else { return TypeKind::Class };
        if def.flags.contains(TypeFlags::INTERFACE) {
            return TypeKind::Interface;
        }
        let scope = self.definitions.scope(id);
        match def.extends.as_ref().and_then(|base| self.as_built_in(base, scope)) {
            Some(TypeId::VALUE_TYPE) => TypeKind::Struct,
            Some(TypeId::ENUM) => self.underlying_type(&def, scope).map_or(TypeKind::Struct, TypeKind::Enum),
            _ => TypeKind::Class,
        }
    }

    fn underlying_type(&mut self, def: &TypeDef, scope: Scope) -> Option<Primitive> {
        let mut fields = def.fields.iter().filter(|field| !field.flags.contains(FieldFlags::STATIC));
        let (Some(only), None) = (fields.next(), fields.next()) else { return None };
        self.as_built_in(&only.ty, scope)?.primitive()
    }

    fn as_built_in(&mut self, sig: &TypeSig, scope: Scope) -> Option<TypeId> {
        match unmodified(sig) {
            TypeSig::Primitive(primitive) => Some(TypeId::of(*primitive)),
            TypeSig::Object => Some(TypeId::OBJECT),
            TypeSig::Named(name) | TypeSig::Instance(name, _) => {
                self.definitions.find(name, 0, scope)?.built_in()
            }
            _ => None,
        }
    }
}
