namespace System;

public readonly struct Boolean : IComparable, IComparable<bool>, IEquatable<bool>, IConvertible, IPlainParsable<bool>
{
    public static readonly string TrueString = "True", FalseString = "False";
    private readonly bool m_value;

    public bool Equals(bool obj) => m_value == obj;
    public override bool Equals(object obj) => obj is bool && m_value == (bool)obj;
    public override int GetHashCode() => m_value ? 1 : 0;
    public int CompareTo(bool value) => m_value == value ? 0 : m_value ? 1 : -1;
    public int CompareTo(object obj) => obj is bool ? CompareTo((bool)obj) : Require.NullToCompare(obj, "Boolean");
    public TypeCode GetTypeCode() => TypeCode.Boolean;
    public override string ToString() => m_value ? "True" : "False";
    public string ToString(IFormatProvider provider) => ToString();

    public bool TryFormat(Span<char> destination, out int charsWritten) =>
        (charsWritten = ToString().TryCopyTo(destination) ? ToString().Length : 0) > 0;

    public static bool Parse(string value) =>
        Parse((ReadOnlySpan<char>)(value ?? throw new ArgumentNullException("value")));
    public static bool TryParse(string value, out bool result) => TryParse((ReadOnlySpan<char>)value, out result);

    public static bool Parse(ReadOnlySpan<char> value) =>
        TryParse(value, out bool result)
            ? result
            : throw new FormatException($"String '{value}' was not recognized as a valid Boolean.");

    public static bool TryParse(ReadOnlySpan<char> value, out bool result)
    {
        result = value.Trim().Equals("True", StringComparison.OrdinalIgnoreCase);
        return result || value.Trim().Equals("False", StringComparison.OrdinalIgnoreCase);
    }
}
