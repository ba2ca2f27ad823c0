// The default comparers box a struct only when it lacks IEquatable<T> or IComparable<T>.
using System;
using System.Collections;
using System.Collections.Generic;
using static Meter;

static class Meter
{
    public static object Sink;

    // The first run pays for whatever is made once.
    public static void Cost(string what, Action action)
    {
        action();
        long before = GC.GetAllocatedBytesForCurrentThread();
        action();
        long bytes = GC.GetAllocatedBytesForCurrentThread() - before;
        Console.WriteLine(what + ": " + bytes);
    }
}

struct Typed : IEquatable<Typed>, IComparable<Typed>
{
    public int N;
    public bool Equals(Typed other) => N == other.N;
    public int CompareTo(Typed other) => N - other.N;
    public override int GetHashCode() => N;
}

struct Loose : IComparable
{
    public int N;
    public override bool Equals(object other) => N == ((Loose)other).N;
    public int CompareTo(object other) => N - ((Loose)other).N;
    public override int GetHashCode() => N;
}

enum Signed : sbyte { Low = -1, High = 1 }
enum Unsigned : uint { Low = 1, High = uint.MaxValue }
enum Wide : ulong { Low = 1, High = ulong.MaxValue }

static class Program
{
    static void Try<T>(string name, T low, T high)
    {
        var equality = EqualityComparer<T>.Default;
        var order = Comparer<T>.Default;
        Console.WriteLine("{0}: {1} {2} {3} {4} {5}", name, equality.Equals(low, low), equality.Equals(low, high),
            Math.Sign(order.Compare(low, high)), Math.Sign(order.Compare(high, low)), order.Compare(high, high));
        var map = new Dictionary<T, int> { [high] = 1 };
        var list = new List<T> { high, low };
        Cost("  Equals", () => equality.Equals(high, high));
        Cost("  GetHashCode", () => equality.GetHashCode(high));
        Cost("  Compare", () => order.Compare(low, high));
        Cost("  ContainsKey", () => map.ContainsKey(high));
        Cost("  Sort", () => list.Sort());
        Cost("  IndexOf", () => list.IndexOf(high));
    }

    static void Main()
    {
        Try("int", -5, 7);
        Try("double", double.NaN, 0.5);
        Try("string", null, "b");
        Try("Typed", new Typed { N = 1 }, new Typed { N = 2 });
        Try("Loose", new Loose { N = 1 }, new Loose { N = 2 });
        Try("Signed", Signed.Low, Signed.High);
        Try("Unsigned", Unsigned.Low, Unsigned.High);
        Try("Wide", Wide.Low, Wide.High);
        Try<int?>("int?", null, 3);
        Try<Unsigned?>("Unsigned?", Unsigned.Low, Unsigned.High);
        Try<Loose?>("Loose?", new Loose { N = 1 }, new Loose { N = 2 });
        Try<object>("object", 1, 2);
        Try("(int, string)", (1, "b"), (1, "c"));
        Fails("no order", () => Comparer<object>.Default.Compare(new object(), new object()));
        Fails("wrong type", () => ((IComparer)Comparer<int>.Default).Compare(1, "one"));
    }

    static void Fails(string what, Action action)
    {
        try { action(); Console.WriteLine(what + ": no exception"); }
        catch (Exception e) { Console.WriteLine(what + ": " + e.GetType().Name); }
    }
}
