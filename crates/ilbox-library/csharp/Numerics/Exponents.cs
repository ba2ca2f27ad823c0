// The binary exponent of a float.
namespace System.Numerics;

internal static class Exponents
{
    private const int FractionBits = 52, Bias = 1023, Step = 969;

    internal static int Of(double x)
    {
        if (x == 0 || !double.IsFinite(x)) return x == 0 ? int.MinValue : int.MaxValue;
        ulong bits = (ulong)Vm.DoubleBits(Math.Abs(x));
        int stored = (int)(bits >> FractionBits);
        return stored > 0 ? stored - Bias : BitOperations.Log2(bits) + 1 - FractionBits - Bias;
    }

    // The odd part goes first and the steps are short, so that a subnormal result is rounded only once.
    internal static double Scale(double x, int n)
    {
        n = Math.Clamp(n, -3 * Step, 3 * Step);
        x *= PowerOfTwo(n % Step);
        for (int i = Math.Abs(n / Step); i > 0; i--) x *= PowerOfTwo(n < 0 ? -Step : Step);
        return x;
    }

    private static double PowerOfTwo(int n) => Vm.BitsDouble((long)(n + Bias) << FractionBits);
}
