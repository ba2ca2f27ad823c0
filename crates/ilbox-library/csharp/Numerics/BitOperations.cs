namespace System.Numerics;

public static class BitOperations
{
    public static int PopCount(uint value) => PopCount((ulong)value);
    [MethodImpl(InternalCall)] public static extern int PopCount(ulong value);
    public static int PopCount(nuint value) => PopCount((ulong)value);
    public static int LeadingZeroCount(uint value) => LeadingZeroCount((ulong)value) - 32;
    [MethodImpl(InternalCall)] public static extern int LeadingZeroCount(ulong value);
    public static int LeadingZeroCount(nuint value) => LeadingZeroCount((ulong)value);
    public static int TrailingZeroCount(int value) => TrailingZeroCount((uint)value);
    public static int TrailingZeroCount(uint value) => TrailingZeroCount(value | 1UL << 32);
    public static int TrailingZeroCount(long value) => TrailingZeroCount((ulong)value);
    [MethodImpl(InternalCall)] public static extern int TrailingZeroCount(ulong value);
    public static int TrailingZeroCount(nuint value) => TrailingZeroCount((ulong)value);
    public static int Log2(uint value) => Log2((ulong)value);
    public static int Log2(ulong value) => 63 - LeadingZeroCount(value | 1);
    public static int Log2(nuint value) => Log2((ulong)value);

    public static bool IsPow2(int value) => value > 0 && (value & value - 1) == 0;
    public static bool IsPow2(uint value) => value > 0 && (value & value - 1) == 0;
    public static bool IsPow2(long value) => value > 0 && (value & value - 1) == 0;
    public static bool IsPow2(ulong value) => value > 0 && (value & value - 1) == 0;
    public static uint RoundUpToPowerOf2(uint value) => (uint)RoundUpToPowerOf2((ulong)value);
    public static ulong RoundUpToPowerOf2(ulong value) => value <= 1 ? value : 2UL << Log2(value - 1);

    public static uint RotateLeft(uint value, int offset) => value << offset | value >> -offset;
    public static ulong RotateLeft(ulong value, int offset) => value << offset | value >> -offset;
    public static uint RotateRight(uint value, int offset) => value >> offset | value << -offset;
    public static ulong RotateRight(ulong value, int offset) => value >> offset | value << -offset;
}
