// Iterators, local functions and runes.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Linq;
using System.Text;

var tree = new Tree<int>();
foreach (int n in (ReadOnlySpan<int>)[5, 2, 8, 1, 9, 3]) tree.Add(n);
Console.WriteLine(string.Join(" ", tree));
Console.WriteLine(string.Join(" ", Fibonacci().SkipWhile(n => n < 10).TakeWhile(n => n < 200)));
using (var lines = Guarded().GetEnumerator()) { lines.MoveNext(); Console.WriteLine(lines.Current); }
foreach (var window in Windows(tree, 3).Where(w => w is [< 3, ..])) Console.WriteLine(string.Join("+", window));
var square = Memoize((int n) => { Console.Write("miss "); return n * n; });
Console.WriteLine(square(4) + square(4));
ReadOnlyCollection<int> fixedView = tree.ToList().AsReadOnly();
Console.WriteLine(fixedView[^1] + " " + fixedView.OfType<int>().LastOrDefault(n => n > 100, -1));
var byLength = EqualityComparer<string>.Create((a, b) => a!.Length == b!.Length, s => s.Length);
Console.WriteLine(string.Join(",", new[] { "a", "bb", "c" }.Distinct(byLength)));
foreach (Rune rune in "a€😀".EnumerateRunes()) Console.Write($"{rune.Value:X}/{rune.Utf8SequenceLength} ");
Console.WriteLine(new string("stressed".Reverse().ToArray()) + "banana".Count(c => c == 'a'));
try { var list = tree.ToList(); foreach (int n in list) list.Remove(n); }
catch (InvalidOperationException e) { Console.WriteLine(e.Message); }
var weak = new WeakReference<Tree<int>>(tree);
Console.WriteLine(weak.TryGetTarget(out var same) && same == tree);
Console.WriteLine(string.Join(",", Enumerable.Sequence(1, 10, 3)) + " "
    + string.Join(",", Enumerable.InfiniteSequence(1.0, 0.5).Take(3)));

static IEnumerable<long> Fibonacci() { for (var (a, b) = (0L, 1L); ; (a, b) = (b, a + b)) yield return a; }

static IEnumerable<string> Guarded()
{
    try { yield return "first"; yield return "second"; } finally { Console.WriteLine("cleaned up"); }
}

static IEnumerable<T[]> Windows<T>(IEnumerable<T> items, int size)
{
    Queue<T> window = new(size);
    foreach (T item in items)
    {
        window.Enqueue(item);
        if (window.Count == size) { yield return [.. window]; window.Dequeue(); }
    }
}
static Func<K, V> Memoize<K, V>(Func<K, V> f) where K : notnull
{
    Dictionary<K, V> cache = [];
    return key => cache.TryGetValue(key, out V? value) ? value : cache[key] = f(key);
}
class Tree<T> : IEnumerable<T> where T : IComparable<T>
{
    sealed class Node(T value) { public readonly T Value = value; public Node? Left, Right; }
    Node? root;
    public void Add(T value)
    {
        ref Node? at = ref root;
        while (at is not null) at = ref value.CompareTo(at.Value) < 0 ? ref at.Left : ref at.Right;
        at = new(value);
    }
    static IEnumerable<T> Walk(Node? node) =>
        node is null ? [] : Walk(node.Left).Append(node.Value).Concat(Walk(node.Right));
    public IEnumerator<T> GetEnumerator() { foreach (T value in Walk(root)) yield return value; }
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
