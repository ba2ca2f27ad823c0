// Random edits of the ordered, immutable and bit collections.
// Not for --gc-stress: it makes thousands of strings.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Collections.Immutable;
using System.Linq;

var random = new Random(11);
var ordered = new OrderedDictionary<int, int>();
var heap = new PriorityQueue<int, int>();
var builder = ImmutableArray.CreateBuilder<int>();
var names = new Dictionary<string, int>().GetAlternateLookup<ReadOnlySpan<char>>();
var seen = new HashSet<string>().GetAlternateLookup<ReadOnlySpan<char>>();
ImmutableArray<int> array = [];
var bits = new BitArray(5);
for (int step = 1; step <= 600; step++)
{
    int key = random.Next(24), at = random.Next(100);
    ReadOnlySpan<char> name = "abcdefghijklmnopqrstuvwxyz".AsSpan(key, 2);
    switch (random.Next(5))
    {
        case 0:
            (ordered[key], names[name], bits.Length) = (step, step, at + 1);
            array = array.Add(key);
            builder.AddRange(key, at);
            break;
        case 1:
            if (!ordered.ContainsKey(key)) ordered.Insert(at % (ordered.Count + 1), key, step);
            builder.Insert(at % (builder.Count + 1), key);
            heap.Enqueue(key, at);
            seen.Add(name);
            bits.Not();
            break;
        case 2:
            _ = ordered.Remove(key) | heap.Remove(key, out _, out _) | names.Remove(name)
                | seen.Remove(name) | builder.Remove(key);
            array = array.Remove(key);
            break;
        case 3:
            names.TryAdd(name, step);
            array = array.Insert(at % (array.Length + 1), at).RemoveAll(n => n == key);
            bits[at % bits.Length] ^= true;
            break;
        default:
            if (ordered.Count > 0) ordered.RemoveAt(at % ordered.Count);
            builder.Count = Math.Min(builder.Count, at / 4);
            array = array[..Math.Min(array.Length, at)];
            break;
    }
    if (step % 100 != 0) continue;
    byte[] bytes = new byte[13];
    bits.CopyTo(bytes, 0);
    Console.WriteLine(
        $"{string.Concat(ordered)} {ordered.IndexOf(key)} "
            + $"{ordered.Keys.Sum()} {ordered.Values.Max()} {ordered.Capacity}");
    Console.WriteLine(
        $"{string.Join(',', array)} | {string.Join(',', builder.ToImmutable())} "
            + $"{builder.Capacity} {Convert.ToHexString(bytes)} {bits.HasAllSet()}");
    Console.WriteLine(
        $"{string.Concat(heap.UnorderedItems)} {string.Concat(names.Dictionary)} {string.Join(',', seen.Set)}");
}
