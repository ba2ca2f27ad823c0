// A dependency whose module initializer must run before its field is read.
public static class Early
{
    public static int Number;

    [System.Runtime.CompilerServices.ModuleInitializer]
    internal static void Initialize() => Number = 9;
}
