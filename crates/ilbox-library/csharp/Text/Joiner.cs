// String.Join and Concat of many parts. The separator is a string or a char. As on .NET, a lone
// part is itself the result, and unboxed numbers and enums are written without making strings.
using System.Collections.Generic;

namespace System.Text;

internal static class Joiner
{
    internal static string Concat(string a, string b, string c, string d)
    {
        a ??= ""; b ??= ""; c ??= ""; d ??= "";
        int length = checked(a.Length + b.Length + c.Length + d.Length);
        if (length == a.Length) return a;
        if (length == b.Length) return b;
        if (length == c.Length) return c;
        if (length == d.Length) return d;
        string result = Vm.NewString(length);
        ref char next = ref Unchecked.StringData(result);
        Unchecked.Copy(ref Unchecked.StringData(a), ref next, a.Length);
        Unchecked.Copy(ref Unchecked.StringData(b), ref next = ref Unchecked.Add(ref next, a.Length), b.Length);
        Unchecked.Copy(ref Unchecked.StringData(c), ref next = ref Unchecked.Add(ref next, b.Length), c.Length);
        Unchecked.Copy(ref Unchecked.StringData(d), ref Unchecked.Add(ref next, c.Length), d.Length);
        return result;
    }

    internal static string Concat(ReadOnlySpan<char> a, ReadOnlySpan<char> b) => Concat(a, b, default, default);
    internal static string Concat(ReadOnlySpan<char> a, ReadOnlySpan<char> b, ReadOnlySpan<char> c) =>
        Concat(a, b, c, default);

    internal static string Concat(
        ReadOnlySpan<char> a, ReadOnlySpan<char> b, ReadOnlySpan<char> c, ReadOnlySpan<char> d)
    {
        int length = checked(a._length + b._length + c._length + d._length);
        if (length == 0) return "";
        string result = Vm.NewString(length);
        ref char first = ref Unchecked.StringData(result);
        Unchecked.Copy(ref a._reference, ref first, a._length);
        Unchecked.Copy(ref b._reference, ref Unchecked.Add(ref first, a._length), b._length);
        if (c._length > 0)
            Unchecked.Copy(ref c._reference, ref Unchecked.Add(ref first, a._length + b._length), c._length);
        if (d._length > 0)
            Unchecked.Copy(ref d._reference, ref Unchecked.Add(ref first, length - d._length), d._length);
        return result;
    }

    internal static string Concat(object[] args) => Concat(Composite.Arguments(args));

    internal static string Concat(ReadOnlySpan<object> args)
    {
        if (args._length <= 1) return Join(null, null, args);
        // .NET makes this array too, so it belongs in the byte count.
        var parts = new string[args._length];
        for (int i = 0; i < parts.Length; i++) parts[i] = args[i]?.ToString();
        return Join(null, null, parts, 0, parts.Length);
    }

    internal static string Join(string separator, char? separatorChar, object[] values) =>
        Join(separator, separatorChar, values, 0, values?.Length ?? 0);

    internal static string Join(string separator, char? separatorChar, object[] values, int startIndex, int count)
    {
        ArgumentNullException.ThrowIfNull(values, "values");
        Require.Range(startIndex, count, values.Length);
        return Join(separator, separatorChar, ReadOnlySpan<object>.Borrow(values).Slice(startIndex, count));
    }

    internal static string Join<T>(string separator, char? separatorChar, ReadOnlySpan<T> values) where T : class
    {
        if (values._length == 1) return values[0]?.ToString() ?? "";
        int mark = Scratch.Mark();
        try
        {
            for (int i = 0; i < values._length; i++)
            {
                if (i > 0) AppendSeparator(separator, separatorChar);
                Scratch.Append(Unchecked.Add(ref values._reference, i)?.ToString());
            }
            return Scratch.Text(mark);
        }
        finally { Scratch.Release(mark); }
    }

    internal static string Join<T>(string separator, char? separatorChar, IEnumerable<T> values)
    {
        ArgumentNullException.ThrowIfNull(values, "values");
        if (values is string[] strings) return Join(separator, separatorChar, strings, 0, strings.Length);
        if (values is List<string> list)
            return Join<string, List<string>.Enumerator>(separator, separatorChar, list.GetEnumerator());
        using IEnumerator<T> parts = values.GetEnumerator();
        return Join<T, IEnumerator<T>>(separator, separatorChar, parts);
    }

    private static string Join<T, TParts>(string separator, char? separatorChar, TParts parts)
        where TParts : IEnumerator<T>
    {
        if (!parts.MoveNext()) return "";
        T first = parts.Current;
        if (!parts.MoveNext()) return first?.ToString() ?? "";
        int mark = Scratch.Mark();
        try
        {
            Append(first);
            do
            {
                AppendSeparator(separator, separatorChar);
                Append(parts.Current);
            } while (parts.MoveNext());
            return Scratch.Text(mark);
        }
        finally { Scratch.Release(mark); }
    }

    private static void Append<T>(T value)
    {
        if (Vm.IsValueType<T>() && Vm.IsAssignable<T, ISpanFormattable>()) Formatter.Append(value, null, null);
        else Scratch.Append(value?.ToString());
    }

    private static void AppendSeparator(string separator, char? separatorChar)
    {
        if (separatorChar is char c) Scratch.AppendChar(c);
        else Scratch.Append(separator);
    }
}
