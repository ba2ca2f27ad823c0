// Values written and read as UTF-8, by way of their chars.
using System.Globalization;
using System.Numerics;

namespace System.Text;

internal static class Utf8Values
{
    private const int FrameChars = 64;

    [InlineArray(FrameChars)]
    private struct Frame { private char _first; }

    // Only text too long for any ordinary number goes to the heap.
    private static ReadOnlySpan<char> Decode(ReadOnlySpan<byte> text, ref Frame frame)
    {
        Span<char> chars = text.Length <= FrameChars
            ? InlineArrays.InlineArrayAsSpan<Frame, char>(ref frame, FrameChars)
            : new char[text.Length];
        return chars.Slice(0, UTF8Encoding.FromUtf8(text, chars));
    }

    internal static T Parse<T>(ReadOnlySpan<byte> text, IFormatProvider provider) where T : ISpanParsable<T>
    {
        Frame frame = default;
        return T.Parse(Decode(text, ref frame), provider);
    }

    internal static T Parse<T>(ReadOnlySpan<byte> text, NumberStyles style, IFormatProvider provider)
        where T : INumberBase<T>
    {
        Frame frame = default;
        return T.Parse(Decode(text, ref frame), style, provider);
    }

    internal static bool TryParse<T>(ReadOnlySpan<byte> text, IFormatProvider provider, out T result)
        where T : ISpanParsable<T>
    {
        Frame frame = default;
        return T.TryParse(Decode(text, ref frame), provider, out result);
    }

    internal static bool TryParse<T>(
        ReadOnlySpan<byte> text, NumberStyles style, IFormatProvider provider, out T result) where T : INumberBase<T>
    {
        Frame frame = default;
        return T.TryParse(Decode(text, ref frame), style, provider, out result);
    }

    internal static bool TryCopy<T>(T value, Span<byte> destination, out int bytesWritten, ReadOnlySpan<char> format)
        where T : IScratchFormattable
    {
        int mark = Scratch.Mark();
        value.AppendTo(ref format._reference, format._length);
        return Take(mark, destination, out bytesWritten);
    }

    // Moves the text after a mark out of Scratch, if it fits, and releases the mark either way.
    internal static bool Take(int mark, Span<byte> destination, out int bytesWritten)
    {
        int end = Scratch.Mark(), at = mark;
        for (bytesWritten = 0; at < end;)
        {
            char unit = Scratch.CharAt(at), next = at + 1 < end ? Scratch.CharAt(at + 1) : default;
            Rune rune = char.IsSurrogatePair(unit, next) ? new(unit, next)
                : char.IsSurrogate(unit) ? Rune.ReplacementChar
                : new(unit);
            if (rune.Utf8SequenceLength > destination.Length - bytesWritten) break;
            bytesWritten += rune.EncodeToUtf8(destination.Slice(bytesWritten));
            at += rune.Utf16SequenceLength;
        }
        Scratch.Release(mark);
        if (at < end) bytesWritten = 0;
        return at == end;
    }
}
