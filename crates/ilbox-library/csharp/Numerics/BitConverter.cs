using System.Text;

namespace System;

public static partial class BitConverter
{
    public static readonly bool IsLittleEndian = true;

    public static long DoubleToInt64Bits(double value) => Vm.DoubleBits(value);
    public static ulong DoubleToUInt64Bits(double value) => (ulong)Vm.DoubleBits(value);
    public static double Int64BitsToDouble(long value) => Vm.BitsDouble(value);
    public static double UInt64BitsToDouble(ulong value) => Vm.BitsDouble((long)value);
    public static int SingleToInt32Bits(float value) => Vm.SingleBits(value);
    public static uint SingleToUInt32Bits(float value) => (uint)Vm.SingleBits(value);
    public static float Int32BitsToSingle(int value) => Vm.BitsSingle(value);
    public static float UInt32BitsToSingle(uint value) => Vm.BitsSingle((int)value);

    public static byte[] GetBytes(bool value) => Write(value ? 1 : 0, 1);
    public static byte[] GetBytes(char value) => Write(value, 2);
    public static byte[] GetBytes(short value) => Write(value, 2);
    public static byte[] GetBytes(ushort value) => Write(value, 2);
    public static byte[] GetBytes(int value) => Write(value, 4);
    public static byte[] GetBytes(uint value) => Write(value, 4);
    public static byte[] GetBytes(long value) => Write(value, 8);
    public static byte[] GetBytes(ulong value) => Write((long)value, 8);
    public static byte[] GetBytes(float value) => Write(Vm.SingleBits(value), 4);
    public static byte[] GetBytes(double value) => Write(Vm.DoubleBits(value), 8);

    public static bool ToBoolean(byte[] value, int startIndex) => Read(value, startIndex, 1) != 0;
    public static char ToChar(byte[] value, int startIndex) => (char)Read(value, startIndex, 2);
    public static short ToInt16(byte[] value, int startIndex) => (short)Read(value, startIndex, 2);
    public static ushort ToUInt16(byte[] value, int startIndex) => (ushort)Read(value, startIndex, 2);
    public static int ToInt32(byte[] value, int startIndex) => (int)Read(value, startIndex, 4);
    public static uint ToUInt32(byte[] value, int startIndex) => (uint)Read(value, startIndex, 4);
    public static long ToInt64(byte[] value, int startIndex) => Read(value, startIndex, 8);
    public static ulong ToUInt64(byte[] value, int startIndex) => (ulong)Read(value, startIndex, 8);
    public static float ToSingle(byte[] value, int startIndex) => Vm.BitsSingle((int)Read(value, startIndex, 4));
    public static double ToDouble(byte[] value, int startIndex) => Vm.BitsDouble(Read(value, startIndex, 8));

    public static string ToString(byte[] value) => ToString(value, 0);
    public static string ToString(byte[] value, int startIndex) =>
        ToString(value, startIndex, (value?.Length ?? 0) - startIndex);
    public static string ToString(byte[] value, int startIndex, int length)
    {
        ArgumentNullException.ThrowIfNull(value, "value");
        Require.Range(startIndex, length, value.Length);
        int mark = Scratch.Mark();
        try
        {
            for (int i = 0; i < length; i++)
            {
                if (i > 0) Scratch.AppendChar('-');
                Scratch.AppendInteger(value[startIndex + i], TypeCode.Byte, "X2");
            }
            return Scratch.Text(mark);
        }
        finally { Scratch.Release(mark); }
    }

    private static byte[] Write(long bits, int size)
    {
        var bytes = new byte[size];
        for (int i = 0; i < size; i++) bytes[i] = (byte)(bits >> 8 * i);
        return bytes;
    }

    private static long Read(byte[] value, int startIndex, int size)
    {
        ArgumentNullException.ThrowIfNull(value, "value");
        if ((uint)startIndex >= (uint)value.Length)
            throw new ArgumentOutOfRangeException(
                "startIndex", "Index was out of range. Must be non-negative and less than the size of the collection.");
        if (startIndex > value.Length - size)
            throw new ArgumentException(
                "The array starting from the specified index is not long enough to read a value of the specified type.",
                "value");
        long bits = 0;
        while (size > 0) bits = bits << 8 | value[startIndex + --size];
        return bits;
    }
}
