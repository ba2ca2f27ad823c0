// Vectors of primitives, seen as their bytes.
using System.Collections;

namespace System;

public static class Buffer
{
    public static int ByteLength(Array array) => checked(ElementSize(array, "array") * array.Length);

    public static void BlockCopy(Array src, int srcOffset, Array dst, int dstOffset, int count)
    {
        int fromSize = ElementSize(src, "src"), toSize = ElementSize(dst, "dst");
        Faults.CheckRange(srcOffset, count, ByteLength(src));
        Faults.CheckRange(dstOffset, count, ByteLength(dst));
        bool isAligned = (srcOffset | dstOffset | count) % fromSize == 0;
        if (isAligned && Vm.TypeOf(src) == Vm.TypeOf(dst))
        {
            Vm.CopyElements(src, srcOffset / fromSize, dst, dstOffset / toSize, count / fromSize);
        }
        else
        {
            // Backwards where the two ranges may overlap the other way.
            for (int step = dstOffset > srcOffset ? -1 : 1, i = step < 0 ? count - 1 : 0;
                 (uint)i < (uint)count;
                 i += step)
            {
                Put(dst, toSize, dstOffset + i, Get(src, fromSize, srcOffset + i));
            }
        }
    }

    public static byte GetByte(Array array, int index) =>
        Get(array, ElementSize(array, "array"), Checked(array, index));
    public static void SetByte(Array array, int index, byte value) =>
        Put(array, ElementSize(array, "array"), Checked(array, index), value);

    private static int Checked(Array array, int index) =>
        (uint)index < (uint)ByteLength(array) ? index : throw Faults.OutOfRange("index");
    private static byte Get(Array array, int size, int index) =>
        (byte)(Read(array, index / size) >> 8 * (index % size));

    private static void Put(Array array, int size, int index, byte value)
    {
        int at = index / size, shift = 8 * (index % size);
        long bits = Read(array, at) & ~(0xFFL << shift) | (long)value << shift;
        switch (array)
        {
            case byte[] items: items[at] = (byte)bits; break;
            case char[] items: items[at] = (char)bits; break;
            case short[] items: items[at] = (short)bits; break;
            case int[] items: items[at] = (int)bits; break;
            case long[] items: items[at] = bits; break;
            case float[] items: items[at] = Vm.BitsSingle((int)bits); break;
            case double[] items: items[at] = Vm.BitsDouble(bits); break;
            case bool[] items: items[at] = bits != 0; break;
        }
    }

    // A cast between arrays ignores the sign of their integers.
    private static long Read(Array array, int at) => array switch
    {
        byte[] items => items[at],
        char[] items => items[at],
        short[] items => items[at],
        int[] items => items[at],
        long[] items => items[at],
        float[] items => Vm.SingleBits(items[at]),
        double[] items => Vm.DoubleBits(items[at]),
        _ => ((bool[])array)[at] ? 1 : 0,
    };

    private static int ElementSize(Array array, string name) => array switch
    {
        null => throw Faults.Null(name),
        byte[] or bool[] => 1,
        char[] or short[] => 2,
        int[] or float[] => 4,
        long[] or double[] => 8,
        _ => throw new ArgumentException("Object must be an array of primitives.", name),
    };
}
