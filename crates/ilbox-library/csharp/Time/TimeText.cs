// The formats of TimeSpan and DateTime, in the invariant culture. Each method returns false for a bad format.
using System.Text;

namespace System;

// .NET's DateTime and TimeSpan can be parsed, so these must pass a test or a constraint that asks for that.
internal interface IUnparsedTime<T> : IPlainParsable<T> where T : IUnparsedTime<T>
{
    static T IPlainParsable<T>.Parse(ReadOnlySpan<char> s) => throw Vm.Refuse("parsing of dates and times");
    static bool IPlainParsable<T>.TryParse(ReadOnlySpan<char> s, out T result) =>
        throw Vm.Refuse("parsing of dates and times");
}

internal static class TimeText
{
    internal static bool AppendSpan(TimeSpan span, ReadOnlySpan<char> format)
    {
        if (format.Length > 1) return AppendCustom(span, format);
        char style = format.Length == 0 ? 'c' : format[0];
        if (style is not ('c' or 't' or 'T' or 'g' or 'G')) return false;
        if (span.Ticks < 0) Scratch.AppendChar('-');
        if (span.Days != 0 || style == 'G') AppendCustom(span, style is 'g' or 'G' ? @"d\:" : @"d\.");
        AppendCustom(span, style == 'g' ? @"h\:mm\:ss" : @"hh\:mm\:ss");
        return span.Ticks % TimeSpan.TicksPerSecond == 0 && style != 'G'
            || AppendCustom(span, style == 'g' ? @"\.FFFFFFF" : @"\.fffffff");
    }

    private static bool AppendCustom(TimeSpan span, ReadOnlySpan<char> format)
    {
        for (int at = 0, run; at < format.Length; at += run)
        {
            char letter = format[at];
            run = RunAt(format, at);
            if (letter is '\\' or '\'' or '"') { if (!AppendQuoted(format.Slice(at), out run)) return false; }
            else if (letter is 'f' or 'F' && run <= 7) AppendFraction(span.Ticks, run, letter == 'F');
            else if (letter is 'h' or 'm' or 's' && run <= 2 || letter == 'd' && run <= 8)
                AppendDigits(
                    Math.Abs(
                        letter switch { 'd' => span.Days, 'h' => span.Hours, 'm' => span.Minutes, _ => span.Seconds }),
                    run);
            else if (letter != '%' || run > 1 || at + 1 == format.Length) return false;
        }
        return true;
    }

    internal static bool AppendDate(DateTime date, ReadOnlySpan<char> format)
    {
        if (format.Length > 1) return AppendCustom(date, format);
        string pattern = (format.Length == 0 ? 'G' : format[0]) switch
        {
            'd' => "MM/dd/yyyy",
            'D' => "dddd, dd MMMM yyyy",
            'f' => "dddd, dd MMMM yyyy HH:mm",
            'F' or 'U' => "dddd, dd MMMM yyyy HH:mm:ss",
            'g' => "MM/dd/yyyy HH:mm",
            'G' => "MM/dd/yyyy HH:mm:ss",
            'm' or 'M' => "MMMM dd",
            'o' or 'O' => "yyyy-MM-ddTHH:mm:ss.fffffffK",
            'r' or 'R' => "ddd, dd MMM yyyy HH:mm:ss 'GMT'",
            's' => "yyyy-MM-ddTHH:mm:ss",
            't' => "HH:mm",
            'T' => "HH:mm:ss",
            'u' => "yyyy-MM-dd HH:mm:ssZ",
            'y' or 'Y' => "yyyy MMMM",
            _ => null,
        };
        return pattern != null && AppendCustom(date, pattern);
    }

    private static bool AppendCustom(DateTime date, ReadOnlySpan<char> format)
    {
        for (int at = 0, run; at < format.Length; at += run)
        {
            char letter = format[at];
            run = RunAt(format, at);
            int width = Math.Min(run, 2);
            switch (letter)
            {
                case '\\' or '\'' or '"': if (!AppendQuoted(format.Slice(at), out run)) return false; break;
                case '%': if (run > 1 || at + 1 == format.Length) return false; break;
                case 'f' or 'F' when run > 7: return false;
                case 'f' or 'F':
                    // A point with no digits after it goes too.
                    int start = Scratch.Mark();
                    AppendFraction(date.Ticks, run, letter == 'F');
                    if (Scratch.Mark() == start && at > 0 && format[at - 1] == '.') Scratch.Release(start - 1);
                    break;
                case 'y': AppendDigits(run > 2 ? date.Year : date.Year % 100, run); break;
                case 'M' when run > 2:
                    AppendName(
                        "January February March April May June July August September October November December ",
                        date.Month - 1,
                        run);
                    break;
                case 'M': AppendDigits(date.Month, run); break;
                case 'd' when run > 2:
                    AppendName("Sunday Monday Tuesday Wednesday Thursday Friday Saturday ", (int)date.DayOfWeek, run);
                    break;
                case 'd': AppendDigits(date.Day, run); break;
                case 'H': AppendDigits(date.Hour, width); break;
                case 'h': AppendDigits((date.Hour + 11) % 12 + 1, width); break;
                case 'm': AppendDigits(date.Minute, width); break;
                case 's': AppendDigits(date.Second, width); break;
                case 't': Scratch.AppendRange(date.Hour < 12 ? "AM" : "PM", 0, width); break;
                case 'g': Scratch.Append("A.D."); break;
                case 'z': Scratch.Append(run == 1 ? "+0" : run == 2 ? "+00" : "+00:00"); break;
                case 'K':
                    run = 1;
                    Scratch.Append(
                        date.Kind switch { DateTimeKind.Utc => "Z", DateTimeKind.Local => "+00:00", _ => null });
                    break;
                default: Scratch.AppendChar(letter, run); break;
            }
        }
        return true;
    }

    private static int RunAt(ReadOnlySpan<char> format, int at)
    {
        int run = 1;
        while (at + run < format.Length && format[at + run] == format[at]) run++;
        return run;
    }

    // The format starts with a quote or a backslash.
    private static bool AppendQuoted(ReadOnlySpan<char> format, out int used)
    {
        bool isEscape = format[0] == '\\';
        for (used = 1; used < format.Length;)
        {
            char next = format[used++];
            if (!isEscape && next == format[0]) return true;
            if (!isEscape && next == '\\' && used < format.Length) next = format[used++];
            Scratch.AppendChar(next);
            if (isEscape) return true;
        }
        return false;
    }

    // A run of three letters asks for a name's first three.
    private static void AppendName(string names, int index, int run)
    {
        int start = 0;
        for (; index > 0; index--) start = names.IndexOf(' ', start) + 1;
        Scratch.AppendRange(names, start, run == 3 ? 3 : names.IndexOf(' ', start) - start);
    }

    private static void AppendFraction(long ticks, int digits, bool trimmed)
    {
        long fraction = Math.Abs(ticks % TimeSpan.TicksPerSecond);
        for (int i = digits; i < 7; i++) fraction /= 10;
        for (; trimmed && digits > 0 && fraction % 10 == 0; digits--) fraction /= 10;
        if (digits > 0) AppendDigits(fraction, digits);
    }

    private static void AppendDigits(long value, int width)
    {
        for (long rest = value; rest > 9; rest /= 10) width--;
        if (width > 1) Scratch.AppendChar('0', width - 1);
        Scratch.AppendInteger(value);
    }
}
