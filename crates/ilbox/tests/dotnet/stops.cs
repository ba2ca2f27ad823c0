// Threaded programs that end badly or need watching. `threads.rs` starts at each, and checks what is shown.
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

sealed class Fork;
sealed class Parcel;

static class Stops
{
    static Thread Start(string name, Action work)
    {
        var thread = new Thread(() => work()) { Name = name };
        thread.Start();
        return thread;
    }

    static void Dine(object first, object second)
    {
        lock (first)
        {
            Thread.Sleep(1);
            lock (second) { } // mark: second fork
        }
    }

    static void Philosophers()
    {
        Fork left = new(), right = new();
        Start("Kant", () => Dine(left, right));
        Start("Hume", () => Dine(right, left)).Join();
    }

    static void BehindATimer()
    {
        using var heartbeat = new Timer(_ => { }, null, 0, 100);
        var (mutex, modern) = (new Mutex(), new Lock());
        Task.WaitAll(
            Task.Run(() => { lock (modern) { Thread.Sleep(2000); mutex.WaitOne(); } }),
            Task.Run(() => { mutex.WaitOne(); lock (modern) { } }));
    }

    static void Hanging()
    {
        using var heartbeat = new Timer(GC.KeepAlive, null, 0, 100);
        NeverAsync().Wait();
    }

    static void Parked()
    {
        int beats = 0;
        using var heartbeat = new Timer(_ => { if (++beats == 100) Environment.Exit(3); }, null, 0, 1000);
        Thread.CurrentThread.Join();
    }

    static void ReturnDuringExit()
    {
        AppDomain.CurrentDomain.ProcessExit += (_, _) => { Thread.Sleep(100); Console.Write("flushed"); };
        Task.Run(() => Environment.Exit(5));
        Thread.Sleep(50);
    }

    static void FullPool()
    {
        ThreadPool.SetMaxThreads(1, 1);
        Task.Run(() => Task.Delay(1).Wait()).Wait();
    }

    static async Task NeverAsync()
    {
        await Task.Yield();
        await new TaskCompletionSource().Task; // mark: never
    }

    static void Forgotten() => Task.WhenAll(NeverAsync(), NeverAsync(), ParseAsync("1")).Wait();

    static void Crowd()
    {
        var never = new SemaphoreSlim(0);
        for (int i = 0; i < 10_000; i++) Start(null, () => never.Wait());
    }

    static void WokenByATimer()
    {
        var (done, beats) = (new ManualResetEventSlim(), 0);
        using var heartbeat = new Timer(_ => { if (++beats == 100) done.Set(); }, null, 0, 1000);
        done.Wait();
    }

    static int Dive(int depth) => Dive(depth + 1) + 1;
    static void Overflow() => Start("diver", () => Dive(0)).Join();
    static void Exit() => Start("quitter", () => Environment.Exit(7)).Join();

    static async Task<int> ParseAsync(string text)
    {
        await Task.Delay(1);
        return int.Parse(text); // mark: parse
    }

    static void Unhandled()
    {
        async Task Local() => await Task.Run(async () => await ParseAsync("x")); // mark: local
        Start("reader", () => Local().GetAwaiter().GetResult());
    }

    static void Wrapped() => ParseAsync("x").Wait();

    [ThreadStatic] static Parcel t_parcel;

    static async Task HoldAsync(Task until)
    {
        var parcels = new List<Parcel> { new(), new(), new() };
        await until; // mark: hold
        Console.WriteLine(parcels.Count);
    }

    static void Holders()
    {
        using var step = new Barrier(2);
        Start("porter", () =>
        {
            Parcel[] carried = [new(), new()];
            t_parcel = new();
            step.SignalAndWait();
            step.SignalAndWait();
            GC.KeepAlive(carried);
        });
        var release = new TaskCompletionSource();
        Task holding = HoldAsync(release.Task);
        step.SignalAndWait();
        GC.Collect();
        release.SetResult();
        step.SignalAndWait();
    }

    sealed class Litter { ~Litter() { for (int i = 0; i < 50; i++) { } } }

    // What it prints depends on every switch, and on the clock.
    static void Race()
    {
        var (order, shared) = (new List<int>(), 0);
        Thread[] racers = [.. Enumerable.Range(0, 3).Select(racer => Start(null, () =>
        {
            for (int lap = 0; lap < 20; lap++)
            {
                int seen = shared;
                for (int i = 0; i < 700 + 300 * racer; i++) _ = i % 8 == 0 ? new Litter() : null;
                shared = seen + $"{lap}".Length;
                lock (order) order.Add(racer);
                if (lap % 7 == racer) Task.Delay(1).Wait();
            }
        }))];
        Array.ForEach(racers, racer => racer.Join());
        Console.WriteLine($"{string.Concat(order)} {shared} {DateTime.UtcNow:O}");
    }

    static void Timed()
    {
        var watch = Stopwatch.StartNew(); // mark: stopwatch
        Thread.Sleep(50);
        Console.WriteLine($"{watch.ElapsedMilliseconds} {DateTime.UtcNow:O}");
    }

    static void Main() => Task.Delay(TimeSpan.FromDays(2)).ContinueWith(_ => Console.WriteLine(DateTime.UtcNow)).Wait();

    static async Task<int> BenchYield() { await Task.Yield(); return 1; }
    static async ValueTask<int> BenchYieldValue() { await Task.Yield(); return 1; }
    static Task BenchElsewhere() => Task.Run(() => new byte[1000]);
    static Task BenchDelay() => Task.Delay(10);
}
