// Thread itself, locks, wait handles, thread statics, static constructors and the finalizer thread.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Threading;

static class Program
{
    static Thread Start(Action work)
    {
        var thread = new Thread(() => work());
        thread.Start();
        return thread;
    }

    static void Together(int count, Action<int> work) =>
        Enumerable.Range(0, count).Select(index => Start(() => work(index))).ToList().ForEach(it => it.Join());

    static string Thrown(Action work)
    {
        try { work(); }
        catch (Exception error) { return $"{error.GetType().Name}: {error.Message}"; }
        return "nothing";
    }

    static void UntilWaiting(Thread thread) =>
        SpinWait.SpinUntil(() => thread.ThreadState.HasFlag(ThreadState.WaitSleepJoin));

    static void Main()
    {
        States();
        Interrupts();
        Locks();
        Handles();
        Mutexes();
        Statics();
        Constructors();
        Finalizers();
        Recursion();
        Meter.Show("thread", () => new Thread(States));
        Meter.Show("event", () => new AutoResetEvent(false));
        Meter.Show("mutex", () => new Mutex());
        Meter.Show("semaphore", () => new Semaphore(0, 1));

        Thread main = Thread.CurrentThread;
        AppDomain.CurrentDomain.ProcessExit += (_, _) => Console.WriteLine("exit");
        new Thread(() => { while (true) { } }) { IsBackground = true }.Start();
        Start(() =>
        {
            SpinWait.SpinUntil(() => !main.IsAlive, 5000);
            Console.WriteLine($"outlived main: {main.IsAlive}");
        });
    }

    static void States()
    {
        using var go = new ManualResetEvent(false);
        var thread = new Thread(() => go.WaitOne()) { Name = "one", IsBackground = true };
        Console.WriteLine($"{thread.ThreadState} {thread.IsAlive} {Thrown(thread.Join)}");
        thread.Priority = ThreadPriority.Lowest;
        thread.Start();
        UntilWaiting(thread);
        Console.WriteLine($"{thread.ThreadState} {thread.Priority} {thread.Name} {thread.Join(1)}");
        Console.WriteLine(Thrown(thread.Start));
        Console.WriteLine(Thrown(() => thread.Priority = (ThreadPriority)9));
        go.Set();
        thread.Join();
        Console.WriteLine($"{thread.ThreadState} {thread.Join(0)} {Thrown(() => thread.IsBackground = true)}");

        long before = GC.GetAllocatedBytesForCurrentThread(), own = 0;
        Start(() =>
        {
            GC.KeepAlive(new byte[1 << 20]);
            own = GC.GetAllocatedBytesForCurrentThread();
        }).Join();
        Console.WriteLine($"megabytes: {(GC.GetAllocatedBytesForCurrentThread() - before) >> 20} and {own >> 20}");
    }

    static void Interrupts()
    {
        object gate = new();
        using var never = new AutoResetEvent(false);
        Action[] waits =
        [
            () => Thread.Sleep(Timeout.Infinite),
            () => never.WaitOne(),
            Thread.CurrentThread.Join,
            () => Monitor.Enter(never),
            () =>
            {
                lock (gate)
                    Console.WriteLine($"{Thrown(() => Monitor.Wait(gate))} {Monitor.IsEntered(gate)}");
            },
        ];
        lock (never)
        {
            foreach (Action wait in waits)
            {
                Thread waiter = Start(() => Console.WriteLine(Thrown(wait)));
                UntilWaiting(waiter);
                waiter.Interrupt();
                waiter.Join();
            }
        }
        Thread.CurrentThread.Interrupt();
        Console.WriteLine($"{Thrown(() => Thread.Sleep(0))} {Thrown(() => Thread.Sleep(0))}");
    }

    static int s_synchronized;

    [MethodImpl(MethodImplOptions.Synchronized)]
    static int Synchronized(int rounds)
    {
        if (rounds < 0) throw new ArgumentException("negative");
        int before = s_synchronized;
        for (int i = 0; i < rounds; i++) { }
        return s_synchronized = before + 1;
    }

    static void Locks()
    {
        (object monitor, Lock modern, SpinLock spin, ReaderWriterLockSlim slim) = (new(), new(), new(), new());
        int[] counts = new int[4];
        void Slowly(int which)
        {
            int before = counts[which];
            for (int i = 0; i < 100; i++) { }
            counts[which] = before + 1;
        }
        Together(4, _ =>
        {
            for (int i = 0; i < 300; i++)
            {
                lock (monitor) Slowly(0);
                lock (modern) Slowly(1);
                bool isTaken = false;
                spin.Enter(ref isTaken);
                Slowly(2);
                spin.Exit();
                slim.EnterWriteLock();
                Slowly(3);
                slim.ExitWriteLock();
                Synchronized(100);
            }
        });
        Console.WriteLine($"{string.Join(" ", counts)} {s_synchronized}");
        Console.WriteLine($"{Thrown(() => Synchronized(-1))} {Monitor.IsEntered(typeof(Program))}");

        lock (monitor)
        {
            Start(() => Console.WriteLine($"{Monitor.TryEnter(monitor, 5)} {Thrown(() => Monitor.Exit(monitor))}"))
                .Join();
            lock (monitor)
            {
                Start(() => { lock (monitor) Monitor.Pulse(monitor); });
                Console.WriteLine($"{Monitor.Wait(monitor)} {Monitor.Wait(monitor, 1)} {Monitor.Wait(monitor, 0)}");
            }
            Console.WriteLine(Monitor.IsEntered(monitor));
        }
        Console.WriteLine(Thrown(() => Monitor.Pulse(monitor)));
    }

