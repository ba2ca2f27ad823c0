using System.Reflection;

namespace Plugs;

internal static unsafe class Enums
{
    // The values are an array of the unsigned type of the enum's size.
    public static void GetEnumValuesAndNames(
        QCallTypeHandle enumType, ObjectHandleOnStack values, ObjectHandleOnStack names, Interop.BOOL wantsNames)
    {
        nint type = Types.Of(enumType);
        int count = Vm.EnumCount(type), size = Clr.ValueSize(type);
        Array numbers = Clr.PrimitiveKind(type) switch
        {
            CorElementType.ELEMENT_TYPE_CHAR => new char[count],
            CorElementType.ELEMENT_TYPE_R4 => new float[count],
            CorElementType.ELEMENT_TYPE_R8 => new double[count],
            CorElementType.ELEMENT_TYPE_I or CorElementType.ELEMENT_TYPE_U => new nuint[count],
            _ when size == 1 => new byte[count],
            _ when size == 2 => new ushort[count],
            _ when size == 4 => new uint[count],
            _ => new ulong[count],
        };
        string[] texts = wantsNames == Interop.BOOL.FALSE ? null : new string[count];
        for (int i = 0; i < count; i++)
        {
            long value = Vm.EnumValue(type, i);
            ref byte element = ref Unsafe.Add(ref MemoryMarshal.GetArrayDataReference(numbers), i * size);
            Unsafe.CopyBlock(ref element, ref *(byte*)&value, (uint)size);
            // As on .NET, each name is an object of the program's.
            if (texts != null) texts[i] = new string(Vm.EnumName(type, i).AsSpan());
        }
        Types.Give(values, numbers);
        Types.Give(names, texts);
    }
}
