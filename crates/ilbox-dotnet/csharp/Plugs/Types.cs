// The real RuntimeType, over a stand-in for the runtime's method table (`stand_ins.rs` in ilbox-vm).
using System.Collections.Generic;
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
    private static nint HandleOf(nint type) => type == 0 ? 0 : Vm.TypeObject(type).m_handle;

    public static MethodTable* GetMethodTable(object o) => (MethodTable*)Unsafe.As<RuntimeType>(o.GetType()).m_handle;
    public static uint GetNumInstanceFieldBytes(ref MethodTable self) => (uint)Clr.ValueSize(Of(ref self));
    public static CorElementType GetPrimitiveCorElementType(ref MethodTable self) => Clr.PrimitiveKind(Of(ref self));
    public static MethodTable* InstantiationArg0(ref MethodTable self) =>
        (MethodTable*)HandleOf(Clr.Argument(Of(ref self), 0));
    private static nint Of(ref MethodTable table) => Of(Unsafe.AsPointer(ref table));

    public static int SizeOf(QCallTypeHandle type) =>
        Behind(type).ContainsGenericParameters || Behind(type) == typeof(void) ? -1 : Clr.ValueSize(Of(type));
    public static int GetCorElementType(void* handle) => (int)Clr.ElementKind(Of(handle));
    public static TypeAttributes GetAttributes(RuntimeType type) => Clr.Attributes(Of(type));
    public static int GetArrayRank(RuntimeType type) => Clr.Rank(Of(type));
    public static nint GetElementTypeHandle(nint handle) => HandleOf(Clr.Element(Of((void*)handle)));
    public static nint GetDeclaringTypeHandle(nint handle) => HandleOf(Clr.Enclosing(Of((void*)handle)));
    public static bool ContainsGenericVariables(RuntimeType type) => type.IsGenericTypeDefinition;

    // Casts. The VM has a cache of its own.
    public static CastResult TryGet(int[] table, nuint source, nuint target) => CastResult.MaybeCast;

    public static Interop.BOOL CanCastTo_NoCacheLookup(void* from, void* to) =>
        Vm.IsTypeAssignable(Closed(Of(from)), Of(to)) ? Interop.BOOL.TRUE : Interop.BOOL.FALSE;

    // The VM knows the relations only of a type that has its arguments.
    private static nint Closed(nint type) =>
        Vm.TypeObject(type).IsGenericTypeDefinition ? throw Clr.Refuse("reflection on open types") : type;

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
    public static void ctor(RuntimeType.RuntimeTypeCache self, RuntimeType type) =>
        Unsafe.AsRef(in self.m_runtimeType) = type;
    public static nint GetGCHandle(QCallTypeHandle _, GCHandleType kind) => Handles.InternalAlloc(null, kind);

    public static nint FreeGCHandle(QCallTypeHandle _, nint handle)
    {
        Handles.InternalFree(handle);
        return 0;
    }

    public static string GetNamespace(RuntimeType.RuntimeTypeCache self) =>
        Vm.TypeName(Of(self.m_runtimeType), NameStyle.Namespace);

    public static void ConstructName(QCallTypeHandle type, TypeNameFormatFlags format, StringHandleOnStack result) =>
        Give(result, format switch
        {
            TypeNameFormatFlags.FormatBasic => Vm.TypeName(Of(type), NameStyle.Simple),
            TypeNameFormatFlags.FormatNamespace => Vm.TypeName(Of(type), NameStyle.Text),
            _ => Clr.FullName(Of(type), (format & TypeNameFormatFlags.FormatAssembly) != 0),
        });

    private static Dictionary<nint, nint> s_utf8Names;

    public static void* GetUtf8NameInternal(MethodTable* table)
    {
        ref nint name = ref CollectionsMarshal.GetValueRefOrAddDefault(s_utf8Names ??= [], Of(table), out bool isKnown);
        if (!isKnown) name = Marshal.StringToCoTaskMemUTF8(Vm.TypeName(Of(table), NameStyle.Simple));
        return (void*)name;
    }

    // Every enum asks this of itself.
    public static bool IsDefined(RuntimeType self, Type attribute, bool inherit)
    {
        ArgumentNullException.ThrowIfNull(attribute, "attributeType");
        return attribute == typeof(FlagsAttribute) ? Vm.IsFlagsEnum(Of(self)) : throw Clr.Refuse("reflection");
    }

    public static void GetInterfaces(MethodTable* table, ObjectHandleOnStack result)
    {
        // The library adds an array's generic ones itself.
        nint type = table->IsArray ? Of(typeof(Array)) : Closed(Of(table));
        int count = 0;
        while (Clr.Interface(type, count) != 0) count++;
        if (count == 0) return;
        var interfaces = new Type[count];
        for (int i = 0; i < count; i++) interfaces[i] = Vm.TypeObject(Clr.Interface(type, i));
        Give(result, interfaces);
    }

    // Generics. MakeGenericType only counts a definition's parameters, which are no types here.
    public static RuntimeType[] GetGenericArgumentsInternal(RuntimeType self) =>
        self.IsGenericTypeDefinition
            ? new RuntimeType[Clr.Arity(Of(self))]
            : self.GetRootElementType().TypeHandle.GetInstantiationInternal();

    public static void GetInstantiation(QCallTypeHandle type, ObjectHandleOnStack result, Interop.BOOL isInternal)
    {
        if (Behind(type).IsGenericTypeDefinition) throw Clr.Refuse("reflection on generic parameters");
        int count = Clr.Arity(Of(type));
        if (count == 0) return;
        Type[] arguments = isInternal == Interop.BOOL.FALSE ? new Type[count] : new RuntimeType[count];
        for (int i = 0; i < count; i++) arguments[i] = Vm.TypeObject(Clr.Argument(Of(type), i));
        Give(result, arguments);
    }

    internal static nint Instantiated(QCallTypeHandle type, nint* handles, int count)
    {
        nint* arguments = stackalloc nint[count];
        for (int i = 0; i < count; i++) arguments[i] = Closed(Of((void*)handles[i]));
        return Clr.Instantiate(Of(type), arguments, count);
    }

    public static void Instantiate(QCallTypeHandle type, nint* handles, int count, ObjectHandleOnStack result)
    {
        nint made = Instantiated(type, handles, count);
        if (!Clr.MeetsConstraints(made))
            throw new ArgumentException($"The generic arguments of '{Vm.TypeObject(made)}' break a constraint.");
        Give(result, Vm.TypeObject(made));
    }

    public static void GetGenericTypeDefinition(QCallTypeHandle type, ObjectHandleOnStack result) =>
        Give(result, Vm.TypeObject(Clr.Instantiate(Of(type), null, 0)));

    public static void MakeArray(QCallTypeHandle type, int rank, ObjectHandleOnStack result) =>
        Derive(type, CorElementType.ELEMENT_TYPE_ARRAY, rank, result);
    public static void MakeSZArray(QCallTypeHandle type, ObjectHandleOnStack result) =>
        Derive(type, CorElementType.ELEMENT_TYPE_SZARRAY, 1, result);
    public static void MakeByRef(QCallTypeHandle type, ObjectHandleOnStack result) =>
        Derive(type, CorElementType.ELEMENT_TYPE_BYREF, 0, result);
    public static void MakePointer(QCallTypeHandle type, ObjectHandleOnStack result) =>
        Derive(type, CorElementType.ELEMENT_TYPE_PTR, 0, result);

    private static void Derive(QCallTypeHandle type, CorElementType kind, int rank, ObjectHandleOnStack result) =>
        Give(result, Vm.TypeObject(Clr.Derive(Closed(Of(type)), kind, rank)));
}
