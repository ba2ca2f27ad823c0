// Generic conversions and operators at the limits of each number.
// Not for --gc-stress: it makes thousands of strings.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Numerics;

From<sbyte>(); From<byte>(); From<short>(); From<ushort>(); From<int>();
From<uint>(); From<long>(); From<ulong>(); From<nint>(); From<nuint>();
From<Int128>(); From<UInt128>(); From<decimal>(); From<float>(); From<double>();
Integer<sbyte>(); Integer<byte>(); Integer<short>(); Integer<ushort>(); Integer<int>();
Integer<uint>(); Integer<long>(); Integer<ulong>(); Integer<nint>(); Integer<nuint>();
Integer<Int128>(); Integer<UInt128>();
Float<float>(); Float<double>();

static void From<T>() where T : INumber<T>, IMinMaxValue<T>
{
    T three = T.One + T.One + T.One;
    foreach (T value in (T[])[T.MinValue, T.MaxValue, T.Zero - three / (T.One + T.One), T.MaxValue / three, three])
    {
        Console.WriteLine(
            $"{typeof(T).Name} {value}: {To<T, sbyte>(value)} {To<T, ushort>(value)} "
                + $"{To<T, int>(value)} {To<T, uint>(value)} {To<T, long>(value)} {To<T, ulong>(value)}");
        Console.WriteLine(
            $"  {To<T, Int128>(value)} {To<T, UInt128>(value)} "
                + $"{To<T, decimal>(value)} {To<T, float>(value)} {To<T, double>(value)}");
        Console.WriteLine(
            $"  {Try(() => checked(value + three))} "
                + $"{Try(() => checked(value - three))} {Try(() => checked(value * three))} "
                + $"{Try(() => checked(-value))} {value % three} {Try(() => T.Abs(value))}");
        Console.WriteLine(
            $"  {T.Sign(value)} {T.MaxMagnitude(value, three)} "
                + $"{T.MinMagnitude(value, three)} {T.IsOddInteger(value)} {T.IsInteger(value)} "
                + $"{T.Clamp(value, T.One, three)} {T.Parse(value.ToString()!, null) == value}");
    }
}

static string To<T, R>(T value) where T : INumber<T> where R : INumber<R> =>
    $"{Try(() => R.CreateChecked(value))}/{R.CreateSaturating(value)}/{R.CreateTruncating(value)}";

static void Integer<T>() where T : IBinaryInteger<T>, IMinMaxValue<T>
{
    foreach (T x in (T[])[T.MinValue, T.MaxValue, T.Zero, T.AllBitsSet, T.CreateTruncating(0x5A3C_96E1_7B24_D8F0)])
        Console.WriteLine(
            $"{x:X} {x:N0} {x << 3} {x >> 70} {x >>> 5} {~x} {T.RotateLeft(x, 11)} {T.RotateRight(x, 67)} "
                + $"{T.PopCount(x)} {T.LeadingZeroCount(x)} {T.TrailingZeroCount(x)} {Try(() => T.Log2(x))} "
                + $"{T.IsPow2(x)} {T.DivRem(x, T.CreateChecked(7))} {x * x} {x.GetByteCount()} "
                + $"{T.Parse($"{x:x}", NumberStyles.HexNumber, null)} {T.TryParse($"{x}0", null, out _)}");
}

static void Float<T>() where T : IBinaryFloatingPointIeee754<T>
{
    foreach (T x in (T[])[T.NaN, T.NegativeZero, T.Epsilon, T.NegativeInfinity, T.Pi, -T.E, T.CreateChecked(8)])
        Console.WriteLine(
            $"{x} {T.ILogB(x)} {T.ScaleB(x, -130)} {T.BitIncrement(x)} "
                + $"{T.BitDecrement(x)} {T.IsNormal(x)} {T.IsSubnormal(x)} {T.IsPow2(x)} "
                + $"{T.IsEvenInteger(x)} {T.MaxNumber(x, T.One)} {T.Min(x, T.Zero)} "
                + $"{T.MinMagnitude(x, T.E)} {T.Round(x, 2)} {T.Hypot(x, T.One):G6} "
                + $"{T.Lerp(x, T.Tau, T.CreateChecked(0.3))} {T.Exp2(x):G6} {T.RadiansToDegrees(x)}");
}

static string Try<T>(Func<T> compute)
{
    try { return compute()!.ToString()!; }
    catch (Exception e) { return e.GetType().Name[..4]; }
}