    static void Handles()
    {
        using AutoResetEvent first = new(false), second = new(true);
        using var tokens = new Semaphore(1, 2);
        WaitHandle[] all = [first, second, tokens];
        Console.WriteLine($"{WaitHandle.WaitAll(all, 1)} {WaitHandle.WaitAny(all)} {WaitHandle.WaitAny(all)}");
        Console.WriteLine($"{WaitHandle.WaitAny(all, 1)} {tokens.Release(2)} {Thrown(() => tokens.Release())}");
        Console.WriteLine(Thrown(() => WaitHandle.SignalAndWait(tokens, first)));
        Console.WriteLine(Thrown(() => WaitHandle.WaitAll([first, first])));
        Start(() => { first.Set(); second.Set(); });
        Console.WriteLine($"{WaitHandle.WaitAll(all)} {first.WaitOne(0)} {tokens.Release()}");
        Start(() => { first.WaitOne(); second.Set(); });
        Console.WriteLine(WaitHandle.SignalAndWait(first, second));

        foreach (int timeout in (int[])[5, Timeout.Infinite])
        {
            ThreadPool.RegisterWaitForSingleObject(first, (_, timedOut) =>
            {
                Console.WriteLine($"timed out: {timedOut}");
                second.Set();
            }, null, timeout, true);
            if (timeout < 0) first.Set();
            second.WaitOne();
        }
        first.Dispose();
        Console.WriteLine(Thrown(() => first.Set()));
    }

    static void Mutexes()
    {
        string name = $"ilbox-{Guid.NewGuid()}";
        using (Mutex mine = new(true, name, out bool isNew), same = new(true, name, out bool isNewAgain))
        {
            Console.WriteLine($"{isNew} {isNewAgain} {same.WaitOne(0)}");
            Start(() => Console.WriteLine($"{same.WaitOne(1)} {Thrown(same.ReleaseMutex)}")).Join();
            mine.ReleaseMutex();
            same.ReleaseMutex();
        }
        Console.WriteLine(Mutex.TryOpenExisting(name, out _));

        using var left = new Mutex();
        Start(() => left.WaitOne()).Join();
        Console.WriteLine($"{Thrown(() => left.WaitOne())} {Thrown(left.ReleaseMutex)} {Thrown(left.ReleaseMutex)}");
    }

    static class PerThread<T>
    {
        [ThreadStatic] public static (byte Small, T Value, string Text) Fields;
    }

    static void Statics()
    {
        using var step = new Barrier(3);
        string[] seen = new string[3];
        Together(3, index =>
        {
            ref var own = ref PerThread<long>.Fields;
            own = ((byte)index, index * 10, new string('x', index + 1));
            PerThread<int[]>.Fields.Value = [index];
            step.SignalAndWait();
            GC.Collect();
            own.Value++;
            step.SignalAndWait();
            seen[index] = $"{PerThread<long>.Fields} {PerThread<int[]>.Fields.Value[0]}";
        });
        Console.WriteLine($"{string.Join(" ", seen)} {PerThread<long>.Fields}");

        WeakReference held = null;
        Start(() => held = new WeakReference(PerThread<object>.Fields.Value = new object())).Join();
        Console.WriteLine(SpinWait.SpinUntil(() => { GC.Collect(); return !held.IsAlive; }, 5000));
    }

    static readonly Barrier BothInside = new(2);

    static class Hen
    {
        public static readonly int Value;
        static Hen() { BothInside.SignalAndWait(); Value = Egg.Value + 1; }
    }

    static class Egg
    {
        public static readonly int Value;
        static Egg() { BothInside.SignalAndWait(); Value = Hen.Value + 1; }
    }

    static void Constructors()
    {
        int[] values = new int[2];
        Together(2, index => values[index] = index == 0 ? Hen.Value : Egg.Value);
        Console.WriteLine(string.Join(" ", values.Order()));
        Together(2, _ => Console.WriteLine(Thrown(() => Broken.Value++)));
    }

    sealed class Mortal(object gate)
    {
        public static volatile bool HasBegun;

        ~Mortal()
        {
            HasBegun = true;
            lock (gate) Console.WriteLine($"{Thread.CurrentThread.Priority} {Thread.CurrentThread.IsBackground}");
        }
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Drop(object gate) => new Mortal(gate);

    static void Finalizers()
    {
        object gate = new();
        lock (gate)
        {
            Drop(gate);
            GC.Collect();
            while (!Mortal.HasBegun) { }
            Console.WriteLine("the finalizer waits");
        }
        GC.WaitForPendingFinalizers();
    }

    static volatile bool s_stop;
    static bool Search(int depth) => s_stop || depth > 0 && (Search(depth - 1) || Search(depth - 1));

    // It has no loop, and must still be preempted.
    static void Recursion()
    {
        Start(() => { Thread.Sleep(1); s_stop = true; });
        Console.WriteLine(Search(60));
    }
}

static class Broken
{
    public static int Value;
    static Broken() { Thread.Sleep(20); throw new FormatException(); }
}
