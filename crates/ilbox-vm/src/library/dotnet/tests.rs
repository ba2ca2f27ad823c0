//! The installed class library and its plugs meet their contract with the VM.

use std::mem::offset_of;

use ilbox_compile::{Compiler, Linkage, Symbols};
use ilbox_dotnet::{Assemblies, Installation};
use ilbox_il::{KnownField, KnownMethod, KnownType, Module, Primitive};
use ilbox_types::{TypeId, TypeSystem};

use crate::library::tests::{DOTNET_FIELDS, DOTNET_METHODS, DOTNET_TYPES, layout_of, load, overlay_of};
use crate::library::{binding, type_system};
use crate::machine::StandIn;

const CORE: &str = "System.Private.CoreLib";

fn installed() -> (TypeSystem, Assemblies) {
    let assemblies = Assemblies::on_dotnet(None, Installation::find().unwrap()).unwrap();
    (type_system(Module::default().into(), &assemblies), assemblies)
}

#[test]
#[ignore = "needs .NET 10"]
fn what_the_vm_names_is_there_and_lies_where_its_overlay_says() {
    let types = &mut installed().0;
    let exceptions = KnownType::ALL.iter().filter(|known| known.path().ends_with("Exception"));
    for known in DOTNET_TYPES.iter().chain(exceptions) {
        let ty = load(types, known.path());
        assert!(!known.path().ends_with("Exception") || types.default_constructor(ty).is_some(), "{known:?}");
    }
    let upcalls = KnownMethod::ALL.iter().filter(|known| known.owner() == KnownType::Upcalls);
    for &known in upcalls.chain(&DOTNET_METHODS).chain(&[KnownMethod::ConstructString]) {
        let owner = load(types, known.owner().path());
        assert!(types.known_method(owner, known).is_some(), "{known:?}");
    }
    use KnownField::*;
    for known in [HasValue, NullableValue, Target, MethodPtr, MethodPtrAux].into_iter().chain(DOTNET_FIELDS) {
        let owner = load(types, known.owner().path());
        let field = types.known_field(owner, known).unwrap_or_else(|| panic!("{known:?} is missing"));
        assert!(overlay_of(known).is_none_or(|overlay| layout_of(types, field) == overlay), "{known:?}");
    }
}

#[test]
#[ignore = "needs .NET 10"]
fn a_stand_in_has_the_offsets_of_a_method_table() {
    let types = &mut installed().0;
    let auxiliary = offset_of!(StandIn, auxiliary_start);
    for (owner, field, offset) in [
        ("MethodTable", "Flags", offset_of!(StandIn, flags)),
        ("MethodTable", "BaseSize", offset_of!(StandIn, base_size)),
        ("MethodTable", "ParentMethodTable", offset_of!(StandIn, parent)),
        ("MethodTable", "AuxiliaryData", offset_of!(StandIn, auxiliary)),
        ("MethodTable", "ElementType", offset_of!(StandIn, element)),
        ("MethodTable", "PerInstInfo", offset_of!(StandIn, element)),
        ("MethodTable", "NullableValueAddrOffset", offset_of!(StandIn, nullable_offset)),
        ("MethodTable", "NullableValueSize", offset_of!(StandIn, nullable_size)),
        ("MethodTableAuxiliaryData", "ExposedClassObjectRaw", offset_of!(StandIn, object) - auxiliary),
        ("TypeDesc", "_exposedClassObject", offset_of!(StandIn, object_of_description)),
    ] {
        let owner = load(types, &format!("System.Runtime.CompilerServices.{owner}"));
        let id = types.field_named(owner, field).unwrap();
        assert_eq!(layout_of(types, id).0, offset, "{field}");
    }
}

#[test]
#[ignore = "needs .NET 10"]
fn the_plugs_call_only_bindings_that_exist() {
    let types = &mut installed().0;
    for path in super::BINDINGS.iter().map(|&(path, _)| path).chain(["System.Runtime.Vm", "System.Math"]) {
        let owner = load(types, path);
        for method in types.methods_of(owner).unwrap() {
            let def = &types.method(method).def;
            let is_supplied = def.body.is_some() || types.inline(method).is_some();
            assert!(is_supplied || binding(path, &def.name).is_some(), "{path}::{}", def.name);
        }
    }
}

/// So each plug's use of a private member resolves, and each inline plug suits its calls. .NET writes what its
/// compiler must replace as a method that only calls itself, which would never end here.
#[test]
#[ignore = "needs .NET 10"]
fn the_whole_core_compiles_and_nothing_in_it_only_calls_itself() {
    const INT: TypeId = TypeId::of(Primitive::Int32);
    let (mut faults, mut compiled, (_, assemblies)) = (Vec::new(), 0, installed());
    // A run has limits on its code and its types, which this much would pass.
    for paths in assemblies.named(CORE).unwrap().reader.paths().chunks(100) {
        let types = &mut type_system(Module::default().into(), &assemblies);
        for path in paths {
            let open = types.referenced_type(CORE, path).unwrap();
            let arguments = vec![INT; types.definition(open).unwrap().generics.len()];
            let ty =
                if arguments.is_empty() { open } else { types.with_arguments(open, &arguments).unwrap() };
            if types.check_constraints(ty).is_err() {
                continue;
            }
            for method in types.methods_of(ty).unwrap() {
                let def = types.method(method).def.clone();
                let instance = types.instantiate_method(method, &vec![INT; def.generics.len()]);
                let (Some(body), Ok(method)) = (def.body.as_deref(), instance) else { continue };
                let symbols = &mut Symbols::default();
                let linkage = Linkage { types, symbols, is_initialized: &|_| false };
                let errors = Compiler::new(Default::default()).compile(linkage, method.into()).err();
                let name = types.method_name(method);
                faults.extend(
                    errors.iter().flatten().chain(&symbols.failures).map(|it| format!("{name}: {it}")),
                );
                let calls_itself = symbols.callees.values().iter().any(|callee| callee.method == method);
                let is_bare = body.instructions.len() <= def.sig.params.len() + 3;
                faults.extend((calls_itself && is_bare).then(|| format!("{name} only calls itself")));
                compiled += 1;
            }
        }
    }
    assert_eq!(faults, [""; 0]);
    assert!(compiled > 20_000, "{compiled}");
}
