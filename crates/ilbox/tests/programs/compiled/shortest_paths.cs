// A priority queue over a grid, and the less common collections.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

string[] map = ["S..#....", ".#.#.##.", ".#...#..", ".####.#.", "......#E"];
var start = (Row: 0, Column: 0);
var distance = new Dictionary<(int Row, int Column), int> { [start] = 0 };
var frontier = new PriorityQueue<(int Row, int Column), int>();
frontier.Enqueue(start, 0);
while (frontier.TryDequeue(out var cell, out int cost))
    foreach (var next in Neighbours(cell))
        if (cost + 1 < distance.GetValueOrDefault(next, int.MaxValue))
        {
            distance[next] = cost + 1;
            frontier.Enqueue(next, cost + 1);
        }
Console.WriteLine(distance[(4, 7)] + " " + distance.MaxBy(p => p.Value));

var grid = new int[map.Length, map[0].Length];
foreach (var ((row, column), d) in distance) grid[row, column] = d;
Console.WriteLine(grid.Cast<int>().Max() + " " + grid.GetLength(1));
var largest = new PriorityQueue<string, double>(Comparer<double>.Create((a, b) => b.CompareTo(a)));
largest.EnqueueRange([("a", 1.5), ("b", 9), ("c", 4)]);
Console.WriteLine(largest.EnqueueDequeue("d", 5) + largest.Peek() + largest.UnorderedItems.Count);

var sieve = new BitArray(50, true);
for (int i = 2; i * i < sieve.Length; i++) for (int j = i * i; j < sieve.Length; j += i) sieve[j] = false;
Console.WriteLine(string.Join(' ', Enumerable.Range(2, 48).Where(i => sieve[i])));
var recent = new LinkedList<int>([1, 2, 3]);
var node = recent.Find(2)!;
recent.Remove(node);
recent.AddFirst(node);
var stack = new Stack<int>(recent);
var queue = new Queue<int>(4);
while (stack.TryPop(out int top)) queue.Enqueue(top);
Console.WriteLine(string.Join(">", queue) + queue.TryPeek(out _));
var sorted = new SortedSet<int>(distance.Values);
Console.WriteLine($"{sorted.Min}..{sorted.Max} {sorted.GetViewBetween(3, 6).Count}");
var ranks = new SortedList<string, int> { ["b"] = 2, ["a"] = 1 };
var ordered = new OrderedDictionary<string, int> { ["z"] = 1, ["y"] = 2 };
Console.WriteLine(ranks.GetKeyAtIndex(0) + ordered.GetAt(1));

IEnumerable<(int, int)> Neighbours((int Row, int Column) at)
{
    foreach (var (dr, dc) in new[] { (0, 1), (1, 0), (0, -1), (-1, 0) })
    {
        var (r, c) = (at.Row + dr, at.Column + dc);
        if ((uint)r < map.Length && (uint)c < map[r].Length && map[r][c] != '#') yield return (r, c);
    }
}
