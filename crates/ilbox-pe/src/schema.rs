//! The tables of metadata and their columns: ECMA-335 II.22 and II.24.2.6, and those that a portable PDB adds.

use Column::{Blob, Coded, Guid, Index, Text, U16, U32};
use Table as T;

/// A table. Its number is the top byte of a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[rustfmt::skip]
pub(crate) enum Table {
    Module, TypeRef, TypeDef, FieldPtr, Field, MethodPtr, MethodDef, ParamPtr,
    Param, InterfaceImpl, MemberRef, Constant, CustomAttribute, FieldMarshal, DeclSecurity, ClassLayout,
    FieldLayout, StandAloneSig, EventMap, EventPtr, Event, PropertyMap, PropertyPtr, Property,
    MethodSemantics, MethodImpl, ModuleRef, TypeSpec, ImplMap, FieldRva, EncLog, EncMap,
    Assembly, AssemblyProcessor, AssemblyOs, AssemblyRef, AssemblyRefProcessor, AssemblyRefOs, File, ExportedType,
    ManifestResource, NestedClass, GenericParam, MethodSpec, GenericParamConstraint,
    Document = 0x30, MethodDebugInformation, LocalScope, LocalVariable, LocalConstant, ImportScope,
    StateMachineMethod, CustomDebugInformation,
    /// Stands for a tag of a coded index that has no meaning. It never has rows.
    Unused = 0x3F,
}

#[derive(Clone, Copy)]
pub(crate) enum Column {
    U16,
    U32,
    Text,
    Guid,
    Blob,
    Index(Table),
    /// A row of any of these tables, with the choice in its low bits.
    Coded(&'static [Table]),
}

impl Column {
    /// Whether it has four bytes, given the header's bits for the heaps and the size of each table.
    pub fn is_wide(self, wide_heaps: u8, rows: impl Fn(Table) -> u32) -> bool {
        match self {
            U16 => false,
            U32 => true,
            Text => wide_heaps & 1 != 0,
            Guid => wide_heaps & 2 != 0,
            Blob => wide_heaps & 4 != 0,
            Index(table) => rows(table) >> 16 != 0,
            Coded(tables) => tables.iter().any(|&table| rows(table) >> (16 - tag_bits(tables)) != 0),
        }
    }

    /// How this column stores a token, if it can.
    pub fn encode(self, token: Token) -> Option<u32> {
        match self {
            Index(table) => (table == token.table()).then_some(token.row()),
            Coded(tables) => {
                let tag = tables.iter().position(|&table| table == token.table())?;
                Some(token.row() << tag_bits(tables) | tag as u32)
            }
            _ => None,
        }
    }

