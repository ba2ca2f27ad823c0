// The upcalls: what the VM calls in the library. Profiles show this class by name.
using System.Text;

namespace System.Runtime;

internal static partial class Entry
{
    // Throws an exception that an instruction or a binding raised.
    internal static void Raise<T>() where T : Exception, new()
    {
        string message = Vm.PendingMessage();
        Exception exception = Activator.Construct<T>();
        if (message != null) exception._message = message;
        throw exception;
    }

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
}
