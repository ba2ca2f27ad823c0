// Convert.Integer.cs.in holds the overloads for integers.
namespace System;

public static partial class Convert
{
    public static TypeCode GetTypeCode(object value) =>
        value == null ? TypeCode.Empty : (value as IConvertible)?.GetTypeCode() ?? TypeCode.Object;
    // A DateTime converts to no number, which its own methods say.
    private static bool IsBuiltIn(object value) =>
        Type.CodeOf(Vm.TypeOf(value)) is not (TypeCode.Object or TypeCode.DateTime);

    public static bool ToBoolean(bool value) => value;
    public static bool ToBoolean(float value) => value != 0;
    public static bool ToBoolean(double value) => value != 0;
    public static bool ToBoolean(string value) => value != null && bool.Parse(value);
    public static bool ToBoolean(object value) => value switch
    {
        null or string => ToBoolean((string)value),
        char => throw NoCast(value, "Boolean"),
        _ => IsBuiltIn(value) ? ToDouble(value) != 0 : ((IConvertible)value).ToBoolean(null),
    };

    public static char ToChar(char value) => value;
    public static char ToChar(string value) => char.Parse(value);
    public static char ToChar(object value) => value switch
    {
        null => default,
        string text => char.Parse(text),
        bool or float or double or decimal => throw NoCast(value, "Char"),
        _ => IsBuiltIn(value) ? ToChar(Vm.EnumBits(value)) : ((IConvertible)value).ToChar(null),
    };

    public static float ToSingle(bool value) => value ? 1 : 0;
    public static float ToSingle(float value) => value;
    public static float ToSingle(double value) => (float)value;
    public static float ToSingle(string value) => value == null ? 0 : float.Parse(value);
    public static float ToSingle(string value, IFormatProvider provider) => ToSingle(value);
    public static float ToSingle(object value) => value switch
    {
        null or string => ToSingle((string)value),
        char => throw NoCast(value, "Single"),
        float or double or decimal => (float)ToDouble(value),
        _ when !IsBuiltIn(value) => ((IConvertible)value).ToSingle(null),
        _ => GetTypeCode(value) == TypeCode.UInt64 ? (float)(ulong)Vm.EnumBits(value) : Vm.EnumBits(value),
    };

    public static double ToDouble(bool value) => value ? 1 : 0;
    public static double ToDouble(float value) => value;
    public static double ToDouble(double value) => value;
    public static double ToDouble(string value) => value == null ? 0 : double.Parse(value);
    public static double ToDouble(string value, IFormatProvider provider) => ToDouble(value);
    public static double ToDouble(object value, IFormatProvider provider) => ToDouble(value);
    public static double ToDouble(object value) => value switch
    {
        double number => number,
        float number => number,
        decimal number => (double)number,
        null or string => ToDouble((string)value),
        char => throw NoCast(value, "Double"),
        _ when !IsBuiltIn(value) => ((IConvertible)value).ToDouble(null),
        _ => GetTypeCode(value) == TypeCode.UInt64 ? (double)(ulong)Vm.EnumBits(value) : Vm.EnumBits(value),
    };

    public static string ToString(bool value) => value.ToString();
    public static string ToString(char value) => value.ToString();
    public static string ToString(float value) => value.ToString();
    public static string ToString(double value) => value.ToString();
    public static string ToString(double value, IFormatProvider provider) => value.ToString();
    public static string ToString(string value) => value;
    public static string ToString(object value) => ToString(value, null);
    public static string ToString(object value, IFormatProvider provider) => value switch
    {
        null => "",
        IConvertible convertible => convertible.ToString(provider),
        IFormattable formattable => formattable.ToString(null, provider),
        _ => value.ToString(),
    };

    public static object ChangeType(object value, Type conversionType, IFormatProvider provider) =>
        ChangeType(value, conversionType);

    public static object ChangeType(object value, Type conversionType)
    {
        ArgumentNullException.ThrowIfNull(conversionType, "conversionType");
        if (value == null)
            return conversionType.IsValueType
                ? throw new InvalidCastException("Null object cannot be converted to a value type.")
                : null;
        if (value.GetType() == conversionType || conversionType == typeof(object)) return value;
        if (value is not IConvertible convertible)
            throw new InvalidCastException("Object must implement IConvertible.");
        TypeCode code = conversionType.IsEnum ? TypeCode.Object : Type.GetTypeCode(conversionType);
        if (code != TypeCode.Object) return ChangeType(value, code);
        return Type.CodeOf(Vm.TypeOf(value)) != TypeCode.Object
            ? throw new InvalidCastException($"Invalid cast from '{value.GetType()}' to '{conversionType}'.")
            : convertible.ToType(conversionType, null);
    }

