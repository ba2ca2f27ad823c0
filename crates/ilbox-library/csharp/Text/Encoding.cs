// Between chars and bytes. What an encoding cannot hold is replaced, and never throws.
using System.Collections;

namespace System.Text;

public abstract class Encoding : ICloneable
{
    private static Encoding s_utf8, s_default, s_ascii, s_latin1, s_unicode;

    internal Encoding() { }

    public static Encoding UTF8 => s_utf8 ??= new UTF8Encoding(true);
    public static Encoding Default => s_default ??= new UTF8Encoding();
    public static Encoding ASCII => s_ascii ??= new ByteEncoding(0x7F);
    public static Encoding Latin1 => s_latin1 ??= new ByteEncoding(0xFF);
    public static Encoding Unicode => s_unicode ??= new Utf16Encoding();

    public virtual object Clone() => MemberwiseClone();
    public override bool Equals(object value) => value is Encoding other && Variant == other.Variant;
    public override int GetHashCode() => Variant;

    // The same for encodings that are equal, and for no others.
    internal abstract int Variant { get; }

    // These two give the length of the whole result, and write as much of it as fits.
    internal abstract int Encode(ReadOnlySpan<char> chars, Span<byte> bytes);
    internal abstract int Decode(ReadOnlySpan<byte> bytes, Span<char> chars);

    public abstract int GetMaxByteCount(int charCount);
    public abstract int GetMaxCharCount(int byteCount);
    public virtual int GetByteCount(string s) => Encode(s ?? throw Faults.Null("chars"), default);
    public virtual int GetByteCount(char[] chars) => Encode(chars ?? throw Faults.Null("chars"), default);
    public virtual int GetByteCount(ReadOnlySpan<char> chars) => Encode(chars, default);
    public virtual int GetCharCount(byte[] bytes) => Decode(bytes ?? throw Faults.Null("bytes"), default);
    public virtual int GetCharCount(ReadOnlySpan<byte> bytes) => Decode(bytes, default);

    public virtual byte[] GetBytes(string s) => ToBytes(s ?? throw Faults.Null("s"));
    public virtual byte[] GetBytes(char[] chars) => ToBytes(chars ?? throw Faults.Null("chars"));
    public virtual byte[] GetBytes(char[] chars, int index, int count) => ToBytes(chars.AsSpan(index, count));
    public virtual int GetBytes(string s, int charIndex, int charCount, byte[] bytes, int byteIndex) =>
        GetBytes(s.AsSpan(charIndex, charCount), bytes.AsSpan(byteIndex));
    public virtual int GetBytes(char[] chars, int charIndex, int charCount, byte[] bytes, int byteIndex) =>
        GetBytes(chars.AsSpan(charIndex, charCount), bytes.AsSpan(byteIndex));
    public virtual int GetBytes(ReadOnlySpan<char> chars, Span<byte> bytes) =>
        TryGetBytes(chars, bytes, out int count) ? count : throw TooSmall("byte", "encoded data", "bytes");
    public virtual bool TryGetBytes(ReadOnlySpan<char> chars, Span<byte> bytes, out int bytesWritten) =>
        Fits(Encode(chars, bytes), bytes.Length, out bytesWritten);

    public virtual char[] GetChars(byte[] bytes)
    {
        var chars = new char[GetCharCount(bytes)];
        Decode(bytes, chars);
        return chars;
    }

    public virtual int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex) =>
        GetChars(bytes.AsSpan(byteIndex, byteCount), chars.AsSpan(charIndex));
    public virtual int GetChars(ReadOnlySpan<byte> bytes, Span<char> chars) =>
        TryGetChars(bytes, chars, out int count) ? count : throw TooSmall("char", "decoded characters", "chars");
    public virtual bool TryGetChars(ReadOnlySpan<byte> bytes, Span<char> chars, out int charsWritten) =>
        Fits(Decode(bytes, chars), chars.Length, out charsWritten);
    public virtual string GetString(byte[] bytes) =>
        GetString((ReadOnlySpan<byte>)(bytes ?? throw Faults.Null("bytes")));
    public virtual string GetString(byte[] bytes, int index, int count) => GetString(bytes.AsSpan(index, count));

    public string GetString(ReadOnlySpan<byte> bytes)
    {
        string text = Spans.BlankText(Decode(bytes, default), out Span<char> chars);
        Decode(bytes, chars);
        return text;
    }

    private byte[] ToBytes(ReadOnlySpan<char> chars)
    {
        var bytes = new byte[Encode(chars, default)];
        Encode(chars, bytes);
        return bytes;
    }

    private static bool Fits(int count, int room, out int written)
    {
        written = count <= room ? count : 0;
        return count <= room;
    }

    private static Exception TooSmall(string unit, string contents, string name) =>
        new ArgumentException($"The output {unit} buffer is too small to contain the {contents}.", name);
}

