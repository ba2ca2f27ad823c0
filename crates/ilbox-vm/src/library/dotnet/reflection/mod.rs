//! The bindings behind reflection, which `csharp/Reflection/` in `ilbox-dotnet` declares.
//!
//! .NET's library reads metadata by token, and asks its runtime what a token or a handle stands for. Here a handle is
//! the VM's number for a type, a method or a field, and a module is one more than its scope's index.

mod assemblies;
mod dynamic;
mod emitted;
mod frames;
mod members;
mod native_frames;
mod tables;
mod type_names;
mod types;

use ilbox_il::KnownType;
use ilbox_pe::{ReadError, Reader};
use ilbox_types::{FieldId, MethodId, Scope, TypeId};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::fault::{Fault, Faulty};
use crate::library::bindings::Binding::Rust;
use crate::library::bindings::Row;
use crate::machine::BindingCall;

pub(super) use assemblies::message;

#[rustfmt::skip]
pub(super) const TABLES: &[Row] = &[
    ("Count", Rust(tables::count)),
    ("Cell", Rust(tables::cell)),
    ("Naming", Rust(tables::naming)),
    ("Members", Rust(tables::members)),
    ("Owner", Rust(tables::owner)),
    ("Text", Rust(tables::text)),
    ("Blob", Rust(tables::blob)),
    ("Literal", Rust(tables::literal)),
    ("Guid", Rust(tables::guid)),
    ("Code", Rust(tables::code)),
    ("CodeFacts", Rust(tables::code_facts)),
    ("Headers", Rust(tables::headers)),
    ("RuntimeVersion", Rust(tables::runtime_version)),
    ("ResolveType", Rust(tables::resolve_type)),
    ("ResolveMethod", Rust(tables::resolve_method)),
    ("ResolveField", Rust(tables::resolve_field)),
];

#[rustfmt::skip]
pub(super) const REFLECT: &[Row] = &[
    ("ModuleNamed", Rust(assemblies::named)),
    ("BindName", Rust(assemblies::bind_name)),
    ("IsFramework", Rust(assemblies::is_framework)),
    ("Load", Rust(assemblies::load)),
    ("LoadBytes", Rust(assemblies::load_bytes)),
    ("Context", Rust(assemblies::context)),
    ("HasModule", Rust(assemblies::exists)),
    ("IsEmitted", Rust(emitted::is_emitted)),
    ("AssemblyName", Rust(assemblies::full_name)),
    ("ReferenceName", Rust(assemblies::reference_name)),
    ("Location", Rust(assemblies::location)),
    ("Resource", Rust(assemblies::resource)),

    ("TypeAt", Rust(types::at_path)),
    ("TypeModule", Rust(types::module)),
    ("TypeToken", Rust(types::token)),
    ("TypeName", Rust(type_names::name)),
    ("TypeUtf8Name", Rust(type_names::utf8_name)),
    ("HasParameters", Rust(types::has_parameters)),
    ("Arguments", Rust(types::arguments)),
    ("Interfaces", Rust(types::interfaces)),
    ("Parameter", Rust(types::parameter)),
    ("Constraints", Rust(types::constraints)),
    ("UnfitForType", Rust(types::first_unfit_argument)),
    ("FunctionType", Rust(types::function_type)),
    ("FunctionParts", Rust(types::function_parts)),

    ("MethodAt", Rust(members::method_at)),
    ("MethodIndex", Rust(members::method_index)),
    ("MethodOwner", Rust(members::method_owner)),
    ("MethodToken", Rust(members::method_token)),
    ("MethodFlags", Rust(members::method_flags)),
    ("MethodName", Rust(members::method_name)),
    ("MethodArguments", Rust(members::method_arguments)),
    ("MethodTypes", Rust(members::method_types)),
    ("IsUninstantiated", Rust(members::is_uninstantiated)),
    ("IsDynamic", Rust(members::is_dynamic)),
    ("Instantiate", Rust(members::instantiate)),
    ("UnfitForMethod", Rust(members::first_unfit_argument)),
    ("SlotCount", Rust(members::slot_count)),
    ("Slot", Rust(members::slot)),
    ("InSlot", Rust(members::in_slot)),
    ("Override", Rust(members::override_in)),
    ("FunctionPointer", Rust(|call| method(call, 0).and_then(|it| call.return_function_pointer(Some(it))))),
    ("Compile", Rust(|call| method(call, 0).and_then(|it| call.compile(it)))),
    ("Bind", Rust(|call| method(call, 2).and_then(|it| call.bind_delegate(it, call.flag(3))))),
    ("DelegateMethod", Rust(|call| return_method(call, call.delegate_method(call.int(0))))),

    ("Fields", Rust(members::fields)),
    ("FieldOwner", Rust(members::field_owner)),
    ("FieldToken", Rust(members::field_token)),
    ("FieldType", Rust(members::field_type)),
    ("FieldOffset", Rust(members::field_offset)),
    ("IsLibraryData", Rust(members::is_library_data)),

    ("Depth", Rust(|call| call.return_int(call.depth() as i64))),
    ("LevelOf", Rust(|call| call.return_int(call.level_of(0).map_or(-1, |level| level as i64)))),
    ("FrameMethod", Rust(frames::method_at)),
    ("FrameInstruction", Rust(frames::instruction_at)),
    ("IsOptimisedAway", Rust(native_frames::is_optimised_away)),
    ("HelperFrames", Rust(native_frames::helper_frames)),
    ("SearchForHandler", Rust(|call| call.search_for_handler())),
    ("ReportEarlierFrame", Rust(frames::report_earlier_frame)),
    ("ReportWords", Rust(|call| call.report_words())),
    ("StopReporting", Rust(|call| call.stop_reporting())),
    ("ByteOffset", Rust(frames::byte_offset)),
    ("SourceFile", Rust(frames::source_file)),
    ("SourceLine", Rust(frames::source_line)),
];

