// Making an object whose type is known only as the program runs.
using System.Reflection;

namespace Plugs;

internal static unsafe class Activation
{
    private static object Allocate(void* table) => Clr.NewObject(Types.Of(table));

    public static object InternalAlloc(MethodTable* table) => Allocate(table);
    public static object InternalAllocNoChecks(MethodTable* table) => Allocate(table);

    internal static object Construct(nint type)
    {
        object made = Clr.NewObject(type);
        ((delegate*<object, void>)Clr.DefaultConstructor(type, mustBePublic: false))(made);
        return made;
    }

    public static void CreateInstanceForAnotherGenericParameter(
        QCallTypeHandle type, nint* arguments, int count, ObjectHandleOnStack result) =>
        Types.Give(result, Construct(Generics.Instantiated(type, arguments, count)));

    public static void RunClassConstructor(QCallTypeHandle type)
    {
        nint argument = Types.Of(type);
        RuntimeType named = Types.Behind(type);
        if (named.HasElementType || named.ContainsGenericParameters || named == typeof(void)) return;
        nint initializer = Clr.Instantiate(Types.Of(typeof(Initializer<>)), &argument, 1);
        var initialize = (delegate*<object, void>)Clr.DefaultConstructor(initializer, mustBePublic: false);
        initialize(Clr.Immortal(initializer, 0));
    }

    public static void RunModuleConstructor(QCallModule module)
    {
        if (Modules.Globals(module._module) is { } globals) RunClassConstructor(new QCallTypeHandle(ref globals));
    }

    public static nint AllocateTypeAssociatedMemory(QCallTypeHandle _, uint size) =>
        (nint)NativeMemory.AllocZeroed(size);

    // A constructor is the one method of a type that can be found without reflection.
    private sealed class Initializer<T>
    {
        private Initializer() => Clr.Initialize<T>();
    }

    private static void RequireInstances(RuntimeType type)
    {
        if (type.IsInterface) throw new MissingMethodException(SR.GetResourceString("Acc_CreateInterface"));
        if (type.IsAbstract) throw new MissingMethodException(SR.GetResourceString("Acc_CreateAbst"));
        if (type == typeof(string))
            throw new MissingMethodException(SR.GetResourceString("Argument_NoUninitializedStrings"));
    }

    public static void GetActivationInfo(
        RuntimeType type, out delegate*<void*, object> allocator, out void* table,
        out delegate*<object, void> onObject, out delegate*<ref byte, void> onValue, out bool isPublic)
    {
        RequireInstances(type);
        nint constructor = Clr.DefaultConstructor(Types.Of(type), mustBePublic: false);
        if (constructor == 0 && !type.IsValueType)
            throw new MissingMethodException(SR.Arg_NoDefCTorWithoutTypeName);
        allocator = type.IsNullableOfT ? null : &Allocate;
        table = (void*)type.m_handle;
        onObject = (delegate*<object, void>)constructor;
        onValue = type.IsValueType ? (delegate*<ref byte, void>)constructor : null;
        isPublic = constructor == 0 || Clr.DefaultConstructor(Types.Of(type), mustBePublic: true) != 0;
    }

    public static void GetCreateUninitializedInfo(
        QCallTypeHandle handle, delegate*<void*, object>* allocator, void** table)
    {
        RuntimeType type = Types.Behind(handle);
        if (type == typeof(void) || type.HasElementType || type.IsFunctionPointer || type.IsDelegate())
            throw new ArgumentException(SR.GetResourceString("NotSupported_Type"));
        if (type == typeof(string))
            throw new ArgumentException(SR.GetResourceString("Argument_NoUninitializedStrings"));
        if (type.IsAbstract) throw new MemberAccessException(SR.GetResourceString("Acc_CreateAbst"));
        if (type.ContainsGenericParameters) throw new MemberAccessException(SR.GetResourceString("Acc_CreateGeneric"));
        if (type.IsByRefLike) throw new NotSupportedException(SR.NotSupported_ByRefLike);
        if ((type.Attributes & TypeAttributes.BeforeFieldInit) == 0) RunClassConstructor(handle);
        *allocator = &Allocate;
        *table = (void*)((RuntimeType)Nullable.GetUnderlyingType(type) ?? type).m_handle;
    }

    public static void GetBoxInfo(
        QCallTypeHandle handle, delegate*<void*, object>* allocator, void** table, int* valueOffset, uint* size)
    {
        var boxed = (MethodTable*)handle._handle;
        if (boxed->IsByRefLike) throw new NotSupportedException(SR.NotSupported_ByRefLike);
        *valueOffset = boxed->IsNullable ? (int)boxed->NullableValueAddrOffset : 0;
        if (boxed->IsNullable) boxed = boxed->InstantiationArg0();
        *allocator = &Allocate;
        *table = boxed;
        *size = boxed->GetNumInstanceFieldBytes();
    }
}
