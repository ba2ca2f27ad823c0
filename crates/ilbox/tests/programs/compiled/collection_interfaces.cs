// Each collection has the interfaces that it has on .NET, and the untyped ones work.
using System;
using System.Collections;
using System.Collections.Frozen;
using System.Collections.Generic;
using System.Collections.Immutable;
using System.Collections.ObjectModel;
using System.Linq;

var pairs = new Dictionary<int, int> { [1] = 10, [2] = 20 };
var sorted = new SortedDictionary<int, int>(pairs);
var columns = new SortedList<int, int>(pairs);
var ordered = new OrderedDictionary<int, int>(pairs);
var view = new ReadOnlyDictionary<int, int>(pairs);
int[] items = [1, 2];
(string, object)[] all =
[
    ("frozen dictionary", pairs.ToFrozenDictionary()), ("frozen set", items.ToFrozenSet()),
    ("dictionary", new Dictionary<int, int>(pairs)), ("keys", pairs.Keys), ("values", pairs.Values),
    ("sorted keys", sorted.Keys), ("sorted values", sorted.Values), ("sorted dictionary", sorted),
    ("column of keys", columns.Keys), ("column of values", columns.Values), ("sorted list", columns),
    ("ordered keys", ordered.Keys), ("ordered values", ordered.Values), ("ordered dictionary", ordered),
    ("keys of a view", view.Keys), ("values of a view", view.Values), ("view of a dictionary", view),
    ("immutable array", items.ToImmutableArray()), ("builder", items.ToImmutableArray().ToBuilder()),
    ("collection", new Collection<int>([.. items])), ("collection over an array", new Collection<int>(items)),
    ("view of a list", items.AsReadOnly()), ("list", items.ToList()), ("segment", new ArraySegment<int>(items)),
    ("set", items.ToHashSet()), ("sorted set", new SortedSet<int>(items)), ("linked", new LinkedList<int>(items)),
    ("queue", new Queue<int>(items)), ("stack", new Stack<int>(items)),
    ("priority queue", new PriorityQueue<int, int>([(1, 2)]).UnorderedItems),
    ("range", Enumerable.Range(1, 2)), ("repeat", Enumerable.Repeat(1, 2)), ("group", items.GroupBy(x => 0).First()),
    ("lookup", items.ToLookup(x => 0)), ("query", items.Select(x => x)), ("slice", items.ToList().Skip(1)),
];

foreach (var (name, it) in all)
{
    Console.Write(name + ":");
    Has<ICollection>(it, "ICollection");
    Has<IList>(it, "IList");
    Has<IDictionary>(it, "IDictionary");
    Has<IStructuralEquatable>(it, "structural");
    Typed<int>(it);
    Typed<KeyValuePair<int, int>>(it);
    Typed<IGrouping<int, int>>(it);
    Has<IDictionary<int, int>>(it, "IDictionary<,>");
    Has<IDictionaryEnumerator>(((IEnumerable)it).GetEnumerator(), "entries");
    Console.WriteLine();
    if (it is ICollection collection)
    {
        var copy = new object[collection.Count + 1];
        collection.CopyTo(copy, 1);
        Show(() => string.Join("|", copy), () => collection.IsSynchronized, () => collection.SyncRoot != null);
    }
    if (it is IList list)
    {
        object last = list[list.Count - 1];
        Show(
            () => list.IsReadOnly, () => list.IsFixedSize, () => last, () => list.IndexOf(last),
            () => list.Contains(last), () => list.Contains("x"), () => list.IndexOf(null), () => list[0] = list[0],
            () => Done(() => list.Remove(last)), () => list.Add(last), () => list.Add("x"),
            () => Done(() => list.RemoveAt(1)), () => Done(() => list.Insert(0, last)), () => list[0]);
    }
    if (it is IDictionary map)
    {
        var entries = new DictionaryEntry[map.Count];
        foreach (DictionaryEntry entry in map) Console.Write($"  {entry.Key}={entry.Value}");
        IDictionaryEnumerator walk = map.GetEnumerator();
        Show(
            () => map.IsReadOnly, () => map.IsFixedSize, () => map[1], () => map[3], () => map["x"], () => map[null],
            () => map.Contains(2), () => map.Contains("x"), () => map.Keys.Count, () => map.Values.Cast<int>().Sum(),
            () => walk.MoveNext(), () => walk.Key, () => walk.Value, () => walk.Entry,
            () => Done(() => map.CopyTo(entries, 0)) + entries[1], () => map[3] = 30, () => map[3] = "x",
            () => Done(() => map.Add(4, 40)), () => Done(() => map.Remove(1)), () => Done(() => map.Remove("x")),
            () => map.Count, () => Done(map.Clear));
    }
}

IDictionary<int, int> frozen = pairs.ToFrozenDictionary();
ISet<int> frozenSet = items.ToFrozenSet();
Show(
    () => frozen[2], () => frozen.Contains(new(1, 10)), () => frozen.Contains(new(1, 11)), () => frozen.Keys.Count,
    () => frozen.IsReadOnly, () => frozen.Remove(1), () => frozen.ToArray()[1], () => frozenSet.Add(3),
    () => frozenSet.SetEquals(items), () => Done(() => frozenSet.UnionWith(items)), () => frozenSet.ToList()[1]);

static void Has<T>(object it, string name) => Console.Write(it is T ? " " + name : "");

static void Typed<T>(object it)
{
    Has<ICollection<T>>(it, "ICollection<>");
    Has<IReadOnlyCollection<T>>(it, "IReadOnlyCollection<>");
    Has<IList<T>>(it, "IList<>");
    Has<IReadOnlyList<T>>(it, "IReadOnlyList<>");
    Has<ISet<T>>(it, "ISet<>");
}

static string Done(Action work)
{
    work();
    return "done";
}

static void Show(params Func<object>[] steps)
{
    Console.Write(" ");
    foreach (Func<object> step in steps)
    {
        try { Console.Write(" " + (step() ?? "null")); }
        catch (Exception failure) { Console.Write(" " + failure.GetType().Name.Replace("Exception", "")); }
    }
    Console.WriteLine();
}
