namespace System;

public static partial class Math
{
    [MethodImpl(InternalCall)] public static extern double Sqrt(double d);

    public static sbyte Abs(sbyte value) => value == sbyte.MinValue ? throw NoNegation() : value < 0 ? (sbyte)-value : value;
    public static short Abs(short value) => value == short.MinValue ? throw NoNegation() : value < 0 ? (short)-value : value;
    public static int Abs(int value) => value >= 0 ? value : value == int.MinValue ? throw NoNegation() : -value;
    public static long Abs(long value) => value >= 0 ? value : value == long.MinValue ? throw NoNegation() : -value;
    public static float Abs(float value) => MathF.Abs(value);
    public static int Sign(sbyte value) => Sign((long)value);
    public static int Sign(short value) => Sign((long)value);
    public static int Sign(int value) => Sign((long)value);
    public static int Sign(long value) => value < 0 ? -1 : value > 0 ? 1 : 0;
    public static int Sign(float value) => MathF.Sign(value);
    public static float Max(float val1, float val2) => MathF.Max(val1, val2);
    public static float Min(float val1, float val2) => MathF.Min(val1, val2);
    public static float Clamp(float value, float min, float max) => min > max ? throw BadRange(min, max) : value < min ? min : value > max ? max : value;
    public static double Clamp(double value, double min, double max) => min > max ? throw BadRange(min, max) : value < min ? min : value > max ? max : value;
    public static long BigMul(int a, int b) => (long)a * b;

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

    private static OverflowException NoNegation() => new("Negating the minimum value of a twos complement number is invalid.");
    private static ArgumentException BadRange(object min, object max) => new($"'{min}' cannot be greater than {max}.");
}

public static partial class MathF
{
    // Rounding twice is exact for a square root.
    public static float Sqrt(float x) => (float)Math.Sqrt(x);
}

public enum MidpointRounding { ToEven, AwayFromZero, ToZero, ToNegativeInfinity, ToPositiveInfinity }