    public static object ChangeType(object value, TypeCode typeCode) => typeCode switch
    {
        TypeCode.Empty or TypeCode.String or TypeCode.Object when value == null => null,
        _ when value is not IConvertible => throw new InvalidCastException("Object must implement IConvertible."),
        TypeCode.Object => value,
        TypeCode.Boolean => ToBoolean(value),
        TypeCode.Char => ToChar(value),
        TypeCode.SByte => ToSByte(value),
        TypeCode.Byte => ToByte(value),
        TypeCode.Int16 => ToInt16(value),
        TypeCode.UInt16 => ToUInt16(value),
        TypeCode.Int32 => ToInt32(value),
        TypeCode.UInt32 => ToUInt32(value),
        TypeCode.Int64 => ToInt64(value),
        TypeCode.UInt64 => ToUInt64(value),
        TypeCode.Single => ToSingle(value),
        TypeCode.Double => ToDouble(value),
        TypeCode.Decimal => ToDecimal(value),
        TypeCode.DateTime => value switch
        {
            DateTime => value,
            _ when IsBuiltIn(value) && value is not string => throw NoCast(value, "DateTime"),
            _ => throw Vm.Refuse("conversions to DateTime"),
        },
        TypeCode.String => ToString(value),
        _ => throw new InvalidCastException($"Object cannot be cast to {typeCode}."),
    };

    // In bases 2, 8 and 16 a number is its bits, so a negative one has no sign.
    public static string ToString(byte value, int toBase) => ToString((long)value, toBase);
    public static string ToString(short value, int toBase) =>
        ToString(toBase == 10 ? (long)value : (ushort)value, toBase);
    public static string ToString(int value, int toBase) => ToString(toBase == 10 ? (long)value : (uint)value, toBase);
    public static string ToString(long value, int toBase)
    {
        if (toBase == 10) return value.ToString();
        int step = BitsPerDigit(toBase), length = 1;
        while (length * step < 64 && value >>> length * step != 0) length++;
        string text = Vm.NewString(length);
        for (; length > 0; value >>>= step)
            Unchecked.Add(ref Unchecked.StringData(text), --length) = "0123456789abcdef"[(int)value & toBase - 1];
        return text;
    }

    private static ulong ParseBits(string text, int fromBase, int width, string typePhrase)
    {
        int step = BitsPerDigit(fromBase);
        if (text == null) return 0;
        if (text == "") throw new ArgumentOutOfRangeException();
        if (text[0] == '-') throw new ArgumentException("String cannot contain a minus sign if the base is not 10.");
        int start = text[0] == '+' ? 1 : 0;
        if (fromBase == 16 && text.AsSpan(start).StartsWith("0x", StringComparison.OrdinalIgnoreCase)) start += 2;
        int at = start;
        ulong bits = 0;
        for (; at < text.Length && DigitValue(text[at]) < fromBase; at++)
            bits = bits >> width - step == 0 ? bits << step | (uint)DigitValue(text[at]) : throw TooLarge(typePhrase);
        if (at == start) throw new FormatException("Could not find any recognizable digits.");
        return at == text.Length
            ? bits
            : throw new FormatException("Additional non-parsable characters are at the end of the string.");
    }

    internal static int DigitValue(char c) =>
        char.IsAsciiDigit(c) ? c - '0' : char.IsAsciiLetter(c) ? (c | 0x20) - 'a' + 10 : int.MaxValue;
    private static int BitsPerDigit(int radix) =>
        radix switch { 2 => 1, 8 => 3, 16 => 4, _ => throw new ArgumentException("Invalid Base.") };
    internal static OverflowException TooLarge(string typePhrase) =>
        new("Value was either too large or too small for " + typePhrase + ".");
    internal static InvalidCastException NoCast(object value, string target) =>
        new($"Invalid cast from '{value.GetType().Name}' to '{target}'.");
}
