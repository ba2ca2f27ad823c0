//! The attribute bits of definitions, with the values of ECMA-335 II.23.1.
#![allow(missing_docs, reason = "each bit is named after its ILAsm keyword")]

use bitflags::bitflags;

bitflags! {
    /// The words after `.class`. Visibility is a number under its mask, not a set of bits.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct TypeFlags: u32 {
        const VISIBILITY_MASK = 0x7;
        const SEQUENTIAL = 0x8;
        const EXPLICIT = 0x10;
        const INTERFACE = 0x20;
        const ABSTRACT = 0x80;
        const SEALED = 0x100;
        const SPECIAL_NAME = 0x400;
        const RT_SPECIAL_NAME = 0x800;
        const IMPORT = 0x1000;
        const SERIALIZABLE = 0x2000;
        const UNICODE = 0x1_0000;
        const AUTO_CHAR = 0x2_0000;
        const BEFORE_FIELD_INIT = 0x10_0000;
    }

    /// The words after `.field`. Access is a number under its mask.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct FieldFlags: u16 {
        const ACCESS_MASK = 0x7;
        const STATIC = 0x10;
        const INIT_ONLY = 0x20;
        const LITERAL = 0x40;
        const NOT_SERIALIZED = 0x80;
        const SPECIAL_NAME = 0x200;
        const RT_SPECIAL_NAME = 0x400;
    }

    /// The words after `.method`. Access is a number under its mask.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct MethodFlags: u16 {
        const ACCESS_MASK = 0x7;
        const UNMANAGED_EXPORT = 0x8;
        const STATIC = 0x10;
        const FINAL = 0x20;
        const VIRTUAL = 0x40;
        const HIDE_BY_SIG = 0x80;
        const NEW_SLOT = 0x100;
        const STRICT = 0x200;
        const ABSTRACT = 0x400;
        const SPECIAL_NAME = 0x800;
        const RT_SPECIAL_NAME = 0x1000;
        const PINVOKE = 0x2000;
        const REQUIRE_SEC_OBJECT = 0x8000;
    }

    /// The words after a method's parameters. The code type is a number under its mask.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct ImplFlags: u16 {
        const CODE_TYPE_MASK = 0x3;
        const UNMANAGED = 0x4;
        const NO_INLINING = 0x8;
        const FORWARD_REF = 0x10;
        const SYNCHRONIZED = 0x20;
        const NO_OPTIMIZATION = 0x40;
        const PRESERVE_SIG = 0x80;
        const AGGRESSIVE_INLINING = 0x100;
        const AGGRESSIVE_OPTIMIZATION = 0x200;
        const INTERNAL_CALL = 0x1000;
    }

    /// `[in]`, `[out]` and `[opt]`.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct ParamFlags: u16 {
        const IN = 0x1;
        const OUT = 0x2;
        const OPTIONAL = 0x10;
    }

    /// The variance and special constraints of a generic parameter.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct GenericFlags: u16 {
        const COVARIANT = 0x1;
        const CONTRAVARIANT = 0x2;
        const CLASS = 0x4;
        const VALUE_TYPE = 0x8;
        const DEFAULT_CONSTRUCTOR = 0x10;
        const ALLOW_BYREF_LIKE = 0x20;
    }
}

/// Who decides where a type's fields go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayoutKind {
    Auto,
    Sequential,
    Explicit,
}

impl TypeFlags {
    /// The layout that the type asks for.
    pub fn layout(self) -> LayoutKind {
        if self.contains(Self::EXPLICIT) {
            LayoutKind::Explicit
        } else if self.contains(Self::SEQUENTIAL) {
            LayoutKind::Sequential
        } else {
            LayoutKind::Auto
        }
    }

    /// Whether another assembly may name the type, given that it may name any enclosing one.
    pub fn is_exported(self) -> bool {
        matches!((self & Self::VISIBILITY_MASK).bits(), 1 | 2 | 4 | 7)
    }
}

/// `family`, `famorassem` and `public` follow the levels that stay inside one assembly.
const FIRST_EXPORTED_ACCESS: u16 = 4;

impl FieldFlags {
    /// Whether another assembly may use the field, at least from a subclass.
    pub fn is_exported(self) -> bool {
        (self & Self::ACCESS_MASK).bits() >= FIRST_EXPORTED_ACCESS
    }
}

impl MethodFlags {
    /// `public`, and nothing else. It is a value under `ACCESS_MASK`, and no flag.
    pub const PUBLIC: Self = Self::from_bits_retain(6);

    /// Whether anything may use the method.
    pub fn is_public(self) -> bool {
        self & Self::ACCESS_MASK == Self::PUBLIC
    }

    /// Whether another assembly may use the method, at least from a subclass.
    pub fn is_exported(self) -> bool {
        (self & Self::ACCESS_MASK).bits() >= FIRST_EXPORTED_ACCESS
    }
}

impl ImplFlags {
    /// `runtime`: the VM supplies the body, as it does for a delegate's methods.
    pub fn is_runtime(self) -> bool {
        self.contains(Self::CODE_TYPE_MASK)
    }
}
