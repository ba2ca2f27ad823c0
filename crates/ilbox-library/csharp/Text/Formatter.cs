// Appends one value to Scratch: a hole of an interpolated string or of a composite format, or a part of a join.
// A struct is never boxed unless .NET boxes it. The program's code runs before anything is appended.
using System.Buffers;
using System.Globalization;

namespace System.Text;

// Plays the part of ISpanFormattable for the library's own types, which need no buffer on the heap.
internal interface IScratchFormattable
{
    // The format is the `length` chars at `format`.
    void AppendTo(ref char format, int length);
}

internal static class Formatter
{
    // Gives the mark where the text starts, which the caller must release.
    internal static int Hole<T>(T value, int alignment, string format, IFormatProvider provider)
    {
        int mark = Scratch.Mark();
        if (provider != null && Custom(provider) is { } custom) Scratch.Append(custom.Format(format, value, provider));
        else if (Vm.IsAssignable<T, int>() && format == null) Scratch.AppendInteger((int)(object)value);
        else Append(value, format, provider);
        if (alignment != 0) Scratch.Align(mark, alignment);
        return mark;
    }

    internal static int Hole(ReadOnlySpan<char> text, int alignment)
    {
        int mark = Scratch.Mark();
        Scratch.AppendSpan(ref text._reference, text._length);
        Scratch.Align(mark, alignment);
        return mark;
    }

    private static ICustomFormatter Custom(IFormatProvider provider) =>
        provider is CultureInfo ? null : (ICustomFormatter)provider.GetFormat(typeof(ICustomFormatter));

    internal static void Append<T>(T value, string format, IFormatProvider provider)
    {
        if (!Vm.IsValueType<T>() || Vm.IsNullable<T>())
            AppendObject(value, format ?? "", 0, format?.Length ?? 0, provider);
        else if (Vm.IsEnum<T>())
            AppendEnum(value, format);
        else if (Vm.IsAssignable<T, IScratchFormattable>())
            AppendTo(ref value, ref Unchecked.StringData(format ??= ""), format.Length);
        else if (Vm.IsAssignable<T, ISpanFormattable>())
            AppendThroughBuffer(ref value, format, provider);
        else
            Scratch.Append(
                Vm.IsAssignable<T, IFormattable>() ? ToString(ref value, format, provider) : value.ToString());
    }

    // The format is the part of `format` from `start` to `end`, which the caller has checked.
    internal static void AppendObject(
        object value, string format = "", int start = 0, int end = 0, IFormatProvider provider = null)
    {
        if (value is string text)
            Scratch.Append(text);
        else if (value is IScratchFormattable known)
            known.AppendTo(ref Unchecked.Add(ref Unchecked.StringData(format), start), end - start);
        else if (value is ISpanFormattable buffered)
            AppendThroughBuffer(ref buffered, ((ReadOnlySpan<char>)format).Slice(start, end - start), provider);
        else if (value is IFormattable formattable)
            Scratch.Append(formattable.ToString(Part(format, start, end), provider));
        else if (value != null)
            Scratch.Append(value.ToString());
    }

    internal static string Part(string format, int start, int end) =>
        start == end ? null : format.Substring(start, end - start);

    internal static string Text<T>(T value, string format) where T : IScratchFormattable
    {
        int mark = Hole(value, 0, format, null);
        try { return Scratch.Text(mark); }
        finally { Scratch.Release(mark); }
    }

    private static void AppendEnum<T>(T value, string format) =>
        EnumText.Append(
            typeof(T).Handle,
            EnumText.BitsOf(value),
            format == null ? 'g' : EnumText.Style(ref Unchecked.StringData(format), format.Length));

    private static void AppendThroughBuffer<T>(ref T value, ReadOnlySpan<char> format, IFormatProvider provider)
    {
        for (int room = 256; ; room = checked(room * 2))
        {
            char[] buffer = ArrayPool<char>.Shared.Rent(room);
            bool fits = TryFormat(ref value, buffer, out int written, format, provider);
            if (fits) Scratch.AppendChars(buffer, 0, written);
            ArrayPool<char>.Shared.Return(buffer);
            if (fits) return;
        }
    }

    // ISpanFormattable.TryFormat for the library's own types.
    internal static bool TryCopy<T>(T value, Span<char> destination, out int charsWritten, ReadOnlySpan<char> format)
        where T : IScratchFormattable
    {
        int mark = Scratch.Mark();
        value.AppendTo(ref format._reference, format._length);
        return TryTake(mark, destination, out charsWritten);
    }

    // Moves the text after a mark out of Scratch, if it fits, and releases the mark either way.
    internal static bool TryTake(int mark, Span<char> destination, out int charsWritten)
    {
        int count = Scratch.Take(mark, ref destination._reference, destination._length);
        if (count > destination._length) Scratch.Release(mark);
        charsWritten = count > destination._length ? 0 : count;
        return count <= destination._length;
    }

    [IL("ldarg.0", "ldarg.1", "ldarg.2", "constrained. !!0",
        "callvirt instance void System.Text.IScratchFormattable::AppendTo(char&, int32)",
        "ret")]
    private static extern void AppendTo<T>(ref T value, ref char format, int length);

    [IL("ldarg.0", "ldarg.1", "ldarg.2", "constrained. !!0",
        "callvirt instance string System.IFormattable::ToString(string, class System.IFormatProvider)",
        "ret")]
    private static extern string ToString<T>(ref T value, string format, IFormatProvider provider);

    [IL("ldarg.0", "ldarg.1", "ldarg.2", "ldarg.3", "ldarg.s 4", "constrained. !!0",
        "callvirt instance bool System.ISpanFormattable::TryFormat(valuetype System.Span`1<char>, int32&, "
            + "valuetype System.ReadOnlySpan`1<char>, class System.IFormatProvider)",
        "ret")]
    private static extern bool TryFormat<T>(
        ref T value, Span<char> destination, out int charsWritten, ReadOnlySpan<char> format, IFormatProvider provider);
}
