// Composite formats such as "{0,-8:F2}", appended to Scratch. All of this may throw or call
// the program's ToString, so callers release their mark in a `finally`.
namespace System.Text;

internal static class Composite
{
    private const int NumberLimit = 1_000_000;

    internal static ReadOnlySpan<object> Arguments(object[] args) =>
        ReadOnlySpan<object>.Borrow(args ?? throw new ArgumentNullException("args"));

    internal static string Format(IFormatProvider provider, string format, ReadOnlySpan<object> args) =>
        Format(provider, format, args._length, null, null, null, args);

    internal static string Format(
        IFormatProvider provider, string format, int count, object arg0, object arg1 = null, object arg2 = null) =>
        Format(provider, format, count, arg0, arg1, arg2, default);

    private static string Format(
        IFormatProvider provider,
        string format,
        int count,
        object arg0,
        object arg1,
        object arg2,
        ReadOnlySpan<object> args)
    {
        int mark = Scratch.Mark();
        try
        {
            Append(provider, format, count, arg0, arg1, arg2, args);
            return Scratch.Text(mark);
        }
        finally { Scratch.Release(mark); }
    }

    internal static void Print(
        bool newline, string format, int count, object arg0, object arg1 = null, object arg2 = null) =>
        Print(newline, format, count, arg0, arg1, arg2, default);

    internal static void Print(bool newline, string format, ReadOnlySpan<object> args) =>
        Print(newline, format, args._length, null, null, null, args);

    // As on .NET, no array stands for two nulls.
    internal static void Print(bool newline, string format, object[] args) =>
        Print(newline, format, args?.Length ?? 2, null, null, null, args == null ? default : Arguments(args));

    private static void Print(
        bool newline, string format, int count, object arg0, object arg1, object arg2, ReadOnlySpan<object> args)
    {
        int mark = Scratch.Mark();
        try
        {
            Append(null, format, count, arg0, arg1, arg2, args, true);
            Terminal.PrintScratch(mark, newline);
        }
        finally { Scratch.Release(mark); }
    }

    // The `count` arguments are in `args`, or else given one by one. Printing leaves no garbage at all.
    internal static void Append(
        IFormatProvider provider,
        string format,
        int count,
        object arg0,
        object arg1,
        object arg2,
        ReadOnlySpan<object> args,
        bool printing = false)
    {
        if (format == null) throw new ArgumentNullException("format");
        var custom = (ICustomFormatter)provider?.GetFormat(typeof(ICustomFormatter));
        for (int at = 0; NextHole(format, ref at, out int index, out int width, out int start); at++)
        {
            if (index >= count) throw TooFewArguments();
            object value = args._length > 0 ? args[index] : index == 0 ? arg0 : index == 1 ? arg1 : arg2;
            int mark = Scratch.Mark();
            string text = custom?.Format(Formatter.Part(format, start, at), value, provider);
            // .NET pads on the left only once it knows the length, which it learns by making a string.
            if (text == null && width > 0 && !printing && value is IFormattable padded)
                text = padded.ToString(Formatter.Part(format, start, at), provider) ?? "";
            if (text != null) Scratch.Append(text);
            else Formatter.AppendObject(value, format, start, at, provider);
            if (width != 0) Scratch.Align(mark, width);
        }
    }

    // Appends the text before the next hole, or is false once there is none. The hole's own format runs
    // from `start` to `at`, which is left on the closing brace.
    internal static bool NextHole(string format, ref int at, out int index, out int width, out int start)
    {
        index = width = start = 0;
        for (; ; at++)
        {
            int brace = Chars.FindBrace(format, at);
            Scratch.AppendRange(format, at, brace - at);
            if (brace == format.Length) return false;
            if (At(format, at = brace + 1) != format[brace]) break;
            Scratch.AppendChar(format[brace]);
        }
        if (format[at - 1] == '}')
            throw Malformed(at, "Unexpected closing brace without a corresponding opening brace.");
        index = ReadNumber(format, ref at);
        if (format[at] == ',')
        {
            do at++; while (At(format, at) == ' ');
            bool left = format[at] == '-';
            if (left) at++;
            width = left ? -ReadNumber(format, ref at) : ReadNumber(format, ref at);
        }
        start = at;
        if (format[at] == ':') at = Chars.FindBrace(format, ++start);
        return At(format, at) == '}' ? true : throw Unclosed(at);
    }

    // Reads digits and the spaces after them, and leaves `at` inside the string.
    private static int ReadNumber(string format, ref int at)
    {
        int number = At(format, at) - '0';
        if ((uint)number > 9) throw Malformed(at, "Expected an ASCII digit.");
        for (int digit; (uint)(digit = At(format, ++at) - '0') <= 9 && number < NumberLimit;)
            number = number * 10 + digit;
        while (At(format, at) == ' ') at++;
        return number;
    }

    private static char At(string format, int at) => at < format.Length ? format[at] : throw Unclosed(at);
    internal static FormatException TooFewArguments() =>
        new("Index (zero based) must be greater than or equal to zero and less than the size of the argument list.");
    private static FormatException Unclosed(int at) => Malformed(at, "Format item ends prematurely.");
    private static FormatException Malformed(int at, string why) =>
        new("Input string was not in a correct format. Failure to parse near offset " + at + ". " + why);
}
