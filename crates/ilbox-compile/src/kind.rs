//! What the verifier knows about a value, and which values may stand in for which.

use ilbox_il::{KnownType, Primitive};
use ilbox_types::{LoadError, MethodId, Storage, TypeId, TypeKind, TypeSystem};

use crate::error::Checked;
use crate::{Contents, Number, Problem, Slot};

/// The type of a value on the evaluation stack (ECMA-335 III.1.1).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// Any integer of up to 32 bits.
    Int32,
    /// A 64-bit integer.
    Int64,
    /// `native int`, which mixes freely with the other integers.
    NativeInt,
    /// `float32`
    Float32,
    /// `float64`
    Float64,
    /// The result of `ldnull`.
    Null,
    /// Null, or an object that is assignable to the type. For a value type, that is a box.
    Reference(TypeId),
    /// A managed pointer to a location of exactly this type.
    Pointer(TypeId),
    /// A managed pointer to a location of this class or of one derived from it, so a store is not safe.
    ReadOnlyPointer(TypeId),
    /// Null, or a block of this type.
    Block(TypeId),
    /// A struct.
    Struct(TypeId),
}

/// Whether a value can be used, bit for bit, as another kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// It always can.
    Yes,
    /// It can if the object turns out to have this type.
    IfInstanceOf(TypeId),
    /// It cannot.
    No,
}

impl Kind {
    /// The kind of a value loaded from a location of type `ty`; `None` for `void`.
    pub fn of(types: &mut TypeSystem, ty: TypeId) -> Option<Self> {
        Some(match (types.storage(ty), types.kind(ty)) {
            (Storage::Void, _) => return None,
            (Storage::Primitive(primitive), _) => Self::of_primitive(primitive),
            (_, TypeKind::ByRef(target)) => Self::Pointer(target),
            (Storage::Block, _) => Self::Block(ty),
            (Storage::Struct, _) => Self::Struct(ty),
            _ => Self::Reference(ty),
        })
    }

    pub(crate) fn of_primitive(primitive: Primitive) -> Self {
        match primitive {
            Primitive::Int64 | Primitive::UInt64 => Self::Int64,
            Primitive::NativeInt | Primitive::NativeUInt => Self::NativeInt,
            Primitive::Float32 => Self::Float32,
            Primitive::Float64 => Self::Float64,
            _ => Self::Int32,
        }
    }

    pub(crate) fn number(self) -> Option<Number> {
        match self {
            Self::Int32 => Some(Number::Int32),
            Self::Int64 | Self::NativeInt => Some(Number::Int64),
            Self::Float32 => Some(Number::Float32),
            Self::Float64 => Some(Number::Float64),
            _ => None,
        }
    }

    pub(crate) fn is_integer(self) -> bool {
        matches!(self, Self::Int32 | Self::Int64 | Self::NativeInt)
    }

    pub(crate) fn is_float(self) -> bool {
        matches!(self, Self::Float32 | Self::Float64)
    }

    pub(crate) fn is_object(self) -> bool {
        matches!(self, Self::Null | Self::Reference(_))
    }

    pub(crate) fn pointee(self) -> Option<TypeId> {
        match self {
            Self::Pointer(target) | Self::ReadOnlyPointer(target) => Some(target),
            _ => None,
        }
    }

    /// How many slots a value takes.
    ///
    /// # Errors
    /// If it is a struct that has no layout, or that no frame could hold.
    pub fn slots(self, types: &mut TypeSystem) -> Result<u16, Problem> {
        let Self::Struct(ty) = self else { return Ok(1) };
        let slots = types.value_layout(ty)?.size.div_ceil(Slot::BYTES).max(1);
        u16::try_from(slots).map_err(|_| crate::frame::too_large())
    }

    /// What the collector must be told about a value of this kind.
    ///
    /// # Errors
    /// If it is a struct that has no layout.
    pub fn root(self, types: &mut TypeSystem) -> Result<Option<Contents>, LoadError> {
        Ok(match self {
            Self::Reference(_) | Self::Block(_) => Some(Contents::Reference),
            Self::Pointer(_) | Self::ReadOnlyPointer(_) => Some(Contents::Pointer),
            Self::Struct(ty) => {
                let layout = types.value_layout(ty)?;
                let is_traced = !layout.references.is_empty() || !layout.pointers.is_empty();
                is_traced.then_some(Contents::Struct(layout))
            }
            _ => None,
        })
    }

