// The sorted collections, under random edits.
using System;
using System.Collections.Generic;

static class Program
{
    static void Show<T>(IEnumerable<T> items) => Console.WriteLine(string.Join(" ", items));

    static void Main()
    {
        var random = new Random(7);
        var set = new SortedSet<int>();
        var tree = new SortedDictionary<int, int>();
        var list = new SortedList<int, int>();
        SortedSet<int> view = set.GetViewBetween(10, 25);
        for (int step = 1; step <= 300; step++)
        {
            int key = random.Next(40);
            if (random.Next(5) < 3) { set.Add(key); tree[key] = list[key] = step; }
            else if (set.Remove(key) != (tree.Remove(key) & list.Remove(key))) Console.WriteLine("disagree");
            if (step % 100 != 0) continue;
            Show(set.Reverse()); Show(view); Show(tree); Show(tree.Values); Show(list); Show(list.Keys);
            Show(new[] { set.Min, set.Max, view.Min, view.Max, view.Count, list.Capacity, list.IndexOfKey(key) });
        }
        view.Clear();
        set.SymmetricExceptWith(new[] { 1, 1, 2, 3, 15 });
        set.IntersectWith(list.Keys);
        Show(set);
        Show(new[] { set.IsProperSubsetOf(tree.Keys), set.SetEquals(set), set.Overlaps(view) });
        try { foreach (int key in tree.Keys) tree.Remove(key); }
        catch (InvalidOperationException e) { Console.WriteLine(e.Message); }
    }
}
