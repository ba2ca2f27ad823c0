// A field's handle, which here is the VM's number for it, and the reading and writing of its value.
using System.Reflection;

namespace Plugs;

internal static unsafe class Fields
{
    internal static int Cell(nint field, int column) =>
        Tables.Cell(Reflect.TypeModule(Reflect.FieldOwner(field)), Reflect.FieldToken(field), column);

    public static bool GetFields(RuntimeType type, Span<nint> room, out int count)
    {
        ReadOnlySpan<nint> fields = Tables.IsNil(type.MetadataToken) ? [] : Kept.Items(Reflect.Fields(Types.Of(type)));
        count = fields.Length;
        return fields.TryCopyTo(room);
    }

    public static int GetToken(nint field) => Reflect.FieldToken(field);
    public static FieldAttributes GetAttributes(RuntimeFieldHandleInternal field) =>
        (FieldAttributes)Cell(field.Value, 0);
    public static LoaderAllocator GetLoaderAllocatorInternal(RuntimeFieldHandleInternal _) => null;
    public static int GetInstanceFieldOffset(RtFieldInfo field) => Reflect.FieldOffset(field.GetFieldDesc());

    public static void* GetUtf8NameInternal(RuntimeFieldHandleInternal field) =>
        Tables.Text(Reflect.TypeModule(Reflect.FieldOwner(field.Value)), Cell(field.Value, 1));

    public static MethodTable* GetApproxDeclaringMethodTable(RuntimeFieldHandleInternal field) =>
        (MethodTable*)Types.HandleOf(Reflect.FieldOwner(field.Value));

    public static RuntimeFieldHandleInternal GetStaticFieldForGenericType(
        RuntimeFieldHandleInternal field, MethodTable* _) =>
        field;

    // The library would keep a static's address, but that may differ from thread to thread.
    public static bool IsFastPathSupported(RtFieldInfo field) => !field.IsStatic;

    public static ref byte GetFieldDataReference(object target, RuntimeFieldInfo field)
    {
        if (field.IsStatic) return ref Thunks.StaticField(((RtFieldInfo)field).GetFieldDesc())();
        return ref Unsafe.Add(ref target.GetRawData(), GetInstanceFieldOffset((RtFieldInfo)field));
    }

    public static object GetValue(
        RtFieldInfo field, object target, RuntimeType type, RuntimeType owner, ref bool isReady)
    {
        Initialize(owner, ref isReady);
        return Read(ref GetFieldDataReference(target, field), type);
    }

    public static void SetValue(
        RtFieldInfo field, object target, object value, RuntimeType type, RuntimeType owner, ref bool isReady)
    {
        Initialize(owner, ref isReady);
        if (field.IsStatic && field.IsInitOnly && isReady) FieldAccessor.ThrowHelperFieldAccessException(field);
        Write(ref GetFieldDataReference(target, field), type, value);
    }

    public static object GetValueDirect(RtFieldInfo field, RuntimeType type, TypedReference target, RuntimeType _) =>
        Read(ref Within(target, field), type);

    public static void SetValueDirect(
        RtFieldInfo field, RuntimeType type, TypedReference target, object value, RuntimeType _)
    {
        type.CheckValue(ref value);
        Write(ref Within(target, field), type, value);
    }

    private static ref byte Within(TypedReference target, RtFieldInfo field)
    {
        if (field.IsStatic) return ref GetFieldDataReference(null, field);
        if (!field.DeclaringType.IsAssignableFrom(__reftype(target)))
            throw new ArgumentException(SR.GetResourceString("Arg_ObjObj"));
        if (field.DeclaringType.IsValueType) return ref Unsafe.Add(ref target._value, GetInstanceFieldOffset(field));
        return ref GetFieldDataReference(Unsafe.As<byte, object>(ref target._value), field);
    }

    // A type is not ready while its own static constructor is the one that asks.
    private static void Initialize(RuntimeType owner, ref bool isReady)
    {
        if (isReady || owner == null) return;
        try { RuntimeHelpers.RunClassConstructor(owner.TypeHandle); }
        catch (TypeInitializationException failure) { throw new TargetInvocationException(failure); }
        for (int level = Reflect.Depth() - 1; level >= 0; level--)
            if (Reflect.FrameMethod(level) is not 0 and nint method && Reflect.MethodOwner(method) == Types.Of(owner))
                if (Methods.IsNamed(method, ".cctor")) return;
        isReady = true;
    }

    private static object Read(ref byte at, RuntimeType type) =>
        type.IsPointer ? Pointer.Box((void*)Unsafe.As<byte, nint>(ref at), type)
        : type.IsFunctionPointer ? Unsafe.As<byte, nint>(ref at)
        : type.IsValueType ? RuntimeHelpers.Box((MethodTable*)type.m_handle, ref at)
        : Unsafe.As<byte, object>(ref at);

    // The library has checked the value, and made a box of the field's own type, even for a Nullable<T>.
    private static void Write(ref byte at, RuntimeType type, object value)
    {
        if (type.IsPointer || type.IsFunctionPointer) Unsafe.As<byte, nint>(ref at) = (nint)(value ?? (nint)0);
        else if (!type.IsValueType) Unsafe.As<byte, object>(ref at) = value;
        else if (((MethodTable*)type.m_handle)->ContainsGCPointers)
            Buffer.BulkMoveWithWriteBarrier(ref at, ref value.GetRawData(), (nuint)Clr.ValueSize(Types.Of(type)));
        else SpanHelpers.Memmove(ref at, ref value.GetRawData(), (nuint)Clr.ValueSize(Types.Of(type)));
    }
}
