namespace System;

public static class Environment
{
    public static string NewLine => "\n";
    public static int CurrentManagedThreadId => 1;
    public static int ProcessorCount => 1;
    public static bool Is64BitProcess => true;
    public static bool Is64BitOperatingSystem => true;
    public static int ExitCode { get => Vm.GetExitCode(); set => Vm.SetExitCode(value); }
    public static void Exit(int exitCode) => Vm.Exit(exitCode);

    // The status is that of a process which aborts.
    public static void FailFast(string message)
    {
        Console.Error.WriteLine("Process terminated.\n" + message);
        Exit(134);
    }

    // A program sees no environment, so that runs repeat.
    public static string GetEnvironmentVariable(string variable) =>
        variable == null ? throw new ArgumentNullException("variable") : null;
}
