// The real RuntimeType, over a stand-in for the runtime's method table (`stand_ins.rs` in ilbox-vm).
using System.Reflection;

namespace Plugs;

internal static unsafe class Types
{
    // Where a stand-in keeps the VM's number for its type.
    private const int NumberOffset = 64;
    private const nint TypeDescTag = 2;

    internal static nint Of(void* handle) => *(nint*)(((nint)handle & ~TypeDescTag) + NumberOffset);
    internal static nint Of(Type type) => Of((void*)Unsafe.As<RuntimeType>(type).m_handle);
    internal static nint Of(QCallTypeHandle type) => Of((void*)type._handle);
    internal static RuntimeType Behind(QCallTypeHandle type) => Vm.TypeObject(Of(type));
    internal static void Give(ObjectHandleOnStack result, object value) => Unsafe.AsRef<object>(result._ptr) = value;
    internal static void Give(StringHandleOnStack result, string value) => Unsafe.AsRef<string>(result._ptr) = value;
    internal static nint HandleOf(nint type) => type == 0 ? 0 : Vm.TypeObject(type).m_handle;

    internal static T[] ArrayOf<T>(ReadOnlySpan<nint> types) where T : Type
    {
        var objects = new T[types.Length];
        for (int i = 0; i < types.Length; i++) objects[i] = Unsafe.As<T>(Vm.TypeObject(types[i]));
        return objects;
    }

    public static MethodTable* GetMethodTable(object o) => (MethodTable*)Unsafe.As<RuntimeType>(o.GetType()).m_handle;
    public static uint GetNumInstanceFieldBytes(ref MethodTable self) => (uint)Clr.ValueSize(Of(ref self));
    public static CorElementType GetPrimitiveCorElementType(ref MethodTable self) => Clr.PrimitiveKind(Of(ref self));
    public static MethodTable* InstantiationArg0(ref MethodTable self) =>
        (MethodTable*)HandleOf(Clr.Argument(Of(ref self), 0));
    private static nint Of(ref MethodTable table) => Of(Unsafe.AsPointer(ref table));

    public static int SizeOf(QCallTypeHandle type) =>
        Behind(type).ContainsGenericParameters || Behind(type) == typeof(void) ? -1 : Clr.ValueSize(Of(type));
    public static int GetCorElementType(void* handle) => (int)Clr.ElementKind(Of(handle));
    public static int GetToken(RuntimeType type) => Reflect.TypeToken(Of(type));
    public static int GetArrayRank(RuntimeType type) => Clr.Rank(Of(type));
    public static nint GetElementTypeHandle(nint handle) => HandleOf(Clr.Element(Of((void*)handle)));
    public static nint GetDeclaringTypeHandle(nint handle) => HandleOf(Clr.Enclosing(Of((void*)handle)));
    public static bool ContainsGenericVariables(RuntimeType type) => Reflect.HasParameters(Of(type));

    public static bool IsGenericVariable(RuntimeType type) =>
        Clr.ElementKind(Of(type)) is CorElementType.ELEMENT_TYPE_VAR or CorElementType.ELEMENT_TYPE_MVAR;

    public static TypeAttributes GetAttributes(RuntimeType type)
    {
        int token = GetToken(type);
        return Tables.TableOf(token) == Table.TypeDef && !Tables.IsNil(token)
            ? (TypeAttributes)Tables.Cell(Reflect.TypeModule(Of(type)), token, 0)
            : TypeAttributes.Public | (type.IsArray ? TypeAttributes.Sealed | Serializable : 0);
    }

    private const TypeAttributes Serializable = (TypeAttributes)0x2000;

    public static bool _IsVisible(QCallTypeHandle handle)
    {
        Type type = Behind(handle).GetRootElementType();
        if (type.IsGenericParameter || type.IsFunctionPointer) return true;
        foreach (nint argument in Kept.Items(Reflect.Arguments(Of(type))))
            if (!RuntimeTypeHandle.IsVisible(Vm.TypeObject(argument))) return false;
        while (type.IsNestedPublic) type = type.DeclaringType;
        return type.IsPublic;
    }

