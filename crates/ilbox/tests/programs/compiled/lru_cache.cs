// A cache of linked nodes, and multicast delegates.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;
using System.Linq;
using System.Runtime.CompilerServices;

var cache = new Lru<string, byte[]>(capacity: 3)
{
    OnEvicted = static (key, value) => Console.WriteLine($"evicted {key} ({value.Length:N0} B)"),
};
foreach (char c in "abcadbe")
    cache.GetOrAdd(char.ToString(c), static (key, size) => new byte[size * (key[0] - 'a' + 1)], 500);
Console.WriteLine($"{string.Join(' ', cache.Select(p => p.Key))} {cache.HitRate:P0} {cache}");
Console.WriteLine(cache is { Count: > 2 and <= 3 } && cache.TryGet("e", out var found) && found is [0, .., 0]);
var keys = cache.Select(p => p.Key).ToList();
keys.Sort(StringComparer.InvariantCultureIgnoreCase);
keys.RemoveAll(k => k.Equals("B", StringComparison.CurrentCultureIgnoreCase));
Console.WriteLine(keys.BinarySearch("e")
    + keys.ConvertAll(k => k.ToUpper()).Aggregate(new System.Text.StringBuilder(), (b, k) => b.Append(k)).ToString());
ITuple tuple = (1, "x", 2.5);
Console.WriteLine(tuple.Length + "" + tuple[1] + (tuple is (1, _, > 2.0)));
Console.WriteLine(Where() + Math.Round(TimeSpan.FromTicks(12345678).TotalSeconds, 2) + int.MaxValue.ToString("N0")
    + 1234.5.ToString("0.0e+00") + ((long)uint.MaxValue << 4).ToString("x"));
Action chain = () => Console.Write("1");
chain += () => Console.Write("2");
foreach (Action one in Delegate.EnumerateInvocationList(chain)) one();
Console.WriteLine(chain.GetInvocationList().Length + " " + chain.HasSingleTarget);
static string Where([CallerMemberName] string member = "", [CallerLineNumber] int line = 0) => $"{member}:{line} ";

static class Init { [ModuleInitializer] internal static void Run() => Console.WriteLine("module"); }
sealed class Lru<K, V>(int capacity) : IReadOnlyCollection<KeyValuePair<K, V>> where K : notnull
{
    readonly Dictionary<K, LinkedListNode<(K Key, V Value)>> map = new(capacity);
    readonly LinkedList<(K Key, V Value)> order = [];
    [ThreadStatic] static int created;
    int hits, misses;
    public Action<K, V>? OnEvicted { get; init; }
    public int Count => map.Count;
    public double HitRate => (double)hits / (hits + misses);
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public bool TryGet(K key, [MaybeNullWhen(false)] out V value)
    {
        if (!map.TryGetValue(key, out var node)) { misses++; value = default; return false; }
        order.Remove(node); order.AddFirst(node); hits++;
        value = node.ValueRef.Value;
        return true;
    }
    public V GetOrAdd<A>(K key, Func<K, A, V> make, A argument)
    {
        if (TryGet(key, out V? value)) return value;
        if (Count == capacity)
        {
            var (k, v) = order.Last!.Value;
            order.RemoveLast();
            map.Remove(k);
            OnEvicted?.Invoke(k, v);
        }
        created++;
        return (map[key] = order.AddFirst((key, make(key, argument)))).Value.Value;
    }
    public IEnumerator<KeyValuePair<K, V>> GetEnumerator() =>
        order.Select(e => KeyValuePair.Create(e.Key, e.Value)).GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
