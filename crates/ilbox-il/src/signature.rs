//! How IL names a type, a method or a field (ECMA-335 II.23.2).

use crate::Name;

/// The assembly of .NET's that defines `object`.
pub const CORE_LIBRARY: &str = "System.Private.CoreLib";

/// The path of the top-level type that a path is, or is nested in.
pub fn outermost_path(path: &str) -> &str {
    path.split_once('/').map_or(path, |(outermost, _)| outermost)
}

/// A built-in value type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "each is named after its keyword")]
pub enum Primitive {
    Bool,
    Char,
    Int8,
    UInt8,
    Int16,
    UInt16,
    Int32,
    UInt32,
    Int64,
    UInt64,
    NativeInt,
    NativeUInt,
    Float32,
    Float64,
}

impl Primitive {
    /// Every primitive, in the order of declaration.
    pub const ALL: [Self; 14] = [
        Self::Bool,
        Self::Char,
        Self::Int8,
        Self::UInt8,
        Self::Int16,
        Self::UInt16,
        Self::Int32,
        Self::UInt32,
        Self::Int64,
        Self::UInt64,
        Self::NativeInt,
        Self::NativeUInt,
        Self::Float32,
        Self::Float64,
    ];

    /// Its `ELEMENT_TYPE` in signatures (ECMA-335 II.23.1.16).
    pub const fn element_type(self) -> u8 {
        match self {
            Self::Bool => 0x02,
            Self::Char => 0x03,
            Self::Int8 => 0x04,
            Self::UInt8 => 0x05,
            Self::Int16 => 0x06,
            Self::UInt16 => 0x07,
            Self::Int32 => 0x08,
            Self::UInt32 => 0x09,
            Self::Int64 => 0x0A,
            Self::UInt64 => 0x0B,
            Self::Float32 => 0x0C,
            Self::Float64 => 0x0D,
            Self::NativeInt => 0x18,
            Self::NativeUInt => 0x19,
        }
    }

    /// The inverse of [`Self::element_type`].
    pub fn of_element_type(code: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|primitive| primitive.element_type() == code)
    }

    const fn facts(self) -> (&'static str, &'static str, u32) {
        match self {
            Self::Bool => ("bool", "System.Boolean", 1),
            Self::Char => ("char", "System.Char", 2),
            Self::Int8 => ("int8", "System.SByte", 1),
            Self::UInt8 => ("uint8", "System.Byte", 1),
            Self::Int16 => ("int16", "System.Int16", 2),
            Self::UInt16 => ("uint16", "System.UInt16", 2),
            Self::Int32 => ("int32", "System.Int32", 4),
            Self::UInt32 => ("uint32", "System.UInt32", 4),
            Self::Int64 => ("int64", "System.Int64", 8),
            Self::UInt64 => ("uint64", "System.UInt64", 8),
            Self::NativeInt => ("native int", "System.IntPtr", 8),
            Self::NativeUInt => ("native uint", "System.UIntPtr", 8),
            Self::Float32 => ("float32", "System.Single", 4),
            Self::Float64 => ("float64", "System.Double", 8),
        }
    }

    /// As ILAsm spells it: `int32`.
    pub const fn keyword(self) -> &'static str {
        self.facts().0
    }

    /// As the class library spells it: `System.Int32`.
    pub const fn type_name(self) -> &'static str {
        self.facts().1
    }

    /// In bytes, on a 64-bit machine. It is also the alignment.
    pub const fn size(self) -> u32 {
        self.facts().2
    }

    /// Whether this is `float32` or `float64`.
    pub const fn is_float(self) -> bool {
        matches!(self, Self::Float32 | Self::Float64)
    }

    /// Whether this is an integer that can be negative.
    pub const fn is_signed(self) -> bool {
        matches!(self, Self::Int8 | Self::Int16 | Self::Int32 | Self::Int64 | Self::NativeInt)
    }
}

/// The word written before a type's name. It is only a hint: the definition decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TypeKeyword {
    /// `class`
    Class,
    /// `valuetype`
    ValueType,
}

/// The name of a defined type.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TypeName {
    /// The assembly in brackets, if one was written.
    pub assembly: Option<Name>,
    /// Namespace and name, with `/` before each nested name: ``System.Collections.Generic.List`1/Enumerator``.
    pub path: Name,
    /// `class` or `valuetype`, if one was written.
    pub keyword: Option<TypeKeyword>,
}

