//! Where .NET would go on and ilbox cannot, the run stops and names the gap. No handler can catch that.

use ilbox::{ErrorKind, Options, Program};

const TYPES: &str = "
.data LETTERS = bytearray (61 62 63)
.field static uint8 letters at LETTERS
.class Mark extends System.Attribute { .method instance void .ctor() { ret } }
.class value explicit sealed Reinterpreted {
    .custom instance void System.Runtime.CompilerServices.IsByRefLikeAttribute::.ctor()
    .field [0] valuetype System.Span`1<uint8> bytes
    .field [0] valuetype System.Span`1<int64> longs
}
.class value explicit sealed Lengthened {
    .custom instance void System.Runtime.CompilerServices.IsByRefLikeAttribute::.ctor()
    .field [0] valuetype System.Span`1<uint8> bytes
    .field [8] int32 length
}
.class value explicit sealed Pointers {
    .custom instance void System.Runtime.CompilerServices.IsByRefLikeAttribute::.ctor()
    .field [0] int64& number
    .field [0] object& reference
}
.method static void Parse<(class System.IParsable`1<!!0>) T>() {
    ldstr \"1\" ldnull
    constrained. !!0 call !0 class System.IParsable`1<!!0>::Parse(string, class System.IFormatProvider)
    pop ret
}";

/// The code, and what the refusal must say.
const GAPS: &[(&str, &str)] = &[
    (
        "call class System.Text.Encoding System.Text.Encoding::get_Unicode()
         call void System.Console::set_OutputEncoding(class System.Text.Encoding)",
        "lacks a console in any encoding but UTF-8",
    ),
    (
        r#"ldloca guid ldstr "X" call instance string System.Guid::ToString(string) pop"#,
        "lacks the format X of a Guid",
    ),
    (
        r#"ldstr "{0x1,0x2,0x3,{0x4,0x5,0x6,0x7,0x8,0x9,0xa,0xb}}"
           call valuetype System.Guid System.Guid::Parse(string) pop"#,
        "lacks the format X of a Guid",
    ),
    (
        "ldloc bytes ldloca number ldloca number ldc.i4 78
         call bool System.Buffers.Text.Utf8Parser::TryParse(
             valuetype System.ReadOnlySpan`1<uint8>, int32&, int32&, char) pop",
        "lacks the format N in Utf8Parser",
    ),
    (
        r#"ldstr "2020-01-01" ldc.i4 16 call object System.Convert::ChangeType(object, valuetype System.TypeCode) pop"#,
        "lacks conversions to DateTime",
    ),
    ("call void Parse<valuetype System.TimeSpan>()", "lacks parsing of dates and times"),
    ("call void Parse<valuetype System.DateTime>()", "lacks parsing of dates and times"),
    (
        "call class System.Globalization.CultureInfo System.Globalization.CultureInfo::get_InvariantCulture()
         callvirt instance object System.ICloneable::Clone() pop",
        "lacks cultures other than the invariant one",
    ),
    (
        "newobj instance void Mark::.ctor() newobj instance void Mark::.ctor()
         callvirt instance bool object::Equals(object) pop",
        "lacks equality of attributes",
    ),
    (
        "ldc.i4 4096 conv.i ldc.i4.1 newobj instance void valuetype System.Span`1<uint8>::.ctor(void*, int32) pop",
        "lacks spans over unmanaged memory",
    ),
    (
        "ldloca text ldc.i4.8 newobj instance void valuetype System.Span`1<uint8>::.ctor(void*, int32) pop",
        "a span of references, or over them",
    ),
    (
        "ldloca guid ldc.i4.1 newobj instance void valuetype System.Span`1<object>::.ctor(void*, int32) pop",
        "a span of references, or over them",
    ),
    (
        "ldc.i4.1 call !0 class System.Numerics.IBinaryInteger`1<int32>::LeadingZeroCount(!0) pop",
        "lacks the default LeadingZeroCount",
    ),
    (
        "ldsflda uint8 letters ldc.i4.4 newobj instance void valuetype System.Span`1<uint8>::.ctor(void*, int32) pop",
        "lacks spans that reach past",
    ),
    (
        "ldloca number ldc.i4.5 newobj instance void valuetype System.Span`1<uint8>::.ctor(void*, int32) pop",
        "lacks spans that reach past",
    ),
    ("sizeof Reinterpreted pop", "a library struct's private fields"),
    ("sizeof Lengthened pop", "a library struct's private fields"),
    ("sizeof Pointers pop", "overlaps one of another type"),
];

#[test]
fn a_gap_stops_the_run_under_any_handler() {
    for (code, gap) in GAPS {
        let text = format!(
            "{TYPES} .method static void Main() {{ .entrypoint
                .locals init (valuetype System.Guid guid, valuetype System.ReadOnlySpan`1<uint8> bytes,
                              int32 number, string text)
                .try {{ {code} leave done }} catch System.Object {{ pop leave done }} done: ret }}"
        );
        let error = Program::assemble(&text).unwrap().run(&Options::default()).outcome.expect_err(code);
        assert_eq!(error.kind, ErrorKind::Refused, "{error}");
        assert!(error.to_string().contains(gap), "{error}");
    }
}
