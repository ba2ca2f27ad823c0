namespace Plugs;

internal static class Strings
{
    private const int MaxLength = 0x3FFFFFDF;

    public static string FastAllocateString(nint length) =>
        (nuint)length > MaxLength ? throw new OutOfMemoryException() : Vm.NewString((int)length);

    public static string Intern(string str)
    {
        ArgumentNullException.ThrowIfNull(str);
        return Vm.Intern(str);
    }

    public static string IsInterned(string str)
    {
        ArgumentNullException.ThrowIfNull(str);
        return Clr.IsInterned(str);
    }

    // .NET keeps each message once it has read it, so a later use allocates nothing there either.
    public static string GetResourceString(string key) => Clr.Message(key) ?? key;
}
