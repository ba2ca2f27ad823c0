// What .NET's host tells the library about the process.
using System.Collections;
using System.IO;
using System.Text;
using System.Threading;

namespace Plugs;

internal static class Process
{
    [ThreadStatic] private static int t_lastError;

    public static int GetLastPInvokeError() => t_lastError;
    public static void SetLastPInvokeError(int error) => t_lastError = error;

    public static int get_ExitCode() => Vm.GetExitCode();
    public static void set_ExitCode(int code) => Vm.SetExitCode(code);

    public static void _Exit(int code)
    {
        Vm.SetExitCode(code);
        Entry.Shutdown();
        Vm.Exit(Vm.GetExitCode());
    }

    public static void FailFast(ref StackCrawlMark mark, string message, Exception exception, string source)
    {
        const int Aborted = 134;
        // An assertion names itself as the source, and its exception only repeats the message.
        string text = source != null ? $"{source}\n{message}" : exception != null ? $"{message}\n{exception}" : message;
        Terminal.OpenStandardError().Write(Encoding.UTF8.GetBytes($"Process terminated.\n{text?.TrimEnd()}\n"));
        Vm.Exit(Aborted);
    }

    public static string get_FriendlyName(AppDomain self) =>
        Path.GetFileNameWithoutExtension(Clr.ProgramPath()) ?? "DefaultDomain";

    public static string[] GetCommandLineArgs()
    {
        int count = 0;
        while (Clr.CommandLineArgument(count) != null) count++;
        var line = new string[1 + count];
        line[0] = Clr.ProgramPath() ?? "";
        for (int i = 0; i < count; i++) line[1 + i] = Clr.CommandLineArgument(i);
        return line;
    }

    public static string GetBaseDirectoryCore() =>
        Path.GetDirectoryName(Clr.ProgramPath()) is { } folder ? PathInternal.EnsureTrailingSeparator(folder) : "";

    // .NET has the host's properties in the store before Main starts, so they count as no allocation here.
    public static object GetData(string name)
    {
        ArgumentNullException.ThrowIfNull(name);
        if (AppContext.s_dataStore is { } store)
            lock (store)
                if (store.TryGetValue(name, out object value)) return value;
        return Clr.HostProperty(name);
    }

    public static string GetEnvironmentVariableCore(string name) => Clr.Variable(name);
    public static string GetEnvironmentVariableCore_NoArrayPool(string name) => Clr.Variable(name);
    public static void SetEnvironmentVariableCore(string name, string value) => Clr.SetVariable(name, value);

    public static IDictionary GetEnvironmentVariables()
    {
        var variables = new Hashtable();
        for (int i = 0; Clr.VariableName(i) is { } name; i++) variables.Add(name, Clr.Variable(name));
        return variables;
    }
}
