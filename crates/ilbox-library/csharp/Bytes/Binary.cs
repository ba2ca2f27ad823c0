// The loops behind Binary.cs.in, and the overloads that do not follow its pattern.
using System.Buffers.Binary;

namespace System
{
    public static partial class BitConverter
    {
        public static bool ToBoolean(ReadOnlySpan<byte> value) => Bytes.Read(value, 1, false, "value") != 0;
        public static char ToChar(ReadOnlySpan<byte> value) => (char)ToUInt16(value);
        public static bool TryWriteBytes(Span<byte> destination, bool value) =>
            Bytes.TryWrite(destination, value ? 1 : 0, 1, false);
        public static bool TryWriteBytes(Span<byte> destination, char value) =>
            TryWriteBytes(destination, (ushort)value);
    }
}

namespace System.Buffers.Binary
{
    public static partial class BinaryPrimitives
    {
        public static short ReverseEndianness(short value) => (short)ReverseEndianness((ushort)value);
        public static int ReverseEndianness(int value) => (int)ReverseEndianness((uint)value);
        public static long ReverseEndianness(long value) => (long)ReverseEndianness((ulong)value);
        public static ushort ReverseEndianness(ushort value) => (ushort)(value << 8 | value >> 8);
        public static uint ReverseEndianness(uint value) =>
            value << 24 | (value & 0xFF00) << 8 | value >> 8 & 0xFF00 | value >> 24;
        public static ulong ReverseEndianness(ulong value) =>
            (ulong)ReverseEndianness((uint)value) << 32 | ReverseEndianness((uint)(value >> 32));
    }

    internal static class Bytes
    {
        internal static float ToSingle(long bits) => Vm.BitsSingle((int)bits);

        internal static long Read(ReadOnlySpan<byte> source, int size, bool bigEndian, string name)
        {
            if (source.Length < size) throw Spans.OutOfRange(name);
            long bits = 0;
            for (int i = 0; i < size; i++) bits = bits << 8 | source[bigEndian ? i : size - 1 - i];
            return bits;
        }

        internal static void Write(Span<byte> destination, long bits, int size, bool bigEndian)
        {
            if (!TryWrite(destination, bits, size, bigEndian)) throw Spans.OutOfRange("length");
        }

        internal static bool TryWrite(Span<byte> destination, long bits, int size, bool bigEndian)
        {
            if (destination.Length < size) return false;
            for (int i = 0; i < size; i++, bits >>= 8) destination[bigEndian ? size - 1 - i : i] = (byte)bits;
            return true;
        }
    }
}
