// String.Split and Trim, and their kin for spans.
namespace System.Text;

// One char, any of several, a string, or any of several strings. The default, like an empty set, matches white space.
internal readonly ref struct Separator
{
    private readonly ReadOnlySpan<char> _chars;
    private readonly string[] _patterns;
    private readonly char _single;
    private readonly bool _isSingle, _isWhole;

    internal Separator(char single) { _single = single; _isSingle = true; }
    internal Separator(ReadOnlySpan<char> chars) => _chars = chars;
    internal Separator(char[] chars) => _chars = chars;
    internal Separator(string[] patterns) => _patterns = patterns?.Length > 0 ? patterns : null;
    private Separator(ReadOnlySpan<char> pattern, bool isWhole) { _chars = pattern; _isWhole = isWhole; }
    internal static Separator Whole(ReadOnlySpan<char> pattern) => new(pattern, true);

    // The length of the separator at a position, or 0.
    internal int Match(ReadOnlySpan<char> text, int at)
    {
        if (_isWhole) return SpanSearch.StartsWith(text.Slice(at), _chars) ? _chars._length : 0;
        if (_patterns == null)
        {
            char c = text[at];
            return (_isSingle ? c == _single
                : _chars._length == 0 ? char.IsWhiteSpace(c)
                : CharSpans.FindChar(ref _chars._reference, _chars._length, c) >= 0) ? 1 : 0;
        }
        foreach (string pattern in _patterns)
            if (pattern?.Length > 0 && SpanSearch.StartsWith<char>(text.Slice(at), pattern)) return pattern.Length;
        return 0;
    }

    // Where the next separator starts, or else the end of the text and a width of 0.
    internal int Next(ReadOnlySpan<char> text, int at, out int width)
    {
        if (_isSingle)
        {
            ReadOnlySpan<char> rest = text.Slice(at);
            int found = CharSpans.FindChar(ref rest._reference, rest._length, _single);
            width = found < 0 ? 0 : 1;
            return found < 0 ? text._length : at + found;
        }
        width = 0;
        while (at < text._length && (width = Match(text, at)) == 0) at++;
        return at;
    }
}

internal static class Splitter
{
    internal static void Trim(ReadOnlySpan<char> text, ref int start, ref int end)
    {
        while (start < end && char.IsWhiteSpace(text[start])) start++;
        while (start < end && char.IsWhiteSpace(text[end - 1])) end--;
    }

    internal static string Trim(string text, bool head, bool tail) => Trim(text, default(Separator), head, tail);
    internal static string Trim(string text, char unwanted, bool head, bool tail) =>
        Trim(text, new Separator(unwanted), head, tail);
    internal static string Trim(string text, char[] unwanted, bool head, bool tail) =>
        Trim(text, new Separator(unwanted), head, tail);

    private static string Trim(string text, Separator unwanted, bool head, bool tail)
    {
        ReadOnlySpan<char> chars = text;
        int start = 0, end = text.Length;
        while (head && start < end && unwanted.Match(chars, start) > 0) start++;
        while (tail && start < end && unwanted.Match(chars, end - 1) > 0) end--;
        return text.Substring(start, end - start);
    }

    internal static string[] Split(string text, Separator separator, int count, StringSplitOptions options)
    {
        Require.NotNegative(count, "count");
        int found = Cut(text, separator, count, options, null, null, default);
        string[] parts = found == 0 ? Array.Empty<string>() : new string[found];
        Cut(text, separator, count, options, text, parts, default);
        return parts;
    }

    internal static int Split(
        ReadOnlySpan<char> text, Separator separator, Span<Range> ranges, StringSplitOptions options) =>
        Cut(text, separator, ranges._length, options, null, null, ranges);

    // Counts the parts, and makes them from `whole` or notes their ranges if there is somewhere to put those.
    private static int Cut(
        ReadOnlySpan<char> text,
        Separator separator,
        int limit,
        StringSplitOptions options,
        string whole,
        string[] parts,
        Span<Range> ranges)
    {
        int found = 0;
        for (int next = 0; next <= text._length && found < limit;)
        {
            int start = next, width = 0, end = limit == 1 ? text._length : separator.Next(text, start, out width);
            next = end + (width == 0 ? 1 : width);
            if (options != 0 && !Keeps(text, ref start, ref end, options)) continue;
            // The last part allowed takes the rest of the text.
            if (found == limit - 1 && width > 0)
            {
                end = text._length;
                Keeps(text, ref start, ref end, options);
            }
            if (parts != null) parts[found] = whole.Substring(start, end - start);
            else if (ranges._length > 0) ranges[found] = start..end;
            found++;
        }
        return found;
    }

    private static bool Keeps(ReadOnlySpan<char> text, ref int start, ref int end, StringSplitOptions options)
    {
        if ((options & StringSplitOptions.TrimEntries) != 0) Trim(text, ref start, ref end);
        return start < end || (options & StringSplitOptions.RemoveEmptyEntries) == 0;
    }
}
