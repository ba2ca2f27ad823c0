using System.Diagnostics;

namespace Plugs;

internal static class Exceptions
{
    public static string GetMessageFromNativeResources(Exception.ExceptionMessageKind kind) => kind switch
    {
        Exception.ExceptionMessageKind.ThreadAbort => "Thread was being aborted.",
        Exception.ExceptionMessageKind.ThreadInterrupted => "Thread was interrupted from a waiting state.",
        _ => "Insufficient memory to continue the execution of the program.",
    };

    public static string FormatFileLoadExceptionMessage(string file, int result) =>
        $"Could not load file or assembly '{file}'.";

    // A failed assertion, without its stack trace.
    public static void Fail(DebugProvider self, string message, string detail) =>
        DebugProvider.FailCore("", message, detail, "Assertion failed.");
}
