//! The class library meets its contract with the VM: `known.rs` in `ilbox-il`, the bindings, and the overlays.

use std::collections::BTreeSet;
use std::mem::offset_of;

use ilbox_compile::{Kind, parameter_kinds};
use ilbox_il::{ImplFlags, KnownField, KnownMethod, KnownType, Module, Primitive, block};
use ilbox_types::{FieldId, Inline, MethodId, TypeId, TypeSystem};

use super::bindings::BINDINGS;
use super::{Binding, binding, type_system};
use crate::machine::overlays::{CellFields, DelegateFields, LiteralFields, TypeFields};

fn built_in_library() -> TypeSystem {
    type_system(Module::default().into(), &Default::default())
}

/// What the VM names only when it runs on .NET's own library. `dotnet/tests.rs` looks for those there.
pub(super) const DOTNET_TYPES: [KnownType; 8] = [
    KnownType::FileNotFoundException,
    KnownType::CriticalFinalizerObject,
    KnownType::ThreadStaticAttribute,
    KnownType::UnsafeAccessorAttribute,
    KnownType::TypedReference,
    KnownType::Vector128,
    KnownType::Vector256,
    KnownType::Vector512,
];
pub(super) const DOTNET_METHODS: [KnownMethod; 11] = [
    KnownMethod::RecordFrames,
    KnownMethod::Accessor,
    KnownMethod::MakeTypedReference,
    KnownMethod::TypedReferenceTarget,
    KnownMethod::TypedReferenceType,
    KnownMethod::FieldHandleOf,
    KnownMethod::SpanOfData,
    KnownMethod::MethodHandleOf,
    KnownMethod::Shutdown,
    KnownMethod::RunThread,
    KnownMethod::OutliveMain,
];
pub(super) const DOTNET_FIELDS: [KnownField; 2] = [KnownField::EmptyString, KnownField::StandIn];

/// A library type, with `int32` for each generic argument.
pub(super) fn load(types: &mut TypeSystem, path: &str) -> TypeId {
    let arity = path.split_once('`').map_or(0, |(_, arity)| arity.parse().unwrap());
    let ty = types.library_type(path, &vec![TypeId::of(Primitive::Int32); arity]).unwrap();
    assert!(types.definition(ty).is_some(), "{path} has no definition");
    types.load(ty).unwrap();
    ty
}

/// The method with `int32` for each generic argument, if its constraints allow that.
fn instantiated(types: &mut TypeSystem, method: MethodId) -> MethodId {
    let arguments = vec![TypeId::of(Primitive::Int32); types.method(method).def.generics.len()];
    types.instantiate_method(method, &arguments).unwrap_or(method)
}

#[test]
fn each_plain_binding_exists() {
    for &(path, names) in super::plain::PLAIN {
        let owners = BINDINGS.iter().chain(super::dotnet::BINDINGS);
        assert!(owners.into_iter().any(|&(owner, _)| owner == path), "{path}");
        assert_eq!(names.iter().find(|name| super::binding(path, name).is_none()), None, "{path}");
    }
}

#[test]
fn every_known_type_loads() {
    let types = &mut built_in_library();
    for path in KnownType::ALL
        .iter()
        .filter(|known| !DOTNET_TYPES.contains(known))
        .map(|known| known.path())
        .chain(Primitive::ALL.map(Primitive::type_name))
    {
        let ty = load(types, path);
        assert!(
            !path.ends_with("Exception") || types.default_constructor(ty).is_some(),
            "{path} cannot be made"
        );
    }
}