/// One dimension of an array type. The bounds are decoration: only the rank is part of the type.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Dimension {
    /// The first index.
    pub lower_bound: Option<i32>,
    /// The number of elements.
    pub length: Option<u32>,
}

/// A type as it is written.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum TypeSig {
    /// `void`
    #[default]
    Void,
    /// `int32` and the like. Spelled out as `System.Int32`, it is [`Self::Named`].
    Primitive(Primitive),
    /// `string`
    String,
    /// `object`
    Object,
    /// `typedref`
    TypedReference,
    /// A class, struct, enum or interface.
    Named(TypeName),
    /// A generic type with its arguments.
    Instance(TypeName, Vec<TypeSig>),
    /// `!0`. A parameter written by name is stored by number.
    TypeParam(u16),
    /// `!!0`
    MethodParam(u16),
    /// `T[]`
    Vector(Box<TypeSig>),
    /// `T[,]` or `T[0...]`
    Array(Box<TypeSig>, Vec<Dimension>),
    /// `T&`
    ByRef(Box<TypeSig>),
    /// `T*`
    Pointer(Box<TypeSig>),
    /// `method R *(P)`
    Function(Box<MethodSig>),
    /// `T pinned`
    Pinned(Box<TypeSig>),
    /// `T modreq(M)` or `T modopt(M)`
    Modified {
        /// The type that is modified.
        inner: Box<TypeSig>,
        /// The type in brackets.
        modifier: Box<TypeSig>,
        /// `modreq`, not `modopt`.
        required: bool,
    },
}

impl TypeSig {
    /// The type with this path, in no particular assembly.
    pub fn named(path: &str) -> Self {
        Self::Named(TypeName { assembly: None, path: path.into(), keyword: None })
    }

    /// The same in [`CORE_LIBRARY`], for code that ilbox writes into any assembly.
    pub fn in_core(path: &str) -> Self {
        Self::Named(TypeName { assembly: Some(CORE_LIBRARY.into()), path: path.into(), keyword: None })
    }

    /// What lies under any `modreq` and `modopt`.
    pub fn without_modifiers(&self) -> &Self {
        let mut ty = self;
        while let Self::Modified { inner, .. } = ty {
            ty = inner;
        }
        ty
    }

    /// This type and then each one written inside it, outer before inner. Modifiers are left out.
    pub fn parts(&self) -> impl Iterator<Item = &Self> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let part = pending.pop()?;
            match part {
                Self::Instance(_, args) => pending.extend(args),
                Self::Function(sig) => pending.extend(sig.params.iter().chain([&sig.returns])),
                Self::Vector(inner)
                | Self::Array(inner, _)
                | Self::ByRef(inner)
                | Self::Pointer(inner)
                | Self::Pinned(inner)
                | Self::Modified { inner, .. } => pending.push(inner),
                _ => {}
            }
            Some(part)
        })
    }
}

/// How arguments are passed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum CallingConvention {
    /// The managed convention.
    #[default]
    Default,
    /// `vararg`
    VarArg,
    /// `unmanaged`, in any of its kinds.
    Unmanaged,
    /// Makes a function type a `block<R(P)>`.
    Block,
}

/// What a method takes and returns.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct MethodSig {
    /// `instance`
    pub has_this: bool,
    /// `explicit`: the first of `params` is `this`.
    pub explicit_this: bool,
    /// How arguments are passed.
    pub convention: CallingConvention,
    /// How many generic parameters the method has.
    pub generic_arity: u16,
    /// The return type.
    pub returns: TypeSig,
    /// The parameters, without `this`.
    pub params: Vec<TypeSig>,
}

/// A mention of a method. Its signature is that of the definition, so `!0` means the owner's parameter.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct MethodRef {
    /// The type before `::`, which a global method lacks.
    pub owner: Option<TypeSig>,
    /// The method's name.
    pub name: Name,
    /// The signature to look for.
    pub sig: MethodSig,
    /// The arguments of a generic method.
    pub generic_args: Vec<TypeSig>,
}

/// A mention of a field. Its type is that of the definition, so `!0` means the owner's parameter.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FieldRef {
    /// The type before `::`, which a global field lacks.
    pub owner: Option<TypeSig>,
    /// The field's name.
    pub name: Name,
    /// The type to look for.
    pub ty: TypeSig,
}