#[rustfmt::skip]
pub(super) const EMIT: &[Row] = &[
    ("Declare", Rust(dynamic::declare)),
    ("MentionType", Rust(dynamic::mention_type)),
    ("MentionMethod", Rust(dynamic::mention_method)),
    ("MentionField", Rust(dynamic::mention_field)),
    ("MentionText", Rust(dynamic::mention_text)),
    ("MentionSignature", Rust(dynamic::mention_signature)),
    ("AddLocal", Rust(dynamic::add_local)),
    ("Define", Rust(dynamic::define)),
    ("SetResolver", Rust(dynamic::set_resolver)),
    ("Resolver", Rust(dynamic::resolver)),

    ("NewModule", Rust(emitted::new_module)),
    ("AddRow", Rust(emitted::add_row)),
    ("SetCell", Rust(emitted::set_cell)),
    ("AddText", Rust(emitted::add_text)),
    ("AddBlob", Rust(emitted::add_blob)),
    ("AddLiteral", Rust(emitted::add_literal)),
    ("AddData", Rust(emitted::add_data)),
    ("Finish", Rust(emitted::finish)),
];

/// What reflection keeps between calls.
#[derive(Default)]
pub(crate) struct Reflection {
    /// Each run of bytes whose address the library has been given, after its length and before a zero.
    kept: FxHashSet<Box<[u64]>>,
    program: Option<Reader>,
    drafts: FxHashMap<MethodId, dynamic::Draft>,
    /// A weak handle to the object that stands behind each `DynamicMethod`.
    resolvers: FxHashMap<MethodId, u64>,
}

/// Returns the address of a lasting copy of some bytes.
fn return_kept(call: &mut BindingCall, bytes: &[u8]) -> Faulty {
    let (whole, rest) = bytes.as_chunks();
    let mut last = [0; 8];
    last[..rest.len()].copy_from_slice(rest);
    let words = whole.iter().chain([&last]).map(|&word| u64::from_le_bytes(word));
    let copy: Box<[u64]> = [bytes.len() as u64].into_iter().chain(words).collect();
    let kept = &mut call.state().reflection.kept;
    if !kept.contains(&copy) {
        kept.insert(copy.clone());
    }
    let address = kept.get(&copy).map_or(0, |words| words[1..].as_ptr().expose_provenance());
    call.return_int(address as i64)
}

fn return_numbers(call: &mut BindingCall, numbers: impl IntoIterator<Item = impl Into<i64>>) -> Faulty {
    return_kept(call, &numbers.into_iter().flat_map(|it| it.into().to_le_bytes()).collect::<Vec<_>>())
}

fn return_types(call: &mut BindingCall, types: &[TypeId]) -> Faulty {
    return_numbers(call, types.iter().map(|ty| ty.handle()))
}

fn return_method(call: &mut BindingCall, method: Option<MethodId>) -> Faulty {
    call.return_int(method.map_or(0, MethodId::handle))
}

fn return_module(call: &mut BindingCall, scope: Option<Scope>) -> Faulty {
    call.return_int(scope.map_or(0, |scope| scope.index() as i64 + 1))
}

fn invalid_handle() -> Fault {
    Fault::argument("The handle is invalid.")
}

fn bad_image(error: ReadError) -> Fault {
    Fault::throw(KnownType::BadImageFormatException, format!("The assembly {error}."))
}

fn scope(call: &mut BindingCall, argument: usize) -> Faulty<Scope> {
    let index = call.index(argument)?.wrapping_sub(1);
    call.types().scope_at(index).ok_or_else(invalid_handle)
}

fn method(call: &mut BindingCall, argument: usize) -> Faulty<MethodId> {
    let handle = call.int(argument);
    call.types().method_from_handle(handle).ok_or_else(invalid_handle)
}

fn field(call: &mut BindingCall, argument: usize) -> Faulty<FieldId> {
    let handle = call.int(argument);
    call.types().field_from_handle(handle).ok_or_else(invalid_handle)
}

/// The bytes that an argument points at, as many as the next one says.
fn bytes(call: &mut BindingCall, argument: usize) -> Faulty<Vec<u8>> {
    Ok(call.numbers_at::<1>(argument, call.index(argument + 1)?)?.into_flattened())
}
