//! The plugs for reflection, dynamic methods and stack traces.

use ilbox_types::Inline::*;
use ilbox_types::TypeQuestion;

use super::{HELPERS, NO, NOTHING, Row};
use crate::plugs::Plug::{Inline, Managed, Refused};

#[rustfmt::skip]
pub(super) static ROWS: &[Row] = &[
    // Types, as far as the library needs them without reflection.
    ("System.Runtime.Vm", Inline(TypeOf), "TypeOf"),
    ("System.Runtime.Vm", Inline(TypeObject), "TypeObject"),
    ("System.Type", Inline(Retype), "GetTypeFromHandle"),
    ("System.Type", Inline(Question(TypeQuestion::Equality)), "op_Equality"),
    ("System.Type", Inline(Question(TypeQuestion::Inequality)), "op_Inequality"),
    ("System.Type", Inline(Question(TypeQuestion::IsValueType)), "get_IsValueType"),
    ("System.Type", Inline(Question(TypeQuestion::IsEnum)), "get_IsEnum"),
    ("System.Type", Inline(Question(TypeQuestion::IsPrimitive)), "get_IsPrimitive"),
    (HELPERS, Managed("Types"), "GetMethodTable SizeOf"),
    ("System.Runtime.CompilerServices.MethodTable", Managed("Types"), "GetNumInstanceFieldBytes \
        GetPrimitiveCorElementType InstantiationArg0"),
    ("System.Runtime.CompilerServices.TypeHandle", Managed("Types"), "GetCorElementType CanCastTo_NoCacheLookup"),
    ("System.Runtime.CompilerServices.CastHelpers", Managed("Types"), "IsInstanceOf_NoCacheLookup \
        ThrowInvalidCastExceptionInternal"),
    ("System.Runtime.CompilerServices.CastCache", Managed("Types"), "TryGet"),
    ("System.RuntimeType", Managed("Types"), "IsDefined GetGenericArgumentsInternal"),
    ("System.RuntimeType/RuntimeTypeCache", Managed("Types"), ".ctor GetNamespace"),
    ("System.RuntimeTypeHandle", NO, "IsGenericVariable IsCollectible"),
    ("System.RuntimeTypeHandle", Managed("Types"), "GetAttributes GetElementTypeHandle GetArrayRank GetInterfaces \
        GetGCHandle FreeGCHandle ConstructName GetDeclaringTypeHandle GetInstantiation Instantiate MakeArray \
        MakeSZArray MakeByRef MakePointer GetGenericTypeDefinition ContainsGenericVariables GetUtf8NameInternal"),
    ("System.RuntimeTypeHandle", Managed("Activation"), "InternalAlloc InternalAllocNoChecks GetActivationInfo \
        CreateInstanceForAnotherGenericParameter"),
    (HELPERS, Managed("Activation"), "RunClassConstructor"),
    ("System.Runtime.Clr", Inline(Initialize), "Initialize"),
    (HELPERS, NOTHING, "PrepareMethod PrepareDelegate"),
    ("System.Runtime.InteropServices.Marshal", Managed("Marshalling"), "SizeOfHelper TryGetStructMarshalStub"),
    ("System.RuntimeType/BoxCache", Managed("Activation"), "GetBoxInfo"),
    ("System.RuntimeType/CreateUninitializedCache", Managed("Activation"), "GetCreateUninitializedInfo"),
    ("System.RuntimeTypeHandle", Managed("Assemblies"), "GetAssemblyIfExists"),
    ("System.Reflection.RuntimeAssembly", Managed("Assemblies"), "GetName GetFullName GetLocation GetResource \
        GetManifestResourceNames"),
    ("System.Reflection.RuntimeAssembly", NO, "GetIsDynamic GetIsCollectible"),

    // Exceptions.
    ("System.AppContext", Refused("notices of exceptions"), "add_FirstChanceException"),
    ("System.Diagnostics.DebugProvider", Managed("Exceptions"), "Fail"),
    ("System.IO.FileLoadException", Managed("Exceptions"), "FormatFileLoadExceptionMessage"),
    ("System.Exception", NO, "IsImmutableAgileException"),
    ("System.Exception", NOTHING, "PrepareForForeignExceptionRaise GetFrozenStackTrace SetCurrentStackTrace"),
    ("System.Exception", Managed("Exceptions"), "GetMessageFromNativeResources"),
];
