// Which tests of a generic value's type make a box, and the checks that .NET makes of pins and inline arrays.
using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

Patterns<int>.Measure(1);
Patterns<int?>.Measure(1);
Patterns<long?>.Measure(1);
Patterns<DayOfWeek>.Measure(DayOfWeek.Monday);
Patterns<Plain>.Measure(default);
Patterns<Disposable>.Measure(default);

Try(() => GCHandle.Alloc(new object[1], GCHandleType.Pinned));
Try(() => { var handle = GCHandle.Alloc(new int[1], GCHandleType.Pinned); handle.Target = new string[1]; });
Try(() => GCHandle.Alloc("text", GCHandleType.Pinned).Free());
Try(() => GC.Collect(0, GCCollectionMode.Aggressive));
Try(() => GC.Collect(0, (GCCollectionMode)7));
Try(() => new Four().Equals(new Four()));
Try(() => new Four().GetHashCode());

static void Try(Action action)
{
    try { action(); Console.WriteLine("ok"); }
    catch (Exception error) { Console.WriteLine(error.GetType().Name); }
}

struct Plain { public int Number; }
struct Disposable : IDisposable { public void Dispose() { } }
[InlineArray(4)] struct Four { private int _first; }

static class Patterns<T>
{
    static object kept;
    static int number;

    static readonly Action<T>[] All =
    [
        value => { if (value is IDisposable found) found.Dispose(); },
        value => { if (value is string found) kept = found; },
        value => kept = value as IDisposable,
        value => (value as IDisposable)?.Dispose(),
        value => { if (value is int found) number = found; },
        value => number = value as int? ?? 0,
        value => { if (value is IComparable found) kept = found; },
        value => { if (value is IDisposable) number++; },
        value => { if (value is Plain found) number = found.Number; },
        value => number = value switch { IDisposable => 1, string text => text.Length, int found => found, _ => 2 },
        value => { if (value is not null) number++; },
    ];

    public static void Measure(T value)
    {
        foreach (var pattern in All)
        {
            pattern(value);
            long before = GC.GetAllocatedBytesForCurrentThread();
            pattern(value);
            long bytes = GC.GetAllocatedBytesForCurrentThread() - before;
            Console.Write($"{bytes}/{number} ");
        }
        Console.WriteLine(typeof(T));
    }
}
