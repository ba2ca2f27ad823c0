// A Unicode scalar value, and its forms in UTF-16 and UTF-8.
using System.Buffers;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;

namespace System.Text;

public readonly struct Rune
    : IComparable, IComparable<Rune>, IEquatable<Rune>, ISpanFormattable, IUtf8SpanFormattable,
        IUtf8SpanParsable<Rune>, IScratchFormattable
{
    private const int Replacement = 0xFFFD, PlaneSize = 0x10000;

    public Rune(char ch) : this((int)ch) { }
    public Rune(char highSurrogate, char lowSurrogate) => Value = char.ConvertToUtf32(highSurrogate, lowSurrogate);
    public Rune(int value) => Value = IsValid(value) ? value : throw new ArgumentOutOfRangeException("value");

    public int Value { get; }
    public static Rune ReplacementChar => new(Replacement);
    public bool IsAscii => Value < 0x80;
    public bool IsBmp => Value < PlaneSize;
    public int Utf16SequenceLength => IsBmp ? 1 : 2;
    public int Utf8SequenceLength => Value < 0x80 ? 1 : Value < 0x800 ? 2 : IsBmp ? 3 : 4;
    public static bool IsValid(int value) => (uint)value <= 0x10FFFF && value is < 0xD800 or > 0xDFFF;
    public static explicit operator Rune(char ch) => new(ch);
    public static explicit operator Rune(int value) => new(value);

    public static UnicodeCategory GetUnicodeCategory(Rune value) => Chars.Category(value.Value);
    public static bool IsLetter(Rune value) => GetUnicodeCategory(value) <= UnicodeCategory.OtherLetter;
    public static bool IsDigit(Rune value) => GetUnicodeCategory(value) == UnicodeCategory.DecimalDigitNumber;
    public static bool IsLetterOrDigit(Rune value) => IsLetter(value) || IsDigit(value);
    public static bool IsUpper(Rune value) => GetUnicodeCategory(value) == UnicodeCategory.UppercaseLetter;
    public static bool IsLower(Rune value) => GetUnicodeCategory(value) == UnicodeCategory.LowercaseLetter;
    public static bool IsWhiteSpace(Rune value) => value.IsBmp && char.IsWhiteSpace((char)value.Value);

    public static OperationStatus DecodeFromUtf16(ReadOnlySpan<char> source, out Rune result, out int charsConsumed)
    {
        bool isPair = source.Length > 1 && char.IsSurrogatePair(source[0], source[1]);
        bool isWhole = isPair || source.Length > 0 && !char.IsSurrogate(source[0]);
        result = isPair ? new(source[0], source[1]) : new(isWhole ? source[0] : Replacement);
        charsConsumed = isPair ? 2 : source.Length > 0 ? 1 : 0;
        return isWhole ? OperationStatus.Done
            : source.Length == 0 || source.Length == 1 && char.IsHighSurrogate(source[0]) ? OperationStatus.NeedMoreData
            : OperationStatus.InvalidData;
    }

    // A bad sequence ends before the first byte that cannot continue it.
    public static OperationStatus DecodeFromUtf8(ReadOnlySpan<byte> source, out Rune result, out int bytesConsumed)
    {
        (result, bytesConsumed) = (ReplacementChar, source.Length > 0 ? 1 : 0);
        if (source.Length == 0) return OperationStatus.NeedMoreData;
        int first = source[0];
        int length = first < 0x80 ? 1 : first < 0xE0 ? 2 : first < 0xF0 ? 3 : 4;
        int value = length == 1 ? first : first & 0x7F >> length;
        if (first is >= 0x80 and < 0xC2 or > 0xF4) return OperationStatus.InvalidData;
        // The second byte rules out overlong forms, surrogates and values past the last plane.
        int least = first switch { 0xE0 => 0xA0, 0xF0 => 0x90, _ => 0x80 };
        int most = first switch { 0xED => 0x9F, 0xF4 => 0x8F, _ => 0xBF };
        for (; bytesConsumed < length; bytesConsumed++, least = 0x80, most = 0xBF)
        {
            if (bytesConsumed == source.Length) return OperationStatus.NeedMoreData;
            int next = source[bytesConsumed];
            if (next < least || next > most) return OperationStatus.InvalidData;
            value = value << 6 | next & 0x3F;
        }
        result = new(value);
        return OperationStatus.Done;
    }

    private char FirstUnit => (char)(IsBmp ? Value : 0xD800 + (Value - PlaneSize >> 10));
    private char SecondUnit => (char)(0xDC00 + (Value & 0x3FF));

    public int EncodeToUtf16(Span<char> destination)
    {
        if (destination.Length < Utf16SequenceLength) throw Spans.TooShort();
        destination[0] = FirstUnit;
        if (!IsBmp) destination[1] = SecondUnit;
        return Utf16SequenceLength;
    }

    public int EncodeToUtf8(Span<byte> destination)
    {
        int length = Utf8SequenceLength, rest = Value;
        if (destination.Length < length) throw Spans.TooShort();
        for (int i = length - 1; i > 0; i--, rest >>= 6) destination[i] = (byte)(0x80 | rest & 0x3F);
        destination[0] = (byte)(length == 1 ? rest : 0xFF00 >> length | rest);
        return length;
    }

    public int CompareTo(Rune other) => Value - other.Value;
    int IComparable.CompareTo(object obj) => obj is Rune other ? CompareTo(other) : Require.NullToCompare(obj, "Rune");
    public bool Equals(Rune other) => Value == other.Value;
    public override bool Equals(object obj) => obj is Rune other && Value == other.Value;
    public override int GetHashCode() => Value;
    public static bool operator ==(Rune left, Rune right) => left.Value == right.Value;
    public static bool operator !=(Rune left, Rune right) => left.Value != right.Value;

    public override string ToString() => Formatter.Text(this, null);
    string IFormattable.ToString(string format, IFormatProvider provider) => ToString();

    bool ISpanFormattable.TryFormat(
        Span<char> destination, out int charsWritten, ReadOnlySpan<char> format, IFormatProvider provider) =>
        Formatter.TryCopy(this, destination, out charsWritten, format);

    bool IUtf8SpanFormattable.TryFormat(
        Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format, IFormatProvider provider) =>
        Utf8Values.TryCopy(this, utf8Destination, out bytesWritten, format);

    static Rune IUtf8SpanParsable<Rune>.Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        IsOne(utf8Text, out Rune result) ? result
        : throw new FormatException("Input string was not in a correct format.");

    static bool IUtf8SpanParsable<Rune>.TryParse(
        ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out Rune result) => IsOne(utf8Text, out result);

    private static bool IsOne(ReadOnlySpan<byte> text, out Rune result)
    {
        bool isOne = DecodeFromUtf8(text, out result, out int length) == OperationStatus.Done && length == text.Length;
        if (!isOne) result = new Rune(Replacement);
        return isOne;
    }

    void IScratchFormattable.AppendTo(ref char format, int length)
    {
        Scratch.AppendChar(FirstUnit);
        if (!IsBmp) Scratch.AppendChar(SecondUnit);
    }
}

