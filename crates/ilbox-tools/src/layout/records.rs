//! Where a type's bytes go, as plain records. They display as a drawing, and their fields are the JSON keys.

use serde::Serialize;

use crate::Diagnostic;

/// The layouts of several types.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Layouts {
    /// In the order of declaration.
    pub types: Vec<Layout>,
    /// The generic definitions that the program never gives arguments to, so that they have no layout.
    pub open_generics: Vec<String>,
    /// Why other types are missing.
    pub failures: Vec<Diagnostic>,
}

/// The bytes of one type.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Layout {
    /// As `Type.ToString()` gives it, or `block Scale` for a literal and `__block System.Int32` for a cell.
    pub name: String,
    /// What sort of type it is.
    pub kind: Kind,
    /// Whether the built-in class library defines it, in which case its private fields are ilbox's own.
    pub in_library: bool,
    /// Which rule placed the fields.
    pub rule: Rule,
    /// What that rule does, and why it applies.
    pub explanation: String,
    /// The bytes of a local, a field or an array's element of this type. For a class, that is a reference.
    pub size: u32,
    /// What the offset of such a field is a multiple of.
    pub alignment: u32,
    /// The bytes of a box, an instance, or an empty array or string. `None` if there can be no such object.
    pub heap_size: Option<u64>,
    /// What each element adds to this array or string, before the total is rounded up to 8.
    pub element_size: Option<u32>,
    /// The bytes of an empty array of this type. `None` if there can be no such array.
    pub array_base_size: Option<u64>,
    /// The bytes between and after the fields that none of them uses, at any depth.
    pub padding: u32,
    /// Every byte, in order. The parts of a nested struct follow the field that holds it.
    pub parts: Vec<Part>,
    /// Where the references of a box or an instance lie. `None` if it has none.
    pub gc_descriptor: Option<Descriptor>,
    /// The same for an array of this type.
    pub array_gc_descriptor: Option<Descriptor>,
    /// An order of the fields that takes fewer bytes, if one is known.
    pub smaller_order: Option<SmallerOrder>,
    /// Whether a block or a cell has copy and dispose helpers. `None` for any other type.
    pub has_helpers: Option<bool>,
}

/// What sort of type a [`Layout`] describes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Kind {
    /// A number, a `bool` or a `char`.
    Primitive,
    /// An enum.
    Enum,
    /// `Nullable<T>`, whose box is that of a `T`.
    Nullable,
    /// A struct that must stay off the heap.
    RefStruct,
    /// Any other value type.
    Struct,
    /// A class or a delegate.
    #[default]
    Class,
    /// An interface.
    Interface,
    /// An array of any rank.
    Array,
    /// `System.String`
    String,
    /// The literal of a `.block`. Its size counts its `isa`, which is the method-table pointer.
    Block,
    /// The cell of a `__block` variable. Its size counts its `isa` too.
    Cell,
}

/// Which rule placed a type's fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Rule {
    /// The runtime chose the order, whatever the type asked for.
    Auto,
    /// In the order of declaration.
    Sequential,
    /// At the offsets that are written.
    Explicit,
    /// One field, repeated.
    InlineArray,
    /// As the Blocks ABI has it.
    Block,
    /// The runtime fixes the form, as it does for primitives, arrays and strings.
    #[default]
    BuiltIn,
}

/// A stretch of bytes with one purpose.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Part {
    /// What the bytes are for.
    pub role: Role,
    /// From the first byte of the fields, or of an array's first element. `None` for what lies outside them.
    pub offset: Option<u32>,
    /// From where a reference points, so the header is at -8. `None` if there is no such object.
    pub object_offset: Option<i64>,
    /// In bytes.
    pub size: u32,
    /// How many nested structs it lies in.
    pub depth: u32,
    /// A field's name, or `isa` for the method-table pointer of a block or a cell.
    pub name: Option<String>,
    /// The type of a field or an element.
    #[serde(rename = "type")]
    pub type_name: Option<String>,
    /// The base class that declares an inherited field.
    pub inherited_from: Option<String>,
    /// How many times an inline array repeats the field. `size` covers them all.
    pub repeats: Option<u32>,
    /// Whether it is a reference, which the collector follows.
    pub is_reference: bool,
    /// Whether it begins inside an earlier field.
    pub overlaps: bool,
    /// Whether it points to the cell of a `__block` variable, and holds no value of the variable's type.
    pub points_to_cell: bool,
    /// `type_name` and `inherited_from` as they are drawn, without namespaces.
    #[serde(skip)]
    pub(super) short_type_name: Option<String>,
    #[serde(skip)]
    pub(super) short_inherited_from: Option<String>,
}

/// What a [`Part`] is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Role {
    /// The hash code and the lock.
    Header,
    /// The pointer that says what type the object is.
    MethodTable,
    /// The length of an array or a string.
    Length,
    /// The lengths and then the lower bounds of an array's dimensions.
    Bounds,
    /// An instance field.
    Field,
    /// The first element of an array or a string. The others follow it.
    Element,
    /// The zero after a string's last character. It has no fixed offset.
    Terminator,
    /// What `.size` adds after the fields.
    Reserved,
    /// Nothing.
    #[default]
    Padding,
}

/// Where an object's references lie, in the form of .NET's `GCDesc`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Descriptor {
    /// Whether the series are those of an array's first element, and hold for each element after it.
    pub repeats: bool,
    /// Lowest offset first.
    pub series: Vec<Series>,
}

/// Adjacent references.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Series {
    /// From where a reference to the object points.
    pub offset: u32,
    /// How many there are.
    pub references: u32,
}

/// Another way to declare a type's own fields.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SmallerOrder {
    /// Their names.
    pub fields: Vec<String>,
    /// What [`Layout::size`] would be.
    pub size: u32,
    /// What [`Layout::heap_size`] would be.
    pub heap_size: Option<u64>,
}

impl From<Layout> for Layouts {
    fn from(layout: Layout) -> Self {
        Self { types: vec![layout], ..Self::default() }
    }
}
