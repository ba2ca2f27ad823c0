using System.Globalization;
using System.Text;
using static System.Globalization.UnicodeCategory;

namespace System;

public readonly struct Char
    : IComparable, IComparable<char>, IEquatable<char>, ISpanFormattable, IConvertible,
      IPlainParsable<char>, Numerics.ICharMath, IScratchFormattable
{
    public const char MinValue = '\0', MaxValue = '\uffff';
    private readonly char m_value;

    public bool Equals(char obj) => m_value == obj;
    public override bool Equals(object obj) => obj is char && m_value == (char)obj;
    public override int GetHashCode() => m_value | m_value << 16;
    public int CompareTo(char value) => m_value - value;
    public int CompareTo(object value) => value is char ? CompareTo((char)value) : Require.NullToCompare(value, "Char");
    public TypeCode GetTypeCode() => TypeCode.Char;

    public override string ToString() => ToString(m_value);
    public string ToString(IFormatProvider provider) => ToString(m_value);
    string IFormattable.ToString(string format, IFormatProvider provider) => ToString(m_value);
    void IScratchFormattable.AppendTo(ref char format, int length) => Scratch.AppendChar(m_value);

    bool ISpanFormattable.TryFormat(
        Span<char> destination, out int charsWritten, ReadOnlySpan<char> format, IFormatProvider provider) =>
        Formatter.TryCopy(this, destination, out charsWritten, format);

    bool IUtf8SpanFormattable.TryFormat(
        Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format, IFormatProvider provider) =>
        Utf8Values.TryCopy(this, utf8Destination, out bytesWritten, format);

    public static string ToString(char c)
    {
        string text = Vm.NewString(1);
        Unchecked.StringData(text) = c;
        return text;
    }

    public static char Parse(string s) => ParseOne(Number.Text(s));
    public static bool TryParse(string s, out char result) => TryParseOne(s, out result);
    static char IPlainParsable<char>.Parse(ReadOnlySpan<char> s) => ParseOne(s);
    static bool IPlainParsable<char>.TryParse(ReadOnlySpan<char> s, out char result) => TryParseOne(s, out result);
    internal static char ParseOne(ReadOnlySpan<char> s) =>
        s.Length == 1 ? s[0] : throw new FormatException("String must be exactly one character long.");

    internal static bool TryParseOne(ReadOnlySpan<char> s, out char result)
    {
        result = s.Length == 1 ? s[0] : '\0';
        return s.Length == 1;
    }

    [MethodImpl(InternalCall)] public static extern UnicodeCategory GetUnicodeCategory(char c);
    [MethodImpl(InternalCall)] private static extern bool IsAnyWhiteSpace(char c);
    [MethodImpl(InternalCall)] private static extern char AnyToUpper(char c);
    [MethodImpl(InternalCall)] private static extern char AnyToLower(char c);
    // Most text is ASCII, and these few instructions are quicker than a call of Rust.
    public static bool IsWhiteSpace(char c) => c < 128 ? c == ' ' || (uint)(c - '\t') < 5 : IsAnyWhiteSpace(c);
    public static char ToUpper(char c) => (uint)(c - 'a') < 26 ? (char)(c - 32) : c < 128 ? c : AnyToUpper(c);
    public static char ToLower(char c) => (uint)(c - 'A') < 26 ? (char)(c + 32) : c < 128 ? c : AnyToLower(c);
    public static char ToUpperInvariant(char c) => ToUpper(c);
    public static char ToLowerInvariant(char c) => ToLower(c);
    public static char ToUpper(char c, CultureInfo culture) => ToUpper(c);
    public static char ToLower(char c, CultureInfo culture) => ToLower(c);

    public static bool IsUpper(char c) => c < 128 ? (uint)(c - 'A') < 26 : GetUnicodeCategory(c) == UppercaseLetter;
    public static bool IsLower(char c) => c < 128 ? (uint)(c - 'a') < 26 : GetUnicodeCategory(c) == LowercaseLetter;
    public static bool IsLetter(char c) => c < 128 ? (uint)((c | 32) - 'a') < 26 : GetUnicodeCategory(c) <= OtherLetter;
    public static bool IsDigit(char c) => c < 128 ? (uint)(c - '0') < 10 : GetUnicodeCategory(c) == DecimalDigitNumber;
    public static bool IsLetterOrDigit(char c) => IsLetter(c) || IsDigit(c);
    public static bool IsNumber(char c) => GetUnicodeCategory(c) is >= DecimalDigitNumber and <= OtherNumber;
    public static bool IsSeparator(char c) => GetUnicodeCategory(c) is >= SpaceSeparator and <= ParagraphSeparator;
    public static bool IsControl(char c) => GetUnicodeCategory(c) == Control;
    public static bool IsPunctuation(char c) =>
        GetUnicodeCategory(c) is >= ConnectorPunctuation and <= OtherPunctuation;
    public static bool IsSymbol(char c) => GetUnicodeCategory(c) is >= MathSymbol and <= OtherSymbol;
    public static bool IsLetter(string s, int index) => IsLetter(s[index]);
    public static bool IsDigit(string s, int index) => IsDigit(s[index]);
    public static bool IsWhiteSpace(string s, int index) => IsWhiteSpace(s[index]);
    public static bool IsLetterOrDigit(string s, int index) => IsLetterOrDigit(s[index]);
    public static bool IsUpper(string s, int index) => IsUpper(s[index]);
    public static bool IsLower(string s, int index) => IsLower(s[index]);
    public static bool IsPunctuation(string s, int index) => IsPunctuation(s[index]);
    public static bool IsBetween(char c, char minInclusive, char maxInclusive) =>
        (uint)(c - minInclusive) <= (uint)(maxInclusive - minInclusive);

    // Only decimal digits have a value here. Unicode encodes each script's in order, from zero to nine.
    public static double GetNumericValue(char c)
    {
        int run = 0;
        while (IsDigit((char)(c - run))) run++;
        return run == 0 ? -1 : (run - 1) % 10;
    }

    public static bool IsAscii(char c) => c < 128;
    public static bool IsAsciiDigit(char c) => (uint)(c - '0') < 10;
    public static bool IsAsciiLetter(char c) => (uint)((c | 0x20) - 'a') < 26;
    public static bool IsAsciiLetterLower(char c) => c is >= 'a' and <= 'z';
    public static bool IsAsciiLetterUpper(char c) => c is >= 'A' and <= 'Z';
    public static bool IsAsciiLetterOrDigit(char c) => IsAsciiLetter(c) || IsAsciiDigit(c);
    public static bool IsAsciiHexDigit(char c) => Convert.DigitValue(c) < 16;
    public static bool IsAsciiHexDigitLower(char c) => IsAsciiDigit(c) || c is >= 'a' and <= 'f';
    public static bool IsAsciiHexDigitUpper(char c) => IsAsciiDigit(c) || c is >= 'A' and <= 'F';
    public static bool IsSurrogate(char c) => c >> 11 == 0xD800 >> 11;
    public static bool IsHighSurrogate(char c) => c >> 10 == 0xD800 >> 10;
    public static bool IsLowSurrogate(char c) => c >> 10 == 0xDC00 >> 10;
    public static bool IsSurrogatePair(char highSurrogate, char lowSurrogate) =>
        IsHighSurrogate(highSurrogate) && IsLowSurrogate(lowSurrogate);

    public static int ConvertToUtf32(char highSurrogate, char lowSurrogate) =>
        IsSurrogatePair(highSurrogate, lowSurrogate)
            ? 0x10000 + (highSurrogate - 0xD800 << 10) + (lowSurrogate - 0xDC00)
            : throw new ArgumentOutOfRangeException(IsHighSurrogate(highSurrogate) ? "lowSurrogate" : "highSurrogate");

    public static int ConvertToUtf32(string s, int index) =>
        IsSurrogate(s[index]) ? ConvertToUtf32(s[index], index + 1 < s.Length ? s[index + 1] : default) : s[index];

    public static string ConvertFromUtf32(int utf32)
    {
        if ((uint)utf32 > 0x10FFFF || utf32 is >= 0xD800 and <= 0xDFFF) throw new ArgumentOutOfRangeException("utf32");
        if (utf32 < 0x10000) return ToString((char)utf32);
        string pair = new((char)(0xDC00 + (utf32 & 0x3FF)), 2);
        Unchecked.StringData(pair) = (char)(0xD800 + (utf32 - 0x10000 >> 10));
        return pair;
    }
}
