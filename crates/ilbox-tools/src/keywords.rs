//! The words that stand for types.

use ilbox_il::Primitive;

pub(crate) const CSHARP_KEYWORDS: [(&str, &str); 17] = [
    ("bool", "System.Boolean"),
    ("byte", "System.Byte"),
    ("char", "System.Char"),
    ("decimal", "System.Decimal"),
    ("double", "System.Double"),
    ("float", "System.Single"),
    ("int", "System.Int32"),
    ("long", "System.Int64"),
    ("nint", "System.IntPtr"),
    ("nuint", "System.UIntPtr"),
    ("object", "System.Object"),
    ("sbyte", "System.SByte"),
    ("short", "System.Int16"),
    ("string", "System.String"),
    ("uint", "System.UInt32"),
    ("ulong", "System.UInt64"),
    ("ushort", "System.UInt16"),
];

/// The keywords of C# and of IL, with the types that they stand for.
pub(crate) fn all() -> impl Iterator<Item = (&'static str, &'static str)> {
    CSHARP_KEYWORDS.into_iter().chain(Primitive::ALL.map(|each| (each.keyword(), each.type_name())))
}
