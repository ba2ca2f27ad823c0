// The queries that allocate exactly .NET's bytes, over an array, a list and an iterator.
// Not for --gc-stress: it makes tens of thousands of objects.
using System;
using System.Collections.Generic;
using System.Collections.Immutable;
using System.Linq;
using System.Runtime.CompilerServices;

int[] array = [.. Enumerable.Range(0, 100)], other = [1, 2, 3];
List<int> list = [.. array];
Measure(s => s.Where(x => x % 2 == 0).Count());
Measure(s => s.Where(x => x % 2 == 0).ToList());
Measure(s => s.Where(x => x % 2 == 0).ToArray());
Measure(s => s.Select(x => x * 2).ToArray());
Measure(s => s.Select(x => x * 2).ToList());
Measure(s => s.Where(x => x > 9).Select(x => x * 2).Sum());
Measure(s => s.Select(x => x * 2).Where(x => x > 9).First());
Measure(s => s.Select((x, i) => x + i).ToArray());
Measure(s => s.Where((x, i) => i > 3).ToList());
Measure(s => s.Sum(x => x));
Measure(s => s.Sum());
Measure(s => s.Max());
Measure(s => s.Average());
Measure(s => s.Any(x => x > 50));
Measure(s => s.All(x => x >= 0));
Measure(s => s.Count(x => x > 5));
Measure(s => s.First(x => x > 50));
Measure(s => s.Last());
Measure(s => s.Contains(77));
Measure(s => s.Aggregate((a, b) => a + b));
Measure(s => s.MaxBy(x => -x));
Measure(s => s.ToArray());
Measure(s => s.ToList());
Measure(s => s.ToHashSet());
Measure(s => s.ToDictionary(x => x));
Measure(s => s.ToLookup(x => x % 5));
Measure(s => s.OrderBy(x => -x).ToArray());
Measure(s => s.OrderBy(x => -x).ToList());
Measure(s => s.OrderBy(x => -x).First());
Measure(s => s.OrderBy(x => -x).Take(3).ToArray());
Measure(s => s.OrderBy(x => -x).Select(x => x + 1).ToList());
Measure(s => s.OrderBy(x => x % 3).ThenBy(x => -x).ToArray());
Measure(s => s.Order().ToArray());
Measure(s => s.GroupBy(x => x % 5).Count());
Measure(s => s.GroupBy(x => x % 5).Select(g => g.Count()).ToList());
Measure(s => s.GroupBy(x => x % 5).Select(g => g.Sum()).ToList());
Measure(s => s.Distinct().ToArray());
Measure(s => s.DistinctBy(x => x % 5).ToArray());
Measure(s => s.Union(other).ToArray());
Measure(s => s.Intersect(other).ToArray());
Measure(s => s.Except(other).ToArray());
Measure(s => s.Skip(10).Take(20).ToArray());
Measure(s => s.TakeWhile(x => x < 50).ToArray());
Measure(s => s.SkipWhile(x => x < 50).ToArray());
Measure(s => s.Reverse().ToArray());
Measure(s => s.Concat(other).ToArray());
Measure(s => s.SelectMany(x => other).ToArray());
Measure(s => s.SelectMany(x => other, (x, y) => x + y).ToList());
Measure(s => s.Zip(other).ToArray());
Measure(s => s.Zip(other, (a, b) => a + b).Sum());
Measure(s => s.Index().ToArray());
Measure(s => s.Chunk(8).Count());
Measure(s => s.Cast<object>().ToArray());
Measure(s => s.OfType<int>().Count());
Measure(s => s.SequenceEqual(other));
Measure(s => s.Join(other, x => x, y => y, (x, y) => x).ToArray());
Measure(s => s.GroupJoin(other, x => x, y => y, (x, g) => x).ToArray());
Measure(s => s.LeftJoin(other, x => x, y => y, (x, y) => x).ToArray());
Measure(s => s.ToImmutableArray());

void Measure<T>(Func<IEnumerable<int>, T> query, [CallerArgumentExpression(nameof(query))] string text = "") =>
    Console.WriteLine(
        $"{text,-68}{Bytes(() => query(array)),7}{Bytes(() => query(list)),7}{Bytes(() => query(Upto(100))),7}");

static long Bytes(Action action)
{
    action();
    action();
    long before = GC.GetAllocatedBytesForCurrentThread();
    action();
    return GC.GetAllocatedBytesForCurrentThread() - before;
}

static IEnumerable<int> Upto(int end)
{
    for (int i = 0; i < end; i++) yield return i;
}
