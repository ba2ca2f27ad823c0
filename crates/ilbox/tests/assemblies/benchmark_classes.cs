// Each way in which BenchmarkDotNet gives a method its values. A method allocates by what it was given, and each
// `//>` line is a row: its name and its bytes. An int[n] takes 24 + 4n bytes, rounded up to 8.
using System;
using System.Collections.Generic;
using BenchmarkDotNet.Attributes;

[assembly: BenchmarkCategory("All")]

namespace Lab;

public enum Size : byte { Large = 200, Small = 2 }

public class Constants
{
    //> Constants.Array(a: int[4]) 40
    [Benchmark, Arguments(new[] { 1, 2, 3, 4 })] public object Array(int[] a) => new int[a[3]];
    //> Constants.Mixed(a: object[2]) 48
    [Benchmark, Arguments([new object[] { "abc", 3 }])]
    public object Mixed(object[] a) => new int[((string)a[0]).Length + (int)a[1]];
    //> Constants.Span(a: byte[2]) 56
    [Benchmark, Arguments(new byte[] { 1, 8 })] public object Span(ReadOnlySpan<byte> a) => new int[a[1]];
    //> Constants.Chars(a: abcdef) 48
    [Benchmark, Arguments("abcdef")] public object Chars(ReadOnlySpan<char> a) => new int[a.Length];
    //> Constants.References(a: 2, b: 4, c: int[2]) 56
    [Benchmark, Arguments(2, 4, new[] { 0, 0 })]
    public object References(ref int a, in int b, ref Span<int> c) => new int[a + b + c.Length];
    //> Constants.Types(a: List<Size[]>) 64
    [Benchmark, Arguments(typeof(List<Size[]>))]
    public object Types(Type a) => new int[a == typeof(List<Size[]>) ? 10 : 0];
    //> Constants.Decimals(a: 6, b: 2) 56
    [Benchmark, Arguments(6, 2)] public object Decimals(decimal a, decimal? b) => new int[(int)(a + b.Value)];
    //> Constants.Interface(a: 4) 40
    [Benchmark, Arguments(4)] public object Interface(IComparable a) => new int[(int)a];
    //> Constants.Nothing(a: null) 32
    [Benchmark, Arguments(null)] public object Nothing(string a) => new int[a == null ? 2 : 0];
    //> Constants.Enums(a: Large, b: Small) 832
    [Benchmark, Arguments(Size.Large, Size.Small)]
    public object Enums(Size a, object b) => new int[(int)a + (int)(Size)b];
    //> Constants.GivesSpan 32
    [Benchmark] public Span<int> GivesSpan() => new int[1];
}

public class AllValues
{
    [ParamsAllValues] public Size Size;
    [ParamsAllValues] public bool? Twice { get; init; }

    //> AllValues.Make(Size: Small, Twice: null) 24
    //> AllValues.Make(Size: Small, Twice: false) 32
    //> AllValues.Make(Size: Small, Twice: true) 40
    //> AllValues.Make(Size: Large, Twice: null) 24
    //> AllValues.Make(Size: Large, Twice: false) 824
    //> AllValues.Make(Size: Large, Twice: true) 1624
    [Benchmark] public object Make() => new int[(int)Size * (Twice == null ? 0 : Twice.Value ? 2 : 1)];
}

public readonly record struct Pair(int First, int Second);

public class Elsewhere
{
    public List<Pair> Pairs() => [new(2, 4)];
}

public class SourcedMembers
{
    [ParamsSource(nameof(Counts))] public long Count;
    [ParamsSource(typeof(Elsewhere), nameof(Elsewhere.Pairs))] public static Pair Pair { get; set; }

    public int[] Counts => [0, 10];

    //> SourcedMembers.Make(Count: 0, Pair: Pair { First = 2, Second = 4 }) 40
    //> SourcedMembers.Make(Count: 10, Pair: Pair { First = 2, Second = 4 }) 80
    [Benchmark] public object Make() => new int[Count + Pair.Second];
}

public class SourcedArguments
{
    public static IEnumerable<object[]> Rows() => [[2, "ab"], [4, null]];
    public IEnumerable<int[]> Arrays() { yield return [2]; yield return [4]; }
    public IEnumerable<object[]> Wrapped() => [[new string('x', 50)]];

    //> SourcedArguments.Two(count: 6, text: abcd) 64
    //> SourcedArguments.Two(count: 2, text: ab) 40
    //> SourcedArguments.Two(count: 4, text: null) 40
    [Benchmark, Arguments(6, "abcd"), ArgumentsSource(nameof(Rows))]
    public object Two(double count, string text) => new int[(int)count + (text?.Length ?? 0)];
    //> SourcedArguments.Alike(a: int[1]) 32
    //> SourcedArguments.Alike(a: int[1] #2) 40
    [Benchmark, ArgumentsSource(nameof(Arrays))] public object Alike(Span<int> a) => new int[a[0]];
    //> SourcedArguments.One(a: xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... [50]) 224
    [Benchmark, ArgumentsSource(nameof(Wrapped))] public object One(string a) => new int[a.Length];
}

[GenericTypeArguments(typeof(byte)), GenericTypeArguments(typeof(KeyValuePair<long, Size>))]
public class Arrays<T>
{
    //> Arrays<byte>.Make 32
    //> Arrays<KeyValuePair<long, Size>>.Make 88
    [Benchmark] public T[] Make() => new T[4];
}

public abstract class Base<T>
{
    [Params(1)] public virtual int N { get; set; }

    [Benchmark] public virtual object Inherited() => null;
    [Benchmark, Arguments(2)] public abstract object Given(T n);
    [Benchmark] public object Hidden() => null;
}

public class Derived : Base<int>
{
    [Params(10)] public override int N => base.N;

    //> Derived.Inherited(N: 10) 64
    public override object Inherited() => new int[N];
    //> Derived.Given(N: 10, n: 100) 424
    //> Derived.Given(N: 10, n: 2) 32
    [Benchmark, Arguments(100)] public override object Given(int n) => new int[n];
    //> Derived.Hidden(N: 10) 40
    [Benchmark] public new object Hidden() => new int[4];
}

public class Setups
{
    private int count;
    private object waste;

    [GlobalSetup(Target = "First,Second")] public void Aimed() => count = 100;
    [GlobalSetup(Target = "")] public void General() => count = 10;
    [IterationSetup(Targets = ["Third"])] public void Before() => waste = new int[1000];
    [IterationCleanup(Targets = ["Third"])] public void After() => waste = new int[1000];
    [GlobalCleanup] public void Cleanup() => waste = new int[1000];

    //> Setups.First 424
    [Benchmark] public object First() => new int[count];
    //> Setups.Second 424
    [Benchmark] public object Second() => new int[count];
    //> Setups.Third 64
    [Benchmark] public object Third() => new int[count];
}

[BenchmarkCategory("Boxes"), GroupBenchmarksBy(BenchmarkLogicalGroupRule.ByCategory)]
public class Categories
{
    private object kept;

    //> Categories.One 24
    [Benchmark(Description = "a single box"), BenchmarkCategory("Few")] public void One() => kept = 1;
    //> Categories.Hundred 24
    [Benchmark(OperationsPerInvoke = 100), BenchmarkCategory("Many")]
    public void Hundred() { for (int i = 0; i < 100; i++) kept = i; }
    //> Categories.None 0
    [Benchmark(Baseline = true), BenchmarkCategory("Few")] public void None() => kept = null;
}
