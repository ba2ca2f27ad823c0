// The upcalls: what the VM calls in the library. Profiles show this class by name.
using System.Text;

namespace System.Runtime;

internal static class Entry
{
    // Throws an exception that an instruction or a binding raised.
    internal static void Raise<T>() where T : Exception, new()
    {
        string message = Vm.PendingMessage();
        Exception exception = Activator.Construct<T>();
        if (message != null) exception._message = message;
        throw exception;
    }

    internal static void RunClassConstructor(IntPtr type, IntPtr constructor)
    {
        object thrown = TryCall(constructor);
        if (thrown == null) return;
        var failure = new TypeInitializationException(Vm.TypeName(type, NameStyle.FullName), thrown as Exception);
        Vm.InitializationFailed(type, failure);
        throw failure;
    }

    // Gives what the function threw, which in IL need not be an Exception.
    [IL(".locals init (object thrown)",
        ".try {", "ldarg.0", "calli void()", "leave.s done", "}",
        "catch System.Object {", "stloc.0", "leave.s done", "}",
        "done: ldloc.0", "ret")]
    private static extern object TryCall(IntPtr function);

    internal static void RunFinalizers()
    {
        if (!Vm.BeginFinalizers()) return;
        for (object dead; (dead = Vm.NextFinalizable()) != null;) object.CallFinalize(dead);
        Vm.EndFinalizers();
    }

    // Reports an unhandled exception.
    internal static void Describe(object thrown)
    {
        int mark = Scratch.Mark();
        Scratch.Append(Summary(thrown));
        for (var inner = (thrown as Exception)?.InnerException; inner != null; inner = inner.InnerException)
        {
            Scratch.Append(" ---> ");
            Scratch.Append(Summary(inner));
        }
        Vm.Report(Scratch.Text(mark));
    }

    private static string Summary(object thrown)
    {
        string type = thrown.GetType().ToString(), message = (thrown as Exception)?.Message;
        return string.IsNullOrEmpty(message) ? type : type + ": " + message;
    }
}
