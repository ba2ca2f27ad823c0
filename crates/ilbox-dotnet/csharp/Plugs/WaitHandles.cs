// Events, semaphores and mutexes, which the library asks for as it would on Windows. A name is known only in the run.
using System.IO;
using System.Threading;
using Microsoft.Win32.SafeHandles;

namespace Plugs;

internal static unsafe class WaitHandles
{
    private const int NotFound = 2, InvalidHandle = 6, AlreadyExists = 183;

    private static SafeWaitHandle Wrapped(nint handle, int error = 0)
    {
        var wrapped = new SafeWaitHandle(handle, true);
        Marshal.SetLastPInvokeError(error);
        return wrapped;
    }

    public static SafeWaitHandle CreateEventEx(nint security, string name, uint flags, uint access) =>
        Wrapped(Scheduler.NewEvent((flags & 1) != 0, (flags & 2) != 0));

    public static SafeWaitHandle CreateSemaphoreEx(nint security, int count, int most, string name, uint a, uint b) =>
        Wrapped(Scheduler.NewSemaphore(count, most));

    public static SafeWaitHandle CreateMutex(bool isOwned, string name, bool isUsersOnly, byte* errors, uint room) =>
        Scheduler.OpenMutex(name, isUsersOnly) is not 0 and var known
            ? Wrapped(known, AlreadyExists)
            : Wrapped(Scheduler.NewMutex(name, isUsersOnly, isOwned));

    public static SafeWaitHandle OpenMutex(string name, bool isUsersOnly, byte* errors, uint room) =>
        Scheduler.OpenMutex(name, isUsersOnly) is not 0 and var known ? Wrapped(known) : Wrapped(0, NotFound);

    public static bool CloseHandle(nint handle) => Scheduler.Close(handle);
    public static bool SetEvent(SafeWaitHandle handle) => Signal(handle, 1) >= 0;
    public static bool ResetEvent(SafeWaitHandle handle) => Noted(Scheduler.Reset(Open(handle))) >= 0;
    public static bool ReleaseMutex(SafeWaitHandle handle) => Signal(handle, 1) >= 0;

    public static bool ReleaseSemaphore(SafeWaitHandle handle, int times, out int before) =>
        (before = Signal(handle, times)) >= 0;

    private static int Signal(SafeWaitHandle handle, int times) => Noted(Scheduler.Signal(Open(handle), times));

    private static nint Open(SafeWaitHandle handle)
    {
        ObjectDisposedException.ThrowIf(handle.IsClosed, handle);
        return handle.DangerousGetHandle();
    }

    private static int Noted(int result)
    {
        if (result == Scheduler.Invalid) Marshal.SetLastPInvokeError(InvalidHandle);
        return result;
    }

    public static int WaitOneCore(nint handle, int timeout, bool isTrivial) =>
        Wait(new(ref handle), false, timeout, !isTrivial);

    public static int WaitMultipleIgnoringSyncContextCore(ReadOnlySpan<nint> handles, bool all, int timeout)
    {
        for (int i = 1; all && i < handles.Length; i++)
            if (handles[..i].Contains(handles[i])) throw new DuplicateWaitObjectException();
        return Wait(handles, all, timeout, true);
    }

    public static int SignalAndWaitCore(nint signalled, nint awaited, int timeout) =>
        Scheduler.Signal(signalled, 1) switch
        {
            Scheduler.Invalid => throw Win32Marshal.GetExceptionForWin32Error(InvalidHandle),
            Scheduler.Full => throw new InvalidOperationException(SR.Threading_WaitHandleTooManyPosts),
            Scheduler.NotOwned => throw new ApplicationException(SR.Arg_SynchronizationLockException),
            _ => Wait(new(ref awaited), false, timeout, true),
        };

    private static int Wait(ReadOnlySpan<nint> handles, bool all, int timeout, bool isInterruptible)
    {
        foreach (nint handle in handles)
            if (!Scheduler.IsOpen(handle)) throw Win32Marshal.GetExceptionForWin32Error(InvalidHandle);
        ref nint first = ref MemoryMarshal.GetReference(handles);
        Scheduler.WaitForHandles(ref first, handles.Length, all, timeout, isInterruptible);
        return Scheduler.Checked(Scheduler.Outcome());
    }

    // The pool's idle workers wait here. They do not spin first, since no work can come while they run.
    public static void Create(LowLevelLifoSemaphore self, int most)
    {
        Unsafe.AsRef(in self._spinCount) = 0;
        self._semaphore = new Semaphore(0, most);
    }

    // An idle worker that gave up would be made again in the middle of a benchmark.
    public static int WaitNative(SafeWaitHandle handle, int timeout) =>
        WaitHandle.WaitOneCore(Open(handle), timeout == 0 ? 0 : Timeout.Infinite, true);
}
