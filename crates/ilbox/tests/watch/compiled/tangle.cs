// Cuts, joins and moves long lists at random, in a heap that is too large to draw. No node has two holders.
using System;

sealed class Link
{
    public Link Next;
    public object Value;
}

static class Program
{
    static readonly Link[] lists = new Link[100];
    static readonly WeakReference weak = new WeakReference(null);
    static uint seed;

    static int Random(int bound) => (int)((seed = seed * 1664525 + 1013904223) >> 16) % bound;

    static void Main(string[] args)
    {
        seed = uint.Parse(args[0]);
        Build();
        Watch();
    }

    // A replay draws the newest objects, so those come at the far ends.
    static void Build()
    {
        for (int i = 0; i < lists.Length; i++) lists[i] = new Link();
        var tails = (Link[])lists.Clone();
        for (int i = 0; i < 6000; i++) tails[i % 100] = tails[i % 100].Next = new Link { Value = i };
    }

    static void Watch()
    {
        for (int round = 1; round <= 60; round++)
        {
            Change(99 - Random(12), 99 - Random(12));
            if (round % 10 == 0) GC.Collect();
        }
    }

    static void Change(int a, int b)
    {
        Link link = lists[a];
        for (int hops = Random(8); hops > 0 && link?.Next != null; hops--) link = link.Next;
        if (link == null || a == b) { lists[a] = new Link { Next = lists[a] }; return; }
        switch (Random(7))
        {
            case 0: link.Next = link.Next?.Next; break;
            case 1: link.Next = new Link { Next = link.Next, Value = a }; break;
            case 2: (link.Next, lists[b]) = (lists[b], link.Next); break;
            case 3: Array.Reverse(lists, Math.Min(a, b), Math.Abs(a - b)); break;
            case 4: Array.Copy(lists, b - 50, lists, a, 1); Array.Clear(lists, b - 50, 1); break;
            case 5: weak.Target = link.Next; link.Next = null; break;
            case 6: link.Next = (Link)weak.Target ?? link.Next; weak.Target = null; break;
        }
    }
}
