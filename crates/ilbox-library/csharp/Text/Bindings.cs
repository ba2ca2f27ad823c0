// The bindings that read, write and search text.
using System.Globalization;

namespace System.Text;

internal static class Number
{
    // As on .NET, 0 to 299 in the plain format come from a cache and cost nothing.
    [MethodImpl(InternalCall)] internal static extern string FormatInteger(long value, TypeCode type, string format);
    [MethodImpl(InternalCall)] internal static extern string FormatFloat(double value, TypeCode type, string format);

    // Leaves the number in Parsed, a float as a double's bits, or 0 if the text is bad.
    [MethodImpl(InternalCall)]
    internal static extern bool Parse(ref char text, int length, TypeCode type, NumberStyles style, bool throws);
    [MethodImpl(InternalCall)] internal static extern long Parsed();

    internal static ReadOnlySpan<char> Text(string s) => s ?? throw new ArgumentNullException("s");
    internal static bool Try(ReadOnlySpan<char> text, TypeCode type, NumberStyles style) =>
        Parse(ref text._reference, text._length, type, style, false);

    internal static long Require(ReadOnlySpan<char> text, TypeCode type, NumberStyles style)
    {
        Parse(ref text._reference, text._length, type, style, true);
        return Parsed();
    }
}

// Comparison is ordinal, as in .NET's invariant globalization mode. A search that fails gives -1.
internal static class Chars
{
    // Compares at most `length` chars of each.
    [MethodImpl(InternalCall)]
    internal static extern int Compare(string a, int startA, string b, int startB, int length, bool ignoreCase);
    [MethodImpl(InternalCall)] internal static extern int Hash(string text, bool ignoreCase);
    [MethodImpl(InternalCall)]
    internal static extern int Find(string text, int start, int count, string value, bool ignoreCase);
    [MethodImpl(InternalCall)]
    internal static extern int FindLast(string text, int start, int count, string value, bool ignoreCase);
    [MethodImpl(InternalCall)] internal static extern int FindChar(string text, int start, int count, char value);
    // The next { or }, or else the text's length.
    [MethodImpl(InternalCall)] internal static extern int FindBrace(string text, int start);
    [MethodImpl(InternalCall)] internal static extern UnicodeCategory Category(int codePoint);

    internal static bool IgnoresCase(StringComparison comparisonType) =>
        (uint)comparisonType <= (uint)StringComparison.OrdinalIgnoreCase
            ? ((int)comparisonType & 1) != 0
            : throw new ArgumentException(
                "The string comparison type passed in is currently not supported.", "comparisonType");
}

// The same for spans. Each is a reference and a length, which the caller has checked.
internal static class CharSpans
{
    [MethodImpl(InternalCall)]
    internal static extern int Compare(ref char a, int lengthA, ref char b, int lengthB, bool ignoreCase);
    [MethodImpl(InternalCall)] internal static extern int Hash(ref char text, int length, bool ignoreCase);
    [MethodImpl(InternalCall)] internal static extern int Find(
        ref char text, int length, ref char value, int valueLength, bool ignoreCase, bool backwards);
    [MethodImpl(InternalCall)] internal static extern int FindChar(ref char text, int length, char value);
    // Appends to Scratch, and tells whether any char changed.
    [MethodImpl(InternalCall)] internal static extern bool AppendCased(ref char text, int length, bool upper);
}
