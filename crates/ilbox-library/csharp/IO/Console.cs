// Console.Write.cs.in holds Write and WriteLine. Unlike .NET's, they allocate nothing themselves.
using System.IO;
using System.Text;

namespace System;

public static partial class Console
{
    private static TextWriter s_out, s_error;

    public static TextWriter Out => s_out ??= new ConsoleWriter(false);
    public static TextWriter Error => s_error ??= new ConsoleWriter(true);

    public static Encoding OutputEncoding
    {
        get => Encoding.UTF8;
        set => _ = value as UTF8Encoding ?? throw (value == null
            ? new ArgumentNullException("value")
            : Vm.Refuse("a console in any encoding but UTF-8"));
    }

    public static void WriteLine() => Terminal.Print(null, true);

    public static int Read() => Terminal.Read(wholeLineEnds: false);
    public static ConsoleKeyInfo ReadKey() => ReadKey(false);

    // A terminal has shown the key already. The end of the input is Enter, so that waiting for that key ends.
    public static ConsoleKeyInfo ReadKey(bool intercept) =>
        ConsoleKeyInfo.Typing(Terminal.Read(wholeLineEnds: true) is >= 0 and not '\n' and int unit ? (char)unit : '\r');

    public static string ReadLine()
    {
        int mark = Scratch.Mark();
        try { return Terminal.AppendLine() ? Scratch.Text(mark) : null; }
        finally { Scratch.Release(mark); }
    }

    private static void Print(bool newline, object value)
    {
        int mark = Scratch.Mark();
        try
        {
            Formatter.AppendObject(value);
            Terminal.PrintScratch(mark, newline);
        }
        finally { Scratch.Release(mark); }
    }

    private static void Print(bool newline, char[] buffer, int index, int count)
    {
        int mark = Scratch.Mark();
        Scratch.AppendChars(buffer, index, count);
        Terminal.PrintScratch(mark, newline);
    }

    private static void Print(bool newline, ReadOnlySpan<char> text)
    {
        int mark = Scratch.Mark();
        Scratch.AppendSpan(ref text._reference, text._length);
        Terminal.PrintScratch(mark, newline);
    }
}

internal static class Terminal
{
    [MethodImpl(InternalCall)] internal static extern void Print(string text, bool newline);
    [MethodImpl(InternalCall)] internal static extern void PrintChar(char value, bool newline);
    [MethodImpl(InternalCall)] internal static extern void PrintInteger(long value, TypeCode type, bool newline);
    [MethodImpl(InternalCall)] internal static extern void PrintFloat(double value, TypeCode type, bool newline);
    // Prints what follows a mark in Scratch, and releases it.
    [MethodImpl(InternalCall)] internal static extern void PrintScratch(int mark, bool newline, bool error = false);
    // Reads a line into Scratch; false at the end of the input.
    [MethodImpl(InternalCall)] internal static extern bool AppendLine();
    // The next UTF-16 unit, or -1 at the end of the input. With `wholeLineEnds`, "\r\n" is read as one '\r'.
    [MethodImpl(InternalCall)] internal static extern int Read(bool wholeLineEnds);
}
