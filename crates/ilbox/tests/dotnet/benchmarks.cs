// Benchmarks that need .NET's library. One that is not awaited to its end fails in the cleanup.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Text.Json;
using System.Threading;
using System.Threading.Tasks;
using BenchmarkDotNet.Attributes;

public class Awaited
{
    private bool isReady, isDone;

    public static void Main() { }

    [GlobalSetup] public async Task Prepare() { await Task.Delay(5); isReady = true; }
    [IterationSetup] public void Start() => isDone = !isReady ? throw new Exception("not set up") : false;
    [IterationCleanup] public void Check() => _ = isDone ? 0 : throw new Exception("not awaited");

    [Benchmark] public async Task Plain() { await Task.Yield(); isDone = true; }
    [Benchmark] public async ValueTask<int> Value() { await Task.Yield(); isDone = true; return 1; }
    [Benchmark] public ConfiguredTaskAwaitable Configured() => Plain().ConfigureAwait(false);
    [Benchmark] public Later Own() => new(this);
    [Benchmark]
    public async IAsyncEnumerable<int> Stream()
    {
        yield return 1;
        await Task.Yield();
        yield return 2;
        isDone = true;
    }
    [Benchmark] public async Task Throws() { await Task.Yield(); throw new FormatException(); }

    public class Later(Awaited owner) : INotifyCompletion
    {
        public Later GetAwaiter() => this;
        public bool IsCompleted => false;
        public void OnCompleted(Action next) => next();
        public bool GetResult() => owner.isDone = true;
    }
}

public class LibraryValues
{
    [Params(JsonCommentHandling.Allow)] public JsonCommentHandling Bytes;
    [ParamsAllValues] public SearchOption Search;

    public static IEnumerable<TimeSpan> Spans => Enumerable.Range(4, 1).Select(n => TimeSpan.FromSeconds(n));

    [Benchmark, ArgumentsSource(nameof(Spans))]
    public int[] Make(TimeSpan span) => new int[(int)Bytes + 2 * (int)Search + span.Seconds];
}

public class BesideAThread
{
    private readonly ManualResetEventSlim done = new();
    private byte[] kept;

    [GlobalSetup] public void Start() => new Thread(() => done.Wait()).Start();
    [GlobalCleanup] public void Stop() => done.Set();

    [Benchmark] public void Keep() => kept = new byte[1000];
}
