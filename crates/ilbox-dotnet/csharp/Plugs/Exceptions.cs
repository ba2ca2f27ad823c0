namespace Plugs;

internal static class Exceptions
{
    public static string GetMessageFromNativeResources(Exception.ExceptionMessageKind kind) => kind switch
    {
        Exception.ExceptionMessageKind.ThreadAbort => "Thread was being aborted.",
        Exception.ExceptionMessageKind.ThreadInterrupted => "Thread was interrupted from a waiting state.",
        _ => "Insufficient memory to continue the execution of the program.",
    };

    private const int NotFound = unchecked((int)0x8007_0002);

    public static string FormatFileLoadExceptionMessage(string file, int result) =>
        $"Could not load file or assembly '{file}'."
        + (result == NotFound ? " The system cannot find the file specified.\n" : "");
}
