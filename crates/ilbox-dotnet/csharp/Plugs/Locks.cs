// System.Threading.Monitor. With one thread nobody waits, so a lock is only a count.
using System.Threading;

namespace Plugs;

internal static unsafe class Locks
{
    private static int Count(object o, int change) => Clr.CountEntries(Vm.IdentityHash(o), change);

    public static bool TryEnter_FastPath(object o) => Count(o, 1) >= 0;
    public static bool IsEnteredNative(object o) => Count(o, 0) > 0;

    public static Monitor.EnterHelperResult TryEnter_FastPath_WithTimeout(object o, int timeout)
    {
        Count(o, 1);
        return Monitor.EnterHelperResult.Entered;
    }

    public static Monitor.LeaveHelperAction Exit_FastPath(object o) =>
        Count(o, -1) > 0 ? Monitor.LeaveHelperAction.None : throw new SynchronizationLockException();

    public static void Pulse(ObjectHandleOnStack o) => RequireEntered(o);
    public static void PulseAll(ObjectHandleOnStack o) => RequireEntered(o);

    public static bool Wait(ObjectHandleOnStack o, int milliseconds)
    {
        RequireEntered(o);
        Threads.SleepInternal(milliseconds);
        return false;
    }

    private static void RequireEntered(ObjectHandleOnStack o)
    {
        if (!IsEnteredNative(Unsafe.AsRef<object>(o._ptr))) throw new SynchronizationLockException();
    }
}
