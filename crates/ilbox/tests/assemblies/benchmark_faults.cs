// Methods that cannot be measured, or not as BenchmarkDotNet would. Each `//>` line is a failure: its name and reason.
using System;
using System.Collections.Generic;
using BenchmarkDotNet.Attributes;

public class Good
{
    [Benchmark] public int[] Heap() => new int[4];
    //> Good.Stack: ilbox does not run stack allocation
    [Benchmark(Baseline = true)] public int Stack() { Span<int> s = stackalloc int[4]; return s[0]; }
    //> Good.Swallows: there is no type System.DateTimeOffset
    [Benchmark] public long Swallows() { try { return Ticks(); } catch (Exception) { return -1; } }
    //> Good.Divides(by: 0): Unhandled exception. System.DivideByZeroException
    [Benchmark, Arguments(0), Arguments(1)] public int Divides(int by) => 1 / by;
    //> Good.Unfit: `a` is of type int, and cannot be given abc, of type string
    [Benchmark, Arguments("abc")] public void Unfit(int a) { }
    //> Good.UnfitItem(a: 1.5): `a` is of type int, and cannot be given 1.5, of type double
    [Benchmark, ArgumentsSource(nameof(Halves))] public void UnfitItem(int a) { }
    //> Good.Short: each item of `Halves` must be an object[] of 2 values
    [Benchmark, ArgumentsSource(nameof(Halves))] public void Short(int a, int b) { }
    //> Good.Absent: Good has no public property `Ticks`
    [Benchmark, ArgumentsSource(nameof(Ticks))] public void Absent(int a) { }
    //> Good.Empty: `Empty` gets no values from `None`
    [Benchmark, ArgumentsSource(nameof(None))] public void Empty(int a) { }
    //> Good.Endless: the methods, parameters and sizes make more than 1000 measurements
    [Benchmark, ArgumentsSource(nameof(All))] public void Endless(int a) { }
    //> Good.Null: Unhandled exception. System.NullReferenceException
    [Benchmark, ArgumentsSource(nameof(Unset))] public void Null(int a) { }

    private static long Ticks() => DateTimeOffset.Now.Ticks;
    public double[] Halves => [1.5];
    public int[] None => [];
    public int[] Unset => null;
    public IEnumerable<int> All() { while (true) yield return 1; }
}

public class MissingEnum
{
    [Params(System.Text.Json.JsonCommentHandling.Skip)] public System.Text.Json.JsonCommentHandling Mode;

    //> MissingEnum.Run: there is no type System.Text.Json.JsonCommentHandling
    [Benchmark] public int Run() => (int)Mode;
}

[GenericTypeArguments(typeof(string))]
public class Constrained<T> where T : struct
{
    //> Constrained<string>.Run: cannot load
    [Benchmark] public void Run() { }
}

public class Open<T>
{
    [Benchmark] public void Run() { }
}

public class Inherits<T> : Good { }

public class SmallAttribute() : ParamsAttribute(1, 2) { }

[MemoryDiagnoser, ShortRunJob, AnyCategoriesFilter("fast")]
public class Noted
{
    [Small] public int Own;
    [Params(1, Priority = 2)] public int Ordered;

    [Benchmark, BenchmarkCategory("Fast")] public IEnumerable<int> Lazy() { yield return 1; }
    [Benchmark] public void Slow() { }
}
