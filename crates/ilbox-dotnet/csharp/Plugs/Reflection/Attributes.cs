// Makes a custom attribute from its blob (ECMA-335 II.23.3). As on .NET, a constructor's arguments are not boxed.
using System.Reflection;
using System.Text;

namespace Plugs;

internal static unsafe class Attributes
{
    private const byte TypeTag = 0x50, ObjectTag = 0x51, PropertyTag = 0x54, EnumTag = 0x55, NullText = 0xFF;

    public static object CreateCustomAttributeInstance(
        RuntimeModule module, RuntimeType _, IRuntimeMethodInfo constructor, ref nint start, nint end, out int named)
    {
        ReadOnlySpan<nint> types = Kept.Items(Reflect.MethodTypes(constructor.Value.Value))[1..];
        var blob = new Blob(module.m_pData, (void*)start, (int)(end - start));
        if (Unsafe.ReadUnaligned<ushort>(blob.Take(2)) != 1) throw new CustomAttributeFormatException();
        void** arguments = stackalloc void*[types.Length];
        void** objects = stackalloc void*[types.Length];
        long* numbers = stackalloc long[types.Length];
        var roots = new GCFrameRegistration(objects, (uint)types.Length, areByRefs: false);
        GCFrameRegistration.RegisterForGCReporting(&roots);
        try
        {
            for (int i = 0; i < types.Length; i++)
            {
                RuntimeType type = Vm.TypeObject(types[i]);
                arguments[i] = type.IsValueType ? numbers + i : objects + i;
                if (type.IsValueType) ReadNumbers(ref blob, type, 1, ref *(byte*)(numbers + i));
                else Unsafe.AsRef<object>(objects + i) = Read(ref blob, type, module);
            }
            named = blob.IsEmpty ? 0 : Unsafe.ReadUnaligned<ushort>(blob.Take(2));
            start = (nint)blob.At;
            return Thunks.Invoker(constructor.Value.Value, constructs: true)(null, arguments);
        }
        finally { GCFrameRegistration.UnregisterForGCReporting(&roots); }
    }

    public static void GetPropertyOrFieldData(
        RuntimeModule module, ref nint start, nint end, out string name, out bool isProperty, out RuntimeType type,
        out object value)
    {
        var blob = new Blob(module.m_pData, (void*)start, (int)(end - start));
        isProperty = blob.Byte() == PropertyTag;
        type = ReadTag(ref blob, module);
        name = (string)Read(ref blob, (RuntimeType)typeof(string), module);
        value = Read(ref blob, type, module);
        start = (nint)blob.At;
    }

    public static int ParseAttributeUsageAttribute(nint start, int size, int* targets, int* mayRepeat, int* isInherited)
    {
        var blob = new Blob(0, (void*)start, size);
        *targets = Unsafe.ReadUnaligned<int>(blob.Take(6) + 2);
        (*mayRepeat, *isInherited) = (0, 1);
        for (int named = Unsafe.ReadUnaligned<ushort>(blob.Take(2)); named > 0; named--)
        {
            blob.Take(2);
            *(Ascii.Equals(Utf8(ref blob), nameof(AttributeUsageAttribute.Inherited)) ? isInherited : mayRepeat) =
                blob.Byte();
        }
        return 1;
    }

    internal static ReadOnlySpan<byte> Utf8(ref Blob blob)
    {
        int size = blob.Number();
        return new(blob.Take(size), size);
    }

    private static void ReadNumbers(ref Blob blob, RuntimeType type, int count, ref byte to)
    {
        if (!type.IsPrimitive && !type.IsEnum) throw new CustomAttributeFormatException();
        int size = checked(count * Clr.ValueSize(Types.Of(type)));
        SpanHelpers.Memmove(ref to, ref *blob.Take(size), (nuint)size);
    }

    private static RuntimeType ReadTag(ref Blob blob, RuntimeModule module) => (RuntimeType)(blob.Byte() switch
    {
        TypeTag => typeof(Type),
        ObjectTag => typeof(object),
        EnumTag => ReadType(ref blob, module),
        (byte)CorElementType.ELEMENT_TYPE_SZARRAY => ReadTag(ref blob, module).MakeArrayType(),
        var other => Blob.BuiltIn((CorElementType)other),
    });

    private static RuntimeType ReadType(ref Blob blob, RuntimeModule module)
    {
        ReadOnlySpan<byte> utf8 = Utf8(ref blob);
        Span<char> name = stackalloc char[utf8.Length];
        name = name[..Encoding.UTF8.GetChars(utf8, name)];
        return TypeNameResolver.GetTypeHelper(name, module.GetRuntimeAssembly(), true, false, 0);
    }

    private static object Read(ref Blob blob, RuntimeType type, RuntimeModule module)
    {
        RuntimeHelpers.EnsureSufficientExecutionStack();
        if (type == typeof(object)) return Read(ref blob, ReadTag(ref blob, module), module);
        if (type.IsSZArray) return ReadArray(ref blob, (RuntimeType)type.GetElementType(), module);
        if (type == typeof(string) || type == typeof(Type))
        {
            if ((byte)blob.Next == NullText && blob.Byte() != 0) return null;
            return type == typeof(Type) ? ReadType(ref blob, module) : Encoding.UTF8.GetString(Utf8(ref blob));
        }
        long bits = 0;
        ReadNumbers(ref blob, type, 1, ref *(byte*)&bits);
        return RuntimeHelpers.Box((MethodTable*)type.m_handle, ref *(byte*)&bits);
    }

    private static Array ReadArray(ref Blob blob, RuntimeType element, RuntimeModule module)
    {
        int length = Unsafe.ReadUnaligned<int>(blob.Take(sizeof(int)));
        if (length == -1) return null;
        Array array = Clr.NewVector(Types.Of(element), length, isPinned: false);
        if (element.IsValueType) ReadNumbers(ref blob, element, length, ref MemoryMarshal.GetArrayDataReference(array));
        else for (int i = 0; i < length; i++) Unsafe.As<object[]>(array)[i] = Read(ref blob, element, module);
        return array;
    }
}
