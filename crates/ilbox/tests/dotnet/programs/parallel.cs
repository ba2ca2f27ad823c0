// What is built on the thread pool: Parallel, PLINQ, schedulers, contexts, async files and many threads at once.
using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Threading;
using System.Threading.Tasks;

long sum = 0;
Parallel.For(0, 20_000, () => 0L, (i, _, local) => local + i, local => Interlocked.Add(ref sum, local));
var lengths = new ConcurrentDictionary<int, int>();
Parallel.ForEach(Enumerable.Range(0, 5000), i => lengths.AddOrUpdate($"{i}".Length, 1, (_, count) => count + 1));
await Parallel.ForEachAsync(Enumerable.Range(1, 20), new ParallelOptions { MaxDegreeOfParallelism = 4 },
    async (i, token) => { await Task.Delay(1, token); Interlocked.Add(ref sum, i); });
Console.WriteLine($"{sum} {string.Join(" ", lengths.OrderBy(it => it.Key))}");
var squares = Enumerable.Range(0, 3000).AsParallel().AsOrdered().WithDegreeOfParallelism(3).Select(n => n * n);
Console.WriteLine($"{squares.Where(n => n % 7 == 1).Skip(50).First()} {squares.GroupBy(n => n % 10).Count()}");

var order = new ConcurrentQueue<int>();
var (watch, began, ticks) = (Stopwatch.StartNew(), DateTime.UtcNow, Environment.TickCount64);
await Task.WhenAll(new[] { 300, 100, 200 }.Select(async delay => { await Task.Delay(delay); order.Enqueue(delay); }));
Console.WriteLine($"{string.Join(" ", order)} {watch.ElapsedMilliseconds is >= 290 and < 5000}");
Console.WriteLine($"{DateTime.UtcNow - began > TimeSpan.FromSeconds(0.29)} {Environment.TickCount64 - ticks >= 290}");

using (var limit = new CancellationTokenSource(10))
    await Task.Factory.StartNew(() => { while (!limit.IsCancellationRequested) { } }, TaskCreationOptions.LongRunning);

var pair = new ConcurrentExclusiveSchedulerPair();
int inside = 0, most = 0;
await Task.WhenAll(Enumerable.Range(0, 5).Select(_ => new TaskFactory(pair.ExclusiveScheduler).StartNew(() =>
{
    most = Math.Max(most, Interlocked.Increment(ref inside));
    Thread.Sleep(1);
    Interlocked.Decrement(ref inside);
})));
Console.WriteLine($"exclusive: {most} {await Task.Run(() => Thread.CurrentThread.IsThreadPoolThread)}");

var pump = new Pump();
var owner = new Thread(() => pump.Run(async () =>
{
    int id = Environment.CurrentManagedThreadId;
    await Task.Delay(1);
    Console.WriteLine($"back on its thread: {id == Environment.CurrentManagedThreadId}");
}));
owner.Start();
owner.Join();

await File.WriteAllLinesAsync("numbers.txt", Enumerable.Range(0, 3000).Select(n => $"{n}"));
await using (var file = new FileStream("numbers.txt", FileMode.Append, FileAccess.Write, 0, 16, true))
    await file.WriteAsync("last\n"u8.ToArray());
Console.WriteLine((await File.ReadAllLinesAsync("numbers.txt"))[^1]);
Console.WriteLine(await File.ReadLinesAsync("numbers.txt").CountAsync());

var unobserved = new TaskCompletionSource<string>();
TaskScheduler.UnobservedTaskException += (_, e) => unobserved.TrySetResult(e.Exception.InnerException.Message);
Forget();
GC.Collect();
Console.WriteLine(await unobserved.Task);

using var go = new ManualResetEventSlim();
int woken = 0;
var crowd = Enumerable.Range(0, 1000).Select(_ => new Thread(() => { go.Wait(); Interlocked.Increment(ref woken); }));
List<Thread> threads = [.. crowd];
threads.ForEach(thread => thread.Start());
GC.Collect();
go.Set();
threads.ForEach(thread => thread.Join());
Console.WriteLine($"{woken} woke, {threads.DistinctBy(thread => thread.ManagedThreadId).Count()} ids");

Meter.Show("suspended", () => After(new TaskCompletionSource().Task));
Meter.Show("suspended-value-task", () => AfterAsValue(new TaskCompletionSource().Task).AsTask());

static async Task<int> After(Task task) { await task; return 100; }
static async ValueTask<int> AfterAsValue(Task task) { await task; return 100; }

[MethodImpl(MethodImplOptions.NoInlining)]
static void Forget() => Task.FromException(new FormatException("forgotten"));

sealed class Pump : SynchronizationContext
{
    private readonly BlockingCollection<Action> _posted = [];

    public override void Post(SendOrPostCallback callback, object state) => _posted.Add(() => callback(state));

    public void Run(Func<Task> work)
    {
        SetSynchronizationContext(this);
        work().ContinueWith(_ => _posted.CompleteAdding(), TaskScheduler.Default);
        foreach (Action posted in _posted.GetConsumingEnumerable()) posted();
    }
}
