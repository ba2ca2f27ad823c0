// There is one thread. Others can be made, but not started.
using System.Threading;

namespace Plugs;

internal static class Threads
{
    private const int MainThread = 1;
    private static int s_others;

    public static Thread InitializeCurrentThread() =>
        Thread.t_currentThread = Numbered(Unsafe.As<Thread>(Clr.NewObject(Types.Of(typeof(Thread)))), MainThread);

    public static void Initialize(Thread self) => Numbered(self, MainThread + ++s_others);

    public static void SleepInternal(int milliseconds) =>
        Clr.Sleep(milliseconds < 0 ? throw Clr.Refuse("threads, which alone could end this wait") : milliseconds);

    public static int GetThreadState(ThreadHandle thread) =>
        (int)(thread._ptr == MainThread ? ThreadState.Running : ThreadState.Unstarted);

    private static Thread Numbered(Thread thread, int number)
    {
        thread._DONT_USE_InternalThread = thread._managedThreadId = number;
        thread._priority = (int)ThreadPriority.Normal;
        return thread;
    }
}
