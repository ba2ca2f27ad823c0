// What each LINQ operator gives or throws, and how many callbacks it makes, over each kind of source.
using System;
using System.Collections.Generic;
using System.Linq;

static class Program
{
    static int calls;

    static int Seen(int n) { calls++; return n; }
    static string All<T>(IEnumerable<T> items) => "[" + string.Join(" ", items) + "]";
    static IEnumerable<int> Yielded(int[] items) { foreach (int item in items) yield return item; }

    static void Try(string name, Func<IEnumerable<int>, object> query)
    {
        int[] items = { 3, 1, 4, 1, 5 };
        Console.Write(name + ":");
        foreach (var source in new[]
        {
            items, new List<int>(items), Yielded(items), Enumerable.Range(2, 4), new int[0],
        })
        {
            calls = 0;
            try { Console.Write(" " + query(source)); }
            catch (Exception e) { Console.Write(" " + e.Message); }
            Console.Write("/" + calls);
        }
        Console.WriteLine();
    }

    static void Main()
    {
        Try("where", s => All(s.Where(n => Seen(n) > 1).Where((n, i) => i != 1).Select((n, i) => n * i)));
        Try("fused", s => All(s.Where(n => n > 1).Where(n => n < 5).Select(Seen).Select(n => -n).ToArray()));
        Try("select ends", s =>
            s.Select(Seen).Last() + " " + s.Select(Seen).ElementAt(2) + " " + s.Select(Seen).Count());
        Try("where ends", s => s.Where(n => n > 1).Select(Seen).Last() + " " + s.Where(n => Seen(n) > 3).First());
        Try("slices", s =>
            All(s.Select(Seen).Skip(1).Take(3).Skip(1).ToList()) + All(s.Take(2).Skip(2)) + All(s.Skip(1).Skip(1)));
        Try("from the end", s => All(s.TakeLast(2)) + All(s.SkipLast(2)) + All(s.TakeLast(9)) + All(s.SkipLast(9)));
        Try("while", s => All(s.TakeWhile(n => n != 4)) + All(s.SkipWhile((n, i) => i < 3)));
        Try("many", s =>
            All(s.SelectMany(n => Enumerable.Repeat(n, n % 3)))
                + All(from a in s from b in s where a == b + 2 select a * b));
        Try("order", s =>
            All(s.OrderBy(n => Seen(n) % 2))
                + All(s.OrderByDescending(n => n % 2).ThenBy(n => n))
                + All(s.OrderDescending()));
        Try("order ends", s =>
            All(s.OrderBy(n => -n).Skip(1).Take(2))
                + s.OrderBy(n => Seen(n) % 2).First()
                + s.OrderBy(n => n % 2).Last());
        Try("group", s =>
            All(s.GroupBy(n => n % 3).Select(g => g.Key + All(g)))
                + All(s.GroupBy(n => n % 2, n => -n, (k, g) => g.Sum())));
        Try("tally", s =>
            All(s.CountBy(n => n % 2))
                + All(s.AggregateBy(n => n % 2, 1, (a, n) => a * n))
                + All(s.ToLookup(n => n > 2)[true]));
        Try("join", s =>
            All(s.Join(s, a => a, b => b + 2, (a, b) => (a, b)))
                + All(s.GroupJoin(s, a => a, b => b, (a, g) => g.Count())));
        Try("outer join", s =>
            All(s.LeftJoin(s, a => a, b => b + 2, (a, b) => b)) + All(s.RightJoin(s, a => a, b => b + 2, (a, b) => a)));
        Try("sets", s =>
            All(s.Distinct()) + All(s.Union(new[] { 9, 1 }).Union(new[] { 8 })) + All(s.Except(new[] { 4 }))
                + All(s.Intersect(new[] { 5, 1 })) + All(s.DistinctBy(n => n % 2)));
        Try("combine", s =>
            All(s.Append(7).Prepend(8).Append(9).Concat(s).Concat(new[] { 0 }))
                + All(s.Reverse().Zip(s))
                + All(s.DefaultIfEmpty(6)));
        Try("chunk", s => All(s.Chunk(2).Select(All)) + All(s.Index()));
        Try("cast", s => All(s.Cast<object>().OfType<int>()) + All(s.Cast<long>()));
        Try("numbers", s =>
            s.Sum() + " " + s.Max(n => n > 9 ? n : (int?)null) + " " + s.Average() + " "
                + s.Min(n => n / 2f) + " " + s.Max());
        Try("NaN", s => s.Min(n => n == 4 ? double.NaN : n) + " " + s.Max(n => n == 3 ? double.NaN : n));
        Try("overflow", s => s.Sum(n => int.MaxValue / 2));
        Try("extremes", s =>
            s.Max(n => "n" + n) + s.MinBy(n => n % 2) + s.MaxBy(n => n % 2) + s.Aggregate((a, b) => a * b));
        Try("tests", s => (
            s.Any(), s.All(n => n > 1), s.Contains(1), s.SequenceEqual(s.ToList()), s.Count(n => n > 3),
            s.LastOrDefault(n => n < 3, -1)));
        Try("single", s => s.Single(n => n < 3));
        Try("single of many", s => s.SingleOrDefault());
        Try("dictionary", s => All(s.ToDictionary(n => n, n => -n)));
        Try("null", s => s.Where((Func<int, bool>)null));
        Try("passes at once", s =>
        {
            var q = s.Where(n => n > 3);
            return All(q.Zip(q.Concat(q).Skip(1))) + q.Count();
        });
        Try("long", s =>
            Enumerable.Range(0, 40).Where(n => n % 3 != 0).GroupBy(n => n % 17).ToArray().Sum(g => g.Key * g.Last()));
    }
}
