// An integer becomes a float in one rounding. Each of these lies just past a tie that a double would make exact.
using System;
using System.Numerics;

foreach (ulong n in new[] { (1UL << 60) + (1UL << 36) + 1, (1UL << 63) + (1UL << 39) + 1, ulong.MaxValue, 16777217UL })
{
    long signed = -(long)(n >> 1 | 1);
    float[] widened = new float[2];
    Array.Copy(new[] { n }, widened, 1);
    Array.Copy(new[] { signed }, 0, widened, 1, 1);
    Show(n, (nuint)n, (float)(double)n, (uint)n, signed, (nint)signed, (ulong?)n ?? 0f, widened[0], widened[1]);
    Show(Convert.ToSingle(n), Convert.ToSingle((object)n), Convert.ToSingle((object)signed));
    Show(((IConvertible)n).ToSingle(null), Convert.ToSingle((Mask)n), (float)Convert.ChangeType(n, typeof(float)));
    Show(Create(n), Create(signed), Create((nuint)n), float.CreateSaturating(n), float.CreateTruncating(n));
    Show((float)(UInt128)n, (float)(Int128)signed, Create((UInt128)n), (float)(decimal)n, float.Parse(n.ToString()));
}

UInt128 wide = ((UInt128)1 << 120) + ((UInt128)1 << 67) + 1;
Console.WriteLine($"{(double)wide:R} {(double)-(Int128)wide:R} {(double)((1UL << 63) + 1025):R}");
Show(float.Parse("1.00000005960464477539062500001"), MathF.FusedMultiplyAdd(1.0000001f, 1.0000001f, 1e-30f));

static float Create<T>(T value) where T : INumber<T> => float.CreateChecked(value);

static void Show(params float[] values) =>
    Console.WriteLine(string.Join(" ", Array.ConvertAll(values, x => BitConverter.SingleToInt32Bits(x).ToString("X"))));

enum Mask : ulong { }
