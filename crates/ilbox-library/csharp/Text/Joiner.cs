// String.Join and Concat of many parts. The separator is a string or a char. As on .NET, each
// part's ToString is called, and a lone part is itself the result.
using System.Collections.Generic;

namespace System.Text;

internal static class Joiner
{
    internal static string Concat(object[] args)
    {
        ArgumentNullException.ThrowIfNull(args, "args");
        if (args.Length <= 1) return Join(null, null, args, 0, args.Length);
        // .NET makes this array too, so it belongs in the byte count.
        var parts = new string[args.Length];
        for (int i = 0; i < parts.Length; i++) parts[i] = args[i]?.ToString();
        return Join(null, null, parts, 0, parts.Length);
    }

    internal static string Join(string separator, char? separatorChar, object[] values, int startIndex, int count)
    {
        ArgumentNullException.ThrowIfNull(values, "values");
        Require.Range(startIndex, count, values.Length);
        if (count == 1) return values[startIndex]?.ToString() ?? "";
        int mark = Scratch.Mark();
        try
        {
            for (int i = 0; i < count; i++)
            {
                if (i > 0) AppendSeparator(separator, separatorChar);
                Scratch.Append(values[startIndex + i]?.ToString());
            }
            return Scratch.Text(mark);
        }
        finally { Scratch.Release(mark); }
    }

    internal static string Join<T>(string separator, char? separatorChar, IEnumerable<T> values)
    {
        ArgumentNullException.ThrowIfNull(values, "values");
        if (values is string[] strings) return Join(separator, separatorChar, strings, 0, strings.Length);
        int mark = Scratch.Mark(), count = 0;
        try
        {
            string first = null;
            foreach (T value in values)
            {
                if (count++ > 0) AppendSeparator(separator, separatorChar);
                string part = value?.ToString();
                if (count == 1) first = part;
                Scratch.Append(part);
            }
            return count == 1 ? first ?? "" : Scratch.Text(mark);
        }
        finally { Scratch.Release(mark); }
    }

    private static void AppendSeparator(string separator, char? separatorChar)
    {
        if (separatorChar is char c) Scratch.AppendChar(c);
        else Scratch.Append(separator);
    }
}
