//! The bounds that keep any module from exhausting the stack, memory or time.

/// How deeply generic arguments, arrays and pointers may nest in one type.
pub const MAX_GENERIC_DEPTH: u32 = 256;

/// The length of a type's full name. `Pair<T, T>` doubles it at each level, long before depth matters.
pub const MAX_TYPE_NAME_LENGTH: usize = 1 << 16;

/// How many classes may lie above a class.
pub const MAX_INHERITANCE_DEPTH: usize = 256;

/// How many interfaces a type may declare, counting those that they extend.
pub const MAX_INTERFACES: usize = 1024;

/// How deeply structs may lie inside one another.
pub const MAX_STRUCT_NESTING: usize = 128;

/// The bytes that the fields of one type may take.
pub const MAX_TYPE_SIZE: u32 = 1 << 27;

/// The size of an array's element, as on .NET.
pub const MAX_ELEMENT_SIZE: u32 = 65_535;

/// The dimensions of an array, as on .NET.
pub const MAX_ARRAY_RANK: u32 = 32;

/// How many closed types one run may make. The same number holds for methods, and for fields.
pub const MAX_INSTANTIATIONS: usize = 1 << 19;

/// The entries in all lists of fields, references, bases, interfaces and virtual slots together.
pub const MAX_TABLE_ENTRIES: usize = 1 << 24;

/// The pairs of types compared to decide one cast, after which it fails. With variance the question
/// has no answer in general.
pub const MAX_CAST_STEPS: u32 = 10_000;

/// The overloads compared in all lookups together, counting only names that have very many.
pub const MAX_OVERLOAD_COMPARISONS: usize = 1 << 23;