public class UTF8Encoding : Encoding
{
    public UTF8Encoding() : this(false) { }
    public UTF8Encoding(bool encoderShouldEmitUTF8Identifier) => Variant = encoderShouldEmitUTF8Identifier ? 1 : 0;

    internal override int Variant { get; }
    public override int GetMaxByteCount(int charCount) => checked((charCount + 1) * 3);
    public override int GetMaxCharCount(int byteCount) => checked(byteCount + 1);
    internal override int Encode(ReadOnlySpan<char> chars, Span<byte> bytes) => ToUtf8(chars, bytes);
    internal override int Decode(ReadOnlySpan<byte> bytes, Span<char> chars) => FromUtf8(bytes, chars);

    internal static int ToUtf8(ReadOnlySpan<char> chars, Span<byte> bytes)
    {
        int count = 0;
        for (int at = 0, used; at < chars.Length; at += used)
        {
            char unit = chars[at];
            if (unit < 0x80)
            {
                if (count < bytes.Length) bytes[count] = (byte)unit;
                (count, used) = (checked(count + 1), 1);
                continue;
            }
            Rune.DecodeFromUtf16(chars.Slice(at), out Rune rune, out used);
            if (rune.Utf8SequenceLength <= bytes.Length - count) rune.EncodeToUtf8(bytes.Slice(count));
            count = checked(count + rune.Utf8SequenceLength);
        }
        return count;
    }

    internal static int FromUtf8(ReadOnlySpan<byte> bytes, Span<char> chars)
    {
        int count = 0;
        for (int at = 0, used; at < bytes.Length; at += used)
        {
            byte unit = bytes[at];
            if (unit < 0x80)
            {
                if (count < chars.Length) chars[count] = (char)unit;
                (count, used) = (count + 1, 1);
                continue;
            }
            Rune.DecodeFromUtf8(bytes.Slice(at), out Rune rune, out used);
            if (rune.Utf16SequenceLength <= chars.Length - count) rune.EncodeToUtf16(chars.Slice(count));
            count += rune.Utf16SequenceLength;
        }
        return count;
    }
}

// One byte for each char up to `last`, and a question mark for the rest.
internal sealed class ByteEncoding(int last) : Encoding
{
    internal override int Variant => last;
    public override int GetMaxByteCount(int charCount) => checked(charCount + 1);
    public override int GetMaxCharCount(int byteCount) => byteCount;

    internal override int Encode(ReadOnlySpan<char> chars, Span<byte> bytes)
    {
        for (int i = 0; i < chars.Length && i < bytes.Length; i++) bytes[i] = (byte)(chars[i] <= last ? chars[i] : '?');
        return chars.Length;
    }

    internal override int Decode(ReadOnlySpan<byte> bytes, Span<char> chars)
    {
        for (int i = 0; i < chars.Length && i < bytes.Length; i++) chars[i] = bytes[i] <= last ? (char)bytes[i] : '?';
        return bytes.Length;
    }
}

// Little-endian.
internal sealed class Utf16Encoding : Encoding
{
    internal override int Variant => char.MaxValue;
    public override int GetMaxByteCount(int charCount) => checked((charCount + 1) * 2);
    public override int GetMaxCharCount(int byteCount) => byteCount / 2 + byteCount % 2 + 1;

    internal override int Encode(ReadOnlySpan<char> chars, Span<byte> bytes)
    {
        for (int i = 0; i < chars.Length && i < bytes.Length / 2; i++)
            BitConverter.TryWriteBytes(bytes.Slice(2 * i), Sound(chars, i));
        return checked(2 * chars.Length);
    }

    internal override int Decode(ReadOnlySpan<byte> bytes, Span<char> chars)
    {
        int count = bytes.Length / 2 + bytes.Length % 2, room = Math.Min(count, chars.Length);
        for (int i = 0; i < room; i++)
            chars[i] = 2 * i + 1 < bytes.Length ? BitConverter.ToChar(bytes.Slice(2 * i)) : '\uFFFD';
        for (int i = 0; i < room; i++) chars[i] = Sound(chars.Slice(0, room), i);
        return count;
    }

    // Replaces half a surrogate pair.
    private static char Sound(ReadOnlySpan<char> chars, int i) =>
        !char.IsSurrogate(chars[i])
            || i > 0 && char.IsSurrogatePair(chars[i - 1], chars[i])
            || i + 1 < chars.Length && char.IsSurrogatePair(chars[i], chars[i + 1])
            ? chars[i]
            : '\uFFFD';
}
