// What .NET takes from the processor or the C library. An estimate is exact here, which is as good as any.
using System.Numerics;

namespace Plugs;

internal static unsafe class Numbers
{
    public static double ModF(double x, double* whole) =>
        Math.CopySign(double.IsInfinity(*whole = Math.Truncate(x)) ? 0 : x - *whole, x);
    public static float ModF(float x, float* whole) =>
        MathF.CopySign(float.IsInfinity(*whole = MathF.Truncate(x)) ? 0 : x - *whole, x);

    public static void SinCos(double x, double* sin, double* cos) { *sin = Math.Sin(x); *cos = Math.Cos(x); }
    public static void SinCos(float x, float* sin, float* cos) { *sin = MathF.Sin(x); *cos = MathF.Cos(x); }

    public static double Acosh(double x) => Clr.Calculate(CFunction.Acosh, x, isNarrow: false);
    public static float Acosh(float x) => (float)Clr.Calculate(CFunction.Acosh, x, isNarrow: true);
    public static double Asinh(double x) => Clr.Calculate(CFunction.Asinh, x, isNarrow: false);
    public static float Asinh(float x) => (float)Clr.Calculate(CFunction.Asinh, x, isNarrow: true);
    public static double Atanh(double x) => Clr.Calculate(CFunction.Atanh, x, isNarrow: false);
    public static float Atanh(float x) => (float)Clr.Calculate(CFunction.Atanh, x, isNarrow: true);
    public static double Cbrt(double x) => Clr.Calculate(CFunction.Cbrt, x, isNarrow: false);
    public static float Cbrt(float x) => (float)Clr.Calculate(CFunction.Cbrt, x, isNarrow: true);

    public static double ReciprocalEstimate(double x) => 1 / x;
    public static float ReciprocalEstimate(float x) => 1 / x;
    public static double ReciprocalSqrtEstimate(double x) => 1 / Math.Sqrt(x);
    public static float ReciprocalSqrtEstimate(float x) => 1 / MathF.Sqrt(x);

    public static double MultiplyAddEstimate(double a, double b, double c) => Math.FusedMultiplyAdd(a, b, c);
    public static float MultiplyAddEstimate(float a, float b, float c) => MathF.FusedMultiplyAdd(a, b, c);

    public static T ConvertToIntegerNative<T>(double x) where T : IBinaryInteger<T> => T.CreateSaturating(x);
    public static T ConvertToIntegerNative<T>(float x) where T : IBinaryInteger<T> => T.CreateSaturating(x);
}
