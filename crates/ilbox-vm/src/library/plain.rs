//! The bindings that machine code may call in place. For any other it leaves to the interpreter.
//!
//! A *plain* binding looks at no frame, neither waits nor runs finalizers, and allocates at most once. It changes
//! nothing before it does, since the interpreter runs it again if a collection is due.

/// A type that is given no names only computes with its arguments and the library's own state.
#[rustfmt::skip]
pub(super) static PLAIN: &[(&str, &[&str])] = &[
    ("System.String", &[]),
    ("System.Char", &[]),
    ("System.Math", &[]),
    ("System.MathF", &[]),
    ("System.Numerics.BitOperations", &[]),
    ("System.Numerics.Wide", &[]),
    ("System.Numerics.Decimals", &[]),
    ("System.Text.Number", &[]),
    ("System.Text.Chars", &[]),
    ("System.Text.CharSpans", &[]),
    ("System.Text.Scratch", &[]),
    ("System.Terminal", &["AppendLine", "Print", "PrintChar", "PrintFloat", "PrintInteger", "PrintScratch"]),
    ("System.Threading.Monitor", &[]),
    ("System.Diagnostics.Stopwatch", &[]),
    ("System.Runtime.Unchecked", &[]),
    ("System.Runtime.Vm", &[
        "NewString", "Clone", "IdentityHash", "MakeMulticast", "TypeName", "TypeKind", "BaseType", "ElementType",
        "IsTypeAssignable", "IsGenericType", "CanCompareBits", "BitsEqual", "FieldCount", "FieldValue", "HashedObject",
        "ValueHash", "EnumBits", "BoxBits", "IsFlagsEnum", "EnumCount", "EnumName", "EnumValue", "Rank",
        "DimensionLength", "LowerBound", "GetElement", "SetElement", "CopyElements", "ClearElements", "InitializeArray",
        "FieldData", "DataLeft", "NewVector", "NewArray", "ByteLength", "GetByte", "SetByte", "CopyBytes", "Generation",
        "CollectionCount", "CopyBetweenVectors", "SuppressFinalize", "HandleTarget", "SetHandleTarget",
    ]),
    ("System.Runtime.Clr", &[
        "ElementKind", "PrimitiveKind", "ValueSize", "PlainSize", "Rank", "IsBitwiseEquatable", "Element", "NewObject",
        "Calculate", "Dependent", "NewVector", "Immortal",
    ]),
    ("System.Runtime.Reflect", &["IsLibraryData"]),
    ("System.Runtime.Scheduler", &["TryEnter", "CountEntries"]),
];

pub(crate) fn is_plain(path: &str, method: &str) -> bool {
    PLAIN.iter().any(|(owner, names)| *owner == path && (names.is_empty() || names.contains(&method)))
}
