//! The types that generated code works with.

/// What a value of a type is on the evaluation stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Int32,
    Int64,
    Native,
    Float32,
    Float64,
    Object,
    Node,
    Struct(&'static [Ty]),
    Nullable(Ty),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Type {
    /// As a signature spells it.
    pub name: &'static str,
    /// Also the name of every field of this type.
    pub field: &'static str,
    pub kind: Kind,
    /// What follows `ldind.` and `ldelem.`, if anything can.
    pub suffix: Option<&'static str>,
}

pub type Ty = &'static Type;

const fn scalar(name: &'static str, field: &'static str, kind: Kind, suffix: &'static str) -> Type {
    Type { name, field, kind, suffix: Some(suffix) }
}

const fn compound(name: &'static str, field: &'static str, kind: Kind) -> Type {
    Type { name, field, kind, suffix: None }
}

pub const INT32: Ty = &scalar("int32", "Int", Kind::Int32, "i4");
pub const INT64: Ty = &scalar("int64", "Long", Kind::Int64, "i8");
pub const NATIVE: Ty = &scalar("native int", "Nint", Kind::Native, "i");
pub const FLOAT32: Ty = &scalar("float32", "Single", Kind::Float32, "r4");
pub const FLOAT64: Ty = &scalar("float64", "Double", Kind::Float64, "r8");
pub const OBJECT: Ty = &scalar("object", "Any", Kind::Object, "ref");
pub const NODE: Ty = &scalar("class Node", "Next", Kind::Node, "ref");
pub const BOOL: Ty = &scalar("bool", "Flag", Kind::Int32, "u1");
const INT8: Ty = &scalar("int8", "SByte", Kind::Int32, "i1");
const UINT8: Ty = &scalar("uint8", "Byte", Kind::Int32, "u1");
const INT16: Ty = &scalar("int16", "Short", Kind::Int32, "i2");
const UINT16: Ty = &scalar("uint16", "UShort", Kind::Int32, "u2");

/// Smaller than a slot.
pub const TINY: Ty = &compound("valuetype Tiny", "Small", Kind::Struct(&[INT8, INT16, UINT8]));
/// Numbers and references mixed.
pub const PAIR: Ty = &compound("valuetype Pair", "Mixed", Kind::Struct(&[INT16, OBJECT, INT32, TINY]));
pub const WIDE: Ty =
    &compound("valuetype Wide", "Large", Kind::Struct(&[FLOAT32, PAIR, INT64, INT16, FLOAT64, OBJECT]));

pub const NUMBERS: &[Ty] = &[INT32, INT32, INT64, NATIVE, FLOAT32, FLOAT64];
pub const STRUCTS: &[Ty] = &[TINY, PAIR, WIDE];

pub const ALL: &[Ty] = &[
    BOOL,
    &scalar("char", "Letter", Kind::Int32, "u2"),
    INT8,
    UINT8,
    INT16,
    UINT16,
    INT32,
    &scalar("uint32", "UInt", Kind::Int32, "u4"),
    &scalar("valuetype Level", "Grade", Kind::Int32, "i2"),
    INT64,
    &scalar("uint64", "ULong", Kind::Int64, "i8"),
    NATIVE,
    &scalar("native uint", "Nuint", Kind::Native, "i"),
    FLOAT32,
    FLOAT64,
    OBJECT,
    NODE,
    TINY,
    PAIR,
    WIDE,
    &compound("valuetype [System.Runtime]System.Nullable`1<int32>", "MaybeInt", Kind::Nullable(INT32)),
    &compound("valuetype [System.Runtime]System.Nullable`1<float64>", "MaybeDouble", Kind::Nullable(FLOAT64)),
    &compound(
        "valuetype [System.Runtime]System.Nullable`1<valuetype Pair>",
        "MaybePair",
        Kind::Nullable(PAIR),
    ),
];

impl Type {
    pub fn is_integer(&self) -> bool {
        matches!(self.kind, Kind::Int32 | Kind::Int64 | Kind::Native)
    }

    pub fn is_float(&self) -> bool {
        matches!(self.kind, Kind::Float32 | Kind::Float64)
    }

    pub fn is_number(&self) -> bool {
        self.is_integer() || self.is_float()
    }

    pub fn is_reference(&self) -> bool {
        matches!(self.kind, Kind::Object | Kind::Node)
    }

    pub fn fields(&self) -> &'static [Ty] {
        if let Kind::Struct(fields) = self.kind { fields } else { &[] }
    }

    /// The operand that names the field of this type in `owner`.
    pub fn field_of(&self, owner: &str) -> String {
        format!("{} {owner}::{}", self.name, self.field)
    }

    /// Code that pops a value of this type and prints it.
    pub fn show(&self) -> String {
        const WRITE_LINE: &str = "call void [System.Console]System.Console::WriteLine";
        match self.kind {
            Kind::Int32 | Kind::Int64 | Kind::Native => format!("conv.i8; {WRITE_LINE}(int64)"),
            Kind::Float32 | Kind::Float64 => format!("conv.r8; {WRITE_LINE}(float64)"),
            Kind::Struct(_) => format!("call void {0}::Show({0})", self.name),
            Kind::Object | Kind::Node => "call void Help::Show(object)".into(),
            Kind::Nullable(_) => format!("box {}; call void Help::Show(object)", self.name),
        }
    }
}
