// Tuples as structs and as classes: text, order, equality and what each costs.
using System;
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

static class Program
{
    static void Main()
    {
        var nine = (1, 2L, "three", 4.5, '5', (string)null, true, 8, 9);
        Console.WriteLine("{0} {1} {2}", nine, ValueTuple.Create(1), nine.Equals(nine));
        Console.WriteLine(
            "{0} {1} {2}",
            (1, 2).CompareTo((1, 3)), (1, 2).Equals((object)(1, 2L)), (1, "a").GetHashCode() == (1, "a").GetHashCode());
        var eight = Tuple.Create(1, 2, 3, 4, 5, 6, 7, "eight");
        Console.WriteLine(
            "{0} {1} {2}",
            eight, Tuple.Create(1, "a").Equals(Tuple.Create(1, "a")),
            ((IComparable)Tuple.Create(2, 1)).CompareTo(Tuple.Create(1, 2)));
        Console.WriteLine(
            "{0} {1}", Tuple.Create(1, 2, 3).GetHashCode(), Tuple.Create(1, 2, 3, 4, 5, 6, 7).GetHashCode());
        Console.WriteLine(HashCode.Combine(1, 2) == HashCode.Combine(1, 2));

        var pair = Tuple.Create(1, 2);
        var grid = new Dictionary<(int, int), int> { [(1, 2)] = 3 };
        Cost("(int, int, int)[10]", () => Sink = new (int, int, int)[10]);
        Cost("(byte, long, byte)[10]", () => Sink = new (byte, long, byte)[10]);
        Cost("ValueTuple as a key", () => grid[(1, 2)]++);
        Cost("ValueTuple.ToString", () => Sink = (1, 2).ToString());
        Cost("HashCode.Combine", () => HashCode.Combine(1, 2.5, "three"));
        Cost("boxed HashCode", () => Sink = new HashCode());
        Cost("new Tuple", () => Sink = Tuple.Create(1, 2L, "three"));
        Cost("Tuple.GetHashCode", () => pair.GetHashCode());
        Cost("Tuple.Equals", () => pair.Equals(pair));
        Cost("KeyValuePair.ToString", () => Sink = new KeyValuePair<int, int>(1, 2).ToString());
    }
}
