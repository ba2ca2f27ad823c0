// What each collection allocates as it grows, and what its enumerator costs through an interface.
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

static class Program
{
    static void Grow<T>(string name, Func<T> make, Action<T, int> add) where T : IEnumerable
    {
        foreach (int count in new[] { 0, 1, 5, 40 })
            Cost(name + " of " + count, () =>
            {
                T made = make();
                for (int i = 0; i < count; i++) add(made, i);
                Sink = made;
            });
        T items = make();
        Cost("  empty enumerator", () => Sink = items.GetEnumerator());
        add(items, 1);
        add(items, 2);
        Cost("  untyped foreach", () => { foreach (object item in items) Sink = item; });
    }

    static void Main()
    {
        Grow("List<int>", () => new List<int>(), (c, i) => c.Add(i));
        Grow("List<long>", () => new List<long>(3), (c, i) => c.Insert(0, i));
        Grow("Dictionary<int,int>", () => new Dictionary<int, int>(), (c, i) => c[i] = i);
        Grow("Dictionary<long,string>", () => new Dictionary<long, string>(4), (c, i) => c.Add(i, "x"));
        Grow("HashSet<int>", () => new HashSet<int>(), (c, i) => c.Add(i));
        Grow("Queue<byte>", () => new Queue<byte>(1), (c, i) => c.Enqueue(1));
        Grow("Queue<long>", () => new Queue<long>(), (c, i) => c.Enqueue(i));
        Grow("Stack<int>", () => new Stack<int>(), (c, i) => c.Push(i));
        Grow("LinkedList<int>", () => new LinkedList<int>(), (c, i) => c.AddLast(i));
        Grow("LinkedList<long>", () => new LinkedList<long>(), (c, i) => c.AddFirst(i));
        Grow("ArrayList", () => new ArrayList(), (c, i) => c.Add(i));
        Grow("Hashtable", () => new Hashtable(), (c, i) => c[i] = i);
        Grow("Stack", () => new Stack(), (c, i) => c.Push(i));
        Grow("Queue", () => new Queue(), (c, i) => c.Enqueue(i));
        Cost("PriorityQueue", () =>
        {
            var q = new PriorityQueue<string, int>();
            for (int i = 0; i < 9; i++) q.Enqueue("x", i);
            Sink = q;
        });

        int[] ten = { 0, 1, 2, 3, 4, 5, 6, 7, 8, 9 };
        var list = new List<int>(ten);
        var set = new HashSet<int>(ten);
        var map = new Dictionary<int, long> { [1] = 2, [3] = 4 };
        var untyped = new ArrayList(ten);
        var table = new Hashtable { [1] = 2 };
        Cost("List from array", () => Sink = new List<int>(ten));
        Cost("HashSet from array", () => Sink = new HashSet<int>(ten));
        Cost("HashSet from HashSet", () => Sink = new HashSet<int>(set));
        Cost("Dictionary from Dictionary", () => Sink = new Dictionary<int, long>(map));
        Cost("Queue from List", () => Sink = new Queue<int>(list));
        Cost("List from Stack", () => Sink = new List<int>(new Stack<int>(ten)));
        Cost("ArrayList from array", () => Sink = new ArrayList(ten));
        Cost("ArrayList.Clone", () => Sink = untyped.Clone());
        Cost("GetRange", () => Sink = list.GetRange(2, 5));
        Cost("AsReadOnly", () => Sink = list.AsReadOnly());
        Cost("IntersectWith", () => set.IntersectWith(list));
        Cost("SetEquals", () => set.SetEquals(ten));
        Cost("foreach on a Dictionary", () => { foreach (var pair in map) ten[0] = pair.Key; });
        Cost("Keys", () => Sink = new Dictionary<int, int>().Keys);
        Cost("Values through an interface", () =>
        {
            foreach (long value in (IEnumerable<long>)map.Values) ten[0] = (int)value;
        });
        Cost("Hashtable.Keys", () => { foreach (object key in table.Keys) Sink = key; });
        Cost("array through IEnumerable<int>", () => { foreach (int item in (IEnumerable<int>)ten) ten[0] = item; });
        Cost("array through IEnumerable", () => { foreach (object item in (IEnumerable)ten) Sink = item; });
        Cost("seeded Random", () => Sink = new Random(1));
        Cost("unseeded Random", () => Sink = new Random());
    }
}
