// Composite formats such as "{0,-8:F2}", appended to Scratch. All of this may throw or call
// the program's ToString, so callers release their mark in a `finally`.
namespace System.Text;

internal static class Composite
{
    private const int NumberLimit = 1_000_000;

    internal static int Count(object[] args) => args?.Length ?? throw new ArgumentNullException("args");

    internal static string Format(IFormatProvider provider, string format, int count, object arg0, object arg1 = null, object arg2 = null, object[] args = null)
    {
        int mark = Scratch.Mark();
        try
        {
            Append(provider, format, count, arg0, arg1, arg2, args);
            return Scratch.Text(mark);
        }
        finally { Scratch.Release(mark); }
    }

    // The `count` arguments are in `args`, or else given one by one. Printing leaves no garbage at all.
    internal static void Append(IFormatProvider provider, string format, int count, object arg0, object arg1, object arg2, object[] args, bool printing = false)
    {
        if (format == null) throw new ArgumentNullException("format");
        var custom = (ICustomFormatter)provider?.GetFormat(typeof(ICustomFormatter));
        for (int at = 0; ;)
        {
            int brace = Chars.FindBrace(format, at);
            Scratch.AppendRange(format, at, brace - at);
            if (brace == format.Length) return;
            at = brace + 1;
            char c = At(format, at);
            if (c == format[brace])
            {
                Scratch.AppendChar(c);
                at++;
                continue;
            }
            if (format[brace] == '}') throw Malformed(at, "Unexpected closing brace without a corresponding opening brace.");

            int index = ReadNumber(format, ref at), width = 0;
            if (format[at] == ',')
            {
                do at++; while (At(format, at) == ' ');
                bool left = format[at] == '-';
                if (left) at++;
                width = left ? -ReadNumber(format, ref at) : ReadNumber(format, ref at);
            }
            int start = at;
            if (format[at] == ':') at = Chars.FindBrace(format, ++start);
            if (At(format, at) != '}') throw Unclosed(at);
            if (index >= count)
                throw new FormatException("Index (zero based) must be greater than or equal to zero and less than the size of the argument list.");

            object value = args != null ? args[index] : index == 0 ? arg0 : index == 1 ? arg1 : arg2;
            int mark = Scratch.Mark();
            string text = custom?.Format(Part(format, start, at), value, provider);
            // .NET pads on the left only once it knows the length, which it learns by making a string.
            if (text == null && width > 0 && !printing && value is IFormattable padded) text = padded.ToString(Part(format, start, at), provider) ?? "";
            if (text != null) Scratch.Append(text);
            else AppendValue(value, format, start, at, provider);
            if (width != 0) Scratch.Align(mark, width);
            at++;
        }
    }

    // Appends a value in the format that lies from `start` to `end`. The library's own types allocate nothing.
    internal static void AppendValue(object value, string format = null, int start = 0, int end = 0, IFormatProvider provider = null)
    {
        if (value is string text) Scratch.Append(text);
        else if (value is IScratchFormattable known) known.AppendTo(format, start, end);
        else if (value is IFormattable formattable) Scratch.Append(formattable.ToString(Part(format, start, end), provider));
        else if (value != null) Scratch.Append(value.ToString());
    }

    private static string Part(string format, int start, int end) => start == end ? null : format.Substring(start, end - start);

    // Reads digits and the spaces after them, and leaves `at` inside the string.
    private static int ReadNumber(string format, ref int at)
    {
        int number = At(format, at) - '0';
        if ((uint)number > 9) throw Malformed(at, "Expected an ASCII digit.");
        for (int digit; (uint)(digit = At(format, ++at) - '0') <= 9 && number < NumberLimit;) number = number * 10 + digit;
        while (At(format, at) == ' ') at++;
        return number;
    }

    private static char At(string format, int at) => at < format.Length ? format[at] : throw Unclosed(at);
    private static FormatException Unclosed(int at) => Malformed(at, "Format item ends prematurely.");
    private static FormatException Malformed(int at, string why) =>
        new("Input string was not in a correct format. Failure to parse near offset " + at + ". " + why);
}

// Plays the part of .NET's ISpanFormattable: a value that can be formatted without making a string.
internal interface IScratchFormattable
{
    void AppendTo(string format, int start, int end);
}
