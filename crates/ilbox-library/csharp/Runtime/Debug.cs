// What a debug build calls. As on .NET, a failed assertion ends the process,
// and messages go nowhere without a debugger.
using System.Text;

namespace System.Diagnostics;

public static partial class Debug
{
    public static void Assert(bool condition) => Assert(condition, (string)null);
    public static void Assert(bool condition, string message) => Assert(condition, message, null);
    public static void Assert(bool condition, ref AssertInterpolatedStringHandler message) =>
        Assert(condition, message.Text?.ToString());

    public static void Assert(bool condition, string message, string detailMessage)
    {
        if (!condition) Fail(message, detailMessage);
    }

    public static void Fail(string message) => Fail(message, null);
    public static void Fail(string message, string detailMessage) =>
        Environment.FailFast($"Assertion failed.\n{message}\n{detailMessage}".TrimEnd());
    public static void Write(string message) { }
    public static void WriteLine(string message) { }
    public static void WriteLine(object value) { }
    public static void WriteLine(string format, params object[] args) { }

    public partial struct AssertInterpolatedStringHandler
    {
        internal readonly StringBuilder Text;
        private readonly IFormatProvider _provider;

        public AssertInterpolatedStringHandler(
            int literalLength, int formattedCount, bool condition, out bool shouldAppend) =>
            Text = (shouldAppend = !condition) ? new() : null;

        private void Put(ref char start, int count) => Text.Append(new ReadOnlySpan<char>(ref start, count));
        private void Take(int mark) => Text.Take(mark);
    }
}

public static class Debugger
{
    public static bool IsAttached => false;
}
