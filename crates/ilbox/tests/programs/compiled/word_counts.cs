// Dictionaries reached by span and by reference.
using System;
using System.Collections.Frozen;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;

const string Text = "the cat and The dog and the bird saw a cat";
var counts = new Dictionary<string, int>(StringComparer.OrdinalIgnoreCase);
var lookup = counts.GetAlternateLookup<ReadOnlySpan<char>>();
foreach (Range range in Text.AsSpan().Split(' '))
{
    var word = Text.AsSpan(range);
    lookup[word] = lookup.TryGetValue(word, out int n) ? n + 1 : 1;
}
foreach (var (word, count) in counts.OrderByDescending(p => p.Value).ThenBy(p => p.Key, StringComparer.Ordinal).Take(3))
    Console.WriteLine($"{word,-6}{new string('#', count)}");

var byLength = new Dictionary<int, List<string>>(capacity: 8);
foreach (string word in counts.Keys)
{
    ref var list = ref CollectionsMarshal.GetValueRefOrAddDefault(byLength, word.Length, out bool existed);
    (list ??= []).Add(word);
}
Console.WriteLine(string.Join("; ", byLength.Select(p => $"{p.Key}={string.Join('/', p.Value)}")));
CollectionsMarshal.GetValueRefOrNullRef(counts, "cat")++;
CollectionsMarshal.GetValueRefOrAddDefault(lookup, "emu".AsSpan(), out _)++;
Console.WriteLine(
    $"{counts.GetValueOrDefault("cat")} {counts.GetValueOrDefault("cow", -1)} "
        + $"{counts.TryAdd("dog", 9)} {counts.Remove("a", out int removed)} {removed}");
Console.WriteLine(counts.EnsureCapacity(20) + " " + counts.Capacity);
counts.TrimExcess();
var stop = new[] { "the", "and" }.ToFrozenSet();
FrozenDictionary<string, int> frozen = counts.ToFrozenDictionary();
Console.WriteLine(stop.Contains("and") + " " + frozen["cat"] + " " + frozen.Count);
var seen = new HashSet<string>(counts.Keys);
seen.ExceptWith(stop);
seen.RemoveWhere(w => w.Length > 3);
Console.WriteLine(string.Join(",", seen.Order())
    + seen.IsSubsetOf(counts.Keys)
    + seen.GetAlternateLookup<ReadOnlySpan<char>>().Contains("cat".AsSpan()));
IReadOnlyDictionary<string, int> view = counts.AsReadOnly();
Console.WriteLine(view.Count + " " + KeyValuePair.Create("k", 1));
foreach (var (key, count) in Text.Split(' ').CountBy(w => w[0])) Console.Write($"{key}{count} ");
foreach (var (index, word) in Text.Split(' ').Index().TakeLast(2)) Console.Write($"{index}:{word} ");
Console.WriteLine();
