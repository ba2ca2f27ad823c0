// Sorting is not stable, and equal keys end where .NET leaves them.
using System;
using System.Collections;
using System.Collections.Generic;

class ByTens : IComparer, IComparer<int>
{
    public int Compare(int x, int y) => x / 10 - y / 10;
    public int Compare(object x, object y) => Compare((int)x, (int)y);
}

static class Program
{
    static List<int> Numbers(int count)
    {
        var random = new Random(count);
        var numbers = new List<int>();
        while (numbers.Count < count) numbers.Add(random.Next(60));
        return numbers;
    }

    // Decides each answer as late as it can, so that every pivot is poor and the sort falls back on a heap.
    static List<int> WorstCase(int count)
    {
        var rank = new List<int>();
        var items = new List<int>();
        for (int i = 0; i < count; i++) { rank.Add(count); items.Add(i); }
        int decided = 0, candidate = 0;
        items.Sort((x, y) =>
        {
            if (rank[x] == count && rank[y] == count) rank[x == candidate ? x : y] = decided++;
            if (rank[x] == count) candidate = x; else if (rank[y] == count) candidate = y;
            return rank[x] - rank[y];
        });
        return rank;
    }

    static void Main()
    {
        foreach (int count in new[] { 0, 2, 3, 4, 16, 17, 70 })
        {
            List<int> numbers = Numbers(count);
            numbers.Sort((x, y) => x / 10 - y / 10);
            Show("by tens", numbers);
        }
        Show("worst case", WorstCase(90));

        List<int> part = Numbers(40);
        part.Sort(5, 30, new ByTens());
        Show("a range", part);
        part.Sort();
        Console.WriteLine(
            "{0} {1} {2}", part.BinarySearch(part[20]), part.BinarySearch(-1), part.BinarySearch(35, new ByTens()));

        int[] keys = Numbers(30).ToArray(), items = new int[30];
        for (int i = 0; i < items.Length; i++) { keys[i] /= 10; items[i] = i; }
        Array.Sort(keys, items);
        Show("items follow keys", items);

        var boxes = new ArrayList(Numbers(25));
        boxes.Sort(new ByTens());
        Show("ArrayList", boxes);

        var reals = new List<double> { 2, double.NaN, -1, double.NegativeInfinity, double.NaN, 0.5 };
        reals.Sort();
        Show("NaN first", reals);

        var queue = new PriorityQueue<int, int>();
        foreach (int number in Numbers(40)) queue.Enqueue(number, number / 10);
        Console.Write("PriorityQueue: {0} {1}", queue.EnqueueDequeue(99, 0), queue.DequeueEnqueue(98, 2));
        while (queue.TryDequeue(out int number, out _)) Console.Write(" " + number);
        Console.WriteLine();

        Fails("comparer throws", () => Numbers(5).Sort((x, y) => throw new FormatException()));
        Fails("inconsistent comparer", () => Numbers(40).Sort((x, y) => -1));
        Fails("no order", () => new List<object> { 1, "two" }.Sort());
    }

    static void Show(string what, IEnumerable items)
    {
        Console.Write(what + ":");
        foreach (object item in items) Console.Write(" " + item);
        Console.WriteLine();
    }

    static void Fails(string what, Action action)
    {
        try { action(); Console.WriteLine(what + ": no exception"); }
        catch (Exception e) { Console.WriteLine(what + ": " + e.GetType().Name); }
    }
}