#[test]
fn every_known_method_takes_what_the_vm_passes() {
    let types = &mut built_in_library();
    for &known in KnownMethod::ALL.iter().filter(|known| !DOTNET_METHODS.contains(known)) {
        let owner = load(types, known.owner().path());
        let method = types.known_method(owner, known).unwrap_or_else(|| panic!("{known:?} is missing"));
        let method = instantiated(types, method);
        let signature = types.signature(method).unwrap();
        let parameters: Vec<_> = signature.params.iter().map(|&ty| types.simple_name(ty)).collect();
        assert_eq!(parameters.join(", "), known.parameters(), "{known:?}");
        if known.owner() == KnownType::Upcalls {
            assert_eq!((signature.has_this, signature.returns), (false, TypeId::VOID), "{known:?}");
        }
    }
}

/// Where the VM takes a field to lie, its size, and whether the collector follows it. `None` if it asks the layout.
pub(super) fn overlay_of(known: KnownField) -> Option<(usize, u32, bool)> {
    Some(match known {
        KnownField::HasValue => (0, 1, false),
        KnownField::Target => (offset_of!(DelegateFields, target), 8, true),
        KnownField::MethodPtr => (offset_of!(DelegateFields, aim.callee), 8, false),
        KnownField::MethodPtrAux => (offset_of!(DelegateFields, aim.target_offset), 8, false),
        KnownField::HandleOfType => (offset_of!(TypeFields, handle), 8, false),
        KnownField::TypeHandleValue | KnownField::MethodHandleValue | KnownField::FieldHandleValue => {
            (0, 8, false)
        }
        KnownField::CellForwarding => (offset_of!(CellFields, forwarding), 8, true),
        KnownField::CellFlags => (offset_of!(CellFields, flags), 4, false),
        KnownField::CellSize => (offset_of!(CellFields, size), 4, false),
        KnownField::CellValue => (size_of::<CellFields>(), 4, false),
        KnownField::NullableValue | KnownField::InvocationList | KnownField::InvocationCount => return None,
        KnownField::EmptyString | KnownField::StandIn => return None,
    })
}

pub(super) fn layout_of(types: &mut TypeSystem, field: FieldId) -> (usize, u32, bool) {
    let ty = types.field_type(field).unwrap();
    let value = types.value_layout(ty).unwrap();
    (types.field_offset(field).unwrap() as usize, value.size, !value.references.is_empty())
}

#[test]
fn every_known_field_lies_where_its_overlay_says() {
    let types = &mut built_in_library();
    for &known in KnownField::ALL.iter().filter(|known| !DOTNET_FIELDS.contains(known)) {
        let owner = load(types, known.owner().path());
        let field = types.known_field(owner, known).unwrap_or_else(|| panic!("{known:?} is missing"));
        if let Some(overlay) = overlay_of(known) {
            assert_eq!(layout_of(types, field), overlay, "{known:?}");
        }
    }
}

#[test]
fn a_block_literal_starts_with_its_overlay() {
    let literal = block::empty_literal(block::literal_path("empty").into(), Default::default());
    let types = &mut type_system(
        Module { types: vec![literal.into()], ..Module::default() }.into(),
        &Default::default(),
    );
    let literal = types.program_types()[0].1.unwrap();
    let fields: Vec<_> =
        types.fields_of(literal).unwrap().into_iter().map(|field| layout_of(types, field)).collect();
    let overlay = [
        (offset_of!(LiteralFields, flags), 4, false),
        (offset_of!(LiteralFields, reserved), 4, false),
        (offset_of!(LiteralFields, invoke), 8, false),
        (offset_of!(LiteralFields, descriptor), 8, false),
    ];
    assert_eq!(fields, overlay);
}

