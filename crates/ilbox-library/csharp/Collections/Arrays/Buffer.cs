// Arrays of primitives, of any rank, seen as their bytes.
using System.Collections;

namespace System;

public static class Buffer
{
    public static int ByteLength(Array array) => checked((int)Length(array, "array"));
    public static byte GetByte(Array array, int index) => Vm.GetByte(array, Checked(array, index));
    public static void SetByte(Array array, int index, byte value) => Vm.SetByte(array, Checked(array, index), value);

    public static void BlockCopy(Array src, int srcOffset, Array dst, int dstOffset, int count)
    {
        long fromLength = Length(src, "src"), toLength = Length(dst, "dst");
        Faults.CheckRange(srcOffset, count, (int)Math.Min(fromLength, int.MaxValue));
        Faults.CheckRange(dstOffset, count, (int)Math.Min(toLength, int.MaxValue));
        Vm.CopyBytes(src, srcOffset, dst, dstOffset, count);
    }

    private static int Checked(Array array, int index) =>
        Length(array, "array") > index && index >= 0 ? index : throw Faults.OutOfRange("index");

    private static long Length(Array array, string name) =>
        Vm.TypeKind(Vm.ElementType(Vm.TypeOf(array ?? throw Faults.Null(name)))) is Kind.Primitive or Kind.Enum
            ? Vm.ByteLength(array)
            : throw new ArgumentException("Object must be an array of primitives.", name);
}