    public static void GetGuid(MethodTable* table, Guid* result) =>
        *result = Vm.TypeObject(Of(table)).GetCustomAttribute<GuidAttribute>() is { } given
            ? new Guid(given.Value)
            : throw Clr.Refuse("the GUID of a type that has no [Guid]");

    public static void GetArgumentTypesFromFunctionPointer(QCallTypeHandle type, ObjectHandleOnStack result) =>
        Give(result, ArrayOf<Type>(Kept.Items(Reflect.FunctionParts(Of(type)))));

    // Casts. The VM has a cache of its own.
    public static CastResult TryGet(int[] table, nuint source, nuint target) => CastResult.MaybeCast;

    public static Interop.BOOL CanCastTo_NoCacheLookup(void* from, void* to) =>
        Vm.IsTypeAssignable(Of(from), Of(to)) ? Interop.BOOL.TRUE : Interop.BOOL.FALSE;

    public static bool IsInstanceOf_NoCacheLookup(void* to, bool throws, ObjectHandleOnStack o)
    {
        MethodTable* from = GetMethodTable(Unsafe.AsRef<object>(o._ptr));
        bool isInstance = TypeHandle.CanCastToForReflection(new TypeHandle(from), new TypeHandle(to));
        if (throws && !isInstance) ThrowInvalidCastExceptionInternal(from, to);
        return isInstance;
    }

    public static void ThrowInvalidCastExceptionInternal(void* from, void* to) =>
        throw new InvalidCastException(
            $"Unable to cast object of type '{Vm.TypeObject(Of(from))}' to type '{Vm.TypeObject(Of(to))}'.");

    // The cache of names and members.
    public static nint GetGCHandle(QCallTypeHandle _, GCHandleType kind) => Handles.InternalAlloc(null, kind);

    public static nint FreeGCHandle(QCallTypeHandle _, nint handle)
    {
        Handles.InternalFree(handle);
        return 0;
    }

    // The classes of the plugs have no metadata to take it from.
    public static string GetNamespace(RuntimeType.RuntimeTypeCache self) =>
        self.m_namespace ??= Vm.TypeName(Of(self.m_runtimeType), NameStyle.Namespace);

    public static void ConstructName(QCallTypeHandle type, TypeNameFormatFlags format, StringHandleOnStack result) =>
        Give(result, Reflect.TypeName(Of(type), format));

    public static void* GetUtf8NameInternal(MethodTable* table) => Reflect.TypeUtf8Name(Of(table));

    public static void GetInterfaces(MethodTable* table, ObjectHandleOnStack result)
    {
        if (Kept.Items(Reflect.Interfaces(Of(table))) is { IsEmpty: false } all) Give(result, ArrayOf<Type>(all));
    }

    public static void MakeArray(QCallTypeHandle type, int rank, ObjectHandleOnStack result) =>
        Derive(type, CorElementType.ELEMENT_TYPE_ARRAY, rank, result);
    public static void MakeSZArray(QCallTypeHandle type, ObjectHandleOnStack result) =>
        Derive(type, CorElementType.ELEMENT_TYPE_SZARRAY, 1, result);
    public static void MakeByRef(QCallTypeHandle type, ObjectHandleOnStack result) =>
        Derive(type, CorElementType.ELEMENT_TYPE_BYREF, 0, result);
    public static void MakePointer(QCallTypeHandle type, ObjectHandleOnStack result) =>
        Derive(type, CorElementType.ELEMENT_TYPE_PTR, 0, result);

    private static void Derive(QCallTypeHandle type, CorElementType kind, int rank, ObjectHandleOnStack result) =>
        Give(result, Vm.TypeObject(Clr.Derive(Of(type), kind, rank)));
}
