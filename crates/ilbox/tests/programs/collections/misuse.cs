// Which exception each misuse of a collection raises, and which changes an enumerator tolerates.
using System;
using System.Collections;
using System.Collections.Generic;

static class Program
{
    // Mono's ilasm takes KeyCollection for a struct unless it meets it before its enumerator.
    static Dictionary<string, int>.KeyCollection keys;

    static void Main()
    {
        var list = new List<int> { 1, 2, 3 };
        Fails("index past Count", () => list[3] = 0);
        Fails("negative index", () => list.RemoveAt(-1));
        Fails("insert past the end", () => list.Insert(4, 0));
        Fails("range past the end", () => list.GetRange(2, 2));
        Fails("range that overflows", () => list.RemoveRange(1, int.MaxValue));
        Fails("capacity below Count", () => list.Capacity = 2);
        Fails("null range", () => list.AddRange(null));
        Fails("short destination", () => list.CopyTo(new int[3], 1));
        Fails("wrong type", () => ((IList)list).Add("four"));
        Fails("null for a value", () => ((IList)list).Add(null));
        Fails("read-only view", () => ((IList<int>)list.AsReadOnly()).Add(4));
        Fails("set while enumerating", () => { foreach (int item in list) list[0] = item; });
        Fails("add in ForEach", () => list.ForEach(list.Add));

        var map = new Dictionary<string, int> { ["a"] = 1, ["b"] = 2, ["c"] = 3 };
        keys = map.Keys;
        Fails("missing key", () => map["z"]++);
        Fails("duplicate key", () => map.Add("a", 0));
        Fails("null key", () => new Dictionary<string, int>().ContainsKey(null));
        Fails("null Nullable key", () => new Dictionary<int?, int>().Add(null, 0));
        Fails("overwrite while enumerating", () => { foreach (string key in keys) map[key] = 0; });
        Fails("add while enumerating", () => { foreach (var pair in map) map[pair.Key + "!"] = 0; });
        Fails("remove while enumerating", () => { foreach (var pair in map) map.Remove(pair.Key); });
        Fails("change the keys", () => ((ICollection<string>)keys).Clear());
        Fails("null in a set", () => new HashSet<string> { null }.Remove(null));

        Fails("empty Queue", () => new Queue<int>().Dequeue());
        Fails("empty Stack", () => new Stack<int>().Peek());
        Fails("empty PriorityQueue", () => new PriorityQueue<int, int>().Dequeue());
        Fails("empty LinkedList", () => new LinkedList<int>().RemoveLast());
        Fails("another list's node", () => new LinkedList<int>().Remove(new LinkedList<int>().AddLast(1)));

        var table = new Hashtable { [1] = 1 };
        Fails("Hashtable duplicate", () => table.Add(1, 2));
        Fails("Hashtable null key", () => table[null] = 2);
        Fails("Hashtable overwrite while enumerating", () =>
        {
            foreach (DictionaryEntry entry in table) table[entry.Key] = 0;
        });
        Fails("Current before MoveNext", () => Console.WriteLine(new ArrayList { 1 }.GetEnumerator().Current));
        Fails("backwards range", () => new Random(1).Next(2, 1));
    }

    static void Fails(string what, Action action)
    {
        try { action(); Console.WriteLine(what + ": no exception"); }
        catch (Exception e) { Console.WriteLine(what + ": " + e.GetType().Name); }
    }
}
