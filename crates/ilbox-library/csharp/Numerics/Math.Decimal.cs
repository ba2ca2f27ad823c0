// The overloads for decimal in Math and Convert.
namespace System;

public static partial class Math
{
    public static decimal Abs(decimal value) => decimal.Abs(value);
    public static int Sign(decimal value) => decimal.Sign(value);
    public static decimal Max(decimal val1, decimal val2) => decimal.Max(val1, val2);
    public static decimal Min(decimal val1, decimal val2) => decimal.Min(val1, val2);
    public static decimal Clamp(decimal value, decimal min, decimal max) => decimal.Clamp(value, min, max);
    public static decimal Ceiling(decimal d) => decimal.Ceiling(d);
    public static decimal Floor(decimal d) => decimal.Floor(d);
    public static decimal Truncate(decimal d) => decimal.Truncate(d);
    public static decimal Round(decimal d) => decimal.Round(d);
    public static decimal Round(decimal d, int decimals) => decimal.Round(d, decimals);
    public static decimal Round(decimal d, MidpointRounding mode) => decimal.Round(d, mode);
    public static decimal Round(decimal d, int decimals, MidpointRounding mode) => decimal.Round(d, decimals, mode);
}

public static partial class Convert
{
    public static bool ToBoolean(decimal value) => value != 0;
    public static float ToSingle(decimal value) => (float)value;
    public static double ToDouble(decimal value) => (double)value;
    public static string ToString(decimal value) => value.ToString();
    public static string ToString(decimal value, IFormatProvider provider) => value.ToString();

    public static decimal ToDecimal(bool value) => value ? 1 : 0;
    public static decimal ToDecimal(float value) => (decimal)value;
    public static decimal ToDecimal(double value) => (decimal)value;
    public static decimal ToDecimal(decimal value) => value;
    public static decimal ToDecimal(string value) => value == null ? 0 : decimal.Parse(value);
    public static decimal ToDecimal(string value, IFormatProvider provider) => ToDecimal(value);
    public static decimal ToDecimal(object value, IFormatProvider provider) => ToDecimal(value);
    public static decimal ToDecimal(object value) => value switch
    {
        decimal number => number,
        double number => (decimal)number,
        float number => (decimal)number,
        null or string => ToDecimal((string)value),
        char => throw NoCast(value, "Decimal"),
        _ when !IsBuiltIn(value) => ((IConvertible)value).ToDecimal(null),
        _ => GetTypeCode(value) == TypeCode.UInt64 ? (decimal)(ulong)Vm.EnumBits(value) : Vm.EnumBits(value),
    };
}
