// The bytes of everyday expressions.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Text;

int[] array = [5, 3, 8, 1];
List<int> list = [.. array];
var text = new StringBuilder(256);
var table = new Dictionary<Color, int> { [Color.Red] = 1 };
var keyed = new Dictionary<(int, int), int> { [(1, 2)] = 3 };
int n = 1234;
object? sink = null;
Measure("box", () => sink = n);
Measure("interpolate", () => sink = $"{n} and {n * 0.5:F1} {Color.Red}");
Measure("format", () => sink = string.Format("{0} {1}", n, n));
Measure("concat", () => sink = "n=" + n + '!');
Measure("append", () => text.Clear().Append($"{n,8:X}").Append(1.5).Append(n));
Measure("foreach list", () => { foreach (int x in list) n ^= x; });
Measure("foreach interface", () => { foreach (int x in (IEnumerable<int>)list) n ^= x; });
Measure("foreach array interface", () => { foreach (int x in (IList<int>)array) n ^= x; });
Measure("enum key", () => n += table[Color.Red] - 1);
Measure("tuple key", () => n += keyed[(1, 2)] - 3);
Measure("enum name", () => sink = Color.Green.ToString());
Measure("has flag", () => sink = Color.Green.HasFlag(Color.Red) ? null : sink);
Measure("split", () => sink = "a,bb,ccc".Split(','));
Measure("substring", () => sink = "hello world"[6..]);
Measure("join", () => sink = string.Join(", ", list));
Measure("spread", () => sink = (int[])[.. array, .. list]);
Measure("read-only list", () => sink = (IReadOnlyList<int>)[n, n]);
Measure("record", () => sink = new Pair(n, 2).ToString());
Measure("record equals", () => sink = new Pair(n, 2) == new Pair(1, 2) ? null : sink);
Measure("iterator", () => { foreach (int x in Upto(3)) n ^= 0; });
Measure("sort", () => list.Sort((a, b) => b - a));
Measure("span sort", () => array.AsSpan().Sort());
Measure("where select", () => sink = array.Where(x => x > 2).Select(x => x * 2).ToList());
Measure("sum", () => sink = list.Sum() > 0 ? null : sink);
Measure("any", () => sink = list.Any(x => x > 4) ? null : sink);
Measure("order", () => sink = array.OrderBy(x => x).ToArray());
Measure("group", () => sink = array.GroupBy(x => x & 1).ToDictionary(g => g.Key, g => g.Count()));
Measure("range", () => sink = Enumerable.Range(0, 100).Select(x => x).ToArray());
Measure("array list", () => sink = new ArrayList { 1, 2, 3 });
Measure("hash code", () => sink = HashCode.Combine(n, 2.0, "x") == 0 ? null : sink);
Measure("parse", () => n += int.Parse("12,34".AsSpan(3)) - 34);

static void Measure(string name, Action action)
{
    action();
    long before = GC.GetAllocatedBytesForCurrentThread();
    action();
    long bytes = GC.GetAllocatedBytesForCurrentThread() - before;
    Console.WriteLine($"{name,-24}{bytes,6} B");
}
static IEnumerable<int> Upto(int end) { for (int i = 0; i < end; i++) yield return i; }
enum Color { Red = 1, Green }
record struct Pair(int A, long B);
