using System.Text;

namespace System;

public abstract class Enum : ValueType, IComparable, ISpanFormattable, IConvertible, IScratchFormattable
{
    public override bool Equals(object obj) =>
        obj != null && Vm.TypeOf(obj) == Vm.TypeOf(this) && Vm.EnumBits(obj) == Vm.EnumBits(this);
    public TypeCode GetTypeCode() => Type.CodeOf(Vm.TypeOf(this));

    // The underlying type's hash code.
    public override int GetHashCode()
    {
        long bits = Vm.EnumBits(this);
        return (int)bits == bits && bits >= 0 || GetTypeCode() < TypeCode.Int64 ? (int)bits : bits.GetHashCode();
    }

    public int CompareTo(object target)
    {
        if (target == null) return 1;
        if (Vm.TypeOf(target) != Vm.TypeOf(this))
            throw new ArgumentException(
                $"Object must be the same type as the enum. The type passed in was '"
                    + $"{target.GetType()}'; the enum type was '{GetType()}'.");
        long mine = Vm.EnumBits(this), theirs = Vm.EnumBits(target);
        TypeCode code = GetTypeCode();
        return code < TypeCode.Int32 ? (int)(mine - theirs)
            : code == TypeCode.UInt64 ? ((ulong)mine).CompareTo((ulong)theirs)
            : mine.CompareTo(theirs);
    }

    public bool HasFlag(Enum flag)
    {
        if (flag == null) throw new ArgumentNullException("flag");
        if (Vm.TypeOf(flag) != Vm.TypeOf(this))
            throw new ArgumentException(
                $"The argument type, '{flag.GetType()}', is not the same as the enum type '{GetType()}'.");
        long bits = Vm.EnumBits(flag);
        return (Vm.EnumBits(this) & bits) == bits;
    }

    public override string ToString() => EnumText.Format(Vm.TypeOf(this), Vm.EnumBits(this), null);
    public string ToString(string format) => EnumText.Format(Vm.TypeOf(this), Vm.EnumBits(this), format);
    public string ToString(IFormatProvider provider) => ToString();
    public string ToString(string format, IFormatProvider provider) => ToString(format);
    void IScratchFormattable.AppendTo(ref char format, int length) =>
        EnumText.Append(Vm.TypeOf(this), Vm.EnumBits(this), EnumText.Style(ref format, length));

    bool ISpanFormattable.TryFormat(
        Span<char> destination, out int charsWritten, ReadOnlySpan<char> format, IFormatProvider provider) =>
        Formatter.TryCopy(this, destination, out charsWritten, format);

    public static bool TryFormat<TEnum>(
        TEnum value, Span<char> destination, out int charsWritten, ReadOnlySpan<char> format) where TEnum : struct, Enum
    {
        int mark = Scratch.Mark();
        EnumText.Append(
            typeof(TEnum).Handle, EnumText.BitsOf(value), EnumText.Style(ref format._reference, format._length));
        return Formatter.TryTake(mark, destination, out charsWritten);
    }

    public static string Format(Type enumType, object value, string format) =>
        EnumText.Format(HandleOf(enumType), BitsOf(value), format);
    public static Type GetUnderlyingType(Type enumType) => Vm.TypeObject(Vm.ElementType(HandleOf(enumType)));
    public static string GetName(Type enumType, object value) => EnumText.Name(HandleOf(enumType), BitsOf(value));
    public static string GetName<TEnum>(TEnum value) where TEnum : struct, Enum =>
        EnumText.Name(typeof(TEnum).Handle, EnumText.BitsOf(value));
    public static bool IsDefined<TEnum>(TEnum value) where TEnum : struct, Enum => GetName(value) != null;

    public static bool IsDefined(Type enumType, object value) =>
        value is string name
            ? EnumText.IndexOfName(HandleOf(enumType), name, false) >= 0
            : GetName(enumType, value) != null;

    public static string[] GetNames<TEnum>() where TEnum : struct, Enum => GetNames(typeof(TEnum));
    public static string[] GetNames(Type enumType)
    {
        var names = new string[Vm.EnumCount(HandleOf(enumType))];
        for (int i = 0; i < names.Length; i++) names[i] = Vm.EnumName(enumType.Handle, i);
        return names;
    }