    /// What a stored number means: itself, or the bits of a token if the column names a row.
    pub fn decode(self, stored: u32) -> u32 {
        match self {
            Index(table) => Token::new(table, stored).0,
            Coded(tables) => Token::coded(tables, stored).0,
            _ => stored,
        }
    }
}

pub(crate) const TYPE_DEF_OR_REF: &[Table] = &[T::TypeDef, T::TypeRef, T::TypeSpec];

#[rustfmt::skip]
const HAS_DEBUG_INFORMATION: &[Table] = &[
    T::MethodDef, T::Field, T::TypeRef, T::TypeDef, T::Param, T::InterfaceImpl, T::MemberRef, T::Module,
    T::DeclSecurity, T::Property, T::Event, T::StandAloneSig, T::ModuleRef, T::TypeSpec, T::Assembly,
    T::AssemblyRef, T::File, T::ExportedType, T::ManifestResource, T::GenericParam, T::GenericParamConstraint,
    T::MethodSpec, T::Document, T::LocalScope, T::LocalVariable, T::LocalConstant, T::ImportScope,
];

/// The same, without the five tables of a PDB.
const HAS_ATTRIBUTE: Column = Coded(HAS_DEBUG_INFORMATION.split_at(HAS_DEBUG_INFORMATION.len() - 5).0);
const TYPE: Column = Coded(TYPE_DEF_OR_REF);
const METHOD: Column = Coded(&[T::MethodDef, T::MemberRef]);
const CONSTRUCTOR: Column = Coded(&[T::Unused, T::Unused, T::MethodDef, T::MemberRef, T::Unused]);
const MEMBER_PARENT: Column = Coded(&[T::TypeDef, T::TypeRef, T::ModuleRef, T::MethodDef, T::TypeSpec]);
const SCOPE: Column = Coded(&[T::Module, T::ModuleRef, T::AssemblyRef, T::TypeRef]);
const IMPLEMENTATION: Column = Coded(&[T::File, T::AssemblyRef, T::ExportedType]);

/// A table whose rows are listed by their owners, each giving the start of a run.
#[derive(Clone, Copy)]
pub(crate) struct Listing {
    pub members: Table,
    pub owners: Table,
    /// The owner's column that starts its run.
    pub column: usize,
    /// If this table has rows, the runs are of them, and each names a member. So members can be added in any order.
    pub pointers: Table,
}

pub(crate) const LISTINGS: [Listing; 5] = [
    Listing { members: T::Field, owners: T::TypeDef, column: 4, pointers: T::FieldPtr },
    Listing { members: T::MethodDef, owners: T::TypeDef, column: 5, pointers: T::MethodPtr },
    Listing { members: T::Param, owners: T::MethodDef, column: 5, pointers: T::ParamPtr },
    Listing { members: T::Event, owners: T::EventMap, column: 1, pointers: T::EventPtr },
    Listing { members: T::Property, owners: T::PropertyMap, column: 1, pointers: T::PropertyPtr },
];

impl Table {
    pub fn listing(self) -> Option<Listing> {
        LISTINGS.into_iter().find(|listing| listing.members == self)
    }
}

/// Every table, in the order that they are stored.
pub(crate) const TABLES: &[(Table, &[Column])] = &[
    (T::Module, &[U16, Text, Guid, Guid, Guid]),
    (T::TypeRef, &[SCOPE, Text, Text]),
    (T::TypeDef, &[U32, Text, Text, TYPE, Index(T::Field), Index(T::MethodDef)]),
    (T::FieldPtr, &[Index(T::Field)]),
    (T::Field, &[U16, Text, Blob]),
    (T::MethodPtr, &[Index(T::MethodDef)]),
    (T::MethodDef, &[U32, U16, U16, Text, Blob, Index(T::Param)]),
    (T::ParamPtr, &[Index(T::Param)]),
    (T::Param, &[U16, U16, Text]),
    (T::InterfaceImpl, &[Index(T::TypeDef), TYPE]),
    (T::MemberRef, &[MEMBER_PARENT, Text, Blob]),
    (T::Constant, &[U16, Coded(&[T::Field, T::Param, T::Property]), Blob]),
    (T::CustomAttribute, &[HAS_ATTRIBUTE, CONSTRUCTOR, Blob]),
    (T::FieldMarshal, &[Coded(&[T::Field, T::Param]), Blob]),
    (T::DeclSecurity, &[U16, Coded(&[T::TypeDef, T::MethodDef, T::Assembly]), Blob]),
    (T::ClassLayout, &[U16, U32, Index(T::TypeDef)]),
    (T::FieldLayout, &[U32, Index(T::Field)]),
    (T::StandAloneSig, &[Blob]),
    (T::EventMap, &[Index(T::TypeDef), Index(T::Event)]),
    (T::EventPtr, &[Index(T::Event)]),
    (T::Event, &[U16, Text, TYPE]),
    (T::PropertyMap, &[Index(T::TypeDef), Index(T::Property)]),
    (T::PropertyPtr, &[Index(T::Property)]),
    (T::Property, &[U16, Text, Blob]),
    (T::MethodSemantics, &[U16, Index(T::MethodDef), Coded(&[T::Event, T::Property])]),
    (T::MethodImpl, &[Index(T::TypeDef), METHOD, METHOD]),
    (T::ModuleRef, &[Text]),
    (T::TypeSpec, &[Blob]),
    (T::ImplMap, &[U16, Coded(&[T::Field, T::MethodDef]), Text, Index(T::ModuleRef)]),
    (T::FieldRva, &[U32, Index(T::Field)]),
    (T::EncLog, &[U32, U32]),
    (T::EncMap, &[U32]),
    (T::Assembly, &[U32, U16, U16, U16, U16, U32, Blob, Text, Text]),
    (T::AssemblyProcessor, &[U32]),
    (T::AssemblyOs, &[U32, U32, U32]),
    (T::AssemblyRef, &[U16, U16, U16, U16, U32, Blob, Text, Text, Blob]),
    (T::AssemblyRefProcessor, &[U32, Index(T::AssemblyRef)]),
    (T::AssemblyRefOs, &[U32, U32, U32, Index(T::AssemblyRef)]),
    (T::File, &[U32, Text, Blob]),
    (T::ExportedType, &[U32, U32, Text, Text, IMPLEMENTATION]),
    (T::ManifestResource, &[U32, U32, Text, IMPLEMENTATION]),
    (T::NestedClass, &[Index(T::TypeDef), Index(T::TypeDef)]),
    (T::GenericParam, &[U16, U16, Coded(&[T::TypeDef, T::MethodDef]), Text]),
    (T::MethodSpec, &[METHOD, Blob]),
    (T::GenericParamConstraint, &[Index(T::GenericParam), TYPE]),
    (T::Document, &[Blob, Guid, Blob, Guid]),
    (T::MethodDebugInformation, &[Index(T::Document), Blob]),
    (
        T::LocalScope,
        &[
            Index(T::MethodDef),
            Index(T::ImportScope),
            Index(T::LocalVariable),
            Index(T::LocalConstant),
            U32,
            U32,
        ],
    ),
    (T::LocalVariable, &[U16, U16, Text]),
    (T::LocalConstant, &[Text, Blob]),
    (T::ImportScope, &[Index(T::ImportScope), Blob]),
    (T::StateMachineMethod, &[Index(T::MethodDef), Index(T::MethodDef)]),
    (T::CustomDebugInformation, &[Coded(HAS_DEBUG_INFORMATION), Guid, Blob]),
];

/// One more than the highest number that a table can have.
pub(crate) const TABLE_LIMIT: usize = 64;

#[expect(clippy::indexing_slicing, reason = "it runs at compile time")]
const BY_NUMBER: [Table; TABLE_LIMIT] = {
    let (mut tables, mut index) = ([T::Unused; TABLE_LIMIT], 0);
    while index < TABLES.len() {
        tables[TABLES[index].0 as usize] = TABLES[index].0;
        index += 1;
    }
    tables
};

/// How many low bits of a coded index choose among these tables.
pub(crate) fn tag_bits(tables: &[Table]) -> u32 {
    tables.len().next_power_of_two().trailing_zeros()
}

/// Names one row. The bits are those of an instruction's operand, and row 0 means none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Token(pub u32);

impl Token {
    /// No table has this many rows.
    pub const ROW_LIMIT: u32 = 0xFF_FFFF;

    pub fn new(table: Table, row: u32) -> Self {
        Self((table as u32) << 24 | row.min(Self::ROW_LIMIT))
    }

    pub fn coded(tables: &[Table], value: u32) -> Self {
        let bits = tag_bits(tables);
        let table = tables.get((value & ((1 << bits) - 1)) as usize);
        Self::new(table.copied().unwrap_or(T::Unused), value >> bits)
    }

    pub fn table(self) -> Table {
        BY_NUMBER.get((self.0 >> 24) as usize).copied().unwrap_or(T::Unused)
    }

    pub fn row(self) -> u32 {
        self.0 & Self::ROW_LIMIT
    }

    pub fn present(self) -> Option<Self> {
        (self.row() != 0).then_some(self)
    }
}