public struct StringRuneEnumerator : IEnumerable<Rune>, IEnumerator<Rune>
{
    private readonly string _text;
    private Rune _current;
    private int _next;

    internal StringRuneEnumerator(string text) => _text = text;

    public Rune Current => _current;
    public StringRuneEnumerator GetEnumerator() => this;

    public bool MoveNext()
    {
        Rune.DecodeFromUtf16(_text.AsSpan(_next), out _current, out int length);
        _next += length;
        return length > 0;
    }

    IEnumerator<Rune> IEnumerable<Rune>.GetEnumerator() => this;
    IEnumerator IEnumerable.GetEnumerator() => this;
    object IEnumerator.Current => _current;
    void IEnumerator.Reset() => _next = 0;
    void IDisposable.Dispose() { }
}

public ref struct SpanRuneEnumerator : IEnumerator<Rune>
{
    private ReadOnlySpan<char> _rest;
    private Rune _current;

    internal SpanRuneEnumerator(ReadOnlySpan<char> text) => _rest = text;

    public Rune Current => _current;
    public SpanRuneEnumerator GetEnumerator() => this;

    public bool MoveNext()
    {
        Rune.DecodeFromUtf16(_rest, out _current, out int length);
        _rest = _rest.Slice(length);
        return length > 0;
    }

    object IEnumerator.Current => _current;
    void IEnumerator.Reset() => throw new NotSupportedException();
    void IDisposable.Dispose() { }
}
