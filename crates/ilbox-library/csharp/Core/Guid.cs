using System.Buffers.Binary;
using System.Text;

namespace System;

public readonly struct Guid
    : IComparable, IComparable<Guid>, IEquatable<Guid>, ISpanFormattable, IUtf8SpanFormattable,
      ISpanParsable<Guid>, IUtf8SpanParsable<Guid>, IScratchFormattable
{
    public static readonly Guid Empty;
    private static ulong s_made;

    // The last eight bytes are two big-endian words, which keeps .NET's alignment of 4.
    private readonly uint _a;
    private readonly ushort _b, _c;
    private readonly uint _d, _e;

    private Guid(ulong high, ulong low)
    {
        _a = (uint)(high >> 32);
        _b = (ushort)(high >> 16);
        _c = (ushort)high;
        _d = (uint)(low >> 32);
        _e = (uint)low;
    }

    public Guid(string g) => this = Parse(g);
    public Guid(byte[] b) : this((ReadOnlySpan<byte>)(b ?? throw new ArgumentNullException("b"))) { }

    public Guid(ReadOnlySpan<byte> b) =>
        this = b.Length == 16
            ? new(
                BitConverter.ToUInt32(b), BitConverter.ToUInt16(b.Slice(4)), BitConverter.ToUInt16(b.Slice(6)),
                b[8], b[9], b[10], b[11], b[12], b[13], b[14], b[15])
            : throw new ArgumentException("Byte array for Guid must be exactly 16 bytes long.", "b");

    public Guid(int a, short b, short c, byte d, byte e, byte f, byte g, byte h, byte i, byte j, byte k)
        : this((uint)a, (ushort)b, (ushort)c, d, e, f, g, h, i, j, k) { }

    public Guid(uint a, ushort b, ushort c, byte d, byte e, byte f, byte g, byte h, byte i, byte j, byte k)
    {
        _a = a;
        _b = b;
        _c = c;
        _d = (uint)(d << 24 | e << 16 | f << 8 | g);
        _e = (uint)(h << 24 | i << 16 | j << 8 | k);
    }

    private ulong High => (ulong)_a << 32 | (ulong)_b << 16 | _c;
    private ulong Low => (ulong)_d << 32 | _e;

    public bool TryWriteBytes(Span<byte> destination) =>
        destination.Length >= 16
            && BitConverter.TryWriteBytes(destination, (ulong)_c << 48 | (ulong)_b << 32 | _a)
            && BinaryPrimitives.TryWriteUInt64BigEndian(destination.Slice(8), Low);

    public byte[] ToByteArray()
    {
        var bytes = new byte[16];
        TryWriteBytes(bytes);
        return bytes;
    }

    // Version 4 in form, but the same sequence on every run.
    public static Guid NewGuid() => new(NextBits() & ~0xF000ul | 0x4000, NextBits() >> 2 | 1ul << 63);

    private static ulong NextBits()
    {
        ulong bits = ++s_made * 0x9E3779B97F4A7C15;
        bits = (bits ^ bits >> 31) * 0xD6E8FEB86659FD93;
        return bits ^ bits >> 32;
    }

    public static Guid Parse(string input) =>
        Parse((ReadOnlySpan<char>)(input ?? throw new ArgumentNullException("input")));
    public static Guid Parse(string s, IFormatProvider provider) => Parse(s);
    public static Guid Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s);
    public static Guid Parse(ReadOnlySpan<char> input) =>
        TryParse(input, out Guid result) ? result : throw new FormatException("Unrecognized Guid format.");
    public static bool TryParse(string input, out Guid result) => TryParse((ReadOnlySpan<char>)input, out result);
    public static bool TryParse(string s, IFormatProvider provider, out Guid result) => TryParse(s, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out Guid result) =>
        TryParse(s, out result);

    public static bool TryParse(ReadOnlySpan<char> input, out Guid result)
    {
        result = default;
        ReadOnlySpan<char> text = input.Trim();
        if (text.Length > 0 && text[0] == '{' && text.IndexOfAny('x', 'X') > 0 && text.Contains(','))
            throw Vm.Refuse("the format X of a Guid");
        int at = text.Length == 38 && (text[0] == '{' && text[37] == '}' || text[0] == '(' && text[37] == ')') ? 1 : 0;
        bool hyphens = text.Length == 36 + 2 * at;
        if (!hyphens && text.Length != 32) return false;
        ulong high = 0, low = 0;
        for (int i = 0; i < 32; i++)
        {
            if (hyphens && StartsGroup(i) && text[at++] != '-') return false;
            int digit = Convert.DigitValue(text[at++]);
            if (digit > 15) return false;
            high = high << 4 | low >> 60;
            low = low << 4 | (uint)digit;
        }
        result = new Guid(high, low);
        return true;
    }

    static Guid IUtf8SpanParsable<Guid>.Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        Utf8Values.Parse<Guid>(utf8Text, provider);
    static bool IUtf8SpanParsable<Guid>.TryParse(
        ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out Guid result) =>
        Utf8Values.TryParse(utf8Text, provider, out result);

    private static bool StartsGroup(int digit) => digit is 8 or 12 or 16 or 20;

    public bool Equals(Guid g) => High == g.High && Low == g.Low;
    public override bool Equals(object o) => o is Guid g && Equals(g);
    public override int GetHashCode() =>
        (int)(_a ^ (_b | (uint)_c << 16) ^ BinaryPrimitives.ReverseEndianness(_d ^ _e));
    public int CompareTo(Guid value) => High != value.High ? High.CompareTo(value.High) : Low.CompareTo(value.Low);
    public int CompareTo(object value) => value is Guid g ? CompareTo(g) : Require.NullToCompare(value, "GUID");
    public static bool operator ==(Guid a, Guid b) => a.Equals(b);
    public static bool operator !=(Guid a, Guid b) => !a.Equals(b);
    public static bool operator <(Guid left, Guid right) => left.CompareTo(right) < 0;
    public static bool operator >(Guid left, Guid right) => left.CompareTo(right) > 0;

    public override string ToString() => ToString(null);
    public string ToString(string format, IFormatProvider provider) => ToString(format);
    public string ToString(string format) => Formatter.Text(this, format);

    void IScratchFormattable.AppendTo(ref char format, int length) => Append(ref format, length);
    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format) =>
        Formatter.TryCopy(this, destination, out charsWritten, format);
    public bool TryFormat(Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format) =>
        Utf8Values.TryCopy(this, utf8Destination, out bytesWritten, format);

    bool ISpanFormattable.TryFormat(
        Span<char> destination, out int charsWritten, ReadOnlySpan<char> format, IFormatProvider provider) =>
        Formatter.TryCopy(this, destination, out charsWritten, format);

    bool IUtf8SpanFormattable.TryFormat(
        Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format, IFormatProvider provider) =>
        Utf8Values.TryCopy(this, utf8Destination, out bytesWritten, format);

    private void Append(ref char format, int length)
    {
        int style = length == 0 ? 'd' : format | 0x20;
        if (length == 1 && style == 'x') throw Vm.Refuse("the format X of a Guid");
        if (length > 1 || style is not ('d' or 'n' or 'b' or 'p'))
            throw new FormatException(
                "Format string can be only \"D\", \"d\", \"N\", \"n\", \"P\", \"p\", \"B\", \"b\", \"X\" or \"x\".");
        Scratch.Append(style == 'b' ? "{" : style == 'p' ? "(" : null);
        for (int i = 0; i < 32; i++)
        {
            if (style != 'n' && StartsGroup(i)) Scratch.AppendChar('-');
            Scratch.AppendChar("0123456789abcdef"[(int)((i < 16 ? High : Low) >> 60 - i % 16 * 4) & 15]);
        }
        Scratch.Append(style == 'b' ? "}" : style == 'p' ? ")" : null);
    }
}