    /// Whether a value of this kind can be used where `wanted` is expected, with no conversion.
    pub fn fits(self, wanted: Self, types: &mut TypeSystem) -> Fit {
        let fits = match (self, wanted) {
            _ if self == wanted => true,
            (Self::Null | Self::Reference(_), Self::Reference(TypeId::OBJECT)) => true,
            (Self::Null, Self::Reference(_) | Self::Block(_)) => true,
            (Self::Reference(given), Self::Reference(wanted)) => {
                return if types.is_assignable(given, wanted) { Fit::Yes } else { Fit::IfInstanceOf(wanted) };
            }
            (Self::Pointer(_) | Self::ReadOnlyPointer(_), Self::NativeInt)
            | (Self::NativeInt, Self::Pointer(_) | Self::ReadOnlyPointer(_)) => types.is_dotnet(),
            (_, Self::Int64 | Self::NativeInt) => self.is_integer(),
            (Self::Pointer(given), Self::Pointer(wanted)) => is_plain_view(types, given, wanted),
            (Self::Pointer(given) | Self::ReadOnlyPointer(given), Self::ReadOnlyPointer(wanted)) => {
                types.storage(given) == Storage::Reference && types.is_assignable(given, wanted)
            }
            _ => false,
        };
        if fits { Fit::Yes } else { Fit::No }
    }

    /// The kind of a value that is `self` on one path and `other` on another.
    pub(crate) fn merge(self, other: Self, types: &mut TypeSystem) -> Option<Self> {
        // What may be a managed pointer must stay a root.
        if other.fits(self, types) == Fit::Yes && !(self.is_integer() && other.pointee().is_some()) {
            return Some(self);
        }
        if self.fits(other, types) == Fit::Yes {
            return Some(other);
        }
        match (self, other) {
            (Self::Reference(a), Self::Reference(b)) => Some(Self::Reference(types.common_base(a, b))),
            _ if self.is_float() && other.is_float() => Some(Self::Float64),
            _ => {
                let (a, b) = (self.pointee()?, other.pointee()?);
                let are_references = [a, b].iter().all(|&ty| types.storage(ty) == Storage::Reference);
                are_references.then(|| Self::ReadOnlyPointer(types.common_base(a, b)))
            }
        }
    }

    /// The refusal for a managed pointer and a `native int` that meet, as they may in `unsafe` code.
    pub(crate) fn unmanaged_mix(self, other: Self) -> Option<Problem> {
        let is_mix = |a: Self, b: Self| a == Self::NativeInt && b.pointee().is_some();
        (is_mix(self, other) || is_mix(other, self))
            .then(|| Problem::Unsafe("`unsafe` code that mixes managed and unmanaged pointers".into()))
    }

    /// For a message: "an int32", "a reference to System.String".
    pub fn describe(self, types: &TypeSystem) -> String {
        match self {
            Self::Int32 => "an int32".into(),
            Self::Int64 => "an int64".into(),
            Self::NativeInt => "a native int".into(),
            Self::Float32 => "a float32".into(),
            Self::Float64 => "a float64".into(),
            Self::Null => "null".into(),
            Self::Reference(ty) => format!("a reference to {}", types.type_name(ty)),
            Self::Pointer(ty) => format!("a pointer to {}", types.type_name(ty)),
            Self::ReadOnlyPointer(ty) => format!("a read-only pointer to {}", types.type_name(ty)),
            Self::Block(ty) => format!("a {}", types.type_name(ty)),
            Self::Struct(ty) => format!("a value of type {}", types.type_name(ty)),
        }
    }
}

/// Whether a location of type `actual` can be read and written as `view`: both are mere bytes, and the
/// view stays inside the location.
pub(crate) fn is_plain_view(types: &mut TypeSystem, actual: TypeId, view: TypeId) -> bool {
    let mut plain_size = |ty| {
        let layout = types.value_layout(ty).ok()?;
        (layout.references.is_empty() && layout.pointers.is_empty()).then_some(layout.size)
    };
    matches!((plain_size(actual), plain_size(view)), (Some(actual), Some(view)) if view <= actual)
}

/// The type of `this` inside a method.
pub(crate) fn this_type(types: &mut TypeSystem, method: MethodId) -> Result<TypeId, LoadError> {
    let owner = types.method(method).owner;
    if types.is_value_type(owner) {
        types.byref_to(owner)
    } else if types.is_known(owner, KnownType::VectorInterfaces) {
        // Its methods serve arrays, which are not instances of it.
        Ok(TypeId::OBJECT)
    } else {
        Ok(owner)
    }
}

/// The types of a method's arguments, with `this` first.
pub(crate) fn parameter_types(types: &mut TypeSystem, method: MethodId) -> Result<Vec<TypeId>, LoadError> {
    let signature = types.signature(method)?;
    // The bodies of a block are passed its literal.
    let has_this = signature.has_this || types.is_block_literal(types.method(method).owner);
    let this = has_this.then(|| this_type(types, method)).transpose()?;
    Ok(this.into_iter().chain(signature.params.iter().copied()).collect())
}

/// The kinds of a method's arguments, with `this` first.
///
/// # Errors
/// If the signature cannot be loaded, or has a `void` parameter.
pub fn parameter_kinds(types: &mut TypeSystem, method: MethodId) -> Result<Vec<Kind>, Problem> {
    parameter_types(types, method)?.into_iter().map(|ty| value_kind(types, ty)).collect()
}

pub(crate) fn value_kind(types: &mut TypeSystem, ty: TypeId) -> Checked<Kind> {
    Kind::of(types, ty).ok_or_else(|| Problem::Invalid("there is no value of type void".into()))
}
