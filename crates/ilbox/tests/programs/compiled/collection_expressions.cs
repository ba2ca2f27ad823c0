// Collection expressions and params, for each kind of target.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Collections.Immutable;
using System.Linq;
using System.Runtime.CompilerServices;

int[] odd = [1, 3, 5];
List<int> even = [2, 4];
Span<int> both = [.. odd, .. even, 9];
ReadOnlySpan<long> constants = [10, 20, 30];
ReadOnlySpan<string> words = ["a", "b", "c"];
IEnumerable<int> lazy = [.. odd.Where(n => n > 1), 0];
IReadOnlyList<int> one = [42];
IReadOnlyCollection<string> few = ["x", "y"];
IList<int> mutable = [.. both];
ICollection<double> none = [];
HashSet<int> set = [.. odd, 1, 7];
int[][] jagged = [[1], [2, 3], []];
Bag<int> bag = [5, 6, .. odd];
both.Sort();
Console.WriteLine(string.Join(" ", both.ToArray()) + constants[^1] + string.Join("", words));
Console.WriteLine(
    $"{lazy.Count()} {one[0]} {few.Count} {mutable.Count} "
        + $"{none.Count} {set.Count} {jagged.Sum(row => row.Length)} {bag.Sum()}");
foreach (var item in one) Console.WriteLine(item);
try { ((IList<int>)one).Add(1); } catch (NotSupportedException e) { Console.WriteLine(e.Message); }
Console.WriteLine(Total() + Total(1) + Total(1, 2, odd[2]) + Total([.. even]));
Console.WriteLine(Describe(1, "two", 3.0) + Count(1, 2, 3));
Console.WriteLine(
    odd.Contains(3) + " " + odd.SequenceEqual([1, 3, 5]) + " " + words.Contains("b") + " " + odd.IndexOf(5));
Console.WriteLine(
    string.Join(",", odd.Reverse()) + " " + string.Join(",", even[..1]) + " " + string.Join(",", odd[1..]));
even.AddRange(both[..2]);
even.InsertRange(0, [7, 8]);
even.CopyTo(new int[10].AsSpan());
Console.WriteLine(string.Join(",", even));
ImmutableArray<int> frozen = [1, 2, .. odd];
Console.WriteLine(frozen.Length + " " + frozen.Add(4).Sum() + " " + frozen.Where(n => n > 1).ToImmutableArray()[0]);

static int Total(params ReadOnlySpan<int> values) { int sum = 0; foreach (int v in values) sum += v; return sum; }
static string Describe(params ReadOnlySpan<object?> values) => string.Join("; ", values);
static int Count(params IEnumerable<int> values) => values.Count();

[CollectionBuilder(typeof(Bag), nameof(Bag.Create))]
class Bag<T>(T[] items) : IEnumerable<T>
{
    public IEnumerator<T> GetEnumerator() => items.AsEnumerable().GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
static class Bag { public static Bag<T> Create<T>(ReadOnlySpan<T> items) => new(items.ToArray()); }
