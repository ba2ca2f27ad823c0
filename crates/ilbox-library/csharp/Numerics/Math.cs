namespace System;

public static partial class Math
{
    [MethodImpl(InternalCall)] public static extern double Sqrt(double d);

    public static sbyte Abs(sbyte value) =>
        value == sbyte.MinValue ? throw NoNegation() : value < 0 ? (sbyte)-value : value;
    public static short Abs(short value) =>
        value == short.MinValue ? throw NoNegation() : value < 0 ? (short)-value : value;
    public static int Abs(int value) => value >= 0 ? value : value == int.MinValue ? throw NoNegation() : -value;
    public static long Abs(long value) => value >= 0 ? value : value == long.MinValue ? throw NoNegation() : -value;
    public static nint Abs(nint value) => (nint)Abs((long)value);
    public static float Abs(float value) => MathF.Abs(value);
    public static int Sign(sbyte value) => Sign((long)value);
    public static int Sign(short value) => Sign((long)value);
    public static int Sign(int value) => Sign((long)value);
    public static int Sign(long value) => value < 0 ? -1 : value > 0 ? 1 : 0;
    public static int Sign(float value) => MathF.Sign(value);
    public static float Max(float val1, float val2) => MathF.Max(val1, val2);
    public static float Min(float val1, float val2) => MathF.Min(val1, val2);
    public static float Clamp(float value, float min, float max) =>
        min > max ? throw BadRange(min, max) : value < min ? min : value > max ? max : value;
    public static double Clamp(double value, double min, double max) =>
        min > max ? throw BadRange(min, max) : value < min ? min : value > max ? max : value;
    public static long BigMul(int a, int b) => (long)a * b;
    public static ulong BigMul(uint a, uint b) => (ulong)a * b;
    public static Int128 BigMul(long a, long b) => (Int128)a * b;
    public static UInt128 BigMul(ulong a, ulong b) => (UInt128)a * b;

    public static long BigMul(long a, long b, out long low)
    {
        low = (long)Numerics.Wide.Multiply((ulong)(a >> 63), (ulong)a, (ulong)(b >> 63), (ulong)b);
        return (long)Numerics.Wide.High();
    }

    public static ulong BigMul(ulong a, ulong b, out ulong low)
    {
        low = Numerics.Wide.Multiply(0, a, 0, b);
        return Numerics.Wide.High();
    }

    public static int DivRem(int a, int b, out int result)
    {
        result = a % b;
        return a / b;
    }

    public static long DivRem(long a, long b, out long result)
    {
        result = a % b;
        return a / b;
    }

    private static OverflowException NoNegation() =>
        new("Negating the minimum value of a twos complement number is invalid.");
    internal static ArgumentException BadRange(object min, object max) => new($"'{min}' cannot be greater than {max}.");
    internal static ArgumentException BadRounding(MidpointRounding mode) =>
        new($"The value '{mode}' is not valid for this usage of the type MidpointRounding.", "mode");
}

public static partial class MathF
{
    // Rounding twice is exact for a square root.
    public static float Sqrt(float x) => (float)Math.Sqrt(x);
}

public enum MidpointRounding { ToEven, AwayFromZero, ToZero, ToNegativeInfinity, ToPositiveInfinity }
