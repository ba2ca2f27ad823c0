// Allocates 720 MB of objects that die at once, and asks how often gen 0 was collected.
// It runs unchanged on .NET and on ilbox.
using System;

static class Program
{
    static object last = "";

    static void Main()
    {
        for (int i = 0; i < 30_000_000; i++) last = i;
        Console.WriteLine($"gen 0 collections: {GC.CollectionCount(0)}");
    }
}
