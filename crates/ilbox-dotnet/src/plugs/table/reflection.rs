//! The plugs for reflection, dynamic methods and stack traces.

use ilbox_types::Inline::*;
use ilbox_types::TypeQuestion;

use super::{HELPERS, NO, NOTHING, Row, YES};
use crate::plugs::Plug::{Inline, Managed, Refused};

const TYPE_HANDLE: &str = "System.RuntimeTypeHandle";
const METHOD_HANDLE: &str = "System.RuntimeMethodHandle";

#[rustfmt::skip]
pub(super) static ROWS: &[Row] = &[
    // Types.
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
    ("System.RuntimeType", Managed("Types"), "GetGuid"),
    ("System.RuntimeType/RuntimeTypeCache", Managed("Types"), "GetNamespace"),
    (TYPE_HANDLE, Managed("Types"), "GetToken GetArrayRank GetElementTypeHandle GetDeclaringTypeHandle \
        ContainsGenericVariables IsGenericVariable GetAttributes _IsVisible GetArgumentTypesFromFunctionPointer \
        GetGCHandle FreeGCHandle ConstructName GetUtf8NameInternal GetInterfaces MakeArray MakeSZArray MakeByRef \
        MakePointer"),
    (TYPE_HANDLE, Managed("Generics"), "GetGenericVariableIndex GetDeclaringTypeHandleForGenericVariable \
        GetDeclaringMethodForGenericParameter GetConstraints GetInstantiation GetGenericTypeDefinition \
        CompareCanonicalHandles Instantiate"),
    (TYPE_HANDLE, NO, "IsCollectible IsUnmanagedFunctionPointer"),
    (TYPE_HANDLE, NOTHING, "RegisterCollectibleTypeDependency"),

    // Making objects.
    (HELPERS, Managed("Activation"), "RunClassConstructor RunModuleConstructor AllocateTypeAssociatedMemory"),
    ("System.RuntimeType/BoxCache", Managed("Activation"), "GetBoxInfo"),
    ("System.RuntimeType/CreateUninitializedCache", Managed("Activation"), "GetCreateUninitializedInfo"),
    (TYPE_HANDLE, Managed("Activation"), "InternalAlloc InternalAllocNoChecks \
        CreateInstanceForAnotherGenericParameter GetActivationInfo"),
    ("System.Runtime.Clr", Inline(Initialize), "Initialize"),
    ("System.Runtime.InteropServices.Marshal", Managed("Marshalling"), "SizeOfHelper OffsetOf StructureToPtr \
        PtrToStructureHelper DestroyStructure"),

    // Members.
    (TYPE_HANDLE, Managed("Methods"), "GetFirstIntroducedMethod GetNextIntroducedMethod GetNumVirtuals \
        GetNumVirtualsAndStaticVirtuals GetMethodAt VerifyInterfaceIsImplemented \
        GetInterfaceMethodImplementation"),
    (METHOD_HANDLE, Managed("Methods"), "GetAttributes GetSlot GetMethodDef GetUtf8NameInternal GetFunctionPointer \
        IsDynamicMethod GetLoaderAllocatorInternal GetMethodTable IsConstructor GetImplAttributes \
        GetGenericParameterCount HasMethodInstantiation IsGenericMethodDefinition GetMethodInstantiation \
        ConstructInstantiation IsTypicalMethodDefinition GetTypicalMethodDefinition StripMethodInstantiation \
        GetMethodFromCanonical GetStubIfNeeded GetMethodBody"),
    (METHOD_HANDLE, Managed("Thunks"), "InvokeMethod"),
    (METHOD_HANDLE, NO, "GetIsCollectible"),
    (METHOD_HANDLE, YES, "IsCAVisibleFromDecoratedType"),
    (HELPERS, NOTHING, "PrepareMethod PrepareDelegate"),
    ("System.StubHelpers.StubHelpers", NO, "NextCallReturnAddress"),
    (TYPE_HANDLE, Managed("Fields"), "GetFields"),
    ("System.RuntimeFieldHandle", Managed("Fields"), "GetToken GetAttributes GetLoaderAllocatorInternal \
        GetInstanceFieldOffset GetUtf8NameInternal GetApproxDeclaringMethodTable GetStaticFieldForGenericType \
        IsFastPathSupported GetFieldDataReference GetValue SetValue GetValueDirect SetValueDirect"),
    ("System.RuntimeFieldHandle", NO, "AcquiresContextFromThis"),
    ("System.Signature", Managed("Signatures"), "Init AreEqual GetParameterOffsetInternal \
        GetTypeParameterOffsetInternal GetCallingConventionFromFunctionPointerAtOffsetInternal \
        GetCustomModifiersAtOffset"),
    ("System.Delegate", Managed("Binding"), "GetInvokeMethod GetMethodImpl BindToMethodInfo BindToMethodName"),
    ("System.Reflection.TypeNameResolver", Managed("Accessors"), "ResolveGenericParamToTypeHandle"),
    ("System.Runtime.GCFrameRegistration", Managed("Thunks"), "RegisterForGCReporting UnregisterForGCReporting"),
    ("System.Reflection.RuntimeMethodInfo", Managed("Hashes"), "GetHashCode"),
    ("System.Reflection.RuntimeConstructorInfo", Managed("Hashes"), "GetHashCode"),
    ("System.Reflection.RuntimePropertyInfo", Managed("Hashes"), "GetHashCode"),
    ("System.Reflection.RuntimeEventInfo", Managed("Hashes"), "GetHashCode"),
    ("System.Reflection.RtFieldInfo", Managed("Hashes"), "GetHashCode"),
    ("System.Reflection.MdFieldInfo", Managed("Hashes"), "GetHashCode"),

    // Metadata.
    ("System.MdUtf8String", Managed("Metadata"), "EqualsCaseInsensitive"),
    ("System.Reflection.MetadataImport", Managed("Metadata"), "GetMetadataImport IsValidToken Enum GetParentToken \
        GetName GetNamespace GetUserString GetDefaultValue GetScopeProps GetEventProps GetPropertyProps \
        GetFieldDefProps GetParamDefProps GetGenericParamProps GetCustomAttributeProps GetSigOfMethodDef \
        GetSigOfFieldDef GetMemberRefProps GetSignatureFromToken GetClassLayout GetFieldOffset GetPInvokeMap \
        GetFieldMarshal GetMarshalAs"),
    ("System.Reflection.CustomAttribute", Managed("Attributes"), "CreateCustomAttributeInstance \
        GetPropertyOrFieldData ParseAttributeUsageAttribute"),
    ("System.Reflection.Metadata.MetadataUpdater", NO, "IsApplyUpdateSupported"),

    // Modules and assemblies. None is ever unloaded.
    (TYPE_HANDLE, Managed("Modules"), "GetModuleIfExists GetAssemblyIfExists"),
    ("System.Reflection.RuntimeModule", Managed("Modules"), "GetScopeName GetFullyQualifiedName GetTypes"),
    ("System.ModuleHandle", Managed("Modules"), "GetToken GetMDStreamVersion GetModuleType GetPEKind ResolveType \
        ResolveMethod ResolveField"),
    ("System.Reflection.Metadata.AssemblyExtensions", Managed("Assemblies"), "InternalTryGetRawMetadata"),
    ("System.Reflection.RuntimeAssembly", Managed("Assemblies"), "GetTokenInternal GetIsDynamic GetHashAlgorithm \
        GetFlags GetSimpleName GetLocale GetVersion GetPublicKey GetFullName GetLocation GetCodeBase \
        GetImageRuntimeVersion GetEntryPoint GetReferencedAssemblies GetManifestModule GetModules GetModule \
        GetExportedTypes GetForwardedType GetTypeCore GetTypeCoreIgnoreCase GetResource GetManifestResourceInfo \
        GetManifestResourceNames"),
    ("System.Reflection.RuntimeAssembly", NO, "GetIsCollectible"),
    ("System.Reflection.Assembly", Managed("Loading"), "GetEntryAssemblyNative GetAssemblyCount"),
    ("System.Reflection.RuntimeAssembly", Managed("Loading"), "InternalLoad"),
    ("System.AppDomain", Managed("Loading"), "add_AssemblyResolve"),
    ("System.Runtime.Loader.AssemblyLoadContext", Managed("Loading"), "add_Resolving"),
    ("System.Runtime.Loader.AssemblyDependencyResolver", Managed("Loading"), ".ctor"),
    ("System.Runtime.Loader.AssemblyLoadContext", Managed("Loading"), "InitializeAssemblyLoadContext \
        GetLoadContextForAssembly GetLoadedAssemblies LoadFromPath LoadFromStream"),
    ("System.Runtime.Loader.AssemblyLoadContext", NO, "IsTracingEnabled"),
    ("System.Runtime.Loader.AssemblyLoadContext", NOTHING, "PrepareForAssemblyLoadContextRelease \
        InternalSetProfileRoot InternalStartProfile"),

    // Code that is made as the program runs.
    ("System.ModuleHandle", Managed("DynamicMethods"), "GetDynamicMethod"),
    (HELPERS, Managed("DynamicMethods"), "CompileMethod"),
    (METHOD_HANDLE, Managed("DynamicMethods"), "GetResolver Destroy"),
    ("System.Reflection.Emit.RuntimeAssemblyBuilder", Managed("Definitions"), "CreateDynamicAssembly"),
    ("System.Reflection.Emit.RuntimeModuleBuilder", Managed("Definitions"), "SetFieldRVAContent"),
    ("System.Reflection.Emit.RuntimeTypeBuilder", Managed("Definitions"), "DefineType DefineGenericParam \
        SetParentType AddInterfaceImpl SetClassLayout TermCreateClass DefineField SetFieldLayoutOffset \
        SetConstantValue DefineMethod SetMethodImpl SetParamInfo DefineMethodImpl SetPInvokeData SetMethodIL \
        DefineProperty DefineEvent DefineMethodSemantics DefineCustomAttribute"),
    ("System.Reflection.Emit.RuntimeTypeBuilder", Managed("References"), "GetTokenFromSig DefineMethodSpec"),
    ("System.Reflection.Emit.RuntimeModuleBuilder", Managed("References"), "GetStringConstant GetTokenFromTypeSpec \
        GetMemberRefFromSignature GetArrayMethodToken GetMemberRef GetMemberRefOfMethodInfo \
        GetMemberRefOfFieldInfo GetTypeRef"),

    // Exceptions and stack traces.
    ("System.AppContext", Refused("notices of exceptions"), "add_FirstChanceException"),
    ("System.IO.FileLoadException", Managed("Exceptions"), "FormatFileLoadExceptionMessage"),
    ("System.Exception", NO, "IsImmutableAgileException"),
    ("System.Exception", Managed("Exceptions"), "GetMessageFromNativeResources"),
    ("System.Diagnostics.StackFrameHelper", Managed("StackTraces"), "InitializeSourceInfo"),
    ("System.Reflection.Assembly", Managed("StackTraces"), "GetExecutingAssembly"),
    ("System.Reflection.MethodBase", Managed("StackTraces"), "GetCurrentMethod"),
    ("System.Exception", Managed("StackTraces"), "GetMethodFromStackTrace"),
    ("System.Exception", Managed("Traces"), "GetFrozenStackTrace PrepareForForeignExceptionRaise"),
];
