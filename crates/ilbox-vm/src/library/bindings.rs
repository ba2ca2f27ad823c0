//! The one table of bindings: the library methods that ilbox supplies itself, as ops or in Rust.
//!
//! A row binds every overload of its name, but Rust replaces only those that are `internalcall`. A body's
//! arguments are those of its declaration under `ilbox-library/csharp/`. It never calls back into managed code.

use ilbox_heap::{STRING_DATA_OFFSET, VECTOR_DATA_OFFSET};
use ilbox_library::chars;
use ilbox_library::number::{Decimal, Number};
use ilbox_library::text::{hash, order};
use ilbox_types::{Inline, LoadError};

use super::wide::{self, decimal};
use super::{
    arrays, collector, console, dotnet, enums, maths, numbers, scratch, text, type_facts, value_types,
};
use crate::Cause;
use crate::fault::Faulty;
use crate::machine::BindingCall;
use Binding::Rust;

/// The Rust that runs for a bound method.
pub(crate) type Body = fn(&mut BindingCall) -> Faulty;

#[derive(Clone, Copy)]
pub(crate) enum Binding {
    Inline(Inline),
    Rust(Body),
}

pub(super) type Row = (&'static str, Binding);

pub(crate) fn binding(path: &str, method: &str) -> Option<Binding> {
    let mut rows = BINDINGS
        .iter()
        .chain(dotnet::BINDINGS)
        .filter(|(owner, _)| *owner == path)
        .flat_map(|(_, rows)| *rows);
    rows.find(|(name, _)| *name == method).map(|&(_, binding)| binding)
}

const fn inline(name: &'static str, inline: Inline) -> Row {
    (name, Binding::Inline(inline))
}

fn count_entries(call: &mut BindingCall) -> Faulty {
    let (key, change) = (call.int(0), call.int(1));
    let before = call.state().locks.count(key, change)?;
    call.return_int(before)
}

#[rustfmt::skip]
pub(super) static BINDINGS: &[(&str, &[Row])] = &[
    ("System.Object", &[inline(".ctor", Inline::Nothing), inline("GetType", Inline::GetType)]),
    ("System.Array", &[inline("get_Length", Inline::Length)]),
    // Generic code expects `x.GetType() == typeof(T)` to cost next to nothing.
    ("System.Type", &[
        inline("GetTypeFromHandle", Inline::TypeObject),
        inline("op_Equality", Inline::SameObject),
    ]),
    ("System.String", &[
        inline("get_Length", Inline::Length),
        inline("get_Chars", Inline::StringChar),
        ("HaveSameText", Rust(|call| call.return_int(call.text(0) == call.text(1)))),
    ]),
    ("System.Runtime.Unchecked", &[
        inline("Add", Inline::Advance),
        inline("InlineFirst", Inline::Data(0)),
        inline("VectorData", Inline::Data(VECTOR_DATA_OFFSET)),
        inline("StringData", Inline::Data(STRING_DATA_OFFSET)),
        ("Copy", Rust(|call| call.copy_through_pointers())),
    ]),
    ("System.Runtime.Vm", &[
        inline("IsValueType", Inline::IsValueType),
        inline("IsEnum", Inline::IsEnum),
        inline("IsNullable", Inline::IsNullable),
        inline("ContainsReferences", Inline::ContainsReferences),
        inline("HasDefaultConstructor", Inline::HasDefaultConstructor),
        inline("IsAssignable", Inline::IsAssignable),
        inline("InlineLength", Inline::InlineLength),
        inline("DoubleBits", Inline::Reinterpret64),
        inline("BitsDouble", Inline::Reinterpret64),
        inline("SingleBits", Inline::Reinterpret32),
        inline("BitsSingle", Inline::Reinterpret32),

        ("NewString", Rust(|call| call.return_blank_string(call.int(0) as usize))),
        ("Intern", Rust(|call| call.return_interned())),
        ("Clone", Rust(|call| call.return_clone(0))),
        ("IdentityHash", Rust(|call| call.return_identity_hash(0))),
        ("MakeMulticast", Rust(|call| call.make_multicast(0))),

        inline("TypeOf", Inline::TypeOf),
        inline("TypeObject", Inline::TypeObject),
        ("TypeName", Rust(type_facts::name)),
        ("TypeKind", Rust(type_facts::kind)),
        ("BaseType", Rust(type_facts::base)),
        ("ElementType", Rust(type_facts::element)),
        ("IsTypeAssignable", Rust(type_facts::is_assignable)),
        ("IsGenericType", Rust(type_facts::is_generic)),

        ("CanCompareBits", Rust(value_types::can_compare_bits)),
        ("BitsEqual", Rust(value_types::bits_equal)),
        ("FieldCount", Rust(value_types::field_count)),
        ("FieldValue", Rust(value_types::field_value)),
        ("HashedObject", Rust(value_types::hashed_object)),
        ("ValueHash", Rust(value_types::hash)),

        ("EnumBits", Rust(enums::bits)),
        ("BoxBits", Rust(|call| call.return_boxed_bits(call.type_handle(0)?, call.int(1)))),
        ("IsFlagsEnum", Rust(enums::is_flags)),
        ("EnumCount", Rust(enums::count)),
        ("EnumName", Rust(enums::name)),
        ("EnumValue", Rust(enums::value)),

        ("Rank", Rust(arrays::rank)),
        ("DimensionLength", Rust(|call| call.return_int(arrays::dimension(call)?.length))),
        ("LowerBound", Rust(|call| call.return_int(arrays::dimension(call)?.lower_bound))),
        ("GetElement", Rust(|call| call.return_boxed(call.elements(0, call.int(1), 1)?))),
        ("SetElement", Rust(arrays::set_element)),
        ("CopyElements", Rust(arrays::copy)),
        ("CopyBetweenVectors", Rust(arrays::copy_between_vectors)),
        ("ClearElements", Rust(|call| call.elements(0, call.int(1), call.int(2)).map(|it| call.clear(it)))),
        ("InitializeArray", Rust(arrays::initialize)),
        ("FieldData", Rust(arrays::field_data)),
        ("DataLeft", Rust(|call| call.return_int(call.data_left(0) as i64))),
        ("NewVector", Rust(arrays::new_vector)),
        ("NewArray", Rust(arrays::new_array)),
        ("ElementMaker", Rust(arrays::element_maker)),
        ("ByteLength", Rust(|call| call.return_int(call.bytes(call.all_elements(0)?).len() as i64))),
        ("GetByte", Rust(arrays::get_byte)),
        ("SetByte", Rust(arrays::set_byte)),
        ("CopyBytes", Rust(arrays::copy_bytes)),

        ("Collect", Rust(|call| call.collect(collector::generation_argument(call)))),
        ("Generation", Rust(collector::generation)),
        ("CollectionCount", Rust(collector::collection_count)),
        ("BytesInUse", Rust(|call| call.return_int(call.heap().bytes_in_use() as i64))),
        ("ThreadAllocatedBytes", Rust(collector::thread_allocated_bytes)),
        ("TotalAllocatedBytes", Rust(|call| call.return_int(call.heap().allocated_bytes() as i64))),
        ("SuppressFinalize", Rust(|call| call.set_finalizable(0, false).map(drop))),
        ("ReRegisterForFinalize", Rust(collector::reregister)),
        ("BeginFinalizers", Rust(collector::begin_finalizers)),
        ("NextFinalizable", Rust(|call| call.return_next_finalizable())),
        ("EndFinalizers", Rust(collector::end_finalizers)),
        ("NewHandle", Rust(collector::new_handle)),
        ("HandleTarget", Rust(collector::handle_target)),
        ("SetHandleTarget", Rust(collector::set_handle_target)),
        ("FreeHandle", Rust(|call| collector::expect_handle(call.free_handle(call.int(0) as u64)))),
        ("PinnedAddress", Rust(collector::pinned_address)),

        ("HasStackRoom", Rust(|call| {
            let has_room = call.has_stack_room();
            call.return_int(has_room)
        })),
        ("Exit", Rust(|call| Err(Cause::Exit(call.int(0) as i32).into()))),
        ("Refuse", Rust(|call| {
            let gap = String::from_utf16_lossy(call.text(0).unwrap_or_default());
            Err(LoadError::library_gap(format!("ilbox's class library lacks {gap}")).into())
        })),
        ("GetExitCode", Rust(|call| call.return_from_state(|state| state.exit_code.into()))),
        ("SetExitCode", Rust(|call| {
            call.state().exit_code = call.int(0) as i32;
            Ok(())
        })),
        ("PendingMessage", Rust(text::pending_message)),
        ("InitializationFailed", Rust(|call| call.fail_class(call.type_handle(0)?, 1))),
        ("Report", Rust(|call| Err(call.unhandled(call.text(0).map(String::from_utf16_lossy))))),
    ]),

    ("System.Math", &[inline("Sqrt", Inline::SquareRoot)]),
    ("System.Math", maths::DOUBLE),
    ("System.MathF", maths::SINGLE),
    ("System.Numerics.BitOperations", &[
        ("LeadingZeroCount", Rust(|call| call.return_int(call.int(0).leading_zeros()))),
        ("PopCount", Rust(|call| call.return_int(call.int(0).count_ones()))),
        ("TrailingZeroCount", Rust(|call| call.return_int(call.int(0).trailing_zeros()))),
    ]),
    ("System.Numerics.Wide", &[
        ("High", Rust(|call| call.return_from_state(|state| state.high_half))),
        ("Multiply", Rust(wide::multiply)),
        ("Divide", Rust(wide::divide)),
        ("FromFloat", Rust(wide::from_float)),
        ("ToFloat", Rust(wide::to_float)),
        ("Append", Rust(wide::append)),
        ("Parse", Rust(wide::parse)),
    ]),
    ("System.Numerics.Decimals", &[
        ("Add", Rust(|call| wide::combine_decimals(call, Decimal::plus))),
        ("Multiply", Rust(|call| wide::combine_decimals(call, Decimal::times))),
        ("Divide", Rust(|call| wide::divide_decimals(call, Decimal::divide))),
        ("Remainder", Rust(|call| wide::divide_decimals(call, Decimal::remainder))),
        ("Compare", Rust(|call| call.return_int(decimal(call, 0).compare(decimal(call, 2)) as i64))),
        ("Round", Rust(wide::round_decimal)),
        ("Trim", Rust(|call| wide::return_decimal(Some(decimal(call, 0).trimmed()), call))),
        ("FromFloat", Rust(wide::decimal_from_float)),
        ("ToFloat", Rust(|call| call.return_float(decimal(call, 0).to_float()))),
        ("Append", Rust(|call| numbers::append_as(Number::Decimal(decimal(call, 0)), call))),
        ("Parse", Rust(wide::parse_decimal)),
    ]),
    ("System.Text.Number", &[
        ("FormatFloat", Rust(numbers::format)),
        ("FormatInteger", Rust(numbers::format)),
        ("Parse", Rust(numbers::parse)),
        ("Parsed", Rust(|call| call.return_from_state(|state| state.parsed))),
    ]),

    ("System.Char", &[
        ("GetUnicodeCategory", Rust(text::category)),
        ("IsAnyWhiteSpace", Rust(|call| call.return_int(chars::is_white_space(call.int(0) as u16)))),
        ("AnyToLower", Rust(|call| call.return_int(chars::map_unit(call.int(0) as u16, chars::lower)))),
        ("AnyToUpper", Rust(|call| call.return_int(chars::map_unit(call.int(0) as u16, chars::upper)))),
    ]),
    ("System.Text.Chars", &[
        ("Category", Rust(text::category)),
        ("Compare", Rust(text::compare)),
        ("Find", Rust(|call| text::find(call, false))),
        ("FindLast", Rust(|call| text::find(call, true))),
        ("FindBrace", Rust(text::find_brace)),
        ("FindChar", Rust(text::find_char)),
        ("Hash", Rust(|call| call.return_int(hash(call.text(0).unwrap_or_default(), call.flag(1))))),
    ]),
    ("System.Text.CharSpans", &[
        ("AppendCased", Rust(text::append_cased)),
        ("Compare", Rust(|call| call.return_int(order(&call.span(0), &call.span(2), call.flag(4))))),
        ("Find", Rust(text::find_in_span)),
        ("FindChar", Rust(text::find_char_in_span)),
        ("Hash", Rust(|call| call.return_int(hash(&call.span(0), call.flag(2))))),
    ]),
    ("System.Text.Scratch", &[
        ("Mark", Rust(|call| call.return_from_state(|state| state.scratch.mark() as i64))),
        ("Release", Rust(|call| call.index(0).map(|mark| call.state().scratch.release(mark)))),
        ("CharAt", Rust(scratch::char_at)),
        ("Text", Rust(scratch::text)),
        ("CopyTo", Rust(scratch::copy_to)),
        ("Take", Rust(scratch::take)),
        ("Align", Rust(scratch::align)),
        ("Append", Rust(scratch::append)),
        ("AppendChar", Rust(scratch::append_char)),
        ("AppendChars", Rust(scratch::append_range)),
        ("AppendRange", Rust(scratch::append_range)),
        ("AppendSpan", Rust(scratch::append_span)),
        ("AppendFloat", Rust(numbers::append)),
        ("AppendInteger", Rust(numbers::append)),
        ("AppendFloatAs", Rust(|call| numbers::append_as(numbers::number(call), call))),
        ("AppendIntegerAs", Rust(|call| numbers::append_as(numbers::number(call), call))),
    ]),

    ("System.Terminal", &[
        ("AppendLine", Rust(console::append_line)),
        ("Print", Rust(console::print)),
        ("PrintChar", Rust(console::print_char)),
        ("PrintFloat", Rust(console::print_number)),
        ("PrintInteger", Rust(console::print_number)),
        ("PrintScratch", Rust(console::print_scratch)),
        ("Read", Rust(console::read)),
    ]),
    ("System.Threading.Monitor", &[("CountEntries", Rust(count_entries))]),
    // This is the only binding whose answer does not repeat.
    ("System.Diagnostics.Stopwatch", &[("GetTimestamp", Rust(|call| call.return_int(call.nanoseconds())))]),
];