    public static TEnum[] GetValues<TEnum>() where TEnum : struct, Enum
    {
        var values = new TEnum[Vm.EnumCount(typeof(TEnum).Handle)];
        for (int i = 0; i < values.Length; i++) values[i] = Bits.Narrow<TEnum>(Vm.EnumValue(typeof(TEnum).Handle, i));
        return values;
    }

    public static Array GetValues(Type enumType)
    {
        IntPtr type = HandleOf(enumType);
        Array values = Vm.NewVector(type, Vm.EnumCount(type));
        for (int i = 0; i < values.Length; i++) Vm.SetElement(values, i, Vm.BoxBits(type, Vm.EnumValue(type, i)));
        return values;
    }

    public static object ToObject(Type enumType, object value) => ToObject(enumType, BitsOf(value));
    public static object ToObject(Type enumType, byte value) => ToObject(enumType, (long)value);
    public static object ToObject(Type enumType, int value) => ToObject(enumType, (long)value);
    public static object ToObject(Type enumType, long value) => Vm.BoxBits(HandleOf(enumType), value);

    public static TEnum Parse<TEnum>(string value) where TEnum : struct => Parse<TEnum>(value, false);
    public static TEnum Parse<TEnum>(string value, bool ignoreCase) where TEnum : struct =>
        Parse<TEnum>((ReadOnlySpan<char>)(value ?? throw new ArgumentNullException("value")), ignoreCase);
    public static TEnum Parse<TEnum>(ReadOnlySpan<char> value) where TEnum : struct => Parse<TEnum>(value, false);

    public static TEnum Parse<TEnum>(ReadOnlySpan<char> value, bool ignoreCase) where TEnum : struct =>
        TryParse(value, ignoreCase, out TEnum result)
            ? result
            : throw new ArgumentException($"Requested value '{value}' was not found.");

    public static object Parse(Type enumType, string value) => Parse(enumType, value, false);
    public static object Parse(Type enumType, string value, bool ignoreCase)
    {
        if (TryParse(enumType, value ?? throw new ArgumentNullException("value"), ignoreCase, out object result))
            return result;
        throw new ArgumentException($"Requested value '{value}' was not found.");
    }

    public static bool TryParse<TEnum>(string value, out TEnum result) where TEnum : struct =>
        TryParse(value, false, out result);
    public static bool TryParse<TEnum>(string value, bool ignoreCase, out TEnum result) where TEnum : struct =>
        TryParse((ReadOnlySpan<char>)value, ignoreCase, out result);
    public static bool TryParse<TEnum>(ReadOnlySpan<char> value, out TEnum result) where TEnum : struct =>
        TryParse(value, false, out result);
    public static bool TryParse<TEnum>(ReadOnlySpan<char> value, bool ignoreCase, out TEnum result) where TEnum : struct
    {
        bool parsed = EnumText.TryParse(HandleOf(typeof(TEnum)), value, ignoreCase, out long bits);
        result = parsed ? Bits.Narrow<TEnum>(bits) : default;
        return parsed;
    }

    public static bool TryParse(Type enumType, string value, out object result) =>
        TryParse(enumType, value, false, out result);
    public static bool TryParse(Type enumType, string value, bool ignoreCase, out object result)
    {
        result = EnumText.TryParse(HandleOf(enumType), value, ignoreCase, out long bits)
            ? Vm.BoxBits(enumType.Handle, bits)
            : null;
        return result != null;
    }

    private static IntPtr HandleOf(Type enumType)
    {
        ArgumentNullException.ThrowIfNull(enumType, "enumType");
        return enumType.IsEnum
            ? enumType.Handle
            : throw new ArgumentException("Type provided must be an Enum.", "enumType");
    }

    private static long BitsOf(object value)
    {
        ArgumentNullException.ThrowIfNull(value, "value");
        return Type.CodeOf(Vm.TypeOf(value)) is >= TypeCode.Boolean and <= TypeCode.UInt64
            ? Vm.EnumBits(value)
            : throw new ArgumentException(
                "The value passed in must be an enum base or an underlying type for an enum, such as an Int32.",
                "value");
    }
}
