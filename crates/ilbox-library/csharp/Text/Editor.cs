// The longer bodies of String's methods, kept apart so that String is quick to load.
namespace System.Text;

internal static class Editor
{
    internal static string Repeat(char c, int count)
    {
        Require.NotNegative(count, "count");
        if (count == 0) return "";
        string result = Vm.NewString(count);
        ref char first = ref Unchecked.StringData(result);
        for (int i = 0; i < count; i++) Unchecked.Add(ref first, i) = c;
        return result;
    }

    internal static string Create<TState>(int length, TState state, Buffers.SpanAction<char, TState> action)
        where TState : allows ref struct
    {
        ArgumentNullException.ThrowIfNull(action, "action");
        Require.NotNegative(length, "length");
        if (length == 0) return "";
        string result = Vm.NewString(length);
        action(new(ref Unchecked.StringData(result), length), state);
        return result;
    }

    internal static string FromChars(char[] value) => value == null ? "" : FromChars(value, 0, value.Length);

    internal static string FromChars(char[] value, int startIndex, int length)
    {
        ArgumentNullException.ThrowIfNull(value, "value");
        Require.Range(startIndex, length, value.Length);
        return length == 0 ? "" : Spans.NewText(ref value[startIndex], length);
    }

    internal static char[] ToChars(string text, int startIndex, int length)
    {
        Require.Range(startIndex, length, text.Length);
        return Spans.ToArray(ref Unchecked.Add(ref Unchecked.StringData(text), startIndex), length);
    }

    internal static void Copy(string text, int sourceIndex, char[] destination, int destinationIndex, int count)
    {
        ArgumentNullException.ThrowIfNull(destination, "destination");
        Require.Range(sourceIndex, count, text.Length);
        Require.Range(destinationIndex, count, destination.Length);
        if (count > 0)
            Unchecked.Copy(
                ref Unchecked.Add(ref Unchecked.StringData(text), sourceIndex),
                ref destination[destinationIndex],
                count);
    }

    // `at` is 0, or else puts the text at the end.
    internal static string Pad(string text, int totalWidth, char padding, int at)
    {
        Require.NotNegative(totalWidth, "totalWidth");
        if (totalWidth <= text.Length) return text;
        string result = Repeat(padding, totalWidth);
        Unchecked.Copy(
            ref Unchecked.StringData(text), ref Unchecked.Add(ref Unchecked.StringData(result), at), text.Length);
        return result;
    }

    internal static int IndexOfAny(string text, char[] anyOf, int startIndex, bool backwards)
    {
        ArgumentNullException.ThrowIfNull(anyOf, "anyOf");
        Require.Range(startIndex, 0, text.Length);
        int found = SpanSearch.IndexOfAny<char>(((ReadOnlySpan<char>)text).Slice(startIndex), anyOf, true, backwards);
        return found < 0 ? -1 : startIndex + found;
    }

    internal static int LastIndexOf(string text, char value, int startIndex)
    {
        if (text.Length == 0) return -1;
        Require.Range(startIndex, 0, text.Length - 1);
        while (startIndex >= 0 && text[startIndex] != value) startIndex--;
        return startIndex;
    }

    internal static bool IsBlank(string text)
    {
        for (int i = 0; i < text?.Length; i++)
            if (!char.IsWhiteSpace(text[i])) return false;
        return true;
    }

    internal static void RefuseSubstring(string text, int startIndex, int length)
    {
        Require.NotNegative(startIndex, "startIndex");
        if (startIndex > text.Length)
            throw new ArgumentOutOfRangeException("startIndex", "startIndex cannot be larger than length of string.");
        Require.NotNegative(length, "length");
        throw new ArgumentOutOfRangeException("length", "Index and length must refer to a location within the string.");
    }

    // Puts `inserted` in the place of `count` chars.
    internal static string Splice(string text, int startIndex, int count, string inserted)
    {
        Require.Within(startIndex, text.Length, "startIndex");
        Require.Within(count, text.Length - startIndex, "count");
        if (count == text.Length) return inserted;
        if (count == 0 && inserted.Length == 0) return text;
        int mark = Scratch.Mark();
        try
        {
            Scratch.AppendRange(text, 0, startIndex);
            Scratch.Append(inserted);
            Scratch.AppendRange(text, startIndex + count, text.Length - startIndex - count);
            return Scratch.Text(mark);
        }
        finally { Scratch.Release(mark); }
    }

    internal static string Replace(string text, char oldChar, char newChar)
    {
        int at = text.IndexOf(oldChar);
        if (at < 0 || oldChar == newChar) return text;
        string result = string.Copy(text);
        for (; at < text.Length; at++)
            if (text[at] == oldChar) Unchecked.Add(ref Unchecked.StringData(result), at) = newChar;
        return result;
    }

    internal static string Replace(string text, string oldValue, string newValue, bool ignoreCase)
    {
        ArgumentException.ThrowIfNullOrEmpty(oldValue, "oldValue");
        int mark = Scratch.Mark(), start = 0;
        try
        {
            for (int at;
                 (at = Chars.Find(text, start, text.Length - start, oldValue, ignoreCase)) >= 0;
                 start = at + oldValue.Length)
            {
                Scratch.AppendRange(text, start, at - start);
                Scratch.Append(newValue);
            }
            if (start == 0) return text;
            Scratch.AppendRange(text, start, text.Length - start);
            return Scratch.Text(mark);
        }
        finally { Scratch.Release(mark); }
    }

    internal static string JoinLines(string text, string ending)
    {
        int mark = Scratch.Mark(), count = 0;
        try
        {
            foreach (ReadOnlySpan<char> line in text.AsSpan().EnumerateLines())
            {
                if (count++ > 0) Scratch.Append(ending);
                Scratch.AppendSpan(ref line._reference, line._length);
            }
            bool isSame = count == 1
                || ending == "\n" && count == text.AsSpan().Count('\n') + 1 && !text.Contains('\r');
            return isSame ? text : Scratch.Text(mark);
        }
        finally { Scratch.Release(mark); }
    }

    internal static string ChangeCase(string text, bool upper)
    {
        int mark = Scratch.Mark();
        try
        {
            return CharSpans.AppendCased(ref Unchecked.StringData(text), text.Length, upper)
                ? Scratch.Text(mark)
                : text;
        }
        finally { Scratch.Release(mark); }
    }

    internal static int ChangeCase(ReadOnlySpan<char> text, Span<char> destination, bool upper)
    {
        if (destination._length < text._length) return -1;
        int mark = Scratch.Mark();
        CharSpans.AppendCased(ref text._reference, text._length, upper);
        return Scratch.Take(mark, ref destination._reference, destination._length);
    }
}
