// The part of the upcalls that is the same on .NET's library.
namespace System.Runtime;

internal static partial class Entry
{
    internal static void RunClassConstructor(IntPtr type, IntPtr constructor)
    {
        object thrown = TryCall(constructor);
        if (thrown == null) return;
        var failure = new TypeInitializationException(Vm.TypeName(type, NameStyle.AsDefined), thrown as Exception);
        Vm.InitializationFailed(type, failure);
        throw failure;
    }

    // Gives what the function threw, which in IL need not be an Exception.
    [IL(".locals init (object thrown)",
        ".try {", "ldarg.0", "calli void()", "leave.s done", "}",
        "catch System.Object {", "stloc.0", "leave.s done", "}",
        "done: ldloc.0", "ret")]
    private static extern object TryCall(IntPtr function);

    private static string Summary(object thrown)
    {
        string type = thrown.GetType().ToString(), message = (thrown as Exception)?.Message;
        return string.IsNullOrEmpty(message) ? type : type + ": " + message;
    }
}
