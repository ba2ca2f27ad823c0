// Not for --gc-stress: it prints generations and collection counts.
// A survivor moves up one generation, and only when its own generation is collected.
using System;
static class Program
{
    static object first, second, third;
    static readonly int[] counted = new int[3];

    static int Since(int generation)
    {
        int now = GC.CollectionCount(generation);
        int delta = now - counted[generation];
        counted[generation] = now;
        return delta;
    }

    static int Age(object item) { return item == null ? -1 : GC.GetGeneration(item); }
    static void Show(string step)
    {
        Console.WriteLine(
            "{0}: generations {1} {2} {3}, collections +{4} +{5} +{6}",
            step, Age(first), Age(second), Age(third), Since(0), Since(1), Since(2));
    }
    static void Main()
    {
        Console.WriteLine(GC.MaxGeneration);
        Since(0); Since(1); Since(2);
        first = 1; Show("box the first");
        GC.Collect(0); Show("Collect(0)");
        GC.Collect(0); Show("Collect(0)");
        second = new int[4]; Show("make the second");
        GC.Collect(1); Show("Collect(1)");
        third = new object(); Show("make the third");
        GC.Collect(); Show("Collect()");
        GC.Collect(2); Show("Collect(2)");
        GC.Collect(7); Show("Collect(7)");
        try { GC.Collect(-1); }
        catch (ArgumentOutOfRangeException) { Console.WriteLine("ArgumentOutOfRangeException"); }
    }
}
