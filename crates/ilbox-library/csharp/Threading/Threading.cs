// A program has one thread, so every operation is atomic and no lock is ever contended.
namespace System.Threading;

public static partial class Interlocked
{
    public static T Exchange<T>(ref T location1, T value)
    {
        T old = location1;
        location1 = value;
        return old;
    }

    public static T CompareExchange<T>(ref T location1, T value, T comparand)
    {
        T old = location1;
        if (Vm.IsValueType<T>() ? Collections.Generic.Defaults.Equal(old, comparand) : (object)old == (object)comparand)
            location1 = value;
        return old;
    }

    public static object Exchange(ref object location1, object value) => Exchange<object>(ref location1, value);
    public static object CompareExchange(ref object location1, object value, object comparand) =>
        CompareExchange<object>(ref location1, value, comparand);
    public static long Read(ref long location) => location;
    public static double Exchange(ref double location1, double value) => Exchange<double>(ref location1, value);
    public static double CompareExchange(ref double location1, double value, double comparand) =>
        Vm.DoubleBits(location1) == Vm.DoubleBits(comparand) ? Exchange(ref location1, value) : location1;
    public static void MemoryBarrier() { }
}

public static partial class Volatile
{
    public static bool Read(ref bool location) => location;
    public static void Write(ref bool location, bool value) => location = value;
    public static double Read(ref double location) => location;
    public static void Write(ref double location, double value) => location = value;
    public static T Read<T>(ref T location) where T : class => location;
    public static void Write<T>(ref T location, T value) where T : class => location = value;
}

public static class Monitor
{
    public static void Enter(object obj) => CountEntries(Key(obj), 1);
    public static bool IsEntered(object obj) => CountEntries(Key(obj), 0) > 0;
    public static bool TryEnter(object obj, int millisecondsTimeout) => TryEnter(obj);
    public static bool TryEnter(object obj, TimeSpan timeout) => TryEnter(obj);

    public static void Enter(object obj, ref bool lockTaken)
    {
        if (lockTaken) throw new ArgumentException("Argument must be initialized to false", "lockTaken");
        lockTaken = TryEnter(obj);
    }

    public static bool TryEnter(object obj)
    {
        Enter(obj);
        return true;
    }

    // Unlocking a fresh box of the value that was locked is the classic way to get this exception.
    public static void Exit(object obj)
    {
        if (CountEntries(Key(obj), -1) == 0) throw new SynchronizationLockException();
    }

    private static int Key(object obj) => Vm.IdentityHash(obj ?? throw new ArgumentNullException("obj"));

    // Changes how often a lock is held, which is kept off the heap, and gives the count before.
    [MethodImpl(InternalCall)] private static extern long CountEntries(int key, int change);
}

// What `lock` uses when it is given one, in place of Monitor.
public sealed class Lock
{
    private long _entries;
    // With these, it is as large as .NET's.
    private long _state;
    private object _waitEvent;

    public bool IsHeldByCurrentThread => _entries > 0;
    public void Enter() => _entries++;
    public bool TryEnter() => ++_entries > 0;

    public void Exit() =>
        _entries = _entries > 0
            ? _entries - 1
            : throw new SynchronizationLockException("The calling thread does not hold the lock.");

    public Scope EnterScope()
    {
        _entries++;
        return new(this);
    }

    public ref struct Scope
    {
        private Lock _held;

        internal Scope(Lock held) => _held = held;

        public void Dispose()
        {
            _held?.Exit();
            _held = null;
        }
    }
}

public enum LazyThreadSafetyMode { None, PublicationOnly, ExecutionAndPublication }
