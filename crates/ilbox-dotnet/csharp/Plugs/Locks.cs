// System.Threading.Monitor, and the thread pool's own lock.
using System.Threading;

namespace Plugs;

internal static unsafe class Locks
{
    private static object Of(ObjectHandleOnStack handle) => Unsafe.AsRef<object>(handle._ptr);

    public static bool TryEnter_FastPath(object o) => Scheduler.TryEnter(o);
    public static bool IsEnteredNative(object o) => Scheduler.CountEntries(o, 0) > 0;
    public static long GetLockContentionCount() => Scheduler.Contentions();

    public static Monitor.EnterHelperResult TryEnter_FastPath_WithTimeout(object o, int timeout) =>
        Scheduler.TryEnter(o) ? Monitor.EnterHelperResult.Entered : Monitor.EnterHelperResult.Contention;

    public static void Enter_Slowpath(ObjectHandleOnStack o) => Monitor.TryEnter_Slowpath(o, Timeout.Infinite);

    public static int TryEnter_Slowpath(ObjectHandleOnStack o, int timeout)
    {
        Scheduler.WaitForLock(Of(o), timeout, true);
        return Scheduler.WasInTime() ? 1 : 0;
    }

    public static Monitor.LeaveHelperAction Exit_FastPath(object o)
    {
        CountOwnEntries(o, -1);
        return Monitor.LeaveHelperAction.None;
    }

    public static void Pulse(ObjectHandleOnStack o) => Wake(Of(o), false);
    public static void PulseAll(ObjectHandleOnStack o) => Wake(Of(o), true);

    private static void Wake(object o, bool all)
    {
        CountOwnEntries(o, 0);
        Scheduler.Pulse(o, all);
    }

    public static bool Wait(ObjectHandleOnStack handle, int timeout)
    {
        object o = Of(handle);
        int entries = CountOwnEntries(o, -int.MaxValue);
        Scheduler.WaitForPulse(o, timeout);
        int outcome = Scheduler.Outcome();
        // However the wait ended, the lock is held again before anyone hears of it.
        Scheduler.WaitForLock(o, Timeout.Infinite, false);
        Scheduler.CountEntries(o, entries - 1);
        return Scheduler.Checked(outcome) != WaitHandle.WaitTimeout;
    }

    private static int CountOwnEntries(object o, int change) =>
        Scheduler.CountEntries(o, change) is > 0 and var before ? before : throw new SynchronizationLockException();

    public static bool TryAcquire(LowLevelLock self) => !Monitor.IsEntered(self) && Scheduler.TryEnter(self);
    public static void Acquire(LowLevelLock self) => Scheduler.WaitForLock(self, Timeout.Infinite, false);
    public static void Release(LowLevelLock self) => Scheduler.CountEntries(self, -1);
}
