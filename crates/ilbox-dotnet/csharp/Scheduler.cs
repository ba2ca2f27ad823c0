// The bindings of threads and time. A thread is named by its managed id, and a timeout is in milliseconds.
using System.Threading;

namespace System.Runtime;

internal static unsafe class Scheduler
{
    // A thread starts in the background. Retire lets go of the running one's mutexes and of those that join it.
    [MethodImpl(InternalCall)] internal static extern void Start(Thread thread, int id);
    [MethodImpl(InternalCall)] internal static extern void Rename(int id, string name);
    [MethodImpl(InternalCall)] internal static extern void SetBackground(int id, bool isBackground);
    [MethodImpl(InternalCall)] internal static extern void Interrupt(int id);
    [MethodImpl(InternalCall)] internal static extern bool IsWaiting(int id);
    [MethodImpl(InternalCall)] internal static extern bool IsAnyReady();
    [MethodImpl(InternalCall)] internal static extern void Retire();
    [MethodImpl(InternalCall)] internal static extern long AllocatedBytes();

    // Other threads may run before these return. None may have a result, so Outcome tells how a wait ended.
    [MethodImpl(InternalCall)] internal static extern void Yield();
    [MethodImpl(InternalCall)] internal static extern void Sleep(int timeout);
    [MethodImpl(InternalCall)] internal static extern void Join(int id, int timeout);
    [MethodImpl(InternalCall)] internal static extern void WaitForLock(object o, int timeout, bool isInterruptible);
    [MethodImpl(InternalCall)] internal static extern void WaitForPulse(object o, int timeout);
    [MethodImpl(InternalCall)]
    internal static extern void WaitForHandles(ref nint first, int count, bool all, int timeout, bool isInterruptible);
    [MethodImpl(InternalCall)] internal static extern void WaitForForeground();
    [MethodImpl(InternalCall)] internal static extern void WaitForFinalizers();
    [MethodImpl(InternalCall)] internal static extern void WaitForGarbage();
    [MethodImpl(InternalCall)] internal static extern void WaitForFullCollection(int timeout);
    [MethodImpl(InternalCall)] internal static extern void StopWaitingForFullCollection();
    [MethodImpl(InternalCall)] internal static extern int Outcome();

    internal const int Interrupted = -1;

    // The index of what was taken, as WaitHandle expects it, or WaitTimeout.
    internal static int Checked(int outcome) => outcome != Interrupted
        ? outcome
        : throw new ThreadInterruptedException();

    internal static bool WasInTime() => Checked(Outcome()) != WaitHandle.WaitTimeout;

    // An object's lock. CountEntries adds to how often this thread has entered it, and gives what that was before.
    [MethodImpl(InternalCall)] internal static extern bool TryEnter(object o);
    [MethodImpl(InternalCall)] internal static extern int CountEntries(object o, int change);
    [MethodImpl(InternalCall)] internal static extern void Pulse(object o, bool all);
    [MethodImpl(InternalCall)] internal static extern long Contentions();

    // Wait handles. OpenMutex gives 0 if there is none. Signal and Reset give the state before, or a failure.
    [MethodImpl(InternalCall)] internal static extern nint NewEvent(bool isManual, bool isSet);
    [MethodImpl(InternalCall)] internal static extern nint NewSemaphore(int count, int most);
    [MethodImpl(InternalCall)] internal static extern nint NewMutex(string name, bool isUsersOnly, bool isOwned);
    [MethodImpl(InternalCall)] internal static extern nint OpenMutex(string name, bool isUsersOnly);
    [MethodImpl(InternalCall)] internal static extern bool IsOpen(nint handle);
    [MethodImpl(InternalCall)] internal static extern int Signal(nint handle, int times);
    [MethodImpl(InternalCall)] internal static extern int Reset(nint handle);
    [MethodImpl(InternalCall)] internal static extern bool Close(nint handle);

    internal const int Invalid = -1, Full = -2, NotOwned = -3;

    // Time, in nanoseconds but for UnixTicks.
    [MethodImpl(InternalCall)] internal static extern long Uptime(bool isForStopwatch);
    [MethodImpl(InternalCall)] internal static extern long UnixTicks();
    [MethodImpl(InternalCall)] internal static extern long BusyTime();
    [MethodImpl(InternalCall)] internal static extern void Spin(int rounds);
}
