// Algorithms over INumber<T> and its kin.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;

Console.WriteLine(Sum<int>([1, 2, 3, 4]));
Console.WriteLine(Sum<double>([0.5, 0.25]));
Console.WriteLine(Mean<long>([10, 20, 40]));
Console.WriteLine(Mean<float>([1f, 2f]));
Console.WriteLine(Largest<byte>([3, 200, 7]));
Console.WriteLine(Gcd(84u, 36u) + " " + Gcd(17L, 5L));
Console.WriteLine(Length(3.0, 4.0) + " " + Length(5f, 12f));
Console.WriteLine(Bits((ushort)0xF0F0) + " " + Bits(-1L));
Console.WriteLine(ParseAll<int>("1 2 3").Sum() + ParseAll<double>("1.5 2.5").Sum());
Console.WriteLine(Total([new Money(5), new Money(7)]));
Console.WriteLine(byte.CreateSaturating(300) + " " + byte.CreateTruncating(300) + " " + int.CreateSaturating(1e20));
try { Console.WriteLine(byte.CreateChecked(300)); } catch (OverflowException e) { Console.WriteLine(e.Message); }
Console.WriteLine(
    $"{int.Max(1, 2)} {int.Clamp(15, 0, 10)} {int.IsEvenInteger(4)} "
        + $"{int.IsPow2(64)} {int.Log2(1000)} {long.Abs(-4)} {double.Lerp(0, 10, 0.3)}");
Console.WriteLine(
    $"{double.Pi:F4} {float.Round(2.567f, 1)} {double.IsInteger(3.0)} {uint.RotateLeft(1, 33)} {int.DivRem(7, 2)}");

static T Sum<T>(ReadOnlySpan<T> values) where T : INumber<T>
{
    T total = T.Zero;
    foreach (T value in values) total += value;
    return total;
}
static T Mean<T>(ReadOnlySpan<T> values) where T : INumber<T> => Sum(values) / T.CreateChecked(values.Length);
static T Largest<T>(ReadOnlySpan<T> values) where T : INumber<T>, IMinMaxValue<T>
{
    T best = T.MinValue;
    foreach (T value in values) best = value > best ? value : T.Max(best, value);
    return best;
}
static T Gcd<T>(T a, T b) where T : IBinaryInteger<T> => T.IsZero(b) ? a : Gcd(b, a % b);
static T Length<T>(T x, T y) where T : IFloatingPointIeee754<T> => T.Sqrt(x * x + y * y);
static string Bits<T>(T value) where T : IBinaryInteger<T> => $"{T.PopCount(value)}/{(value >>> 4) & T.One}/{value:X}";
static List<T> ParseAll<T>(string text) where T : IParsable<T> =>
    [.. text.Split(' ').Select(word => T.Parse(word, null))];
static T Total<T>(T[] values) where T : IAdditionOperators<T, T, T>, IAdditiveIdentity<T, T>
    => values.Aggregate(T.AdditiveIdentity, (a, b) => a + b);

readonly record struct Money(int Cents) : IAdditionOperators<Money, Money, Money>, IAdditiveIdentity<Money, Money>
{
    public static Money AdditiveIdentity => default;
    public static Money operator +(Money a, Money b) => new(a.Cents + b.Cents);
}
