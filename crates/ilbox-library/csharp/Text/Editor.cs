// The longer bodies of String's edits, kept apart so that String is quick to load.
namespace System.Text;

internal static class Editor
{
    internal static void RefuseSubstring(string text, int startIndex, int length)
    {
        Require.NotNegative(startIndex, "startIndex");
        if (startIndex > text.Length) throw new ArgumentOutOfRangeException("startIndex", "startIndex cannot be larger than length of string.");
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
            if (text[at] == oldChar) Vm.Add(ref Vm.StringData(result), at) = newChar;
        return result;
    }

    internal static string Replace(string text, string oldValue, string newValue, bool ignoreCase)
    {
        ArgumentException.ThrowIfNullOrEmpty(oldValue, "oldValue");
        int mark = Scratch.Mark(), start = 0;
        try
        {
            for (int at; (at = Chars.Find(text, start, text.Length - start, oldValue, ignoreCase)) >= 0; start = at + oldValue.Length)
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

    internal static string ChangeCase(string text, bool upper)
    {
        int mark = Scratch.Mark();
        try { return Chars.AppendCased(text, upper) ? Scratch.Text(mark) : text; }
        finally { Scratch.Release(mark); }
    }
}
