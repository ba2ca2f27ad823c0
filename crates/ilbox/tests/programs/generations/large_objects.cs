// Not for --gc-stress: it prints generations and collection counts.
// An object of 85,000 bytes or more is born in generation 2. An array's size is compared before
// it is rounded up to 8, and a string's after.
using System;
static class Program
{
    static object kept;
    static void Show(string what, object item) { Console.WriteLine(what + ": " + GC.GetGeneration(item)); }
    static void Main()
    {
        GC.Collect();
        Show("byte[84968]", new byte[84968]);
        Show("byte[84975]", new byte[84975]);
        Show("byte[84976]", new byte[84976]);
        GC.Collect();
        Show("double[1000]", new double[1000]);
        Show("object[10621]", new object[10621]);
        Show("object[10622]", new object[10622]);
        GC.Collect();
        Show("string of 42485", new string('x', 42485));
        Show("string of 42486", new string('x', 42486));
        var holder = new object[11000];
        holder[0] = 5;
        kept = holder;
        Show("a box held by a large array", holder[0]);
        GC.Collect(0);
        Show("that box after Collect(0)", holder[0]);
        Show("the array", kept);
    }
}
