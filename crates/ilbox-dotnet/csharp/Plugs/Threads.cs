// System.Threading.Thread. The scheduler knows a thread only while it runs, so the rest is kept in the object.
using System.Threading;

namespace Plugs;

internal static unsafe class Threads
{
    internal const int Main = 1, Finalizer = 2;

    // What lies in place of the runtime's pointer, which must not be 0.
    private const nint Made = 1, Started = 2, Background = 4, InterruptedEarly = 8;

    private static int s_made;
    [ThreadStatic] private static int t_pastMain;

    internal static void Become(int id) => t_pastMain = id - Main;

    public static int get_CurrentManagedThreadId() => Main + t_pastMain;
    public static uint TryGetUInt32OSThreadId() => (uint)(Main + t_pastMain);
    public static ulong GetCurrentOSThreadId() => (ulong)(Main + t_pastMain);

    // Only for the two threads that no Thread started.
    public static Thread InitializeCurrentThread()
    {
        var thread = Unsafe.As<Thread>(Clr.NewObject(Types.Of(typeof(Thread))));
        SetUp(thread, Main + t_pastMain, Made | Started);
        if (thread._managedThreadId == Finalizer)
        {
            thread._DONT_USE_InternalThread |= Background;
            thread._priority = (int)ThreadPriority.Highest;
        }
        return Thread.t_currentThread = thread;
    }

    public static void Initialize(Thread self) => SetUp(self, Finalizer + ++s_made, Made);

    private static void SetUp(Thread thread, int id, nint flags)
    {
        (thread._managedThreadId, thread._DONT_USE_InternalThread) = (id, flags);
        thread._priority = (int)ThreadPriority.Normal;
    }

    private static bool Has(Thread thread, nint flag) => (thread._DONT_USE_InternalThread & flag) != 0;

    public static void StartCore(Thread self)
    {
        if (Has(self, Started)) throw new ThreadStateException("Thread is running or terminated; it cannot restart.");
        int id = self._managedThreadId;
        Scheduler.Start(self, id);
        self._DONT_USE_InternalThread |= Started;
        Scheduler.Rename(id, self._name);
        Scheduler.SetBackground(id, Has(self, Background));
        if (Has(self, InterruptedEarly)) Scheduler.Interrupt(id);
    }

    public static bool Join(ObjectHandleOnStack handle, int timeout)
    {
        var thread = Unsafe.AsRef<Thread>(handle._ptr);
        if (!Has(thread, Started)) throw new ThreadStateException("Thread has not been started.");
        if (thread._isDead) return true;
        Scheduler.Join(thread._managedThreadId, timeout);
        return Scheduler.WasInTime();
    }

    public static void Interrupt(Thread self)
    {
        if (Has(self, Started)) Scheduler.Interrupt(self._managedThreadId);
        else self._DONT_USE_InternalThread |= InterruptedEarly;
    }

    public static ThreadState get_ThreadState(Thread self)
    {
        if (self._isDead) return ThreadState.Stopped;
        var state = Has(self, Background) ? ThreadState.Background : ThreadState.Running;
        if (!Has(self, Started)) return state | ThreadState.Unstarted;
        return Scheduler.IsWaiting(self._managedThreadId) ? state | ThreadState.WaitSleepJoin : state;
    }

    public static bool get_IsBackground(Thread self) =>
        self._isDead ? throw new ThreadStateException(SR.ThreadState_Dead_State) : Has(self, Background);

    public static void set_IsBackground(Thread self, bool value)
    {
        if (self.IsBackground == value) return;
        self._DONT_USE_InternalThread ^= Background;
        self._mayNeedResetForThreadPool |= !value;
        Scheduler.SetBackground(self._managedThreadId, value);
    }

    // It is remembered, and changes nothing.
    public static void SetPriority(ObjectHandleOnStack handle, int priority)
    {
        var thread = Unsafe.AsRef<Thread>(handle._ptr);
        if (thread._isDead) throw new ThreadStateException(SR.ThreadState_Dead_Priority);
        thread._priority = (uint)priority <= (uint)ThreadPriority.Highest
            ? priority
            : throw new ArgumentOutOfRangeException(null, SR.Argument_InvalidFlag);
    }

    public static void ThreadNameChanged(Thread self, string name) => Scheduler.Rename(self._managedThreadId, name);

    public static void SleepInternal(int timeout)
    {
        Scheduler.Sleep(timeout);
        Scheduler.WasInTime();
        if (timeout == 0) Scheduler.Yield();
    }

    public static bool Yield()
    {
        bool isAnyReady = Scheduler.IsAnyReady();
        Scheduler.Yield();
        return isAnyReady;
    }

    public static void SpinWait(int rounds) => Scheduler.Spin(rounds);

    // With the one worker of one processor, a timer's callback would wait behind the task that it is to time out.
    public static void RequestWorkerThread()
    {
        const short Workers = 4;
        PortableThreadPool pool = PortableThreadPool.ThreadPoolInstance;
        short least = Math.Min(Workers, pool._maxThreads);
        if (pool._separated.counts.NumThreadsGoal < least) pool._separated.counts.InterlockedSetNumThreadsGoal(least);
        // All are made at first use, so that none is made in the middle of a benchmark.
        for (int i = pool._separated.counts.NumExistingThreads == 0 ? least : 1; i > 0; i--) pool.RequestWorker();
    }
}
