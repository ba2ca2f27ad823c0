// String.Join and Concat of many parts. The separator is a string or a char. As on .NET, a lone
// part is itself the result, and unboxed numbers and enums are written without making strings.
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
        if (values is List<string> list) return Join<string, List<string>.Enumerator>(separator, separatorChar, list.GetEnumerator());
        using IEnumerator<T> parts = values.GetEnumerator();
        return Join<T, IEnumerator<T>>(separator, separatorChar, parts);
    }

    private static string Join<T, TParts>(string separator, char? separatorChar, TParts parts) where TParts : IEnumerator<T>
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
        if (Vm.IsEnum<T>())
        {
            IntPtr type = typeof(T).Handle;
            EnumText.Append(type, Type.CodeOf(type) == TypeCode.UInt32 ? (uint)Widen(value) : Widen(value), 'g');
        }
        else if (Vm.IsValueType<T>() && Vm.IsAssignable<T, IScratchFormattable>()) AppendUnboxed(value);
        else Scratch.Append(value?.ToString());
    }

    [IL("ldarg.0", "conv.i8", "ret")]
    private static extern long Widen<TEnum>(TEnum value);

    [IL("ldarga.s 0", "ldnull", "ldc.i4.0", "ldc.i4.0", "constrained. !!0",
        "callvirt instance void System.Text.IScratchFormattable::AppendTo(string, int32, int32)", "ret")]
    private static extern void AppendUnboxed<T>(T value);

    private static void AppendSeparator(string separator, char? separatorChar)
    {
        if (separatorChar is char c) Scratch.AppendChar(c);
        else Scratch.Append(separator);
    }
}