/// What an inline binding's ops take for granted: how many generic arguments there are, and the kinds of the
/// arguments and the result. A letter is an object, a pointer, an int32, an int64, a float32 or a float64.
fn signatures_for(inline: Inline) -> (&'static [usize], &'static [&'static str]) {
    match inline {
        Inline::Nothing => (&[0], &["o:"]),
        Inline::Length => (&[0], &["o:i"]),
        Inline::StringChar => (&[0], &["oi:i"]),
        Inline::SquareRoot => (&[0], &["d:d"]),
        Inline::Reinterpret32 => (&[0], &["f:i", "i:f"]),
        Inline::Reinterpret64 => (&[0], &["d:l", "l:d"]),
        Inline::TypeOf => (&[0], &["o:l"]),
        Inline::TypeObject => (&[0], &["l:o"]),
        Inline::GetType => (&[0], &["o:o"]),
        Inline::SameObject => (&[0], &["oo:i"]),
        Inline::Advance => (&[1], &["pi:p"]),
        Inline::Data(0) => (&[2], &["p:p"]),
        Inline::Data(_) => (&[0, 1], &["o:p"]),
        Inline::IsValueType | Inline::IsEnum | Inline::IsNullable => (&[1], &[":i"]),
        Inline::ContainsReferences | Inline::HasDefaultConstructor => (&[1], &[":i"]),
        Inline::IsAssignable | Inline::InlineLength => (&[2], &[":i"]),
        _ => panic!("{inline:?} is unchecked, and only for .NET's own library"),
    }
}

fn suits(types: &mut TypeSystem, method: MethodId, inline: Inline) -> bool {
    let method = instantiated(types, method);
    let (parameters, returns) =
        (parameter_kinds(types, method).unwrap(), types.signature(method).unwrap().returns);
    let returns = Kind::of(types, returns);
    let letter = |kind: &Kind| match *kind {
        Kind::Reference(_) => 'o',
        Kind::Pointer(_) => 'p',
        Kind::Int32 => 'i',
        Kind::Int64 | Kind::NativeInt => 'l',
        Kind::Struct(ty) if types.is_known(ty, KnownType::TypeHandle) => 'l',
        Kind::Float32 => 'f',
        Kind::Float64 => 'd',
        _ => '?',
    };
    let signature: String =
        parameters.iter().map(letter).chain([':']).chain(returns.iter().map(letter)).collect();
    let (arities, signatures) = signatures_for(inline);
    arities.contains(&types.method(method).def.generics.len()) && signatures.contains(&&*signature)
}

#[test]
fn every_binding_has_its_method() {
    let (types, mut seen) = (&mut built_in_library(), BTreeSet::new());
    for &(path, rows) in BINDINGS {
        let owner = load(types, path);
        let def = types.definition(owner).unwrap();
        for &(name, binding) in rows {
            assert!(seen.insert((path, name)), "{path}::{name} is bound twice");
            let overloads: Vec<_> = def.methods.iter().filter(|method| *method.name == *name).collect();
            let is_bound = match binding {
                Binding::Inline(inline) => {
                    overloads.len() == 1
                        && types.method_named(owner, name).is_some_and(|it| suits(types, it, inline))
                }
                Binding::Rust(_) => {
                    overloads.iter().any(|def| def.impl_flags.contains(ImplFlags::INTERNAL_CALL))
                }
            };
            assert!(is_bound, "{path}::{name} does not suit its binding");
        }
    }
}

#[test]
fn every_internal_call_has_its_binding() {
    let (types, mut count) = (&mut built_in_library(), 0);
    for path in types.library_paths() {
        let module = ilbox_asm::assemble(super::source_of(&path).unwrap()).unwrap();
        for (owner, def) in
            module.types.iter().flat_map(|ty| ty.methods.iter().map(move |def| (&ty.path, def)))
        {
            if !def.impl_flags.contains(ImplFlags::INTERNAL_CALL) {
                continue;
            }
            count += 1;
            // `newobj` of a string calls the `Ctor` that has the same parameters.
            let constructs = |other: &ilbox_il::MethodDef| {
                *other.name == *KnownMethod::ConstructString.name() && other.sig.params == def.sig.params
            };
            let is_constructed = path == KnownType::String.path()
                && &*def.name == ".ctor"
                && module.types[0].methods.iter().any(|other| constructs(other));
            assert!(
                is_constructed || binding(owner, &def.name).is_some(),
                "{owner}::{} is not bound",
                def.name
            );
        }
    }
    assert!(count > 0);
}
