// String.Split and Trim.
namespace System.Text;

// One char, a string, or an array of either. The default, like an empty array, matches white space.
internal readonly struct Separator
{
    private readonly object _patterns;
    private readonly char? _single;

    internal Separator(char single) => _single = single;
    internal Separator(object patterns) => _patterns = patterns is Array { Length: 0 } ? null : patterns;

    // The length of the separator at a position, or 0.
    internal int Match(string text, int at)
    {
        switch (_patterns)
        {
            case null: return (_single is char single ? text[at] == single : char.IsWhiteSpace(text[at])) ? 1 : 0;
            case char[] chars: return Splitter.IsAny(text[at], chars) ? 1 : 0;
            case string pattern: return Match(text, at, pattern);
        }
        foreach (string pattern in (string[])_patterns)
            if (pattern != null && Match(text, at, pattern) > 0) return pattern.Length;
        return 0;
    }

    private static int Match(string text, int at, string pattern) => Chars.Compare(text, at, pattern, 0, pattern.Length, false) == 0 ? pattern.Length : 0;
}

internal static class Splitter
{
    internal static bool IsAny(char c, char[] chars)
    {
        foreach (char candidate in chars)
            if (c == candidate) return true;
        return false;
    }

    internal static void Trim(string text, ref int start, ref int end)
    {
        while (start < end && char.IsWhiteSpace(text[start])) start++;
        while (start < end && char.IsWhiteSpace(text[end - 1])) end--;
    }

    internal static string Trim(string text, Separator unwanted, bool head, bool tail)
    {
        int start = 0, end = text.Length;
        while (head && start < end && unwanted.Match(text, start) > 0) start++;
        while (tail && start < end && unwanted.Match(text, end - 1) > 0) end--;
        return text.Substring(start, end - start);
    }

    internal static string[] Split(string text, Separator separator, int count, StringSplitOptions options)
    {
        Require.NotNegative(count, "count");
        int found = Cut(text, separator, count, options, null);
        string[] parts = found == 0 ? Array.Empty<string>() : new string[found];
        Cut(text, separator, count, options, parts);
        return parts;
    }

    // Counts the parts, and makes them if there is somewhere to put them.
    private static int Cut(string text, Separator separator, int limit, StringSplitOptions options, string[] parts)
    {
        int found = 0;
        for (int next = 0; next <= text.Length && found < limit;)
        {
            int start = next, end = limit == 1 ? text.Length : start, width = 0;
            while (end < text.Length && (width = separator.Match(text, end)) == 0) end++;
            next = end + (width == 0 ? 1 : width);
            if (!Keeps(text, ref start, ref end, options)) continue;
            // The last part allowed takes the rest of the text.
            if (found == limit - 1 && width > 0)
            {
                end = text.Length;
                Keeps(text, ref start, ref end, options);
            }
            if (parts != null) parts[found] = text.Substring(start, end - start);
            found++;
        }
        return found;
    }

    private static bool Keeps(string text, ref int start, ref int end, StringSplitOptions options)
    {
        if ((options & StringSplitOptions.TrimEntries) != 0) Trim(text, ref start, ref end);
        return start < end || (options & StringSplitOptions.RemoveEmptyEntries) == 0;
    }
}
