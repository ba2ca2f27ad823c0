//! Handles to what a type system has interned, and the few that are known in advance.

use ilbox_il::{KnownType, Primitive};

/// A closed type. Two ids are equal exactly when the types are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct TypeId(pub(crate) u32);

/// A method of a closed type, with its generic arguments if it was given any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct MethodId(pub(crate) u32);

/// A field of a closed type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct FieldId(pub(crate) u32);

/// A type's definition, which all its instantiations share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct DefId(pub u32);

/// In the order of their ids. The primitives follow.
const CORE_TYPES: [KnownType; 8] = {
    use KnownType::*;
    [Void, Object, String, ValueType, Enum, Array, Delegate, MulticastDelegate]
};

/// The types whose kind and base are known without their definitions, in the order of their ids.
pub(crate) fn built_in_paths() -> impl Iterator<Item = &'static str> {
    CORE_TYPES.map(KnownType::path).into_iter().chain(Primitive::ALL.map(Primitive::type_name))
}

impl TypeId {
    /// `void`
    pub const VOID: Self = Self(0);
    /// `object`
    pub const OBJECT: Self = Self(1);
    /// `string`
    pub const STRING: Self = Self(2);
    /// `System.ValueType`
    pub const VALUE_TYPE: Self = Self(3);
    /// `System.Enum`
    pub const ENUM: Self = Self(4);
    /// `System.Array`
    pub const ARRAY: Self = Self(5);
    /// `System.Delegate`
    pub const DELEGATE: Self = Self(6);
    /// `System.MulticastDelegate`
    pub const MULTICAST_DELEGATE: Self = Self(7);

    /// A primitive's type, however it is spelled.
    pub const fn of(primitive: Primitive) -> Self {
        Self(CORE_TYPES.len() as u32 + primitive as u32)
    }

    pub(crate) fn primitive(self) -> Option<Primitive> {
        Primitive::ALL.get(self.index().checked_sub(CORE_TYPES.len())?).copied()
    }

    pub(crate) fn is_built_in(self) -> bool {
        self.index() < CORE_TYPES.len() + Primitive::ALL.len()
    }
}

macro_rules! numbered {
    ($($id:ty),*) => {$(
        impl $id {
            /// Counts from 0 without gaps, so it can index a table.
            pub const fn index(self) -> usize {
                self.0 as usize
            }

            /// What `ldtoken` gives the program. The default handle, 0, names nothing.
            pub const fn handle(self) -> i64 {
                self.0 as i64 + 1
            }
        }
    )*};
}

numbered!(TypeId, MethodId, FieldId);

/// The number of the id that a handle names, if it is one of the first `count`.
pub(crate) fn named_by(handle: i64, count: usize) -> Option<u32> {
    u32::try_from(handle.wrapping_sub(1)).ok().filter(|&number| (number as usize) < count)
}

impl DefId {
    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// A built-in type and its definition have the same number.
    pub fn built_in(self) -> Option<TypeId> {
        Some(TypeId(self.0)).filter(|ty| ty.is_built_in())
    }
}
