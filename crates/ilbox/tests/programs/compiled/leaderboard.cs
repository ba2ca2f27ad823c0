// Frozen and immutable collections.
using System;
using System.Buffers;
using System.Collections;
using System.Collections.Frozen;
using System.Collections.Generic;
using System.Collections.Immutable;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;

var scores = new Dictionary<Player, Stats>();
foreach (var (name, team, points) in (ReadOnlySpan<(string, Team, int)>)[
    ("ann", Team.Red, 3), ("bob", Team.Blue, 5), ("ann", Team.Red, 4), ("cy", Team.Blue, 1),
])
{
    ref Stats stats = ref CollectionsMarshal.GetValueRefOrAddDefault(scores, new(name, team), out _);
    stats = stats with { Games = stats.Games + 1, Points = stats.Points + points };
}
ref Stats nobody = ref CollectionsMarshal.GetValueRefOrNullRef(scores, new("zed", Team.Red));
Console.WriteLine(Unsafe.IsNullRef(ref nobody));
var ranked = scores.ToArray();
ranked.AsSpan().Sort(static (a, b) => b.Value.Points.CompareTo(a.Value.Points));
var text = new StringBuilder();
foreach (var (rank, (player, stats)) in ranked.Index())
    text.AppendLine($"{rank + 1}. {player.Name,-5}{player.Team,-6}{stats.Average,6:0.0#} {stats}");
Console.Write(text);
Team[] teams = [.. scores.Keys.Select(p => p.Team)];
Console.WriteLine(
    $"{teams.Contains(Team.Blue)} {teams.AsSpan().Count(Team.Blue)} "
        + $"{teams.AsSpan().IndexOfAnyExcept(Team.Red)} {teams.SequenceEqual(teams)} "
        + $"{teams.AsSpan().StartsWith(Team.Red)} {teams.AsSpan().LastIndexOf(Team.Blue)}");
FrozenDictionary<string, int> byName =
    scores.ToFrozenDictionary(p => p.Key.Name, p => p.Value.Points, StringComparer.OrdinalIgnoreCase);
var spans = byName.GetAlternateLookup<ReadOnlySpan<char>>();
Console.WriteLine(
    $"{spans["xANN".AsSpan(1)]} {byName.Keys.Length} {byName.Values.Sum()} "
        + $"{byName.GetValueOrDefault("q")} {string.Join(",", byName.OrderBy(p => p.Key))}");
FrozenSet<int> primes = [2, 3, 5, 7];
int sum = 0;
foreach (int p in primes) sum += p;
Console.WriteLine($"{sum} {primes.Contains(4)} {primes.IsSupersetOf([2, 3])} {primes.Items.Length}");
var builder = ImmutableArray.CreateBuilder<int>(2);
builder.Add(9); builder.Add(4);
ImmutableArray<int> fixedScores = builder.MoveToImmutable().AddRange(7, 1).Sort();
Console.WriteLine(
    $"{string.Join(",", fixedScores.RemoveAt(0).SetItem(0, 5).Insert(1, 6))} "
        + $"{fixedScores is [1, .., 9]} {fixedScores[1..].Length} "
        + $"{fixedScores.AsSpan().BinarySearch(7)} {fixedScores.Select(n => n * 2).Last()} "
        + $"{fixedScores.Any(n => n > 8)} {default(ImmutableArray<int>).IsDefault} "
        + $"{fixedScores.First()} {fixedScores.ToArray().Length}");
var flags = new BitArray(70) { [3] = true, [69] = true };
Console.WriteLine(
    $"{flags.HasAnySet()} {flags.Not().Cast<bool>().Count(b => b)} "
        + $"{new BitArray([true, false]).Xor(new BitArray(2, true))[1]}");
var heap = new PriorityQueue<string, (int, string)>(scores.Select(p => (p.Key.Name, (p.Value.Points, p.Key.Name))));
Console.WriteLine(heap.Remove("cy", out _, out var priority) + $" {priority} {heap.Dequeue()}");
Console.WriteLine(
    "say Hello there".AsSpan().IndexOfAny(SearchValues.Create(["there", "hello"], StringComparison.OrdinalIgnoreCase)));
Console.WriteLine(StructuralComparisons.StructuralEqualityComparer.Equals(new[] { 1, 2 }, new[] { 1, 2 }));

enum Team { Red, Blue }
readonly record struct Player(string Name, Team Team);
record struct Stats(int Games, int Points) { public readonly decimal Average => (decimal)Points / Games; }
