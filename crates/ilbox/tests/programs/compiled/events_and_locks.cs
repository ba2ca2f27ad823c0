// Events, locks, required members and guard clauses.
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Diagnostics.CodeAnalysis;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Threading;

var sensor = new Sensor { Name = "boiler", Limit = 70 };
EventHandler<Reading> log = (sender, reading) => Console.WriteLine($"{((Sensor)sender!).Name}: {reading}");
sensor.Exceeded += log;
sensor.Closed += (_, e) => Console.WriteLine("closed " + (e == EventArgs.Empty));
long started = Stopwatch.GetTimestamp();
var watch = Stopwatch.StartNew();
using (sensor)
{
    foreach (double t in (double[])[65, 71.5, 80]) sensor.Report(t);
    sensor.Exceeded -= log;
    sensor.Report(99);
}
watch.Stop();
Console.WriteLine(watch.Elapsed.TotalMilliseconds >= 0
    && Stopwatch.GetElapsedTime(started) >= TimeSpan.Zero
    && watch.Elapsed.TotalNanoseconds >= 0);
Try(() => sensor.Report(1));
Try(() => new Sensor { Name = null!, Limit = 1 });
Try(() => new Sensor { Name = "x", Limit = -1 });
Try(() => ArgumentException.ThrowIfNullOrWhiteSpace(" "));
Try(() => ArgumentOutOfRangeException.ThrowIfGreaterThan(sensor.Count, 2));
Try(() => Check(sensor.Count < 2));
var lazy = new Lazy<string>(() => "made once");
Console.WriteLine($"{lazy.IsValueCreated} {lazy.Value} {lazy.IsValueCreated}");
Debug.Assert(sensor.Count == 4, $"count is {sensor.Count}");

static void Try(Action action)
{
    try { action(); } catch (Exception e) { Console.WriteLine($"{e.GetType().Name}: {e.Message}"); }
}

static void Check([DoesNotReturnIf(false)] bool ok, [CallerArgumentExpression(nameof(ok))] string text = "")
{
    if (!ok) throw new InvalidOperationException(text);
}

readonly record struct Reading(double Value, int Number);
sealed class Sensor : IDisposable
{
    readonly Lock gate = new();
    readonly object older = new();
    int count;
    volatile bool disposed;
    public required string Name { get; init { ArgumentNullException.ThrowIfNull(value); field = value; } }

    public required double Limit
    {
        get;
        init { ArgumentOutOfRangeException.ThrowIfNegativeOrZero(value); field = value; }
    }

    public int Count => Volatile.Read(ref count);
    public event EventHandler<Reading>? Exceeded;
    public event EventHandler? Closed;
    public void Report(double value)
    {
        ObjectDisposedException.ThrowIf(disposed, this);
        lock (gate) { Interlocked.Increment(ref count); }
        lock (older) { if (value > Limit) Exceeded?.Invoke(this, new(value, count)); }
    }
    public void Dispose() { disposed = true; Closed?.Invoke(this, EventArgs.Empty); GC.SuppressFinalize(this); }
}
