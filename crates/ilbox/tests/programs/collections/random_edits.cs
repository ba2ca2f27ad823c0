// Seeded random edits, after which each collection's order and capacity are .NET's.
using System;
using System.Collections;
using System.Collections.Generic;

static class Program
{
    static readonly Random random = new Random(7);

    static int[] Some() => new[] { random.Next(40), random.Next(40), random.Next(40), random.Next(40) };

    static void Lists()
    {
        var list = new List<int>();
        var boxes = new ArrayList();
        for (int step = 0; step < 120; step++)
        {
            int value = random.Next(40);
            int at = random.Next(list.Count + 1);
            int count = random.Next(Math.Min(4, list.Count - at + 1));
            switch (random.Next(8))
            {
                case 0: list.Add(value); boxes.Add(value); break;
                case 1: list.Insert(at, value); boxes.Insert(at, value); break;
                case 2: int[] some = Some(); list.InsertRange(at, some); boxes.InsertRange(at, some); break;
                case 3: list.Remove(value); boxes.Remove(value); break;
                case 4: list.RemoveRange(at, count); boxes.RemoveRange(at, count); break;
                case 5: list.Reverse(at, count); boxes.Reverse(at, count); break;
                case 6: list.TrimExcess(); boxes.TrimToSize(); break;
                case 7: if (list.Count < 12) { list.InsertRange(at, list); boxes.InsertRange(at, boxes); } break;
            }
        }
        Show("List of " + list.Capacity, list);
        Show("ArrayList of " + boxes.Capacity, boxes);
        Console.WriteLine(
            "{0} {1} {2} {3} {4}",
            list.LastIndexOf(list[3]), boxes.LastIndexOf(list[3]), list.FindLast(n => n > 30),
            list.FindIndex(2, n => n < 5), list.RemoveAll(n => n % 2 == 0));
        Show("odd, halved", list.ConvertAll(n => n / 2.0));
    }

    static void Tables()
    {
        var map = new Dictionary<int, int>();
        var named = new Dictionary<string, int>();
        var table = new Hashtable();
        for (int step = 1; step <= 900; step++)
        {
            int key = random.Next(-130, 130) * 37;
            if (random.Next(3) == 0) { map.Remove(key); named.Remove("k" + key % 20); table.Remove(key); }
            else { map[key] = step; named.TryAdd("k" + key % 20, step); table[key] = step; }
            if (step == 100) { map.TrimExcess(); named.Clear(); }
            if (step != 30 && step != 900) continue;
            Show("Dictionary of " + map.EnsureCapacity(0), map.Keys);
            Show("by name", named);
            Show("Hashtable", table.Keys);
        }
        Show("cloned", ((Hashtable)table.Clone()).Values);
    }

    static void Sets()
    {
        var set = new HashSet<int>();
        for (int step = 1; step <= 120; step++)
        {
            IEnumerable<int> other = step % 2 == 0 ? Some() : new HashSet<int>(Some());
            switch (random.Next(7))
            {
                case 0: case 1: set.UnionWith(other); break;
                case 2: set.ExceptWith(other); break;
                case 3: set.SymmetricExceptWith(other); break;
                case 4: set = new HashSet<int>(set); break;
                case 5: set.RemoveWhere(n => n % 13 == step % 13); break;
                case 6:
                    var most = new List<int>(set);
                    most.RemoveAll(n => n % 9 == step % 9);
                    set.IntersectWith(most);
                    break;
            }
            if (step % 30 == 0) Show("HashSet of " + set.EnsureCapacity(0), set);
        }
        var pair = new HashSet<int> { 1, 2 };
        foreach (int[] other in new[] { new int[0], new[] { 1, 1 }, new[] { 2, 1, 2 }, new[] { 1, 2, 3 }, new[] { 4 } })
            Console.WriteLine(
                "{0} {1} {2} {3} {4} {5}",
                pair.IsSubsetOf(other), pair.IsProperSubsetOf(other), pair.IsSupersetOf(other),
                pair.IsProperSupersetOf(new HashSet<int>(other)), pair.SetEquals(other), pair.Overlaps(other));
    }

    static void Lines()
    {
        Queue<int> queue = new();
        Stack<int> stack = new();
        LinkedList<int> linked = new();
        Queue oldQueue = new(2);
        Stack oldStack = new();
        for (int step = 0; step < 70; step++)
            if (queue.Count > 0 && random.Next(5) < 2)
            {
                linked.Remove(queue.Dequeue());
                stack.Pop(); oldQueue.Dequeue(); oldStack.Pop();
            }
            else
            {
                queue.Enqueue(step); stack.Push(step); oldQueue.Enqueue(step); oldStack.Push(step);
                if (linked.Count > 1) linked.AddAfter(step % 2 == 0 ? linked.First : linked.Last.Previous, step);
                else linked.AddFirst(step);
            }
        Show("Queue<int>", queue); Show("as an array", queue.ToArray());
        Show("Stack<int>", stack); Show("as an array", stack.ToArray());
        Show("Queue", oldQueue); Show("Stack", oldStack); Show("LinkedList", linked);
    }

    static void Main()
    {
        Lists();
        Tables();
        Sets();
        Lines();
        var bytes = new byte[4];
        random.NextBytes(bytes);
        Show("bytes", bytes);
        Console.WriteLine(
            "{0} {1} {2} {3} {4} {5}", random.NextDouble(), random.Next(int.MinValue, int.MaxValue), random.NextInt64(),
            random.NextInt64(-5, 1L << 40), random.NextSingle(), new Random(int.MinValue).Next());
    }

    static void Show(string what, IEnumerable items)
    {
        Console.Write(what + ":");
        foreach (object item in items) Console.Write(" " + item);
        Console.WriteLine();
    }
}
