// The leaves that read, write and search text.
using System.Globalization;

namespace System.Text;

internal static class Number
{
    // As on .NET, 0 to 299 in the plain format come from a cache and cost nothing.
    [MethodImpl(InternalCall)] internal static extern string FormatInteger(long value, TypeCode type, string format);
    [MethodImpl(InternalCall)] internal static extern string FormatFloat(double value, TypeCode type, string format);

    // Leaves the number in Parsed, a float as a double's bits, or 0 if the text is bad.
    [MethodImpl(InternalCall)] internal static extern bool Parse(string text, TypeCode type, NumberStyles style, bool throws);
    [MethodImpl(InternalCall)] internal static extern long Parsed();

    internal static long Require(string text, TypeCode type, NumberStyles style)
    {
        Parse(text ?? throw new ArgumentNullException("s"), type, style, true);
        return Parsed();
    }
}

// Comparison is ordinal, as in .NET's invariant globalization mode. A search that fails gives -1.
internal static class Chars
{
    // Compares at most `length` chars of each.
    [MethodImpl(InternalCall)] internal static extern int Compare(string a, int startA, string b, int startB, int length, bool ignoreCase);
    [MethodImpl(InternalCall)] internal static extern int Hash(string text, bool ignoreCase);
    [MethodImpl(InternalCall)] internal static extern int Find(string text, int start, int count, string value, bool ignoreCase);
    [MethodImpl(InternalCall)] internal static extern int FindLast(string text, int start, int count, string value, bool ignoreCase);
    [MethodImpl(InternalCall)] internal static extern int FindChar(string text, int start, int count, char value);
    // The next { or }, or else the text's length.
    [MethodImpl(InternalCall)] internal static extern int FindBrace(string text, int start);
    // Appends to Scratch, and tells whether any char changed.
    [MethodImpl(InternalCall)] internal static extern bool AppendCased(string text, bool upper);
}
